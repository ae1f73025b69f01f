"""Getting an interview in: a transcript, a few guided questions, or clips sent one after another."""

import asyncio

from bot.core import calls
from bot.core.cards import GONE, Card, button, warning, yes
from bot.core.companies import lengthened
from bot.core.features import command
from bot.core.message import PASTED, Document, Message
from bot.core.person import Person
from bot.core.reading import Readers, Reading
from bot.core.shapes import Said
from bot.core.spelling import plain
from bot.core.wording import as_name, clip, literal, paragraphs
from bot.documents.errors import Unreadable
from bot.documents.text import MAX_CHARACTERS
from bot.documents.transcripts import candidate_in, looks_like_transcript, parse_transcript
from bot.features.interviews import filing, matching, recordings
from bot.features.interviews.booking import name_company, with_questions
from bot.features.interviews.debriefer import work_out
from bot.features.interviews.recordings import DISCARD, REVIEW, SKIPPED
from bot.memory.conversation import RECORDING, RETRY, Order, Recording, Retry
from bot.memory.ledger import new_id
from bot.memory.material import Resume
from bot.memory.records import Interview

TRANSCRIPT_GUIDE = """\
an interview's transcript or recording. Also their own account of how an interview went, unless it is a bare “went \
well” beside other news: label it as file 0, though the words are theirs. Its date is the interview's. Code takes its \
promises and pay: report only a further interview, an outcome, and other news in an account."""

_NOTHING_OPEN = "No interview is open. `!record` or `!debrief` starts one."
_LONGEST_TOLD = 1500  # characters: a longer account is a document, and no part of the conversation
_SHORT_ACCOUNT = 80  # bytes: with so little, the three questions are still worth asking


def is_an_account(document: Document) -> bool:
    """Tell whether a document is their own short telling of an interview."""
    is_typed = (document.kind, document.name) == ("transcript", PASTED) and len(document.text) <= _LONGEST_TOLD
    return is_typed and not looks_like_transcript(document.text)


async def take(readers: Readers, person: Person, document: Document, message: Message, reading: Reading) -> Card:
    """Debrief a transcript or an account. If the model fails, core offers to read the whole message again."""
    employer = lengthened(document.company, person.brief().companies)
    known = Interview(company=employer, role=document.role, round=document.round, day=document.day)
    ids, is_pasted = (document.id, *(message.command.ids if message.command else ())), document.name == PASTED
    is_busy = reading.asks or reading.changes or reading.commands or message.documents[1:]  # no time for questions
    is_short = is_pasted and len(document.text.encode()) <= _SHORT_ACCOUNT and not (is_busy or _unfinished(person))
    if is_an_account(document):
        person.history.keep_account(document.text)
    opened = recordings.listening(person)
    if opened and not opened.turns and not matching.differ(known, opened.known):
        recording = opened.model_copy(update={"known": matching.filled(known, opened.known)})
    elif is_short:
        recording = matching.begin(person, "guided", known, ids)
    else:
        recording = matching.pointed(person, ids, known) or Recording(id=new_id(), known=known)
    if is_short:
        return recordings.go_on(person, recording.model_copy(update={"turns": (("", document.text),)}))
    about = paragraphs(recording.about, clip(message.words, 300), "" if is_pasted else document.name)
    recording = recording.model_copy(update={"about": about, "at": message.at})
    card = await _from_text(readers, person, recording, document.text, by_command=False)
    consent = recordings.consent(person) if message.spoken else ""
    return card + Card(remarks=(warning(consent),) if consent else ())


@command(
    "debrief",
    "Debrief an interview, from memory or a transcript",
    "the company, or what happened",
    group="Interviews",
    guide="go over a past interview, of which they tell nothing yet. text: company; role; last_day: its day; or ids",
)
def debrief(person: Person, order: Order) -> Card | None:
    """Ask three questions. Any words but a company's name may be an account, so they go to the reader."""
    if not (order.was_read or not order.text or person.brief().company(order.text)):
        return None
    return _start(person, "guided", order)


@command(
    "record",
    "Send an interview in clips and notes",
    "the company",
    group="Interviews",
    guide='collect an interview in clips. text: company, or for the open debrief "review", "save", "discard", "resume"',
)
async def record(readers: Readers, person: Person, order: Order) -> Card:
    """Start collecting clips; then review, save or discard them."""
    verb, recording = order.text.lower(), recordings.latest(person)
    if verb not in ("review", "stop", "done", "save", "discard", "resume"):
        return _start(person, "clips", order)
    if not recording:
        return Card("" if recordings.was_handled(person) or person.erased else _NOTHING_OPEN)
    if verb == "discard":
        recordings.discard(person, recording)
        return Card("Discarded. I kept none of it.")
    if verb == "resume" or (recording.mode == "transcript" and not recording.result):
        return recordings.go_on(person, recording)
    if not recording.turns:
        return Card("There's nothing in it yet. Send a clip or a note.", actions=(DISCARD,))
    return await _finish(readers, person, recording, save=verb == "save")


@command("clip", guide='only to skip the open debrief\'s question. text: "nothing"', takes_words=True)
async def clip_(readers: Readers, person: Person, order: Order) -> Card:
    """Add a message, clip or file to the interview that is open."""
    recording, text = recordings.latest(person), "" if order.text == SKIPPED else order.text
    if recordings.was_handled(person):
        return Card()
    if not recording or recording.mode == "transcript":
        return Card(_NOTHING_OPEN)
    if (order.was_read and text) or (not text and (recording.mode == "clips" or recording.result)):
        return recordings.go_on(person, recording)  # a reader's copy of their words is not their words
    if sum(len(words) for _, words in recording.turns) + len(text) > MAX_CHARACTERS:
        return Card(f"That would take it over {MAX_CHARACTERS:,} characters, so I didn't add it.", actions=(REVIEW,))
    recording = recording.model_copy(update={"result": None, "at": person.now})
    if recording.mode == "clips":
        added = {"turns": (*recording.turns, ("", text)), "source": paragraphs(recording.source, text)}
        return recordings.go_on(person, recording.model_copy(update=added))
    if await asyncio.to_thread(looks_like_transcript, text):
        return await _from_text(readers, person, recording, text, by_command=True)
    if (side := recordings.unanswered(recording)[0]) == "about":
        return recordings.go_on(person, recording.model_copy(update={"about": text or "your debrief"}))
    recording = recording.model_copy(update={"turns": (*recording.turns, (side, text))})
    if recordings.unanswered(recording):
        return recordings.go_on(person, recording)
    return await _finish(readers, person, recording, save=True)


@command("start-over")
def start_over(person: Person, order: Order) -> Card:
    """Discard the interview that is open, and start the one that they asked for."""
    if recording := _unfinished(person):
        recordings.discard(person, recording)
    return _start(person, "clips" if order.option == "clips" else "guided", order)


@command("speaker", guide="text: which of the open transcript's speakers they are")
async def speaker(readers: Readers, person: Person, order: Order) -> Card:
    """Go on with a transcript, now that the person has said which speaker they are."""
    recording = person.item(RECORDING, Recording, "transcript")
    if not recording or recording.result:
        return Card("" if recordings.was_handled(person) else "That transcript is no longer waiting. Send it again.")
    said, people = set(plain(order.text).split()), recording.people
    named = (
        [order.text] if order.text in people else [each for each in people if set() < said <= set(plain(each).split())]
    )
    if len(named) != 1:
        return recordings.go_on(person, recording)
    return await _finish(readers, person, _with_sides(recording, named[0]))


@command("company")
def company(person: Person, order: Order) -> Card | None:
    """Say whose interview it was."""
    if not (found := person.ledger.get(Interview, order.id)):
        return Card(GONE)
    if order.text and not order.was_read:
        return None
    screening = bool(found[1].debrief and found[1].debrief.screening)
    named = list(name_company(person, order.id, order.text, said := Said(person.now), screening=screening))
    filing.file_named_pay(person)
    return Card(remarks=tuple(with_questions(person, named, said)))


@command("debrief-again")
async def debrief_again(readers: Readers, person: Person, order: Order) -> Card:
    """Have the model read what it failed on. If it fails again, core offers this same order once more."""
    retry = person.vault.items(RETRY, Retry, person.now, order.id).get(order.id)  # this turn has just dropped it
    if not (retry and (recording := retry.recording)):
        return Card("I no longer have those words. If you still need a debrief, send them again.")
    result, remarks = await work_out(readers, person, recording)
    if calls.troubles():
        recordings.keep_for_retry(person, recording)
        return Card("The debrief stays as it was for now.")
    person.drop(RETRY, order.id)
    waiting = next((each for each in person.items(RECORDING, Recording).values() if each.id == recording.id), None)
    saved = [each for each in person.ledger.of(Interview) if each[1].fingerprint == result.fingerprint]
    if waiting and waiting.turns != recording.turns:  # they have added to it since
        return await _finish(readers, person, waiting.model_copy(update={"result": None}), save=False, by_command=False)
    if saved and not waiting:
        ((record, old),) = saved[-1:]
        same_day = result.model_copy(update={"day": old.day})
        card = filing.save(person, recording.model_copy(update={"id": record.id}), same_day)
    else:
        card = recordings.go_on(person, recording.model_copy(update={"result": result}))
    return card + Card(remarks=tuple(remarks))


async def _from_text(readers: Readers, person: Person, recording: Recording, text: str, *, by_command: bool) -> Card:
    try:
        transcript = await asyncio.to_thread(parse_transcript, text)
    except Unreadable as error:
        return Card(literal(f"I couldn't debrief that. {error}"))
    parts = {
        "mode": "transcript",
        "about": paragraphs(recording.about, transcript.header),
        "people": transcript.speakers,
        "turns": (
            *(("", words) for _, words in recording.turns),
            *((each.speaker, each.text) for each in transcript.turns),
        ),
        "source": text,
    }
    recording, brief = recording.model_copy(update=parts), person.brief()
    names = [*brief.facts("name"), *(each.career.name for each in brief.of(Resume)[-1:] if each.career)]
    me = candidate_in(transcript, list(filter(None, names))) if recording.people else ""
    if me is None:
        return recordings.go_on(person, recording)
    return await _finish(readers, person, _with_sides(recording, me), by_command=by_command)


async def _finish(
    readers: Readers, person: Person, recording: Recording, *, save: bool | None = None, by_command: bool = True
) -> Card:
    """Debrief it, and save that or ask whether to. Unless told which, only what looks like an interview is saved."""
    result, remarks = (recording.result, []) if recording.result else await work_out(readers, person, recording)
    if recordings.has_findings(result.debrief) if save is None else save:
        recordings.drop(person, recording)
        card = filing.save(person, recording, result)
    else:
        card = recordings.go_on(person, recording.model_copy(update={"result": result}))
    if by_command and calls.troubles() and not recording.result:
        card += recordings.keep_for_retry(person, recording)
    return card + Card(remarks=tuple(remarks))


def _with_sides(recording: Recording, me: str) -> Recording:
    sides = tuple(("" if not who else "me" if who == me else "them", words) for who, words in recording.turns)
    return recording.model_copy(update={"turns": sides})


def _unfinished(person: Person) -> Recording | None:
    recording = recordings.latest(person)
    return recording if recording and recording.turns else None


def _start(person: Person, mode: matching.Mode, order: Order) -> Card:
    if order.was_read and recordings.was_handled(person):
        return Card()
    if order.name != "start-over" and (unfinished := _unfinished(person)):
        whose = f" for {name}" if (name := unfinished.known.company) else ""
        text = f"You have an unfinished debrief{whose}. Go on with it, or discard it and start anew?"
        anew = DISCARD.model_copy(
            update={"order": order.model_copy(update={"name": "start-over", "option": mode}), "wordy": True}
        )
        return Card(literal(text), asks=True, actions=(yes(button("Go on", "record", text="resume")), anew))
    named = person.brief().company(order.text)
    named = named or (as_name(clip(order.text, 80)) if order.was_read else "")
    known = Interview(company=named, role=order.role, day=order.last_day or order.first_day)
    ids = (*order.ids, order.text)
    if order.text and not (named or order.text in person.ledger.records):  # the debrief's reader will make it out
        return recordings.go_on(person, Recording(id=new_id(), mode=mode, about=order.text))
    return recordings.go_on(person, matching.begin(person, mode, known, ids))
