"""Pay as people get it, and what a change to an offer leaves alone. It is Monday 11 January 2027, in Leeds."""

from datetime import date

import pytest

from bot.core.money import annual
from bot.features.offers.worth import Sums, value_of
from bot.memory.records import Figure, Offer, Rule
from bot.memory.values import Money
from tests.scenes import ahead, id_of, in_leeds, on, pay
from tests.talk import whole


@pytest.fixture
async def home(coach):
    await in_leeds(coach)
    return coach


async def offer(coach, text, **terms):
    return await coach.tell(f"Norvale: {text}", offers=[{"company": "Norvale", **terms}])


async def revise(coach, text, **terms):
    return await coach.tell(text, offers=[{"id": id_of(coach, Offer), **terms}])


async def floor(coach, least, **more):
    await coach.tell(f"at least {least['said']}", rules=[{"field": "pay_floor", "pay": least, **more}])


def held(coach):
    (only,) = coach.bodies(Offer)
    return only


async def test_pro_rata_pay_is_their_share_and_is_held_against_the_floor(home):
    await floor(home, pay("£37,000", 37_000, "GBP"))
    reply = await offer(home, "38,682 pro rata for 30 hrs", base=pay("38,682", 38_682, pro_rata=True, hours=30))
    assert all(part in reply.text for part in ("⛔", "£30,946"))
    await revise(home, "a full week there is 35 hours", base={"said": "35 hours", "full_time": 35})
    assert round(annual(held(home).base)) == 33_156
    assert "⛔" not in (await revise(home, "I can do 34 hours", base={"said": "34 hours", "hours": 34})).text


async def test_hourly_pay_counts_the_hours_and_a_raise_keeps_them(home):
    base = pay("$20.50 an hour", 20.5, "USD", "hour", hours=25)
    assert "US$26,650 a year" in whole(await offer(home, "$20.50 an hour, 25 hours a week", base=base))
    await revise(home, "up a dollar fifty, so 22", base=pay("22", 22))
    assert held(home).base == Money(amount=22, currency="USD", period="hour", hours=25)


async def test_each_part_of_a_ctc_counts_once(home):
    await offer(
        home,
        "9.5 LPA ctc, 6.5 fixed + 1L variable + 2L joining bonus",
        total=pay("9.5 LPA", 950_000, "INR"),
        base=pay("6.5 fixed", 650_000),
        bonus=pay("1L", 100_000, "INR"),
        sign_on=pay("2L", 200_000, "INR"),
    )
    worth = value_of(held(home))
    assert (worth.year_one, worth.four_years) == (Sums(850_000, 100_000, 0), Sums(2_800_000, 400_000, 0))


async def test_options_are_a_paper_spread_apart_from_cash_with_their_cost(home):
    terms = {"units": 40_000, "strike": pay("$2.10", 2.1, "USD"), "price": pay("$9.50", 9.5, "USD"), "vesting_years": 4}
    await offer(
        home, "$150k. 40,000 options, $2.10 strike, $9.50 last round, four years", base=pay("$150k", 150_000), **terms
    )
    shown = (await home.say("!offers")).text
    assert "Year one: US$150,000 guaranteed, and US$74,000 of equity on paper" in shown
    assert "would cost US$84,000" in shown
    await revise(home, "there's a two year cliff", cliff_months=24)
    worth = value_of(held(home))
    assert (worth.year_one.paper, worth.four_years.paper) == (0, 296_000)


async def test_rsus_are_valued_by_their_price_and_vesting(home):
    await offer(home, "800 RSUs, 5/15/40/40", units=800, vesting=[5, 15, 40, 40])
    assert "need a share price" in (await home.say("!offers")).text
    await revise(home, "stock's at £125", price=pay("£125", 125, "GBP"))
    assert value_of(held(home)).year_one.paper == 5000
    await revise(
        home, "no wait, it's 30k a year in stock", drop=["equity"], equity=pay("30k", 30_000), equity_per_year=True
    )
    assert value_of(held(home)).four_years.paper == 120_000


async def test_a_change_touches_only_what_it_names(home):
    terms = {"base": pay("140k", 140_000), "bonus_percent": 10, "sign_on": pay("20k", 20_000)}
    await offer(home, "140k, 10% bonus, 20k to sign, answer by Friday", deadline=on("Friday", weekday="fri"), **terms)
    for text, change, wanted in [
        ("came up another 8k", {"base": pay("8k", 8000, by="amount")}, {"base": Money(amount=148_000, currency="GBP")}),
        ("and 5% more", {"base": pay("5%", 5, by="percent")}, {"base": Money(amount=155_400, currency="GBP")}),
        ("they pulled the sign-on", {"drop": ["sign_on"]}, {"sign_on": None}),
        (
            "3 more days",
            {"deadline": ahead("3 more days", 3, count_from=id_of(home, Offer))},
            {"deadline": date(2027, 1, 18)},
        ),
    ]:
        before = held(home)
        await revise(home, text, **change)
        history = {"earlier_bases": (*before.earlier_bases, before.base)} if "base" in wanted else {}
        assert held(home) == before.model_copy(update=wanted | history)


async def test_an_offer_is_held_against_a_rule_in_their_words_until_its_terms_change(home):
    await home.tell("hybrid, two days at most", rules=[{"field": "other_rule", "value": "hybrid, two days at most"}])

    def says(line, outcome):
        return {"terms": line, "checks": [{"rule": id_of(home, Rule), "line": line, "outcome": outcome}]}

    reply = await offer(home, "three days in the office", **says("three days in the office", "broken"))
    assert all(part in reply.text for part in ("⛔", "three days in the office"))
    assert "⛔" in (await home.say("!offers")).text
    await revise(home, "now 2 days in the office", drop=["terms"], **says("2 days in the office", "kept"))
    assert ("⛔" in (await home.say("!offers")).text, held(home).terms) == (False, "2 days in the office")


async def test_the_floor_is_held_against_the_base_and_only_in_its_own_currency(home):
    await floor(home, pay("150k", 150_000))
    reply = await offer(home, "170 OTE, 120 base", total=pay("170", 170_000), base=pay("120", 120_000))
    assert "£120,000 (of £170,000 in all), below your floor" in reply.text
    reply = await home.tell("Pell offered $55k", offers=[{"company": "Pell", "base": pay("$55k", 55_000)}])
    assert ("haven't compared" in reply.text, "below" in reply.text) == (True, False)
    await home.tell("they went up to 125", offers=[{"id": "?", "base": pay("125", 125_000)}])
    await home.press("Norvale")
    assert [each.base.amount for each in home.bodies(Offer)] == [125_000, 55_000]


async def test_a_figure_is_corrected_in_part_and_brought_up_before_it_is_contradicted(home):
    figure = {"company": "Norvale", "contact": "Dana", "pay": pay("165k", 165_000), "basis": "total"}
    await home.tell("Told Dana at Norvale 165k all in", figures=[figure])
    await home.tell("that was on Friday", figures=[{"id": id_of(home, Figure), "when": on("Friday", weekday="fri")}])
    reply = await home.tell("I'll tell Norvale 150", "Hold your line.", asks=[{"route": "negotiation"}])
    assert "You told Norvale (Dana) £165,000 total on 8 January" in reply.warnings[0]
