"""Alembic’s scripts. They run by themselves when a server starts."""
