"""The to-do list, and what can be done with one item of it."""

from datetime import date, time, timedelta

from bot.core.cards import Card, button
from bot.core.features import command
from bot.core.paging import page_of, with_page
from bot.core.person import Person
from bot.core.wording import clip, literal, paragraphs
from bot.features.reminders import todos
from bot.features.reminders.dating import ask_when
from bot.features.reminders.labels import todo_line
from bot.memory.conversation import Action, Order
from bot.memory.records import Application, Commitment, Interview, Record

_NOT_OPEN = "That's no longer on your list. `!todo` shows what is."


@command(
    "todo",
    "Your to-dos, and what employers owe you",
    "a page",
    group="Your search",
    guide="list their to-dos",
    harmless=True,
)
def todo(person: Person, order: Order) -> Card:
    """List the open to-dos by number, each with a Done button."""
    found = todos.open_todos(person)
    if not found:
        return Card("Nothing on your list. Say “remind me…”, or tell me what you've promised.")
    shown, footer, turning = page_of(list(enumerate(found, 1)), with_page(order))
    lines = [f"{number}. {literal(todo_line(each, person.style))}" for number, (_, each) in shown]
    ticks = [button(f"Done {number}", "done", record.id) for number, (record, _) in shown]
    person.preferences.numbered = [record.id for record, _ in found]
    others = [button(verb.capitalize(), verb) for verb in ("snooze", "move", "cancel")]
    more = todo_buttons(found[0][0])[1:] if len(found) == 1 else others
    return Card(paragraphs("\n".join(lines), footer), actions=(*ticks, *more, *turning))


@command("remind", "Set a reminder", "WHEN TEXT", group="Your search")
def remind(_: Person, order: Order) -> Card | None:
    """Its words are for the reader."""
    if order.text:
        return None
    return Card("What should I remind you of, and when? Try `!remind tomorrow at 9 to email Dana`.")


@command("done", "Tick off a to-do", "its number", group="Your search")
def done(person: Person, order: Order) -> Card | None:
    """Finish a to-do."""
    if not isinstance(found := _one(person, order), Record):
        return found
    todos.close(person, found, "done")
    is_over = any(each.id == found.id for each, todo in person.ledger.of(Commitment) if todo.state == "done")
    return Card("Done. That won't come up again." if is_over else "Done for this time.")


@command("cancel", argument="a to-do's number", unlisted="Drop a to-do, or stop one that repeats")
def cancel(person: Person, order: Order) -> Card | None:
    """Drop a to-do."""
    if not isinstance(found := _one(person, order), Record):
        return found
    todos.close(person, found, "cancelled")
    return Card("Canceled.")


@command("snooze", argument="a to-do's number, and until when", unlisted="Put a reminder off")
def snooze(person: Person, order: Order) -> Card | None:
    """Remind again tomorrow morning. Any other time is for the reader."""
    if not isinstance(found := _one(person, order), Record):
        return found
    tomorrow = person.habits.on(person.now.date() + timedelta(1))
    return Card("Snoozed.", remarks=tuple(todos.snooze(person, found, tomorrow)))


@command("move", argument="a to-do's number, and its new date", unlisted="Move a to-do")
def move(person: Person, order: Order) -> Card | None:
    """Ask for the new date of a to-do or an interview."""
    interview = None if order.text else person.ledger.get(Interview, order.id)
    found = interview[0] if interview else _one(person, order)
    return Card(remarks=(ask_when(found),)) if isinstance(found, Record) else found


@command(
    "pause",
    "Silence my nudges, or bring them back",
    "how long (2 weeks, until March), or off",
    group="Your search",
    guide='silence the coach\'s own nudges, with first_day as the day to start again if they say; text "off" resumes; '
    "ids: only about these applications, as for one on hold",
)
def pause(person: Person, order: Order) -> Card | None:
    """Stop what the coach starts by itself."""
    preferences, word = person.preferences, order.text.lower()
    if word not in ("", "on", "off") and not order.was_read:
        return None
    if order.ids:
        return _unchase(person, order)
    preferences.paused, preferences.paused_until = False, None
    if word == "off":
        preferences.reminded_until = person.now  # what was skipped meanwhile stays skipped
        return Card("Welcome back. My nudges are on again.")
    day = order.last_day or order.first_day
    if day and person.now.date() < day < date(9000, 1, 1):
        preferences.paused_until = person.habits.on(day, time())
        length = f" until {person.style.date(day)}"
    else:
        preferences.paused, length = True, ", for as long as you like"
    return Card(
        f"Paused{length}. I'll send nothing about interviews, plans or offers. Your own to-dos still remind you.",
        actions=(button("Resume nudges", "pause", text="off"),),
    )


def _unchase(person: Person, order: Order) -> Card:
    """Stop, or start again, the nudges to follow some applications up."""
    day = order.last_day or order.first_day
    until = None if order.text.lower() == "off" else day or date.max
    if not (jobs := list(filter(None, (person.ledger.get(Application, each) for each in order.ids)))):
        return Card("I can pause all my nudges (`!pause`), or those about an application.")
    for record, job in jobs:
        person.ledger.revise(record, job.model_copy(update={"unchased_until": until}), record.quote)
    return Card()


def todo_buttons(record: Record) -> tuple[Action, ...]:
    """Give what can be done with one to-do."""
    stop = "Stop repeating" if isinstance(record.body, Commitment) and record.body.repeat else "Cancel"
    verbs = {"Done": "done", "Snooze": "snooze", "Move": "move", stop: "cancel"}
    return tuple(button(name, verb, record.id) for name, verb in verbs.items())


def _one(person: Person, order: Order) -> Record | Card | None:
    """Find a to-do by its id, or its number in the list last shown, or ask. Any other words are for the reader."""
    listed = {record.id: (record, todo) for record, todo in todos.open_todos(person)}
    name, number = order.id, order.text.removeprefix("#")
    if number.isdecimal() and len(number) < 5 and not name:
        name = todos.numbered(person).get(int(number), "none")
    elif order.text:
        return Card("No to-do of yours matches that. `!todo` lists them.") if order.was_read else None
    if name:
        return listed[name][0] if name in listed else Card(_NOT_OPEN)
    found = [listed[each.id] for each in person.brief().on_screen if each.id in listed] or list(listed.values())
    if len(found) < 2:
        return found[0][0] if found else Card("Nothing on your list.")
    choices = (button(clip(todo.what, 40), order.name, record.id, wordy=True) for record, todo in found[:10])
    return Card("Which one?", asks=True, actions=tuple(choices))
