"""Fresh databases: SQLite, or PostgreSQL when COACH_TEST_POSTGRES names a server (see scripts/with-postgres)."""

import os
import secrets
from contextlib import contextmanager

import psycopg
from sqlalchemy import make_url

SERVER = os.environ.get("COACH_TEST_POSTGRES")


@contextmanager
def fresh_database():
    """Give a DATABASE_URL, which is None for SQLite in the data folder."""
    if not SERVER:
        yield None
        return
    name = f"coach_test_{secrets.token_hex(6)}"
    _administer(f"CREATE DATABASE {name}")
    try:
        yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    finally:
        _administer(f"DROP DATABASE {name} WITH (FORCE)")


def _administer(statement):
    with psycopg.connect(SERVER, autocommit=True) as connection:
        connection.execute(statement)
