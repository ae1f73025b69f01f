from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from bot.core.brief import Brief
from bot.core.message import Message
from bot.core.style import Style
from bot.features.skills.gaps import gaps_of
from bot.memory.conversation import Exchange, Thread
from bot.memory.ledger import Ledger
from bot.memory.records import Application, Fact, Posting, Record, Requirement, Rule, Step
from bot.memory.values import Verdict


def ranked(role="", postings=(), material="", weak_topics=(), goals=(), asked=""):
    now = datetime.now(UTC)
    ledger = Ledger({}, now)
    for field, values in {"stack": [material], "weak_topic": weak_topics, "learning_goal": goals}.items():
        for value in filter(None, values):
            ledger.add(Fact(field=field, value=value), "")
    for text in postings:
        ledger.add(Application(company="Norvale", steps=(Step(stage="saved"),), posting=text), "")
    brief = Brief(now, Message(now), Thread(at=now), Style(now.date()), records=tuple(ledger.active()))
    return gaps_of(brief, role, asked)


def reasons(**known):
    return {gap.skill.name: gap.reason for gap in ranked(**known)}


def test_their_own_concerns_come_before_postings_and_the_role():
    found = reasons(
        role="backend",
        postings=["Redis and Kafka", "Kafka", "Python"],
        material="Django, PostgreSQL",
        weak_topics=["system design"],
        goals=["rust"],
        asked="k8s",
    )
    assert list(found)[:5] == ["Kubernetes", "System design", "Rust", "Kafka", "API design"]
    assert list(found)[-1] == "Redis"
    assert found["Kafka"] == "2 of your 3 postings ask for it and I didn't spot it in your background"
    assert not {"Python", "SQL"} & set(found)


def test_with_no_material_nothing_is_said_to_be_lacking():
    found = reasons(role="backend engineer", postings=["Kafka"])
    assert found["SQL"] == "core for backend engineers"
    assert found["Kafka"] == "your posting asks for it"


def test_a_requirement_that_was_read_as_met_is_no_gap():
    needs = (Requirement(text="Python, Java or Go", shown="yes"), Requirement(text="Kafka", shown="no"))
    now = datetime.now(UTC)
    turn = Exchange(number=0, at=now, said="", answered="", posting="a posting", form=Posting(requirements=needs))
    brief = Brief(now, Message(now), Thread(at=now), Style(now.date()), history=(turn,))
    assert [gap.skill.name for gap in gaps_of(brief, "")] == ["Kafka"]


def test_an_unknown_topic_keeps_their_words():
    (gap,) = ranked(weak_topics=["rambling"], goals=["Rambling", " "])
    assert (gap.skill.name, gap.skill.resource) == ("rambling", None)
    assert gap.skill.exercise


@given(st.lists(st.sampled_from(["Kafka", "Docker", "SQL", "Python", "AWS", "Redis"]), unique=True))
def test_what_the_resume_shows_is_never_a_gap(skills):
    found = reasons(role="backend", postings=["Kafka, Docker and Redis"], material=", ".join(skills))
    assert found
    assert not set(skills) & set(found)


def test_the_checks_gaps_lead_and_a_posting_that_broke_a_rule_and_was_not_saved_does_not_count():
    now = datetime.now(UTC)
    needs = (Requirement(text="Lakehouse table formats", shown="no"), Requirement(text="Kafka", shown="no"))
    saved = Application(company="Norvale", steps=(Step(stage="saved"),), posting="a", form=Posting(requirements=needs))
    bodies = (saved, Rule(field="other_rule", value="no adtech"))
    records = tuple(
        Record(id=str(at), body=each, source="stated", quote="", at=now, confidence=1, change_set="")
        for at, each in enumerate(bodies)
    )
    broken = Verdict(rule="1", outcome="broken", line="ads")
    form = Posting(requirements=(Requirement(text="Scala", shown="no"),), verdicts=(broken,))
    turn = Exchange(number=0, at=now, said="", answered="", posting="b", form=form)
    brief = Brief(now, Message(now), Thread(at=now), Style(now.date()), records=records, history=(turn,))
    found = {gap.skill.name: gap.reason for gap in gaps_of(brief, "data engineer")}
    assert list(found)[:2] == ["Lakehouse table formats", "Kafka"]
    assert (found["Kafka"], "Scala" in found) == ("your posting asks for it", False)
