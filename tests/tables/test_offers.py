import omino
from tests.support.tables import refusal, table_in

THREE = ["human"] * 3
#: Seat 0 wins a duel by d1-d2, and seat 1 retreats within that turn.
DUEL = {
    "game": "kuixomino",
    "lines": ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"],
    "reserve": [],
    "pawns": [["a1", "b1", "d1"], ["a6", "c6", "c2"]],
}


def last_notice(seen):
    message = seen["notices"][-1]["message"]
    return message["key"].removeprefix("server.notice."), message["values"]["seat"]


def test_with_two_seats_resigning_ends_the_game(site):
    table = site.table(seats=["human", "random"])
    seen = table_in(table.resign(0))
    assert seen["outcome"] == {"ranks": [2, 1], "reason": "resigned"}
    assert (seen["to_move"], seen["legal_moves"]) == (None, [])
    assert (seen["forfeits"], last_notice(seen)) == (["resigned", None], ("resigned", 0))
    assert table_in(table.resign(0)) == seen


def test_a_bot_plays_out_a_resigned_seat_which_ranks_last_even_if_it_goes_out_first(site):
    position = {
        "game": "kokagne",
        "table": [],
        "hands": [["RRYG"], ["BBGR", "BBPY", "GGRY"], ["BGPP", "GYPP"]],
        "reserves": [[], [], []],
    }
    table = site.table("kokagne", THREE, position=position)
    assert table_in(table.resign(0))["legal_moves"] == []
    seen = table.until(lambda seen: seen["outcome"])
    assert seen["outcome"] == {"ranks": [3, 2, 1], "reason": "out"}
    assert seen["log"][-1]["effects"][-1]["message"]["values"] == {"seat": 2}


def test_a_resigned_seat_has_no_more_say(site):
    table = site.table("kokagne", THREE)
    table.resign(2)
    for answer in (table.send(2, 0, "pass"), table.offer(2, "stand_in", seat=0)):
        assert refusal(answer) == (409, "forfeited")


def test_the_game_ends_when_the_last_person_resigns(site):
    table = site.table("kokagne", ["human", "random", "random"])
    assert table_in(table.resign(0))["outcome"] == {"ranks": [3, 1, 1], "reason": "resigned"}


def test_a_draw_needs_the_opponents_consent(site):
    table = site.table()
    offered = table_in(table.offer(0, "draw"))
    assert offered["offer"] == {"kind": "draw", "by": 0, "seat": None, "waiting": [1]}
    assert table_in(table.offer(0, "draw")) == offered
    assert refusal(table.offer(1, "draw", version=offered["version"] - 1)) == (409, "stale")
    seen = table_in(table.offer(1, "draw", version=offered["version"]))
    assert (seen["outcome"], seen["offer"]) == ({"ranks": [1, 1], "reason": "agreed"}, None)


def test_a_draw_offer_ends_when_declined_withdrawn_or_answered_by_a_move(site):
    table = site.table()
    for who, notice in ((1, "declined.draw"), (0, "withdrawn")):
        table.offer(0, "draw")
        seen = table_in(table.ask("DELETE", "/offers", who))
        assert (seen["offer"], last_notice(seen)) == (None, (notice, who))
    table.offer(0, "draw")
    assert table.play("c1")["offer"]
    assert refusal(table.offer(1, "stand_in", seat=0)) == (409, "no_offer")
    assert table.play("c6")["offer"] is None


def test_a_draw_is_only_between_two_people(site):
    assert site.table().seen_by(0)["may_offer"] == ["draw"]
    for table in (site.table(seats=["human", "random"]), site.table("kokagne", THREE)):
        assert table.seen_by(0)["may_offer"] == []
        assert refusal(table.offer(0, "draw")) == (409, "no_offer")


def test_a_take_back_returns_to_before_the_proposers_last_turn(site):
    table = site.table()
    assert refusal(table.offer(0, "take_back")) == (409, "no_offer")
    table.play("a1", "a6")
    before = table.seen_by(0)
    table.play("b1", "b6")
    assert table_in(table.offer(0, "take_back"))["ply"] == 4
    table.offer(1, "take_back")

    seen = table.seen_by(0)
    assert (seen["moves"], seen["view"]) == (["a1", "a6"], before["view"])
    assert last_notice(seen) == ("taken_back", 0)
    assert refusal(table.send(0, 2, "b1", version=before["version"])) == (409, "stale")


def test_a_retreat_belongs_to_the_turn_in_which_it_falls(site):
    table = site.table(position=DUEL)
    assert table.play("d1-d2")["view"]["phase"] == "retreat"
    table.play(None, "L5")
    table.offer(1, "take_back")
    assert table_in(table.offer(0, "take_back"))["ply"] == 2
    table.offer(0, "take_back")
    assert table_in(table.offer(1, "take_back"))["ply"] == 0


def test_a_move_cancels_a_pending_take_back(site):
    table = site.table()
    table.play("a1")
    table.offer(0, "take_back")
    assert table.play("a6")["offer"] is None


def test_between_people_no_take_back_passes_a_revealed_tile(site):
    table = site.table("kokagne", THREE)
    table.play("reserve:1")
    assert table_in(table.offer(0, "take_back"))["offer"]["waiting"] == [1, 2]
    assert table_in(table.offer(2, "take_back"))["offer"]["waiting"] == [1]
    assert table_in(table.offer(1, "take_back"))["ply"] == 0

    assert table.play("pass", None)["may_offer"] == []
    assert table.offer(0, "take_back").json()["reason"]["key"] == "server.no_offer.revealed"


def test_alone_among_bots_a_person_may_always_take_back(site):
    table = site.table("kokagne", ["human", "random", "random"])
    table.play("pass", None)
    table.until(lambda seen: seen["to_move"] == 0)
    assert table_in(table.offer(0, "take_back"))["moves"] == []


def test_a_rematch_rotates_the_same_people_over_a_new_secret_deal(site):
    clock = {"seconds": 600, "increment": 5}
    seats, options = ["human", "human", "random"], {"tiles": "short"}
    table = site.table("kokagne", seats, options=options, clock=clock, pace=1, seed=1)
    dealt = table.seen_by(1)["view"]
    assert refusal(table.offer(0, "rematch")) == (409, "no_offer")
    table.resign(1)
    assert table_in(table.resign(0))["may_offer"] == ["rematch"]
    assert table_in(table.offer(0, "rematch"))["next"] is None
    agreed = table_in(table.offer(1, "rematch"))
    assert table_in(table.offer(0, "rematch"))["next"] == agreed["next"]

    again = table.rematch()
    seen = again.seen_by(table.tokens[1])
    assert [seat["name"] for seat in seen["seats"]] == ["Ali", "random", "Zoé"]
    assert (seen["seat"], seen["status"], seen["practice"], seen["pace"]) == (
        0,
        "playing",
        False,
        1,
    )
    assert (seen["clock"]["remaining"], seen["clock"]["running"]) == ([600] * 3, 0)
    assert len(seen["view"]["unseen"]) == len(dealt["unseen"])
    assert again.ask("POST", "/seats/0/token", "host").status_code == 201


def test_a_match_plays_one_board_from_both_sides(site):
    def ended_and_rematched(table):
        table.resign(0)
        table.offer(0, "rematch")
        table.offer(1, "rematch")
        return table.rematch()

    first = site.table(match=True)
    start = first.seen_by()
    first.play("c1")
    second = ended_and_rematched(first)
    seen = second.seen_by()
    assert start["match"] == {"game": 1, "earlier_ranks": None}
    assert seen["match"] == {"game": 2, "earlier_ranks": [1, 2]}
    assert (seen["view"], seen["seats"]) == (start["view"], start["seats"][::-1])

    third = ended_and_rematched(second).seen_by()
    assert third["match"] == start["match"]
    assert third["view"] != start["view"]


def test_a_table_begun_from_a_position_rematches_it_as_practice(site):
    position = omino.new_game("kuixomino", seed=2, exit_bonus=True).position()
    table = site.table(seats=["human", "random"], position=position)
    table.resign(0)
    table.offer(0, "rematch")
    record = table.rematch().ask("GET", "/record").json()
    assert (record["start"], record["practice"]) == (position, True)


def test_a_bot_stands_in_for_an_absent_person_until_he_returns(site):
    table = site.table("kokagne", THREE)
    for seat in (1, 2):
        table.watch(seat).next()
    assert refusal(table.offer(1, "stand_in")) == (422, "bad_offer")
    for present in (1, 2):
        assert refusal(table.offer(1, "stand_in", seat=present)) == (409, "no_offer")
    assert table_in(table.offer(1, "stand_in", seat=0))["offer"]["waiting"] == [2]
    table.offer(2, "stand_in", seat=0)

    seen = table.until(lambda seen: seen["to_move"] == 1, who=0)
    assert (seen["stand_ins"], last_notice(seen)) == ([True, False, False], ("stand_in", 0))

    seen = table.watch(present=[0]).next()
    assert (seen["stand_ins"], last_notice(seen)) == ([False] * 3, ("returned", 0))


def test_coming_back_cancels_an_offer_to_stand_in(site):
    table = site.table("kokagne", THREE)
    table.watch(2).next()
    assert table_in(table.offer(1, "stand_in", seat=0))["offer"]
    assert table.watch(0).next()["offer"] is None


def test_a_stand_in_consents_to_nothing(site):
    table = site.table()
    table.play("a1", "a6")
    assert table_in(table.offer(0, "stand_in", seat=1))["may_offer"] == []
    for kind in ("draw", "take_back"):
        assert refusal(table.offer(0, kind)) == (409, "no_offer")
