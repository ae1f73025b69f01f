"""The working copy of a person's records."""

from hypothesis import given
from hypothesis import strategies as st

from bot.memory.ledger import Ledger
from bot.memory.records import Fact, Note, Rule
from tests.talk import START

BODIES = [Note(text="bees"), Note(text="boats"), Fact(field="stack", value="Go"), Rule(field="other_rule", value="x")]
CHANGES = {
    "add": lambda ledger, _, body: ledger.add(body, ""),
    "replace": lambda ledger, record, body: ledger.add(body, "", replaces=[record]),
    "revise": lambda ledger, record, body: ledger.revise(record, body, ""),
    "retire": lambda ledger, record, _: ledger.retire(record, "retracted"),
    "revive": lambda ledger, record, _: ledger.revive(record, record.body),
    "erase": lambda ledger, record, _: ledger.overwrite(record.id, None),
}


@given(st.lists(st.tuples(st.sampled_from(list(CHANGES)), st.integers(0, 20), st.sampled_from(BODIES)), max_size=20))
def test_each_kind_is_the_active_records_of_that_kind_in_order_after_any_changes(changes):
    first = Ledger({}, START)
    ledger = Ledger({each.id: each for each in (first.add(body, "") for body in BODIES * 5)}, START)
    for name, at, body in changes:
        records = list(ledger.records.values())
        CHANGES[name](ledger, records[at % len(records)], body)
        for kind in (Note, Fact, Rule):
            assert ledger.of(kind) == [(each, each.body) for each in ledger.active() if type(each.body) is kind]
