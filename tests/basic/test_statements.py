from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.pasted import split_pasted
from bot.basic.statements import read_statements

CASES = yaml.safe_load(Path(__file__).with_name("statement_cases.yaml").read_text(encoding="utf-8"))
SAVES = st.sampled_from(sorted(CASES["saves"]))
FIXED_VALUES = {"application", "remote_only", "work_mode"}


def written(message):
    return [
        ("" if change.op == "set" else f"{change.op} ")
        + f"{change.field}={change.value}"
        + "".join(
            f"|{part}={words}" for part in ("detail", "company", "role", "when") if (words := getattr(change, part))
        )
        for change in read_statements(message).findings
    ]


def assert_quoted(message):
    for change in read_statements(message).findings:
        assert change.quote in message
        assert change.field in FIXED_VALUES or change.value in change.quote
        assert change.detail in ("base", "total", "per year", "guaranteed") or change.detail in change.quote
        assert change.role == "total" or change.role in change.clause
        assert change.when in (message if change.field == "application" else change.quote)
        assert change.company in (
            message if change.field.startswith(("offer_", "application", "their_")) else change.quote
        )


@pytest.mark.parametrize(("message", "expected"), CASES["saves"].items())
def test_plain_statements_are_read_and_quoted(message, expected):
    assert split_pasted(message).own == message
    assert written(message) == expected
    assert_quoted(message)


@pytest.mark.parametrize("message", CASES["nothing"])
def test_anything_else_saves_nothing_and_is_left_to_answer(message):
    assert written(message) == []
    assert read_statements(message).rest == message


def test_an_introduction_gives_each_fact_a_quote_of_its_own():
    read = read_statements(
        "I'm a backend engineer with 4 years of experience. "
        "I'm targeting remote fintech roles and I keep struggling with system design."
    )
    assert [(change.field, change.value, change.quote) for change in read.findings] == [
        ("current_role", "backend engineer", "I'm a backend engineer"),
        ("experience", "4 years", "with 4 years of experience"),
        ("work_mode", "remote", "I'm targeting remote"),
        ("target_industry", "fintech", "fintech roles"),
        ("weak_topic", "system design", "I keep struggling with system design"),
    ]
    assert read.rest == ""


@pytest.mark.parametrize(
    ("message", "rest"),
    [
        ("ok btw im a nurse, 6 yrs. thanks!", ""),
        ("I have an Amazon interview next week, can we practice?", "can we practice?"),
        ("What should I learn? I'm a nurse.", "What should I learn?"),
        ("Told Dana at Norvale 165k base. I'll tell Brindle 150.", "I'll tell Brindle 150."),
        ("I hate my boss. I live in Leeds. What now?", "I hate my boss. What now?"),
        ("I'm leaving because of my boss what should I tell them", "what should I tell them"),
    ],
)
def test_the_rest_is_what_still_needs_an_answer(message, rest):
    assert read_statements(message).rest == rest


def test_a_job_just_applied_for_is_not_a_preference():
    assert written("applied to Norvale, remote only") == ["application=applied|company=Norvale"]


def test_a_list_shares_its_day_and_ends_at_the_first_other_line():
    message = "today I applied to these:\n1. Marrow - Data Analyst\n2. Designer at Tessaly\nWhat next?"
    assert written(message) == [
        "application=applied|company=Marrow|role=Data Analyst|when=today",
        "application=applied|company=Tessaly|role=Designer|when=today",
    ]
    assert read_statements(message).rest == "What next?"


def test_a_rejection_after_two_companies_names_neither():
    assert written("applied to Norvale and Brindle, got rejected today")[-1] == "application=rejected|when=today"


def test_the_unread_end_of_a_very_long_message_is_kept():
    message = "I'm a nurse. " + "It goes on, and on. " * 5000 + "What now?"
    assert written(message) == ["current_role=nurse"]
    assert read_statements(message).rest == message.removeprefix("I'm a nurse. ")


@given(SAVES.filter(lambda message: not set(message) & set(".!?\n")), st.sampled_from(["if ", "she said ", "imagine "]))
def test_nothing_supposed_or_reported_is_saved(message, frame):
    assert written(frame + message) == []


@given(
    st.lists(SAVES | st.sampled_from(CASES["nothing"]) | st.text(), max_size=4),
    st.sampled_from([". ", ", ", " ", "\n"]),
)
def test_every_change_rests_on_its_quote(pieces, joint):
    assert_quoted(joint.join(pieces))


@pytest.mark.parametrize(
    ("message", "sure", "unread"),
    [
        ("I live in Leeds. I like trains.", [True], ("I like trains",)),
        ("Norvale offered $20 an hour, 25 hours a week", [True], ()),
        ("Norvale offered $20 an hour, with a van", [False], ("with a van",)),
        ("Norvale offered $20 an hour, with a van, is that good?", [False], ("with a van",)),
        ("I'm a nurse. My stack is rust, zorbex", [True, False], ("zorbex",)),
        ("I have an Amazon interview next week, can we practice?", [True], ()),
    ],
)
def test_only_a_sentence_that_is_wholly_read_is_sure(message, sure, unread):
    read = read_statements(message)
    assert ([not each.unsure for each in read.findings], read.unread) == (sure, unread)
