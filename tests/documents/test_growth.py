"""Every reader's time grows in step with its input. Sizes are compared with each other, never with a clock."""

import gc
import time
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.documents.calendar import is_calendar, read_calendar
from bot.documents.errors import Unreadable
from bot.documents.sheets import as_table, read_sheets
from bot.documents.text import damaged, read_document
from bot.documents.transcripts import candidate_in, looks_like_transcript, parse_transcript
from tests.documents.test_calendar import invitation
from tests.documents.test_recurrence import NOW, START

READERS = {
    "text": lambda text: read_document("a.txt", text.encode()),
    "damage": damaged,
    "sheet": lambda text: read_sheets("a.csv", text.encode()),
    "table": lambda text: as_table(f"a,b\n{text}"),
    "calendar": lambda text: is_calendar(text) or read_calendar(invitation(START, f"SUMMARY:{text}"), NOW),
    "calendar parameter": lambda text: read_calendar(invitation(START, f"ATTENDEE;CN={text}:mailto:a"), NOW),
    "transcript": lambda text: (looks_like_transcript(text), candidate_in(parse_transcript(text), ["Ana"])),
    "captions": lambda text: candidate_in(parse_transcript(f"WEBVTT\n\n00:01.0 --> 00:02.0\n{text}"), ["Ana"]),
}
PIECES = [*' \t\n1:,;|"-.aA([<*\\=\ue000', "Ana", "0:03", "1 minute ", "<v ", "-->", "Q: ", "hr"]
SMALL, TIMES = 1000, 16


def cost(read, text):
    gc.disable()
    try:
        began = time.thread_time()
        with suppress(Unreadable):
            read(text)
        return time.thread_time() - began
    finally:
        gc.enable()


def in_step(read, lead, unit):
    """Allow four times what is linear, where a square costs sixteen. Noise seldom spoils three tries running."""
    small, large = (f"{lead}{unit * (size // len(unit))}x" for size in (SMALL, SMALL * TIMES))
    return any(cost(read, large) <= 4 * TIMES * cost(read, small) for _ in range(3))


@pytest.mark.parametrize("reader", READERS)
@settings(max_examples=25)
@given(st.sampled_from(["x", *PIECES]), st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join))
@example("x", " ")
@example("x", "\n")
@example("x", "1")
@example("x", ":")
@example("x", "\ue000")
def test_time_grows_in_step_with_length(reader, lead, unit):
    assert in_step(READERS[reader], lead, unit)


def test_the_measure_notices_a_square():
    assert not in_step(lambda text: sum(1 for at in range(0, len(text), 20) for _ in text[at:]), "", "a")
