"""Putting a date on an interview or a to-do: in the person's zone, echoed in full, and asked about when in doubt."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile

from bot.core.cards import KNOWN, question, warning
from bot.core.companies import same_company
from bot.core.nudges import quiet_until
from bot.core.person import Person
from bot.core.shapes import Change, Doubt, Said, Unsure
from bot.core.when import Timing, When
from bot.core.wording import clip, literal
from bot.core.zones import show_zone, zone_named
from bot.features.applications.tracker import Tracker
from bot.features.reminders.repeats import days_from, next_day, skips_on_its_days
from bot.memory.conversation import Order, Remark
from bot.memory.records import START, Body, Commitment, Interview, Offer, Record

Dated = Interview | Commitment
_BY_THE_WEEK = ("weekly", "fortnightly")
_RECENTLY = timedelta(days=31)  # a date that is longer ago is more likely to have the wrong month or year
_FURTHEST_BEHIND_UTC = timedelta(hours=12)


def timing_of(body: Dated) -> Timing | None:
    """Give the date that a record has."""
    last_day = body.last_day if isinstance(body, Interview) else None
    return Timing(body.day, last_day, body.clock, body.zone, body.days_ahead) if body.day else None


def counted_from(person: Person, when: When, said: Said, company: str = "") -> tuple[str, Dated] | None:
    """Give what a time counts from, and the name to follow it by. Raise Unsure if that is missing."""
    if not when.counts_from_a_record:
        return None
    ledger = person.ledger
    interview, todo = ledger.get(Interview, when.count_from or ""), ledger.get(Commitment, when.count_from or "")
    coming = [each for each in ledger.of(Interview) if when.count_from == "interview" and each[1].is_ahead(person.now)]
    there = [each for each in coming if same_company(each[1].company, company)]
    coming = there or [each for each in coming if not (company and each[1].company) or each[0].id in ledger.before]
    coming.sort(key=lambda each: (each[0].id not in ledger.before, each[1].day or date.max))
    booked = {each.company for record, each in coming if record.id in ledger.before}
    said.check(len(booked) < 2, "I'm not sure which interview that counts from.")
    new = [
        each
        for each in ledger.of(Commitment)
        if when.count_from == "todo" and each[0].id in ledger.before and each[1].day
    ]
    held = interview or todo or next(reversed(new), None) or next(iter(coming), None)
    found = (held[0].id, held[1]) if held else _offers_date(person, when.count_from or "")
    if not (found and found[1].day):
        # Its date may only be in doubt, and then one yes settles both.
        raise Unsure("I have no date to count that from." if said.confirmed else "")
    return found


def _offers_date(person: Person, name: str) -> tuple[str, Interview] | None:
    """Give an offer's deadline or its start. Once it is answered, only that is left."""
    ledger, (name, _, part) = person.ledger, name.partition(".")
    new = [each for each in ledger.of(Offer) if name == "offer" and each[0].id in ledger.before]
    if not (found := ledger.get(Offer, name) or next(reversed(new), None)):
        return None
    record, offer = found
    is_over = not offer.deadline or (offer.start and Tracker(ledger.active()).is_settled(offer))
    part = START if f".{part}" == START or (is_over and not part) else ""
    return record.id + part, events_of(offer)[part]


def events_of(body: Body) -> dict[str, Interview]:
    """Give the dates of a record that a to-do can follow, by what each adds to its id."""
    if isinstance(body, Offer):
        deadline = Interview(
            company=body.company, day=body.deadline, clock=body.deadline_clock, zone=body.deadline_zone
        )
        return {"": deadline, START: Interview(company=body.company, day=body.start)}
    return {"": body} if isinstance(body, Interview) else {}


def set_date(person: Person, record: Record, change: Change, when: When, said: Said) -> Iterator[Remark | Doubt]:
    """Date a record. While its date is in doubt it stays as it was, and the person is asked."""
    body, zone = record.body, person.preferences.zone
    assert isinstance(body, Dated)
    try:
        dated = _dated(person, record.id, body, when, said)
    except Unsure as why:
        if said.confirmed:
            yield ask_when(record, str(why))
        else:
            awaits = Order(name="move", ids=(record.id,))
            yield Doubt(literal(str(why)), change.model_copy(update={"id": record.id}), awaits)
        return
    is_past = _has_passed(person, dated)
    if is_past and isinstance(dated, Commitment) and dated.owner == "me":
        yield ask_when(record, "That time has passed.")
        return
    if dated.model_copy(update={"when": body.when}) == body:
        yield KNOWN
    else:
        person.ledger.revise(record, dated, change.quote if isinstance(body, Interview) else record.quote)
    if is_past and isinstance(body, Interview) and not body.debrief:
        yield warning("That time has passed, so I won't remind you of it.")
    if isinstance(dated, Commitment) and dated.day and dated.owner == "me" and not (dated.clock or dated.deadline):
        held = quiet_until(person.habits.on(dated.day), person.habits)
        if held and held > person.habits.on(dated.day, time(12)):
            clock = person.style.clock(held.astimezone(person.habits.zone).time())
            yield warning(f"Your quiet hours hold “{clip(dated.what, 40)}” until {clock}, unless you name a time.")
    named = zone_named(when.zone) if when.zone and zone and isinstance(body, Commitment) else None
    if when.time and named not in (None, zone, "UTC"):
        yield warning(f"That's {person.style.clock(when.time)} {show_zone(named or '')}, shown in your own time.")


def _dated(person: Person, name: str, body: Dated, when: When, said: Said) -> Dated:
    """Give a record's body as a time would leave it, or raise Unsure."""
    zone, today = person.preferences.zone, person.now.date()
    if isinstance(body, Commitment) and when.on:
        when = when.model_copy(
            update={"repeat": next((each for each in (when.repeat, body.repeat) if each in _BY_THE_WEEK), "weekly")}
        )
        body = body if body.repeat == when.repeat else body.model_copy(update={"every": 1})
    elif isinstance(body, Commitment) and body.repeat and not when.repeat:  # so that `until` is its end, and no span
        when = when.model_copy(update={"repeat": body.repeat})
    elif isinstance(body, Commitment) and when.repeat and not when.every:
        body = body.model_copy(update={"every": 1})
    base, old = counted_from(person, when, said, body.company), _next_timing(_as_proposed(person, name) or body, today)
    if old and isinstance(body, Commitment) and _comes_round_sooner(body, when, today):
        old = replace(old, day=today + timedelta((old.day - today).days % 7 if when.repeat == "weekly" else 0))
    is_rezoned = when.zone and not when.names_a_time
    if old and is_rezoned and isinstance(body, Interview) and body.their_zone:  # the hour as it was first given
        old = old.moved_to(body.their_zone)
    timing = when.timing(said, zone, old, _next_timing(base[1], today) if base else None)
    if (
        isinstance(body, Commitment)
        and not (when.names_a_day or when.repeat or base or is_rezoned)
        and timing.has_passed(person.now)
    ):
        timing = when.timing(said, zone)  # "make it 4pm", of one that is overdue, is the next 4pm
    if isinstance(body, Interview) and old and not (when.time or when.minutes or is_rezoned):
        timing = _at_the_same_time_for_them(timing, old, body.their_zone)
    dated = with_timing(body, timing, when.said)
    if isinstance(dated, Commitment):
        dated = _on_its_weekdays(dated, when, timing, old, person.now)
    if isinstance(dated, Interview) or dated.owner == "them":
        was_ahead = isinstance(body, Interview) and body.day and not _has_passed(person, body)
        is_likely = not was_ahead and today - (timing.last_day or timing.day) <= _RECENTLY
        said.check(is_likely or not _has_passed(person, dated), f"“{when.said}” seems to have passed.")
    if isinstance(dated, Interview):
        named = zone_named(when.zone) if when.zone and (when.time or is_rezoned) else None
        return dated.model_copy(update={"their_zone": named}) if named not in (None, "UTC") else dated
    assert isinstance(body, Commitment)
    base = base or (None if body.interview or when.repeat else _at_the_same_time(person, dated))
    if base and isinstance(base[1], Interview):  # it will follow that
        company = "" if base[0].endswith(START) else base[1].company  # notice is given to another
        link = {"interview": base[0], "planned": True, "company": body.company or company}
        dated = dated.model_copy(update=link | {"workdays": when.days if when.workdays else None})
    return _carried_over(body, dated, when, old, dated.day or timing.day, person.now)


def _at_the_same_time(person: Person, todo: Commitment) -> tuple[str, Dated] | None:
    """Give the interview that a to-do must be for, since it is due there as that starts."""
    when = todo.day, todo.clock
    there = Tracker(person.ledger.active()).at(Interview, todo.company) if todo.company and todo.clock else ()
    return next(
        ((record.id, each) for record, each in there if (each.day, each.clock) == when and todo.owner == "me"), None
    )


def _on_its_weekdays(todo: Commitment, when: When, timing: Timing, old: Timing | None, now: datetime) -> Commitment:
    """Give a repeat the weekdays that were named, from the first that is to come. A move by days moves them all."""
    if days := when.weekday_numbers:
        is_under_way = not when.names_a_day and (timing.day - now.date()).days < 7 and when.repeat == "weekly"
        first = _first_to_come(todo, now) if is_under_way else timing.day
        day = first + timedelta(min((each - first.weekday()) % 7 for each in days))
        return todo.model_copy(update={"day": day, "weekdays": days if len(days) > 1 else ()})
    if old and when.days and when.counts_from_a_record:
        days = tuple(sorted((each + when.days) % 7 for each in todo.weekdays))
    elif timing.day.weekday() in todo.weekdays and (when.date or not when.weekday):
        days = todo.weekdays
    return todo.model_copy(update={"weekdays": days if when.repeat in _BY_THE_WEEK else ()})


def _comes_round_sooner(todo: Commitment, when: When, today: date) -> bool:
    """One that is under way and becomes daily or weekly does not wait for its old next time."""
    is_under_way = todo.repeat and todo.day and todo.day <= today and not when.names_a_day
    return bool(is_under_way and when.repeat != todo.repeat and when.repeat in ("daily", "weekdays", "weekly"))


def _carried_over(
    body: Commitment, dated: Commitment, when: When, old: Timing | None, day: date, now: datetime
) -> Commitment:
    """Keep what a move to `day` leaves of a repeat: its day of the month, how many times are left, and its skips."""
    today = now.date()
    is_unmoved = old and day == old.day and when.repeat == body.repeat and not when.on
    if is_unmoved:  # the 31st stays the 31st, even in February
        dated = dated.model_copy(update={"day": body.day, "done_on": body.done_on})
    elif _is_its_day_in_a_short_month(body, day) and when.repeat == body.repeat:
        passed = takewhile(day.__gt__, days_from(body, today))
        dated = dated.model_copy(update={"day": body.day, "done_on": body.done_on, "skipped": (*body.skipped, *passed)})
    if body.is_counted and not (when.times or when.until or when.drop):  # as many as were left
        when = when.model_copy(update={"times": len(list(days_from(body, _first_to_come(body, now))))})
    skipped = () if "skips" in when.drop else tuple(each for each in dated.skipped if each != when.date)
    return _with_repeat(dated.model_copy(update={"skipped": skipped}), when, now)


def _is_its_day_in_a_short_month(todo: Commitment, day: date) -> bool:
    return bool(todo.repeat == "monthly" and todo.day and todo.day.day > day.day and (day + timedelta(1)).day == 1)


def _as_proposed(person: Person, name: str) -> Dated | None:
    """Give a record as the open question would leave it: "sorry, the 15th" keeps the time that was asked about."""
    answers = person.thread.offered[: person.thread.choices]
    held = (record for each in answers if each.proposal and each.answers == "yes" for record in each.proposal.after)
    return next((each.body for each in held if each.id == name and isinstance(each.body, Dated)), None)


def _at_the_same_time_for_them(new: Timing, old: Timing, their_zone: str) -> Timing:
    """An interview that moves to another day keeps the employer's hour, where their clocks change on other dates."""
    if not (their_zone and new.clock and new.zone):
        return new
    return replace(new.moved_to(their_zone), clock=old.moved_to(their_zone).clock).moved_to(new.zone)


def _first_to_come(todo: Commitment, now: datetime) -> date:
    return now.date() + timedelta(Timing(now.date(), None, todo.clock, todo.zone).has_passed(now))


def _with_repeat(todo: Commitment, when: When, now: datetime) -> Commitment:
    today = now.date()
    if not when.repeat:
        return todo
    if when.repeat == "once":
        return todo.model_copy(update={"repeat": None, "every": 1, "last_day": None})
    every = when.every or (todo.every if when.repeat == todo.repeat else 1)
    if every > 1 and when.repeat in ("weekdays", "fortnightly"):
        if (when.repeat, every) != ("fortnightly", 2):
            raise Unsure("I can repeat every few days, weeks or months, but not like that.")
        every = 1
    kept_end = None if when.times or "end" in when.drop else todo.last_day
    repeat = {
        "repeat": when.repeat,
        "every": every,
        "last_day": when.until or kept_end,
        "deadline": False,
        "is_counted": bool(when.times),
    }
    todo = todo.model_copy(update=repeat)
    todo = todo.model_copy(update={"skipped": skips_on_its_days(todo)})
    if when.times:
        todo = todo.model_copy(
            update={"last_day": max(islice(days_from(todo, _first_to_come(todo, now)), when.times), default=today)}
        )
    if not next_day(todo, today):
        raise Unsure("That would end before it next came round.")
    return todo


def _next_timing(body: Dated, today: date) -> Timing | None:
    """One that repeats is moved from its next time, and not from its first."""
    timing = timing_of(body)
    day = next_day(body, today) if isinstance(body, Commitment) else None
    return replace(timing, day=day) if timing and day else timing


def _has_passed(person: Person, body: Dated) -> bool:
    """While their zone is unknown, it must have passed everywhere."""
    timing = timing_of(body)
    if not timing or (isinstance(body, Commitment) and body.repeat):
        return False
    return timing.has_passed(person.now if person.preferences.zone or body.zone else person.now - _FURTHEST_BEHIND_UTC)


def with_timing(body: Dated, timing: Timing, words: str = "") -> Dated:
    """Give a record's body another date."""
    fields = {
        "day": timing.day,
        "clock": timing.clock,
        "zone": timing.zone,
        "days_ahead": timing.days_ahead,
        "when": words,
    }
    if isinstance(body, Interview):
        return body.model_copy(update=fields | {"last_day": timing.last_day})
    # Something owed is due by the end of a span, while a reminder should come at its start.
    day = timing.last_day if timing.last_day and (body.deadline or body.owner == "them") else timing.day
    return body.model_copy(
        update=fields | {"day": day, "snoozed_until": None, "done_on": None, "before_interview": None, "workdays": None}
    )


def ask_when(record: Record, why: str = "") -> Remark:
    """Ask for a record's date."""
    body = record.body
    assert isinstance(body, Dated)
    name = " ".join(f"the {body.company} interview".split()) if isinstance(body, Interview) else f"“{body.what}”"
    text = literal(f"{why} When is {name}?".strip())
    return question(f"{text} Say something like “5 January at 2pm”.", awaits=Order(name="move", ids=(record.id,)))
