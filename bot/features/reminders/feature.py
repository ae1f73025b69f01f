"""What reminders register."""

from collections.abc import Iterator, Mapping

from bot.core.features import Feature
from bot.core.person import Person
from bot.features.reminders import agenda, commands, nudges, todos, unread, zoning
from bot.memory.conversation import Remark


def _context(person: Person) -> Mapping[str, object]:
    return {"todo_numbers": {number: name for number, name in todos.numbered(person).items() if number <= 30}}


def _settles(person: Person) -> Iterator[Remark]:
    zoning.follow_zone(person)
    yield from zoning.settle_zone(person)
    yield from todos.follow_interviews(person)


FEATURE = Feature(
    commands=(
        agenda.today,
        agenda.coming_up,
        commands.todo,
        commands.remind,
        commands.done,
        commands.cancel,
        commands.snooze,
        commands.move,
        commands.pause,
    ),
    changes=(todos.TodoChange,),
    reminders=nudges.REMINDERS,
    context=_context,
    opens=todos.close_ended,
    notices=unread.offer_buttons,
    settles=_settles,
)
