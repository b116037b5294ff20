"""Real tables, tokens and positions, to take the fuzzer's requests past 404 and 422."""

import gzip
import json
from copy import deepcopy
from functools import cache
from itertools import pairwise
from pathlib import Path

import omino
from tests.support import reference
from tests.support.clubs import Club
from tests.support.tournaments import Tournament

BACKUP = Path(__file__).parents[1] / "app" / "backup_1.json"

DEALS = [
    ("toy", {}),
    ("kokagne", {"tiles": "short"}),
    ("kuixomino", {"stall_turns": 6}),
    ("kuixomino", {"stall_turns": 6, "mobile_column": True, "exit_bonus": True}),
]
ODDITIES = [
    *(None, True, False, 0, 1, 2, -1, 0.5, 1e308, 2**31, 2**63, 2**64, -(2**64), 10**400),
    *("", " ", "0", "é", "\0", "\ud800", "{seat}", "x" * 5_000, "../..", "pass", "RRYG@9999,0"),
    *([], [[]], [None], [0], [""], {}, {"": {}}, {"game": "toy"}),
]


@cache
def games_played():
    """The states of some whole games, each with the moves that led to it."""
    games = []
    for seed, (name, options) in enumerate(DEALS):
        states = list(reference.random_game(omino.new_game(name, seed=seed, **options), seed))
        moves = [
            next(str(move) for move in state.legal_moves() if state.play(move) == after)
            for state, after in pairwise(states)
        ]
        games.append((options, states, moves))
    return games


def spoilt(value, rng):
    """A copy with one thing changed, however deep it lies."""
    if isinstance(value, bytes):
        at = rng.randrange(len(value))
        return value[:at] + rng.randbytes(rng.randrange(3)) + value[at + rng.randrange(9) :]
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.1:
        if isinstance(value, str) and value and rng.random() < 0.5:
            at = rng.randrange(len(value))
            return value[:at] + rng.choice([*"0169-/@,: aR", "", "\ud800"]) + value[at + 1 :]
        return deepcopy(rng.choice(ODDITIES))
    copy = value.copy()
    key = rng.choice([*copy] if isinstance(copy, dict) else range(len(copy)))
    if (chance := rng.random()) < 0.1:
        del copy[key]
    elif chance < 0.2 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = spoilt(copy[key], rng)
    return copy


class Scene:
    """A moment of a real game. ``request`` is one that succeeds there, for any operation."""

    def __init__(self, site, rng):
        self._site, self._rng = site, rng
        self.tokens = []
        self._options, states, moves = rng.choice(games_played())
        ply = rng.randrange(len(moves))
        first = max(0, ply - rng.randrange(3))
        self._state, self._move = states[ply], moves[ply]
        self._line = {"start": states[first].position(), "moves": moves[first:ply]}

    def request(self, operation):
        """Its path parameters, its token and its body."""
        if "/tournaments" in operation.path:
            return self._in_tournament(operation.definition.raw["operationId"])
        if operation.path.startswith("/api/clubs"):
            return self._in_club(operation.definition.raw["operationId"])
        if "{table_id}" in operation.path:
            return self._at_table(operation.definition.raw["operationId"])
        path, body = self._elsewhere(operation.definition.raw["operationId"])
        return path, None, body

    def _elsewhere(self, name):
        state, line, choose = self._state, self._line, self._rng.choice
        seats = ["human"] + [choose(["human", "random"]) for _ in range(state.players - 1)]
        match name:
            case "create_table":
                deal = choose([{"position": state.position()}, {"options": self._options}])
                clock = {"seconds": 60, "increment": 1}
                return {}, {"game": state.game, "seats": seats, "seed": 1, "clock": clock, **deal}
            case "import_table":
                return {}, choose(json.loads(BACKUP.read_text(encoding="utf-8"))["tables"])
            case "get_meta" | "check_health":
                return {}, None
            case "get_messages":
                return {"language": choose(["en", "fr"])}, None
            case "make_qr_code":
                return {}, {"text": self._site.url}
            case "see_line":
                return {}, {**line, "seat": choose(["mover", None, 0])}
            case "preview_line":
                return {}, {**line, "move": self._move}
            case "hint_line":
                return {}, line
            case "review_line":
                return {}, {**line, "first": 0, "count": 1}
            case "analyse_line":
                return {}, {**line, "nodes": 500, "seconds": 0.1}
            case "guess_position":
                return {}, {"view": state.view(choose([0, None])).to_dict(), "options": {}}
            case "follow_game":
                dealt = omino.new_game(choose(["kokagne", "kuixomino"]), seed=1)
                view, move = dealt.view(0).to_dict(), str(choose(dealt.legal_moves()))
                view.pop("unseen", None)
                return {}, {"view": view, "options": {}, "move": choose([move, None])}
            case "deal_fairly":
                return {}, {"game": "kuixomino", "options": {"stall_turns": 2}}
            case "open_record":
                record = {"format": "omino-record", "version": 1, **line}
                return {}, json.dumps(choose([record, line["start"]])).encode()
            case "list_lessons" | "get_kit_options":
                return {"game": choose(["kokagne", "kuixomino"])}, None
            case "try_lesson":
                return {"game": "kuixomino", "name": "shift"}, {"moves": ["L3", "c2-c3"]}
            case "get_puzzle" | "try_puzzle":
                path = {"game": choose(["kokagne", "kuixomino"]), "name": "easy-1"}
                if name == "get_puzzle":
                    return path, None
                puzzle = self._site.http.get("/api/puzzles/{game}/{name}".format(**path)).json()
                return path, {"moves": puzzle["line"][:1]}
            case "get_tile_set":
                return {"game": "kokagne", "name": "short"}, None
            case "read_tile_set":
                return {"game": "kokagne"}, b"tile;count\nRRYG;2\nrouge rouge jaune bleu;13\n"
            case "make_kit" | "preview_kit":
                options = {"tiles": ["RYG"] * 15, "cell": 12.5, "paper": "letter", "ink": "black"}
                return {"game": "kokagne"}, {"language": "fr", "options": options}
        raise AssertionError(f"The fuzzer knows no real request for {name}.")

    def _in_club(self, name):
        club = Club.founded(self._site, "Zoé", "Ali")
        self.tokens = [*club.tokens.values()]
        path = {"club_id": club.id, "member": club.ids["Zoé"]}
        terms = {"game": "kuixomino", "options": {"stall_turns": 6}, "clock": {"seconds": 60}}
        if name in ("accept_invitation", "leave_invitation"):
            path["invitation"] = club.invite("Zoé" if "accept" in name else "Ali").json()["id"]
        if name in ("get_result", "cancel_game"):
            path["played"] = (club.win if name == "get_result" else club.game)("Zoé", "Ali").id
        if name == "restore_club":
            club.win("Zoé", "Ali")
            backup = club.ask("GET", "/backup", "organiser").content
            club.ask("DELETE", "", "organiser")
            return {}, None, self._rng.choice([backup, gzip.decompress(backup)])
        body = {
            "create_club": {"name": "Les Kominos"},
            "change_club": {"name": "Le Koka", "open": False},
            "join_club": {"name": "Mei"},
            "change_member": {"name": "Zoë", "organiser": True},
            "return_by_code": {"code": club.codes["Zoé"]},
            "invite": {"kind": "challenge", "to": club.ids["Zoé"], **terms},
        }.get(name)
        by_member = name in ("invite", "accept_invitation", "leave_invitation", "renew_code")
        return path, club.tokens["Ali" if by_member else "organiser"], body

    def _in_tournament(self, name):
        club = Club.founded(self._site, "Zoé", "Ali", "Mei")
        self.tokens = [*club.tokens.values()]
        terms = {"game": self._rng.choice(["kokagne", "kuixomino"]), "clock": {"seconds": 60}}
        tournament = Tournament.made(club, **terms)
        path = {"club_id": club.id, "tournament": tournament.id, "member": club.ids["Zoé"]}
        seats = []
        if name != "start_round":
            [table] = tournament.start()["tables"]
            path["played"], seats = table["id"], table["members"]
        body = {
            "create_tournament": {"rounds": 2, "members": [*club.ids.values()], **terms},
            "change_tournament": {"name": "La Coupe", "rounds": 2, "paused": True, "closed": False},
            "set_attendance": {"attendance": "absent"},
            "enter_result": {"ranks": [1] * len(seats), "absent": [0]},
        }.get(name)
        return path, club.tokens["organiser"], body

    def _at_table(self, name):
        state, seat = self._state, self._state.to_move
        opening = (
            self._site.empty_table if name in ("take_seat", "assign_seat") else self._site.table
        )
        table = opening(
            state.game, ["human"] * state.players, position=state.position(), hints=True
        )
        self.tokens = [*table.tokens.values()]
        if name in ("get_record", "make_offer", "decline_offer", "delete_table"):
            for loser in range(1, state.players):
                table.resign(loser)
            table.resign(0)
        if name == "decline_offer":
            table.offer(seat, "rematch")
        body = {
            "play_move": {"ply": 0, "move": self._move, "version": state.players},
            "preview_move": {"move": self._move},
            "take_seat": {"name": "Zoé", "seat": 1},
            "assign_seat": {"kind": "easy"},
            "make_offer": {"kind": "rematch"},
            "get_roles": {"tokens": self.tokens},
        }.get(name)
        for_host = name in ("delete_table", "move_host")
        token = table.tokens.get("host" if for_host else seat, table.tokens["host"])
        return {"table_id": table.id, "seat": seat}, token, body
