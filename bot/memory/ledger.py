"""A working copy of one person's records, which remembers how to take its changes back. Pure: nothing here is I/O."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import TypeVar, cast

from pydantic import AwareDatetime

from bot.memory.records import Body, Record, Source, Status
from bot.memory.values import Frozen

B = TypeVar("B", bound=Body)
_CONFIDENCE: dict[Source, float] = {"stated": 1.0, "document": 0.9, "inferred": 0.5}


class ChangeSet(Frozen):
    """One turn's changes: each record as it was before, or None if it was new."""

    id: str
    at: AwareDatetime
    revision: int
    receipt: tuple[str, ...]
    before: dict[str, Record | None]


class Ledger:
    """`dirty` is what must be written, and `before` what an undo would put back."""

    def __init__(self, records: Mapping[str, Record], now: datetime, change_set: str = "") -> None:
        self.records = dict(records)  # only `overwrite` changes it
        self._kinds = _by_kind(records)
        self.now = now
        self.change_set = change_set or new_id()
        self.before: dict[str, Record | None] = {}
        self.dirty: dict[str, Record | None] = {}

    def active(self) -> list[Record]:
        """Give what is believed now, oldest first."""
        return [record for record in self.records.values() if record.status == "active"]

    def of(self, kind: type[B]) -> list[tuple[Record, B]]:
        """Give the active records of one kind, each with its body."""
        found = [(each, each.body) for each in self._kinds[kind].values() if each.status == "active"]
        return cast("list[tuple[Record, B]]", found)

    def get(self, kind: type[B], name: str) -> tuple[Record, B] | None:
        """Give the record with an id, if it is active and of this kind."""
        record = self.records.get(name)
        return (record, record.body) if record and isinstance(record.body, kind) and record.status == "active" else None

    def add(self, body: Body, quote: str, source: Source = "stated", replaces: Iterable[Record] = ()) -> Record:
        """Add a record. Those that it replaces become its history."""
        old = tuple(replaces)
        for each in old:
            self.retire(each, "superseded")
        record = Record(
            id=new_id(),
            body=body,
            source=source,
            quote=quote,
            at=self.now,
            confidence=_CONFIDENCE[source],
            change_set=self.change_set,
            replaces=tuple(each.id for each in old),
        )
        return self._change(record)

    def revise(self, record: Record, body: Body, quote: str) -> Record:
        """Change a record that keeps its id, such as an application that has moved on."""
        return self._change(record.model_copy(update={"body": body, "quote": quote, "at": self.now}))

    def retire(self, record: Record, status: Status) -> None:
        """Move a record to history."""
        self._change(record.model_copy(update={"status": status, "ended": self.now}))

    def revive(self, record: Record, body: Body) -> None:
        """Bring a record back from history."""
        self.revise(record.model_copy(update={"status": "active", "ended": None}), body, record.quote)

    def adopt(self, record: Record) -> None:
        """Take a record as another ledger made it."""
        self._change(record.model_copy(update={"at": self.now} if record.status == "active" else {"ended": self.now}))

    def can_undo(self, change_set: ChangeSet) -> bool:
        """Tell whether every record is still as that change set left it."""
        return all(
            name in self.records and self.records[name].change_set == change_set.id for name in change_set.before
        )

    def undo(self, change_set: ChangeSet) -> None:
        """Put each record back as it was."""
        for name, record in change_set.before.items():
            self.overwrite(name, record)

    def lineage(self, ids: Iterable[str]) -> set[str]:
        """Give these records and all their earlier versions."""
        found, queue = set(), list(ids)
        while queue:
            if (name := queue.pop()) in self.records and name not in found:
                found.add(name)
                queue += self.records[name].replaces
        return found

    def overwrite(self, name: str, record: Record | None) -> None:
        """Replace or delete a record, with no way back."""
        old, self.dirty[name] = self.records.get(name), record
        if record:
            self.records[name] = self._kinds[type(record.body)][name] = record
            if old and type(old.body) is not type(record.body):
                self._kinds = _by_kind(self.records)
        else:
            del self._kinds[type(self.records.pop(name).body)][name]
            self.before.pop(name, None)

    def _change(self, record: Record) -> Record:
        self.before.setdefault(record.id, self.records.get(record.id))
        record = record.model_copy(update={"change_set": self.change_set})
        self.overwrite(record.id, record)
        return record


def _by_kind(records: Mapping[str, Record]) -> defaultdict[type, dict[str, Record]]:
    """A turn asks for one kind or another some twenty times, and a long search has thousands of records."""
    kinds: defaultdict[type, dict[str, Record]] = defaultdict(dict)
    for name, record in records.items():
        kinds[type(record.body)][name] = record
    return kinds


def new_id() -> str:
    """Make an id that is short enough for a model to copy. It need only be unique within one person."""
    return secrets.token_hex(5)
