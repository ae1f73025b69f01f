"""What a reader makes of one message, and what core needs of a reader."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from pydantic import Field

from bot.core.brief import Brief
from bot.core.calls import ModelDown, failed, troubles
from bot.core.shapes import Change, Form, Shape
from bot.memory.conversation import Ask, Order, Task

F = TypeVar("F", bound=Form)
Chat = Literal["greeting", "thanks", "off_topic", "unclear"]


class Label(Shape):
    """What a document is. File 0 is a paste inside the message, from its `first_words` to its `last_words`."""

    file: int = 0
    kind: str = "other"
    first_words: str = ""
    last_words: str = ""
    company: str = ""
    role: str = ""
    round: str = ""
    date: dt.date | None = None
    id: str = ""
    someone_elses: bool = False


class Wish(Shape):
    """A command that they asked for in words."""

    quote: str
    name: str
    text: str = Field("", max_length=2000)
    ids: tuple[str, ...] = ()
    role: str = Field("", max_length=200)
    first_day: dt.date | None = None
    last_day: dt.date | None = None

    @property
    def order(self) -> Order:
        """The same, as it is run."""
        return Order.model_validate(self.model_dump(exclude={"quote"}) | {"was_read": True})


class Consent(Shape):
    """Words that ask for something private to go in a draft."""

    quote: str
    id: str = ""
    with_pay: bool = False


class Need(Shape):
    """Something that they want of a specialist."""

    quote: str = ""
    route: str
    task: Task = "advise"
    role: str = ""
    places: tuple[str, ...] = ()
    company: str = ""
    topic: str = ""
    points: tuple[str, ...] = ()
    mentions: tuple[Consent, ...] = ()
    revises: str = ""

    @property
    def ask(self) -> Ask:
        """The same, as it is put to the specialist."""
        return Ask.model_validate(self.model_dump(exclude={"quote"}))


@dataclass(frozen=True)
class Reading:
    """All that one message holds. Core checks every part of it."""

    language: str = ""
    distress: bool = False
    documents: tuple[Label, ...] = ()
    answers: bool = False  # it answers the coach's question
    choices: tuple[int, ...] = ()  # the buttons that it chooses, counted from 1
    sums: tuple[str, ...] = ()  # the arithmetic behind any value that they did not say
    changes: tuple[Change, ...] = ()
    commands: tuple[Wish, ...] = ()
    asks: tuple[Need, ...] = ()
    chat: Chat | None = None
    options: tuple[str, ...] = ()  # if it is unclear, the likeliest specialists
    unread: tuple[str, ...] = ()  # the parts that fit no shape


class Reader(Protocol):
    """A model, or basic mode. Either may raise ModelDown."""

    async def read(self, brief: Brief, context: Mapping[str, object]) -> Reading:
        """Read a message. `context` is what the features have to add."""

    async def fill(self, form: type[F], text: str, brief: Brief, context: Mapping[str, object]) -> F:
        """Read a document into a form. `context` is what the form's instruction refers to."""


@dataclass(frozen=True)
class Readers:
    """The model, with basic mode behind it. Once the model has failed in a turn, it is not asked again."""

    model: Reader | None
    basic: Reader | None

    @property
    def by_model(self) -> bool:
        """Whether the model has done all of this turn's reading so far."""
        return bool(self.model) and not troubles()

    async def read(self, brief: Brief, context: Mapping[str, object]) -> Reading:
        """Read a message."""
        if self.model and self.by_model:
            try:
                return await self.model.read(brief, context)
            except ModelDown as trouble:
                failed(trouble)
        return await self.basic.read(brief, context) if self.basic else Reading()

    async def fill(self, form: type[F], text: str, brief: Brief, context: Mapping[str, object]) -> F:
        """Read a document. Every field of a form has a default, so with no reader at all it is blank."""
        if self.model and self.by_model:
            try:
                return await self.model.fill(form, text, brief, context)
            except ModelDown as trouble:
                failed(trouble)
        return await self.basic.fill(form, text, brief, context) if self.basic else form()
