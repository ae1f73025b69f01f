"""A command that is asked for in words, and the free text that follows one."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache

from bot.basic.clocks import find_zone
from bot.basic.dates import find_when, is_a_time_or_length, span_of
from bot.basic.edits import edited, is_unclear, renamed
from bot.basic.findings import moved
from bot.basic.interview_names import company_in, day_in
from bot.basic.meant import interview_just_named, interviews_at, name_to_forget, records_named, todo_meant
from bot.basic.patterns import phrase
from bot.basic.reminder_words import reminders_in
from bot.basic.tables import table
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.reading import Need, Reading, Wish
from bot.core.shapes import Change
from bot.features.pay.lookup import HOURLY, YEARLY
from bot.features.reminders.todos import TodoChange

_LONGEST_PHRASE = 500
_POLITE = re.compile(r"(?i)^(?:(?:please|pls|ok(?:ay)?|hey|so|and|also|now|can you|could you|i want you to),? )+")
_THANKS = re.compile(r"(?i),? (?:please|pls|thanks)$")
_NUMBER = re.compile(r"(?i)#?(\d{1,3})\b(?! ?(?:h|min|day|w\w*k|[ap]m|:))")
_HOURS = re.compile(r"(?:from |between )?(?:(before|until|after|past) )?(\d[\d:.]* ?(?:[ap]m?\b)?)")


@dataclass(frozen=True)
class Asked:
    """A command's name and text, with the words that asked for it."""

    name: str
    text: str
    quote: str
    brief: Brief
    context: Mapping[str, object]

    @property
    def ids(self) -> tuple[str, ...]:
        """The records that a pressed button was for."""
        return self.brief.message.command.ids if self.brief.message.command else ()

    def wish(self, **parts: object) -> Reading:
        """Give the command, with some parts changed."""
        given = {"quote": self.quote, "name": self.name, "text": self.text[:2000], "ids": self.ids} | parts
        return Reading(commands=(Wish.model_validate(given),))


def bare(words: str) -> str:
    """Give a short message without its courtesies, or "" for a long one."""
    plain = words.replace("’", "'").rstrip(" .!?") if len(words) < _LONGEST_PHRASE else ""
    return _THANKS.sub("", _POLITE.sub("", plain))


def command_in(words: str, brief: Brief, context: Mapping[str, object]) -> Reading | None:
    """Read some words that are all one command."""
    sections = ["debriefing"] * ("open_debrief" in context) + ["practising"] * bool(brief.thread.practice) + ["always"]
    plain = bare(re.sub(r"(?<!\S)\w+(?![^ ?!])", lambda word: table("phrases")["short"].get(word[0], word[0]), words))
    for key, pattern in (each for section in sections for each in _phrases(section)):
        if found := pattern.fullmatch(plain):
            name, _, fixed = key.partition(" ")
            if reading := read_command(Asked(name, found.groupdict().get("text") or fixed, words, brief, context)):
                return reading
    return None


def read_command(asked: Asked) -> Reading | None:
    """Read a command's text. None means that it could not be, or that the words were not for it after all."""
    return _READERS.get(asked.name, Asked.wish)(asked)


@cache
def _phrases(section: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(key, phrase(each)) for key, patterns in table("phrases")[section].items() for each in patterns]


def _changing(change: Change | None) -> Reading | None:
    return Reading(changes=(change,)) if change else None


def _remind(asked: Asked) -> Reading:
    changes = tuple(each.model_copy(update={"quote": asked.quote}) for each in reminders_in(asked.text, asked.brief))
    if not changes:  # a reminder with no task and no time is answered with a question
        return Reading(changes=(TodoChange(quote=asked.quote),), unread=(asked.quote,))
    return Reading(changes=changes)


def _numbered(asked: Asked) -> tuple[str | None, str]:
    """Give the id that a button or a leading number names, and the words after it. A wrong number gives None."""
    numbers = asked.context.get("todo_numbers")
    if asked.ids or not (found := _NUMBER.match(asked.text)):
        return next(iter(asked.ids), ""), asked.text
    return numbers.get(int(found[1])) if isinstance(numbers, dict) else None, asked.text[found.end() :].strip()


def _close(asked: Asked) -> Reading | None:
    numbers = re.split(r"(?:,| and| &|,? )+ ?", asked.text)
    if len(numbers) > 1 and all(each.lstrip("#").isdecimal() for each in numbers):
        found = [_close(replace(asked, text=each)) or Reading() for each in dict.fromkeys(numbers)]
        changes = tuple(change for each in found for change in each.changes)
        return Reading(changes=changes) if len(changes) == len(found) else Reading(unread=(asked.quote,))
    name, words = _numbered(asked)
    if name == "":
        name = todo_meant(words, asked.brief, only_shown=asked.name == "cancel" and not asked.brief.message.command)
    if name and not _NUMBER.search(words):
        return _changing(TodoChange(quote=asked.quote, op="done" if asked.name == "done" else "cancel", id=name))
    if _NUMBER.match(asked.text):
        return Reading(unread=(asked.quote,))
    return asked.wish() if asked.brief.message.command and not name else None


def _put_off(asked: Asked) -> Reading | None:
    name, words = _numbered(asked)
    if name == "" and not is_a_time_or_length(words, asked.brief):
        name, words = [*re.split(r"(?i) (?=to |until |for )", words, maxsplit=1), ""][:2]
    if name is None or (words and not is_a_time_or_length(words, asked.brief)) or not (words or asked.name == "snooze"):
        return None
    return _changing(moved(asked.name, name, words or "tomorrow", asked.quote, asked.brief))


def _later(asked: Asked) -> Reading | None:
    """Only a to-do that has just been shown is put off by a bare "later"."""
    name, is_vague = todo_meant("", asked.brief, only_shown=True), asked.text.lower().startswith("later")
    if not name or (asked.text and not (is_vague or is_a_time_or_length(asked.text, asked.brief))):
        return None
    return _changing(moved("snooze", name, "" if is_vague else asked.text, asked.quote, asked.brief))


def _pause(asked: Asked) -> Reading | None:
    if asked.text in ("", "off"):
        return asked.wish()
    span = span_of(asked.text, asked.brief)
    return span and asked.wish(text="", first_day=span[0])


def _listing(asked: Asked) -> Reading:
    span = span_of(asked.text, asked.brief, past=asked.name == "jobs")
    return asked.wish(text="", first_day=span[0], last_day=span[1]) if span else asked.wish()


def _about_records(asked: Asked) -> Reading | None:
    if asked.text in ("", "everything", "guesses", "conversations") or asked.brief.company(asked.text):
        return asked.wish()
    if asked.name == "forget" and (name := name_to_forget(asked.text, asked.brief)):
        return asked.wish(text=name)
    if records := records_named(asked.text, asked.brief, by_quote=asked.name == "why"):
        is_one = len(records) == 1 or asked.name == "why"  # several ids would all be erased together
        return asked.wish(text="", ids=[each.id for each in records]) if is_one else asked.wish()
    if subject := asked.text.partition(" about ")[2]:
        return _about_records(replace(asked, text=subject))
    return asked.wish() if asked.name == "forget" or asked.brief.message.command else None


def _edit(asked: Asked) -> Reading | None:
    which, _, words = asked.text.partition(" to ")
    records = records_named(which, asked.brief)
    if renames := renamed(records, which, words, asked.quote):
        return Reading(changes=renames)
    edits = ((each.id, edited(each, words, asked.quote, asked.brief)) for each in records if words)
    changes = {name: change for name, change in edits if change}
    is_clear = not any(is_unclear(each, which, words) for each in records)
    if len(changes) == 1 and is_clear:
        return Reading(changes=tuple(changes.values()))
    if asked.text and not asked.brief.message.command:
        return None
    if not changes:
        return asked.wish(text="", ids=[each.id for each in records])
    return asked.wish(ids=list(changes), role=words[:200] if is_clear else "")


def _change(asked: Asked) -> Reading | None:
    record = next((each for each in asked.brief.records if each.id in asked.ids), None)
    return _changing(edited(record, asked.text, asked.quote, asked.brief)) if record else None


def _settings(asked: Asked) -> Reading | None:
    words = asked.text.lower().replace("midnight", "12am").replace("noon", "12pm")
    if words in ("", "off", "digest on", "digest off"):
        return asked.wish(text="quiet off" if words == "off" else words)
    match _HOURS.findall(words):
        case [("before" | "until", end)]:
            return asked.wish(text=f"quiet -{end}")
        case [("after" | "past", start)]:
            is_evening = re.fullmatch(r"([1-9]|1[01])([:.]\d\d)? ?", start)
            return asked.wish(text=f"quiet {start.strip()}{'pm' * bool(is_evening)}-")
        case [("before", end), (_, start)] | [(_, start), (_, end)]:
            return asked.wish(text=f"quiet {start.strip()}-{end}")
    return None


def _plan(asked: Asked) -> Reading | None:
    """Read "Norvale, staff engineer, 5 days". Its parts are told apart by what they look like."""
    brief, parts, is_typed = asked.brief, dict[str, object](), asked.brief.message.command
    if re.fullmatch(r"(?i)|it|that|this|(my|the|this) (next )?interview", asked.text):
        return asked.wish(text="", ids=[each.id] if asked.text and (each := interview_just_named(brief)) else [])
    for part in re.split(r", ?| (?:for|in|at|with)(?: an?| the)? | (?=\d+ days?$)", asked.text[:200]):
        if days := re.fullmatch(r"(?i)(\d\d?) days?", part):
            parts["last_day"] = brief.now.date() + timedelta(int(days[1]))
        elif span := span_of(part, brief):
            parts["last_day"] = span[0]
        elif title_in(part) and not brief.company(part):
            parts["role"] = part
        elif company := company_in(
            f"at {brief.company(part) or (part.title() if is_typed else part)}", brief.companies
        ):
            parts["text"] = company
        else:
            return None
    return asked.wish(**{"text": ""} | parts)


def _prepare(asked: Asked) -> Reading | None:
    """Only an interview that is booked gets a plan. For any other, this asks for advice."""
    company = asked.brief.company(asked.text)
    return asked.wish(name="plan", text=company) if company and interviews_at(company, asked.brief) else None


def _debrief(asked: Asked) -> Reading | None:
    day, dated = day_in(asked.text, asked.brief.now), find_when(asked.text, asked.brief.now, past=True)
    name = re.sub(r"(?i)(?:^|,? )from$", "", dated.rest).strip(" ,") if dated else asked.text
    is_a_name = name[:1].isalnum() and " " not in name and name.lower() not in ("interview", "it", "that", "call")
    company = name if is_a_name else company_in(f"at {asked.text}", asked.brief.companies)
    is_told = not asked.brief.message.command and phrase("{TOLD}").match(asked.text)  # "debrief was useless"
    return None if is_told else asked.wish(text=company[:200], last_day=day)


def _salary(asked: Asked) -> Reading:
    role, _, places = re.sub(r"(?i)(^| )in (?!.* in )", "\0", asked.text[:300]).partition("\0")
    role, hourly = re.subn(r"(?i)\b(hourly|per hour)\b", "", role)
    named = tuple(filter(None, re.split(r"(?i) (?:vs\.?|versus|and|or) ", places.strip())))
    return Reading(asks=(Need(route="salary", role=role, places=named, topic=HOURLY if hourly else YEARLY),))


def _openings(asked: Asked) -> Reading:
    role, _, place = f" {asked.text[:200]}".partition(" in ")
    return asked.wish(role=re.sub(r"(?i) (jobs|openings|roles)$", "", role).strip(), text=place)


_READERS: dict[str, Callable[[Asked], Reading | None]] = {
    "remind": _remind,
    "done": _close,
    "cancel": _close,
    "snooze": _put_off,
    "move": _put_off,
    "later": _later,
    "pause": _pause,
    "jobs": _listing,
    "replied": lambda asked: asked.wish(name="jobs") if asked.brief.company(asked.text) else None,
    "coming-up": _listing,
    "why": _about_records,
    "forget": _about_records,
    "edit": _edit,
    "change": _change,
    "settings": _settings,
    "timezone": lambda asked: replace(asked, text=find_zone(asked.text) or asked.text).wish(),
    "plan": _plan,
    "prepare": _prepare,
    "debrief": _debrief,
    "salary": _salary,
    "openings": _openings,
}
