"""What the facts and rules add up to."""

import re
from collections.abc import Iterable, Sequence

from babel.numbers import get_territory_currencies

from bot.core.brief import Brief
from bot.core.money import comparable, is_rate
from bot.core.person import Person
from bot.core.wording import series
from bot.core.zones import zone_of_place, zones_by_country
from bot.features.profile.gazetteer import Country
from bot.features.profile.places import first_country
from bot.memory.material import Resume
from bot.memory.records import Fact, Record, Rule
from bot.memory.values import Money, Verdict


def settle_home(person: Person) -> None:
    """Let their zone and their way of writing dates follow where they live, also when that is undone or erased."""
    home = next((fact for _, fact in person.ledger.of(Fact) if fact.field == "location"), None)
    named = zone_of_place(home.value) if home and not home.zone else None
    if named and home and named not in zones_by_country().get(home.country, [named]):  # "Paris, Kentucky"
        named = None
    person.preferences.home_zone = (home.zone or named or "") if home else ""
    person.preferences.country = home.country if home else ""


def wanted_role(brief: Brief) -> str:
    """Give the role that they want, or else the one that they have."""
    stated = brief.facts("target_role", "current_role")
    if len(stated) > 1 and stated[0].casefold() in ("junior", "senior", "staff", "lead", "principal"):
        return f"{stated[0]} {stated[-1]}"  # "senior roles" means in the job that they have
    titles = (job.title for resume in brief.of(Resume)[-1:] if resume.career for job in resume.career.jobs)
    return stated[0] if stated else next(titles, "")


def years_worked(brief: Brief) -> float | None:
    """Give their years of experience, if they put it in digits."""
    found = re.search(r"(\d{1,2}(?:\.\d)?)\+? ?(m)?", " ".join(brief.facts("experience")))
    return float(found[1]) / (12 if found[2] else 1) if found else None


def country_of(brief: Brief) -> Country | None:
    """Give where they live, or else where they are looking."""
    return first_country(brief.facts("location", "target_place"))


def usual_currency(brief: Brief) -> str:
    """Give what an amount with no sign is in, if that is known."""
    floor, sought = floor_of(brief), first_country(brief.facts("target_place"))
    if floor and floor.pay and sought and sought.currency == floor.pay.currency:  # they are looking abroad
        return floor.pay.currency
    if brief.style.country and (codes := get_territory_currencies(brief.style.country, brief.style.today)):
        return codes[0]
    country = country_of(brief)
    return (country and country.currency) or (floor.pay.currency if floor and floor.pay else "")


def floor_of(brief: Brief, pay: Money | None = None, verdicts: Sequence[Verdict] = ()) -> Rule | None:
    """Give their pay floor, or of several, the latest of those that best fit some pay."""
    floors = floors_for((rule for _, rule in that_apply(brief.held(Rule), verdicts)), pay)

    def misfit(rule: Rule) -> tuple[bool, bool]:
        return bool(rule.only_for), bool(pay and rule.pay and is_rate(rule.pay) != is_rate(pay))

    return min(reversed(floors), key=misfit, default=None)


def that_apply(rules: Sequence[tuple[Record, Rule]], verdicts: Sequence[Verdict]) -> Sequence[tuple[Record, Rule]]:
    """Leave out each floor that a reader found to be for other work, as long as another is left to hold the pay to."""
    passed = {each.rule for each in verdicts if each.outcome == "kept"}
    left = [(record, rule) for record, rule in rules if not (rule.pay and rule.only_for and record.id in passed)]
    return left if any(rule.pay for _, rule in left) else rules


def floors_for(rules: Iterable[Rule], pay: Money | None) -> list[Rule]:
    """Give the floors that some pay is held against. Who has both a rate and a salary means each for its own kind."""
    floors = [(rule, rule.pay) for rule in rules if rule.pay]
    floors = [each for each in floors if not pay or comparable(each[1], pay)] or floors
    alike = [rule for rule, least in floors if pay and is_rate(least) == is_rate(pay)]
    is_sure = any(not rule.only_for for rule in alike)  # or "locum days" may be no guide to an hourly staff job
    return [rule for rule, _ in floors if rule in alike or not (is_sure or (alike and rule.only_for))]


def aim_of(brief: Brief) -> str:
    """Give what they are after, as in "remote backend engineer roles in fintech"."""
    is_remote = any(rule.field == "remote_only" for rule in brief.of(Rule))
    modes = ["remote"] if is_remote else brief.facts("work_mode")
    words = [*modes, series(brief.facts("target_role"), "or") or wanted_role(brief)]
    places = (brief.facts("target_industry"), brief.facts("target_place"))
    where = [f"in {series(found, 'or')}" for found in places if found]
    return " ".join(filter(None, [*words, "roles", *where])) if any(words) or where else ""
