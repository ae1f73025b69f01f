"""A posting's form, filled by pattern."""

import re
from collections.abc import Iterator, Mapping

from bot.basic.lines import words
from bot.basic.money import Amount, amounts_in
from bot.basic.place_words import places_in
from bot.basic.postings import Posting, parse_posting
from bot.basic.requirements import Evidence, Finding
from bot.basic.resumes import as_quote, parse_resume
from bot.basic.review import findings_for
from bot.basic.rules import checks_of
from bot.basic.scams import scam_in
from bot.core.brief import Brief
from bot.core.money import Pay, annual
from bot.core.quotes import quoted
from bot.features.openings.matching import NOT_REMOTE
from bot.features.postings.form import Asked, PostingForm, resume_for
from bot.features.profile.picture import usual_currency
from bot.memory.values import Money

_MOST_REQUIREMENTS = 40
_LABEL = (
    r"\b(?:(?P<total>ote|tc|ctc|on[- ]target(?: earnings)?|total(?: annual| target| cash)*(?: comp\w*| pay| package)?"
    r"|all[- ]in|package|(?:including|incl\.?|with) (?:bonus|commission|tips))"
    r"|(?P<base>base(?: salary| pay)?|basic|salary|fixed)|(?P<extra>bonus|sign(?:ing|[- ]?on)|equity|stock|rsus?"
    r"|options|commission|variable|stipend|allowance|relocation|budget|match|differential|overtime))\b"
)
_LABEL_BEFORE = re.compile(_LABEL, re.I)
_LABEL_AFTER = re.compile(
    rf"[ (+]?\(?(?:(?:in|of|as|an?|annual|target|uncapped|cash|learning|home office|car|shift) ){{0,3}}{_LABEL}", re.I
)
_ADDED = re.compile(r"(?:\+|\bplus|\band)(?: an?| up to)? *$", re.I)
_UP_TO = re.compile(r"\b(?:up to|max(?:imum)?(?: of)?|as much as):? $", re.I)
_FROM = re.compile(r"\b(?:from|start(?:s|ing)(?: at)?|at least|min(?:imum)?(?: of)?):? $", re.I)
_PLUS = re.compile(r"\+(?![ ]?[\d$£€]|[a-z])")
_LEAST_SALARY = 8000  # below this, pay with no period is probably a month's, or a perk


def fill(text: str, brief: Brief, context: Mapping[str, object]) -> PostingForm:
    """Read a posting, and hold it against the rules and the resume."""
    posting, scam = parse_posting(text), scam_in(text)
    is_either = posting.work_mode_line.endswith(f": {NOT_REMOTE}")  # all that some boards say
    return pay_in(posting.pay_text, usual_currency(brief)).model_copy(
        update={
            "pay_unread": _qualifier(posting),
            "company": posting.company,
            "title": posting.title,
            "place": posting.place,
            "work_mode": None if is_either else posting.work_mode or None,
            "work_mode_line": posting.work_mode_line,
            "requirements": tuple(_requirements(posting, brief)),
            "checks": checks_of(brief, posting),
            "scam_line": scam.quote if scam else "",
            "scam_signs": scam.signs if scam else (),
        }
    )


def _qualifier(posting: Posting) -> str:
    """Give any words that may change what the pay comes to: a short week, or unknown words by the amount."""
    if short := words("short_week").search(posting.text):
        return short[0]
    after = words("beside_pay").split(re.sub(r"^(?![^\d:]{0,30}:)\D*|[|•·\t].*", "", posting.pay_text))[0]
    known = [after[each.start : each.end] for each in amounts_in(after, about_pay=True)] + places_in(after)
    unknown = words("plain_pay").sub("", re.sub("|".join([*map(re.escape, known), _LABEL]), " ", after, flags=re.I))
    return posting.pay_text if re.search(r"[^\W\d]", unknown) else ""


def _requirements(posting: Posting, brief: Brief) -> Iterator[Asked]:
    """A requirement is shown only if every part of it is. One that is partly shown is split, if its parts are named."""
    resume = resume_for(brief)
    evidence = Evidence(parse_resume(resume), resume, brief.now.date()) if resume else None
    for text in posting.requirements[:_MOST_REQUIREMENTS]:
        findings = list(findings_for(evidence, text)) if evidence else []
        is_a_list = {"evidenced", "missing"} <= {each.verdict for each in findings} and all(
            quoted(each.asked, text) for each in findings
        )
        for part, some in [(each.asked, [each]) for each in findings] if is_a_list else [(text, findings)]:
            yield _judged(Asked(text=as_quote(part, posting.text), preferred=text in posting.preferred), some, resume)


def _judged(asked: Asked, findings: list[Finding], resume: str) -> Asked:
    verdicts = {each.verdict for each in findings}
    if verdicts == {"evidenced"}:
        line = findings[0].line  # a job's heading is put together from its parts, of which the title is first
        proof = line if quoted(line, resume) else line.partition(",")[0]
        return asked.model_copy(update={"shown": "yes", "proof": proof})
    return asked.model_copy(update={"shown": "no"}) if "missing" in verdicts else asked


def pay_in(text: str, currency: str = "") -> PostingForm:
    """Read a pay line into the pay of a posting's form. Of several currencies, their own is taken."""
    labelled = [(label, each) for label, each in _labelled(text, currency) if label != "extra"]
    currencies = [each.money.currency for _, each in labelled]
    chosen = currency if currency in currencies else next(iter(currencies), "")
    usable = [(label, each) for label, each in labelled if each.money.currency in (chosen, "") or not chosen]
    base, base_top = _ends(text, [each for label, each in usable if label == "base"])
    total, total_top = _ends(text, [each for label, each in usable if label == "total"])
    or_more = not (base_top or total_top) and any(_is_open(text, each) for _, each in usable)
    return PostingForm(base=base, base_top=base_top, total=total, total_top=total_top, or_more=or_more)


def _ends(text: str, amounts: list[Amount]) -> tuple[Pay | None, Pay | None]:
    """Give the least and the most. One figure is the least alone, unless it is an "up to"."""
    amounts = sorted(amounts, key=lambda each: annual(each.money))
    low = next((each for each in amounts if each.top or not _preceded(_UP_TO, text, each)), None)
    high = amounts[-1] if amounts and not (low and low.money == amounts[-1].money) else None
    return _pay(text, low) if low else None, _pay(text, high) if high else None


def _pay(text: str, found: Amount) -> Pay:
    money = found.money
    return Pay(said=text[found.start : found.end], amount=money.amount, currency=money.currency, period=money.period)


def _is_open(text: str, amount: Amount) -> bool:
    return _preceded(_FROM, text, amount) or bool(_PLUS.match(text, amount.end))


def _labelled(text: str, currency: str) -> list[tuple[str, Amount]]:
    """Call each amount base, total or extra, by the words around it."""
    amounts = amounts_in(text, currency, about_pay=True)
    marked = {each.start for each in amounts_in(text, currency)}
    labelled: list[tuple[str, Amount]] = []
    position = 0
    for index, amount in enumerate(amounts):
        if amount.top:
            continue
        group = [amount, *(each for each in amounts[index + 1 : index + 2] if each.top)]
        clause = re.split(r"[,;|]|\. ", text[position : amount.start])[-1]
        before = [*_LABEL_BEFORE.finditer(clause)][-1:]
        position = group[-1].end
        after = _LABEL_AFTER.match(text, position)
        # In "base 120k OTE 170k" and "120k OTE: 170k", the label belongs to the next amount.
        if after and re.match(r":| (?:of )?[^\w\s(+]?\d" if before else ":", text[after.end() : after.end() + 6]):
            after = None
        if after and after[0].startswith("+") and after.lastgroup == "extra":  # "120k+bonus"
            after = None
        position = after.end() if after else position
        named = [each.lastgroup for each in (after, *before) if each and each.lastgroup]
        # "OTE 170k salary" and "salary 170k OTE" are both totals.
        label = "total" if named[-1:] == ["total"] and named[0] == "base" and "(" not in clause else "".join(named[:1])
        if not label and (labelled and _ADDED.search(clause[-20:])):
            label = "extra"
        if (label or amount.start in marked or not marked) and _may_be_pay(amount.money):
            labelled += [(label or "base", each) for each in group]
    return labelled


def _may_be_pay(money: Money) -> bool:
    return money.amount > 0 and (money.period != "year" or money.amount >= _LEAST_SALARY)


def _preceded(pattern: re.Pattern[str], text: str, amount: Amount) -> bool:
    return bool(pattern.search(text, max(0, amount.start - 20), amount.start))
