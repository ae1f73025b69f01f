"""Guessing which specialist a question is for, before it is read. A guess decides only what starts early."""

from bot.agents.reader import ModelReader
from bot.agents.specialists import DESCRIPTIONS, SPECIALISTS
from bot.core.companies import mentions
from bot.core.message import Message
from bot.core.person import Person
from bot.core.similarity import Embed, embed_reference
from bot.memory.conversation import Ask

QUICK, SLOW = 0.3, 5.0  # seconds for a reading: below, there is little to gain; above, the model has enough to do
_MARGIN = 0.04  # by which the likeliest must lead


def likely_ask(reader: ModelReader, embed: Embed, person: Person, message: Message) -> Ask | None:
    """Give the ask that a short question probably is, or None if that is too doubtful to spend a call on. Blocking."""
    words = message.words
    if not all(QUICK <= each <= SLOW for each in reader.waits):
        return None
    scores = embed_reference(embed, list(DESCRIPTIONS.values())) @ embed([words])[0]
    (best, route), (second, _), *_ = sorted(zip(scores, DESCRIPTIONS, strict=True), reverse=True)
    if best - second < _MARGIN or SPECIALISTS[route].look_up:  # its facts depend on what the reader will name
        return None
    return Ask(route=route, company=next((each for each in person.brief().companies if mentions(words, each)), ""))
