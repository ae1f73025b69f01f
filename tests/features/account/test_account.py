"""Help, privacy, settings, the export, and a second account."""

import json

import pytest

from tests.talk import EMAIL_DANA, GREETING, NURSE


async def test_help_names_every_listed_command_and_explains_one(coach):
    text = (await coach.say("!help")).text
    assert all(f"`!{each.name}`" in text for each in coach.app.desk.commands)
    assert "a city or zone" in (await coach.say("!help timezone")).text


async def test_privacy_names_the_periods_the_readers_and_the_limits(coach):
    await coach.start(coach_conversation_days=12)
    text = (await coach.say("!privacy")).text
    assert all(part in text for part in ("12 days", "18 months", "Google", "can't reach Slack's"))


async def test_a_fresh_start_drops_the_conversation_and_keeps_the_records(coach):
    await coach.tell("I'm a nurse, and it is raining", facts=[NURSE])
    await coach.say("!new")
    await coach.tell("hi", **GREETING)
    assert ("raining" in coach.model.sent(), "nurse" in str(coach.model.data())) == (False, True)


async def test_settings_are_typed_with_no_reader(coach):
    for words, shown in (
        ("quiet 10pm-8am", "22:00 to 08:00"),
        ("quiet 10-7", "22:00 to 07:00"),
        ("quiet 23.15 to 6:30am", "23:15 to 06:30"),
        ("quiet -10:00", "23:15 to 10:00"),
        ("quiet off", "Quiet hours: off"),
        ("digest on", "Mondays"),
    ):
        assert shown in (await coach.say(f"!settings {words}")).text
    assert "America/Chicago" in (await coach.say("!timezone Chicago")).text
    assert coach.model.requests == []


async def test_a_setting_in_other_words_goes_to_the_reader_once(coach):
    wish = {"name": "settings", "quote": "mornings"}
    assert "to 12:00" in (await coach.tell("!settings no mornings", commands=[wish | {"text": "quiet -12:00"}])).text
    assert "quiet 22-8" in (await coach.tell("!settings no mornings", commands=[wish | {"text": "mornings"}])).text
    nowhere = {"name": "timezone", "quote": "Atlantis", "text": "Ocean/Atlantis"}
    assert "Which time zone?" in (await coach.tell("!timezone Atlantis", commands=[nowhere])).text


async def test_export_sends_records_with_their_provenance_and_a_spreadsheet(coach):
    await coach.tell(
        "applied to Norvale as SRE", applications=[{"company": "Norvale", "role": "SRE", "stage": "applied"}]
    )
    data, sheet = (each.data.decode("utf-8-sig") for each in (await coach.say("!export")).files)
    exported = json.loads(data)
    (record,) = exported["records"]
    assert (record["source"], record["confidence"], record["at"][:10]) == ("stated", 1.0, "2026-12-25")
    assert (exported["format"], exported["settings"]["language"], len(exported["conversations"])) == (1, "en", 1)
    assert ("Norvale" in record["quote"], '"Norvale","SRE"' in sheet) == (True, True)


async def test_the_calendar_gives_nothing_away(coach):
    await coach.tell(
        "Norvale interview tomorrow at 3pm", interviews=[{"company": "Norvale", "when": EMAIL_DANA["when"]}]
    )
    calendar = (await coach.say("!export")).files[-1].data.decode()
    assert ("20261226T150000Z" in calendar, "Norvale" in calendar, "nterview" in calendar) == (True, False, False)


async def use_code(coach, user):
    code = (await coach.say("!link")).text.split("`")[1]
    await coach.step(user=user, text=code)
    return code


async def test_a_second_account_is_linked_once_confirmed_and_can_take_the_reminders(coach):
    await coach.tell("remind me tomorrow at 3pm to email Dana", todos=[EMAIL_DANA])
    code = await use_code(coach, "phone")
    assert "Dana" not in await coach.memory("phone")
    await coach.step(user="ana", press="Link it")
    assert "Dana" in await coach.memory("phone")
    assert "wrong, used or expired" in (await coach.say(code, "stranger")).text
    await coach.say("!link here", "phone")
    assert [each.to.identity.user for each in await coach.wait(days=2)] == ["phone"]
    await coach.say("!link off", "phone")
    await coach.say("yes", "phone")
    assert "Dana" not in await coach.memory("ana")


@pytest.mark.parametrize("fault", ["has records", "too late"])
async def test_a_link_is_refused(coach, fault):
    await coach.say("!remember my secret")
    await use_code(coach, "phone")
    await (coach.say("!remember mine", "phone") if fault == "has records" else coach.wait(minutes=11))
    assert "can't link" in (await coach.press("Link it")).text
    assert "secret" not in await coach.memory("phone")


async def test_a_reader_cannot_let_an_account_in(coach):
    await coach.say("!remember my secret")
    await use_code(coach, "phone")
    await coach.tell("who is that?", answers=True, choices=[1])
    assert "secret" not in await coach.memory("phone")


@pytest.mark.parametrize("name", ["cancel", "snooze", "move", "tailored", "wind-up"])
async def test_help_explains_a_command_that_it_does_not_list(coach, name):
    assert (await coach.say(f"!help {name}")).text.startswith(f"`!{name}` ")
