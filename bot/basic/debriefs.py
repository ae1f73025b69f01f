"""An interview's debrief: found without a model."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence

from bot.basic.debrief_promises import follow_ups
from bot.basic.debrief_words import Said, Turns, cue, excerpt, said_in, topic_of, until
from bot.basic.money import parse_money
from bot.basic.question_choice import mode_in
from bot.core.money import annual
from bot.core.quotes import grounded
from bot.core.spelling import plain
from bot.core.wording import capitalized, clip
from bot.features.interviews.debrief_checks import MOST_ANSWERS, MOST_POINTS, most_telling
from bot.features.skills.skills import specific_skills_in
from bot.memory.debriefs import Answer, Debrief, Point

_REACH = 200
_OPENER = "then |wh|how |about "  # of one question in a list of them
_LONGEST_TOPIC = 4  # words
_LEAST_PAY = 10_000  # a year: below it, a number is a count of something


def extract(turns: Turns) -> Debrief:
    """Find the questions, admitted gaps, promises and next steps. Scores and style need a model."""
    said = said_in(turns)
    asked = [(at, answer) for at in range(len(said)) for answer in _questions(said, at)]
    weak, admitted = _weak_points(said, asked)
    answers: dict[str, Answer] = {}
    for _, answer in asked:
        gap = answer in admitted or any(grounded(point.text, answer.question) for point in weak)
        answers.setdefault(plain(answer.question), answer.model_copy(update={"admitted_gap": gap}))
    promises, steps = follow_ups(said)
    quotes = [each.quote for each in (*weak, *steps)] + [each.quote for each in promises]
    quotes += [words for _, each in asked for words in (each.quote, each.answer) if words]
    return Debrief(
        summary="I kept only the most telling questions." if len(answers) > MOST_ANSWERS else "",
        answers=most_telling(list(answers.values())),
        weak_points=tuple(weak),
        promises=tuple(promises),
        next_steps=tuple(steps[-MOST_POINTS:]),
        notes=tuple(_notes(said, quotes)),
    )


def _weak_points(said: Sequence[Said], asked: Sequence[tuple[int, Answer]]) -> tuple[list[Point], list[Answer]]:
    """Give the gaps that they admitted, and the questions at which they did."""
    gaps: dict[str, Point] = {}
    admitted: list[Answer] = []
    places = [place for place, _ in asked]
    is_alone = sum(each.side == "hard" for each in said) == 1
    for at, each in enumerate(said):
        # A transcript's answer may run long. An account soon moves on, and a guided one lists its questions apart.
        reach = -1 if each.side == "hard" else 1 if each.recalled else 4
        place, last = asked[bisect(places, at) - 1] if places and places[0] <= at else (at, None)
        question = last if at - place <= reach else None
        for point, its_own in _gaps(each, question, is_alone=is_alone):
            if its_own or question not in admitted:  # "I haven't done sharding, I'm not sure" is one admission
                gaps.setdefault(plain(point.text), point)
            if question and not (its_own and each.recalled and at > place):
                admitted.append(question)
    return list(gaps.values())[:MOST_POINTS], admitted


def _notes(said: Sequence[Said], quotes: Sequence[str]) -> Iterator[Point]:
    """Keep, as they stand, the sentences told from memory that nothing was read from."""
    for each in said:
        if each.recalled and not (cue("nothing").match(each.text) or any(quote in each.text for quote in quotes)):
            yield Point(text=excerpt(each.text), quote=excerpt(each.text))


def pay_asked_for(turns: Turns) -> str:
    """Quote the last pay that the job seeker plainly said they want, or ""."""
    said = said_in(turns)
    for at, each in reversed(list(enumerate(said))):
        wishing = cue("pay_wish_recalled" if each.recalled else "pay_wish")
        wish = (each.side == "me" or each.recalled) and wishing.search(each.text)
        if wish and not cue("denied").search(each.text[max(0, wish.start() - 40) : wish.start()]):
            quote = excerpt(wish[0] + until("pay_end", each.text[wish.end() : wish.end() + _REACH]))
            is_about_pay = any(cue("about_pay").search(other.text) for other in said[max(0, at - 2) : at + 1])
            if is_about_pay and (pay := parse_money(quote)) and annual(pay) >= _LEAST_PAY:
                return quote
    return ""


def _questions(said: Sequence[Said], at: int) -> Iterator[Answer]:
    each = said[at]
    if each.side == "asked":
        whole = each.text.endswith("?") or re.match(r"(?i)(?:if|when|say|imagine)\b", each.text)
        items = re.split(";" if whole else rf"[;,] (?!I\b|which|but)|,? and (?={_OPENER})| \d[.)] ", each.text)
        for item in items if whole or _tells_of_questions(each.text, items[0], said) else ():
            lead = cue("asked").search(item[:40])
            yield from _recalled(item[lead.end() if lead else 0 :], item)
    elif each.side == "account":
        leads = list(cue("asked").finditer(each.text))
        for lead, end in zip(leads, [*(other.start() for other in leads[1:]), None], strict=False):
            rest = each.text[lead.end() : end][: 2 * _REACH]
            if not re.match(r"(?i)(?:send|e-?mail|submit|for|if I had (?:any )?questions)\b", rest):
                yield from _recalled(rest, excerpt(each.text, lead.start()))
    elif _asks(each) and not any(map(_asks, _same_breath(said, at, -1))):
        yield from _spoken(said, at)


def _tells_of_questions(text: str, first: str, said: Sequence[Said]) -> bool:
    """Tell whether a sentence given as what they asked says so itself, is put as a question, or lists topics."""
    if cue("asked").search(text) or cue("opens_question").search(text) or re.match(_OPENER, first.lower()):
        return True
    is_in_prose = text.endswith(".") and any(each.side == "asked" and cue("asked").search(each.text) for each in said)
    return not is_in_prose and _is_a_topic(cue("reply").split(first)[0].partition(" and ")[0])


def _is_a_topic(text: str) -> bool:
    """Tell a few words that name something from a sentence, which may say anything."""
    name = cue("subject_start").sub("", text[:_REACH], count=1).strip(" .")
    is_reported = cue("reported").search(cue("name").sub("they", name, count=1))
    is_clause = is_reported or cue("subject_end").search(name) or cue("reply").match(f", {text}")
    return len(name.split()) <= _LONGEST_TOPIC and not is_clause


def _recalled(text: str, quote: str) -> Iterator[Answer]:
    """Read a question as the person retells it, with what the same sentence says of their answer."""
    asked, *reply = cue("reply").split(until("promise_recalled", text), maxsplit=1)
    asked = re.sub(r"(?i)^(?:(?:and|then|also|about) )+|(?:,? (?:and|then|they|she|he))+$", "", asked.strip(' .,:"“”'))
    if asked and not cue("nothing").match(asked) and not cue("stumbled").match(asked):
        asked, answer = excerpt(asked), excerpt("".join(reply))
        yield Answer(question=capitalized(asked), answer=answer, quote=excerpt(quote), topic=topic_of(asked))


def _asks(each: Said) -> bool:
    """Say whether a sentence is an interviewer's real question."""
    if each.side not in ("them", ""):
        return False
    text = each.text
    prompted = cue("opens_question").search(text) or (text[-1].isalnum() and cue("run_on_question").search(text))
    # With no labels, only "you" tells their question from one that the job seeker asks or muses on.
    direct = text.endswith("?") and len(text.split()) > 2 and (each.side or re.search(r"(?i)\byour?\b", text))
    errand = cue("request").search(text) and (cue("named_thing").search(text) or not prompted)
    return bool(prompted or direct) and not errand and not cue("small_talk").search(text[-_REACH:])


def _same_breath(said: Sequence[Said], at: int, step: int) -> Iterator[Said]:
    """Yield the sentences before or after a question that may be part of it."""
    for other in range(at + step, at + step * (4 if said[at].side else 2), step):
        if not 0 <= other < len(said) or said[other].side != said[at].side:
            return
        yield said[other]


def _spoken(said: Sequence[Said], at: int) -> Iterator[Answer]:
    """Read a question as it was put, and the start of the answer."""
    each, end = said[at], at + 1
    while asking := [step for step, other in enumerate(_same_breath(said, end - 1, 1), 1) if _asks(other)]:
        end += asking[-1]
    following = said[end : end + 8]
    if each.side and all(other.side != "me" for other in following[:4]):
        return  # they went on talking, so it was rhetorical
    if not each.side and any(cue("their_turn_to_ask").search(other.text) for other in said[max(0, at - 8) : at]):
        return
    text = " ".join(other.text for other in said[at:end])
    asked = clip((cue("filler").sub("", text, count=1) or text)[: 2 * _REACH], _REACH)
    reply = []
    for other in following:
        if _asks(other) or cue("their_turn_to_ask").search(other.text):
            break
        if other.side != "them" and not cue("nothing").match(other.text):
            reply.append(other.text[:_REACH])
    answer, quote = clip(" ".join(reply), 140), excerpt(each.text)
    yield Answer(question=capitalized(asked), answer=answer, quote=quote, topic=topic_of(asked))


def _gaps(each: Said, asked: Answer | None, *, is_alone: bool) -> Iterator[tuple[Point, bool]]:
    """Yield each gap that a sentence admits, and whether it names its own subject. Unlabelled speech admits none."""
    if each.side in ("them", "") or (each.side == "hard" and cue("nothing").match(each.text)):
        return
    text, recalled = each.text, "_recalled" if each.recalled else ""
    found = [(gap.start(), text[gap.end() : gap.end() + _REACH]) for gap in cue("gap" + recalled).finditer(text)]
    for match in cue("gap_after" + recalled).finditer(text):
        clause = re.split(r"[,;]|\b(?:but|and|because)\b", text[max(0, match.start() - 80) : match.start()])[-1]
        found.append((match.start() - len(clause), clause))
    if each.side == "hard" and not any(_subject(rest) for _, rest in found if not rest.startswith((",", "."))):
        if is_alone or found or _is_a_topic(text):  # among several, a sentence may as well be praise
            yield from ((Point(text=hard, quote=excerpt(text)), True) for hard in _hard_parts(text))
        return
    for start, rest in found:
        before = text[max(0, start - 40) : start]
        aside = not each.recalled and re.match(r"(?i), (?!but|sorry|to be|honestly|I'm afraid|no\b|actually)", rest)
        if aside or cue("denied").search(before) or (not each.recalled and cue("no_gap").match(rest.strip())):
            continue
        own = _subject(rest) if not rest.startswith((",", ".")) else ""
        if subject := own or (_subject_asked(asked) if asked else ""):
            yield Point(text=subject, quote=excerpt(text, start)), bool(own)


def _hard_parts(text: str) -> list[str]:
    """Give what was hardest in their own words, less any clause of praise or "nothing". A list gives each topic."""
    if cue("hearsay").match(text):  # what they were told is a note
        return []
    clauses = (each.strip(" .!") for each in re.split(r"[;,]| but | and (?=the )", text))
    kept = [each for each in clauses if not (cue("nothing").match(each) or cue("went_well").search(each))]
    told = excerpt(", ".join(kept))
    short = _subject(told) if len(told.split()) <= _LONGEST_TOPIC else ""
    return [*filter(None, map(_subject, kept))] if all(map(_is_a_topic, kept)) else [short or told]


def _subject(text: str) -> str:
    """Cut a phrase down to what it is about, or "" if it only points back or names the whole interview."""
    subject = cue("subject_tail").sub("", until("subject_end", cue("subject_start").sub("", text[:_REACH], count=1)))
    is_the_whole = cue("occasion").search(subject) and not (topic_of(subject) or mode_in(subject))
    return "" if is_the_whole or cue("pronoun").match(subject) else excerpt(subject, most=60)


def _subject_asked(asked: Answer) -> str:
    """Name what a question is about."""
    if tools := specific_skills_in(asked.question):
        return tools[0]
    if len(asked.question.split()) <= 4 and asked.question[-1].isalnum():  # retold: "asked about window functions"
        return asked.question
    about = re.search(r"(?i)\b(?:with|about(?! a time)|used?|explain|what is|what's) (?!you)(.+)", asked.question)
    return (about and _subject(about[1])) or asked.topic or clip(asked.question, 60)
