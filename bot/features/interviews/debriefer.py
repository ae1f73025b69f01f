"""Having an interview read into a checked debrief."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, time, timedelta

from bot.core import calls
from bot.core.cards import warning
from bot.core.companies import lengthened, mentions, same_company
from bot.core.person import Person
from bot.core.quotes import quoted
from bot.core.reading import Readers
from bot.core.shapes import Said
from bot.core.style import Style
from bot.core.wording import aside, clip, count
from bot.features.interviews.dealbreakers import job_of
from bot.features.interviews.debrief_checks import MOST_ANSWERS, Source, merged, topics
from bot.features.interviews.debrief_form import DebriefForm, pieces, written_out
from bot.features.interviews.matching import day_held, same_interview, told_at
from bot.features.profile.labels import rule_label
from bot.features.profile.picture import usual_currency
from bot.features.profile.rules import alerts
from bot.features.reminders.todos import open_todos
from bot.memory.conversation import Recording, Remark
from bot.memory.debriefs import PAY, Debrief, NamedPay, Point
from bot.memory.records import Interview, Posting, Rule

_MOST_WEAK_SPOTS = 40


async def work_out(readers: Readers, person: Person, recording: Recording) -> tuple[Interview, list[Remark]]:
    """Give the interview with its debrief, and what must be said of it. It has no day if nothing gave one."""
    text, context = await asyncio.to_thread(written_out, recording), _context(person, recording)
    parts, forms = list(pieces(text)), []
    for number, part in enumerate(parts, 1):
        if len(parts) > 1 and readers.by_model:
            await calls.show(f"Reading part {number} of {len(parts)}…")
            place = {"part": f"{number} of {len(parts)}"}
            forms.append(await readers.fill(DebriefForm, part, person.brief(), context | place))
    if not (forms and readers.by_model):  # the model may have failed on a part, and two readers' notes are never mixed
        forms = [await readers.fill(DebriefForm, text, person.brief(), context)]
    return await asyncio.to_thread(_checked, person, recording, forms)


def _context(person: Person, recording: Recording) -> dict[str, object]:
    today = told_at(person, recording).date()
    start = (day_held(recording.known, today) if recording.people else None) or today
    monday = start - timedelta(start.weekday())
    weeks = [[monday + timedelta(7 * week + day) for day in range(7)] for week in range(-1, 3)]
    debriefs = [each.debrief for each in person.brief().of(Interview) if each.debrief]
    weak_spots = dict.fromkeys(point.subject or point.text for each in debriefs for point in each.weak_points)
    there = [
        todo for _, todo in open_todos(person) if todo.deadline and same_company(todo.company, recording.known.company)
    ]
    return {
        "rules": {record.id: rule_label(rule, person.style) for record, rule in person.ledger.of(Rule) if not rule.pay},
        "open_promises": [
            {"owner": each.owner, "what": each.what} for each in there[:10] if person.preferences.memory_on
        ],
        "topics": topics(),
        "earlier_weak_spots": list(weak_spots)[-_MOST_WEAK_SPOTS:],
        "speakers": recording.people[:20],
        "today": today,
        "counts_from": start,
        "calendar": [", ".join(f"{day:%a %m-%d}" for day in week) for week in weeks],
    }


def _against_the_floor(person: Person, told: NamedPay | None, interview: Interview) -> list[Remark]:
    if not told:
        return []
    job = (
        Posting(total=told.pay, total_top=told.top)
        if told.basis == "total"
        else Posting(base=told.pay, base_top=told.top)
    )
    held = job_of(person.ledger.active(), interview)  # its posting shows which floors are for other work
    job = job.model_copy(update={"verdicts": held.form.verdicts if held and held.form else ()})
    return list(alerts([each for each in person.ledger.of(Rule) if each[1].pay], job, person.style))


def _with_their_pay(debrief: Debrief, pay: NamedPay | None, style: Style) -> Debrief:
    """Put the employer's pay first among what was learned: in full, and in the words that may qualify it."""
    if not pay:
        return debrief
    amounts = " to ".join(style.money(each) for each in (pay.pay, pay.top) if each)
    point = Point(text=f"Pay: {amounts} {pay.basis}, from “{clip(pay.quote, 70)}”", quote=pay.quote, subject=PAY)
    others = [each for each in debrief.learned if each.quote != pay.quote or len(each.quote) > 70]
    return debrief.model_copy(update={"learned": (point, *others)})


def _checked(person: Person, recording: Recording, forms: Sequence[DebriefForm]) -> tuple[Interview, list[Remark]]:
    source, known, said_at = Source(recording), recording.known, told_at(person, recording)
    days = (each.day for each in forms if each.day and each.day <= said_at.date())
    companies = [each.company for each in forms if each.company]
    named = source.name(companies) or next((each for each in companies if mentions(source.text, each)), "")
    new = Interview(
        company=known.company or lengthened(named, person.brief().companies),
        role=known.role or source.name(each.role for each in forms),
        round=known.round or source.name(each.round for each in forms),
        day=day_held(known, said_at.date()) or next(days, None),
        fingerprint=person.vault.key.digest(*(" ".join(words.split()) for _, words in recording.turns)),
    )
    old = found[1] if (found := same_interview(person, recording, new)) else new
    if recording.people and (day := new.day or day_held(old, said_at.date())):
        said_at = datetime.combine(day, old.clock or time(9), person.habits.zone)
    said, currency = Said(said_at, language=person.preferences.language), usual_currency(person.brief())
    parts = [source.debrief(each, said, person.preferences.zone, currency) for each in forms]
    told = (source.pay(each.their_pay, said, currency, never="me") for each in reversed(forms) if each.their_pay)
    pay = next(filter(None, told), None)
    remarks = _against_the_floor(person, pay, new)
    if source.dropped:
        named = ", ".join([f"“{clip(each, 60)}”" for each in source.dropped if quoted(each, source.text)][:3])
        points = count(len(source.dropped), "point")
        remarks.append(warning(f"I left out {points} that I couldn't check against the words{aside(named)}."))
    if sum(len(each.answers) for each in parts) > MOST_ANSWERS:
        remarks.append(warning(f"I keep only the {MOST_ANSWERS} most telling questions."))
    return new.model_copy(update={"debrief": _with_their_pay(merged(parts), pay, person.style)}), remarks
