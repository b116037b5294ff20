"""The database as the latest migration leaves it."""

from __future__ import annotations

import sqlalchemy as sa

metadata = sa.MetaData()

# ``version``, ``bot_to_move``, ``deadline`` and ``has_people`` follow from the events. They are
# kept here so that a process finds the tables that need it without replaying any.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("uptime", sa.Double, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("deadline", sa.Double, index=True),
    sa.Column("changed", sa.Double, nullable=False),  # In seconds since 1970.
    sa.Column("has_people", sa.Boolean, nullable=False),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey(tables.c.id), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("facts", sa.Text, nullable=False),
    sa.Column("uptime", sa.Double, nullable=False),
)

# One row: a name for this database, and the time by which its clocks run.
identity = sa.Table(
    "hall",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("uptime", sa.Double, nullable=False),
)

presence = sa.Table(
    "presence",
    metadata,
    sa.Column("process", sa.Text, primary_key=True),
    sa.Column("seats", sa.Text, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)

# ``results`` rises with each result that is counted or corrected. ``format`` is also its games'.
# A club with ``erase_after``, in seconds since 1970, is hidden: deleted, or not yet all restored.
clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("results", sa.Integer, nullable=False),
    sa.Column("erase_after", sa.Double, index=True),
    sa.Column("document", sa.Text, nullable=False),
)

# One for each table of a club. It has no ``number`` while it is in play.
club_games = sa.Table(
    "club_games",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey(tables.c.id), primary_key=True),
    sa.Column("club", sa.Text, sa.ForeignKey(clubs.c.id), nullable=False),
    sa.Column("tournament", sa.Text),
    sa.Column("number", sa.Integer),
    sa.Column("document", sa.Text, nullable=False),
    sa.Index("ix_club_games_number", "club", "number"),
    sa.Index("ix_club_games_tournament", "club", "tournament"),
)

# Each member's finished games.
club_seats = sa.Table(
    "club_seats",
    metadata,
    sa.Column("club", sa.Text, primary_key=True),
    sa.Column("member", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("club", sa.Text, sa.ForeignKey(clubs.c.id), primary_key=True),
    sa.Column("member", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("club", sa.Text, sa.ForeignKey(clubs.c.id), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("made", sa.Double, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)
