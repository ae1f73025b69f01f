"""What the Slack and Discord stand-ins share: a person's view of a chat, and a Desk that only records."""

import asyncio
import os
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from aiohttp import web

from bot.core.messages import CommandInfo


@dataclass
class Shown:
    """One of the coach's messages to the user with this id.

    `buttons` pairs each label with what a click sends. `preview` is all that a notification of it could show, and
    `spoken` what a screen reader says.
    """

    user: str
    text: str = ""
    preview: str = ""
    spoken: str = ""
    buttons: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    blocks: list = field(default_factory=list)
    ephemeral: bool = False
    channel: str = ""
    thread: str = ""
    id: str = ""
    seen: bool = False


@dataclass(frozen=True)
class Seen:
    """What is new on a person's screen. `form` is the text in a form that just opened."""

    text: str
    buttons: list[str]
    files: list[str]
    messages: list[Shown]
    form: str | None = None


class Chat:
    """People using a platform. Each action returns what that person then sees."""

    def __init__(self, server, desk, adapter):
        self.server, self.desk, self.adapter = server, desk, adapter

    @property
    def ids(self):
        """Every id that the platform gave to a person, a DM or a workspace."""
        return sorted(self.server.ids)

    async def say(self, text, user="ana", files=()):
        await self.server.say(text, user, files)
        return await self.look(user)

    async def slash(self, words, user="ana", in_channel=False):
        await self.server.slash(words, user, in_channel)
        return await self.look(user)

    async def press(self, label, user="ana", text=None):
        """Click the newest button whose label contains `label`. If a form opens, submit `text` when it is given."""
        mine = [message for message in reversed(self.server.messages) if message.user == self.server.user_id(user)]
        found = [(message, button) for message in mine for name, button in message.buttons if label in name]
        assert found, f"{user} has no button labelled {label!r}"
        form = await self.server.click(*found[0], user)
        if form is not None and text is not None:
            return await self.submit(text, user)
        return await self.look(user, form)

    async def submit(self, text, user="ana"):
        """Submit the form that is open."""
        await self.server.submit(text, user)
        return await self.look(user)

    async def showing(self, words):
        """Wait until some message holds these words, as a draft soon will."""
        await until(lambda: any(words in message.text for message in self.server.messages))

    async def look(self, user="ana", form=None):
        """Wait for the coach, then read what has arrived since the last look, such as a reminder."""
        await self.desk.idle()
        new = [
            message
            for message in self.server.messages
            if message.user == self.server.user_id(user) and not message.seen
        ]
        for message in new:
            message.seen = True
        text = "\n".join(message.text for message in new if message.text)
        buttons = [label for message in new for label, _ in message.buttons]
        return Seen(text, buttons, [name for message in new for name in message.files], new, form)


class RecordingDesk:
    """Keeps what an adapter hands over, and answers each event with `replies`, one at a time for each person."""

    def __init__(self, *replies):
        self.replies = replies
        self.commands = [
            CommandInfo(name="memory", summary="Show"),
            CommandInfo(name="forget", summary="Erase", argument="What"),
        ]
        self.forms = {}
        self.received = []
        self.removed = []
        self.before_storing = None
        self.platform = None
        self.marks, self.leaders = {}, {}  # share these between desks, as a database would
        self._answers = []
        self._turns = defaultdict(asyncio.Lock)

    def attach(self, _name, platform):
        self.platform = platform

    async def receive(self, incoming):
        if self.before_storing:
            await self.before_storing(incoming)
        if any(each.address.event_id == incoming.address.event_id for each in self.received):
            return
        if incoming.bookmark:
            self.marks[incoming.address.identity] = incoming.bookmark
        self.received.append(incoming)
        self._answers.append(asyncio.create_task(self._answer(incoming.address, self.replies)))

    async def _answer(self, to, replies):
        async with self._turns[to.identity]:
            for reply in replies:
                await self.platform.send(to, reply)

    async def form(self, identity, button_id):
        return self.forms.get(button_id)

    async def uninstalled(self, platform, scope):
        self.removed.append((platform, scope))

    async def installed(self, platform, scope):
        self.removed[:] = [each for each in self.removed if each != (platform, scope)]

    async def bookmarks(self, platform):
        return dict(self.marks)

    async def lead(self, job):
        return self.leaders.setdefault(job, self) is self

    async def resign(self, job):
        if self.leaders.get(job) is self:
            del self.leaders[job]

    async def idle(self):
        while self._answers:
            await self._answers.pop(0)


@asynccontextmanager
async def serve(routes):
    """Serve routes on a free loopback port, out of reach of any proxy, and give the address."""
    app = web.Application(client_max_size=2**25)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        with patch.dict(os.environ, {name: "" for name in os.environ if name.lower().endswith("_proxy")}):
            yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def until(condition):
    """Wait for something that gives no signal."""
    for _ in range(12_000):
        if condition():
            return
        await asyncio.sleep(0.005)
    raise TimeoutError("it did not happen")
