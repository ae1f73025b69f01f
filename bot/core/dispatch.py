"""The only things that skip the reader: a button, a typed command, a bare link, number or exact label."""

import asyncio
import difflib
import inspect
import re
from functools import cache

from bot.core.brief import Brief
from bot.core.cards import Card, button, decline, yes
from bot.core.datafiles import load
from bot.core.features import Features, Result, command
from bot.core.message import MOST_CHARACTERS
from bot.core.person import Person
from bot.core.quotes import folded, only_links
from bot.core.reading import Reading
from bot.core.replies import stored_actions
from bot.core.wording import aside, clip, literal
from bot.memory import conversation
from bot.memory.conversation import Action, Order, Thread
from bot.memory.letters import Incoming

_TYPED = re.compile(r"(!|/coach\b\s*|/)([a-z][\w-]*)\s*(.*)", re.IGNORECASE | re.DOTALL)
_EXPIRED = "That button has expired. Tell me what you'd like, or try `!help`."
_FEW_WORDS = 2  # more, after a name such as "why", is a sentence, unless the command takes a form like "WHEN TEXT"
_LEFT = "OK, I've left things as they are."


def shortcut(features: Features, person: Person, incoming: Incoming) -> Action | Card | None:
    """Give what an event plainly asks for, or why it cannot be done. None means that it is for the reader."""
    text = incoming.text.strip()
    if len(text) > MOST_CHARACTERS:
        return Card(
            f"That's over {MOST_CHARACTERS:,} characters. Send the part that matters, or a transcript as a file."
        )
    if incoming.button:
        action = stored_actions(person.vault, person.now, incoming.button).get(incoming.button)
        if action and action.order and text:  # the words typed into its form
            return action.model_copy(update={"order": action.order.model_copy(update={"text": text})})
        is_stale_no = action and action.order and action.order.name == dismiss.name
        if action and is_stale_no and incoming.button not in person.thread.buttons:
            person.withdraw(action.withdraws)  # its own question is over, and no later one
            return Card(_LEFT)
        return action or Card(_EXPIRED)
    if not (found := _TYPED.fullmatch("!help" if text.lower() == "/coach" else text)):
        return None if incoming.attachments else _chosen(person, text) or _for_links(features, person, text)
    name = found[2].lower()
    if name in features.commands and features.commands[name].typed:
        return button("", name, text=found[3].strip())
    near = difflib.get_close_matches(name[:30], [each.name for each in features.listed], 1)
    hint = f"Did you mean `!{near[0]}`?" if near else "`!help` lists my commands."
    return None if found[1] == "/" or incoming.attachments else Card(f"I don't know `!{name[:30]}`. {hint}")


def unmarked(features: Features, brief: Brief, reading: Reading) -> Action | Card | None:
    """Give the command that some words are but for its "!", where a reader with no model found nothing to do.

    Its text must be one that it is known to take. Any other is asked about, unless a specialist has a use for it.
    """
    message = brief.message
    is_taken = reading.distress or reading.answers or reading.changes or reading.commands
    if is_taken or message.command or message.documents or message.others_text:
        return None
    name, _, text = message.words.strip(" .!").partition(" ")
    if not ((found := features.commands.get(name.lower())) and found.typed):
        return None
    action = button("", found.name, text=text)
    if not text or (found.argument and (found.names(text) or text.isdecimal() or brief.company(text))):
        return second_thought(features, action, brief.thread, doubted=False) or action
    is_lost = found.argument and not reading.asks and (found.argument.isupper() or len(text.split()) <= _FEW_WORDS)
    return second_thought(features, action, brief.thread, doubted=True) if is_lost else None


def _for_links(features: Features, person: Person, text: str) -> Action | None:
    if not only_links(text):
        return None
    names, awaited = [name for name, each in features.commands.items() if each.takes_links], features.awaited(person)
    return next((button("", name, text=text) for name in names if not awaited or awaited.name == name), None)


async def run(features: Features, person: Person, order: Order) -> Result:
    """Run a command."""
    if order.name not in features.commands:
        return Card(_EXPIRED)
    result = await asyncio.to_thread(features.commands[order.name].run, person, order)
    return await result if inspect.isawaitable(result) else result


def second_thought(
    features: Features, action: Action, thread: Thread, *, doubted: bool, words: str = ""
) -> Card | None:
    """Ask before doing on a reader's word what Undo cannot put back, or what a document may have asked for."""
    order = action.order
    is_final = order and order.name in features.commands and features.commands[order.name].careful(order)
    if not (is_final or doubted):
        return None
    if order and action not in thread.offered:
        go_ahead = action.model_copy(
            update={"label": f"Yes, {order.name}" if words else "Yes", "answers": "yes", "wordy": True}
        )
        typed, found = f"!{order.name} {order.text}".strip(), features.commands.get(order.name)
        does = aside(found.unlisted or found.summary) if found else ""
        text = (
            f"Shall I go ahead with “{clip(words, 80)}”? That runs {typed}{does}." if words else f"Shall I run {typed}?"
        )
        return Card(literal(text), asks=True, actions=(go_ahead, decline("No")))
    why = "it can't be undone" if is_final else "I'm not sure that you chose it"
    text = f"I haven't done it yet, since {why}. To go ahead, tap “{action.label}” or type “yes”."
    earlier = tuple(name for name, each in zip(thread.buttons, thread.offered, strict=False) if each == action)
    cancel = decline().model_copy(update={"withdraws": earlier})
    return Card(literal(text), asks=True, actions=(yes(action), cancel))


@command("dismiss", guide="never mind: they drop the coach's question")
def dismiss(person: Person, _: Order) -> Card:
    """Leave things as they are. After a no, a stray tap on the yes must do nothing."""
    thread = person.thread
    person.drop(conversation.IMPORT)
    person.withdraw(name for name, each in zip(thread.buttons, thread.offered, strict=False) if each.answers == "yes")
    return Card(_LEFT)


@command("confirm", confirms=True)
def confirm(_: Person, __: Order) -> None:
    """Have words read that the person has already agreed to."""


@cache
def _yes_in(language: str) -> str:
    return folded(load(__file__, "yes.yaml").get(language, "yes"))


def _chosen(person: Person, text: str) -> Action | None:
    thread, words = person.thread, text.casefold().strip(" .!")
    answer = "yes" if folded(words) == _yes_in(person.preferences.language) else words
    if words.isdecimal() and len(words) < 3 and 0 < int(words) <= thread.choices:
        return thread.offered[int(words) - 1]
    named = [each for each in thread.offered if each.label.casefold().strip(" .!") == words]
    named = named or [each for each in thread.offered[: thread.choices] if each.answers and each.answers == answer]
    return named[0] if len(named) == 1 and words else None
