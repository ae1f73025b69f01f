"""How long `coach chat` takes to start, in a pseudo-terminal."""

import asyncio
import sys
import time
from contextlib import closing
from statistics import median
from tempfile import TemporaryDirectory

import pexpect

from benchmarks.coach import WrongAnswer, check_screen, environment_for
from benchmarks.model import Model
from benchmarks.script import conversation
from benchmarks.table import Row

STARTS = 3
_PROMPT = "›"


async def start(model: Model) -> list[Row]:
    """Start several times on one store. The first, which makes the store, is not counted."""
    with TemporaryDirectory() as folder:
        # Nothing answers a request for the cursor's position here, and the prompt would wait for it.
        environment = environment_for(folder, model.instant) | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        times = [await asyncio.to_thread(_chat, folder, environment, number) for number in range(STARTS + 1)]
    prompt, reply = map(median, zip(*times[1:], strict=True))
    return [
        Row("Start to prompt in the terminal", prompt, "s", 3),
        Row("Start to the first reply, with a question typed at once", reply, "s"),
    ]


def _chat(folder: str, environment: dict[str, str], number: int) -> tuple[float, float]:
    line, began = conversation(number)[5], time.perf_counter()
    arguments = ["-m", "bot", "chat"]
    with closing(pexpect.spawn(sys.executable, arguments, 120, cwd=folder, env=environment, encoding="utf-8")) as chat:
        try:
            chat.expect_exact(_PROMPT)
            prompt = time.perf_counter() - began
            chat.send(f"{line.text}\r")
            chat.expect(r"\s+".join(line.proof.split()))
            reply = time.perf_counter() - began
            chat.expect_exact(_PROMPT)
            check_screen(line, f"{line.proof}{chat.before}")
            chat.sendeof()
            chat.expect(pexpect.EOF)
        except pexpect.ExceptionPexpect:
            raise WrongAnswer(f"`coach chat` stopped at {chat.before!r}") from None
    return prompt, reply
