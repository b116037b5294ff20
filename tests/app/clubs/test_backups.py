import gzip
import json
from pathlib import Path

from omino.app.clubs import backup_files
from omino.app.limits import Limits
from tests.support.clubs import Club, answered
from tests.support.tables import refusal

SAMPLE = Path(__file__).with_name("backup_1.jsonl").read_bytes()


def restore(site, file, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return site.http.post("/api/clubs/restore", content=file, headers=headers)


def edited(number, change):
    lines = [json.loads(line) for line in SAMPLE.splitlines()]
    change(lines[number])
    return "\n".join(map(json.dumps, lines)).encode()


def test_a_club_goes_on_at_another_server_and_its_backup_shows_no_hand(site, new_site, database):
    club = Club.founded(site, "Zoé", "Ali", "Mei")
    past = club.win("Zoé", "Ali", "Mei", game="kokagne")
    club.win("Ali", "Mei"), club.win("Mei", "Zoé")
    timed, secret = (
        club.game("Zoé", "Ali", clock={"seconds": 5}),
        club.game("Ali", "Mei", "Zoé", game="kokagne"),
    )
    timed.watch(0, present=[1]).next(), timed.play("c1"), secret.play(None)
    file = club.ask("GET", "/backup", "organiser").content
    [line] = [
        it
        for it in map(json.loads, gzip.decompress(file).splitlines())
        if it.get("id") == secret.id
    ]
    assert (line["setup"]["start"], line["events"]) == ({"game": "kokagne"}, [])
    assert refusal(restore(site, file)) == (409, "club_exists")

    there = new_site(database)
    made, moved = answered(restore(there, file), status=201), club.through(there)
    assert made["id"] == club.id
    assert moved.room(made["organiser_token"])["me"] == moved.room("organiser")["me"]
    assert moved.profile("Zoé") == club.profile("Zoé")
    assert past.through(there).ask("GET", "/record").json() == past.ask("GET", "/record").json()
    assert there.http.post("/api/clubs/return", json={"code": club.codes["Ali"]}).status_code == 201
    there.let_pass(7)
    assert timed.through(there).play("c6")["moves"] == ["c1", "c6"]
    for who in ("Mei", "Zoé", "Ali"):
        answered(secret.through(there).resign(who))
    assert moved.ratings("kokagne")["Ali"][1] == 2

    assert moved.ask("DELETE", "", "organiser").status_code == 204
    answered(restore(there, file), status=201)
    assert moved.ratings("kokagne") == club.ratings("kokagne")


def test_only_whoever_restored_a_club_can_ask_again_for_the_answer(site):
    club, own = Club.founded(site, "Zoé"), "a" * 32
    file = club.ask("GET", "/backup", "organiser").content
    club.ask("DELETE", "", "organiser")
    answered(restore(site, file, own), status=201)
    answered(club.join("Ali"), status=201)
    for other in ("b" * 32, *club.tokens.values()):
        assert refusal(restore(site, file, other)) == (409, "club_exists")
    again = answered(restore(site, file, own), status=201)
    room = club.room(again["organiser_token"])
    assert (room["me"]["organiser"], len(room["members"])) == (True, 2)


def test_a_bad_backup_leaves_nothing_and_the_sample_is_then_restored(new_site, monkeypatch):
    site, last = new_site(limits=Limits(backup_bytes=2 * len(SAMPLE))), SAMPLE.splitlines()[-1]
    move = [{"kind": "moved", "seat": 0, "move": "z9"}, 0]
    for file, case in [
        (b"", "other"),
        (b'{"format": "omino-backup"}', "other"),
        (edited(0, lambda it: it.update(version=2)), "newer"),
        (gzip.compress(SAMPLE)[:-20], "cut_short"),
        (SAMPLE.removesuffix(last + b"\n"), "cut_short"),
        (SAMPLE + last, "damaged"),
        (SAMPLE + b"\n" * 99, "damaged"),
        (edited(0, lambda it: it["club"]["members"][0].update(name="\0")), "damaged"),
        (edited(0, lambda it: next(iter(it["tournaments"].values())).update(rounds=[])), "damaged"),
        (edited(1, lambda it: it["events"].insert(0, move)), "damaged"),
        (edited(1, lambda it: it["setup"]["club"].update(id="a" * 12)), "damaged"),
        (edited(1, lambda it: it["setup"]["club"].update(members=["a", "b"])), "damaged"),
    ]:
        answer = restore(site, file)
        assert (answer.status_code, answer.json()["reason"]["key"]) == (
            422,
            f"clubs.bad_backup.{case}",
        )
    assert refusal(restore(site, SAMPLE * 3)) == (413, "too_large")
    with monkeypatch.context() as patch:
        patch.setattr(backup_files, "LARGEST_UNPACKED", len(SAMPLE) - 1)
        assert refusal(restore(site, gzip.compress(SAMPLE))) == (422, "bad_file")
    made = answered(restore(site, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")), status=201)
    assert site.rows("tables") == len(SAMPLE.splitlines()) - 1
    assert Club(site, made["id"], None).ratings() == {
        "Zoé": (1496, 2),
        "Ali": (1353, 2),
        "李": (1572, 1),
    }


def test_a_clubs_table_cannot_be_imported_by_itself(site):
    table = json.loads(SAMPLE.splitlines()[1])
    del table["ended"]
    assert refusal(site.http.post("/api/tables/import", json=table)) == (422, "bad_table")
