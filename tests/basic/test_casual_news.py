"""News as it is typed on a phone is saved rightly, asked about, or named as unread."""

from datetime import date, time

import pytest

from bot.features.applications.stages import stage_of
from bot.memory.records import Application, Commitment, Fact, Interview, Offer, Rule
from tests.talk import whole

EMAIL = "Hi Jo,\n\n{}\n\nKind regards,\nSherwood"
POSTING = "Senior Physiotherapist at Larkfield Health\nLocation: Leeds\nSalary: £45,000\nRequirements:\n- A degree"


@pytest.fixture
async def jo(talk):
    await talk.say("I live in Leeds. I applied to Sherwood")
    return talk


def facts(talk, field):
    return [each.value for each in talk.bodies(Fact) if each.field == field]


@pytest.mark.parametrize("gap", ["!! ", ". ", " 🎉 ", "\n", "!!! its on "])
async def test_a_date_by_itself_is_that_of_the_interview_before_it(jo, gap):
    await jo.say(f"omg got an interview with Derwent Valley{gap}tues 2nd feb at 10.30am")
    found = [(each.company, each.day, each.clock) for each in jo.bodies(Interview)]
    assert found == [("Derwent Valley", date(2027, 2, 2), time(10, 30))]


@pytest.mark.parametrize("rest", ["tomorrow i need a suit", "Weds 3rd feb or so", "Thurs 2pm is what they want"])
async def test_no_name_is_cut_out_of_a_date(jo, rest):
    assert "didn't take in" in whole(await jo.say(f"got an interview with Brindle!! {rest}"))
    assert [(each.company, each.day) for each in jo.bodies(Interview)] == [("Brindle", None)]


async def test_a_level_in_a_list_shares_the_noun(jo):
    await jo.say("looking for senior or staff data engineer roles")
    assert facts(jo, "target_role") == ["senior data engineer", "staff data engineer"]


@pytest.mark.parametrize(
    ("kind", "stage"), [("screen", "screening"), ("hr call", "screening"), ("onsite", "interviewing")]
)
async def test_how_a_round_went_shows_its_own_stage(jo, kind, stage):
    await jo.say(f"sherwood {kind} went well")
    assert list(map(stage_of, jo.bodies(Application))) == [stage]


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("sherwood final round!! feb 2, 10am-2pm", 240),
        ("sherwood interview feb 2, 9.30 to 11am", 90),
        (EMAIL.format("We would like to invite you to an interview on 2 February from 10.30am until 2pm."), 210),
    ],
)
async def test_a_range_gives_the_length(jo, words, minutes):
    await jo.say(words)
    assert [each.minutes for each in jo.bodies(Interview)] == [minutes]


@pytest.mark.parametrize(
    ("pay", "hours", "is_pro_rata"),
    [("£41,500 pro rata, 30 hours a week", 30, True), ("£21.50 an hour, 38 hrs/wk", 38, False)],
)
async def test_an_offer_keeps_its_week(jo, pay, hours, is_pro_rata):
    await jo.say(f"Sherwood offered {pay}")
    assert [(each.base.hours, bool(each.base.full_time)) for each in jo.bodies(Offer)] == [(hours, is_pro_rata)]


@pytest.mark.parametrize(
    "words",
    [
        "sherwood offered 95k including super",
        "sherwood offered £32k!! its part time tho",
        "sherwood offered me £29k for 4 days a week",
        "minimum 40k pro rata",
        EMAIL.format("We are pleased to offer you the position. The salary is £41,500. It is term time only."),
    ],
)
async def test_an_amount_is_not_proposed_without_what_may_change_it(jo, words):
    assert "didn't take in" in whole(await jo.say(words))
    await jo.say("yes")
    assert not jo.bodies(Offer) + jo.bodies(Rule)


@pytest.mark.parametrize("rest", ["need to tell them by 15 feb", "they wanna know by 15 feb 😬"])
async def test_a_day_to_decide_by_is_the_offers_deadline(jo, rest):
    await jo.say(f"sherwood offered me the job!!! 80k, {rest}")
    await jo.say("yes")
    assert [(each.base.amount, each.deadline) for each in jo.bodies(Offer)] == [(80_000, date(2027, 2, 15))]


async def test_regrets_are_asked_about_while_an_answer_is_awaited(jo):
    regrets = EMAIL.format("We regret that it was not to be. Thanks for your time.")
    assert "Shall I save this: got a no from Sherwood?" in (await jo.say(regrets)).text
    await jo.say("yes")
    assert "Shall I save" not in (await jo.say(regrets)).text


@pytest.mark.parametrize("when", ["monday arvo", "tues sparrows fart"])
async def test_an_unknown_part_of_a_time_is_never_a_task(jo, when):
    assert "didn't take in" in whole(await jo.say(f"remind me {when} to ring chef marco"))
    await jo.say("yes")
    assert not jo.bodies(Commitment)


@pytest.mark.parametrize(("words", "figure"), [("i want 85k", "£85,000"), ("85k or 90k?", "[your number]")])
async def test_a_counter_has_their_figure_or_none(jo, words, figure):
    await jo.say("Sherwood offered £76k")
    reply = whole(await jo.say(f"help me counter sherwood, {words}"))
    assert f"a base of {figure}" in reply
    assert "didn't take in “i want" not in reply


async def test_a_bare_refusal_beside_a_floor_is_asked_about_with_it(jo):
    await jo.say("no split shifts and at least 78k plus super")
    assert not jo.bodies(Rule)
    await jo.say("yes")
    assert [each.pay.amount if each.pay else each.value for each in jo.bodies(Rule)] == ["no split shifts", 78_000]


@pytest.mark.parametrize(("word", "names"), [("Hollie", ["Hollie"]), ("Devika", ["Devika"]), ("Irish", [])])
async def test_an_introduction_opens_with_a_name(jo, word, names):
    await jo.say(f"im {word}, band 5 physio, 3 years qualified")
    assert facts(jo, "name") == names


@pytest.mark.parametrize(
    ("words", "company"),
    [
        ("Larkfield Physio on 13 Dec", "Larkfield Physio"),
        ("saltbush dining room this morning", "Saltbush Dining Room"),
        ("Derwent Valley for the band 6 msk job tonight", "Derwent Valley"),
        ("Datadog on tuesday, Omar referred me", "Datadog"),
    ],
)
async def test_what_follows_applied_to_is_asked_about_as_the_company(talk, words, company):
    await talk.say(f"applied to {words}")
    assert not talk.bodies(Application)
    await talk.say("yes")
    assert [each.company for each in talk.bodies(Application)] == [company]


@pytest.mark.parametrize("caption", ["is this one worth it?", "and this?"])
async def test_a_short_question_on_a_posting_gets_only_the_check(jo, caption):
    reply = await jo.say(f"{caption}\n{POSTING}")
    assert reply.text.startswith("**Senior Physiotherapist")
    assert reply.specialist is None


async def test_every_sum_in_an_offers_email_is_saved_or_named(talk):
    await talk.say("applied to Norvale")
    terms = "a salary of £59,500 per annum, plus a £4,800 car allowance and a £750 wellbeing budget"
    reply = await talk.say(
        f"Hi Tom,\n\nWe're delighted to offer you the role of Engineer at Norvale on {terms}.\n\nBest,\nGil"
    )
    assert "£59,500 base, £4,800 allowance" in reply.saved[0]
    assert "£750 wellbeing budget" in reply.warnings[0]


async def test_an_unanswered_question_does_not_take_a_debriefs_answer(talk):
    await talk.say("!timezone America/Los_Angeles", at="2026-12-31T02:45:00-08:00")
    for said in ("Applied to Wyvern", "remind me tomorrow at 10am to stretch", "debrief Wyvern"):
        await talk.say(said)
    assert "2 of 3" in (await talk.say("They asked about tolerance stacks and why I'm leaving.")).text
