"""Unlocking a database with the master secret, and rotating that secret."""

import os
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from sqlalchemy import Connection, insert, select, text, update

from bot.config import SHORTEST_SECRET, Settings, SetupError
from bot.memory.database import Database
from bot.memory.keys import Key, make_secret
from bot.memory.tables import keyring, people

WRONG_SECRET = (
    "The secret key does not open this data: set COACH_SECRET_KEY to the one it was written with"
    " (to change keys, put that one in COACH_OLD_SECRET_KEY)."
)


@dataclass(frozen=True)
class Keyring:
    """The master key wraps every other key; the look-up key hashes platform ids. `news` is for the operator."""

    master: Key
    lookup: Key
    salt: bytes
    news: str = ""


def unlock(database: Database, settings: Settings) -> Keyring:
    """Open the keyring, making it for a new database. A wrong or missing secret stops start-up."""
    with database.write() as connection:
        if not database.is_sqlite:
            connection.execute(text("LOCK TABLE keyring"))
        row = connection.execute(select(keyring)).first()
        secret, news = find_secret(settings, is_new=row is None, is_sqlite=database.is_sqlite), ""
        if secret is None:
            secret = make_secret(settings.coach_key_file)
            news = (
                f"Made a secret key in {settings.coach_key_file}. Back it up: without it, nothing stored can be read."
            )
        if row is None:
            return _wrap(connection, secret, Key(), news)
        if ring := try_secret(secret, row.salt, row.lookup_key):
            return ring
        old = try_secret(settings.coach_old_secret_key or "", row.salt, row.lookup_key)
        if old is None:
            raise SetupError(WRONG_SECRET)
        connection.execute(keyring.delete())
        ring = _wrap(connection, secret, old.lookup, "The secret key was rotated. Remove COACH_OLD_SECRET_KEY.")
        for person in connection.execute(select(people.c.id, people.c.wrapped_key)).all():
            wrapped = ring.master.seal(old.master.open(person.wrapped_key, person.id), person.id)
            connection.execute(update(people).where(people.c.id == person.id).values(wrapped_key=wrapped))
    database.scrub()
    return ring


def find_secret(settings: Settings, *, is_new: bool, is_sqlite: bool) -> str | None:
    """Give the secret, or None if there is none and one may be made."""
    path = settings.coach_key_file
    if settings.coach_secret_key or path.exists():
        secret = settings.coach_secret_key or path.read_text().strip()
        if len(secret) < SHORTEST_SECRET and (
            is_new or settings.coach_old_secret_key
        ):  # nothing is sealed anew with it
            raise SetupError(f"The key in {path} is under {SHORTEST_SECRET} characters: use `openssl rand -hex 32`.")
        return secret
    if not is_new:
        raise SetupError(f"This database needs its secret key: set COACH_SECRET_KEY, or restore {path}.")
    if not is_sqlite:
        raise SetupError("PostgreSQL needs COACH_SECRET_KEY: set it to the output of `openssl rand -hex 32`.")
    if path.resolve().is_relative_to(settings.coach_data_dir.resolve()):
        raise SetupError("The key must not sit beside the data: set COACH_KEY_FILE outside COACH_DATA_DIR.")
    return None


def try_secret(secret: str, salt: bytes, lookup_key: bytes) -> Keyring | None:
    """Open the keyring's row, if this is its secret."""
    master = Key.from_secret(secret, salt)
    try:
        return Keyring(master, Key(master.open(lookup_key, "lookup")), salt)
    except InvalidTag:
        return None


def _wrap(connection: Connection, secret: str, lookup: Key, news: str) -> Keyring:
    salt = os.urandom(16)
    master = Key.from_secret(secret, salt)
    connection.execute(insert(keyring).values(id=1, salt=salt, lookup_key=master.seal(lookup.raw, "lookup")))
    return Keyring(master, lookup, salt, news)
