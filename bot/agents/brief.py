"""What an agent is given, and what a specialist's tool gives back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeVar

from pydantic import AwareDatetime

from bot.agents.reading import Reading
from bot.knowledge.companies import mentions
from bot.knowledge.occupations import title_in
from bot.knowledge.places import Country, first_country
from bot.knowledge.resumes import parse_resume
from bot.knowledge.wording import capitalized, series
from bot.memory.records import Attempt, Body, Fact, FactField, Frozen, Interview, Record, Resume, Rule

B = TypeVar("B", bound=Body)


class Action(Frozen):
    """A button: a pre-typed command. If it holds the person's words, it is stored and erased as conversation.

    They may be in `text` or `reading`; `wordy` says that they are in the label.
    """

    label: str
    command: str
    text: str = ""
    reading: Reading | None = None
    answers: Literal["yes", "no", ""] = ""
    form: bool = False
    wordy: bool = False


class Exchange(Frozen):
    """One turn of a thread."""

    number: int
    at: AwareDatetime
    said: str
    answered: str
    reading: Reading
    posting: str = ""
    draft: str = ""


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


@dataclass(frozen=True)
class Brief:
    """One message and what may be used to answer it. With memory off, `records` holds only the rules."""

    now: datetime
    message: str
    pasted: str = ""
    posting: str = ""
    records: tuple[Record, ...] = ()
    recalled: tuple[Record, ...] = ()
    history: tuple[Exchange, ...] = ()
    practice: Practice | None = None
    question: str = ""
    memory_on: bool = True

    def of(self, kind: type[B]) -> list[B]:
        """Give the records of one kind, oldest first."""
        return [record.body for record in self.records if type(record.body) is kind]

    def facts(self, *fields: FactField) -> list[str]:
        """Give what the person stated for some fields, in the order of the fields."""
        return [fact.value for name in fields for fact in self.of(Fact) if fact.field == name]

    @property
    def said(self) -> str:
        """All that they have written or pasted in this conversation."""
        return paragraphs(self.message, self.pasted, self.posting, *(each.said for each in self.history))

    def has_named(self, name: str) -> bool:
        """Tell whether a company or role comes from the person, rather than from a model's imagination."""
        said = self.said
        known = (getattr(record.body, part, "") for record in self.records for part in ("company", "role"))
        return name.casefold() in said.casefold() or mentions(said, name) or name == self.role or name in known

    @property
    def companies(self) -> list[str]:
        """The companies in their search, the latest first."""
        return list(
            dict.fromkeys(name for each in reversed(self.records) if (name := getattr(each.body, "company", "")))
        )

    @property
    def resume(self) -> str:
        """The current resume's text."""
        return next((resume.text for resume in reversed(self.of(Resume))), "")

    @property
    def role(self) -> str:
        """The role that they want, or else the one that they have."""
        stated = self.facts("target_role", "current_role")
        if len(stated) > 1 and re.fullmatch(r"(?i)junior|senior|staff|lead|principal", stated[0]):
            return f"{stated[0]} {stated[-1]}"  # "senior roles" means in the job that they have
        if stated:
            return stated[0]
        return next((title_in(job.title) or job.title for job in parse_resume(self.resume).jobs), "")

    @property
    def years(self) -> float | None:
        """Their years of experience."""
        found = re.search(r"(\d+(?:\.\d+)?)\+?\s*(mo)?", " ".join(self.facts("experience")))
        return float(found[1]) / (12 if found[2] else 1) if found else None

    @property
    def country(self) -> Country | None:
        """Where they live, or else where they are looking."""
        return first_country(self.facts("location", "target_place"))

    @property
    def currency(self) -> str:
        """What an amount with no sign is in, if that is known."""
        return self.country.currency if self.country else ""

    @property
    def floor(self) -> Rule | None:
        """Their pay floor."""
        return next((rule for rule in reversed(self.of(Rule)) if rule.pay), None)

    @property
    def next_interview(self) -> Interview | None:
        """The soonest interview that has not passed."""
        today = self.now.date()
        coming = [
            each
            for each in self.of(Interview)
            if not each.debrief and each.day and (each.last_day or each.day) >= today
        ]
        return min(coming, key=lambda each: each.day or today, default=None)

    @property
    def aim(self) -> str:
        """What they are after, as in "remote backend engineer roles in fintech"."""
        is_remote = any(rule.field == "remote_only" for rule in self.of(Rule))
        modes = ["remote"] if is_remote else self.facts("work_mode")
        words = [*modes, series(self.facts("target_role"), "or") or self.role]
        where = [
            f"in {series(found, 'or')}"
            for found in (self.facts("target_industry"), self.facts("target_place"))
            if found
        ]
        return " ".join(filter(None, [*words, "roles", *where])) if any(words) or where else ""


@dataclass(frozen=True)
class Card:
    """A tool's result, and an answer in itself.

    `lead` and `after` are always shown as they are. With a model, its words take the place of `body`, and it also
    reads `notes`. A `final` card needs no model, and an `empty` one has a body that a model has no use for.
    `asks` means that the card ends on a question.
    """

    body: str = ""
    lead: str = ""
    after: str = ""
    notes: str = ""
    final: bool = False
    empty: bool = False
    asks: bool = False
    used: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    practice: Practice | Literal["ended"] | None = None
    attempt: Attempt | None = None
    draft: str = ""

    @property
    def text(self) -> str:
        """The whole card, as Markdown."""
        return paragraphs(self.lead, self.body, self.after)


def paragraphs(*parts: str | None) -> str:
    """Join the parts that are not empty."""
    return "\n\n".join(part.strip() for part in parts if part and part.strip())


def bullets(title: str, lines: list[str] | tuple[str, ...]) -> str:
    """Give a titled list, or nothing if it has no lines."""
    return "\n".join([*([f"**{title}**"] if title else []), *(f"- {line}" for line in lines)]) if lines else ""


def consult(label: str, reading: Reading, text: str = "") -> Action:
    """Make a button that goes straight to a specialist."""
    return Action(label=capitalized(label), command="consult", text=text, reading=reading)


def keep_as_note(brief: Brief) -> tuple[Action, ...]:
    """Offer to keep a statement that nothing else could be made of."""
    is_question = re.search(
        r"(?i)\?|^(what|how|who|why|when|where|can|could|is|are|do|does|tell|write|give)", brief.message
    )
    is_worth_it = brief.memory_on and not is_question and len(brief.message.split()) > 2
    return (Action(label="Keep as a note", command="remember", text=brief.message),) if is_worth_it else ()


def decline(label: str = "Cancel") -> Action:
    """Make the button that says no to a question, and leaves things as they are."""
    return Action(label=label, command="dismiss", answers="no")
