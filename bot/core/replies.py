"""Putting a reply together: the alerts, the answer, any question, and the small print."""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Literal

from bot.core import unanswered
from bot.core.calls import ModelDown
from bot.core.cards import Card, button, question
from bot.core.labels import label
from bot.core.person import Person
from bot.core.wording import clip, paragraphs, unescaped
from bot.core.zones import moment
from bot.memory import conversation
from bot.memory.conversation import Action, Order, Outgoing, Remark, Thread
from bot.memory.letters import Address, Button, File, Identity, Moment, Reply
from bot.memory.records import Commitment, Interview, gist_of
from bot.memory.vault import Vault

_MOST_BUTTONS = 20
_MOST_SOURCES = 6
_BUTTONS_LAST = timedelta(days=365)
_WORTH_A_CLOCK = timedelta(minutes=5)  # for a shorter wait, the warning says enough


class ReplyBuilder:
    """Gathers what a turn has to say, and makes one reply of it."""

    def __init__(self, person: Person, *, has_model: bool, kind: Literal["reply", "reminder"] = "reply") -> None:
        self.card = Card()
        self.specialist: str | None = None
        self._person = person
        self._has_model = has_model
        self._kind = kind
        self.care = ""  # for someone in distress; it goes before all else
        self._lead = ""  # a specialist's words
        self._remarks: list[Remark] = []
        self._saved: Sequence[str] = ()
        self._last_actions: list[Action] = []
        self._trouble: ModelDown | None = None
        self._retry: Action | None = None

    def add(self, card: Card) -> None:
        """Add an answer."""
        self.card += card
        self.remark(card.remarks)

    def lead(self, card: Card) -> None:
        """Add a specialist's answer. It comes first, unless it ends on a question or goes with a draft."""
        if not (card.asks or card.alone):
            self._lead, card = card.text, replace(card, text="")
        self.add(card)

    def remark(self, remarks: Iterable[Remark]) -> None:
        """Add remarks, each once."""
        for each in remarks:
            if each not in self._remarks:
                self._remarks.append(each)

    def withdraw(self, done: Order) -> None:
        """Take back a question that only offered what has now been done."""

        def offers(remark: Remark) -> bool:
            orders = [each.order for each in remark.actions if each.order and each.answers == "yes"]
            return any((each.name, each.ids) == (done.name, done.ids) and not each.text for each in orders)

        self._remarks = [each for each in self._remarks if not offers(each)]

    def saved(self, receipt: Sequence[str], change_set: str) -> None:
        """Add a receipt, and the means to undo it."""
        self._saved = receipt
        self._last_actions.append(button("Undo", "undo", change_set))

    def without_model(self, trouble: ModelDown, retry: Action | None) -> None:
        """Note that the reply is not the model's."""
        self._trouble, self._retry = trouble, retry
        self._last_actions += [retry] if retry else []

    @property
    def has_answer(self) -> bool:
        """Whether anything but small print has been said."""
        return bool(self.care or self._lead or self.card.text or self.card.alone) or any(
            each.kind != "warning" for each in self._remarks
        )

    @property
    def asks(self) -> bool:
        """Whether it has a question of its own, or must stand alone."""
        return bool(self.card.asks or self.card.alone or self._of("question"))

    @property
    def text(self) -> str:
        """The body so far."""
        return self._body(beside_advice=bool(self._lead))

    @property
    def shown(self) -> str:
        """All that would stand in the body beside a specialist's words."""
        return self._body(beside_advice=True)

    def build(self) -> Outgoing:
        """Make the reply, and note where it leaves the thread."""
        person, card = self._person, self.card
        questions = self._of("question")
        answers = [*(card.actions if card.asks else ()), *(action for each in questions for action in each.actions)]
        further = [
            *(() if card.asks else card.actions),
            *(action for each in self._of("alert") for action in each.actions),
        ]
        further += [] if self.specialist else [action for each in self._of("suggestion") for action in each.actions]
        actions = [*answers, *_distinct(further, answers)][
            : _MOST_BUTTONS - len(self._last_actions)
        ] + self._last_actions
        names = [f"{time.time_ns():x}{secrets.token_hex(4)}" for _ in actions]  # opaque, and newer ones sort later
        actions = list(self._with_withdrawals(actions, names[: len(answers)]))
        buttons = tuple(_button(person, name, action) for name, action in zip(names, actions, strict=True))
        self._keep_questions(actions, names)
        text = self.text or card.alone or self._acknowledgement()
        if card.alone and self.care:  # nothing goes out ahead of that
            text = paragraphs(text, card.alone)
        elif card.alone and self.text:
            first = notice(person.address, card.alone, has_model=self._has_model)
            person.batch.replies.append((person.address.identity.platform, first))
        asked = " ".join([*([card.text[-600:]] if card.asks else []), *self._texts("question")])
        thread = Thread(
            at=person.ledger.now,
            said=paragraphs(text[-1000:], " ".join(card.warnings)[:400]),
            offered=tuple(actions),
            buttons=tuple(each.id for each in buttons),
            question=asked,
            choices=min(len(answers), len(actions)),
            awaits=next((each.awaits for each in reversed(questions) if each.awaits), card.awaits),
            practice=person.thread.practice,
        )
        if self._kind == "reminder":
            thread = _after_reminder(person.thread, thread)
        person.put(conversation.THREAD, person.history.key, thread, person.conversation_expiry)
        minor = [unescaped(each) for each in self._texts("alert") if self._lead and not _is_grave(each)]
        reply = Reply(
            id=secrets.token_hex(8),
            kind=self._kind,
            specialist=self.specialist,
            mode="model" if self._has_model and not self._trouble else "basic",
            text=text,
            saved=tuple(self._saved),
            used=tuple(dict.fromkeys(card.used))[-_MOST_SOURCES:],
            warnings=tuple(dict.fromkeys([*minor, *self._texts("warning"), *card.warnings])),
            buttons=buttons,
            files=tuple(File(name=name, data=data) for name, data in card.files.items()),
        )
        moments = self._moments("\n".join([self.text, *reply.small_print]))
        return Outgoing(to=person.address, reply=reply.model_copy(update={"moments": moments}))

    def _keep_questions(self, actions: Sequence[Action], names: Sequence[str]) -> None:
        """Note each question with its own buttons, which come first and in the questions' order."""
        card, start = self.card, 0
        own = [question(card.text, *card.actions, awaits=card.awaits)] if card.asks else []
        for each in (*own, *self._of("question")):
            end = start + len(each.actions)
            unanswered.keep(self._person, each, actions[start:end], names[start:end])
            start = end

    def _body(self, *, beside_advice: bool) -> str:
        alerts = [each for each in self._texts("alert") if each not in self.card.text]
        above = [each for each in alerts if _is_grave(each)] if beside_advice else alerts + self._texts("courtesy")
        return paragraphs(self.care, *above, self._lead, self.card.text, *self._texts("question"))

    def _with_withdrawals(self, actions: Sequence[Action], answers: Sequence[str]) -> Iterator[Action]:
        """A no withdraws the yes before it, and another try withdraws every answer to what this one asked."""
        last_yes: Sequence[str] = ()
        for at, action in enumerate(actions):
            if action.answers == "yes":
                last_yes = answers[at : at + 1]
            gone = answers if action is self._retry else last_yes if action.answers == "no" else ()
            yield action.model_copy(update={"withdraws": (*action.withdraws, *gone)})

    def _of(self, kind: str) -> list[Remark]:
        return [each for each in self._remarks if each.kind == kind]

    def _texts(self, kind: str) -> list[str]:
        return list(dict.fromkeys(each.text for each in self._of(kind)))

    def _acknowledgement(self) -> str:
        if self._saved:
            return "Got it."
        return "I have that already." if self._of("known") else "I found nothing new in that to save."

    def _moments(self, said: str) -> tuple[Moment, ...]:
        """Find the coming times that a reply names, soonest first. One saved without a zone stays words."""
        person, found = self._person, dict[str, Moment]()
        style, now = person.style, person.now
        for record in person.ledger.active() if ":" in said or "." in said else ():
            body = record.body
            if (type(body) is Interview or type(body) is Commitment) and body.day and body.clock and body.zone:
                at = moment(body.day, body.clock, body.zone, UTC)
                if at > now and (words := style.when(body.day, None, body.clock, body.zone)) in said:
                    name = gist_of(body) or label(body.model_copy(update={"day": None, "round": "", "role": ""}), style)
                    found[words] = Moment(label=clip(name, 60), at=at, words=words)
        wait = timedelta(seconds=self._trouble.back if self._trouble else 0)
        back = [Moment(label="Model expected back", at=person.ledger.now + wait)] if wait > _WORTH_A_CLOCK else []
        return (*back, *sorted(found.values(), key=lambda each: each.at))


def notice(
    to: Address | Identity, text: str, *, has_model: bool, kind: Literal["notice", "reply"] = "notice"
) -> Outgoing:
    """Make a message that is no turn's answer."""
    reply = Reply(id=secrets.token_hex(8), kind=kind, mode="model" if has_model else "basic", text=text)
    return Outgoing(to=to if isinstance(to, Address) else Address(identity=to), reply=reply)


def stored_actions(vault: Vault, now: datetime, prefix: str = "") -> dict[str, Action]:
    """Give what this person's buttons do, by id."""
    kinds = (conversation.BUTTON, conversation.WORDY_BUTTON)
    return {name: each for kind in kinds for name, each in vault.items(kind, Action, now, prefix).items()}


def _distinct(further: Sequence[Action], answers: Sequence[Action]) -> Iterator[Action]:
    """Leave out a button that does what an earlier one does."""
    deeds = [(each.order, each.ask, each.words, each.proposal) for each in (*answers, *further)]
    return (each for at, each in enumerate(further, len(answers)) if deeds[at] not in deeds[:at])


def _is_grave(alert: str) -> bool:
    """A broken rule or a danger stays in the body, whoever else speaks."""
    return alert.lstrip("*").startswith(("⛔", "⚠"))


def _after_reminder(before: Thread, reminder: Thread) -> Thread:
    """A question that takes words still stands. A yes or a number is no longer for it, though its buttons work."""
    if before.awaits or (before.question and not before.choices):
        return reminder.model_copy(update={"at": before.at, "question": before.question, "awaits": before.awaits})
    return reminder


def _button(person: Person, name: str, action: Action) -> Button:
    if action.wordy or action.words or action.proposal or not action.order:
        person.put(conversation.WORDY_BUTTON, name, action, person.conversation_expiry)
    else:
        person.put(conversation.BUTTON, name, action, person.ledger.now + _BUTTONS_LAST)
    return Button(id=name, label=action.label, form=action.form)
