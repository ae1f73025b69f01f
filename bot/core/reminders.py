"""Wording the reminders that are due, as one message."""

from datetime import timedelta
from itertools import zip_longest

from bot.agents.brief import Action, Card, bullets, consult, paragraphs
from bot.agents.reading import Reading
from bot.core import agenda, state
from bot.core.replies import compose
from bot.core.turn import Turn
from bot.knowledge import schedule
from bot.knowledge.dates import show_day, show_when
from bot.knowledge.schedule import Nudge
from bot.knowledge.tracker import CLOSED, Tracker, stage_of
from bot.knowledge.wording import clip, count, due_words, label, literal, series
from bot.memory.records import Application, Commitment, Fact, Figure, Interview, Offer, Record

LATE_AFTER = timedelta(minutes=15)
_MOST_MOVED = timedelta(days=1)
_MOST_AT_ONCE = 6
_FOLLOWING_UP = "I'm following up on my application"
Part = tuple[str, list[Action]]


def send_due(turn: Turn) -> None:
    """Put what is due in the turn's batch, as one message."""
    habits, now = turn.habits, turn.ledger.now
    tracker, planned = Tracker(turn.ledger.active()), _planned(turn)
    nudges = [nudge for nudge in schedule.due(planned, now) if not _is_moot(nudge, tracker)]
    ends = schedule.quiet_until(now, habits)
    if nudges and ends and not any(each.exact or (each.expires or ends) < ends for each in nudges):
        # Only a late one can land in the quiet hours, and it can wait a little longer.
        turn.batch.wake = (min([ends, *(each.at for each in planned if each.at > now)]),)
        return
    recent = {name: at for name, at in turn.preferences.sent.items() if now - at < _MOST_MOVED * 2}
    turn.preferences.sent = recent | {each.name: now for each in planned if each.at <= now}
    turn.preferences.reminded_until = now
    plan_next(turn)
    if nudges:
        outgoing = compose(turn, _card(turn, nudges, tracker), kind="reminder")
        expiries = [each.expires for each in nudges if each.expires]
        expires = max(expiries) if len(expiries) == len(nudges) else None
        turn.batch.replies.append(
            (outgoing.to.identity.platform, outgoing.model_copy(update={"expires": expires, "due": now}))
        )


def plan_next(turn: Turn) -> None:
    """Store the settings, and when the coach must next look at this person. Anything overdue stays due."""
    settings, habits, now = turn.preferences, turn.habits, turn.ledger.now
    touches_plan = any(each is None or isinstance(each.body, schedule.TIMED) for each in turn.batch.records.values())
    if touches_plan or habits != turn.planned_for or not (turn.vault.wake_at and turn.vault.wake_at > now):
        if settings.reminded_until and (habits.zone, habits.quiet) != (turn.planned_for.zone, turn.planned_for.quiet):
            settings.reminded_until = min(settings.reminded_until, now - _MOST_MOVED)
        planned = _planned(turn)
        if not planned or planned[0].at > now:
            settings.reminded_until = now
        turn.batch.wake, turn.planned_for = (planned[0].at if planned else None,), habits
    settings.reminders_to = settings.reminders_to or turn.incoming.address.identity
    turn.put(state.PREFERENCES, "", settings, None)


def _planned(turn: Turn) -> list[Nudge]:
    nudges = schedule.upcoming(turn.ledger.active(), turn.habits, turn.preferences.reminded_until or turn.ledger.now)
    return [nudge for nudge in nudges if nudge.name not in turn.preferences.sent]


def _card(turn: Turn, nudges: list[Nudge], tracker: Tracker) -> Card:
    habits, now = turn.habits, turn.ledger.now
    silent = [nudge.record for nudge in nudges if nudge.kind == "follow_up" and nudge.record]
    others = [nudge for nudge in nudges if nudge.kind != "follow_up"]
    parts = [_word(turn, nudge, tracker) for nudge in others[:_MOST_AT_ONCE]] + (
        [_follow_up(turn, silent, tracker)] if silent else []
    )
    rest = [label(nudge.record.body, turn.now.date()) for nudge in others[_MOST_AT_ONCE:] if nudge.record]
    first = nudges[0].at.astimezone(habits.zone)
    was_due = show_when(first.date(), None, first.time(), turn.preferences.zone, turn.now.date())
    text = paragraphs(
        f"Sorry, this is late: it was due {was_due}." if now - first > LATE_AFTER else "",
        *(text for text, _ in parts),
        bullets("Also", [literal(line) for line in rest[:20]]),
    )
    if len(parts) == 1:
        return Card(text, actions=tuple(parts[0][1]))
    firsts = []
    for nudge, (_, actions) in zip_longest(others[:_MOST_AT_ONCE], parts):
        body = nudge and nudge.record and nudge.record.body
        about = clip(getattr(body, "what", "") or getattr(body, "company", ""), 24)
        firsts += [
            each.model_copy(update={"label": f"{each.label}: {about}", "wordy": True} if about else {})
            for each in actions[:1]
        ]
    return Card(text, actions=tuple(firsts))


def _is_moot(nudge: Nudge, tracker: Tracker) -> bool:
    """An interview that has happened stays on record after a rejection, but needs no more nudges."""
    body = nudge.record.body if nudge.record else None
    jobs = tracker.at(Application, body.company, body.role) if isinstance(body, Interview) else []
    return bool(jobs) and all(stage_of(job) in CLOSED for _, job in jobs)


def _word(turn: Turn, nudge: Nudge, tracker: Tracker) -> Part:
    record, today = nudge.record, turn.now.date()
    if record is None:
        return agenda.digest(turn), [Action(label="Stop the digest", command="settings digest off")]
    match record.body:
        case Commitment(owner="me") as todo:
            return literal(
                f"⏰ Reminder: {agenda.todo_line(todo, turn) if todo.deadline else todo.what}."
            ), agenda.todo_buttons(record)
        case Commitment() as todo:
            text = (
                f"{todo.company or 'They'} said they'd {todo.what}, {due_words(todo, today)}. Any word? If not, "
                "a short note is fair."
            )
            return literal(text), [
                Action(label="They did", command=f"done {record.id}"),
                _draft("follow-up", todo.company),
            ]
        case Offer(deadline=deadline) as offer if deadline:
            days = (deadline - today).days
            left = ("today", "tomorrow")[days] if days < 2 else f"in {days} days"
            text = (
                f"{offer.company or 'Your offer'} needs an answer {left}, {show_when(deadline, None, None, '', today)}."
            )
            return literal(text), [consult("Help me decide", Reading(route="negotiation", company=offer.company))]
        case Interview() as interview:
            return _about_interview(turn, nudge, record, interview, tracker)
    raise AssertionError(nudge.kind)


def _about_interview(turn: Turn, nudge: Nudge, record: Record, interview: Interview, tracker: Tracker) -> Part:
    name, company = literal(label(interview, turn.now.date())), literal(interview.company)
    whose = f"it go with {company}" if company else "your interview go"
    debrief = [] if interview.debrief else [Action(label="Debrief", command=f"debrief {record.id}")]
    if nudge.kind == "prep":
        practice = consult("Practice", Reading(route="interview", task="practice", company=interview.company))
        return f"Coming up: your {name}. Want to prepare?", [
            Action(label="Make a plan", command=f"plan {record.id}"),
            practice,
        ]
    if nudge.kind == "debrief":
        return f"How did {whose}? Give me 90 seconds while it's fresh.", debrief
    if nudge.kind == "thanks":
        return f"If you haven't yet, send {company or 'them'} a short thank-you today.", [
            _draft("thank-you", interview.company),
            *debrief,
        ]
    notes = _briefing(turn, interview, tracker) if turn.preferences.memory_on else []
    return paragraphs(
        f"{'Nearly time' if interview.clock else 'Today'}: your {name}.",
        bullets("", [literal(note) for note in notes]),
        "Breathe, and take your time. Good luck.",
    ), []


def _briefing(turn: Turn, interview: Interview, tracker: Tracker) -> list[str]:
    earlier = [each.debrief for _, each in tracker.at(Interview, interview.company) if each.debrief][-1:]
    asked = [f"“{clip(answer.question, 80)}”" for each in earlier for answer in each.answers[:3]]
    weak = [point.text for each in earlier for point in each.weak_points]
    weak += [fact.value for _, fact in turn.ledger.of(Fact) if fact.field == "weak_topic"]
    owed = [
        todo.what
        for _, todo in tracker.at(Commitment, interview.company)
        if (todo.state, todo.owner) == ("open", "me") and not todo.planned
    ]
    lists = {
        "Last time they asked": asked,
        "Take care with": list(dict.fromkeys(weak))[:3],
        "You still owe them:": owed[:3],
    }
    figures = [f"You {label(figure, turn.now.date())}." for _, figure in tracker.at(Figure, interview.company)][-1:]
    return [*(f"{title} {series(items)}" for title, items in lists.items() if items), *figures]


def _follow_up(turn: Turn, records: list[Record], tracker: Tracker) -> Part:
    jobs = [record.body for record in records if isinstance(record.body, Application)]
    names = [job.company or "an employer" for job in jobs[:5]] + (
        [count(len(jobs) - 5, "other")] if len(jobs) > 5 else []
    )
    job = jobs[0] if len(jobs) == 1 else Application(company="[company]", role="[role]", steps=())
    met = any(
        each.debrief or (each.day and each.day < turn.now.date())
        for _, each in tracker.at(Interview, job.company, job.role)
    )
    draft = (
        f"Hi {job.contacts[0] if job.contacts else '[name]'}, "
        f"{'thank you again for the interview' if met else _FOLLOWING_UP} for the {job.role or '[role]'} "
        f"role at {job.company or '[company]'}. I'm still very interested. Is there any news on next steps?"
    )
    last = tracker.silent_since(jobs[0]) if len(jobs) == 1 else None
    since = f"since {show_day(last, turn.now.date())}" if last else "for a week or more"
    sent = [Action(label="Sent it", command=f"followed-up {records[0].id}")] if len(jobs) == 1 else []
    is_last = last and turn.now.date() - last >= 2 * schedule.FOLLOW_UP_AFTER
    offer = "This is my last nudge. You could send" if is_last else "You could send"
    text = f"No word from {literal(series(names))} {since}. {offer}:\n> {literal(draft)}"
    return text, [
        *sent,
        Action(label="Who's silent?", command="jobs waiting"),
        Action(label="Pause nudges", command="pause"),
    ]


def _draft(kind: str, company: str) -> Action:
    return consult(f"Draft a {kind}", Reading(route="strategy", task="draft", topic=kind, company=company))
