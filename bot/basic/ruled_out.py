"""Finding a ruled-out kind of role in a title, or a working condition in a posting."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from bot.basic.english import sentences
from bot.core import datafiles
from bot.core.spelling import singular, stem, tokens
from bot.memory.values import Outcome

Match = Literal["yes", "maybe", "no"]

_ALTERNATIVES = re.compile(r",|/|;|\b(?:or|and|nor)\b|&", re.I)
_REFUSAL = re.compile(
    r"\W*(?:i(?: will|['’]ll| do|['’]d| would|['’]m| am)? )?(?:absolutely )?"
    r"(?:no|never|not|zero|avoid|without|nothing (?:with|in)|(?:won|don|can)['’]?t|cannot)\b(?: to\b)?",
    re.I,
)
# A rule with a limit or an exception needs a person to read it.
_QUALIFIED = re.compile(
    r"\b\d|\b(?:than|over|under|above|below|unless|except|only|if|much|heavy|frequent|long)\b", re.I
)
# "Travel required:" says nothing without the line below it.
_HEADING = re.compile(r"^(?:#{1,6} ([^\n:]{1,30}):?|([^\n:]{1,30}?)\*{0,2}[:?]\*{0,2})[ \t\r]{0,9}\n[\s*-]{0,20}", re.M)
_CLAUSE = re.compile(r"\b(?:but|however|although|though)\b| [-–—] (?!no\b|none|not)|, (?=(?:no|with|and you)\b)", re.I)
# These two read stems, where "none" is "non", and "free" is "fre".
_DENIED_BEFORE = re.compile(
    r"\b(?:no|not|never|without|zero|non|nor|neith|cannot|fre of|fre from|tired of"
    r"|(?:wo|do|doe?s|is|are|ca|would)nt)\b"
)
_DENIED_AFTER = re.compile(
    r"(?:\w+ ){0,4}?(?:non|never|optional|voluntary|0|n a|isnt|arent|not(?! (?:to )?exc)|no(?= $))\b"
    r"|(?:\w+ ){0,3}?off\b|fre\b"
)
# The thing is a perk, a past job or somebody else's.
_ASIDE = re.compile(
    r"\b(?:stipend|insurance|discount|allowance|perk|voucher|credit|budget|reimburs|experience (?:with|in|at)|"
    r"(?:customers|clients) (?:are|include)|a plus)",
    re.I,
)
_DEMANDED = re.compile(r"\b(?:requir|must|mandatory|expected|participat|rotation)|\d ?%", re.I)


def role_matches(ruled_out: str, title: str, text: str = "") -> Match:
    """Say whether a title is a kind of role that the person named. A mention in `text` alone is a maybe."""
    found = {_one_role(kind, _stems(title), text) for part in _ALTERNATIVES.split(ruled_out) if (kind := _core(part))}
    return "yes" if "yes" in found else "maybe" if "maybe" in found or not found else "no"


def condition_in(rule: str, text: str) -> tuple[Outcome, str]:
    """Find the line that bears on a rule like "no nights", and say whether it plainly breaks or keeps the rule."""
    refusal = _REFUSAL.match(rule)
    things = [thing for part in _ALTERNATIVES.split(rule[refusal.end() if refusal else 0 :]) if (thing := _core(part))]
    named = [_family("conditions", thing) for thing in things]
    decisive = bool(refusal or all("signs" in each for each in named)) and not _QUALIFIED.search(rule)
    if not decisive:
        named += [each for each in _data()["conditions"] if _has(_stems(rule), each["names"])]
    signs = [*things, *(sign for each in named for sign in each.get("signs") or each.get("near", ()))]
    if decisive:
        signs = [sign for thing, each in zip(things, named, strict=True) for sign in each.get("signs", [thing])]
    lookalikes = [phrase for each in named for phrase in each.get("lookalikes", ())]
    related, ruled_out = "", dict[str, bool]()  # for each sign, whether every mention plainly denies it
    for line in sentences(re.sub(r"; |[•|]", "\n", _HEADING.sub(r"\1\2: ", text))):
        for clause in _CLAUSE.split(line):
            words = _without(_stems(clause), lookalikes)
            for sign in (sign for sign in signs if sign in words):
                before, _, after = words.partition(sign)
                denied = _DENIED_BEFORE.search(before[-70:]) or _DENIED_AFTER.match(after)
                aside = clause.rstrip().endswith(("?", ":")) or (_ASIDE.search(clause) and not _DEMANDED.search(clause))
                if decisive and not denied and not aside:
                    return "broken", _excerpt(line, sign)
                related = related or _excerpt(line, sign)
                ruled_out[sign] = ruled_out.get(sign, True) and _only_denies(clause, signs)
    covers_all = all(ruled_out.keys() & each.get("signs", [thing]) for thing, each in zip(things, named, strict=False))
    return "kept" if decisive and ruled_out and covers_all and all(ruled_out.values()) else "unknown", related


def _only_denies(clause: str, signs: list[str]) -> bool:
    """Tell whether a clause names conditions only to deny them. "No weekends, nights required" does more."""
    signs = [*signs, *(sign for each in _data()["conditions"] for sign in each.get("signs", ()))]
    is_one_list = ("," not in clause or " or " in clause) and "?" not in clause
    return is_one_list and set(_without(_stems(clause), signs).split()) <= set(_stems(_data()["denying"]).split())


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = datafiles.load(__file__, "rules.yaml")
    spellings = data["same_words"].items()
    data["same"] = [(_plain_stems(each), _plain_stems(word)) for word, others in spellings for each in others]
    for family in data["roles"] + data["conditions"]:
        for key in family.keys() - {"in_text"}:
            family[key] = [_respell(_plain_stems(phrase), data["same"]) for phrase in family[key]]
    return data


def _plain_stems(text: str) -> str:
    # Before stemming, since a developer is an engineer but business development is not.
    words = ("engineer" if singular(each) in ("developer", "programmer") else each for each in tokens(text))
    return " " + "".join(f"{stem(word)} " for word in words)


def _respell(words: str, same: Iterable[tuple[str, str]]) -> str:
    for spelling, word in same:
        words = words.replace(spelling, word)
    return words


def _stems(text: str) -> str:
    """Reduce text to stems with a space on each side, so that `in` finds whole phrases."""
    return _respell(_plain_stems(text), _data()["same"])


def _core(phrase: str) -> str:
    filler = _data()["role_filler"].split()
    words = _stems(" ".join(word for word in phrase.lower().split() if word.strip(".!") not in filler))
    return words if words.strip() else ""


def _family(kind: str, name: str) -> dict[str, Any]:
    return next((family for family in _data()[kind] if name in family["names"]), {})


def _has(words: str, phrases: Iterable[str]) -> bool:
    return any(phrase in words for phrase in phrases)


def _without(words: str, phrases: Iterable[str]) -> str:
    return _respell(words, ((phrase, " ") for phrase in phrases))


def _one_role(kind: str, title: str, text: str) -> Match:
    if family := _family("roles", kind):
        title = _without(title, family.get("lookalikes", ()))
        maybe = family.get("maybe", ())
        if _has(_without(title, maybe), family["titles"]):
            return "yes"
        hinted = family.get("in_text") and _has(_stems(text), family["titles"])
        return "maybe" if hinted or _has(title, maybe) else "no"
    if set(kind.split()) <= set(title.split()):
        return "yes"
    return "maybe" if kind in _stems(text) else "no"


def _excerpt(line: str, sign: str) -> str:
    """Cut a long line down to the words around what was found."""
    words = line.strip(" \t\r-*#>").replace("**", "").split()
    at = next((i for i in range(len(words)) if sign in _stems(" ".join(words[i : i + 4]))), 0) if len(words) > 24 else 0
    return " ".join(words[max(0, at - 10) :][:24])
