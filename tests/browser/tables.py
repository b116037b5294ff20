"""Opening a table without the set-up screen, and asking the server how it stands."""

import re
from urllib.parse import urljoin

import httpx
from playwright.sync_api import expect

from tests.browser.kept import go

NAMES = ("Zoé", "Malo", "Inès", "Noé", "Lou", "Tom")

#: A document of the site, and so with its storage, that runs nothing.
BLANK = "/static/icon.svg"

KEEP = """([id, keys]) => {
    const all = JSON.parse(localStorage.getItem("omino.tables.1") ?? "{}");
    localStorage.setItem("omino.tables.1", JSON.stringify({ ...all, [id]: keys }));
}"""
SEATS_HELD = """id => JSON.parse(localStorage.getItem("omino.tables.1") ?? "{}")[id]?.seats ?? {}"""
GARBLE_MOVES = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        send.call(this, text.includes('"move":') ? "garbled" : text);
    };
}"""


class OpenTable:
    def __init__(self, url, table_id, tokens):
        self.id = table_id
        self.path = f"/t/{table_id}"
        self.api = urljoin(url.replace("omino.local", "127.0.0.1"), f"/api/tables/{table_id}")
        self.tokens = tokens

    def table(self, seat=None):
        """The table as a seat sees it: by default the seat to move, or a spectator if a bot is."""
        if seat is None:
            public = self._call("GET", "", None)
            return self.table(public["to_move"]) if public["to_move"] in self.tokens else public
        return self._call("GET", "", seat)

    def play(self, move):
        """Plays for the seat to move, behind the page's back."""
        table = self.table()
        return self._call("POST", "/moves", table["to_move"], {"ply": table["ply"], "move": move})

    def post(self, seat, part, body=None):
        """Acts for a seat, behind the page's back."""
        return self._call("POST", part, seat, body)

    def _call(self, method, part, seat, body=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return (
            _CLIENT.request(method, self.api + part, headers=headers, json=body)
            .raise_for_status()
            .json()
        )


_CLIENT = httpx.Client(trust_env=False, timeout=30)


def make_table(url, game, seats, **body):
    """A new table whose human seats are taken, and its host's token."""
    address = urljoin(url.replace("omino.local", "127.0.0.1"), "/api/tables")
    body = {key: value for key, value in body.items() if value is not None}
    made = _CLIENT.post(address, json={"game": game, "seats": seats, **body})
    assert made.status_code == 201, made.text
    table_id, tokens = made.json()["id"], {}
    for seat in [seat for seat, kind in enumerate(seats) if kind == "human"]:
        taken = _CLIENT.post(
            f"{address}/{table_id}/seats", json={"name": NAMES[seat], "seat": seat}
        )
        tokens[seat] = taken.json()["token"]
    return OpenTable(url, table_id, tokens), made.json()["host_token"]


def open_table(page, game, seats, held=None, **body):
    """A new table, shown in the page, which holds the seats `held`: by default every human one."""
    table, host = make_table(page.url, game, seats, **body)
    sit(page, table, table.tokens if held is None else held, host=host)
    return table


def sit(page, table, seats, host=None):
    """Gives the page the tokens of these seats, and shows the table."""
    seats = {str(seat): table.tokens[seat] for seat in seats}
    page.evaluate(KEEP, [table.id, {"host": host, "seats": seats, "joined": 0, "offered": True}])
    go(page, table.path)
    expect(page.locator(".stage")).to_be_visible()


def table_shown(*pages):
    """The table that these pages sit at, with the tokens that they hold."""
    expect(pages[0].locator(".stage")).to_be_visible()
    table_id = re.search(r"/t/(\w+)", pages[0].url)[1]
    held = [page.evaluate(SEATS_HELD, table_id) for page in pages]
    tokens = {int(seat): token for seats in held for seat, token in seats.items()}
    return OpenTable(pages[0].url, table_id, tokens)


def send_moves_by_request(page):
    """The socket refuses each move from now on, so that the page sends it over HTTP."""
    page.evaluate(GARBLE_MOVES)


def expect_ply(page, ply):
    """Waits until the page shows the game after so many moves."""
    expect(page.locator(".table-page")).to_have_attribute("data-ply", str(ply))


def button(page, name):
    """The visible button of that name. In a dialog, the dialog's own."""
    dialogs = page.get_by_role("dialog")
    scope = dialogs.last if dialogs.count() else page
    return scope.get_by_role("button", name=name, exact=True)
