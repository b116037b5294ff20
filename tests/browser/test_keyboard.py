"""Both games are played to their end by keyboard and accessible names alone."""

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.keys import expect_focus, expect_told, press, tab_to, type_move
from tests.browser.positions import FEW_TILES, LINES, OPENING
from tests.browser.tables import open_table

#: Nothing stops a pawn from walking up file a.
DEAL = {
    "game": "kuixomino",
    "options": {"pawns_to_win": 1},
    "lines": LINES,
    "pawns": [[], []],
    "phase": "place",
}
#: After RRYB@0,1, RRYG@0,2 makes three trios, whose gifts rid seat 1 of its other tiles.
THREE_TRIOS = {**FEW_TILES, "hands": [["BBGP", "BYRR"], ["BYPP", "GGRY", "GYRR"], ["BBRY"]]}


def play_typed(page, move, told):
    type_move(page, move)
    press(page, "Enter")
    expect_told(page, told)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_game_of_kuixomino_is_played_by_keys_and_names(revisit):
    page = revisit()
    open_table(page, "kuixomino", ["human", "human"], position=DEAL)
    tab_to(page, "button", "a1, value 1, you may go here")
    press(page, "Enter")
    expect_told(page, "Zoé puts a pawn on a1.")
    expect_told(page, "Malo: Race your pawns")
    for square in ("f6", "c1", "e6", "d1", "c6"):
        play_typed(page, square, f"puts a pawn on {square}.")
    expect_focus(page, "button", "a1, value 1, pawn of Zoé")

    type_move(page, "c1-c2")
    press(page, "Backspace", "3", "Enter")
    expect_told(page, "A pawn steps one square forward, back, left or right.")
    expect_accessible(page)
    press(page, "Escape")
    expect_focus(page, "button", "a1, value 1, pawn of Zoé")
    press(page, "Enter", "ArrowUp")
    expect_focus(page, "button", "a2, value 2, you may go here")
    press(page, "Enter")
    expect_told(page, "Zoé steps from a1 to a2.")

    tab_to(page, "button", "Shift line 3 toward f")
    press(page, "Enter")
    expect_told(page, "Flip the domino if you like")
    press(page, "f")
    tab_to(page, "button", "Confirm")
    press(page, "Enter")
    expect_told(page, "It slid toward f. It now reads 0–6, 2–5, 1–3.")
    # Confirm has gone, and the focus is back where it left the board.
    expect_focus(page, "button", "a2, value 2, pawn of Zoé")

    type_move(page, "step a3")
    press(page, "ArrowDown")
    expect_focus(page, "button", "Step from a2 to a3, a blank.")
    press(page, "Enter")
    expect_told(page, "Zoé steps from a2 to a3.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    for shift, step in [("r2", "a3-a4"), ("L3", "a4-a5"), ("R4", "a5-a6")]:
        play_typed(page, shift, f"Malo shifts line {shift[1]}")
        play_typed(page, step, f"Zoé steps from {step.replace('-', ' to ')}.")
    play_typed(page, "R5", "Malo shifts line 5")
    press(page, "s")
    expect_told(page, "Zoé: pawns on a6, c1, d1, 0 of 1 out, exit past line 6.")
    tab_to(page, "button", "Bring out the pawn on a6")
    press(page, "Enter")
    expect_told(page, "Zoé brings a pawn out! Zoé wins.")
    expect_focus(page, "heading", "Zoé wins!")


def test_a_game_of_kokagne_is_played_by_keys_and_names(revisit):
    page = revisit()
    open_table(page, "kokagne", ["human"] * 3, position=THREE_TRIOS)
    expect_told(page, "Pass the device to Zoé")
    expect_focus(page, "button", "Show my hand")
    press(page, "Enter")
    expect_focus(page, "application", "The table, with one tile")
    expect_told(page, "Zoé: Pick a tile.")
    for keys, cell in [
        (["ArrowRight"], "red, column 0, row 0"),
        (["ArrowRight"] * 2, "yellow, column 2, row 0"),
        (["ArrowUp"] * 3, "empty, column 2, row −1"),
    ]:
        press(page, *keys)
        expect_told(page, cell)

    tab_to(page, "button", "Tile: blue, yellow, red, red.")
    press(page, "Enter", "r")
    expect_told(page, "Tile: red, red, yellow, blue.")
    press(page, "ArrowDown")
    expect_told(page, "Over another tile: red, red, yellow, blue, across from column 0, row 0.")
    press(page, "Enter")
    expect_told(page, "A tile cannot cover another.")
    press(page, "ArrowDown")
    expect_told(page, "4 contacts, 3 matching")
    expect_told(page, "It fits. Enter lays it.")
    press(page, "Enter")
    expect_told(page, "Zoé lays red, red, yellow, blue, across from column 0, row 1.")

    expect_focus(page, "button", "Show my hand")
    press(page, "Enter")
    expect_told(page, "Malo: Pick a tile.")
    type_move(page, "trio yellow RRYG@0,2")
    press(page, "ArrowDown")
    expect_focus(page, "button", "across from column 0, row 2. Trio in red: one gift.")
    press(page, "Enter")
    expect_told(page, "3 gifts to give!")
    expect_focus(page, "application", "The table, with 3 tiles")
    tab_to(page, "button", "Give to Inès", key="Shift+Tab")
    press(page, "Enter")
    expect_told(page, "Malo gives Inès a tile from the reserve.")
    play_typed(page, "bypp:0", "Malo gives Zoé a tile from the hand.")
    press(page, "1")
    tab_to(page, "button", "Give to Inès", key="Shift+Tab")
    press(page, "Enter")
    expect_told(page, "Malo wins.")
    expect_focus(page, "heading", "Malo wins!")


def test_the_focus_follows_screens_and_dialogs_and_shortcuts_can_be_turned_off(revisit):
    page = revisit(path="/rules/kuixomino")
    tab_to(page, "link", "Omino, home")
    press(page, "Enter")
    expect(page.get_by_role("heading", level=1)).to_be_focused()

    game = open_table(page, "kuixomino", ["human", "human"], held=[1], position=OPENING)
    tab_to(page, "button", "Settings")
    press(page, "?")
    help_ = page.get_by_role("dialog")
    expect(help_.get_by_text("Go from square to square")).to_be_visible()
    expect(help_.get_by_role("status")).to_have_text("It is Zoé’s turn.")
    game.play("a1-a2")
    # A modal dialog silences the page under it.
    expect(help_.get_by_role("log")).to_contain_text("Zoé steps from a1 to a2.")
    press(page, "Escape")
    expect_focus(page, "button", "Settings")
    press(page, "Enter")
    tab_to(page, "checkbox", "Keyboard shortcuts")
    press(page, "Space", "Escape", "m")
    tab_to(page, "button", "Type or pick a move")
    expect(page.get_by_role("dialog")).to_have_count(0)
