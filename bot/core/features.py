"""What a feature declares, and what core needs of an adviser. `app.py` hands these to the coach."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Protocol

from bot.core.brief import Brief
from bot.core.cards import Card
from bot.core.message import Document, Message
from bot.core.messages import CommandInfo
from bot.core.nudges import Habits, Nudge
from bot.core.person import Person
from bot.core.reading import Reading
from bot.core.shapes import Change
from bot.memory.conversation import Ask, Order, Remark
from bot.memory.records import Record

Result = Card | None  # None means that the order's text needs a reader
Run = Callable[..., Result | Awaitable[Result]]
# Discord registers only the first 25.
_RARE = ("why", "edit", "new", "stories", "progress", "link", "drafts", "watch", "openings", "tailor")


@dataclass(frozen=True)
class Command:
    """`run` takes the person and an order. Help, both platforms, buttons and the reader all follow from this."""

    name: str
    run: Run
    summary: str = ""  # one with none is not listed
    argument: str = ""  # what may be typed after it
    group: str = "More"  # its heading in the help
    guide: str = ""  # what the reader is told; one with none is out of its reach
    unlisted: str = ""  # the summary of one that can be typed, though it is not listed
    careful: Callable[[Order], bool] = lambda _: False  # Undo cannot put it back, so a reader's word is not enough
    harmless: bool = False  # it only shows them their own, asks first, or notes what Undo takes back
    confirms: bool = False  # they have agreed to what they say for it, so nothing is asked again
    corrects: bool = False  # what they say for it is a change of mind
    takes_words: bool = False  # an answer to its question is given to it as it is
    takes_links: bool = False  # a message of nothing but links is for it: the awaited one, or else the first
    gathers: bool = False  # several in one message are one order, with all their ids and a line of text for each
    form: Callable[[Record], tuple[str, str] | None] | None = None  # a title and text, to ask for its words in a box

    @property
    def typed(self) -> bool:
        """Whether it can be typed."""
        return bool(self.summary or self.unlisted)

    def names(self, text: str) -> bool:
        """Tell whether a text is one of the fixed ones that its help lists, or that its guide quotes."""
        fixed = [*re.split(r",? or |, ", self.argument), *re.findall(r'"([^"]+)"', self.guide)]
        return text.lower() in fixed

    def using(self, *needs: object) -> "Command":
        """Give `run` its first arguments."""
        return replace(self, run=partial(self.run, *needs))


def command(
    name: str,
    summary: str = "",
    argument: str = "",
    *,
    group: str = "More",
    guide: str = "",
    unlisted: str = "",
    careful: Callable[[Order], bool] = lambda _: False,
    harmless: bool = False,
    confirms: bool = False,
    corrects: bool = False,
    takes_words: bool = False,
    takes_links: bool = False,
    gathers: bool = False,
    form: Callable[[Record], tuple[str, str] | None] | None = None,
) -> Callable[[Run], Command]:
    """Make a function a command."""
    return lambda run: Command(
        name,
        run,
        summary,
        argument,
        group,
        guide,
        unlisted,
        careful,
        harmless,
        confirms,
        corrects,
        takes_words,
        takes_links,
        gathers,
        form,
    )


@dataclass(frozen=True)
class DocumentKind:
    """A kind of document, and what is done with one. `take` is given the message that it came in, and its reading."""

    name: str
    guide: str  # what the reader is told; one with none is for `spots` alone
    take: Callable[[Person, Document, Message, Reading], Awaitable[Card]]
    spots: Callable[[Document], Document | None] = lambda _: None  # code can tell it by its format, and gives it back
    holds_news: bool = False  # the reader may take changes from it, as from an employer's email
    any_length: bool = False
    is_their_own: Callable[[Document], bool] = lambda _: False  # it is in their words, like the rest of the message


@dataclass(frozen=True)
class Reminders:
    """`plan` gives a feature's nudges from the active records, at least those due between two moments and the next."""

    kinds: tuple[str, ...]
    plan: Callable[[Sequence[Record], Habits, datetime, datetime], Iterable[Nudge]]
    word: Callable[[Person, Sequence[Nudge]], Iterable[tuple[str, Card]]]  # each card, with a word for what it is about


class Visit(Protocol):
    """One person's part in a round."""

    async def load(self) -> Person | None:
        """Give them as they are now, only to be read. The task's model calls then count as theirs."""

    async def report(self, person: Person, text: str) -> None:
        """Have the round's command run on this text, in its turn. Any card that it gives is sent as a reminder."""


@dataclass(frozen=True)
class Round:
    """Slow work that one process does for everyone who is due, holding up nobody's turn. See `Person.book`."""

    name: str  # also of the command that takes its reports, and books the next
    run: Callable[[Sequence[Visit]], Awaitable[None]]


@dataclass(frozen=True)
class Feature:
    """All that core knows of a feature. Changes are applied in the order in which they are declared."""

    commands: Sequence[Command] = ()
    changes: Sequence[type[Change]] = ()
    documents: Sequence[DocumentKind] = ()
    reminders: Reminders | None = None
    round: Round | None = None
    context: Callable[[Person], Mapping[str, object]] = lambda _: {}  # for the reader
    awaits: Callable[[Person], Order | None] = lambda _: None  # what words are for, when no question says
    opens: Callable[[Person], None] = lambda _: None  # before anything is read
    notices: Callable[[Person, Message, Reading], Iterable[Remark]] = lambda *_: ()  # once a message's changes are in
    settles: Callable[[Person], Iterable[Remark]] = lambda _: ()  # what follows from any change to the ledger


class Features:
    """Every feature, by what core looks up."""

    def __init__(self) -> None:
        self.all: list[Feature] = []
        self.commands: dict[str, Command] = {}
        self.changes: list[type[Change]] = []
        self.documents: dict[str, DocumentKind] = {}

    def add(self, *features: Feature) -> None:
        """Register some."""
        for feature in features:
            self.all.append(feature)
            self.commands |= {each.name: each for each in feature.commands}
            self.changes += feature.changes
            self.documents |= {each.name: each for each in feature.documents}

    @property
    def listed(self) -> list[CommandInfo]:
        """The commands that help and the platforms show, the most used first."""
        shown = sorted((each for each in self.commands.values() if each.summary), key=lambda each: each.name in _RARE)
        return [CommandInfo(name=each.name, summary=each.summary, argument=each.argument) for each in shown]

    def takes_documents(self, name: str) -> bool:
        """Tell whether a command may be about the documents that come with it: its feature takes some kind."""
        return any(each.name == name for feature in self.all if feature.documents for each in feature.commands)

    def context(self, person: Person) -> dict[str, object]:
        """Give what the features tell the reader."""
        return {key: value for each in self.all for key, value in each.context(person).items()}

    def awaited(self, person: Person) -> Order | None:
        """Give what the person's next words may be for."""
        return person.thread.awaits or next(filter(None, (each.awaits(person) for each in self.all)), None)


@dataclass(frozen=True)
class Advice:
    """A specialist's answer. `keep` writes whatever it leaves behind, since a specialist cannot."""

    card: Card
    draft: str = ""
    keep: Callable[[Person], None] = lambda _: None


class Adviser(Protocol):
    """The specialists, or basic mode."""

    async def advise(self, person: Person, brief: Brief, ask: Ask) -> Advice:
        """Answer an ask, or raise ModelDown."""


@dataclass(frozen=True)
class Voice:
    """What the coach says when no feature and no specialist does."""

    welcome: Callable[[str], str]  # by platform
    care: Callable[[Brief], str]
    small_talk: Callable[[Brief, Reading], Card]
