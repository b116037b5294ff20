"""The options of a game, described once for the library, the command line and the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, ClassVar

from omino.core.errors import InvalidInput, wrong_value
from omino.text.messages import quote, say

Setting = bool | int | str


@dataclass(frozen=True)
class Option:
    """The game's catalogue holds its label, ``option.NAME``, and ``option.NAME.help``."""

    #: Whether a program on this machine may give it the path of a file.
    takes_file: ClassVar[bool] = False

    name: str
    default: Setting
    choices: Sequence[Setting]

    def read(self, given: object, *, files: bool) -> Any:
        """The value to play with. Only with ``files`` may ``given`` name a file on this machine."""
        value = given.strip().lower() if isinstance(given, str) else given
        if isinstance(value, Integral) and not isinstance(value, bool):
            value = int(value)  # Such as NumPy's.
        elif type(value).__name__ in ("bool", "bool_"):  # NumPy's has no class in common with ours.
            value = bool(value)
        if type(value) is type(self.default) and value in self.choices:
            return value
        name, choices = self.name, self.choices
        if isinstance(choices, range):
            low, high = choices[0], choices[-1]
            refusal = say("bad_option.range", name=name, low=low, high=high, given=quote(given))
        else:
            listed = ", ".join(map(quote, choices))
            refusal = say("bad_option.choice", name=name, choices=listed, given=quote(given))
        raise (
            InvalidInput(refusal) if isinstance(self.default, str) else wrong_value(refusal, given)
        )


def read_options(
    options: Sequence[Option], given: Mapping[str, object], *, files: bool = False
) -> dict[str, Any]:
    """Every option's value, checked, with defaults for those not given."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            known = ", ".join(names)
            raise InvalidInput(say("bad_option.unknown", name=quote(name), known=known))
    return {
        option.name: option.read(given.get(option.name, option.default), files=files)
        for option in options
    }
