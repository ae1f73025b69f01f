"""What a command, a document or a specialist gives back, and the buttons and remarks that go with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.wording import capitalized, paragraphs
from bot.memory.conversation import Action, Ask, Order, Remark

KNOWN = Remark(kind="known")
GONE = "That's no longer in my memory."


@dataclass(frozen=True)
class Card:
    """An answer, as Markdown. One that `asks` ends on a question, which its actions answer."""

    text: str = ""
    asks: bool = False
    awaits: Order | None = None  # what an answer in words would be for
    actions: tuple[Action, ...] = ()
    remarks: tuple[Remark, ...] = ()
    warnings: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    then: Action | None = None  # for a specialist to answer in the same reply
    alone: str = ""  # text to copy, which shares its message with no other

    def __add__(self, other: "Card") -> "Card":
        """Give one card after another. One that asks ends the text, and leads the buttons, which numbers press."""
        first, second = (other, self) if other.asks else (self, other)
        return Card(
            paragraphs(second.text, first.text) if first.asks else paragraphs(self.text, other.text),
            self.asks or other.asks,
            other.awaits or self.awaits,
            first.actions + second.actions,
            self.remarks + other.remarks,
            self.warnings + other.warnings,
            self.used + other.used,
            {**self.files, **other.files},
            self.then or other.then,
            paragraphs(self.alone, other.alone),
        )


def alert(text: str) -> Remark:
    """Say something above the answer. Beside a specialist's words it is small print, unless it starts with ⛔ or ⚠."""
    return Remark(kind="alert", text=text)


def courtesy(text: str) -> Remark:
    """Say what anyone would, unless a specialist answers."""
    return Remark(kind="courtesy", text=text)


def warning(text: str) -> Remark:
    """Say something in the small print."""
    return Remark(kind="warning", text=text)


def question(text: str, *answers: Action, awaits: Order | None = None) -> Remark:
    """Ask something below the answer."""
    return Remark(kind="question", text=text, actions=answers, awaits=awaits)


def suggestion(*actions: Action) -> Remark:
    """Offer next steps, unless a specialist answers."""
    return Remark(kind="suggestion", actions=actions)


def button(label: str, name: str, *ids: str, text: str = "", option: str = "", wordy: bool = False) -> Action:
    """Make a button that runs a command. It is `wordy` if its label or text holds the person's words."""
    return Action(label=label, order=Order(name=name, ids=ids, text=text, option=option), wordy=wordy)


def consult(label: str, ask: Ask, words: str = "") -> Action:
    """Make a button that goes straight to a specialist."""
    return Action(label=capitalized(label), ask=ask, words=words)


def yes(action: Action) -> Action:
    """Make a button the one that a typed yes presses."""
    return action.model_copy(update={"answers": "yes"})


def no(action: Action) -> Action:
    """Make a button the one that a typed no presses."""
    return action.model_copy(update={"answers": "no"})


def decline(label: str = "Cancel") -> Action:
    """Make the button that says no to a question, and leaves things as they are."""
    return no(button(label, "dismiss"))
