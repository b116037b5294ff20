"""Every catalogue on disk. Each is the path of its file, with ``{}`` for the language."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _found(top, pattern, english, any_language):
    files = sorted((ROOT / top).rglob(f"locales/{pattern}"))
    return [file.relative_to(ROOT).as_posix().replace(english, any_language) for file in files]


OF_PYTHON = _found("src", "en/*.json", "/en/", "/{}/")
OF_PAGE = _found("web/src", "en.json", "/en.json", "/{}.json")
OF_TESTS = _found("tests", "en/*.json", "/en/", "/{}/")


def read(catalogue, language):
    return json.loads((ROOT / catalogue.format(language)).read_text(encoding="utf-8"))
