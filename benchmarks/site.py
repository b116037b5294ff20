"""The static site against its targets, in Chromium. `make bench-site` runs it."""

from __future__ import annotations

import gzip
import pickle
import shutil
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean
from time import perf_counter, process_time
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.intervals import ratio
from benchmarks.positions import spread
from benchmarks.report import MEGABYTES, TIMES, Row, Target
from benchmarks.settings import FIRST_HELD_OUT_SEED, GAMES
from benchmarks.speed import deal
from omino.core.engine import LEVELS
from tests.browser.conftest import BROWSERS, DEVICES
from tests.browser.pace import UNHURRIED
from tests.browser.tables import KEEP
from tests.site.backdoor import BACKDOOR, NO_ENGINE, address_of, ask
from tests.site.hosting import SITE, SUB_PATH, Host

ROUNDS = 8
POSITIONS = 200
NODES = 20_000
MOVES_AGAINST_EXPERT = 8
PATIENCE_MS = 180_000
STANDARD_LIBRARY = SITE.parents[1] / "web/node_modules/pyodide/python_stdlib.zip"

NEW_THINKER = """() => {
    const worker = new Worker(holder.url, { type: "module" });
    worker.postMessage({ ...holder.start, holdsTables: false, lock: `${Math.random()}` });
    return worker;
}"""
THINK = """(worker, job) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.kind === "done" && resolve([...data.answer]);
    worker.postMessage({ kind: "think", job: Uint8Array.from(job) });
})"""
#: With Pyodide's own standard library, which the site does not ship.
BARE_START = """([runtime, library]) => new Promise((resolve) => {
    const bytes = Uint8Array.from(atob(library), (letter) => letter.charCodeAt(0));
    const stdLibURL = URL.createObjectURL(new Blob([bytes]));
    const script = `const began = performance.now(), indexURL = "${runtime}";
        const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
            ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)));
        await loadPyodide({ indexURL, createPyodideModule, stdLibURL: "${stdLibURL}" });
        postMessage(performance.now() - began);`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    new Worker(url, { type: "module" }).onmessage = ({ data }) => resolve(data);
})"""
#: Plays as soon as the board lets it, and gives the time since the page was asked for.
FIRST_MOVE = """async () => {
    const shown = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 5));
        return document.querySelector(selector);
    };
    const square = await shown(".kx[data-active=true] [data-square=a1]");
    dispatchEvent(new Event("pointerdown"));
    square.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await shown(".kx[data-ply='1']");
    return performance.now();
}"""
VIEWS = """import omino
views = [it.view(it.to_move) for it in map(omino.from_position, {positions!r})]
"""
CHOICES = """result = [
    str(omino.bot({levels}[seed % len({levels})], seed).choose(view, nodes={nodes}))
    for seed, view in enumerate(views)
]"""
WORK = {
    "playouts": "result = omino.playouts(omino.from_position({positions[0]!r}), {games}, 1).moves",
    "search": "result = sum(omino.analyse(view, nodes={nodes}).nodes for view in views)",
}
#: About half a second's worth.
SIZES = {
    "kuixomino": {"games": 40_000, "nodes": 500_000},
    "kokagne": {"games": 3_000, "nodes": 100_000},
}


def _job(source: str) -> Callable[[], Any]:
    return partial(eval, f"(lambda names: exec({source!r}, names) or names['result'])({{}})", {})


class Thinker:
    """One of the site's own workers, which runs a script that sets ``result``."""

    def __init__(self, page: Page) -> None:
        self._worker = page.evaluate_handle(NEW_THINKER)

    def run(self, source: str) -> Any:
        result = pickle.loads(bytes(self._worker.evaluate(THINK, list(pickle.dumps(_job(source))))))
        if isinstance(result, Exception):
            raise result
        return result


def _positions(game: str, count: int, seed: int) -> list[dict[str, Any]]:
    deals = range(seed, seed + -(-count // 5))
    return [it.position() for n in deals for it in spread(deal(game, n), 5, n)][:count]


def disagreements(thinker: Thinker, game: str, positions: int) -> int:
    """Each level plays in turn."""
    source = VIEWS.format(positions=_positions(game, positions, FIRST_HELD_OUT_SEED))
    source += CHOICES.format(levels=LEVELS, nodes=NODES)
    return sum(a != b for a, b in zip(thinker.run(source), _job(source)(), strict=True))


def _zipped(names: set[str]) -> int:
    return sum(len(gzip.compress((SITE / name).read_bytes(), 6)) for name in names)


def _open(browser: Browser, host: Host, **how: Any) -> Page:
    context = browser.new_context(**DEVICES["desktop"], base_url=host.url, **how)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(UNHURRIED + BACKDOOR)
    return context.new_page()


def _renderers() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [
        it for it in children if it.is_running() and "--type=renderer" in " ".join(it.cmdline())
    ]


def _sit(page: Page, game: str, seats: list[str]) -> tuple[str, str]:
    _, made = ask(page, "POST", "/api/tables", {"game": game, "seats": seats, "seed": 1, "pace": 0})
    _, seat = ask(page, "POST", f"/api/tables/{made['id']}/seats", {"name": "Zoé", "seat": 0})
    keys = {"host": None, "seats": {"0": seat["token"]}, "joined": 0, "offered": True}
    page.evaluate(KEEP, [made["id"], keys])
    return made["id"], seat["token"]


def sizes(browser: Browser, host: Host) -> Iterator[Row]:
    files = {str(path.relative_to(SITE)) for path in SITE.rglob("*") if path.is_file()}
    yield Row("all files, gzipped", _zipped(files) / 1e6, MEGABYTES, Target(12, at_most=True))
    page = _open(browser, host, service_workers="block", locale="fr")
    page.add_init_script(NO_ENGINE)
    host.asked.clear()
    for path, shown in [("/", "main a"), *((f"/rules/{game}", "figure svg") for game in GAMES)]:
        page.goto(address_of(path))
        page.locator(shown).first.wait_for(state="attached")
    asked = {path.removeprefix(SUB_PATH).partition("?")[0] or "index.html" for path in host.asked}
    measure = "the home page and the rules in French, gzipped, with the engine held back"
    yield Row(measure, _zipped(asked & files) / 1e3, "{:.0f} KB", Target(400, at_most=True))
    page.context.close()


def second_visit(browser: Browser, host: Host) -> Iterator[Row]:
    home = _open(browser, host)
    home.goto("./")
    home.locator(".offline-ready").wait_for()
    tables = [_sit(home, "kuixomino", ["human", "beginner"])[0] for _ in range(ROUNDS)]
    context, runtime = home.context, home.evaluate("holder.start.places.runtime")
    home.close()
    library, ours, bare = b64encode(STANDARD_LIBRARY.read_bytes()).decode(), [], []
    for table_id in tables:
        with context.new_page() as page:
            page.goto(address_of(f"/t/{table_id}"), wait_until="commit")
            ours.append(page.evaluate(FIRST_MOVE))
        with context.new_page() as page:
            page.goto("notices.txt")
            bare.append(page.evaluate(BARE_START, [runtime, library]))
    context.close()
    note = (
        f"{geometric_mean(ours):.0f} against {geometric_mean(bare):.0f} ms by the wall clock, "
        f"in {ROUNDS} alternating rounds, each in a new tab"
    )
    measure = "second visit: from opening to the first move accepted, against Pyodide's bare start"
    yield Row(measure, ratio(ours, bare), TIMES, Target(1.3, at_most=True), (note,))


def kernels(browser: Browser, host: Host) -> Iterator[Row]:
    page = _open(browser, host, service_workers="block")
    page.goto("./")
    ask(page, "GET", "/healthz")
    thinker, renderers = Thinker(page), _renderers()

    def in_browser() -> float:
        return sum(sum(it.cpu_times()[:2]) for it in renderers)

    for game in GAMES:
        wrong = disagreements(thinker, game, POSITIONS)
        measure = f"{game}: moves unlike the native ones, in {POSITIONS} positions"
        yield Row(measure, wrong, "{:.0f}", Target(0, at_most=True))
        for name, work in WORK.items():
            ours, native = [], []
            for seed in range(FIRST_HELD_OUT_SEED, FIRST_HELD_OUT_SEED + ROUNDS + 1):
                source = (VIEWS + work).format(positions=_positions(game, 4, seed), **SIZES[game])
                began, done = in_browser(), thinker.run(source)
                ours.append(done / (in_browser() - began))
                began, done = process_time(), _job(source)()
                native.append(done / (process_time() - began))
            note = f"by processor time, in {ROUNDS} alternating rounds after one to warm up"
            speed = ratio(ours[1:], native[1:])
            yield Row(f"{game}: {name} against native", speed, TIMES, Target(0.5), (note,))
    page.context.close()


def memory(browser: Browser, host: Host) -> Iterator[Row]:
    def resident() -> int:
        return max(it.memory_info().rss for it in _renderers())

    with _open(browser, host, service_workers="block") as empty:
        empty.add_init_script(NO_ENGINE)
        empty.goto("./")
        empty.locator("main a").first.wait_for()
        without = resident()
    first = _open(browser, host, service_workers="block")
    first.goto("./")
    seats = {"kuixomino": ["human", "expert"], "kokagne": ["human", "expert", "expert"]}
    tables = {game: _sit(first, game, seats[game]) for game in GAMES}
    context = first.context
    first.close()
    for game, (table_id, token) in tables.items():
        with context.new_page() as page:
            page.goto(address_of(f"/t/{table_id}"))
            path, most, played = f"/api/tables/{table_id}", 0, 0
            while played < MOVES_AGAINST_EXPERT:
                table = ask(page, "GET", path, token=token)[1]
                if table["outcome"]:
                    break
                if table["to_move"] == 0:
                    move = {"ply": table["ply"], "move": table["legal_moves"][0]}
                    played += ask(page, "POST", f"{path}/moves", move, token)[0] == 200
                most = max(most, resident())
                page.wait_for_timeout(100)
        note = "the tab's resident memory at its peak, less that of the home page with no worker"
        measure = f"{game}: memory of all workers against expert"
        yield Row(measure, (most - without) / 1e6, MEGABYTES, Target(300, at_most=True), (note,))
    context.close()


def main() -> None:
    began = perf_counter()
    print(f"{psutil.cpu_count()} processors, load {psutil.getloadavg()[0]:.1f}; intervals at 95%")
    with Host() as host, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        for part in (sizes, second_visit, kernels, memory):
            with playwright.chromium.launch(executable_path=path) as browser:
                for row in part(browser, host):
                    print(row, flush=True)
    print(f"({perf_counter() - began:.0f} s)")


if __name__ == "__main__":
    main()
