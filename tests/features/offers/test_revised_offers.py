"""An offer that changes after it was first saved."""

from datetime import date, time

import pytest

from bot.core.money import annual, needed
from bot.features.offers.worth import value_of
from bot.memory.records import Application, Commitment, Figure, Offer
from bot.memory.values import Money
from tests.scenes import ahead, id_of, in_leeds, on, pay, stamps


async def offered(coach, text, **terms):
    await in_leeds(coach)
    await coach.tell(f"Norvale offered {text}", offers=[{"company": "Norvale", **terms}])
    return id_of(coach, Offer)


async def test_a_deadline_keeps_its_time_and_a_reminder_can_count_from_it(coach):
    name = await offered(
        coach, "50k, by noon on the 21st", base=pay("50k", 50_000), deadline=on("noon on the 21st", "01-21", "12:00")
    )
    await coach.tell("I have until the 22nd", offers=[{"id": name, "deadline": on("the 22nd", "01-22")}])
    (offer,) = coach.bodies(Offer)
    assert (offer.deadline, offer.deadline_clock) == (date(2027, 1, 22), time(12))
    when = ahead("2 days before", -2, count_from=name)
    await coach.tell("remind me 2 days before to decide", todos=[{"what": "decide", "when": when}])
    assert stamps(coach, Commitment) == ["01-20"]


async def test_a_total_is_not_counted_once_one_of_its_parts_has_changed(coach):
    parts = {
        "total": pay("70k", 70_000),
        "base": pay("55k", 55_000),
        "bonus": pay("10k", 10_000),
        "sign_on": pay("5k", 5000),
    }
    name = await offered(coach, "70k: 55k fixed, 10k variable, 5k joining", **parts)
    await coach.tell(
        "fixed is 57k now, no joining", offers=[{"id": name, "base": pay("57k", 57_000), "drop": ["sign_on"]}]
    )
    (offer,) = coach.bodies(Offer)
    assert (offer.total, offer.earlier_total.amount, value_of(offer).year_one.conditional) == (None, 70_000, 10_000)


async def test_more_shifts_and_a_doubled_sum_are_worked_out_by_code(coach):
    base = pay("21.40", 21.4, period="hour", hours=23, days=2)
    name = await offered(coach, "21.40 an hour, 2 shifts of 11.5, 1k sign on", base=base, sign_on=pay("1k", 1000))
    change = {"id": name, "base": {"days": 3}, "sign_on": pay("doubled", 100, by="percent")}
    await coach.tell("3 days now and the sign on doubled", offers=[change])
    (offer,) = coach.bodies(Offer)
    assert (offer.base.hours, offer.sign_on.amount) == (34.5, 2000)


async def test_a_new_floor_is_held_against_an_open_offer_and_gives_a_figure_its_basis(coach):
    await offered(coach, "50k all in", total=pay("50k", 50_000))
    floor = {"field": "pay_floor", "pay": pay("60k", 60_000), "basis": "total"}
    assert "⛔ Norvale" in (await coach.tell("at least 60k total", rules=[floor])).text
    await coach.tell("told Norvale 65k", figures=[{"company": "Norvale", "pay": pay("65k", 65_000)}])
    assert coach.bodies(Figure)[0].basis == "total"


async def test_cents_a_bonus_in_months_and_a_term_that_has_gone(coach):
    first = {"base": pay("3000 a month", 3000, period="month"), "bonus_months": 4, "terms": "four 10s, free parking"}
    name = await offered(coach, "3000 a month, 4 months bonus, four 10s, free parking", **first)
    change = {"id": name, "terms": "three 12s", "terms_gone": "four 10s", "units": 100, "strike": pay("40c", 0.4)}
    await coach.tell("three 12s now, and 100 options at 40c", offers=[change])
    (offer,) = coach.bodies(Offer)
    assert (offer.terms, offer.shares.strike.amount) == ("free parking; three 12s", 0.4)
    assert value_of(offer).year_one.conditional == 12_000


async def test_a_full_time_floor_is_set_against_the_full_time_figure(coach):
    await in_leeds(coach)
    await coach.tell("nothing under 38k fte", rules=[{"field": "pay_floor", "pay": pay("38k", 38_000, pro_rata=True)}])
    base = pay("41,200", 41_200, pro_rata=True, hours=23)
    reply = await coach.tell("Norvale: 41,200 pro rata, 23 hours", offers=[{"company": "Norvale", "base": base}])
    assert (len(coach.bodies(Offer)), "⛔" in reply.text) == (1, False)


async def test_chinese_numerals_bear_an_amount_out_or_not(coach):
    for amount in (28_000, 25_000):
        figure = {"company": "云杉", "pay": pay("两万五", amount, "CNY", "month")}
        await coach.tell("我跟云杉说了月薪两万五人民币", language="zh", figures=[figure])
    assert [each.pay.amount for each in coach.bodies(Figure)] == [25_000]


async def test_shares_in_another_currency_leave_the_salary_in_their_own(coach):
    name = await offered(coach, "60k, 80k USD in RSUs", base=pay("60k", 60_000), equity=pay("80k USD", 80_000, "USD"))
    assert [(each.base.currency, each.equity.currency) for each in coach.bodies(Offer)] == [("GBP", "USD")]
    await coach.tell("no, the salary is in euros", offers=[{"id": name, "base": pay("in euros", 60_000, "EUR")}])
    assert coach.bodies(Offer)[0].base.currency == "EUR"


@pytest.mark.parametrize(
    ("floor", "offer", "is_met"),
    [
        (Money(amount=15.25, period="hour"), Money(amount=31_000, hours=30, full_time=37.5), True),
        (Money(amount=16, period="hour"), Money(amount=31_000, hours=30, full_time=37.5), False),
        (Money(amount=480, period="day"), Money(amount=520, period="day", days=3), True),
        (Money(amount=480, period="day"), Money(amount=59, period="hour", hours=36), False),
        (Money(amount=5500, period="month"), Money(amount=5200, period="month", payments=13), False),
        (Money(amount=37_000), Money(amount=38_682, hours=30, full_time=37.5), False),
    ],
)
def test_a_floor_is_set_against_pay_on_that_pays_own_hours(floor, offer, is_met):
    assert (annual(offer) >= needed(floor, offer)) == is_met


@pytest.mark.parametrize(
    ("words", "amount", "is_saved"),
    [
        ("dedh lakh a month", 150_000, True),
        ("dedh lakh a month", 15_000, False),
        ("5 grand and a half a month", 5500, True),
    ],
)
async def test_an_amount_in_unknown_words_is_checked_by_its_unit(coach, words, amount, is_saved):
    await coach.tell(f"told Orbi {words}", figures=[{"company": "Orbi", "pay": pay(words, amount, period="month")}])
    assert bool(coach.bodies(Figure)) == is_saved


async def test_a_number_in_another_clause_casts_no_doubt_on_a_deadline(coach):
    await in_leeds(coach)
    offer = {"company": "浪速", "base": pay("月給28万", 280_000, "JPY", "month"), "deadline": on("今月末まで", "01-31")}
    await coach.tell("浪速から内定！月給28万、賞与年2回、返事は今月末まで", language="ja", offers=[offer])
    assert coach.bodies(Offer)[0].deadline == date(2027, 1, 31)


@pytest.mark.parametrize(
    ("base", "rise", "result"),
    [
        (pay("4,800 a month", 4800, period="month"), pay("6k a year", 6000, period="year"), 5300),
        (pay("4,200 a month x 14", 4200, period="month", payments=14), pay("1,400 a year", 1400, period="year"), 4300),
        (pay("50k", 50_000), pay("200 a month", 200, period="month"), 52_400),
        (pay("20 an hour, 30 hours", 20, period="hour", hours=30), pay("1,560 a year", 1560, period="year"), 21),
    ],
)
async def test_a_rise_for_another_period_is_spread_over_the_base(coach, base, rise, result):
    name = await offered(coach, base["said"], base=base)
    await coach.tell(f"they added {rise['said']}", offers=[{"id": name, "base": rise | {"by": "amount"}}])
    now = coach.bodies(Offer)[0].base
    assert (now.amount, now.period) == (result, base["period"] or "year")


async def test_a_fixed_term_is_worth_only_its_months(coach):
    await offered(coach, "500 a day for 6 months", base=pay("500 a day", 500, period="day"), contract_months=6)
    text = (await coach.say("!offers")).text
    assert "Over the 6 months: £65,000 if full time" in text
    assert "Four years" not in text


@pytest.mark.parametrize(
    "refusal",
    [
        {"facts": [{"field": "declined_offer", "value": "Quillon"}]},
        {"applications": [{"company": "Quillon", "stage": "declined"}]},
        {
            "facts": [{"field": "declined_offer", "value": "Quillon"}],
            "applications": [{"company": "Quillon", "stage": "declined"}],
        },
    ],
)
@pytest.mark.parametrize("employer", ["Quillon", "Brindle"])
async def test_an_offer_that_is_refused_in_the_same_breath_is_one_closed_offer(coach, refusal, employer):
    await coach.tell(f"I work at {employer}", facts=[{"field": "current_employer", "value": employer}])
    offer = {"company": "Quillon", "base": pay("£78k", 78_000, "GBP")}
    await coach.tell("Quillon offered £78k and I said no", offers=[offer], **refusal)
    assert coach.bodies(Offer) == []
    assert (await coach.say("!offers")).text.count("Quillon") == 1


async def test_a_range_that_they_named_keeps_both_ends(coach):
    await in_leeds(coach)
    figure = {"company": "Norvale", "pay": pay("50", 50_000), "top": pay("55k", 55_000)}
    assert "£50,000 to £55,000" in (await coach.tell("told Norvale 50-55k", figures=[figure])).saved[0]


async def test_units_that_vest_each_year_and_pay_twice_a_month(coach):
    terms = {"base": pay("5,800 twice a month", 5800, period="half-month"), "price": pay("92", 92)}
    await offered(coach, "5,800 twice a month, 400 RSUs a year at 92", units=400, equity_per_year=True, **terms)
    worth = value_of(coach.bodies(Offer)[0])
    assert (worth.year_one.guaranteed, worth.year_one.paper) == (139_200, 36_800)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("they doubled the options", {"units": 16_000}),
        ("it's 7.5 hours more", {"base": {"said": "7.5 hours more", "hours": 30}}),
        ("extended by 3 months", {"contract_months": 9}),
    ],
)
async def test_a_number_that_has_no_difference_of_its_own_can_be_changed_by_one(coach, text, change):
    base = pay("41k pro rata", 41_000, hours=22.5, pro_rata=True)
    name = await offered(
        coach, "41k pro rata, 22.5 hours, 6 months, 8000 options", base=base, units=8000, contract_months=6
    )
    assert (await coach.tell(text, offers=[{"id": name, **change}])).saved


async def test_a_doubtful_deadline_does_not_hold_back_the_terms(coach):
    await offered(coach, "50k, answer by 3/2", base=pay("50k", 50_000), deadline=on("3/2", "02-03", unsure=True))
    assert [(each.base.amount, each.deadline) for each in coach.bodies(Offer)] == [(50_000, None)]
    await coach.say("yes")
    assert coach.bodies(Offer)[0].deadline == date(2027, 2, 3)


async def test_a_reminder_follows_the_deadline_that_it_counts_from(coach):
    name = await offered(coach, "50k, by 25 Jan", base=pay("50k", 50_000), deadline=on("25 Jan", "01-25"))
    when = ahead("2 days before", -2, count_from=name)
    await coach.tell("remind me 2 days before to decide", todos=[{"what": "decide", "when": when}])
    await coach.tell("it's 22 Jan now", offers=[{"id": name, "deadline": on("22 Jan", "01-22")}])
    assert stamps(coach, Commitment) == ["01-20"]


async def test_a_corrected_company_takes_all_its_records_along(coach):
    await offered(coach, "50k", base=pay("50k", 50_000))
    figure = {"company": "Norvale", "pay": pay("55", 55_000), "top": pay("60k", 60_000)}
    await coach.tell("told Norvale 55-60k", figures=[figure])
    await coach.tell("54k, not 55", figures=[{"id": id_of(coach, Figure), "pay": pay("54k", 54_000)}])
    right = {"id": id_of(coach, Application), "company": "Brindle", "correction": True}
    await coach.tell("I meant Brindle", applications=[right])
    assert [each.company for each in coach.bodies(Offer | Figure)] == ["Brindle", "Brindle"]
    assert coach.bodies(Figure)[0].top.amount == 60_000


async def test_pro_rata_and_a_cliff_can_be_taken_away(coach):
    base = pay("40k pro rata", 40_000, hours=30, pro_rata=True)
    name = await offered(coach, "40k pro rata, 30 hours, a cliff", base=base, cliff_months=12)
    change = {"id": name, "base": pay("40k", 40_000, drop=["pro_rata"]), "drop": ["cliff_months"]}
    await coach.tell("the 40k is what I'd get, and no cliff", offers=[change])
    assert [(annual(each.base), each.cliff_months) for each in coach.bodies(Offer)] == [(40_000, None)]


async def test_an_allowance_is_guaranteed_cash_but_not_base(coach):
    terms = {"allowance": pay("400 a month", 400, period="month"), "bonus_percent": 10}
    await offered(coach, "70k, 10% and 400 a month for a car", base=pay("70k", 70_000), **terms)
    year = value_of(coach.bodies(Offer)[0]).year_one
    assert (year.guaranteed, year.conditional) == (74_800, 7000)


async def test_an_offer_keeps_the_bases_that_it_had(coach):
    name = await offered(coach, "50k", base=pay("50k", 50_000))
    await coach.tell("up 3k", offers=[{"id": name, "base": pay("3k", 3000, by="amount")}])
    assert "Earlier, the base was £50,000." in (await coach.say("!offers")).text


@pytest.mark.parametrize(
    ("terms", "gone", "left"),
    [
        ("bono en dos pagos. una noche al mes", "una noche al mes", "bono en dos pagos"),
        ("試用期間あり、週二在宅、転勤なし", "週二在宅", "試用期間あり; 転勤なし"),
        ("parking, one Sunday in four", "Sunday", "parking"),
    ],
)
async def test_only_the_term_that_is_gone_goes(coach, terms, gone, left):
    name = await offered(coach, f"50k, {terms}", base=pay("50k", 50_000), terms=terms)
    await coach.tell(f"no more {gone}", offers=[{"id": name, "terms_gone": gone}])
    assert coach.bodies(Offer)[0].terms == left


@pytest.mark.parametrize(
    ("change", "ends"),
    [
        ({"top": pay("2k", 2000, by="amount")}, (50_000, 57_000)),
        ({"pay": pay("2k", -2000, by="amount"), "top": pay("2k", -2000, by="amount")}, (48_000, 53_000)),
        ({"pay": pay("2k", 2000, by="amount"), "top": {"said": "top stays"}}, (52_000, 55_000)),
    ],
)
async def test_each_end_of_a_range_moves_from_where_it_was(coach, change, ends):
    await in_leeds(coach)
    figure = {"company": "Norvale", "pay": pay("50", 50_000), "top": pay("55k", 55_000)}
    await coach.tell("told Norvale 50-55k", figures=[figure])
    await coach.tell("out by 2k, top stays", figures=[{"id": id_of(coach, Figure), **change}])
    assert [(each.pay.amount, each.top.amount) for each in coach.bodies(Figure)] == [ends]


async def test_a_pro_rata_allowance_has_the_bases_share(coach):
    terms = {"base": pay("40k", 40_000, hours=30, pro_rata=True), "allowance": pay("1,200", 1200, pro_rata=True)}
    await offered(coach, "40k and 1,200, both pro rata, for 30 hours", **terms)
    assert value_of(coach.bodies(Offer)[0]).year_one.guaranteed == 32_960


async def test_a_receipt_calls_gone_only_what_has_gone(coach):
    pay_words = "half after 12 months, and a raise on certifying"
    name = await offered(coach, f"50k, {pay_words}", base=pay("50k", 50_000), other_pay=pay_words)
    reply = await coach.tell("only a raise on certifying", offers=[{"id": name, "other_pay": "a raise on certifying"}])
    assert reply.saved[0].endswith("and no longer “half after 12 months”")


async def test_a_package_that_includes_its_pension_gives_the_base(coach):
    name = await offered(coach, "a 55k package with 10% pension", total=pay("55k", 55_000), pension_percent=10)
    await coach.tell("up 11k", offers=[{"id": name, "total": pay("11k", 11_000, by="amount")}])
    assert "Year one: £60,000 guaranteed\n" in (await coach.say("!offers")).text
    reply = await coach.tell("with pension", offers=[{"id": name, "pension_percent": 12}])
    assert "I can't find 12%" in reply.text
