"""The front desk: every event is stored, and each person's work is done in order, by one task in one process."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from datetime import datetime
from typing import TypeVar

from bot.config import Settings
from bot.core.coach import Coach
from bot.core.limits import Limits
from bot.core.messages import CommandInfo, Form, Platform
from bot.core.replies import notice, stored_actions
from bot.core.steps import Steps
from bot.memory.conversation import Received
from bot.memory.letters import Identity, Incoming
from bot.memory.retention import Retention
from bot.memory.sharing import Sharing
from bot.memory.store import Store
from bot.memory.tables import inbox, outbox
from bot.memory.vault import LeaseLost

log = logging.getLogger(__name__)
T = TypeVar("T")
_AT_ONCE = 64  # steps; the people beyond that stay unclaimed, so another process can take them
_SWEPT_AT_ONCE = 32  # so that a thousand morning reminders do not queue ahead of someone who is typing


class FrontDesk:
    """What the adapters talk to."""

    def __init__(
        self,
        settings: Settings,
        limits: Limits,
        coach: Coach,
        store: Store,
        retention: Retention,
        clock: Callable[[], datetime],
    ) -> None:
        self._limits = limits
        self._coach = coach
        self._store = store
        self._sharing = Sharing(store)
        self._retention = retention
        self._clock = clock
        self._platforms: dict[str, Platform] = {}
        self._steps = Steps(settings, limits, coach, store, self._platforms, clock)
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._places, self._swept = asyncio.Semaphore(_AT_ONCE), asyncio.Semaphore(_SWEPT_AT_ONCE)
        # Threads of their own, so that no turn delays an acknowledgement or a lease. One each keeps arrival order.
        self._door, self._keeper = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._starting = asyncio.Lock()
        self._stopping = False

    @property
    def commands(self) -> list[CommandInfo]:
        """The commands, the most used first."""
        return self._coach.features.listed

    @property
    def platforms(self) -> list[str]:
        """Those that this process serves."""
        return list(self._platforms)

    def attach(self, name: str, platform: Platform) -> None:
        """Serve a platform from this process."""
        self._platforms[name] = platform

    async def receive(self, incoming: Incoming) -> None:
        """Store an event, unless it is a duplicate or one too many, and start on it."""
        to, limits = incoming.address, self._limits
        if (excess := limits.excess(to.identity)) > 1 and not to.token:  # a slash command would be left "thinking"
            return
        letter = notice(to, limits.too_fast, has_model=self._coach.has_model) if excess else Received(incoming=incoming)
        box = outbox if excess else inbox
        if person := await _on(
            self._door, self._store.receive, to.identity.who, to.event_id, letter, incoming.bookmark, box
        ):
            self._wake(person)

    async def form(self, identity: Identity, button_id: str) -> Form | None:
        """Give the form behind a button, if the button is this person's and still works."""

        def find() -> Form | None:
            vault = self._store.find(identity.who)
            action = vault and stored_actions(vault, self._clock(), button_id).get(button_id)
            if not (vault and action and action.order):
                return None
            command, record = self._coach.features.commands.get(action.order.name), vault.records().get(action.order.id)
            box = command and command.form and record and record.status == "active" and command.form(record)
            return Form(title=box[0], text=box[1]) if box else None

        return await _on(self._door, find)

    async def uninstalled(self, platform: str, scope: str) -> None:
        """Note that a workspace removed the app."""
        await _on(self._door, self._retention.uninstalled, platform, scope, self._clock())

    async def installed(self, platform: str, scope: str) -> None:
        """Note that a workspace has the app, perhaps again."""
        await _on(self._door, self._retention.installed, platform, scope)

    async def bookmarks(self, platform: str) -> dict[Identity, str]:
        """Give each person's last stored bookmark, the most recently active first."""
        found = await asyncio.to_thread(self._store.bookmarks, platform)
        return {Identity.of(who): bookmark for who, bookmark in found.items()}

    async def lead(self, job: str) -> bool:
        """Take or renew a job that only one process may do."""
        return await _on(self._keeper, self._sharing.lead, job)

    async def resign(self, job: str) -> None:
        """Give a job up."""
        await _on(self._keeper, self._sharing.resign, job)

    async def recover(self) -> None:
        """Keep this process's leases, and take up what is waiting: a retry, a reminder, or a dead process's work."""
        if self._workers:
            await _on(self._keeper, self._store.renew, list(self._workers))
        for person in await _on(self._keeper, self._store.waiting, list(self._platforms), self._clock()):
            if person not in self._workers:
                self._wake(person, swept=True)

    async def idle(self) -> None:
        """Wait until there is nothing in hand."""
        while self._workers:
            await asyncio.wait(self._workers.values())

    async def stop(self, patience: float) -> None:
        """Start no more turns, finish and send those in flight, and hand back whatever is left."""
        self._stopping = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), patience)
        unfinished = dict(self._workers)
        for worker in unfinished.values():
            worker.cancel()
        for person in unfinished:
            await _on(self._keeper, self._store.release, person)

    def _wake(self, person: str, *, swept: bool = False) -> None:
        self._woken.add(person)
        if person not in self._workers:
            self._workers[person] = asyncio.create_task(self._work(person, swept))

    async def _work(self, person: str, swept: bool) -> None:
        try:
            async with self._swept if swept else nullcontext():
                while await self._step(person) or person in self._woken:
                    pass
        except LeaseLost:
            log.info("another process took over a turn")
        except Exception:
            log.exception("the store failed; the work waits for the next sweep")
        finally:
            del self._workers[person]

    async def _step(self, person: str) -> bool:
        """Do one thing, if there is any. After each, a person goes to the back of the queue."""
        async with self._places:
            # One at a time, behind any arrivals: under load, steps then start no faster than the process keeps up.
            async with self._starting:
                self._woken.discard(person)
                now = None if self._stopping else self._clock()
                work = await _on(self._door, self._store.take, person, list(self._platforms), now)
            if work and (other := await self._steps.do(work)):
                self._wake(other)
            return work is not None


async def _on(thread: ThreadPoolExecutor, call: Callable[..., T], *arguments: object) -> T:
    return await asyncio.wrap_future(thread.submit(call, *arguments))
