"""A plan for the days before an interview: which priorities fit, and when."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from bot.core.brief import Brief
from bot.core.companies import same_company
from bot.core.similarity import Embed
from bot.core.style import Style
from bot.core.wording import clip, count, literal
from bot.features.interviews import priorities
from bot.features.interviews.dealbreakers import job_of, to_settle
from bot.features.interviews.priorities import REHEARSAL, Priority, Source
from bot.features.interviews.sifting import distinct
from bot.features.practice.mock import shaky_topics
from bot.features.skills.gaps import gaps_for
from bot.memory.records import Commitment, Interview

MAX_CHARS = 1700  # one Discord message, with room for the small print
_DAILY_UP_TO, _SPANS = 7, 3  # beyond a week, a heading for each day would crowd out the tasks
_COUNTED = {
    "promise": "open promise",
    "weak": "weak topic",
    "gap": "skill gap",
    "employer": "employer profile",
    "web": "web source",
}

_Span = tuple[int, int]  # first and last day, counted from today


@dataclass(frozen=True)
class Roadmap:
    """`text` is Markdown. `days` holds each new task in plain words, on the day to start it; a day may have several."""

    text: str
    days: tuple[tuple[date, str], ...]
    used: tuple[str, ...]
    warnings: tuple[str, ...]


def plan_for(brief: Brief, goal: Interview, days: int, sources: Sequence[Source], embed: Embed) -> Roadmap:
    """Plan the `days` (1 to 60) from today to the eve of an interview, with no model. Blocking."""
    company, style, today, late = goal.company, brief.style, brief.style.today, is_late(brief.now.time())
    interviews, commitments, job = brief.of(Interview), brief.of(Commitment), job_of(brief.records, goal)
    gaps, posting = gaps_for(brief, goal.role, job), job.posting if job else ""
    held = [each for each in interviews if each.debrief or (each.day and (each.last_day or each.day) < today)]
    rounds = [each for each in held if same_company(each.company, company)]
    listed = [each for each in commitments if not each.company or same_company(each.company, company)]
    ranked = distinct(
        [
            *priorities.from_promises(commitments, company, style),
            *priorities.from_rules(to_settle(brief.records, goal, style)),
            *priorities.from_coming_round(goal.round, embed),
            *priorities.from_rounds(rounds, style),
            *priorities.from_gaps(gaps if posting else ()),  # a posting's gaps are this job's; a role's are a guess
            *priorities.from_progress(held, style, embed),
            *priorities.from_topics(shaky_topics(brief), "It was shaky in your last practice"),
            *priorities.from_topics(brief.facts("weak_topic"), "You told me it's a weak spot"),
            *priorities.from_elsewhere([each for each in held if each not in rounds], posting, style),
            *priorities.from_gaps(() if posting else gaps),
            *priorities.from_research(company, sources),
            *priorities.basics(company, has_posting=bool(posting)),
        ],
        [each for each in listed if not each.planned or each.state == "done"],
        embed,
    )
    opening = _opening(company, goal.role, days, ranked)
    chosen = _choose(ranked, days, style, MAX_CHARS - len(opening), late)
    schedule = _schedule(chosen, days, today, late)
    tasks = [(today + timedelta(first), each) for (first, _), group in schedule for each in group]
    already = {(each.day, each.what) for each in listed if not (each.planned and each.state == "cancelled")}
    return Roadmap(
        text=opening + write(schedule, style),
        days=tuple(
            (day, each.task) for day, each in tasks if each.kind != "promise" and (day, each.task) not in already
        ),
        used=_used(chosen),
        warnings=missing(company, rounds, [each for each in ranked if each not in chosen]),
    )


def is_late(clock: time) -> bool:
    """Tell whether only an evening is left of a day."""
    return clock >= time(17)


def title(company: str, role: str, days: int) -> str:
    """Give a plan's heading."""
    name = ", ".join(clip(part, 40) for part in (company, role) if part.strip()) or "Your interview"
    return f"**{literal(name)}: {days}-day plan**"


def was_shown(brief: Brief, company: str, since: datetime) -> bool:
    """Tell whether the conversation has a plan for a company."""
    heading = re.compile(rf"^\*\*{re.escape(literal(clip(company, 40)))}.*-day plan\*\*$", re.MULTILINE)
    return any(each.at >= since and heading.search(each.answered) for each in brief.history)


def _opening(company: str, role: str, days: int, ranked: Sequence[Priority]) -> str:
    lines = [title(company, role, days)]
    if not any(each.interviews or each.kind in ("promise", "rule", "weak") for each in ranked):
        mostly = "mostly " if any(each.kind == "gap" for each in ranked) else ""
        lines.append(f"This plan is {mostly}generic, since I have little of your history to go on.")
    if days == 1:
        lines.append("Do only this much, then rest.")
    return "\n".join(lines)


def _choose(ranked: Sequence[Priority], days: int, style: Style, room: int, late: bool) -> list[Priority]:
    """Take what the time and the page can hold, most important first."""
    most = (3 if days == 1 else 2 * days) - late
    # A new skill takes time, and general advice only fills what is left.
    too_many = [each for each in ranked if each.kind == "gap"][max(1, days // 2) :]
    # With more than a day there is always time to read about the company, however long the history.
    kept = [each for each in ranked if each.kind in ("employer", "web") and days > 1]
    if sum(len(each.line) for each in kept) > room // 2:
        kept.pop()
    for each in [each for each in ranked if each not in (*kept, *too_many)]:
        trial = [other for other in ranked if other in (*kept, each)]
        if len(trial) > (min(most, days + 2) if each.kind == "basic" else most):
            break
        if len(write(_schedule(trial, days, style.today, late), style)) > room:
            break
        kept = trial
    return kept


def _schedule(chosen: Sequence[Priority], days: int, today: date, late: bool) -> list[tuple[_Span, list[Priority]]]:
    """Spread the work over the days before the last, joining days when there are more of them than tasks."""
    if days == 1:
        return [((0, 0), list(chosen) or [REHEARSAL])]
    work = [each for each in chosen if each.kind != "promise"]
    parts = min(len(work), days - 1 if days <= _DAILY_UP_TO else _SPANS)
    spans = [(part * (days - 1) // parts, (part + 1) * (days - 1) // parts - 1) for part in range(parts)]
    plan: dict[_Span, list[Priority]] = {}
    for promise in (each for each in chosen if each.kind == "promise"):
        in_time = [span for span in spans if promise.due and today + timedelta(span[1]) < promise.due]
        plan.setdefault(in_time[-1] if in_time else (0, 0), []).append(promise)
    if (0, 0) in plan and spans and spans[0][1] > 0:  # today has its own heading now
        plan[1, spans[0][1]] = plan.pop(spans[0], [])
        spans[0] = (1, spans[0][1])
    for number, each in enumerate(work):
        # Rounding up leaves the first day, which is partly over, the lightest.
        plan.setdefault(spans[((number + 1) * parts - 1) // len(work)], []).append(each)
    plan[days - 1, days - 1] = [REHEARSAL]
    if late and (over := [each for each in plan.get((0, 0), ()) if each.kind != "promise"][1:]):
        plan[0, 0] = [each for each in plan[0, 0] if each not in over]
        plan[sorted(plan)[1]][:0] = over
    return sorted(plan.items(), key=lambda each: each[0])


def write(schedule: Sequence[tuple[_Span, list[Priority]]], style: Style) -> str:
    """Word each day or span with its tasks."""

    def name(offset: int) -> str:
        day = style.today + timedelta(offset)
        return replace(style, today=day).date(day) if offset else "Today"  # within 60 days, the year is plain

    text = ""
    for (first, last), group in schedule:
        heading = f"{name(first)} to {name(last)}" if last > first else name(first)
        text += f"\n\n**{heading}**" + "".join(f"\n- {each.line}" for each in group)
    return text


def _used(chosen: Sequence[Priority]) -> tuple[str, ...]:
    numbers = {"interview": len({interview for each in chosen for interview in each.interviews})}
    numbers |= {noun: sum(each.cites for each in chosen if each.kind == kind) for kind, noun in _COUNTED.items()}
    return tuple(count(number, noun) for noun, number in numbers.items() if number)


def missing(company: str, rounds: Sequence[Interview], left_out: Sequence[Priority]) -> tuple[str, ...]:
    """Say what a plan had to do without."""
    name = clip(company, 40)
    warnings = [f"I have no debrief of an earlier {name} round."] if company.strip() and not rounds else []
    if bare := sum(not each.debrief for each in rounds):
        warnings.append(f"No debrief for {count(bare, f'earlier {name} round')}.")
    if promises := sum(each.kind == "promise" for each in left_out):
        warnings.append(f"{count(promises, 'more open promise')} didn't fit. See /coach todo.")
    return tuple(warnings)
