"""Nothing is lost silently: not by a closed tab, a second one, a dead worker or the storage."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.kuixomino_hands import action, play, square
from tests.browser.tables import expect_ply, open_table
from tests.site.backdoor import ask
from tests.site.hosting import SUB_PATH
from tests.support.server import wait_for

DATABASE = f"omino.events@{SUB_PATH}"
#: A database of the first version: how its stores are made, their rows, and what they hold.
SAMPLE = json.loads(Path(__file__).with_name("database_1.json").read_text("utf-8"))
RESTORE = """([name, { version, stores }]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const index of indexes) store.createIndex(index, index);
            for (const [key, row] of rows) store.add(row, keyPath ? undefined : key);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = reject;
})"""
#: Run in a worker. As on a full disk, the failure comes when the transaction would commit.
FILL = """() => {
    const { add } = IDBObjectStore.prototype;
    self.makeRoom = () => { IDBObjectStore.prototype.add = add; };
    IDBObjectStore.prototype.add = function (row) {
        const { transaction } = this;
        const error = new DOMException("", "QuotaExceededError");
        Object.defineProperty(transaction, "error", { value: error });
        const adding = add.call(this, row);
        adding.addEventListener("success", () => transaction.abort());
        Object.defineProperty(IDBRequest.prototype, "error", { configurable: true, value: error });
        return adding;
    };
}"""
BLOCK = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"


def two_people(page, **how):
    return open_table(page, "kuixomino", ["human", "human"], seed=1, **how)


def test_a_game_outlasts_a_rival_tab_a_dead_worker_and_a_full_storage(visit):
    page = visit("phone")
    table = two_people(page)
    table.play("a1")  # In the other tab.
    expect_ply(page, 1)

    other = page.context.pages[1]
    send = """([path, token, move]) => {
        window.sent = ask("POST", path, token, JSON.stringify({ ply: 1, move }));
    }"""
    for tab, move in ((page, "a6"), (other, "b6")):
        tab.evaluate(send, [f"/api/tables/{table.id}/moves", table.tokens[1], move])
    statuses = {"a6": page.evaluate("sent")[0], "b6": other.evaluate("sent")[0]}
    assert sorted(statuses.values()) == [200, 409]
    assert statuses[table.table()["moves"][1]] == 200
    expect_ply(page, 2)

    page.evaluate("holder.terminate()")
    page.wait_for_function("workers.length === 2")
    play(page, "b1", touch=True)

    page.workers[-1].evaluate(FILL)
    square(page, "f6").tap()
    action(page, "confirm").tap()
    expect(page.locator(".engine-failed")).to_contain_text("no room left")
    expect_ply(page, 3)
    assert table.table()["ply"] == 3
    page.workers[-1].evaluate("makeRoom()")
    assert ask(page, "POST", f"/api/tables/{table.id}/resign", token=table.tokens[1])[0] == 200
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".engine-failed")).to_have_count(0)


def test_a_thinking_bot_delays_no_preview_and_outlasts_its_worker_and_its_tab(device, behind):
    phone = device()
    page = phone.new_page()
    behind(lambda: page)
    # No thinker is given its job, so the bot thinks for as long as the test likes.
    page.add_init_script("""{
        const { postMessage } = Worker.prototype;
        window.held = [];
        Worker.prototype.postMessage = function (sent) {
            if (sent.kind === "think") held.push(this);
            else postMessage.call(this, sent);
        };
    }""")
    page.goto("/")
    table = open_table(page, "kuixomino", ["human", "hard"], seed=1, pace=0)
    page.wait_for_function("workers.length === 2")  # Its thinker starts while the person thinks.
    play(page, "a1", touch=True)
    page.wait_for_function("held.length === 1")
    line = {"start": {k: v for k, v in table.table(0)["view"].items() if k != "seat"}, "moves": []}
    assert ask(page, "POST", "/api/study/preview", line | {"move": "a6"})[0] == 200

    page.close()
    page = phone.new_page()
    page.goto(table.path)
    expect_ply(page, 2)

    page.evaluate("workers.at(-1).terminate()")
    play(page, "b1", touch=True)
    expect_ply(page, 4)


def test_a_clock_runs_out_but_stands_still_while_the_site_is_closed(device, behind):
    phone = device()
    page = phone.new_page()
    behind(lambda: page)
    page.goto("/")
    table = two_people(page, clock={"seconds": 15, "increment": 0})
    table.play("a1")
    table.play("a6")
    page.goto("icon.svg")
    page.wait_for_timeout(16_000)  # Longer than the whole clock.
    page.goto(table.path)
    assert table.table(0)["outcome"] is None
    assert wait_for(lambda: table.table(0)["outcome"])["ranks"] == [2, 1]


def test_the_first_database_opens_whole_and_its_bot_plays_on(device):
    page = device().new_page()
    page.goto("icon.svg")
    page.evaluate(RESTORE, [DATABASE, SAMPLE])
    page.goto("/")
    for table_id, moves in SAMPLE["moves"].items():
        assert ask(page, "GET", f"/api/tables/{table_id}")[1]["moves"][: len(moves)] == moves
    waiting = SAMPLE["bot_to_move"]
    before = len(SAMPLE["moves"][waiting])
    wait_for(lambda: ask(page, "GET", f"/api/tables/{waiting}")[1]["ply"] > before)


def test_blocked_storage_is_told_and_lessons_still_work(device):
    def block(route):
        route.fulfill(body=BLOCK + route.fetch().text(), content_type="text/javascript")

    phone = device()
    phone.route("**/worker.js", block)
    page = phone.new_page()
    page.goto("/learn/kuixomino")
    expect(page.locator(".engine-failed")).to_contain_text("does not let Omino store games")
    expect(page.locator(".kx[data-active=true]")).to_be_visible()
    status, reason = ask(page, "POST", "/api/tables", {"game": "kuixomino", "seats": ["human"] * 2})
    assert (status, reason["key"]) == (503, "page.pocket.storage_blocked")
