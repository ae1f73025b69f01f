"""What every specialist can look up. The person is never an argument: it is whoever the consultation is for."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from typing import Literal

from bot.agents.briefing import Briefing, within
from bot.agents.calculator import work_out
from bot.agents.model import GuardedModel
from bot.agents.specialists.base import Specialist
from bot.core.brief import Brief
from bot.core.person import Person
from bot.core.wording import clip, paragraphs
from bot.features.catalog import Catalog
from bot.features.guidance.accounts import account_of
from bot.features.guidance.search import best, material
from bot.features.guidance.tally import tally
from bot.memory.conversation import Ask
from bot.memory.records import Record, Stage, company_of

_ROOM = 4500  # bytes in one result
_TURNS_SEARCHED, _MOST_HITS, _MOST_IN_FULL, _MOST_SUMS = 5000, 8, 20, 8
_NOTHING = "Nothing on record."
_BAD_DATE = "Give days as YYYY-MM-DD."


@dataclass(frozen=True)
class Consultation:
    """One ask on its way through the agents."""

    person: Person
    brief: Brief
    ask: Ask
    briefing: Briefing


current: ContextVar[Consultation] = ContextVar("consultation")


async def search(words: str, first_day: str = "", last_day: str = "") -> str:
    """Search their records, debriefs, transcripts, postings, resume, drafts and earlier conversations.

    Give a few words that the text itself would hold, in its language. Days are YYYY-MM-DD.
    """
    job = current.get()
    if not (days := _days(first_day, last_day)):
        return _BAD_DATE
    passages = await asyncio.to_thread(material, job.person, job.brief, _TURNS_SEARCHED)
    hits = await asyncio.to_thread(best, [each for each in passages if days[0] <= each.day <= days[1]], words)
    lines = within(map(str, hits[:_MOST_HITS]), _ROOM)
    for hit, line in zip(hits, lines, strict=False):
        job.briefing.sources.add(line, is_theirs=hit.is_theirs)
    return paragraphs(*lines) or _NOTHING


def count_records(
    kind: Literal["application", "interview", "offer", "figure", "commitment", "story", "note"],
    stage: Stage | None = None,
    only_now: bool = False,
    companies: list[str] | None = None,
    first_day: str = "",
    last_day: str = "",
) -> str:
    """List and count their records. Applications: those that reached `stage` in those days, or `only_now` are at it.

    To count a sort of company, list them, then count again with the companies that you judge to fit.
    """
    job = current.get()
    if not (days := _days(first_day, last_day)):
        return _BAD_DATE
    records, undated = tally(job.brief, kind, stage, companies or (), days, only_now=only_now)
    lines = within(_lines(records, job.brief), _ROOM)
    more = f" {undated} more have no date, and are not counted." if undated else ""
    cut = f" Only the latest {len(lines)} are listed." if len(lines) < len(records) else ""
    result = "\n".join([f"Count: {len(records)}.{more}{cut}", *lines])
    job.briefing.sources.add(result)
    return result


def calculate(expressions: list[str]) -> str:
    """Work out sums from figures that are on record, such as "140000 * 1.08". You may then state the results."""
    sources = current.get().briefing.sources
    return "\n".join(work_out(str(each), sources) for each in expressions[:_MOST_SUMS])


def look_up_for(specialist: Specialist, model: GuardedModel, catalog: Catalog) -> Callable[..., Awaitable[str]]:
    """Make the tool that fetches a specialist's facts again, for other arguments."""

    async def look_up(role: str = "", place: str = "", topic: str = "") -> str:
        job = current.get()
        ask = Ask(route=specialist.name, role=role[:200], places=(place[:200],) if place else (), topic=topic[:200])
        found = await specialist.findings(model, job.brief, ask, catalog)
        facts = (each if isinstance(each, str) else "\n".join(each) for each in found.facts.values())
        result = paragraphs(found.card.text, *(each.label for each in found.card.actions if found.card.asks), *facts)
        if not found.card.asks:  # a question repeats the model's own arguments, which back up nothing
            job.briefing.sources.add(result)
        return result or _NOTHING

    look_up.__doc__ = f"Get {specialist.look_up}."
    return look_up


def _lines(records: list[Record], brief: Brief) -> list[str]:
    """Of many records, names are enough."""
    is_short = len(records) > _MOST_IN_FULL
    return [(is_short and company_of(each.body)) or clip(account_of(each.body, brief.style), 220) for each in records]


def _days(first: str, last: str) -> tuple[date, date] | None:
    try:
        return date.fromisoformat(first) if first else date.min, date.fromisoformat(last) if last else date.max
    except ValueError:
        return None
