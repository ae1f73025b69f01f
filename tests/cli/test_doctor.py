"""`coach doctor`, against the stand-ins and either database."""

import asyncio
import shutil
import socket
import threading
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp import web

from bot.agents.sight import CHART_NUMBER
from bot.cli import doctor
from bot.config import Settings, SetupError
from bot.memory import probes
from bot.memory.database import Database
from bot.memory.keyring import unlock
from tests.standins import discord, slack
from tests.standins.chat import serve
from tests.standins.model import HANG, Failure, Raw, Server, scripted_model
from tests.talk import NURSE, SECRET

OTHER = "another secret that is also long enough"
FORM = {"code_word": "walnut"}
READING = {"facts": [NURSE]}
CALL = Raw([{"functionCall": {"name": "look_up_pay", "args": {}}}])


@pytest.fixture(autouse=True)
def _loaded_embedder(embed, monkeypatch):
    embed(["ready"])
    monkeypatch.setattr(doctor, "LocalEmbedder", lambda: embed)


@pytest.fixture
def install(tmp_path, database_url):
    return Settings(coach_data_dir=tmp_path / "data", coach_key_file=tmp_path / "a.key", database_url=database_url)


@pytest.fixture
def closed():
    """An address of our own where nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def changed(settings, **changes):
    return settings.model_copy(update=changes)


async def findings(settings):
    found = await asyncio.to_thread(lambda: list(doctor.examine(settings)))
    return {name: words for name, passed, words in found if passed}, {n: w for n, passed, w in found if not passed}


async def test_a_good_install_passes_beside_a_running_coach(talk, model):
    await talk.say("!remember the index is open now")
    model.will(READING)
    async with slack.FakeSlack().running() as workspace, discord.FakeDiscord().running():
        tokens = {"slack_bot_token": slack.BOT_TOKEN, "slack_app_token": slack.APP_TOKEN}
        tokens |= {"slack_api_url": f"{workspace.url}/api/", "discord_bot_token": discord.TOKEN}
        passed, failed = await findings(Settings(**talk.settings, **tokens, coach_embeddings="gemini"))
    assert (failed, workspace.connections, len(model.requests)) == ({}, 0, 1)
    await talk.tell("I'm a nurse", **READING)
    checked, real = ((each["systemInstruction"], each["generationConfig"]) for each in model.requests)
    assert checked == real
    expected = {"slack": "work", "discord": "works", "database": "1 person", "key": "opens", "embeddings": "Gemini"}
    assert all(words in passed[name] for name, words in expected.items())
    assert "index is open" in await talk.memory()


async def test_a_new_install_is_left_as_it_was(install, tmp_path):
    passed, failed = await findings(install)
    assert "first start" in passed["database"]
    assert list(failed) == (["key"] if install.database_url else [])
    assert "first start" in probes.check_database(install)
    assert list(tmp_path.iterdir()) == []


async def test_every_failure_is_told_with_its_fix_and_no_secret(install, closed, capsys, monkeypatch):
    install.coach_data_dir.write_text("a file, not a folder")
    monkeypatch.setattr(doctor, "_LEAST_FREE", float("inf"))
    async with slack.FakeSlack().running() as workspace, discord.FakeDiscord().running():
        broken = changed(
            install,
            **dict.fromkeys(("slack_bot_token", "slack_app_token", "discord_bot_token", "qdrant_api_key"), "hunter2"),
            slack_api_url=f"{workspace.url}/api/",
            coach_model="local",
            coach_model_url=f"http://me:hunter2@{closed}/v1",
            qdrant_url=f"http://{closed}",
            database_url=f"postgresql://me:hunter2@{closed}/coach",
        )
        with pytest.raises(SetupError, match="7 of the checks"):
            await asyncio.to_thread(doctor.doctor, broken)
    printed = capsys.readouterr().out
    fixes = ["SLACK_BOT_TOKEN", "DISCORD_BOT_TOKEN", "COACH_MODEL_URL", "DATABASE_URL", "database", "QDRANT_URL"]
    assert all(fix in line for fix, line in zip([*fixes, "ok ", "make room"], printed.splitlines(), strict=True))
    assert "hunter2" not in printed
    with pytest.raises(SetupError, match="COACH_DATA_DIR"):
        probes.check_index(install)


@pytest.mark.parametrize(
    ("answer", "fix"),
    [
        (Failure(403), "set GOOGLE_API_KEY"),
        (Failure(404), "retired"),
        (Failure(429, quota="PerDay"), "tomorrow"),
        (Failure(429, delay=50), "higher limits"),
        (Failure(402, name="RESOURCE_EXHAUSTED"), "add credit"),
        (Failure(400, name="FAILED_PRECONDITION"), "turn on billing"),
        (Failure(400), "JSON schema"),
        ("Hello to you!", "JSON schema"),
        ({"chat": "greeting"}, "nothing to save"),
        (HANG, "COACH_MODEL_DEADLINE"),
    ],
)
async def test_each_trouble_with_the_model_has_its_own_fix(embed, answer, fix):
    async with scripted_model(embed) as model:
        model.will(answer)
        deadline = 0.2 if answer is HANG else 30
        with pytest.raises(SetupError, match=fix):
            await doctor._model(
                Settings(google_api_key="none", google_gemini_base_url=model.url, coach_model_deadline=deadline)
            )


async def local_findings(embed, server, *answers):
    async with scripted_model(embed) as model:
        model.server = server
        model.will(*answers)
        return await doctor._model(Settings(coach_model="local", coach_model_url=f"{model.url}/v1"))


@pytest.mark.parametrize(
    ("server", "answers", "tools", "sight"),
    [
        (Server(context=16384), [CALL, CHART_NUMBER], "calls them", "reads pictures"),
        (Server(tools=False, sees=False), ["no"], "one with tools", "one with vision"),
        (Server("llama.cpp", tools=False, sees=False), ["no"], "one with tools", "--mmproj"),
    ],
)
async def test_a_local_model_passes_without_tools_or_sight_and_is_told_of_both(embed, server, answers, tools, sight):
    lines = (await local_findings(embed, server, READING, *answers, FORM)).splitlines()
    assert all(words in line for words, line in zip(["answers", "48 KB whole", tools, sight], lines, strict=True))


@pytest.mark.parametrize(
    ("server", "answer"),
    [
        (Server(context=4096), FORM),
        (Server(context=8192), FORM),
        (Server("llama.cpp", context=4096), FORM),
        (Server(context=4096, counts=False), FORM | {"code_word": "Monday"}),
    ],
)
async def test_a_short_context_fails_with_its_fix(embed, server, answer):
    with pytest.raises(SetupError, match="OLLAMA_CONTEXT_LENGTH=32768"):
        await local_findings(embed, server, READING, CALL, CHART_NUMBER, answer)


def test_a_key_is_tried_but_never_made_or_rotated(install):
    install.coach_data_dir.mkdir()
    with closing(Database(install.database_url, install.coach_data_dir)) as database:
        unlock(database, changed(install, coach_secret_key=SECRET))
    assert "will rotate" in probes.check_key(changed(install, coach_secret_key=OTHER, coach_old_secret_key=SECRET))
    for secret, words in ((OTHER, "does not open"), (None, "needs its secret key")):
        with pytest.raises(SetupError, match=words):
            probes.check_key(changed(install, coach_secret_key=secret))
    assert not install.coach_key_file.exists()
    install.coach_key_file.write_text(f"{SECRET}\n")
    assert probes.check_key(install) == "opens the data"


def test_a_journal_that_start_up_could_not_make_is_named(tmp_path):
    with pytest.raises(SetupError, match="COACH_JOURNAL_URL"):
        probes.check_database(Settings(coach_data_dir=tmp_path, coach_journal_url=f"sqlite:///{tmp_path}/no/e.db"))


def test_an_older_database_is_not_migrated_and_a_ruined_one_is_named(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "memory" / "formats" / "001.db", tmp_path / "coach.db")
    for _ in range(2):
        assert "will upgrade" in probes.check_database(Settings(coach_data_dir=tmp_path))
    assert list(tmp_path.iterdir()) == [path]
    path.write_text("not a database" * 99)
    with pytest.raises(SetupError, match="not a database"):
        probes.check_database(Settings(coach_data_dir=tmp_path))


@pytest.mark.filterwarnings("ignore:Api key is used")
async def test_a_qdrant_server_is_asked_with_its_key(install):
    async def collections(request):
        found = {"result": {"collections": []}, "status": "ok", "time": 0}
        return web.json_response(found, status=200 if request.headers.get("api-key") == "right" else 403)

    async with serve([web.get("/collections", collections)]) as url:
        server = changed(install, qdrant_url=url)
        assert "answers" in await asyncio.to_thread(probes.check_index, changed(server, qdrant_api_key="right"))
        with pytest.raises(SetupError, match="QDRANT_API_KEY"):
            await asyncio.to_thread(probes.check_index, server)


async def test_a_check_that_hangs_is_given_up_on(install, monkeypatch):
    freed = threading.Event()
    monkeypatch.setattr(doctor, "_PATIENCE", 0)
    monkeypatch.setattr(probes, "check_database", lambda _: freed.wait())
    _, failed = await findings(changed(install, coach_model_deadline=0.1))
    freed.set()
    assert failed["database"].startswith("No answer")
