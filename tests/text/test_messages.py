import re

import pytest

from omino.text.messages import PLACEHOLDER, Message, languages, quote, say
from omino.text.scopes import server as server_says
from tests.support.catalogues import OF_PAGE, OF_PYTHON, OF_TESTS, read

CATALOGUES = OF_PYTHON + OF_PAGE + OF_TESTS


def forms(folder, language):
    """For each key, the forms of its sentence."""
    sentences = read(folder, language)
    return {key: {"other": it} if isinstance(it, str) else it for key, it in sentences.items()}


def placeholders(folder, language):
    return {
        key: {found[0] for form in ways.values() for found in PLACEHOLDER.finditer(form)}
        for key, ways in forms(folder, language).items()
    }


def test_the_catalogues_and_languages_are_found():
    assert {"src/omino/text/locales/{}/core.json", "tests/support/locales/{}/toy.json"} < {
        *CATALOGUES
    }
    assert {"en", "fr"} <= set(languages())


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("folder", CATALOGUES)
def test_every_language_has_the_same_keys_and_placeholders(folder, language):
    assert placeholders(folder, language) == placeholders(folder, "en")
    for key, ways in forms(folder, language).items():
        assert "other" in ways, key
        assert all(
            form and not re.search("[{}]", PLACEHOLDER.sub("", form)) for form in ways.values()
        ), key


@pytest.mark.parametrize("folder", CATALOGUES)
def test_french_keeps_its_punctuation_on_the_line(folder):
    loose = re.compile("« | [;!?»]| :( |$)|«\\w|\\w»")
    sentences = [form for ways in forms(folder, "fr").values() for form in ways.values()]
    assert [sentence for sentence in sentences if loose.search(sentence)] == []


@pytest.mark.parametrize("folder", CATALOGUES)
def test_french_elides_before_every_name(folder):
    stiff = re.compile(r"\b(de|\w*que) \{\w+:seat\}", re.IGNORECASE)
    sentences = [form for ways in forms(folder, "fr").values() for form in ways.values()]
    assert [it for it in sentences if stiff.search(it)] == []


def test_a_seat_is_told_by_name_or_counted_from_one():
    assert say("ended.won", seat=1).text("en", ["Zoé", "{seat}"]) == "{seat} wins."
    assert say("ended.won", seat=1).text("fr") == "Joueur 2 gagne."


@pytest.mark.parametrize(
    ("name", "told"),
    [("Zoé", "de Zoé"), ("Émile", "d’Émile"), ("ali", "d’ali"), ("Yann", "de Yann"), ("", "de ")],
)
def test_a_word_is_elided_before_a_vowel(name, told):
    assert f"la place {told} à" in server_says("notice.reissued", seat=0).text("fr", [name])


def test_a_name_is_never_read_as_an_elision():
    assert say("ended.won", seat=0).text("fr", ["[a|b]{seat}"]) == "[a|b]{seat} gagne."


def test_a_sentence_takes_the_form_of_its_count():
    told = [Message("kokagne.drew", {"seat": 0, "count": count}).text() for count in (1, 2)]
    assert told == ["Player 1 draws a tile.", "Player 1 draws 2 tiles."]


def test_a_cause_follows_in_the_same_language_and_leaves_the_code():
    message = say("bad_record.move", number=3, move="c1").because(say("game_over"))
    assert message.text("fr").endswith("est illégal. La partie est terminée.")
    assert (message.code, message.to_dict()["cause"]["key"]) == ("bad_record", "core.game_over")


def test_an_unknown_language_falls_back_on_english():
    assert say("game_over").text("../xx") == "The game is over."


def test_outside_text_is_quoted_short_and_harmless():
    assert quote("\x1b[2J\n" + "x" * 99) == "�[2J " + "x" * 35 + "…"
