"""Quiet by day is kept beside quiet by night."""

from datetime import UTC, datetime, time

import pytest

from bot.core.nudges import Habits, Nudge, upcoming
from bot.memory.conversation import Quiet
from tests.scenes import ahead, in_leeds, remind

NIGHT = (time(21), time(8))
WORK = Quiet(start=time(9), end=time(17), days=(0, 1, 2, 3, 4))


def january(day, hour, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=UTC)  # the 11th is a Monday


async def test_daytime_quiet_is_added_to_the_night_and_each_changes_by_itself(coach):
    for words, shown in (
        ("quiet 09:00-17:00", "21:00 to 08:00 every day, and 09:00 to 17:00 every day."),
        ("quiet 10pm-8am", "22:00 to 08:00 every day, and 09:00 to 17:00 every day."),
        ("quiet 7am-3pm fri-sun, tue", "22:00 to 08:00 every day, and 07:00 to 15:00 on Tue, Fri, Sat and Sun."),
        ("quiet 9-5 mon-fri", "and 09:00 to 17:00 on Mon, Tue, Wed, Thu and Fri."),
        ("quiet 8am-10pm", "I changed nothing"),
        ("quiet day off", "Quiet hours: 22:00 to 08:00 every day."),
        ("quiet 1am-9am", "Quiet hours: 01:00 to 09:00 every day."),
        ("quiet 1pm-2pm", "and 13:00 to 14:00"),
        ("quiet off", "Quiet hours: off."),
    ):
        assert shown in (await coach.say(f"!settings {words}")).text


async def test_a_reminder_waits_for_the_end_of_the_working_day(coach):
    await coach.tell("no pings 9 to 5", commands=[{"name": "settings", "text": "quiet 09:00-17:00"}])
    when = {"said": "tomorrow", "count_from": "now", "days": 1}
    await coach.tell("remind me to email Dana tomorrow", todos=[{"what": "email Dana", "when": when}])
    assert await coach.step(at="2026-12-26T16:55:00Z") == []
    assert ["email Dana" in each.reply.text for each in await coach.wait(minutes=10)] == [True]


@pytest.mark.parametrize(
    ("also", "due", "before", "sent"),
    [
        (WORK, january(11, 3), None, january(11, 8)),
        (WORK, january(11, 10), None, january(11, 17)),
        (WORK, january(16, 10), None, january(16, 10)),
        (WORK, january(11, 13), january(11, 14), january(11, 8, 45)),
        (Quiet(start=time(8), end=time(17)), january(11, 3), None, january(11, 17)),
        (Quiet(start=time(8), end=time(17)), january(11, 13), january(11, 14), january(10, 20, 45)),
    ],
)
def test_a_nudge_keeps_out_of_both(also, due, before, sent):
    planned = upcoming(
        [Nudge(due, "brief", None, before=before)],
        Habits(UTC, NIGHT, also_quiet=(also,) if also else ()),
        january(9, 0),
    )
    assert [each.at for each in planned] == [sent]


@pytest.mark.parametrize(
    ("settings", "hours"),
    [
        (["quiet -13:00 tue-wed"], ["Tue 13:00", "Wed 13:00", "Thu 09:00", "Fri 09:00", "Sat 09:00", "Sun 09:00"]),
        (["quiet 00:00-24:00 sat-sun"], ["Tue 09:00", "Wed 09:00", "Thu 09:00", "Fri 09:00", "Mon 08:00"]),
        (
            ["quiet 08:00-10:00 tue-fri", "quiet 08:00-20:00 fri-sat"],
            ["Tue 10:00", "Wed 10:00", "Thu 10:00", "Fri 20:00", "Sat 20:00", "Sun 09:00"],
        ),
    ],
)
async def test_days_of_the_week_may_each_have_their_own(coach, settings, hours):
    await in_leeds(coach)
    await coach.tell("leave me be", commands=[{"name": "settings", "text": each} for each in settings])
    await remind(coach, "stretch", ahead("daily from tomorrow", 1, repeat="daily"))
    assert [f"{each.at:%a %H:%M}" for each in await coach.wait(days=6, hours=22, minutes=30)] == hours
