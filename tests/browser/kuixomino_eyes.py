"""Reads the Kuixomino board as a player would, from where things are drawn."""

from playwright.sync_api import expect

from tests.browser.tables import open_table

LINES = ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"]
RESERVE = ["00", "02", "03", "04", "11", "16", "24", "33", "55", "66"]

DRAWN = """async () => {
    const picture = document.querySelector(".kx-picture");
    await Promise.allSettled(picture.getAnimations({ subtree: true }).map((one) => one.finished));
    const within = (box) => (piece) => {
        const { x, y, width, height } = piece.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return across > box.left && across < box.right && down > box.top && down < box.bottom;
    };
    const pips = [...picture.querySelectorAll(".kx-domino .kx-pip")];
    const pawns = [...picture.querySelectorAll("[data-pawn] .kx-pawn")];
    const drawn = { values: {}, pawns: {} };
    for (const button of document.querySelectorAll(".kx [data-square]")) {
        const { square } = button.dataset;
        const here = within(button.getBoundingClientRect());
        drawn.values[square] = pips.filter(here).length;
        for (const pawn of pawns.filter(here)) {
            drawn.pawns[square] = [+pawn.dataset.seat, pawn.querySelectorAll(".kx-pip").length];
        }
    }
    return drawn;
}"""


def position(blue, red, **rest):
    return {
        "game": "kuixomino",
        "lines": LINES,
        "reserve": RESERVE,
        "pawns": [blue.split(), red.split()],
        "phase": "move",
        "turn": 0,
        **rest,
    }


def start(page, begun, seats=("human", "human"), held=None):
    table = open_table(page, "kuixomino", list(seats), held=held, position=begun)
    expect(page.locator(".kx-picture")).to_be_visible()
    return table


def expect_drawn(page, view):
    """Every square shows its pips, and every pawn stands on its square and repeats its pips."""
    values = {
        f"{file}{line}": int(digit)
        for line, dominoes in enumerate(view["lines"], 1)
        for file, digit in zip("abcdef", dominoes.replace(" ", ""), strict=True)
    }
    pawns = {at: [seat, values[at]] for seat, side in enumerate(view["pawns"]) for at in side}
    assert page.evaluate(DRAWN) == {"values": values, "pawns": pawns}


def expect_marked(page, tone, squares):
    """These squares, and no other, are outlined in this tone."""
    marks = page.locator(f'.kx-mark[data-tone="{tone}"]')
    for name in squares.split():
        expect(marks.and_(page.locator(f'[data-on="{name}"]'))).to_have_count(1)
    expect(marks).to_have_count(len(squares.split()))


def prompt(page):
    return page.locator(".kx .prompt p")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
