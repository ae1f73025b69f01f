"""A mock interview without a model: three questions from the bank, each with one follow-up."""

from dataclasses import replace

from bot.basic.answers import assess, is_astray
from bot.basic.interview_names import employer_in
from bot.basic.question_choice import choose
from bot.basic.titles import title_in
from bot.basic.unsure import DOUBTED
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.features import Advice
from bot.core.wording import bullets, count, literal, paragraphs, series
from bot.features.catalog import Catalog
from bot.features.interviews.employers import find_employer
from bot.features.practice import mock
from bot.features.practice.questions import Mode, Question
from bot.features.profile.picture import wanted_role, years_worked
from bot.memory.conversation import Ask, Practice
from bot.memory.records import Attempt

_QUESTIONS = 3
_MODES: dict[Mode, str] = {"behavioral": "Behavioral", "technical": "Technical", "system_design": "System design"}
_NOT_MARKED = "Was that your answer? I haven't marked or saved it. If it was news, give me one plain fact at a time."
_Step = tuple[Card, Practice | None]


def practise(catalog: Catalog, brief: Brief, ask: Ask) -> Advice:
    """Take the next step of a mock interview."""
    if done := mock.without_interviewer(brief, ask):
        return done
    practice, control = brief.thread.practice, mock.control_in(ask)
    if not (practice and (control or ask.task == "answer")):
        return mock.step(*_ask(catalog, brief, _start(brief, ask)))
    question = next((each for each in catalog.questions() if each.id in practice.asked[-1:]), None)
    if control == "stop":
        return mock.step(*_summary(practice))
    if control == "next" or (control == "resume" and practice.follow_up):
        return mock.step(*_ask(catalog, brief, practice))
    if not question:
        text = f"We were on this: {literal(practice.question)}\n\nI need the model for that one. Next is from my bank."
        return mock.step(Card(text, actions=(mock.NEXT, mock.PAUSE, mock.FINISH)), practice)
    if control == "hint":
        text = paragraphs(bullets("A strong answer covers", question.covers), "Have a go.")
        return mock.step(Card(text, actions=(mock.NEXT, mock.FINISH)), practice)
    if control == "resume":
        return mock.step(*_show(catalog, brief, practice, question, "Back to where we were."))
    is_marked = ask.quote and not practice.follow_up  # the button's ask has no quote, and a follow-up gets no mark
    if ask.topic == DOUBTED or (is_marked and is_astray(question, brief.message.words, catalog.embed)):
        mark = consult("That was my answer", Ask(route="interview", task="answer"), brief.message.words)
        return Advice(Card(_NOT_MARKED, actions=(mark, mock.PAUSE, mock.FINISH)))
    return _feedback(catalog, brief, practice, question)


def _start(brief: Brief, ask: Ask) -> Practice:
    words = f"{brief.message.words[:1000]} {ask.topic}"
    employer = employer_in(words)
    named = {"company": ask.company or (employer.name if employer else ""), "role": ask.role or title_in(words)}
    return mock.start(brief, ask.model_copy(update=named))


def _ask(catalog: Catalog, brief: Brief, practice: Practice) -> _Step:
    if len(practice.results) >= _QUESTIONS:
        return _summary(practice)
    weak, role = mock.weak_spots(brief), practice.role or wanted_role(brief)
    choice = choose(
        catalog.questions(),
        role=role,
        years=years_worked(brief),
        asked_for=practice.asked_for,
        weak_topics=weak,
        company=practice.company,
        attempts=[(attempt, record.at) for record, attempt in brief.held(Attempt)],
        skip=practice.asked,
        now=brief.now,
    )
    asking = practice.model_copy(update={"asked": (*practice.asked, choice.question.id)})
    if practice.asked:
        return _show(catalog, brief, asking, choice.question, "")
    employer = find_employer(practice.company)
    intro = f"Let's practice{' for ' + literal(practice.company) if practice.company else ''}"
    intro += f": {literal(choice.reason)}." if choice.reason else "."
    intro += f" {employer.process} The questions are mine, not theirs." if employer else ""
    card, shown = _show(catalog, brief, asking, choice.question, intro)
    return replace(card, used=(*([role] if role and not practice.role else []), *weak[:2], *card.used)), shown


def _show(catalog: Catalog, brief: Brief, practice: Practice, question: Question, intro: str) -> _Step:
    number = len(practice.results) + 1
    text = paragraphs(
        intro,
        f"**{_MODES[question.mode]}, {number} of {max(number, _QUESTIONS)}**\n{question.text}",
        "Answer as you would out loud." if intro else "",
    )
    card = Card(text, used=catalog.mark, actions=(mock.SKIP, mock.PAUSE, mock.FINISH))
    return card, practice.model_copy(update={"question": question.text, "follow_up": False, "paused": False})


def _feedback(catalog: Catalog, brief: Brief, practice: Practice, question: Question) -> Advice:
    answer = paragraphs(brief.message.words, brief.message.others_text)
    if practice.follow_up:
        tip = "In the room, give a follow-up a few full sentences and a concrete detail. "
        card, following = _ask(catalog, brief, practice)
        return mock.step(Card(f"{tip if len(answer.split()) < 15 else ''}On we go.") + card, following)

    found = assess(question, answer, catalog.embed)
    to_cover = series([point[0].lower() + point[1:] for point in question.covers])
    remark = found.improve[0] if found.improve and len(answer.split()) > 5 else ""
    lesson = literal(f"{remark} Check that you cover: {to_cover}.".strip())
    results = (*practice.results, f"**{_MODES[question.mode]}, {question.topic}.** {lesson}")
    text = paragraphs(
        "" if found.good or found.improve else "The length is fine. In basic mode I can't judge what it says.",
        bullets("What worked", [literal(line) for line in found.good[:2]]),
        bullets("To improve", [literal(line) for line in found.improve[:2]]),
        bullets("A strong answer covers", question.covers),
        f"**Follow-up:** {question.follow_up}",
    )
    keep = [mock.story_button(question.id, answer)] if found.story and brief.memory_on else []
    return mock.step(
        Card(text, actions=(*keep, mock.NEXT, mock.FINISH)),
        practice.model_copy(update={"follow_up": True, "paused": False, "results": results}),
        [Attempt(question_id=question.id, topic=question.topic, shaky=found.shaky)],
    )


def _summary(practice: Practice) -> _Step:
    done = bullets(f"That's {count(len(practice.results), 'question')} done", practice.results)
    text = paragraphs(done, "Pick one, and say it out loud once more today.") if done else "We'll stop there."
    return Card(text, actions=(mock.AGAIN,)), None
