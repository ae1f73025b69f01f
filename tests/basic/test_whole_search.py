"""The later weeks of a search with no model: short names, corrections, and nothing dropped."""

from datetime import date, time

import pytest

from bot.basic.titles import title_in
from bot.memory.records import Application, Commitment, Fact, Interview, Note, Rule
from tests.talk import labels, whole

CALL = """\
Interviewer: Thanks for coming in. Tell me about a pipeline that you built?
Me: I built one for orders, and it halved the delay.
Interviewer: How would you test it?
Me: With fixtures. I'll send my references tomorrow.
"""


@pytest.fixture
async def booked(talk):
    await talk.say("!timezone Denver")
    await talk.say("I applied to Larkspur Data for Analytics Engineer")
    await talk.say("I have a phone screen with Larkspur Data on December 29 at 2pm")
    return talk


async def test_a_transcript_under_a_short_name_debriefs_the_booked_interview(booked):
    await booked.wait(days=5, hours=6)
    await booked.say("transcript of yesterday's Larkspur interview", files={"lark.txt": CALL})
    assert [(each.company, bool(each.debrief)) for each in booked.bodies(Interview)] == [("Larkspur Data", True)]
    assert [each.company for each in booked.bodies(Application)] == ["Larkspur Data"]


async def test_a_short_name_moves_an_interview_with_its_reminder(booked):
    await booked.say("remind me 30 minutes before the Larkspur interview to test my headset")
    await booked.say("Larkspur moved the phone screen to December 30 at 10am")
    assert [(each.what, each.day, each.clock) for each in booked.bodies(Commitment)] == [
        ("test my headset", date(2026, 12, 30), time(9, 30))
    ]


async def test_preparing_for_a_booked_interview_gives_its_plan(booked):
    assert "Remind me each day" in labels(await booked.say("help me prepare for Larkspur"))


async def test_a_reminder_counts_working_days_back_from_an_offers_deadline(booked):
    await booked.say("Larkspur offered me $140k base. I have to answer by January 12.")
    await booked.say("remind me two working days before the Larkspur deadline to call Priya")
    assert [(each.what, each.day) for each in booked.bodies(Commitment)] == [("call Priya", date(2027, 1, 8))]


async def test_a_time_that_cannot_be_read_is_not_kept_as_the_task(talk):
    assert "didn't take in" in whole(await talk.say("remind me three days after the party to call Priya"))
    assert not talk.bodies(Commitment)


async def test_accepting_keeps_what_was_promised_to_the_new_employer(booked):
    await booked.wait(days=4, hours=12)
    await booked.say("transcript of the Larkspur interview", files={"lark.txt": CALL})
    await booked.say("I accepted the Larkspur offer")
    assert [(each.what, each.state) for each in booked.bodies(Commitment)] == [("send the references", "open")]


@pytest.mark.parametrize("role", ["both analytics engineer", "both for analytics engineer"])
async def test_one_role_for_two_companies(talk, role):
    await talk.say(f"Yesterday I applied to Quillbrook and Fernhollow Labs, {role}")
    assert [each.role for each in talk.bodies(Application)] == ["analytics engineer"] * 2


@pytest.mark.parametrize("role", ["probably data analyst", "same data analyst", "data analyst obviously"])
async def test_a_role_with_a_stray_word_is_not_saved_unasked(talk, role):
    await talk.say(f"I applied to Quillbrook, {role}")
    assert not talk.bodies(Application)


async def test_an_account_keeps_what_it_cannot_sort_and_the_interview_is_no_weak_spot(booked):
    await booked.wait(days=4, hours=12)
    await booked.say(
        "The Larkspur interview went badly. They asked about slowly changing dimensions and I blanked. "
        "They said it's 5 days a week in the office. They'll let me know by January 5."
    )
    (interview,) = booked.bodies(Interview)
    assert [(each.text, each.inferred) for each in interview.debrief.weak_points] == [
        ("Slowly changing dimensions", False)
    ]
    assert "They said it's 5 days a week in the office." in [each.text for each in interview.debrief.notes]


async def test_an_edit_keeps_its_new_words_while_it_asks_which(booked):
    await booked.say("remind me tomorrow at 9 to research Larkspur")
    reply = await booked.say("!edit Larkspur to Data Engineer")
    await booked.press(labels(reply)[0])
    assert [each.role for each in booked.bodies(Application)] == ["Data Engineer"]


async def test_words_that_were_neither_read_nor_a_question_are_said_to_be_unsaved(booked):
    assert "none of that" in whole(await booked.say("the Larkspur role is data engineer"))


async def test_a_limit_is_offered_as_a_rule_and_a_floor_is_traced_to_its_words(talk):
    await talk.say("max 2 days a week in the office")
    await talk.say("yes")
    assert [each.value for each in talk.bodies(Rule)] == ["max 2 days a week in the office"]
    await talk.say("I need at least $135k base")
    assert "at least $135k base" in (await talk.say("why do you think I need $135k?")).text


async def test_a_note_and_stopping_a_repeat_in_words(talk):
    await talk.say("remember my manager Greg takes credit for my work")
    assert [each.text for each in talk.bodies(Note)] == ["my manager Greg takes credit for my work"]
    await talk.say("remind me every Monday at 9am to update my tracker")
    await talk.say("stop reminding me to update my tracker")
    assert [each.state for each in talk.bodies(Commitment)] == ["cancelled"]


async def test_the_person_named_with_an_interview_is_kept(booked):
    await booked.say("Larkspur onsite is January 7 at 3pm with Amy")
    assert [each.contacts for each in booked.bodies(Application)] == [("Amy",)]
    assert booked.bodies(Interview)[-1].day == date(2027, 1, 7)


@pytest.mark.parametrize(("words", "day"), [("on December 3", date(2026, 12, 3)), ("last month", None)])
async def test_an_offer_that_was_declined_earlier_is_not_dated_today(talk, words, day):
    await talk.say(f"I turned down an offer from Brindle {words} because the commute was awful")
    assert [(step.stage, step.on) for job in talk.bodies(Application) for step in job.steps] == [("declined", day)]


async def test_half_of_an_impossible_date_sets_no_reminder(talk):
    await talk.say("remind me on the 31st of Feb to call mum")
    assert not talk.bodies(Commitment)


async def test_what_was_asked_about_and_then_said_plainly_is_not_called_unsaved(talk):
    assert "Shall I save" in (await talk.say("applied to Norvale and then some other things")).text
    assert "unsaved" not in whole(await talk.say("applied to Norvale"))


async def test_what_a_named_job_earns_goes_to_the_salary_specialist(talk):
    assert (await talk.say("what does a devops engineer earn in the UK")).specialist == "salary"


async def test_a_call_that_they_want_is_booked_with_its_round(talk):
    await talk.say("Norvale wants to do a phone screen Tuesday at 2pm with Priya")
    await talk.say("Quillon got back to me, they want a call on Wednesday at 3pm")
    assert [(each.company, each.round) for each in talk.bodies(Interview)] == [
        ("Norvale", "phone screen"),
        ("Quillon", ""),
    ]


async def test_history_dates_an_ended_offer_from_the_day_it_came(talk):
    await talk.say("Norvale offered me $90k")
    await talk.wait(days=3)
    await talk.say("I declined the Norvale offer")
    history = (await talk.say("!memory history")).text
    assert "from 25 December until 28 December" in history


async def test_a_short_name_in_a_debrief_comes_before_a_guess_from_capitals(booked):
    await booked.wait(days=5, hours=6)
    await booked.say("I applied to Tavrel Foods for Analyst")
    await booked.say("notes from the tavrel interview, at EOFY", files={"notes.txt": CALL})
    assert [each.company for each in booked.bodies(Interview) if each.debrief] == ["Tavrel Foods"]


async def test_a_unit_is_no_job_and_a_deadline_is_no_question(booked):
    assert title_in("i make 29.50 an hr now") == ""
    reply = await booked.say("Larkspur offered $35.50 an hour. have til feb 22 to answer")
    assert "You sent" not in reply.text
    assert "Larkspur Data" in (await booked.say("has Larkspur replied yet")).text


async def test_what_was_said_about_someone_is_more_than_the_one_note(booked):
    await booked.say("remember that doug cant find out")
    await booked.say("remind me tomorrow at 9am to call the bank. I fell out with doug")
    await booked.say("forget what i said about doug")
    await booked.say("yes")
    assert "doug" not in booked.opened().lower()


async def test_a_promise_beside_one_employers_name_is_asked_about_as_theirs(booked):
    await booked.say("Larkspur call went ok i guess. Priya said she will get back to me by January 6")
    await booked.say("yes")
    assert [each.company for each in booked.bodies(Commitment)] == ["Larkspur Data"]


async def test_a_company_is_known_by_its_first_words_in_any_case(booked):
    await booked.say("I applied to Kettle Ridge Manufacturing for payroll analyst")
    await booked.say("KETTLE RIDGE OFFERED ME THE JOB!! $71k base")
    await booked.say("Larkspur offered me $70,000")
    reply = await booked.say("should i counter kettle ridge? i want to ask for 76k")
    assert "Ask Kettle Ridge Manufacturing for $76,000" in reply.text


async def test_no_silence_is_chased_while_news_of_it_waits_for_a_yes(talk):
    await talk.say("!timezone Denver")
    await talk.say("I applied to Otway Timber for payroll officer")
    await talk.wait(days=6)
    assert "Shall I save" in (await talk.say("Otway Timber rang!! phone interview on January 20 w/ Deb i think")).text
    assert not [each for each in await talk.wait(days=3) if "No word" in each.reply.text]


@pytest.mark.parametrize(("home", "place", "kept"), [("Preston", "the uk", "Preston"), ("Denver", "Canada", "Canada")])
async def test_naming_the_country_of_ones_town_is_no_move(talk, home, place, kept):
    await talk.say(f"I live in {home}")
    await talk.say(f"im in {place}")
    assert [each.value for each in talk.bodies(Fact)] == [kept]
