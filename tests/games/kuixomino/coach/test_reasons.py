from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

import omino
from benchmarks.referees import kuixomino as referee
from omino.core.engine import Budget
from omino.core.parts.coach import FAULTS
from omino.games import read_record
from omino.games.kuixomino.coach import COACH, reasons
from omino.games.kuixomino.coach.differences import Kind
from omino.games.kuixomino.coach.play import Play
from omino.games.kuixomino.coach.ranking import Ranking
from omino.games.kuixomino.coach.sentences import DEEDS, blame, praise
from omino.games.kuixomino.engine.solver import wins_in
from omino.text.messages import PLACEHOLDER, languages, sentences
from tests.games.kuixomino.engine.positions import OFF_THE_BOOK, scattered, unplaced
from tests.support.positions import kuixomino

SCOPE = "kuixomino_coach."
NODES = 2_000
SEEDS_OFF_THE_BOOK = range(10_000, 10_016)
#: These are no facts about one move on the board. The tests of endings and hints have them.
ELSEWHERE = (
    *("line.", "column.", "look.", "quiet.", "waits.", "vague", "wins.", "draws", "loses."),
    *("forced", "slower", "parries", "too_late", "allows.forced_win", "missed.forced_win"),
    "missed.draws",
)


def kind(key):
    return key.removeprefix(SCOPE).removesuffix(".line").removesuffix(".out")


def is_elsewhere(key):
    return f"{kind(key)}.".startswith(ELSEWHERE)


def random_state(seed):
    if seed in SEEDS_OFF_THE_BOOK:
        return scattered(seed, stall_turns=60, exit_bonus=False, **OFF_THE_BOOK)
    stall = {"stall_turns": 5 if seed % 5 == 0 else 60}
    return unplaced(seed) if seed % 40 == 0 else scattered(seed, **stall)


def effect(state, move, kind):
    return next((it for it in state.view(state.to_move).effects(move) if it.kind == kind), None)


def is_praise_true(state, move, told):
    drawn = referee.Course(state)
    if told.code != "waits":
        return referee.does(drawn.then(move), drawn, told.code, told)
    seat = state.to_move
    step = state.view(seat).check("{origin}-{target}".format_map(told.values))
    peril = replace(told, key=told.key.replace("waits.", ""), cause=None)
    forward = state.play(step).scores[seat] > state.scores[seat] >= state.play(move).scores[seat]
    return forward and referee.tells_apart(state, step, move, peril)


def random_line(state, rng):
    """Duels and exits come often, as they do in the engine's lines."""
    line = []
    while state.to_move is not None and len(line) < 3:
        moves = state.legal_moves()
        steps = [move for move in moves if "-" in str(move)]
        duels = [move for move in steps if effect(state, move, "duel") or "out" in str(move)]
        line.append(rng.choice(rng.choice([duels or moves, steps or moves, moves])))
        state = state.play(line[-1])
    return line


@cache
def facts_at(seed):
    state, rng = random_state(seed), Random(seed)
    if state.outcome:
        return []
    line, best_line = random_line(state, rng), random_line(state, rng)
    start = Play(state, state.to_move)
    played, best = (start.then(state.to_move, moves[0]) for moves in (line, best_line))
    merits = [(None, praise(it)) for it in reasons.merits(played)]
    faults = [(best.move, blame(it)) for it in reasons.faults(played, line, best, best_line)]
    return [(state, played.move, *fact) for fact in (*merits, *faults)]


#: The single seeds bring the kinds that are rare.
SEEDS = [*range(60), 79, 85, 95, 135, 138, 142, 148, 150, 153, 207, 270, 275, 309, 437, 580]
SEEDS += SEEDS_OFF_THE_BOOK


def test_every_merit_is_true_and_every_fault_tells_two_moves_apart_on_the_board_as_drawn():
    for seed in SEEDS:
        for state, move, best, told in facts_at(seed):
            case = seed, str(move), str(best), told
            if best:
                assert referee.tells_apart(state, move, best, told), case
                assert not referee.tells_apart(state, move, move, told), case
            else:
                assert is_praise_true(state, move, told), case
            assert all(told.text(language) for language in languages())


def test_every_kind_of_fact_is_among_those_checked():
    kinds = {kind(key) for key in sentences("en") if key.startswith(SCOPE)}
    told = [fact[-1] for seed in SEEDS for fact in facts_at(seed)]
    met = {kind(it.key) for message in told for it in (message, message.cause) if it}
    assert met == {it for it in kinds if not is_elsewhere(it)}


def test_the_referee_refuses_a_fact_told_of_another_move():
    state = kuixomino()
    step, shift = (state.view(0).check(move) for move in ("a1-a2", "L5"))
    facts = [praise(it) for it in reasons.merits(Play(state, 0).then(0, step))]
    assert facts
    assert not any(is_praise_true(state, shift, told) for told in facts)


@pytest.mark.parametrize(
    ("number", "best", "reason", "marks"),
    [
        (
            47,
            "L3",
            "Breaks one path, but the opposing pawn on a4 still has another, to the exit. "
            "The best move left it no way there.",
            "a4 b4 b5 c5 c4 a3 c2 b2 b1",  # The played shift takes the blank on a3 to c3.
        ),
        (
            55,
            "e3-f3",
            "The pawn on e3 had an open path to the exit: it was time to take it.",
            "e3 f3 f4 f5 f6",
        ),
    ],
)
def test_an_error_is_told_by_what_the_best_move_does_and_it_does_not(number, best, reason, marks):
    record = read_record(Path(__file__).parents[3] / "cases" / "review-misleads.json")
    state, move = list(record.states())[number - 1], record.moves[number - 1]
    judged = COACH.judge(state.view(0), move, COACH.review_nodes // len(record.moves))
    told = judged.reason
    assert (str(judged.best), told.text(), " ".join(told.marks)) == (best, reason, marks)


def test_a_pawn_that_the_played_shift_carries_is_named_where_it_is_drawn():
    carried = [
        (state, told)
        for seed in SEEDS
        for state, move, best, told in facts_at(seed)
        if best and told.code == "allows" and (shifted := effect(state, move, "shifted"))
        if told.values["square"] in dict(shifted.slides)
    ]
    assert carried
    for state, told in carried:
        assert told.marks[0] == told.values["square"] in referee.Course(state).pawns


def test_no_sentence_holds_a_move_in_notation():
    for language in languages():
        ours = [str(text) for key, text in sentences(language).items() if key.startswith(SCOPE)]
        named = {name for text in ours for name, _ in PLACEHOLDER.findall(text)}
        assert named == {"square", "origin", "target", "line", "count", "strip"}


def test_renaming_a_sentence_changes_no_advice(monkeypatch):
    view = kuixomino("a1 c1 c4", "a6 e6 d5", turn=1).view(1)
    advice = COACH.advise(view, Budget(NODES))
    monkeypatch.setitem(DEEDS, Kind.DUEL, "renamed")
    renamed = replace(advice.reason, key=f"{SCOPE}renamed")
    assert COACH.advise(view, Budget(NODES)) == replace(advice, reason=renamed)
    assert advice.look.key == f"{SCOPE}look.duel"


def is_true_of_ending(state, move, best, told):
    """Brute force decides the short wins. Longer ones are the solver's, which has its own tests."""
    seat, after, count = state.to_move, state.play(move), told.values.get("count", 0)
    begun = int(state.turn == seat)
    winners = after.outcome and after.outcome.winners

    def wins(where, who, turns):
        return count > 2 or referee.wins(where, who, turns)

    def misses():
        slow = count > 2 or not referee.wins(after, seat, count - begun)
        return slow and wins(state.play(best), seat, count - begun)

    def parries():
        safe = count > 2 or not referee.wins(after, 1 - seat, count)
        return safe and wins(replace(state, turn=1 - seat), 1 - seat, count)

    return {
        "wins": lambda: winners == (seat,) and after.outcome.reason == "out",
        "wins.stall": lambda: winners == (seat,) and after.outcome.reason == "stall",
        "draws": lambda: winners == (0, 1),
        "missed.draws": lambda: not winners and state.play(best).outcome.winners == (0, 1),
        "loses": lambda: winners == (1 - seat,),
        "forced": lambda: state.legal_moves() == [move],
        "forced_win": lambda: wins(after, seat, count - begun),
        "slower": misses,
        "missed.forced_win": misses,
        "parries": parries,
        "too_late": lambda: wins(after, 1 - seat, count),
        "allows.forced_win": lambda: wins(after, 1 - seat, count),
        "quiet.shift": lambda: told.values["strip"].endswith(f".{after.lock}"),
        "quiet.move": lambda: state.phase == "move" and after.scores[seat] <= state.scores[seat],
        "quiet.after_shift": lambda: (
            state.shifted[seat] and after.scores[seat] <= state.scores[seat]
        ),
        "quiet.duel": lambda: (
            referee.Course(state).then(move).duel[:2] == (seat, told.values["square"])
        ),
        "quiet.place": lambda: referee.walk(after, seat, str(move)) == (0, 0),
        "quiet.retreat": lambda: referee.walk(after, seat, str(move)[3:])[1] == 0,
        "quiet.swap": lambda: "=" in str(move),
        "quiet.pass": lambda: str(move) == "pass",
        "vague": lambda: move != best,
    }[kind(told.key)]()


#: Moments that chance seldom brings.
STAGED = {
    "stall": (kuixomino("a1 c1 e1", "a3", stall_turns=1, stall_result="leader"), "L2"),
    "draw": (kuixomino(stall_turns=1), "L2"),
    "last chance": (kuixomino("a1 c1 e1", "f1", stall_turns=1), "a1-a2"),
    "bonus": (kuixomino("a1 c1", exit_bonus=True, phase="swap"), "pass"),
    "shifted": (kuixomino("a2 c1 e1", single_shifts=True, shifted=[True, True]), "e1-f1"),
}


def moment(seed):
    if seed in STAGED:
        state, move = STAGED[seed]
        return state, state.view(state.to_move).check(move)
    ending = {"pawns_to_win": 1, "mobile_column": False, "stall_turns": (60, 60, 2)[seed % 3]}
    state = scattered(seed, range(2, 6), **ending) if seed % 2 else random_state(seed)
    return state, Random(seed).choice(state.legal_moves() or [None])


@cache
def judged_at(seed):
    state, move = moment(seed)
    if state.outcome:
        return []
    view = state.view(state.to_move)
    judged = COACH.judge(view, move, NODES)
    merit = reasons.merit(Ranking(view, Budget(NODES)), move).reason
    told = [(move, judged.verdict in FAULTS, judged.reason), (move, False, merit)]
    told.append((judged.best, False, judged.best_reason))
    told += [(move, faulty, message.cause) for move, faulty, message in told if message.cause]
    return [(state, move, judged.best, faulty, message) for move, faulty, message in told]


ENDING_SEEDS = [*range(30), 30, 46, 70, 200, 246, 267, 294, 718, 1298, 2602, *STAGED]
ENDING_SEEDS += SEEDS_OFF_THE_BOOK[::2]


def test_every_reason_of_a_judgement_is_true_by_the_rules():
    for seed in ENDING_SEEDS:
        for state, move, best, faulty, told in judged_at(seed):
            if told.code != "waits" and is_elsewhere(told.key):
                true = is_true_of_ending(state, move, best, told)
            elif faulty:
                true = referee.tells_apart(state, move, best, told)
            else:
                true = is_praise_true(state, move, told)
            assert true, (seed, str(move), told)


def test_every_kind_of_ending_and_quiet_move_is_among_those_checked():
    keys = [key for key in sentences("en") if key.startswith(SCOPE) and is_elsewhere(key)]
    kinds = {
        kind(key) for key in keys if not kind(key).startswith(("line", "look", "column", "vague"))
    }
    met = {kind(fact[-1].key) for seed in ENDING_SEEDS for fact in judged_at(seed)}
    assert kinds <= met


def test_a_duel_is_told_with_the_lines_that_it_costs():
    view = kuixomino("a1 c1 c4", "a6 e6 d5", turn=1).view(1)
    told = reasons.merit(Ranking(view, Budget(NODES)), view.check("d5-d4")).reason
    assert told.text() == "Wins the duel against the pawn on c4 and sends it back 2 lines."
    assert told.marks == ("c4", "d4")


def test_a_hint_takes_the_solvers_win_where_the_search_has_no_nodes():
    proved = 0
    for seed in range(1, 40, 2):
        state, _ = moment(seed)
        if not state.outcome and (win := wins_in(state, 3, Budget(NODES))).moves:
            assert omino.hint(state.view(state.to_move), nodes=0).move in win.moves
            proved += win.turns > 1
    assert proved


def test_where_to_look_points_at_the_move_and_at_others_too():
    for seed in range(0, 60, 2):
        state = random_state(seed)
        seat, legal = state.to_move, state.legal_moves()
        looks = {move: reasons.look(state, seat, move, None) for move in legal}
        for move, look in looks.items():
            shifted = effect(state, move, "shifted")
            swapped = effect(state, move, "swapped")
            square = shifted.slides[0][0] if shifted else swapped.squares[0] if swapped else move
            assert str(move) == "pass" or str(square)[:2] in look.marks
            assert str(move) not in look.text()
            if look.key.endswith("look.pawn"):
                assert list(looks.values()).count(look) > 1
