"""What basic mode says about wages and offers."""

import re
from dataclasses import replace

from bot.basic.counters import counter_for
from bot.basic.meant import companies_in
from bot.basic.money import amounts_in
from bot.basic.patterns import phrase
from bot.basic.place_words import places_in
from bot.basic.playbook import Playbook
from bot.basic.statements import read_statements
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.companies import same_company
from bot.core.money import annual, on_the_terms_of
from bot.core.spelling import dictionary
from bot.core.wording import bullets, literal, paragraphs
from bot.features.catalog import Catalog
from bot.features.offers.position import NEAR, Position, in_question, positions
from bot.features.offers.terms import checked, custom_of, lessons, used_for
from bot.features.offers.worth import compare, currency_of, job_of
from bot.features.pay.lookup import HOURLY, YEARLY, look_up, wage_for
from bot.features.profile.gazetteer import gazetteer, key
from bot.features.profile.picture import floor_of, usual_currency, wanted_role
from bot.features.profile.places import first_country, spans_in
from bot.features.profile.rules import judge
from bot.features.skills.skills import find_skill
from bot.memory.conversation import Ask
from bot.memory.records import Offer, Rule

_OWN_PAY = re.compile(r"(?i)should i (be )?(paid|making|earn|make)|am i worth")
_EARNERS = r"\b(?:much|what) (?:do|does) (?:an? )?(?!people|u )({NAME}) (?:make|earn|get paid)\b"
_BY_THE_HOUR = re.compile(r"(?i)hour|/\s?hr?\b")
_FEW_WORDS = 8
_NAME_GOES_ON = re.compile(r" (?!Salar|Pay|Wage)[A-Z][a-z]")
_WHERE = re.compile(r"(?is).*\b(?:in|near|around|salary|salaries|pay|wages?) ([^\W\d]+(?:[ -][^\W\d]+){0,2})\W*$")
_BANDED = re.compile(
    r"(?i)\b(nhs|teacher|school district|public (schools?|sector)|government|federal (job|agency|role)|civil serv\w+"
    r"|police|firefighter|union (job|contract|scale|rate)|(city|county|borough) council|(city|state|county) of|gs-?\d+"
    r"|band \d|pay (scale|band|grade))\b"
)
_ABOUT_AN_OFFER = re.compile(r"(?i)offer|negotiat|counter|ask for|tell \w+ \W?\d")
_ASKS_FOR_COUNTER = re.compile(
    r"(?i)counter\b|negotiat|ask for|push back|more money|script|what (do|should) i (say|do)|compar|which|good\b"
)
_OWN_ASK = re.compile(r"\*\*Ask ([^*\n]{0,80})for ([^*\n]{1,60}) base\.\*\*")
_BANDED_SCRIPT = (
    "This looks like banded pay, so ask for a higher step on the scale rather than a percentage:\n"
    "> Thank you, I'm very glad of the offer. Given my relevant experience, could I start higher in the band? "
    "I can send evidence of it today.\n\nIf the step is fixed, ask about hours, training or the start date."
)
_NOTHING_TO_ASK = {
    "met": "They've come to your figure, or close to it, so I wouldn't ask for a higher base. If something else "
    "matters, such as a sign-on or time off, ask for that one thing. Then get it all in writing.",
    "accepted": "You've accepted this one, so the negotiating is over. Have the terms in writing before you resign.",
    "closed": "That offer is closed, so there's nothing to counter.",
    "took another": "You've accepted another job, so don't counter this one. Send them a short, warm no.",
}


def on_wages(brief: Brief, ask: Ask, catalog: Catalog, playbook: Playbook) -> Card | None:
    """Give the wage range, or the playbook's answer to a general question about pay."""
    words = brief.message.words
    earners = "".join(phrase(_EARNERS).findall(words[:300])[:1])
    title = title_in(words)  # of a "payroll analyst", only the end may be known
    role = ask.role or (earners if earners.endswith(title) and (earners.islower() or not title) else title)
    places = ask.places or _places(words)
    if ask.role and not ask.places:  # as in "!salary rn houston"
        places = places or _places(role)
        role = _without(role, places)
    country = first_country(places)
    quoted = [each.money for each in amounts_in(words, country.currency if country else usual_currency(brief))][:2]
    last = brief.history[-1].ask if brief.history else None
    goes_on = ask.role and ask.role in words and not brief.message.command  # "and welders?"
    if last and last.route == "salary" and (goes_on or (quoted and not role)):  # "is $28 an hour good for that?"
        role, places = role or last.role, places or _earlier_places(brief)
    is_general = not (role or places or quoted or ask.topic in (YEARLY, HOURLY) or _OWN_PAY.search(words))
    if is_general and (play := playbook.find(words)):
        return Card(play.advice)
    topic = HOURLY if _BY_THE_HOUR.search(words) else ask.topic
    asked = Ask(route="salary", role=role, places=places, topic=topic)
    if not _places(words) and (name := _may_be_a_place(words)) and name not in places:
        actions = consult("Yes", asked.model_copy(update={"places": (name,)})), consult("No", asked)
        return Card(f"Is “{literal(name)}” the city or area to look up?", asks=True, actions=actions)
    wages = look_up(brief, asked, catalog, quoted)
    return wages.card + Card(paragraphs(bullets("", wages.standings), wages.next_step))


def _earlier_places(brief: Brief) -> tuple[str, ...]:
    for each in reversed(brief.history):
        if not each.ask or each.ask.route != "salary":
            break
        if places := each.ask.places or _places(each.said):
            return places
    return ()


def _places(text: str) -> tuple[str, ...]:
    """In a few words about pay, Houston needs no "in" to be the city, unless it opens a longer name."""
    sure, title = places_in(text), title_in(text)
    text = text.replace(title, ";") if title else text
    spans = spans_in(text) if len(text.split()) <= _FEW_WORDS else []
    names = (text[start:end] for start, end in spans if not _NAME_GOES_ON.match(text, end))
    return tuple(dict.fromkeys([*sure, *(name for name in names if key(name) not in gazetteer().words)]))


def _without(role: str, places: tuple[str, ...]) -> str:
    for place in places:
        role = re.sub(rf"(?i)(?:\b(?:near|around|vs|or|and) )?\b{re.escape(place)}\b", "", role)
    return role.strip(" ,")


def _may_be_a_place(text: str) -> str:
    """Give the words that stand where a place would, if they are some town's name too, or no everyday word."""
    name = found[1] if (found := _WHERE.match(text[-200:])) else ""
    first = name.partition(" ")[0]
    is_odd = len(first) > 3 and (first.istitle() or first.lower() not in dictionary())
    is_town = len(name) > 2 and key(name) in gazetteer().names
    return name if (is_odd or is_town) and not (title_in(name) or find_skill(name)) else ""


def on_offers(brief: Brief, ask: Ask, catalog: Catalog, playbook: Playbook) -> Card | None:
    """Value the offers, and give a counter and a script for the one in question while there is room for one."""
    words, held, rules, style = brief.message.words, positions(brief), brief.held(Rule), brief.style
    named = [ask.company] if ask.company else companies_in(words, brief)
    named = [name for name in named if any(same_company(name, each.offer.company) for each in held)] or named
    other = re.search(r"\b(?:with|from|at) (?!I\b)([A-Z]\w+)", words)
    main = in_question(held, "".join(named[-1:]) or (other[1] if other else ""))
    wants_counter = main and (not words or _ASKS_FOR_COUNTER.search(words))
    if (play := playbook.find(words)) and (play.id == "bluffing" or not wants_counter):
        return Card(play.advice)
    if not main:
        return _without_terms(brief, None) if _ABOUT_AN_OFFER.search(words or "offer") else None
    main = _as_advised(main, brief)
    if main.state != "open":
        return Card(_NOTHING_TO_ASK[main.state], used=tuple(used_for(main, brief)[:1]))
    rivals = [each.offer for each in held if each.is_live and each.offer is not main.offer]
    shown = [main.offer] if ask.company else [*rivals[-2:], main.offer]
    terms = paragraphs(*(checked(each, rules, style) for each in shown), literal(compare(shown, style)))
    if (rivals and len(named) != 1) or ("compar" in words.lower() and not ask.company):
        offers, said = (each.offer.company for each in held if each.state == "open"), words if wants_counter else ""
        actions = tuple(consult(f"Counter {each}", Ask(route="negotiation", company=each), said) for each in offers)
        then = "Which one do you want to counter?" if rivals else "I have only this offer, so there's none to compare."
        return Card(paragraphs(terms, then), actions=actions)
    checks = (literal(f"{each} Check for that here too.") for each in lessons(brief))
    advice = _counter(main, rivals, brief, catalog) or _without_terms(brief, main.offer).text
    if any(each.outcome == "broken" and not each.rule.pay for each in judge(rules, job_of(main.offer), style)):
        first = f"No pay would bring {literal(main.offer.company) or 'it'} within your rules, so settle that first."
        advice = paragraphs(first, advice)
    text = paragraphs(terms, advice, custom_of(main, brief), *checks)
    return Card(text, used=(*used_for(main, brief), *catalog.mark))


def _as_advised(position: Position, brief: Brief) -> Position:
    """Take the ask that was advised before as met, once the employer has come back near it."""
    base, company = position.offer.base, position.offer.company
    advised = (found for each in brief.history for found in _OWN_ASK.finditer(each.answered))
    asks = [each.money for found in advised if found[1].strip() == literal(company) for each in amounts_in(found[2])]
    is_met = base and asks and annual(base) >= NEAR * annual(on_the_terms_of(asks[-1], base))
    return replace(position, state="met") if is_met and position.state == "open" and not position.asked else position


def _counter(position: Position, rivals: list[Offer], brief: Brief, catalog: Catalog) -> str:
    offer, top = position.offer, position.posting.base_top if position.posting else None
    if _is_banded(brief, offer):
        return ""
    figures = amounts_in(read_statements(brief.message.words, brief.companies).rest, currency_of(offer), about_pay=True)
    if named := [each.money for each in figures if offer.base and annual(each.money) > annual(offer.base)]:
        pay, why = named[0], "It's the figure that you named."
        if len(named) > 1 or not phrase("{ASKING_FOR}").search(brief.message.words):
            return f"I can't tell which figure you want to ask for, so put yours in:\n\n{_script('[your number]')}"
    elif position.asked:
        pay, why = position.asked, "It's the figure that you already gave them, and going above it needs a new reason."
    elif counter := counter_for(offer, floor_of(brief), _market(offer, brief, catalog), rivals, brief.style, top):
        pay, why = counter
    else:
        return ""
    whom, figure = literal(f"{offer.company} ") if offer.company else "", brief.style.money(pay)
    return f"**Ask {whom}for {figure} base.** {why}\n\n{_script(figure)}"


def _market(offer: Offer, brief: Brief, catalog: Catalog) -> list[tuple[str, float]]:
    if not (wage := wage_for(offer, brief, catalog)):
        return []
    source = f"for {wage.occupation.title} in {wage.area.name} ({catalog.wage_source or wage.table.source})"
    return [(f"{name} {source}", pay) for name, pay in (("median", wage.median), ("75th percentile", wage.p75)) if pay]


def _without_terms(brief: Brief, offer: Offer | None) -> Card:
    if _is_banded(brief, offer):
        return Card(_BANDED_SCRIPT)
    then = "Send me the company and the base pay, and I'll work out a counter."
    custom = "" if offer else custom_of(None, brief)
    return Card(paragraphs("Get the offer in writing, then say:", _script("[your number]"), then, custom))


def _is_banded(brief: Brief, offer: Offer | None) -> bool:
    job = f"{offer.company} {offer.role or wanted_role(brief)}" if offer else wanted_role(brief)
    return bool(_BANDED.search(f"{job} {brief.message.words}"))


def _script(ask: str) -> str:
    return (
        f"> Thank you, I'm excited about this role. Given what I'd bring, I was hoping for a base of {ask}. "
        "Is there room to get there?\n\nThen stop talking, and let them answer."
    )
