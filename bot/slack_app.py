"""Slack, over Socket Mode: logging in, and turning its events into Incoming."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import aiohttp
from cachetools import TTLCache
from slack_bolt import BoltResponse
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncBoltContext, AsyncBoltRequest
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient

from bot.config import SetupError
from bot.core.messages import NOT_STORED, Desk, Unreachable
from bot.memory.letters import Address, Attachment, Identity, Incoming, Reply
from bot.platforms import slack_blocks as blocks
from bot.platforms import slack_files
from bot.platforms.slack_backlog import Backlog
from bot.platforms.slack_events import as_typed, read_message
from bot.platforms.slack_sender import Sender

SCOPES = ("chat:write", "commands", "files:read", "files:write", "im:history", "im:read", "im:write", "users:read")
_UNREACHABLE = "Slack cannot be reached: check the network, and SLACK_API_URL if it is set"
_WAIT_SECONDS = 30
_RATE_LIMITS_WAITED_OUT = 20  # in a crowd, an edit may need several minutes' turns
_NETWORK_ERRORS = (aiohttp.ClientError, TimeoutError)


def _redact(record: logging.LogRecord) -> bool:
    """Keep only where the SDK met trouble: its own words quote payloads."""
    record.msg, record.args, record.exc_info = "Slack's SDK met trouble in %s", (record.funcName,), None
    # At each start, Bolt warns that it ignores SLACK_BOT_TOKEN in favor of our client, which has that token.
    return record.levelno >= logging.WARNING and record.funcName != "__init__"


_log = logging.getLogger(__name__)
_sdk_log = _log.getChild("sdk")
_sdk_log.setLevel(logging.WARNING)
_sdk_log.addFilter(_redact)


class SlackApp:
    """The coach's Platform for one Slack app."""

    def __init__(self, desk: Desk, bot_token: str, app_token: str, api_url: str | None = None) -> None:
        self._desk = desk
        self._app_token = app_token
        self._bot_id = self._scope = ""
        url = api_url or AsyncWebClient.BASE_URL
        # Only 429s are retried: the SDK's default repeats a post whose response was lost.
        patience = AsyncRateLimitErrorRetryHandler(_RATE_LIMITS_WAITED_OUT)
        self._web = AsyncWebClient(bot_token, url, logger=_sdk_log, retry_handlers=[patience])
        self._hasty = AsyncWebClient(bot_token, url, timeout=5, logger=_sdk_log, retry_handlers=[])
        self._socket: AsyncSocketModeHandler | None = None
        self._sender = Sender(self._web, self._hasty)
        self._backlog = Backlog(desk, self._web)
        self._told: TTLCache[Identity, bool] = TTLCache(10_000, 600)

    @property
    def connected(self) -> bool:
        """Whether events can arrive."""
        session = self._socket and self._socket.client.current_session
        return bool(session and not session.closed)

    async def check(self) -> None:
        """Raise SetupError, naming the fix, unless both tokens work and every scope is granted. Open no socket."""
        granted, _ = await self._log_in()
        if granted and (missing := [scope for scope in SCOPES if scope not in granted]):
            raise SetupError(
                f"The Slack app lacks {', '.join(missing)}: add to the Bot Token Scopes under OAuth & Permissions, "
                "then reinstall the app"
            )

    async def _log_in(self) -> tuple[list[str], str]:
        """Try both tokens. Give the bot's scopes, and the address for a socket."""
        if (self._web.token or "").startswith("xapp-") and self._app_token.startswith("xoxb-"):
            raise SetupError(
                "The Slack tokens are swapped: SLACK_BOT_TOKEN is the xoxb- one, SLACK_APP_TOKEN the xapp-"
            )
        bad = "SLACK_BOT_TOKEN was refused: copy the xoxb- token from the Slack app's OAuth & Permissions page"
        try:
            if not (bot := await self._web.auth_test()).get("bot_id"):
                raise SetupError(bad)
            bad = "SLACK_APP_TOKEN was refused: make an xapp- token with connections:write under Basic Information"
            opened = await self._web.apps_connections_open(app_token=self._app_token)
        except (SlackApiError, ValueError, *_NETWORK_ERRORS) as error:
            refused = isinstance(error, SlackApiError) and getattr(error.response, "status_code", 0) in (200, 401, 403)
            raise SetupError(bad if refused else _UNREACHABLE) from None
        self._bot_id, self._scope = bot["user_id"], bot.get("enterprise_id") or bot["team_id"]
        return bot.headers.get("x-oauth-scopes", "").replace(",", " ").split(), opened["url"]

    async def start(self) -> None:
        """Check both tokens and connect."""
        _, url = await self._log_in()
        await self._desk.installed("slack", self._scope)  # the token works, whatever became of an earlier one
        # A listener would run after the ack, and after a call to Slack that lets messages overtake each other.
        bolt = AsyncApp(client=self._web, logger=_sdk_log, before_authorize=self._take)
        self._socket = AsyncSocketModeHandler(bolt, self._app_token)
        self._socket.client.wss_uri = url
        self._socket.client.message_listeners.append(self._hear)
        try:
            await asyncio.wait_for(self._socket.client.connect(), _WAIT_SECONDS)  # type: ignore[no-untyped-call]
        except (SlackApiError, *_NETWORK_ERRORS):
            await self.stop()
            raise SetupError(_UNREACHABLE) from None

    async def pause(self) -> None:
        """Take no more events. Slack gives them to another process's socket, or repeats them later."""
        if socket := self._socket:
            self._socket = None
            await socket.close_async()  # type: ignore[no-untyped-call]
        await self._backlog.stop()

    async def stop(self) -> None:
        """Disconnect, and take away unfinished answers."""
        await self.pause()
        await self._sender.drafts.stop()

    async def _hear(self, _client: object, frame: dict[str, Any], _raw: str | None) -> None:
        """Catch up on each new connection."""
        if frame.get("type") == "hello":
            self._backlog.new_connection(self._scope, self._bot_id)

    async def _take(self, body: dict[str, Any], context: AsyncBoltContext, request: AsyncBoltRequest) -> BoltResponse:
        """Hand over whatever Slack sent. Only a 200 is acknowledged, so Slack repeats an event that was not stored."""
        scope = context.enterprise_id or context.team_id or ""
        event, incoming = body.get("event", {}), None
        try:
            if event.get("type") == "app_uninstalled" or event.get("tokens", {}).get("bot"):
                await self._desk.uninstalled("slack", scope)
            elif user := context.user_id:
                who = Identity(platform="slack", scope=scope, user=user)
                if not event:
                    await self._backlog.give_way(who)
                    if incoming := await self._interaction(who, body):
                        await self._desk.receive(incoming)
                elif incoming := read_message(who, event, self._bot_id):
                    await self._backlog.take_message(incoming)
        except Exception as error:
            _log.error("A Slack event was not stored: %s", type(error).__name__)
            if incoming and request.headers.get("x-slack-retry-num", ["0"])[0] != "0":
                await self._apologize(incoming.address)
            return BoltResponse(status=500)
        return BoltResponse(status=200)

    async def _apologize(self, to: Address) -> None:
        """Explain the silence once, since Slack's next tries are minutes apart, and it tells the person nothing."""
        if to.identity not in self._told:
            self._told[to.identity] = True
            with suppress(SlackApiError, Unreachable, *_NETWORK_ERRORS):
                await self.send(to, NOT_STORED)

    async def _interaction(self, who: Identity, body: dict[str, Any]) -> Incoming | None:
        """Read a slash command, a click or a submitted form."""
        to = Address(identity=who, event_id=body.get("trigger_id", ""), token=body.get("response_url", ""))
        if "command" in body:
            text = self._command(as_typed(body.get("text", "")).strip() or "help")
            return Incoming(address=to.model_copy(update={"channel": body["channel_id"]}), text=text)
        if body.get("type") == "view_submission":
            click = Incoming.model_validate_json(body["view"]["private_metadata"])
            text = body["view"]["state"]["values"]["text"]["text"]["value"] or ""
            to = click.address.model_copy(update={"identity": who, "event_id": to.event_id or body["view"]["id"]})
            return Incoming(address=to, button=click.button, text=text)
        if body.get("type") != "block_actions":
            return None
        action, message = body["actions"][0], body.get("message", {})
        thread = body.get("container", {}).get("thread_ts") or message.get("thread_ts", "")
        # A thread's first message is at the top level, though it has a thread_ts.
        place = {"channel": body["channel"]["id"], "thread": "" if thread == message.get("ts") else thread}
        click = Incoming(address=to.model_copy(update=place), button=action["value"])
        form = await self._desk.form(who, click.button) if action["action_id"].startswith(blocks.FORM_ACTION) else None
        if form and len(form.text) <= blocks.MAX_FORM_CHARS:  # a shortened text would be saved shortened
            with suppress(SlackApiError):
                await self._hasty.views_open(trigger_id=to.event_id, view=blocks.modal(form, click.model_dump_json()))
                return None
        return click

    def _command(self, typed: str) -> str:
        """Read what follows /coach as a command, unless it is a sentence that starts with none."""
        first, *rest = typed.lower().split()
        # One word may be a command misspelt, and the unlisted ones, such as `snooze 2`, take a number.
        is_command = not rest or rest[0].isdecimal() or any(first == each.name for each in self._desk.commands)
        return f"!{typed.removeprefix('!')}" if is_command else typed

    async def timezone(self, identity: Identity) -> str | None:
        """Give the zone in the person's Slack profile."""
        try:
            return (await self._hasty.users_info(user=identity.user))["user"].get("tz") or None
        except (SlackApiError, *_NETWORK_ERRORS):
            return None

    async def fetch(self, attachment: Attachment) -> bytes:
        """Download a file."""
        return await slack_files.fetch(self._web, attachment)

    async def show(self, to: Address, text: str) -> None:
        """Show a placeholder, and then the answer so far, as often as Slack allows."""
        self._sender.drafts.show(to, text)

    async def send(self, to: Address, reply: Reply) -> None:
        """Deliver a reply."""
        await self._sender.send(to, reply)
