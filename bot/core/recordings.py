"""The interview that is on its way in: where it waits, and what it needs next."""

from datetime import timedelta

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.core import state
from bot.core.state import Recording
from bot.core.turn import Turn
from bot.knowledge.debriefs import describe, has_findings
from bot.knowledge.interview_names import company_in
from bot.knowledge.wording import clip, count, literal
from bot.memory.records import Debrief

DISCARD = Action(label="Discard", command="record discard")
REVIEW = Action(label="Review", command="record review")
_SKIP = Action(label="Skip", command="clip nothing")
_QUESTIONS = {
    "asked": "What did they ask you? A rough list is fine.",
    "hard": "What was hardest, or went badly?",
    "promised": "Did anyone promise anything, or name next steps? Include any dates.",
}
_KEPT, _LISTENS = timedelta(hours=24), timedelta(hours=1)


def latest(turn: Turn) -> Recording | None:
    """Give the one that was last added to."""
    return max(_stored(turn).values(), key=lambda each: each.at or turn.now - _KEPT, default=None)


def listening(turn: Turn) -> Recording | None:
    """Give the one that is fresh enough for a plain message to be meant for it."""
    recording = latest(turn)
    return recording if recording and recording.at and turn.now - recording.at <= _LISTENS else None


def keep(turn: Turn, recording: Recording) -> None:
    """Hold it for a day. A transcript has a place of its own, so that it displaces no answers or clips."""
    drop(turn, recording)
    place = "transcript" if recording.mode == "transcript" else ""
    turn.put(state.RECORDING, place, recording.model_copy(update={"at": turn.ledger.now}), turn.ledger.now + _KEPT)


def drop(turn: Turn, recording: Recording) -> None:
    """Stop holding it."""
    turn.batch.items[state.RETRY, recording.id] = None
    for place, each in _stored(turn).items():
        if each.id == recording.id:
            turn.batch.items[state.RECORDING, place] = None


def unanswered(recording: Recording) -> list[str]:
    """List the guided questions that are left."""
    return [name for name in _QUESTIONS if all(side != name for side, _ in recording.turns)]


def go_on(turn: Turn, recording: Recording) -> Card:
    """Hold it, and ask for what it needs next."""
    keep(turn, recording)
    if recording.result:
        return _ask_to_save(recording)
    if recording.mode == "guided":
        return _ask_next(turn, recording)
    if recording.mode == "transcript":
        return _ask_who(turn, recording)
    if recording.turns:
        return Card(
            f"I have {count(len(recording.turns), 'piece')}. Send more, or review it.", actions=(REVIEW, DISCARD)
        )
    start = "Send voice clips or notes, then say “done”. I hold them for 24 hours, and keep them only if you save."
    return Card(paragraphs(start, consent(turn)), actions=(REVIEW, DISCARD))


def consent(turn: Turn) -> str:
    """Give the warning about recording others, the first time only."""
    told, turn.preferences.consent_told = turn.preferences.consent_told, True
    return "" if told else "Recording other people needs their consent, and in many places the law requires it."


def preview(debrief: Debrief) -> str:
    """Word a debrief that is not saved, so that its promises are still quotes and not to-dos."""
    return paragraphs(describe(debrief), bullets("Promised", [literal(f"“{each.quote}”") for each in debrief.promises]))


def _ask_next(turn: Turn, recording: Recording) -> Card:
    if not recording.about:
        return Card("Let's debrief. Which company was it, and for what role?", actions=(_SKIP, DISCARD))
    left, company = unanswered(recording), company_in(recording.about, turn.companies)
    step = len(_QUESTIONS) - len(left)
    heard, about = "I have that. " if recording.turns else "", f" about {company}" if company else ""
    opening = literal(
        f"{heard}Three quick questions{about}. "
        "Type or send a voice note. If you stop partway, I hold your answers for 24 hours."
    )
    question = f"**{step + 1} of {len(_QUESTIONS)}.** {_QUESTIONS[left[0]]}"
    return Card(paragraphs("" if step else opening, question), actions=(_SKIP, DISCARD))


def _ask_who(turn: Turn, recording: Recording) -> Card:
    turn.outcome.awaits = "speaker"
    first_words = {name: next(words for who, words in recording.turns if who == name) for name in recording.people[:8]}
    lines = [literal(f"{name}: “{clip(words, 60)}”") for name, words in first_words.items()]
    choices = (Action(label=name, command="speaker", text=name) for name in first_words)
    return Card(paragraphs("Which speaker are you?", bullets("", lines)), asks=True, actions=(*choices, DISCARD))


def _ask_to_save(recording: Recording) -> Card:
    save = Action(label="Save", command="record save", answers="yes")
    debrief = recording.result and recording.result.debrief
    if not (debrief and has_findings(debrief)):
        return Card(
            "I read it, and found no interview questions, promises or weak spots. Save it as an interview anyway?",
            asks=True,
            actions=(save, DISCARD.model_copy(update={"answers": "no"})),
        )
    return Card(paragraphs(preview(debrief), "Save this?"), asks=True, actions=(save, DISCARD))


def _stored(turn: Turn) -> dict[str, Recording]:
    return turn.vault.items(state.RECORDING, Recording, turn.now)
