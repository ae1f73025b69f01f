"""With no model, each specialist's facts are given in set words."""

from pathlib import Path

import pytest

from bot.memory.records import Application, Fact, Figure, Offer, Step
from bot.memory.values import Money
from tests.agents.searches import hold
from tests.talk import RESUME, whole


def offer(amount, company="Norvale", currency="USD"):
    return Offer(company=company, base=Money(amount=amount, currency=currency))


def told(amount):
    return Figure(company="Norvale", pay=Money(amount=amount, currency="USD"), on=None)


@pytest.mark.parametrize(
    ("message", "specialist", "part"),
    [
        (f"review my resume:\n{RESUME}", "resume", "Helped migrate billing"),
        ("what do i wear to the interview", "interview", "Dress"),
        ("how do I get better at SQL?", "skills", "https://"),
        ("what do nurses make in Austin?", "salary", "Registered Nurses in Austin"),
        ("is $38/hr good for a nurse in Houston?", "salary", "$38/hour, is below the 25th percentile"),
        ("how do I negotiate my offer?", "negotiation", "[your figure]"),
        ("how long should I wait to follow up after applying?", "strategy", "Follow up once"),
    ],
)
async def test_all_six_answer(talk, message, specialist, part):
    reply = await talk.say(message)
    assert (reply.specialist, reply.mode) == (specialist, "basic")
    assert part in reply.text


async def test_a_damaged_resume_is_called_damaged(talk):
    garbled = (Path(__file__).parents[1] / "cases" / "garbled-partly.pdf").read_bytes()
    assert "damaged" in whole(await talk.say("review my resume", files={"cv.pdf": garbled}))


async def test_suggested_companies_are_the_persons_own(talk):
    await hold(talk, Fact(field="liked_company", value="Stripe"), Fact(field="liked_company", value="Figma"))
    assert "Start with Stripe and Figma" in (await talk.say("which companies should I apply to?")).text


async def test_an_ambiguous_place_and_an_unknown_title_get_questions(talk):
    assert "Which Portland" in (await talk.say("!salary nurse in Portland")).text
    assert "Registered Nurses in Portland-Vancouver" in (await talk.press("OR")).text
    assert "$" not in (await talk.say("!salary vibes wrangler in Denver")).text
    assert "Electricians in Denver" in (await talk.say("electrician")).text


async def test_a_country_with_no_table_gets_no_figures(talk):
    await hold(talk, Fact(field="current_role", value="nurse"), Fact(field="location", value="Toronto"))
    reply = await talk.say("what should I be paid?")
    assert "no official pay table for Canada" in reply.text
    assert "$" not in reply.text


async def test_places_are_compared_by_the_hour_with_a_chart(talk):
    reply = await talk.say("hourly pay for electricians in Denver vs Chicago?")
    assert reply.text.count("an hour") == 2
    assert reply.files[0].data.startswith(b"\x89PNG")
    assert "Electricians in Boston" in (await talk.say("what about Boston?")).text


async def test_the_bare_command_uses_their_own_job_and_place(talk):
    facts = {"current_role": "nurse", "target_role": "senior", "location": "tucson"}
    await hold(talk, *(Fact(field=name, value=value) for name, value in facts.items()))
    assert "Registered Nurses in Tucson" in (await talk.say("!salary")).text


async def test_a_counter_keeps_to_the_figure_given_and_to_its_own_company(talk):
    await hold(talk, offer(90_000), told(95_000))
    assert "a base of $95,000" in (await talk.say("help me negotiate")).text
    assert "$9" not in (await talk.say("how do i negotiate with Quillon")).text


async def test_there_is_no_new_ask_once_they_come_back_near_the_figure_given(talk):
    await hold(talk, offer(234_000), told(235_000))
    assert "wouldn't ask for a higher base" in (await talk.say("help me negotiate")).text


async def test_there_is_no_new_ask_once_they_come_back_near_the_figure_advised(talk):
    await hold(talk, offer(200_000))
    assert "Ask Norvale for $220,000" in (await talk.say("help me negotiate")).text
    await hold(talk, offer(219_000))
    assert "wouldn't ask for a higher base" in (await talk.say("help me negotiate")).text


@pytest.mark.parametrize("company", ["Norvale", "Quillon"])
async def test_after_acceptance_nobody_is_countered(talk, company):
    signed = Application(company="Norvale", steps=(Step(stage="accepted"),))
    await hold(talk, offer(234_000), offer(200_000, "Quillon"), signed)
    reply = await talk.say(f"help me negotiate with {company}")
    assert "You've accepted" in reply.text
    assert "$" not in reply.text


async def test_asking_where_leverage_lies_is_no_bluff(talk):
    await hold(talk, offer(200_000))
    assert "bluff can cost" not in (await talk.say("Where does my leverage lie with this offer?")).text
    assert "bluff can cost" in (await talk.say("should I lie about having another offer to negotiate?")).text


async def test_banded_pay_is_not_countered_by_a_percentage(talk):
    await hold(talk, Fact(field="current_role", value="teacher"), offer(35_000, currency="GBP"))
    reply = await talk.say("help me negotiate")
    assert "higher step" in reply.text
    assert "for £" not in reply.text


@pytest.mark.parametrize("message", ["!salary nurse in Denver", "how do I learn SQL?", "review my resume"])
async def test_the_mock_catalog_says_sample_data(talk, message):
    await talk.start(coach_catalog="mock")
    assert "sample data" in (await talk.say(message)).used


async def test_when_nothing_is_sure_to_fit_no_entry_is_offered(talk):
    reply = await talk.say("my aunt's neighbor knows a director there, is it weird to lean on that")
    assert ("don't have guidance" in reply.text, reply.buttons) == (True, ())
