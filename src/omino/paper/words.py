"""The catalogue of what all kits share, and a way to write a kit in one language."""

from __future__ import annotations

from dataclasses import dataclass

from omino.text.messages import Catalogue, Value
from omino.text.scopes import paper as say


@dataclass(frozen=True)
class Words:
    """A catalogue's sentences as text. A length is written to a tenth, as the language does."""

    catalogue: Catalogue
    language: str

    def __call__(self, key: str, /, **values: Value | float) -> str:
        written = {name: self._written(value) for name, value in values.items()}
        return self.catalogue(key, (), **written).text(self.language)

    def _written(self, value: Value | float) -> Value:
        if not isinstance(value, float):
            return value
        return f"{round(value, 1):g}".replace(".", say("decimal_mark").text(self.language))
