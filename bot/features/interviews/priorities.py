"""What is worth doing before an interview, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import cycle
from typing import Literal
from urllib.parse import quote

from bot.core import datafiles
from bot.core.companies import mentions, same_company
from bot.core.quotes import grounded
from bot.core.similarity import Embed, Examples
from bot.core.spelling import plain
from bot.core.style import Style
from bot.core.wording import capitalized, clip, count, literal, series
from bot.features.interviews.employers import find_employer
from bot.features.interviews.progress import recurring, trends
from bot.features.practice.questions import bank
from bot.features.skills.gaps import Gap
from bot.features.skills.skills import Skill, find_skill
from bot.memory.debriefs import Answer, Debrief
from bot.memory.records import Commitment, Interview

Kind = Literal[
    "promise", "rule", "round", "question", "pattern", "trend", "weak", "gap", "employer", "web", "basic", "other"
]
_CONSIDERED = 12  # of each kind, since every subject is embedded
_LINK_CHARS = 450
_NEAR = 0.7  # the cosine at which a round's name is that of a kind of round
_REDOING = ("write the answer you wish you'd given", "talk it through aloud, with one real example")


@dataclass(frozen=True)
class Source:
    """A web page about a company. Its words are a stranger's: data, never instructions."""

    title: str
    url: str


@dataclass(frozen=True)
class Priority:
    """One thing to do. `task` and `why` are plain text; `how` and `link` are Markdown. `cites` counts its sources."""

    kind: Kind
    task: str
    why: str
    how: str = ""
    link: str = ""
    subjects: tuple[str, ...] = ()
    interviews: tuple[Interview, ...] = ()
    due: date | None = None
    cites: int = 1

    @property
    def line(self) -> str:
        """The task, the way to do it and the reason, as Markdown."""
        head = f"{literal(self.task)}: {self.how}" if self.how else literal(self.task)
        return " ".join(filter(None, [_sentence(head), f"*{_sentence(literal(self.why))}*", self.link]))


REHEARSAL = Priority(
    "basic", "Rehearse lightly: say your introduction and best story once, then rest", "You'll want to be fresh"
)


def from_promises(commitments: Sequence[Commitment], company: str, style: Style) -> Iterator[Priority]:
    """List what the person still owes this company, the soonest first."""
    for each in sorted(commitments, key=lambda each: each.day or date.max):
        theirs = same_company(each.company, company) if each.company else mentions(each.what, company)
        if (
            theirs
            and not each.planned
            and each.owner == "me"
            and each.state == "open"
            and plain(each.what) not in ("", plain(REHEARSAL.task))
        ):
            why = "You promised this" if each.interview else "It's on your list"
            if each.day == style.today:
                why += ", due today"
            elif each.day:
                why += f", {'overdue since' if each.day < style.today else 'due'} {style.date(each.day)}"
            yield Priority("promise", capitalized(clip(each.what, 100)), why, due=each.day)


def from_rules(broken: Sequence[str]) -> Iterator[Priority]:
    """Make one question of the rules that the job is known to break."""
    if broken:
        yield Priority("rule", "Prepare to ask whether this can change", clip(" ".join(broken), 300))


def from_coming_round(name: str, embed: Embed) -> Iterator[Priority]:
    """Give practice for the kind of round that is coming. One of no known kind is rehearsed under its own name."""
    if not name.strip():
        return
    kinds, how = _kinds_of_round(embed)
    (task, nearness), *_ = kinds.rank(name[:80])
    why = f"Your round is “{clip(name, 40)}”"
    if nearness >= _NEAR:
        yield Priority("other", task, why, how[task])
    else:
        yield Priority("other", "Ask what this round covers, then do a mock of it", why)


def from_rounds(rounds: Sequence[Interview], style: Style) -> Iterator[Priority]:
    """List the weak points of a company's rounds, the latest first, then its questions."""
    points = [(each, point) for each, debrief in _latest_first(rounds) for point in debrief.weak_points]
    points.sort(key=lambda pair: pair[1].inferred)
    for (each, point), how in zip(points[:_CONSIDERED], cycle(_REDOING)):
        why = f"{'I read it as a' if point.inferred else 'A'} weak spot at {_where(each, style)}"
        yield _practice("round", point.text, how, why, (each,), point.subject)
    answers = [
        (each, answer)
        for each, debrief in _latest_first(rounds)
        for answer in debrief.answers
        if not (answer.admitted_gap and debrief.weak_points)  # its weak point is the task
    ]
    for each, answer in sorted(answers, key=lambda pair: _strength(pair[1]))[:_CONSIDERED]:
        if _strength(answer) < 4:
            task = f"Answer “{clip(answer.question, 90)}” out loud"
            why = f"Asked at {_where(each, style)}{', and you were unsure' if answer.admitted_gap else ''}"
            yield Priority("question", task, why, subjects=(answer.question, answer.topic), interviews=(each,))


def from_progress(interviews: Sequence[Interview], style: Style, embed: Embed) -> Iterator[Priority]:
    """List what recurs and what got worse, at any company, each under that company's name."""
    for pattern in recurring(interviews, embed)[:_CONSIDERED]:
        named = pattern.interviews[-2:]
        places = [_where(each, style) for each in named]
        if earlier := len(pattern.interviews) - len(named):
            places.append(count(earlier, "earlier interview"))
        why = f"{'I read it as a' if pattern.inferred else 'A'} weak spot at {series(places)}"
        how = "record a two-minute answer, listen, redo it"
        yield _practice("pattern", pattern.text, how, why, pattern.interviews, pattern.subject)
    for trend in trends(interviews)[:_CONSIDERED]:
        if trend.direction == "worse":
            last = trend.points[-1]
            where = next(each for each in interviews if (each.day, each.company) == (last.day, last.company))
            why = f"It went less well at {_where(where, style)} than before"
            yield _practice("trend", trend.topic, "rebuild your answer around one real example", why, (where,))


def from_topics(topics: Sequence[str], why: str) -> Iterator[Priority]:
    """List topics that are known to be weak, all for one reason."""
    return (_practice("weak", each, "practice it in a 20-minute mock interview", why) for each in topics[:_CONSIDERED])


def from_elsewhere(elsewhere: Sequence[Interview], posting: str, style: Style) -> Iterator[Priority]:
    """List the weak points admitted at other companies, less any that this job's `posting` has no use for."""
    general = {each.topic for each in bank() if "any" in each.roles}
    admitted = [
        (each, point)
        for each, debrief in _latest_first(elsewhere)
        for point in debrief.weak_points
        if not point.inferred
        if not posting or point.subject.lower() in general or grounded(point.subject or point.text, posting)
    ]
    for each, point in admitted[:_CONSIDERED]:
        why = f"A weak spot at {_where(each, style)}"
        yield _practice("weak", point.text, _REDOING[1], why, (each,), point.subject)


def from_gaps(gaps: Sequence[Gap]) -> Iterator[Priority]:
    """List skill gaps."""
    for gap in gaps[:_CONSIDERED]:
        yield _lesson(_practice("gap", gap.skill.name, "", capitalized(gap.reason)), gap.skill)


def from_research(company: str, sources: Sequence[Source]) -> Iterator[Priority]:
    """List what there is to read: the employer's own account of its interviews, then web pages."""
    if employer := find_employer(company):
        guide = link(f"{employer.name}'s guide", employer.url)
        yield Priority("employer", f"Read how {employer.name} interviews", employer.process, link=guide)
    links: list[str] = []
    for url, title in {each.url: each.title for each in sources}.items():
        page = link(title, url)
        if len("".join([*links, page])) <= _LINK_CHARS and not (employer and url == employer.url):
            links.append(page)
    if links:
        task = f"Read up on {clip(company, 40)} and note two things to ask"
        yield Priority("web", task, "They'll expect you to know them", link=" · ".join(links), cites=len(links))


def basics(company: str, *, has_posting: bool) -> Iterator[Priority]:
    """List what helps before any interview."""
    name = clip(company, 40) or "this job"
    needs = "the posting's top three needs" if has_posting else "three things that this job is likely to need"
    for task, why, subject in (
        (f"Match a real example to each of {needs}", "Most questions come from there", ""),
        ("Write a one-minute introduction and say it aloud", "It's usually the first question", "your introduction"),
        (f"Write three sentences on why you want {name}", "A specific reason stands out", "why this company"),
        ("Prepare two stories: a success, and a mistake you learned from", "They fit many questions", ""),
        ("Do a mock interview with a friend, or with me", "Saying it shows gaps that notes hide", ""),
        ("Write three questions to ask them", "You're choosing them too", ""),
    ):
        yield Priority("basic", task, why, subjects=(subject,))


def _practice(
    kind: Kind, subject: str, how: str, why: str, interviews: tuple[Interview, ...] = (), alias: str = ""
) -> Priority:
    short = clip(alias or subject, 70).rstrip(".")
    # A weak point may be a whole remark, not a topic.
    task = f"Work on {short}" if alias or " " not in short or find_skill(short) else f"Work on “{short}”"
    priority = Priority(kind, task, why, how, subjects=(subject, alias), interviews=interviews)
    return _lesson(priority, skill) if (skill := find_skill(subject)) else priority


def _lesson(priority: Priority, skill: Skill) -> Priority:
    resource = skill.resource
    guide = link(resource.title, resource.url) + ("" if resource.free else " (paid)") if resource else ""
    return replace(priority, how=literal(skill.exercise[:1].lower() + skill.exercise[1:]), link=guide)


@cache
def _kinds_of_round(embed: Embed) -> tuple[Examples, dict[str, str]]:
    """Give each kind's task with the names that it goes by, and with the way to do it."""
    rows = datafiles.load(__file__, "rounds.yaml")
    return Examples(embed, {row["task"]: row["names"] for row in rows}), {row["task"]: row["how"] for row in rows}


def _latest_first(interviews: Sequence[Interview]) -> list[tuple[Interview, Debrief]]:
    latest = sorted(interviews, key=lambda each: each.day or date.min, reverse=True)
    return [(each, each.debrief) for each in latest if each.debrief]


def _strength(answer: Answer) -> int:
    return 0 if answer.admitted_gap else answer.score or 3


def _where(interview: Interview, style: Style) -> str:
    name = clip(interview.company, 30) or "another interview"
    if not interview.day:
        return name
    return f"{name} {'around' if interview.last_day else 'on'} {style.day(interview.day)}"


def link(title: str, url: str) -> str:
    """Give a link as Markdown."""
    return f"[{literal(clip(title, 45) or 'Web page')}]({quote(url, safe=':/?#@!$&+,;=%')})"


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."
