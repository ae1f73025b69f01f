"""What matters now: today's few things, what is owed, and the week in brief."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from bot.agents.brief import Action, bullets, paragraphs
from bot.core.todos import open_todos
from bot.core.turn import Turn
from bot.knowledge.dates import show_when
from bot.knowledge.schedule import FOLLOW_UP_AFTER, ruled_out
from bot.knowledge.tracker import Tracker
from bot.knowledge.wording import capitalized, clip, count, due_words, interview_name, label, literal
from bot.memory.records import Application, Commitment, Interview, Offer, Record

_SOON = timedelta(days=3)
_FOLLOW_UP_WITHIN = timedelta(days=21)
_Item = tuple[float, str, Action]  # the lower the number, the more pressing


def to_do_first(turn: Turn) -> list[tuple[str, Action]]:
    """Give at most three things to do, the most pressing first, each with its button."""
    records = turn.ledger.active()
    tracker, is_out = Tracker(records), ruled_out(records)
    # What they set themselves stays, since it may well be "withdraw from Brindle".
    own = [record for record, todo in open_todos(turn) if todo.owner == "me" and not (todo.planned and is_out(record))]
    others = [record for record in records if not (isinstance(record.body, Commitment) or is_out(record))]
    found = sorted(
        (item for record in own + others for item in _items(turn, record, tracker)), key=lambda each: each[0]
    )
    return [(literal(capitalized(text)), action) for _, text, action in found[:3]]


def between(turn: Turn, first: date, last: date) -> list[str]:
    """List what falls on some days, in order."""
    today, tracker = turn.now.date(), Tracker(turn.ledger.active())
    found = [(todo.day, todo.day, todo.clock, todo_line(todo, turn)) for _, todo in open_todos(turn)]
    found += [
        (each.day, each.last_day, each.clock, label(each, today))
        for _, each in turn.ledger.of(Interview)
        if not each.debrief
    ]
    found += [
        (each.deadline, None, None, label(each, today))
        for _, each in turn.ledger.of(Offer)
        if not tracker.is_settled(each)
    ]
    within = [
        (day, clock or time.max, text)
        for day, end, clock, text in found
        if day and day <= last and first <= (end or day)
    ]
    return [literal(capitalized(text)) for *_, text in sorted(within)[:20]]


def owed_to_them(turn: Turn) -> str:
    """List what employers have promised."""
    is_out = ruled_out(turn.ledger.active())
    owed = [todo for record, todo in open_todos(turn) if todo.owner == "them" and not is_out(record)]
    return bullets("They owe you", [literal(todo_line(todo, turn)) for todo in owed[:5]])


def digest(turn: Turn) -> str:
    """Sum up the last seven days, and the next things to do."""
    since = turn.now.date() - timedelta(days=7)
    stages = [
        step.stage for _, job in turn.ledger.of(Application) for step in job.steps if step.on and step.on >= since
    ]
    held = sum(since <= (each.day or since.min) < turn.now.date() for _, each in turn.ledger.of(Interview))
    counts = (
        f"{count(stages.count('applied'), 'application')}, {count(held, 'interview')} and "
        f"{count(stages.count('offer'), 'offer')}"
    )
    return paragraphs(
        f"**Your week:** {counts}.", bullets("Next", [text for text, _ in to_do_first(turn)]), owed_to_them(turn)
    )


def todo_line(todo: Commitment, turn: Turn) -> str:
    """Word a to-do for a list."""
    who = f"{todo.company or 'They'}: " if todo.owner == "them" else ""
    where = f" ({todo.company})" if todo.company and not who and todo.company not in todo.what else ""
    line = f"{who}{todo.what}{where}, {due_words(todo, turn.now.date())}"
    if not todo.snoozed_until or todo.snoozed_until <= turn.now:
        return line
    until = todo.snoozed_until.astimezone(turn.habits.zone)
    return f"{line}, snoozed until {show_when(until.date(), None, until.time(), '', turn.now.date())}"


def todo_buttons(record: Record) -> list[Action]:
    """Give what can be done with one to-do."""
    return [
        Action(label=verb.capitalize(), command=f"{verb} {record.id}") for verb in ("done", "snooze", "move", "cancel")
    ]


def _items(turn: Turn, record: Record, tracker: Tracker) -> Iterator[_Item]:
    def button(text: str, verb: str, about: str = "") -> Action:
        named = f"{text}: {clip(about, 24)}" if about else text
        return Action(label=named, command=f"{verb} {record.id}", wordy=bool(about))

    today = turn.now.date()
    match record.body:
        case Commitment(snoozed_until=datetime() as until) if until.astimezone(turn.habits.zone).date() > today:
            return
        case Commitment(day=None) as todo:
            yield 4, f"{todo.what}: needs a date, or I can't remind you", button("Set date", "move", todo.what)
        case Commitment(day=date() as day) as todo if day <= today + _SOON:
            yield max((day - today).days, -1), todo_line(todo, turn), button("Done", "done", todo.what)
        case Offer() as offer if not tracker.is_settled(offer) and today <= (offer.deadline or today):
            left = (offer.deadline or date.max) - today
            rank = left.days - 2 if left <= _SOON else 9
            yield rank, f"Decide on the {label(offer, today)}", Action(label="Offers", command="offers")
        case Interview(debrief=None, day=None) as interview if turn.now - record.at <= _FOLLOW_UP_WITHIN:
            text = f"Your {interview_name(interview)} needs a date, or I can't remind you"
            yield 0.5, text, button("Set date", "move", interview.company)
        case Interview(debrief=None, day=date() as day) as interview:
            if day - _SOON <= today <= (interview.last_day or day):
                text = f"Prepare for your {label(interview, today)}"
                yield max((day - today).days, 0) - 1.5, text, button("Make a plan", "plan")
            elif day < today <= day + _SOON:
                yield 2.5, f"Debrief your {interview_name(interview)}", button("Debrief", "debrief")
        case Application() as job if (since := tracker.silent_since(job)) and today - since <= _FOLLOW_UP_WITHIN:
            sent = [day for day in job.followed_up if day >= since]
            if len(sent) < 2 and today - max([since, *sent]) >= FOLLOW_UP_AFTER:
                text = f"Follow up with {job.company}, silent for {count((today - since).days, 'day')}"
                yield 5, text, button("Followed up", "followed-up", job.company)
