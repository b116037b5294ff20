"""The answer: one sentence, and the variants ranked by one measure."""

from __future__ import annotations

from math import inf

from omino.lab import findings
from omino.lab.comparing import Chances
from omino.lab.questions import QUESTIONS, Question
from omino.lab.results import Difference, Ranked, Summary
from omino.lab.statistics import LEVEL
from omino.lab.wording import Wording


def summarise(words: Wording, chances: Chances) -> Summary:
    asked = words.experiment.question
    question = asked or _clearest(words)
    shown = dict.fromkeys([question.measure, *QUESTIONS.values()])
    costs = [
        question.cost(its.mean) if (its := variant.measures.get(question.measure)) else inf
        for variant in words.variants
    ]
    best, *_ = order = sorted(range(len(costs)), key=costs.__getitem__)

    def ranked(at: int) -> Ranked:
        variant = words.variants[at]
        change = variant.differences.get(f"measures.{question.measure}")
        return Ranked(
            name=variant.name,
            variant=at,
            rank=1 + sum(cost < costs[at] for cost in costs),
            p=chances.get((0, at), change.p if change else None),
            may_be_best=costs[at] < inf and chances.get((best, at), 1) >= LEVEL if asked else None,
            measures={name: variant.measures[name] for name in shown if name in variant.measures},
        )

    ranking = tuple(map(ranked, order))
    if costs[best] == inf:
        sentence = words("answer.no_winner")
    elif not words.result.compared:
        sentence = _alone(words, asked)
    else:
        sentence = _answer(words, asked, ranking) if asked else _news(words, question, ranking)
    seconds = words.experiment.seconds_per_move
    return Summary(asked.name if asked else None, question.measure, seconds, sentence, ranking)


def _clearest(words: Wording) -> Question:
    """The first main measure that changes by more than chance, or else the nearest to that."""

    def doubt(question: Question) -> tuple[float, float]:
        key = f"measures.{question.measure}"
        changes = [its.differences[key] for its in words.variants if key in its.differences]
        if any(change.significant for change in changes):
            return -inf, 0
        # The correction raises many a p to 1, and then the intervals still tell them apart.
        return min(((it.p, -_in_margins(it)) for it in changes), default=(inf, 0))

    return min(map(Question, QUESTIONS), key=doubt)


def _in_margins(change: Difference) -> float:
    margin = change.interval[1] - change.difference if change.interval else 1
    return abs(change.difference) / margin


def _alone(words: Wording, question: Question | None) -> str:
    result = words.result
    if question is None and words.has_rivals:
        return findings.fairness(words, result, "bots")
    if question is None:
        draws, length = (words.amount(result, f"measures.{it}") for it in ("ties", "minutes"))
        return words("alone", draws=draws, length=length)
    if question.name == "seats":
        return findings.fairness(words, result, "seats")
    return words(
        f"alone.{_topic(question)}",
        value=words.amount(result, f"measures.{question.measure}"),
        target=words.exact(question.target),
    )


def _answer(words: Wording, question: Question, ranking: tuple[Ranked, ...]) -> str:
    """The best is set against the first variant, or against the next if it is the first."""
    best, *others = [row for row in ranking if question.measure in row.measures]
    if not others:
        return words("answer.one_winner", name=words.quoted(best.name))
    if len(others) + 1 == len(ranking) and all(row.rank == 1 for row in others):
        return words("answer.level", **_contrast(words, question, best, best))
    other = next((row for row in others if row.variant == 0), others[0])
    rivals = [row for row in others if row.may_be_best]
    case = "clear" if not rivals else "chance" if other in rivals else "shared"
    found = _contrast(words, question, best, other)
    lead = words(f"best.{_topic(question)}", **found, target=words.exact(question.target))
    names = words.listed([words.quoted(row.name) for row in rivals])
    case = "tied" if other.rank == 1 else case
    return words(f"answer.{case}", **found, lead=lead, rivals=names, count=len(rivals))


def _news(words: Wording, question: Question, ranking: tuple[Ranked, ...]) -> str:
    """With no question: the largest change, among those that are larger than chance if any are."""
    key = f"measures.{question.measure}"

    def size(row: Ranked) -> tuple[bool, float]:
        change = words.variants[row.variant].differences.get(key)
        return (change.significant, abs(change.difference)) if change else (False, -1)

    changed, first = max(ranking, key=size), next(row for row in ranking if row.variant == 0)
    is_sure, change = size(changed)
    case = "sure" if is_sure else "unsure" if change else "none"
    return words(f"news.{case}", **_contrast(words, question, changed, first))


def _contrast(words: Wording, question: Question, one: Ranked, other: Ranked) -> dict[str, str]:
    key = f"measures.{question.measure}"
    return {
        "topic": words(f"topic.{question.name}"),
        "name": words.quoted(one.name),
        "value": words.amount(words.variants[one.variant], key),
        "other": words.quoted(other.name),
        "other_value": words.amount(words.variants[other.variant], key),
    }


def _topic(question: Question) -> str:
    return "target" if question.target else question.name
