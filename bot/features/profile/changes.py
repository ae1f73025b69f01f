"""Facts, rules and notes, as a reader gives them."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, get_args

from babel import Locale

from bot.core.cards import KNOWN, question, warning
from bot.core.money import Pay
from bot.core.person import Person
from bot.core.quotes import quoted
from bot.core.shapes import Change, Doubt, Said
from bot.core.when import When
from bot.core.wording import as_name, aside, clip, literal, paragraphs, series
from bot.core.zones import zone_named
from bot.features.applications.reaching import decline_offer
from bot.features.profile import beliefs
from bot.features.profile.details import detail_of
from bot.features.profile.labels import rule_label
from bot.features.profile.picture import floor_of, settle_home, usual_currency
from bot.features.profile.places import find_place, is_a_country, within
from bot.memory.conversation import Remark
from bot.memory.material import Resume
from bot.memory.records import Fact, FactField, Note, Record, Rule, RuleField, WorkMode
from bot.memory.values import Basis

_NAMES = ("name", "location", "target_place", "exclude_place", *beliefs.COMPANY_FIELDS)


class FactChange(Change):
    """Something true of the person."""

    key: ClassVar = "facts"
    guide: ClassVar = """\
about themselves, one for each item of a list. field: name; experience (how long); current_role; current_employer; \
location (where they live; with its IANA zone and ISO country if you are sure); target_role (without \
"roles"); target_industry; target_place; work_mode (a preference: value is remote, hybrid or on-site); stack (a skill \
or qualification that they have); liked_company; declined_offer (value is the company; this also closes its \
application); learning_goal; weak_topic; leaving_reason. detail: their reason. op: usually "add"; \
"replace" when a target takes the place of those in that field ("I want management now"); "retract" with \
the id when it is no longer true."""

    field: FactField
    value: str = ""
    detail: str = ""
    op: Literal["add", "replace", "retract"] = "add"
    changed_mind: str = ""
    zone: str = ""
    country: str = ""

    def words(self) -> tuple[str, ...]:
        """A work mode is one of three fixed words, and a company may have been named earlier."""
        is_fixed = self.field in ("work_mode", *beliefs.COMPANY_FIELDS) or self.op == "retract"
        return (self.detail,) if is_fixed else (self.value, self.detail)

    def names(self) -> tuple[str, ...]:
        """Give the company, if it is about one."""
        return (self.value,) if self.field in beliefs.COMPANY_FIELDS else ()

    def company_field(self) -> str:
        """An offer that they turned down was from a company in the search."""
        return "value" if self.field == "declined_offer" else ""

    def waits(self) -> int:
        """An offer is stored, and any date given to its application, before it is declined."""
        return 2 if self.field == "declined_offer" else 0

    def apply(self, person: Person, said: Said) -> Iterator[Remark | Doubt]:
        """Believe it, or stop believing it."""
        if self.op == "retract":
            yield from _retract(person, self, said)
        elif fact := self._fact(person):
            remarks = list(_state(person, self, fact, said, adds=self.op == "add"))
            yield from remarks
            if self.field == "declined_offer" and not any(isinstance(each, Doubt) for each in remarks):
                yield from decline_offer(person, fact.value, self.quote, said)
        else:
            yield warning(f"I couldn't make out “{clip(self.quote, 80)}”, so I didn't save it.")
        settle_home(person)

    def _fact(self, person: Person) -> Fact | None:
        """Give the fact. With an id and no new value, it is the old one with more said of it."""
        named = person.ledger.get(Fact, self.id)
        if self.value:
            fact = Fact(field=self.field, value=_tidied(self.field, self.value))
        elif named:
            fact = named[1]
        else:
            return None
        update = {"detail": self.detail or fact.detail}
        if fact.field == "location":
            country = self.country.upper() if self.country.upper() in Locale("en").territories else fact.country
            update |= {"zone": zone_named(self.zone) or fact.zone, "country": country}
            homes = (
                old.value
                for _, old in person.ledger.of(Fact)
                if old.field == "location" and old.country in ("", country)
            )
            update["value"] = next(
                (each for each in homes if _lies_in(each, fact.value) and not self.changed_mind), fact.value
            )
        is_known = fact.field != "work_mode" or fact.value in get_args(WorkMode)
        return fact.model_copy(update=update) if is_known else None


def _lies_in(home: str, place: str) -> bool:
    """Tell whether a place is only the country of a town that is known, or may be: "I'm in the UK" is no move."""
    return is_a_country(place) and (within(home, place) or not find_place(home).country)


class RuleChange(Change):
    """A line that a job must not cross."""

    key: ClassVar = "rules"
    guide: ClassVar = """\
firm conditions on any job (never, only, won't, must, need, at least). field: exclude_employer; exclude_role (value \
without "no" or "roles"); exclude_place; remote_only; pay_floor (give pay, and basis "total" only if they mean all \
pay: total, OTE, CTC, 年収; pro_rata if it is a full-time equivalent); other_rule (any other, a duty that they refuse \
too, in their words so that it stands alone: "won't manage people", "need visa sponsorship"). only_for: any work, \
place or part that it is limited to. detail: their reason. op "retract", with its id, drops one. changed_mind, here \
and in facts: their exact words for meaning to drop, lower or narrow a rule in `records` ("actually", "is fine now", \
"make it 140", "drop the"); empty if they only say something that goes against it. Give no change that they did not \
state: code finds the conflicts."""

    field: RuleField
    value: str = ""
    detail: str = ""
    pay: Pay | None = None
    basis: Basis | None = None
    only_for: str = ""
    op: Literal["set", "retract"] = "set"
    changed_mind: str = ""

    def words(self) -> tuple[str, ...]:
        """A floor is checked by its digits."""
        is_worded = self.op == "set" and self.field not in ("remote_only", "pay_floor", "exclude_employer")
        return (self.value, self.detail, self.only_for) if is_worded else (self.detail, self.only_for)

    def names(self) -> tuple[str, ...]:
        """Give the employer, if it is about one."""
        return (self.value,) if self.field == "exclude_employer" else ()

    def apply(self, person: Person, said: Said) -> Iterator[Remark | Doubt]:
        """Keep the rule, or drop it."""
        if self.op == "retract":
            yield from _retract(person, self, said)
        elif rule := self._floor(person, said) if self.field == "pay_floor" else self._rule(person):
            yield from _state(person, self._aimed(person, rule, said), rule, said)
        else:
            yield question("What exactly is the rule? Try “at least $150k base” or “no nights”.")

    def _aimed(self, person: Person, new: Rule, said: Said) -> "RuleChange":
        """A change of mind about their only floor replaces it, though it be a rate in place of a salary."""
        floors = [record.id for record, rule in person.ledger.of(Rule) if rule.pay and rule.basis == new.basis]
        is_plain = new.pay and len(floors) == 1 and not (self.id or new.only_for or floors[0] in person.ledger.before)
        return self.model_copy(update={"id": floors[0]}) if is_plain and quoted(self.changed_mind, said.text) else self

    def _rule(self, person: Person) -> Rule | None:
        """Give the rule. One that holds only in part is kept as words, since code cannot tell where it applies."""
        value = "remote" if self.field == "remote_only" else _tidied(self.field, self.value)
        named = person.ledger.get(Rule, self.id)
        if value:
            is_reworded = named and named[1].field == self.field == "other_rule"
            rule = Rule(
                field=self.field, value=value, detail=self.detail or (named[1].detail if named and is_reworded else "")
            )
        elif named and (self.detail or self.only_for):
            rule = named[1].model_copy(update={"detail": self.detail or named[1].detail})
        else:
            return None
        if not self.only_for or rule.pay or quoted(self.only_for, rule.value):
            return rule
        words = f"{rule_label(rule, person.style)}, only for: {clip(self.only_for, 120)}"
        return Rule(field="other_rule", value=words, detail=rule.detail or (named[1].detail if named else ""))

    def _floor(self, person: Person, said: Said) -> Rule | None:
        """Give the floor. A revision keeps whatever it does not mention."""
        brief, named = person.brief(), person.ledger.get(Rule, self.id)
        latest = floor_of(brief)
        currency = (latest and latest.pay and latest.pay.currency) or usual_currency(brief)
        old = named[1] if named else latest if self.pay and (self.pay.by or self.pay.amount is None) else None
        if not (old and old.pay):
            old = Rule(field="pay_floor", value="")
        pay = self.pay.wage(said, currency, old.pay) if self.pay else old.pay
        if not pay:
            return None
        value = self.pay.said if self.pay and not self.pay.by else ""
        return Rule(
            field="pay_floor",
            value=value or (old.value if old.pay and pay.amount == old.pay.amount else person.style.money(pay)),
            detail=self.detail or old.detail,
            pay=pay,
            basis=self.basis or old.basis,
            only_for=clip(self.only_for, 120) or old.only_for,
        )


class NoteChange(Change):
    """Something worth keeping that fits no field."""

    key: ClassVar = "notes"
    guide: ClassVar = """\
what they ask you to remember, how they always want to be answered (wish: "keep it short"), or a lasting circumstance \
that fits nothing else (a visa, a notice period, present pay), in their words, with none added. when: any day that it \
counts from today. resume_topic: only for an achievement that their resume could show, what it is about. retract drops \
one."""

    text: str = ""
    wish: bool = False
    resume_topic: str = ""
    when: When | None = None
    retract: bool = False

    def words(self) -> tuple[str, ...]:
        """Give its text."""
        return () if self.retract else (self.text,)

    def apply(self, person: Person, said: Said) -> Iterator[Remark]:
        """Keep it, once."""
        found = person.ledger.get(Note, self.id)
        if self.retract:
            if found:
                person.ledger.retire(found[0], "retracted")
            else:
                yield warning(f"I had nothing to drop for “{clip(self.quote, 80)}”.")
        elif self.resume_topic and not found:
            theirs = paragraphs(said.text, *(each.text for _, each in person.ledger.of(Resume)))
            person.ledger.add(detail_of(self.text or self.quote, self.resume_topic, theirs), self.quote, said.source)
        elif any(note.text == (self.text or self.quote) for _, note in person.ledger.of(Note)):
            yield KNOWN
        else:
            note = Note(
                text=(self.text or self.quote) + self._day(person, said),
                wish=self.wish or bool(found and found[1].wish),
            )
            person.ledger.add(note, self.quote, said.source, found[:1] if found else ())

    def _day(self, person: Person, said: Said) -> str:
        """Write out the day that "in 60 days" means now, since the note will be read later."""
        if not self.when or not self.when.names_a_day or self.when.counts_from_a_record:
            return ""
        timing = self.when.timing(said, person.preferences.zone)
        return aside(person.style.when(timing.day, timing.last_day))


def _tidied(field: str, value: str) -> str:
    return as_name(clip(value, 300)) if field in _NAMES else clip(value, 300)


def _state(
    person: Person, change: FactChange | RuleChange, new: beliefs.Statement, said: Said, *, adds: bool = True
) -> Iterator[Remark | Doubt]:
    ledger = person.ledger
    named = next((each for each in beliefs.statements(ledger) if each[0].id == change.id), None)
    corrects = change.id if named else ""
    # A fact takes a rule's place, or a rule a fact's, only where the two conflict.
    is_mixed = named and type(named[1]) is not type(new) and not beliefs.contradicts(named[1], new)
    if named and is_mixed and not (said.confirmed or _firms_up(named[1], new)):
        yield Doubt(_you_told_me([named[0]]), change)
        return
    old = beliefs.displaced(ledger, new, adds=adds, corrects=corrects)
    loosened = [each for each in old if beliefs.loosens(new, each.body) and not beliefs.is_new(ledger, each)]
    if loosened and not said.shows(change.changed_mind):
        yield Doubt(_you_told_me(loosened), change)
    elif not beliefs.believe(ledger, new, change.quote, adds=adds, corrects=corrects, source=said.source):
        yield KNOWN


def _firms_up(old: beliefs.Statement, new: beliefs.Statement) -> bool:
    return isinstance(new, Rule) and old.field in beliefs.TARGETS


def _retract(person: Person, change: FactChange | RuleChange, said: Said) -> Iterator[Remark | Doubt]:
    named = [record for record, _ in beliefs.statements(person.ledger) if record.id == change.id]
    found = named or beliefs.matching(person.ledger, change.field, change.value)
    rules = [each for each in found if isinstance(each.body, Rule)]
    if rules and not said.shows(change.changed_mind):
        yield Doubt(_you_told_me(rules), change)
        return
    if not found and change.id not in person.ledger.before:
        yield warning(f"I had nothing to drop for “{clip(change.quote, 80)}”.")
    for record in found:
        person.ledger.retire(record, "retracted")


def _you_told_me(rules: Sequence[Record]) -> str:
    return literal(f"You told me {series([f'“{clip(each.quote, 120)}”' for each in rules])}.")
