"""Every screen meets WCAG 2.2 AA, as far as a program can tell."""

import pytest
from playwright.sync_api import expect

from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.positions import EVENTFUL, FEW_TILES, OPENING
from tests.browser.tables import button, expect_ply, open_table, sit

#: Seat 0 earns three gifts by RRYG@0,2.
GIFTS = {
    **FEW_TILES,
    "table": ["RRYG@0,0", "RRYB@0,1"],
    "hands": [["BBGP", "BYPP", "GYRR"], ["GGRY"], ["BBRY"]],
}

#: Whatever moves does so by a script's animation, or by a style's.
COUNT_MOTION = """() => {
    window.motions = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
        motions += 1;
        return animate.apply(this, args);
    };
    addEventListener("transitionrun", () => (motions += 1));
    addEventListener("animationstart", ({ target, pseudoElement }) => {
        motions += parseFloat(getComputedStyle(target, pseudoElement).animationDuration) > 0;
    });
}"""
NEXT_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"

SPOIL = """() => {
    const text = Object.assign(document.createElement("p"), { textContent: "Dark on dark" });
    text.style.color = "#222";
    document.querySelector("main").prepend(text, document.createElement("button"));
}"""


def test_the_check_fails_on_a_nameless_button_and_on_a_colour_of_the_other_theme(revisit):
    page = revisit(path="/")
    page.get_by_role("heading", level=1).wait_for()
    expect_accessible(page)
    page.evaluate(SPOIL)
    with pytest.raises(AssertionError, match=r"(?s)button-name \(light\).*color-contrast \(dark\)"):
        expect_accessible(page)


def expect_sound(page):
    """Accessible, and with nothing to scroll to sideways."""
    expect_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def check_dialog(page, name):
    button(page, name).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect_sound(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.fixture
def narrow(revisit):
    """As wide as a desktop at 400% zoom."""
    return revisit(viewport={"width": 320, "height": 568})


def test_the_pages_before_a_game_are_accessible(narrow):
    go(narrow, "/")
    check_dialog(narrow, "Settings")
    empty = ("/t/nowhere", "/games", "/analysis")
    for path in ("/", *empty, "/rules/kokagne", "/rules/kuixomino", "/new/kuixomino"):
        go(narrow, path)
        narrow.get_by_role("heading", level=1).wait_for()
        if path.startswith("/new"):
            narrow.get_by_text("More options").click()
        expect_sound(narrow)
    go(narrow, "/new/kokagne")
    button(narrow, "Invite friends").click()
    expect_sound(narrow)
    button(narrow, "Play").click()
    narrow.get_by_label("Link to this table").wait_for()
    expect_sound(narrow)


def test_a_kuixomino_table_is_accessible_in_each_phase(narrow):
    page = narrow
    table = open_table(page, "kuixomino", ["human"] * 2, position=EVENTFUL)
    kuixomino_hands.control(page, "R2").click()
    expect_sound(page)
    page.keyboard.press("Escape")
    kuixomino_hands.play(page, "a2-a3")
    expect(page.locator(".kx")).to_have_attribute("data-phase", "retreat")
    expect_sound(page)
    for move in ("a3-a2", "f6-f5", "b6-out"):
        table.play(move)
    expect(page.locator(".kx")).to_have_attribute("data-phase", "swap")
    expect_sound(page)
    check_dialog(page, "Rules")
    check_dialog(page, "Moves and actions")
    button(page, "Moves and actions").click()
    button(page, "Resign").click()
    expect(button(page, "Keep playing")).to_be_visible()
    expect_sound(page)
    button(page, "Zoé resigns").click()
    page.get_by_role("region", name="Result").wait_for()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_sound(page)


def test_a_kokagne_table_is_accessible_in_each_phase(revisit):
    page = revisit()
    table = open_table(page, "kokagne", ["human"] * 3, position=GIFTS)
    expect(button(page, "Show my hand")).to_be_enabled()
    expect_sound(page)
    sit(page, table, [0])
    button(page, "Show where tiles fit").click()
    button(page, "Tiles still to come").click()
    expect_sound(page)
    button(page, "Tiles still to come").click()
    kokagne_hands.play(page, "RRYG@0,2")
    expect_sound(page)
    check_dialog(page, "Players")
    check_dialog(page, "Link to this position")
    go(page, f"{table.path}/screen")
    expect_ply(page, 1)
    expect_sound(page)


@pytest.mark.parametrize(
    ("position", "moves"), [(OPENING, ["L3f", "a6-a5"]), (GIFTS, ["RRYG@0,2", "reserve:1"])]
)
def test_nothing_moves_for_whoever_asks_for_reduced_motion(visit, position, moves):
    page, moved = visit(), {}
    seats = ["human"] * len(position.get("hands", "ab"))
    for wish in ("reduce", "no-preference"):
        page.emulate_media(reduced_motion=wish)
        table = open_table(page, position["game"], seats, held=[1], position=position)
        page.evaluate(COUNT_MOTION)
        for ply, move in enumerate(moves, start=1):
            table.play(move)
            expect_ply(page, ply)
        page.evaluate(NEXT_FRAMES)
        moved[wish] = page.evaluate("motions") > 0
    assert moved == {"reduce": False, "no-preference": True}
