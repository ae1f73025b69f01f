"""What passes between a platform and the coach."""

from typing import Literal, Protocol, Self

from pydantic import AwareDatetime

from bot.memory.records import Frozen

MAX_FILE_BYTES = 25 * 1024 * 1024


class Identity(Frozen):
    """Who the platform says this is. `scope` is the Slack organisation or workspace."""

    platform: Literal["slack", "discord", "terminal", "replay"]
    scope: str = ""
    user: str

    @property
    def who(self) -> tuple[str, str, str]:
        """The same, as the store takes it."""
        return self.platform, self.scope, self.user

    @classmethod
    def of(cls, who: tuple[str, str, str]) -> Self:
        """Read an identity that the store gave."""
        return cls.model_validate({"platform": who[0], "scope": who[1], "user": who[2]})


class Address(Frozen):
    """Where a reply goes. Core stores it and hands it back; only the adapter reads it.

    With nothing but an identity, it means the top level of that person's DM. `event_id` names the event being
    answered, and `token` is what a slash command or click must be answered through.
    """

    identity: Identity
    event_id: str = ""
    channel: str = ""
    thread: str = ""
    token: str = ""


class Attachment(Frozen):
    """A file that the platform can fetch by `ref`."""

    name: str
    size: int
    ref: str


class Incoming(Frozen):
    """A message, a command (`text` is "!NAME ..."), or a click (`button`, with `text` if it had a form)."""

    address: Address
    text: str = ""
    button: str = ""
    attachments: tuple[Attachment, ...] = ()
    bookmark: str = ""  # the adapter's note of how far this DM has been read: see `Desk.bookmarks`


class Button(Frozen):
    """A pre-typed command behind an opaque id. One with `form` may first ask for text: see `Desk.form`."""

    id: str
    label: str
    form: bool = False


class Form(Frozen):
    """One text box, filled in beforehand."""

    title: str
    text: str


class File(Frozen):
    """A file for the person."""

    name: str
    data: bytes


class Moment(Frozen):
    """An exact time, for a platform to show in its own form. `words` are how the reply says it, if it does."""

    label: str
    at: AwareDatetime
    words: str = ""


class Reply(Frozen):
    """One outgoing message. `text` is Markdown; the small print is plain text."""

    id: str = ""
    kind: Literal["reply", "reminder", "notice"] = "reply"
    specialist: str | None = None
    mode: Literal["model", "basic"] = "basic"
    text: str
    saved: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    files: tuple[File, ...] = ()
    moments: tuple[Moment, ...] = ()

    @property
    def small_print(self) -> list[str]:
        """The lines to show under the body."""
        lines = [f"⚠ {warning}" for warning in self.warnings]
        if self.saved:
            lines.append("✓ " + " · ".join(self.saved))
        last = ["Drew on: " + ", ".join(self.used)] if self.used else []
        if self.mode == "basic" and self.kind == "reply":
            last.append("Basic mode")
        return [*lines, " · ".join(last)] if last else lines

    @property
    def channel_note(self) -> str:
        """One more line for an answer shown in a channel, where what the person types next would be public."""
        where = "The file is in our DM. Reply there too" if self.files else "Reply in our DM"
        return f"{where}: what you type in a channel is public." if self.kind == "reply" else ""


# What an adapter says by itself when `Desk.receive` keeps failing.
NOT_STORED = Reply(
    kind="notice",
    text="Sorry, I can't take that in right now. I'll keep trying. If you hear nothing in ten minutes, send it again.",
)


class CommandInfo(Frozen):
    """A command, as a platform registers it. `argument` describes its text, and is empty if it takes none."""

    name: str
    summary: str
    argument: str = ""


class Unreachable(Exception):
    """The person cannot be messaged, and trying again will not help."""


class FetchFailed(Exception):
    """An attachment could not be had. The message tells the person why."""


class Platform(Protocol):
    """What the coach needs from an adapter."""

    async def fetch(self, attachment: Attachment) -> bytes:
        """Download a file of at most MAX_FILE_BYTES, or raise FetchFailed."""

    async def timezone(self, identity: Identity) -> str | None:
        """Give the person's IANA zone, if the platform knows it."""

    async def show(self, to: Address, text: str) -> None:
        """Show work in progress: no text means "thinking", text is the answer so far. `send` replaces it.

        A turn awaits this, so it must not wait on the platform.
        """

    async def send(self, to: Address, reply: Reply) -> None:
        """Deliver a reply. Raise Unreachable to give up; after any other error it is tried again."""


class Desk(Protocol):
    """What an adapter needs from the coach."""

    @property
    def commands(self) -> list[CommandInfo]:
        """The commands, the most used first."""

    async def receive(self, incoming: Incoming) -> None:
        """Store an event, unless it is a duplicate. Acknowledge it after this returns; the reply comes by `send`."""

    async def form(self, identity: Identity, button_id: str) -> Form | None:
        """Give the form behind a button, if the button is this person's and still works."""

    async def uninstalled(self, platform: str, scope: str) -> None:
        """Note that a workspace removed the app."""

    async def bookmarks(self, platform: str) -> dict[Identity, str]:
        """Give each person's last stored bookmark, the most recently active first."""

    async def lead(self, job: str) -> bool:
        """Take or renew, for 20 seconds, a job that only one process may do."""

    async def resign(self, job: str) -> None:
        """Give a job up."""
