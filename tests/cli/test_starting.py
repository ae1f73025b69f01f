"""What `coach chat` loads, as its own process, and when."""

import asyncio
import json
import os
import sys

import pytest

from tests.standins.model import Failure, scripted_model
from tests.talk import SECRET

WATCHED = """
import json, sys
from bot.__main__ import main
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
main()
json.dump([list(sys.modules), [each for each in opened if "/basic/data/" in each]], sys.stderr)
"""
QUESTION = "how do I explain a gap in my resume?"
READING = {"asks": [{"quote": QUESTION, "route": "resume"}]}


@pytest.fixture
async def chat(tmp_path, embed):
    """Give a function that types a line, with the model's answers, and gives the screen, the modules and the tables."""
    embed(["ready"])  # a first start would download it, and so load it
    async with scripted_model(embed) as model:

        async def run(line, *answers):
            model.will(*answers)
            settings = {"COACH_DATA_DIR": str(tmp_path), "COACH_SECRET_KEY": SECRET, "GOOGLE_API_KEY": "none"}
            env = os.environ | settings | {"GOOGLE_GEMINI_BASE_URL": model.url}
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-c", WATCHED, "chat", cwd=tmp_path, env=env, **pipes
            )
            screen, report = await process.communicate(f"{line}\n".encode())
            return screen.decode(), *json.loads(report)

        yield run


async def test_with_a_model_basic_mode_loads_only_in_an_outage(chat):
    screen, modules, tables = await chat(QUESTION, READING, "Name it in one line.")
    assert "Name it in one line." in screen
    assert tables == []
    assert {"bot.basic.reader", "bot.basic.adviser", "mem0", "onnxruntime"}.isdisjoint(modules)

    screen, modules, tables = await chat(QUESTION, Failure(500))
    assert "basic answer" in " ".join(screen.split())
    assert any(each.endswith("routes.yaml") for each in tables)
    assert {"bot.basic.reader", "bot.basic.adviser"} <= set(modules)
    assert "alembic" not in modules  # the store was up to date


async def test_recall_loads_when_there_is_something_to_recall(chat):
    note = "I took two years off to care for my father"
    await chat(note, {"notes": [{"quote": note, "text": note}]})
    screen, modules, _ = await chat("how do I explain the years off?", READING, "Name it in one line.")
    assert "your notes" in screen
    assert "mem0" in modules
