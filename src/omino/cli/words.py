"""The catalogue of the command line."""

from pathlib import Path

from omino.core.messages import Catalogue

say = Catalogue("cli", Path(__file__).with_name("locales"))
