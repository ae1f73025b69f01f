"""A plan that the model writes: the facts that it is given, and its tasks held to the days that there are."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import date, timedelta

from bot.core.brief import Brief
from bot.core.companies import same_company
from bot.core.labels import clause, label
from bot.core.shapes import Shape
from bot.core.wording import bullets, clip, count, paragraphs
from bot.features.guidance.accounts import account_of
from bot.features.interviews import priorities
from bot.features.interviews.dealbreakers import job_of, to_settle
from bot.features.interviews.employers import find_employer
from bot.features.interviews.priorities import Priority, Source
from bot.features.interviews.roadmap import Roadmap, is_late, missing, title, write
from bot.features.practice.mock import shaky_topics
from bot.features.tailoring.versions import resume_seen_by
from bot.memory.debriefs import Debrief
from bot.memory.material import Detail, Story
from bot.memory.records import Commitment, Fact, Figure, Interview, Note

_MOST_POSTING, _MOST_RESUME = 2000, 1500  # characters
_MOST_TASKS, _MOST_A_DAY, _MOST_PROMISES = 10, 3, 4
_FACTS = ("experience", "current_role", "target_role", "stack")
_USED = {"posting": "the posting", "resume": "your resume", "their_stories": "your stories"}


class Task(Shape):
    """One thing to do on one day."""

    day: date
    task: str
    why: str
    link: str = ""


Planner = Callable[[Brief, Mapping[str, object]], Awaitable[tuple[list[Task], list[str]]]]


async def written(
    planner: Planner, brief: Brief, interview: Interview, days: int, sources: Sequence[Source]
) -> Roadmap:
    """Have the plan written, or raise ModelDown. Code itself lists what they owe and what they have to settle."""
    style, company = brief.style, interview.company
    owed = list(priorities.from_promises(brief.of(Commitment), company, style))
    fixed = [*owed[:_MOST_PROMISES], *priorities.from_rules(to_settle(brief.records, interview, style))]
    if employer := find_employer(company):
        sources = [Source(f"{employer.name}'s guide", employer.url), *sources]
    most_today = _MOST_A_DAY - 1 if not is_late(brief.now.time()) or days == 1 else 1
    rounds = [each for each in brief.of(Interview) if same_company(each.company, company) and company]
    rounds = [each for each in rounds if not each.is_ahead(brief.now)]
    facts = _facts(brief, interview, rounds) | {
        "first_day": f"{style.today:%A %F}",
        "last_day": f"{style.today + timedelta(days - 1):%A %F}",
        "most_today": most_today,
        "how_it_hires": employer.process if employer else "",
        "reading": [{"title": clip(each.title, 80), "url": each.url} for each in sources[:5]],
        "shown_already": [f"{each.task}. {each.why}" for each in fixed],
    }
    tasks, warnings = await planner(brief, facts)
    schedule = _schedule(tasks, style.today, days, most_today, sources)
    chosen = [(offset, each) for offset, group in schedule.items() for each in group]
    if len(chosen) < len(tasks):
        warnings.append(f"I left out {count(len(tasks) - len(chosen), 'task')} that didn't fit the days.")
    listed = paragraphs(
        bullets("To settle with them", [each.line for each in fixed if each.kind == "rule"]),
        bullets("Still owed", [each.line for each in owed[:_MOST_PROMISES]]),
    )
    by_day = write([((offset, offset), group) for offset, group in sorted(schedule.items())], style)
    numbers = {
        "interview": sum(bool(each.debrief) for each in rounds[-2:]),
        "open promise": len(owed[:_MOST_PROMISES]),
        "web source": len({each.link for _, each in chosen} - {""}),
    }
    return Roadmap(
        text=paragraphs(title(company, interview.role, days), by_day, listed),
        days=tuple((style.today + timedelta(offset), each.task) for offset, each in chosen),
        used=(
            *(count(number, noun) for noun, number in numbers.items() if number),
            *(name for key, name in _USED.items() if facts[key]),
        ),
        warnings=(*missing(company if rounds else "", rounds, owed[_MOST_PROMISES:]), *warnings),
    )


def _facts(brief: Brief, interview: Interview, rounds: Sequence[Interview]) -> dict[str, object]:
    company, style, job = interview.company, brief.style, job_of(brief.records, interview)
    elsewhere = [each for each in brief.of(Interview) if each not in rounds]
    needs = job.form.requirements if job and job.form else ()
    done = [each for each in brief.of(Commitment) if each.planned and each.state == "done"]
    return {
        "now": f"{brief.now:%A %F %H:%M}",
        "their_language": style.language,
        "their_wishes": [clip(each.text, 200) for each in brief.of(Note) if each.wish][-3:],
        "their_request": clip(brief.message.words, 400),
        "company": company,
        "role": interview.role,
        "interview": label(interview, style),
        "their_notes_on_the_job": job.notes[-400:] if job else "",
        "posting": job.posting[:_MOST_POSTING] if job else "",
        "resume_lacks": [clip(each.text, 120) for each in needs if each.shown == "no"][:6],
        "resume_leaves_unclear": [clip(each.text, 120) for each in needs if each.shown == "unclear"][:4],
        "resume": resume_seen_by(brief, company, interview.role)[:_MOST_RESUME],
        "told_since": [clip(f"{each.about}: {each.text}", 200) for each in brief.of(Detail)[-8:]],
        "about_them": [clip(clause(each, style), 100) for each in brief.of(Fact) if each.field in _FACTS][-8:],
        "earlier_rounds": [_round(each, each.debrief, brief) for each in rounds[-2:] if each.debrief],
        "pay_they_named": [label(each, style) for each in brief.of(Figure) if same_company(each.company, company)][-1:],
        "weak_spots_elsewhere": [
            f"{each.company}: {clip(point.text, 80)}"
            for each in elsewhere
            if each.debrief
            for point in each.debrief.weak_points
        ][-8:],
        "weak_by_their_own_account": [clip(each, 80) for each in brief.facts("weak_topic")[-4:]],
        "shaky_in_practice": shaky_topics(brief)[:4],
        "their_stories": [clip(each.text, 160) for each in brief.of(Story)[-4:]],
        "done_already": [clip(each.what, 100) for each in done if same_company(each.company, company)][-6:],
    }


def _round(interview: Interview, debrief: Debrief, brief: Brief) -> dict[str, object]:
    """Put what went badly apart, so that a long debrief cannot crowd it out."""
    return {
        "weak_spots": [clip(each.text, 80) for each in debrief.weak_points],
        "could_not_answer": [clip(each.question, 100) for each in debrief.answers if each.admitted_gap][:4],
        "account": clip(account_of(interview, brief.style), 700),
    }


def _schedule(
    tasks: Sequence[Task], today: date, days: int, most_today: int, sources: Sequence[Source]
) -> dict[int, list[Priority]]:
    """Put each task on its day, or on the next with room. A link stands only if code found it."""
    links = {each.url: priorities.link(each.title, each.url) for each in sources}
    schedule: dict[int, list[Priority]] = {}
    for each in tasks[:_MOST_TASKS]:
        wanted = min(max((each.day - today).days, 0), days - 1)
        free = (at for at in range(wanted, days) if len(schedule.get(at, ())) < (_MOST_A_DAY if at else most_today))
        if (offset := next(free, None)) is not None:
            task = Priority("other", clip(each.task, 240), clip(each.why, 120), link=links.get(each.link, ""))
            schedule.setdefault(offset, []).append(task)
    return schedule
