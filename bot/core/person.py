"""One person as a turn holds them: what was loaded, and what will be written."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.config import Settings
from bot.core.brief import Brief
from bot.core.companies import company_keys
from bot.core.history import History
from bot.core.message import Message
from bot.core.nudges import Habits
from bot.core.style import Style
from bot.memory import conversation
from bot.memory.conversation import Preferences, Thread
from bot.memory.ledger import Ledger
from bot.memory.letters import Address
from bot.memory.records import Application, Body, Commitment, Record, Rule
from bot.memory.values import Frozen
from bot.memory.vault import Batch, Vault

M = TypeVar("M", bound=BaseModel)
_QUESTION_LASTS = timedelta(days=1)
_KEPT_WITH_MEMORY_OFF = timedelta(hours=1)


class Person:
    """Blocking: it reads the store when made. Nothing is written until its batch is."""

    def __init__(self, settings: Settings, vault: Vault, address: Address, now: datetime) -> None:
        self.settings = settings
        self.vault = vault
        self.address = address
        self.batch = Batch()
        self.ledger = Ledger(vault.records(), now)
        self.preferences = vault.items(conversation.PREFERENCES, Preferences, now).get("", Preferences())
        self.habits_at_first = self.habits
        self.history = History(vault, vault.key.digest("thread", address.identity.platform, address.thread), now)
        self.thread = self.item(conversation.THREAD, Thread, self.history.key) or Thread(at=now)
        if now - self.thread.at > _QUESTION_LASTS:
            self.thread = Thread(at=now, practice=self.thread.practice)
        self.passing: list[Record] = []  # known for this turn only, such as a friend's resume
        self.earlier: Mapping[str, Body] = {}  # for the reader, so that a change can be taken back in words
        self.said = ""  # their own words in this turn, for a command that briefs a model
        self.shown = ""  # what code has put in this turn's reply, for an adviser
        self.erased: Literal["", "something", "everything"] = ""
        self.also_wake: str | None = None  # another person, who now has something in their inbox

    @property
    def now(self) -> datetime:
        """The time where the person is."""
        return self.ledger.now.astimezone(self.habits.zone)

    @property
    def habits(self) -> Habits:
        """How they want to be reminded."""
        chosen = self.preferences
        zone = ZoneInfo(chosen.zone) if chosen.zone else UTC
        also_quiet = (*chosen.other_quiet, chosen.also_quiet) if chosen.also_quiet else ()
        return Habits(zone, chosen.quiet, chosen.paused, chosen.digest, chosen.paused_until, also_quiet)

    @property
    def style(self) -> Style:
        """How they write dates and money."""
        return Style(self.now.date(), self.preferences.language, self.preferences.country, self._has_several)

    def _has_several(self, company: str) -> bool:
        keys = company_keys(company)
        return sum(not keys.isdisjoint(company_keys(job.company)) for _, job in self.ledger.of(Application)) > 1

    @property
    def conversation_expiry(self) -> datetime:
        """When what is said now must go."""
        days = timedelta(days=self.settings.coach_conversation_days)
        return self.ledger.now + (days if self.preferences.memory_on else _KEPT_WITH_MEMORY_OFF)

    def brief(self, message: Message | None = None, recalled: Sequence[Record] = ()) -> Brief:
        """Give what a reader or a specialist may use."""
        memory_on = self.preferences.memory_on
        usable = [each for each in self.ledger.active() if memory_on or _outlasts_memory_off(each.body)]
        return Brief(
            now=self.now,
            message=message or Message(self.now),
            thread=self.thread,
            style=self.style,
            zone=self.preferences.zone,
            records=(*usable, *self.passing),
            recalled=tuple(recalled),
            history=tuple(self.history.exchanges),
            memory_on=memory_on,
            shown=self.shown,
            earlier=self.earlier,
        )

    def item(self, kind: str, shape: type[M], key: str = "") -> M | None:
        """Give one stored item, as this turn has left it."""
        if (kind, key) in self.batch.items:
            written = self.batch.items[kind, key]
            return written[0] if written and isinstance(written[0], shape) else None
        if any(kind == cleared and key.startswith(prefix) for cleared, prefix in self.batch.clear):
            return None
        return self.vault.items(kind, shape, self.ledger.now, key).get(key)

    def items(self, kind: str, shape: type[M]) -> dict[str, M]:
        """Give every stored item of a kind, as this turn has left them."""
        cleared = tuple(prefix for each, prefix in self.batch.clear if each == kind)
        stored = self.vault.items(kind, shape, self.ledger.now)
        kept = {key: item for key, item in stored.items() if not key.startswith(cleared)}
        written = {key: self.item(kind, shape, key) for each, key in self.batch.items if each == kind}
        return {key: item for key, item in (kept | written).items() if item}

    def put(self, kind: str, key: str, item: BaseModel, expiry: datetime | None) -> None:
        """Store an item when the turn is written."""
        self.batch.items[kind, key] = (item, expiry)

    def drop(self, kind: str, key: str = "") -> None:
        """Delete an item when the turn is written."""
        self.batch.items[kind, key] = None

    def book(self, round_name: str, at: datetime | None) -> None:
        """Say when a feature's round is next due for them, if ever."""
        self.batch.clear.add((round_name, ""))
        if at:
            self.put(round_name, at.astimezone(UTC).isoformat(), Frozen(), None)

    def withdraw(self, buttons: Iterable[str]) -> None:
        """Make some buttons stop working."""
        for name in buttons:
            self.drop(conversation.BUTTON, name)
            self.drop(conversation.WORDY_BUTTON, name)

    def clear_conversations(self, *, everywhere: bool = True) -> None:
        """Delete the stored turns of every thread, or of this one."""
        here = (conversation.THREAD, conversation.UNANSWERED, conversation.EXCHANGE)
        kinds, prefix = (conversation.CONVERSATION, "") if everywhere else (here, self.history.key)
        self.batch.clear |= {(kind, prefix) for kind in kinds}
        self.batch.items = {place: item for place, item in self.batch.items.items() if place[0] not in kinds}
        self.thread = Thread(at=self.ledger.now)
        self.history.clear()

    def fork(self) -> Self:
        """Give a copy to try changes on. Nothing done to it is written."""
        other = copy.copy(self)
        other.ledger = Ledger(self.ledger.records, self.ledger.now, self.ledger.change_set)
        other.preferences, other.batch = self.preferences.model_copy(), Batch()
        return other


def _outlasts_memory_off(body: Body) -> bool:
    return isinstance(body, Rule) or (isinstance(body, Commitment) and not (body.deadline or body.planned))
