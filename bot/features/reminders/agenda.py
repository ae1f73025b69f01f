"""What matters now: today's few things, what is coming, what is owed, and the week in brief."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.core.cards import Card, button, consult
from bot.core.features import command
from bot.core.labels import label
from bot.core.person import Person
from bot.core.wording import bullets, capitalized, clip, count, literal, paragraphs
from bot.features.applications.books import has_accepted
from bot.features.applications.chasing import FOLLOW_UP_AFTER
from bot.features.applications.tracker import Tracker, ruled_out
from bot.features.interviews.labels import interview_name
from bot.features.interviews.planning import has_plan
from bot.features.interviews.roadmap import was_shown
from bot.features.reminders.labels import todo_line
from bot.features.reminders.repeats import next_day
from bot.features.reminders.todos import open_todos
from bot.memory.conversation import Action, Ask, Order
from bot.memory.records import Application, Commitment, Interview, Offer, Record

_SOON = timedelta(days=3)
_FOLLOW_UP_WITHIN = timedelta(days=21)
_Item = tuple[float, str, Action]  # the lower the number, the more pressing


@command("today", "What to do today", group="Your search", guide="what is most pressing today", harmless=True)
def today(person: Person, _: Order) -> Card:
    """Give at most three things to do, then what employers owe."""
    things, owed = _to_do_first(person), _owed_to_them(person)
    lines = "\n".join(f"{number}. {text}" for number, (text, _) in enumerate(things, 1))
    is_over = has_accepted(person.ledger)
    idle = "Nothing is pressing today." + " Rest, or put one good application in." * (not is_over)
    if any(todo.day and todo.day < person.now.date() for todo in owed):
        idle = "Nothing of yours is due today, but an answer is overdue. Ask me for a follow-up, and I'll draft it."
    text = f"**Today**\n{lines}" if things else idle
    return Card(paragraphs(text, _listed(person, owed)), actions=tuple(action for _, action in things))


@command(
    "coming-up",
    guide="interviews, to-dos and deadlines from first_day to last_day, or in the next two weeks",
    harmless=True,
)
def coming_up(person: Person, order: Order) -> Card:
    """List what falls on some days, in order."""
    style, tracker = person.style, Tracker(person.ledger.active())
    first = order.first_day or style.today
    last = order.last_day or order.first_day or style.today + timedelta(14)
    ahead = replace(style, today=first)  # so that a repeat is shown from its first day among these
    interviews = [each for _, each in person.ledger.of(Interview) if not each.debrief]
    offers = [each for _, each in person.ledger.of(Offer) if not tracker.is_settled(each)]
    found = [
        *(
            (next_day(todo, first), None, todo.clock, todo_line(todo, ahead if todo.repeat else style))
            for _, todo in open_todos(person)
        ),
        *((each.day, each.last_day, each.clock, label(each, style)) for each in interviews),
        *((each.deadline, None, None, label(each, style)) for each in offers),
    ]
    within = [
        (day, clock or time.max, text)
        for day, end, clock, text in found
        if day and day <= last and first <= (end or day)
    ]
    span = f"{'on ' * (first == last)}{style.when(first, last)}" if order.first_day else "in the next two weeks"
    lines = [literal(capitalized(text)) for *_, text in sorted(within)]
    more = f"…and {count(len(lines) - 20, 'other')}" if len(lines) > 20 else ""
    return Card(paragraphs(bullets(f"Coming up {span}", lines[:20]), more) or f"Nothing is set {span}.")


def digest(person: Person) -> str:
    """Sum up the last seven days, and the next things to do."""
    today = person.now.date()
    since, jobs = today - timedelta(days=7), person.ledger.of(Application)
    stages = [step.stage for _, job in jobs for step in job.steps if step.on and step.on >= since]
    held = sum(since <= (each.day or date.min) < today for _, each in person.ledger.of(Interview))
    counts = (
        f"{count(stages.count('applied'), 'application')}, {count(held, 'interview')} and "
        f"{count(stages.count('offer'), 'offer')}"
    )
    first = bullets("Next", [text for text, _ in _to_do_first(person)])
    return paragraphs(f"**Your week:** {counts}.", first, _listed(person, _owed_to_them(person)))


def _to_do_first(person: Person) -> list[tuple[str, Action]]:
    records = person.ledger.active()
    tracker, is_out = Tracker(records), ruled_out(records)
    # What they set themselves stays, since it may well be "withdraw from Brindle".
    own = [
        record for record, todo in open_todos(person) if todo.owner == "me" and not (todo.planned and is_out(record))
    ]
    others = [record for record in records if not (isinstance(record.body, Commitment) or is_out(record))]
    found = sorted((item for each in own + others for item in _items(person, each, tracker)), key=lambda each: each[0])
    return [(literal(capitalized(text)), action) for _, text, action in found[:3]]


def _owed_to_them(person: Person) -> list[Commitment]:
    is_out = ruled_out(person.ledger.active())
    return [todo for record, todo in open_todos(person) if todo.owner == "them" and not is_out(record)]


def _listed(person: Person, owed: list[Commitment]) -> str:
    return bullets("They owe you", [literal(todo_line(todo, person.style)) for todo in owed[:5]])


def _items(person: Person, record: Record, tracker: Tracker) -> Iterator[_Item]:
    def act(text: str, verb: str, about: str = "") -> Action:
        return button(f"{text}: {clip(about, 24)}" if about else text, verb, record.id, wordy=bool(about))

    style, today = person.style, person.now.date()
    match record.body:
        case Commitment(snoozed_until=datetime() as until) if until.astimezone(person.habits.zone).date() > today:
            return
        case Commitment(day=None) as todo:
            yield 4, f"{todo.what}: needs a date, or I can't remind you", act("Set date", "move", todo.what)
        case Commitment() as todo if due := next_day(todo, today):
            if due <= (today if todo.repeat else today + _SOON):
                yield max((due - today).days, -1), todo_line(todo, style), act("Done", "done", todo.what)
        case Offer() as offer if not tracker.is_settled(offer) and today <= (offer.deadline or today):
            left = (offer.deadline or date.max) - today
            urgency = left.days - 2 if left <= _SOON else 9
            yield urgency, f"Decide on the {label(offer, style)}", button("Offers", "offers")
        case Interview(debrief=None, day=None) as interview if person.now - record.at <= _FOLLOW_UP_WITHIN:
            text = f"Your {interview_name(interview)} needs a date, or I can't remind you"
            yield 0.5, text, act("Set date", "move", interview.company)
        case Interview(debrief=None, day=date() as day) as interview:
            if day - _SOON <= today <= (interview.last_day or day):
                urgency = max((day - today).days, 0)
                practice = consult("Practice", Ask(route="interview", task="practice", company=interview.company))
                is_planned = has_plan(tracker, record) or was_shown(person.brief(), interview.company, record.at)
                action = practice if is_planned else act("Make a plan", "plan")
                yield urgency - 1.5, f"Prepare for your {label(interview, style)}", action
            elif day < today <= day + _SOON:
                yield 2.5, f"Debrief your {interview_name(interview)}", act("Debrief", "debrief")
        case Application() as job if (since := tracker.silent_since(job)) and today - since <= _FOLLOW_UP_WITHIN:
            sent = [day for day in job.followed_up if day >= since]
            if (
                len(sent) < 2
                and today - max([since, *sent]) >= FOLLOW_UP_AFTER
                and tracker.is_worth_chasing(job, today)
            ):
                text = f"Follow up with {job.company}, silent for {count((today - since).days, 'day')}"
                yield 5, text, act("Followed up", "followed-up", job.company)
