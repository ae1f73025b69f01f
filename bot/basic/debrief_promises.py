"""Who said that they would do what, and what else comes next."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.basic.dates import find_when
from bot.basic.debrief_words import Said, cue, excerpt, until
from bot.basic.english import word_set
from bot.core.spelling import plain
from bot.memory.debriefs import Point, Promise
from bot.memory.values import Owner

_ANY_DAY = datetime(2028, 1, 5, tzinfo=UTC)  # only the date words are kept, so the day they are read on is no matter
_REACH = 200
_PRONOUN = re.compile(r"^(\w+(?: you)?) (?:it|that|those|them|these)\b(?= (?:over|along|to|for|done|ready|back)\b|$)")
_NOT_PROMISED = re.compile(r"(?i)\b(?:asked (?:me )?(?:how|what|if|whether)|maybe|never|didn.?t say)\b[^,]*$")
_BASE_FORMS = {"owe": "send", "getting": "get", "scheduling": "schedule"}
_SMALL_WORDS = word_set("the a an you your them their to over with send email share forward")


def follow_ups(said: Sequence[Said]) -> tuple[list[Promise], list[Point]]:
    """Find every explicit promise. One whose owner is not plain is only a next step."""
    promises: dict[object, Promise] = {}
    steps: dict[str, Point] = {}
    for at, each in enumerate(said):
        found = list(_promised(said, at))
        for owner, what, when, quote in found:
            if not owner:
                steps[plain(quote)] = Point(text=quote, quote=quote)
                continue
            key = (owner, frozenset(plain(what).split()) - _SMALL_WORDS, when if _PRONOUN.match(what) else "")
            if when or key not in promises:  # said twice, the later date stands
                promises[key] = Promise(owner=owner, what=what, when=when, quote=quote)
        if not found and (quote := _next_step(each)):
            steps[plain(quote)] = Point(text=quote, quote=quote)
    return list(promises.values()), list(steps.values())


def date_words(text: str) -> str:
    """Give the words that name a day or time, as they were said, or ""."""
    when = find_when(text, _ANY_DAY)
    words = when.text.split() if when else []
    found = re.search(".{1,40}?".join(rf"(?<!\w){re.escape(word)}(?!\w)" for word in words), text)
    return re.sub(r"(?<!\.m)\.$", "", found[0]) if found else ""


def _promised(said: Sequence[Said], at: int) -> Iterator[tuple[Owner | None, str, str, str]]:
    """Yield the owner, action, date words and quote of each promise in a sentence."""
    each = said[at]
    openings = list(_openings(said, at))
    limits = [*(start for start, _, _ in openings[1:]), len(each.text)]
    for (start, end, owner), limit in zip(openings, limits, strict=False):
        before = re.split(r"\b(?:and|but)\b|;", each.text[max(0, start - 60) : start])[-1]
        rest = each.text[end : max(end, min(limit, end + _REACH))]
        # "You'll hear from us" names no action of theirs.
        actions = cue("another_action").split(rest) if cue("action").match(rest) else ["get back to you"]
        for action in actions:
            when = date_words(action) or date_words(before) or date_words(rest)
            what = _resolved(_without_date(action), said, at, end)
            if not what or not (each.recalled or _is_errand(what, action, when, each.side)):
                continue
            if each.side == "them" and owner == "me":  # they asked for it, so the reply may name another day
                when = date_words(said[at + 1].text[:_REACH]) or when
            whose = None if cue("conditional").search(before + rest) else owner
            when = _corrected(said, at, rest) or when
            yield whose, _reworded(what, whose, each.recalled), when, excerpt(each.text, start)


def _openings(said: Sequence[Said], at: int) -> list[tuple[int, int, Owner | None]]:
    """Find where each "I'll" or its like starts and ends, and whose it is if that is plain."""
    each = said[at]
    text = each.text
    found: list[tuple[int, int, Owner | None]] = []
    if each.side != "me":
        found += [(*heard.span(), "them") for heard in cue("hear_back").finditer(text)]
    for match in cue("promise_recalled" if each.recalled else "promise").finditer(text):
        start, end = match.span()
        before = cue("like_i_said").sub("", text[max(0, start - 100) : start])
        speaker = plain(match["who"] or "i") in ("i", "we")
        if not cue("action").match(text, end) or plain(match["who"] or "") in ("you", "it", "that", "this", "there"):
            continue
        if each.recalled:
            if not _NOT_PROMISED.search(before):
                found.append((start, end, "me" if cue("owed_by_me").search(match[0]) else "them"))
        elif cue("not_meant").search(before) or (each.side == "me" and not speaker):
            continue
        elif not re.search(r"\b(?:can|should|happy|glad)\b", match[0]) or _taken_up(said, at, text[end : end + _REACH]):
            found.append((start, end, "me" if each.side == "me" else "them" if each.side else None))
    if each.side == "them" and (asked := cue("request").search(text)) and _agrees(said, at):
        found.append((*asked.span(), "me"))
    if each.side == "promised" and not found and cue("action").match(text) and " " in text:
        is_mine = cue("own_thing").search(text) and not re.search(r"(?i)\bme\b|check", text)
        found.append((0, 0, "me" if is_mine else None))
    return sorted(found, key=lambda opening: opening[0])


def _agrees(said: Sequence[Said], at: int) -> bool:
    """Say whether the other side's next words are a yes."""
    return any(each.side != said[at].side and cue("assent").match(each.text) for each in said[at + 1 : at + 2])


def _taken_up(said: Sequence[Said], at: int, rest: str) -> bool:
    """Tell "I can send it" as a promise from a mere offer: it has a day, was asked for, or gets a yes."""
    asked = any(cue("request").search(each.text[-_REACH:]) for each in said[max(0, at - 2) : at])
    return bool(asked or date_words(rest) or _agrees(said, at))


def _is_errand(what: str, action: str, when: str, side: str) -> bool:
    """Tell something to do after the interview from a step in an answer, such as "we'll call the API"."""
    clause = until("clause_end", action)
    if cue("in_the_room").search(clause) or re.search(r"(?i)\b(?:every|each)\b", what):
        return False
    is_due = when and (side == "them" or cue("named_thing").search(what) or not re.search(r"(?i)hour|minute", when))
    return bool(is_due or cue("errand").search(clause) or cue("errand").search(what))


def _without_date(action: str) -> str:
    if words := date_words(action):
        head, tail = re.split(rf"(?<!\w){re.escape(words)}(?!\w)", action, maxsplit=1)
        action = head if len(head.split()) > 1 else head + tail.lstrip()
    action = excerpt(until("clause_end", action), most=80)
    padding = r"(?:and|then|by|on|in|for|later|sometime|probably|first thing|right|straight|too|as well|either way)"
    return re.sub(rf"(?i)(?: {padding}| (?:right )?after (?:this|the|our) \w+)+$", "", action)


def _resolved(what: str, said: Sequence[Said], at: int, start: int) -> str:
    """Replace "it" when the last few sentences name exactly one thing that people send."""
    if not _PRONOUN.match(what):
        return what
    near = [each.text[-_REACH:] for each in said[max(0, at - 3) : at]] + [said[at].text[max(0, start - _REACH) : start]]
    things = {thing.lower() for text in near for thing in cue("named_thing").findall(text)}
    return _PRONOUN.sub(rf"\1 the {things.pop()}", what) if len(things) == 1 else what


def _corrected(said: Sequence[Said], at: int, rest: str) -> str:
    """Give the new day in "Friday. Actually, make that Monday."."""
    following = [each.text[:_REACH] for each in said[at + 1 : at + 2] if each.side == said[at].side]
    later = rest.split(",", 1)[1:] + following
    return next((date_words(text) for text in later if cue("correction").match(text) and len(text) < 50), "")


def _reworded(what: str, owner: Owner | None, recalled: bool) -> str:
    """Word an action for the job seeker's own list."""
    verb, space, rest = what.partition(" ")
    what = _BASE_FORMS.get(verb.lower()) or re.sub(r"(?<=...)ing$", "", verb.lower())
    what += space + rest
    what = re.sub(r"(?i)^(send|e-?mail|forward)\b(.*?) (?:over|along|across)\b", r"\1\2", what)
    if owner == "me":
        what = re.sub(r"^(?:get|have) (?!back)(.+?) (?:over )?to you$|^get you (?=\w)(.+)", r"send \1\2", what)
        what = re.sub(r"(?i)^(send|e-?mail|forward) (?:you|me|us|them|her|him) (?=(?!about)\w)", r"\1 ", what)
        what = re.sub(r"(?i)^((?:send|e-?mail|forward|share) .*) (?:to|with) (?:you|me|us)$", r"\1", what)
        what = re.sub(r"(?i)\b(?:you|me|us)\b", "them", what)
        what = re.sub(rf"(?i)\b(?:my|your) (?={cue('named_thing').pattern})", "the ", what)
    elif not recalled:
        return re.sub(r"(?i)\b(?:my|our)\b", "their", what)
    return re.sub(r"(?i)\bmy\b", "your", re.sub(r"(?i)\bme\b", "you", what))


def _next_step(each: Said) -> str:
    if each.side == "promised":
        is_dated = date_words(each.text) and not cue("subject_end").search(each.text)  # "decision by Friday"
        is_ahead = is_dated or cue("next_step").search(each.text)
        return excerpt(each.text) if is_ahead and not re.match(r"(?i)no(?:thing)?\b[^,]*$", each.text) else ""
    named = each.side in ("them", "", "account") and not each.text.endswith("?") and cue("next_step").search(each.text)
    return excerpt(each.text, named.start()) if named and cue("looks_ahead").search(each.text) else ""
