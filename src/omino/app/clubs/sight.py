"""A club, its members and its games, as they are shown."""

from __future__ import annotations

from omino.app.clubs.ports import Ratings
from omino.clubs.club import Club, Invitation, Member
from omino.clubs.games import ClubGame
from omino.tables.plays import Json


def club_info(club: Club, ratings: Ratings) -> Json:
    members = [member_info(member, ratings) for member in club.current]
    return {"id": club.id, "name": club.name, "open": club.open, "members": members}


def me(club: Club, digest: str | None) -> Json:
    member = club.viewer(digest)
    return {"member": member and member.id, "organiser": club.is_organiser(digest)}


def member_info(member: Member, ratings: Ratings) -> Json:
    return {
        "member": member.id,
        "name": member.name,
        "organiser": member.organiser,
        "ratings": {
            game: {"rating": it.points, "games": it.games, "provisional": it.is_provisional}
            for game, it in ratings.get(member.id, {}).items()
            if it.games
        },
    }


def invitation_info(invitation: Invitation) -> Json:
    terms = invitation.terms
    return {
        "id": invitation.id,
        "kind": invitation.kind,
        "members": [*invitation.members],
        "to": invitation.to,
        **vars(terms),
        "clock": terms.clock and vars(terms.clock),
    }


def game_info(club: Club, game: ClubGame) -> Json:
    return {
        "id": game.id,
        "game": game.game,
        "players": [{"member": it, "name": club.by_id[it].name} for it in game.members],
        "tournament": game.tournament,
        "clock": game.clock and vars(game.clock),
        "rated": game.rated,
    }


def past_game(club: Club, game: ClubGame) -> Json:
    return game_info(club, game) | {
        "number": game.number,
        "ended": game.ended,
        "ranks": [*(game.ranks or ())],
        "reason": game.reason,
        "before": [rating.points for rating in game.before],
        "after": [rating.points for rating in game.after],
    }
