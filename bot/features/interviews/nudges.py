"""The reminders around an interview: to prepare, a brief, a debrief and a thank-you."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from bot.core.cards import Card, button, consult
from bot.core.companies import same_company
from bot.core.features import Reminders
from bot.core.labels import label
from bot.core.nudges import DAY, EVENING, HOUR, Habits, Nudge, comes_the_day_before
from bot.core.person import Person
from bot.core.wording import aside, bullets, clip, literal, paragraphs
from bot.core.zones import moment
from bot.features.applications.likeliest import likeliest
from bot.features.applications.stages import CLOSED, stage_of
from bot.features.applications.tracker import Tracker
from bot.features.interviews.dealbreakers import to_settle
from bot.features.interviews.labels import where
from bot.features.interviews.planning import has_plan
from bot.features.interviews.roadmap import was_shown
from bot.features.practice.mock import shaky_topics
from bot.features.reminders.todos import FROM_A_PLAN
from bot.features.tailoring.versions import sent_lines
from bot.memory.conversation import RECORDING, Ask, Recording
from bot.memory.debriefs import Debrief
from bot.memory.material import Draft
from bot.memory.records import Application, Commitment, Fact, Figure, Interview, Record

_NEARLY, _JUST_TOLD = timedelta(minutes=90), timedelta(hours=3)
_LAST_WORD = "Before it ends, ask what the next step is and when you'll hear."


def _plan(records: Sequence[Record], habits: Habits, after: datetime, _: datetime) -> Iterator[Nudge]:
    tracker = Tracker(records)
    for record in records:
        if (
            type(each := record.body) is Interview
            and each.day
            and not each.last_day
            and each.day > after.date() - 7 * DAY
        ):
            # One that has happened stays on record after a rejection, but needs no more nudges.
            jobs = tracker.at(Application, each.company, each.role)
            if not (jobs and all(stage_of(job) in CLOSED for _, job in jobs)):
                nudges = _of(record, each, moment(each.day, each.clock or time(12), each.zone, habits.zone), habits)
                has_written = any(day >= each.day for _, job in jobs for day in job.followed_up)
                is_offered = any(stage_of(job) == "offer" and job.steps[-1].on == each.day for _, job in jobs)
                needless = {"thanks": has_written, "prep": has_plan(tracker, record), "debrief": is_offered}
                yield from (nudge for nudge in nudges if not needless.get(nudge.kind))


def _of(record: Record, interview: Interview, starts: datetime, habits: Habits) -> Iterator[Nudge]:
    day = starts.astimezone(habits.zone).date()
    if not interview.debrief:
        for days in (3,) if comes_the_day_before(starts - HOUR, starts, day, habits) else (3, 1):
            if (at := habits.on(day - days * DAY, EVENING)) - record.at > _JUST_TOLD:
                yield Nudge(at, "prep", record, starts, several=True)
        if interview.clock and starts - HOUR <= record.at:
            yield Nudge(record.at + timedelta(minutes=2), "brief", record, starts, exact=True)
        else:
            yield Nudge(starts - HOUR if interview.clock else habits.on(day, time(8)), "brief", record, starts)
        over = (
            starts + timedelta(minutes=(interview.minutes or 75) + 15) if interview.clock else habits.on(day, EVENING)
        )
        yield Nudge(over, "debrief", record, over + 3 * DAY)
    yield Nudge(habits.on(day + DAY), "thanks", record, habits.on(day + 4 * DAY))


def _word(person: Person, nudges: Sequence[Nudge]) -> Iterator[tuple[str, Card]]:
    for nudge in nudges:
        if nudge.record and isinstance(interview := nudge.record.body, Interview):
            if nudge.kind == "debrief" and _is_being_told(person, interview):
                continue
            yield interview.company, _card(person, nudge.kind, nudge.record, interview)


def _is_being_told(person: Person, interview: Interview) -> bool:
    started = person.items(RECORDING, Recording).values()
    return any(each.turns and same_company(each.known.company, interview.company) for each in started)


def _card(person: Person, kind: str, record: Record, interview: Interview) -> Card:
    name, company = literal(label(interview, person.style)), literal(interview.company)
    debrief = () if interview.debrief else (button("Debrief", "debrief", record.id),)
    if kind == "prep":
        practice = consult("Practice", Ask(route="interview", task="practice", company=interview.company))
        if was_shown(person.brief(), interview.company, record.at):
            return Card(f"Coming up: your {name}. Want to practice?", actions=(practice,))
        return Card(
            f"Coming up: your {name}. Want to prepare?", actions=(button("Make a plan", "plan", record.id), practice)
        )
    if kind == "debrief":
        whose = f"it go with {company}" if company else "your interview go"
        return Card(f"How did {whose}? Give me 90 seconds while it's fresh.", actions=debrief)
    if kind == "thanks":
        ask = Ask(route="strategy", task="draft", topic="thank-you", company=interview.company)
        written = _drafted_since(person, interview)
        draft = button("Show my draft", "drafts", written[-1].id) if written else consult("Draft a thank-you", ask)
        return Card(f"If you haven't yet, send {company or 'them'} a short thank-you today.", actions=(draft, *debrief))
    notes = _briefing(person, interview) if person.preferences.memory_on else []
    broken = to_settle(person.brief().records, interview, person.style)
    ending = f"**Ask whether this can change:** {literal(' '.join(broken))}" if broken else _LAST_WORD
    opening = f"{_how_soon(person, interview)}: your {name}."
    return Card(paragraphs(opening, where(interview), bullets("", [literal(note) for note in notes]), ending))


def _how_soon(person: Person, interview: Interview) -> str:
    """Quiet hours can bring a brief forward, even to the evening before."""
    zone = person.habits.zone
    starts = moment(interview.day or person.now.date(), interview.clock or time(12), interview.zone, zone)
    if interview.clock and starts - person.now <= _NEARLY:
        return "Nearly time"
    return "Today" if starts.astimezone(zone).date() <= person.now.date() else "Tomorrow"


def _drafted_since(person: Person, interview: Interview) -> list[Record]:
    starts = moment(interview.day or person.now.date(), interview.clock or time(), interview.zone, person.habits.zone)
    return [record for record, _ in Tracker(person.ledger.active()).at(Draft, interview.company) if record.at >= starts]


def _briefing(person: Person, interview: Interview) -> list[str]:
    tracker = Tracker(person.ledger.active())
    earlier = [each.debrief for _, each in tracker.at(Interview, interview.company) if each.debrief][-1:]
    asked = [f"“{clip(answer.question, 80)}”" for each in earlier for answer in each.answers[:3]]
    weak = [point.text for each in earlier for point in each.weak_points]
    weak = [*weak[:2], *_weak_elsewhere(person, earlier), *weak[2:]]
    weak += [fact.value for _, fact in person.ledger.of(Fact) if fact.field == "weak_topic"]
    owed = [
        todo.what
        for record, todo in tracker.at(Commitment, interview.company)
        if (todo.state, todo.owner) == ("open", "me") and record.quote != FROM_A_PLAN
    ]
    job = likeliest(person.brief(), interview.company, interview.role)
    tailored = sent_lines(person.brief(), interview.company, interview.role)
    lists = {
        "Your contacts": list(job.contacts[-3:]) if job else [],
        "Your notes": [clip(each, 100) for each in job.notes.splitlines()[-2:]] if job else [],
        "The resume that you sent says": [f"“{clip(each, 140)}”" for each in tailored[:2]],
        "Last time they asked": asked,
        "Weak spots to watch": list(dict.fromkeys(weak))[:3],
        "Shaky in practice": shaky_topics(person.brief())[:3],
        "Still on your list": owed[:3],
    }
    given = {figure.basis: figure for _, figure in tracker.at(Figure, interview.company)}
    figures = [f"You {label(figure, person.style)}." for figure in given.values()]
    return [*(f"{title}: {'; '.join(items)}" for title, items in lists.items() if items), *figures]


def _weak_elsewhere(person: Person, shown: Sequence[Debrief]) -> list[str]:
    """Give what they themselves found hard in their latest interview, with whose it was."""
    debriefed = [(each.company, each.debrief) for _, each in person.ledger.of(Interview) if each.debrief][-1:]
    return [
        point.text + aside(company and f"at {company}")
        for company, debrief in debriefed
        for point in debrief.weak_points[:2]
        if debrief not in shown and not point.inferred
    ]


REMINDERS = Reminders(("prep", "brief", "debrief", "thanks"), _plan, _word)
