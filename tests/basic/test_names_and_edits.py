"""Where a name ends, and putting one right, with no model."""

import pytest

from bot.memory.records import Application, Commitment, Fact, Interview, Offer, Rule
from tests.talk import labels, whole

RANG = "{} rang!! phone interview thursday 12:30pm"


def jobs(talk):
    return [(each.company, each.role) for each in talk.bodies(Application)]


@pytest.mark.parametrize("name", ["omg Tarnwick Water", "Omg Tarnwick Water", "hahaha Tarnwick Water"])
async def test_an_aside_is_no_part_of_a_name(talk, name):
    await talk.say(RANG.format(name))
    assert jobs(talk) == [("Tarnwick Water", "")]


async def test_a_stray_word_beside_a_name_is_never_saved_unasked(talk):
    for message in (RANG.format("sheesh Tarnwick Water"), "applied to Quillon arvo"):
        assert "didn't take in" in whole(await talk.say(message))
    for message in (RANG.format("Sheesh Tarnwick Water"), RANG.format("yooo norvale"), "applied to norvale arvo"):
        assert "Shall I save" in (await talk.say(message)).text
    assert jobs(talk) == []
    await talk.say("applied to tarnwick health")
    assert jobs(talk) == [("Tarnwick Health", "")]


async def test_an_edit_changes_what_its_words_name(talk):
    await talk.say("I have an interview with Zib Tarnwick thursday at 2pm")
    assert "was Zib Tarnwick" in whole(await talk.say("!edit Zib Tarnwick to Tarnwick Water"))
    assert [each.company for each in talk.bodies(Interview)] == ["Tarnwick Water"]
    await talk.say("!edit Tarnwick to data analyst")
    await talk.say("!edit analyst to Chief Wrangler")
    assert jobs(talk) == [("Tarnwick Water", "Chief Wrangler")]


@pytest.mark.parametrize(
    ("answer", "job"), [("The company", ("Blue River", "")), ("The role", ("Norvale", "blue river"))]
)
async def test_an_edit_that_may_be_of_either_asks_which(talk, answer, job):
    await talk.say("applied to Norvale")
    await talk.say("remind me tomorrow at 9 to research Norvale")
    await talk.press(labels(await talk.say("!edit Norvale to blue river"))[0])
    assert jobs(talk) == [("Norvale", "")]
    await talk.press(answer)
    assert jobs(talk) == [job]


async def test_a_company_is_renamed_by_button(talk):
    await talk.say("applied to Norvale")
    await talk.say("!edit Norvale")
    await talk.press("Rename the company")
    await talk.say("Quillon")
    assert jobs(talk) == [("Quillon", "")]


async def test_forgetting_a_name_in_words_keeps_the_rule_whose_reason_held_it(talk):
    await talk.say("never Brindle, my old boss Craig there was a bully")
    typed = await talk.say("!forget Craig")
    await talk.press("Cancel")
    for words in ("forget Craig", "forget what i said about Craig"):
        assert (await talk.say(words)).text == typed.text
    await talk.press("Delete for good")
    assert [(each.value, each.detail) for each in talk.bodies(Rule)] == [("Brindle", "")]


async def test_words_that_are_no_name_are_not_offered_for_blanking(talk):
    await talk.say("I live in Leeds")
    assert "blanked" not in (await talk.say("forget that i live in Leeds")).text


@pytest.mark.parametrize("extra", ["super", "a car"])
async def test_a_deadline_belongs_to_the_offer_in_its_message(talk, extra):
    await talk.say("Quillon offered 80k")
    reply = await talk.say(f"Norvale offered me the job!!! 88k plus {extra}, they need an answer by 19 feb")
    if extra == "a car":
        assert "didn't take in “a car”" in whole(reply)
        await talk.say("yes")
    assert {each.company: str(each.deadline) for each in talk.bodies(Offer)} == {
        "Quillon": "None",
        "Norvale": "2027-02-19",
    }


async def test_a_field_and_a_kind_of_worker_make_a_title(talk):
    await talk.say("I want a senior payroll officer job.")
    await talk.say("payroll officer at Tarnwick Aged Care, 7 yrs in payroll")
    assert {each.value for each in talk.bodies(Fact)} == {"senior payroll officer", "payroll officer", "7 yrs"}
    await talk.say("yes")
    assert "Tarnwick Aged Care" in (await talk.say("what do u remember about me")).text


async def test_several_to_dos_are_closed_together_or_not_at_all(talk):
    for task in ("call Dana", "iron a shirt", "book a train"):
        await talk.say(f"remind me monday to {task}")
    await talk.say("!todo")
    assert "didn't take in" in whole(await talk.say("done 1 and 9"))
    await talk.say("done 1 and 2")
    assert sorted(each.state for each in talk.bodies(Commitment)) == ["done", "done", "open"]


@pytest.mark.parametrize(
    "message",
    [
        "Yesss Brindle offered me 70k",
        "Brindle rejected me!! i mean Quillon",
        "Brindle offered me 70k. well 68 actually",
        "got an interview at Brindle on the 5th. or the 6th idk",
        "Brindle offered 70k. also heard from Quillon. they need an answer by 19 feb",
    ],
)
async def test_news_that_the_words_around_it_may_change_is_asked_about(talk, message):
    assert "Shall I save" in (await talk.say(message)).text
    assert jobs(talk) == []


async def test_a_word_without_its_g_is_no_employer(talk):
    assert (await talk.say("applied to nothin today")).saved == ()


async def test_whatever_is_about_a_name_is_offered_for_forgetting(talk):
    await talk.say("!remember Colleen reads my screen")
    assert "Colleen reads my screen" in (await talk.say("pls forget the stuff about Colleen")).text


@pytest.mark.parametrize(("amount", "currency"), [("$110k", "AUD"), ("US$110k", "USD")])
async def test_a_dollar_is_that_of_a_home_in_the_same_message(talk, amount, currency):
    await talk.say(f"I live in Adelaide. Nothing under {amount}.")
    assert [each.pay.currency for each in talk.bodies(Rule)] == [currency]


@pytest.mark.parametrize("name", ["Brandt", "Brandt Foundry"])
async def test_an_employer_with_a_surname_can_be_ruled_out(talk, name):
    await talk.say(f"never {name}")
    assert [each.value for each in talk.bodies(Rule)] == [name]
