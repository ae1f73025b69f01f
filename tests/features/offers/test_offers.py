from dataclasses import astuple
from datetime import date

import pytest
from hypothesis import given

from bot.features.offers.labels import describe_offer
from bot.features.offers.worth import compare, job_of, value_of
from bot.memory.values import Money
from tests.features.offers.terms import STYLE, an_hour, dollars, gbp, offer, offers, usd


def sums(of):
    """Give guaranteed, conditional and paper pay in thousands, for year one and then for four years."""
    worth = value_of(of)
    return [part / 1000 for each in (worth.year_one, worth.four_years) for part in astuple(each)]


@pytest.mark.parametrize(
    ("terms", "wanted", "note"),
    [
        (
            {"base": usd(150), "bonus_percent": 10, "sign_on": usd(20), "equity": usd(200)},
            [170, 15, 50, 620, 60, 200],
            "25%",
        ),
        ({"base": usd(150), "equity": usd(200), "vesting": (5, 15, 40, 40)}, [150, 0, 10, 600, 0, 200], ""),
        ({"base": usd(150), "equity": usd(100), "vesting": (20,) * 5}, [150, 0, 20, 600, 0, 80], ""),
        (
            {"base": usd(100), "bonus": usd(10), "bonus_percent": 10, "bonus_guaranteed": True},
            [110, 0, 0, 440, 0, 0],
            "",
        ),
        ({"base": usd(120), "bonus": usd(20), "total": usd(170)}, [120, 20, 0, 480, 80, 0], "only the parts"),
        ({"base": usd(120), "total": usd(170)}, [120, 50, 0, 480, 200, 0], ""),
        ({"base": gbp(80), "equity": usd(100)}, [80, 0, 0, 320, 0, 0], "in USD"),
        ({"base": an_hour(50)}, [104, 0, 0, 416, 0, 0], "2,080"),
        ({"total": usd(170)}, [0, 170, 0, 0, 680, 0], "base"),
        ({}, [0] * 6, "base"),
    ],
)
def test_guaranteed_pay_is_kept_apart_and_assumptions_are_said(terms, wanted, note):
    assert sums(offer(**terms)) == wanted
    assert [note in each for each in value_of(offer(**terms)).notes] == [True] * bool(note)


@given(offers, dollars)
def test_a_quoted_total_counts_nothing_twice(terms, total):
    before, after = sums(terms), sums(terms.model_copy(update={"total": total}))
    assert (after[0], after[2]) == (before[0], before[2])
    assert before[1] <= after[1] <= max(before[1], total.amount / 1000 - before[0] - before[2]) + 0.002


def test_an_offer_becomes_a_job_that_rules_can_check():
    job = job_of(offer(work_mode="hybrid", base=usd(120), bonus_percent=10, sign_on=usd(50)))
    assert (job.work_mode, job.base, job.total) == ("hybrid", usd(120), usd(132))
    assert job_of(offer(base=gbp(80), equity=usd(100))).total is None


def test_an_offer_reads_in_four_lines():
    terms = offer(role="Analyst", base=usd(150), bonus_percent=10, equity=usd(200), deadline=date(2026, 12, 29))
    assert describe_offer(terms, STYLE).splitlines() == [
        "**Norvale**, Analyst: $150,000 base, 10% bonus, $200,000 equity",
        "Year one: $150,000 guaranteed + $15,000 conditional, and $50,000 of equity on paper",
        "Four years: $600,000 guaranteed + $60,000 conditional, and $200,000 of equity on paper",
        "Answer by Tue 29 December (in 4 days). I assumed the equity vests 25% a year.",
    ]


def test_offers_are_ranked_twice_and_only_when_they_can_be():
    norvale = offer(base=usd(150))
    assert compare([norvale, offer("Quillon", base=usd(120), total=usd(170))], STYLE) == (
        "Norvale leads on guaranteed pay in year one ($150,000). "
        "If the conditional part pays out, Quillon leads ($170,000)."
    )
    assert "are level" in compare([norvale, offer("Quillon", base=Money(amount=150_000))], STYLE)
    assert "haven't ranked" in compare([norvale, offer("Quillon", base=gbp(90))], STYLE)
    assert "need the base for Quillon" in compare([norvale, offer("Quillon", total=usd(200))], STYLE)


def test_offers_for_different_hours_are_also_compared_by_the_hour():
    weeks = [
        offer(name, base=Money(amount=36_400, currency="USD", hours=each)) for name, each in (("A", 35), ("B", 40))
    ]
    assert "A's base is $20/hour and B's base is $17.50/hour" in compare(weeks, STYLE)
