"""Keeping of a reader's notes only what the interview's words bear out."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import TypeVar

from bot.core.quotes import folded, grounded, numbers, quoted, spelled, strange_names
from bot.core.shapes import Said, Unsure
from bot.core.spelling import plain
from bot.core.wording import clip
from bot.features.interviews.clauses import widened
from bot.features.interviews.debrief_form import (
    DebriefForm,
    FoundAnswer,
    FoundPay,
    FoundPoint,
    FoundPromise,
    FoundWeakness,
)
from bot.features.practice.questions import bank
from bot.features.profile.rules import verified
from bot.memory.conversation import Recording
from bot.memory.debriefs import Answer, Debrief, NamedPay, Point, Promise
from bot.memory.values import Owner

MOST_ANSWERS, MOST_POINTS, MOST_PROMISES = 15, 6, 40
_LEAST_QUOTE = 8  # bytes, of which a script without spaces takes three for a character
_LONGEST_QUOTE = 300
_Found = TypeVar("_Found", bound=FoundAnswer | FoundPoint | FoundPromise | FoundPay | str)
_Kept = TypeVar("_Kept")


@cache
def topics() -> tuple[str, ...]:
    """Give the kinds of question that progress follows."""
    return tuple(dict.fromkeys(each.topic for each in bank()))


class Source:
    """An interview's words by side. `dropped` has the notes that they did not bear out."""

    def __init__(self, recording: Recording) -> None:
        turns, known = (("", recording.about), *recording.turns), recording.known
        self.dropped: list[str] = []
        self.text = "\n".join([known.company, known.role, known.round, *recording.people, *(w for _, w in turns)])
        self._without = {each: "\n".join(words for side, words in turns if side != each) for each in ("me", "them")}
        self._mine = "\n".join(words for side, words in turns if side == "me")
        self._short = {words.strip(" .!?。") for _, words in turns if len(words) < 2 * _LEAST_QUOTE}
        self._is_dialogue = bool(recording.people)
        self._numbers = numbers(self.text)

    def name(self, names: Iterable[str | None]) -> str:
        """Give the first of some names that the words have."""
        return next((each for each in names if each and len(each) < 200 and grounded(each, self.text)), "")

    def debrief(self, form: DebriefForm, said: Said, zone: str, currency: str) -> Debrief:
        """Check a form. Its promises count from when they were `said`."""
        said = replace(said, text=self.text)
        pay = self._each(list(filter(None, [form.pay, form.pay_too])), lambda found: self.pay(found, said, currency))
        return Debrief(
            summary=self._words(form.summary, said, names=True),  # it holds no fact of its own, so none is missed
            answers=self._each(form.answers, lambda found: self._answer(found, said)),
            weak_points=self._each(form.weak_points, lambda found: self._weakness(found, said)),
            style=self._each(form.style, lambda found: self._point(found, said, never="me")),
            promises=self._each(form.promises, lambda found: self._promise(found, said, zone)),
            next_steps=self._each(form.next_steps, lambda found: self._point(found, said)),
            named_pay=next(iter(pay), None),
            named_too=next(iter(pay[1:]), None),
            screening=form.screening,
            people=self._each(form.people, lambda name: self.name([name])),
            learned=self._each(form.learned, lambda found: self._point(found, said, never="me")),
            verdicts=verified(form.checks, self._without["me"]),
            notes=self._each(form.notes, lambda found: self._point(found, said)),
        )

    def _each(self, notes: Sequence[_Found], check: Callable[[_Found], _Kept | None]) -> tuple[_Kept, ...]:
        checked = [check(note) for note in notes[:MOST_PROMISES]]
        lost = (note for note, each in zip_longest(notes, checked) if not each)
        self.dropped += [note if isinstance(note, str) else note.quote for note in lost]
        return tuple(filter(None, checked))

    def _quote(self, quote: str, never: str = "", *, to_its_end: bool = False) -> str:
        """Give a quote if a side that may have said it did. In a dialogue a scrap proves nothing, but a turn does."""
        is_scrap = self._is_dialogue and len(quote.encode()) < _LEAST_QUOTE and quote.strip(" .!?。") not in self._short
        text = self._without.get(never, self.text)
        if is_scrap or not quoted(quote, text):
            return ""
        return clip(widened(quote, text, to_its_end=to_its_end), _LONGEST_QUOTE)

    def _words(self, text: str, said: Said, *, names: bool = False) -> str:
        """Give the reader's own words, unless they add a figure, an address or, where that matters, a name."""
        text = clip(text, 400)
        figures = [each for word in text.split() if (each := numbers(word)) and each.isdisjoint(self._numbers)]
        addresses = [word for word in text.split() if "." in word.strip(".,;:)”") and word.isascii()]
        holds = (
            all(any(self._gives(value, said) for value in each) for each in figures)
            and all(quoted(each, self.text) for each in addresses if not numbers(each))
            and not (names and strange_names(text, self.text))
        )
        return text if holds else ""

    def _gives(self, number: float, said: Said) -> bool:
        """Allow "12%" for "twelve percent", and "130k" for "130,000" or the other way round."""
        return bool({number * 1000, number / 1000} & self._numbers) or spelled(number, self.text, said.language)

    def _answer(self, found: FoundAnswer, said: Said) -> Answer | None:
        quote, question = self._quote(found.quote, never="me"), self._words(found.question, said)
        if not (quote and question):
            return None
        cited = self._quote(found.answer_quote or "", never="them", to_its_end=True)
        return Answer(
            question=clip(question, 200),
            answer=clip(self._words(found.answer or "", said) or cited, 200) if cited else "",
            quote=quote,
            topic=found.topic if found.topic in topics() and found.topic else "",
            score=found.score if found.score in range(1, 6) and cited and quoted(cited, self._mine) else None,
            admitted_gap=found.admitted_gap,
        )

    def _point(self, found: FoundPoint, said: Said, never: str = "") -> Point | None:
        quote, text = self._quote(found.quote, never, to_its_end=True), self._words(found.text, said)
        return Point(text=clip(text, 160), quote=quote) if quote and text else None

    def _weakness(self, found: FoundWeakness, said: Said) -> Point | None:
        point = self._point(found, said)
        return point and point.model_copy(update={"inferred": not found.admitted, "subject": clip(found.subject, 60)})

    def _promise(self, found: FoundPromise, said: Said, zone: str) -> Promise | None:
        """A promise whose date is in doubt keeps its date words and has no day, so that the person is asked."""
        quote = self._quote(found.quote, never="them" if found.owner == "me" else "me")
        if found.kept:  # it adds no to-do, and may be in the words of one that is open
            quote = self._quote(found.quote)
            return Promise(owner=found.owner, what=clip(found.what, 100), quote=quote, kept=True) if quote else None
        if not (quote and (what := self._words(found.what, said, names=True))):
            return None
        promise = Promise(owner=found.owner, what=clip(what, 100), quote=quote)
        if found.when and quoted(found.when.said, self.text):
            promise = promise.model_copy(update={"when": clip(found.when.said, 80)})
            with suppress(Unsure):
                said.check(found.when.names_a_time, "")
                due = found.when.timing(said, zone)
                return promise.model_copy(update={"day": due.last_day or due.day, "clock": due.clock, "zone": due.zone})
        return promise

    def pay(self, found: FoundPay, said: Said, currency: str, never: Owner = "them") -> NamedPay | None:
        """Give the pay that one side named, if its words bear it out."""
        if quote := self._quote(found.quote, never=never):
            with suppress(Unsure):
                pay = found.pay.wage(replace(said, text=found.quote), currency)
                top = found.top.wage(replace(said, text=found.quote), currency, pay) if found.top else None
                return NamedPay(
                    pay=pay, top=top if top and top.amount > pay.amount else None, basis=found.basis, quote=quote
                )
        return None


def merged(parts: Sequence[Debrief]) -> Debrief:
    """Join the debriefs of an interview's parts. Of two notes on one thing the later stands, unless it has no score."""
    answers: dict[str, Answer] = {}
    for answer in (each for part in parts for each in part.answers):
        if answer.score or plain(answer.question) not in answers:
            answers[plain(answer.question)] = answer
    promises = {(each.owner, folded(each.what)): each for part in parts for each in part.promises}
    weak = sorted(_distinct(part.weak_points for part in parts), key=lambda each: each.inferred)
    return Debrief(
        summary=clip(" ".join(dict.fromkeys(part.summary for part in parts)), 400),
        answers=most_telling(list(answers.values())),
        weak_points=tuple(weak[:MOST_POINTS]),
        style=_distinct(part.style for part in parts)[:3],
        promises=tuple(promises.values()),
        next_steps=_distinct(part.next_steps for part in parts)[-MOST_POINTS:],
        named_pay=next((part.named_pay for part in reversed(parts) if part.named_pay), None),
        named_too=next((part.named_too for part in reversed(parts) if part.named_pay), None),
        screening=any(part.screening for part in parts),
        people=tuple(dict.fromkeys(name for part in parts for name in part.people))[: 2 * MOST_POINTS],
        learned=_distinct(part.learned for part in parts)[-2 * MOST_POINTS :],
        verdicts=tuple({each.rule: each for part in parts for each in part.verdicts}.values()),
        notes=_distinct(part.notes for part in parts)[-MOST_PROMISES:],
    )


def most_telling(answers: Sequence[Answer]) -> tuple[Answer, ...]:
    """Keep a bounded number of answers in order, preferring those that say most about progress."""
    ranked = sorted(answers, key=lambda each: (not each.admitted_gap, each.score is None, not each.topic))
    return tuple(sorted(ranked[:MOST_ANSWERS], key=answers.index))


def _distinct(lists: Iterable[Sequence[Point]]) -> tuple[Point, ...]:
    return tuple({plain(each.text): each for points in lists for each in points}.values())
