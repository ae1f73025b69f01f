"""To-dos, interviews and the reminders that follow from them."""

from zoneinfo import ZoneInfo

import pytest

from bot.core.messages import Unreachable
from bot.memory.records import Commitment, Interview
from tests.standins.model import change, reading
from tests.talk import labels, whole

LOS_ANGELES = ZoneInfo("America/Los_Angeles")
INVITATION = """\
BEGIN:VCALENDAR
METHOD:{method}
BEGIN:VEVENT
UID:42@example.com
SUMMARY:Norvale interview: second round
DTSTART:{starts}
END:VEVENT
END:VCALENDAR
"""


def times(sent):
    return [f"{each.at.astimezone(LOS_ANGELES):%a %d %H:%M}" for each in sent]


@pytest.fixture
async def sunday(talk):
    await talk.say("!timezone Los Angeles", at="2026-12-27T19:30:00-08:00")


async def test_tomorrow_is_the_persons_tomorrow_and_survives_a_restart(talk, sunday):
    reply = await talk.say("Remind me tomorrow at 9 to email Dana.")
    assert reply.saved == ("to do: email Dana, Mon 28 December, 09:00 Los Angeles time",)
    await talk.start()
    sent = await talk.wait(days=9)
    assert times(sent) == ["Mon 28 09:00"]
    assert (sent[0].reply.kind, sent[0].reply.text) == ("reminder", "⏰ Reminder: email Dana.")


async def test_an_unknown_zone_is_asked_for_and_the_date_read_again(talk):
    asked = await talk.say("Remind me tomorrow at 9 to email Dana.", at="2026-12-27T19:30:00-08:00")
    assert "Which time zone" in asked.text
    assert "Mon 28 December, 09:00 Los Angeles time" in whole(await talk.say("Los Angeles"))
    assert times(await talk.wait(days=3)) == ["Mon 28 09:00"]


async def test_a_time_holds_across_daylight_saving(talk, sunday):
    await talk.say("!remind 15 March at 9am call Dana")
    assert [each.at.hour for each in await talk.wait(days=100)] == [16]


@pytest.mark.parametrize("ending", ["!done 1", "sent the portfolio", "cancel the portfolio reminder", "!undo"])
async def test_a_finished_promise_never_comes_back(talk, sunday, ending):
    assert "by Fri 1 January" in whole(await talk.say("I'll send the portfolio by Friday"))
    await talk.say(ending)
    assert await talk.wait(days=20) == []
    assert "portfolio" not in (await talk.say("!todo")).text + (await talk.say("!today")).text


async def test_a_finished_promise_reaches_no_prompt(talk, model, sunday):
    model.will(reading("update", change("promise", "send the portfolio", "I'll send the portfolio", when="by Friday")))
    await talk.say("I'll send the portfolio by Friday")
    await talk.say("!todo")
    await talk.press("Done")
    model.will(reading("strategy"), "Rest.")
    await talk.say("anything else I should be doing?")
    assert "portfolio" not in model.sent(-2) + model.sent()


async def test_a_reminder_is_snoozed_and_moved(talk, sunday):
    await talk.say("remind me tomorrow at 10am to email Dana")
    await talk.step(at="2026-12-28T10:05:00-08:00")
    await talk.say("snooze for 2 hours")
    assert times(await talk.wait(hours=3)) == ["Mon 28 12:05"]
    await talk.press("Move")
    await talk.say("Wednesday at 4pm")
    assert times(await talk.wait(days=5)) == ["Wed 30 16:00"]


async def test_done_n_means_the_list_as_it_was_shown(talk, sunday):
    for day, what in (("Monday", "first"), ("Tuesday", "second"), ("Wednesday", "third")):
        await talk.say(f"!remind {day} do the {what} thing")
    assert labels(await talk.say("!todo"))[:3] == ["Done 1", "Done 2", "Done 3"]
    await talk.say("!done 1")
    await talk.say("done 2")
    assert [each.what for each in talk.bodies(Commitment) if each.state == "open"] == ["do the third thing"]


@pytest.mark.parametrize("words", ["on 3/4 to call Dana", "to call Dana", "yesterday to call Dana"])
async def test_an_unclear_date_gets_a_question(talk, sunday, words):
    assert "?" in (await talk.say(f"remind me {words}")).text
    assert talk.bodies(Commitment)[0].day is None
    assert "Tue 5 January 2027, 14:00" in whole(await talk.say("5 January at 2pm"))


@pytest.mark.parametrize("text", ["I may apply", "I have 5 years of experience"])
async def test_words_that_only_look_like_dates_set_nothing(talk, sunday, text):
    await talk.say(text)
    assert await talk.wait(days=200) == []


async def test_an_interview_brings_its_reminders_and_takes_them_along(talk, sunday):
    await talk.say("I have a Norvale interview on January 4 at 2pm")
    await talk.say("Norvale moved my interview to January 6 at 11am")
    sent = await talk.wait(days=12)
    assert times(sent) == ["Sun 03 18:00", "Tue 05 18:00", "Wed 06 10:00", "Wed 06 12:30", "Thu 07 09:00"]
    assert [each.reply.text.split()[0] for each in sent] == ["Coming", "Coming", "Nearly", "How", "If"]


async def test_an_invitation_is_scheduled_moved_and_cancelled_by_its_file(talk, sunday):
    for method, starts, expected in (
        ("REQUEST", "20270104T220000Z", ["14:00"]),
        ("REQUEST", "20270105T170000Z", ["09:00"]),
        ("CANCEL", "20270105T170000Z", []),
    ):
        await talk.say(files={"invite.ics": INVITATION.format(method=method, starts=starts)})
        assert [(each.company, f"{each.clock:%H:%M}") for each in talk.bodies(Interview)] == [
            ("Norvale", each) for each in expected
        ]
    assert not any("interview" in each.reply.text for each in await talk.wait(days=12))


async def test_quiet_hours_hold_the_coachs_own_nudges_but_not_a_time_the_person_named(talk, sunday):
    await talk.say("!settings quiet 5pm-11am")
    await talk.say("I have a Norvale interview on January 4 at 2pm")
    await talk.say("remind me tomorrow at 6am to iron a shirt")
    assert times(await talk.wait(days=6)) == ["Mon 28 06:00", "Sat 02 11:00"]


async def test_reminders_that_fall_together_come_as_one(talk, sunday):
    await talk.say("remind me tomorrow at 9 to email Dana")
    await talk.say("remind me tomorrow at 9 to call Tomas")
    (sent,) = await talk.wait(days=1)
    assert "Dana" in sent.reply.text
    assert "Tomas" in sent.reply.text
    assert labels(sent.reply) == ["Done: email Dana", "Done: call Tomas"]


async def test_after_downtime_a_late_one_says_so_and_a_passed_one_is_dropped(talk, sunday):
    await talk.say("remind me tomorrow at 9 to email Dana")
    await talk.say("I have a Norvale interview on Tuesday at 10am")
    talk.now = talk.now.replace(day=29, hour=10, minute=30)
    await talk.start()
    (sent,) = await talk.wait(seconds=1)
    assert sent.reply.text.startswith("Sorry, this is late: it was due Mon 28 December, 09:00")
    assert "Norvale" not in sent.reply.text


async def test_blocked_dms_pause_reminders_until_the_person_writes(talk, sunday):
    await talk.say("remind me tomorrow at 9 to email Dana")
    await talk.say("remind me Wednesday at 9am to call Tomas")
    send, tries = talk.player.send, []

    async def blocked(_, reply):
        tries.append(reply)
        raise Unreachable

    talk.player.send = blocked
    await talk.wait(days=5)
    talk.player.send = send
    assert len(tries) == 1
    back = await talk.step(user="ana", text="hi", at="2027-01-02T12:00:00-08:00")
    late = [each.reply.text for each in back if each.reply.kind == "reminder"]
    assert [(text.startswith("Sorry"), "Dana" in text, "Tomas" in text) for text in late] == [
        (True, True, False),
        (True, False, True),
    ]


async def test_reminders_work_with_memory_off_and_while_paused(talk, sunday):
    await talk.say("I have a Norvale interview on January 4 at 2pm")
    await talk.say("!memory off")
    await talk.say("!pause")
    await talk.say("remind me tomorrow at 9 to email Dana")
    assert times(await talk.wait(days=9)) == ["Mon 28 09:00"]
    await talk.say("!pause off")
    assert await talk.wait(hours=1) == []


@pytest.fixture
async def monday(talk):
    await talk.say("!timezone Los Angeles", at="2027-01-04T10:00:00-08:00")


def dates(talk, kind):
    found = [each for each in talk.bodies(kind) if getattr(each, "state", "open") == "open"]
    return [
        f"{each.day:%d} {f'{each.clock:%H:%M}' if each.clock else ''}".strip() if each.day else None for each in found
    ]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("to prep for my jan 9 interview tomorrow at 6pm", {"prep for my jan 9 interview": "05 18:00"}),
        ("today at 4 to prep for the call on Friday", {"prep for the call on Friday": "04 16:00"}),
        ("to ask Dana about the 3pm slot", {"ask Dana about the 3pm slot": None}),
        ("to ask about Friday at 3pm", {"ask about Friday at 3pm": None}),
        ("tomorrow to call Al and Bo at 3pm", {"call Al and Bo": "05 15:00"}),
        ("at 3pm to call Al on Friday", {"call Al": "08 15:00"}),
        (
            "tomorrow at 9 to call Joe and on thursday at 5 to email Sue",
            {"call Joe": "05 09:00", "email Sue": "07 17:00"},
        ),
        ("to call Joe tomorrow and email Sue on the 7th", {"call Joe": "05", "email Sue": "07"}),
        ("at half past 3 to stretch", {"stretch": "04 15:30"}),
        ("at quarter to 1 to eat", {"eat": "04 12:45"}),
        ("tomorrow to write my weekly summary", {"write my weekly summary": "05"}),
    ],
)
async def test_a_reminders_time_is_the_one_at_either_end(talk, monday, words, expected):
    await talk.say(f"remind me {words}")
    assert dict(zip([each.what for each in talk.bodies(Commitment)], dates(talk, Commitment), strict=True)) == expected


async def test_a_repeating_reminder_owns_up_to_being_set_once(talk, monday):
    reply = await talk.say("remind me every monday to apply")
    assert "only the next one" in reply.text
    assert reply.saved == ("to do: apply, Mon 11 January",)


@pytest.mark.parametrize(("words", "expected"), [("4pm", "08 16:00"), ("monday", "11 14:00"), ("jan 6", "06 14:00")])
async def test_a_move_keeps_the_part_that_it_does_not_name(talk, monday, words, expected):
    await talk.say("remind me Friday at 2pm to send the portfolio")
    await talk.say(f"move 1 to {words}")
    assert dates(talk, Commitment) == [expected]


@pytest.mark.parametrize(("words", "expected"), [("4pm", "12 16:00"), ("Thursday at 10am", "14 10:00")])
async def test_it_means_the_interview_just_set(talk, model, monday, words, expected):
    await talk.say("!remind tomorrow call Joe")
    model.will(reading("update", change("interview", "", "Norvale interview", company="Norvale", when="jan 12 at 2pm")))
    await talk.say("Norvale interview jan 12 at 2pm")
    model.will(reading("update", change("todo_moved", "it", f"make it {words}", when=words)))
    await talk.say(f"make it {words}")
    assert (dates(talk, Interview), dates(talk, Commitment)) == ([expected], ["05"])


async def test_reminders_set_by_an_interview_follow_it(talk, monday):
    await talk.say("I have a Norvale interview on January 12 at 2pm")
    await talk.say("remind me 30 min before")
    await talk.say("remind me the day before my interview to iron a shirt")
    assert dates(talk, Commitment) == ["12 13:30", "11"]
    await talk.say("Norvale moved my interview to Thursday at 10am")
    assert dates(talk, Commitment) == ["14 09:30", "13"]
    assert not any("still owe" in each.reply.text for each in await talk.step(at="2027-01-14T09:10:00-08:00"))
    await talk.say("cancel the Norvale interview")
    assert dates(talk, Commitment) == []


@pytest.mark.parametrize(
    ("words", "expected"),
    [("remind me again tomorrow", "Tue 05 09:00"), ("later", "Mon 04 13:00"), ("not now, in an hour", "Mon 04 12:00")],
)
async def test_putting_a_reminder_off_snoozes_it(talk, monday, words, expected):
    await talk.say("remind me at 10:30 to ping Ali")
    await talk.wait(hours=1)
    await talk.say(words)
    assert "snoozed until" in (await talk.say("!todo")).text
    assert times(await talk.wait(days=3)) == [expected]


async def test_that_reminder_is_the_one_just_set(talk, monday):
    await talk.say("remind me Friday to call Joe")
    await talk.wait(minutes=2)
    for text in ("remind me tomorrow to email Dana", "thanks", "never mind, cancel that reminder"):
        await talk.say(text)
    assert dates(talk, Commitment) == ["08"]


async def test_a_time_from_another_zone_is_shown_in_both(talk, monday):
    shown = whole(await talk.say("I have a Norvale interview on January 12 at 2pm ET"))
    assert "11:00 Los Angeles time" in shown
    assert "14:00 New York time" in shown


async def test_today_shows_what_has_no_date(talk, monday):
    await talk.say("I have a Norvale interview on 3/4")
    assert "Norvale interview needs a date" in (await talk.say("!today")).text
    await talk.press("Set date: Norvale")
    await talk.say("4 March at 2pm")
    assert dates(talk, Interview) == ["04 14:00"]


async def test_a_follow_up_speaks_of_the_interview_and_stops_after_three_weeks(talk, monday):
    await talk.say("I have a Norvale interview on January 6 at 2pm")
    assert "thank you again for the interview" in (await talk.wait(days=10))[-1].reply.text
    assert "Follow up with Norvale" in (await talk.say("!today")).text
    await talk.wait(days=14)
    assert "Norvale" not in (await talk.say("!today")).text


async def test_quiet_hours_are_set_in_words(talk, monday):
    for text, hours in (
        ("no messages between 10pm and 9am", "22:00 to 09:00"),
        ("don't message me before 10am", "22:00 to 10:00"),
        ("don't message me after 8", "20:00 to 10:00"),
    ):
        assert hours in (await talk.say(text)).text


async def test_questions_about_the_week_and_a_to_do_are_answered_from_the_records(talk, monday):
    await talk.say("remind me Thursday to send the portfolio")
    await talk.say("I have a Norvale interview on January 12 at 2pm")
    this, following = [(await talk.say(f"whats coming up {which} week?")).text for which in ("this", "next")]
    assert ["portfolio" in this, "Norvale" in this, "Norvale" in following] == [True, False, True]
    assert "still on your list" in (await talk.say("did I send the portfolio?")).text
    await talk.press("Done")
    assert (await talk.say("have I sent the portfolio yet?")).text.startswith("Yes")


async def test_the_zone_may_come_a_little_later(talk):
    await talk.say("remind me tomorrow at 8am to call Joe")
    await talk.say("!todo")
    assert "08:00 Chicago time" in whole(await talk.say("chicago"))


@pytest.mark.parametrize(
    "change", ["don't message me before 10am", "!edit email Dana to email Dana Lee", "!timezone Honolulu"]
)
async def test_a_reminder_that_has_gone_does_not_go_again(talk, sunday, change):
    await talk.say("remind me tomorrow to email Dana")
    assert len(await talk.step(at="2026-12-28T09:05:00-08:00")) == 1
    await talk.say(change)
    assert await talk.wait(days=3) == []


async def test_a_reminder_that_a_new_zone_moves_into_the_past_still_goes(talk, sunday):
    await talk.say("remind me tomorrow to email Dana")
    sent = await talk.step(user="ana", text="!timezone London", at="2026-12-28T11:00:00Z")
    assert "email Dana" in sent[-1].reply.text


async def test_the_warning_before_an_early_deadline_keeps_out_of_quiet_hours(talk, sunday):
    await talk.say("I promised to send Norvale my references by Tuesday at 8am")
    assert times(await talk.wait(days=3)) == ["Mon 28 20:45"]


@pytest.mark.parametrize("by", ["edit", "invitation"])
async def test_setting_the_zone_does_not_bring_back_a_date_that_was_changed(talk, by):
    await talk.say("I have an interview with Norvale next week")
    if by == "edit":
        await talk.say("!edit Norvale interview")
        await talk.press("Norvale interview")
        await talk.say("20 January")
    else:
        await talk.say(files={"invite.ics": INVITATION.format(method="REQUEST", starts="20270120")})
    await talk.say("!timezone Chicago")
    assert [str(each.day) for each in talk.bodies(Interview)] == ["2027-01-20"]
