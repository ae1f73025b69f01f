"""Storing a debrief, with its promises, the pay that was named and its short-lived transcript."""

from datetime import timedelta

from bot.core.cards import Card, warning
from bot.core.companies import same_company
from bot.core.person import Person
from bot.core.quotes import folded, grounded, quoted
from bot.core.shapes import Said
from bot.core.wording import clip, paragraphs
from bot.features.applications.books import candidates
from bot.features.applications.tracker import could_name
from bot.features.interviews.booking import name_company, with_questions
from bot.features.interviews.dealbreakers import after_debrief
from bot.features.interviews.debrief_checks import merged
from bot.features.interviews.matching import day_held, same_interview, told_at
from bot.features.interviews.views import preview, show
from bot.features.reminders.dating import ask_when
from bot.features.reminders.todos import close, open_todos, twin_of
from bot.memory import conversation
from bot.memory.conversation import Recording, Remark, Transcript
from bot.memory.debriefs import Debrief
from bot.memory.records import Commitment, Figure, Interview, Record, Source


def save(person: Person, recording: Recording, new: Interview) -> Card:
    """Store a debrief on its interview. A transcript replaces an earlier debrief, and an account adds to it."""
    ledger, debrief = person.ledger, new.debrief or Debrief()
    if not person.preferences.memory_on:
        broken = tuple(after_debrief(person.brief().records, new, person.style))
        return Card(preview(debrief), remarks=broken, warnings=("Memory is off, so this wasn't saved.",))
    record, old = same_interview(person, recording, new) or (None, new)
    text = recording.source or paragraphs(*(words for _, words in recording.turns))
    day = new.day or day_held(old, person.now.date())
    remarks = [] if day else [warning("I took it to be today's. If not, change the date with Edit.")]
    kept = old.model_copy(
        update={
            "round": new.round or old.round,
            "role": old.role or new.role,
            "day": day or told_at(person, recording).date(),
            "last_day": None,
            "when": "",
        }
    )
    is_booked = bool(record and old.company and candidates(ledger, old.company, old.role))
    is_addition = not (recording.people or old.fingerprint == new.fingerprint)
    if record and old.debrief and is_addition:
        kept = kept.model_copy(update={"debrief": merged([old.debrief, debrief])})
        earlier = person.item(conversation.TRANSCRIPT, Transcript, record.id)
        text = paragraphs(earlier.text if earlier and text not in earlier.text else "", text)
    else:
        kept = kept.model_copy(update={"debrief": debrief, "fingerprint": new.fingerprint})
        if record and old.debrief:
            _drop_figures(person, kept, text)
    quote = clip(recording.about.partition("\n")[0], 200) or "your debrief"
    source: Source = "document" if recording.people else "stated"
    record = ledger.revise(record, kept, quote) if record else ledger.add(kept, quote, source)
    undated = _keep_promises(person, record, kept, debrief, only=not is_addition or not old.debrief)
    screening = debrief.screening or is_booked  # its booking has moved the application as far as it should go
    said = Said(person.now, source=source)
    named = list(name_company(person, record.id, old.company or new.company, said, screening=screening))
    file_named_pay(person)  # before a question is made, which holds the interview as it stands
    remarks += with_questions(person, named, said)
    told = kept.model_copy(update={"company": old.company or new.company, "debrief": debrief})
    remarks += after_debrief(person.brief().records, told, person.style)
    for each, todo in undated:  # their next message can answer only one question
        is_free = all(remark.kind != "question" for remark in remarks)
        remarks.append(ask_when(each) if is_free else warning(f"Check the date for “{todo.what}” in !todo."))
    expiry = ledger.now + timedelta(days=person.settings.coach_transcript_days)
    person.put(conversation.TRANSCRIPT, record.id, Transcript(text=text), expiry)
    return show(person, record.id) + Card(remarks=tuple(remarks))


def file_named_pay(person: Person) -> list[Remark]:
    """Keep the pay that they named in an interview as a figure, and whom they met, once its company is known."""
    ledger = person.ledger
    _file_people(person)
    for record, each in ledger.of(Interview):
        if record.id in ledger.before and each.company and each.debrief and each.debrief.named_pay:
            given = {(old.pay, old.on) for _, old in ledger.of(Figure) if same_company(old.company, each.company)}
            for named in (pay for pay in each.debrief.named if (pay.pay, each.day) not in given):
                figure = Figure(company=each.company, pay=named.pay, top=named.top, basis=named.basis, on=each.day)
                ledger.add(figure, named.quote, record.source)
            debrief = each.debrief.model_copy(update={"named_pay": None, "named_too": None})
            ledger.revise(record, each.model_copy(update={"debrief": debrief}), record.quote)
    return []


def _file_people(person: Person) -> None:
    ledger = person.ledger
    for record, each in ledger.of(Interview):
        if record.id in ledger.before and each.company and each.debrief:
            jobs = candidates(ledger, each.company, each.role)
            for held, job in jobs if len(jobs) == 1 else ():
                if met := [one for one in each.debrief.people if not any(could_name(one, old) for old in job.contacts)]:
                    others = [old for old in job.contacts if not any(could_name(old, one) for one in met)]
                    ledger.revise(held, job.model_copy(update={"contacts": (*others, *met)}), held.quote)


def _drop_figures(person: Person, interview: Interview, text: str) -> None:
    """Take back a figure that an earlier reading found in these words, unless this one agrees."""
    named = [(each.pay, each.basis) for each in interview.debrief.named] if interview.debrief else []
    for record, figure in person.ledger.of(Figure):
        is_from_here = figure.on == interview.day and same_company(figure.company, interview.company)
        agrees = (figure.pay, figure.basis) in named
        if is_from_here and not agrees and record.id not in person.ledger.before and quoted(record.quote, text):
            person.ledger.retire(record, "superseded")


def _keep_promises(
    person: Person, record: Record, interview: Interview, debrief: Debrief, *, only: bool
) -> list[tuple[Record, Commitment]]:
    """Make promises to-dos, reviving none, and give those with an unclear date. If `only`, earlier ones go."""
    ledger, undated = person.ledger, []
    earlier = [(each, todo) for each, todo in ledger.of(Commitment) if todo.interview == record.id and not todo.planned]
    for promise in debrief.promises:
        todo = Commitment(
            **promise.model_dump(exclude={"quote", "kept"}),
            company=interview.company,
            interview=record.id,
            deadline=True,
        )
        twins = [each for each in earlier if folded(each[1].what) == folded(todo.what)] or [
            each for each in earlier if quoted(each[0].quote, promise.quote) or quoted(promise.quote, each[0].quote)
        ]
        twin = next((each for each in twins if each[1].owner == todo.owner), None)
        earlier = [each for each in earlier if each is not twin]
        if promise.kept:
            if (twin := twin or twin_of(person, todo)) and twin[1].state == "open":
                close(person, twin[0], "done")
        elif not (twin := twin or _loose_twin(person, todo)):
            added = ledger.add(todo, promise.quote, record.source)
            undated += [(added, todo)] if todo.when and not todo.day else []
        elif twin[1].state == "open" and todo.day and todo != twin[1]:
            ledger.revise(twin[0], todo, promise.quote)
    for each, todo in earlier if only else ():
        if todo.state == "open":
            ledger.retire(each, "superseded")
    return undated


def _loose_twin(person: Person, todo: Commitment) -> tuple[Record, Commitment] | None:
    """Give the same promise, if they told of it apart from any interview."""
    alike = (
        (record, old)
        for record, old in open_todos(person)
        if old.deadline
        and todo.day
        and (old.owner, old.day) == (todo.owner, todo.day)
        and (not old.company or same_company(old.company, todo.company))
        and (grounded(todo.what, old.what) or grounded(old.what, todo.what))
    )
    twin = twin_of(person, todo) or next(alike, None)
    return twin if twin and not twin[1].interview else None
