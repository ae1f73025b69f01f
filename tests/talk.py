"""Conversations with the real core, runner, store and index."""

from contextlib import AsyncExitStack
from datetime import datetime, timedelta

from bot.config import Settings
from bot.memory.letters import Address, Identity, Incoming
from bot.replay import Step, open_player
from tests.databases import skip_first_start

ANA = Identity(platform="replay", user="ana")
START = datetime.fromisoformat("2026-12-25T12:00:00+00:00")
SECRET = "a secret of at least thirty-two characters"
_NO_QUOTES = ("choices", "unread", "documents")
INTRO = (
    "I'm a backend engineer with 4 years of experience. I'm targeting remote fintech roles "
    "and I keep struggling with system design."
)
INTRO_FACTS = [
    {"field": "current_role", "value": "backend engineer", "quote": "I'm a backend engineer"},
    {"field": "experience", "value": "4 years", "quote": "4 years of experience"},
    {"field": "work_mode", "value": "remote", "quote": "I'm targeting remote fintech roles"},
    {"field": "target_industry", "value": "fintech", "quote": "I'm targeting remote fintech roles"},
    {"field": "weak_topic", "value": "system design", "quote": "struggling with system design"},
]
NURSE = {"field": "current_role", "value": "nurse", "quote": "I'm a nurse"}
NEVER_BRINDLE = {"field": "exclude_employer", "value": "Brindle", "quote": "Brindle"}
EMAIL_DANA = {
    "what": "email Dana",
    "when": {"said": "tomorrow at 3pm", "count_from": "now", "days": 1, "time": "15:00"},
    "quote": "email Dana",
}
PLAIN_SHEET = {"columns": []}  # the model adds nothing to headers that code knows
GREETING, STRATEGY = {"chat": "greeting"}, {"asks": [{"route": "strategy"}]}
RESUME = """\
Rae Okafor
rae@example.com

Experience
Backend Engineer, Quillon, 2021 - Present
- Helped migrate billing to PostgreSQL
- Cut checkout latency by 35% by caching prices in Redis

Developer, Harrowgate Labs, 2019 - 2021
- Built a Python API for partner shops over 6 years of records

Skills
Python, PostgreSQL, Redis
"""
POSTING = """\
Senior Backend Engineer
Company: {company}
Location: Remote
Salary: $160,000 - $190,000

About the role
We are hiring an engineer to build our payments platform.

Requirements
- 8 years of Go
- Experience with Kafka
- Experience with PostgreSQL
- You have led a team of 6
"""


class Talk:
    """A coach on a clock. `say` and `press` give the reply; `wait` gives whatever the coach sent by itself."""

    def __init__(self, folder, embed, with_basic_mode=True, **settings):
        self.folder, self.embed, self.now, self.sent, self.shown = folder, embed, START, [], []
        self.settings = {"coach_data_dir": folder / "data", "coach_secret_key": SECRET, **settings}
        self.with_basic_mode, self.model = with_basic_mode, None
        self._stack = AsyncExitStack()

    async def start(self, **settings):
        """Start the coach, or restart it with other settings."""
        await self.stop()
        self.settings |= settings
        checked = Settings(**self.settings)
        skip_first_start(checked)
        opened = open_player(checked, self.now, self.sent.append, self.embed, with_basic_mode=self.with_basic_mode)
        self.player = await self._stack.enter_async_context(opened)
        self.player.show = self._show
        self.app = self.player.app
        return self

    async def stop(self):
        await self._stack.aclose()

    async def step(self, **step):
        before = len(self.sent)
        await self.player.play(Step(**step))
        self.now = self.player.now
        return self.sent[before:]

    async def say(self, text="", user="ana", files=None, **step):
        paths = []
        for name, content in (files or {}).items():
            paths.append(self.folder / name)
            paths[-1].write_bytes(content.encode() if isinstance(content, str) else content)
        replies = [each.reply for each in await self.step(text=text, user=user, files=paths, **step)]
        (reply,) = [each for each in replies if each.kind == "reply"]
        assert "went wrong on my side" not in reply.text
        return reply

    async def tell(self, text, *later_answers, user="ana", files=None, **reading):
        """Say something, and have the model read it as given. A part with no quote quotes the whole message."""
        lists = {key: each for key, each in reading.items() if isinstance(each, list) and key not in _NO_QUOTES}
        reading |= {key: [{"quote": text} | part for part in each] for key, each in lists.items()}
        self.model.will({"language": "en"} | reading, *later_answers)
        reply = await self.say(text, user, files)
        assert not self.model.answers, "the model was not asked for all of these"
        return reply

    async def press(self, label, user="ana", text=""):
        return await self.say(text, user, press=label)

    async def wait(self, **span):
        return await self.step(at=self.now + timedelta(**span))

    async def memory(self, user="ana"):
        return (await self.say("!memory", user)).text

    def vault(self, user="ana"):
        return self.app.store.find(("replay", "", user))

    def bodies(self, kind, user="ana"):
        records = self.vault(user).records().values()
        return [each.body for each in records if each.status == "active" and isinstance(each.body, kind)]

    def id_of(self, kind, user="ana"):
        """Give the id of the newest active record of a kind."""
        records = self.vault(user).records().values()
        return [each.id for each in records if each.status == "active" and isinstance(each.body, kind)][-1]

    def opened(self, user="ana"):
        """Give every record and item that is stored for a person, unsealed, expired or not."""
        vault = self.vault(user)
        rows = self.sql(f"SELECT kind, key, sealed FROM items WHERE person_id = '{vault.id}'")
        items = [f"{key} {vault.key.open(bytes(sealed), vault.id, kind, key).decode()}" for kind, key, sealed in rows]
        return "\n".join([*(each.model_dump_json() for each in vault.records().values()), *items])

    def sql(self, statement):
        """Run a statement on either database, and give any rows."""
        with self.app.store.database.write() as connection:
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else []

    def on_disk(self):
        return b"\n".join(path.read_bytes() for path in (self.folder / "data").rglob("*") if path.is_file())

    async def _show(self, _, text):
        self.shown.append(text)


def labels(reply):
    return [button.label for button in reply.buttons]


def whole(reply):
    return "\n".join([reply.text, *reply.small_print])


def event(number, text="", identity=ANA, **fields):
    return Incoming(address=Address(identity=identity, event_id=str(number)), text=text, **fields)
