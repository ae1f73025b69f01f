"""One turn's working state: what was loaded for it, and what it will write."""

import logging
import re
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.agents.brief import Action, Brief, Exchange, Practice
from bot.agents.model import GuardedModel, ModelDown
from bot.agents.reading import Reading
from bot.agents.research import Researcher
from bot.config import Settings
from bot.core import state
from bot.core.limits import Limits
from bot.core.messages import Button, CommandInfo, Platform
from bot.core.state import Outcome, Preferences, Received, Recording, Retry, Thread
from bot.documents.audio import Whisper
from bot.knowledge.catalog import Catalog
from bot.knowledge.schedule import Habits
from bot.knowledge.wording import clip
from bot.memory.ledger import Ledger
from bot.memory.links import Links
from bot.memory.records import Record, Rule, Source
from bot.memory.vault import Batch, Vault

log = logging.getLogger(__name__)
_EXCHANGES_KEPT = 8
_QUESTION_LASTS = _PRACTICE_LASTS = timedelta(days=1)
_KEPT_WITH_MEMORY_OFF = timedelta(hours=1)
_BUTTONS_LAST = timedelta(days=365)


@dataclass(frozen=True)
class Install:
    """What every turn shares."""

    settings: Settings
    catalog: Catalog
    commands: Sequence[CommandInfo]
    links: Links
    limits: Limits
    model: GuardedModel | None
    researcher: Researcher | None
    whisper: Whisper | None

    @property
    def model_name(self) -> str:
        """The model's name, or "" in basic mode."""
        return self.model.model if self.model else ""


class Turn:
    """Blocking: it reads the store when made. Nothing is written until its batch is."""

    def __init__(self, install: Install, vault: Vault, received: Received, platform: Platform, now: datetime) -> None:
        self.platform = platform
        self.install = install
        self.vault = vault
        self.incoming = received.incoming
        self.outcome = received.outcome or Outcome()
        self.batch = Batch()
        self.preferences = vault.items(state.PREFERENCES, Preferences, now).get("", Preferences())
        self.planned_for = self.habits  # as they were when the next reminder was worked out
        self.ledger = Ledger(vault.records(), now, self.outcome.undo)
        self.thread_key = vault.key.digest(
            "thread", self.incoming.address.identity.platform, self.incoming.address.thread
        )
        self.thread = vault.items(state.THREAD, Thread, now, self.thread_key).get(self.thread_key, Thread(at=now))
        if now - self.thread.at > _QUESTION_LASTS:
            self.thread = Thread(at=now, practice=self.thread.practice)
        exchanges = vault.items(state.EXCHANGE, Exchange, now, self.thread_key).values()
        self.history = sorted(exchanges, key=lambda each: each.number)

        self.message = self.incoming.text.strip()  # the person's own words, once a paste has been split off
        self.pasted = self.posting = ""
        self.unsaved: list[Record] = []  # for this turn only, when memory is off
        self.files: dict[str, str] = {}
        self.sheet: list[list[list[str]]] = []
        self.spoken = False
        self.action = received.action
        self.source: Source = "stated"
        self.also_wake: str | None = None  # another person, who now has something in their inbox
        self.erased: str = ""  # "something" or "everything"
        self.failed: Retry | None = None  # what to try again, if the model fails in this turn
        self.repeats: Retry | None = None  # what this turn is trying again
        self.insists = False

    @property
    def now(self) -> datetime:
        """The time where the person is."""
        return self.ledger.now.astimezone(self.habits.zone)

    @property
    def habits(self) -> Habits:
        """How they want to be reminded."""
        chosen = self.preferences
        zone = ZoneInfo(chosen.zone) if chosen.zone else UTC
        return Habits(zone, chosen.quiet, chosen.paused, chosen.digest, chosen.paused_until)

    @property
    def companies(self) -> list[str]:
        """The companies in their search, the latest first."""
        return self.brief().companies

    @property
    def conversation_expiry(self) -> datetime:
        """When what is said now must go."""
        days = timedelta(days=self.install.settings.coach_conversation_days)
        return self.ledger.now + (days if self.preferences.memory_on else _KEPT_WITH_MEMORY_OFF)

    def brief(self, recalled: Iterable[Record] = ()) -> Brief:
        """Give what the agents may use."""
        usable = self.ledger.active() if self.preferences.memory_on else [record for record, _ in self.ledger.of(Rule)]
        practice: Practice | None = self.thread.practice
        if practice and self.now - practice.at > _PRACTICE_LASTS:
            practice = practice.model_copy(update={"paused": True})
        return Brief(
            now=self.now,
            message=self.message,
            pasted=self.pasted,
            posting=self.posting or next((each.posting for each in reversed(self.history) if each.posting), ""),
            records=(*usable, *self.unsaved),
            recalled=tuple(recalled),
            history=tuple(self.history),
            practice=practice,
            question=self.thread.question,
            memory_on=self.preferences.memory_on,
        )

    async def show(self, text: str) -> None:
        """Show work in progress. It is a courtesy, so a failure does not stop the turn."""
        try:
            await self.platform.show(self.incoming.address, text)
        except Exception as error:
            log.warning("could not show progress (%s)", type(error).__name__)

    def charge(self) -> None:
        """Count a model call against the day's allowances."""
        self.install.limits.charge(self.incoming.address.identity, self.ledger.now)

    def model_failed(
        self, trouble: ModelDown, reading: Reading | None = None, recording: Recording | None = None
    ) -> None:
        """Note that the reply is not the model's, when it should be back, and how to try again."""
        now = self.ledger.now
        self.outcome.plain = True
        self.outcome.model_back = now + timedelta(seconds=trouble.back) if trouble.back > 0 else None
        at = self.repeats.at if self.repeats else now
        self.failed = Retry(at=at, incoming=self.incoming, thread=self.thread, reading=reading, recording=recording)

    def put(self, kind: str, key: str, item: BaseModel, expiry: datetime | None) -> None:
        """Store an item when the turn is written."""
        self.batch.items[kind, key] = (item, expiry)

    def remember_exchange(self, reading: Reading, said: str, answered: str, posting: str = "", draft: str = "") -> None:
        """Add to the thread's recent turns, in the place of the oldest."""
        number = self.history[-1].number + 1 if self.history else 0
        said, answered = (
            "" if _names_any(text, self.outcome.stale) else text for text in (clip(said, 1000), answered[:1500])
        )
        arguments = Reading(
            route=reading.route, task=reading.task, role=reading.role, places=reading.places, company=reading.company
        )
        exchange = Exchange(
            number=number,
            at=self.ledger.now,
            said=said,
            answered=answered,
            reading=arguments,
            posting=posting,
            draft=draft,
        )
        self.put(state.EXCHANGE, f"{self.thread_key}:{number % _EXCHANGES_KEPT}", exchange, self.conversation_expiry)

    def unsay(self, values: Sequence[str]) -> None:
        """Blank the stored turns that name what is no longer true, so that it reaches no later prompt."""
        days = timedelta(days=self.install.settings.coach_conversation_days)
        blank = {"said": "", "answered": "", "draft": ""}
        for key, each in self.vault.items(state.EXCHANGE, Exchange, self.now).items():
            if _names_any(f"{each.said}\n{each.answered}", values):
                self.put(
                    state.EXCHANGE, key, each.model_copy(update=blank), min(each.at + days, self.conversation_expiry)
                )
        self.history = [
            each.model_copy(update=blank) if _names_any(f"{each.said}\n{each.answered}", values) else each
            for each in self.history
        ]

    def clear_conversations(self, *, everywhere: bool = True) -> None:
        """Delete the stored turns of every thread, or of this one."""
        kinds, prefix = (state.CONVERSATION, "") if everywhere else ((state.THREAD, state.EXCHANGE), self.thread_key)
        self.batch.clear |= {(kind, prefix) for kind in kinds}
        self.batch.items = {place: item for place, item in self.batch.items.items() if place[0] not in kinds}
        self.thread, self.history = Thread(at=self.ledger.now), []

    def button(self, action: Action) -> Button:
        """Put a command behind an opaque id. Newer ids sort later."""
        button_id, wordy = f"{time.time_ns():x}{secrets.token_hex(4)}", action.wordy or action.text or action.reading
        kind, expiry = (
            (state.WORDY_BUTTON, self.conversation_expiry) if wordy else (state.BUTTON, self.ledger.now + _BUTTONS_LAST)
        )
        self.put(kind, button_id, action, expiry)
        return Button(id=button_id, label=action.label, form=action.form)


def stored_actions(vault: Vault, now: datetime, prefix: str = "") -> dict[str, Action]:
    """Give the commands behind this person's buttons, by id."""
    return vault.items(state.BUTTON, Action, now, prefix) | vault.items(state.WORDY_BUTTON, Action, now, prefix)


def _names_any(text: str, values: Sequence[str]) -> bool:
    """Tell whether a text holds one of some values, as whole words."""
    return any(re.search(rf"(?i)(?<!\w){re.escape(value)}", text) for value in values)
