from playwright.sync_api import expect

from omino.games import find_game
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.storage import kept, sample, store
from tests.browser.tables import button, open_table
from tests.browser.test_backup import bring, export
from tests.browser.test_your_games import ONE_FROM_VICTORY

KEY = "omino.even.1"
PATH = "/even/kuixomino"


def figures(page):
    """The player's rating, and the number of his next opponent's step."""
    shown = page.locator(".even-figures dt + dd")
    expect(shown).to_have_count(2)
    rating, level = shown.all_inner_texts()
    return rating, int(level.split()[-1])


def test_a_match_waits_until_it_ends_and_a_loss_brings_an_easier_one(revisit):
    page = revisit(path="/")
    page.get_by_role("link", name="An even match: Kuixomino").click()
    rating, first = figures(page)
    assert rating == "?"
    page.get_by_label("Your name").fill("Lou")
    page.keyboard.press("Enter")
    expect(page.locator(".stage")).to_contain_text("Lou")
    table = page.url
    page.go_back()
    button(page, "Finish your game").click()
    expect(page).to_have_url(table)
    button(page, "Resign").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    button(page, "Resign").click()
    expect(page.locator(".even-verdict")).to_contain_text("−")
    expect_accessible(page)
    page.get_by_role("button", name="Next game").click()
    expect(page).not_to_have_url(table)
    lost, second = kept(page, KEY).values()
    assert (lost["player"], lost["level"], lost["score"]) == ("Lou", f"level{first}", 0)
    assert find_game("kuixomino").engine.ladder.index(second["level"]) + 1 < first


def test_a_win_counts_unless_a_hint_was_taken(revisit):
    page = revisit()
    for hint, verdict in ((True, "Played with help"), (False, "+")):
        table = open_table(page, "kuixomino", ["human", "level3"], position=ONE_FROM_VICTORY)
        store(page, {KEY: {table.id: sample(KEY)["gone"]}})
        go(page, table.path)
        if hint:
            button(page, "Hint").click()
            expect(button(page, "Show move")).to_be_visible()
        kuixomino_hands.play(page, "c6-out")
        expect(page.locator(".even-verdict")).to_contain_text(verdict)


def test_each_player_keeps_his_progress_and_a_backup_brings_it_back(revisit):
    damaged = {"null": None, "odd": {**sample(KEY)["a"], "score": 7}}
    page = revisit("phone", "fr", path=PATH, stored={KEY: sample(KEY) | damaged})
    expect(page.locator(".even-games tbody th")).to_have_text([f"Niveau {n}" for n in (4, 2, 6)])
    expect(button(page, "Jouer")).to_be_visible()  # The unfinished game's table has gone.
    expect_accessible(page)
    hers = figures(page)
    page.get_by_role("combobox").select_option("Malo")
    assert figures(page)[1] > hers[1]
    button(page, "Repartir de zéro").tap()
    assert "c" not in kept(page, KEY)
    button(page, "Rétablir").tap()
    assert "c" in kept(page, KEY)

    page = revisit(path=PATH, stored={KEY: kept(page, KEY)})
    button(page, "Settings").click()
    backup = export(page)
    page = revisit(path=PATH)
    button(page, "Settings").click()
    bring(page, backup)
    expect(page.locator(".even-games tbody tr")).to_have_count(3)
    assert len(kept(page, KEY)) == 6
