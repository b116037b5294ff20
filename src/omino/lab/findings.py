"""What a result shows beside its summary. A difference is claimed only if a test bears it out."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from omino.lab.results import Simulation
from omino.lab.tables import compared_keys
from omino.lab.wording import Wording, is_share, is_wins
from omino.text.messages import Message

FEW_GAMES = 100


class Finding(NamedTuple):
    """All that is told of one variant, under what it is."""

    heading: str
    sentences: list[str]


def title(words: Wording) -> str:
    result = words.result
    game = Message(f"{result.game}.title").text(words.language)
    case = "title.compared" if result.compared else "title"
    return words(case, game=game, games=words.number(result.games), count=result.games)


def conditions(words: Wording) -> str:
    """Those of the first variant, and what limits the whole run."""
    first, result = words.experiment.variants[0], words.result
    names = [player.name for player in first.players]
    told = words(
        "conditions.compared" if result.compared else "conditions",
        name=words.quoted(first.name),
        players=first.seats,
        bots=", ".join(names if first.is_mixed else names[:1]),
        rules=first.settings or words("default_rules"),
        seed=result.seed,
    )
    is_older = "margin" not in result.measures and result.measures["ties"].mean < 1
    caveats = ["few"] * (result.games < FEW_GAMES) + ["older"] * is_older
    return " ".join([told, *(words(f"caveat.{caveat}") for caveat in caveats)])


def findings(words: Wording) -> list[Finding]:
    found = []
    for variant, design in zip(words.variants, words.experiment.variants, strict=True):
        told = [] if variant is words.result else _changes(words, variant)
        told += [
            fairness(words, variant, group) for group in ["bots"] * design.is_mixed + ["seats"]
        ]
        low, high = (_quantile(variant, share) for share in (0.05, 0.95))
        told.append(words("finding.length", low=low, high=high))
        has_more = design.settings not in ("", variant.name)
        found.append(Finding(variant.name + f" ({design.settings})" * has_more, told))
    return found


def fairness(words: Wording, variant: Simulation, group: str) -> str:
    """By the widest gap that is larger than chance, or else by the widest of all."""
    gaps = [(pair, gap) for pair, gap in variant.gaps.items() if pair.startswith(group)]
    pair, gap = max(gaps, key=lambda found: (found[1].significant, abs(found[1].difference)))
    high, low = pair.split("-")[:: 1 if gap.difference >= 0 else -1]
    case = "uneven" if gap.significant else "even" if gap.difference else "level"
    return words(
        f"finding.{group}.{case}",
        high=words.label(high, variant),
        low=words.label(low, variant),
        more=words.value(variant, high),
        less=words.value(variant, low),
    )


def _changes(words: Wording, variant: Simulation) -> list[str]:
    """The largest first."""
    changed = [key for key in compared_keys(variant) if variant.differences[key].significant]
    means = {key: _means(words, variant, key) for key in changed}

    def size(key: str) -> float:
        return abs(variant.differences[key].difference) / (
            1 if is_share(key) else max(1, *means[key])
        )

    def change(key: str) -> str:
        before, after = means[key]
        percent = round(100 * abs(after - before) / before) if before else 0
        case = "more" if after > before else "fewer"
        if is_share(key) or not percent or min(before, after) < 1:  # A ratio would say little.
            case = "wins" if is_wins(key) else "change"
        return words(
            f"finding.{case}",
            label=words.label(key),
            after=words.amount(variant, key),
            before=words.amount(words.result, key),
            share=words("percent", value=words.number(percent)),
        )

    told = [change(key) for key in sorted(changed, key=size, reverse=True)]
    return told or [words("finding.alike", first=words.quoted(words.result.name))]


def _means(words: Wording, variant: Simulation, key: str) -> list[float]:
    return [figure.mean for one in (words.result, variant) if (figure := words.figure(one, key))]


def _quantile(variant: Simulation, share: float) -> int:
    counted = zip(variant.lengths, accumulate(variant.lengths.values()), strict=True)
    return next(moves for moves, games in counted if games >= share * variant.games)
