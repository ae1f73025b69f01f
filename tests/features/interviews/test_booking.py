"""Interviews on the calendar. It is Monday 11 January 2027, in Leeds, unless a test says."""

import pytest

from bot.memory.records import Application, Interview
from tests.scenes import ahead, book, id_of, in_leeds, on, stamps, times
from tests.talk import labels, whole

THE_19TH = on("Jan 19 at 2pm", "01-19", "14:00")


@pytest.fixture
async def home(coach):
    await in_leeds(coach)
    return coach


async def change(coach, text, **fields):
    return await coach.tell(text, interviews=[{"id": id_of(coach, Interview), **fields}])


async def test_a_date_in_another_language_is_kept_and_echoed_in_it(home):
    for language, text, when, echo in [
        (
            "de",
            "Gespräch bei Norvale am 2. März um 11:00",
            on("am 2. März um 11:00", "03-02", "11:00"),
            "2. März, 11:00",
        ),
        ("es", "Norvale, el jueves a las 16:00", on("el jueves a las 16:00", "01-14", "16:00"), "jue, 14 ene, 16:00"),
        ("ja", "Norvaleの面接は１月２０日１４時", on("１月２０日１４時", "01-20", "14:00"), "1月20日(水), 14:00"),
        ("zh", "周五下午3点Norvale面试", on("周五下午3点", None, "15:00", weekday="fri"), "1月15日周五, 15:00"),
        ("th", "สัมภาษณ์Norvaleพรุ่งนี้ ๑๐ โมง", ahead("พรุ่งนี้ ๑๐ โมง", 1, "10:00"), "12 ม.ค."),
        ("hi", "Norvale का इंटरव्यू २१ जनवरी को", on("२१ जनवरी को", "01-21"), "गुरु, 21 जन"),
        ("ar", "مقابلة Norvale يوم ٢٥ يناير", on("يوم ٢٥ يناير", "01-25"), "25 يناير"),
    ]:
        reply = await home.tell(text, language=language, interviews=[{"company": "Norvale", "when": when}])
        assert echo in reply.saved[0]
    assert stamps(home, Interview) == [
        *("03-02 11:00", "01-14 16:00", "01-20 14:00", "01-15 15:00", "01-12 10:00", "01-21", "01-25")
    ]


async def test_a_corrected_date_keeps_its_time(home):
    await book(home, "Norvale", on("3/2 at half 9", "03-02", "09:30"))
    assert home.model.data()["their_country"] == "GB"
    await change(home, "no, 3rd of feb", when=on("3rd of feb", "02-03"))
    assert stamps(home, Interview) == ["02-03 09:30"]


async def test_a_moved_interview_keeps_the_rest_and_takes_its_reminders_along(home):
    await book(home, "Norvale", THE_19TH, round="panel", role="Analyst")
    reply = await change(home, "Norvale switched my interview to the 28th", when=on("the 28th", "01-28"))
    assert reply.saved == ("Norvale interview (panel), Thu 28 Jan, 14:00 London time (moved)",)
    sent = await home.wait(days=19)
    assert times(sent) == ["Mon 25 18:00", "Wed 27 18:00", "Thu 28 13:00", "Thu 28 15:30", "Fri 29 09:00"]
    assert [each.reply.text.split()[0] for each in sent] == ["Coming", "Coming", "Nearly", "How", "If"]


async def test_a_second_interview_stands_beside_the_first(home):
    await book(home, "Norvale", THE_19TH)
    second = {"company": "Norvale", "round": "second", "when": on("on the 26th at 10am", "01-26", "10:00")}
    await home.tell("I pushed hard and got a second Norvale interview on the 26th at 10am", interviews=[second])
    assert (stamps(home, Interview), len(home.bodies(Application))) == (["01-19 14:00", "01-26 10:00"], 1)


async def test_interviews_on_one_day_stay_apart_by_role_time_or_round_and_none_is_doubled(home):
    tuesday = on("Tuesday", weekday="tue")
    for company, when, more in [
        ("Norvale", tuesday, {"role": "Analyst"}),
        ("Norvale", tuesday, {"role": "Designer"}),
        ("Pell", on("Tuesday 1pm", None, "13:00", weekday="tue"), {}),
        ("Pell", on("Tuesday 3pm", None, "15:00", weekday="tue"), {}),
        ("Quillon", tuesday, {"round": "technical"}),
        ("Quillon", tuesday, {"round": "panel"}),
    ] * 2:
        await book(home, company, when, **more)
    assert len(home.bodies(Interview)) == 6
    asked = await home.tell("Pell cancelled", interviews=[{"id": "?", "company": "Pell", "op": "cancel"}])
    assert labels(asked) == ["Pell, Tue 12 Jan, 13:00 London time", "Pell, Tue 12 Jan, 15:00 London time"]
    await home.say("2")
    assert stamps(home, Interview)[2:4] == ["01-12 13:00", "01-12"]


async def test_a_time_from_another_zone_is_shown_in_both(home):
    shown = whole(await book(home, "Norvale", on("Jan 19 at 2pm ET", "01-19", "14:00", zone="America/New_York")))
    assert all(part in shown for part in ("19:00 London time", "14:00 New York time"))


async def test_adding_the_time_to_a_past_interview_leaves_its_day(home):
    await book(home, "Norvale", on("last Friday", "01-08", weekday="fri"))
    await change(home, "it was at 3pm", when=on("3pm", None, "15:00"))
    assert stamps(home, Interview) == ["01-08 15:00"]


async def test_with_no_company_and_no_zone_one_thing_is_asked_at_a_time(coach):
    asked = await coach.tell("interview tomorrow at 3pm", interviews=[{"when": ahead("tomorrow at 3pm", 1, "15:00")}])
    assert ("Which company" in asked.text, "zone" in asked.text) == (True, False)
    assert "time zone" in (await change(coach, "Norvale", company="Norvale")).text
    await coach.say("!timezone London")
    (interview,) = coach.bodies(Interview)
    assert (interview.company, interview.zone, stamps(coach, Interview)) == (
        "Norvale",
        "Europe/London",
        ["12-26 15:00"],
    )


async def test_setting_the_zone_does_not_bring_back_a_date_that_was_changed(coach):
    await book(coach, "Norvale", ahead("tomorrow", 1))
    await change(coach, "20 January", when=on("20 January", "01-20"))
    await coach.say("!timezone Auckland")
    assert stamps(coach, Interview) == ["01-20"]


async def test_a_postponed_interview_loses_its_date_and_an_unknown_one_is_owned_up_to(home):
    await book(home, "Pell", on("Wednesday", weekday="wed"))
    assert "a new date" in (await change(home, "Pell postponed it", op="postpone")).text
    assert await home.wait(days=6) == []
    assert "Pell interview needs a date" in (await home.say("!today")).text
    unknown = await home.tell("Vexley postponed", interviews=[{"company": "Vexley", "op": "postpone"}])
    assert ("changed nothing" in unknown.text, stamps(home, Interview)) == (True, [None])


async def test_another_companys_interview_is_not_cancelled_unasked(home):
    await book(home, "Pell", THE_19TH)
    assert "Yes, save it" in labels(await change(home, "Vexley cancelled", company="Vexley", op="cancel"))
    assert stamps(home, Interview) == ["01-19 14:00"]


async def test_an_employers_email_books_the_interview(home):
    email = "We'd like to invite you to an interview on January 19 at 2pm.\n\nDana, Norvale Talent"
    found = {"quote": "an interview on January 19 at 2pm", "company": "Norvale"}
    found["when"] = on("January 19 at 2pm", "01-19", "14:00")
    await home.tell("got this", files={"mail.txt": email}, documents=[{"file": 1}], interviews=[found])
    assert stamps(home, Interview) == ["01-19 14:00"]


async def test_where_it_is_held_outlasts_a_move_and_comes_with_the_brief(home):
    reply = await book(home, "Norvale", THE_19TH, place="https://meet.example.com/a_b")
    assert reply.saved[0].endswith("London time, https://meet.example.com/a_b")
    await change(home, "it's at 4 Mill Yard now", place="4 Mill Yard")
    await change(home, "moved to the 20th", when=on("the 20th", "01-20"))
    (brief,) = [each.reply.text for each in await home.wait(days=10) if each.reply.text.startswith("Nearly")]
    assert "Where: 4 Mill Yard" in brief


async def test_a_place_that_they_never_named_is_asked_about(home):
    reply = await home.tell(
        "Norvale on Jan 19 at 2pm", interviews=[{"company": "Norvale", "when": THE_19TH, "place": "Zoom"}]
    )
    assert "I don't see “Zoom”" in reply.text
    assert not home.bodies(Interview)
