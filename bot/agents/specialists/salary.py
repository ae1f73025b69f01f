"""What a job pays, from official tables and comparable postings."""

from bot.agents.model import GuardedModel
from bot.agents.occupations import with_occupations
from bot.agents.specialists.base import Findings, Specialist
from bot.core.brief import Brief
from bot.features.catalog import Catalog
from bot.features.pay.lookup import HOURLY, YEARLY, look_up
from bot.memory.conversation import Ask

_PROMPT = """\
Your field is pay. When wage figures are shown above, add three sentences at most, the next step included: where in \
that range someone with their experience might reasonably aim, and how it sits with their floor or offers. Official \
figures have no seniority or employer in them, so call that your judgment, and name percentiles rather than new \
amounts. Where they are called a poor match, or there are none, go by the postings and their own offers, and answer \
whatever else they asked. Make no range out of fewer than three postings. Never estimate pay for another country, a \
named employer, bonuses or equity, and never convert a currency."""


def _wants_figures(ask: Ask) -> bool:
    return bool(ask.role or ask.places or ask.topic in (YEARLY, HOURLY))


async def _settles(model: GuardedModel, brief: Brief, ask: Ask, catalog: Catalog) -> Catalog:
    return await with_occupations(model, brief, ask, catalog) if _wants_figures(ask) else catalog


def _finds(brief: Brief, ask: Ask, catalog: Catalog) -> Findings:
    """Show the range if they asked for it. For any other question about pay, only the model sees it."""
    wages = look_up(brief, ask, catalog)
    if _wants_figures(ask):
        return Findings(
            {"their_figures": wages.standings}, wages.card, is_final=wages.card.asks, follows=wages.is_poor_match
        )
    return Findings({"wages": "" if wages.card.asks else wages.card.text, "their_figures": wages.standings})


SPECIALIST = Specialist(
    name="salary",
    description=f'what a job pays, and comparing places. topic "{YEARLY}" or "{HOURLY}" if they want wage figures',
    prompt=_PROMPT,
    finds=_finds,
    look_up="wages and comparable postings for another role or place",
    talk="pay",
    settles=_settles,
)
