"""The usual signs of a job scam, in a pasted message or in the person's own account of one."""

import re
from functools import cache

from bot.basic.english import sentences
from bot.basic.tables import table
from bot.features.postings.scams import ScamSigns

_NEAR = 90
_BREAK = re.compile(r"; |\n[ \t\r]*[\n*•-]|,? but ")  # a lone line break may only be the page's width
_DENIAL = re.compile(
    r"\b(?:never|not|no|nobody|nor|without|(?:do|does|did|wo|would|have|has)nt)\b"
    r"(?! (?:\w+ )?(?:experience|interview|worry|sure|know))"
)
# Honest employers describe scams in order to warn of them.
_WARNING = re.compile(
    r"\b(?:never (?:ask|request|requir|charg|conduct|send|contact|use)|beware|scammers|fraudsters|if anyone"
    r"|(?:not|wont|dont) (?:ever )?(?:ask|require) (?:you|applicants|candidates))"
)

_Rule = list[re.Pattern[str]]


@cache
def _signs() -> dict[str, list[_Rule]]:
    return {
        sign: [[re.compile(rf"(?<!\w)(?:{part})") for part in rule.split(" & ")] for rule in rules]
        for sign, rules in table("scam_signs").items()
    }


def scam_in(text: str) -> ScamSigns | None:
    """Give the signs as a reader reports them, with the sentence that shows the first."""
    parts = (" ".join(part.split()) for part in _BREAK.split(re.sub("['’]", "", text.lower())))
    said = dict.fromkeys(each.rstrip(".!?") for part in parts for each in sentences(part))
    claims = [each for each in said if not _WARNING.search(each)]
    shown = {
        sign: sentence
        for sign, rules in _signs().items()
        if (sentence := next((each for each in claims for rule in rules if _shows(each, rule)), ""))
    }
    return ScamSigns(quote=next(iter(shown.values()))[:300], signs=tuple(shown)) if shown else None


def _shows(sentence: str, rule: _Rule) -> bool:
    """Look for the rule's first part, not denied in its own clause, with every other part near it."""
    for match in rule[0].finditer(sentence):
        start = max(0, match.start() - _NEAR)
        clause = re.split(",| and ", sentence[start : match.start()])[-1]
        if not _DENIAL.search(clause) and all(part.search(sentence, start, match.end() + _NEAR) for part in rule[1:]):
            return True
    return False
