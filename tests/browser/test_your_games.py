import json

from playwright.sync_api import expect

import omino
from omino import games
from omino.coach.lessons import lessons_of
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.storage import fill, kept, sample, store
from tests.browser.tables import BLANK, button, open_table

KEY = "omino.games.1"
#: Games of tables that no server knows.
STORED = sample(KEY)
EMPTY = """() => {
    for (const key of Object.keys(localStorage)) {
        if (key.startsWith("filler")) localStorage.removeItem(key);
    }
}"""
ONE_FROM_VICTORY = lessons_of(games.find_game("kuixomino"))["exit"].start.position() | {
    "options": {"pawns_to_win": 1}
}


def almost_won(page):
    return open_table(page, "kuixomino", ["human", "beginner"], position=ONE_FROM_VICTORY)


def won_unseen(page):
    table = almost_won(page)
    page.goto(BLANK)
    table.play("c6-out")
    return table


def choose_file(page, data):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})


def test_stored_games_are_counted_saved_and_reviewed_without_their_tables(revisit):
    damaged = {"null": None, "text": "x", "half": {**STORED["won"], "seats": [None]}}
    page = revisit("phone", path="/games", stored={KEY: STORED | damaged})
    expect(page.locator(".past strong")).to_have_text(
        ["Won", "Place 2 of 3", "Won", "Draw", "Malo won", "Lost"]
    )
    rows = page.get_by_role("table", name="Results at Kuixomino").locator("tbody tr")
    expect(rows).to_have_text(["Beginner100", "Easy011", "Medium000", "Hard000", "Expert000"])
    rows = page.get_by_role("table", name="Results at Kokagne").locator("tbody tr")
    expect(rows.nth(2)).to_have_text("Medium001")
    expect(button(page, "Play Easy")).to_be_visible()
    expect_accessible(page)

    newest, oldest = page.locator(".past").first, page.locator(".past").last
    oldest.get_by_role("button", name="Review").tap()
    expect(oldest.get_by_role("alert")).to_contain_text("no longer here")
    with page.expect_download() as saved:
        newest.get_by_role("button", name="Save").tap()
    assert omino.read_record(saved.value.path()).outcome.ranks == (1, 2)
    newest.get_by_role("button", name="Review").tap()
    page.wait_for_url("**/review#*")
    expect(page.locator(".stage")).to_contain_text("Zoé")


def test_a_game_is_kept_whether_or_not_its_end_was_seen_and_stays_removed(visit):
    page = visit()
    seen = almost_won(page)
    kuixomino_hands.play(page, "c6-out")
    page.wait_for_function("() => localStorage.getItem('omino.games.1')")
    assert kept(page, KEY)[seen.id]["record"]["moves"] == ["c6-out"]
    won_unseen(page)
    page.goto("/games")
    expect(page.locator(".past .tag")).to_have_text(["Practice"] * 2)
    expect(page.get_by_role("table")).to_have_count(0)
    both = kept(page, KEY)
    page.get_by_role("button", name="Remove").first.click()
    expect_accessible(page)
    page.get_by_role("button", name="Remove").click()
    button(page, "Undo").click()
    button(page, "Undo").click()
    assert kept(page, KEY) == both
    for _ in both:
        page.get_by_role("button", name="Remove").first.click()
    page.reload()
    expect(page.get_by_role("heading", name="No finished game yet")).to_be_visible()


def test_a_full_storage_or_list_is_told_and_the_new_game_is_not_lost(visit):
    old = {f"old{at}": STORED["won"] | {"joined": -at} for at in range(1, 2001)}
    page = visit()
    table = won_unseen(page)
    fill(page)
    page.goto("/games")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate(EMPTY)
    store(page, {KEY: old})
    page.reload()
    expect(page.locator(".past .tag")).to_have_count(1)
    expect(page.get_by_role("alert")).to_contain_text("The list is full")
    left = kept(page, KEY)
    assert set(left) == {table.id, *old} - {"old2000"}
    assert [bool(left[name]["record"]) for name in (table.id, "old1999")] == [True, False]


def test_a_file_leads_to_its_review_or_to_analysis_or_names_its_fault(revisit):
    record = STORED["won"]["record"]
    page = revisit(path="/games")
    for data, cause in [
        (json.dumps(record | {"moves": ["e5-out"]}).encode(), "e5-out"),
        (b" " * 70_000, "64 KiB"),
    ]:
        choose_file(page, data)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    for content, path in [(record, "review"), (record["start"], "analysis")]:
        choose_file(page, json.dumps(content).encode("utf-16"))
        page.wait_for_url(f"**/{path}#*")
        expect(kuixomino_hands.square(page, "c6")).to_be_visible()
        page.go_back()


def test_the_home_page_leads_to_everything(visit):
    page = visit("phone", path="/")
    expect(page.locator(".box")).to_have_count(2)
    links = page.get_by_role("link").evaluate_all("links => links.map(link => link.pathname)")
    sections = ("learn", "new", "even", "rules", "puzzles", "real", "print")
    each_game = {f"/{section}/{game.name}" for section in sections for game in games.all_games()}
    assert set(links) == {"/", "/games", "/static/notices.txt", *each_game}
    for words in ("unofficial", "reconstruction", "Pierson", "Bouquet", "Delvaux"):
        expect(page.locator("footer")).to_contain_text(words)
    expect(page.locator(".outdated")).to_be_hidden()
    page.get_by_role("link", name="Licences").tap()
    expect(page.locator("pre")).to_contain_text("preact")
