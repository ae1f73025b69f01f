"""Discord: DMs, `/coach` and clicks become Incoming, and a Reply becomes messages and buttons."""

import asyncio
import io
import logging
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord import app_commands
from discord.http import Route

from bot import discord_render as render
from bot.config import SetupError
from bot.core.layout import clip
from bot.core.messages import (
    MAX_FILE_BYTES,
    Address,
    Attachment,
    CommandInfo,
    Desk,
    FetchFailed,
    Identity,
    Incoming,
    Reply,
    Unreachable,
)
from bot.discord_render import Json

_EDIT_SECONDS = 1.5
_TYPING_SECONDS = 8  # Discord shows it for 10
_WAIT_SECONDS = 30
_EPHEMERAL, _LOADING = 1 << 6, 1 << 7
_UNKNOWN_CHANNEL, _UNKNOWN_USER, _INVALID_RECIPIENT, _OPENING_DMS_TOO_FAST = 10003, 10013, 50033, 40003
_MESSAGES = "/channels/{channel_id}/messages"
_FOLLOW_UPS = "/webhooks/{webhook_id}/{webhook_token}"
_ORIGINAL = _FOLLOW_UPS + "/messages/@original"
_NETWORK_ERRORS = (aiohttp.ClientError, OSError)

_log = logging.getLogger(__name__)


@dataclass
class _Draft:
    """The message that holds an answer in the making."""

    edit: Route
    next_edit: float = 0


class _Client(discord.Client):
    """Hears DMs and commands only, and keeps no messages in memory."""

    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(dm_messages=True), max_messages=None, guild_ready_timeout=0)
        self.tree = app_commands.CommandTree(self)


class DiscordApp:
    """The coach's Platform for one Discord bot.

    Messages go out as JSON through discord.py's rate-limited client. Its views and webhooks live in one process's
    memory and cannot edit without unfurling, whereas a reply here needs nothing but its stored Address.
    """

    def __init__(self, desk: Desk, token: str) -> None:
        # discord.py's log lines quote payloads, ids and interaction tokens.
        sdk_log = logging.getLogger("discord")
        sdk_log.propagate, sdk_log.handlers = False, [logging.NullHandler()]
        self._desk = desk
        self._token = token
        self.client = _Client()
        self.client.setup_hook = self._register  # type: ignore[method-assign]
        for handler in (self.on_message, self.on_interaction, self.on_disconnect):
            self.client.event(handler)
        self._logged_in = asyncio.Event()
        self._gateway: asyncio.Task[None] | None = None
        self._locks: WeakValueDictionary[Identity | Address, asyncio.Lock] = WeakValueDictionary()
        self._typing: dict[Address, asyncio.Task[None]] = {}
        self._drafts: dict[Address, _Draft] = {}

    @property
    def connected(self) -> bool:
        """Whether events can arrive."""
        return bool(self.client.ws and self.client.ws.open)

    async def check(self) -> None:
        """Raise SetupError, naming the fix, unless the token works and commands would come here. Open no gateway."""
        async with discord.Client(intents=discord.Intents.none()) as client:
            await _log_in(client, self._token)
        if client.application and client.application.interactions_endpoint_url:
            raise SetupError(
                "Discord sends /coach elsewhere: empty Interactions Endpoint URL under General Information"
            )

    async def pause(self) -> None:
        """Take no more events. `send`, `show` and `fetch` keep working."""
        if self._gateway:
            self._gateway.cancel()
        if self.client.ws:
            await self.client.ws.close(code=1000)

    async def start(self) -> None:
        """Log in, register `/coach` and connect."""
        try:
            async with asyncio.timeout(2 * _WAIT_SECONDS):
                await self.client.login(self._token)
                self._gateway = asyncio.create_task(self._listen())
                ready = asyncio.create_task(self.client.wait_until_ready())
                self._gateway.add_done_callback(lambda _: ready.cancel())
                await asyncio.wait([ready])
            if ready.cancelled():
                raise ConnectionError
        except (discord.DiscordException, *_NETWORK_ERRORS) as error:
            await self.stop()
            if isinstance(error, discord.LoginFailure):
                fix = "DISCORD_BOT_TOKEN was refused: press Reset Token on the application's Bot page, and copy that"
                raise SetupError(fix) from None
            raise SetupError("Discord cannot be reached: check the network, or unset DISCORD_BOT_TOKEN") from None

    async def stop(self) -> None:
        """Disconnect."""
        tasks = [*self._typing.values(), *filter(None, [self._gateway])]
        await self.client.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> None:
        try:
            await self.client.connect()
        except Exception as error:
            _log.error("Discord closed the connection for good (%s): check DISCORD_BOT_TOKEN", type(error).__name__)

    async def on_disconnect(self) -> None:
        """Note it; discord.py reconnects by itself."""
        _log.info("Disconnected from Discord")

    async def _register(self) -> None:
        self._logged_in.set()
        places = app_commands.AppCommandContext(guild=True, dm_channel=True)
        group = app_commands.Group(name="coach", description="Talk to Coach in private", allowed_contexts=places)
        for info in self._desk.commands[:25]:
            group.add_command(self._subcommand(info))
        self.client.tree.add_command(group, override=True)
        try:
            await self.client.tree.sync()
        except discord.HTTPException as error:
            _log.warning("Discord did not register /coach (%s); !NAME still works", type(error).__name__)

    def _subcommand(self, info: CommandInfo) -> app_commands.Command[Any, ..., None]:
        async def bare(interaction: discord.Interaction) -> None:
            await self._interact(interaction, text=f"!{info.name}")

        @app_commands.describe(text=clip(info.argument, 100))
        async def with_text(interaction: discord.Interaction, text: str = "") -> None:
            await self._interact(interaction, text=f"!{info.name} {text.strip()}".strip())

        callback: Any = with_text if info.argument else bare
        return app_commands.Command(name=info.name, description=clip(info.summary, 100), callback=callback)

    def _lock(self, key: Identity | Address) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def on_message(self, message: discord.Message) -> None:
        """Hand over a person's new DM, and nothing else."""
        files = tuple(Attachment(name=file.filename, size=file.size, ref=file.url) for file in message.attachments)
        if message.author.bot or message.is_system() or not isinstance(message.channel, discord.DMChannel):
            return
        if not (message.content or files):
            return
        who = Identity(platform="discord", user=str(message.author.id))
        to = Address(identity=who, event_id=str(message.id), channel=str(message.channel.id))
        try:
            async with self._lock(who):
                await self._desk.receive(Incoming(address=to, text=message.content, attachments=files))
        except Exception as error:
            _log.error("A Discord message was not stored: %s", type(error).__name__)
            with suppress(discord.HTTPException):  # Discord will not repeat it, so only the person can
                await message.channel.send("Sorry, I couldn't take that in. Please send it again in a moment.")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Hand over a click or a submitted form. Its id is all that is needed, so both outlive a restart."""
        data: Json = dict(interaction.data or {})
        kind, _, button = data.get("custom_id", "").partition(":")
        if interaction.type is discord.InteractionType.modal_submit:
            await self._interact(interaction, button=button, text=data["components"][0]["component"]["value"])
        elif interaction.type is discord.InteractionType.component:
            await self._interact(interaction, button=button, has_form=kind.startswith("f"))

    async def _interact(
        self, interaction: discord.Interaction, text: str = "", button: str = "", has_form: bool = False
    ) -> None:
        who = Identity(platform="discord", user=str(interaction.user.id))
        in_dm = not (interaction.guild_id or interaction.context.private_channel)
        # Without a token the answer is an ordinary message; without a channel it is for the caller's eyes only.
        token = "" if in_dm and button else interaction.token
        channel = str(interaction.channel_id) if in_dm else ""
        to = Address(identity=who, event_id=str(interaction.id), channel=channel, token=token)
        try:
            # The token works only once acknowledged, so the second lock holds the reply back until then.
            async with self._lock(who), self._lock(to):
                form = await self._desk.form(who, button) if has_form else None
                if form and len(form.text) <= render.MAX_FORM_CHARS:  # a shortened text would be saved shortened
                    await interaction.response.send_modal(render.modal(form, button))
                    return
                await self._desk.receive(Incoming(address=to, text=text, button=button))
                await interaction.response.defer(thinking=bool(token), ephemeral=not in_dm)
        except Exception as error:  # Discord tells the person that it failed
            _log.error("A Discord interaction was not acknowledged: %s", type(error).__name__)

    async def timezone(self, identity: Identity) -> str | None:
        """Give None: Discord does not know it."""
        return None

    async def fetch(self, attachment: Attachment) -> bytes:
        """Download a file from the signed address that Discord gave. No token is sent."""
        if attachment.size > MAX_FILE_BYTES:
            raise FetchFailed(f"That file is over {MAX_FILE_BYTES // 2**20} MB. Send a smaller one, or paste the text.")
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                await self._logged_in.wait()
                return await self.client.http.get_from_cdn(attachment.ref)
        except (discord.HTTPException, *_NETWORK_ERRORS):
            raise FetchFailed("I couldn't get that file from Discord. Send it again, or paste the text.") from None

    async def show(self, to: Address, text: str) -> None:
        """Type, then keep the answer so far in one message."""
        await asyncio.wait_for(self._logged_in.wait(), _WAIT_SECONDS)
        async with self._lock(to):
            if not text.strip():
                if not to.token and to not in self._typing:  # an interaction already says "thinking"
                    self._typing[to] = asyncio.create_task(self._type(to, await self._dm(to)))
            elif to not in self._drafts or time.monotonic() >= self._drafts[to].next_edit:
                self._stop_typing(to)
                edit = await self._put(to, render.draft(text), self._drafts.get(to))
                self._drafts[to] = _Draft(edit, time.monotonic() + _EDIT_SECONDS)

    async def _type(self, to: Address, channel: int) -> None:
        with suppress(discord.HTTPException, *_NETWORK_ERRORS):
            for _ in range(15):  # not forever, if no answer comes
                await self.client.http.send_typing(channel)
                await asyncio.sleep(_TYPING_SECONDS)
        self._typing.pop(to, None)

    def _stop_typing(self, to: Address) -> None:
        if task := self._typing.pop(to, None):
            task.cancel()

    async def send(self, to: Address, reply: Reply) -> None:
        """Deliver a reply. Each part has its own nonce, so that Discord drops it when it is tried again."""
        await asyncio.wait_for(self._logged_in.wait(), _WAIT_SECONDS)
        pages = render.messages(reply, "The file is in our DM." if reply.files and to.token and not to.channel else "")
        try:
            async with self._lock(to):
                if reply.kind == "reply":
                    self._stop_typing(to)
                draft = self._drafts.get(to) if reply.kind == "reply" else None
                for index, body in enumerate(pages):
                    await self._put(to, body, None if index else draft, render.nonce(reply, index))
                for index, file in enumerate(reply.files, len(pages)):
                    dm = self.client.get_partial_messageable(await self._dm(to))
                    upload = discord.File(io.BytesIO(file.data), file.name)
                    await dm.send(render.cover(reply), file=upload, nonce=render.nonce(reply, index))
                if draft:
                    del self._drafts[to]
        except discord.HTTPException as error:
            blocked = error.status == 403 and error.code not in (0, _OPENING_DMS_TOO_FAST)
            if not blocked and error.code not in (_UNKNOWN_CHANNEL, _UNKNOWN_USER, _INVALID_RECIPIENT):
                raise
            self._drafts.pop(to, None)
            raise Unreachable(f"Discord error {error.code}") from None

    async def _dm(self, to: Address) -> int:
        return int(to.channel or (await self.client.create_dm(discord.Object(to.identity.user))).id)

    async def _put(self, to: Address, body: Json, draft: _Draft | None, nonce: str = "") -> Route:
        """Put a message in the first place that works: the draft, the interaction, the DM. Give the way to edit it."""
        if draft and await self._attempt(draft.edit, json=body):
            return draft.edit
        hook: Json = {"webhook_id": self.client.application_id, "webhook_token": to.token}
        if to.token and (original := await self._attempt(Route("GET", _ORIGINAL, **hook))):
            edit = Route("PATCH", _ORIGINAL, **hook)
            if original["flags"] & _LOADING and await self._attempt(edit, json=body):
                return edit
            flags = body["flags"] | (0 if to.channel else _EPHEMERAL)
            if sent := await self._attempt(Route("POST", _FOLLOW_UPS, **hook), json=body | {"flags": flags}):
                return Route("PATCH", _FOLLOW_UPS + "/messages/{id}", id=sent["id"], **hook)
        channel = await self._dm(to)
        once = {"nonce": nonce or secrets.token_hex(12), "enforce_nonce": True}
        posted = await self.client.http.request(Route("POST", _MESSAGES, channel_id=channel), json=body | once)
        return Route("PATCH", _MESSAGES + "/{id}", channel_id=channel, id=posted["id"])

    async def _attempt(self, route: Route, **options: Any) -> Any:
        """Make a request, or give None if its message is gone or its token has expired or is used up."""
        try:
            return await self.client.http.request(route, **options)
        except discord.HTTPException as error:
            if error.status >= 429:
                raise
            return None


async def _log_in(client: discord.Client, token: str) -> None:
    try:
        await asyncio.wait_for(client.login(token), _WAIT_SECONDS)
    except (discord.LoginFailure, ValueError):
        fix = "DISCORD_BOT_TOKEN was refused: press Reset Token on the application's Bot page, and copy that"
        raise SetupError(fix) from None
    except (discord.DiscordException, *_NETWORK_ERRORS):
        raise SetupError("Discord cannot be reached: check the network, or unset DISCORD_BOT_TOKEN") from None
