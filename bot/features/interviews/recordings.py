"""The interview that is on its way in: where it waits, and what it needs next."""

from collections.abc import Mapping
from datetime import timedelta

from bot.core.cards import Card, button, no, yes
from bot.core.person import Person
from bot.core.retries import TRY_AGAIN
from bot.core.wording import aside, bullets, clip, count, literal, paragraphs
from bot.features.interviews.views import preview
from bot.memory.conversation import RECORDING, RETRY, TRANSCRIPT, Order, Recording, Retry
from bot.memory.debriefs import Debrief
from bot.memory.letters import Incoming

SKIPPED = "nothing"
DISCARD = button("Discard", "record", text="discard")
REVIEW = button("Review", "record", text="review")
_SKIP = button("Skip", "clip", text=SKIPPED)
SAVE_NOW = button("Save it as it is", "record", text="save")
_QUESTIONS = {
    "about": "Which company was it, and for what role?",
    "asked": "What did they ask you? A rough list is fine.",
    "hard": "What was hardest, or went badly?",
    "promised": "Did anyone promise anything, or name next steps? Include any dates.",
}
_KEPT, LISTENS, _KEPT_FOR_RETRY = timedelta(hours=24), timedelta(hours=1), timedelta(days=2)
_TAKING = """\
A message that answers, or tells more of this interview, is a piece of it, whatever it holds (questions put to them, \
promises, pay, a transcript, "no"): set answers, and report nothing else but a further interview that it dates. A \
question for the coach, or other news, is not. Nor are these, which are only commands: to skip the question, clip \
"nothing"; to finish, record "review"; to leave, record "discard"."""


def latest(person: Person) -> Recording | None:
    """Give the one that was last added to."""
    return max(
        person.items(RECORDING, Recording).values(), key=lambda each: each.at or person.now - _KEPT, default=None
    )


def listening(person: Person) -> Recording | None:
    """Give the one that is fresh enough for a plain message to be meant for it, unless they have turned to practice."""
    recording = None if person.thread.practice and not person.thread.practice.paused else latest(person)
    return recording if recording and recording.at and person.now - recording.at <= LISTENS else None


def was_handled(person: Person) -> bool:
    """Tell whether this turn has already taken an interview in, so that a reader's order would only repeat that."""
    return any(kind in (RECORDING, TRANSCRIPT) and item for (kind, _), item in person.batch.items.items())


def awaits(person: Person) -> Order | None:
    """Give what plain words may be for while one is open."""
    recording = listening(person)
    return Order(name="clip") if recording and recording.mode != "transcript" else None


def context(person: Person) -> Mapping[str, object]:
    """Tell the reader what is open."""
    if not (recording := listening(person)):
        return {}
    told: dict[str, object] = {"mode": recording.mode, "company": recording.known.company}
    if recording.result:
        told["waits_for"] = 'record "save" or "discard"'
    elif recording.mode == "transcript":
        told["speakers"] = recording.people[:20]
    elif recording.mode == "guided":
        told["question"] = _QUESTIONS[unanswered(recording)[0]]
    return {"open_debrief": told | ({} if recording.mode == "transcript" else {"how": _TAKING})}


def keep(person: Person, recording: Recording) -> None:
    """Hold it for a day. A transcript has a place of its own, so that it displaces no answers or clips."""
    drop(person, recording)
    place, now = "transcript" if recording.mode == "transcript" else "", person.ledger.now
    person.put(RECORDING, place, recording.model_copy(update={"at": now}), min(now + _KEPT, person.conversation_expiry))


def drop(person: Person, recording: Recording) -> None:
    """Stop holding it."""
    for place, each in person.items(RECORDING, Recording).items():
        if each.id == recording.id:
            person.drop(RECORDING, place)


def discard(person: Person, recording: Recording) -> None:
    """Erase it, and its pieces from the conversation. A word or two could as well be any other message's."""
    drop(person, recording)
    for key, retry in person.vault.items(RETRY, Retry, person.now).items():
        if retry.recording and retry.recording.id == recording.id:
            person.drop(RETRY, key)
    openings = (clip(words, 200).removesuffix("…") for _, words in recording.turns)
    person.history.unsay([each for each in openings if len(each.encode()) > 12])
    person.erased = "something"


def keep_for_retry(person: Person, recording: Recording) -> Card:
    """Keep words that the model failed on, and give their button. Core itself repeats no command."""
    retry = Retry(
        at=person.ledger.now,
        incoming=Incoming(address=person.address),
        thread=person.thread,
        action=button("", "debrief-again", recording.id),
        recording=recording.model_copy(update={"result": None}),
    )
    lasts = min(_KEPT_FOR_RETRY, timedelta(days=person.settings.coach_transcript_days))
    person.put(RETRY, recording.id, retry, min(retry.at + lasts, person.conversation_expiry))
    return Card(actions=(button("Try again", TRY_AGAIN, recording.id),))


def unanswered(recording: Recording) -> list[str]:
    """List the guided questions that are left."""
    answered = {side for side, _ in recording.turns} | (
        {"about"} if recording.about or recording.known.company else set()
    )
    return [name for name in _QUESTIONS if name not in answered]


def go_on(person: Person, recording: Recording) -> Card:
    """Hold it, and ask for what it needs next."""
    keep(person, recording)
    if recording.result:
        return _ask_to_save(recording.result.debrief or Debrief())
    if recording.mode == "guided":
        return _ask_next(person, recording)
    if recording.mode == "transcript":
        return _ask_who(recording)
    if recording.turns:
        text = f"I have {count(len(recording.turns), 'piece')}. Send more, or review it."
    else:
        start = f"Send voice clips or notes, then say “done”. I hold them for {_how_long(person)}"
        text = paragraphs(f"{start}, and keep them only if you save.", consent(person))
    return Card(text, actions=(REVIEW, DISCARD))


def consent(person: Person) -> str:
    """Give the warning about recording others, the first time only."""
    told, person.preferences.consent_told = person.preferences.consent_told, True
    return "" if told else "Recording other people needs their consent, and in many places the law requires it."


def has_findings(debrief: Debrief | None) -> bool:
    """Tell whether anything shows that this was an interview."""
    found = debrief or Debrief()
    return any((found.answers, found.weak_points, found.promises, found.named_pay, found.learned, found.next_steps))


def _how_long(person: Person) -> str:
    return count(min(_KEPT, person.conversation_expiry - person.ledger.now) // timedelta(hours=1), "hour")


def _ask_next(person: Person, recording: Recording) -> Card:
    name = unanswered(recording)[0]
    if name == "about":
        return Card(f"Let's debrief. {_QUESTIONS[name]}", actions=(_SKIP, DISCARD))
    step, company = list(_QUESTIONS).index(name), recording.known.company
    heard, about = "Thanks. " if recording.turns else "", f" about {company}" if company else ""
    about += aside(person.style.role_at(company, recording.known.role))
    opening = literal(
        f"{heard}Three quick questions{about}. "
        f"Type or send a voice note. If you stop partway, I hold your answers for {_how_long(person)}."
    )
    question = f"**{step} of 3.** {_QUESTIONS[name]}"
    card = Card(paragraphs(opening if step == 1 else "", question), actions=(_SKIP, DISCARD))
    if any(words for _, words in recording.turns):
        card += Card(actions=(SAVE_NOW,), warnings=("None of this is saved until you finish, or save it as it is.",))
    return card


def _ask_who(recording: Recording) -> Card:
    first_words = {name: next(words for who, words in recording.turns if who == name) for name in recording.people[:8]}
    lines = [literal(f"{name}: “{clip(words, 60)}”") for name, words in first_words.items()]
    choices = (button(name, "speaker", text=name, wordy=True) for name in first_words)
    text = paragraphs("Which speaker are you?", bullets("", lines))
    return Card(text, asks=True, awaits=Order(name="speaker"), actions=(*choices, DISCARD))


def _ask_to_save(debrief: Debrief) -> Card:
    save = yes(button("Save", "record", text="save"))
    if not has_findings(debrief):
        text = "I read it, and found no interview questions, promises or weak spots. Save it as an interview anyway?"
        return Card(text, asks=True, actions=(save, no(DISCARD)))
    return Card(paragraphs(preview(debrief), "Save this?"), asks=True, actions=(save, DISCARD))
