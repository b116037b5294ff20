"""Whole games of Kokagne are played on the kernel."""

from omino.core.parts.referee import Referee
from omino.games.kokagne.engine.kernel import Stepper

REFEREE: Referee = Stepper
