"""What goes by itself: old conversations, idle accounts and uninstalled workspaces."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from bot.memory.store import Store
from bot.memory.tables import counts, identities, items, outbox, people, seen
from bot.memory.vault import Vault, Who

WARNING = timedelta(days=30)
AFTER_UNINSTALL = timedelta(days=7)
_MONTH = timedelta(days=365.25 / 12)


class Retention:
    """Sweeps real people, or else only a replay's: a replay's clock must never age anyone real."""

    def __init__(self, store: Store, idle_months: int, *, simulated: bool) -> None:
        self._store = store
        self._warn_after = (idle_months * _MONTH - WARNING).total_seconds()
        self._mine = people.c.simulated == simulated

    def uninstalled(self, platform: str, scope: str, now: datetime) -> None:
        """Start the clock on a workspace's identities."""
        workspace = update(identities).filter_by(scope_hash=self._store.hash("scope", platform, scope), revoked_at=None)
        with self._store.database.write() as connection:
            connection.execute(workspace.values(revoked_at=now.timestamp()))

    def installed(self, platform: str, scope: str) -> None:
        """Stop that clock."""
        workspace = update(identities).filter_by(scope_hash=self._store.hash("scope", platform, scope))
        with self._store.database.write() as connection:
            connection.execute(workspace.where(identities.c.revoked_at.is_not(None)).values(revoked_at=None))

    def next_warning(self) -> datetime | None:
        """Tell when the next idle person is due a warning."""
        with self._store.database.read() as connection:
            oldest = connection.scalar(
                select(func.min(people.c.last_seen)).where(self._mine, people.c.warned_at.is_(None))
            )
        return None if oldest is None else datetime.fromtimestamp(int(oldest + self._warn_after) + 1, UTC)

    def sweep(self, now: datetime, warning: Callable[[Who], BaseModel]) -> list[Vault]:
        """Delete what has expired, queue `warning` for whoever is about to, and give the people who were erased."""
        moment, mine = now.timestamp(), select(people.c.id).where(self._mine)
        revoked = identities.c.revoked_at <= moment - AFTER_UNINSTALL.total_seconds()
        warned = people.c.warned_at <= moment - WARNING.total_seconds()
        idle = people.c.warned_at.is_(None) & (people.c.last_seen <= moment - self._warn_after)
        with self._store.database.write() as connection:
            for table in (seen, counts):
                connection.execute(delete(table).where(table.c.expires_at <= time.time()))
            connection.execute(delete(items).where(items.c.expires_at <= moment, items.c.person_id.in_(mine)))
            for vault in self._locked(connection, people.c.id.in_(select(identities.c.person_id).where(revoked))):
                names = select(identities.c.hash).where(revoked, identities.c.person_id == vault.id)
                for name in connection.scalars(names).all():
                    self._store.remove_identity(connection, vault, name)
            erased = self._locked(connection, warned | ~exists().where(identities.c.person_id == people.c.id))
            for vault in erased:
                self._store.remove_person(connection, vault)
            for vault in self._locked(connection, idle):
                connection.execute(update(people).filter_by(id=vault.id).values(warned_at=moment))
                for who in vault.identities():
                    vault.post(connection, outbox, who[0], warning(who))
        self._store.opened.expire()
        self._store.database.scrub()
        owners = self._store.files.owners()  # listed first, so that a newcomer's file is never taken for a leftover
        for person_id in owners and owners - self.living():
            self._store.files.remove(person_id)
        return erased

    def living(self) -> set[str]:
        """Give the id of everyone stored."""
        with self._store.database.read() as connection:
            return set(connection.scalars(select(people.c.id)))

    def _locked(self, connection: Connection, which: ColumnElement[bool]) -> list[Vault]:
        ids = connection.scalars(select(people.c.id).where(self._mine, which).with_for_update(skip_locked=True)).all()
        return [vault for each in ids if (vault := self._store.vault(connection, people.c.id == each))]
