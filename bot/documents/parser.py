"""The process that `parsing` starts: a name and a file on standard input, and JSON on standard output."""

import json
import sys
from contextlib import suppress

from bot.documents.errors import Unreadable
from bot.documents.sheets import read_sheets
from bot.documents.text import is_sheet, read_document

if sys.platform == "linux":
    import resource

    # The time limit matters if the coach is killed and cannot stop this. A core dump would hold the file.
    for limit, most in {resource.RLIMIT_DATA: 1 << 30, resource.RLIMIT_CPU: 60, resource.RLIMIT_CORE: 0}.items():
        with suppress(ValueError):  # the host's own limit is lower already
            resource.setrlimit(limit, (most, most))


def _read(name: str, data: bytes) -> object:
    read = read_sheets if is_sheet(name) else read_document
    try:
        return read(name, data)
    except Unreadable as error:
        return {"refused": str(error), **vars(error)}


name, _, data = sys.stdin.buffer.read().partition(b"\n")
sys.stdout.write(json.dumps(_read(name.decode(), data)))
