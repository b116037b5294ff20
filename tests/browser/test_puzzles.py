import json
import re
from datetime import datetime
from itertools import count

from playwright.sync_api import expect

from omino.coach.puzzles import named
from omino.core.parts.puzzles import PUZZLES
from omino.games import find_game
from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.study import expect_drawn
from tests.browser.tables import button

#: As this release stores it, beside an entry that is damaged.
STORED = {
    "kokagne": {"grade": "easy", "number": 7, "solved": 4, "streak": 2, "seen": ["easy-7"]},
    "kuixomino": {"grade": 3, "solved": "many", "seen": 7},
}


def with_two_solutions(game):
    named_puzzles = ((f"easy-{n}", named(find_game(game), f"easy-{n}")) for n in count(1))
    return next(found for found in named_puzzles if len(found[1].solutions) > 1)


def open_puzzles(visit, path, **how):
    page = visit(**how)
    page.evaluate("text => localStorage.setItem('omino.puzzles.1', text)", json.dumps(STORED))
    go(page, path)
    expect_stage(page, "open")
    return page


def expect_stage(page, stage):
    expect(page.locator(".puzzle")).to_have_attribute("data-stage", stage)


def expect_score(page, solved, streak):
    expect(page.locator(".puzzle-score dd")).to_have_text([str(solved), str(streak)])


def press(page, name):
    button(page, name).click()


def solve(page, name):
    expect(page).to_have_url(re.compile(f"#{name}$"))
    expect_stage(page, "open")
    kokagne_hands.play(page, named(find_game("kokagne"), name).line[0])
    expect_stage(page, "solved")


def test_a_puzzle_is_solved_by_its_second_solution(revisit):
    name, puzzle = with_two_solutions("kuixomino")
    page = open_puzzles(revisit, f"/puzzles/kuixomino#{name}")
    expect(page.locator(".puzzle h2")).to_have_text(
        f"Force a win in {puzzle.goal['win_in']} turns."
    )
    moves = [puzzle.solutions[1]]
    while True:
        kuixomino_hands.play(page, str(moves[-1]))
        progress = PUZZLES.of(find_game("kuixomino")).judge(puzzle, moves)
        if progress.status != "open":
            break
        moves += [*progress.replies, progress.line[0]]
    expect_stage(page, "solved")
    expect_score(page, 1, 1)
    expect_accessible(page)
    press(page, "Next")
    expect_stage(page, "open")
    assert not page.url.endswith(f"#{name}")


def test_a_wrong_try_says_why_and_a_hint_leads_to_the_move(visit):
    puzzle = named(find_game("kokagne"), "easy-8")
    page = open_puzzles(visit, "/puzzles/kokagne", language="fr")
    assert page.url.endswith("#easy-8")
    expect_score(page, 4, 2)
    wrong = next(move for move in puzzle.state.legal_moves() if move not in puzzle.solutions)
    kokagne_hands.play(page, wrong)
    reason = PUZZLES.of(find_game("kokagne")).judge(puzzle, [wrong]).reason
    expect(page.locator(".puzzle [role=status]")).to_have_text(reason.text("fr"))
    expect_score(page, 4, 0)
    expect_accessible(page)
    press(page, "Réessayer")
    press(page, "Indice")
    expect(page.locator(".kk-slot[data-advised=true]")).to_have_count(1)
    press(page, "Le coup")
    expect_drawn(page, str(puzzle.line[0]))
    kokagne_hands.pick(page, puzzle.line[0].tile)
    page.mouse.move(*kokagne_hands.pixel_of(page, puzzle.line[0]))
    expect(page.locator(".prompt")).to_contain_text("Cliquez")
    expect(page.locator(".prompt")).not_to_contain_text("cadeau")
    kokagne_hands.point_at(page, puzzle.line[0])
    expect_stage(page, "solved")
    expect_score(page, 5, 0)

    page.clock.set_fixed_time(datetime(2028, 2, 29, 12))
    page.get_by_label("Type de problème").select_option("daily")
    expect(page.locator(".puzzle-name")).to_have_text("Problème du jour · 29 février 2028")
    press(page, "Solution")
    expect_stage(page, "shown")
    daily = named(find_game("kokagne"), "2028-02-29")
    expect(page.locator(f".kk-laid[data-placement='{daily.line[0]}']")).to_be_attached()
    expect(page.locator(".kk-recent")).to_have_count(1)
    expect(page.locator(".puzzle [role=status]")).to_contain_text("Solution")
    expect_score(page, 5, 0)
    press(page, "Suivant")
    tick = button(page, "Problème du jour").locator("svg")
    given_up = tick.inner_html()
    page.clock.set_fixed_time(datetime(2028, 3, 1, 12))
    press(page, "Problème du jour")
    solve(page, "2028-03-01")
    press(page, "Suivant")
    assert tick.inner_html() != given_up


def test_help_ends_the_streak_even_across_a_reload_or_the_analysis_board(revisit):
    page = open_puzzles(revisit, "/puzzles/kokagne")
    press(page, "Hint")
    expect_score(page, 4, 0)
    page.reload()
    solve(page, "easy-8")
    expect_score(page, 5, 0)
    press(page, "Next")
    solve(page, "easy-9")
    expect_score(page, 6, 1)
    press(page, "Next")
    press(page, "Analysis board")
    page.go_back()
    solve(page, "easy-10")
    expect_score(page, 7, 0)
