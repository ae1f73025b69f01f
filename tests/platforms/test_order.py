"""A Slack message takes its place when it is acknowledged."""

import re
from contextlib import AsyncExitStack

import pytest

from bot.app import open_app
from bot.config import Settings
from bot.slack_app import SlackApp
from tests.standins.chat import until
from tests.standins.slack import APP_TOKEN, BOT_TOKEN, FakeSlack
from tests.talk import SECRET


@pytest.mark.parametrize("processes", [1, 2])
async def test_answers_come_in_the_order_of_the_acks_whatever_the_timestamps(processes, tmp_path, database_url, embed):
    async with FakeSlack().running() as slack, AsyncExitStack() as stack:
        for number in range(processes):
            settings = Settings(
                coach_data_dir=tmp_path / str(number),
                database_url=database_url or f"sqlite:///{tmp_path}/shared.db",
                coach_secret_key=SECRET,
            )
            desk = (await stack.enter_async_context(open_app(settings, embedder=embed))).desk
            adapter = SlackApp(desk, BOT_TOKEN, APP_TOKEN, f"{slack.url}/api/")
            desk.attach("slack", adapter)
            await adapter.start()
            stack.push_async_callback(adapter.stop)
        await until(lambda: len(slack.sockets) == processes)
        first, *rest = [slack.message(f"!nonsense{number}") for number in range(10)]
        for message in (*rest, first, rest[0]):  # the last two are Slack's repeats, one of them needless
            await slack.event(message, wait=processes > 1)
        await until(lambda: len(slack.acks) == len(slack.messages) == 11)
    assert "".join(re.findall(r"nonsense(\d)", " ".join(each.text for each in slack.messages))) == "1234567890"
