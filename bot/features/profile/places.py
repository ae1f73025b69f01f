"""Working out which place a person means."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from babel import Locale

from bot.core.datafiles import load
from bot.core.zones import zone_named, zone_of_place, zones_by_country
from bot.features.profile.gazetteer import Area, Country, Spot, gazetteer, key

_LONGEST = 12  # words in a place's name
_MOST = 300  # characters in a text that is given as one place
_JOINTS = {"", "-", "--", "/", "&", ",", ".", ".,"}
_WORD = re.compile(r"(?:[A-Za-z]\.){2,3}|[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")


@dataclass(frozen=True)
class PlaceMatch:
    """A US area with its country; a country alone, for abroad; choices alone, to ask about; or nothing."""

    area: Area | None = None
    choices: tuple[Area, ...] = ()
    country: Country | None = None


def find_place(text: str) -> PlaceMatch:
    """Read a place as someone typed it. A town that is not known falls back to the state or country after it."""
    spots = _read(text)
    areas = tuple(dict.fromkeys(area for spot in spots for area in spot.areas))
    country = _country(spots)
    if country and len(areas) <= 1:
        return PlaceMatch(areas[0] if areas else None, (), country)
    if spots and not areas:  # abroad either way, so the first reading will do
        return PlaceMatch(country=spots[0].country)
    return PlaceMatch(choices=areas)


def find_country(text: str) -> Country | None:
    """Name the country that a place is in, even if the place itself is unclear, as Portland is."""
    return _country(_read(text))


def is_a_country(text: str) -> bool:
    """Tell whether a place is a whole country."""
    return bool((country := find_country(text)) and _read(text) == _read(country.name))


def first_country(places: Iterable[str]) -> Country | None:
    """Give the country of the first of some places that is clear."""
    return next(filter(None, (find_place(place).country for place in places)), None)


def country_and_zone(place: str) -> tuple[str, str]:
    """Give an ISO code and an IANA zone. Either is "" unless it is sure."""
    country = find_country(place)
    if not (country and (code := _codes().get(country))):
        return "", ""
    zones = zones_by_country()[code]
    around = {_zone_around(spot) for spot in _read(place)}
    if len(around) == 1 and (zone := around.pop()):
        return code, zone
    named = (zone_of_place(place), zone_named(country.name), zones[0] if len(zones) == 1 else None)
    return code, next((each for each in named if each and each in zones), "")


def _zone_around(spot: Spot) -> str:
    """Give the zone of a place, or of the nearest state or country around it that keeps one time."""
    return _zones().get(spot) or next(filter(None, map(_zone_around, spot.parents)), "")


@cache
def _zones() -> dict[Spot, str]:
    index, zones = gazetteer(), dict[Spot, str]()
    for zone, listed in load(__file__, "zones.yaml").items():
        for name in listed.split(", "):
            if name in index.states:
                zones[index.states[name]] = zone
                continue
            for spot in index.names[key(name)]:  # Victoria is also a city in Canada
                if zone in zones_by_country()[_codes()[spot.country]]:
                    zones[spot] = zone
    return zones


@cache
def _codes() -> dict[Country, str]:
    codes: dict[Country, str] = {}
    for code, name in Locale("en").territories.items():
        # "Puerto Rico" and "Georgia" lead to the United States too.
        if code in zones_by_country() and (found := find_country(name)) and (found not in codes or found.name == name):
            codes[found] = code
    return codes


def state_of(area: Area) -> Area | None:
    """Give the state that holds most of an area."""
    return gazetteer().states[area.state].areas[0] if area.state else None


def within(place: str, region: str) -> bool:
    """Tell whether a place may lie in a region. Any reading of an unclear name counts, and any place in a list."""
    inner, outer = _every(place), _every(region)
    town = key(region.split(",")[0]).removeprefix("the ")
    named = bool(town) and f" {town} " in f" {key(place)} "
    if not inner or not outer:
        return named and (len(town) > 2 or not outer)
    if len(town) > 2:  # someone who rules out "New York" may well mean Buffalo too
        outer += [spot for spot in gazetteer().names.get(key(region), ()) if spot in gazetteer().states.values()]
    inside = any(spot.inside(other) for spot in inner for other in outer)
    # "Paris, Texas" is read as Texas, but as a region it must not take in the whole state.
    widened = len(outer) == 1 and outer[0].size == "region" and "," in region and outer[0] not in _name(town)
    return inside and (named or not widened or len(_names_in(region)) > 1)


def _names_in(text: str) -> list[str]:
    """List the known names in a text that is given as a place."""
    return list(dict.fromkeys(text[start:end] for start, end in spans_in(text) if _is_written_as_one(text, start, end)))


def _is_written_as_one(text: str, start: int, end: int) -> bool:
    """A code needs its capitals. So does an everyday word, which must not end a longer name: "Hallam College"."""
    typed, before = text[start:end], text[max(0, start - 30) : start].split()
    if len(key(typed)) == 2 and key(typed) not in ("sf", "uk", "dc", "eu"):
        return typed.isupper() and typed not in ("OR", "IN")
    ends_a_name = bool(before) and before[-1].isalpha() and before[-1].istitle()
    return key(typed) not in gazetteer().words or (typed[0].isupper() and not ends_a_name)


def _is_list(text: str) -> bool:
    return any(mark in text for mark in (";", "/", "|", " or ", " and ", " vs", " versus "))


def _unpadded(name: str) -> str:
    *words, last = name.replace("on site", "").split() or [""]
    kept = (word for word in words if word != "in")  # at the end, it is Indiana
    return " ".join(word for word in (*kept, last) if not (word in gazetteer().padding or word.isdigit()))


def _country(spots: Sequence[Spot]) -> Country | None:
    return spots[0].country if len({spot.country for spot in spots}) == 1 else None


def _every(text: str) -> list[Spot]:
    """Give the readings of every place in a text."""
    names = _names_in(text)
    listed = [spot for name in names for spot in _read(name)]
    several = len(names) > 1 and (
        _is_list(text) or text.count(",") > 1 or all(spot.size == "region" for spot in listed)
    )
    return listed if several else [*_read(text)] or listed


def _read(text: str) -> Sequence[Spot]:
    """Give the readings of a text that names one place, however it is padded."""
    text = text[:_MOST]
    if spots := _name(text):
        return spots
    names = _names_in(text)
    if len(names) > 1 and _is_list(text):
        return ()
    return _after_town(text) or (_name(names[0]) if len(names) == 1 else ())


def _name(text: str) -> Sequence[Spot]:
    """Read a text that is a known name, with at most some padding: "the greater Boston area"."""
    whole = key(text)
    bare = _unpadded(whole)
    if bare in gazetteer().words and len(bare) == 2 and bare != "us" and bare != whole and bare.upper() not in text:
        return ()  # "near me"
    for name in (whole, whole.removeprefix("the "), bare, f"{bare} area"):
        if spots := gazetteer().usual.get(name) or _known(name, moved=True):
            return spots
    first, _, rest = bare.partition(" ")
    return _known(rest) if first in gazetteer().compass and (len(bare) > 8 or bare not in gazetteer().words) else ()


def _after_town(text: str) -> Sequence[Spot]:
    """Read the state or country that follows a town that is not known: "Smallville, KS"."""
    parts = text.split(",")
    words = key(text).split()
    if len(words) > _LONGEST:
        return ()
    for start in range(1, len(parts)):
        if spots := _known(_unpadded(key(" ".join(parts[start:])))):
            return [spot for spot in spots if spot.size == "region"][:1] or _name(",".join(parts[start:]))
    last = words[-1] if len(words) > 1 else ""
    if last.upper() in gazetteer().states and (last not in gazetteer().words or text.endswith(last.upper())):
        return [gazetteer().states[last.upper()]]
    return ()


def _known(name: str, moved: bool = False) -> Sequence[Spot]:
    """Give the readings of a name, or of a name and what holds it: "austin tx usa".

    With `moved`, read a known city in a state or country that it is not known to be in ("paris texas") as that holder.
    """
    index = gazetteer()
    if name in index.names:
        return index.names[name]
    words = name.split()
    fallback: list[Spot] = []
    for cut in range(len(words) - 1, 0, -1) if len(words) <= _LONGEST else ():
        if not (heads := index.names.get(" ".join(words[:cut]))):
            continue
        tail = " ".join(words[cut:])
        holders = [*_known(tail), *index.codes.get(tail, ())]
        holders = [spot for spot in holders if spot.size == "region"] or holders
        if spots := [head for head in heads if any(head is not each and head.inside(each) for each in holders)]:
            return [spot for spot in spots if spot.areas] or spots  # "Ontario, CA" is in California
        if moved and not fallback and all(head.size != "region" for head in heads):
            fallback = [spot for spot in _known(tail) if spot.size == "region"][:1]
    return fallback


def spans_in(text: str) -> list[tuple[int, int]]:
    """Find each name that could be a place, together with the state or country that follows it."""
    index = gazetteer()
    words = list(_WORD.finditer(text))
    keys = [key(word[0]) for word in words]

    def joined(at: int) -> bool:
        return at < len(words) and _joins(text[words[at - 1].end() : words[at].start()])

    def name_end(start: int) -> int:
        end, name = start, keys[start]
        for after in range(start + 1, start + _LONGEST):
            end = after if name in index.names else end
            if name not in index.openings or not joined(after):
                break
            name += f" {keys[after]}"
        return end

    spans, start = [], 0
    while start < len(words):
        end = name_end(start)
        for _ in range(2 if end > start and (len(keys[start]) > 2 or keys[start] in ("la", "sf", "st")) else 0):
            after = max(name_end(end), end + (keys[end] in index.codes)) if joined(end) else end
            if after > end and _qualifies(text, words[after - 1], " ".join(keys[start:after])):
                end = after
        if end > start:
            spans.append((words[start].start(), words[end - 1].end()))
        start = max(end, start + 1)
    return spans


def _joins(gap: str) -> bool:
    return len(gap) <= 4 and gap.strip(" ") in _JOINTS and gap != " - "


def _qualifies(text: str, last: re.Match[str], name: str) -> bool:
    """Tell whether a last word is part of the place before it. The "or" of "portland or seattle" is not Oregon."""
    word = last[0]
    comma = "," in text[last.start() - 2 : last.start()]
    more = text.startswith(" ", last.end()) and text[last.end() : last.end() + 4].lstrip(" ")[:1].isalnum()
    doubtful = len(word) == 2 and (word.lower() in gazetteer().words or word.lower() == "la")
    if doubtful and more and (not word.isupper() or (word in ("OR", "IN") and not comma)):
        return False
    return bool(_known(name, moved=not doubtful or (comma and word.isupper())))
