"""Applications in plain words."""

from collections.abc import Sequence
from datetime import date

from bot.core.companies import same_company
from bot.core.labels import clause, ending, label, news
from bot.core.style import Style
from bot.core.wording import aside, clip
from bot.features.applications.stages import CLOSED, ROUNDS, STAGES, stage_of
from bot.memory.records import Application, Body, Fact, Interview, Offer, company_of


@label.register
def _(job: Application, style: Style) -> str:
    return STAGES[stage_of(job)].label.format(job.company) + aside(job.role)


@clause.register
def _(job: Application, style: Style) -> str:
    day = job.steps[-1].on
    return f"you {label(job, style)}" + (f", {style.day(day)}" if day else "")


@news.register(Application)
def _(job: Application, old: Body | None, others: Sequence[Body], style: Style) -> str:
    """Name only what changed. An offer's terms, an interview or the reason for declining already show the stage."""
    was = old if isinstance(old, Application) else None
    has_moved = not was or stage_of(was) != stage_of(job)
    is_heard = was and job.steps[-1].implied not in (None, was.steps[-1].on, *(each.implied for each in was.steps))
    dated = [(each.stage, each.on) for each in was.steps] if was else []
    notes = [
        f"{'' if has_moved else step.stage + ' '}on {style.day(step.on)}"
        for step in (job.steps[-1:] if has_moved else job.steps)
        if step.on and not (has_moved and step.on == style.today) and (step.stage, step.on) not in dated
    ]
    earlier = _details(was) if was else []
    details = [line for value, line in _details(job) if (value, line) not in earlier]
    details += [f"was {was.company}{aside(was.role)}"] if was and _is_renamed(was, job) else []
    details += [f"no longer {each}" for each in was.contacts if each not in job.contacts] if was else []
    details += ["role added"] if was and job.role and not was.role and not has_moved else []
    details += ["open again"] if was and stage_of(was) in CLOSED and stage_of(job) not in CLOSED else []
    details += [_chasing(job, style)] if was and was.unchased_until != job.unchased_until else []
    details += ["heard from them"] if is_heard else []
    new = [each for each in job.steps if not (was and each in was.steps)]
    details += [f"{each.stage} on {style.day(each.on)}" for each in new[:-1] if each.on and has_moved]
    details += [f"{each.stage} {style.when(*each.between)}" for each in new if each.between]
    if not (details or (notes and not has_moved)) and any(_shows_stage(each, job) for each in others):
        return ""
    if has_moved:
        return ", ".join([label(job, style), *notes, *details])
    return f"{job.company}{aside(job.role)}: {', '.join([*notes, *details]) or 'details changed'}"


@ending.register(Application)
def _(job: Application, others: Sequence[Body], style: Style) -> str:
    is_joined = any(
        type(each) is Application and (each.company, each.role) == (job.company, job.role) for each in others
    )
    return f"one application at {job.company} where there were two" if is_joined else f"dropped: {label(job, style)}"


def _chasing(job: Application, style: Style) -> str:
    if not (day := job.unchased_until):
        return "nudges to follow up are back on"
    return "no nudges to follow up" + (f" before {style.day(day)}" if day < date.max else "")


def _is_renamed(old: Application, new: Application) -> bool:
    return old.company != new.company or old.role not in ("", new.role)


def _details(job: Application) -> list[tuple[object, str]]:
    latest_note = job.notes.rpartition("\n")[2]
    found: list[tuple[object, str]] = [
        (job.referrer, f"referred by {job.referrer}"),
        (job.agency, f"through {job.agency}"),
        (job.source, f"via {job.source}"),
        *((each, f"contact {each}") for each in job.contacts),
        (job.link, "link kept"),
        (job.notes, f"note “{clip(latest_note, 60)}”"),
        (job.followed_up, "followed up"),
        (job.verdicts, "checked against your rules"),
    ]
    return [each for each in found if each[0]]


def _shows_stage(body: Body, job: Application) -> bool:
    if stage_of(job) == "declined":
        return isinstance(body, Fact) and body.field == "declined_offer" and same_company(body.value, job.company)
    shown = ROUNDS if isinstance(body, Interview) else ("offer",) if isinstance(body, Offer) else ()
    return stage_of(job) in shown and same_company(company_of(body), job.company)
