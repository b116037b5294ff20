"""On the smallest phones, in French and with the longest names, no control is covered or cut."""

import pytest
from playwright.sync_api import expect

from tests.browser import kokagne_hands, kuixomino_hands, tables
from tests.browser.kept import go
from tests.browser.positions import EVENTFUL
from tests.browser.reach import SMALL, expect_in_reach
from tests.browser.study import link_to
from tests.browser.tables import KEEP, button, open_table, sit

NAMES = (
    "Marie-Christine de La Rochefoucauld",
    "Marie-Charlotte de La Rochefoucauld",
    "Grand-père Maximilien-Wolfgang",
    "Grand-mère Wilhelmine-Marguerite",
    "Alexandre Beaumarchais-Montesquieu",
    "Alexandra Beaumarchais-Montesquieu",
)
CLOCK = {"seconds": 3000, "increment": 0}
#: A table 20 cells high, on which seat 0 earns three gifts by GYPP@0,-1.
SIX = {
    "game": "kokagne",
    "table": ["GRPP@0,0", "GBPP@0,1", *(f"{('YKOW', 'KOWY')[y % 2]}@0,{y}" for y in range(2, 20))],
    "hands": [["GYPP", "BBRY", "BBRG", "RRYG", "BBGP"], *[["BBGR", "GGRY"]] * 5],
    "reserves": [["GGBY", "RRBP", "YYGP"], *[[]] * 5],
}

#: For each chip, the letters of its name that are drawn whole, before any ellipsis.
LETTERS_SEEN = """() => [...document.querySelectorAll(".chip-name")].map((name) =>
    [...name.querySelectorAll("span")].map((part) => {
        const cut = part.scrollWidth > part.clientWidth;
        const ellipsis = cut ? parseFloat(getComputedStyle(part).fontSize) : -1;
        const edge = Math.min(...[part, name].map((it) => it.getBoundingClientRect().right));
        return part.textContent.split("").filter((_, at) => {
            const letter = new Range();
            letter.setStart(part.firstChild, at);
            letter.setEnd(part.firstChild, at + 1);
            return letter.getBoundingClientRect().right <= edge - ellipsis;
        }).join("");
    }).join(""))"""
CELL = """() => new DOMMatrix(document.querySelector(".kk-world").style.transform).a"""
SPOIL = """() => {
    document.querySelector("main").insertAdjacentHTML("afterbegin", "<p><button>Cut</button></p>");
    Object.assign(document.querySelector("main > p").style, { height: "12px", overflow: "hidden" });
    document.querySelector(".bar-heading").style.cssText = "height: 48px; margin-right: -20px";
    document.querySelector(".bar-heading").style.position = "relative";
}"""


@pytest.fixture
def page(revisit, monkeypatch):
    monkeypatch.setattr(tables, "NAMES", NAMES)
    return revisit("phone", "fr", viewport=SMALL[0])


def check(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    expect_in_reach(page)


def check_dialog(page, name, shown="h2"):
    button(page, name).tap()
    check(page, f"dialog[open] {shown}")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def check_hint(page):
    button(page, "Indice").tap()
    expect(button(page, "Voir le coup")).to_be_visible()
    expect_in_reach(page)
    button(page, "Voir le coup").tap()
    check(page, ".hint strong")


def test_a_kokagne_table_of_six_is_in_reach_in_each_phase(page):
    table = open_table(page, "kokagne", ["human"] * 6, position=SIX, clock=CLOCK, hints=True)
    check(page, ".curtain")
    button(page, "Voir ma main").tap()
    check_hint(page)
    for size in SMALL[::-1]:
        page.set_viewport_size(size)
        assert len(set(seen := page.evaluate(LETTERS_SEEN))) == 6, seen
    page.locator(".hint .icon-button").tap()
    page.wait_for_function(f"() => ({CELL})() >= 11.5")

    kokagne_hands.pick(page, "GYPP", touch=True)
    kokagne_hands.point_at(page, "GYPP@0,-1", touch=True)
    check(page, ".kk-ghost")
    table.play("GYPP@0,-1")
    expect(kokagne_hands.receiver(page, 5)).to_be_visible()
    check_hint(page)
    kokagne_hands.receiver(page, 5).tap()
    check(page, "[data-action=confirm]")

    sit(page, table, [1])
    table.post(2, "/offers", {"kind": "stand_in", "seat": 0})
    check(page, ".banner .primary")
    check_dialog(page, "Coups et actions")
    for seat in range(6):
        table.post(seat, "/resign")
    check(page, ".result")
    table.post(0, "/offers", {"kind": "rematch"})
    check(page, ".banner .primary")
    go(page, f"{table.path}/review")
    check(page, ".review-card[data-done=true]")


def test_a_kuixomino_table_is_in_reach_in_each_phase(page):
    table = open_table(page, "kuixomino", ["human"] * 2, position=EVENTFUL, clock=CLOCK, hints=True)
    check_hint(page)
    kuixomino_hands.control(page, "L1").tap()
    check(page, "[data-action=flip]")
    table.play("a2-a3")
    check(page, ".kx[data-phase=retreat]")
    for move in ("a3-a2", "f6-f5", "b6-out"):
        table.play(move)
    check(page, ".kx[data-phase=swap]")
    check_hint(page)
    page.locator("[data-spare='02']").tap()
    kuixomino_hands.square(page, "e4").tap()
    check(page, "[data-action=confirm]")

    sit(page, table, [0])
    table.post(1, "/offers", {"kind": "draw"})
    check(page, ".banner .primary")
    check_dialog(page, "Règles", ".banner .primary")
    table.post(1, "/resign")
    check(page, ".result")
    go(page, f"{table.path}/review")
    check(page, ".review-card[data-done=true]")
    go(page, "/games")
    check(page, "main li")

    open_table(page, "kuixomino", ["human"] * 2)
    check(page, ".kx[data-phase=place]")


@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_the_screens_of_a_game_are_in_reach(page, game):
    start = {"kokagne": SIX, "kuixomino": EVENTFUL}[game]
    moves = {"kokagne": ["GYPP@0,-1"], "kuixomino": ["b6-out"]}[game]
    names = NAMES[: len(start.get("hands", "ab"))]
    for path, shown in {
        f"/learn/{game}": ".lesson[data-step='0']",
        f"/puzzles/{game}#easy-1": ".puzzle[data-stage=open]",
        link_to("analysis", start=start, moves=moves, names=names): ".chip",
        f"/print/{game}": "main img",
        f"/rules/{game}": "main h2",
        f"/even/{game}": ".stairs",
        f"/new/{game}": "form",
    }.items():
        go(page, path)
        check(page, shown)
    page.locator(".companies button").last.tap()
    for fold in page.locator("summary").all():
        fold.tap()
    check(page, "details[open]")


def test_the_other_screens_are_in_reach(page):
    made = page.request.post("/api/tables", data={"game": "kokagne", "seats": ["human"] * 6}).json()
    for name in NAMES[:5]:
        seated = page.request.post(f"/api/tables/{made['id']}/seats", data={"name": name}).json()
    keys = {
        "host": made["host_token"],
        "seats": {"4": seated["token"]},
        "joined": 0,
        "offered": True,
    }
    go(page, f"/t/{made['id']}")
    check(page, ".waiting input")
    page.evaluate(KEEP, [made["id"], keys])
    page.reload()
    check(page, ".waiting li .icon-button")
    go(page, "/sets/kokagne")
    check(page, "main button")
    button(page, "Partir de zéro").tap()
    check(page, "main input")
    open_table(page, "kokagne", ["human"] * 6, held=[0], seed=1, clock=CLOCK, live=True)
    check(page, ".banner")
    go(page, "/")
    check(page, ".resume")
    check_dialog(page, "Réglages")

    page.evaluate(SPOIL)
    with pytest.raises(AssertionError, match=r'(?s)is under div.bar-heading.*"Cut" is cut off'):
        expect_in_reach(page)
