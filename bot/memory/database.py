"""The SQL connection: SQLite or PostgreSQL, migrated, and able to really delete."""

import logging
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.config import SetupError, from_home
from bot.lazy import LazyModule
from bot.memory.migrations import versions

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql
else:
    postgresql = LazyModule("sqlalchemy.dialects.postgresql")

log = logging.getLogger(__name__)
SYNCHRONOUS = {True: "FULL", False: "NORMAL"}  # how SQLite waits for the disk, by whether a write is durable
REVISIONS = sorted(each.name[1:4] for each in iter_modules(versions.__path__))  # "v002_sharing" is revision 002
NEWER = "The database was written by a newer Coach: upgrade this one."
_MIGRATION_LOCK = 0xC0AC4
_DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
_TIMEOUTS = {"connect_timeout": 10, "tcp_user_timeout": 15_000, "keepalives_idle": 10}  # for a server that has vanished


class Database:
    """Blocking, and safe to use from several threads."""

    _FILE, _SETTING = "coach.db", "DATABASE_URL"

    def __init__(self, url: str | None, folder: Path) -> None:
        address = self._parse(url, folder)
        self.folder, self.file = folder, self.file_of(url, folder)
        self.is_sqlite = self.file is not None
        options = {} if self.is_sqlite else {"pool_pre_ping": True, "pool_size": 10, "connect_args": _TIMEOUTS}
        self._engine = create_engine(address, hide_parameters=True, **options)
        self._writers = {each: self._engine.execution_options(durable=each) for each in (False, True)}
        # SQLite has one writer at a time, and makes the others sleep and poll. Here they wait their turn instead.
        self._turn = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            event.listen(self._engine, "connect", _configure_sqlite)
            event.listen(self._engine, "begin", _begin_sqlite)
        with self._explained():
            self._migrate()

    @classmethod
    def file_of(cls, url: str | None, folder: Path) -> Path | None:
        """Give the file that these settings mean, or None for a server."""
        address = cls._parse(url, folder)
        return Path(address.database or "") if address.drivername == "sqlite" else None

    def read(self) -> Connection:
        """Open a connection for reading."""
        return self._engine.connect()

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        """Open a transaction. One that a turn can do again need not be `durable`, and skips SQLite's wait for the disk.

        It still outlives the process. A power cut may undo it, but only together with all that came after.
        """
        with self._turn, self._writers[durable].begin() as connection:
            yield connection

    def upsert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """Start an insert that can take ON CONFLICT."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def scrub(self) -> None:
        """Empty SQLite's write-ahead log, where deleted rows linger. The retention sweep tries again if it is busy."""
        if self.is_sqlite:
            with closing(self._engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                if cursor.fetchall()[0][0]:
                    log.warning("another program is reading the database, so erased rows stay in its log for now")

    def close(self) -> None:
        """Close every connection."""
        self._engine.dispose()

    def _migrate(self) -> None:
        with self._alone() as connection:
            if (revision := revision_of(connection)) not in (None, *REVISIONS):
                raise SetupError(NEWER)
            if revision != REVISIONS[-1]:
                migrate(connection, "head")

    @contextmanager
    def _alone(self) -> Iterator[Connection]:
        """Open a transaction for changing the schema, which processes that start together take in turn."""
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise SetupError(
                f"Cannot open the database ({cause_of(error)}): check {self._SETTING} and COACH_DATA_DIR."
            ) from None

    @classmethod
    def _parse(cls, url: str | None, folder: Path) -> URL:
        if not url:
            return URL.create("sqlite", database=str(folder / cls._FILE))
        try:
            parsed = make_url(url)
            parsed = parsed.set(drivername=_DRIVERS[parsed.get_backend_name()])
            file = parsed.drivername == "sqlite" and parsed.database
            return parsed.set(database=str(from_home(file))) if file else parsed
        except (ArgumentError, KeyError, ValueError):
            raise SetupError(
                f"Fix {cls._SETTING}: use postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH."
            ) from None


def revision_of(connection: Connection) -> str | None:
    """Tell which migration a database has reached."""
    is_used = inspect(connection).has_table("alembic_version")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if is_used else None


def migrate(connection: Connection, revision: str) -> None:
    """Bring a database up to a revision. Alembic is slow to import, and few starts need it."""
    config = import_module("alembic.config").Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.memory:migrations")
    import_module("alembic.command").upgrade(config, revision)


def cause_of(error: DBAPIError) -> str:
    """Give the driver's reason without what it quotes: in a mistyped URL, part of the password passes for the host."""
    return re.sub(r"""(["']).*?\1""", "…", str(error.orig).partition("\n")[0].rpartition("failed: ")[2]).strip()


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # transactions are begun below, so that they cover reads and schema changes too
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "secure_delete=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    if (durable := connection.get_execution_options().get("durable")) is None:
        connection.exec_driver_sql("BEGIN")
    else:
        connection.connection.execute(f"PRAGMA synchronous={SYNCHRONOUS[durable]}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
