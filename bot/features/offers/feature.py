"""What offers register: the list, the deadline's reminders, and a word before a second figure is named."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time

from bot.core.cards import Card, alert, consult, suggestion
from bot.core.companies import mentions, same_company
from bot.core.features import Feature, Reminders, command
from bot.core.labels import label
from bot.core.message import Message
from bot.core.nudges import DAY, Habits, Nudge, comes_the_day_before
from bot.core.person import Person
from bot.core.reading import Reading
from bot.core.wording import aside, bullets, capitalized, literal, paragraphs
from bot.core.zones import moment
from bot.features.applications.books import has_accepted
from bot.features.applications.endings import declined_offers
from bot.features.applications.stages import stage_of
from bot.features.applications.tracker import Tracker
from bot.features.offers.changes import OfferChange
from bot.features.offers.figures import FigureChange, at_odds
from bot.features.offers.labels import days_left, deadline_words, describe_offer
from bot.features.offers.position import positions
from bot.features.offers.terms import checked
from bot.features.offers.worth import compare, job_of
from bot.features.profile import rules
from bot.memory.conversation import Ask, Order, Remark
from bot.memory.records import Application, Figure, Offer, Record, Rule


@command(
    "offers",
    "Your offers, side by side",
    group="Resume and pay",
    guide="their offers, and the figures they gave",
    harmless=True,
)
def offers(person: Person, _: Order) -> Card:
    """Value each offer, check it against the rules, and list the figures that were given."""
    ledger, style, tracker = person.ledger, person.style, Tracker(person.ledger.active())
    held = [offer for _, offer in ledger.of(Offer)]
    given = bullets(
        "Figures you gave", [literal(f"You {label(figure, style)}") for _, figure in ledger.of(Figure)][-8:]
    )
    bare = [
        job
        for _, job in ledger.of(Application)
        if stage_of(job) == "offer" and not tracker.at(Offer, job.company, job.role)
    ]
    no_terms = bullets("No terms yet", [literal(label(job, style)) for job in bare[:10]])
    undated = (each.model_copy(update={"deadline": None}) for each in declined_offers(ledger)[-5:])
    declined = bullets("Declined", [literal(capitalized(label(each, style))) for each in undated])
    ended = (job for _, job in ledger.of(Application) if stage_of(job) == "rejected" and len(job.steps) > 1)
    taken_back = [literal(job.company) for job in ended if job.steps[-2].stage in ("offer", "accepted")]
    declined = paragraphs(declined, bullets("Withdrawn by the employer", taken_back[-5:]))
    if not held:
        how = "Tell me the terms, like “Norvale offered 140k base and a 10% bonus”."
        none = no_terms or ("No open offers." if declined else "No offers yet.")
        return Card(paragraphs(given, none, "" if given and not bare else how, declined))
    still_open = [offer for offer in held if not tracker.is_settled(offer)]
    cards = [_card(person, offer, tracker) for offer in held]
    counters = (
        consult(f"{verb} {each.offer.company}".strip(), Ask(route="negotiation", company=each.offer.company))
        for each in positions(person.brief())[-4:]
        if (verb := {"open": "Counter", "met": "Decide on"}.get(each.state))
    )
    return Card(
        paragraphs(*cards, literal(compare(still_open, style)), no_terms, declined, given), actions=tuple(counters)
    )


def _card(person: Person, offer: Offer, tracker: Tracker) -> str:
    if tracker.is_settled(offer):
        stages = [stage_of(job) for _, job in tracker.at(Application, offer.company, offer.role)]
        answer = "You accepted this one." if "accepted" in (offer.answer, *stages) else "This one is closed."
        return f"{describe_offer(offer.model_copy(update={'deadline': None}), person.style)}\n{answer}"
    return checked(offer, person.ledger.of(Rule), person.style)


def _settles(person: Person) -> Iterator[Remark]:
    """Hold an offer that has changed against the rules, and a rule that is new against the open offers."""
    ledger, tracker = person.ledger, Tracker(person.ledger.active())
    yield from at_odds(person)
    new = [rule for record, rule in ledger.of(Rule) if record.id in ledger.before]
    for record, offer in ledger.of(Offer) if ledger.before else ():
        was = ledger.before.get(record.id)
        if record.id in ledger.before and not tracker.is_settled(offer):
            which = f" with {offer.company}" if offer.company and len(ledger.of(Offer)) > 1 else ""
            yield suggestion(consult(f"Help me negotiate{which}", Ask(route="negotiation", company=offer.company)))
        if record.id in ledger.before and not (
            was and isinstance(was.body, Offer) and job_of(was.body) == job_of(offer)
        ):
            yield from rules.alerts(ledger.of(Rule), job_of(offer), person.style)
        elif new and not tracker.is_settled(offer):
            rulings = rules.judge(ledger.of(Rule), job_of(offer), person.style)
            for each in (each for each in rulings if each.rule in new and rules.is_worth_a_word(each, job_of(offer))):
                yield alert(literal(f"{rules.MARKS[each.outcome]} {offer.company or 'Your'} offer: {each.text}"))


def _notices(person: Person, message: Message, reading: Reading) -> Iterator[Remark]:
    """When talk turns to an employer's pay, recall the figure that they gave it."""
    asks = [each for each in reading.asks[:1] if each.route in ("salary", "negotiation") and each.task == "advise"]
    is_new_talk = not any(each.ask and each.ask.route == "negotiation" for each in person.history.exchanges[-1:])
    if reading.changes or not (asks and is_new_talk and person.preferences.memory_on):
        return
    latest = [offer.company for _, offer in person.ledger.of(Offer)][-1:] if asks[0].route == "negotiation" else []
    company = asks[0].company or "".join(latest)
    given = [
        figure
        for record, figure in person.ledger.of(Figure)
        if record.id not in person.ledger.before
        and (mentions(message.words, figure.company) or same_company(company, figure.company))
    ]
    is_over = has_accepted(person.ledger)
    if given and not is_over:
        yield alert(literal(f"You {label(given[-1], person.style)}."))


def _plan(records: Sequence[Record], habits: Habits, _: datetime, __: datetime) -> Iterator[Nudge]:
    tracker = Tracker(records)
    for record in records:
        if type(offer := record.body) is Offer and (day := offer.deadline) and not tracker.is_settled(offer):
            clock = offer.deadline_clock
            ends = moment(day, clock, offer.deadline_zone, habits.zone) if clock else habits.on(day + DAY, time())
            by = min(ends, habits.on(day, time(17)))  # offices close
            is_early = comes_the_day_before(habits.on(day), by, day, habits)
            yield from (
                Nudge(habits.on(day - days * DAY), "deadline", record, ends, before=by, several=True)
                for days in ((3, 0) if is_early else (3, 1, 0))
            )


def _word(person: Person, nudges: Sequence[Nudge]) -> Iterator[tuple[str, Card]]:
    for offer in (each.record.body for each in nudges if each.record):
        if isinstance(offer, Offer) and offer.deadline:
            left = days_left((offer.deadline - person.now.date()).days)
            name = (offer.company or "Your offer") + aside(person.style.role_at(offer.company, offer.role))
            text = f"{name} needs an answer {left}, {deadline_words(offer, person.style)}."
            decide = consult("Help me decide", Ask(route="negotiation", company=offer.company))
            decline = consult("Draft a no", Ask(route="strategy", task="draft", topic="decline", company=offer.company))
            yield offer.company, Card(literal(text), actions=(decline if has_accepted(person.ledger) else decide,))


FEATURE = Feature(
    commands=(offers,),
    changes=(OfferChange, FigureChange),
    reminders=Reminders(("deadline",), _plan, _word),
    notices=_notices,
    settles=_settles,
)
