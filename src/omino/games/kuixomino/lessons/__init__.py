"""The lessons of Kuixomino."""

from pathlib import Path

from omino.coach.lessons import read_lessons
from omino.games.kuixomino.rules.position import from_position

LESSONS = read_lessons(Path(__file__).parent, "kuixomino_lessons", from_position)
