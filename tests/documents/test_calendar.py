from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.documents.calendar import Event, is_calendar, read_calendar, write_calendar
from bot.documents.errors import Unreadable
from bot.documents.text import read_document

NOW = datetime(2026, 12, 25, tzinfo=UTC)
SIX_PM = datetime(2027, 1, 12, 18, tzinfo=UTC)


def invitation(*lines, above=("METHOD:REQUEST",)):
    event = ["BEGIN:VEVENT", "UID:7@norvale.example", *lines, "END:VEVENT"]
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *above, *event, "END:VCALENDAR", ""])


def zone(name, offset):
    rule = ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    return ["BEGIN:VTIMEZONE", f"TZID:{name}", "BEGIN:STANDARD", *rule, "END:STANDARD", "END:VTIMEZONE"]


GOOGLE = invitation(
    "DTSTART;TZID=America/Los_Angeles:20270112T100000",
    'ORGANIZER;CN="Whitfield, Dana":MAILTO:dana@norvale.example',
    "ATTENDEE;CUTYPE=INDIVIDUAL;RSVP=TRUE;CN=Ana Ruiz;X-NUM-GUESTS=0:mailto:ana@",
    " example.com",
    "SUMMARY;LANGUAGE=en-US:Norvale interview\\, round 2",
    "DESCRIPTION:Hi Ana\\,\\nBring your port",
    " folio.",
    "BEGIN:VALARM",
    "DESCRIPTION:REMINDER",
    "TRIGGER:-PT15M",
    "END:VALARM",
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_invitation_is_read_from_its_file(encoding):
    text = read_document("invite.ics", GOOGLE.encode(encoding))
    assert is_calendar(text)
    assert read_calendar(text) == [
        Event(
            title="Norvale interview, round 2",
            description="Hi Ana,\nBring your portfolio.",
            organizer="Whitfield, Dana <dana@norvale.example>",
            starts=SIX_PM,
            zone="America/Los_Angeles",
            uid="7@norvale.example",
            cancelled=False,
        )
    ]


def test_a_paste_with_stray_spaces_reads_the_same():
    text = invitation("DTSTART:20270112T180000Z", "SUMMARY:Call")
    assert read_calendar(text.replace("\r\n", "  \n")) == read_calendar(text)


def test_a_line_folded_inside_a_letter_is_mended():
    data = invitation("DTSTART:20270112T180000Z", "SUMMARY:Call with Zoë").encode().replace(b"\xc3", b"\xc3\r\n ")
    assert read_calendar(read_document("invite", data))[0].title == "Call with Zoë"


@pytest.mark.parametrize(
    ("start", "above", "name"),
    [
        (":20270112T180000Z", [], ""),
        (";TZID=UTC:20270112T180000", [], ""),
        (";TZID=Pacific Standard Time:20270112T100000", zone("Pacific Standard Time", "-0800"), "America/Los_Angeles"),
        (';TZID="W. Europe Standard Time":20270112T190000', [], "Europe/Berlin"),
        (";TZID=GMT Standard Time:20270112T180000", [], "Europe/London"),
        (';TZID="(UTC-06:00) Central, US":20270112T120000', zone("(UTC-06:00) Central\\, US", "-0600"), ""),
    ],
)
def test_every_way_of_naming_a_zone_gives_the_same_moment(start, above, name):
    (event,) = read_calendar(invitation(f"DTSTART{start}", above=above))
    assert (event.starts, event.zone) == (SIX_PM, name)


def test_one_invitations_own_zone_does_not_shift_the_next():
    for clock, offset in (("130000", "-0500"), ("233000", "+0530")):
        text = invitation(
            f"DTSTART;TZID=Customized Time Zone:20270112T{clock}", above=zone("Customized Time Zone", offset)
        )
        assert read_calendar(text)[0].starts == SIX_PM


@pytest.mark.parametrize(
    ("lines", "starts"),
    [
        (["DTSTART;VALUE=DATE:20270112"], date(2027, 1, 12)),
        (["DTSTART;TZID=Tokyo Standard Time:20270112T000000", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"], date(2027, 1, 12)),
        (["DTSTART:20270112T180000"], SIX_PM.replace(tzinfo=None)),
    ],
)
def test_all_day_and_floating_events_have_no_zone(lines, starts):
    (event,) = read_calendar(invitation(*lines))
    assert (event.starts, event.zone, event.title, event.organizer) == (starts, "", "", "")


def test_either_way_of_cancelling_is_seen_in_a_file_of_several():
    start = "DTSTART:20270112T180000Z"
    text = invitation(start, above=["METHOD:CANCEL"]) + invitation(start, "STATUS:CANCELLED") + invitation(start)
    assert [event.cancelled for event in read_calendar(text)] == [True, True, False]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (invitation("SUMMARY:Call"), "when it starts"),
        (invitation("DTSTART:next Tuesday"), "damaged"),
        (invitation("DTSTART;TZID=Norvale Time:20270112T100000"), "time zone"),
        (GOOGLE[: GOOGLE.index("BEGIN:VALARM")], "no complete event"),
        ("BEGIN:VCALENDAR\nEND:VCALENDAR", "no complete event"),
    ],
    ids=["no start", "bad start", "unknown zone", "cut off", "empty"],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_calendar(text)


def test_a_path_is_not_opened(tmp_path):
    (tmp_path / "other.ics").write_text(GOOGLE)
    with pytest.raises(Unreadable):
        read_calendar(str(tmp_path / "other.ics"))


def test_a_mention_is_not_a_calendar():
    assert not is_calendar("The file starts with BEGIN:VCALENDAR. What is it?")


@given(st.integers(0, len(GOOGLE)), st.integers(0, 20), st.text(max_size=5))
def test_a_damaged_invitation_gives_an_event_or_a_refusal(at, cut, noise):
    try:
        assert isinstance(read_calendar(GOOGLE[:at] + noise + GOOGLE[at + cut :])[0].starts, date)
    except Unreadable as refusal:
        assert "Tell me" in str(refusal)


def test_written_events_are_private_and_last_an_hour_or_a_day():
    clocks_change = datetime(2026, 11, 1, 1, 30, tzinfo=ZoneInfo("America/New_York"))
    data = write_calendar([("a", "Call " + "é" * 90, clocks_change), ("b", "Due", date(2027, 1, 12))], NOW)
    assert all(len(line) <= 75 and b"\n" not in line for line in data.split(b"\r\n"))
    calendar = icalendar.Calendar.from_ical(data)
    assert {"VERSION", "PRODID"} <= set(calendar)
    assert [(event.end - event.start, event["CLASS"], event["DTSTAMP"].dt) for event in calendar.events] == [
        (timedelta(hours=1), "PRIVATE", NOW),
        (timedelta(days=1), "PRIVATE", NOW),
    ]


MOMENTS = st.builds(
    lambda minutes, name: (NOW + timedelta(minutes=minutes)).astimezone(ZoneInfo(name)),
    st.integers(0, 600_000),
    st.sampled_from(["UTC", "America/Los_Angeles", "Asia/Kolkata"]),
)
TITLES = st.text('aZ é李,;:"\n', max_size=120).map(str.strip)


@given(st.lists(st.tuples(st.uuids().map(str), TITLES, MOMENTS | MOMENTS.map(datetime.date)), min_size=1, max_size=3))
def test_what_is_written_reads_back(events):
    read = read_calendar(read_document("dates.ics", write_calendar(events, NOW)))
    assert [(event.uid, event.title, event.starts) for event in read] == [
        (uid, title, starts.astimezone(UTC) if isinstance(starts, datetime) else starts)
        for uid, title, starts in events
    ]
