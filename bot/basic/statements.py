"""Basic mode's reader: plain statements about oneself, with no model. Better a missed fact than a wrong one.

A clause counts only if a pattern in statements.yaml matches the whole of it, so most denials, questions and remarks
about other people fail by themselves. This file cuts a message into clauses, and minds what stands around each.
"""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import get_args

from bot.basic import slots
from bot.basic.english import first_words
from bot.basic.patterns import Finding, Pattern, patterns, phrase
from bot.basic.titles import title_in
from bot.core.companies import company_words
from bot.memory.records import FactField, RuleField

_MOST_CLAUSES = 60  # beyond this it is an essay, and the remainder is left unread
_LONGEST_RUN = 14  # clauses in one statement: a list of skills is cut at every comma
_LONGEST_TAIL = 40  # characters of punctuation and asides that may yet be part of a statement

_FULL_STOP = r"(?:[!?\n…]|(?<!\bst)(?<!\b[sjdm]r)\.(?!\w))"
_GAP = rf"(?:{_FULL_STOP}|[;:](?= )|,(?!\d{{2}})| [-–—+&] |—|[☀-➿🌀-🫿]| (?:and|but|so|plus) )"
_OPENS = (
    r"(?:i|i'?m|i'?ve|i'?d|not|instead of|rather than|(?:looking|aiming) for|(?<!m )(?:trying|hoping) to"
    r"|targeting|{ASK})\b"
)
_BOUNDARY = rf"(?={_GAP}|(?<!what)(?<!how)(?<!where)(?<!why) {_OPENS}|\Z)"
_LINE = re.compile(r"\S(?:[^\n]{0,600}\S)?")
_STOPS = re.compile(r"[.!?]*")
_ALSO = re.compile(r"\balso\b|\b(?:too|as well)\W*$", re.I)
_TERM_GAP = re.compile(
    r"(?:[\s,;:.!+&(–—☀-➿🌀-🫿\ufe0f-]|\b(?:and|plus|with|for|at|of|is|was|an?|it'?s|but|came in)\b)*", re.I
)
_SENTENCE = re.compile(rf"((?:(?!{_FULL_STOP}).)*)[!?\n….]*", re.I)
_NOT_NEWS = frozenset({*get_args(FactField), *get_args(RuleField), "note", ""}) - {"declined_offer"}


@dataclass(frozen=True)
class Statements:
    """What a message states, and the words that are left. `unread` has those of them that ask for nothing."""

    findings: tuple[Finding, ...]
    rest: str
    unread: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Read:
    findings: list[Finding]
    end: int


def read_statements(own: str, companies: Sequence[str] = ()) -> Statements:
    """Read a person's own words. If they state nothing, `rest` is all of them."""
    plain = re.sub("[’‘`]", "'", own).replace("\u00a0", " ")
    names = {name for each in companies if each for name in first_words(each)} - company_words("shared")
    for name in sorted(names, key=len, reverse=True):
        if name.isascii() and name.lower() in plain.lower():
            plain = re.sub(rf"(?ai)\b{re.escape(name)}\b", slots.as_a_company(name), plain)
    plain = phrase("{BEFORE_A_LONE_DATE}").sub(lambda gap: " ".rjust(len(gap[0]), ","), plain)
    if _is_pitch(plain):
        return Statements((), own.strip())
    findings: list[tuple[range, Finding]] = []  # each with where it stands
    gaps: list[tuple[int, int]] = []
    unread = position = 0  # the words between these two have given no finding
    previous = ""  # what the clause just before this one was about
    for _ in range(_MOST_CLAUSES):
        start = _skip(phrase("{FILLER}"), plain, position)
        if start == len(plain):
            break
        read = _list(plain, own, start) or _statement(plain, own, start, previous) or _offer(plain, own, start)
        if read and _stands(read, plain, unread, start, previous):
            gaps.append((unread, _skip(_STOPS, plain, position)))
            clause, earlier = own[position : read.end].lstrip(" .,;!?\n"), [each for _, each in findings]
            span = range(start, len(plain[: read.end].rstrip(" .!\n…")))
            findings += [(span, _placed(each, clause, earlier, plain[unread:start])) for each in read.findings]
            unread, position, previous = read.end, read.end, read.findings[0].field
        else:
            position, previous = _ends(plain, start)[0], ""
    if not findings:
        return Statements((), own.strip())
    return _with_leftovers(plain, own, findings, [*gaps, (unread, len(plain))])


def is_request(words: str) -> bool:
    """Tell whether some words ask for something."""
    return "?" in words or bool(phrase("{REQUEST}").search(without_jobs(words)))


def without_jobs(words: str) -> str:
    """Take out the names of jobs, whose words ask for nothing: "practice nurse", "a help desk role"."""
    plain = words.replace("’", "'")
    if title := title_in(plain[:300]):
        plain = re.sub(rf"(?i)(?<!to )(?<!'s )\b(?:\w+ )?{re.escape(title)}\b(?! interview| question)", "job", plain)
    return phrase("{JOB_NAMED}").sub("job", plain)


def _with_leftovers(
    plain: str, typed: str, findings: list[tuple[range, Finding]], gaps: list[tuple[int, int]]
) -> Statements:
    """Words left over may change what the rest of their sentence means, so that is asked about, and not acted on."""
    pieces = [piece for gap in gaps for piece in _SENTENCE.finditer(plain, *gap) if piece[0]]
    stops = [stop.end() for stop in re.finditer(f"{_FULL_STOP}+", plain, re.I)]
    sentences = [{bisect(stops, span[0]), bisect(stops, span[-1])} for span, _ in findings]
    stated = set[int]().union(*sentences)
    unread, doubted = [], set()
    for piece in pieces:
        start = piece.start() + _skip(phrase("{FILLER}"), piece[1], 0)
        end, sentence = piece.end(1), bisect(stops, piece.start())
        if is_request(piece[0]):
            request = phrase("{REQUEST}").search(plain[start:end])
            end = start + request.start() if request and sentence in stated else start
        if words := phrase("{TAIL}").sub("", typed[start:end][:200], count=1):
            unread.append(words)
            doubted |= {sentence, sentence - 1} if phrase("{SECOND_THOUGHT}").search(piece[1]) else {sentence}
    placed = zip(sentences, findings, strict=True)
    marked = (_judged(each, plain, is_doubted=bool(own & doubted)) for own, (_, each) in placed)
    rest = (typed[_skip(phrase("{FILLER}"), plain, start) : end].strip() for start, end in gaps)
    return Statements(tuple(dict.fromkeys(marked)), " ".join(filter(None, rest)), tuple(unread))


def _judged(found: Finding, plain: str, *, is_doubted: bool) -> Finding:
    """The name that opens an introduction is sure, whether or not the rest could be read."""
    goes_on = plain.partition(f"{found.value}, ")[2][:80]
    if found.field == "name" and slots.is_a("first_name", found.value) and not phrase("{TRAIT}").match(found.value):
        is_introduction = title_in(goes_on) or phrase("{OF_ONESELF}").match(goes_on)
        return replace(found, unsure=not is_introduction and (found.unsure or is_doubted))
    return replace(found, unsure=found.unsure or is_doubted)


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    return match.end() if (match := pattern.match(text, position)) else position


def _is_pitch(plain: str) -> bool:
    """Say whether the writer is looking for people, not for work: then this is a recruiter's "I"."""
    wanted = phrase("{WANTED}").finditer(plain)
    return any(slots.items("title", plain, *found.span(found.lastindex or 0)) for found in wanted)


def _ends(text: str, start: int) -> list[int]:
    """List the places where a clause that begins here could end, nearest first."""
    return [gap.start() for gap in islice(phrase(_BOUNDARY).finditer(text, start + 1, start + 1000), _LONGEST_RUN)]


def _first(choices: tuple[Pattern, ...], plain: str, typed: str, previous: str) -> list[Finding]:
    readings = (each.read(plain, typed) for each in choices if not each.after or previous in each.after)
    return next(filter(None, readings), [])


def _statement(plain: str, typed: str, start: int, previous: str) -> _Read | None:
    """Find the longest run of clauses that is one statement."""
    lead = re.search(r"(?:actually,? |now |also |remember (?:that )?)?$", plain[max(0, start - 14) : start], re.I)
    starts = dict.fromkeys((start, start - len(lead[0]) if lead else start))
    for end in reversed(_ends(plain, start)):
        trimmed = start + len(phrase("{TAIL}").sub("", plain[start:end], count=1))
        stops = dict.fromkeys((trimmed, end if end - trimmed < _LONGEST_TAIL else trimmed))
        for a, b in product(starts, stops):
            if findings := _first(patterns("statements"), plain[a:b], typed[a:b], previous):
                return None if "?" in plain[trimmed:end] else _Read(findings, end)
    return None


def _list(plain: str, typed: str, start: int) -> _Read | None:
    """Read an opening such as "applied to:", and then a job on each line, as far as they go."""
    spans = [line.span() for line in islice(_LINE.finditer(plain, start), _MOST_CLAUSES)]
    lines = ((plain[a:b], typed[a:b], b) for a, b in spans)
    opening = _first(patterns("list_openings"), *next(lines, ("", ""))[:2], "")
    read = None
    for line, as_typed, end in lines if opening else ():
        if not (found := _first(patterns("list_lines"), line, as_typed, "")):
            break
        job = replace(found[0], value=opening[0].value, when=found[0].when or opening[0].when)
        read = _Read([*(read.findings if read else []), job, *found[1:]], end)
    return read


def _offer(plain: str, typed: str, start: int) -> _Read | None:
    """Read an offer's opening and then its terms, as far as they go."""
    opening = _words(patterns("offer_openings"), plain, typed, start, "")
    if opening is None:
        return None
    (head,) = opening.findings
    terms: list[Finding] = []
    read: _Read | None = None
    position = opening.end
    for _ in range(_LONGEST_RUN):
        previous = terms[-1].field if terms else "opening"
        term = _words(patterns("offer_terms"), plain, typed, _skip(_TERM_GAP, plain, position), previous)
        if term is None:
            break
        terms.append(replace(term.findings[0], company=head.company, role=head.role))
        position = _skip(re.compile(r"\)?"), plain, term.end)
        # A term that runs on into other words may mean something else: "10k more than Brindle".
        if (end := _clause_ends(plain, position)) is not None:
            read = _Read(terms[:], end)
    if read and any(term.field not in ("offer_place", "offer_deadline") for term in read.findings):
        return read
    end = read.end if read else _clause_ends(plain, opening.end)
    is_news = head.company and head.value
    return _Read([head, *(read.findings if read else [])], end) if is_news and end is not None else None


def _words(choices: tuple[Pattern, ...], plain: str, typed: str, start: int, previous: str) -> _Read | None:
    """Find the longest run of whole words that a pattern reads. People list an offer's terms with no commas."""
    ends = [start + word.end() for word in re.finditer(r"[\w%$£€](?![\w%]|[.,]\d)", plain[start : start + 120])]
    for end in reversed(ends[:_LONGEST_RUN]):
        if findings := _first(choices, plain[start:end], typed[start:end], previous):
            return _Read(findings, end)
    return None


def _clause_ends(plain: str, position: int) -> int | None:
    end = _ends(plain, position - 1)[0]
    return end if phrase("{TAIL}").fullmatch(plain[position:end]) else None


def _stands(read: _Read, plain: str, unread: int, start: int, previous: str) -> bool:
    """Say whether the words around a statement leave it a plain claim about the writer."""
    before, after = plain[_skip(phrase("{FILLER}"), plain, unread) : start], plain[read.end : read.end + 200]
    sentence = re.split(_FULL_STOP, before, flags=re.I)[-1]
    if phrase(r"[ !.]*\?|{TAKEN_BACK}").match(after) or phrase("{PRETENDING}").search(plain[: read.end + 40]):
        return False
    if phrase("{NOT_ASSERTED}").search(sentence) or len(re.findall('["“”]', before)) % 2:
        return False
    # "Do you know I'm a nurse" and "should I go and apply" run on; "can we practice, I have..." starts afresh.
    if not re.search(r"(?:^\s*|[,;] | [-–—] |—|\b(?:and|but|so) )(?:(?:now|also|btw),? )?$", sentence, re.I):
        return False
    is_news = read.findings[0].field not in _NOT_NEWS
    if is_news and (phrase("{LONG_AGO}").search(sentence) or phrase("{LONG_AGO}").match(after.lstrip(", "))):
        return False
    if phrase("{FIRST_PERSON}").search(plain[start : read.end]) or read.findings[0].field == "note":
        return True
    # A fragment borrows its subject: after "Norvale is hiring", "remote only" describes the job.
    is_of_another = phrase("{SOMEONE_ELSE}").search(before)
    if is_news:
        shares_subject = re.search(r"\b(?:and|but) $", sentence, re.I) and not re.match(r"i\b", sentence.strip(), re.I)
        return not (shares_subject or is_of_another or phrase("{REQUEST}").match(sentence.strip()))
    if previous not in _NOT_NEWS:
        return read.findings[0].field in ("pay_floor", "exclude_employer")
    follows_a_request = not sentence.strip() and bool(phrase("{REQUEST}").match(before))
    return not before.strip() or (follows_a_request and not is_of_another)


def _placed(finding: Finding, clause: str, earlier: list[Finding], skipped: str) -> Finding:
    """Give "and got rejected" the company that was just named, and a deadline its offer, if there was only one."""
    offers = [each for each in earlier if each.field.startswith("offer_") or each.value == "offer"]
    companies = {each.company for each in (offers if finding.field == "offer_deadline" else earlier) if each.company}
    takes_one = finding.field in ("application", "their_promise", "offer_deadline")
    is_bare = takes_one and not finding.company and len(companies) == 1
    is_added = finding.op == "set" and finding.field in get_args(FactField) and _ALSO.search(clause)
    company = companies.pop() if is_bare else finding.company
    is_unsure = finding.unsure or (is_bare and not phrase("{FILLER}").fullmatch(skipped))  # they may name another
    return replace(finding, clause=clause, company=company, op="add" if is_added else finding.op, unsure=is_unsure)
