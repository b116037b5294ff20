import json
from random import Random

import pytest
from pydantic import ValidationError

import omino
from omino.app.game_schemas import game_model
from omino.core.parts.shapes import SHAPES
from omino.games import find_game


def varied(game, rng):
    """A deal with each option that has a list of choices drawn at random."""
    lists = [option for option in game.options if not isinstance(option.choices, range)]
    options = {option.name: rng.choice(option.choices) for option in lists}
    players = rng.choice(game.seats)
    return omino.new_game(game.name, players=players, seed=rng.getrandbits(32), **options)


@pytest.mark.parametrize("name", ["kokagne", "kuixomino"])
def test_real_games_have_the_shapes_that_the_page_is_typed_by(name):
    game, rng, seen = find_game(name), Random(1), set()
    model = game_model(game)
    for number in range(60):
        if number >= 8 and seen == set(SHAPES.of(game).effects):
            break
        state = varied(game, rng)
        bots = [omino.bot(level, number) for level in ("random", "greedy", "greedy")]
        while state.to_move is not None:
            view = state.view(state.to_move)
            may_pass = "pass" in map(str, view.legal_moves()) and rng.random() < 0.3
            move = "pass" if may_pass else rng.choice(bots).choose(view)
            state = state.play(move)
            for effect in view.effects(move):
                shown = state.view(rng.choice([None, *range(state.players)])).to_dict()
                sent = {"position": state.position(), "view": shown, "effect": effect.to_dict()}
                model.model_validate_json(json.dumps(sent))
                seen.add(type(effect))
    assert seen == set(SHAPES.of(game).effects)
    for part, held in sent.items():
        with pytest.raises(ValidationError, match="undeclared"):
            model.model_validate_json(json.dumps({**sent, part: {**held, "undeclared": 1}}))
