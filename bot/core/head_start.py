"""Advice that is begun on a guess while the reader runs, so that the person waits for one call and not two."""

import asyncio
from dataclasses import replace

from bot.core import calls
from bot.core.advising import Advisers, Guess, Hits
from bot.core.calls import ModelDown
from bot.core.features import Advice
from bot.core.message import Message
from bot.core.person import Person
from bot.memory.conversation import Ask

_LONGEST = 200  # characters; a longer message usually has news in it too
_QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}", "\N{ARABIC QUESTION MARK}")


class HeadStart:
    """Its words are held until the reading agrees. An adviser writes nothing, so a wrong guess costs only a call."""

    def __init__(self, advisers: Advisers) -> None:
        self._advisers = advisers
        self._searches: dict[tuple[str, bool], asyncio.Task[Hits]] = {}
        self._task: asyncio.Task[Advice | None] | None = None
        self._began_from: object = None
        self._ask: Ask | None = None
        self._troubles: list[ModelDown] = []
        self._words, self._is_held = "", True

    def begin(self, person: Person, message: Message) -> None:
        """For a short question, start recall, and then the likely specialist if there is one."""
        if (guess := self._advisers.guess) and _is_short_question(person, message):
            self._began_from = _grounds(person, message)
            self._task = asyncio.create_task(self._run(guess, person, message))

    def close(self) -> None:
        """Stop it, unless it is over."""
        task, self._task = self._task, None
        if task and not task.cancel() and not task.cancelled():
            task.exception()  # nobody is waiting for it

    async def advise(self, person: Person, message: Message, ask: Ask) -> Advice:
        """Give the advice that was begun, if the turn has changed nothing that it relied on, or else ask afresh."""
        if self._task and self._is_the_same(ask) and self._began_from == _grounds(person, message):
            self._is_held = False
            if self._words:
                await calls.show(self._words)
            if advice := await self._task:
                calls.troubles().extend(self._troubles)
                return advice
        self.close()
        return await self._advise(person, message, ask)

    async def _advise(self, person: Person, message: Message, ask: Ask) -> Advice:
        return await self._advisers.advise(person, message, ask, await self._search(person, message))

    async def _search(self, person: Person, message: Message) -> Hits:
        """Search once in a turn. It serves any specialist, so it outlasts a wrong guess."""
        key = message.words, person.preferences.memory_on
        if key not in self._searches:
            self._searches[key] = asyncio.create_task(self._advisers.search(person, message.words))
        return await asyncio.shield(self._searches[key])

    def _is_the_same(self, ask: Ask) -> bool:
        """The specialist sees the message and the conversation, so a topic adds nothing. A company brings its role."""
        guessed = self._ask
        return bool(
            guessed
            and (ask.route, ask.task, ask.company) == (guessed.route, guessed.task, guessed.company)
            and (ask.company or not ask.role)
        )

    async def _run(self, guess: Guess, person: Person, message: Message) -> Advice | None:
        await self._search(person, message)
        self._ask, who = await asyncio.to_thread(guess, person, message), calls.caller.get()
        if not (self._ask and who):
            return None

        async def show(words: str) -> None:
            self._words = words
            if not self._is_held:
                await who.show(words)

        calls.caller.set(replace(who, show=show, troubles=self._troubles))
        return await self._advise(person, message, self._ask)


def _is_short_question(person: Person, message: Message) -> bool:
    is_busy = person.thread.question or person.thread.practice or message.command or message.documents
    return not is_busy and len(message.words) <= _LONGEST and message.words.endswith(_QUESTION_MARKS)


def _grounds(person: Person, message: Message) -> object:
    """Give all that a turn can change before the specialist is asked."""
    return (
        message,
        person.style,
        person.shown,
        person.preferences.model_copy(),
        len(person.ledger.before),
        calls.troubles()[:],
    )
