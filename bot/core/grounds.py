"""Whose words a change rests on, and whether they hold its names and values."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core.brief import Brief
from bot.core.features import Features
from bot.core.labels import label
from bot.core.quotes import digit_runs, grounded, quoted
from bot.core.shapes import ASK_WHICH, NEW, Change, Said
from bot.core.style import Style
from bot.core.sums import Sum, verified
from bot.core.when import When
from bot.core.wording import clip, literal, paragraphs
from bot.memory.records import (
    Application,
    Commitment,
    Fact,
    Figure,
    Interview,
    Note,
    Offer,
    Rule,
    company_of,
    gist_of,
    role_of,
)

_LONGEST_TEXT = 2000
_RECENT = 3  # turns
_WITH_FIGURES = (Fact, Rule, Offer, Figure)
_NOT_VALUES = ("quote", "id", "count_from", "checks")


def borne_out(sums: Sequence[str], brief: Brief) -> tuple[Sum, ...]:
    """Give the reader's sums that start from the message, the last few before it, or figures that are on record."""
    message, plain = brief.message, Style(brief.now.date())
    bodies = [*(each.body for each in brief.records), *brief.earlier.values()]
    on_record = paragraphs(*(label(each, plain) for each in bodies if type(each) in _WITH_FIGURES))
    on_record = paragraphs(on_record, *(str(each.minutes) for each in brief.of(Interview)[-5:] if each.minutes))
    notes = (each.text for each in bodies if type(each) is Note)
    earlier = paragraphs(*notes, *(each.said for each in brief.history[-_RECENT:]))
    text = paragraphs(message.words, message.others_text)
    return tuple(verified(sums, text, earlier, on_record, brief.style))


def sources(features: Features, brief: Brief, changes: Sequence[Change], said: Said) -> Iterator[Said | None]:
    """Give how each change came, or None if nobody said it, or if its id is not one of this person's."""
    accounted = {number for change in changes for number in _numbers_in(change.model_dump())}
    accounted = accounted.union(*(each.uses for each in said.sums))
    whens = tuple(part for change in changes for _, part in change if isinstance(part, When))
    days = {each.date for each in whens} | {each.day for each in brief.of(Interview)[-5:]}
    days |= {day for each in brief.of(Offer)[-5:] for day in (each.start, each.deadline)}
    postings = [each.form for each in brief.history[-_RECENT:]] + [each.form for each in brief.of(Application)[-20:]]
    days |= {each.closes for each in postings if each}
    days |= {each.last_day for each in brief.of(Commitment)[-20:] if each.repeat}
    said = replace(
        said, other_days=frozenset(filter(None, days)), beside=whens, ids=frozenset(each.id for each in changes)
    )
    for change in changes:
        how = _source(features, brief, change, said)
        spare = digit_runs(change.quote) - accounted - digit_runs(_as_it_stands(brief, change))
        yield how and replace(how, quote=change.quote, spare=frozenset(spare))


def doubt_about(brief: Brief, change: Change, said: Said) -> str:
    """Say why a change must wait for a yes, or give "" if it need not."""
    if said.confirmed:
        return ""
    if said.source == "document" and not change.from_documents:
        return "I found this in the text that you sent, and not in your own words."
    if change.unsure and brief.thread.practice and not brief.thread.practice.paused:
        return "We're in the middle of a practice, so I'm checking first."
    if change.unsure:
        return literal(f"I'm not sure that I understood “{clip(change.quote, 120)}”.")
    own = paragraphs(said.text, _as_it_stands(brief, change), *(each.said for each in brief.history[-_RECENT:]))
    own = paragraphs(own, *(f"{round(each.result, 2):.15g} {each.result / 1000:g}k" for each in said.worked_out))
    is_reworded = any(each.id == change.id and type(each.body) in (Rule, Note, Offer) for each in brief.records)
    strange = [each for each in change.words() if not grounded(each, own, said.language, loosely=is_reworded)]
    if names := [each for each in change.names() if not grounded(each, own, said.language)]:
        heard = paragraphs(own, _in_play(brief))
        strange += [each for each in names if not grounded(each, heard, said.language, loosely=change.is_paraphrased)]
    return literal(f"I don't see “{clip(strange[0], 80)}” in what you wrote.") if strange else ""


def _source(features: Features, brief: Brief, change: Change, said: Said) -> Said | None:
    is_theirs = change.id in ("", ASK_WHICH, NEW) or any(each.id == change.id for each in brief.records)
    if not is_theirs or any(len(each) > _LONGEST_TEXT for each in (*change.words(), *change.names())):
        return None
    message = brief.message
    if quoted(change.quote, message.words):  # a document must not lend its values to their "thoughts?"
        return replace(said, text=paragraphs(message.words, message.others_text if change.from_documents else ""))
    for document in message.documents:
        kind = features.documents.get(document.kind)
        if quoted(change.quote, document.text) and (not kind or kind.holds_news):
            text, written = paragraphs(message.words, document.text), None if kind else document.day
            source = said.source if kind and kind.is_their_own(document) else "document"
            return replace(said, text=text, source=source, confirmed=False, written=written)
    return None


def _as_it_stands(brief: Brief, change: Change) -> str:
    """Give the record that is being changed, in words, and as it was before."""
    bodies = [*(each.body for each in brief.records if each.id == change.id), brief.earlier.get(change.id)]
    days = (str(step.on) for each in bodies if isinstance(each, Application) for step in each.steps if step.on)
    return paragraphs(*(label(each, brief.style) for each in bodies if each), *days)


def _in_play(brief: Brief) -> str:
    """Give what the records name, and what the coach has just said or been shown."""
    bodies = [each.body for each in brief.records]
    names = {name for body in bodies for name in (body.kind, company_of(body), role_of(body), gist_of(body))}
    talk = (paragraphs(each.answered, each.posting, each.pasted) for each in brief.history[-_RECENT:])
    names |= {each.place for each in brief.of(Interview)}
    names |= {name for each in brief.of(Application) for name in (*each.contacts, each.agency)}
    names |= {each.round for each in (*bodies, *brief.earlier.values()) if isinstance(each, Interview)} | {
        each.text for each in brief.of(Note)[-20:]
    }
    return paragraphs(*names, brief.thread.said, *talk, *(each.said[:500] for each in brief.history))


def _numbers_in(value: object) -> set[float]:
    """Give the numbers in a change's texts and plain fields. Minutes may have been said as hours."""
    match value:
        case dict():
            return {n for key, each in value.items() if key not in _NOT_VALUES for n in _numbers_in(each)}
        case str():
            return digit_runs(value)
        case bool():
            return set()
        case int() | float():
            return {abs(value), abs(value) // 60} | digit_runs(f"{value:g}")
    return set()
