from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.answers import assess
from bot.features.practice.questions import bank

BY_ID = {each.id: each for each in bank()}
ANSWERS = yaml.safe_load(Path(__file__).with_name("practice_answers.yaml").read_text(encoding="utf-8"))
STRONG = ANSWERS[0]["text"]


@pytest.mark.parametrize("case", ANSWERS, ids=lambda case: case["id"])
def test_nothing_that_is_there_is_called_missing(embed, case):
    question = BY_ID[case["id"]]
    found = assess(question, case["text"], embed)
    assert not [words for words in case["never"] if words in " ".join(found.improve)]
    assert case["shaky"] or not found.shaky


def test_most_weak_answers_are_shaky(embed):
    shaky = [assess(BY_ID[case["id"]], case["text"], embed).shaky for case in ANSWERS if case["shaky"]]
    assert sum(shaky) >= 0.8 * len(shaky)


def test_a_full_story_is_praised_and_worth_keeping(embed):
    found = assess(BY_ID["conflict-coworker"], STRONG, embed)
    assert "what you did yourself" in found.good[0]
    assert (found.improve, found.story) == ((), True)


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("idk", "Try a few sentences"),
        (BY_ID["conflict-coworker"].text, "Try a few sentences"),
        ("blah blah " * 40, "Try a few sentences"),
        (ANSWERS[5]["text"], "one real occasion"),
        (ANSWERS[6]["text"], "which part was yours"),
        (ANSWERS[7]["text"], "End on the outcome"),
        (" ".join(case["text"] for case in ANSWERS[:14]), "long to say out loud"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_of_shape_gets_its_advice(embed, answer, advice):
    assert advice in " ".join(assess(BY_ID["conflict-coworker"], answer, embed).improve)


def test_an_answer_to_another_question_gets_no_praise(embed):
    found = assess(BY_ID["sql-joins"], "I like pizza because it reminds me of summers at the lake with cousins.", embed)
    assert (found.good, found.shaky) == ((), True)


@given(
    st.sampled_from(bank()), st.lists(st.sampled_from([*STRONG.split(), "’", "İ", "\n", "because", "$5"]), max_size=50)
)
def test_no_shaky_answer_is_offered_as_a_story(embed, question, words):
    answer = " ".join(words)
    found = assess(question, answer, embed)
    assert not (found.story and found.shaky)
