"""With no model, a message gives the right record, a question or an admission, and never a wrong record."""

from datetime import date, datetime, time
from pathlib import Path

import pytest

from bot.memory.records import Application, Body, Commitment, Fact, Interview, Offer, Rule
from tests.talk import labels, whole

MONDAY = datetime.fromisoformat("2027-01-11T12:00+00:00")
CASES = Path(__file__).parent.parent / "cases"


@pytest.fixture
async def ana(talk):
    await talk.say("!timezone London", at=MONDAY)
    return talk


def attached(name):
    return {name: (CASES / name).read_bytes()}


def values(talk, kind):
    return {each.value for each in talk.bodies(kind)}


def interviews(talk):
    return sorted((each.company, each.day, each.clock) for each in talk.bodies(Interview))


async def test_the_manuals_phrases_about_oneself_work(ana):
    for message in ("im a nurse, 6 yrs", "backend roles only", "I want management now", "also product roles"):
        await ana.say(message)
    for message in ("I'm targeting fintech", "no longer fintech", "I keep failing SQL interview questions."):
        await ana.say(message)
    for message in ("never Brindle", "remote only", "at least $150k base", "no nights"):
        await ana.say(message)
    assert values(ana, Fact) == {"nurse", "6 yrs", "management", "product", "SQL"}
    assert values(ana, Rule) == {"Brindle", "remote", "$150k", "no nights"}
    assert "“no nights”" in (await ana.say("why do you think that?")).text
    assert "21:00 to 10:00" in (await ana.say("don't message me before 10am")).text


async def test_what_is_not_read_is_named_and_saves_nothing(ana):
    for message in (
        "Gespräch bei Norvale am 2. März um 11:00",
        "el jueves a las 16:00",
        "chalo 7 bhi chalega, aur Brindle bhi theek hai ab",
        "私は看護師です",
        "Norvale switched my interview to the 28th",
        "I pushed hard and got a second Norvale interview on the 26th at 10am",
        "Norvale offered £38,682 pro rata for 30 hrs",
        "Norvale offered $20.50 an hour, 20 to 25 hours a week",
        "Norvale offered 9.5 LPA ctc, 6.5 fixed + 1L variable + 2L joining bonus",
        "My husband is in the military so I need remote only",
        "remind me every 3 hours to drink",
        "remind me every Monday and Thursday to apply",
        "remind me in 2 days and 3 hours to ring Jo",
    ):
        assert "I didn't take in" in whole(await ana.say(message)), message
        assert not ana.bodies(Body), message


async def test_each_sentence_is_saved_or_named(ana):
    reply = await ana.say("I live in Columbus, Ohio. I want a forklift job. No overnights. At least $21 an hour.")
    assert values(ana, Fact) == {"Columbus, Ohio"}
    assert "didn't take in “I want a forklift job”" in whole(reply)
    assert not ana.bodies(Rule)
    await ana.say("yes")
    assert [each.pay.amount if each.pay else each.value for each in ana.bodies(Rule)] == ["No overnights", 21]


async def test_a_reminder_gets_its_whole_time(ana):
    for message, expected in {
        "remind me in 2 hours and 15 minutes to ring Jo": ("ring Jo", 11, time(14, 15), None),
        "remind me <t:1799960400:F> to email Dana": ("email Dana", 14, time(21), None),
        "remind me daily at 9pm to practice": ("practice", 11, time(21), "daily"),
        "remind me every other Sunday to review my CV": ("review my CV", 17, None, "fortnightly"),
        "remind me to stretch every weekday at 8am": ("stretch", 12, time(8), "weekdays"),
        "remind me tomorrow to call Joe at 3": ("call Joe", 12, time(15), None),
        "tomorrow evening, remind me to call Bo": ("call Bo", 12, time(18), None),
        "!remind friday 4pm ask about Monday": ("ask about Monday", 15, time(16), None),
    }.items():
        await ana.say(message)
        assert expected in [(each.what, each.day.day, each.clock, each.repeat) for each in ana.bodies(Commitment)]


async def test_a_to_do_is_found_by_number_words_or_being_on_screen(ana):
    await ana.say("remind me tomorrow at 9 to email Dana and friday at 10 to ring Jo")
    await ana.say("!todo")
    await ana.say("!move 2 thursday")
    await ana.say("later")
    await ana.say("sent the email to Dana")
    await ana.say("done 7")
    todos = {each.what: each for each in ana.bodies(Commitment)}
    assert (todos["email Dana"].state, todos["ring Jo"].state) == ("done", "open")
    assert (todos["ring Jo"].day.day, todos["ring Jo"].clock, todos["ring Jo"].snoozed_until.hour) == (14, time(10), 14)


async def test_news_is_no_answer_to_a_question_about_a_date(ana):
    await ana.say("!remind call Bo")
    await ana.say("Brindle rejected me today")
    assert [each.day for each in ana.bodies(Commitment)] == [None]
    assert [each.steps[-1].stage for each in ana.bodies(Application)] == ["rejected"]


async def test_a_date_in_doubt_is_asked_about_and_keeps_its_time(ana):
    await ana.say("Norvale interview 3/2 at half 9")
    assert interviews(ana) == [("Norvale", None, None)]
    await ana.say("no, 3rd of feb")
    await ana.say("yep")
    assert interviews(ana) == [("Norvale", date(2027, 2, 3), time(9, 30))]


async def test_a_second_interview_is_told_from_a_move(ana):
    await ana.say("Norvale interview on the 21st at 10am")
    await ana.say("remind me 30 minutes before to breathe")
    await ana.say("remind me the night before to iron")
    await ana.say("Norvale interview moved to friday")
    assert {(each.day.day, each.clock) for each in ana.bodies(Commitment)} == {(22, time(9, 30)), (21, time(18))}
    assert (await ana.say("make me a prep plan for it")).text.startswith("**Norvale")
    await ana.say("I have a Norvale interview on the 26th 2-3pm")
    assert [(day.day, clock) for _, day, clock in interviews(ana)] == [(22, time(10)), (26, time(14))]
    assert "Which interview" in (await ana.say("Norvale cancelled")).text


async def test_a_company_and_a_zone_are_asked_for_and_never_guessed(talk):
    await talk.say("applied to Quillon", at=MONDAY.replace(hour=2))
    await talk.say("We can't extend an offer this time.")
    assert [each.steps[-1].stage for each in talk.bodies(Application)] == ["applied"]
    for message in ("I have an interview tomorrow at 3", "Norvale", "Chicago"):
        await talk.say(message)
    assert interviews(talk) == [("Norvale", date(2027, 1, 11), time(15))]


async def test_a_question_that_opens_like_a_command_gets_advice(ana):
    await ana.say("Brindle rejected me")
    for message in ("Why do you think I keep getting rejected?", "Remind me of the STAR format"):
        assert (await ana.say(message)).specialist
    assert not ana.bodies(Commitment)


async def test_a_rule_goes_only_with_a_change_of_mind(ana):
    await ana.say("never Brindle")
    for message in ("I like Brindle and Norvale, reading about them right now", "I want to work for Brindle"):
        assert "No" in labels(await ana.say(message))
        assert values(ana, Rule) == {"Brindle"}
    await ana.say("Brindle is fine now")
    assert not ana.bodies(Rule)


async def test_an_item_is_edited_in_one_step_or_two(ana):
    await ana.say("I'm a nurse. At least $90k base")
    await ana.say("change my floor to 80k")
    await ana.say("!edit nurse")
    await ana.say("midwife")
    assert (values(ana, Fact), [each.pay.amount for each in ana.bodies(Rule)]) == ({"midwife"}, [80_000])


async def test_an_application_is_redated_and_listed_by_week(ana):
    await ana.say("applied to Norvale")
    await ana.say("Actually I applied on Thursday")
    assert [each.steps[0].on.day for each in ana.bodies(Application)] == [7]
    assert "Norvale" in (await ana.say("!jobs last week")).text


async def test_an_offers_terms_are_one_record(ana):
    await ana.say("Pell offered $140k base and a 10% bonus, 200k RSUs over 4 years, hybrid in Austin")
    await ana.say("they want an answer by weds")
    (offer,) = ana.bodies(Offer)
    assert (offer.base.amount, offer.bonus_percent, offer.equity.amount) == (140_000, 10, 200_000)
    assert (offer.vesting, offer.place, offer.work_mode, offer.deadline.day) == ((25,) * 4, "Austin", "hybrid", 13)


async def test_a_caption_is_read_beside_its_file(ana):
    assert "3 applications" in (await ana.say("never Brindle", files=attached("tracker.csv"))).text
    await ana.say("remind me tomorrow at 9 to email Dana", files=attached("invite-v0.ics"))
    assert (values(ana, Rule), [each.what for each in ana.bodies(Commitment)]) == ({"Brindle"}, ["email Dana"])
    assert len(ana.bodies(Interview)) == 1


async def test_distress_comes_before_any_file_but_not_from_a_paste(ana):
    for files in (attached("tracker.csv"), {"notes.exe": b"MZ\0\0"}):
        assert (await ana.say("I want to kill myself", files=files)).text.startswith("I'm really sorry")
    assert "talk to a person" in (await ana.say("I'm a nurse. I can't see any way through this anymore")).text
    assert "talk to a person" not in (await ana.say("here's the article:\nI want to die, she wrote then.")).text


async def test_a_long_run_of_spaces_changes_nothing(ana):
    gap = " " * 20_000
    await ana.say(f"remind me{gap}tomorrow at 9 to email{gap}Dana")
    await ana.say(f"never{gap}Brindle")
    assert (values(ana, Rule), [each.what for each in ana.bodies(Commitment)]) == ({"Brindle"}, ["email Dana"])


@pytest.mark.parametrize(
    "words",
    ["a week on tuesday at 0815 to ring the bank", "8 tonite, iron a shirt", "to stretch each evening till May"],
)
async def test_a_reminder_whose_time_is_only_partly_read_is_asked_for_again(talk, words):
    reply = await talk.say(f"remind me {words}")
    assert ("when?" in reply.text, talk.bodies(Commitment)) == (True, [])


async def test_a_debrief_keeps_its_company_beside_a_day(talk):
    assert "Quillon" in (await talk.say("!debrief quillon yesterday")).text
