"""Which statement wins. Pure rules over a Ledger: stated outranks inferred, and newer outranks older."""

import re

from bot.core.companies import same_company
from bot.core.money import annual, comparable, full_time_annual, is_rate
from bot.features.profile.places import within
from bot.memory.ledger import ChangeSet, Ledger
from bot.memory.material import Resume
from bot.memory.records import Body, Fact, Observation, Record, Rule, Source

Statement = Fact | Rule
_WORD = re.compile(r"[\w+#\u0900-\u0963\u0981-\u0eff]+")  # the Indic scripts and Thai, for their vowel signs
TARGETS = ("target_role", "target_industry", "target_place", "work_mode")
COMPANY_FIELDS = ("current_employer", "liked_company", "declined_offer", "exclude_employer")
_ONE_AT_A_TIME = ("name", "experience", "current_role", "current_employer", "location", "remote_only")


def displaced(ledger: Ledger, new: Statement, *, adds: bool = False, corrects: str = "") -> list[Record]:
    """Give the statements that would stop being true. Targets or floors that are named in one breath all stand."""
    return [
        record
        for record, old in statements(ledger)
        if record.id == corrects
        or same(old, new)
        or (_one_slot(old, new) and not (new.field == "pay_floor" and is_new(ledger, record)))
        or contradicts(old, new)
        or (not adds and old.field == new.field and new.field in TARGETS and record.change_set != ledger.change_set)
    ]


def is_new(ledger: Ledger, record: Record) -> bool:
    """Tell whether this message is the first to state something, rather than to restate it."""
    return record.id in ledger.before and not (ledger.before[record.id] or record.replaces)


def believe(
    ledger: Ledger, new: Statement, quote: str, *, adds: bool = False, corrects: str = "", source: Source = "stated"
) -> bool:
    """Take a statement as true, and retire whatever it displaces. Tell whether anything changed."""
    old = displaced(ledger, new, adds=adds, corrects=corrects)
    known = [each for each in old if isinstance(each.body, Statement) and _adds_nothing(new, each.body)]
    if known:
        others = [each for each in old if each not in known]
        for record in others:
            ledger.retire(record, "superseded")
        if others:  # so that another target in this breath does not displace it
            ledger.revise(known[0], known[0].body, quote)
        return bool(others)
    changes_course = isinstance(new, Rule) or (new.field in TARGETS and not adds)
    for record, guess in ledger.of(Observation):
        if changes_course or settles(new, guess):
            ledger.retire(record, "superseded")
    ledger.add(new, quote, source, old)
    return True


def loosens(new: Statement, old: Body) -> bool:
    """Tell whether a statement would drop or lower a rule by taking its place."""
    if not isinstance(old, Rule) or same(old, new):
        return False
    if isinstance(new, Rule) and new.pay and old.pay:
        is_comparable = comparable(new.pay, old.pay) and new.basis in (old.basis, "base")
        is_comparable &= is_rate(new.pay) == is_rate(old.pay) and new.only_for in ("", old.only_for)
        yearly = full_time_annual if old.pay.period in ("hour", "day") else annual  # as a job is held against it
        return not is_comparable or yearly(new.pay) < yearly(old.pay)
    return True


def matching(ledger: Ledger, field: str, value: str) -> list[Record]:
    """Give the statements that "no longer ..." is about. "Backend" is enough to name "backend engineer"."""
    in_field = [(record, old) for record, old in statements(ledger) if old.field == field]
    if field in ("remote_only", "pay_floor"):
        return [record for record, _ in in_field]
    if field in COMPANY_FIELDS:
        return [record for record, old in in_field if same_company(old.value, value)]
    return [record for record, old in in_field if _overlap(old.value, value)]


def same(a: Statement, b: Statement) -> bool:
    """Tell whether two statements say the same, reasons apart."""
    if a.field != b.field:
        return False
    if isinstance(a, Rule) and isinstance(b, Rule) and a.pay:
        return (a.pay, a.basis, a.only_for) == (b.pay, b.basis, b.only_for)
    return a.field == "remote_only" or (
        same_company(a.value, b.value) if a.field in COMPANY_FIELDS else words_of(a.value) == words_of(b.value)
    )


def contradicts(a: Statement, b: Statement) -> bool:
    """Tell whether one is a wish that the other, a rule, forbids."""
    rule, wish = (a, b) if isinstance(a, Rule) else (b, a)
    match rule.field, wish.field:
        case "remote_only", "work_mode":
            return wish.value != "remote"
        case "exclude_employer", "liked_company":
            return same_company(rule.value, wish.value)
        case "exclude_role", "target_role":
            return words_of(rule.value) <= words_of(wish.value)
        case "exclude_place", "target_place":
            return within(wish.value, rule.value)
    return False


def can_undo(ledger: Ledger, change_set: ChangeSet) -> bool:
    """Tell whether nothing has changed since that would make an undo overwrite, double or contradict it."""
    revived = [each.body for each in change_set.before.values() if each and each.status == "active"]
    others = [record.body for record in ledger.active() if record.id not in change_set.before]
    return ledger.can_undo(change_set) and not any(clash(a, b) for a in revived for b in others)


def statements(ledger: Ledger) -> list[tuple[Record, Statement]]:
    """Give the facts and rules that are believed now."""
    return [(record, record.body) for record in ledger.active() if isinstance(record.body, Statement)]


def settles(stated: Statement, guess: Observation) -> bool:
    """A statement that confirms a guess, or goes against it, leaves nothing to guess."""
    opposite = {"exclude_role": "target_role", "exclude_employer": "liked_company"}.get(guess.field)
    return stated.field in (guess.field, opposite) and _overlap(stated.value, guess.value)


def clash(a: Body, b: Body) -> bool:
    """Tell whether two records cannot both be active."""
    if isinstance(a, Statement) and isinstance(b, Statement):
        return same(a, b) or _one_slot(a, b) or contradicts(a, b)
    if isinstance(a, Observation) and isinstance(b, Observation):
        return (a.field, a.value) == (b.field, b.value)
    if isinstance(a, Observation):
        return isinstance(b, Statement) and settles(b, a)
    return isinstance(a, Resume) and isinstance(b, Resume)


def words_of(text: str) -> set[str]:
    """Give a value's words, so that "back-end" and "Backend" meet."""
    return set(_WORD.findall(text.casefold().replace("-", ""))) or {text}


def _adds_nothing(new: Statement, old: Statement) -> bool:
    is_placed = isinstance(new, Fact) and isinstance(old, Fact) and new.zone not in ("", old.zone)
    return same(old, new) and new.detail in ("", old.detail) and not is_placed


def _one_slot(a: Statement, b: Statement) -> bool:
    if isinstance(a, Rule) and isinstance(b, Rule) and a.pay and b.pay:
        is_for_the_same = is_rate(a.pay) == is_rate(b.pay) and words_of(a.only_for) == words_of(b.only_for)
        return is_for_the_same and a.basis == b.basis and comparable(a.pay, b.pay)
    return a.field == b.field and a.field in _ONE_AT_A_TIME


def _overlap(a: str, b: str) -> bool:
    return bool(a and b) and (words_of(a) <= words_of(b) or words_of(b) <= words_of(a))
