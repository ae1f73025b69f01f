"""What a mock interview does whoever runs it: starting, pausing, its buttons, and what it leaves behind."""

from collections.abc import Sequence
from datetime import timedelta

from bot.core.brief import Brief
from bot.core.cards import Card, button
from bot.core.companies import mentions, same_company
from bot.core.features import Advice
from bot.core.person import Person
from bot.core.wording import clip
from bot.features.applications.likeliest import likeliest
from bot.features.applications.tracker import could_name
from bot.memory.conversation import Action, Ask, Practice
from bot.memory.records import Attempt, Interview, Observation

CONTROLS = ("next", "hint", "pause", "stop", "resume")
NEXT = button("Next question", "practice", text="next")
SKIP = button("Skip", "practice", text="next")
HINT = button("Hint", "practice", text="hint")
PAUSE = button("Pause", "practice", text="pause")
FINISH = button("Finish", "practice", text="stop")
AGAIN = button("Practice again", "practice")
_SAME_SITTING = timedelta(hours=1)


def control_in(ask: Ask) -> str:
    """Give the control that an ask stands for, or "". A bare "practice" takes up where they were."""
    if ask.task != "practice":
        return ""
    topic = ask.topic.lower()
    return topic if topic in CONTROLS else "" if topic or ask.company or ask.role else "resume"


def without_interviewer(brief: Brief, ask: Ask) -> Advice | None:
    """Answer the controls that need nobody to think."""
    practice, control = brief.thread.practice, control_in(ask)
    if not practice and control in ("stop", "pause", "hint"):
        return Advice(Card("No practice is under way. Say “let's practice” to start one."))
    if practice and control == "pause":
        card = Card("Paused. Say “practice” when you're ready.", actions=(button("Resume", "practice"),))
        return step(card, practice.model_copy(update={"paused": True}))
    return None


def under_way(brief: Brief, ask: Ask) -> Practice | None:
    """Give the mock interview that an ask carries on, unless it asks for a new one."""
    practice = brief.thread.practice
    if not practice or ask.task == "answer" or control_in(ask):
        is_corrected = practice and ask.role and ask.company and same_company(ask.company, practice.company)
        return practice.model_copy(update={"role": ask.role}) if practice and is_corrected else practice
    is_elsewhere = ask.company and not same_company(ask.company, practice.company)
    return None if is_elsewhere or practice.paused else practice


def start(brief: Brief, ask: Ask) -> Practice:
    """Set up a mock interview: for the company that they name, or else for their next interview."""
    named = ask.company or next((each for each in brief.companies if mentions(ask.topic, each)), "")
    coming = next_interview(brief, named, ask.role)
    applied = likeliest(brief, named)
    return Practice(
        at=brief.now,
        asked_for="" if ask.topic.lower() in CONTROLS else ask.topic or clip(brief.message.words, 200),
        company=named or (coming.company if coming else ""),
        role=ask.role or (coming.role if coming else "") or (applied.role if applied else ""),
    )


def next_interview(brief: Brief, company: str = "", role: str = "") -> Interview | None:
    """Give the soonest interview that has a day, at one company or at any, and for a role if there is one."""
    today = brief.now.date()
    coming = [each for each in brief.of(Interview) if each.day and each.is_ahead(brief.now)]
    there = [each for each in coming if not company or same_company(each.company, company)]
    there = [each for each in there if could_name(role, each.role) or could_name(each.role, role)] or there
    return min(there, key=lambda each: each.day or today, default=None)


def weak_spots(brief: Brief) -> list[str]:
    """Give what they said, what was guessed and what their last debriefs found."""
    guessed = [each.value for each in brief.of(Observation) if each.field == "weak_topic"]
    debriefs = [each.debrief for each in brief.of(Interview) if each.debrief][-3:]
    return [*brief.facts("weak_topic"), *guessed, *(point.text for each in debriefs for point in each.weak_points)]


def shaky_topics(brief: Brief) -> list[str]:
    """Give the topics on which their latest answer was shaky, the most recently tried first."""
    latest = dict[str, bool]()
    for attempt in reversed(brief.of(Attempt)):
        latest.setdefault(attempt.topic, attempt.shaky)
    return [topic for topic, is_shaky in latest.items() if is_shaky]


def story_button(question: str, answer: str) -> Action:
    """Offer to keep an answer. `question` is its words, or its id in the bank."""
    return button("Keep as a story", "keep-story", option=question, text=answer, wordy=True)


def step(card: Card, practice: Practice | None, attempts: Sequence[Attempt] = ()) -> Advice:
    """Give an answer that leaves the mock interview as `practice`, or ended."""

    def keep(person: Person) -> None:
        now = practice and practice.model_copy(update={"at": person.ledger.now, "turns": practice.turns + 1})
        person.thread = person.thread.model_copy(update={"practice": now})
        for attempt in attempts if person.preferences.memory_on else ():
            _note(person, attempt)

    return Advice(card, keep=keep)


def _note(person: Person, attempt: Attempt) -> None:
    """One question counts once in a sitting, though "Try again" has its answer judged twice."""
    ledger = person.ledger
    for record, earlier in ledger.of(Attempt) if attempt.question_id else ():
        if earlier.question_id == attempt.question_id and ledger.now - record.at < _SAME_SITTING:
            ledger.revise(record, attempt, "")
            return
    ledger.add(attempt, "")
