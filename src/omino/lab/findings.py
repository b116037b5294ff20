"""What a result shows, in plain words. A difference is claimed only if a test bears it out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from omino.lab.results import Simulation
from omino.lab.wording import Wording, is_share, is_wins
from omino.text.messages import Message

FEW_GAMES = 100


class Finding(NamedTuple):
    sentence: str
    details: tuple[str, ...] = ()


def title(words: Wording) -> str:
    result = words.result
    game = Message(f"{result.game}.title").text(words.language)
    return words("title", game=game, games=words.number(result.games), count=result.games)


def conditions(words: Wording) -> list[str]:
    """What was played, and what each letter stands for."""
    experiment = words.experiment
    first, *others = experiment.variants
    names = [player.name for player in first.players]
    bots = ", ".join(names if first.is_mixed else names[:1])
    rules = first.settings or words("default_rules")
    told = [words("conditions", players=experiment.seats, bots=bots, seed=experiment.seed)]
    if not others:
        return [*told, words("rules", rules=rules)]
    changes = [rules, *(words("changed", change=variant.name) for variant in others)]
    lettered = zip(words.variants, changes, strict=True)
    return [*told, *(words("lettered", letter=letter, text=text) for letter, text in lettered)]


def findings(words: Wording) -> Iterator[Finding]:
    if words.result.games < FEW_GAMES:
        yield Finding(words("finding.few"))
    for letter, variant in list(words.variants.items())[1:]:
        yield _comparison(words, letter, variant)
    for letter, variant in words.variants.items():
        told = (*_fairness(words, variant, "bots"), *_fairness(words, variant, "seats"))
        if variant is words.result:  # For the others, the comparison has told what differs.
            told += tuple(_course(words, variant))
        if words.result.compared:
            yield Finding(words("finding.under", letter=letter), told)
        else:
            yield from map(Finding, told)


def _comparison(words: Wording, letter: str, variant: Simulation) -> Finding:
    changed = [key for key, difference in variant.differences.items() if difference.significant]
    changed.sort(key=lambda key: (not is_wins(key), -_size(words, variant, key)))
    details = [_change(words, variant, key) for key in changed]
    if changed and not any(map(is_wins, changed)):
        details.append(words("finding.same_wins"))
    case = "differs" if changed else "alike"
    return Finding(words(f"finding.{case}", letter=letter, change=variant.name), tuple(details))


def _size(words: Wording, variant: Simulation, key: str) -> float:
    """From 0 to 1, so that the largest changes can be told first."""
    before, after = (words.figure(one, key).mean for one in (words.result, variant))
    return abs(after - before) / (1 if is_share(key) else max(1, before, after))


def _change(words: Wording, variant: Simulation, key: str) -> str:
    before, after = (words.figure(one, key).mean for one in (words.result, variant))
    percent = round(100 * abs(after - before) / before) if before else 0
    case = "more" if after > before else "fewer"
    if is_share(key) or not percent or min(before, after) < 1:  # A ratio would say little.
        case = "wins" if is_wins(key) else "change"
    return words(
        f"finding.{case}",
        label=words.label(key),
        after=words.value(variant, key),
        before=words.value(words.result, key),
        share=words("percent", value=words.number(percent)),
    )


def _fairness(words: Wording, variant: Simulation, group: str) -> Iterator[str]:
    """By the widest gap that is larger than chance, or else by the widest of all."""
    gaps = [(pair, gap) for pair, gap in variant.gaps.items() if pair.startswith(group)]
    if not gaps:
        return
    pair, gap = max(gaps, key=lambda found: (found[1].significant, abs(found[1].difference)))
    high, low = pair.split("-")[:: 1 if gap.difference >= 0 else -1]
    case = "uneven" if gap.significant else "even" if gap.difference else "level"
    yield words(
        f"finding.{group}.{case}",
        high=words.label(high, variant),
        low=words.label(low, variant),
        more=words.value(variant, high),
        less=words.value(variant, low),
    )


def _course(words: Wording, variant: Simulation) -> Iterator[str]:
    yield words(
        "finding.length",
        mean=words.number(variant.mean_moves),
        low=_quantile(variant, 0.05),
        high=_quantile(variant, 0.95),
    )
    yield words(
        "finding.course",
        choices=words.number(variant.measures["choices"].mean),
        changes=words.number(variant.measures["lead_changes"].mean, 1),
    )
    usual = f"reasons.{max(variant.reasons, key=variant.reasons.__getitem__)}"
    case = "ending" if len(variant.reasons) > 1 else "ending.only"
    yield words(f"finding.{case}", share=words.value(variant, usual), reason=words.label(usual))
    if variant.measures["ties"].mean:
        yield words("finding.ties", share=words.value(variant, "measures.ties"))


def _quantile(variant: Simulation, share: float) -> int:
    counted = zip(variant.lengths, accumulate(variant.lengths.values()), strict=True)
    return next(moves for moves, games in counted if games >= share * variant.games)
