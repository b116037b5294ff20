"""Plays Kokagne moves through the real board, as a person would."""

from playwright.sync_api import expect

from omino.games.kokagne.rules.moves import Gift, Placement, read_move
from omino.games.kokagne.rules.tile import name_of, shape_of
from tests.browser.tables import open_table

# Where the camera is heading, which is what the board goes by while it glides.
PIXEL_OF = """([x, y]) => {
    const frame = document.querySelector(".kk-surface").getBoundingClientRect();
    const camera = new DOMMatrix(document.querySelector(".kk-world").style.transform);
    const point = camera.transformPoint({ x, y });
    return [frame.x + point.x, frame.y + point.y];
}"""


def play(page, move, touch=False):
    """Makes the move, and returns once the page has taken it or has drawn its curtain."""
    move = read_move(move)
    ply = page.locator(".kk-board[data-acting=true]").get_attribute("data-ply")
    if isinstance(move, Placement):
        pick(page, move.tile, touch)
        point_at(page, move, touch)
    elif isinstance(move, Gift):
        source = slot(page, move.tile) if move.tile else page.locator(".kk-reserve")
        if source.get_attribute("aria-pressed") != "true":
            press(source, touch)
        press(receiver(page, move.receiver), touch)
    else:
        forced = "primary" in action(page, "pass").get_attribute("class")
        press(action(page, "pass"), touch)
        if not forced:
            press(action(page, "give_up"), touch)
    if touch and isinstance(move, Placement | Gift):
        action(page, "confirm").tap()
    page.locator(f".kk-board[data-ply='{ply}']").wait_for(state="detached")


def open_position(page, position):
    """A table of three people, of whom the page holds the first."""
    position = {"game": "kokagne", "reserves": [[], [], []], **position}
    game = open_table(page, "kokagne", ["human"] * 3, held=[0], position=position)
    expect(page.locator(".kk-world")).to_be_attached()
    return game


def expect_counts(page, counts):
    expect(page.locator(".kk-count")).to_have_text([str(count) for count in counts])


def press(locator, touch):
    locator.tap() if touch else locator.click()


def action(page, word):
    return page.locator(f".prompt [data-action={word}]")


def receiver(page, seat):
    return page.locator(f"[data-player='{seat}'] button")


def slot(page, tile):
    return page.locator(f".kk-slot[data-name='{name_of(tile)}']:enabled").first


def pick(page, tile, touch=False):
    """Picks the tile, and presses it again until it lies as written."""
    held = slot(page, tile)
    if held.get_attribute("aria-pressed") != "true":
        press(held, touch)
        expect(held).to_have_attribute("aria-pressed", "true")
    for _ in range(3):
        if (lying := held.get_attribute("data-tile")) == tile:
            return
        press(held, touch)
        expect(held).not_to_have_attribute("data-tile", lying)
    expect(held).to_have_attribute("data-tile", tile)


def pixel_of(page, placement):
    """The point of the window at the middle of a placement."""
    placement = read_move(placement)
    width, height = shape_of(placement.tile)
    return page.evaluate(PIXEL_OF, [placement.x + width / 2, placement.y + height / 2])


def point_at(page, placement, touch=False):
    (page.touchscreen.tap if touch else page.mouse.click)(*pixel_of(page, placement))
