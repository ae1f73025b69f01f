"""The search itself: follow-ups, recruiters, references, direction and morale."""

from bot.agents.specialists.base import Findings, Specialist
from bot.core.brief import Brief
from bot.core.wording import clip
from bot.features.catalog import Catalog
from bot.features.guidance.accounts import account_of
from bot.features.guidance.tally import shortlist
from bot.features.offers.position import positions
from bot.features.offers.terms import figures_given
from bot.features.openings.watches import live_roles
from bot.memory.conversation import Ask
from bot.memory.records import Application, Commitment

_PROMPT = """\
Your field is the search itself. Take a position and give the reason, as a coach who knows this person would. Protect \
the secrecy of their search. If they are low or were turned down, say something kind and true before anything else, \
and make the next step small. Warn them plainly of anything that looks like a scam. On visas, contracts and the law, \
say what to ask and whom, not what the law is."""


def _finds(brief: Brief, ask: Ask, catalog: Catalog) -> Findings:
    to_do = [each for each in brief.of(Commitment) if each.state == "open" and not each.has_lapsed(brief.now.date())]
    return Findings(
        {
            "liked_or_saved_and_not_yet_applied_to": shortlist(brief),
            "live_roles_that_fit": live_roles(brief),
            "latest_applications": [clip(account_of(each, brief.style), 180) for each in brief.of(Application)[-7:]],
            "latest_to_dos": [clip(account_of(each, brief.style), 140) for each in to_do[-4:]],
            "offers": [clip(account_of(each.terms, brief.style), 200) for each in positions(brief)[-2:]],
            "figures_they_gave": figures_given(brief),
        }
    )


SPECIALIST = Specialist(
    name="strategy",
    description=(
        "the search itself and any other career question: what was said or done in it, follow-ups, recruiters, "
        "references, direction, morale"
    ),
    prompt=_PROMPT,
    finds=_finds,
)
