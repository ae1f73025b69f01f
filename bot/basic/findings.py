"""Turning what the patterns found into the changes that a reader gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, get_args

from bot.basic.dates import find_when, said_at, when_of
from bot.basic.english import number_words
from bot.basic.meant import companies_in, interview_just_named, interviews_at, one_of, todo_meant
from bot.basic.money import pay_of
from bot.basic.patterns import Finding, mode_in, phrase
from bot.basic.rules import checks_for
from bot.basic.slots import has_loose_edge, is_plain_job
from bot.core.brief import Brief
from bot.core.companies import lengthened, same_company
from bot.core.reading import Reading
from bot.core.shapes import ASK_WHICH, NEW, Change
from bot.features.applications.changes import ApplicationChange
from bot.features.applications.tracker import role_words, same_role
from bot.features.interviews.booking import InterviewChange
from bot.features.offers.changes import OfferChange
from bot.features.offers.figures import FigureChange
from bot.features.profile.beliefs import COMPANY_FIELDS
from bot.features.profile.changes import FactChange, NoteChange, RuleChange
from bot.features.profile.places import country_and_zone
from bot.features.reminders.todos import TodoChange
from bot.memory.records import Application, FactField, Interview, Offer, RuleField

_DETAILS = {"job_note": "note"} | {name: name for name in ("referrer", "agency", "contact", "source", "link")}
_CHANGE_OF_MIND = re.compile(
    r"(?i)\b(?:(?<!right )now|instead|actually|no longer|any ?more|after all|these days|lower|drop|change|set|make)\b"
)
_MOVED = re.compile(r"(?i)resched|postpon|\b(?:moved?|push(?:ed)?|changed?(?! their)|(?:is|'s|interview) now)\b")
_MAYBE_MOVED = re.compile(r"(?i)\b(?:now|instead|actually)\b")
_ANY_CALL = re.compile(r"(?i)\b(?:call|chat) (?:w|@|at )(?!.*recruiter)")  # "with Mom"


def as_changes(findings: Sequence[Finding], brief: Brief) -> Reading:
    """Give one change for each fact, job, offer or to-do. What cannot be made into one is unread."""
    groups: dict[object, list[Finding]] = {}
    for each in (*findings, *_implied(findings)):
        if each.field != "application" or each.value not in ("saved", "applied"):  # else it may be a new employer
            each = replace(each, company=lengthened(each.company, brief.companies))
        is_of_a_job = each.field in ("application", "followed_up", *_DETAILS)
        key = each.company if each.field.startswith("offer_") else (each.quote, each.company) if is_of_a_job else each
        groups.setdefault(key, []).append(each)
    made = [(group[0], _change(group, brief)) for group in groups.values()]
    return Reading(
        changes=tuple(change for _, change in made if change),
        unread=tuple(first.clause or first.quote for first, change in made if not change),
    )


def _implied(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Give the application what an interview or a declined offer has no place for: a contact, and a date."""
    for each in findings:
        if each.field == "interview" and each.company and each.detail:
            yield replace(each, field="contact", value=each.detail, when="")
        elif each.field == "declined_offer" and each.when:
            yield replace(each, field="application", value="declined", company=each.value)


def _change(group: list[Finding], brief: Brief) -> Change | None:
    first = group[0]
    if any((each.when and not when_of(each.when, brief)) or _is_qualified(each, brief) for each in group):
        return None
    if first.field in (*get_args(FactField), *get_args(RuleField)):
        change = belief(first, brief)
    elif first.field.startswith("offer_"):
        change = _offer(group, brief)
    elif first.field == "note":
        change = NoteChange(quote=first.quote, text=first.value)
    elif first.field == "interview":
        change = _interview(first, brief)
    elif first.field == "told_figure":
        change = _figure(first, brief)
    elif first.field in ("promise", "their_promise", "todo_done", "todo_moved"):
        change = _todo(first, brief)
    else:
        change = _application(group, brief)
    employer = first.value if first.field in COMPANY_FIELDS else first.company
    is_loose = employer and not brief.company(employer) and has_loose_edge(employer, first.clause or first.quote)
    is_unsure = is_loose or any(each.unsure for each in group) or not is_plain_job(getattr(change, "role", ""))
    return change.model_copy(update={"unsure": True}) if change and is_unsure else change


def _is_qualified(found: Finding, brief: Brief) -> bool:
    """Tell whether words that were not read may change what an amount comes to."""
    text = " ".join(f"{brief.message.words} {brief.message.others_text}".split())
    before, _, tail = text.partition(found.value) if found.value else ("", "", "")
    if found.field in ("offer_base", "offer_total"):
        return bool(phrase("{AFTER_AN_OFFER}").search(tail) or phrase("{SHORT_WEEK}").search(before))
    return found.field in ("pay_floor", "told_figure") and bool(phrase(r"[ ,(]*{QUALIFIER}").match(tail))


def belief(found: Finding, brief: Brief) -> Change | None:
    """Give a fact or a rule. A change of mind counts only in its own clause."""
    is_retracted, cue = found.op == "retract", _CHANGE_OF_MIND.search(found.clause)
    parts = {"quote": found.quote, "id": found.id, "field": found.field, "value": found.value, "detail": found.detail}
    parts["changed_mind"] = found.quote if is_retracted or cue else ""
    if found.field == "location":
        parts["country"], parts["zone"] = country_and_zone(found.value)
    if found.field in get_args(FactField):
        return FactChange.model_validate(parts | {"op": "replace" if found.op == "set" else found.op})
    if found.field != "pay_floor" or is_retracted:
        return RuleChange.model_validate(parts | {"op": found.op})
    pay = pay_of(found.value, brief)
    return RuleChange.model_validate(parts | {"pay": pay, "basis": found.detail, "detail": ""}) if pay else None


def _application(group: list[Finding], brief: Brief) -> Change:
    first = group[0]
    stage = first.value if first.field == "application" else None
    roles = [role_words(job.role) for job in brief.of(Application) if same_company(job.company, first.company)]
    # Beside "Senior Analyst", "Analyst" may be short for it, or another job.
    named = role_words(first.role)
    is_short = stage not in ("saved", "applied") and named not in roles and any(set() < named < each for each in roles)
    # With no company, only a date for the one application just shown needs no question.
    shown = [each.id for each in brief.on_screen if isinstance(each.body, Application)] if not first.company else []
    is_redated = stage == "applied" and first.when and len(shown) == 1 and _MAYBE_MOVED.search(first.clause)
    name = shown[0] if is_redated else ASK_WHICH if is_short else ""
    return ApplicationChange.model_validate(
        {"quote": first.quote, "company": first.company, "role": first.role, "stage": stage}
        | {"checks": checks_for(brief, first.quote, first.role) if stage in ("saved", "applied") else ()}
        | {"id": name, "unsure": not (first.company or is_redated)}
        | {
            "when": when_of(first.when or _date_left_unread(first, brief), brief, past=True),
            "followed_up": first.field == "followed_up",
        }
        | {_DETAILS[each.field]: each.value for each in group if each.field in _DETAILS}
    )


def _date_left_unread(found: Finding, brief: Brief) -> str:
    """Give a date in the rest of its sentence, so that the question about it shows that day."""
    rest = re.split(r"[.!?\n]", brief.message.words.partition(found.quote)[2])[0] if found.unsure else ""
    return when.text if (when := find_when(rest, brief.now, past=True)) and when.day <= brief.now.date() else ""


def _interview(found: Finding, brief: Brief) -> Change:
    """Tell a new interview from news of one that is known. Another time or another round is another interview."""
    is_off, is_move = found.op == "retract", found.op == "move" or bool(_MOVED.search(found.clause))
    may_be_move = bool(_MAYBE_MOVED.search(found.clause))
    known = [each for each in interviews_at(found.company, brief) if same_role(each[1].role, found.role)]
    of_round = [each for each in known if _is_round(each[1], found.value)]
    if is_off:
        known = [each for each in of_round or known if _could_be_at(each[1], found.when, brief)]
    elif is_move or may_be_move:
        known = of_round or (known if is_move else [])
    else:
        coming = (each for each in of_round if found.company and each[1].is_coming(brief.now.date()))
        known = [each for each in coming if _could_be_at(each[1], found.when, brief)]
    was = known[0][1].day if len(known) == 1 and is_move else None
    is_any_call = not (found.value or brief.company(found.company)) and bool(_ANY_CALL.search(found.quote))
    return InterviewChange(
        quote=found.quote,
        id=one_of([record.id for record, _ in known]) or (NEW if is_off else ""),
        unsure=may_be_move and not (is_move or is_off) if known else is_any_call,
        op="cancel" if is_off else "postpone" if is_move and not found.when else "set",
        company=found.company,
        role=found.role,
        round=found.value,
        place=found.place,
        screening=bool(re.search(r"(?i)screen|recruiter|intro", found.value)),
        when=when_of(found.when, brief, was=was),
        minutes=dated.lasts if (dated := find_when(found.when, said_at(brief))) else None,
    )


def _is_round(old: Interview, name: str) -> bool:
    first, second = (role_words(each.replace("-", "")) - {"round", "interview"} for each in (old.round, name))
    return first <= second or second <= first


def _could_be_at(old: Interview, words: str, brief: Brief) -> bool:
    if not (old.day and (new := find_when(words, said_at(brief)))):
        return True
    is_day = old.day <= (new.last_day or new.day) and new.day <= (old.last_day or old.day)
    return is_day and (not (old.clock and new.clock) or old.clock == new.clock)


def _offer(group: list[Finding], brief: Brief) -> Change | None:
    first, terms = group[0], dict[str, Any]()
    for each in group:
        term = _term(each, brief)
        if None in term.values() or any(terms.get(name, value) != value for name, value in term.items()):
            return None
        terms |= term
    if not first.company and terms.keys() == {"deadline"}:  # "they" made the offer that was just shown
        shown = [each.id for each in brief.on_screen if isinstance(each.body, Offer)]
        terms |= {"id": one_of(shown), "unsure": not brief.of(Offer)}
    quote, place = first.clause or first.quote, next((each.value for each in group if each.field == "offer_place"), "")
    checks = checks_for(brief, quote, first.role, place)
    return OfferChange(quote=quote, company=first.company, role=first.role, checks=checks, **terms)


def _term(found: Finding, brief: Brief) -> dict[str, Any]:
    name, value = found.field.removeprefix("offer_"), found.value
    numbers = [float(each) for each in re.findall(r"\d+(?:\.\d+)?", value)]
    if name in ("deadline", "terms"):
        return {name: value or when_of(found.when, brief)}
    if name == "place":
        place = re.sub(r"^,? (?:in|from) ", "", phrase(r"{MODE}\b").sub("", value, 1))
        return {"place": place} | ({"work_mode": mode} if (mode := mode_in(value)) else {})
    if name == "vesting":
        years = int(numbers[0]) if numbers else number_words(1, 10).get(re.split("[ -]", value.lower())[0], 0)
        return {name: tuple(numbers)} if len(numbers) > 1 else {"vesting_years": years if 0 < years <= 10 else None}
    flags = {"guaranteed": {"bonus_guaranteed": True}, "per year": {"equity_per_year": True}}.get(found.detail, {})
    is_percent = name == "bonus" and value.lower().endswith(("%", "percent"))
    return {**flags, "bonus_percent": numbers[0]} if is_percent else {**flags, name: pay_of(value, brief)}


def _figure(found: Finding, brief: Brief) -> Change | None:
    pay, when = pay_of(found.value, brief), when_of(found.when, brief, past=True)
    parts = {"quote": found.quote, "company": found.company, "contact": found.detail, "basis": found.role}
    return FigureChange.model_validate(parts | {"pay": pay, "when": when}) if pay else None


def _todo(found: Finding, brief: Brief) -> Change | None:
    if found.field == "todo_moved":
        verb = "snooze" if "snooze" in found.quote.lower() else "move"
        return moved(verb, found.value, found.when, found.quote, brief)
    if found.op == "retract":
        return TodoChange(quote=found.quote, op="cancel", id=name) if (name := todo_meant(found.value, brief)) else None
    if found.field == "todo_done":
        name = todo_meant(found.value, brief, only_own=True)
        return TodoChange(quote=found.quote, op="done", id=name) if name else None
    nearby = [] if found.company else companies_in(brief.message.words, brief)
    company = found.company or (nearby[0] if len(nearby) == 1 else "")
    parts = {"quote": found.quote, "kind": found.field, "what": found.value, "company": company}
    return TodoChange.model_validate(parts | {"when": when_of(found.when, brief), "unsure": company != found.company})


def moved(verb: str, which: str, words: str, quote: str, brief: Brief) -> Change | None:
    """Move or snooze what `which` names: a record's id, a to-do's words, or "it"."""
    record = next((each for each in brief.records if each.id == which), None)
    if not record and verb == "move" and which.lower() in ("", "it", "that", "this", "i"):
        record = interview_just_named(brief)
    if record and isinstance(old := record.body, Interview):
        when = when_of(words, brief, past=True) if old.debrief else when_of(words, brief, was=old.day)
        return InterviewChange(quote=quote, id=record.id, when=when) if when else None
    name, when = record.id if record else todo_meant(which, brief), when_of(words, brief, reminds=True)
    return TodoChange(quote=quote, op="snooze" if verb == "snooze" else "set", id=name, when=when) if name else None
