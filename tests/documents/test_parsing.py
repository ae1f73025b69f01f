import asyncio
import os
import sys

import pytest

from bot.documents import parsing
from bot.documents.errors import NeedsEyes, Unreadable
from bot.documents.parsing import parse
from tests.documents.test_text import PAGE, pdf


def parser(monkeypatch, code):
    monkeypatch.setattr(parsing, "_COMMAND", (sys.executable, "-S", "-c", code))


async def test_text_cells_and_refusals_come_back_from_the_child():
    assert await parse("cv.p\ndf", pdf(PAGE)) == "ANA RUIZ\nNorvale Labs\tAustin, TX"
    assert await parse("jobs.csv", "Company,Role\nNørvale,Nurse".encode()) == [
        [["Company", "Role"], ["Nørvale", "Nurse"]]
    ]
    with pytest.raises(Unreadable, match="looks damaged"):
        await parse("cv.pdf", b"%PDF-1.4")
    with pytest.raises(NeedsEyes) as scan:
        await parse("scan.pdf", pdf([]))
    assert scan.value.media_type == "application/pdf"


async def test_a_parser_that_runs_too_long_is_killed(monkeypatch, tmp_path):
    parser(
        monkeypatch, f"import os, time; print(os.getpid(), file=open({str(tmp_path / 'pid')!r}, 'w')); time.sleep(99)"
    )
    monkeypatch.setattr(parsing, "_SECONDS", 1)
    with pytest.raises(Unreadable, match="took over 1 seconds"):
        await parse("cv.pdf", pdf(PAGE))
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


async def test_a_parser_that_crashes_costs_only_that_file(talk, monkeypatch):
    parser(monkeypatch, "import os; os.kill(os.getpid(), 9)")
    reply = await talk.say(files={"cv.pdf": pdf(PAGE)})
    assert "I couldn't use cv.pdf. It's damaged, or too complex" in reply.text
    assert (await talk.say("I'm a nurse")).saved


async def test_files_that_wait_take_none_of_the_threads_that_turns_need(monkeypatch, tmp_path):
    parser(
        monkeypatch, f"import os, time\nwhile not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(.01)\nprint(1)"
    )
    waiting = asyncio.gather(*(parse("cv.pdf", pdf(PAGE)) for _ in range(min(32, os.cpu_count() + 4))))
    await asyncio.sleep(0)
    assert (await parse("note.txt", b"hello"), waiting.done()) == ("hello", False)
    (tmp_path / "go").touch()
    assert set(await waiting) == {1}
