import json
import re
from dataclasses import replace

from playwright.sync_api import expect

import omino
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.positions import FEW_TILES, OPENING
from tests.browser.study import expect_drawn, link_to
from tests.browser.tables import button, expect_ply, open_table, table_shown
from tests.support.reference import CASES

#: Whoever takes his last pawn out first wins. Seat 0 is to move.
RACE = {**OPENING, "pawns": [["b6"], ["f1"]], "exited": [2, 2]}
IS_CUT = "text => text.scrollWidth > text.clientWidth"


def test_a_lost_game_is_reviewed_and_its_turning_point_tried_again(revisit):
    page = revisit("phone")
    table = open_table(page, "kuixomino", ["human", "human"], held=[0], position=RACE)
    table.play("L3")
    table.play("f1-out")
    page.get_by_role("link", name="Review the game").first.tap()
    remark = page.locator(".remark")

    expect(remark).to_contain_text("This game had one turning point.")
    button(page, "First turning point").tap()
    expect(remark).to_contain_text(re.compile(r"Blunder Zoé Line 3 toward a.*\w+\."))
    expect_drawn(page, "L3")
    graph = page.get_by_role("slider")
    expect(graph).to_have_attribute("aria-valuetext", "Move 1 of 2, Zoé 0%, Malo 100%")
    expect(page.locator(".turning-points")).to_contain_text("Zoé’s chances fall from 100% to 0%")
    expect(page.get_by_role("row", name="Zoé").get_by_role("cell")).to_have_text([*"00001"])
    expect(page.get_by_role("row", name="Malo").get_by_role("cell")).to_have_text([*"10000"])
    expect_accessible(page)

    button(page, "Best move").tap()
    expect_drawn(page, "b6-out")

    button(page, "Try again").tap()
    kuixomino_hands.control(page, "R4").tap()
    kuixomino_hands.action(page, "confirm").tap()
    expect(remark).to_contain_text("Blunder Zoé Line 4 toward f")
    button(page, "Try another").tap()
    kuixomino_hands.control(page, "b6-out").tap()
    kuixomino_hands.action(page, "confirm").tap()
    expect(remark).to_contain_text("Best move Zoé b6")

    box = graph.bounding_box()
    graph.tap(position={"x": box["width"] - 4, "y": 10})
    expect(remark).to_contain_text("Malo wins.")
    page.keyboard.press("ArrowLeft")
    expect(remark).to_contain_text("Best move Malo")

    page.get_by_role("link", name="Analyse this position").tap()
    expect(page.locator(".candidates li").first).to_have_attribute("data-move", "f1-out")
    page.go_back()
    button(page, "Previous move").tap()
    button(page, "Try again").tap()
    button(page, "Play the computer").tap()
    page.get_by_label("Against").select_option("hard")
    expect_accessible(page)
    button(page, "Play").tap()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    again = table_shown(page).table(0)
    assert [seat["kind"] for seat in again["seats"]] == ["human", "hard"]
    assert (again["view"]["pawns"], again["practice"]) == (RACE["pawns"], True)


def test_a_review_shows_its_progress_and_goes_on_after_a_failure(revisit):
    page = revisit()
    asked = []

    def one_move_at_a_time(route):
        asked.append(route.request.post_data_json["first"])
        if asked == [0, 1]:
            route.abort()
        else:
            route.continue_(post_data={**route.request.post_data_json, "count": 1})

    page.route("**/api/study/review", one_move_at_a_time)
    go(page, link_to("review", start=RACE, moves=["L3", "f1-out"]))
    expect(button(page, "Go on with the review")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 0.5)
    expect_accessible(page)
    button(page, "Go on with the review").click()
    expect(page.locator(".judged-moves .verdict")).to_have_count(2)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert asked == [0, 1, 1]


def test_a_kokagne_move_is_shown_with_its_player_s_hand_once_the_game_is_over(revisit):
    page = revisit()
    table = open_table(page, "kokagne", ["human"] * 3, held=[0], position=FEW_TILES)
    go(page, f"{table.path}/review")
    expect(page.get_by_role("alert")).to_have_text("A game can be reviewed once it is over.")

    page.goto(link_to("review", start=FEW_TILES, moves=["RRYB@0,1"], ply=0))
    expect_drawn(page, "RRYB@0,1")
    expect(page.locator(".kk-board [data-advised=true]")).to_have_count(1)
    expect_accessible(page)
    page.keyboard.press("ArrowRight")
    expect_ply(page, 1)
    expect(page.locator(".remark")).to_have_text("The game stops here, unfinished.")


def test_names_that_are_cut_short_keep_the_number_that_tells_them_apart(revisit):
    names = [f"Robot Difficile {number}" for number in (1, 2, 3)]
    link = link_to("review", start=FEW_TILES, moves=["RRYB@0,1"], names=names)
    page = revisit("phone", "fr", path=link)
    expect(page.locator(".graph .short-name")).to_have_text(names)
    expect(page.locator(".review-card")).to_have_attribute("data-done", "true")
    for name in page.locator(":is(.graph, .judged-moves) .short-name").all():
        assert name.locator("span").first.evaluate(IS_CUT)
        assert not name.evaluate(IS_CUT)


def test_a_saved_game_reopens_for_its_person_and_leads_to_his_own_move(revisit):
    page = revisit(language="fr", path="/games")

    def open_file(data):
        page.set_input_files("input[type=file]", {"name": "a", "mimeType": "", "buffer": data})

    open_file(b"\xff\xd8\xff\xe0" + bytes(100_000))
    expect(page.get_by_role("alert")).to_contain_text("n’est pas une partie enregistrée")

    # Only the end of each game, which is quick to review.
    for name, moves in (("second-seat", 2), ("two-mediums", 14)):
        whole = omino.read_record(CASES / "records" / f"{name}.json")
        record = replace(whole, start=[*whole.states()][-moves - 1], moves=whole.moves[-moves:])
        page.goto("/games")
        open_file(json.dumps(record.to_dict()).encode())
        expect(page.locator(".review-card")).to_have_attribute("data-done", "true")
        if name == "second-seat":
            near, far = (kuixomino_hands.square(page, at).bounding_box() for at in ("a6", "a1"))
            assert near["y"] > far["y"]
    expect(page.locator(".graph .short-name")).to_have_text(
        ["Hélène", "Robot Moyen 2", "Robot Moyen 3"]
    )
    page.locator(".stepper .primary").click()
    expect(page.locator(".remark-head bdi").first).to_have_text("Hélène")
    with page.expect_download() as download:
        button(page, "Enregistrer").click()
    assert omino.read_record(download.value.path()).players == whole.players
