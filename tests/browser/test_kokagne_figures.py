"""The diagrams of the rules page are true to the rules."""

import json
from pathlib import Path

import pytest

import omino
from omino.games.kokagne.rules.moves import read_move
from omino.games.kokagne.rules.options import DEFAULTS
from omino.games.kokagne.rules.runs import GIFTS_FOR_RUN, RUN_NAMES, scoring_runs
from omino.games.kokagne.rules.table import SIDES, Table
from omino.games.kokagne.rules.tile import name_of

FILE = Path(__file__).parents[2] / "web/src/games/kokagne/rules/figures.json"
FIGURES = json.loads(FILE.read_text(encoding="utf-8"))


def set_out(name):
    table = Table()
    for placement in map(read_move, FIGURES[name]["table"]):
        table.check(placement)
        table = table.lay(placement)
    return table, read_move(FIGURES[name]["move"])


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_shows_what_the_rules_say_of_its_move(name):
    table, move = set_out(name)
    try:
        table.check(move)
        refused, runs = None, scoring_runs(table, move, DEFAULTS)
    except omino.IllegalMove as error:
        refused, runs = error.code, []
    assert FIGURES[name]["refused"] == refused
    assert FIGURES[name]["runs"] == [
        {"name": RUN_NAMES[len(run)], "gifts": GIFTS_FOR_RUN[len(run)], "cells": [*map(list, run)]}
        for run in runs
    ]


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_uses_each_standard_tile_once_at_most(name):
    table, move = set_out(name)
    names = [name_of(placement.tile) for placement in (*table.placements, move)]
    standard = omino.new_game("kokagne", players=3, seed=1).view(None).unseen
    assert len(set(names) & set(standard)) == len(names)


@pytest.mark.parametrize(
    ("name", "contacts", "matches"),
    [("fits", 3, 2), ("too_few_contacts", 2, 2), ("too_few_matches", 3, 1)],
)
def test_a_figure_has_the_contacts_that_its_caption_counts(name, contacts, matches):
    table, move = set_out(name)
    found = table.contacts(move)
    assert (len(found), sum(contact.matches for contact in found)) == (contacts, matches)


@pytest.mark.parametrize(
    ("name", "runs"),
    [
        ("trio", ["trio"]),
        ("kinto", ["kinto"]),
        ("koka", ["koka"]),
        ("four", []),
        ("together", ["kinto", "trio"]),
    ],
)
def test_a_figure_has_the_runs_that_its_caption_names(name, runs):
    assert [run["name"] for run in FIGURES[name]["runs"]] == runs


@pytest.mark.parametrize("name", ["fits", "too_few_contacts", "too_few_matches", "hole"])
def test_a_figure_and_a_refusal_hold_the_contacts_that_the_rules_find(name):
    table, move = set_out(name)
    assert json.dumps(FIGURES[name]["contacts"]) == json.dumps(table.contacts(move))
    if FIGURES[name]["refused"]:
        with pytest.raises(omino.IllegalMove) as refusal:
            table.check(move)
        assert json.loads(refusal.value.message.values["contacts"]) == FIGURES[name]["contacts"]


def test_the_figure_of_a_hole_closes_one():
    def holes(cells):
        beside = {(x + 1, y) for x, y in cells} - set(cells)
        return sum(all((x + dx, y + dy) in cells for dx, dy in SIDES) for x, y in beside)

    table, move = set_out("hole")
    assert (holes(table.cells), holes(table.lay(move).cells)) == (0, 1)
