"""Twin games differ only in tiles hidden from a seat, so it must be sent the same bytes."""

import omino

START = omino.new_game("kokagne", seed=5).position()


def twin_with_other_hands():
    """Seats 1 and 2 have exchanged all their tiles, and seat 0's reserve ends differently."""
    hands, reserves = START["hands"], START["reserves"]
    own = reserves[0][:8] + reserves[0][8:][::-1]
    return {
        **START,
        "hands": [hands[0], hands[2], hands[1]],
        "reserves": [own, reserves[2], reserves[1]],
    }


def test_twin_games_send_a_seat_and_a_spectator_the_same_bytes(site):
    def transcript(position):
        table = site.table("kokagne", ["human"] * 3, position=position)
        sockets = [table.watch(who) for who in (0, None, "host")]
        sent = [socket.text() for socket in sockets]
        laid = min(omino.from_position(START).play("pass").legal_moves(), key=str)
        for ply, move in enumerate(["reserve:1", str(laid)]):
            foreign = f"{START['hands'][1][0]}@0,0"
            answers = [
                table.ask("POST", "/preview", 0, {"move": foreign}),
                table.send(0, ply, foreign),
                table.send(0, ply, move),
                table.offer(0, "take_back", version=0),
                *(
                    table.ask("GET", path, who)
                    for path in ("", "/log", "/record")
                    for who in (0, None, "host")
                ),
            ]
            assert answers[2].status_code == 200
            sent += [f"{answer.status_code} {answer.text}" for answer in answers]
            sent += [socket.text() for socket in sockets]
        own = table.ask("GET", "", 1).text
        return [text.replace(table.id, "ID") for text in sent], own.replace(table.id, "ID")

    (sent, own), (twin_sent, twin_own) = transcript(START), transcript(twin_with_other_hands())
    assert sent == twin_sent
    assert own != twin_own


def test_a_gift_from_the_hand_is_named_only_to_its_giver(site):
    position = {**START, "phase": "gift", "gifts": 2}

    def after_giving(tiles):
        table = site.table("kokagne", ["human"] * 3, position=position)
        sockets = [table.watch(who) for who in (1, 2, None)]
        sent = [socket.text() for socket in sockets]
        for ply, tile in enumerate(tiles):
            assert table.play(f"{tile}:1")["moves"][-1] == f"{tile}:1"
            sent += [socket.text() for socket in sockets]
            sent += [table.ask("GET", "/log", who).text for who in (1, 2, None)]
            sent.append(table.send(1, ply, f"{START['hands'][0][0]}:1").text)
        assert table.seen_by(1)["moves"] == ["hand:1", "hand:1"]
        return [text.replace(table.id, "ID") for text in sent]

    assert after_giving(START["hands"][0][:2]) == after_giving(START["hands"][0][2:4])


def test_a_bot_chooses_alike_in_twin_games(site):
    def opening(position):
        table = site.table("kokagne", ["random", "human", "human"], position=position)
        return table.until(lambda seen: seen["to_move"] == 1)["moves"]

    assert opening(START) == opening(twin_with_other_hands())


def test_the_seed_of_a_deal_does_not_steer_the_bots(site):
    def first_move(seed):
        table = site.table(seats=["random", "human"], seed=seed)
        return table.until(lambda seen: seen["ply"])["moves"][0]

    assert len({first_move(seed) for seed in range(6)}) == 1


def test_only_a_tokens_digest_is_stored(new_site, tmp_path):
    table = new_site().table()
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert table.id.encode() in stored
    assert not any(token.encode() in stored for token in table.tokens.values())
