"""Every way through every lesson, played by the real rules."""

from functools import cache
from importlib import import_module

import pytest

from omino import IllegalMove, games
from omino.coach import lessons as coach
from omino.coach.lessons import LEARNER, Step
from omino.core.effects import Effect
from omino.games.kokagne.rules.tile import name_of
from omino.text.messages import languages, sentences

GAMES = ("kokagne", "kuixomino")
#: About three lines of the card on a phone.
LONGEST_SENTENCE = 115


def lessons_of(game):
    return coach.lessons_of(games.find_game(game))


EVERY_LESSON = [(game, name) for game in GAMES for name in lessons_of(game)]


@cache
def explored(game, name):
    """Each moment that a learner can reach, with where each legal move leads from it."""
    lesson = lessons_of(game)[name]
    found, pending = [], [lesson.begin()]
    while pending:
        moment = pending.pop()
        legal = [] if lesson.is_done(moment) else map(str, moment.state.legal_moves())
        tries = {move: lesson.attempt(moment, move) for move in legal}
        found.append((moment, tries))
        pending += filter(None, tries.values())
    return found


def ends(game, name):
    return [moment for moment, tries in explored(game, name) if not tries]


def effects_on_the_way(game, name, end):
    state, effects = lessons_of(game)[name].start, []
    for move in end.moves:
        effects += [effect.to_dict() for effect in state.view(state.to_move).effects(move)]
        state = state.play(move)
    return effects


@pytest.mark.parametrize(("game", "name"), EVERY_LESSON)
def test_no_accepted_move_leads_to_a_dead_end(game, name):
    lesson = lessons_of(game)[name]
    for moment, tries in explored(game, name):
        if not lesson.is_done(moment):
            assert moment.state.to_move == LEARNER
            assert tries[lesson.shown(moment)]
    assert ends(game, name)


@pytest.mark.parametrize(("game", "name"), EVERY_LESSON)
def test_the_moves_to_show_finish_the_lesson(game, name):
    lesson = lessons_of(game)[name]
    moment = lesson.begin()
    for step in lesson.steps:
        assert lesson.shown(moment) == step.show
        moment = lesson.attempt(moment, step.show)
    assert lesson.is_done(moment)
    assert lesson.shown(moment) is None


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_each_sentence_can_be_met_and_is_short(game, language):
    said = set()
    for name, lesson in lessons_of(game).items():
        said.add(lesson.title.key)
        for moment, tries in explored(game, name):
            said.add(lesson.task(moment).key)
            if None in tries.values():
                said.add(lesson.correction(moment).key)
    written = {k: v for k, v in sentences(language).items() if k.startswith(f"{game}_lessons.")}
    assert said == set(written)
    assert [text for text in written.values() if len(text) > LONGEST_SENTENCE] == []


@pytest.mark.parametrize(
    ("game", "name", "accepted"),
    [
        ("kuixomino", "step", {"c1-c2"}),
        ("kuixomino", "shift", {"L3", "L3f"}),
        ("kuixomino", "flip", {"L3f"}),
        ("kuixomino", "ride", {"R3"}),
        ("kuixomino", "retreat", {"c4-b3", "c4-e2"}),
        ("kuixomino", "blank", {"c4-e3", "c4-b2"}),
        ("kuixomino", "home", {"c3-b1", "c3-c1", "c3-d1", "c3-f1"}),
        ("kuixomino", "counter", {"c4-f2"}),
        ("kokagne", "opening", {"reserve:1", "reserve:2"}),
        ("kokagne", "pass", {"pass"}),
    ],
)
def test_every_move_that_reaches_the_goal_is_accepted_and_no_other(game, name, accepted):
    lesson = lessons_of(game)[name]
    assert set(lesson.solutions(lesson.begin())) == accepted


def test_one_run_does_not_count_for_two():
    start, move = (trio := lessons_of("kokagne")["trio"]).start, trio.steps[0].show
    met = [Step("", "", [{"kind": "run"}] * runs).is_met(start, move) for runs in (1, 2)]
    assert met == [True, False]


#: For each lesson, effects that are seen whichever way it is solved.
RULES_MET = {
    "kokagne": {
        "first": [{"kind": "laid", "x": 0, "y": 0}, {"kind": "drew"}],
        "trio": [{"name": "trio", "gifts": 1}, {"kind": "gave"}],
        "kinto": [{"name": "kinto", "gifts": 2}, {"source": "hand"}, {"kind": "drew", "seat": 0}],
        "koka": [{"name": "koka", "gifts": 3}],
        "opening": [{"source": "reserve"}],
        "pass": [{"kind": "passed"}, {"reason": "blocked", "ranks": [1, 2, 3]}],
        "win": [{"reason": "out"}],
    },
    "kuixomino": {
        "place": [{"kind": "placed", "seat": 0}, {"kind": "placed", "seat": 1}],
        "exit": [{"kind": "exited"}],
        "flip": [{"flipped": True}],
        "lock": [{"lock": "4", "seat": 1}, {"kind": "shifted", "seat": 0}],
        "duel": [{"rule": "same_value", "seat": 1, "value": 2, "winner_value": 6}],
        "retreat": [{"rule": "same_value", "seat": 0, "value": 3, "winner_value": 5}],
        "double": [{"kind": "standoff"}],
        "blank": [{"rule": "lower_value", "seat": 0, "winner_value": 2}],
        "home": [{"rule": "start_line", "seat": 0, "value": 4}],
        "counter": [{"kind": "duel", "seat": 0}, {"kind": "retreated", "seat": 1}],
        "cornered": [{"rule": "stays"}],
        "stall": [{"reason": "out", "ranks": [1, 2]}],
        "column": [{"lock": "cd"}],
        "bonus": [{"kind": "swapped"}, {"kind": "declined"}],
        "race": [{"reason": "stall", "ranks": [1, 2]}],
    },
}


@pytest.mark.parametrize(("game", "name"), [(g, n) for g in GAMES for n in RULES_MET[g]])
def test_a_lesson_shows_what_its_sentences_say(game, name):
    for end in ends(game, name):
        seen = effects_on_the_way(game, name, end)
        for facts in RULES_MET[game][name]:
            assert any(facts.items() <= effect.items() for effect in seen), (facts, end.moves)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_effect_is_met(game):
    declared = vars(import_module(f"omino.games.{game}.rules.effects")).values()
    classes = [each for each in declared if isinstance(each, type) and Effect in each.__mro__[1:]]
    met = {
        effect["kind"]
        for name in lessons_of(game)
        for end in ends(game, name)[:20]
        for effect in effects_on_the_way(game, name, end)
    }
    assert met == {"ended", *(each.kind for each in classes)}


def test_the_kokagne_shapes_cannot_be_avoided():
    assert all("/" not in end.moves[0] for end in ends("kokagne", "turn"))
    for end in ends("kokagne", "diagonal"):
        _, run = effects_on_the_way("kokagne", "diagonal", end)
        assert [len(set(axis)) for axis in zip(*run["cells"], strict=True)] == [3, 3]
    for end in ends("kokagne", "hole"):
        cells = end.state.table.cells
        around = [
            {(x + 2, y), (x + 1, y - 1), (x + 1, y + 1)}
            for x, y in cells
            if (x + 1, y) not in cells
        ]
        assert any(sides <= cells.keys() for sides in around)


@pytest.mark.parametrize(
    ("game", "name", "move", "code"),
    [
        ("kokagne", "touch", "B/B/G/Y@0,0", "overlap"),
        ("kokagne", "touch", "B/B/G/Y@1,2", "too_few_contacts"),
        ("kokagne", "touch", "B/B/G/Y@1,1", "too_few_matches"),
        ("kokagne", "touch", "pass", "must_place"),
        ("kokagne", "opening", "reserve:0", "bad_receiver"),
        ("kokagne", "opening", "BGYY:1", "wrong_phase"),
        ("kuixomino", "place", "c2", "not_on_start_line"),
        ("kuixomino", "step", "a1-a2", "value_gap"),
        ("kuixomino", "step", "c1-d2", "not_adjacent"),
        ("kuixomino", "exit", "e5-out", "not_on_far_line"),
        ("kuixomino", "ride", "L3", "domino_occupied"),
        ("kuixomino", "lock", "R4", "locked"),
        ("kuixomino", "retreat", "c4-c3", "bad_retreat"),
        ("kuixomino", "cornered", "e6-d6", "occupied"),
    ],
)
def test_a_tempting_move_is_refused_by_the_rules(game, name, move, code):
    lesson = lessons_of(game)[name]
    with pytest.raises(IllegalMove) as refusal:
        lesson.attempt(lesson.begin(), move)
    assert refusal.value.code == code


def test_a_tile_fits_as_it_stands_in_the_hand_unless_the_lesson_says_to_turn_it():
    shown = {name: lesson.steps[0].show for name, lesson in lessons_of("kokagne").items()}
    tiles = {name: move.partition("@")[0] for name, move in shown.items() if "@" in move}
    turned = {name for name, tile in tiles.items() if tile != "/".join(name_of(tile))}
    assert turned == {"turn", "hole"}
