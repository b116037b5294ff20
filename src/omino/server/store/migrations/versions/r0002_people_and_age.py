"""Whether people play at a table, and when it last changed."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # No date was kept, so the tables that exist begin to age now.
    now = sa.text(str(int(time.time())))
    op.add_column("tables", sa.Column("changed", sa.Double, nullable=False, server_default=now))
    op.add_column(
        "tables", sa.Column("has_people", sa.Boolean, nullable=False, server_default=sa.true())
    )
    # It is read only while a bot is to move, and every change writes it again.
    op.execute(
        "UPDATE tables SET has_people = false WHERE bot_to_move AND NOT EXISTS "
        "(SELECT 1 FROM events WHERE table_id = tables.id AND kind = 'sat')"
    )
