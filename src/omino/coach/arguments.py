"""The sentences that any game's coach may need."""

from collections.abc import Sequence

from omino.core.errors import InvalidInput
from omino.text.messages import languages, quote
from omino.text.scopes import coach as say


def check_language(given: object) -> str:
    known = given.strip().lower() if isinstance(given, str) else None
    if known is None or known not in languages():
        refusal = say("unknown_language", given=quote(given), known=", ".join(languages()))
        raise InvalidInput(refusal)
    return known


def check_names(given: object, players: int) -> Sequence[str]:
    if (
        not isinstance(given, list | tuple)
        or len(given) not in (0, players)
        or not all(isinstance(name, str) for name in given)
    ):
        raise InvalidInput(say("bad_names", count=players))
    return given
