"""Kuixomino's puzzles: win in so many turns against the best defence."""

from __future__ import annotations

from omino.core.parts.puzzles import Puzzles
from omino.games.kuixomino.puzzles import finding, judging


class KuixominoPuzzles:
    spoilers = ()

    find = staticmethod(finding.find)
    task = staticmethod(judging.task)
    judge = staticmethod(judging.judge)


PUZZLES: Puzzles = KuixominoPuzzles()
