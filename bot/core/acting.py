"""Doing all that a message asks: its answer to a question, its changes, its documents and its commands."""

import asyncio
from dataclasses import replace

from bot.core import changes, dispatch, receipts, unanswered
from bot.core.cards import Card, alert, consult, warning
from bot.core.features import Command, Features, Voice
from bot.core.grounds import borne_out
from bot.core.message import MOST_CHARACTERS, MOST_READ, PASTED, Message
from bot.core.person import Person
from bot.core.quotes import grounded, links_in, numbers, overlap, quoted
from bot.core.reading import Need, Reading, Wish
from bot.core.replies import ReplyBuilder
from bot.core.shapes import Said
from bot.core.wording import clip, literal, paragraphs, series
from bot.memory.conversation import Action, Ask, Order, Remark
from bot.memory.records import company_of, gist_of

_MOST_COMMANDS = _MOST_ASKS = 4
_MOST_NAMED = 10
_LONGEST_LABEL = 40


class Actor:
    """Acts for one person in one turn. What is left for the specialists gathers in `asks`."""

    def __init__(self, features: Features, voice: Voice, person: Person, reply: ReplyBuilder) -> None:
        self.asks: list[Action] = []
        self.has_run_commands = False
        self._features = features
        self._voice = voice
        self._person = person
        self._reply = reply

    async def do(self, action: Action | Card) -> bool:
        """Do what a button or a command says. Give False if its text needs a reader."""
        if isinstance(action, Card):
            self._reply.add(action)
            self.asks += [action.then] if action.then else []
            return True
        if action.order and action.order.name == "dismiss":
            unanswered.close_open(self._person, or_earlier=action.order.was_read)
        elif action.proposal or action.answers or action in self._person.thread.offered:
            unanswered.close(self._person, [action])
        self._person.withdraw(action.withdraws)
        if action.proposal:
            self._reply.remark(changes.accept(self._person, action.proposal))
        if action.order:
            card = await dispatch.run(self._features, self._person, action.order)
            self.has_run_commands |= card is not None
            self._reply.withdraw(action.order)
            return card is not None and await self.do(card)
        self.asks += [action] if action.ask else []
        return True

    async def follow(self, message: Message, reading: Reading) -> None:
        """Act on every part of a reading that passes its guards, and say what did not."""
        person, reply = self._person, self._reply
        if reading.distress:
            reply.care = self._voice.care(person.brief(message))
            if files := [each.name for each in message.documents]:
                reply.remark([warning(f"I've set {series(files)} aside. Send it again whenever you're ready.")])
            return
        if reading.answers and not reading.choices:
            unanswered.close_open(person)
        person.said = message.words
        person.preferences.language = reading.language or person.preferences.language
        self.asks += [self._ask(each, message, reading) for each in reading.asks[:_MOST_ASKS]]
        awaited = message.command or (person.thread.awaits if reading.answers else None)
        command = self._features.commands.get(awaited.name) if awaited else None

        await self._choose(message, reading)
        text = paragraphs(message.words, message.others_text)
        if awaited and command and command.takes_words and text and not message.command:
            others = tuple(each for each in reading.changes if each.id not in awaited.ids)
            await self._change(message, replace(reading, changes=others), command)
            await self.do(Action(label="", order=awaited.model_copy(update={"text": text})))
            sheets = tuple(each for each in message.documents if not each.text)
            await self._take_documents(replace(message, documents=sheets), reading)
        else:
            await self._change(message, reading, command)
            await self._take_documents(message, reading)
            if len(message.words) > MOST_READ:
                reply.remark([warning("That was long, so I may have missed something in the middle of it.")])
        wishes = [each for each in reading.commands[:_MOST_COMMANDS] if self._admits(each, message, awaited)]
        for order in _gathered(self._features, wishes):
            is_safe = self._features.commands[order.name].harmless or self._features.takes_documents(order.name)
            doubted = bool(message.others_text) and not is_safe
            words = next(each.quote for each in wishes if each.name == order.name)
            await self._do_on_a_readers_word(Action(label="", order=order), doubted=doubted, words=words)

        await asyncio.to_thread(self._notice, message, reading, text)
        if not (self.asks or reply.has_answer or person.ledger.before):
            reply.add(self._usage(message.command) or self._voice.small_talk(person.brief(message), reading))

    def settle(self) -> None:
        """Let the features act on what has changed, and take what is no longer true out of the conversation."""
        for feature in self._features.all:
            self._reply.remark(feature.settles(self._person))
        if stale := receipts.no_longer_true(self._person):
            self._person.history.unsay(stale)

    def recall_question(self) -> None:
        """Say so if this message left an earlier question unanswered, and with it something unsaved."""
        person, reply = self._person, self._reply
        if not (reply.care or person.history.is_cleared or person.erased):
            is_busy = reply.asks or any(each.awaits(person) for each in self._features.all)
            reply.remark(unanswered.recall(person, can_ask=not is_busy))

    async def _choose(self, message: Message, reading: Reading) -> None:
        """Press the buttons that their words chose. A document cannot answer for them."""
        thread = self._person.thread
        answers = thread.offered[: thread.choices] if message.words else ()
        chosen = [each for number, each in enumerate(answers, 1) if number in reading.choices]
        unanswered.close(self._person, chosen)
        refused = {name for each in chosen for name in each.withdraws}
        is_torn = any(
            each in chosen for name, each in zip(thread.buttons, thread.offered, strict=False) if name in refused
        )
        for action in chosen:
            only_dismisses = action.order and action.order.name == "dismiss"
            if action.answers == "no" and (reading.changes or (reading.asks and only_dismisses)):  # "no, 28k"
                self._person.withdraw(action.withdraws)
            elif action.answers != "no" or not is_torn:
                doubted = is_torn or bool(message.others_text and action.answers != "no")
                await self._do_on_a_readers_word(action, doubted=doubted)

    async def _change(self, message: Message, reading: Reading, command: Command | None) -> None:
        person, brief = self._person, self._person.brief(message)
        last = (words for each in person.history.exchanges[-1:] for words in (each.said, each.pasted))
        said = Said(
            message.at,
            just_before=paragraphs(*last, person.thread.said),
            language=person.preferences.language,
            confirmed=bool(command and command.confirms),
            corrects=bool(command and command.corrects),
            alone=not message.documents,
            sums=await asyncio.to_thread(borne_out, reading.sums, brief) if reading.sums else (),
        )
        answers = (each.quote for each in reading.asks if each.task == "answer")
        rehearsed = paragraphs(*(each if quoted(each, message.words) else message.words for each in answers))
        proposed = reading.changes
        if said.confirmed and message.command and len(message.command.ids) == 1:  # they chose which record it is
            proposed = tuple(each.model_copy(update={"id": message.command.id}) for each in proposed)
        arguments = (self._features, person, brief, proposed, said)
        self._reply.remark(await asyncio.to_thread(changes.consider, *arguments, rehearsed=rehearsed))

    def _admits(self, wish: Wish, message: Message, awaited: Order | None) -> bool:
        command, records = self._features.commands.get(wish.name), self._person.ledger.records
        is_typed = bool(message.command and message.command.name == wish.name)
        is_theirs = (is_typed or quoted(wish.quote, message.words)) and all(each in records for each in wish.ids)
        is_theirs &= set(links_in(wish.text)) <= set(links_in(message.words))  # a command may open it
        is_awaited = bool(awaited and awaited.name == wish.name)
        if not (command and (command.guide or is_awaited) and is_theirs):
            self._reply.remark([warning("I couldn't match part of that to your words or my records, so I left it.")])
            return False
        return True

    async def _do_on_a_readers_word(self, action: Action, *, doubted: bool, words: str = "") -> None:
        question = dispatch.second_thought(self._features, action, self._person.thread, doubted=doubted, words=words)
        if not await self.do(question or action):
            self._reply.add(self._usage(action.order) or Card("I couldn't work that out. Say it another way?"))

    async def _take_documents(self, message: Message, reading: Reading) -> None:
        letters = (each for each in message.documents if each.kind not in self._features.documents)
        self._person.history.keep_pasted(paragraphs(*(each.text for each in letters if each.name == PASTED)))
        for document in message.documents:
            kind, name = self._features.documents.get(document.kind), literal(document.name)
            is_acted_on = reading.asks or (document.name == PASTED and (reading.changes or reading.commands))
            if len(document.text) > MOST_CHARACTERS and not (kind and kind.any_length):
                too_long = f"I skipped {name}: it's over {MOST_CHARACTERS:,} characters. Send the part that matters."
                self._reply.remark([alert(too_long)])
            elif kind:
                await self.do(await kind.take(self._person, document, message, reading))
            elif not (is_acted_on or any(quoted(each.quote, document.text) for each in reading.changes)):
                self._reply.remark([alert(f"I found nothing to keep in {name}. What would you like from it?")])

    def _ask(self, need: Need, message: Message, reading: Reading) -> Action:
        """Put an ask behind a button, less any name or figure of the reader's own, since cards repeat them."""
        brief = self._person.brief(message)
        talk = (f"{each.said}\n{each.answered}\n{each.posting}\n{each.pasted}" for each in brief.history[-8:])
        names = {part(each.body) for each in brief.records for part in (company_of, gist_of)} if need.company else ()
        heard = paragraphs(message.words, message.others_text, brief.thread.said, *talk, *names)

        def kept(text: str) -> str:
            return clip(text, 200) if not numbers(text) or numbers(text) <= numbers(heard) else ""

        words = need.quote if quoted(need.quote, message.words) else message.words
        ask = need.ask.model_copy(
            update={
                "quote": clip(words, 300),
                "company": brief.company(need.company) or (need.company if grounded(need.company, heard) else ""),
                "role": kept(need.role),
                "topic": kept(need.topic),
                "places": tuple(filter(None, map(kept, need.places))),
            }
        )
        is_news = any(
            overlap(each.quote, words) or (message.documents and ask.company and ask.company in each.names())
            for each in reading.changes
        )
        return consult(_label(ask, "" if is_news else words), ask, "" if need is reading.asks[0] else words)

    def _notice(self, message: Message, reading: Reading, text: str) -> None:
        for feature in self._features.all:
            self._reply.remark(feature.notices(self._person, message, reading))
        self._reply.remark(_left_over(reading, text))

    def _usage(self, order: Order | None) -> Card | None:
        command = self._features.commands.get(order.name) if order else None
        if not (command and command.argument):
            return None
        return Card(f"I couldn't work that out. After `!{command.name}`, give me {command.argument}.")


def _gathered(features: Features, wishes: list[Wish]) -> list[Order]:
    """Give the orders to run, with those that ask one question between them made into one."""
    orders: dict[str | int, Order] = {}
    for at, wish in enumerate(wishes):
        key, order = wish.name if features.commands[wish.name].gathers else at, wish.order
        if first := orders.get(key):
            text = "\n".join(dict.fromkeys(filter(None, [*first.text.splitlines(), order.text])))
            order = first.model_copy(update={"text": text, "ids": first.ids + order.ids})
        orders[key] = order
    return list(orders.values())


def _label(ask: Ask, words: str) -> str:
    """Name an ask by their words if they fit a button whole, or else by what it is about, or their first words."""
    verb, bare = {
        "draft": ("Draft", "Write the next draft"),
        "rewrite": ("Rewrite", "Do the rewrite"),
        "advise": (f"{ask.route.capitalize()} advice",) * 2,
    }.get(ask.task, ("Practice", "Start practice"))
    is_named = not words or (ask.topic and (ask.task != "advise" or grounded(ask.topic, words)))
    abouts = (", ".join(filter(None, [ask.topic, ask.company])), ask.topic, ask.company) if is_named else ()
    labels = (" ".join(words.split()), *(f"{verb}: {each}" for each in abouts if each))
    return next((each for each in labels if 0 < len(each) <= _LONGEST_LABEL), clip(words, _LONGEST_LABEL) or bare)


def _left_over(reading: Reading, text: str) -> list[Remark]:
    """Name what the reader could not hold, and what was one thing too many for a turn."""
    unread = [f"“{clip(each, 80)}”" for each in reading.unread[:_MOST_NAMED] if quoted(each, text)]
    remarks = [warning(f"I didn't take in {series(unread)}, so none of that is saved or done.")] if unread else []
    if len(reading.commands) > _MOST_COMMANDS or len(reading.asks) > _MOST_ASKS:
        remarks.append(warning("That was more than I can do at once, so I left the last of it. Send that again."))
    return remarks
