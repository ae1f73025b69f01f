from datetime import datetime
from pathlib import Path

import pytest

from bot.memory.records import Application, Commitment, Interview
from tests.talk import whole

CASES = Path(__file__).parents[2] / "cases"


@pytest.fixture(autouse=True)
async def monday_in_london(coach):
    await coach.say("!timezone Europe/London", at=datetime.fromisoformat("2027-01-11T09:00:00+00:00"))


def case(name):
    return (CASES / name).read_text()


def calendar(*events):
    parts = (
        f"BEGIN:VEVENT\nUID:{uid}\nSUMMARY:{title}\nDTSTART:{starts}\nEND:VEVENT\n" for uid, title, starts in events
    )
    return f"BEGIN:VCALENDAR\n{''.join(parts)}END:VCALENDAR\n"


def cancelled(text):
    return text.replace("METHOD:REQUEST", "METHOD:CANCEL")


def booked(coach):
    return [f"{each.company} {each.day} {each.clock or ''}"[:-3].strip() for each in coach.bodies(Interview)]


async def send(coach, text, company="Norvale", **label):
    label |= {"file": 1, "kind": "invitation", "company": company}
    return await coach.tell("", files={"invite.ics": text}, documents=[label])


async def test_code_takes_the_time_and_the_reader_names_the_job_from_a_summary(coach):
    await send(coach, case("invite-scheduled.ics"), role="Data Analyst", date="2027-02-02")
    (interview,), (job,), (file,) = coach.bodies(Interview), coach.bodies(Application), coach.model.data()["files"]
    assert (booked(coach), interview.minutes) == (["Norvale 2027-01-20 18:00"], 45)
    assert (job.role, job.steps[-1].stage) == ("Data Analyst", "interviewing")
    assert "with Norvale @ Jan 20, 2027" in file["text"]
    assert "VEVENT" not in file["text"]


@pytest.mark.parametrize("company", ["", "Quillon"])
async def test_an_employer_that_nothing_names_is_asked_for(coach, company):
    await coach.tell("applied to Quillon", applications=[{"company": "Quillon", "stage": "applied"}])
    assert "Which company" in (await send(coach, case("invite-scheduled.ics"), company)).text
    assert booked(coach) == ["2027-01-20 18:00"]
    (name,) = [each.id for each in coach.vault().records().values() if each.body.kind == "interview"]
    await coach.tell("Norvale", answers=True, interviews=[{"id": name, "company": "Norvale"}])
    assert booked(coach) == ["Norvale 2027-01-20 18:00"]


@pytest.mark.parametrize("order", [("v0", "v1"), ("v1", "v0"), ("v1", "v1")])
@pytest.mark.parametrize("sequence", ["SEQUENCE:1", "SEQUENCE:0"], ids=["by sequence", "by stamp"])
async def test_the_newer_invitation_stands_in_whichever_order_they_come(coach, order, sequence):
    for name in order:
        await send(coach, case(f"invite-{name}.ics").replace("SEQUENCE:1", sequence))
    assert booked(coach) == ["Norvale 2027-01-21 22:00"]


async def test_a_cancellation_ends_it_unless_it_is_stale_and_an_older_invitation_does_not_bring_it_back(coach):
    await send(coach, case("invite-v1.ics"))
    await send(coach, cancelled(case("invite-v0.ics")))
    assert booked(coach)
    await send(coach, cancelled(case("invite-v1.ics")).replace("SEQUENCE:1", "SEQUENCE:2"))
    assert "newer" in (await send(coach, case("invite-v1.ics"))).text
    assert not booked(coach)


async def test_a_cancellation_of_another_interview_changes_nothing(coach):
    await send(coach, case("invite-v1.ics"))
    assert "changed nothing" in (await send(coach, cancelled(case("invite-v1.ics")).replace("UID:u1", "UID:u2"))).text
    assert booked(coach)


async def test_a_repeating_invitation_gives_its_next_date_and_leaves_those_that_are_over(coach):
    assert "repeats" in whole(await send(coach, case("invite-weekly.ics"), "Quillon"))
    await coach.wait(days=3)
    await send(coach, case("invite-weekly.ics"), "Quillon")
    assert booked(coach) == ["Quillon 2027-01-12 17:00", "Quillon 2027-01-19 17:00"]


async def test_it_dates_an_interview_that_was_vague_but_a_further_round_is_new(coach):
    when = {"said": "next week", "date": "2027-01-18", "until": "2027-01-22"}
    await coach.tell("Norvale interview next week", interviews=[{"company": "Norvale", "when": when}])
    await send(coach, case("invite-v0.ics"))
    await send(coach, calendar(("b", "Norvale final", "20270126T100000")))
    assert booked(coach) == ["Norvale 2027-01-19 18:00", "Norvale 2027-01-26 10:00"]


async def test_each_event_of_a_file_is_booked_or_named_as_skipped(coach):
    events = [("a", "Norvale: coding", "20270119T100000Z"), ("b", "Norvale: lunch", "20270119T120000Z")]
    reply = await send(coach, calendar(*events, ("c", "Dentist", "20270120T090000Z")))
    assert booked(coach) == ["Norvale 2027-01-19 10:00", "Norvale 2027-01-19 12:00"]
    assert "Dentist" in reply.text


async def test_the_words_and_every_file_are_handled(coach):
    files = {"a.ics": case("invite-v0.ics"), "b.ics": case("invite-weekly.ics"), "c.ics": "BEGIN:VCALENDAR\nrubbish"}
    labels = [{"file": at, "kind": "invitation", "company": name} for at, name in ((1, "Norvale"), (2, "Quillon"))]
    todo = {"what": "ring Jo", "when": {"said": "tomorrow", "count_from": "now", "days": 1}}
    reply = await coach.tell("remind me tomorrow to ring Jo", files=files, documents=labels, todos=[todo])
    assert booked(coach) == ["Norvale 2027-01-19 18:00", "Quillon 2027-01-12 17:00"]
    assert [each.what for each in coach.bodies(Commitment)] == ["ring Jo"]
    assert "c.ics" in reply.text


async def test_nothing_is_booked_with_memory_off(coach):
    await coach.say("!memory off")
    assert "Memory is off" in (await send(coach, case("invite-v0.ics"))).text
    assert not booked(coach)


async def test_its_location_is_kept(coach):
    text = calendar(("a", "Norvale interview", "20270120T100000Z")).replace(
        "END:VEVENT", "LOCATION:4 Mill Yard\nEND:VEVENT"
    )
    await send(coach, text)
    assert [each.place for each in coach.bodies(Interview)] == ["4 Mill Yard"]
