"""What a program may rely on, one fact a line. `python -m tests.promises.surface` adds new ones."""

import inspect
from dataclasses import fields, is_dataclass
from pathlib import Path

import typer

import omino
import omino.gymnasium
import omino.openspiel
import omino.pettingzoo
from omino import cli, games
from omino.adapters.environment import Environment
from omino.adapters.one_seat import OneSeat
from omino.adapters.spiel import SpielState
from omino.core.effects import Effect
from omino.core.engine import Analysis, Candidate, Playouts
from omino.server.api import create_api
from omino.text.messages import Message

BRIDGE = ("view", "action_of", "move_of", "record")
#: Classes of which Omino gives instances, with their members if not all those of the class.
RETURNED = {
    Analysis: None,
    Candidate: None,
    Playouts: None,
    Effect: ("kind", "message", "to_dict"),
    Message: ("text",),
    omino.OminoError: ("message",),
    Environment: BRIDGE,
    OneSeat: (*BRIDGE, "action_masks"),
    SpielState: BRIDGE,
}
#: The public classes that a program may call.
MADE = (omino.Record,)


def names():
    for module in (omino, omino.gymnasium, omino.pettingzoo, omino.openspiel):
        for name in module.__all__:
            thing, title = getattr(module, name), f"{module.__name__}.{name}"
            yield title
            if thing in MADE or not inspect.isclass(thing):
                yield from _parameters(title, thing)
            if inspect.isclass(thing):
                yield from _members(title, thing, None)
    yield from _parameters("omino.gymnasium.env", OneSeat)
    for kind, only in RETURNED.items():
        yield from _members(f"<{kind.__name__}>", kind, only)
    for game in games.all_games():
        for option in game.options:
            yield f"{game.name}({option.name}={option.default!r})"


def flags():
    def of(command, title):
        yield title
        for parameter in command.params:
            for name in (*parameter.opts, *parameter.secondary_opts):
                yield f"{title} {name}{' (required)' * parameter.required}"
        for name, below in getattr(command, "commands", {}).items():
            yield from of(below, f"{title} {name}")

    return of(typer.main.get_command(cli.app), "omino")


def routes():
    description = create_api().openapi()
    schemas = description["components"]["schemas"]
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            title = f"{method.upper()} {path}"
            yield title
            for given in operation.get("parameters", ()):
                yield f"{title} {given['in']} {given['name']}{_needed(given.get('required'))}"
            for schema in _content(operation.get("requestBody", {})):
                yield from _keys(f"{title} takes ", schema, schemas, asked=True)
            for status, answer in operation["responses"].items():
                for schema in _content(answer) if status.startswith("2") else ():
                    yield from _keys(f"{title} {status} ", schema, schemas, asked=False)


SURFACES = {"names": names, "flags": flags, "routes": routes}


def snapshot(kind):
    return Path(__file__).with_name(f"{kind}.txt")


def promised(kind):
    return set(snapshot(kind).read_text("utf-8").splitlines())


def _parameters(title, function):
    listed = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    for place, parameter in enumerate(listed):
        by_place = f"{place}: " if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD else ""
        yield f"{title}({by_place}{parameter.replace(annotation=parameter.empty)})"


def _members(title, kind, only):
    own = [base for base in kind.__mro__ if base.__module__.startswith("omino")]
    found = {name for base in own for name in vars(base)}
    found |= {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    found |= set(kind.__annotations__) if kind in (omino.Batch, omino.Encoded) else set()
    for name in only or sorted(name for name in found if not name.startswith("_")):
        assert name in found or name in kind.__annotations__, f"{title}.{name} is gone"
        yield f"{title}.{name}"
        if inspect.isfunction(method := getattr(kind, name, None)):
            yield from _parameters(f"{title}.{name}", method)


def _content(part):
    return [form["schema"] for form in part.get("content", {}).values() if "schema" in form]


def _needed(required):
    return " (required)" if required else ""


def _keys(title, schema, schemas, asked, above=()):
    """A shape that several routes share is spelled out once, under its own name."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield f"{title}{name}"
        if name not in above:
            yield from _keys(f"{name}.", schemas[name], schemas, asked, (*above, name))
    for key, value in schema.get("properties", {}).items():
        yield f"{title}{key}{_needed(asked and key in schema.get('required', ()))}"
        yield from _keys(f"{title}{key}: ", value, schemas, asked, above)
    inner = [schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())]
    for part in inner:
        if isinstance(part, dict):
            yield from _keys(title, part, schemas, asked, above)


if __name__ == "__main__":
    for kind, surface in SURFACES.items():
        lines = sorted(promised(kind) | set(surface()))
        snapshot(kind).write_text("".join(f"{line}\n" for line in lines), "utf-8")
