"""Asserting that something is refused, with a sentence that can be shown."""

import re
from contextlib import contextmanager

import pytest

import omino
from omino.text.messages import languages


def assert_speaks(message):
    """In every language: no missing key or value, no control character, no endless quotation."""
    for language in languages():
        sentence = message.text(language)
        assert 0 < len(sentence) < 600
        assert sentence.replace("\N{NO-BREAK SPACE}", " ").isprintable()


@contextmanager
def refused(*words, code=None, kind=omino.InvalidInput):
    """The English sentence holds these words, each as a whole."""
    with pytest.raises(kind) as refusal:
        yield
    assert_speaks(refusal.value.message)
    assert code in (None, refusal.value.code)
    for word in words:
        assert re.search(rf"(?<!\w){re.escape(word)}(?!\w)", str(refusal.value)), refusal.value


def code_of(state, move):
    """Why the move is illegal."""
    with pytest.raises(omino.IllegalMove) as refusal:
        state.play(move)
    assert_speaks(refusal.value.message)
    return refusal.value.code
