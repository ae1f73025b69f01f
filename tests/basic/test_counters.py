"""The base that basic mode suggests asking for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.counters import counter_for
from bot.core.money import annual
from bot.memory.records import Rule
from tests.features.offers.terms import STYLE, an_hour, dollars, gbp, offer, offers, usd

MARKET = [("median", 167280), ("75th percentile", 211860)]


def floor(pay):
    return Rule(field="pay_floor", value="", pay=pay)


@pytest.mark.parametrize(
    ("base", "rule", "market", "others", "ask", "says"),
    [
        (usd(150), None, MARKET, [], "$168,000", "median is $167,280"),
        (usd(220), None, MARKET, [], "$231,000", "modest"),
        (usd(150), None, [], [offer("Quillon", base=usd(170))], "$170,000", "Quillon"),
        (usd(150), None, [], [offer("Quillon", base=gbp(170)), offer(base=usd(170))], "$165,000", "rule of thumb"),
        (gbp(50), floor(usd(150)), MARKET, [], "£55,000", "another currency"),
        (an_hour(42), None, [], [], "$46.50/hour", "$42/hour"),
        (usd(110), floor(usd(150)), MARKET, [], "$150,000", "unlikely"),
    ],
)
def test_a_counter_rests_on_real_evidence(base, rule, market, others, ask, says):
    asked, why = counter_for(offer(base=base), rule, market, others, STYLE)
    assert STYLE.money(asked) == ask
    assert says in why


def test_there_is_no_counter_without_a_base():
    assert counter_for(offer(total=usd(170)), None, MARKET, [], STYLE) is None


@given(offers, dollars, st.lists(offers, max_size=2))
def test_a_counter_is_a_modest_raise_and_never_under_the_floor(terms, least, others):
    rivals = [other.model_copy(update={"company": "Quillon"}) for other in others]
    ask, _ = counter_for(terms, floor(least), MARKET, rivals, STYLE)
    base = annual(terms.base)
    assert (ask.currency, ask.period) == (terms.base.currency, terms.base.period)
    assert max(base * 1.05, least.amount) - 0.01 <= annual(ask) <= max(base * 1.15, least.amount * 1.02) + 0.01


@pytest.mark.parametrize(("top", "asked"), [(106, 106), (130, 110), (100, 110)])
def test_a_counter_stays_within_a_posted_range_that_has_room(top, asked):
    assert counter_for(offer(base=usd(100)), None, [], [], STYLE, usd(top))[0].amount == asked * 1000
