"""Silence from an employer: when to follow up, and with what."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from bot.core import unanswered
from bot.core.cards import GONE, Card, button, consult
from bot.core.companies import company_keys
from bot.core.features import Reminders, command
from bot.core.nudges import Habits, Nudge
from bot.core.person import Person
from bot.core.shapes import Said
from bot.core.wording import aside, clip, count, literal, series
from bot.features.applications.changes import ApplicationChange
from bot.features.applications.naming import is_unnamed
from bot.features.applications.stages import WAITING, stage_of
from bot.features.applications.tracker import Tracker, ruled_out
from bot.memory.conversation import Ask, Order, Remark
from bot.memory.records import Application, Commitment, Interview, Record, is_open

FOLLOW_UP_AFTER = timedelta(days=7)
_TITLES = ("dr", "mr", "mrs", "ms", "miss", "mx", "prof", "professor")
_MOST_BUTTONS = 3
_LONG_PAST = timedelta(days=4)  # no zone or quiet hours could bring a reminder this old back


@command("followed-up")
def followed_up(person: Person, order: Order) -> Card:
    """Note that a follow-up went out."""
    if not (found := person.ledger.get(Application, order.id)):
        return Card(GONE)
    news = ApplicationChange(quote=found[0].quote, id=order.id, followed_up=True).apply(person, Said(person.now))
    return Card(remarks=tuple(each for each in news if isinstance(each, Remark)))


def _plan(records: Sequence[Record], habits: Habits, after: datetime, _: datetime) -> Iterator[Nudge]:
    since = after.date() - 4 * FOLLOW_UP_AFTER  # most of a long search is too old for any reminder
    records = [each for each in records if is_open(each.body)]
    dated = [body for each in records if type(body := each.body) is Interview or type(body) is Commitment]
    busy = {
        key for each in dated if (each.last_day or each.day or date.min) >= since for key in company_keys(each.company)
    }
    tracker, is_out = Tracker(records), ruled_out(records)
    for record in records:
        if type(job := record.body) is not Application or stage_of(job) not in WAITING:
            continue
        resumes = job.unchased_until or date.min
        is_live = _has_step_since(job, since) or (busy and not busy.isdisjoint(company_keys(job.company)))
        if (is_live or resumes >= since) and resumes < date.max and (last := tracker.silent_since(job)):
            if job.form and job.form.closes and stage_of(job) == "applied":  # few reply while it is open
                last = max(last, job.form.closes)
            days = [last + FOLLOW_UP_AFTER, last + 2 * FOLLOW_UP_AFTER]
            if sent := [day for day in job.followed_up if day >= last]:
                days = [sent[0] + FOLLOW_UP_AFTER] if len(sent) == 1 and sent[0] < days[1] else []
            days = [day + max(resumes - days[0], timedelta()) for day in days]
            days = [day for day in days if day >= after.date() - _LONG_PAST]
            own = (
                [each.day for _, each in tracker.at(Commitment, job.company) if _is_their_own_plan(each)]
                if days
                else []
            )
            days = [day for day in days if day > max(filter(None, own), default=date.min)]
            for day in (each for each in days if tracker.is_worth_chasing(job, each) and not is_out(record)):
                yield Nudge(habits.on(day), "follow_up", record, habits.on(day + FOLLOW_UP_AFTER), several=True)


def _is_their_own_plan(todo: Commitment) -> bool:
    """A reminder that they set for this employer stands in for the coach's nudges until its day."""
    return (todo.owner, todo.state) == ("me", "open") and not (todo.deadline or todo.planned or todo.repeat)


def _has_step_since(job: Application, since: date) -> bool:
    for step in job.steps:  # noqa: SIM110 - this runs for every application in every update, and any() is twice as slow
        if (step.on and step.on >= since) or (step.implied and step.implied >= since):
            return True
    return False


def _word(person: Person, nudges: Sequence[Nudge]) -> Iterator[tuple[str, Card]]:
    tracker, today = Tracker(person.ledger.active()), person.now.date()
    has_news = unanswered.companies(person)
    found = [
        (each.record, body)
        for each in nudges
        if each.record and isinstance(body := each.record.body, Application) and body.company not in has_news
    ]
    if not found:
        return
    names = [job.company + aside(person.style.role_at(job.company, job.role)) for _, job in found[:5]] + [
        count(len(found) - 5, "other")
    ] * (len(found) > 5)
    shared = tuple(name for name in found[0][1].contacts if all(name in each.contacts for _, each in found))
    job = found[0][1] if len(found) == 1 else Application(company="", steps=(), contacts=shared)
    latest = max(filter(None, (tracker.silent_since(each) for _, each in found)), default=today)
    weeks = count((today - latest).days // 7, "week") if today - latest >= 2 * FOLLOW_UP_AFTER else "a week"
    last = tracker.silent_since(job) if len(found) == 1 else None
    since = f"since {person.style.day(last)}" if last else f"for {weeks} or more"
    if any(each.owner == "them" and each.day == last for _, each in tracker.at(Commitment, job.company) if last):
        since = f"yet, though you were to hear {since.replace('since', 'by', 1)}"
    chased = [day for day in job.followed_up if last and day >= last]
    since += f", and you followed up on {person.style.day(chased[-1])}" if chased else ""
    text = f"No word from {literal(series(names))} {since}."
    is_english = person.style.language in ("", "en")
    if is_english:
        text += f" You could send:\n> {literal(_follow_up(job, tracker, today, is_second=bool(chased)))}"
    write = consult("Draft a follow-up", Ask(route="strategy", task="draft", topic="follow-up", company=job.company))
    labels = [f"Sent it: {clip(each, 40)}" for each in names] if len(found) <= _MOST_BUTTONS else []
    actions = (
        *([] if is_english else [write]),
        *(button(sent, "followed-up", each.id, wordy=True) for (each, _), sent in zip(found, labels, strict=False)),
        button("Who's silent?", "jobs", text="waiting"),
        button("Pause nudges", "pause"),
    )
    yield "", Card(text, actions=actions)


def _follow_up(job: Application, tracker: Tracker, today: date, *, is_second: bool) -> str:
    """Word a note to send. Their contact may not be whom they met, so it thanks nobody."""
    rounds = tracker.at(Interview, job.company, job.role) if job.company else ()
    has_met = any(each.debrief or (each.day and each.day < today) for _, each in rounds)
    is_shorthand = job.role.islower() and len(tracker.at(Application, job.company)) < 2  # as typed in passing
    role = "" if is_shorthand else job.role
    name = job.contacts[0].split() if job.contacts else []
    has_title = name and name[0].lower().rstrip(".") in _TITLES
    greeting = " ".join(["Hi", *name[: None if has_title else 1]]) if name else "Hello"
    subject = "my interview" if has_met else "my application"
    subject += (
        "s" * (not job.company)
        + f" for the {role} role" * bool(role)
        + f" at {job.company}" * bool(job.company and not is_unnamed(job))
    )
    if is_second:
        return f"{greeting}, one more note about {subject}. If it's still open, when do you expect to decide?"
    return f"{greeting}, I'm following up on {subject}. I'm still very interested. Is there any news on next steps?"


REMINDERS = Reminders(("follow_up",), _plan, _word)
