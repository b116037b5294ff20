"""Plays Kuixomino moves through the real board, with a mouse or a finger."""

from playwright.sync_api import expect


def square(page, name):
    return page.locator(f'.kx [data-square="{name}"]')


def control(page, move):
    """A shift's arrow, an exit's, or the button that declines the bonus."""
    return page.locator(f'.kx [data-move="{move}"]')


def action(page, name):
    """A button of the prompt: ``confirm``, ``cancel`` or ``flip``."""
    return page.locator(f'.kx [data-action="{name}"]')


def press(locator, touch=False):
    if touch:
        locator.tap()
    else:
        locator.click()


def play(page, move, touch=False):
    """Waits for this page's turn, plays, and returns once the board has moved on."""
    board = page.locator(".kx")
    expect(board).to_have_attribute("data-active", "true", timeout=30_000)
    ply = board.get_attribute("data-ply")
    staged = touch
    if move == "pass" or move.endswith("-out"):
        press(control(page, move), touch)
    elif move[0] in "LRC":
        arrow = move[: 3 if move[0] == "C" else 2]
        press(control(page, arrow), touch)
        if move != arrow:
            press(action(page, "flip"), touch)
        staged = True
    elif "=" in move:
        _lay(page, *move.split("="), touch)
    else:
        *origin, target = move.split("-")
        if origin and square(page, origin[0]).get_attribute("aria-pressed") != "true":
            press(square(page, origin[0]), touch)
        press(square(page, target), touch)
    if staged:
        press(action(page, "confirm"), touch)
    expect(page.locator(f'.kx[data-ply="{ply}"]')).to_have_count(0, timeout=30_000)


def _lay(page, place, domino, touch):
    spare = "".join(sorted(domino))
    press(page.locator(f'.kx [data-spare="{spare}"]'), touch)
    upside_down = page.locator(".kx").get_attribute("data-near") == "1"
    if domino != (spare[::-1] if upside_down else spare):
        press(action(page, "flip"), touch)
    press(square(page, place[0] + place[2]), touch)
