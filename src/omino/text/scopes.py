"""The catalogues in ``locales``. A module imports its own as ``say``."""

from omino.text.messages import Catalogue

adapters = Catalogue("adapters")
cli = Catalogue("cli")
clubs = Catalogue("clubs")
coach = Catalogue("coach")
kokagne = Catalogue("kokagne")
kokagne_coach = Catalogue("kokagne_coach")
kokagne_guesser = Catalogue("kokagne_guesser")
kokagne_kit = Catalogue("kokagne_kit")
kokagne_puzzles = Catalogue("kokagne_puzzles")
kuixomino = Catalogue("kuixomino")
kuixomino_coach = Catalogue("kuixomino_coach")
kuixomino_kit = Catalogue("kuixomino_kit")
kuixomino_puzzles = Catalogue("kuixomino_puzzles")
lab = Catalogue("lab")
paper = Catalogue("paper")
puzzles = Catalogue("puzzles")
server = Catalogue("server")
tournaments = Catalogue("tournaments")
