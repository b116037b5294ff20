"""What a notebook shows of a state, a view and a record."""

from xml.etree import ElementTree

import pytest

import omino
from tests.games.test_secrecy import twins
from tests.support.setups import SETUPS, moments, played


def words(shown):
    picture = ElementTree.fromstring(shown._repr_svg_())
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    return [text.text for text in picture.findall(".//{*}text")]


@pytest.mark.parametrize("setup", sorted({*SETUPS} - {"toy"}))
def test_each_phase_is_drawn_and_says_who_is_to_move(setup):
    *playing, end = moments(setup)
    for state in {state.position()["phase"]: state for state in reversed(playing)}.values():
        assert words(state.view(0))[-1].startswith(f"Player {state.to_move + 1} ")
    assert words(end)[-1].endswith(("wins.", "tie."))


def test_a_view_shows_its_own_hand_and_no_hidden_tile_and_a_state_every_hand():
    state, twin = twins("kokagne", lambda state: 1)[0]
    assert state.view(1)._repr_svg_() == twin.view(1)._repr_svg_()
    assert state.view(None)._repr_svg_() == twin.view(None)._repr_svg_()
    assert len({it._repr_svg_() for it in (state, twin, state.view(1), state.view(None))}) == 4


def test_a_record_shows_its_players_as_text_and_a_tables_ending():
    states, moves = played("kuixomino", 0)
    resigned = {"outcome": {"ranks": [2, 1], "reason": "resigned"}}
    shown = words(omino.Record(states[0], ["<b>Zoé</b>", "Ali & Mei"], moves[:8], resigned))
    assert "<b>Zoé</b>" in shown
    assert shown[-1].endswith("Ali & Mei wins.")


def test_a_record_of_a_game_with_no_diagram_is_left_to_its_repr(toy):
    assert omino.Record(omino.new_game("toy"))._repr_svg_() is None
