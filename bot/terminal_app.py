"""The coach in a terminal."""

import asyncio
import getpass
import os
import re
import secrets
import sys
from contextlib import AsyncExitStack
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import tzlocal
from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.live import Live
from rich.markdown import Markdown
from rich.padding import Padding
from rich.spinner import Spinner
from rich.text import Text

from bot.config import Settings, SetupError
from bot.memory.letters import Address, Attachment, Button, Identity, Incoming, Reply
from bot.platforms import local_files

if TYPE_CHECKING:
    from bot.app import App

_HINT = "Type a file's path to attach it, or a number to press a button. Ctrl-D leaves."
_BASIC = (
    "This is basic mode. A model makes it much better: set GOOGLE_API_KEY, in the environment or .env, to a key from "
    "aistudio.google.com/apikey."
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WORD = re.compile(r"""'([^']+)'|"([^"]+)"|((?:\\ |\S)+)""")
_WIDEST = 88


class Screen:
    """Draws replies. It is the terminal's Platform."""

    app: "App"

    def __init__(self) -> None:
        self.console = Console(width=min(Console().width, _WIDEST), highlight=False)
        self.buttons: tuple[Button, ...] = ()
        self._live = Live(console=self.console, transient=True)

    fetch = staticmethod(local_files.fetch)

    async def timezone(self, identity: Identity) -> str | None:
        """Give this machine's zone."""
        return tzlocal.get_localzone_name()

    async def show(self, to: Address, text: str) -> None:
        """Show a spinner, or the answer so far."""
        if self.console.is_terminal:
            self._live.update(_markdown(text) if text else Spinner("dots"))
            self._live.start(refresh=True)

    async def send(self, to: Address, reply: Reply) -> None:
        """Draw a reply, and number its buttons."""
        self._live.stop()
        paths = [str(self.app.store.save_file(to.identity.who, file.name, file.data)) for file in reply.files]
        self.draw(reply, paths)
        self.buttons = reply.buttons

    def draw(self, reply: Reply, paths: list[str]) -> None:
        """Print the body, then the files, small print and buttons."""
        self.console.print(Padding(_markdown(reply.text), (1, 0, 0, 2), expand=False))
        buttons = "   ".join(
            f"[{number}]\u00a0{button.label.replace(' ', chr(0xA0))}" for number, button in enumerate(reply.buttons, 1)
        )
        for path in paths:
            self.console.print(Text(f"  File: {path}"), soft_wrap=True)
        for line, style in [*((line, "dim") for line in reply.small_print), (buttons, "cyan")]:
            if line:
                self.console.print(Padding(Text(_CONTROL.sub("", line), style), (0, 0, 0, 2), expand=False))
        self.console.print()


async def chat(settings: Settings) -> None:
    """Talk until the input ends. The coach takes seconds to load, and does so while the first message is typed."""
    screen, identity = Screen(), Identity(platform="terminal", user=getpass.getuser())
    session: PromptSession[str] | None = PromptSession("› ", prompt_continuation="  ") if sys.stdin.isatty() else None
    screen.console.print(Text.assemble(("Coach", "bold"), (f". {_HINT}", "dim")))
    async with AsyncExitStack() as stack:
        first = asyncio.create_task(_read(session)) if session else None
        try:
            app = await _start(settings, screen, stack)
        except BaseException:
            if first:
                first.cancel()
                await asyncio.wait([first])  # it puts the terminal back as it was
            raise
        may_load = asyncio.Event()
        if session:
            stack.callback(asyncio.create_task(_warm_up(app, screen, may_load)).cancel)
        if not (first and first.done()) or await asyncio.to_thread(_has_records, app, identity):
            may_load.set()  # otherwise a message is waiting that needs no recall, and loading would only slow it
        while True:
            if (line := await (first or _read(session))) is None:
                return
            first = None
            if re.fullmatch(r"[~.]*/\S+\.\w{2,4}", line.strip()) and not await asyncio.to_thread(
                _is_file, line.strip()
            ):
                screen.console.print(Text("  There's no file at that path.\n", "yellow"))
            elif line.strip():
                await app.desk.receive(
                    incoming(line.strip(), Address(identity=identity, event_id=secrets.token_hex(8)), screen.buttons)
                )
                await app.desk.idle()
            may_load.set()


async def _start(settings: Settings, screen: Screen, stack: AsyncExitStack) -> "App":
    module = await asyncio.to_thread(import_module, "bot.app")
    app: App = await stack.enter_async_context(module.open_app(settings, in_a_hurry=True))
    screen.app = app
    app.desk.attach("terminal", screen)
    stack.callback(app.sweeps.schedule().shutdown)
    if app.news:
        screen.console.print(Text(app.news, "yellow"))
    screen.console.print(Text(f"Ready ({app.model.model}).\n" if app.model else f"Ready. {_BASIC}\n", "dim"))
    return app


def _has_records(app: "App", identity: Identity) -> bool:
    vault = app.store.find(identity.who)
    return bool(vault and vault.revision)


async def _warm_up(app: "App", screen: Screen, may_load: asyncio.Event) -> None:
    await may_load.wait()
    try:
        await app.warm_up()
    except SetupError as error:
        screen.console.print(Text(f"{error} Run `coach doctor`.", "yellow"))


def incoming(line: str, address: Address, buttons: tuple[Button, ...]) -> Incoming:
    """Read a line as a button's number, or as text with any paths in it attached."""
    if line in map(str, range(1, len(buttons) + 1)):
        return Incoming(address=address, button=buttons[int(line) - 1].id)
    if "\n" in line:  # a paste may name any path, and must not be able to send that file
        return Incoming(address=address, text=line)
    attachments: list[Attachment] = []

    def take(name: str, otherwise: str) -> str:
        if _is_file(name := name.replace("\\ ", " ")):
            attachments.append(local_files.attach(Path(name).expanduser()))
            return ""
        return otherwise

    text = _WORD.sub(lambda word: take(word[1] or word[2] or word[3].rstrip(",.?!"), word[0]), take(line, line))
    return Incoming(address=address, text=text.strip(), attachments=tuple(attachments))


def _is_file(name: str) -> bool:
    # Path's own methods raise on "~5k" and on a long line.
    return bool(Path(name).suffix) and os.path.isfile(os.path.expanduser(name))  # noqa: PTH111, PTH113


async def _read(session: PromptSession[str] | None) -> str | None:
    if session is None:
        return await asyncio.to_thread(sys.stdin.readline) or None
    try:
        with patch_stdout(raw=True):
            line = await session.prompt_async()
    except KeyboardInterrupt:
        return "" if session.default_buffer.text else None
    except EOFError:
        return None
    return None if line.strip().lower() in ("exit", "quit") else line


def _markdown(text: str) -> Markdown:
    """Keep single line breaks, as the chat platforms do, and show where a link goes."""
    return Markdown(re.sub(r"(?<=\S)\n(?=\S)", "  \n", _CONTROL.sub("", text).replace("<", "\\<")), hyperlinks=False)
