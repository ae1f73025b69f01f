"""What basic mode suspects in the words that it could not read. It asks, or says so; it never saves on a suspicion."""

import re
from dataclasses import replace
from itertools import product
from typing import get_args

from bot.basic.answers import gives_up
from bot.basic.dates import find_when, said_at
from bot.basic.days import Dated, days_in
from bot.basic.emails import with_place
from bot.basic.english import sentences
from bot.basic.interview_names import round_in
from bot.basic.meant import companies_in
from bot.basic.money import amounts_in
from bot.basic.patterns import Finding, phrase
from bot.basic.statements import Statements, is_request, read_statements
from bot.basic.tables import table
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.spelling import singular, tokens
from bot.features.offers.position import positions
from bot.features.profile.picture import floor_of
from bot.memory.records import Offer, Rule, RuleField

DOUBTED = "doubted"  # an ask's topic, where the words may have been news instead
_Suspicions = tuple[list[Finding], list[str]]  # with the words that are still unread
_MOST_WORDS, _MOST_KEYWORDS, _LONG_ANSWER, _MOST_LEADING, _MOST_TRAILING = 25, 7, 35, 4, 6


def suspected(brief: Brief, read: Statements) -> Statements | None:
    """Add what to ask about, if the unread words look like a rule, a change to one, or news of a new employer."""
    rest = read.rest.replace("’", "'")
    if len(rest.split()) > _MOST_WORDS or says("question", rest):
        return None
    readings = [(_lifted(brief, read, rest), list[str]()), _new_rules(read), (_new_floor(brief, rest), [])]
    found, left = next((each for each in (*readings, _new_employers(rest)) if each[0]), _new_deadline(brief, read))
    asked = (replace(each, unsure=True) for each in found)
    return Statements((*read.findings, *asked), "", tuple(left)) if found else None


def partly_read(brief: Brief, words: str) -> Statements | None:
    """Find news among a few unknown words, which may change what it means. It is asked about, and they are named."""
    if len(words.split()) > _MOST_WORDS or is_request(words) or says("supposing", words):
        return None
    named = companies_in(words, brief)
    read = _trimmed(brief, words.split(), is_known=bool(named)) or _dated(brief, words, named)
    return read and replace(read, findings=tuple(replace(each, unsure=True) for each in read.findings))


def _trimmed(brief: Brief, every: list[str], *, is_known: bool) -> Statements | None:
    """Read it again without its first or last words, if those hold no part of a date or time."""
    ends = range(len(every), max(len(every) - _MOST_TRAILING, 3) - 1, -1)
    for start, end in product(range(_MOST_LEADING + 1 if is_known else 1), ends):
        lead, news, tail = (" ".join(part) for part in (every[:start], every[start:end], every[end:]))
        runs_on = says("runs_on", tail) or (news[-1:].isdigit() and tail[:1].isupper())  # as an address does
        if runs_on or says("denying", lead) or find_when(f"{lead} {tail}", brief.now):
            continue
        found = (read := read_statements(news, brief.companies)).findings
        if found and not read.rest and all(each.company and (each.when or is_known) for each in found):
            last, tail = with_place(found[-1], tail)
            return Statements((*found[:-1], last), "", tuple(filter(None, (lead, tail))))
    return None


def _dated(brief: Brief, words: str, named: list[str]) -> Statements | None:
    """Take one day to come, beside one employer, for its offer's deadline or an interview."""
    offers = [each.offer.company for each in positions(brief) if each.is_live]
    if not (when := _day_to_come(brief, words)):
        return None
    if says("deadline", words):
        offered = [each for each in offers if not named or brief.company(each) in named]
        found = Finding("offer_deadline", words, company="".join(offered), when=when.text)
        is_of_it = len(named) == 1 or (not named and (says("deciding", words) or says("answering", words)))
        return Statements((found,), "") if len(offered) == 1 and is_of_it else None
    if len(named) != 1 or not (when.clock or says("meeting", words)):
        return None
    kind = phrase(r"\b{ROUND}(?: {ROUND})?(?= interview)").search(words)
    found = Finding("interview", words, value=kind[0] if kind else round_in(words), company=named[0], when=when.text)
    found, tail = with_place(replace(found, clause=words), words.rpartition(when.text.split()[-1])[2])
    return Statements((found,), "", (tail,) if tail else ())


def told_in(words: str) -> tuple[str, ...]:
    """Give the sentences that tell rather than ask, and what leads up to a request. "Quick question" is neither."""
    parts = (part for each in sentences(words) for part in (_beside(each) if is_request(each) else [each.rstrip(".!")]))
    return tuple(each for each in parts if says("telling", each) and not (is_request(each) or says("question", each)))


def _beside(request: str) -> list[str]:
    if (lead := request.rpartition(", ")[0]) and not is_request(lead):
        return [lead]
    clauses = (phrase("{REQUEST}").split(each)[0].strip(" .!") for each in request.split(", "))
    return [each for each in clauses if says("stating", each)]


def only_tells(words: str) -> bool:
    """Tell whether some words state something, and ask for nothing."""
    asks = is_request(words) or any(says("question", each) or says("wishing", each) for each in sentences(words))
    return bool(says("stating", words)) and not asks


def is_keywords(words: str) -> bool:
    """Tell whether some words are as typed into a search box, with no person, tense, date or figure."""
    is_plain = not any(says(sign, words) for sign in ("stating", "not_keywords", "lately"))
    return is_plain and len(words.split()) <= _MOST_KEYWORDS


def may_be_no_answer(words: str) -> bool:
    """Tell whether words sent in a practice may be about something else. A long answer has one sign in passing."""
    is_fragment = len(words.split()) < _MOST_KEYWORDS and not (gives_up(words) or phrase(r"\b{PAST}").search(words))
    signs = sum(map(bool, (is_fragment, says("just_now", words), says("the_search", words))))
    return signs > (len(words.split()) >= _LONG_ANSWER)


def _sign(name: str) -> re.Pattern[str]:
    return phrase(table("unsure")[name])


def says(sign: str, text: str) -> re.Match[str] | None:
    """Look for one of the signs in unsure.yaml."""
    return _sign(sign).search(text[:400].replace("’", "'"))


def _new_floor(brief: Brief, rest: str) -> list[Finding]:
    floor = floor_of(brief)
    is_in_mind = floor and (any(each.body == floor for each in brief.on_screen) or not brief.of(Offer))
    if not (says("floor", rest) or (is_in_mind and says("correction", rest))):
        return []
    wanted = re.sub(r"(?i)\b(not|from|instead of) \W?\d\S*", "", rest)
    amounts = [wanted[each.start : each.end] for each in amounts_in(wanted)] or re.findall(r"\b\d{2,3}\b", wanted)
    basis = floor.basis if floor else ""
    return [Finding("pay_floor", rest, value=amounts[0], detail=basis)] if len(amounts) == 1 else []


def _lifted(brief: Brief, read: Statements, rest: str) -> list[Finding]:
    # Core asks when a wish goes against "remote only", but cannot read a rule in the person's own words.
    wishes = " ".join(each.quote for each in read.findings if each.value == "on-site")
    for record, rule in brief.held(Rule):
        words = (rest or wishes) if rule.field == "other_rule" else rest
        if says("lifting", words) and _is_about(rule, words):
            return [Finding(rule.field, words, "retract", rule.value, id=record.id)]
    return []


def _is_about(rule: Rule, text: str) -> bool:
    if rule.field == "pay_floor":
        return bool(says("the_floor", text)) and not re.search(r"\d", text)
    if says("work_mode", rule.value):
        return bool(says("work_mode", text))
    telling = {singular(word) for word in tokens(rule.value) if not says("says_little", word)}
    return not telling.isdisjoint(map(singular, tokens(text)))


def _new_rules(read: Statements) -> _Suspicions:
    """Give a rule for each clause that is or looks like one. A bare "no X" counts where they say what they want."""
    listed, is_announced = _sign("rule_opening").subn("", ". ".join(read.unread) or read.rest)
    parts = {each.strip(" .!"): read_statements(each) for each in _sign("next_rule").split(listed)}
    stated = {part: each.findings for part, each in parts.items() if _are_wishes(each) and not each.rest}
    is_of_wishes = stated or _are_wishes(read) or any(says("rule", each) or says("wanting", each) for each in parts)
    rules = [each for each in parts if is_announced or says("rule", each) or (is_of_wishes and says("refusal", each))]
    found = ({each: (Finding("other_rule", each, value=each),) for each in rules} | stated) if rules else {}
    return [each for group in found.values() for each in group], [each for each in parts if each not in found]


def _are_wishes(read: Statements) -> bool:
    return any(each.field in (*get_args(RuleField), "target_role", "work_mode") for each in read.findings)


def _new_employers(rest: str) -> _Suspicions:
    """Read it again, as if the words that stand where an employer would were one."""
    named = says("employers", rest)
    names = [each[1] for each in _sign("employer").finditer(named[1]) if title_in(each[1]) != each[1]] if named else []
    again = read_statements(rest, names) if names else Statements((), "")
    if names and not again.findings:  # what follows the name may be all that is in the way
        lead, name, tail = rest.partition(names[0])
        again = replace(read_statements(lead + name, names), rest=tail, unread=(tail.strip(),))
    found = [each for each in again.findings if each.company and (each.value == "applied" or not again.rest)]
    return found if len(found) == len(again.findings) else [], list(again.unread)


def _new_deadline(brief: Brief, read: Statements) -> _Suspicions:
    """Take the one clause about deciding by a day to come, beside one offer, for its deadline."""
    offered = {each.company for each in read.findings if each.field.startswith("offer_") or each.value == "offer"}
    parts = [part for each in read.unread for part in re.split(r", (?!\d)| and | but ", each)]
    dated = [(each, when) for each in parts if says("answering", each) and (when := _day_to_come(brief, each))]
    found = [Finding("offer_deadline", said, company=name, when=when.text) for name in offered for said, when in dated]
    return (found, [each for each in parts if each != found[0].quote]) if len(found) == 1 else ([], [])


def _day_to_come(brief: Brief, words: str) -> Dated | None:
    when = find_when(words, now := said_at(brief))
    is_the_one = when and when.day >= now.date() and len(days_in(words, now, False)) < 2
    return when if is_the_one and not says("denying", words) else None
