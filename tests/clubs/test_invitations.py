from omino.clubs import invitations
from omino.clubs.club import Club, Invitation, Terms

POINTS = {"a": 1500, "b": 1900, "c": 1560, "d": 1480}


def matched(names, now, seats=2, here=POINTS):
    club = Club("club", "Club", ())
    for name in names:
        terms = Terms("kokagne", seats, {}, None, True, False)
        club = invitations.add(club, Invitation(name, "find", terms, (name,), None, 0))
    found = invitations.match(club, lambda member, _: POINTS[member], here, now)
    return found and "".join(found.members)


def test_a_search_takes_the_nearest_ratings():
    assert matched("abcd", 0) == "ad"
    assert matched("abcd", 0, seats=3) == "adc"


def test_a_search_widens_as_it_waits():
    assert [matched("ab", now) for now in (0, 10, 20)] == [None, None, "ab"]


def test_a_search_needs_its_member_and_lapses():
    assert matched("acd", 60, here="ac") == "ac"
    assert matched("ad", invitations.LIVE_SECONDS) is None
