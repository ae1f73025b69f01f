"""What of a person's words and records may go into a draft for one employer. Nothing here knows any one language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.agents.claims import stands_for
from bot.core.brief import Brief
from bot.core.calendar_names import without_dates
from bot.core.companies import mentions, same_company
from bot.core.labels import clause, label
from bot.core.money import annual
from bot.core.quotes import grounded, quoted, written_numbers
from bot.core.style import Style
from bot.core.wording import clip, paragraphs
from bot.memory.conversation import Ask
from bot.memory.material import Draft, Mention, Resume
from bot.memory.records import Application, Body, Fact, Figure, Interview, Note, Offer, Rule, company_of

_MOST_POINTS = 40
_LONGEST_POINT = 3000  # characters
_TELLING = 12  # characters of a secret that are enough to give it away
_OTHERS_PAY, _NOTE = "another employer's figures", "a private note"
_ABOUT_EMPLOYERS = ("exclude_employer", "declined_offer", "liked_company")
_PRIVATE_FIELDS = {"leaving_reason": "why you're leaving", "weak_topic": "a weak spot", "other_rule": "a rule of yours"}


@dataclass(frozen=True)
class Secret:
    """One way in which words could give a record away. `what` tells the person which."""

    id: str
    what: str
    name: str = ""
    words: str = ""
    amount: float = 0
    language: str = ""  # theirs, which tells an amount from a day of the month

    def is_in(self, text: str) -> bool:
        """Tell whether a text touches it."""
        if self.name:
            return mentions(text, self.name)
        if self.amount:
            written = [
                (each, after)
                for values, after in written_numbers(without_dates(text, self.language))
                for each in values
                if "%" not in after
            ]
            return any(stands_for(each, after, self.amount) for each, after in written)
        return grounded(self.words, text) or (len(text) >= _TELLING and quoted(text, self.words))


@dataclass(frozen=True)
class Disclosure:
    """What may go: their `points`, the coach's `agreed` terms, and the private `facts` that `mentions` asked for."""

    points: tuple[str, ...]
    agreed: tuple[str, ...]
    mentions: tuple[Mention, ...]
    facts: tuple[str, ...]
    secrets: tuple[Secret, ...]  # those that stay
    withheld: tuple[str, ...]  # a line for the person on each point that does not go
    held_back: tuple[str, ...]  # those of their own points that touch a secret, and would go on their word

    def allows(self, text: str) -> bool:
        """Tell whether a text keeps every secret."""
        return not any(each.is_in(text) for each in self.secrets)

    def allows_theirs(self, text: str) -> bool:
        """The same of the employer's own words, which give no rule away by touching on it."""
        return not any(each.is_in(text) for each in self.secrets if each.what != _PRIVATE_FIELDS["other_rule"])


def disclose(brief: Brief, ask: Ask, company: str, earlier: Draft | None, *, about_pay: bool = False) -> Disclosure:
    """Check what the reader chose for a draft. An `earlier` one's points are checked again, and its consents hold."""
    theirs = paragraphs(
        *(each.said for each in brief.history), brief.message.words, brief.message.text_of("transcript")
    )
    coachs = paragraphs(*(each.answered for each in brief.history))
    asked = [each for each in ask.mentions if _is_asked(each, brief)]
    consents = [*(earlier.mentions if earlier else ()), *asked]
    secrets = [each for each in secrets_of(brief, company) if not any(_frees(one, each) for one in consents)]
    withheld = [
        "I left out something private, since I couldn't see that you asked for it."
        for each in ask.mentions
        if each not in asked
    ]

    points, agreed = list(earlier.points if earlier else ()), list(earlier.agreed if earlier else ())
    for point in ask.points:
        if quoted(point, theirs):
            points.append(point)
        elif quoted(point, coachs):
            agreed.append(point)
        elif not quoted(point, brief.message.others_text):  # that goes to the writer as someone else's words
            withheld.append(f"I left out “{clip(point, 80)}”: I can't find it in our conversation.")

    def cleared(some: Sequence[str], against: Sequence[Secret]) -> tuple[str, ...]:
        passed = []
        for point in dict.fromkeys(some):
            secret = next((each for each in against if each.is_in(point)), None)
            if secret and not any(quoted(point, each.quote) for each in consents):
                withheld.append(f"I left out “{clip(point, 80)}”: it touches {secret.what}. Ask, and I'll put it in.")
            else:
                passed.append(point)
        if len(passed) > _MOST_POINTS or any(len(each) > _LONGEST_POINT for each in passed):
            withheld.append("That was more than I can work from at once, so check that nothing is missing.")
        return tuple(each[:_LONGEST_POINT] for each in passed[-_MOST_POINTS:])

    # An ask may match another offer, and a counter may ask for what a rule needs.
    askable = (_OTHERS_PAY, _PRIVATE_FIELDS["other_rule"]) if about_pay else (_OTHERS_PAY,)
    terms = cleared(agreed, [each for each in secrets if each.what not in askable])
    unasked = [each for each in secrets if not (each.amount and each.is_in(paragraphs(*terms)))]
    own = cleared([*points, *(each.quote for each in asked)], unasked)
    held = tuple(
        each for each in points if each[:_LONGEST_POINT] not in own and any(one.is_in(each) for one in unasked)
    )
    bodies = {each.id: each.body for each in brief.records}
    others = [each for each in consents if each.id in bodies and not same_company(company_of(bodies[each.id]), company)]
    facts = [_told(bodies[each.id], each, brief.style) for each in others]
    return Disclosure(own, terms, tuple(consents), tuple(filter(None, facts)), tuple(secrets), tuple(withheld), held)


def secrets_of(brief: Brief, company: str) -> list[Secret]:
    """List all that `company` must not learn. It knows their past employers, its own news, and its agency."""
    public = paragraphs(company, *brief.facts("current_employer"), *(each.text for each in brief.of(Resume)[-1:]))
    jobs = brief.of(Application) if company else []
    told = [company, *(each.company for each in jobs if each.agency and same_company(each.agency, company))]
    asked = [company, *(each.agency for each in jobs if each.agency and same_company(each.company, company))]
    public = paragraphs(public, *told, *asked)
    own = {
        each.id: each.body
        for each in brief.records
        if any(same_company(company_of(each.body), name) for name in asked if name)
    }
    known = {amount for body in own.values() for amount in _amounts(body)}
    return [
        replace(secret, language=brief.style.language)
        for record in brief.records
        if record.id not in own
        for secret in _secrets_in(record.id, record.body)
        if secret.amount not in known
        and not (secret.name and (mentions(public, secret.name) or same_company(secret.name, company)))
    ]


def _secrets_in(record: str, body: Body) -> Iterator[Secret]:
    whose = "your pay floor" if isinstance(body, Rule) else _OTHERS_PAY
    yield from (Secret(record, whose, amount=each) for each in _amounts(body))
    match body:
        case Application(company=name) | Offer(company=name) | Interview(company=name) | Figure(company=name) if name:
            yield Secret(record, "another employer", name=name)
        case Note(text=text):
            yield Secret(record, _NOTE, words=text)
        case Fact(field=field, value=value) | Rule(field=field, value=value):
            if field in _ABOUT_EMPLOYERS:
                yield Secret(record, "another employer", name=value)
            elif field in _PRIVATE_FIELDS:
                yield Secret(record, _PRIVATE_FIELDS[field], words=value)
            if body.detail and (isinstance(body, Rule) or field in (*_ABOUT_EMPLOYERS, *_PRIVATE_FIELDS)):
                beyond = " ".join(word for word in body.detail.split() if not quoted(word, value))  # its own words
                yield Secret("", "a private reason", words=beyond if field == "other_rule" and beyond else body.detail)


def _amounts(body: Body) -> set[float]:
    match body:
        case Offer():
            pay = [body.base, body.bonus, body.sign_on, body.equity, body.total]
        case Figure() | Rule():
            pay = [body.pay]
        case _:
            pay = []
    return {amount for each in pay if each for amount in (each.amount, annual(each)) if amount}


def _is_asked(mention: Mention, brief: Brief) -> bool:
    """Only they can ask: in this message, or in the last if this draft had to wait behind a button."""
    is_theirs = not mention.id or any(each.id == mention.id for each in brief.records)
    last = next((each.said for each in reversed(brief.history) if quoted(brief.message.words, each.said)), "")
    return is_theirs and quoted(mention.quote, paragraphs(brief.message.words, last))


def _frees(mention: Mention, secret: Secret) -> bool:
    """To ask for an offer is not to ask for its employer's name or figures, nor for a rule to ask for its reason."""
    if secret.name:
        return mentions(mention.quote, secret.name)
    is_meant = mention.id == secret.id if mention.id else secret.what == _NOTE and quoted(secret.words, mention.quote)
    return is_meant and (mention.with_pay or secret.what != _OTHERS_PAY)


def _told(body: Body, mention: Mention, style: Style) -> str:
    """Word a private record with no more of it than was asked for."""
    name = company_of(body) if mentions(mention.quote, company_of(body)) else "another employer"
    match body:
        case Fact() | Rule():
            return clause(body.model_copy(update={"detail": ""}), style)
        case Note(text=text):
            return text
        case Offer():
            pay = {"base", "bonus", "bonus_percent", "sign_on", "equity", "total"} if mention.with_pay else set()
            return clause(Offer(company=name, **body.model_dump(include=pay)), style)
        case Application(steps=steps):
            return f"your application to {name} is at this stage: {steps[-1].stage}"
        case Interview():
            return clause(body.model_copy(update={"company": name, "debrief": None}), style)
        case Figure() if mention.with_pay:
            return f"you {label(body.model_copy(update={'company': name, 'contact': ''}), style)}"
    return ""
