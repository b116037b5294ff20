import pytest

from omino.app.coach import Hint
from tests.app.test_secrecy import START, twin_with_other_hands
from tests.support.tables import refusal

#: Seat 0 wins by b6-out.
LAST_PAWN = {
    "game": "kuixomino",
    "lines": ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"],
    "pawns": [["b6"], ["a1", "c6", "f6"]],
    "exited": [2, 0],
}


def hint(table, who):
    return table.ask("POST", "/hint", who)


def test_between_people_hints_are_off_unless_the_table_allows_them(site):
    table = site.table(position=LAST_PAWN)
    assert [table.seen_by(who)["hints"] for who in (0, 1, None)] == [False] * 3
    assert refusal(hint(table, 0)) == (403, "hints_off")


@pytest.mark.parametrize(("rival", "allowed"), [("human", True), ("easy", False)])
def test_a_hint_is_given_where_it_is_allowed_and_to_one_person_among_bots(site, rival, allowed):
    table = site.table(seats=["human", rival], position=LAST_PAWN, hints=allowed)
    before = table.seen_by(None)
    given = Hint.model_validate_json(hint(table, 0).text)
    assert (before["hints"], given.seat, given.move) == (True, 0, "b6-out")
    assert table.seen_by(None) == before


def test_a_bot_beside_two_people_does_not_turn_hints_on(site):
    table = site.table("kokagne", ["human", "human", "easy"])
    assert refusal(hint(table, 0)) == (403, "hints_off")


def test_a_hint_is_only_for_the_seat_to_move(site):
    table = site.table(position=LAST_PAWN, hints=True)
    assert [hint(table, who).status_code for who in (1, None, "host")] == [409, 401, 401]
    table.play("b6-out")
    assert refusal(hint(table, 0)) == (409, "game_over")


def test_no_hint_shows_a_hand_before_play_begins(site):
    table = site.empty_table("kokagne", ["human"] * 3, hints=True)
    table.sit("Zoé")
    assert refusal(hint(table, 0)) == (409, "not_started")


@pytest.mark.parametrize("allowed", [True, False])
def test_a_rematch_keeps_the_setting(site, allowed):
    table = site.table(hints=allowed)
    table.resign(0)
    for seat in (0, 1):
        table.offer(seat, "rematch")
    assert table.rematch().seen_by(0)["hints"] is allowed


def test_twin_games_get_the_same_hint(site):
    def hint_in(position):
        laid = {**position, "phase": "place", "table": ["RRYG@0,0"]}
        answer = hint(site.table("kokagne", ["human"] * 3, position=laid, hints=True), 0)
        assert answer.status_code == 200
        return answer.text

    assert hint_in(START) == hint_in(twin_with_other_hands())
