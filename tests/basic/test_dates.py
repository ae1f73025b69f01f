from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.dates import find_when
from bot.core.style import Style

NEW_YORK = ZoneInfo("America/New_York")
FRIDAY = datetime(2026, 12, 25, 11, tzinfo=NEW_YORK)
days = st.dates(date(2024, 1, 1), date(2032, 1, 1))
moments = st.builds(datetime.combine, days, st.times(), st.sampled_from([NEW_YORK, ZoneInfo("Europe/Berlin")]))


def read(text, now=FRIDAY, past=False):
    """Give what was read, on the person's own clock."""
    when = find_when(text, now, past)
    if when and when.clock:
        moment = datetime.combine(when.day, when.clock, ZoneInfo(when.zone) if when.zone else now.tzinfo)
        return f"{moment.astimezone(now.tzinfo):%Y-%m-%d %H:%M}"
    return when and " to ".join(str(day) for day in (when.day, when.last_day) if day)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("next Tuesday at 2pm PT", "2026-12-29 17:00"),
        ("by Friday", "2026-12-25"),
        ("EOD tomorrow", "2026-12-26 17:00"),
        ("the 14th", "2027-01-14"),
        ("in two weeks", "2027-01-08"),
        ("3/4", "2027-03-04"),
        ("10.30am", "2026-12-26 10:30"),
        ("tomorrow at 9", "2026-12-26 09:00"),
        ("Monday morning", "2026-12-28"),
        ("Jan 5 at 3pm", "2027-01-05 15:00"),
        ("in 3 business days", "2026-12-30"),
        ("end of next week", "2027-01-01"),
        ("tonight at 8", "2026-12-25 20:00"),
        ("interview is Thursday 2-3pm", "2026-12-31 14:00"),
        ("a week from Monday", "2027-01-04"),
        ("July 6 at 2pm PST", "2027-07-06 17:00"),
        ("9am PT", "2026-12-25 12:00"),
        ("tonight at 1am", "2026-12-26 01:00"),
        ("tmrw", "2026-12-26"),
        ("day after tomorrow", "2026-12-27"),
        ("sat 10am", "2026-12-26 10:00"),
        ("Tuesday next week", "2026-12-29"),
        ("5 Jan", "2027-01-05"),
        ("Feb 29", "2028-02-29"),
        ("13/11/2026", "2026-11-13"),
        ("2027-01-05", "2027-01-05"),
        ("the 2nd round is on the 5th", "2027-01-05"),
        ("in half an hour", "2026-12-25 11:30"),
        ("in 2 months", "2027-02-25"),
        ("end of the month", "2026-12-31"),
        ("next week", "2026-12-28 to 2027-01-03"),
        ("late next week", "2026-12-31 to 2027-01-01"),
        ("mid January", "2027-01-11 to 2027-01-20"),
        ("Jan 5-7", "2027-01-05 to 2027-01-07"),
        ("yesterday", "2026-12-24"),
        ("3 days ago", "2026-12-22"),
        ("last Friday", "2026-12-18"),
        ("It's on Monday. I usually get up at 6am", "2026-12-28"),
    ],
)
def test_a_phrase_is_read_on_the_persons_calendar(text, wanted):
    assert read(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        *("I may apply", "second round", "the 2nd round", "I have 5 years of experience", "the other 2 may call"),
        *("they offered 120k and we sat down", "24/7 support", "3/4 of the team", "I scored 8/10", "Python 3.11.12"),
        *("Feb 30", "monday.com", "40 hours a week", "3-5 years", "a 30/60/90 plan", ""),
    ],
)
def test_other_words_are_not_dates(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("Tuesday", "2026-12-22"), ("Dec 3", "2026-12-03"), ("the 28th", "2026-11-28"), ("3pm", "2026-12-24 15:00")],
)
def test_news_of_the_past_is_read_backwards(text, wanted):
    assert read(text, past=True) == wanted


@pytest.mark.parametrize("text", ["3/4", "fri", "Monday 3 January", "Tuesday fell through; Thursday?", "tomorrow at 7"])
def test_a_guess_is_marked(text):
    assert find_when(text, FRIDAY).ambiguous


@pytest.mark.parametrize("text", ["13/11/2026", "4/4", "Fri 1/8", "Tuesday the 29th at 2pm"])
def test_a_plain_date_is_not_marked(text):
    assert not find_when(text, FRIDAY).ambiguous


def test_the_day_comes_first_outside_the_americas():
    assert read("3/4", FRIDAY.astimezone(ZoneInfo("Europe/London"))) == "2027-04-03"


def test_tomorrow_is_the_persons_own_and_the_task_is_left_over():
    sunday_evening = datetime(2026, 12, 27, 19, 30, tzinfo=ZoneInfo("America/Los_Angeles"))
    when = find_when("tomorrow at 9 to email Dana", sunday_evening)
    assert (when.day, when.clock) == (date(2026, 12, 28), time(9))
    assert (when.text, when.rest) == ("tomorrow at 9", "to email Dana")


def test_a_part_of_day_suggests_an_hour_but_claims_none():
    when = find_when("Monday evening", FRIDAY)
    assert (when.clock, when.around) == (None, time(18))


def test_an_hour_is_an_hour_when_the_clocks_change():
    assert read("in 2 hours", datetime(2027, 3, 14, 1, tzinfo=NEW_YORK)) == "2027-03-14 04:00"


@given(moments, days, st.times())
def test_what_is_shown_reads_back(now, day, clock):
    clock = time(clock.hour + 12 * (0 < clock.hour < 7), clock.minute)
    when = find_when(Style(now.date()).when(day, None, clock, "Asia/Tokyo"), now, past=day < now.date())
    assert (when.day, when.clock, when.zone) == (day, clock, "Asia/Tokyo")


@given(moments, days, st.booleans())
def test_a_weekday_is_within_a_week_on_the_side_asked_for(now, day, past):
    found = find_when(f"{day:%A}", now, past).day
    assert found.weekday() == day.weekday()
    assert timedelta(0) < (now.date() - found if past else found - now.date()) <= timedelta(7)


WORDS = "in at the next last this end late mid of week weekend month may sat 0 31 999 3/4 9pm ago days from 2099 29th"


@given(moments, st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join), st.booleans())
def test_any_jumble_gives_nothing_or_a_span_in_order(now, text, past):
    when = find_when(text, now, past)
    assert when is None or (when.day <= (when.last_day or when.day) and set(when.text.split()) <= set(text.split()))
