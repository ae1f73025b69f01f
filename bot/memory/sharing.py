"""What processes share that is nobody's data: who holds a job, and how much of an allowance is used."""

import time
from collections.abc import Mapping

from sqlalchemy import delete

from bot.memory.store import Store
from bot.memory.tables import counts, jobs

JOB_SECONDS = 20
_COUNT_SECONDS = 2 * 24 * 3600


class Sharing:
    """Each change is one conditional upsert, so two processes cannot both win."""

    def __init__(self, store: Store) -> None:
        self._store = store
        add = store.database.upsert(counts).on_conflict_do_update(
            index_elements=["hash"], set_={"used": counts.c.used + 1}
        )
        self._count = add.returning(counts.c.used)

    def lead(self, job: str) -> bool:
        """Take or renew a job, unless another process holds it."""
        now, database = time.time(), self._store.database
        lease = {"lease_owner": self._store.worker, "lease_until": now + JOB_SECONDS}
        free = (jobs.c.lease_until < now) | (jobs.c.lease_owner == self._store.worker)
        take = (
            database.upsert(jobs)
            .values(name=job, **lease)
            .on_conflict_do_update(index_elements=["name"], set_=lease, where=free)
        )
        with database.write() as connection:
            return connection.scalar(take.returning(jobs.c.name)) is not None

    def resign(self, job: str) -> None:
        """Let another process have a job at once."""
        with self._store.database.write() as connection:
            connection.execute(delete(jobs).filter_by(name=job, lease_owner=self._store.worker))

    def spend(self, allowances: Mapping[str, int]) -> str | None:
        """Count one use against each named allowance. If one is used up, count nothing and give its name."""
        with self._store.database.write(durable=False) as connection:
            for name, most in allowances.items():
                row = {"hash": self._store.hash("count", name), "used": 1, "expires_at": time.time() + _COUNT_SECONDS}
                if connection.execute(self._count, row).scalar_one() > most:
                    connection.rollback()
                    return name
        return None
