"""Follow-through: to-dos and reminders."""

import re
from datetime import time, timedelta

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.core import agenda, todos
from bot.core.commands import showing
from bot.core.commands.base import command
from bot.core.commands.paging import page_in, page_of
from bot.core.timing import Dated, set_date
from bot.core.turn import Turn
from bot.knowledge.companies import mentions
from bot.knowledge.dates import find_when
from bot.knowledge.reminder_words import Request, requests_in
from bot.knowledge.schedule import moment
from bot.knowledge.wording import interview_name, literal
from bot.memory.records import Commitment, Interview, Record

_NOT_OPEN = "That's no longer on your list. `!todo` shows what is."
_NO_TASK = re.compile(r"(?i)(\b(again|later|it|that|this|about|of|today)\b\W*)*")


@command(
    "Your to-dos, and what employers owe you",
    "page",
    {
        (
            r"(show( me)? |list |what('s| is| are)( on)? )?(my )?(to.?dos?|to.?do list|reminders|commitments|promises)"
            r"|what do i (still )?owe"
        ): ""
    },
)
def todo(turn: Turn, page: str) -> Card:
    """List the open to-dos by number, each with a Done button."""
    found = todos.open_todos(turn)
    if not found:
        return Card("Nothing on your list. Say “remind me…”, or tell me what you've promised.")
    numbers = {record.id: number for number, (record, _) in enumerate(found, 1)}
    shown, footer, turning = page_of([record for record, _ in found], page_in(page), "todo")
    lines = [
        f"{numbers[each.id]}. {literal(agenda.todo_line(each.body, turn))}"
        for each in shown
        if isinstance(each.body, Commitment)
    ]
    buttons = [Action(label=f"Done {numbers[each.id]}", command=f"done {each.id}") for each in shown]
    turn.preferences.numbered = list(numbers)
    more = (
        agenda.todo_buttons(shown[0])[1:]
        if len(found) == 1
        else [Action(label=verb.capitalize(), command=verb) for verb in ("snooze", "move", "cancel")]
    )
    return Card(paragraphs("\n".join(lines), footer), actions=(*buttons, *more, *turning))


@command(
    "Set a reminder",
    "WHEN TEXT",
    {
        (
            r"(?:remind me|set a reminder|ping me)\b,? ?(?P<words>(?!what|how|why|who|where|which|when did)[^\n]*)"
        ): r"\g<words>"
    },
)
def remind(turn: Turn, words: str) -> Card:
    """Add a to-do that reminds at the time given."""
    if len(words) > 400:
        return Card("That's long for a reminder. Keep it under 300 characters.")
    requests = requests_in(words, turn.now)
    for request in requests:
        if request.ahead is not None:
            if not _before_interview(turn, request, words):
                return Card("I have no time for that interview yet. Tell me when it is, then ask me again.")
        elif _NO_TASK.fullmatch(request.what):
            again = _put_off(turn, request.when or "later") if request.when or request.what else None
            return again or Card("What should I remind you of, and when? Try `!remind tomorrow at 9 to email Dana`.")
        else:
            todos.add(turn, Commitment(what=request.what), words, request.when or "no date")
    if any(request.repeats for request in requests):
        return Card("I can't repeat reminders, so I've set only the next one. When it comes, Move sets it again.")
    return Card("" if turn.outcome.questions else "I'll remind you.")


@command(
    phrases={
        (
            r"(?:not (?:right )?now|can'?t (?:right )?now)\W*(?:(?:maybe|try|ask me|remind me) )?(?:again )?"
            r"(?P<when>.{0,30})"
        ): r"\g<when>",
        r"(?:maybe )?(?P<when>later(?: on| today)?|tomorrow|in (?:half )?\w+ ?(?:h|hour|hr|min|minute)s?)": r"\g<when>",
    }
)
def later(turn: Turn, words: str) -> Card | None:
    """Snooze the reminder that has just come."""
    when = find_when(words, turn.now)
    is_a_time = not words or words.lower().startswith("later") or (when and not when.rest)
    return _put_off(turn, words) if is_a_time and not (turn.thread.question or turn.thread.awaits) else None


@command(
    phrases={
        (
            r"what(?:'?s| is| do i have| have i got)(?: coming up| on| due| planned| scheduled)?(?: for)? "
            r"(?P<when>tomorrow|(?:this|next) week)"
        ): r"\g<when>",
        (
            r"(?:what(?:'?s| is| do i have)|anything) coming up(?: (?P<when>(?:on )?\w+day|this week|next week))?"
        ): r"\g<when>",
    }
)
def coming_up(turn: Turn, words: str) -> Card:
    """List the interviews, to-dos and deadlines of the days named, or of the next two weeks."""
    when, today = find_when(words, turn.now), turn.now.date()
    first, last = (when.day, when.last_day or when.day) if when else (today, today + timedelta(14))
    span = literal(words.lower()) if when else "in the next two weeks"
    if lines := agenda.between(turn, first, last):
        return Card(bullets(f"Coming up {span}", lines))
    return Card(f"Nothing is set {span}." if span.startswith(("in ", "on ")) else f"Nothing is set for {span}.")


@command(phrases={r"(?:did|have) i (?:already |ever )?(?P<what>.{3,80}?)(?: yet| already)?": r"\g<what>"})
def did_i(turn: Turn, words: str) -> Card | None:
    """Say how a to-do stands."""
    found = todos.named_in_full(turn, words)
    if not found:
        return None
    record, item = max(found, key=lambda each: (each[1].state == "open", each[0].at))
    if item.state == "open":
        text = f"Not that you've told me. It's still on your list: {agenda.todo_line(item, turn)}."
        return Card(literal(text), actions=tuple(agenda.todo_buttons(record)))
    day = showing.day_of(turn, record)
    ending = "Yes, you ticked off “{}” on {}." if item.state == "done" else "“{}” was canceled on {}."
    return Card(literal(ending.format(item.what, day)))


@command(
    "Tick off a to-do",
    "its number",
    {r"done(?: with)?(?: #?(?P<number>\d{1,3}))?|(?:i )?did (?:it|that)|(?:it's |that's |all )done": r"\g<number>"},
)
def done(turn: Turn, which: str) -> Card:
    """Finish a to-do."""
    return _close(turn, _one(turn, which, "done"), "done", "Done. That won't come up again.")


@command(
    phrases={
        r"cancel (?:(?:reminder|to.?do) )?#?(?P<number>\d{1,3})": r"\g<number>",
        (
            r"(?:(?:never ?mind|nvm|actually|no|wait|oops|sorry)\W+){0,2}(?:cancel|drop|scrap|remove) "
            r"(?:(?:that|the|this) (?:reminder|to.?do)|that|it)"
        ): "that",
    }
)
def cancel(turn: Turn, which: str) -> Card | None:
    """Drop a to-do. A bare "cancel that" means one only if the last message showed it."""
    is_bare = not turn.action and re.search(r"(?i)^[^!/].*\b(that|it)\W*$", turn.incoming.text)
    if is_bare and not todos.on_screen(turn, [record for record, _ in todos.open_todos(turn)]):
        return None
    return _close(turn, _one(turn, which, "cancel"), "cancelled", "Canceled.")


@command(
    phrases={
        (
            r"snooze(?: it| that)?(?: #?(?P<number>\d{1,3})\b(?! ?(?:h|m|d|w)))?"
            r"(?P<when> (?:for|until|till|to|\d).{1,30})?"
        ): r"\g<number>\g<when>"
    }
)
def snooze(turn: Turn, words: str) -> Card:
    """Remind again later, by default tomorrow morning. The due date stays."""
    which, rest = _split(turn, words)
    found = _one(turn, which, "snooze", rest)
    if isinstance(found, Card):
        return found
    return Card("Snoozed." if todos.snooze(turn, found, rest) else "")


@command(phrases={r"(?:move|push) #?(?P<number>\d{1,3}) to (?P<when>.{2,40})": r"\g<number> \g<when>"})
def move(turn: Turn, words: str) -> Card | None:
    """Give a to-do or an interview another date."""
    which, rest = _split(turn, words)
    record = turn.ledger.records.get(which)
    is_dated = (
        record
        and record.status == "active"
        and isinstance(record.body, Dated)
        and getattr(record.body, "state", "open") == "open"
    )
    found = record if record and is_dated else _one(turn, which, "move", rest)
    if isinstance(found, Card):
        return found
    when = find_when(rest, turn.now)
    if turn.thread.awaits and not turn.action and not (when and len(when.rest.split()) < 4):
        return None  # they have moved on to something else
    set_date(turn, found, rest or "no date")
    return Card()


def _put_off(turn: Turn, words: str) -> Card | None:
    """Snooze what the last message reminded of, if it did."""
    due = [
        record
        for record, each in todos.open_todos(turn)
        if each.snoozed_until or (each.day and each.day <= turn.now.date())
    ]
    shown = todos.on_screen(turn, due)
    if not shown:
        return None
    return Card("Snoozed." if all(todos.snooze(turn, record, words) for record in shown) else "")


def _before_interview(turn: Turn, request: Request, quote: str) -> bool:
    """Set a reminder by the next interview, which it then follows. Tell whether there was a time to count from."""
    zone, ahead = turn.habits.zone, request.ahead or timedelta()
    known = turn.ledger.of(Interview)
    named = [(record, each) for record, each in known if each.company and mentions(request.interview, each.company)]
    coming = [
        (starts, record, each)
        for record, each in named or known
        if each.day
        and not each.last_day
        and (starts := moment(each.day, each.clock or time.max, each.zone, zone)) > turn.now
    ]
    if not coming:
        return False
    starts, record, interview = min(coming, key=lambda each: each[0])
    if ahead.seconds and not interview.clock:
        return False
    at = (starts - ahead).astimezone(zone) if ahead.seconds else starts.astimezone(zone) - ahead
    what = request.what or f"get ready for your {interview_name(interview)}"
    todo = Commitment(what=what, company=interview.company, interview=record.id, planned=True)
    todos.add(turn, todo, quote, f"{at:%Y-%m-%d %I:%M %p}" if ahead.seconds else f"{at.date()} {request.when}")
    return True


def _split(turn: Turn, words: str) -> tuple[str, str]:
    first, _, rest = words.partition(" ")
    is_number = first.isdecimal() and not re.match(r"(?i)(h|min|day|week)", rest)
    return (first, rest.strip()) if first in turn.ledger.records or is_number else ("", words)


def _close(turn: Turn, found: Record | Card, state: str, answer: str) -> Card:
    if isinstance(found, Card):
        return found
    todos.close(turn, found, state)
    return Card(answer)


def _one(turn: Turn, which: str, verb: str, text: str = "") -> Record | Card:
    """Find a to-do by id, by its number in the list last shown, or by its words; or ask."""
    listed = {record.id: record for record, _ in todos.open_todos(turn)}
    if re.fullmatch(r"\d{1,4}", which):
        numbered = turn.preferences.numbered or list(listed)
        which = numbered[int(which) - 1] if 0 < int(which) <= len(numbered) else "none"
        return listed.get(which) or Card(_NOT_OPEN)
    found = [listed[which]] if which in listed else [] if which in turn.ledger.records else todos.find(turn, which)
    if len(found) == 1:
        return found[0]
    if found:
        return Card("Which one?", asks=True, actions=todos.choices(found[:10], verb, text))
    return Card(_NOT_OPEN if which else "Nothing on your list.")
