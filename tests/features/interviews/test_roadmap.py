import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.brief import Brief
from bot.core.message import Message
from bot.core.style import Style
from bot.features.interviews.priorities import Source
from bot.features.interviews.roadmap import MAX_CHARS, plan_for
from bot.features.skills.gaps import Gap
from bot.features.skills.skills import find_skill
from bot.memory.conversation import Thread
from bot.memory.debriefs import Answer, Debrief, Point
from bot.memory.ledger import Ledger
from bot.memory.records import Commitment, Fact, Interview

TODAY = date(2026, 12, 25)
SOURCES = [Source(f"Norvale page {number}", f"https://news.example/{number}") for number in range(3)]
SUBJECTS = {"long-winded answers": "rambling"}


def day(offset):
    return TODAY + timedelta(offset)


def held(company, ago, *weak, asked=(), inferred=False):
    points = tuple(Point(text=text, quote=text, inferred=inferred, subject=SUBJECTS.get(text, "")) for text in weak)
    answers = tuple(Answer(question=text, quote=text, topic=topic, score=score) for text, topic, score in asked)
    return Interview(company=company, day=day(-ago), debrief=Debrief(weak_points=points, answers=answers))


def owed(what, due=None, company="Norvale", **fields):
    return Commitment(what=what, company=company, day=None if due is None else day(due), **fields)


def lines(roadmap, word=""):
    return [line for line in roadmap.text.splitlines() if line.startswith("- ") and word in line]


@pytest.fixture(scope="module")
def plan(embed):
    vector = cache(lambda text: embed([text])[0])  # the properties repeat a few texts many times
    now = datetime.combine(TODAY, time(9), UTC)

    def plan(
        company="Norvale", round_name="", days=5, interviews=(), commitments=(), weak_topics=(), gaps=(), sources=()
    ):
        ledger = Ledger({}, now)
        for body in (*interviews, *commitments, *(Fact(field="weak_topic", value=each) for each in weak_topics)):
            ledger.add(body, "")
        brief = Brief(now, Message(now), Thread(at=now), Style(TODAY), records=tuple(ledger.active()))
        goal = Interview(company=company, role="engineer", round=round_name)
        lacked = [Gap(find_skill(name), "your saved posting asks for it") for name in gaps]
        with patch("bot.features.interviews.roadmap.gaps_for", return_value=lacked):
            return plan_for(brief, goal, days, sources, embed_each)

    def embed_each(texts):
        return np.array([vector(text) for text in texts])

    return plan


def test_priorities_come_in_order_and_each_source_is_counted(plan):
    roadmap = plan(
        interviews=[
            held("Brindle", 20, "rambling", asked=[("A disagreement?", "conflict", 4)]),
            held("Quillon", 9, "long-winded answers", asked=[("A difficult coworker?", "conflict", 2)]),
            held("Norvale, Inc.", 7, "sharding"),
            held("Tarnwick", 3, "Excel", inferred=True),
        ],
        commitments=[owed("send the portfolio", 0)],
        weak_topics=["recursion"],
        gaps=["Kafka"],
        sources=SOURCES,
    )
    words = ("portfolio", "sharding", "rambling", "conflict", "recursion", "Kafka", "page 0", "Rehearse")
    places = [roadmap.text.index(word) for word in words]
    assert places == sorted(places)
    assert roadmap.used == ("3 interviews", "1 open promise", "1 weak topic", "1 skill gap", "3 web sources")
    assert "18 December" in lines(roadmap, "sharding")[0]
    assert find_skill("Kafka").resource.url in lines(roadmap, "Kafka")[0]
    assert (roadmap.warnings, "generic" in roadmap.text) == ((), False)


def test_another_companys_interview_keeps_its_own_name(plan):
    roadmap = plan(
        interviews=[held("Brindle", 9, "sharding", asked=[("Why us?", "", 2)]), held("Quillon", 2, "sharding")]
    )
    (line,) = lines(roadmap, "sharding")
    assert ("Brindle" in line, "Quillon" in line, "Norvale" in line) == (True, True, False)
    assert "Why us?" not in roadmap.text
    assert roadmap.warnings == ("I have no debrief of an earlier Norvale round.",)


def test_a_subject_appears_once_under_any_name(plan):
    roadmap = plan(
        interviews=[held("Brindle", 9, "k8s"), held("Norvale", 2, "Kubernetes", asked=[("Why Kubernetes?", "", 2)])],
        weak_topics=["k8s"],
        gaps=["Kubernetes"],
    )
    (line,) = lines(roadmap, "Kubernetes") + lines(roadmap, "k8s")
    assert "Brindle on 16 December and Norvale on 23 December" in line


def test_shaky_questions_come_back_and_good_ones_do_not(plan):
    asked = [("What are you proudest of?", "", 5), ("How do you triage a full ward?", "", 2)]
    roadmap = plan(interviews=[held("Norvale", 2, asked=asked)])
    assert "Norvale on 23 December" in lines(roadmap, "triage")[0]
    assert "proudest" not in roadmap.text


@pytest.mark.parametrize(
    ("name", "task"),
    [
        ("systems design interview", "Design one system"),
        ("live coding exercise", "coding problems"),
        ("recruiter screening call", "pay, notice"),
        ("second round", "Ask what this round covers"),
        ("final", "Ask what this round covers"),
        ("first interview", "Ask what this round covers"),
        ("二次面接", "Ask what this round covers"),
    ],
)
def test_the_kind_of_round_that_is_coming_is_covered(plan, name, task):
    assert task in lines(plan(round_name=name), name)[0]


def test_a_guess_is_worded_as_one(plan):
    assert "I read it as" in lines(plan(interviews=[held("Norvale", 2, "nerves", inferred=True)]), "nerves")[0]


def test_only_my_open_promises_to_this_company_count(plan):
    others = [
        owed("send zebra", state="done"),
        owed("send zebra two", state="cancelled"),
        owed("send zebra three", owner="them"),
        owed("send zebra four", company="Brindle"),
    ]
    roadmap = plan(commitments=[*others, owed("send slides", -2), owed("call Norvale back", company="")])
    assert "zebra" not in roadmap.text
    assert "overdue since Wed 23 December" in lines(roadmap, "slides")[0]
    assert roadmap.used == ("2 open promises",)


def test_tasks_that_became_reminders_are_not_offered_again(plan):
    history = [held("Norvale", 7, "sharding")]
    first = plan(interviews=history)
    made = [Commitment(what=task, company="Norvale", day=when) for when, task in first.days]
    again = plan(interviews=history, commitments=made)
    assert set(first.days).isdisjoint(again.days)
    assert (len(lines(again, "sharding")), len(lines(again, "Rehearse"))) == (1, 1)


def test_finished_work_returns_only_if_the_weak_spot_did(plan):
    done = [owed("Work on sharding", -5, state="done")]
    assert "sharding" not in plan(interviews=[held("Norvale", 7, "sharding")], commitments=done).text
    assert "sharding" in plan(interviews=[held("Norvale", 2, "sharding")], commitments=done).text


def test_one_day_gives_three_things_and_owns_up_to_the_rest(plan):
    roadmap = plan(days=1, commitments=[owed(f"send file {number}", number) for number in range(5)], sources=SOURCES)
    assert (len(lines(roadmap)), roadmap.used, roadmap.days) == (3, ("3 open promises",), ())
    assert "2 more open promises" in roadmap.warnings[-1]


def test_with_no_history_the_plan_says_that_it_is_generic(plan):
    roadmap = plan(interviews=[Interview(company="Norvale", day=day(5))])
    assert "This plan is generic" in roadmap.text
    assert (roadmap.used, roadmap.warnings) == ((), ("I have no debrief of an earlier Norvale round.",))


def test_a_round_with_no_debrief_is_noticed(plan):
    roadmap = plan(interviews=[Interview(company="Norvale", day=day(-3))])
    assert roadmap.warnings == ("No debrief for 1 earlier Norvale round.",)


def test_a_known_employers_own_guide_is_cited(plan):
    roadmap = plan(company="Amazon")
    assert "](https://www.amazon.jobs/" in roadmap.text
    assert roadmap.used == ("1 employer profile",)


def test_a_web_page_cannot_break_out_of_its_link(plan):
    roadmap = plan(sources=[Source("a](b) *c*\n# d", "https://news.example/a_(b)")])
    assert r"[a\](b) \*c\* # d](https://news.example/a_%28b%29)" in roadmap.text


subjects = st.sampled_from(["sharding", "Kafka", "nerves", "wound care", "SQL", "", "?", "*long* [remark] " * 30])
companies = st.sampled_from(["Norvale", "Amazon", "Brindle", "", "_Very_ long " * 20])
histories = st.lists(
    st.builds(lambda name, ago, weak: held(name, ago, *weak), companies, st.integers(0, 400), st.lists(subjects)),
    max_size=4,
)


@given(
    company=companies,
    days=st.integers(1, 60),
    interviews=histories,
    dues=st.lists(st.none() | st.integers(-5, 70), max_size=25),
    weak_topics=st.lists(subjects, max_size=3),
    padding=st.integers(0, 300),
)
def test_any_plan_fits_and_counts_what_it_shows(plan, company, days, interviews, dues, weak_topics, padding):
    roadmap = plan(
        company=company,
        days=days,
        interviews=interviews,
        commitments=[owed(f"send parcel {number}", due, company) for number, due in enumerate(dues)],
        weak_topics=weak_topics,
        gaps=["Kafka", "Python"],
        sources=[Source(each.title, each.url + "x" * padding) for each in SOURCES],
    )
    used = {noun.removesuffix("s"): int(number) for number, noun in (each.split(" ", 1) for each in roadmap.used)}
    assert len(roadmap.text) <= MAX_CHARS
    assert used.get("open promise", 0) == roadmap.text.count("parcel")
    assert used.get("web source", 0) == roadmap.text.count("news.example")
    assert len(lines(roadmap, "Kafka")) <= 1
    dates = [when for when, _ in roadmap.days]
    assert dates == sorted(dates) and all(TODAY <= when < day(days) for when in dates)
    assert not any("parcel" in task or "http" in task or len(task) > 120 for _, task in roadmap.days)
    assert len(lines(roadmap)) == 3 if days == 1 else dates[-1] == day(days - 1) and "Rehearse" in lines(roadmap)[-1]


@given(days=st.integers(1, 60), dues=st.lists(st.integers(-5, 70), min_size=1, max_size=3))
def test_a_promise_is_never_planned_after_it_is_due(plan, days, dues):
    roadmap = plan(days=days, commitments=[owed(f"send parcel {number}", due) for number, due in enumerate(dues)])
    named = {f"{day(offset):%a} {day(offset).day} {day(offset):%B}": offset for offset in range(60)} | {"Today": 0}
    for number, due in enumerate(dues):
        heading = re.findall(r"\*\*(.+)\*\*", roadmap.text[: roadmap.text.index(f"parcel {number}")])[-1]
        assert named[heading.split(" to ")[-1]] <= max(due, 0)
