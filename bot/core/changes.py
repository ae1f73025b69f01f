"""Writing the changes that hold, and asking about the rest. A guard asks or refuses: it never picks another meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core import receipts, unanswered
from bot.core.brief import Brief
from bot.core.cards import KNOWN, alert, decline, question, warning
from bot.core.companies import lengthened, same_company
from bot.core.features import Features
from bot.core.grounds import doubt_about, sources
from bot.core.money import Pay
from bot.core.person import Person
from bot.core.quotes import overlap, quoted
from bot.core.shapes import Change, Doubt, Said, Unsure, Which
from bot.core.when import When
from bot.core.wording import bullets, clip, literal, paragraphs
from bot.memory.conversation import Action, Proposal, Remark
from bot.memory.records import Record

Checked = tuple[Change, Said]
_MOST_CHANGES = 40
_MOST_CHOICES = 6


def consider(
    features: Features, person: Person, brief: Brief, changes: Sequence[Change], said: Said, *, rehearsed: str = ""
) -> list[Remark]:
    """Save what the message supports. What is in the `rehearsed` words is saved only if they say that it was real."""
    remarks, checked, doubts = [], list[Checked](), list[tuple[Doubt, Said]]()
    if len(changes) > _MOST_CHANGES:
        remarks.append(warning(f"I took only the first {_MOST_CHANGES} things in that. Send the rest again."))
    changes = [_named_in_full(each, brief) for each in changes[:_MOST_CHANGES]]
    changes.sort(key=lambda each: (each.waits(), features.changes.index(type(each))))
    for change, how in zip(changes, sources(features, brief, changes, said), strict=True):
        if how is None:
            part = f"“{clip(change.quote, 80)}”" if quoted(change.quote, brief.message.words) else "part of that"
            remarks.append(warning(f"I couldn't match {part} to your words or my records, so I didn't save it."))
        elif unsaved := _builds_on_itself(change) and unanswered.take(person, change.id):
            doubts.append((Doubt("That builds on a change that I'd asked about.", change, on_top_of=unsaved), how))
        elif why := doubt_about(brief, change, how):
            doubts.append((Doubt(why, change), how))
        else:
            checked.append((change, how))
    if not person.preferences.memory_on:
        return remarks + _with_memory_off(person, checked, doubts)
    if rehearsed:
        return remarks + _in_a_rehearsal(person, checked, doubts, rehearsed)
    return remarks + apply(person, checked, doubts)


def apply(person: Person, changes: Sequence[Checked], doubts: Sequence[tuple[Doubt, Said]] = ()) -> list[Remark]:
    """Write checked changes, and then ask about those that must wait."""
    remarks, doubts, unclear = [], list(doubts), []
    for change, said in changes:
        try:
            for each in change.apply(person, said):
                if isinstance(each, Remark):
                    remarks.append(each)
                elif isinstance(each, Which):
                    unclear.append((each, said))
                else:
                    doubts.append((each, said))
        except Unsure as why:
            if said.confirmed:  # even a yes would not do
                remarks.append(question(literal(str(why))))
            else:
                doubts.append((Doubt(literal(str(why)), change), said))
    remarks += ask_which(person, unclear)
    return remarks + list(_ask_whether(person, doubts) if doubts else ())


def accept(person: Person, proposal: Proposal) -> Sequence[Remark]:
    """Write what a question held, unless its records have changed since."""
    if not unanswered.still_fits(person, proposal):
        return [alert("That has changed since I asked, so I've left it. Tell me again if it still holds.")]
    for record in proposal.after:
        person.ledger.adopt(record)
    return proposal.remarks or [KNOWN]


def _builds_on_itself(change: Change) -> bool:
    """Tell whether it is a difference from what its record has: "up 2k", "back an hour"."""
    parts = [part for _, part in change]
    return any(
        (isinstance(each, Pay) and each.by) or (isinstance(each, When) and each.count_from == change.id)
        for each in parts
    )


def _named_in_full(change: Change, brief: Brief) -> Change:
    field = change.company_field()
    name = getattr(change, field, "")
    if not name or any(same_company(name, each) for each in brief.facts("current_employer")):
        return change
    return change.model_copy(update={field: lengthened(name, brief.companies)})


def _proposal(person: Person, changes: Sequence[Checked], first: Sequence[Record] = ()) -> tuple[Proposal, list[str]]:
    """Try some changes on a copy that has taken the `first` records, and give what it all does, with its receipt."""
    trial = person.fork()
    for record in first:
        trial.ledger.adopt(record)
    remarks = apply(trial, changes)
    ledger = trial.ledger
    after = tuple(ledger.records[name] for name in ledger.before)
    return Proposal(before=ledger.before, after=after, remarks=tuple(remarks)), receipts.receipt(trial)


def _ask_whether(person: Person, doubts: Sequence[tuple[Doubt, Said]]) -> Iterator[Remark]:
    """Ask one question, which names all that a yes would save."""
    held = [(doubt.change, replace(said, confirmed=True)) for doubt, said in doubts]
    proposal, lines = _proposal(person, held, [each for doubt, _ in doubts for each in doubt.on_top_of])
    if not lines:
        yield from proposal.remarks
        return
    whys = " ".join(dict.fromkeys(doubt.why for doubt, _ in doubts)).strip()
    if len(lines) == 1:
        text = f"{whys} Shall I save this: {literal(lines[0])}?".strip()
    else:
        text = paragraphs(f"{whys} Shall I save these?", bullets("", [literal(line) for line in lines]))
    awaited = [doubt.awaits for doubt, _ in doubts if doubt.awaits]
    ids = tuple(name for each in awaited for name in each.ids)
    yield question(
        text,
        Action(label="Yes, save it" if len(lines) == 1 else "Yes, save them", proposal=proposal, answers="yes"),
        decline("No"),
        awaits=awaited[0].model_copy(update={"ids": ids}) if awaited else None,
    )


def ask_which(person: Person, unclear: Sequence[tuple[Which, Said]]) -> Iterator[Remark]:
    """Ask which record is meant. Changes of different kinds that have the same choices share one question."""
    groups: dict[object, list[tuple[Which, Said]]] = {}
    for at, (which, said) in enumerate(unclear):
        key = frozenset(which.choices)
        is_apart = any(type(other.change) is type(which.change) for other, _ in groups.get(key, ()))
        groups.setdefault(at if is_apart else key, []).append((which, said))
    for group in groups.values():
        choices, first = [], group[0][0]
        for record, name in list(first.choices.items())[-_MOST_CHOICES:]:
            chosen = [(each.change.model_copy(update={"id": record}), replace(how, picked=True)) for each, how in group]
            choices.append(Action(label=clip(name, 60), proposal=_proposal(person, chosen)[0]))
        yield question(literal(first.question), *choices)


def _in_a_rehearsal(
    person: Person, checked: Sequence[Checked], doubts: Sequence[tuple[Doubt, Said]], answer: str
) -> list[Remark]:
    """Save what stands outside their answer, and any reminder, since nobody rehearses asking for one."""

    def is_real(change: Change) -> bool:
        return change.outlasts_memory_off() or not overlap(change.quote, answer)

    real = [each for each in checked if is_real(each[0])]
    remarks = apply(person, real, [each for each in doubts if is_real(each[0].change)])
    rest = [each for each in checked if each not in real]
    rest += [(doubt.change, replace(said, confirmed=True)) for doubt, said in doubts if not is_real(doubt.change)]
    proposal, lines = _proposal(person, rest)
    if lines:
        text = literal(f"This is practice, so I haven't saved: {clip('; '.join(lines), 300)}.")
        remarks.append(
            Remark(kind="alert", text=text, actions=(Action(label="That was news: save it", proposal=proposal),))
        )
    return remarks


def _with_memory_off(person: Person, checked: Sequence[Checked], doubts: Sequence[tuple[Doubt, Said]]) -> list[Remark]:
    """Only a reminder or an edit is kept. The rest is tried on a copy, so that it is still held against the rules."""
    kept = [(change, said) for change, said in checked if said.confirmed or change.outlasts_memory_off()]
    asked = [each for each in doubts if each[0].change.outlasts_memory_off()]
    remarks = apply(person, kept, asked)
    tried, lines = _proposal(person, [each for each in checked if each not in kept])
    remarks += [each for each in tried.remarks if each.kind == "alert"]
    if lines or len(asked) < len(doubts):
        remarks.append(alert("Memory is off, so I didn't save that. `!memory on` turns it back on."))
    return remarks
