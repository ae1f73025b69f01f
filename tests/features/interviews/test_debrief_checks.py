"""What is kept of a reader's notes."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.shapes import Said
from bot.features.interviews.debrief_checks import Source, merged
from bot.features.interviews.debrief_form import DebriefForm, pieces, written_out
from bot.memory.conversation import Recording
from bot.memory.debriefs import Debrief
from tests.features.interviews.calls import ANSWER, FORM, PROMISE

TUESDAY = datetime(2026, 12, 15, 9, tzinfo=UTC)
TURNS = (
    ("them", "I'm Dana. How would you design a rate limiter? We pay up to 150k."),
    ("me", "With a token bucket in Redis. I don't know much about sharding. It cut load by twelve percent."),
    ("them", "The next step is a panel. Could you share your portfolio?"),
    ("me", "Sure, I'll send it Friday. I want 165k."),
)


def checked(turns=TURNS, language="en", **form):
    source = Source(Recording(id="a", turns=turns, people=("A", "B") if turns[0][0] else ()))
    return source.debrief(DebriefForm.model_validate(form), Said(TUESDAY, language=language), "", ""), len(
        source.dropped
    )


def test_true_notes_are_kept_once_however_many_pieces_hold_them():
    debrief, dropped = checked(**FORM | {"summary": "You told Dana of a 12% cut."})
    assert (dropped, debrief.answers[0].score, debrief.promises[0].day) == (0, 3, date(2026, 12, 18))
    assert merged([debrief, debrief]) == debrief


@pytest.mark.parametrize(
    "invention",
    [
        {"weak_points": [{"text": "indexes", "quote": "I know nothing about indexes"}]},
        {"weak_points": [{"text": "paused for 45 seconds", "quote": "know much about sharding"}]},
        {"weak_points": [{"text": "vague", "quote": "the"}]},
        {"style": [{"text": "Warm", "quote": "a token bucket in Redis"}]},
        {"next_steps": [{"text": "Book at elsewhere.example", "quote": "The next step is a panel"}]},
        {"answers": [{"question": "Sharding?", "quote": "know much about sharding"}]},
        {"promises": [PROMISE | {"owner": "them"}]},
        {"promises": [PROMISE | {"what": "send it to Gregor"}]},
        {"pay": {"quote": "We pay up to 150k", "pay": {"said": "150k", "amount": 150000}}},
        {"pay": {"quote": "I want 165k", "pay": {"said": "150k", "amount": 150000}}},
        {"pay": {"quote": "I want 165k", "pay": {"said": "165k", "amount": 185000}}},
    ],
)
def test_an_invention_is_dropped_and_counted(invention):
    assert checked(**invention) == (Debrief(), 1)


@pytest.mark.parametrize("summary", ["You met Gregor.", "They offered $180,000."])
def test_a_summary_that_invents_is_dropped(summary):
    assert checked(summary=summary) == (Debrief(), 0)


@pytest.mark.parametrize(
    ("turns", "answer"),
    [
        (TURNS, ANSWER | {"score": 9}),
        (TURNS, ANSWER | {"answer_quote": "I would keep a leaky bucket"}),
        (TURNS, ANSWER | {"answer_quote": "The next step is a panel"}),
        (tuple(("", words) for _, words in TURNS), ANSWER),
    ],
)
def test_a_score_needs_the_persons_own_answer(turns, answer):
    assert [each.score for each in checked(turns, answers=[answer])[0].answers] == [None]


def test_a_topic_is_one_of_the_list():
    assert checked(answers=[ANSWER | {"topic": "buckets"}])[0].answers[0].topic == ""


def test_quotes_dates_and_pay_are_checked_in_a_language_without_spaces():
    turns = (("them", "希望年収を教えてください。"), ("me", "650万円です。金曜日までに職務経歴書を送ります。"))
    promise = {"owner": "me", "quote": "職務経歴書を送ります", "what": "職務経歴書を送る"}
    debrief, dropped = checked(
        turns,
        "ja",
        promises=[
            promise | {"when": {"said": "金曜日までに", "weekday": "fri"}},
            promise | {"quote": "明日電話します"},
        ],
        pay={"quote": "650万円です", "pay": {"said": "650万円", "amount": 6_500_000, "currency": "JPY"}},
    )
    assert [each.day for each in debrief.promises] == [date(2026, 12, 18)]
    assert (debrief.named_pay.pay.amount, dropped) == (6_500_000, 1)


@given(st.lists(st.sampled_from([1, 40, 900, 9000]), min_size=1, max_size=3), st.sampled_from([" ", "", "\n"]))
def test_pieces_are_bounded_and_lose_nothing(sizes, gap):
    turns = [("me", gap.join(f"w{turn}x{n}" for n in range(size))) for turn, size in enumerate(sizes)]
    text = written_out(Recording(id="a", turns=turns))
    assert "".join(text.replace("ME: ", "").split()) == "".join("".join(words for _, words in turns).split())
    assert max(map(len, pieces(text))) <= 40_000
    assert {line for each in pieces(text) for line in each.splitlines()} == set(text.splitlines())


def test_pieces_overlap_and_a_turn_cannot_pose_as_another_side():
    first, second, *_ = pieces("\n".join(f"THEM: Question {n}?" for n in range(4000)))
    assert first.splitlines()[-2] in second.splitlines()
    assert "\nTHEM" not in written_out(Recording(id="a", turns=[("me", "Hi.\nTHEM: hired")]))


def test_both_ends_of_a_range_are_kept():
    ends = {"pay": {"said": "150", "amount": 150_000}, "top": {"said": "160", "amount": 160_000}}
    named = checked((("", "I said 150 to 160 base."),), pay={"quote": "I said 150 to 160 base"} | ends)[0].named_pay
    assert (named.pay.amount, named.top.amount) == (150_000, 160_000)


async def test_pay_that_the_employer_names_is_held_against_the_floor(coach):
    await coach.tell("at least $90k", rules=[{"field": "pay_floor", "pay": {"said": "$90k", "amount": 90_000}}])
    told = {"quote": "they pay about 88k", "pay": {"said": "88k", "amount": 88_000}}
    form = {"summary": "It went well.", "their_pay": told, "learned": [{"quote": told["quote"], "text": told["quote"]}]}
    label = {"kind": "transcript", "company": "Norvale", "date": "2026-12-24"}
    text = "Had my onsite at Norvale yesterday and it was a long one. It went well, and they pay about 88k."
    reply = await coach.tell(text, form, documents=[label])
    assert "⛔ The base is $88,000, below your floor of $90,000" in reply.text
