"""The rules in a kit are those of the table."""

import pytest

from omino.games import all_games, find_game
from omino.paper.booklet import Ruling
from omino.paper.kit import KIT, make_pdf, make_preview, options_of
from omino.text.messages import languages
from tests.support.command import omino_command
from tests.support.pdfs import pages_of
from tests.support.refusals import refused


def rules_of(game, language, **changes):
    known = [*options_of(game).values(), *game.options]
    values = {option.name: option.read(option.default, files=False) for option in known}
    return KIT.of(game).booklet(values | changes, language).rules


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_each_reading_and_house_rule_is_printed_as_such(game, language):
    def marked(**changes):
        rules = rules_of(game, language, **changes)
        return {block.kind for block in rules if isinstance(block, Ruling)} - {None}

    assert marked() == set()
    options = [option for option in game.options if option.kind in ("reading", "house_rule")]
    assert options
    for option in options:
        other = next(choice for choice in option.choices if choice != option.default)
        assert marked(**{option.name: other}) == {option.kind}, option.name


def test_the_command_prints_the_options_given_and_a_flag_prevails_over_a_preset(tmp_path):
    def printed(*flags):
        file = tmp_path / "kit.pdf"
        assert omino_command("print", "kuixomino", "-o", file, *flags).status == 0
        return pages_of(file.read_bytes())[1].text

    assert "At this table: Race rule · Mobile column." in printed("--race", "--mobile-column")
    terms = "Turns before a stall: 25 · A stall is: Won by the leader."
    assert terms in printed("--race", "--stall-turns", "25")


def test_an_option_that_is_turned_off_is_said_to_be():
    game = find_game("kokagne")
    rules = pages_of(make_pdf(game, {"opening_gift": False}, "en"))[1].text
    assert "At this table: Opening gift: no." in rules
    assert "House rule." in rules
    with refused("single_shifts", code="bad_option"):
        make_preview(game, {"single_shifts": True}, "en")
