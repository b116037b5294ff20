"""Each sentence is held to the readable rules, with none of the coach's code and no kernel."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import omino
from omino.core.engine import Budget
from omino.games.kokagne.coach import COACH, giving, placing
from omino.games.kokagne.engine import race
from omino.games.kokagne.rules.moves import Gift, Placement
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.runs import gifts_earned, scoring_runs
from omino.games.kokagne.rules.tile import name_of
from omino.text.messages import languages, sentences
from tests.games.kokagne.engine.positions import KINDS, SHAPES, state_of, under
from tests.support.positions import kokagne
from tests.support.reference import CASES

SCOPE = "kokagne_coach."
NODES = 300


def kind(told):
    return told.key.removeprefix(SCOPE)


@cache
def earnings(table, tile, options):
    """The most that a tile earns there, or -1 if it fits nowhere."""
    return max(
        (gifts_earned(table, it, options) for it in table.placements_for([tile])), default=-1
    )


def runs_of(view, move):
    return [effect for effect in view.effects(move) if effect.kind == "run"]


def earned(view, move):
    return sum(run.gifts for run in runs_of(view, move))


def names_runs(view, move, told):
    runs, values = runs_of(view, move), told.values
    words = [
        values[place].split(".")[1:] for place in ("first", "second", "third") if place in values
    ]
    counted = Counter(run.name for run in runs)
    named = {name: int(count) for name, count in words} == counted or values.get("runs") == len(
        runs
    )
    marked = {f"{x},{y}" for run in runs for x, y in run.cells} <= set(told.marks)
    return named and marked and values["count"] == earned(view, move)


def longest_run(table, move):
    cells = table.lay(move).cells

    def onward(x, y, dx, dy):
        same = cells.get((x + dx, y + dy)) == cells[x, y]
        return 1 + onward(x + dx, y + dy, dx, dy) if same else 0

    ways = ((1, 0), (0, 1), (1, 1), (1, -1))
    return {
        1 + onward(x, y, dx, dy) + onward(x, y, -dx, -dy)
        for x, y in move.cells()
        for dx, dy in ways
    }


def is_true_of_placement(state, move, best, told, headline):
    seat, count = state.to_move, told.values.get("count")
    view, left = state.view(seat), state.tiles_left[seat]

    def richest():
        return max(earnings(view.table, tile, state.options) for tile in view.hand)

    def unseen(placement, about=told):
        table = view.table.lay(placement) if placement else view.table
        least = int(about.values["gifts"].rpartition(".")[2])
        return sum(earnings(table, tile, state.options) >= least for tile in view.unseen)

    def kept(placement):
        hand = Counter(view.hand) - Counter([name_of(placement.tile)])
        return max(
            (earnings(view.table.lay(placement), tile, state.options) for tile in hand), default=0
        )

    def marks_what_the_best_prevents():
        drawn, least = view.table.lay(move), int(told.values["gifts"].rpartition(".")[2])
        tiles = {
            tile
            for tile in view.unseen
            if earnings(view.table.lay(best), tile, state.options) < least
        }
        return any(
            {f"{x},{y}" for run in scoring_runs(drawn, it, state.options) for x, y in run}
            == set(told.marks)
            for it in drawn.placements_for(sorted(tiles))
            if gifts_earned(drawn, it, state.options) >= least
        )

    def goes_out(placement):
        return earned(view, placement) + 1 >= left

    name = kind(told)
    if name.startswith(("runs.", "missed.runs.")):
        return names_runs(view, best if told.code == "missed" else move, told)
    return {
        "out.laid": lambda: state.play(move).outcome.winners == (seat,),
        "out.enough": lambda: goes_out(move),
        "first": lambda: not view.table.placements and richest() == 0,
        "barren": lambda: earned(view, move) == 0,
        "richest": lambda: earned(view, move) == richest() > 0,
        "nothing_earns": lambda: richest() == 0,
        "prudent": lambda: count == richest() > earned(view, move),
        "closes": lambda: count == unseen(move) < unseen(None) == told.values["before"],
        "sequel": lambda: count == kept(move),
        "missed.out": lambda: goes_out(best) and not goes_out(move),
        "fewer": lambda: count == earned(view, move) < earned(view, best),
        "overshoots": lambda: (
            not earned(view, move)
            and told.values["length"] in longest_run(view.table, move) - {1, 2, 3, 5, 7}
            and told.values["length"] not in longest_run(view.table, best)
        ),
        "opening": lambda: (
            count == unseen(move) > 0
            and told.values["seat"] == (seat + 1) % state.players
            and marks_what_the_best_prevents()
        ),
        "narrower": lambda: count == unseen(best, headline) < unseen(move, headline),
        "missed.sequel": lambda: (
            count == kept(best) > kept(move) and all(it.startswith("hand:") for it in told.marks)
        ),
    }[name]()


def is_true_of_gift(state, move, best, told, headline):
    seat, left, values = state.to_move, state.tiles_left, told.values
    count, named, hand = values.get("count"), values.get("seat"), state.hands[seat]
    rivals = [tiles for other, tiles in enumerate(left) if other != seat]
    enough = state.phase == "gift" and state.gifts >= left[seat]

    def worth(tile):
        return earnings(state.table, tile, state.options)

    def leads():
        return named == move.receiver and count == left[named] == min(rivals)

    def draws_it():
        return named == move.receiver and len(state.play(move).hands[named]) > len(
            state.hands[named]
        )

    def wait(other):
        return (other - seat) % state.players

    def instead():
        return (named, values["other"], count) == (best.receiver, move.receiver, left[named])

    return {
        "out.given": lambda: state.play(move).outcome.winners == (seat,),
        "out.giving": lambda: enough and isinstance(move, Gift),
        "free": lambda: state.phase == "opening_gift" and named == move.receiver,
        "gives": lambda: state.play(move).tiles_left[named] == left[named] + 1,
        "holds_back": lambda: leads() and count <= 5,
        "leader.alone": lambda: leads() and rivals.count(count) == 1,
        "leader.level": lambda: leads() and rivals.count(count) > 1,
        "rather": lambda: named != seat and count == left[named] < left[move.receiver],
        "source.reserve": lambda: move.tile is None and all(worth(tile) > 0 for tile in hand),
        "source.misfit": lambda: worth(move.tile) == -1,
        "source.idle": lambda: worth(move.tile) == 0,
        "source.lesser": lambda: worth(move.tile) < count == max(map(worth, hand)),
        "declines": lambda: str(move) == "pass" and count == min(state.gifts or 1, left[seat]),
        "missed.giving_out": lambda: str(move) == "pass" and enough,
        "wrong_rival": lambda: instead() and count < values["tiles"] == left[move.receiver],
        "sooner": lambda: instead() and wait(named) < wait(move.receiver),
        "arms": lambda: draws_it() and count == worth(move.tile) > 0 and best.tile != move.tile,
        "blind": lambda: draws_it() and not move.tile and count == max(worth(best.tile), 0),
        "squanders": lambda: count == worth(move.tile) > 0 and hand.count(move.tile) == 1,
        "spared": lambda: count == max(worth(best.tile), 0) < worth(move.tile),
        "spared.reserve": lambda: best.tile is None and move.tile is not None,
        "keeps_poor": lambda: (
            best.tile != move.tile
            and count == max(worth(best.tile), 0)
            and (move.tile is None or count < worth(move.tile))
        ),
        "forced.place": lambda: all(worth(tile) == -1 for tile in hand),
        "forced.opening_gift": lambda: not state.reserves[seat],
    }[kind(told)]()


def random_state(seed):
    """Some come from play with the standard tiles, the others from no game at all.

    Those of a negative seed have blocks, and every option.
    """
    rng = Random(seed)
    if seed < 0:
        state = state_of(("dealt", "holes", "giving")[seed % 3], SHAPES[seed % 2 - 2], seed)
        return under(Options(True, "after_placing", False), state)
    if seed % 3 == 0:
        kinds = [it for it in KINDS if it not in ("full box", "islands")]
        return state_of(rng.choice(kinds), rng.choice(SHAPES[:5]), seed)
    state = omino.new_game("kokagne", players=rng.randint(3, 6), seed=seed)
    bot = omino.bot("easy", seed)
    for _ in range(rng.randrange(16)):
        state = state.play(bot.choose(state.view(state.to_move)))
    hands = tuple(hand[: rng.choice((1, 3, 5, 5))] for hand in state.hands)
    reserves = tuple(
        reserve[: rng.randrange(5)] if len(hand) == 5 else ()
        for hand, reserve in zip(hands, state.reserves, strict=True)
    )
    return replace(state, hands=hands, reserves=reserves)


GIVING = kokagne("RRYG@0,0 RRYB@0,1", "RRYP KKKK WWWW", "OOOK", phase="gift", gifts=1)
#: Moments that chance seldom brings: a state, a move and a better one.
STAGED = {
    "unknown gift": (
        kokagne("OOYG@0,0 OOYB@0,1", "KKKK WWWW", "RRYB", phase="gift", gifts=1),
        "reserve:2",
        "KKKK:2",
    ),
    "good tile": (GIVING, "PYRR:2", "reserve:2"),
    "poor tile kept": (GIVING, "reserve:1", "KKKK:1"),
    "two poor tiles": (GIVING, "WWWW:1", "KKKK:1"),
    "three lengths": (
        kokagne("RRYG@0,0 RRYB@0,1 RKYW@0,3 RKYW@0,4 WWYK@0,5 KKYW@0,6", "RRYP KKKK", "KKKK " * 20),
        "RRYP@0,-1",
        "RRYP@0,2",
    ),
}


def moment(seed):
    if seed in STAGED:
        state, *moves = STAGED[seed]
        return state, *map(state.view(0).check, moves)
    state, rng = random_state(seed), Random(seed)
    return state, *(rng.choice(state.legal_moves() or [None]) for _ in range(2))


@cache
def told_at(seed):
    """All that may be said of a move, against another taken for the best."""
    state, move, best = moment(seed)
    if state.outcome:
        return []
    view = state.view(state.to_move)
    judged = COACH.judge(view, move, NODES)
    told = [(move, judged.best, judged.reason), (judged.best, None, judged.best_reason)]
    if isinstance(move, Placement):
        told += [
            (move, best, placing.merit(view, move)),
            (move, best, placing.fault(view, move, best)),
        ]
    elif len(view.legal_moves()) > 1:
        told.append((move, best, giving.fault(view, move, best)))
    return [
        (state, move, best, sentence, headline)
        for move, best, headline in told
        if headline and headline.code != "vague"
        for sentence in filter(None, (headline, headline.cause))
    ]


#: The single seeds bring the kinds that are rare.
SEEDS = [*range(-6, 60), 60, 65, 96, 97, 137, 159, 204, 444, *STAGED]


def test_every_reason_is_true_by_the_rules():
    for seed in SEEDS:
        for state, move, best, told, headline in told_at(seed):
            check = is_true_of_placement if isinstance(move, Placement) else is_true_of_gift
            assert check(state, move, best, told, headline), (seed, str(move), told)
            assert all(told.text(language) for language in languages())


def test_every_kind_of_reason_is_among_those_checked():
    words = ("trio.", "kinto.", "koka.", "haul.", "look.", "vague")
    keys = {key.removeprefix(SCOPE) for key in sentences("en") if key.startswith(SCOPE)}
    met = {kind(told) for seed in SEEDS for *_, told, _ in told_at(seed)}
    assert met == {key for key in keys if not key.startswith(words)}


def test_runs_are_named_with_their_gifts():
    state = kokagne("RRYG@0,0 RRYB@0,1", "RRYP KKKK", "KKKK KKKK")
    hint = omino.hint(state.view(0), nodes=NODES)
    assert hint.reason.startswith("Makes three trios: 3 gifts.")
    assert hint.look_marks == ("hand:PYRR",)
    french = omino.hint(state.view(0), nodes=NODES, language="fr").reason
    assert french.startswith("Forme trois trios\xa0: 3 cadeaux.")


def test_giving_up_the_gifts_that_would_win_is_a_blunder():
    view = kokagne(hand="RRYB KKKK", phase="gift", gifts=2).view(0)
    judged = COACH.judge(view, view.check("pass"), NODES)
    assert (judged.verdict, kind(judged.reason)) == ("blunder", "missed.giving_out")


@pytest.mark.parametrize(("gifts", "verdict"), [(1, "inaccuracy"), (2, "mistake"), (4, "blunder")])
def test_before_the_endgame_a_move_is_judged_by_the_gifts_that_it_loses(gifts, verdict):
    state = omino.new_game("kokagne", seed=1).play("pass")
    view = replace(state.play(state.legal_moves()[0]), turn=0, phase="gift", gifts=gifts).view(0)
    assert COACH.judge(view, view.check("pass"), 20_000).verdict == verdict


@pytest.mark.parametrize("leader_has", [5, 12], ids=["endgame", "before it"])
def test_earning_nothing_where_six_gifts_were_on_offer_is_at_least_a_mistake(leader_has):
    cases = json.loads((CASES / "kokagne.json").read_bytes())
    [start] = [case["start"] for case in cases if "four trios and a kinto" in case["about"]]
    start["reserves"][0] += ["KKWW"] * (leader_has - 5)
    view = omino.from_position(start).view(start["turn"])
    barren = [move for move in view.legal_moves() if not earned(view, move)]
    assert barren
    for move in barren[::4]:
        judged = COACH.judge(view, move, 1_500)
        assert judged.verdict in ("mistake", "blunder"), move
        assert earned(view, judged.best) >= 4


def test_luck_of_the_deals_makes_no_error_of_the_engines_own_choice():
    state, verdicts = omino.new_game("kokagne", seed=3), set()
    while len(state.table.placements) < 15:
        view = state.view(state.to_move)
        move = COACH.advise(view, Budget(8_000)).move
        verdicts.add(COACH.judge(view, move, 1_500).verdict)
        state = state.play(move)
    assert "best" in verdicts
    assert not verdicts & {"mistake", "blunder"}


def test_fewer_tiles_and_an_earlier_turn_are_better_chances():
    first, second, third = race.CURVE.chances([6, 6, 9], first=0)
    assert first > second > third
    assert first + second + third == pytest.approx(1)


def test_the_first_tile_changes_nobodys_chances():
    state = omino.new_game("kokagne", seed=1).play("reserve:1")
    laid = state.play(state.legal_moves()[0])
    assert race.chances(state) == race.chances(laid)
    assert race.chances(state)[0] == pytest.approx(1 / 3, abs=0.03)
