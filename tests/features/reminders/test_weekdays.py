"""One reminder on several days of the week. It is ten on Monday 11 January 2027, in Leeds."""

import pytest

from bot.memory.records import Commitment
from tests.scenes import ahead, id_of, in_leeds, on, remind, times
from tests.talk import labels

THRICE = on("mon weds fri at 9", None, "09:00", repeat="weekly") | {"on": ["mon", "wed", "fri"]}


async def days(coach, ahead=16):
    return [each[:6] for each in times(await coach.wait(days=ahead))]


async def test_a_number_of_times_is_for_all_its_days_together(coach):
    await in_leeds(coach)
    reply = await remind(coach, "study", THRICE | {"said": "mon weds fri at 9, 4 times", "times": 4})
    assert "every week on Monday, Wednesday and Friday from Wed 13 Jan" in reply.saved[0]
    assert await days(coach) == ["Wed 13", "Fri 15", "Mon 18", "Wed 20"]


@pytest.mark.parametrize(
    ("when", "wanted"),
    [
        ({"said": "not weds", "on": ["mon", "fri"]}, ["Fri 15", "Mon 18"]),
        (
            {"said": "tuesdays too", "on": ["mon", "tue", "wed", "fri"]},
            ["Tue 12", "Wed 13", "Fri 15", "Mon 18", "Tue 19"],
        ),
        ({"said": "only thursdays", "on": ["thu"]}, ["Thu 14"]),
        ({"said": "make it fridays", "weekday": "fri"}, ["Fri 15"]),
        (on("at 8.30", None, "08:30"), ["Wed 13", "Fri 15", "Mon 18"]),
        (on("from 18 Jan", "01-18"), ["Mon 18"]),
        (ahead("a day later", 1, count_from="it"), ["Thu 14", "Sat 16", "Tue 19"]),
        ({"said": "every other week", "repeat": "fortnightly"}, ["Wed 13", "Fri 15"]),
    ],
)
async def test_its_days_can_be_changed(coach, when, wanted):
    await in_leeds(coach)
    await remind(coach, "study", THRICE)
    name = id_of(coach, Commitment)
    when = when | {"count_from": name} if "count_from" in when else when
    await coach.tell(when["said"], todos=[{"id": name, "when": when}])
    assert await days(coach, 8) == wanted


async def test_days_that_were_not_the_ones_named_are_asked_about(coach):
    await in_leeds(coach)
    assert "Yes, save it" in labels(await remind(coach, "study", THRICE | {"on": ["mon", "thu", "sat"]}))


async def test_a_time_that_has_come_is_not_counted_again_when_its_days_change(coach):
    await in_leeds(coach)
    await remind(coach, "study", THRICE | {"said": "mon weds fri at 9, 3 times", "times": 3})
    assert await days(coach, 2) == ["Wed 13"]
    when = {"said": "tue and thurs", "on": ["tue", "thu"]}
    await coach.tell("tue and thurs", todos=[{"id": id_of(coach, Commitment), "when": when}])
    assert await days(coach) == ["Thu 14", "Tue 19"]


async def test_a_repeat_is_shifted_on_the_clock_that_they_have_just_moved_to(coach):
    await in_leeds(coach)
    await remind(coach, "study", THRICE)
    name, home = id_of(coach, Commitment), {"field": "location", "value": "Madrid", "zone": "Europe/Madrid"}
    later = {"id": name, "when": ahead("an hour later", count_from=name, minutes=60)}
    await coach.tell("I moved to Madrid, make it an hour later", facts=[home], todos=[later])
    assert times(await coach.wait(days=2), "Europe/Madrid") == ["Wed 13 10:00"]


async def test_a_day_that_is_added_does_not_start_in_the_past(coach):
    await in_leeds(coach)
    await remind(coach, "study", THRICE)
    await coach.wait(days=3)
    when = {"said": "thursdays too", "on": ["mon", "wed", "thu", "fri"]}
    reply = await coach.tell("thursdays too", todos=[{"id": id_of(coach, Commitment), "when": when}])
    assert "from Fri 15 Jan" in reply.saved[0]
