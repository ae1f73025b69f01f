"""Words that nobody could read may be about a to-do or an interview, whose buttons need no reading."""

from collections.abc import Iterator

from bot.core.cards import button, decline, question, yes
from bot.core.labels import label
from bot.core.message import Message
from bot.core.person import Person
from bot.core.quotes import words_in
from bot.core.reading import Reading
from bot.core.wording import clip, literal
from bot.features.reminders.commands import todo_buttons
from bot.features.reminders.todos import open_todos
from bot.memory.conversation import Remark
from bot.memory.records import Interview

_SMALL, _MOST_WORDS = 3, 12  # letters in a word that tells nothing; words in a message that is about one thing


def offer_buttons(person: Person, message: Message, reading: Reading) -> Iterator[Remark]:
    """Ask whether a short, unread message is about the one to-do that it echoes, or the one interview that it names."""
    said = set(words_in(message.words))
    if not reading.unread or reading.changes or reading.commands or message.documents or len(said) > _MOST_WORDS:
        return
    brief = person.brief(message)
    named = set(filter(None, map(brief.company, said)))
    todos = [(record, todo) for record, todo in open_todos(person) if _echoes(todo.what, todo.company, said)]
    todos = [each for each in todos if not (named and each[1].company) or brief.company(each[1].company) in named]
    coming = [each for each in brief.held(Interview) if each[1].company in named and each[1].is_ahead(person.now)]
    if len(todos) == 1:
        text = f"That may be about “{clip(todos[0][1].what, 80)}”. What shall I do with it?"
        yield question(literal(text), *todo_buttons(todos[0][0]), decline("Leave it"))
    elif len(coming) == 1 and not reading.asks:
        text = f"Has this changed: {label(coming[0][1], person.style)}?"
        yield question(literal(text), yes(button("Move it", "move", coming[0][0].id)), decline("No"))


def _echoes(task: str, company: str, said: set[str]) -> bool:
    """Tell whether a message has half of a task's words, other than its company's."""
    telling = {each for each in words_in(task) if len(each) > _SMALL}.difference(words_in(company))
    return 0 < len(telling) <= 2 * len(telling & said)
