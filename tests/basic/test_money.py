from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic import money as reading
from bot.basic.money import amounts_in, parse_money
from bot.core import datafiles
from bot.core.style import Style
from bot.memory.values import Money

CURRENCIES = ["", *datafiles.load(reading.__file__, "money.yaml")["currencies"]]
monies = st.one_of(
    st.builds(Money, amount=st.integers(1000, 10**9), currency=st.sampled_from(CURRENCIES)),
    st.builds(
        Money,
        amount=st.integers(1, 10**7).map(lambda cents: cents / 100),
        currency=st.sampled_from(CURRENCIES),
        period=st.sampled_from(["month", "week", "day", "hour"]),
    ),
)


def show(money):
    return Style(date(2027, 1, 11)).money(money)


def shown(text, currency=""):
    return [show(each.money) for each in amounts_in(text, currency)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("$167,280", "$167,280"),
        ("150k", "150,000"),
        ("150,000", "150,000"),
        ("£45,000", "£45,000"),
        ("45.000 €", "€45,000"),
        ("45 000 €", "€45,000"),
        ("22,50 €/h", "€22.50/hour"),
        ("CHF 120'000", "CHF120,000"),
        ("CAD 90k", "CA$90,000"),
        ("C$90k", "CA$90,000"),
        ("$90k CAD", "CA$90,000"),
        ("18 LPA", "₹1,800,000"),
        ("12 lakh", "₹1,200,000"),
        ("₹12,00,000", "₹1,200,000"),
        ("$42/hr", "$42/hour"),
        ("38 an hour", "38/hour"),
        ("5k a month", "5,000/month"),
        ("€4,000 gross per month", "€4,000/month"),
        ("$1.2M", "$1,200,000"),
        ("120 grand", "120,000"),
        ("150 thousand dollars", "$150,000"),
        ("$401k", "$401,000"),
    ],
)
def test_a_sum_is_found_with_its_place_in_the_text(text, wanted):
    sentence = f"They said {text}, I think."
    (amount,) = amounts_in(sentence)
    assert (show(amount.money), sentence[amount.start : amount.end]) == (wanted, text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("$140-160k", ["$140,000", "$160,000"]),
        ("140k to 160k", ["140,000", "160,000"]),
        ("between 140 and 160k euros", ["€140,000", "€160,000"]),
        ("$40 – $45 per hour", ["$40/hour", "$45/hour"]),
        ("$90-120,000", ["$90,000", "$120,000"]),
        ("$900k-1.2M", ["$900,000", "$1,200,000"]),
        ("$500-2k", ["$500", "$2,000"]),
        ("$150k - 4 years", ["$150,000"]),
        ("$150k - 20% bonus", ["$150,000"]),
        ("$140k $160k", ["$140,000", "$160,000"]),
        ("$150k-ish", ["$150,000"]),
        ("$25 M-F", ["$25"]),
        ("an hourly rate of $42", ["$42/hour"]),
        ("170 OTE, 120 base", ["170,000", "120,000"]),
        ("150k puts you at the median", ["150,000"]),
    ],
)
def test_ranges_share_their_units_and_neighbors_do_not(text, wanted):
    assert shown(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        *("401k", "401(k) match", "a 403b", "since 2019", "2019-2024", "15%", "10k users", "5 years", "PHP 8"),
        *("10k monthly active users", "5-10k requests", "40,000 invoices", "lift 50 pounds", "I apply to 5 a day"),
        *("Seattle 98101", "H-1B", "B2B", "a 5k run", "try 3 times", "555-123-4567", "40 hours a week", "in 5m"),
        *("example.org/job/450000", "requisition 812345000"),
    ],
)
def test_other_numbers_are_not_money(text):
    assert shown(text) == []


def test_the_persons_currency_fills_in_but_never_overrides():
    assert shown("90k, $95k, £50k, US$80k", "CAD") == ["CA$90,000", "CA$95,000", "£50,000", "$80,000"]
    assert shown("90k, $95k", "GBP") == ["£90,000", "$95,000"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("170", "170,000"),
        ("120 base", "120,000"),
        ("45 a year", "45,000"),
        ("45/hr", "45/hour"),
        ("$22.50", "$22.50/hour"),
        ("$25", "$25/hour"),
        ("$500", "$500"),
        ("87350", "87,350"),
        ("140-160", "140,000"),
        ("150k for 60 of us", "150,000"),
        ("165 with a 10% bonus in 2027", "165,000"),
    ],
)
def test_bare_numbers_count_in_a_phrase_about_pay(text, wanted):
    assert show(parse_money(text)) == wanted


@pytest.mark.parametrize("text", ["", "competitive", "45", "3", "$0", "6 years", "170 OTE, 120 base", "9" * 400])
def test_a_phrase_that_cannot_be_told_gives_nothing(text):
    assert parse_money(text) is None


@given(monies)
def test_what_is_shown_reads_back(money):
    assert parse_money(show(money)) == money


@given(st.text("0123456789$£€ kKmM.,-/hr%toſİ٣\u00a0", max_size=60), st.booleans())
def test_amounts_in_any_text_are_in_order_and_apart(text, about_pay):
    edges = [edge for each in amounts_in(text, about_pay=about_pay) for edge in (each.start, each.end)]
    assert edges == sorted(edges)
