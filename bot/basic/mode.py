"""Basic mode, as the wiring sees it. Its modules and tables load on first use: with a model, that is an outage."""

import asyncio
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, cast

from bot.basic.distress import in_distress
from bot.core.brief import Brief
from bot.core.features import Advice
from bot.core.person import Person
from bot.core.reading import F, Reading
from bot.features.catalog import Catalog
from bot.memory.conversation import Ask

if TYPE_CHECKING:
    from bot.basic.adviser import BasicAdviser
    from bot.basic.reader import BasicReader


class BasicMode:
    """A reader and an adviser that need no model."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    async def read(self, brief: Brief, context: Mapping[str, object]) -> Reading:
        """Read a message."""
        return await asyncio.to_thread(lambda: self._reader.read(brief, context))

    async def fill(self, form: type[F], text: str, brief: Brief, context: Mapping[str, object]) -> F:
        """Read a document."""
        return await asyncio.to_thread(lambda: self._reader.fill(form, text, brief, context))

    async def advise(self, person: Person, brief: Brief, ask: Ask) -> Advice:
        """Answer an ask."""
        return await asyncio.to_thread(lambda: self._adviser.advise(brief, ask))

    def senses_distress(self, words: str) -> bool:
        """Tell whether the person's own words, and not a paste among them, plainly show that they may be in danger."""
        return in_distress(words) and in_distress(import_module("bot.basic.pasted").split_pasted(words).own)

    def warm_up(self) -> None:
        """Load the tables, so that the first message need not."""
        _ = self._adviser
        self._reader.router.route("Where should I start?")
        import_module("bot.basic.statements").read_statements("I'm a nurse in Leeds, and applied to Norvale")
        in_distress("I would like to get started", self._catalog.embed)

    @cached_property
    def _reader(self) -> "BasicReader":
        return cast("BasicReader", import_module("bot.basic.reader").BasicReader(self._catalog))

    @cached_property
    def _adviser(self) -> "BasicAdviser":
        return cast("BasicAdviser", import_module("bot.basic.adviser").BasicAdviser(self._catalog))
