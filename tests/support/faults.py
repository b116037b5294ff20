"""Making a site's database fail, and mending it."""

from contextlib import contextmanager

import sqlalchemy as sa


def execute(site, statement):
    with site.service.store.database.engine.begin() as connection:
        connection.exec_driver_sql(statement)


@contextmanager
def hidden(site, table):
    """Every query that touches this table fails meanwhile."""
    execute(site, f"ALTER TABLE {table} RENAME TO hidden")
    try:
        yield
    finally:
        execute(site, f"ALTER TABLE hidden RENAME TO {table}")


@contextmanager
def full(site):
    """The site's SQLite file cannot grow meanwhile, and has no room for one more event."""
    engine = site.service.store.database.engine

    def cap(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # It is raised to the present size.

    execute(site, "CREATE TABLE ballast (filling)")
    execute(
        site,
        "CREATE TRIGGER heavy AFTER INSERT ON events "
        "BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END",
    )
    sa.event.listen(engine, "checkout", cap)
    try:
        yield
    finally:
        sa.event.remove(engine, "checkout", cap)
        engine.dispose()
        execute(site, "DROP TRIGGER heavy")
        execute(site, "DROP TABLE ballast")
