"""Tables, their events, the uptime and presence."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("uptime", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
        sa.Column("deadline", sa.Double, index=True),
    )
    op.create_table(
        "events",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
        sa.Column("uptime", sa.Double, nullable=False),
    )
    hall = op.create_table(
        "hall",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("uptime", sa.Double, nullable=False),
    )
    op.bulk_insert(hall, [{"id": secrets.token_hex(8), "uptime": 0}])
    op.create_table(
        "presence",
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
