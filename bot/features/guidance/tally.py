"""Listing and counting records by stage, date and company."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import islice

from bot.core.brief import Brief
from bot.core.companies import same_company
from bot.features.applications.funnel import depth_of, funnel
from bot.features.applications.stages import STAGES, stage_of
from bot.memory.records import Application, Commitment, Figure, Interview, Record, Rule, Stage, company_of

_MONTHS_SHOWN, _MOST_SUGGESTED = 6, 5


def tally(
    brief: Brief, kind: str, stage: Stage | None, companies: Sequence[str], days: tuple[date, date], *, only_now: bool
) -> tuple[list[Record], int]:
    """Give the records that match, the latest first, and how many more might but have no date."""
    companies = [brief.company(name) or name for name in companies]
    chosen = [
        record
        for record in reversed(brief.records)
        if record.body.kind == kind
        and (not companies or any(same_company(company_of(record.body), name) for name in companies))
        and (not isinstance(record.body, Application) or _is_at(record.body, stage, only_now))
    ]
    if days == (date.min, date.max):
        return chosen, 0
    dated = [(record, _day_of(record, stage or "applied", brief)) for record in chosen]
    inside = [record for record, day in dated if day and days[0] <= day <= days[1]]
    return inside, sum(day is None for _, day in dated)


def overview(brief: Brief) -> str:
    """Give the counts that most questions about a search need."""
    if not (jobs := brief.of(Application)):
        return ""
    far = funnel(jobs)
    now = Counter(stage_of(job) for job in jobs)
    sent = (_reached_on(job, "applied") for job in jobs if _has_reached(job, "applied"))
    months = sorted(Counter(day.isoformat()[:7] if day else "undated" for day in sent).items())[-_MONTHS_SHOWN:]
    return (
        f"Applications: {far.applied}. At or beyond screening: {far.screening}, interviews: {far.interviewing}, "
        f"an offer: {far.offer}. Now: {', '.join(f'{count} {stage}' for stage, count in now.items())}. "
        f"Sent by month: {', '.join(f'{month}: {count}' for month, count in months) or 'none'}."
    )


def shortlist(brief: Brief) -> list[str]:
    """Give the companies that they like or saved, and have neither applied to nor ruled out."""
    jobs = brief.of(Application)
    chosen = dict.fromkeys([*brief.facts("liked_company"), *(job.company for job in jobs if stage_of(job) == "saved")])
    closed = [rule.value for rule in brief.of(Rule) if rule.field == "exclude_employer"]
    closed += [job.company for job in jobs if stage_of(job) != "saved"]
    still_open = (name for name in reversed(chosen) if not any(same_company(name, other) for other in closed))
    return list(islice(still_open, _MOST_SUGGESTED))[::-1]


def _is_at(job: Application, stage: Stage | None, only_now: bool) -> bool:
    """With no stage, a job that was only saved is no application."""
    return stage_of(job) == stage if stage and only_now else _has_reached(job, stage or "applied")


def _has_reached(job: Application, stage: Stage) -> bool:
    """A later stage on the way implies the earlier ones, as in the funnel."""
    if any(step.stage == stage for step in job.steps):
        return True
    return stage in ("applied", "screening", "interviewing", "offer") and depth_of(job) >= STAGES[stage].depth


def _reached_on(job: Application, stage: Stage) -> date | None:
    return next((step.counted_on for step in job.steps if step.stage == stage), None)


def _day_of(record: Record, stage: Stage, brief: Brief) -> date | None:
    """An application is dated by the stage that is asked for."""
    match record.body:
        case Application() as job:
            return _reached_on(job, stage)
        case Interview(day=day) | Commitment(day=day) | Figure(on=day):
            return day
    return record.at.astimezone(brief.now.tzinfo).date()
