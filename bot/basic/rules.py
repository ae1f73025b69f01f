"""Judging a job's words against the rules, by pattern. The employer and the pay are left to the profile's own code."""

import re

from bot.basic.lines import lines_of
from bot.basic.place_words import places_in
from bot.basic.postings import Posting
from bot.basic.ruled_out import condition_in, role_matches
from bot.basic.work_modes import mode_line, mode_of_place, mode_of_sentence, work_mode
from bot.core.brief import Brief
from bot.features.profile.places import find_country, within
from bot.features.profile.rules import Check
from bot.memory.records import Rule
from bot.memory.values import Outcome

_Finding = tuple[Outcome, str]  # with the words that decide it
_BY_MATCH: dict[str, Outcome] = {"yes": "broken", "maybe": "unknown", "no": "kept"}
_NOT_ON_SITE = re.compile(r"(?i)(only )?(remote|hybrid)( or |/| and )(remote|hybrid)( only)?")
_NO_SPONSORSHIP = re.compile(
    r"(?i)\b(?:(?:unable to|not able to|cannot|can['’]t|won['’]t|(?:do|does|will) not|no|without)"
    r"(?: (?:offer|provide|currently|visa|employer|work|the need for|requiring)){0,3} sponsor(?:ship"
    r"| (?:work )?visas?|(?=\.))"
    r"|sponsorship (?:is )?(?:not (?:available|offered|provided)|unavailable))"
)


def checks_for(brief: Brief, text: str, role: str = "", place: str = "") -> tuple[Check, ...]:
    """Give a check for each rule that the words of an offer or an application bear on."""
    lines, placed = lines_of(text), mode_of_place(place)
    mode = placed or work_mode([("", line) for line in lines])
    line = place if placed else mode_line(lines, mode)
    return checks_of(brief, Posting(title=role, place=place, work_mode=mode, work_mode_line=line, text=text))


def checks_of(brief: Brief, job: Posting) -> tuple[Check, ...]:
    """Give a check for each rule that a posting bears on."""
    text, role, place, mode, says_mode = job.text, job.title, job.place, job.work_mode, job.work_mode_line
    checks = []
    for record, rule in brief.held(Rule):
        match rule.field:
            case "exclude_role":
                outcome, line = _BY_MATCH[role_matches(rule.value, role, text)], role
            case "exclude_place":
                outcome, line = ("kept", says_mode) if mode == "remote" else _place(rule.value, place, text)
            case "remote_only":
                outcome, line = "kept" if mode == "remote" else "broken", says_mode
            case "other_rule" if mode and _NOT_ON_SITE.fullmatch(rule.value):
                outcome, line = "broken" if mode == "on-site" else "kept", says_mode
            case "other_rule" if "sponsor" in rule.value.lower() and (refusal := _NO_SPONSORSHIP.search(text)):
                outcome, line = "broken", refusal[0]
            case "other_rule":
                outcome, line = condition_in(rule.value, f"{role}\n{text}")
                if outcome == "unknown" and (mode_of_sentence(rule.value) or "office" in rule.value.lower()):
                    line = says_mode or line
            case _:
                continue
        checks += [Check(rule=record.id, outcome=outcome, line=line)] if line.strip() else []
    return tuple(checks)


def _place(ruled_out: str, place: str, text: str) -> _Finding:
    options = [option.strip() for option in re.split(r"[;/|]| or | and ", place[:500])]
    places = [each for option in options for each in places_in(option) or ([option] if find_country(option) else [])]
    if any(within(option, ruled_out) for option in (place, *options)):
        offers_choice = len(options) > 1 or place.count(",") > 1
        has_other = any(not (within(each, ruled_out) or within(ruled_out, each)) for each in places)
        return "unknown" if offers_choice and has_other else "broken", place
    if not (find_country(place) or places):
        return "unknown", next((each for each in places_in(text) if within(each, ruled_out)), "")
    # A country or state may hold the ruled-out city, and a name that we do not know may be anywhere.
    is_elsewhere = not within(ruled_out, place) and (find_country(ruled_out) or places_in(ruled_out))
    return ("kept", place) if is_elsewhere else ("unknown", "")
