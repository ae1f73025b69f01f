"""Pay beside the base, start dates and corrections. It is Monday 11 January 2027, in Leeds."""

import pytest

from bot.memory.records import Commitment, Offer
from tests.scenes import ahead, id_of, in_leeds, on, pay, stamps
from tests.talk import whole


@pytest.fixture
async def scene(coach):
    await in_leeds(coach)
    await coach.tell("at least 40k", rules=[{"field": "pay_floor", "pay": pay("40k", 40_000)}])
    return coach


@pytest.mark.parametrize(
    ("more", "is_broken"),
    [
        ({"allowance": pay("4k", 4000)}, False),
        ({"allowance": pay("1k", 1000)}, True),
        ({"other_pay": "plus commission"}, False),
    ],
)
async def test_a_floor_is_not_called_broken_while_further_pay_could_meet_it(scene, more, is_broken):
    terms = {"company": "Pell", "base": pay("36k", 36_000)} | more
    said = whole(await scene.tell("Pell: 36k, 4k, 1k, plus commission", offers=[terms]))
    assert ("⛔" in said, "That is without" in said, "below your floor" in said) == (is_broken, not is_broken, True)


async def test_pay_that_is_not_added_up_is_named(scene):
    await scene.tell(
        "Pell: 45k and tips", offers=[{"company": "Pell", "base": pay("45k", 45_000), "other_pay": "tips"}]
    )
    assert "“tips” isn't counted" in (await scene.say("!offers")).text


async def test_a_misquoted_base_is_not_kept_as_an_earlier_offer(scene):
    await scene.tell("Pell: 45k", offers=[{"company": "Pell", "base": pay("45k", 45_000)}])
    await scene.tell("typo, 54k", offers=[{"id": id_of(scene, Offer), "base": pay("54k", 54_000), "correction": True}])
    assert [(each.base.amount, each.earlier_bases) for each in scene.bodies(Offer)] == [(54_000, ())]


async def test_a_start_date_can_be_moved_and_counted_from(scene):
    await scene.tell("Pell, from 23 March", offers=[{"company": "Pell", "start": on("23 March", "03-23")}])
    name = id_of(scene, Offer)
    await scene.tell("a week earlier", offers=[{"id": name, "start": ahead("a week earlier", -7, count_from=name)}])
    when = on("4 weeks before I start", "02-16")
    await scene.tell("4 weeks before I start, resign", todos=[{"what": "resign", "when": when}])
    assert (str(scene.bodies(Offer)[0].start), stamps(scene, Commitment)) == ("2027-03-16", ["02-16"])


async def test_pay_after_tax_is_not_held_against_a_floor_before_it(scene):
    said = whole(await scene.tell("Pell: 36k net", offers=[{"company": "Pell", "base": pay("36k", 36_000, net=True)}]))
    assert ("⛔" in said, "after tax, so I haven't compared" in said) == (False, True)


async def test_an_ask_is_counted_with_the_offers_payments(scene):
    await scene.tell(
        "Pell: 4000 x 13", offers=[{"company": "Pell", "base": pay("4000", 4000, None, "month", payments=13)}]
    )
    await scene.tell("asked Pell for 4300", figures=[{"company": "Pell", "pay": pay("4300", 4300, None, "month")}])
    await scene.tell("what now?", "Hold on.", asks=[{"route": "negotiation", "company": "Pell"}])
    assert "£3,900 a year (7.5%) above the base" in scene.model.sent()


async def test_a_term_that_goes_is_named(scene):
    await scene.tell("Pell: 5k ties me in", offers=[{"company": "Pell", "terms": "5k ties me in"}])
    reply = await scene.tell("not 5k now", offers=[{"id": id_of(scene, Offer), "terms_gone": "5k"}])
    assert "no longer “5k ties me in”" in reply.saved[0]


@pytest.mark.parametrize(
    ("part", "is_taken", "day"), [("", False, "01-26"), (".start", False, "03-20"), ("", True, "03-20")]
)
async def test_a_reminder_counts_from_the_deadline_or_from_the_start(scene, part, is_taken, day):
    terms = {"company": "Pell", "deadline": on("29 Jan", "01-29"), "start": on("23 March", "03-23")}
    await scene.tell("Pell, by 29 Jan, from 23 March", offers=[terms])
    if is_taken:
        await scene.tell("accepted Pell", applications=[{"company": "Pell", "stage": "accepted"}])
    when = ahead("3 days before", -3, count_from=id_of(scene, Offer) + part)
    await scene.tell("3 days before, pack", todos=[{"what": "pack", "when": when}])
    assert stamps(scene, Commitment) == [day]


@pytest.mark.parametrize(("salary", "words"), [(37, "depends on its hours"), (35, "⛔")])
async def test_a_salary_is_not_called_short_of_an_hourly_floor_while_its_hours_are_unknown(coach, salary, words):
    await coach.tell("at least $20 an hour", rules=[{"field": "pay_floor", "pay": pay("$20", 20, "USD", "hour")}])
    terms = {"company": "Pell", "base": pay(f"${salary}k", salary * 1000, "USD")}
    assert words in whole(await coach.tell(f"Pell: ${salary}k", offers=[terms]))


async def test_of_two_floors_for_different_work_only_the_lower_is_surely_broken(coach):
    floors = [
        {"field": "pay_floor", "pay": pay(f"{n}k", n * 1000), "only_for": kind}
        for n, kind in ((50, "perm"), (70, "temp"))
    ]
    await coach.tell("50k perm, 70k temp", rules=floors)
    said = whole(await coach.tell("Pell: 40k", offers=[{"company": "Pell", "base": pay("40k", 40_000)}]))
    assert (said.count("⛔"), "(temp), if that one applies here" in said) == (1, True)


@pytest.mark.parametrize(("more", "months"), [({}, 3), ({"start": on("from 1 March", "03-01")}, 1)])
async def test_a_fixed_term_may_be_known_by_its_end(scene, more, months):
    terms = {"company": "Pell", "base": pay("290 a day", 290, period="day"), "ends": on("until 2 April", "04-02")}
    await scene.tell("Pell: 290 a day from 1 March until 2 April", offers=[terms | more])
    assert scene.bodies(Offer)[0].contract_months == months
    assert "Four years" not in (await scene.say("!offers")).text


async def test_the_same_year_in_other_payments_needs_no_figure(scene):
    await scene.tell(
        "Pell: 3,600 x 14", offers=[{"company": "Pell", "base": pay("3,600", 3600, None, "month", payments=14)}]
    )
    base = pay("12 payments, not 14, the same a year", 4200, None, "month", drop=["payments"])
    await scene.tell(base["said"], offers=[{"id": id_of(scene, Offer), "base": base}])
    assert (scene.bodies(Offer)[0].base.amount, scene.bodies(Offer)[0].base.payments) == (4200, None)


@pytest.mark.parametrize(("stage", "left"), [("accepted", ["03-09"]), ("declined", [])])
async def test_a_reminder_follows_the_start_date_and_outlasts_accepting(scene, stage, left):
    await scene.tell("Pell, from 23 March", offers=[{"company": "Pell", "start": on("23 March", "03-23")}])
    name = id_of(scene, Offer)
    when = ahead("3 weeks before I start", -21, count_from=f"{name}.start")
    await scene.tell("3 weeks before I start, resign", todos=[{"what": "resign", "when": when}])
    await scene.tell(f"Pell {stage}", applications=[{"company": "Pell", "stage": stage}])
    await scene.tell("a week later", offers=[{"id": name, "start": ahead("a week later", 7, count_from=name)}])
    assert stamps(scene, Commitment) == left


async def test_pay_that_is_kept_in_their_words_may_be_repeated_to_them(scene):
    terms = {"company": "Pell", "base": pay("44k", 44_000), "other_pay": "180 for each week on call"}
    await scene.tell("Pell: 44k, 180 for each week on call", offers=[terms])
    await scene.say("!new")
    answer = "You get £180 for each week on call."
    assert (await scene.tell("what am I on?", answer, asks=[{"route": "strategy"}])).text == answer


async def test_a_month_is_counted_on_the_calendar_and_follows_too(scene):
    await scene.tell("Pell, from 5 April", offers=[{"company": "Pell", "start": on("5 April", "04-05")}])
    name = id_of(scene, Offer)
    when = ahead("1 month before I start", count_from=f"{name}.start", months=-1)
    await scene.tell("1 month before I start, resign", todos=[{"what": "resign", "when": when}])
    await scene.tell("in 3 months, ring Jo", todos=[{"what": "ring Jo", "when": ahead("in 3 months", months=3)}])
    await scene.tell("a week later", offers=[{"id": name, "start": ahead("a week later", 7, count_from=name)}])
    assert stamps(scene, Commitment) == ["03-12", "04-11"]


async def test_a_rate_with_no_hours_is_not_called_guaranteed(scene):
    offers = [
        {"company": "Pell", "base": pay("24 an hour", 24, period="hour")},
        {"company": "Orbi", "base": pay("44k", 44_000)},
    ]
    await scene.tell("Pell: 24 an hour. Orbi: 44k", offers=offers)
    shown = (await scene.say("!offers")).text
    assert all(each in shown for each in ("£46,800 if full time", "£44,000 guaranteed", "Only if Pell turns out"))


@pytest.mark.parametrize(
    ("source", "start"),
    [("{offer}", "04-11"), ("{offer}.start", "04-11"), ("{offer}.deadline", "02-08"), ("{todo}", "03-11")],
)
async def test_a_start_counts_from_the_date_that_is_named(scene, source, start):
    terms = {"company": "Pell", "deadline": on("29 Jan", "01-29"), "start": on("1 April", "04-01")}
    await scene.tell("Pell: by 29 Jan, from 1 April", offers=[terms])
    await scene.tell("resign on 1 March", todos=[{"what": "resign", "when": on("1 March", "03-01")}])
    names = {"offer": id_of(scene, Offer), "todo": id_of(scene, Commitment)}
    when = ahead("10 days after", 10, count_from=source.format(**names))
    await scene.tell("I start 10 days after that", offers=[{"id": names["offer"], "start": when}])
    assert f"{scene.bodies(Offer)[0].start:%m-%d}" == start


@pytest.mark.parametrize(
    ("base", "year"),
    [
        (pay("45k pro rata", 45_000, pro_rata=True, weeks=44), "£38,077"),
        (pay("20 an hour, 30 hours", 20, period="hour", hours=30, weeks=44), "£26,400"),
        (pay("39k", 39_000, weeks=44), "£39,000"),
    ],
)
async def test_term_time_pay_counts_only_its_weeks_unless_it_is_the_actual_salary(scene, base, year):
    reply = await scene.tell(f"Pell: {base['said']}, 44 weeks", offers=[{"company": "Pell", "base": base}])
    assert "⛔" in whole(reply)
    assert f"Year one: {year} guaranteed" in (await scene.say("!offers")).text
