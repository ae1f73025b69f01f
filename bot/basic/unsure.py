"""What basic mode suspects in the words that it could not read. It asks, or says so; it never saves on a suspicion."""

import re
from dataclasses import replace

from bot.basic.answers import gives_up
from bot.basic.english import sentences
from bot.basic.money import amounts_in
from bot.basic.patterns import Finding, phrase
from bot.basic.statements import Statements, is_request, read_statements
from bot.basic.tables import table
from bot.core.brief import Brief
from bot.core.companies import mentions
from bot.core.spelling import singular, tokens
from bot.features.profile.picture import floor_of
from bot.memory.records import Offer, Rule

DOUBTED = "doubted"  # an ask's topic, where the words may have been news instead
_MOST_WORDS, _MOST_KEYWORDS, _LONG_ANSWER, _MOST_TRAILING = 25, 7, 35, 5


def suspected(brief: Brief, read: Statements) -> list[Finding]:
    """Give what to ask about, if the unread words look like a rule, a change to one, or news of a new employer."""
    rest = read.rest.replace("’", "'")
    if len(rest.split()) > _MOST_WORDS or _says("question", rest):
        return []
    found = _new_floor(brief, rest) or _lifted(brief, read, rest) or _new_rule(rest) or _new_employers(rest)
    return [replace(each, unsure=True) for each in found]


def cut_short(brief: Brief, words: str) -> Statements | None:
    """Find news that runs on into a few unknown words ("… at 3pm on Teams"), which may change what it means."""
    every = words.split()
    for end in range(len(every) - 1, max(len(every) - _MOST_TRAILING, 3) - 1, -1) if len(every) <= _MOST_WORDS else ():
        read = read_statements(" ".join(every[:end]), brief.companies)
        if not read.rest and all(each.company and each.when for each in read.findings) and not is_request(words):
            return Statements(tuple(replace(each, unsure=True) for each in read.findings), "", (" ".join(every[end:]),))
    return None


def told_in(words: str) -> tuple[str, ...]:
    """Give the sentences that tell rather than ask, and what leads up to a request. "Quick question" is neither."""
    parts = (part for each in sentences(words) for part in (_beside(each) if is_request(each) else [each.rstrip(".!")]))
    return tuple(each for each in parts if _says("telling", each) and not (is_request(each) or _says("question", each)))


def _beside(request: str) -> list[str]:
    if (lead := request.rpartition(", ")[0]) and not is_request(lead):
        return [lead]
    clauses = (phrase("{REQUEST}").split(each)[0].strip(" .!") for each in request.split(", "))
    return [each for each in clauses if _says("stating", each)]


def only_tells(words: str) -> bool:
    """Tell whether some words state something, and ask for nothing."""
    asks = is_request(words) or any(_says("question", each) or _says("wishing", each) for each in sentences(words))
    return bool(_says("stating", words)) and not asks


def is_keywords(words: str) -> bool:
    """Tell whether some words are as typed into a search box, with no person, tense, date or figure."""
    is_plain = not any(_says(sign, words) for sign in ("stating", "not_keywords", "lately"))
    return is_plain and len(words.split()) <= _MOST_KEYWORDS


def may_be_no_answer(words: str, brief: Brief) -> bool:
    """Tell whether words sent in a practice may be about something else. A long answer has one sign in passing."""
    rehearsed = brief.thread.practice.company if brief.thread.practice else ""
    is_named = any(mentions(words, each) for each in brief.companies if each != rehearsed)
    is_fragment = len(words.split()) < _MOST_KEYWORDS and not (gives_up(words) or phrase(r"\b{PAST}").search(words))
    signs = sum(map(bool, (is_named, is_fragment, _says("lately", words), _says("the_search", words))))
    return signs > (len(words.split()) >= _LONG_ANSWER)


def _says(sign: str, text: str) -> re.Match[str] | None:
    return phrase(table("unsure")[sign]).search(text[:400].replace("’", "'"))


def _new_floor(brief: Brief, rest: str) -> list[Finding]:
    floor = floor_of(brief)
    is_in_mind = floor and (any(each.body == floor for each in brief.on_screen) or not brief.of(Offer))
    if not (_says("floor", rest) or (is_in_mind and _says("correction", rest))):
        return []
    wanted = re.sub(r"(?i)\b(not|from|instead of) \W?\d\S*", "", rest)
    amounts = [wanted[each.start : each.end] for each in amounts_in(wanted)] or re.findall(r"\b\d{2,3}\b", wanted)
    return (
        [Finding("pay_floor", rest, value=amounts[0], detail=floor.basis if floor else "")] if len(amounts) == 1 else []
    )


def _lifted(brief: Brief, read: Statements, rest: str) -> list[Finding]:
    # Core asks when a wish goes against "remote only", but cannot read a rule in the person's own words.
    wishes = " ".join(each.quote for each in read.findings if each.value == "on-site")
    for record, rule in brief.held(Rule):
        words = (rest or wishes) if rule.field == "other_rule" else rest
        if _says("lifting", words) and _is_about(rule, words):
            return [Finding(rule.field, words, "retract", rule.value, id=record.id)]
    return []


def _is_about(rule: Rule, text: str) -> bool:
    if rule.field == "pay_floor":
        return bool(_says("the_floor", text)) and not re.search(r"\d", text)
    if _says("work_mode", rule.value):
        return bool(_says("work_mode", text))
    telling = {singular(word) for word in tokens(rule.value) if not _says("says_little", word)}
    return not telling.isdisjoint(map(singular, tokens(text)))


def _new_rule(rest: str) -> list[Finding]:
    if not (found := _says("rule", rest)):
        return []
    return [Finding("other_rule", rest, value=rest[len(found[1] or "") :].strip(" .!"))]


def _new_employers(rest: str) -> list[Finding]:
    """Read it again, as if each everyday word that stands where an employer would were one."""
    named = _says("employers", rest)
    names = re.findall(r"(?:^|, |\band )(\w+)", named[1]) if named else []
    again = read_statements(rest, names) if names else Statements((), "")
    return [] if again.rest else [each for each in again.findings if each.company]
