"""The summary, mostly of games that are made up so that the truth is known."""

from random import Random

import pytest
from scipy import stats

from omino.lab import simulate
from omino.lab.comparing import compare
from omino.lab.experiment import design
from omino.lab.journal import Played
from omino.lab.summary import summarise
from omino.lab.wording import Wording


def won(seat=0, seats=2, moves=100, margin=3):
    ranks = [1 if at == seat else 2 for at in range(seats)]
    return Played(ranks, "out", moves, moves, 9 * moves, 1, {"steps": moves}, margin, 0)


DRAW = won()._replace(ranks=[1, 1], reason="stall", margin=None, comeback=None)
DRAW = DRAW._replace(events={**DRAW.events, "stalls": 1})


def planned(count, question, bots="greedy"):
    first = {"bots": bots, "players": None, "name": "Book"}
    changes = [{"name": f"V{at}", "stall_turns": at} for at in range(1, count)]
    return design("kuixomino", first, changes, 0, question, 6)


def answered(variants, question=None, language="en", **how):
    experiment = planned(len(variants), question, **how)
    result, chances = compare(experiment, lambda: zip(*variants, strict=True))
    return result, summarise(Wording(experiment, result, language), chances)


def with_draws(draws, games=100):
    """Each of the first deals is drawn. The seats win the others in turn."""
    return [DRAW if number < draws else won(number % 2) for number in range(games)]


def mcnemar(changed):
    return stats.chi2.sf((changed - 1) ** 2 / changed, 1)


def test_the_question_is_tested_by_itself_between_every_two_variants():
    rng = Random(1)
    noisy = [game._replace(lead_changes=rng.randrange(9)) for game in with_draws(6)]
    result, summary = answered([with_draws(22), noisy], "draws")
    assert summary.ranking[0].p == pytest.approx(mcnemar(16))
    same = ("measures.ties", "reasons.out", "reasons.stall", "events.stalls")
    assert {result.compared[0].differences[key].p for key in same} == {summary.ranking[0].p}
    assert summary.sentence == (
        "“V1” is best, with the fewest draws: 6.0%, against 22.0% for “Book”, "
        "and chance does not explain its lead."
    )
    _, summary = answered([with_draws(22), with_draws(6), with_draws(4)], "draws")
    rows = [(row.name, row.rank, row.may_be_best) for row in summary.ranking]
    assert rows == [("V2", 1, True), ("V1", 2, True), ("Book", 3, False)]
    assert summary.ranking[0].p == pytest.approx(3 * mcnemar(18))
    assert summary.sentence.endswith("though “V1” may be as good.")


def test_with_no_question_a_fall_in_draws_is_told_and_counted_once():
    result, summary = answered([with_draws(22), with_draws(20), with_draws(1)])
    assert (summary.question, summary.measure, summary.ranking[0].name) == (None, "ties", "V2")
    assert "differ in draws by more than chance: “V2” gives 1.0%, against 22.0%" in summary.sentence
    # Three facts move: the draws of each variant, and the gap between seats of one or both.
    assert result.compared[1].differences["events.stalls"].p <= 4.001 * mcnemar(21)
    assert [seat.outright.mean for seat in result.seats] == [0.39, 0.39]
    assert [seat.win_rate for seat in result.seats] == [0.5, 0.5]
    _, few = answered([with_draws(4, 18), with_draws(0, 18)])
    assert "For draws, “V1” gives 0.0% against 22.2% for “Book”, but it would" in few.sentence


LONG, SHORT = ([won(n % 2, moves=moves + n % 3) for n in range(30)] for moves in (299, 99))
CLOSE = [won(n % 2, margin=1)._replace(comeback=1) for n in range(30)]


@pytest.mark.parametrize(
    ("question", "variants", "told"),
    [
        ("minutes", [LONG, SHORT], "“V1” is best, with the shortest game: 10.0 minutes"),
        ("Minutes = 22,5", [LONG, SHORT], "“Book” is best for a game of 22.5 min: it lasts 30.0"),
        ("minutes=20.01", [LONG, SHORT], "No variant is shown to be the best for length"),
        ("minutes=20", [LONG], "lasts 30.0 minutes on average, where the aim is 20."),
        ("close", [LONG, CLOSE, [DRAW] * 30], "“V1” is best, with the closest finishes"),
        ("close", [[DRAW] * 30, CLOSE], "Only “V1” had games with a winner"),
        ("close", [[DRAW], [DRAW]], "Every game was a draw"),
        ("comebacks", [LONG, CLOSE], "“V1” is best, with the most comebacks: 100.0%"),
        ("seats", [[won()] * 30, LONG], "“V1” is best, with the fairest seats: a gap of 0.0"),
        ("seats", [[won()] * 30], "The seats are not equal. Player 1 wins 100.0%"),
        ("weakest", [LONG, [won()] * 30], "“V1” is best for the weakest player, who wins 50.0%"),
        ("draws", [LONG, SHORT], "No variant is best for draws: they all give 0.0%."),
        ("draws", [LONG, SHORT, [DRAW] * 30], "“Book” and “V1” share the first place for draws"),
        (None, [LONG, LONG], "The variants gave the same figures"),
    ],
)
def test_each_question_has_its_answer(question, variants, told):
    english, french = (
        answered(variants, question, language, bots="easy,hard")[1] for language in ("en", "fr")
    )
    assert told in english.sentence.replace("\N{NO-BREAK SPACE}", " ")
    assert (french.ranking, french.sentence != english.sentence) == (english.ranking, True)


def test_the_margin_is_that_of_the_games_won_and_a_single_win_proves_nothing():
    result, summary = answered([[won(margin=9), *[DRAW] * 99], with_draws(50)], "close")
    assert [row.measures["margin"].mean for row in summary.ranking] == [3, 9]
    change = result.compared[0].differences["measures.margin"]
    assert (change.difference, change.significant) == (pytest.approx(-6), False)


@pytest.mark.parametrize("question", ["seats", "close"])
def test_variants_that_are_equally_good_are_seldom_told_apart(question):
    """One table has a single good seat among six, the other three seats and more draws."""
    first = {"bots": "greedy", "players": 6, "name": None}
    experiment, rng = design("kokagne", first, [{"players": 3}], 0, question, 10), Random(1)

    def game(weights, draws):
        if rng.random() < draws:
            return DRAW._replace(ranks=[1] * len(weights))
        (seat,) = rng.choices(range(len(weights)), weights)
        return won(seat, len(weights), margin=rng.choice([1, 1, 2, 9]))

    def is_misled():
        games = [(game([25, *[15] * 5], 0), game([25, 20, 15], 0.4)) for _ in range(60)]
        return compare(experiment, lambda: games)[1][0, 1] < 0.05

    assert sum(is_misled() for _ in range(100)) <= 8


def test_a_variant_has_its_name_and_its_own_number_of_players():
    changes = [{"name": " Big table ", "players": 5}, {"bots": "greedy,random,greedy,greedy"}]
    result = simulate("kokagne", games=3, tiles="short", name="Trio", compare=changes)
    big, mixed = result.compared
    assert [(it.name, len(it.seats)) for it in (result, big)] == [("Trio", 3), ("Big table", 5)]
    assert big.measures == simulate("kokagne", games=3, tiles="short", players=5).measures
    assert (len(mixed.bots), "seats.0" in big.differences) == (4, False)
    assert big.measures["minutes"].mean == pytest.approx(big.mean_moves * 10 / 60)
