"""From an interview's words to its stored debrief, its promises and its short-lived transcript."""

import asyncio
import re
from datetime import date, datetime, time, timedelta

from bot.agents import debriefer
from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.agents.model import ModelDown
from bot.core import applications, offers, recordings, state, todos
from bot.core.agenda import todo_line
from bot.core.state import Recording, Transcript
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.debriefs import describe, extract, pay_asked_for
from bot.knowledge.interview_names import company_in, day_in, greeting_in, opening_of, round_in
from bot.knowledge.money import parse_money
from bot.knowledge.occupations import title_in
from bot.knowledge.wording import count, label, literal
from bot.memory.records import Commitment, Debrief, Figure, Interview, Record

_RECENT = timedelta(days=7)


async def work_out(turn: Turn, recording: Recording) -> Interview:
    """Debrief an interview, with the model if there is one, and tell which interview it was."""
    found = await _read(turn, recording)
    about, turns = recording.about, recording.turns
    account = "\n".join(words for side, words in turns if not side)[:300]
    opening = opening_of(account) or greeting_in(" ".join(words for side, words in turns[:4] if side == "them"))
    company = (
        company_in(about, turn.companies, recording.people)
        or found.company
        or company_in(f"{opening}\n{account}", turn.companies, recording.people)
    )
    return Interview(
        company=company,
        role=title_in(about.partition("\n")[0]) or found.role,
        round=round_in(about) or found.round or round_in(opening),
        day=day_in(about, turn.now) or day_in(found.when, turn.now) or day_in(opening_of(account), turn.now),
        debrief=found.debrief,
        fingerprint=turn.vault.key.digest(*(" ".join(words.split()) for _, words in recording.turns)),
    )


def save(turn: Turn, recording: Recording, new: Interview) -> Card:
    """Store a debrief on the interview that it belongs to. The same one sent again replaces it."""
    recordings.drop(turn, recording)
    debrief = new.debrief or Debrief()
    if not turn.preferences.memory_on:
        return Card(recordings.preview(debrief), warnings=("Memory is off, so this wasn't saved.",))
    quote = recording.about.partition("\n")[0][:200] or "your debrief"
    if record := _same_interview(turn, recording, new):
        known = {
            name: value
            for name, value in new
            if value and name != "role" and not (name == "company" and getattr(record.body, name))
        }
        record = turn.ledger.revise(
            record, record.body.model_copy(update=known | {"last_day": None, "when": ""}), quote
        )
    else:
        if not new.day:
            turn.outcome.warn("I took it to be today's. If not, change the date with Edit.")
        record = turn.ledger.add(
            new.model_copy(update={"day": new.day or turn.now.date()}),
            quote,
            "document" if recording.people else "stated",
        )
    applications.name_company(turn, record, getattr(record.body, "company", ""))
    record = turn.ledger.records[record.id]
    keep_promises(turn, record, said_then=bool(recording.people))
    text = recording.source or "\n\n".join(words for _, words in recording.turns)
    days = timedelta(days=turn.install.settings.coach_transcript_days)
    pay = pay_asked_for(recording.turns)
    turn.put(state.TRANSCRIPT, record.id, Transcript(text=text, pay=pay), turn.ledger.now + days)
    keep_figure(turn, record, pay)
    return show(turn, record)


def title(turn: Turn, record: Record) -> str:
    """Name an interview at the start of a line, even one with no company."""
    return re.sub("^interview", "Interview", label(record.body, turn.now.date()))


def show(turn: Turn, record: Record, *, full: bool = False) -> Card:
    """Present an interview, with what is still owed from it."""
    interview = record.body
    if not isinstance(interview, Interview):
        return Card("That's no longer in my memory.")
    heading = f"**{literal(title(turn, record))}**"
    edit = Action(label="Edit the date", command=f"change {record.id}", form=True)
    if not interview.debrief:
        verbs = (("Make a plan", "plan"), ("Debrief", "debrief"), ("Move", "move"), ("Delete", "delete"))
        return Card(heading, actions=tuple(Action(label=name, command=f"{verb} {record.id}") for name, verb in verbs))
    owed = [
        literal(todo_line(todo, turn))
        for _, todo in todos.open_todos(turn)
        if todo.interview == record.id and not todo.planned
    ]
    more = (
        Action(label="Transcript", command=f"transcript {record.id}")
        if full
        else Action(label="Full debrief", command=f"interviews {record.id}")
    )
    return Card(paragraphs(heading, describe(interview.debrief, full), bullets("Promised", owed)), actions=(more, edit))


def keep_promises(turn: Turn, record: Record, *, said_then: bool) -> None:
    """Turn a debrief's promises into to-dos. In a transcript, "Friday" counts from the day of the interview."""
    interview = record.body
    if not (isinstance(interview, Interview) and interview.debrief and interview.day):
        return
    earlier = {
        each.quote: (each, todo)
        for each, todo in turn.ledger.of(Commitment)
        if todo.interview == record.id and not todo.planned
    }
    said_at = datetime.combine(interview.day, interview.clock or time(9), turn.habits.zone) if said_then else turn.now
    for promise in interview.debrief.promises:
        _, before = earlier.pop(promise.quote, (None, None))
        if not before or before.state == "open":
            todo = Commitment(
                what=before.what if before else promise.what,
                owner=promise.owner,
                company=interview.company,
                interview=record.id,
                deadline=True,
            )
            asked, zone_asked = turn.outcome.model_copy(deep=True), turn.preferences.zone_asked
            todos.add(turn, todo, promise.quote, promise.when, said_at)
            if asked.awaits and turn.outcome.awaits != asked.awaits:  # their next message can answer only one
                turn.outcome, turn.preferences.zone_asked = asked, zone_asked
                if interview.company:  # otherwise it is asked once they have named it
                    turn.outcome.warn(f"Check the date for “{todo.what}” in !todo.")
    for each, todo in earlier.values():
        if todo.state == "open" and each.id not in turn.ledger.before:
            turn.ledger.retire(each, "superseded")


def keep_figure(turn: Turn, record: Record, quote: str) -> None:
    """Note the pay that they asked for in an interview, once its company is known."""
    interview, pay = record.body, parse_money(quote, turn.brief().currency)
    if isinstance(interview, Interview) and interview.company and interview.day and pay:
        is_total = re.search(r"(?i)\b(total|tc|ote|all.in)\b", quote)
        figure = Figure(company=interview.company, pay=pay, basis="total" if is_total else "base", on=interview.day)
        offers.add_figure(turn, figure, quote, record.source)


def awaiting_debrief(turn: Turn, company: str = "") -> Record | None:
    """Give the one recent interview that has no debrief yet."""
    today = turn.now.date()
    recent = [
        record
        for record, each in turn.ledger.of(Interview)
        if not each.debrief
        and (each.day or today) <= today <= (each.last_day or each.day or date.min) + _RECENT
        and (not company or same_company(company, each.company))
    ]
    return recent[-1] if len(recent) == 1 or (recent and company) else None


async def _read(turn: Turn, recording: Recording) -> debriefer.Verified:
    if model := turn.install.model:
        pieces, answers = await asyncio.to_thread(debriefer.requests, recording.turns), []
        try:
            for number, piece in enumerate(pieces, 1):
                await turn.show(f"Reading part {number} of {len(pieces)}…" if len(pieces) > 1 else "")
                answers.append(await model.complete(debriefer.INSTRUCTION, piece, debriefer.Findings))
            found = await asyncio.to_thread(debriefer.verify, answers, recording.turns)
            if found.dropped:
                turn.outcome.warn(f"I left out {count(found.dropped, 'point')} that I couldn't find in the words.")
            return found
        except ModelDown as trouble:
            turn.outcome.warn(f"The model {trouble}, so this is a basic debrief.")
            turn.model_failed(trouble, recording=recording)
    return debriefer.Verified(await asyncio.to_thread(extract, recording.turns), "", "", "", "", 0)


def _same_interview(turn: Turn, recording: Recording, new: Interview) -> Record | None:
    for record, old in turn.ledger.of(Interview):
        is_that_day = old.day and (day := new.day or turn.now.date()) and old.day <= day <= (old.last_day or old.day)
        is_that_round = not (old.round and new.round) or old.round.casefold() == new.round.casefold()
        is_resent = (
            recording.source
            and old.fingerprint == new.fingerprint
            and (not (old.company and new.company) or same_company(old.company, new.company))
        )
        if record.id == recording.id or is_resent:
            return record
        if is_that_day and is_that_round and same_company(old.company, new.company) and (new.day or not old.debrief):
            return record
    return None if new.day else awaiting_debrief(turn, new.company)
