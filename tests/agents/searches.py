"""Setting a search up in the store, and seeing what a specialist was shown of it."""

import json
from contextlib import contextmanager
from datetime import timedelta

from bot.core.history import History
from bot.memory.conversation import EXCHANGE, Exchange
from bot.memory.ledger import Ledger
from bot.memory.vault import Batch
from tests.standins.model import Raw


async def ask(coach, text, *answers, route="strategy", **arguments):
    return await coach.tell(text, *answers, asks=[{"route": route, **arguments}])


def call(name, **arguments):
    return Raw([{"functionCall": {"name": name, "args": arguments}}])


def given(coach):
    """Give the JSON that the last specialist was briefed with."""
    texts = [part["text"] for each in coach.model.requests[-1]["contents"] for part in each["parts"] if "text" in part]
    return json.loads(texts[-1])


def looked_up(coach):
    parts = coach.model.requests[-1]["contents"][-1]["parts"]
    return [part["functionResponse"]["response"]["result"] for part in parts]


async def hold(coach, *bodies, quote="", items=lambda records: {}):
    """Store some records, and any items that are made from them."""
    await coach.say("!settings")
    ledger = Ledger({}, coach.now)
    records = [ledger.add(body, quote) for body in bodies]
    expiry = coach.now + timedelta(days=30)
    with leased(coach) as vault:
        vault.write(Batch(records=ledger.dirty, items={key: (each, expiry) for key, each in items(records).items()}))
    return records


def hold_turns(coach, count, said, answered, key="{thread}:n{number:08}"):
    with leased(coach) as vault:
        thread, expiry = vault.key.digest("thread", "replay", ""), coach.now + timedelta(days=30)
        turns = [Exchange(number=n, at=coach.now, said=f"{said} {n}", answered=answered) for n in range(count)]
        keys = [key.format(thread=thread, number=each.number, slot=each.number % 8) for each in turns]
        vault.write(Batch(items={(EXCHANGE, name): (each, expiry) for name, each in zip(keys, turns, strict=True)}))


def history(coach):
    vault = coach.vault()
    return History(vault, vault.key.digest("thread", "replay", ""), coach.now)


@contextmanager
def leased(coach):
    store = coach.app.store
    vault = store.claim(coach.vault().id)
    yield vault
    store.release(vault.id)
