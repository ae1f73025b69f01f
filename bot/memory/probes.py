"""Looking at an install's storage without changing it."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select, text, update
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bot.config import Settings, SetupError
from bot.memory import sealed_mem0
from bot.memory.database import NEWER, REVISIONS, Database, cause_of, revision_of
from bot.memory.disks import need_lasting_disks
from bot.memory.journal import Journal
from bot.memory.keyring import WRONG_SECRET, find_secret, try_secret
from bot.memory.tables import keyring, people

_LEAST_FREE = 16_000_000  # bytes; a large turn and a checkpoint of SQLite's log


class AsFound(Database):
    """The configured database, neither made nor migrated. `revision` is None if Coach has not used it yet."""

    def __init__(self, settings: Settings) -> None:
        self.revision: str | None = None
        super().__init__(settings.database_url, settings.coach_data_dir)

    def _migrate(self) -> None:
        if self.file and not self.file.exists():
            return
        try:
            with self.read() as connection:
                self.revision = revision_of(connection)
        except DBAPIError as error:
            raise SetupError(
                f"Cannot open the database ({cause_of(error)}): check DATABASE_URL and COACH_DATA_DIR, "
                "and that its server is running."
            ) from None
        if self.revision and self.revision not in REVISIONS:
            self.close()
            raise SetupError(NEWER)


def can_store(database: Database, journal: Database) -> bool:
    """Tell whether a running coach can still write. A small write may fit on a full disk, so room is measured too."""
    folders = {database.folder, *(each.file.parent for each in (database, journal) if each.file)}
    try:
        with database.write(durable=False) as connection:
            wrote = connection.execute(update(keyring).values(salt=keyring.c.salt)).rowcount
        with journal.read() as connection:
            connection.execute(select(1))
        return bool(wrote) and all(shutil.disk_usage(nearest(each)).free >= _LEAST_FREE for each in folders)
    except (OSError, SQLAlchemyError):
        return False


def check_database(settings: Settings) -> str:
    """Describe the database, or raise SetupError."""
    need_lasting_disks(settings)
    with closing(Journal(settings)) as journal:
        journal.entries()
        if settings.coach_journal_url:
            _need_file(journal, "COACH_JOURNAL_URL")
    with closing(AsFound(settings)) as database:
        kind = f"SQLite in {database.file}" if database.file else "PostgreSQL"
        _need_file(database, settings.database_url and "DATABASE_URL")
        if not database.file:
            with database.read() as connection:
                if connection.scalar(text("SHOW transaction_read_only")) == "on":
                    raise SetupError("The database is read-only: point DATABASE_URL at the primary server.")
                if not (
                    database.revision
                    or connection.scalar(text("SELECT has_schema_privilege(current_schema, 'CREATE')"))
                ):
                    raise SetupError("The user in DATABASE_URL cannot create tables: make it the database's owner.")
        if not database.revision:
            return f"{kind}; the first start will set it up"
        with database.read() as connection:
            count = connection.scalar(select(func.count()).select_from(people))
        behind = "" if database.revision == REVISIONS[-1] else "; the next start will upgrade it"
        return f"{kind}, holding {count} {'person' if count == 1 else 'people'}{behind}"


def check_key(settings: Settings) -> str:
    """Tell what start-up will do with the secret key, or raise SetupError."""
    try:
        database = AsFound(settings)
    except SetupError:
        raise SetupError("Cannot try the key without the database: fix that first.") from None
    row, path = None, settings.coach_key_file
    with closing(database):
        if database.revision:
            with database.read() as connection:
                row = connection.execute(select(keyring)).first()
    secret = find_secret(settings, is_new=row is None, is_sqlite=database.is_sqlite)
    if secret is None:
        _need_writable(path.parent, "COACH_KEY_FILE, or set COACH_SECRET_KEY")
        return f"none yet; the first start will make one in {path}"
    if row is None:
        return "set; nothing is sealed with it yet"
    if try_secret(secret, row.salt, row.lookup_key):
        return "opens the data" + ("; remove COACH_OLD_SECRET_KEY" if settings.coach_old_secret_key else "")
    if try_secret(settings.coach_old_secret_key or "", row.salt, row.lookup_key):
        return "the old key opens the data; the next start will rotate it"
    raise SetupError(WRONG_SECRET)


def check_index(settings: Settings) -> str:
    """Describe the index, or raise SetupError. An embedded one is not opened: that would lock a running coach out."""
    if not settings.qdrant_url:
        _need_writable(settings.coach_data_dir / "index", "COACH_DATA_DIR")
        return f"embedded, in {settings.coach_data_dir / 'index'}"
    try:
        with closing(sealed_mem0.open_server(settings.qdrant_url, settings.qdrant_api_key, 5)) as client:
            client.get_collections()
    except (sealed_mem0.ServerError, ValueError, AssertionError) as error:
        if getattr(error, "status_code", None) in (401, 403):
            raise SetupError("Qdrant refused the key: set QDRANT_API_KEY to the server's.") from None
        raise SetupError("No Qdrant answers at QDRANT_URL: start it, or unset that for the embedded index.") from None
    return "the Qdrant server answers"


def nearest(path: Path) -> Path:
    """Give a path, or the nearest of its parents that exists."""
    return next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())


def _need_file(database: Database, setting: str | None) -> None:
    """Check a SQLite file. Only the data folder is made for it, and not a folder that a `setting` names."""
    if not (file := database.file):
        return
    if setting and not file.parent.is_dir():
        raise SetupError(f"{file.parent} is not a folder: make it, or fix {setting}.")
    _need_writable(file.parent, setting or "COACH_DATA_DIR")
    if file.exists() and not os.access(file, os.W_OK):
        raise SetupError(f"Cannot write to {file}: give it to the user who runs Coach.")


def _need_writable(folder: Path, setting: str) -> None:
    found = nearest(folder)
    if not (found.is_dir() and os.access(found, os.W_OK | os.X_OK)):
        raise SetupError(f"{found} is not a folder that this user can write to: fix that, or {setting}.")
