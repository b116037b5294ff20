import pytest
from playwright.sync_api import expect

from omino import games
from omino.coach.lessons import lessons_of
from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.storage import sample
from tests.browser.tables import button, table_shown

HANDS = {"kokagne": kokagne_hands, "kuixomino": kuixomino_hands}
QUICK = {"omino.settings.1": {"pace": "fast"}}
VOICE = """window.spoken = [];
speechSynthesis.getVoices = () => [{ lang: "fr-FR" }];
speechSynthesis.speak = ({ lang, text }) => text && spoken.push([lang, text]);"""
OVERFLOW = "card => card.scrollHeight - card.clientHeight"


def expect_step(page, lesson, step):
    page.wait_for_selector(f".lesson[data-lesson={lesson}][data-step='{step}']")


def take(page, game, lesson):
    """By touch and in French, with every sentence and button in sight."""
    for number, step in enumerate([*lesson.steps, None]):
        expect_step(page, lesson.name, number)
        assert page.locator(".coach-card").evaluate(OVERFLOW) == 0, (lesson.name, number)
        if step:
            HANDS[game].play(page, step.show, touch=True)
    button(page, "Continuer").tap()


@pytest.mark.parametrize("game", HANDS)
def test_a_newcomer_finishes_the_lessons_and_meets_the_beginner(revisit, game):
    lessons = [each for each in lessons_of(games.find_game(game)).values() if not each.optional]
    page = revisit("phone", "fr", path="/", stored=QUICK)
    learn = page.locator(f"a[href='/learn/{game}']")
    expect(learn).to_be_in_viewport(ratio=1)
    learn.tap()
    for lesson in lessons:
        take(page, game, lesson)
    expect(page.get_by_role("heading", level=1)).to_contain_text("toutes les règles")
    expect(page.locator(".syllabus-mark[data-done=true]")).to_have_count(len(lessons))
    button(page, "Jouer ma première partie").tap()
    table = table_shown(page).table()
    assert {seat["kind"] for seat in table["seats"][1:]} == {"beginner"}
    assert (table["game"], table["practice"]) == (game, False)


def test_a_wrong_try_is_answered_and_a_lesson_can_be_shown_redone_or_skipped(revisit):
    key = "omino.lessons.1"
    page = revisit(path="/rules/kuixomino", stored=QUICK | {key: sample(key) | {"kokagne": 7}})
    page.get_by_role("link", name="Learn by playing").click()
    expect_step(page, "step", 0)
    for squares, answer in [(("a1", "a2"), "from 2 to 5"), (("c1", "c2"), None)]:
        for name in squares:
            kuixomino_hands.square(page, name).click()
        if answer:
            expect(page.locator(".prompt")).to_contain_text(answer)
    expect_step(page, "step", 1)
    for name in ("c2", "c1"):
        kuixomino_hands.square(page, name).click()
    expect(page.locator(".prompt")).to_contain_text("then the 5 on its right")
    button(page, "Show me").click()
    expect(page.locator(".lesson-task")).to_contain_text("Play c2-d2.")
    expect_accessible(page)
    kuixomino_hands.play(page, "c2-d2")
    button(page, "Again").click()
    expect_step(page, "step", 0)
    button(page, "Skip").click()
    expect_step(page, "joker", 0)
    button(page, "Skip").click()
    page.reload()
    expect_step(page, "exit", 0)
    page.goto("/learn/kuixomino")
    expect_step(page, "joker", 0)
    button(page, "The race rule").click()
    expect_step(page, "race", 0)
    button(page, "All the lessons").click()
    expect_accessible(page)
    button(page, "Play my first game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ready to play?")
    expect_accessible(page)
    page.goto("/learn/kokagne")
    expect_step(page, "first", 0)


def test_a_lesson_gives_one_instruction_at_a_time_and_can_read_it_aloud(visit):
    page = visit("phone", "fr")
    page.add_init_script(VOICE)
    page.goto("/learn/kokagne#trio")
    expect(page.locator(".prompt")).to_have_text("C’est à vous de jouer.")
    expect_accessible(page)
    assert page.evaluate("spoken") == []
    button(page, "Lire à voix haute").tap()
    tasks = [page.locator(".lesson-task").text_content()]
    kokagne_hands.play(page, "B/G/R/R@1,-1", touch=True)
    expect_step(page, "trio", 1)
    tasks.append(page.locator(".lesson-task").text_content())
    page.wait_for_function("() => spoken.length === 2")
    assert page.evaluate("spoken") == [["fr", task] for task in tasks]
