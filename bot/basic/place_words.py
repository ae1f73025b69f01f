"""The places in a message, by the words around each name."""

import re

from bot.features.profile.gazetteer import gazetteer, key
from bot.features.profile.places import spans_in

_AT = re.compile(r"\b(?:in|near|around|outside(?: of)?|across|within)(?: the| greater| downtown| rural)? \Z")
_TOWARD = re.compile(
    r"\b(?:vs\.?|versus|(?:mov|relocat|compar|commut)\w{0,5}(?: back)?(?: to| from)?|(?:i['’]?m|am) from|"
    r"(?:what|how) about|(?:pay|salary|salaries|wages?|numbers|figures) for)(?: the)? \Z"
)
_AFTER = re.compile(r"[ -](?:area|metro|based|vs|versus|salar\w+|wages?|market|suburbs?)\b")
_INSTITUTION = re.compile(r" (?:University|College|State|Times|Instruments|Consulting|Life|Mutual|Air\w*|Bank|Tech)\b")
_LINK = re.compile(r" ?(?:,? ?(?:or|and|vs\.?|versus|to|than|with)|[,/&]) ?(?:in )?(?:the )?", re.IGNORECASE)
_AFTER_TOWN = re.compile(r"\b(?:in|near|to) (?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+, \Z")


def places_in(text: str) -> list[str]:
    """List the places that a message names, as typed and in order."""
    spans = spans_in(text)
    sure = [_is_place(text, start, end) for start, end in spans]
    # A doubtful name is a place when it is listed with one: "Seattle or Austin".
    pairs = [(i, i + 1) for i in range(len(spans) - 1) if _LINK.fullmatch(text, spans[i][1], spans[i + 1][0])]
    for source, target in [*pairs, *((b, a) for a, b in reversed(pairs))]:
        name = text[slice(*spans[target])]
        sure[target] |= sure[source] and (key(name) not in gazetteer().words or name[0].isupper())
    return list(dict.fromkeys(text[start:end] for (start, end), keep in zip(spans, sure, strict=True) if keep))


def _is_place(text: str, start: int, end: int) -> bool:
    """Tell from the words around a name whether it means the place, rather than a person or a thing."""
    index = gazetteer()
    typed, before = text[start:end], text[max(0, start - 60) : start]
    name = key(typed)
    at = bool(_AT.search(before.lower()))
    cue = at or bool(_TOWARD.search(before.lower()) or _AFTER.match(text[end : end + 12].lower()))
    alone = len(text) < len(typed) + 5 and key(text) == name
    if name == "us":
        return (typed != "us" and typed != "Us" and (cue or not before.isupper())) or before.lower().endswith("the ")
    if name.upper() in index.states and typed.isupper() and _AFTER_TOWN.search(before):
        return True
    if name in index.words:
        if len(name) == 2:  # "in OR" is a state, but "in the OR" and "in PR" are work
            return typed.isupper() and cue and not before.lower().endswith("the ") and name not in ("pr", "ar")
        return typed[0].isupper() and (cue or alone)
    spots = index.names.get(name, ())
    minor = bool(spots) and " " not in name and all(spot.size == "town" for spot in spots)
    if minor or name in index.people or (name.upper() in index.states and name != "dc"):
        return cue or alone
    return cue or not _INSTITUTION.match(text, end)
