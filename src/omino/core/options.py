"""The options of a game, described once for the library, the command line and the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from numbers import Integral
from typing import Any, ClassVar, Literal, NotRequired, Self, TypeVar, get_args, get_type_hints

from omino.core.errors import InvalidInput, wrong_value
from omino.core.fields import folded, unreadable
from omino.text.messages import quote, say

Setting = bool | int | str
Value = TypeVar("Value", bound=Setting)

#: Another reading of the book, a house rule, a variant that the book offers, or part of the deal.
Kind = Literal["reading", "house_rule", "variant", "deal"]


@dataclass(frozen=True)
class Option:
    """The game's catalogue holds its label, ``option.NAME``, and ``option.NAME.help``."""

    #: Whether a program on this machine may give it the path of a file.
    takes_file: ClassVar[bool] = False

    name: str
    default: Setting
    choices: Sequence[Setting]
    #: None for what is no option of a game, such as a kit's paper.
    kind: Kind | None = None
    #: Otherwise it is written only where it differs from the default, so that adding an option
    #: changes nothing that is stored.
    always_written: bool = True
    #: The ending, by its reason, that turning it on makes rare. The page then suggests it.
    cures: str | None = None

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


def as_written(options: Sequence[Option], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values without those that go without saying."""
    unsaid = {option.name: option.default for option in options if not option.always_written}
    return {
        name: value for name, value in values.items() if name not in unsaid or value != unsaid[name]
    }


def option(
    kind: Kind,
    default: Value,
    choices: Sequence[Value] = (),
    *,
    always_written: bool = False,
    cures: str | None = None,
) -> Value:
    """Declares a field of ``RuleOptions``. A ``bool`` or a ``Literal`` needs no ``choices``."""
    told = {"kind": kind, "choices": choices, "always_written": always_written, "cures": cures}
    return field(default=default, metadata=told)


@dataclass(frozen=True, slots=True)
class RuleOptions:
    """The options that a state carries: a game's subclass has one ``option`` field for each."""

    @classmethod
    @cache
    def declared(cls) -> tuple[Option, ...]:
        types = get_type_hints(cls)
        found = []
        for each in fields(cls):
            told: dict[str, Any] = {"default": each.default, **each.metadata}
            told["choices"] = told["choices"] or get_args(types[each.name]) or (False, True)
            found.append(Option(each.name, **told))
        return tuple(found)

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """From the checked values of all of a game's options."""
        return cls(**{each.name: values[each.name] for each in cls.declared()})

    @classmethod
    def read(cls, given: object, ignored: Sequence[Option] = ()) -> Self:
        """From a position's ``options``. The ``ignored`` may be there too, and are checked."""
        if not isinstance(given, Mapping):
            raise unreadable(given, "options")
        return cls.among(read_options((*cls.declared(), *ignored), folded(given)))

    def named(self) -> dict[str, Any]:
        """The reverse of ``among``."""
        return {each.name: getattr(self, each.name) for each in self.declared()}

    def to_dict(self) -> dict[str, Any]:
        """As a position writes them."""
        return {
            each.name: value
            for each in self.declared()
            if (value := getattr(self, each.name)) != each.default or each.always_written
        }

    @classmethod
    def shape(cls, name: str) -> Any:
        """The ``TypedDict`` of what ``to_dict`` gives, for a game's ``Shapes``."""
        from typing_extensions import TypedDict

        types = get_type_hints(cls)
        keys = {
            each.name: types[each.name] if each.always_written else NotRequired[types[each.name]]
            for each in cls.declared()
        }
        return TypedDict(name, keys)  # type: ignore[operator]
