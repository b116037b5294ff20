"""The numbers and the names of a result, as a reader of one language expects them."""

from __future__ import annotations

from string import ascii_uppercase

from omino.lab.experiment import Experiment
from omino.lab.results import Mean, Simulation
from omino.lab.statistics import Interval, Sample
from omino.text.messages import Message, Value, seat_name, sentences
from omino.text.scopes import lab as say


class Wording:
    """A *key* names one figure, as in ``Simulation.differences``: ``seats.0``, ``events.trios``."""

    def __init__(self, experiment: Experiment, result: Simulation, language: str) -> None:
        self.experiment, self.result, self.language = experiment, result, language
        #: By letter, from A.
        self.variants = dict(zip(ascii_uppercase, (result, *result.compared), strict=False))
        self._sentences = sentences(language)

    def __call__(self, key: str, /, **values: Value) -> str:
        return say(key, (), **values).text(self.language)

    def keys(self, group: str) -> list[str]:
        if group in ("seats", "bots"):
            return [f"{group}.{index}" for index in range(self.experiment.seats)]
        names = {name: None for one in self.variants.values() for name in getattr(one, group)}
        return [f"{group}.{name}" for name in names]

    @property
    def has_rivals(self) -> bool:
        """Whether some bot differs from another at its table."""
        return any(variant.is_mixed for variant in self.experiment.variants)

    def label(self, key: str, variant: Simulation | None = None) -> str:
        group, _, name = key.partition(".")
        if group == "seats":
            return seat_name(int(name), self.language)
        if group == "bots":
            among = self.variants.values() if variant is None else [variant]
            names = dict.fromkeys(one.bots[int(name)].name for one in among)
            return self("bot", name=" / ".join(names), number=int(name) + 1)
        if group == "measures":
            return self(f"measure.{name}")
        for kind in ("event",) if group == "events" else ("ending", "reason"):
            if (own := f"{self.result.game}.{kind}.{name}") in self._sentences:
                return Message(own).text(self.language).rstrip(".")
        return name

    def figure(self, variant: Simulation, key: str) -> Mean:
        group, _, name = key.partition(".")
        if group in ("seats", "bots"):
            won = getattr(variant, group)[int(name)]
            return Mean(won.win_rate, won.interval)
        if group == "reasons":
            ended = Sample(variant.games, *[variant.reasons.get(name, 0)] * 2)
            return Mean(ended.mean, ended.share_interval())
        found: Mean = getattr(variant, group).get(name, Mean(0, None))
        return found

    def value(self, variant: Simulation, key: str) -> str:
        number = self.figure(variant, key).mean
        return self("percent", value=self.bare(key, number)) if is_share(key) else self.mean(number)

    def bare(self, key: str, number: float) -> str:
        return self.number(100 * number, 1) if is_share(key) else self.mean(number)

    def interval(self, key: str, interval: Interval | None) -> str:
        if interval is None:
            return ""
        return self("interval", low=self.bare(key, interval[0]), high=self.bare(key, interval[1]))

    def change(self, key: str, number: float) -> str:
        signed = "+" * (number > 0) + self.bare(key, number)
        return self("points", value=signed) if is_share(key) else signed

    def mean(self, number: float) -> str:
        return self.number(number, 2 if abs(number) < 10 else 1)

    def number(self, number: float, decimals: int = 0) -> str:
        marks = {",": self("mark.thousands"), ".": self("mark.decimal"), "-": "−"}
        return f"{number:z,.{decimals}f}".translate(str.maketrans(marks))


def is_share(key: str) -> bool:
    return is_wins(key) or key.startswith(("reasons.", "measures.ties"))


def is_wins(key: str) -> bool:
    return key.startswith(("seats.", "bots."))
