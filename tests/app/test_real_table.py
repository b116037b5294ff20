import pytest

import omino


def after(moves, game="kokagne", **options):
    state, greedy = omino.new_game(game, seed=3, **options), omino.bot("greedy", seed=1)
    for _ in range(moves):
        state = state.play(greedy.choose(state.view(state.to_move)))
    return state


def guess(site, view, **options):
    return site.http.post("/api/study/position", json={"view": view, "options": options})


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_a_guessed_position_gives_the_same_view_back(site, game, seat):
    view = after(12, game).view(seat)
    answer = guess(site, view.to_dict()).json()
    assert omino.from_position(answer["position"]).view(seat) == view
    assert answer["guessed"] == (game == "kokagne")


ENTERED = {
    "game": "kokagne",
    "table": ["RRYG@4,7", "R/R/Y/B@3,7"],
    "seat": 0,
    "hand": ["RRGB", "YYBP"],
    "hand_sizes": [2, 5, 5],
    "reserve_sizes": [0, 3, 4],
}


def seen(answer, seat=0):
    return omino.from_position(answer.json()["position"]).view(seat)


def notes(answer):
    return [(note["key"].split(".")[1], note["values"]) for note in answer.json()["notes"]]


def test_a_whole_position_is_checked_and_not_guessed(site):
    position = after(12).position()
    assert guess(site, position).json() == {"position": position, "guessed": False, "notes": []}


def test_the_unseen_tiles_are_the_rest_of_the_set(site):
    view = after(12, tiles="short").view(1)
    entered = {key: value for key, value in view.to_dict().items() if key != "unseen"}
    answer = guess(site, entered, tiles="short")
    assert (seen(answer, 1), notes(answer)) == (view, [])


def test_the_order_of_entry_changes_no_guess(site):
    backwards = {**ENTERED, "table": ENTERED["table"][::-1], "hand": ["PBYY", "BGRR"]}
    first, second = (guess(site, view).json()["position"] for view in (ENTERED, backwards))
    assert first == {**second, "table": second["table"][::-1]}


def test_a_hint_does_not_depend_on_the_guess(site):
    state = after(12)
    guessed = guess(site, state.view(state.to_move).to_dict()).json()["position"]
    assert guessed != state.position()
    first, second = (
        site.http.post("/api/study/hint", json={"start": start}).json()
        for start in (guessed, state.position())
    )
    assert first == second
    assert first["move"] in map(str, state.legal_moves())


def test_tiles_outside_the_set_are_taken_and_the_counts_believed(site):
    answer = guess(site, {**ENTERED, "hand": ["OOWK", "RGBP"], "reserve_sizes": [0, 40, 40]})
    view = seen(answer)
    assert (view.hand, view.tiles_left) == (("KWOO", "PBGR"), (2, 45, 45))
    assert notes(answer) == [("strangers", {"count": 2})]


def test_hidden_tiles_of_another_shape_are_made_up_from_the_colours_in_sight(site):
    answer = guess(site, {**ENTERED, "table": ["RR/OO/WR@0,0"], "hand": ["RRO/WWO", "OOO/RWR"]})
    unseen = seen(answer).unseen
    assert (len(unseen), set("".join(unseen))) == (17, set("ROW/"))
    assert notes(answer) == [("other_shape", {})]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"reserve_sizes": [0, 30, 30]}, "add up to 74 tiles, but this set has only 60"),
        ({"reserve_sizes": [0, 240, 240]}, "a game holds 240 at most"),
        ({"reserve_sizes": [0, 3]}, "“reserve_sizes” must be a list of 3"),
        ({"hand_sizes": [2, 6, 5]}, "“hand_sizes” takes a whole number from 0 to 5"),
        ({"hand_sizes": [2, 0, 5]}, "seat 1 has an empty hand"),
        ({"hand_sizes": [3, 5, 5]}, "gives 3 for Player 1, but “hand” lists 2"),
        ({"hand": ["RRG", "YYBP"]}, "must share one shape"),
        ({"hand": ["RRGX", "YYBP"]}, "“RRGX”, which cannot be read"),
        ({"seat": None}, "must say whose it is"),
        ({"seat": 3}, "“seat” takes a whole number from 0 to 2"),
        ({"unseen": ["BBGR"]}, "hide 17 tiles, but “unseen” lists only 1"),
        ({"table": ["RRYG@0,0", "RRYB@3,0"]}, "RRYB@3,0 covers another"),
        ({"table": [7]}, "“table” holds “7”"),
        ({"hands": []}, "no key “hands”"),
        ({"game": "chess"}, "chess"),
    ],
)
def test_an_impossible_view_is_refused_with_its_cause(site, change, words):
    answer = guess(site, ENTERED | change)
    assert answer.status_code == 422
    assert words in answer.json()["message"]


def test_a_tile_set_is_never_a_file_of_the_server(site, tmp_path):
    (path := tmp_path / "set.csv").write_text("RRYG,60", encoding="utf-8")
    assert guess(site, ENTERED, tiles=str(path)).json()["code"] == "bad_tiles"


def test_a_told_move_is_followed_or_refused_with_its_cause(site):
    def tell(move):
        body = {"view": ENTERED | {"turn": 1, "phase": "gift", "gifts": 2}, "move": move}
        return site.http.post("/api/study/follow", json=body).json()

    followed = tell("hand:2")
    assert (followed["view"]["reserve_sizes"], followed["effects"][0]["kind"]) == (
        [0, 3, 5],
        "gave",
    )
    assert followed["moves"] == ["hand:0", "hand:2", "reserve:0", "reserve:2", "pass"]
    assert tell("hand:1")["code"] == "bad_receiver"


def test_the_dealer_proposes_a_new_game_with_the_options_asked_for(site):
    options = {"blanks_removed": 3, "stall_turns": 1}  # Which makes the trial games short.
    deal = site.http.post("/api/study/deal", json={"game": "kuixomino", "options": options}).json()
    position = omino.from_position(deal["position"]).position()
    assert (len(position["reserve"]), position["phase"]) == (7, "place")
    assert position["options"]["stall_turns"] == 1
    assert (deal["tried"], deal["wins"], deal["draws"] > 0) == (8, [0, 0], True)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "kokagne"}, "no_part"),
        ({"game": "kuixomino", "options": {"pawns_to_win": 4}}, "bad_option"),
    ],
)
def test_a_deal_that_cannot_be_made_is_refused(site, body, code):
    assert site.http.post("/api/study/deal", json=body).json()["code"] == code
