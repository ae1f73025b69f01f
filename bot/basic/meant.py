"""Which record some words are about. Where several fit equally, the person is asked."""

import re
from datetime import timedelta
from itertools import dropwhile

from bot.basic.english import first_words, word_set
from bot.basic.slots import is_a
from bot.core.brief import Brief
from bot.core.companies import company_words, mentions, same_company
from bot.core.labels import clause
from bot.core.quotes import quoted
from bot.core.shapes import ASK_WHICH
from bot.core.spelling import dictionary, stem, tokens
from bot.memory.records import Commitment, Interview, Record, Rule, field_of, is_open

_SAYS_LITTLE = word_set(
    "i im ive me my a an the that this it them about of to at in with for and is am was have has you your what "
    "said told thing part do think want need just one reminder todo task done"
)
_VERBS = {*map(stem, word_set("send sent finish complete submit email call write wrote did"))}
_ALSO_CALLED = {"pay_floor": "salary minimum", "resume": "cv"}
_JUST_NOW = timedelta(minutes=15)
_MOVABLE_FOR = timedelta(days=7)  # an interview that fell through is moved afterwards


def records_named(words: str, brief: Brief, *, by_quote: bool = False) -> list[Record]:
    """Give the records whose description, with their own words if `by_quote`, holds every telling word."""
    asked = _stems(words)

    def described(record: Record) -> str:
        field = field_of(record.body)
        names = (clause(record.body, brief.style), field.replace("_", " "), _ALSO_CALLED.get(field, ""))
        return " ".join([*names, record.quote if by_quote else ""])

    records = (each for each in brief.records if each.body.kind != "attempt")
    return [each for each in records if asked and asked <= _stems(described(each))]


def name_to_forget(words: str, brief: Brief) -> str:
    """Give the bare name in "what I said about Dana", unless it stands for an item. A rule outlives its reason."""
    name = " ".join(dropwhile(lambda word: not _stems(word), words.split()))
    for rule in brief.of(Rule):
        if name and _stems(name) <= _stems(rule.detail) - _stems(rule.value):
            return name if name.lower() in rule.detail.lower() else rule.detail
    is_an_item = name == words and len(records_named(name, brief)) == 1
    return name if brief.company(name) or (is_a("person", name) and not is_an_item) else ""


def todo_meant(words: str, brief: Brief, *, only_shown: bool = False, only_own: bool = False) -> str:
    """Give the id of the open to-do that some words name best, "?" or "". "That" is the one last shown or set."""
    asked = _stems(words) - _VERBS
    todos = [each for each in brief.held(Commitment) if is_open(each[1]) and not (only_own and each[1].owner != "me")]
    if asked:
        named = [(record, todo) for record, todo in todos if asked & _stems(todo.what)]
        scores = {
            record.id: (len(asked & _stems(f"{todo.what} {todo.company}")), _stems(todo.what) - _VERBS <= asked)
            for record, todo in named
        }
        return one_of([name for name, score in scores.items() if score == max(scores.values())])
    records = [record for record, _ in todos]
    shown = [each for each in brief.on_screen if each in records]
    return one_of([each.id for each in (shown if only_shown else shown or _just_set(records, brief) or records)])


def interview_just_named(brief: Brief) -> Record | None:
    """Give the interview that "it" means, if that was set or shown more lately than any to-do."""
    coming = [record for record, _ in interviews_at("", brief)]
    dated = [*coming, *(record for record, todo in brief.held(Commitment) if is_open(todo))]
    last = [each for each in brief.on_screen if each in dated] or _just_set(dated, brief)
    interviews = [each for each in last if each in coming]
    return interviews[0] if len(interviews) == 1 and len({each.change_set for each in last}) == 1 else None


def interviews_at(company: str, brief: Brief) -> list[tuple[Record, Interview]]:
    """Give the interviews to come, at a company if one is named; or else those that have only just passed."""
    today = brief.now.date()
    held = [each for each in brief.held(Interview) if not company or same_company(each[1].company, company)]
    recent = [each for each in held if each[1].is_coming(today - _MOVABLE_FOR)]
    return [each for each in recent if each[1].is_coming(today)] or recent


def companies_in(words: str, brief: Brief) -> list[str]:
    """Give their companies that some words name, in full or by first words. One everyday word is too few."""
    longer = (name for each in brief.companies for name in first_words(each)[1:] if quoted(name, words))
    short = set(map(brief.company, (*possible_names(words), *longer)))
    named = [each for each in brief.companies if each in short or mentions(words, each)]
    return list(dict.fromkeys(brief.company(each) or each for each in named))


def possible_names(words: str) -> list[str]:
    """Give the words that could stand alone for a company."""
    names = (word for word in re.findall(r"[\w&-]{3,}", words) if word[0].isupper() or word not in dictionary())
    return [word for word in names if word.lower() not in company_words("shared")]


def one_of(ids: list[str]) -> str:
    """Give the only id, "?" for several, or "" for none."""
    return ASK_WHICH if len(ids) > 1 else next(iter(ids), "")


def _just_set(records: list[Record], brief: Brief) -> list[Record]:
    recent = sorted((each for each in records if brief.now - each.at < _JUST_NOW), key=lambda each: each.at)
    return [each for each in recent if each.change_set == recent[-1].change_set]


def _stems(text: str) -> set[str]:
    return {stem(word) for word in tokens(text.replace("’s", "").replace("'s", "")) if word not in _SAYS_LITTLE}
