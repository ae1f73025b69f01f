"""The round: each board is read once for all who are due, and matched as it arrives."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from cachetools import TTLCache

from bot.core import quotes
from bot.core.features import Visit
from bot.core.person import Person
from bot.core.reading import Readers
from bot.features.openings import alerting, links
from bot.features.openings.alerting import Sighting
from bot.features.openings.boards import Boards
from bot.features.openings.matching import Atlas, Wants
from bot.features.openings.opening import Board, Listing, Opening, Unfetched
from bot.features.openings.vetting import MOST_TRIED, or_at_hand
from bot.features.openings.watches import JUST_NOW, alerts_of, board_of, followed, is_news
from bot.memory.records import Watch

log = logging.getLogger(__name__)
_AT_ONCE = 4  # people, and boards of each system
_PATIENCE = 10.0  # seconds, after which slow work goes on with nobody waiting for it
_JOBS_KEPT = 2000


@dataclass
class _Interest:
    """Who watches a board, by the watch's id, and which of its postings anyone has applied to."""

    board: Board
    watchers: list[tuple[Visit, str, Watch, Wants]] = field(default_factory=list)
    applied: set[str] = field(default_factory=set)


class Sweep:
    """People are loaded before the boards and again after, so that no more than their wants is held meanwhile."""

    def __init__(self, boards: Boards, readers: Readers) -> None:
        self._boards, self._readers, self._atlas = boards, readers, Atlas()
        self._interests: dict[str, _Interest] = {}
        self._sightings: dict[Visit, dict[str, Sighting]] = {}  # only for those who are due a check
        self._boards_of: dict[Visit, set[str]] = defaultdict(set)
        self._tasks = asyncio.TaskGroup()
        self._queues: dict[str, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, _AT_ONCE))
        self._closed: set[str] = set()
        self._jobs: TTLCache[str, asyncio.Task[Opening]] = TTLCache(_JOBS_KEPT, JUST_NOW.total_seconds())
        self._matching = asyncio.Lock()  # more threads would only take the interpreter from the loop

    async def run(self, visits: Sequence[Visit]) -> None:
        """Check the boards, and give each person a report."""
        for visit in visits:
            await _logged(partial(self._enrol, visit))
        async with self._tasks:
            turns = {
                key: self._tasks.create_task(self._in_turn(each.board.system, partial(self._check, each)))
                for key, each in self._interests.items()
            }
            for visit in visits:
                self._tasks.create_task(self._serve(visit, [turns[key] for key in self._boards_of[visit]]))
        for unwanted in self._jobs.values():
            unwanted.cancel()
        quotes.forget()

    async def _in_turn(self, queue: str, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """Start some work when its turn comes, and give it back once it is done or has proved slow."""
        async with self._queues[queue]:
            task = self._tasks.create_task(_logged(work))
            await asyncio.wait([task], timeout=_PATIENCE)
        return task

    async def _serve(self, visit: Visit, turns: Sequence[Awaitable[asyncio.Task[None]]]) -> None:
        """Someone waits only for their own boards, and the news of the others goes ahead of a slow one."""
        checks = [await each for each in turns]
        has_news = any(each.news for each in self._sightings.get(visit, {}).values())
        if has_news and not all(each.done() for each in checks):
            await (await self._in_turn("people", partial(self._report, visit, is_early=True)))
        await asyncio.gather(*checks)
        await self._in_turn("people", partial(self._report, visit))

    async def _enrol(self, visit: Visit) -> None:
        if person := await visit.load():
            await asyncio.to_thread(self._note_interests, visit, person)

    def _note_interests(self, visit: Visit, person: Person) -> None:
        alerts = alerts_of(person)
        if not alerting.is_check_due(person, alerts):
            return
        self._sightings[visit] = {}
        wants = Wants(person.brief(), set(alerts.passed), self._atlas)
        for record, watch in person.ledger.of(Watch):
            if board := board_of(watch):
                self._interest(visit, board).watchers.append((visit, record.id, watch, wants))
        for link in followed(person.ledger).values():
            if target := links.recognise(link):
                self._interest(visit, target.board).applied.add(link)

    def _interest(self, visit: Visit, board: Board) -> _Interest:
        self._boards_of[visit].add(board.key)
        return self._interests.setdefault(board.key, _Interest(board))

    async def _check(self, interest: _Interest) -> None:
        """A board that fails leaves no sighting, and only a posting's own source can call it closed."""
        listed: set[str] = set()
        with suppress(Unfetched):
            if interest.watchers:
                listing = await self._boards.listing(interest.board, background=True, within=JUST_NOW)
                listed = {job.link for job in listing.openings}
                async with self._matching:
                    await asyncio.to_thread(self._match, interest, listing)
        for link in interest.applied - listed:
            if await self._boards.state(link, background=True, within=JUST_NOW) == "closed":
                self._closed.add(link)

    def _match(self, interest: _Interest, listing: Listing) -> None:
        for visit, name, watch, wants in interest.watchers:
            fitting = wants.fitting(listing.openings)
            news = [job for job in fitting if is_news(watch, job)][:MOST_TRIED]
            self._sightings[visit][name] = Sighting(news, {job.link for job in fitting}, self._boards.clock())

    async def _report(self, visit: Visit, *, is_early: bool = False) -> None:
        if person := await visit.load():
            sightings = dict(self._sightings[visit]) if is_early else self._sightings.pop(visit, None)
            recent = [each for each in (sightings or {}).values() if person.now - each.at < JUST_NOW]
            open_ = or_at_hand((job for each in recent for job in each.news), self._open)
            report = await alerting.prepare(self._readers, person, self._atlas, sightings, self._closed, open_)
            if is_early:  # they stay due a check, so that a slow board's news is not lost
                unchecked = report.alerts.model_copy(update={"checked": None})
                report = report.model_copy(update={"alerts": unchecked, "due": report.at})
            await visit.report(person, report.model_dump_json())

    async def _open(self, link: str) -> Opening:
        """Ask after a job once, however many people it is for."""
        if (task := self._jobs.get(link)) is None:
            task = self._jobs[link] = asyncio.create_task(self._boards.posting(link, background=True, within=JUST_NOW))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())  # everyone may have given up
        await asyncio.wait([task])  # one person's giving up does not end it for the others
        return task.result()


async def _logged(work: Callable[[], Awaitable[None]]) -> None:
    """One part that fails holds up no other."""
    try:
        await work()
    except Exception:
        log.exception("part of a check of the boards failed")
