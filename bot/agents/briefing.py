"""What a specialist is shown for one ask, within a budget that does not grow with the search."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.agents.checks import Checks, Sources, Talk
from bot.agents.specialists.base import Findings
from bot.core.brief import Brief
from bot.core.calls import caller
from bot.core.companies import mentions, same_company
from bot.core.figures import Figure, figures_in
from bot.core.labels import label
from bot.core.person import Person
from bot.core.receipts import receipt
from bot.core.wording import clip, count, paragraphs
from bot.features.applications.likeliest import likeliest
from bot.features.guidance import search
from bot.features.guidance.accounts import NOTE, account_of
from bot.features.guidance.tally import overview
from bot.features.interviews.debriefing import is_an_account
from bot.features.offers.position import positions
from bot.features.offers.terms import closed_offers, just_changed
from bot.memory.conversation import Ask, Exchange
from bot.memory.material import Resume, Story
from bot.memory.records import (
    Application,
    Body,
    Commitment,
    Fact,
    Interview,
    Note,
    Observation,
    Offer,
    Rule,
    company_of,
)
from bot.memory.values import Money

_TURN = 47_000  # bytes in all the requests of a turn that has no document and no look-up
_FIXED = 5900  # of those, for a specialist's instruction and tools
_MOST_ROOM = 16_000  # for its data and the conversation together
_ENOUGH = 10_000  # room in which no part need shrink
_LEAST_TALK, _LEAST_FOUND, _MOST_FOUND = 1500, 800, 4000
_TURN_COSTS = 90  # bytes that wrap a turn in a request
_TURNS_SEARCHED = 300  # beforehand; the search tool goes back further
_MOST_MESSAGE, _MOST_PASTED, _LONGEST_FACT = 6000, 8000, 9000  # characters
_CUT = "\n[cut here: search for the rest]"
_READ_ELSEWHERE = ("resume", "transcript", "sheet")  # documents that reach it as records
_RECALLED = {"note": "your notes", "story": "your stories", "interview": "your interviews"}


@dataclass(frozen=True)
class Briefing:
    """The recent turns, each as what was said and answered, and the JSON that follows them."""

    turns: Sequence[tuple[str, str]]
    data: str
    sources: Sources
    used: tuple[str, ...]  # for the small print: the kinds of recalled record that it holds


def prepare(person: Person, brief: Brief, ask: Ask, findings: Findings) -> Briefing:
    """Fit the facts, the conversation and the best search hits into one request. Blocking."""
    words = brief.message.words[:_MOST_MESSAGE]
    known = _profile(brief) | _state(brief, ask)
    most = _share(brief, _LONGEST_FACT)
    cut = {name: each[:most] + _CUT for name, each in findings.facts.items() if isinstance(each, str) and each[most:]}
    known["facts"] = {name: each for name, each in findings.facts.items() if each} | cut
    known |= {
        "offers_before_this_message": within(just_changed(person), 600),
        "closed_offers": within(closed_offers(person), _share(brief, 600)),
        "talk_kept_for": count(person.settings.coach_conversation_days, "day") if brief.memory_on else "an hour",
        "just_saved": within(receipt(person), 600),
        "shown_above": paragraphs(_cut(brief.shown, 1500), findings.card.text),
    }
    room = _room(brief) - size(_json(_json(known))) - min(size(words), _LEAST_TALK)

    recent = _recent(brief, max(room * 3 // 4, _share(brief, _LEAST_TALK)))
    room -= sum(_TURN_COSTS + size(said + answered) for _, said, answered in recent)
    whole = [each for each, said, answered in recent if each.said in said and (each.draft or each.answered) in answered]
    hits = search.best(search.material(person, brief, _TURNS_SEARCHED, whole), f"{words} {ask.company} {ask.topic}")
    shown = _json(known)

    def is_new(text: str) -> bool:
        return _json(text.removeprefix(NOTE)[:200])[1:-1] not in shown

    fresh = [each for each in hits[:40] if is_new(each.text)][:6] if words else []
    recalled = [account_of(each.body, brief.style) for each in brief.recalled]
    recalled = [each for each in recalled if is_new(each)]
    recalled = [clip(each, 600) for each in recalled if not any(each[:80] in hit.text for hit in fresh)]
    lines = [*map(str, fresh[:2]), *recalled[:2], *map(str, fresh[2:])]
    found = within(lines, min(max(room, _share(brief, _LEAST_FOUND)), _MOST_FOUND))

    given = (each for each in brief.message.documents if each.kind not in _READ_ELSEWHERE or is_an_account(each))
    pasted = paragraphs(*(each.text for each in given)) or "".join(each.pasted for each in brief.history[-1:])
    about = ask.model_dump(exclude_defaults=True, exclude={"route", "points", "quote"})
    data = known | {"found": found, "pasted": pasted[:_MOST_PASTED], "asked_about": about, "message": words}
    sources, theirs = Sources(brief.style.language), [each.text for each in fresh if each.is_theirs]
    sources.add(paragraphs(*_texts(data | {"asked_about": ""}), *(answered for _, _, answered in recent)))
    sources.add(paragraphs(words, *(each.said for each, _, _ in recent), *_kept_words(brief), *theirs), is_theirs=True)
    request = _json(data)
    return Briefing([(said, answered) for _, said, answered in recent], request, sources, _used(brief, request))


def checks_for(brief: Brief, ask: Ask, sources: Sources, talk: Talk, findings: Findings) -> Checks:
    """Decide which employers an answer may name. One that is ruled out may be their own, or what they ask about."""
    own = paragraphs(*brief.facts("current_employer"), *(each.text for each in brief.of(Resume)[-1:]))
    fair = paragraphs(own, brief.message.words, brief.message.others_text, ask.company)
    excluded = [rule.value for rule in brief.of(Rule) if rule.field == "exclude_employer"]
    companies = brief.companies
    ruled_out = [name for name in excluded if mentions(fair, name) or _among(name, companies)]
    in_play = [each.offer.company for each in positions(brief) if each.state != "closed"]
    in_play += [job.company for job in brief.of(Application) if job.steps[-1].stage == "offer"]
    in_play = list(filter(None, [*in_play, ask.company])) if talk == "pay" else []
    others = [*companies, *brief.facts("liked_company")] if in_play else []
    return Checks(
        sources,
        talk,
        barred=[name for name in excluded if name not in ruled_out],
        ruled_out=[name for name in ruled_out if not mentions(brief.message.words, name)],  # or an alert says so
        rivals=[name for name in others if not (_among(name, in_play) or mentions(own, name))],
        in_play=[*in_play, own] if in_play else [],
        band=_figures(findings.band, brief),
        reach=_figures(findings.reach, brief),
    )


def within(lines: Iterable[str], room: int) -> list[str]:
    """Give the first lines that fit in some bytes. The one that does not is cut, if enough of it would be left."""
    kept: list[str] = []
    for line in lines:
        if size(line) > room:
            return [*kept, _cut(line, room)] if room > 200 else kept
        kept.append(line)
        room -= size(line) + 6
    return kept


def size(text: str) -> int:
    """Give a text's length in bytes."""
    return len(text.encode())


def _kept_words(brief: Brief) -> list[str]:
    """Give what the latest records hold in the person's own words, where pay may be a bare "175"."""
    debriefs = [each.debrief for each in brief.of(Interview) if each.debrief][-5:]
    return [
        *(f"{each.other_pay}\n{each.terms}" for each in brief.of(Offer)[-5:]),
        *(each.text for each in brief.of(Note)[-20:]),
        *[each.notes for each in brief.of(Application) if each.notes][-10:],
        *(point.quote for each in debriefs for point in (*each.learned, *each.notes)),
        *(each.text for each in brief.message.documents if is_an_account(each)),
    ]


def _used(brief: Brief, request: str) -> tuple[str, ...]:
    bodies = (each.body for each in brief.recalled if each.body.kind in _RECALLED)
    starts = ((each.kind, each.text if isinstance(each, Note | Story) else label(each, brief.style)) for each in bodies)
    return tuple(_RECALLED[kind] for kind, words in starts if _json(clip(words, 40).rstrip("…"))[1:-1] in request)


def _room(brief: Brief) -> int:
    """Give what the reader has left of the turn."""
    who = caller.get()
    return min(_TURN - _FIXED - who.sent, _MOST_ROOM) if who and not brief.message.documents else _MOST_ROOM


def _share(brief: Brief, usual: int) -> int:
    """Give a part its usual bytes, or down to a quarter of them when the reader has left little."""
    return round(usual * min(max(_room(brief) / _ENOUGH, 0.25), 1))


def _profile(brief: Brief) -> dict[str, object]:
    style = brief.style
    facts = sorted(brief.of(Fact), key=lambda each: each.field not in ("stack", "liked_company"))  # long lists go last
    known: list[Body] = [*reversed(facts), *brief.of(Observation)]
    notes = sorted(brief.of(Note), key=lambda each: each.wish)[::-1]
    return {
        "today": f"{brief.now:%A %Y-%m-%d}",
        "memory": "" if brief.memory_on else "off: you see only their rules and this chat",
        "their_rules": within((clip(label(each, style), 160) for each in reversed(brief.of(Rule))), 1500),
        "their_notes": within((clip(each.text, 200) for each in notes), _share(brief, 700)),
        "about_them": within((clip(account_of(each, style), 160) for each in known), _share(brief, 1100)),
    }


def _state(brief: Brief, ask: Ask) -> dict[str, object]:
    """Give where the search stands, and the records of the company in question."""
    style, today = brief.style, brief.now.date()
    coming = sorted(
        (each for each in brief.of(Interview) if each.is_ahead(brief.now)), key=lambda each: each.day or today
    )
    theirs = [
        each.body for each in reversed(brief.records) if ask.company and _among(ask.company, [company_of(each.body)])
    ]
    theirs = [each for each in theirs if not (isinstance(each, Commitment) and (each.planned or each.state != "open"))]
    job = likeliest(brief, ask.company, ask.role)
    theirs.sort(key=lambda each: (each is not job, each.kind != "application", each.kind in ("draft", "version")))
    if ask.route == "negotiation":  # its facts hold these
        theirs = [each for each in theirs if each.kind not in ("offer", "figure")]
    return {
        "their_search": overview(brief),
        "coming_interviews": [label(each, style) for each in coming[:4]],
        "open_offers_from": [each.offer.company for each in positions(brief) if each.is_live][-4:],
        "with_this_company": within((clip(account_of(each, style), 400) for each in theirs), _share(brief, 1000)),
    }


def _recent(brief: Brief, room: int) -> list[tuple[Exchange, str, str]]:
    """Take whole turns, from the latest back. Only the latest is ever cut."""
    turns: list[tuple[Exchange, str, str]] = []
    for each in reversed(brief.history):
        if not (each.said or each.answered or each.draft):
            continue
        day = each.at.astimezone(brief.now.tzinfo).date()
        said = f"{f'[{day}] ' if day != brief.now.date() else ''}{each.said or '(a button or a file)'}"
        answered = each.draft or each.answered or "(noted)"
        if (cost := _TURN_COSTS + size(said + answered)) > room:
            return turns or [(each, _cut(said, room // 3), _cut(answered, room - min(size(said), room // 3)))]
        turns.insert(0, (each, said, answered))
        room -= cost
    return turns


def _figures(amounts: Sequence[Money], brief: Brief) -> list[Figure]:
    return [figure for each in amounts for figure in islice(figures_in(brief.style.money(each), ""), 1)]


def _among(name: str, names: Iterable[str]) -> bool:
    return any(same_company(name, each) for each in names if each)


def _cut(text: str, room: int) -> str:
    return text if size(text) <= room else text.encode()[: room - 6].decode(errors="ignore") + " […]"


def _texts(value: object) -> list[str]:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else None
    return [str(value)] if parts is None else [text for each in parts for text in _texts(each)]


def _json(data: object) -> str:
    data = {name: each for name, each in data.items() if each or name == "message"} if isinstance(data, dict) else data
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
