"""Putting an ask to one specialist, with what recall finds for it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.core.calls import ModelDown, failed, troubles
from bot.core.cards import Card
from bot.core.companies import same_company
from bot.core.features import Advice, Adviser
from bot.core.message import Message
from bot.core.person import Person
from bot.memory.conversation import Ask
from bot.memory.recall import Recall
from bot.memory.records import Fact, Record, company_of

log = logging.getLogger(__name__)
_MOST_RECALLED_BY = 1000  # characters
_MOST_HITS, _MOST_KEPT = 16, 4

Guess = Callable[[Person, Message], Ask | None]  # blocking
Hits = list[Record] | None  # None if the search failed


@dataclass(frozen=True)
class Advisers:
    """The model's specialists, with basic mode behind them."""

    model: Adviser | None
    basic: Adviser | None
    recall: Recall
    guess: Guess | None = None

    async def search(self, person: Person, words: str) -> Hits:
        """Find what some words bring to mind, among what is written. This turn's changes are not yet."""
        if not (person.preferences.memory_on and words and person.ledger.records):
            return []
        vault, query = person.vault, words[:_MOST_RECALLED_BY]
        try:
            return await asyncio.to_thread(lambda: self.recall.search(vault, vault.records(), query, _MOST_HITS))
        except Exception as error:
            log.warning("recall failed (%s)", type(error).__name__)
            return None

    async def advise(self, person: Person, message: Message, ask: Ask, hits: Hits) -> Advice:
        """Give one answer."""
        warnings = [] if person.preferences.memory_on else ["Memory is off: I used only your rules."]
        if hits is None:
            warnings.append("I couldn't search your notes and stories just now. Your facts and rules still apply.")
        brief, advice = person.brief(message, _worth_recalling(person, hits or [], ask.company)), None
        if self.model and not troubles():
            try:
                advice = await self.model.advise(person, brief, ask)
            except ModelDown as trouble:
                failed(trouble)
        if advice is None:
            advice = await self.basic.advise(person, brief, ask) if self.basic else Advice(Card())
        return replace(advice, card=advice.card + Card(warnings=tuple(warnings)))


def _worth_recalling(person: Person, hits: list[Record], company: str) -> list[Record]:
    current = [each for hit in hits if (each := person.ledger.records.get(hit.id)) and each.status == "active"]
    current = [each for each in current if type(each.body) is not Fact]  # a specialist has those anyway
    about = [each for each in current if not company or same_company(company_of(each.body) or company, company)]
    return about[:_MOST_KEPT]
