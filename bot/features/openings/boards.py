"""Employers' boards and single postings. A board belongs to nobody, so one reading serves everyone."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from cachetools import LRUCache
from yarl import URL

from bot.features.openings import directory, feeds, links, pages
from bot.features.openings.addresses import cleaned
from bot.features.openings.fetcher import Fetcher, Request, Response
from bot.features.openings.links import Target
from bot.features.openings.markup import Page
from bot.features.openings.opening import Board, Closed, Listing, Opening, Reason, State, Unfetched

_WORKDAY_PAGE = 20  # it refuses more
_WORKDAY_PAGES, _WORKDAY_BACKGROUND_PAGES = 2, 10
_KEPT_CHARACTERS = 48_000_000
_NOW, _LATELY = timedelta(0), timedelta(days=3)


@dataclass(frozen=True)
class _Reading:
    at: datetime
    result: Listing | Reason
    etag: str = ""
    is_short: bool = False  # a background reading would have gone on

    def size(self) -> int:
        openings = self.result.openings if isinstance(self.result, Listing) else ()
        return min(_KEPT_CHARACTERS, 2000 + sum(2000 + len(each.markup) for each in openings))


class Boards:
    """Pass `background` when nobody is waiting, and `within` to accept a reading of a list that is that recent."""

    def __init__(self, fetcher: Fetcher, clock: Callable[[], datetime]) -> None:
        self._fetcher = fetcher
        self.clock = clock
        self._readings: LRUCache[str, _Reading] = LRUCache(_KEPT_CHARACTERS, _Reading.size)
        self._kept: WeakValueDictionary[str, _Reading] = WeakValueDictionary()  # the same, for any thread to read
        self._locks: WeakValueDictionary[tuple[str, bool], asyncio.Lock] = WeakValueDictionary()
        self._parsing = asyncio.Semaphore(1)  # more threads would only take the interpreter from the loop

    def at_hand(self) -> list[Opening]:
        """Give the jobs on the boards that have been read lately. Nothing is fetched."""
        readings = filter(None, (held() for held in self._kept.valuerefs()))
        results = (each.result for each in readings if self.clock() - each.at < _LATELY)
        return [job for each in results if isinstance(each, Listing) for job in each.openings]

    async def candidates(self, company: str) -> list[Board]:
        """Give the boards that the directory has for a company. Nothing is fetched: confirm one with `listing`."""
        async with self._parsing:
            return await asyncio.to_thread(directory.boards_of, company)

    async def board_at(self, link: str) -> Board | None:
        """Give the board that a link is to, or that its page embeds. Raise Unfetched if the page cannot be had."""
        target = links.recognise(link)
        if target is None:
            response = await self._fetcher.fetch(Request(link))
            target = links.recognise(str(response.url))
            target = target or _embedded(await asyncio.to_thread(pages.parse, response), response.url)
        return await self._named(target.board) if target else None

    async def listing(self, board: Board, *, background: bool = False, within: timedelta = _NOW) -> Listing:
        """Give a board's jobs, or raise Unfetched."""
        async with self._locks.setdefault((board.key, background), asyncio.Lock()):
            reading = self._readings.get(board.key)
            if not (reading and _NOW <= self.clock() - reading.at < within) or (background and reading.is_short):
                try:
                    reading = await self._read_list(await self._named(board), reading, background)
                except Unfetched as failure:
                    reading = _Reading(self.clock(), failure.reason)
                self._readings[board.key] = self._kept[board.key] = reading
        if isinstance(reading.result, Listing):
            return reading.result
        raise Unfetched(reading.result)

    async def posting(self, link: str, *, background: bool = False, within: timedelta = _NOW) -> Opening:
        """Give the job at a link in full, or raise Closed or Unfetched."""
        target = links.recognise(link)
        if target and target.job:
            return await self._job(target, background, within)
        if target:
            raise Unfetched("unreadable")
        response = await self._fetch_job(Request(link, background=background))
        if (target := links.recognise(str(response.url))) and target.job:
            return await self._job(target, background, within)
        page, asked = await asyncio.to_thread(pages.parse, response), cleaned(link)
        shown = response.url.update_query(asked.query)  # a redirect may add the job's number, or lose it
        if (target := _embedded(page, shown)) and target.job:
            return await self._job(target, background, within)
        if job := links.embedded_job(shown, "greenhouse"):
            for board in await self.candidates(shown.host or ""):
                if board.system == "greenhouse":
                    with suppress(Closed, Unfetched):  # the board is a guess, so only finding the job there counts
                        return await self._job(Target(board, job), background, within)
        return await asyncio.to_thread(pages.read_page, page, str(asked))

    async def state(self, link: str, *, background: bool = False, within: timedelta = _NOW) -> State:
        """Say whether a posting is still up. A page of mere text, or one past its own closing day, proves nothing."""
        try:
            opening = await self.posting(link, background=background, within=within)
        except Closed:
            return "closed"
        except Unfetched:
            return "unknown"
        is_overdue = not opening.board and opening.closes and opening.closes < self.clock().date()
        return "unknown" if opening.source == "text" or is_overdue else "open"

    async def _named(self, board: Board) -> Board:
        return board if board.name else await asyncio.to_thread(directory.named, board)

    async def _parsed(self, board: Board, response: Response) -> Listing:
        async with self._parsing:
            return await asyncio.to_thread(feeds.read_list, board, response.body)

    async def _read_list(self, board: Board, last: _Reading | None, background: bool) -> _Reading:
        if board.system == "workday":
            listing = await self._read_workday(board, background)
            return _Reading(self.clock(), listing, is_short=not (background or listing.complete))
        request = Request(links.list_api(board), etag=last.etag if last else "", is_feed=True, background=background)
        response = await self._fetcher.fetch(request)
        if last and response.status == 304:
            return _Reading(self.clock(), last.result, last.etag)
        return _Reading(self.clock(), await self._parsed(board, response), response.etag)

    async def _read_workday(self, board: Board, background: bool) -> Listing:
        """Only its first page has the total. If a later one fails, what came before is kept, as incomplete."""

        async def page(offset: int) -> Listing:
            query = {"appliedFacets": {}, "limit": _WORKDAY_PAGE, "offset": offset, "searchText": ""}
            request = Request(links.list_api(board), json=query, is_feed=True, background=background, spacings=2)
            return await self._parsed(board, await self._fetcher.fetch(request))

        first = await page(0)
        openings = list(first.openings)
        most = _WORKDAY_PAGE * (_WORKDAY_BACKGROUND_PAGES if background else _WORKDAY_PAGES)
        with suppress(Unfetched):
            for offset in range(_WORKDAY_PAGE, min(first.total, most), _WORKDAY_PAGE):
                openings += (await page(offset)).openings
        found = feeds.merged(openings)
        return Listing(board=first.board, openings=found, total=first.total, complete=len(found) >= first.total)

    async def _job(self, target: Target, background: bool, within: timedelta) -> Opening:
        board, job = await self._named(target.board), target.job
        if (api := links.job_api(board, job)) is None:
            return _among(await self.listing(board, background=background, within=within), job)
        request = Request(api, is_feed=True, background=background, spacings=2 if board.system == "workday" else 1)
        try:
            response = await self._fetch_job(request)
        except Closed:
            if board.system != "lever":
                raise
            return await self._unlisted(board, job, background)
        return await asyncio.to_thread(feeds.read_job, board, job, response.body)

    async def _unlisted(self, board: Board, job: str, background: bool) -> Opening:
        """Lever's API denies a job that is open but unlisted, so its page has the last word."""
        link = links.job_link(board, job)
        response = await self._fetch_job(Request(link, background=background))
        opening = await asyncio.to_thread(lambda: pages.read_page(pages.parse(response), link))
        if opening.source == "text" and len(opening.text) < pages.LEAST_TEXT:
            raise Unfetched("unreadable")
        return opening.model_copy(update={"id": links.opening_id(board, job), "board": board})

    async def _fetch_job(self, request: Request) -> Response:
        try:
            return await self._fetcher.fetch(request)
        except Unfetched as failure:
            raise (Closed if failure.reason == "missing" else failure) from None


def _among(listing: Listing, job: str) -> Opening:
    wanted = links.opening_id(listing.board, job)
    for opening in (*listing.openings, *listing.unlisted):
        if opening.id == wanted:
            return opening
    raise Closed if listing.complete else Unfetched("unreadable")


def _embedded(page: Page, url: URL) -> Target | None:
    """Give the board in a page's frame or script, with the job that the page's own link asks for."""
    for source in page.embeds[:200]:
        if target := links.recognise(f"https:{source}" if source.startswith("//") else source):
            return Target(target.board, links.embedded_job(url, target.board.system) or target.job)
    return None
