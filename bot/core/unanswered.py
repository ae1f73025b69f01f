"""Questions that hold something unsaved. Each is kept apart from its thread, which reminders and time move on."""

from collections.abc import Iterator, Sequence

from bot.core import receipts
from bot.core.cards import question, warning
from bot.core.person import Person
from bot.core.wording import clip
from bot.memory.conversation import UNANSWERED, WORDY_BUTTON, Action, Proposal, Remark, Thread
from bot.memory.records import Record, company_of

_STILL = "Still unsaved from before."
_ENOUGH = 600  # characters at its end, which are all that a thread keeps of a long question


def keep(person: Person, asked: Remark, answers: Sequence[Action], buttons: Sequence[str]) -> None:
    """Note a question that is going out, if an answer to it would save something."""
    if _held(answers):
        kept = Thread(
            at=person.ledger.now,
            question=asked.text,
            offered=tuple(answers),
            buttons=tuple(buttons),
            awaits=asked.awaits,
        )
        key = f"{person.history.key}:{person.address.identity.platform}:{buttons[0]}"
        person.put(UNANSWERED, key, kept, person.conversation_expiry)


def close(person: Person, answers: Sequence[Action]) -> None:
    """Forget the questions that these answer."""
    for key, asked in person.items(UNANSWERED, Thread).items() if answers else ():
        if any(each in asked.offered for each in answers):
            person.drop(UNANSWERED, key)


def close_open(person: Person, *, or_earlier: bool = False) -> None:
    """Forget what the thread is asking, which they have answered in words or waved away."""
    for key, asked in person.items(UNANSWERED, Thread).items():
        is_meant = asked.question[-_ENOUGH:] in person.thread.question or (or_earlier and not person.thread.question)
        if key.startswith(person.history.key) and is_meant:
            person.drop(UNANSWERED, key)


def recall(person: Person, *, can_ask: bool) -> Iterator[Remark]:
    """Own up to what earlier questions on this platform hold. The latest is asked again, but only once."""
    waiting = person.items(UNANSWERED, Thread)
    here = [key for key in waiting if f":{person.address.identity.platform}:" in key]
    for key in sorted(here, key=lambda each: waiting[each].at, reverse=True):
        person.drop(UNANSWERED, key)
        asked, held = waiting[key], _held(waiting[key].offered)
        if _was_withdrawn(person, asked) or any(_is_overtaken(person, each) for each in held):
            continue
        is_only_that = all(each.proposal or each.answers == "no" for each in asked.offered)
        if not all(still_fits(person, each) for each in held):
            yield warning(f"Things have changed since I asked, so I never saved {_what(person, asked)}.")
        elif can_ask and is_only_that and not asked.question.startswith(_STILL):
            can_ask = False
            yield question(f"{_STILL} {asked.question}", *asked.offered, awaits=asked.awaits)
        else:
            what = _what(person, asked)
            yield warning(
                f"You haven't answered my earlier question, so I haven't saved {what}. Its buttons still work."
            )


def take(person: Person, name: str) -> tuple[Record, ...]:
    """Give what a yes to an earlier question about a record would save, for a new question to hold in its place."""
    for key, asked in person.items(UNANSWERED, Thread).items():
        held = _held([each for each in asked.offered if each.answers == "yes"])
        if held and name in held[0].before and still_fits(person, held[0]) and not _was_withdrawn(person, asked):
            person.drop(UNANSWERED, key)
            return held[0].after
    return ()


def companies(person: Person) -> set[str]:
    """Give the companies of which some news is waiting for an answer."""
    held = (each for asked in person.items(UNANSWERED, Thread).values() for each in _held(asked.offered))
    return {company_of(record.body) for each in held for record in each.after}


def still_fits(person: Person, proposal: Proposal) -> bool:
    """Tell whether the records that a question is about are as they were when it was asked."""
    pairs = ((then, person.ledger.records.get(name)) for name, then in proposal.before.items())
    return all((now and (now.body, now.status)) == (then and (then.body, then.status)) for then, now in pairs)


def _held(answers: Sequence[Action]) -> list[Proposal]:
    return [each.proposal for each in answers if each.proposal and each.proposal.after]


def _was_withdrawn(person: Person, asked: Thread) -> bool:
    holding = (name for name, each in zip(asked.buttons, asked.offered, strict=True) if each.proposal)
    return not all(person.item(WORDY_BUTTON, Action, name) for name in holding)


def _is_overtaken(person: Person, proposal: Proposal) -> bool:
    """Tell whether all that it would change has since been said another way."""
    return all(_is_said(person, proposal.before.get(each.id), each) for each in proposal.after)


def _is_said(person: Person, then: Record | None, proposed: Record) -> bool:
    if then is None:
        return any(each.body == proposed.body for each in person.ledger.active())
    now = person.ledger.records.get(then.id)
    if now is None or now.status != then.status:
        return True
    changed = [name for name, value in proposed.body if value != getattr(then.body, name)]
    return proposed.status == then.status and all(
        getattr(now.body, each) != getattr(then.body, each) for each in changed
    )


def _what(person: Person, asked: Thread) -> str:
    """Name what is unsaved as its receipt would, or by the question if that was a choice."""
    first, *others = _held(asked.offered)
    trial = person.fork()
    for record in first.after:
        trial.ledger.adopt(record)
    lines = [] if others else receipts.receipt(trial)
    if not lines:
        return f"anything for “{clip(asked.question.removeprefix(_STILL).strip(), 200)}”"
    return f"this: {clip('; '.join(lines), 300)}"
