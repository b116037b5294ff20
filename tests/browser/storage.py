"""What a browser stores. ``stored/`` has a sample of each key, which every release must open."""

import json
from pathlib import Path

SAMPLES = Path(__file__).with_name("stored")

FILL = """() => {
    for (let size = 1 << 22, n = 0; size > 0; n++) {
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def sample(key):
    return json.loads((SAMPLES / f"{key}.json").read_text(encoding="utf-8"))


def store(page, items):
    """The page learns of it when it is next loaded."""
    texts = [[key, json.dumps(value)] for key, value in items.items()]
    page.evaluate("texts => texts.forEach((text) => localStorage.setItem(...text))", texts)


def kept(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", key) or "null")


def fill(page):
    page.evaluate(FILL)
