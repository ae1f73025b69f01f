"""To-dos and the reminders that follow from them. It is Monday 11 January 2027, in Leeds, unless a test says."""

import pytest

from bot.core.messages import Unreachable
from bot.memory.records import Application, Commitment, Interview
from tests.scenes import ahead, book, id_of, in_leeds, on, remind, report, stamps, times
from tests.talk import labels, whole

TOMORROW_AT_9 = ahead("tomorrow at 9", 1, "09:00")
NIGHTLY = on("daily at 9pm", None, "21:00", repeat="daily")
SUNDAY_IN_CALIFORNIA = "2026-12-27T19:30:00-08:00"


@pytest.fixture
async def home(coach):
    await in_leeds(coach)
    return coach


async def change(coach, text, at=-1, **fields):
    return await coach.tell(text, todos=[{"id": id_of(coach, Commitment, at), **fields}])


async def test_a_reminder_comes_once_and_survives_a_restart(home):
    reply = await remind(home, "ring Jo", ahead("in 2 hours and 15 minutes", minutes=135))
    assert reply.saved == ("to do: ring Jo, Mon 11 Jan, 12:15 London time",)
    await home.start()
    sent = await home.wait(days=9)
    assert (times(sent), sent[0].reply.text) == (["Mon 11 12:15"], "⏰ Reminder: ring Jo.")


async def test_a_discord_timestamp_is_that_moment(home):
    when = on("2027-01-14 21:00 UTC", "01-14", "21:00", zone="UTC")
    await home.tell(
        "remind me <t:1799960400:F> to email Dana", todos=[{"quote": "email Dana", "what": "email Dana", "when": when}]
    )
    assert when["said"] in home.model.data()["message"]
    assert [each.at.timestamp() for each in await home.wait(days=9)] == [1799960400]


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        (TOMORROW_AT_9, "Mon 28 09:00"),
        (on("at 9pm", None, "21:00"), "Sun 27 21:00"),
        (ahead("in 2 hours", minutes=120), "Sun 27 21:30"),
    ],
)
async def test_an_unknown_zone_is_asked_for_and_the_time_read_again(coach, when, expected):
    await coach.step(at=SUNDAY_IN_CALIFORNIA)
    await remind(coach, "email Dana", when)
    assert coach.bodies(Commitment)[0].day
    await coach.tell("LA", answers=True, commands=[{"name": "timezone", "text": "America/Los_Angeles"}])
    assert times(await coach.wait(days=3), "America/Los_Angeles") == [expected]


async def test_the_zone_is_asked_for_once_and_a_later_one_does_not_shift_the_day(coach):
    assert "Which time zone" in (await remind(coach, "email Dana", ahead("in 5 days at 9am", 5, "09:00"))).text
    await coach.wait(days=2)
    assert "Which time zone" not in (await change(coach, "it's Dana Lee", what="email Dana Lee")).text
    await coach.say("!timezone Chicago")
    assert times(await coach.wait(days=9), "America/Chicago") == ["Wed 30 09:00"]


async def test_a_reminder_with_no_time_or_a_past_one_gets_a_question(home):
    assert "When is" in (await home.tell("remind me to ring Jo", todos=[{"what": "ring Jo"}])).text
    assert "passed" in (await change(home, "yesterday", when=ahead("yesterday", -1))).text
    assert "needs a date" in (await home.say("!today")).text
    await change(home, "5 Feb at 2pm", when=on("5 Feb at 2pm", "02-05", "14:00"))
    assert stamps(home, Commitment) == ["02-05 14:00"]


async def test_news_is_no_answer_to_an_open_question(home):
    await home.tell("!remind call Bo", todos=[{"quote": "call Bo", "what": "call Bo"}])
    await report(home, "Brindle rejected me today", "Brindle", "rejected", when=ahead("today", 0))
    assert (stamps(home, Commitment), home.bodies(Application)[0].steps[-1].stage) == ([None], "rejected")


async def test_a_move_keeps_the_part_that_it_does_not_name(home):
    await remind(home, "send the portfolio", on("Friday at 2pm", "01-15", "14:00", weekday="fri"))
    for text, when, expected in [
        ("move 1 to 4pm", on("4pm", None, "16:00"), "01-15 16:00"),
        ("move 1 to jan 20", on("jan 20", "01-20"), "01-20 16:00"),
        ("move 1 to thursday morning", on("thursday morning", "01-21", "09:00", weekday="thu"), "01-21 09:00"),
        ("15 mins earlier", ahead("15 mins earlier", count_from=id_of(home, Commitment), minutes=-15), "01-21 08:45"),
    ]:
        await change(home, text, when=when)
        assert stamps(home, Commitment) == [expected]
    await home.wait(days=12)
    await change(home, "make it 4pm", when=on("4pm", None, "16:00"))
    assert stamps(home, Commitment) == ["01-23 16:00"]


@pytest.mark.parametrize("ending", ["!done 1", "!cancel 1", "!undo", "done", "cancel"])
async def test_a_finished_promise_never_comes_back(home, ending):
    promise = {"kind": "promise", "what": "send the portfolio", "when": on("by Friday", weekday="fri")}
    assert "by Fri 15 Jan" in whole(await home.tell("I'll send the portfolio by Friday", todos=[promise]))
    await (home.say(ending) if ending.startswith("!") else change(home, "that's off my plate", op=ending))
    assert await home.wait(days=20) == []
    assert "portfolio" not in (await home.say("!todo")).text + (await home.say("!today")).text


async def test_done_n_means_the_list_as_it_was_shown(home):
    for days, what in enumerate(["ring Al", "ring Bo", "ring Cy"], 2):
        await remind(home, what, ahead(f"in {days} days", days))
    assert labels(await home.say("!todo"))[:3] == ["Done 1", "Done 2", "Done 3"]
    await home.say("!done 1")
    await home.say("!done 2")
    assert [each.what for each in home.bodies(Commitment) if each.state == "open"] == ["ring Cy"]


async def test_it_asks_which_to_do_when_nothing_says(home):
    for what in ("ring Al", "ring Bo"):
        await remind(home, what, TOMORROW_AT_9)
    assert set(labels(await home.tell("did that", todos=[{"id": "?", "op": "done"}]))) == {"ring Al", "ring Bo"}
    assert (await home.press("ring Bo")).saved == ("done: ring Bo",)


async def test_a_reminder_is_snoozed_in_each_way(home):
    await remind(home, "ping Ali", on("at 10:30", None, "10:30"))
    await home.wait(hours=1)
    await change(home, "later", op="snooze")
    assert "snoozed until Mon 11 Jan, 13:00 London time" in (await home.say("!todo")).text
    assert times(await home.wait(hours=3)) == ["Mon 11 13:00"]
    await change(
        home, "in an hour", op="snooze", when=ahead("in an hour", count_from=id_of(home, Commitment), minutes=60)
    )
    assert times(await home.wait(hours=2)) == ["Mon 11 15:00"]
    await home.press("Snooze")
    assert times(await home.wait(days=5)) == ["Tue 12 09:00"]


async def test_a_snooze_does_not_silence_the_day_that_it_is_due(home):
    await remind(home, "send the form", on("Wednesday", weekday="wed"))
    await home.say("!snooze 1")
    assert times(await home.wait(days=9)) == ["Tue 12 09:00", "Wed 13 09:00"]


async def test_a_daily_reminder_holds_across_daylight_saving_until_it_is_stopped(home):
    await home.step(at="2027-03-26T10:00:00Z")
    assert "every day" in whole(await remind(home, "practice", NIGHTLY))
    sent = await home.wait(days=4)
    assert [each.at.utctimetuple().tm_hour for each in sent] == [21, 21, 20, 20]
    await home.press("Stop repeating")
    assert await home.wait(days=9) == []


async def test_a_repeat_ends_on_its_last_day_which_a_change_of_pace_keeps(home):
    when = on("every other Sunday until 7 Feb", "01-17", weekday="sun", repeat="fortnightly", until="2027-02-07")
    await remind(home, "review", when)
    assert times(await home.wait(days=14)) == ["Sun 17 09:00"]
    await change(home, "make it weekly", when={"said": "weekly", "repeat": "weekly"})
    assert times(await home.wait(days=40)) == ["Sun 31 09:00", "Sun 07 09:00"]


async def test_ticking_off_a_repeat_is_for_one_time_only(home):
    await remind(home, "practice", NIGHTLY)
    await home.say("!done 1")
    await home.say("!done 1")
    assert times(await home.wait(days=2)) == ["Tue 12 21:00"]
    await change(home, "not now", op="snooze")
    assert times(await home.wait(days=1)) == ["Wed 13 12:00", "Wed 13 21:00"]


async def test_ticking_off_a_weekly_one_late_does_not_skip_the_next(home):
    await remind(home, "apply", on("Tuesdays at 6pm", None, "18:00", weekday="tue", repeat="weekly"))
    await home.wait(days=6)
    await home.press("Done")
    assert times(await home.wait(days=3)) == ["Tue 19 18:00"]


async def test_a_moved_repeat_keeps_its_day_and_goes_on_repeating(home):
    await remind(home, "apply", on("Mondays at 6pm", None, "18:00", weekday="mon", repeat="weekly"))
    await change(home, "make it 8am", when=on("8am", None, "08:00"))
    assert times(await home.wait(days=15)) == ["Mon 18 08:00", "Mon 25 08:00"]
    await change(home, "do Thursdays instead", when=on("Thursdays", "01-28", weekday="thu"))
    assert times(await home.wait(days=10)) == ["Thu 28 08:00", "Thu 04 08:00"]
    await change(home, "just once more", when={"said": "once more", "repeat": "once"})
    assert times(await home.wait(days=30)) == ["Thu 11 08:00"]


async def test_a_new_time_in_february_leaves_a_monthly_one_on_the_31st(home):
    await remind(home, "invoice", on("the 31st of each month", "01-31", repeat="monthly"))
    await home.wait(days=25)
    await change(home, "at 5pm please", when=on("5pm", None, "17:00"))
    assert times(await home.wait(days=60)) == ["Sun 28 17:00", "Wed 31 17:00"]


async def test_a_repeat_that_is_in_doubt_changes_nothing_until_the_yes(home):
    await remind(home, "apply", TOMORROW_AT_9)
    await change(home, "Fridays at 5", when=on("Fridays at 5", "01-14", "17:00", repeat="weekly"))
    assert (stamps(home, Commitment), home.bodies(Commitment)[0].repeat) == (["01-12 09:00"], None)
    await home.say("yes")
    assert (stamps(home, Commitment), home.bodies(Commitment)[0].repeat) == (["01-14 17:00"], "weekly")


async def test_reminders_set_by_an_interview_follow_it(home):
    await book(home, "Norvale", on("Jan 19 at 2pm", "01-19", "14:00"))
    name = id_of(home, Interview)
    soon = {"what": "Norvale interview", "when": ahead("30 min before", count_from=name, minutes=-30)}
    await home.tell("remind me 30 min before", todos=[soon])
    await remind(home, "iron a shirt", ahead("the day before", -1, count_from=name))
    assert stamps(home, Commitment) == ["01-19 13:30", "01-18"]
    await home.tell("now Thursday at 10am", interviews=[{"id": name, "when": on("Thursday at 10am", "01-21", "10:00")}])
    assert stamps(home, Commitment) == ["01-21 09:30", "01-20"]
    await home.tell("it's off", interviews=[{"id": name, "op": "cancel"}])
    assert stamps(home, Commitment) == []


async def test_quiet_hours_hold_the_coachs_nudges_and_an_early_warning_but_not_a_named_time(home):
    await home.say("!settings quiet 5pm-11am")
    await book(home, "Norvale", on("Jan 18 at 2pm", "01-18", "14:00"))
    await remind(home, "iron a shirt", ahead("tomorrow at 6am", 1, "06:00"))
    await remind(home, "send references", on("by Thursday 8am", None, "08:00", weekday="thu"), kind="promise")
    assert times(await home.wait(days=6)) == ["Tue 12 06:00", "Wed 13 16:45", "Sat 16 11:00"]


async def test_reminders_that_fall_together_come_as_one_with_memory_off_and_while_paused(home):
    await book(home, "Norvale", on("Jan 14 at 2pm", "01-14", "14:00"))
    await home.say("!memory off")
    await home.say("!pause")
    for what in ("email Dana", "call Tomas"):
        await remind(home, what, TOMORROW_AT_9)
    (sent,) = await home.wait(days=6)
    assert labels(sent.reply) == ["Done: email Dana", "Done: call Tomas"]
    await home.say("!pause off")
    assert await home.wait(hours=1) == []


async def test_after_downtime_a_late_one_says_so_and_a_passed_one_is_dropped(home):
    await remind(home, "email Dana", TOMORROW_AT_9)
    await book(home, "Norvale", on("Wednesday at 10am", None, "10:00", weekday="wed"))
    home.now = home.now.replace(day=13, hour=10, minute=30)
    await home.start()
    (sent,) = await home.wait(seconds=1)
    assert sent.reply.text.startswith("Sorry, this is late: it was due Tue 12 Jan, 09:00")
    assert "Norvale" not in sent.reply.text


async def test_blocked_dms_hold_reminders_until_the_person_writes(home):
    await remind(home, "email Dana", TOMORROW_AT_9)
    await remind(home, "call Tomas", ahead("in 3 days", 3))
    send, tries = home.player.send, []

    async def blocked(_, reply):
        tries.append(reply)
        raise Unreachable

    home.player.send = blocked
    await home.wait(days=5)
    home.player.send = send
    late = [each.reply.text for each in await home.step(user="ana", text="!todo") if each.reply.kind == "reminder"]
    assert len(tries) == 1
    assert [(text.startswith("Sorry"), "Dana" in text) for text in late] == [(True, True), (True, False)]


async def test_a_reminder_that_has_gone_does_not_go_again(home):
    await remind(home, "email Dana", ahead("tomorrow", 1))
    assert len(await home.step(at="2027-01-12T09:05:00Z")) == 1
    await change(home, "it's Dana Lee", what="email Dana Lee")
    await home.say("!settings quiet 10pm-11am")
    await home.say("!timezone Honolulu")
    assert await home.wait(days=3) == []


async def test_a_reminder_that_a_new_zone_moves_into_the_past_still_goes(home):
    await remind(home, "email Dana", ahead("tomorrow", 1))
    sent = await home.step(user="ana", text="!timezone Tokyo", at="2027-01-12T03:00:00Z")
    assert "email Dana" in sent[-1].reply.text


async def test_today_has_three_things_and_what_is_owed_and_the_week_has_its_own(home):
    for name in ("Al", "Bo", "Cy", "Di"):
        await remind(home, f"ring {name}", ahead("tomorrow", 1))
    owed = {"kind": "their_promise", "company": "Norvale", "what": "get back to me", "when": on("by 19 Jan", "01-19")}
    await home.tell("Norvale will get back to me by 19 Jan", todos=[owed])
    first, second = (await home.say("!today")).text.split("They owe you")
    assert (first.count("Ring"), "Norvale" in second) == (3, True)
    week = {"name": "coming-up", "first_day": "2027-01-18", "last_day": "2027-01-24"}
    text = (await home.tell("whats on next week?", commands=[week])).text
    assert ("Norvale" in text, "Ring" in text) == (True, False)
    assert times(await home.wait(days=12))[-1] == "Wed 20 09:00"


@pytest.mark.parametrize(("ruled_out", "is_chased"), [("Brindle", True), ("Norvale", False)])
async def test_today_calls_an_answer_overdue_only_if_it_lists_it(home, ruled_out, is_chased):
    owed = {"kind": "their_promise", "company": "Norvale", "what": "get back to me", "when": on("by 19 Jan", "01-19")}
    await home.tell("Norvale will get back to me by 19 Jan", todos=[owed])
    await home.tell(f"never {ruled_out}", rules=[{"field": "exclude_employer", "value": ruled_out}])
    await home.wait(days=10)
    text = (await home.say("!today")).text
    assert ("an answer is overdue" in text, "Norvale" in text) == (is_chased, is_chased)


async def test_the_digest_comes_weekly_only_to_those_who_ask(home):
    await home.say("!settings digest on")
    await home.say("!todo", user="ben")
    assert [(each.to.identity.user, f"{each.at:%a %H}") for each in await home.wait(days=22)] == [("ana", "Mon 09")] * 3


async def test_a_repeat_keeps_its_hour_when_they_move_and_a_single_reminder_its_instant(coach):
    await in_leeds(coach)
    await remind(coach, "stretch", on("daily at 5pm", None, "17:00", repeat="daily"))
    await remind(coach, "ring Jo", ahead("tomorrow at 6pm", 1, "18:00"))
    await coach.say("!timezone Madrid")
    assert stamps(coach, Commitment) == ["01-11 17:00", "01-12 19:00"]
    assert {each.zone for each in coach.bodies(Commitment)} == {"Europe/Madrid"}


async def test_a_repeat_that_becomes_weekly_does_not_wait_out_its_fortnight(home):
    await remind(home, "stretch", on("fortnightly from 12 Jan at 5pm", "01-12", "17:00", repeat="fortnightly"))
    await home.wait(days=2)
    weekly = {"id": id_of(home, Commitment), "when": {"said": "weekly", "repeat": "weekly"}}
    await home.tell("make it weekly", todos=[weekly])
    assert stamps(home, Commitment) == ["01-19 17:00"]
