"""What a role pays in some places, officially and in postings, or the question that must be answered first."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.wording import bullets, literal, paragraphs
from bot.features.catalog import Catalog
from bot.features.pay.charts import pay_chart
from bot.features.pay.comparables import Market, market_for, yearly
from bot.features.pay.local_titles import known_in, occupation_in
from bot.features.pay.standing import POOR_MATCH, Mark, fit_for_level, marks_of, standing
from bot.features.pay.tables import TABLES, US, Table, table_for
from bot.features.pay.title_index import Occupation
from bot.features.pay.wages import Wage, describe
from bot.features.pay.whereabouts import place_named, stated_country, zone_country
from bot.features.profile.gazetteer import Country
from bot.features.profile.picture import wanted_role
from bot.features.profile.places import PlaceMatch
from bot.memory.conversation import Action, Ask
from bot.memory.records import Offer, Rule
from bot.memory.values import Money

YEARLY, HOURLY = "yearly", "hourly"  # the topics of an ask for wage figures
_MOST_PLACES = 3
_SEND_POSTINGS = "Save a few postings that state their pay, and from three I'll work out a range."
_OTHER_JOBS = "The title may also mean other work, which the buttons look up."
_NOWHERE = ("remote", "anywhere")


@dataclass(frozen=True)
class Wages:
    """A card to show, and how the person's own figures stand in it. Unless it `has_figures`, it says why, or asks."""

    card: Card
    has_figures: bool = False
    standings: tuple[str, ...] = ()
    next_step: str = ""  # for an adviser that has none of its own

    @property
    def is_poor_match(self) -> bool:
        """Whether it opens by saying that the official figures do not suit the role."""
        return self.card.text.startswith(POOR_MATCH)


@dataclass(frozen=True)
class Question:
    """An ask, filled in from the profile, with its places by country. `doubt` must be answered before any look-up."""

    ask: Ask
    places: dict[Country, dict[str, PlaceMatch]] = field(default_factory=dict)
    remote: bool = False
    used: tuple[str, ...] = ()
    doubt: Card | None = None


def question_in(brief: Brief, ask: Ask) -> Question:
    """Work out the role and up to three places: from the ask, or else their profile, or else their time zone."""
    named = [each for each in ask.places if each.casefold() not in _NOWHERE]
    stored = [each for each in brief.facts("target_place") if each.casefold() not in _NOWHERE]
    remembered = [] if ask.places else stored or brief.facts("location")
    role = ask.role or wanted_role(brief)
    asked = ask.model_copy(update={"role": role, "places": tuple(named or remembered)[:_MOST_PLACES]})
    used = (*([] if ask.role else [role]), *remembered)
    if not role:
        return Question(asked, doubt=Card("Which job title should I look up?", asks=True))
    if not asked.places:
        if not (home := stated_country(brief) or zone_country(brief)):
            return Question(asked, doubt=_which_country(asked))
        used += (home.name if stated_country(brief) else f"{home.name}, from your time zone",)
        return Question(asked, {home: {home.name: PlaceMatch(country=home)}}, True, used)
    places: dict[Country, dict[str, PlaceMatch]] = {}
    for name in asked.places:
        match, home = place_named(name, brief), stated_country(brief)
        if home and not (match.country or match.choices or table_for(home)):  # no answer could change the figures
            match = PlaceMatch(country=home)
        if match.choices or not match.country:
            return Question(asked, doubt=_which_place(asked, name, match, home))
        places.setdefault(match.country, {})[name] = match
    is_remote = "remote" in brief.facts("work_mode") or any(rule.field == "remote_only" for rule in brief.of(Rule))
    return Question(asked, places, len(named) < len(ask.places) or (is_remote and not named), used)


def look_up(brief: Brief, ask: Ask, catalog: Catalog, quoted: Sequence[Money] = ()) -> Wages:
    """Give each country's figures in its own currency."""
    question = question_in(brief, ask)
    if question.doubt:
        return Wages(question.doubt)
    parts = [_in_country(country, question, brief, catalog, quoted) for country in question.places]
    if asking := next((each for each in parts if each.card.asks), None):
        return asking
    has_figures = any(each.has_figures for each in parts)
    card = sum((each.card for each in parts), Card(used=(*question.used, *catalog.mark) if has_figures else ()))
    return Wages(card, has_figures, tuple(line for each in parts for line in each.standings), parts[0].next_step)


def wage_for(offer: Offer, brief: Brief, catalog: Catalog) -> Wage | None:
    """Give the local wages for an offer's job, if job and place are clear and the table is in the offer's currency."""
    stated = place_named(offer.place, brief)
    homes = (place_named(each, brief) for each in brief.facts("target_place", "location"))
    place = stated if stated.country else next((each for each in homes if each.country), stated)
    table = table_for(place.country) if place.country else None
    if not (table and offer.base and offer.base.currency in (table.currency, "")) or (table is US and not place.area):
        return None
    occupation = known_in(table, offer.role or wanted_role(brief)).occupation
    return catalog.wage(occupation, place.area or table.nation) if occupation else None


def _in_country(country: Country, question: Question, brief: Brief, catalog: Catalog, quoted: Sequence[Money]) -> Wages:
    role, places, table = question.ask.role, question.places[country], table_for(country)
    fetched = catalog.openings()
    markets = [market_for(brief, fetched, role, name, country.currency, question.remote) for name in places]
    marks = marks_of(brief, country.currency, quoted)
    if not table:
        return _unofficial(_no_table(country), markets, marks, brief)
    title = catalog.chosen.get(table) or occupation_in(table, role, catalog.embed)
    if not title.occupation:
        postings = Card(paragraphs(*(each.describe(brief.style) for each in markets)))
        return Wages(postings + _which_job(question.ask, table, title.choices))
    areas = dict.fromkeys(each.area or table.nation for each in places.values())
    wages = [wage for area in areas if (wage := catalog.wage(title.occupation, area))]
    if not wages:
        why = f"I have no wage figures for {title.occupation.title}, and I won't guess."
        return _unofficial(why, markets, marks, brief)

    hourly = question.ask.topic == HOURLY
    source = f"{catalog.wage_source or table.source}. {table.limits}"
    official = [title.note, *(describe(wage, hourly) for wage in wages), _compare(wages), source]
    official += [_OTHER_JOBS] if title.choices else []
    fit, posted = fit_for_level(role, wages[0], markets[0]), [each.describe(brief.style) for each in markets]
    text = (
        paragraphs(fit, *posted, paragraphs(*official).replace("**", ""))
        if fit.startswith(POOR_MATCH)
        else paragraphs(*official, fit, *posted)
    )
    has_chart = (
        not (catalog.mark or fit.startswith(POOR_MATCH))
        and len(question.places) == 1
        and (table is US or (wages[0].p10 and wages[0].p25))
    )
    files = {"range.png": pay_chart(wages, [(name, yearly(pay)) for name, pay in marks], hourly)} if has_chart else {}
    used = tuple(name for name, pay in marks if pay not in quoted)
    card = Card(text, actions=_as_each(question.ask, title.choices), used=used, files=files)
    standings = tuple(standing(mark, wages[0], markets[0], brief.style) for mark in marks)
    if table is US and not question.ask.places:
        return Wages(card, True, standings, "Name a city and I'll narrow it down.")
    return Wages(card, True, standings, "" if markets[0].span else _SEND_POSTINGS)


def _unofficial(why: str, markets: Sequence[Market], marks: Sequence[Mark], brief: Brief) -> Wages:
    """Help from postings and their own figures alone."""
    own = bullets("Your own figures", [f"{literal(name)}: {brief.style.money(pay)}" for name, pay in marks])
    found = paragraphs(*(each.describe(brief.style) for each in markets), own)
    more = "" if markets[0].span else _SEND_POSTINGS
    standings = tuple(filter(None, (standing(mark, None, markets[0], brief.style) for mark in marks)))
    return Wages(Card(paragraphs(why, found, more)), bool(found), standings)


def _which_country(asked: Ask) -> Card:
    names = [table.nation.name for table in TABLES]
    actions = tuple(consult(name, asked.model_copy(update={"places": (name,)})) for name in names)
    return Card("Which country or city is that for?", asks=True, actions=actions)


def _which_job(asked: Ask, table: Table, choices: Sequence[Occupation]) -> Card:
    then = "Is it one of these? If not, describe it another way." if choices else "What else is that job called?"
    actions = _as_each(asked, choices)
    return Card(f"I'm not sure what {table.publisher} calls “{literal(asked.role)}”. {then}", True, actions=actions)


def _as_each(asked: Ask, choices: Sequence[Occupation]) -> tuple[Action, ...]:
    return tuple(consult(each.title, asked.model_copy(update={"role": each.title})) for each in choices)


def _which_place(asked: Ask, place: str, match: PlaceMatch, home: Country | None) -> Card:
    def meaning(name: str) -> Ask:
        return asked.model_copy(update={"places": tuple(name if each == place else each for each in asked.places)})

    if not match.choices:
        text = f"I don't know “{literal(place)}”. Which larger city, state or country is it in?"
        return Card(text, asks=True, actions=(consult(home.name, meaning(home.name)),) if home else ())
    abroad = " If it's outside the US, name the country." if len(match.choices) == 1 else ""
    actions = tuple(consult(area.name, meaning(area.name)) for area in match.choices[:5])
    return Card(f"Which {literal(place)} do you mean?{abroad}", asks=True, actions=actions)


def _no_table(country: Country) -> str:
    link = f" ({country.pay_url})" if country.pay_url else ""
    return f"I have no official pay table for {country.name}, and won't guess. Try {country.pay_source}{link}."


def _compare(wages: Sequence[Wage]) -> str:
    known = sorted(((wage.median, wage.area.name) for wage in wages if wage.median), reverse=True)
    if len(known) < 2 or known[0][0] == known[-1][0]:
        return ""
    gap = wages[0].written(known[0][0] - known[-1][0])
    return f"The median is {gap} a year higher in {known[0][1]} than in {known[-1][1]}, before living costs."
