from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic import question_choice
from bot.basic.question_choice import choose, mode_in, topic_in
from bot.core import datafiles
from bot.features.practice.questions import bank
from bot.memory.records import Attempt

NOW = datetime(2027, 1, 20, 9, tzinfo=UTC)
BY_ID = {each.id: each for each in bank()}


@pytest.fixture(scope="module")
def pick():
    def pick(questions=None, **given):
        usual = {"role": "backend engineer", "years": 4, "asked_for": "", "weak_topics": [], "company": ""}
        return choose(questions or bank(), **usual | {"attempts": [], "skip": []} | given, now=NOW)

    return pick


def tried(question_id, days_ago, shaky=False):
    return Attempt(question_id=question_id, topic=BY_ID[question_id].topic, shaky=shaky), NOW - timedelta(days=days_ago)


def session(pick, length, **given):
    shown = []
    for _ in range(length):
        shown.append(pick(skip=[each.id for each in shown], **given).question)
    return shown


def test_the_word_lists_and_the_bank_agree():
    words = datafiles.load(question_choice.__file__, "practice_words.yaml")
    assert set(words["topics"]) <= {each.topic for each in bank()}
    assert {kind for kinds in words["roles"] for kind in kinds.split()} == {r for each in bank() for r in each.roles}
    assert all(topic_in(each.topic, bank()) == each.topic for each in bank())


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Sr. Back-End Engineer", "software"),
        ("Software Engineer, Marketing", "software"),
        ("ICU RN", "nursing"),
        ("nurse recruiter", "hr"),
        ("software sales", "sales"),
        ("data entry clerk", "admin"),
        ("product marketing manager", "marketing"),
        ("product roles", "product"),
        ("SQL Server DBA", "data"),
        ("security guard", "any"),
        ("mechanical engineer", "any"),
        ("", "any"),
    ],
)
def test_titles_map_to_kinds_of_role(title, kind):
    assert next(iter(question_choice.role_kinds(title)), "any") == kind


@pytest.mark.parametrize(
    ("text", "mode", "topic"),
    [
        ("sys design pls", "system_design", ""),
        ("system_design", "system_design", ""),
        ("Behavioural, about disagreements", "behavioral", "conflict"),
        ("coding", "technical", "coding"),
        ("non-technical questions", "behavioral", ""),
        ("no more system design, let's do behavioral", "behavioral", ""),
        ("I'm not good at system design", "system_design", ""),
        ("anything but SQL", None, ""),
        ("quiz me on redis", None, "caching"),
        ("can we practice?", None, ""),
    ],
)
def test_modes_and_topics_are_read_as_people_type_them(text, mode, topic):
    assert (mode_in(text), topic_in(text, bank())) == (mode, topic)


def test_a_weak_spot_leads_and_the_employer_narrows_it(pick):
    said = "I have an Amazon interview next week, can we practice?"
    choice = pick(asked_for=said, weak_topics=["system design"], company="Amazon")
    assert (choice.question.mode, choice.question.topic) == ("system_design", "scalability")
    assert choice.reason == "you named system design as a weak spot"


def test_a_request_beats_a_weak_spot(pick):
    assert pick(asked_for="behavioral", weak_topics=["system design"]).question.mode == "behavioral"
    assert pick(asked_for="can we do SQL", weak_topics=["conflict"]).question.topic == "SQL"
    assert pick(asked_for="anything but system design", weak_topics=["system design"]).question.mode != "system_design"


def test_a_passing_word_is_not_a_request(pick):
    choice = pick(role="nurse", asked_for="I'm under so much pressure and job security matters, can we practice?")
    assert (choice.question.text, choice.reason) == ("Tell me about yourself.", "")


@pytest.mark.parametrize("said", ["I'm a frontend developer, can we practice?", "I use Redis and SQL a lot. Quiz me?"])
def test_their_background_is_not_a_request(pick, said):
    assert pick(asked_for=said, weak_topics=["conflict"]).question.topic == "conflict"


def test_a_weak_spot_counts_before_the_role_is_known(pick):
    assert pick(role="", weak_topics=["system design"]).question.mode == "system_design"
    assert pick(role="", weak_topics=["SQL joins"]).question.topic == "SQL"


def test_a_technical_round_with_no_role_suits_any(pick):
    assert pick(role="", asked_for="technical").question.roles == ("any",)


@pytest.mark.parametrize("words", ["talking about conflict", "disagreements with colleagues"])
def test_a_weak_spot_is_understood_in_their_words(pick, words):
    choice = pick(weak_topics=[words])
    assert choice.question.topic == "conflict"
    assert words in choice.reason


def test_a_weak_spot_that_is_no_topic_is_passed_over(pick):
    assert pick(weak_topics=["salary negotiation", "freezing up", ""]).reason == ""


@pytest.mark.parametrize(("solid", "wait"), [(0, 1), (1, 3), (2, 7), (3, 14)])
def test_a_shaky_topic_returns_after_a_wait_that_grows(pick, solid, wait):
    ids = [each.id for each in bank() if each.topic == "conflict"]

    def after(days):
        return pick(attempts=[tried(ids[at], days + solid - at, shaky=at == 0) for at in range(solid + 1)])

    assert after(wait).question.topic == "conflict"
    assert after(wait - 0.1).question.topic != "conflict"


def test_the_employer_steers_within_the_role(pick):
    choice = pick(role="nurse", company="Norvale Hospitals NHS Trust")
    assert "the NHS" in choice.reason
    assert choice.question.topic in choice.reason


def test_a_nurse_sees_every_fitting_question_once_and_no_software(pick):
    fitting = {each for each in bank() if {"any", "nursing"} & set(each.roles)}
    assert set(session(pick, len(fitting), role="nurse", weak_topics=["caching"], company="Amazon")) == fitting


def test_level_and_specialty_fit(pick):
    assert {each.level for each in session(pick, 30, years=0)} == {"any", "entry"}
    assert "senior" in {each.level for each in session(pick, 4, role="senior developer", asked_for="leadership")}
    assert "mobile" in pick(role="iOS developer", asked_for="technical").question.roles


def test_a_tiny_list_is_used_up_and_then_starts_from_the_oldest(pick):
    ids = ["conflict-coworker", "caching-stale", "scalability-url-shortener"]
    tiny = [replace(BY_ID[each], roles=("any",)) for each in ids]
    assert {each.id for each in session(pick, 4, questions=tiny)} == set(ids)
    assert (
        pick(tiny, attempts=[tried(each, days) for each, days in zip(ids, (1, 5, 2), strict=True)]).question == tiny[1]
    )


@given(st.text(), st.text(), st.lists(st.sampled_from(bank()), min_size=1, max_size=5, unique=True))
def test_any_input_gets_the_same_unshown_question_each_time(pick, said, role, questions):
    skip = [each.id for each in questions[1:]]
    questions = [replace(each, roles=("any",)) for each in questions]
    first, second = (pick(questions, asked_for=said, role=role, company=role, skip=skip) for _ in range(2))
    assert first == second
    assert first.question == questions[0]
