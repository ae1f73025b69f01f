"""Sending the reminders that are due as one message, and noting when the next will be."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.core import nudges
from bot.core.cards import Card
from bot.core.features import Features
from bot.core.nudges import Nudge
from bot.core.person import Person
from bot.core.replies import ReplyBuilder
from bot.core.wording import bullets, clip, paragraphs
from bot.memory import conversation
from bot.memory.records import Application, Body, Commitment, Interview, Offer, Rule

LATE_AFTER = timedelta(minutes=15)
_MOST_MOVED = timedelta(days=1)
_MOST_AT_ONCE = 6
_TIMED: tuple[type[Body], ...] = (Application, Interview, Offer, Commitment, Rule)  # all that a plan is given


def send_due(features: Features, person: Person, *, has_model: bool) -> None:
    """Put what is due in the person's batch."""
    habits, now, preferences = person.habits, person.ledger.now, person.preferences
    planned = _unsent(person, _planned(features, person))
    due, ends = nudges.due(planned, now), nudges.quiet_until(now, habits)
    if due and ends and not any(each.exact or (each.expires or ends) < ends for each in due):
        # Only a late one can land in the quiet hours, and it can wait a little longer.
        person.batch.wake = (min([ends, *(each.at for each in planned if each.at > now)]),)
        return
    recent = {name: at for name, at in preferences.sent.items() if now - at < _MOST_MOVED * 2}
    preferences.sent = recent | {each.name: now for each in planned if each.at <= now}
    preferences.reminded_until = now
    plan_next(features, person)
    if due:
        reply = ReplyBuilder(person, has_model=has_model, kind="reminder")
        reply.add(_card(features, person, due))
        expiries = [each.expires for each in due if each.expires]
        timing = {"expires": max(expiries) if len(expiries) == len(due) else None, "due": now}
        person.batch.replies.append((person.address.identity.platform, reply.build().model_copy(update=timing)))


def plan_next(features: Features, person: Person) -> None:
    """Store the settings, and when the coach must next look at this person. Anything overdue stays due."""
    settings, habits, earlier, now = person.preferences, person.habits, person.habits_at_first, person.ledger.now
    has_changed = any(not each or type(each.body) in _TIMED for each in person.batch.records.values())
    if has_changed or habits != earlier or not (person.vault.wake_at and person.vault.wake_at > now):
        hours, before = ((each.zone, each.quiet, each.also_quiet) for each in (habits, earlier))
        if settings.reminded_until and hours != before:
            settings.reminded_until = min(settings.reminded_until, now - _MOST_MOVED)
        first = _first_due(person, _planned(features, person))
        if not first or first > now:
            settings.reminded_until = now
        person.batch.wake = (first,)
    settings.reminders_to = settings.reminders_to or person.address.identity
    person.put(conversation.PREFERENCES, "", settings, None)


def _planned(features: Features, person: Person) -> list[Nudge]:
    records = [record for kind in _TIMED for record, _ in person.ledger.of(kind)]
    habits, now = person.habits, person.ledger.now
    after = person.preferences.reminded_until or now
    return [
        nudge for each in features.all if each.reminders for nudge in each.reminders.plan(records, habits, after, now)
    ]


def _unsent(person: Person, planned: Sequence[Nudge]) -> list[Nudge]:
    upcoming = nudges.upcoming(planned, person.habits, person.preferences.reminded_until or person.ledger.now)
    return [nudge for nudge in upcoming if nudge.name not in person.preferences.sent]


def _first_due(person: Person, planned: Sequence[Nudge]) -> datetime | None:
    """Allow for quiet hours only among the soonest, since a long search has hundreds."""
    horizon = person.ledger.now + 2 * nudges.MOST_HELD
    soonest = _unsent(person, [each for each in planned if each.at <= horizon])
    if not (soonest and soonest[0].at <= horizon - nudges.MOST_HELD):
        soonest = _unsent(person, planned)
    return soonest[0].at if soonest else None


def _last_useful(nudge: Nudge) -> datetime:
    """Give the time after which a reminder is no more use. What they asked for is for that day."""
    return nudge.before or nudge.expires or nudge.at + nudges.DAY * (1 if nudge.asked_for else 30)


def _card(features: Features, person: Person, due: Sequence[Nudge]) -> Card:
    pressing = sorted(due, key=_last_useful)
    words = {kind: each.reminders.word for each in features.all if each.reminders for kind in each.reminders.kinds}
    parts = [
        part
        for kind in dict.fromkeys(nudge.kind for nudge in pressing)
        for part in words[kind](person, [nudge for nudge in pressing if nudge.kind == kind])
    ]
    first = due[0].at.astimezone(person.habits.zone)
    was_due = person.style.when(first.date(), None, first.time(), person.preferences.zone)
    text = paragraphs(
        f"Sorry, this is late: it was due {was_due}." if person.now - first > LATE_AFTER else "",
        *(card.text for _, card in parts[:_MOST_AT_ONCE]),
        bullets("Also", [card.text.partition("\n")[0] for _, card in parts[_MOST_AT_ONCE:][:20]]),
    )
    if len(parts) == 1:
        return Card(text, actions=parts[0][1].actions)
    firsts = (
        action.model_copy(update={"label": f"{action.label}: {clip(about, 24)}", "wordy": True} if about else {})
        for about, card in parts[:_MOST_AT_ONCE]
        for action in card.actions[:1]
    )
    return Card(text, actions=tuple(firsts))
