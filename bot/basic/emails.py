"""Basic mode's reader for an employer's message, whole or in part. Better missed news than wrong news."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from bot.basic import english, slots
from bot.basic.money import amounts_in
from bot.basic.patterns import Finding, phrase
from bot.basic.resumes import looks_like_resume
from bot.basic.tables import table
from bot.core.companies import mentions, same_company

_LONGEST = 6000  # characters; an email gives its news well before this
_SHORT = 45  # characters besides the thanks: a greeting and a signature
_NEARBY = 5  # sentences, from an invitation to its time
# A line break ends a sentence unless the page's width made it, or a time follows its date.
_WRAP = re.compile(r"(?<=[^\n]{45}[\w,])\n(?![-•*]|[\w -]{1,20}:)(?=\S)|(?<=\w)\n(?=[a-z]+ )|\n(?=\W{0,2}Time:)")
_WHOLE_LINE = re.compile(r"(?m)^((?:Subject:|From:|Your application was sent to ).*)")


def read_email(text: str, known_companies: Sequence[str], awaited: Sequence[str] = ()) -> tuple[Finding, ...]:
    """Read what an employer says about an application. Mere regrets from one that is `awaited` are asked about."""
    if _pattern("not_news").search(text := _latest(text)):
        return ()
    sentences = english.sentences(unwrapped := _unwrapped(text))
    findings = _news(sentences)
    if not any(finding.value == "rejected" for finding in findings):
        # With no other news, "I'll send it Friday" may as well be the person's own promise.
        promises = (found for _, found in _said("promise", sentences) if findings or not re.match(r"(?i)i\b", found[0]))
        findings += [Finding("their_promise", each[0], value=each[1], when=each[2]) for each in islice(promises, 1)]
    company, role = _company(unwrapped, known_companies), next(_names("role", "job", unwrapped), "")
    if not findings and any(same_company(company, each) for each in awaited):
        regrets = islice(_said("bad_news", sentences), 1)
        findings = [Finding("application", each.string, value="rejected", unsure=True) for _, each in regrets]
    if not findings or looks_like_resume(text):
        return ()
    return tuple(replace(each, company=company, role=role, when=_when(each, text)) for each in findings)


def unread_in(text: str, findings: Sequence[Finding]) -> Iterator[str]:
    """Give what an email says besides its news and its courtesies."""
    values = " ".join(each.value for each in findings)
    for sentence in english.sentences(_unwrapped(_latest(text))) if findings else ():
        taken = [part for each in findings for part in (each.when, each.place) if part and part in sentence]
        if taken and any(each.field == "interview" for each in findings):
            yield from filter(None, [sentence.rpartition(taken[-1])[2].strip(" ,.!?")])
        elif not (any(each.quote.startswith(sentence) for each in findings) or _pattern("courtesy").search(sentence)):
            yield sentence
        else:  # a sentence that was read may hold a sum that was not
            sums = (each for each in amounts_in(sentence) if sentence[each.start : each.end] not in values)
            yield from (" ".join(sentence[each.start :].split()[:4]).rstrip(",.") for each in sums)


def with_place(found: Finding, tail: str) -> tuple[Finding, str]:
    """Give an interview the place that follows its time, and give the words that are left."""
    place = phrase(r"\W*({VENUE})").match(tail) if found.field == "interview" else None
    return replace(found, place=place[1] if place else ""), tail[place.end() if place else 0 :].strip(" ,.!")


def _latest(text: str) -> str:
    text = "\n".join(" ".join(line.split()) for line in text[:_LONGEST].strip().splitlines())
    return _pattern("thread").split(text)[0]


def _unwrapped(text: str) -> str:
    return "\n".join(_WRAP.sub(" ", part) for part in _WHOLE_LINE.split(text))


def _when(finding: Finding, text: str) -> str:
    """Date a stage by the email, which may be pasted days after it came."""
    if finding.field != "application":
        return finding.when
    found = (finding.value == "applied" and _pattern("applied_on").search(text)) or _pattern("sent_on").search(text)
    return found[found.lastindex or 0] if found else ""


@cache
def _compile(source: str) -> re.Pattern[str]:
    while (name := next((name for name in table("emails")["phrases"] if f"{{{name}}}" in source), None)) is not None:
        source = source.replace(f"{{{name}}}", f"(?:{table('emails')['phrases'][name]})")
    return phrase(source.replace("'", "['’]"))


def _pattern(name: str) -> re.Pattern[str]:
    return _compile("|".join(table("emails")[name]))


def _said(name: str, sentences: list[str], *, may_ask: bool = False) -> Iterator[tuple[int, re.Match[str]]]:
    """Find the sentences that really say something, and do not suppose, report or ask it."""
    for index, sentence in enumerate(sentences):
        found = _pattern(name).search(sentence)
        if found and not _pattern("not_said").search(sentence[: found.start() + 1]):
            is_doubted = sentence.endswith("?") or _pattern("not_after").search(sentence[found.end() :])
            if may_ask or not is_doubted:
                yield index, found


def _news(sentences: list[str]) -> list[Finding]:
    def stage(value: str, found: re.Match[str]) -> Finding:
        return Finding(field="application", value=value, quote=found.string)

    offers, invitations = list(_said("offer", sentences)), list(_said("invited", sentences, may_ask=True))
    for _, found in _said("rejected", sentences):
        return [] if offers else [stage("rejected", found)]  # a no for one job and a yes for another needs a model
    for _, found in _said("extended", sentences):
        return [Finding(field="offer_deadline", quote=found.string, when=found[found.lastindex or 0])]
    for _, found in offers:
        return [stage("offer", found), *_terms(sentences)]
    moves, cancellations = list(_said("moved", sentences, may_ask=True)), list(_said("canceled", sentences))
    for index, _ in moves:
        if interview := _interview(sentences[index:]):
            return [replace(interview, op="move")]
    if moves or cancellations:
        return [Finding(field="interview", op="retract", quote=found.string) for _, found in cancellations[:1]]
    if any(map(_pattern("application").search, sentences)):
        invitations += _said("call", sentences, may_ask=True)
    for index, _ in reversed(invitations):
        if interview := _interview(sentences[index:]):
            return [interview]
    for _, found in invitations[-1:]:
        return [stage("screening" if _pattern("screening").search(found.string) else "interviewing", found)]
    if any(_said("bad_news", sentences)):
        return []
    receipts = list(_said("applied", sentences))
    besides = "".join(sentence for sentence in sentences if not _pattern("thanks").search(sentence))
    is_plain = len(besides) <= _SHORT or any(map(_pattern("review").search, sentences))
    if is_plain and not any(_said("denial", sentences)):
        receipts += _said("thanks", sentences)
    return [stage("applied", found) for _, found in receipts[:1]]


def _interview(sentences: list[str]) -> Finding | None:
    """Find the one time that the first sentence, or one soon after it, names. A choice of times is none."""
    for index, sentence in enumerate(sentences[:_NEARBY]):
        times = _pattern("moment").findall(_pattern("other_date").sub("…", sentence))
        if times and (index == 0 or _pattern("hour").search(sentence)):
            if len(times) > 1 or any(map(_pattern("another_choice").search, sentences[index + 1 : index + 2])):
                return None
            named = _pattern("round").search(sentences[0])
            quote = " ".join(sentences[: index + 1])
            found = Finding(field="interview", quote=quote, value=named[1] if named else "", when=times[0])
            return with_place(found, sentence.partition(times[0])[2])[0]
    return None


def _terms(sentences: list[str]) -> Iterator[Finding]:
    for field, sources in table("emails")["terms"].items():
        matches = (_compile(source).search(sentence) for source in sources for sentence in sentences)
        if found := next(filter(None, matches), None):
            term = Finding(field, found.string)
            yield replace(term, when=found[1]) if "deadline" in field else replace(term, value=found[1])


def _names(name: str, kind: str, text: str) -> Iterator[str]:
    for source in table("emails")[name]:
        for found in _compile(source).finditer(text):
            group = found.lastindex or 0
            if slots.items(kind, text, *found.span(group)):
                yield found[group]


def _company(text: str, known: Sequence[str]) -> str:
    text = _pattern("aside").sub("…", text)
    names = [name for name in _names("company", "company", text) if not _pattern("not_employer").search(name)]
    mentioned = [company for company in dict.fromkeys(known) if mentions(text, company)]
    for name in names:
        if not mentioned or any(same_company(name, company) for company in mentioned):
            return name
    return mentioned[0] if len(mentioned) == 1 else ""
