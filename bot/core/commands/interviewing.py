"""Getting an interview in: a transcript, a few guided questions, or clips sent one after another."""

import asyncio
import re
from datetime import date

from bot.agents.brief import Action, Card, paragraphs
from bot.agents.distress import in_distress
from bot.agents.pasted import split_pasted
from bot.core import applications, debriefing, recordings, state
from bot.core.commands.base import command
from bot.core.recordings import DISCARD, REVIEW
from bot.core.state import Recording, Transcript
from bot.core.turn import Turn
from bot.documents.errors import Unreadable
from bot.documents.text import MAX_CHARACTERS
from bot.documents.transcripts import candidate_in, looks_like_transcript, parse_transcript
from bot.knowledge.debrief_words import cue
from bot.knowledge.debriefs import extract, has_findings
from bot.knowledge.interview_names import company_in, opening_of
from bot.knowledge.resumes import looks_like_resume, parse_resume
from bot.knowledge.spelling import plain
from bot.knowledge.wording import literal
from bot.memory.ledger import new_id
from bot.memory.records import Commitment, Fact, Interview, Record

_LONG_RECORDING = 1500
_ABOUT_AN_INTERVIEW = re.compile(r"(?i)transcript|debrief|interview|\bcall\b|screen|recording")
_NOTHING_OPEN = "No interview is open. `!record` or `!debrief` starts one."
_LEAVE = (
    r"(?:cancel|discard|quit|exit|abort|forget it|never ?mind|nvm)(?: (?:it|this|that|(?:the )?(?:debrief|recording)))?"
)
_FINISH = (
    r"(?:(?:i'?m |all )?(?:done|finished)|finish|stop|review|that'?s (?:all|it))(?: (?:the )?(?:debrief|recording))?"
)


@command(
    phrases={_LEAVE: "discard", _FINISH: "review", r"save(?: it| this| that)?": "save", r"skip(?: it| this)?": "skip"}
)
async def steer(turn: Turn, verb: str) -> Card | None:
    """Leave, finish or move along the interview that is open. With none, these words are for other commands."""
    recording = recordings.listening(turn)
    if recording and verb == "skip":
        return await _add(turn, recording, "nothing") if recording.mode == "guided" else None
    return await _end(turn, recording, verb) if recording else None


@command(takes=lambda turn: bool((recording := recordings.listening(turn)) and recording.mode != "transcript"))
async def clip_(turn: Turn, words: str) -> Card | None:
    """Add a message, clip or file to the interview that is open, unless it is meant for the coach."""
    recording = recordings.latest(turn)
    if not recording or recording.mode == "transcript":
        return Card(_NOTHING_OPEN)
    if len(words) < _LONG_RECORDING and await asyncio.to_thread(in_distress, words, turn.install.catalog.embed):
        return None
    wants_questions = recording.mode == "clips" or (recording.about and "asked" in recordings.unanswered(recording))
    is_question = len(words) < 200 and cue("asks_for_self" if wants_questions else "asks_coach").match(words)
    if is_question and not turn.files:
        turn.outcome.warn("Your debrief is still open. Go on with it, or say “cancel”.")
        return None
    return await _add(turn, recording, paragraphs(words, *turn.files.values()))


def _brings_an_interview(turn: Turn) -> bool:
    if turn.spoken and len(turn.message) > _LONG_RECORDING:
        return True
    if turn.files:
        is_named = re.search(r"(?i)transcript|debrief|\.(vtt|srt)\b", " ".join([turn.message, *turn.files]))
        return any(
            looks_like_transcript(text) or (is_named and not looks_like_resume(text)) for text in turn.files.values()
        )
    if not looks_like_transcript(text := turn.message):
        return _says_how_it_went(turn, text) and not in_distress(text, turn.install.catalog.embed)
    is_all_dialogue = text.count("\n") > 2 and not split_pasted(text).own.strip()
    return len(text) > 600 or is_all_dialogue or bool(_ABOUT_AN_INTERVIEW.search(text))


@command(
    "Debrief an interview, from memory or a transcript",
    "the company, or what happened",
    {r"(?:let'?s |can we |i want to )?(?:do a )?debrief(?: (?:my |the )?(?P<about>[^\n]{0,80}))?": r"\g<about>"},
    takes=_brings_an_interview,
)
async def debrief(turn: Turn, words: str) -> Card:
    """Debrief what came with the command, or ask three questions."""
    if turn.files:
        about = "\n".join([words, *turn.files])
        return await _from_text(turn, Recording(id=new_id(), about=about), paragraphs(*turn.files.values()))
    length = len(words.split())
    if "\n" in words or length > 40 or (length > 12 and has_findings(extract([("", words)]))):
        prompted = None if company_in(words[:300], turn.companies) else _prompted(turn)
        return await _from_text(turn, Recording(id=prompted.id if prompted else new_id()), words)
    return _start(turn, words, "guided")


@command(
    "Send an interview in clips and notes", "the company", {r"(start )?record(ing)?( an| my| the)?( interview)?": ""}
)
async def record(turn: Turn, words: str) -> Card:
    """Start collecting clips; then review, save or discard them."""
    if words.lower() not in ("review", "stop", "done", "save", "discard", "resume"):
        return _start(turn, words, "clips")
    recording = recordings.latest(turn)
    return await _end(turn, recording, words.lower()) if recording else Card(_NOTHING_OPEN)


@command()
def start_over(turn: Turn, words: str) -> Card:
    """Discard the interview that is open, and start the one that they asked for."""
    mode, _, about = words.partition(" ")
    if recording := recordings.latest(turn):
        recordings.drop(turn, recording)
        turn.erased = "something"
    return recordings.go_on(turn, _begin(turn, about, mode))


@command()
async def speaker(turn: Turn, words: str) -> Card | None:
    """Go on with a transcript, now that the person has said which speaker they are."""
    recording = recordings.latest(turn)
    people = recording.people if recording and not recording.result else ()
    said = set(plain(words).split()) - {"i", "im", "am", "its", "it", "is", "was", "thats", "me", "my", "name", "the"}
    named = [words] if words in people else [name for name in people if set() < said <= set(plain(name).split())]
    if recording and named:
        return await _as_speaker(turn, recording, named[0]) if len(named) == 1 else recordings.go_on(turn, recording)
    return Card("That transcript is no longer waiting. Send it again.") if turn.action else None


@command()
def company(turn: Turn, words: str) -> Card | None:
    """Say whose interview it was, and go on with what waited for that."""
    name, _, text = words.partition(" ")
    found = turn.ledger.records.get(name)
    if not found or len(text.split()) > 6:
        return None
    if cue("nothing").match(text) or re.fullmatch(_LEAVE, text, re.I):
        return Card("OK, I'll keep it without a company.")
    named = company_in(_as_about(text), turn.companies) or text.strip(" .")
    applications.name_company(turn, found, named)
    for each, todo in turn.ledger.of(Commitment):
        if todo.interview == name:
            turn.ledger.revise(each, todo.model_copy(update={"company": named}), each.quote)
    debriefing.keep_promises(turn, turn.ledger.records[name], said_then=found.source == "document")
    if kept := turn.vault.items(state.TRANSCRIPT, Transcript, turn.now, name).get(name):
        debriefing.keep_figure(turn, turn.ledger.records[name], kept.pay)
    return Card()


async def _add(turn: Turn, recording: Recording, text: str) -> Card:
    recording = recording.model_copy(update={"result": None})
    if recording.mode == "clips":
        if len(recording.source) + len(text) > MAX_CHARACTERS:
            return Card(
                f"That would take it over {MAX_CHARACTERS:,} characters, so I didn't add it.", actions=(REVIEW,)
            )
        added = {"turns": (*recording.turns, ("", text)), "source": paragraphs(recording.source, text)}
        return recordings.go_on(turn, recording.model_copy(update=added))
    if turn.files or looks_like_transcript(text):
        return await _from_text(
            turn, recording.model_copy(update={"about": paragraphs(recording.about, *turn.files)}), text
        )
    if not recording.about:
        about = "your debrief" if cue("nothing").match(text) else _as_about(text)
        return recordings.go_on(turn, recording.model_copy(update={"about": about}))
    recording = recording.model_copy(update={"turns": (*recording.turns, (recordings.unanswered(recording)[0], text))})
    if recordings.unanswered(recording):
        return recordings.go_on(turn, recording)
    return debriefing.save(turn, recording, await debriefing.work_out(turn, recording))


async def _end(turn: Turn, recording: Recording, verb: str) -> Card:
    if verb == "discard":
        recordings.drop(turn, recording)
        turn.erased = "something"
        return Card("Discarded. I kept none of it.")
    if verb == "resume" or (recording.mode == "transcript" and not recording.result):
        return recordings.go_on(turn, recording)
    if not recording.turns:
        return Card("There's nothing in it yet. Send a clip or a note.", actions=(DISCARD,))
    result = recording.result or await debriefing.work_out(turn, recording)
    if verb == "save":
        return debriefing.save(turn, recording, result)
    return recordings.go_on(turn, recording.model_copy(update={"result": result}))


async def _from_text(turn: Turn, recording: Recording, text: str) -> Card:
    try:
        transcript = await asyncio.to_thread(parse_transcript, text)
    except Unreadable as error:
        return Card(literal(f"I couldn't debrief that. {error}"))
    people = tuple(filter(None, transcript.speakers))
    turns = tuple((speech.speaker, speech.text) for speech in transcript.turns)
    lead_in = turns[0][1][:300] if people and not turns[0][0] else ""
    about = paragraphs(recording.about, transcript.header, lead_in)
    recording = recording.model_copy(
        update={"about": about, "people": people, "turns": turns, "source": text, "mode": "transcript"}
    )
    if turn.spoken and (consent := recordings.consent(turn)):
        turn.outcome.warn(consent)
    names = [fact.value for _, fact in turn.ledger.of(Fact) if fact.field == "name"]
    names.append(parse_resume(turn.brief().resume).name)
    me = candidate_in(transcript, list(filter(None, names))) if people else ""
    return recordings.go_on(turn, recording) if me is None else await _as_speaker(turn, recording, me)


async def _as_speaker(turn: Turn, recording: Recording, me: str) -> Card:
    sides = tuple(("" if not who else "me" if who == me else "them", words) for who, words in recording.turns)
    recording = recording.model_copy(update={"turns": sides})
    result = await debriefing.work_out(turn, recording)
    if has_findings(result.debrief):
        return debriefing.save(turn, recording, result)
    return recordings.go_on(turn, recording.model_copy(update={"result": result}))


def _start(turn: Turn, words: str, mode: str) -> Card:
    recording = recordings.latest(turn)
    if not (recording and recording.turns):
        return recordings.go_on(turn, _begin(turn, words, mode))
    name = company_in(recording.about, turn.companies, recording.people)
    whose = f" for {name}" if name else ""
    text = f"You have an unfinished debrief{whose}. Go on with it, or discard it and start anew?"
    anew = Action(label="Discard", command=f"start-over {mode}", text=words)
    return Card(literal(text), asks=True, actions=(Action(label="Go on", command="record resume", answers="yes"), anew))


def _begin(turn: Turn, words: str, mode: str) -> Recording:
    """Start on the interview that the words point to, keeping whatever they already tell of it."""
    is_account = _says_how_it_went(turn, words) or len(words.split()) > 12 or has_findings(extract([("", words)]))
    about = "" if words in turn.ledger.records else opening_of(words) if is_account else _as_about(words)
    company = company_in(about, turn.companies) or company_in(words if is_account else "", turn.companies)
    known = turn.ledger.records.get(words) or (None if company else _prompted(turn))
    if not known and (company or is_account or not about):
        known = debriefing.awaiting_debrief(turn, company)
    if known and isinstance(known.body, Interview):
        company = known.body.company
    else:
        known = None
    if company and not company_in(about, turn.companies):
        about = f"at {company}, {about}".strip(", ")
    return Recording.model_validate(
        {
            "id": known.id if known else new_id(),
            "mode": mode,
            "about": about if company else "",
            "turns": [("", words)] if is_account else [],
        }
    )


def _prompted(turn: Turn) -> Record | None:
    """Give the interview that the coach's last message offered to debrief."""
    offered = (each.command.removeprefix("debrief ") for each in turn.thread.offered)
    found = [turn.ledger.records[name] for name in offered if name in turn.ledger.records]
    return (
        found[0] if len(found) == 1 and (getattr(found[0].body, "day", None) or date.max) <= turn.now.date() else None
    )


def _says_how_it_went(turn: Turn, words: str) -> bool:
    if len(words) > _LONG_RECORDING or cue("other_news").search(words) or split_pasted(words).pasted:
        return False
    went = cue("it_went").match(words)
    return bool(
        cue("just_out").match(words)
        or (went and debriefing.awaiting_debrief(turn))
        or (_prompted(turn) and (went or cue("verdict").search(words)))
    )


def _as_about(words: str) -> str:
    """Read "norvale, staff engineer, yesterday" as starting with the company."""
    dated = re.sub(r"(?i)(?<=\w) (?=(?:on |last )?(?:yester|to|mon|tues|wednes|thurs|fri)day\b)", ", ", words, count=1)
    name, comma, rest = dated.partition(",")
    is_bare = 0 < len(name.split()) <= 2 and not re.search(r"(?i)interview|today|yesterday|\b(at|with)\b", name)
    return f"at {name.title() if name.islower() else name}{comma}{rest}" if is_bare else words
