"""What must hold whatever bytes a parser is given. A target tells whether they were accepted."""

import io
import json
import pickle
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rich.console import Console

import omino
from omino.files.disk import decode
from omino.games import find_game
from omino.games.kokagne.tile_files import read_tile_file
from tests.support.reference import CASES, cases
from tests.support.refusals import assert_speaks
from tests.support.setups import SETUPS, moments, played
from tests.support.workbooks import SHEET, packed, parts_of

REAL_SETUPS = [setup for setup in SETUPS if setup != "toy"]
SETS = CASES / "tile-sets"
PARTS = (SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml")
NODES = 30


class Target(NamedTuple):
    check: Callable[[bytes], bool]
    seeds: Callable[[], list[bytes]]
    #: Worth trying beside the words of the seeds.
    words: str


def attempt(read, *given):
    """None if it is refused, which must be in words."""
    try:
        return read(*given)
    except omino.OminoError as error:
        assert_speaks(error.message)
        return None


@cache
def folder():
    return TemporaryDirectory(prefix="omino-fuzz-")


def saved(data):
    file = Path(folder().name, "file")
    file.write_bytes(data)
    return file


@cache
def states():
    return [state for setup in REAL_SETUPS for state in moments(setup)]


listed = cache(lambda state: state.legal_moves())


def check_move(data):
    """The first byte picks a state."""
    state, text = states()[sum(data[:1]) % len(states())], data[1:].decode(errors="replace")
    after = attempt(state.play, text)
    if after is None:
        assert text not in map(str, listed(state))
        return False
    move = state.view(state.to_move).check(text)
    assert move in listed(state)
    assert after == state.play(str(move)) == state.play(text.lower()) == state.play(text.upper())
    check_state(after)
    return True


def move_seeds():
    return [
        bytes([number]) + str(move).encode()
        for number, state in enumerate(states())
        for move in listed(state)[:: len(listed(state)) // 3 + 1]
    ]


@lru_cache(maxsize=10_000)
def check_state(state):
    """It reads back and is drawn, and the kernel, the bots and the coach agree with the rules."""
    assert omino.from_position(json.loads(json.dumps(state.position()))) == state
    assert pickle.loads(pickle.dumps(state)) == state
    view, legal = state.view(state.to_move), state.legal_moves()
    assert omino.sample(view, seed=0).view(view.seat) == view
    Console(file=io.StringIO(), width=80).print(find_game(state.game).draw(view, "fr", ()))
    assert bool(legal) == (state.outcome is None) == (state.to_move is not None)
    assert omino.perft(state, 1) == len(legal) == len(set(map(str, legal)))
    if not legal:
        return
    chosen = [omino.bot(level, 0).choose(view, nodes=NODES) for level in ("greedy", "beginner")]
    chosen.append(omino.hint(view, nodes=NODES).move)
    for move in {*chosen, Random(len(legal)).choice(legal)}:
        assert move in legal
        for effect in view.effects(move):
            assert_speaks(effect.message())
        after = state.play(str(move))
        assert omino.from_position(after.position()) == after
    if len(legal) < 8:
        assert omino.perft(state, 2) == sum(len(state.play(move).legal_moves()) for move in legal)
    if playouts := attempt(omino.playouts, state, 2, 0):
        assert min(playouts.moves, sum(playouts.firsts)) >= 2


def check_position(data):
    try:
        position = json.loads(data)
    except (ValueError, RecursionError):
        return False
    state = attempt(omino.from_position, position)
    if state is not None:
        check_state(state)
    return state is not None


def position_seeds():
    """Small ones, in which a change is more often to something that matters."""
    found = [case["start"] for game in ("kokagne", "kuixomino") for case in cases(game)]
    found += [state.position() for state in states()]
    return sorted(seed for seed in {json.dumps(it).encode() for it in found} if len(seed) < 600)


def check_record(data):
    record = attempt(omino.read_record, data)
    if record is None:
        return False
    assert omino.read_record(decode(data).replace("\n", "\r\n").encode("utf-16")) == record
    record.write(file := saved(b""))
    again = omino.read_record(file)
    assert (again, again.outcome) == (record, record.outcome)
    assert [*record.states()][-1] == record.end
    check_state(record.end)
    check_review(record.start, record.moves[:4])
    return True


@lru_cache(maxsize=10_000)
def check_review(start, moves):
    review = omino.review(omino.Record(start, moves=moves), nodes=NODES)
    assert tuple(judged.move for judged in review.moves) == moves


def record_seeds():
    seeds = []
    for setup in ("kokagne-fives", "kokagne-blocks", "kuixomino-variants", "kuixomino-race"):
        course, moves = played(setup, 0)
        names = [f"Zoé {seat}" for seat in range(course[0].players)]
        ending = {"ranks": [seat + 1 for seat in range(len(names))], "reason": "resigned"}
        for record in (
            omino.Record(course[0], names, moves[:7], {"outcome": ending, "clocks": [1.5, None]}),
            omino.Record(course[-4], moves=moves[-3:], extra={"date": "2026-12-25"}),
        ):
            text = json.dumps(record.to_dict(), ensure_ascii=False)
            seeds += [text.encode(), text.replace("], ", "],\n").encode("cp1252")]
    return seeds


def check_tiles(data):
    tiles = attempt(read_tile_file, saved(data))
    if tiles is None:
        return False
    if not data.startswith(b"PK"):
        text = decode(data).replace("\n", "\r\n")
        assert read_tile_file(saved(text.encode("utf-16"))) == tiles
        if text.isascii():
            assert read_tile_file(saved(text.lower().encode())) == tiles
    check_set(tiles)
    return True


@lru_cache(maxsize=10_000)
def check_set(tiles):
    assert read_tile_file(saved("\n".join(tiles).encode())) == tiles
    state = omino.new_game("kokagne", tiles=tiles, seed=0)
    assert state.view(None).unseen == tiles
    state = state.play("pass")
    state = state.play(state.legal_moves()[0])
    assert omino.perft(state, 1) == len(state.legal_moves())


def tile_seeds():
    blocks = b'sep=;\n"Nombre";note;Tuile\n15,0;"a\nb";noir blanc vert / R-Y-G\n#KKK/KKK;2\n'
    return [blocks, *(file.read_bytes() for file in sorted(SETS.rglob("*.*")) if file.suffix)]


@cache
def sound_parts():
    return parts_of((SETS / "box-1.xlsx").read_bytes())


def check_workbook(data):
    """The XML of some parts, between zero bytes: a changed archive only fails its checksum."""
    return check_tiles(packed(sound_parts() | dict(zip(PARTS, data.split(b"\0"), strict=False))))


def workbook_seeds():
    return [b"\0".join(sound_parts()[part] for part in PARTS[:count]) for count in (1, 2, 4)]


_JSON = 'null true false [] {} "" 1.0 1e400 NaN \\ud800 \\ufeff \\u001b'
TARGETS = {
    "moves": Target(check_move, move_seeds, "pass reserve hand out f + ß ٣"),
    "positions": Target(check_position, position_seeds, f"{_JSON} aside seat opening_gift leader"),
    "records": Target(check_record, record_seeds, f"{_JSON} time agreed stall Moves GAME"),
    "tiles": Target(check_tiles, tile_seeds, '# #N/A = " | 2,000 1e1 x2 purple \u200b \ufeff'),
    "workbooks": Target(
        check_workbook, workbook_seeds, "inlineStr str b d e is hidden shared XFD1 B4:B6 &#10;"
    ),
}
