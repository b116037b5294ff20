"""Fuzz one parser with atheris: python -m tests.fuzz TARGET FOLDER [libFuzzer's flags]

Install it first: .venv/bin/pip install -c constraints.txt atheris
FOLDER keeps the inputs that reached new code, so the next run goes on from them. An input that
fails is saved beside it: give that file as FOLDER to try it again.
"""

import sys
from hashlib import sha1
from pathlib import Path
from random import Random

import atheris


def main(name="", place="", *flags):
    with atheris.instrument_imports(include=["omino"]):
        from tests.fuzz.mutations import Mutator
        from tests.fuzz.targets import TARGETS
    if name not in TARGETS or not place:
        sys.exit(f"{__doc__}\nThe targets are: {', '.join(TARGETS)}.")
    target, folder = TARGETS[name], Path(place)
    seeds = target.seeds()
    mutator = Mutator(seeds, target.words)
    if not folder.is_file():
        folder.mkdir(parents=True, exist_ok=True)
        for seed in seeds:
            (folder / sha1(seed).hexdigest()).write_bytes(seed)

    def mutate(data, longest, seed):
        rng = Random(seed)
        return atheris.Mutate(data, longest) if rng.random() < 0.3 else mutator(data, rng)[:longest]

    def check(data):
        target.check(data)

    usual = ["-max_total_time=120", "-timeout=30", "-max_len=8192", f"-artifact_prefix={folder}-"]
    atheris.Setup([sys.argv[0], place, *usual, *flags], check, custom_mutator=mutate)
    atheris.Fuzz()


main(*sys.argv[1:])
