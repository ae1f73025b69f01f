"""Interviews on the calendar: telling a new one from one that is known, and moving or cancelling it."""

import re
from datetime import date, timedelta

from bot.agents.reading import Change
from bot.core.evidence import sentence_of
from bot.core.matching import NEW, ask_which
from bot.core.timing import set_date
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.dates import When, find_when
from bot.knowledge.days import days_in
from bot.knowledge.tracker import role_words
from bot.knowledge.wording import label, literal
from bot.memory.records import Interview, Record

_MOVED = re.compile(
    r"(?i)resched|postpon|fell through|on hold|put off|delayed|\b(moved|pushed)\b(?! (me|on|forward|ahead)\b)"
)
_MAYBE_MOVED = re.compile(r"(?i)mov|push|instead|\bnow\b|actually|chang|new time|came up|no longer work|conflict")
_MOVABLE_FOR = timedelta(days=7)  # one that fell through is moved afterwards
_UNDATED = {"day": None, "last_day": None, "clock": None, "when": ""}


def amend(turn: Turn, change: Change) -> bool:
    """Cancel, move or add to the interview that some news is about. Give False if it is a new one."""
    words, when = f"{sentence_of(change, turn.message)} {change.detail}", find_when(change.when, turn.now)
    is_off, is_move = change.op == "retract", bool(_MOVED.search(words))
    may_move = is_off or is_move or bool(_MAYBE_MOVED.search(words))
    found = _meant(turn, change, when, may_move=may_move, must_exist=is_off or is_move)
    if len(found) > 1:
        ask_which(turn, "Which interview is that?", [change], {each.id: _name(turn, old) for each, old in found})
    elif not found:
        name = literal(f"{change.company} interview".strip())
        if is_off or (is_move and not when):
            turn.outcome.alert(f"I have no such {name} coming up, so I changed nothing.")
            return True
        if is_move:
            turn.outcome.alert(f"I had no {name} to move, so I'm taking this as a new one.")
        return False
    elif is_off:
        turn.ledger.retire(found[0][0], "retracted")
    elif is_move and not when:
        record, old = found[0]
        turn.ledger.revise(record, old.model_copy(update=_UNDATED), change.quote)
        turn.outcome.alert(
            "I've cleared that interview's date and stopped its reminders. Tell me when you have a new one."
        )
    else:
        record, old = found[0]
        turn.outcome.known = True
        if change.value and change.value != old.round:
            record = turn.ledger.revise(record, old.model_copy(update={"round": change.value}), change.quote)
        loses_time = when and old.clock and not when.clock
        if may_move and loses_time:
            turn.outcome.warn("I don't have the new time yet. Tell me when you do.")
        if may_move or not loses_time:
            set_date(turn, record, change.when)
    return True


def book(turn: Turn, change: Change, company: str, role: str) -> Record:
    """Add an interview. With no company, a question about its date waits, since one answer is awaited at a time."""
    interview = Interview(company=company, role=role, round=change.value, when="" if company else change.when)
    record = turn.ledger.add(interview, change.quote, turn.source)
    outcome, zone_asked = turn.outcome.model_copy(deep=True), turn.preferences.zone_asked
    set_date(turn, record, change.when)
    if not company:
        turn.outcome.questions, turn.outcome.actions = outcome.questions, outcome.actions
        turn.preferences.zone_asked = zone_asked
    return turn.ledger.records[record.id]


def finish_booking(turn: Turn, record: Record) -> None:
    """Ask what had to wait until an interview's company was known. `record` is as it was before."""
    body, said = record.body, record.at.astimezone(turn.habits.zone)
    if isinstance(body, Interview) and not (body.company or body.zone or body.debrief):
        set_date(turn, turn.ledger.records[record.id], body.when, None if said.date() == turn.now.date() else said)


def is_coming(interview: Interview, today: date) -> bool:
    """Tell whether an interview has yet to happen."""
    return not interview.debrief and (interview.last_day or interview.day or today) >= today


def _meant(
    turn: Turn, change: Change, when: When | None, *, may_move: bool, must_exist: bool
) -> list[tuple[Record, Interview]]:
    today = turn.now.date()
    found = [
        (record, old)
        for record, old in turn.ledger.of(Interview)
        if change.id != NEW
        and is_coming(old, today - _MOVABLE_FOR if may_move else today)
        and (not change.company or same_company(old.company, change.company))
        and (not old.role or role_words(change.role) <= role_words(old.role))
    ]
    if chosen := [each for each in found if each[0].id == change.id]:
        return chosen
    if not may_move:
        return [each for each in found if _is_same(each[1], change, when)][-1:]
    if change.op == "retract" and when:  # the date says which one is off
        has_day = days_in(change.when, turn.now, False)
        found = [each for each in found if (_is_at(each[1], when) if has_day else each[1].clock == when.clock)]
    found = [each for each in found if _is_round(each[1], change.value)] or (found if must_exist else [])
    return [each for each in found if is_coming(each[1], today)] or found


def _is_same(old: Interview, change: Change, when: When | None) -> bool:
    """Tell whether news only adds to what was known. Another time or another round is another interview."""
    if when and when.clock and (when.day, when.clock) == (old.day, old.clock):
        return not (old.role and change.role) or role_words(old.role) == role_words(change.role)
    is_vague = not when or ((old.last_day or not old.day) and change.company)
    return _is_round(old, change.value) and bool(is_vague or (when and old.day and _is_at(old, when)))


def _is_at(old: Interview, when: When) -> bool:
    is_day = not old.day or (old.day <= (when.last_day or when.day) and when.day <= (old.last_day or old.day))
    return is_day and (not (old.clock and when.clock) or old.clock == when.clock)


def _is_round(old: Interview, name: str) -> bool:
    first, second = (role_words(each.replace("-", "")) - {"round", "interview"} for each in (old.round, name))
    return first <= second or second <= first


def _name(turn: Turn, interview: Interview) -> str:
    which = " ".join(filter(None, [interview.role, interview.round]))
    return label(interview.model_copy(update={"round": which}), turn.now.date()).replace(" interview", "", 1)
