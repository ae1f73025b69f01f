"""What a turn does."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace

from bot.core import calls, dispatch, intake, quotes, receipts, reminding, retries
from bot.core.acting import Actor
from bot.core.advising import Advisers
from bot.core.attachments import Attachments
from bot.core.cards import Card, warning
from bot.core.features import Features, Voice
from bot.core.head_start import HeadStart
from bot.core.message import MOST_CHARACTERS, Message
from bot.core.messages import Platform
from bot.core.person import Person
from bot.core.reading import Readers, Reading
from bot.core.replies import ReplyBuilder
from bot.core.wording import paragraphs
from bot.memory.conversation import Action, Order, Outgoing, Received, Retry, Thread


@dataclass(frozen=True)
class Coach:
    """Turns one stored event into one reply. All that is to be written with it is in the person's batch."""

    features: Features
    voice: Voice
    attachments: Attachments
    readers: Readers
    advisers: Advisers
    senses_distress: Callable[[str], bool] = lambda _: False  # it can only add care: the reader's route stands

    @property
    def has_model(self) -> bool:
        """Whether a model is set up."""
        return bool(self.readers.model)

    async def answer(self, person: Person, received: Received, platform: Platform) -> Outgoing:
        """Take one event through a turn."""
        with closing(HeadStart(self.advisers)) as adviser:
            return await self._answer(person, received, platform, adviser)

    async def _answer(self, person: Person, received: Received, platform: Platform, adviser: HeadStart) -> Outgoing:
        reply = ReplyBuilder(person, has_model=self.has_model)
        actor = Actor(self.features, self.voice, person, reply)
        event, plain = await asyncio.to_thread(self._open, person, received)

        # Files become text, and the person's own words are checked for distress before anything can take them.
        message = Message(event.at, intake.plain_words(event.incoming.text[:MOST_CHARACTERS]))
        message, unreadable = await self.attachments.read(message, event.incoming.attachments, platform)
        if await asyncio.to_thread(self.senses_distress, intake.split_forward(message).words):
            reply.care = self.voice.care(person.brief(message))
        reply.remark(unreadable)

        # A button, a typed command or an exact answer is done as it stands. Everything else is read.
        if unread := await self._do_plainly(person, actor, plain, message, event.incoming.text.strip()):
            message, reading = await self._read(person, unread, adviser)
            meant = None if self.readers.by_model else dispatch.unmarked(self.features, person.brief(message), reading)
            if not (meant and await actor.do(meant)):
                await actor.follow(message, reading)
        was_read_by_model = not calls.troubles()
        await asyncio.to_thread(actor.settle)

        # A command is never repeated. If only the advice fails, only that is tried again, unless it needs a document.
        again = event if event.action or not actor.has_run_commands else None
        if actor.asks:
            is_repeat = event.incoming != received.incoming and bool(event.action or not was_read_by_model)
            advice_alone = await self._consult(adviser, person, reply, message, actor.asks, event, is_repeat=is_repeat)
            await asyncio.to_thread(actor.settle)
            if event.action or (was_read_by_model and not (again and message.documents)):
                again = advice_alone
        elif unread:
            person.history.add(message.words, reply.text)
        if not (received.action or received.incoming.button):
            actor.recall_question()
        return await asyncio.to_thread(self._close, person, reply, again, was_read_by_model)

    def _open(self, person: Person, received: Received) -> tuple[Retry, Action | Card | None]:
        """Give the event to answer, which after "Try again" is an earlier one, and what it plainly asks for."""
        for feature in self.features.all:
            feature.opens(person)
        event = Retry(at=person.ledger.now, incoming=received.incoming, thread=person.thread)
        plain = received.action or dispatch.shortcut(self.features, person, event.incoming)
        if not (isinstance(plain, Action) and plain.order and plain.order.name == retries.TRY_AGAIN):
            return event, plain
        if isinstance(earlier := retries.take_up(person, plain), Card):
            return event, earlier
        return earlier, earlier.action or dispatch.shortcut(self.features, person, earlier.incoming)

    async def _do_plainly(
        self, person: Person, actor: Actor, plain: Action | Card | None, message: Message, typed: str
    ) -> Message | None:
        """Do what an event plainly asks for, and give whatever is left of its message for the reader."""
        if plain is None:
            return message
        order = plain.order if isinstance(plain, Action) else None
        is_for_it = order and (message.spoken or (message.documents and self.features.takes_documents(order.name)))
        if is_for_it or not await actor.do(plain):
            return _for_command(person, message, order, typed)
        return replace(message, words="") if message.documents and not person.erased else None

    async def _read(self, person: Person, message: Message, adviser: HeadStart) -> tuple[Message, Reading]:
        """Have a message read, and split what was pasted from the person's own words."""
        message, reading = intake.split_forward(message), Reading()
        if message.documents:
            message = await asyncio.to_thread(intake.spot, self.features, message)
        if message.words or message.others_text or message.command:
            if self.has_model:
                await calls.show()
            context = await asyncio.to_thread(self._look_back, person, message)
            adviser.begin(person, message)
            reading = await self.readers.read(person.brief(message), context)
            if reading.changes or reading.commands or not reading.asks:
                adviser.close()
        if message.documents or reading.documents:
            message = await asyncio.to_thread(intake.sort, message, reading.documents, person.ledger.active())
        return message, reading

    def _look_back(self, person: Person, message: Message) -> dict[str, object]:
        """Note what lately changed and what is awaited, and give what the features tell the reader."""
        if self.has_model:
            person.earlier = receipts.earlier(person)
        context = self.features.context(person)
        awaited = None if message.command else self.features.awaited(person)
        person.thread = person.thread.model_copy(update={"awaits": awaited})
        return context

    async def _consult(
        self,
        adviser: HeadStart,
        person: Person,
        reply: ReplyBuilder,
        message: Message,
        asks: list[Action],
        event: Retry,
        *,
        is_repeat: bool,
    ) -> Retry:
        """Let one specialist answer the first ask, and offer the others as buttons. Give how to try it again."""
        first, *further = asks
        if [each.ask.task for each in asks[:2] if each.ask] == ["answer", "practice"]:  # "… and now stop" is one turn
            first = further.pop(0).model_copy(update={"words": ""})
        assert first.ask
        message = replace(message, words=first.words or message.words)
        left = [each for each in further if not _is_covered(each, first)]
        person.shown = paragraphs(reply.shown, *(f"A button, to answer this next: {each.words}" for each in left))
        advice = await adviser.advise(person, message, first.ask)
        further = left if self.has_model and not calls.troubles() else further
        before = set(person.ledger.before)
        advice.keep(person)
        reply.specialist = first.ask.route
        advised = {name: old for name, old in person.ledger.before.items() if name not in before}
        is_no_news = is_repeat and calls.troubles() and not (advised or advice.card.asks or person.thread.practice)
        reply.lead(Card(actions=tuple(further)) + (Card(retries.NO_LUCK) if is_no_news else advice.card))
        person.history.add(message.words, "" if advice.draft else advice.card.text, first.ask, advice.draft)
        return event.model_copy(
            update={"action": Action(label="", ask=first.ask, words=message.words), "advised": advised}
        )

    def _close(self, person: Person, reply: ReplyBuilder, event: Retry | None, was_read: bool) -> Outgoing:
        """Write one change set with its receipt and Undo, and own up if the model failed."""
        if receipt := receipts.close(person):
            reply.saved(receipt, person.ledger.change_set)
        for trouble in calls.troubles()[:1]:
            missed = "" if was_read else ", and I may have missed something to save"
            reply.remark([warning(f"The model {trouble}, so this is a basic answer{missed}.")])
            event = event and event.model_copy(update={"undo": person.ledger.change_set})
            reply.without_model(trouble, retries.offer(person, event) if event else None)
        person.history.write(person.batch, person.conversation_expiry)
        reminding.plan_next(self.features, person)
        quotes.forget()
        return reply.build()


def _is_covered(further: Action, first: Action) -> bool:
    """A specialist who is given the whole message answers all that it asks of them. A writer sees only its points."""
    one, other = first.ask, further.ask
    return bool(
        one
        and other
        and not first.words
        and (one.route, one.task) == (other.route, other.task)
        and one.task not in ("draft", "rewrite")
    )


def _for_command(person: Person, message: Message, order: Order | None, typed: str) -> Message:
    """Make a command's free text the message. It answers no earlier question."""
    if order is None:
        return message
    person.thread = Thread(at=person.thread.at, said=person.thread.said, practice=person.thread.practice)
    words = f"{order.text}\n{message.words.removeprefix(typed)}" if message.spoken else order.text
    return replace(message, words=intake.plain_words(words), command=order.model_copy(update={"text": ""}))
