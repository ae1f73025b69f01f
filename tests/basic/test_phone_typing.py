"""What people type on a phone, with no model: it is saved rightly, asked about, or owned up to."""

import pytest

from bot.memory.records import Application, Commitment, Fact, Offer, Rule
from tests.talk import labels, whole

RULES = "never Brindle. no nights. remote or hybrid only. I need visa sponsorship. at least $90k base"


def rules(talk):
    return {rule.value for rule in talk.bodies(Rule)}


async def test_the_end_of_a_rule_is_asked_about_and_then_dropped(talk):
    await talk.say(RULES)
    for message, rule in {
        "actually id be happy at Brindle now, scratch that": "Brindle",
        "nights are ok now if the moneys right": "no nights",
        "I'd consider onsite now": "remote or hybrid only",
        "got my green card so I don't need sponsorship anymore": "visa sponsorship",
        "get rid of my pay floor": "$90k",
    }.items():
        assert "Shall I save this: dropped" in (await talk.say(message)).text
        assert rule in rules(talk)
        await talk.say("yes")
        assert rule not in rules(talk)


async def test_naming_a_rule_is_no_sign_of_dropping_it(talk):
    await talk.say(RULES)
    for message in ("nights are not ok", "i cant do nights at all", "is it ok to ask about nights?", "Brindle called"):
        assert "dropped" not in (await talk.say(message)).text
    await talk.say("nights are fine")
    await talk.say("no")
    assert len(rules(talk)) == 5


async def test_a_new_floor_is_saved_or_asked_about(talk):
    await talk.say("at least $90k base")
    await talk.say("raise my minimum to $99k")
    assert rules(talk) == {"$99k"}
    for message, amount in {"actually make it 95k": 95_000, "honestly id settle for 85k": 85_000}.items():
        assert f"Shall I save this: at least ${amount:,} base" in (await talk.say(message)).text
        await talk.say("yes")
        assert [rule.pay.amount for rule in talk.bodies(Rule)] == [amount]


async def test_rules_in_their_own_words_are_kept_and_checked(talk):
    await talk.say(RULES)
    await talk.say("no crypto or gambling companies")
    await talk.say("cant do more than 40 mins commute")
    await talk.say("new rule: no open plan offices")
    await talk.say("yes")
    assert {"cant do more than 40 mins commute", "no open plan offices"} < rules(talk)
    reply = await talk.say("!check Analyst at Norvale\nBoston, MA (on-site). Sports betting. We cannot sponsor visas.")
    assert "It breaks 3 of your rules" in reply.text
    reply = await talk.say("!check Analyst at Norvale\nLocation: Remote\nWe sponsor visas.")
    assert "⛔" not in reply.text
    assert "I need visa sponsorship" in (await talk.say("why do you think I need sponsorship")).text
    assert "$90,000" in (await talk.say("forget my salary")).text


@pytest.mark.parametrize(
    ("message", "values"),
    [
        (
            "im darren, warehouse supervisor in leeds, been doing it 9 yrs",
            {"Darren", "warehouse supervisor", "Leeds", "9 yrs"},
        ),
        (
            "I'm Priya, a data analyst in Denver w/ 4 years experience. SQL",
            {"Priya", "data analyst", "Denver", "4 years", "SQL"},
        ),
        ("my stack is rust, redis n docker", {"rust", "redis", "docker"}),
    ],
)
async def test_an_introduction_is_saved(talk, message, values):
    await talk.say(message)
    assert {fact.value for fact in talk.bodies(Fact)} == values


async def test_an_employer_that_is_an_everyday_word_is_asked_about_once(talk):
    assert "applied to Clipper" in (await talk.say("applied to clipper and norvale today")).text
    assert not talk.bodies(Application)
    await talk.say("yes")
    assert "Clipper interview" in whole(await talk.say("clipper rang, interview next tues at 2"))
    assert "got a no from Clipper" in whole(await talk.say("clipper knocked me back"))


async def test_an_offer_is_revised_and_the_named_one_is_negotiated(talk):
    await talk.say("I got an offer from Clipper, 35k base")
    assert "answer by" in whole(await talk.say("they want an answer by weds"))
    await talk.say("theyve gone up to 37k")
    await talk.press("Clipper")
    assert [(offer.company, offer.base.amount) for offer in talk.bodies(Offer)] == [("Clipper", 37_000)]
    await talk.say("Norvale offered 33k")
    assert "Ask Clipper" in (await talk.say("help me negotiate with clipper")).text


async def test_news_that_was_not_read_is_owned_up_to(talk):
    for message in ("oops I meant Quillon not Norvale", "theres an interview thing thurs 3pm apparently"):
        assert "I didn't take in" in whole(await talk.say(message))
    assert "“zorbex and docker”" in whole(await talk.say("my stack is rust, zorbex and docker"))
    assert not talk.bodies(Fact)


async def test_a_dictated_time_is_the_reminders_and_it_can_be_canceled(talk):
    await talk.say("!timezone Chicago")
    await talk.say("remind me tomorrow at nine forty five to ring Brindle")
    await talk.say("remind me monday at two fifteen pm to pick up my badge")
    assert {(todo.what, f"{todo.clock:%H:%M}") for todo in talk.bodies(Commitment)} == {
        ("ring Brindle", "09:45"),
        ("pick up my badge", "14:15"),
    }
    reply = await talk.say("nvm cancel that")
    assert reply.saved == ("canceled: pick up my badge",)
    await talk.say("never Brindle")
    await talk.say("cancel that")
    assert sorted(todo.state for todo in talk.bodies(Commitment)) == ["cancelled", "open"]


async def test_forget_as_a_change_of_subject_erases_nothing(talk):
    reply = await talk.say("forget my resume for now i want to talk about pay")
    assert "Forget conversations" not in labels(reply)
