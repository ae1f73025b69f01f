"""From one interview to the next, through each platform's real SDK."""

from datetime import datetime

import pytest

from bot.app import open_app
from bot.config import Settings
from tests.standins.discord import discord_user
from tests.standins.slack import slack_user
from tests.talk import SECRET, START


@pytest.mark.parametrize("platform", [slack_user, discord_user])
async def test_schedule_remind_debrief_promise_plan_done_and_expiry(platform, tmp_path, embed):
    now = [START]
    settings = Settings(coach_data_dir=tmp_path, coach_secret_key=SECRET)
    async with open_app(settings, lambda: now[0], embed) as app, platform(app.desk, app.desk.attach) as chat:

        async def at(moment):
            now[0] = datetime.fromisoformat(f"2027-01-{moment}-05:00")
            await app.sweeps.expire()
            await app.desk.recover()
            seen = await chat.look()
            assert not any(word in each.preview for each in seen.messages for word in ("Norvale", "interview"))
            return seen.text

        await chat.slash("timezone New York")
        assert ("<t:1799175600:F>" if platform is discord_user else "<!date^1799175600^") in (
            await chat.say("I have a Norvale interview on Jan 5 at 2pm")
        ).text
        await chat.say("Told Dana at Norvale 165k base.")
        assert "Coming up" in await at("02T18:00")
        assert "Coming up" in await at("04T18:00")
        assert "165,000" in await at("05T13:00")
        assert "How did it go" in await at("05T15:30")
        await chat.press("Debrief")
        await chat.say("how would you design a rate limiter?")
        await chat.say("I blanked on sharding")
        assert "Fri 8 January" in (await chat.say("I'll send my portfolio by Friday")).text
        assert "thank-you" in await at("06T09:00")

        await chat.say("second round with Norvale on Jan 11 at 10am")
        plan = (await chat.slash("plan")).text
        assert all(part in plan for part in ("sharding", "portfolio", "1 interview", "1 open promise"))
        await chat.slash("todo")
        await chat.press("Done")
        assert await at("08T09:00") == ""
        brief = await at("11T09:00")
        assert ("rate limiter" in brief, "sharding" in brief, "portfolio" in brief) == (True, True, False)

        await at("13T12:00")
        await chat.slash("interviews")
        assert "sharding" in (await chat.press("5 Jan")).text
        with pytest.raises(AssertionError, match="no button"):
            await chat.press("Transcript")
