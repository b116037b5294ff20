"""The numbers and the names of a result, as a reader of one language expects them."""

from __future__ import annotations

from omino.lab.experiment import Experiment
from omino.lab.results import Mean, Simulation, Summary
from omino.lab.statistics import Interval, Sample
from omino.text.messages import Message, Value, seat_name, sentences
from omino.text.scopes import lab as say

NO_FIGURE = "–"


class Wording:
    """A *key* names one figure, as in ``Simulation.differences``: ``events.trios``."""

    def __init__(self, experiment: Experiment, result: Simulation, language: str) -> None:
        self.experiment, self.result, self.language = experiment, result, language
        self.variants = (result, *result.compared)
        self._sentences = sentences(language)

    def __call__(self, key: str, /, **values: Value) -> str:
        return say(key, (), **values).text(self.language)

    @property
    def summary(self) -> Summary:
        assert self.result.summary is not None
        return self.result.summary

    @property
    def has_rivals(self) -> bool:
        """Whether some bot differs from another at its table."""
        return any(variant.is_mixed for variant in self.experiment.variants)

    def keys(self, group: str) -> list[str]:
        """Those that are shown, where a draw is nobody's win."""
        if group in ("seats", "bots"):
            most = max(len(variant.seats) for variant in self.variants)
            return [f"{group}.{index}.outright" for index in range(most)]
        names = {name: None for one in self.variants for name in getattr(one, group)}
        return [f"{group}.{name}" for name in names]

    def label(self, key: str, variant: Simulation | None = None) -> str:
        group, name, *_ = key.split(".")
        if group == "seats":
            return seat_name(int(name), self.language)
        if group == "bots":
            among, at = self.variants if variant is None else [variant], int(name)
            names = dict.fromkeys(one.bots[at].name for one in among if at < len(one.bots))
            return self("bot", name=" / ".join(names), number=at + 1)
        if group == "measures":
            return self(f"measure.{name}")
        kinds = ("event",) if group == "events" else ("ending", "reason")
        return next(filter(None, (self._of_game(f"{kind}.{name}") for kind in kinds)), name)

    def figure(self, variant: Simulation, key: str) -> Mean | None:
        group, name, *_ = key.split(".")
        if group in ("seats", "bots"):
            members = variant.seats if group == "seats" else variant.bots
            return members[int(name)].outright if int(name) < len(members) else None
        if group == "reasons":
            ended = Sample(variant.games, *[variant.reasons.get(name, 0)] * 2)
            return Mean(ended.mean, ended.share_interval())
        if group == "events":
            return variant.events.get(name, Mean(0, None))
        return variant.measures.get(name)

    def value(self, variant: Simulation, key: str) -> str:
        if (figure := self.figure(variant, key)) is None:
            return NO_FIGURE
        bare = self.bare(key, figure.mean)
        return self("percent", value=bare) if is_share(key) and key != "measures.seat_gap" else bare

    def amount(self, variant: Simulation, key: str) -> str:
        """The value with its unit."""
        return f"{self.value(variant, key)}\N{NO-BREAK SPACE}{self.unit(key)}".rstrip()

    def unit(self, key: str) -> str:
        if key == "measures.margin":
            return self._of_game("score_unit") or self("unit.points")
        unit = {"measures.minutes": "minutes", "measures.seat_gap": "points"}.get(key)
        return self(f"unit.{unit}") if unit else ""

    def bare(self, key: str, number: float) -> str:
        if is_share(key):
            return self.number(100 * number, 1)
        return self.number(number, 2 if abs(number) < 10 and not self.unit(key) else 1)

    def interval(self, key: str, interval: Interval | None) -> str:
        if interval is None:
            return ""
        return self("interval", low=self.bare(key, interval[0]), high=self.bare(key, interval[1]))

    def change(self, key: str, number: float) -> str:
        signed = "+" * (number > 0) + self.bare(key, number)
        return f"{signed} {self('unit.points')}" if is_share(key) else signed

    def number(self, number: float, decimals: int = 0) -> str:
        marks = {",": self("mark.thousands"), ".": self("mark.decimal"), "-": "−"}
        return f"{number:z,.{decimals}f}".translate(str.maketrans(marks))

    def exact(self, number: float) -> str:
        """One that the designer gave."""
        return f"{number:g}".replace(".", self("mark.decimal"))

    def quoted(self, name: str) -> str:
        return self("quoted", name=name)

    def listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("listed", first=", ".join(items[:-1]), last=items[-1])

    def _of_game(self, key: str) -> str:
        own = f"{self.result.game}.{key}"
        return Message(own).text(self.language).rstrip(".") if own in self._sentences else ""


def is_share(key: str) -> bool:
    shares = ("ties", "seat_gap", "weakest", "comebacks")
    return is_wins(key) or key.startswith("reasons.") or key.removeprefix("measures.") in shares


def is_wins(key: str) -> bool:
    return key.startswith(("seats.", "bots."))
