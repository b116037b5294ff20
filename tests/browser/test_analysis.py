import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import omino
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.positions import FEW_TILES, OPENING
from tests.browser.study import expect_drawn, link_to, offered_link, read_link
from tests.browser.tables import button, expect_ply, open_table

#: Links of the first version, which every release must open.
STORED_LINKS = json.loads(Path(__file__).with_name("links_1.json").read_text())
STORED_LINK = STORED_LINKS["line"]

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def quick_searches(page, when_asked=lambda: None):
    """Cuts every search short, and gives the list of the seconds that were asked for."""
    asked = []

    def shorten(route):
        body = route.request.post_data_json
        when_asked()
        asked.append(body["seconds"])
        route.continue_(post_data={**body, "seconds": 30, "nodes": int(5_000 * body["seconds"])})

    page.route("**/api/study/analysis", shorten)
    return asked


def test_variations_are_tried_kept_shared_and_saved(revisit):
    page = revisit()
    quick_searches(page)
    page.goto(STORED_LINK)
    moments, current = page.locator(".moment"), page.locator(".moment[aria-current=true]")
    expect(current).to_have_text("1Zoéa1 → a2")

    second = page.locator(".candidates li").nth(1)
    expect(button(page, "Think longer")).to_be_visible()
    expect_drawn(page, page.locator(".candidates li").first.get_attribute("data-move"))
    second.locator(".candidate").click()
    expect_drawn(page, second.get_attribute("data-move"))

    kuixomino_hands.play(page, "L3")
    expect(page.get_by_role("group", name="Variation")).to_have_text("2李Line 3 toward a")
    page.keyboard.press("ArrowLeft")
    expect_ply(page, 1)
    page.keyboard.press("End")
    expect(current).to_have_text("3Zoéa2 → a3")

    page.reload()
    page.get_by_role("group", name="Variation").get_by_role("button").click()
    expect(button(page, "Think longer")).to_be_visible()
    expect_accessible(page)
    with page.expect_download() as download:
        button(page, "Save this variation").click()
    record = omino.read_record(download.value.path())
    assert ([*map(str, record.moves)], record.players) == (["a1-a2", "L3"], ())
    link = read_link(offered_link(page))
    assert (link["start"], link["moves"], link["ply"]) == (OPENING, ["a1-a2", "L3"], 2)
    expect_accessible(page)
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Review the game").click()
    page.get_by_role("link", name="Analyse this position").click()
    expect(moments).to_have_count(4)
    page.get_by_role("group", name="Variation").get_by_role("button").click()
    button(page, "Remove this move and those after it").click()
    expect(moments).to_have_count(3)
    button(page, "Undo").click()
    expect(current).to_have_text("2李Line 3 toward a")
    button(page, "Remove this move and those after it").click()
    expect(moments).to_have_count(3)
    expect(button(page, "Remove this move and those after it")).to_be_disabled()
    page.locator(".engine-line button").nth(1).click()
    expect_ply(page, 3)


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (
            OPENING,
            {
                "c1": "c1",
                "c1-c2": "c1→c2",
                "e6-out": "e6→sortie",
                "L3": "ligne 3→a",
                "R3f": "ligne 3→f↻",
                "Cef": "colonne ef",
                "Ceff": "colonne ef↻",
                "ab3=52": "5\N{EN DASH}2 en ab3",
                "pass": "Bonus refusé",
            },
        ),
        (
            FEW_TILES,
            {
                "RRYG@-1,2": "Komino : rouge, rouge, jaune, vert.",
                "GYRR:0": "Komino : vert, jaune, rouge, rouge. → Joueur 1",
                "hand:1": "main → Joueur 2",
                "reserve:2": "réserve → Joueur 3",
                "pass": "passe",
            },
        ),
    ],
    ids=["kuixomino", "kokagne"],
)
def test_a_line_of_the_engine_is_told_in_the_players_words(revisit, start, words):
    def with_every_kind_of_move(route):
        found = route.fetch().json()
        found["candidates"][0]["line"] = list(words)
        route.fulfill(json=found)

    page = revisit(language="fr")
    page.route("**/api/study/analysis", with_every_kind_of_move)
    page.goto(link_to("analysis", start=start, moves=[]))
    expect(page.locator(".engine-line button")).to_have_text(list(words.values()))
    page.unroute_all(behavior="ignoreErrors")


def test_the_engine_thinks_longer_and_longer_but_not_in_a_hidden_tab(visit):
    page = visit()
    page.clock.install()
    asked = quick_searches(page, lambda: asked or page.evaluate(HIDE, True))
    page.goto(link_to("analysis", start=OPENING, moves=[]))
    expect(page.locator(".candidates li").first).to_be_visible()
    page.clock.run_for(5_000)
    expect(page.locator(".engine-state")).to_contain_text("Thinking")
    assert asked == [0.2]

    page.evaluate(HIDE, False)
    expect(button(page, "Think longer")).to_be_visible()
    assert asked == [0.2, 0.6, 2, 6]
    button(page, "Think longer").click()
    expect(page.locator(".engine-state")).to_contain_text("Thinking")
    expect(page.locator(".engine-state")).to_have_attribute("data-state", "done")
    assert asked[4:] == [15, 30]


def test_a_link_from_a_running_kokagne_game_holds_only_the_spectator_s_view(revisit):
    page = revisit()
    quick_searches(page)
    open_table(page, "kokagne", ["human"] * 3, held=[0], position=FEW_TILES)
    url = offered_link(page)
    spectator = json.loads(json.dumps(omino.from_position(FEW_TILES).view(None).to_dict()))
    assert read_link(url) == {"view": spectator, "names": ["Zoé", "Malo", "Inès"]}

    page.goto(STORED_LINKS["view"])
    expect(page.get_by_text("Hidden tiles are guessed")).to_be_visible()
    expect(page.get_by_text("The engine knows only what Zoé can see.")).to_be_visible()
    expect(button(page, "Think longer")).to_be_visible()
    expect_accessible(page)
    assert read_link(offered_link(page))["guessed"] is True


def test_a_stored_link_keeps_its_ending_and_its_guess(revisit):
    page = revisit(path=STORED_LINKS["resigned"])
    expect(page.locator(".remark")).to_contain_text("Malo wins.")
    expect(page.get_by_text("Hidden tiles are guessed")).to_be_visible()


def test_a_link_that_cannot_be_opened_says_why_and_leads_elsewhere(revisit):
    page = revisit(path="/analysis")
    for path in ("/games", "/real/kokagne", "/real/kuixomino"):
        expect(page.locator(f'main a[data-path="{path}"]')).to_be_visible()
    for link, words in [
        (STORED_LINK[:-9], "This link is damaged."),
        (STORED_LINK.replace("#1.", "#2."), "a newer version"),
        (link_to("analysis", start=OPENING, moves="a1-a2"), "This link is damaged."),
        (STORED_LINK + "A" * 80_000, "too long"),
        (link_to("analysis", start=OPENING, moves=["a1-a3"]), "a1-a3"),
        (link_to("analysis", start={"game": "chess"}, moves=[]), "chess"),
    ]:
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(words)
    expect_accessible(page)
