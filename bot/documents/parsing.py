"""Parsing a file in a process of its own, which can be stopped on time, and whose crash hurts nobody."""

import asyncio
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath
from typing import Any

from bot.documents.errors import NeedsEyes, Unreadable
from bot.documents.text import is_sheet, needs_parser, read_document

_SECONDS = 15
_COMMAND = (sys.executable, "-P", "-m", "bot.documents.parser")
# A person's files are read one after another, so nobody holds more than one of these.
_WORKERS = ThreadPoolExecutor(2, "parse")
_INSTEAD = "Send a smaller or simpler copy, or paste the text."


async def parse(name: str, data: bytes) -> Any:
    """Give a spreadsheet's tabs or a document's text, or raise `Unreadable`."""
    if not (is_sheet(name) or needs_parser(data)):
        return await asyncio.to_thread(read_document, name, data)
    return await asyncio.get_running_loop().run_in_executor(_WORKERS, _in_child, name, data)


def _in_child(name: str, data: bytes) -> Any:
    # The name goes with the content, since anyone on the machine can read a command line.
    request = f"file{PurePosixPath(name).suffix}".encode(errors="replace").replace(b"\n", b" ") + b"\n" + data
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        done = subprocess.run(_COMMAND, input=request, env=env, capture_output=True, check=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unreadable(f"It took over {_SECONDS} seconds to read, so I stopped. {_INSTEAD}") from None
    except subprocess.CalledProcessError:
        raise Unreadable(f"It's damaged, or too complex for me to open. {_INSTEAD}") from None
    match json.loads(done.stdout):
        case {"refused": why, "media_type": str(media_type)}:
            raise NeedsEyes(why, media_type)
        case {"refused": why}:
            raise Unreadable(why)
        case content:
            return content
