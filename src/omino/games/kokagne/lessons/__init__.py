"""The lessons of Kokagne."""

from pathlib import Path

from omino.coach.lessons import read_lessons
from omino.games.kokagne.rules.position import from_position

LESSONS = read_lessons(Path(__file__).parent, "kokagne_lessons", from_position)
