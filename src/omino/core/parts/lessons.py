"""A game's lessons, which are data: ``coach/lessons.py`` gives their format."""

from __future__ import annotations

from pathlib import Path

from omino.core.parts import Part

LESSONS = Part[Path]("lessons")
