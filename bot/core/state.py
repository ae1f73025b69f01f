"""What is stored between turns, beside the records. Like them, these shapes are part of the stored format."""

from datetime import time
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.agents.brief import Action, Practice
from bot.agents.reading import Reading
from bot.core.messages import Address, Identity, Incoming, Reply
from bot.memory.records import Frozen, Interview

# The kinds of stored item. A button that carries the person's words is part of the conversation, and goes with it.
PREFERENCES, THREAD, EXCHANGE, BUTTON, WORDY_BUTTON, UNDO = (
    "preferences",
    "thread",
    "exchange",
    "button",
    "wordy",
    "undo",
)
RECORDING, TRANSCRIPT, IMPORT, RETRY = "recording", "transcript", "import", "retry"
CONVERSATION = (THREAD, EXCHANGE, WORDY_BUTTON, RECORDING, IMPORT, RETRY)


class Preferences(BaseModel):
    """A person's settings, and what they have been told. A zone that they chose outranks the platform's."""

    chosen_zone: str = ""
    platform_zone: str = ""
    memory_on: bool = True
    quiet: tuple[time, time] | None = (time(21), time(8))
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
        """Their IANA zone, or "" if it is unknown."""
        return self.chosen_zone or self.platform_zone


class Thread(Frozen):
    """Where a conversation stands: the last reply's buttons, the question it asked, and any mock interview."""

    at: AwareDatetime
    offered: tuple[Action, ...] = ()
    question: str = ""
    buttons: tuple[str, ...] = ()  # the ids of those offered
    choices: int = 0  # how many of the buttons answer it
    awaits: str = ""  # a command that the next message completes
    practice: Practice | None = None


class Outcome(BaseModel):
    """What core has to say in a turn, around the answer. `next_steps` are offered only if no specialist answers."""

    alerts: list[str] = []
    questions: list[str] = []
    saved: list[str] = []
    warnings: list[str] = []
    actions: list[Action] = []
    next_steps: list[Action] = []
    stale: list[str] = []  # values that stopped being true in this turn
    awaits: str = ""  # a command that their next message completes
    undo: str = ""
    plain: bool = False  # the model failed
    model_back: AwareDatetime | None = None
    retry: Action | None = None
    known: bool = False

    def alert(self, line: str) -> None:
        """Say something above the answer, once."""
        self.alerts = list(dict.fromkeys([*self.alerts, line]))

    def warn(self, line: str) -> None:
        """Say something in the small print, once."""
        self.warnings = list(dict.fromkeys([*self.warnings, line]))

    def ask(self, question: str, *answers: Action) -> None:
        """Ask something below the answer."""
        if question not in self.questions:
            self.questions.append(question)
            self.actions += answers


class Received(Frozen):
    """An inbox row. Once it has a reading, its changes are written, and a retry must not apply them again."""

    incoming: Incoming
    action: Action | None = None  # for an event that the coach raised itself
    reading: Reading | None = None
    outcome: Outcome | None = None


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
    people: tuple[str, ...] = ()
    turns: tuple[tuple[str, str], ...] = ()
    source: str = ""
    result: Interview | None = None
    at: AwareDatetime | None = None  # when it was last added to


class Retry(Frozen):
    """A message that the model failed on, with its reading if that much worked, or the interview to debrief."""

    at: AwareDatetime
    incoming: Incoming
    thread: Thread
    reading: Reading | None = None
    recording: Recording | None = None


class Transcript(Frozen):
    """An interview's raw words, stored under its id until they expire."""

    text: str
    pay: str = ""  # the words in which they asked for a figure, which may have to wait for the company's name


class PendingImport(Frozen):
    """A spreadsheet that is waiting for answers, or for the word to import it."""

    id: str
    tabs: list[list[list[str]]]
    answers: dict[str, str] = Field(default_factory=dict)
