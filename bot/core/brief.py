"""What a reader or a specialist is given. Neither can change anything, or reach the store."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TypeVar

from bot.core.companies import in_full, mentions, same_company
from bot.core.message import Message
from bot.core.style import Style
from bot.memory.conversation import Exchange, Thread
from bot.memory.records import Body, Fact, FactField, Record, company_of

B = TypeVar("B", bound=Body)

_JUST_NOW = 3  # turns


@dataclass(frozen=True)
class Brief:
    """One message and what may be used to answer it. With memory off, `records` holds only rules and reminders."""

    now: datetime
    message: Message
    thread: Thread
    style: Style
    zone: str = ""
    records: tuple[Record, ...] = ()
    recalled: tuple[Record, ...] = ()
    history: tuple[Exchange, ...] = ()
    memory_on: bool = True
    shown: str = ""  # the alerts, cards and questions that code puts in the same reply as an adviser's answer
    earlier: Mapping[str, Body] = field(default_factory=dict)  # what lately changed records were before, by their ids

    def of(self, kind: type[B]) -> list[B]:
        """Give the records of one kind, oldest first."""
        return [record.body for record in self.records if type(record.body) is kind]

    def held(self, kind: type[B]) -> list[tuple[Record, B]]:
        """Give the records of one kind, each with its body."""
        return [(record, record.body) for record in self.records if type(record.body) is kind]

    def facts(self, *fields: FactField) -> list[str]:
        """Give what the person stated for some fields, in the order of the fields."""
        facts = self.of(Fact)
        return [fact.value for name in fields for fact in facts if fact.field == name]

    @property
    def companies(self) -> list[str]:
        """The companies in their search, the latest first."""
        return list(dict.fromkeys(name for each in reversed(self.records) if (name := company_of(each.body))))

    def company(self, name: str) -> str:
        """Give the company in their search that a name stands for, or "" if it is none, or could be either of two."""
        companies = self.companies
        return meant if name and (meant := in_full(name, companies)) in companies else ""

    def pasted_before(self, company: str) -> str:
        """Give a message that they pasted a moment ago, unless it is, or may be, another employer's."""
        turns = [each for each in self.history[-_JUST_NOW:] if each.pasted and self.now - each.at < timedelta(days=1)]
        text = turns[-1].pasted if turns else ""
        named = [each for each in self.companies if mentions(text, each)] if text else []
        is_theirs = mentions(text, company) if company else turns[-1:] == list(self.history[-1:])
        return text if is_theirs and all(same_company(each, company) for each in named) else ""

    @property
    def on_screen(self) -> list[Record]:
        """The records that the coach's last message saved, asked about, or had a button for."""
        orders = [self.thread.awaits, *(each.order for each in self.thread.offered)]
        ids = {name for each in orders if each for name in each.ids}
        return [record for record in self.records if record.id in ids or record.change_set in ids] if ids else []
