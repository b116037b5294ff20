"""The lessons of Kuixomino."""

from pathlib import Path

LESSONS = Path(__file__).with_name("lessons.json")
