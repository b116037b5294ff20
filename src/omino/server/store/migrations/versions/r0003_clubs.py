"""Clubs, with their games, ratings and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("results", sa.Integer, nullable=False),
        sa.Column("erase_after", sa.Double, index=True),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "club_games",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.id"), nullable=False),
        sa.Column("tournament", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("document", sa.Text, nullable=False),
        sa.Index("ix_club_games_number", "club", "number"),
        sa.Index("ix_club_games_tournament", "club", "tournament"),
    )
    op.create_table(
        "club_seats",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("member", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    )
    op.create_table(
        "ratings",
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.id"), primary_key=True),
        sa.Column("member", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "tournaments",
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
