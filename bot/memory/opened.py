"""The records of people who are talking now, kept decrypted so that a turn need not open them all again."""

import threading
from collections.abc import Mapping

from cachetools import TTLCache

from bot.memory.records import Record

_MOST_RECORDS = 25_000
_SECONDS = 600


class OpenedRecords:
    """An entry is good for one revision, so another process's write is never missed. Thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: TTLCache[str, tuple[int, dict[str, Record]]] = TTLCache(
            _MOST_RECORDS, _SECONDS, getsizeof=lambda entry: min(len(entry[1]) + 1, _MOST_RECORDS)
        )

    def get(self, person_id: str, revision: int) -> dict[str, Record] | None:
        """Give a copy of a person's records, if they are here as of that revision."""
        with self._lock:
            entry = self._kept.get(person_id)
        return dict(entry[1]) if entry and entry[0] == revision else None

    def put(self, person_id: str, revision: int, records: Mapping[str, Record]) -> None:
        """Keep a copy."""
        with self._lock:
            self._kept[person_id] = (revision, dict(records))

    def drop(self, person_id: str) -> None:
        """Let go of a person's records."""
        with self._lock:
            self._kept.pop(person_id, None)

    def expire(self) -> None:
        """Let go of the records of everyone who has stopped talking."""
        with self._lock:
            self._kept.expire()
