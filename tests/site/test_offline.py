"""One visit, and then everything with no server and no network."""

from playwright.sync_api import expect

from omino import games
from omino.coach.lessons import lessons_of
from omino.coach.puzzles import named
from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.tables import button, expect_ply, table_shown
from tests.browser.test_lessons import expect_step
from tests.site.backdoor import NO_ENGINE
from tests.site.hosting import SUB_PATH
from tests.webkit.test_games import richest_move, strong_move

QUICK = """localStorage.setItem("omino.settings.1", '{"pace": "fast"}')"""
MY_TURN = ".kx[data-active=true], .kk-board[data-acting=true], .result"
RELOAD_AFTER = 3


def play_whole_game(page, path, hands, choose):
    page.goto(path)
    button(page, "Play").tap()
    handle, played = table_shown(page), 0
    [seat] = handle.tokens
    while True:
        page.locator(MY_TURN).first.wait_for(state="attached")
        table = handle.table(seat)
        if table["outcome"]:
            break
        move = choose(table)
        hands.play(page, move, touch=True)
        if (played := played + 1) == RELOAD_AFTER:
            page.reload()
        assert handle.table(seat)["moves"][: table["ply"] + 1] == [*table["moves"], move]
    assert played > RELOAD_AFTER
    expect_ply(page, table["ply"])
    expect(page.locator(".result")).to_be_visible()


def test_after_one_visit_both_games_a_review_a_lesson_and_a_puzzle_work_offline(
    device, host, behind
):
    phone = device(service_workers="allow")
    first = phone.new_page()
    first.goto("/")
    expect(first.locator(".offline-ready")).to_be_visible()
    first.evaluate(QUICK)
    first.close()
    assert all(path.startswith(SUB_PATH) for path in host.asked)
    host.stop()
    phone.set_offline(True)

    page = phone.new_page()
    behind(lambda: page)
    play_whole_game(page, "/even/kokagne", kokagne_hands, richest_move)
    expect(page.locator(".even-verdict")).to_contain_text("Your rating")
    play_whole_game(page, "/new/kuixomino", kuixomino_hands, strong_move)
    page.locator(".result .review").tap()
    expect(page.locator(".review-card[data-done=true]")).to_be_visible()

    lesson = next(iter(lessons_of(games.find_game("kuixomino")).values()))
    page.goto("/learn/kuixomino")
    for number, step in enumerate(lesson.steps):
        expect_step(page, lesson.name, number)
        kuixomino_hands.play(page, step.show, touch=True)
    expect(button(page, "Next")).to_be_visible()

    page.goto("/puzzles/kokagne#easy-1")
    for move in named(games.find_game("kokagne"), "easy-1").line[:1]:
        kokagne_hands.play(page, str(move), touch=True)
    expect(page.locator(".puzzle")).to_have_attribute("data-stage", "solved")


def test_the_home_page_and_the_rules_never_wait_for_the_engine(device):
    phone = device()
    phone.add_init_script(NO_ENGINE)
    page = phone.new_page()
    page.goto("/")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".clubs-box")).to_contain_text("A club needs a server")
    for game in games.all_games():
        page.locator(f"a[href$='/rules/{game.name}']").first.tap()
        expect(page.locator("figure svg").first).to_be_attached()
        page.go_back()
    expect(page.get_by_role("progressbar")).to_be_visible()
