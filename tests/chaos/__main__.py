"""Run three `coach serve` processes through kills and faults, and check that nothing is lost, doubled or crossed."""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.chaos import verdict
from tests.chaos.run import Run
from tests.databases import SERVER, fresh_database

_FULL = {"people": 200, "messages": 5000, "reminders": 1000, "seconds": 900}
_SHORT = {"people": 12, "messages": 120, "reminders": 12, "seconds": 24}
_SHOWN = 8
_BEGAN = time.monotonic()


def main():
    size = _arguments()
    _print(", ".join(f"{name} {getattr(size, name)}" for name in (*_FULL, "seed")))
    run = Run(size, random.Random(size.seed), _progress)
    with fresh_database() as database, tempfile.TemporaryDirectory(prefix="coach-chaos-") as folder:
        try:
            asyncio.run(_until_terminated(run.play(database, Path(folder))))
        except (asyncio.CancelledError, KeyboardInterrupt):
            sys.exit("Interrupted.")
        logs = {server.name: server.log.read_text(errors="replace") for server in run.servers}
    _progress("done")
    cases = verdict.broken(run.chats(), run.model.asked, run.platforms["discord"].overlaps, logs.values())
    cases["every step ends in time"] = run.stuck
    _report(run, cases)
    if size.keep:
        _keep(size.keep, run, logs)
    if any(cases.values()):
        for name, log in logs.items():
            _print(f"\nThe end of {name}'s log", *log.splitlines()[-_SHOWN:])
        sys.exit(1)


async def _until_terminated(work):
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    await work


def _arguments():
    parser = argparse.ArgumentParser(prog="make chaos", description=__doc__)
    parser.add_argument("--short", action="store_true", help="the size that CI runs")
    for name in ("people", "messages", "reminders"):
        parser.add_argument(f"--{name}", type=int)
    parser.add_argument("--seconds", type=int, help="how long the messages and the faults go on")
    parser.add_argument("--patience", type=int, default=300, help="seconds after which a step counts as stuck")
    parser.add_argument("--seed", type=int, default=1, help="fixes the script and the faults, but not the races")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save the logs and every conversation there")
    parser.set_defaults(**(_SHORT if parser.parse_args().short else _FULL))
    size = parser.parse_args()
    if not (2 <= size.people <= size.messages >= size.reminders >= 0 and size.seconds > 0):
        parser.error("give at least 2 people, a message for each person and each reminder, and at least 1 second")
    if not SERVER:
        parser.error("this needs a throwaway PostgreSQL: use `make chaos`")
    return size


def _report(run, cases):
    gateway = run.platforms["discord"]
    sections = {
        "Processes and database": run.counts,
        "Model": {"requests": len(run.model.asked), **run.model.faults.happened},
    }
    for name, platform in run.platforms.items():
        sections[f"{name.title()} faults"] = platform.chaos.happened
        sections[name.title()] = verdict.figures([chat for chat in run.chats() if chat.person.platform == name])
    sections["Discord gateway"] = {
        "sessions": gateway.identifies,
        "most seconds with none": round(max(gateway.gaps, default=0), 1),
        "most seconds with several": round(max(gateway.overlaps, default=0), 1),
    }
    for title, figures in sections.items():
        _print(f"\n{title}", *(f"  {name}: {value}" for name, value in figures.items()))
    _print("\nPromises")
    for promise, found in cases.items():
        examples = f" ({len(found)}): {', '.join(map(str, found[:_SHOWN]))}" if found else ""
        _print(f"  {'BROKEN' if found else 'kept  '} {promise}{examples}")


def _keep(folder, run, logs):
    folder.mkdir(parents=True, exist_ok=True)
    for name, log in logs.items():
        (folder / f"{name}.log").write_text(log)
    for chat in run.chats():
        lines = [(each.sent, f"> {each.text}") for each in chat.person.messages if each.sent]
        lines += [(at, f"[{each.id}] {each.text!r}") for at, each in chat.arrivals]
        text = "".join(f"{time.strftime('%X', time.localtime(at))} {line}\n" for at, line in sorted(lines))
        (folder / f"{chat.person.name}.txt").write_text(text)


def _progress(step):
    _print(f"{time.monotonic() - _BEGAN:5.0f} s  {step}")


def _print(*lines):
    print(*lines, sep="\n", flush=True)  # noqa: T201


if __name__ == "__main__":
    main()
