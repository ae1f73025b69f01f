"""What is stored between turns, beside the records. Like them, these shapes are the stored format."""

from datetime import date, time
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, model_validator

from bot.memory import upgrades
from bot.memory.letters import Address, Identity, Incoming, Reply
from bot.memory.material import Mention
from bot.memory.records import Interview, Posting, Record
from bot.memory.values import Frozen

# The kinds of stored item. A button that carries the person's words is part of the conversation, and goes with it.
PREFERENCES, THREAD, EXCHANGE, UNDO = "preferences", "thread", "exchange", "undo"
BUTTON, WORDY_BUTTON = "button", "wordy"
RECORDING, TRANSCRIPT, IMPORT, RETRY = "recording", "transcript", "import", "retry"
UNANSWERED = "unanswered"  # a Thread with one question, which holds something unsaved
CONVERSATION = (THREAD, UNANSWERED, EXCHANGE, WORDY_BUTTON, RECORDING, IMPORT, RETRY)

Task = Literal["advise", "practice", "answer", "draft", "rewrite", "tailor"]
_NOWHERE = ("UTC", "UCT", "GMT", "GMT0", "GMT+0", "GMT-0", "Greenwich", "Universal", "Zulu")


class Quiet(Frozen):
    """Hours with no nudges, overnight or all day too. `days` are those that they start on, from 0 for Monday."""

    start: time
    end: time
    days: tuple[int, ...] = ()  # with none, every day


class Preferences(BaseModel):
    """A person's settings, and what they have been told."""

    chosen_zone: str = ""
    platform_zone: str = ""
    home_zone: str = ""  # these two follow from where they live
    country: str = ""
    language: str = ""  # the one that they last wrote in
    memory_on: bool = True
    quiet: tuple[time, time] | None = (time(21), time(8))
    also_quiet: Quiet | None = None  # beside the night, such as working hours
    other_quiet: tuple[Quiet, ...] = ()  # earlier such hours, on other days
    paused: bool = False
    paused_until: AwareDatetime | None = None
    digest: bool = False
    reminders_to: Identity | None = None
    reminded_until: AwareDatetime | None = None  # every reminder up to here has been dealt with
    sent: dict[str, AwareDatetime] = {}  # recent reminders by name, since a new zone or quiet hours can move one
    numbered: list[str] = []  # the to-dos as last listed, so that "done 2" means what they saw
    check_in_due: bool = False
    zone_asked: bool = False
    consent_told: bool = False

    @property
    def zone(self) -> str:
        """Their IANA zone, or "" if it is unknown. A platform that says UTC has only never been told."""
        is_unset = self.platform_zone.removeprefix("Etc/") in _NOWHERE
        return self.chosen_zone or ("" if is_unset else self.platform_zone) or self.home_zone


class Order(Frozen):
    """A command with its arguments. Buttons store its name, so a command is never renamed."""

    name: str
    text: str = ""
    option: str = ""
    ids: tuple[str, ...] = ()
    page: int = 1
    role: str = ""
    first_day: date | None = None
    last_day: date | None = None
    posting: Posting | None = None  # what was read from `text`
    was_read: bool = False  # a reader gave it, so its text is as plain as it will get

    @property
    def id(self) -> str:
        """The one record that it is about, or ""."""
        return self.ids[0] if self.ids else ""


class Ask(Frozen):
    """Something for a specialist, who is named by `route`."""

    route: str
    task: Task = "advise"
    role: str = ""
    places: tuple[str, ...] = ()
    company: str = ""
    topic: str = ""
    points: tuple[str, ...] = ()
    mentions: tuple[Mention, ...] = ()
    revises: str = ""  # the id of a draft, or "last"
    quote: str = ""  # the part of their message that asked for it


class Remark(Frozen):
    """Something said around an answer.

    An alert goes above it, a question below, and a warning in the small print. A suggestion is only buttons, a
    courtesy gives way to a specialist's words, and "known" means that there was nothing new. `awaits` tells a reader
    what an answer in words would be for.
    """

    kind: Literal["alert", "courtesy", "question", "warning", "suggestion", "known"]
    text: str = ""
    actions: tuple["Action", ...] = ()
    awaits: Order | None = None


class Proposal(Frozen):
    """Changes that wait for a yes: each record as it was then and as it would be, and what to say if they go in."""

    before: dict[str, Record | None] = Field(default_factory=dict)
    after: tuple[Record, ...] = ()
    remarks: tuple[Remark, ...] = ()


class Action(Frozen):
    """What a button does: run a command, put `words` to a specialist, or save a proposal."""

    label: str
    order: Order | None = None
    ask: Ask | None = None
    words: str = ""
    proposal: Proposal | None = None
    answers: Literal["yes", "no", ""] = ""
    form: bool = False
    wordy: bool = False  # it holds the person's words, so it is stored and erased as conversation
    withdraws: tuple[str, ...] = ()  # the buttons that stop working once it is pressed

    _upgraded = model_validator(mode="before")(upgrades.action)


class Exchange(Frozen):
    """One turn of a thread. `form` is what was read from `posting`."""

    number: int
    at: AwareDatetime
    said: str
    answered: str
    ask: Ask | None = None
    posting: str = ""
    form: Posting | None = None
    draft: str = ""
    pasted: str = ""  # someone else's message, such as an email

    _upgraded = model_validator(mode="before")(upgrades.with_ask)


class Practice(Frozen):
    """A mock interview under way. `results` has a line for each question answered."""

    at: AwareDatetime
    asked_for: str = ""
    company: str = ""
    role: str = ""
    asked: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    follow_up: bool = False
    paused: bool = False
    question: str = ""  # the one on the table. If it is not from the bank, `asked` ends with ""
    turns: int = 0  # how many of the thread's exchanges it has taken


class Thread(Frozen):
    """Where a conversation stands: the last message, its buttons and any question, and any mock interview."""

    at: AwareDatetime
    said: str = ""
    offered: tuple[Action, ...] = ()
    question: str = ""
    buttons: tuple[str, ...] = ()  # the ids of those offered
    choices: int = 0  # how many of the buttons answer it
    awaits: Annotated[Order | None, BeforeValidator(upgrades.order)] = None
    practice: Practice | None = None


class Received(Frozen):
    """An inbox row."""

    incoming: Incoming
    action: Action | None = None  # for an event that the coach raised itself
    unprompted: bool = False  # it comes of a round, and shows no sign of life

    _upgraded = model_validator(mode="before")(upgrades.received)


class Outgoing(Frozen):
    """An outbox row."""

    to: Address
    reply: Reply
    due: AwareDatetime | None = None  # these two are for a reminder
    expires: AwareDatetime | None = None


class Recording(Frozen):
    """An interview on its way in. `turns` pairs a side, or at first a speaker among `people`, with words."""

    id: str
    mode: Literal["guided", "clips", "transcript"] = "transcript"
    about: str = ""  # the words that say which interview it is
    known: Interview = Interview(company="")  # what a reader or the calendar has told of that
    people: tuple[str, ...] = ()
    turns: tuple[tuple[str, str], ...] = ()
    source: str = ""
    result: Interview | None = None
    at: AwareDatetime | None = None  # when it was last added to


class Retry(Frozen):
    """What the model failed on: a message, or only the `action` that was left of it. `undo` is what was saved then."""

    at: AwareDatetime
    incoming: Incoming
    thread: Thread
    action: Action | None = None
    undo: str = ""
    advised: dict[str, Record | None] = Field(default_factory=dict)  # what basic mode's advice changed, as it was
    recording: Recording | None = None

    _upgraded = model_validator(mode="before")(upgrades.retry)


class Transcript(Frozen):
    """An interview's raw words, stored under its id until they expire."""

    text: str


class PendingImport(Frozen):
    """A spreadsheet that is waiting for answers, or for the word to import it."""

    id: str
    tabs: list[list[list[str]]]
    answers: dict[str, str] = Field(default_factory=dict)
    name: str = ""
    proposed: dict[str, str] = Field(default_factory=dict)  # what a model made of its headers and statuses
    others: tuple["PendingImport", ...] = ()  # the files that came with it
