"""People: finding one by a verified identity, taking turns at their work, and erasing them."""

import json
import secrets
import time
from collections.abc import Collection
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, union, update
from sqlalchemy.exc import IntegrityError

from bot.config import SetupError
from bot.memory.database import Database
from bot.memory.keyring import Keyring
from bot.memory.keys import Key
from bot.memory.tables import identities, inbox, keyring, outbox, people, seen
from bot.memory.vault import LEASE_SECONDS, PARKED, Batch, Vault, Who

_SEEN_SECONDS = 7 * 24 * 3600  # Slack redelivers for a day at most


class Store:
    """The way to a Vault. Leases and retries run on the machine's clock, even in a replay."""

    def __init__(self, database: Database, ring: Keyring) -> None:
        self.database = database
        self._ring = ring
        self.worker = secrets.token_hex(8)

    def find(self, identity: Who) -> Vault | None:
        """Find the person with this platform, scope and user id."""
        with self.database.read() as connection:
            return self._find(connection, identity)

    def receive(self, identity: Who, event_id: str, letter: BaseModel, bookmark: str = "") -> str | None:
        """Put an event in its sender's inbox, making the person if new. Give their id, or None for a duplicate."""
        try:
            return self._receive(identity, event_id, letter, bookmark)
        except IntegrityError:  # another process got the same event or newcomer first, and has committed by now
            return self._receive(identity, event_id, letter, bookmark)

    def bookmarks(self, platform: str) -> dict[Who, str]:
        """Give how far each DM on a platform has been read, the most recently active person first."""
        query = (
            select(identities, people.c.wrapped_key)
            .join(people)
            .where(identities.c.platform == platform, identities.c.bookmark.is_not(None))
        )
        with self.database.read() as connection:
            rows = connection.execute(query.order_by(people.c.last_seen.desc().nulls_first())).all()
        found = {}
        for row in rows:
            key = Key(self._ring.master.open(row.wrapped_key, row.person_id))
            who = tuple(json.loads(key.open(row.sealed, row.person_id, "identity", row.hash)))
            found[who] = key.open(row.bookmark, row.person_id, "bookmark", row.hash).decode()
        return found

    def waiting(self, platforms: Collection[str], clock: datetime) -> list[str]:
        """Give the people with a row or a reminder due on these platforms, whom nobody is working on."""
        now = time.time()
        rows = (
            select(box.c.person_id).where(box.c.platform.in_(platforms), box.c.due_at <= now) for box in (inbox, outbox)
        )
        due = union(*rows, select(people.c.id).where(people.c.wake_at <= clock.timestamp(), _served(platforms)))
        with self.database.read() as connection:
            return list(connection.scalars(select(people.c.id).where(people.c.id.in_(due), people.c.lease_until < now)))

    def next_wake(self, platforms: Collection[str], after: datetime) -> datetime | None:
        """Tell when the next reminder on these platforms falls due."""
        with self.database.read() as connection:
            first = connection.scalar(
                select(func.min(people.c.wake_at)).where(people.c.wake_at > after.timestamp(), _served(platforms))
            )
        return None if first is None else datetime.fromtimestamp(first, UTC)

    def claim(self, person_id: str) -> Vault | None:
        """Take or renew a person's lease, unless another process holds it."""
        now = time.time()
        free = (people.c.lease_until < now) | (people.c.lease_owner == self.worker)
        with self.database.write() as connection:
            lease = update(people).where(people.c.id == person_id, free)
            if connection.execute(lease.values(lease_owner=self.worker, lease_until=now + LEASE_SECONDS)).rowcount:
                return self.vault(connection, people.c.id == person_id)
        return None

    def renew(self, person_ids: Collection[str]) -> None:
        """Keep the leases of turns that are still running."""
        with self.database.write() as connection:
            mine = update(people).where(people.c.id.in_(person_ids), people.c.lease_owner == self.worker)
            connection.execute(mine.values(lease_until=time.time() + LEASE_SECONDS))

    def release(self, person_id: str) -> None:
        """Give a lease back. A person who was made only to be told of their erasure goes with it."""
        mine = (people.c.id == person_id, people.c.lease_owner == self.worker)
        empty = (~exists().where(box.c.person_id == person_id) for box in (inbox, outbox))
        with self.database.write() as connection:
            gone = connection.execute(delete(people).where(*mine, people.c.last_seen.is_(None), *empty)).rowcount
            connection.execute(update(people).where(*mine).values(lease_owner=None, lease_until=0))
        if gone:
            self.database.scrub()

    def erase(self, vault: Vault, identity: Who, letter_id: int, farewell: Batch) -> str:
        """Destroy a person's key and rows.

        The farewell, and anything that they sent after asking, must still be delivered. Those move to a new person
        with a new key, whose id is returned.
        """
        with self.database.write() as connection:
            vault.hold(connection)
            later = (
                select(inbox)
                .where(inbox.c.person_id == vault.id, inbox.c.id > letter_id, inbox.c.platform == identity[0])
                .order_by(inbox.c.id)
            )
            rows = connection.execute(later).all()
            connection.execute(delete(people).filter_by(id=vault.id))
            heir = self._create(connection, identity)
            for row in rows:
                sealed = heir.key.seal(vault.key.open(row.sealed, vault.id, inbox.name), heir.id, inbox.name)
                connection.execute(insert(inbox).values(person_id=heir.id, platform=row.platform, sealed=sealed))
            for platform, reply in farewell.replies:
                heir.post(connection, outbox, platform, reply)
        self.database.scrub()
        return heir.id

    def hash(self, *parts: str) -> str:
        """Name an identity, workspace, event or code without giving it away."""
        return self._ring.lookup.digest(*parts)

    def add_identity(self, connection: Connection, person_id: str, key: Key, who: Who) -> None:
        """Point an identity at a person."""
        name = self.hash("identity", *who)
        sealed = key.seal(json.dumps(who).encode(), person_id, "identity", name)
        row = {"hash": name, "person_id": person_id, "platform": who[0], "scope_hash": self.hash("scope", *who[:2])}
        connection.execute(insert(identities).values(**row, sealed=sealed))

    def vault(self, connection: Connection, which: ColumnElement[bool]) -> Vault | None:
        """Open the person that a condition picks."""
        row = connection.execute(select(people).where(which)).first()
        if row is None:
            return None
        return Vault(self.database, row, Key(self._ring.master.open(row.wrapped_key, row.id)), self.worker)

    def _receive(self, identity: Who, event_id: str, letter: BaseModel, bookmark: str) -> str | None:
        event = self.hash("event", *identity, event_id)
        with self.database.write() as connection:
            if connection.scalar(select(seen.c.hash).filter_by(hash=event)):
                return None
            connection.execute(insert(seen).values(hash=event, expires_at=time.time() + _SEEN_SECONDS))
            vault = self._find(connection, identity) or self._create(connection, identity)
            # A message shows that the app is installed again.
            revoked = update(identities).filter_by(scope_hash=self.hash("scope", *identity[:2]))
            connection.execute(revoked.where(identities.c.revoked_at.is_not(None)).values(revoked_at=None))
            connection.execute(
                update(outbox).where(outbox.c.person_id == vault.id, outbox.c.due_at >= PARKED).values(due_at=0)
            )
            vault.post(connection, inbox, identity[0], letter)
            if bookmark:
                name = self.hash("identity", *identity)
                sealed = vault.key.seal(bookmark.encode(), vault.id, "bookmark", name)
                connection.execute(update(identities).filter_by(hash=name).values(bookmark=sealed))
            return vault.id

    def _find(self, connection: Connection, identity: Who) -> Vault | None:
        owner = select(identities.c.person_id).filter_by(hash=self.hash("identity", *identity))
        return self.vault(connection, people.c.id == owner.scalar_subquery())

    def _create(self, connection: Connection, identity: Who) -> Vault:
        if connection.scalar(select(keyring.c.salt)) != self._ring.salt:
            raise SetupError("The secret key was rotated while this process ran: restart it with the new one.")
        person_id, key = secrets.token_hex(16), Key()
        wrapped, simulated = self._ring.master.seal(key.raw, person_id), identity[0] == "replay"
        connection.execute(
            insert(people).values(
                id=person_id, wrapped_key=wrapped, index_id=key.digest("index", *identity), simulated=simulated
            )
        )
        self.add_identity(connection, person_id, key, identity)
        return Vault(self.database, connection.execute(select(people).filter_by(id=person_id)).one(), key, self.worker)


def _served(platforms: Collection[str]) -> ColumnElement[bool]:
    return exists().where(
        identities.c.person_id == people.c.id, identities.c.platform.in_(platforms), identities.c.revoked_at.is_(None)
    )
