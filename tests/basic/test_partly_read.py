"""What is read only in part is asked about, and the rest is named."""

from datetime import date

import pytest

from bot.memory.records import Application, Attempt, Commitment, Fact, Interview, Offer, Rule
from tests.talk import labels, whole


@pytest.fixture
async def ana(talk):
    for said in ("I live in Derby", "I applied to Aldwick Build", "I applied to Tallgrass"):
        await talk.say(said)
    return talk


@pytest.mark.parametrize(
    ("words", "task", "last"),
    [
        ("every weekday until 15 January to apply", "apply", date(2027, 1, 15)),
        ("every day till Wednesday to stretch", "stretch", date(2026, 12, 30)),
        ("to read every day until 10 jan", "read", date(2027, 1, 10)),
    ],
)
async def test_a_repeat_keeps_its_end(ana, words, task, last):
    await ana.say(f"remind me {words}")
    assert [(each.what, each.last_day) for each in ana.bodies(Commitment)] == [(task, last)]


@pytest.mark.parametrize(
    "words", ["every day from Monday to jog", "every day until 5pm to drink", "tomorrow to ring Jo next week or so"]
)
async def test_no_to_do_is_saved_with_a_loose_date_in_its_task(ana, words):
    await ana.say(f"remind me {words}")
    assert not ana.bodies(Commitment)


@pytest.mark.parametrize(
    ("words", "day", "place"),
    [
        ("interview with Aldwick Build thurs 21st at 2pm on teams", date(2027, 1, 21), "on teams"),
        ("omg aldwick rang!! teams interview thurs 28th at 2pm with Helen Marsh", date(2027, 1, 28), ""),
        ("Aldwick want me back on 4 feb at 2pm at their leeds office", date(2027, 2, 4), "at their leeds office"),
    ],
)
async def test_a_known_company_and_a_time_are_asked_about_as_an_interview(ana, words, day, place):
    await ana.say(words)
    assert not ana.bodies(Interview)
    await ana.say("yes")
    (saved,) = ana.bodies(Interview)
    assert (saved.company, saved.day, saved.clock.hour, saved.place) == ("Aldwick Build", day, 14, place)


@pytest.mark.parametrize(
    "words",
    ["tallgrass can't do friday at 3pm", "my brother sees tallgrass friday at 3pm", "tallgrass said no to remote"],
)
async def test_what_is_denied_or_anothers_is_not_offered(ana, words):
    assert "Yes, save it" not in labels(await ana.say(words))


async def test_undated_news_of_a_known_company_is_asked_about(ana):
    assert "“gutted”" in whole(await ana.say("tallgrass said no :( gutted"))
    await ana.say("yes")
    assert {each.company: each.steps[-1].stage for each in ana.bodies(Application)}["Tallgrass"] == "rejected"


async def test_a_deadline_goes_to_the_one_open_offer(ana):
    for said in ("Tallgrass offered me 70k", "deadline is 15 Feb", "yes"):
        await ana.say(said)
    assert [each.deadline for each in ana.bodies(Offer)] == [date(2027, 2, 15)]


async def test_an_email_keeps_its_place_and_names_what_else_it_says(ana):
    reply = await ana.say(
        "Dear Ana,\nThank you for applying to Tallgrass. We would like to invite you to an interview on Tuesday 9 "
        "February at 3:00pm at our Derby office, 14 Friar Gate. Please bring your passport.\nKind regards,\nJo Smith"
    )
    assert [each.place for each in ana.bodies(Interview)] == ["at our Derby office, 14 Friar Gate"]
    assert "I didn't take in “Please bring your passport.”, so none of that is saved or done." in reply.warnings


async def test_a_counter_is_for_the_company_named_or_else_asked_about(ana):
    await ana.say("Aldwick offered me 60k")
    await ana.say("Tallgrass offered me 62k")
    assert "**Ask Aldwick Build" in (await ana.say("i prefer aldwick. how much should i counter?")).text
    for words in ("how much should i counter?", "compare my offers"):
        text = whole(await ana.say(words))
        assert ("leads on" in text, "**Ask" in text, "didn't take in" in text) == (True, False, False)
    assert "**Ask Tallgrass" in (await ana.press("Counter Tallgrass")).text


async def test_each_clause_is_a_rule_of_its_own(ana):
    await ana.say("no more than 3 days in office, and no staffing agencies")
    await ana.say("yes")
    assert [each.value for each in ana.bodies(Rule)] == ["no more than 3 days in office", "no staffing agencies"]


async def test_a_question_about_a_to_do_stands_alone(ana):
    await ana.say("remind me monday to update my portfolio")
    reply = await ana.say("portfolio is all sorted and live")
    assert reply.text.startswith("That may be about")
    assert "guidance" not in reply.text


async def test_real_answers_are_not_doubted(ana):
    await ana.say("!practice")
    for answer in (
        "ive been in payroll 7 years, right now i run biweekly payroll for 850 people in 9 states at Harlan Freight. "
        "last year i added a timecard audit and it cut off-cycle checks 40%. im ready for a bigger payroll and a "
        "senior role which is why i applied to Tallgrass",
        "probably the awards, they have heaps of EBAs and i already interpret three every week",
    ):
        assert "Was that your answer?" not in (await ana.say(answer)).text
    assert len(ana.bodies(Attempt)) == 1
    assert "1 question done" in (await ana.say("thats enough for tonight")).text


async def test_an_introduction_is_read_whole(talk):
    await talk.say("im renata, im a payroll specialist. i live in derby. at least £40k plus pension")
    assert {each.value for each in talk.bodies(Fact)} == {"Renata", "payroll specialist", "Derby"}
    assert [each.pay.amount for each in talk.bodies(Rule)] == [40_000]
    assert "London time" in whole(await talk.say("Norvale interview tuesday 3pm"))


async def test_a_skill_that_is_only_questioned_is_not_ranked(talk):
    await talk.say("I'm looking for payroll specialist roles")
    assert "you asked about it" not in (await talk.say("why is C++ in my plan?")).text


async def test_the_search_is_wound_up_in_words(ana):
    assert "wound up" in (await ana.say("wind up my search")).text
