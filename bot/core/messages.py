"""What a platform and the coach need of each other."""

from typing import Protocol

from bot.memory.letters import Address, Attachment, Identity, Incoming, Reply
from bot.memory.values import Frozen

MAX_FILE_BYTES = 25 * 1024 * 1024


class Form(Frozen):
    """One text box, filled in beforehand."""

    title: str
    text: str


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

    async def installed(self, platform: str, scope: str) -> None:
        """Note that a workspace has the app, perhaps again."""

    async def bookmarks(self, platform: str) -> dict[Identity, str]:
        """Give each person's last stored bookmark, the most recently active first."""

    async def lead(self, job: str) -> bool:
        """Take or renew, for 20 seconds, a job that only one process may do."""

    async def resign(self, job: str) -> None:
        """Give a job up."""
