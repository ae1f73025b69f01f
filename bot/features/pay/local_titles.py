"""A job title in one country's own codes: known for sure, among some candidates, or by a careful guess."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

from bot.core.datafiles import load
from bot.core.similarity import Embed, embed_reference
from bot.features.pay.candidates import Candidate, titles
from bot.features.pay.occupations import find_literally, find_occupation
from bot.features.pay.roles import Role
from bot.features.pay.tables import US, Table, occupations_of
from bot.features.pay.title_index import Occupation, TitleMatch, Words, parts, title_index

_SHORTLIST, _IN_FULL, _CHOICES = 25, 7, 3
# The least chance at which code answers by itself.
_SURE, _SURE_IF_LISTED, _SURE_IF_FILED, _SURE_OF_ONE_WORD = 0.83, 0.7, 0.5, 0.95
_WORTH_OFFERING = 0.03
_GUESSED = "This is the likeliest occupation for that title. If it's wrong, name the job another way."
_CODE = 4  # digits in an occupation's code abroad; shorter ones are groups


def sure_in(table: Table, title: str) -> TitleMatch | None:
    """Give what a title is listed as, whole but for its level. That may be a choice to ask about."""
    in_us = find_literally(title, title_index().known)
    if table is US:
        return in_us
    carried = _carried_over(in_us, table) if in_us and not in_us.note else TitleMatch()
    return find_literally(title, _known(table)) or (carried if carried.occupation else None)


def known_in(table: Table, title: str) -> TitleMatch:
    """Match a title by the lists alone."""
    if sure := sure_in(table, title):
        return sure
    return find_occupation(title) if table is US else _carried_over(find_occupation(title), table)


def occupation_in(table: Table, title: str, embed: Embed) -> TitleMatch:
    """Match a title with no model, and give choices rather than a doubtful answer."""
    if sure := sure_in(table, title):
        return sure
    likely = [each for each in titles().ranked(title, embed, _CHOICES) if each.chance]
    guess = _guess(title, likely[0]) if likely and "trainee" not in Role.of(title).ranks else TitleMatch()
    if table is US and guess.occupation:
        return replace(guess, choices=tuple(each.occupation for each in likely[1:] if each.chance >= _WORTH_OFFERING))
    if table is not US and (carried := _carried_over(guess, table)).occupation:
        return carried
    choices = likely if table is US or not likely else shortlist(table, title, embed)[:_CHOICES]
    return TitleMatch(choices=tuple(each.occupation for each in choices))


def shortlist(table: Table, title: str, embed: Embed) -> list[Candidate]:
    """Give occupations, likeliest first. Other tables are short enough to give whole, and O*NET helps to order them."""
    likely = titles().ranked(title, embed, _SHORTLIST)
    if table is US:
        return likely[:_IN_FULL] + [replace(each, examples=each.examples[:2]) for each in likely[_IN_FULL:]]
    occupations = [each for code, each in occupations_of(table).items() if len(code) == _CODE]
    vectors = embed_reference(embed, [each.title for each in occupations])
    scores = vectors @ embed([title[:200]])[0]
    for each in likely[:_CHOICES]:
        scores += each.chance * (vectors @ embed([each.occupation.title])[0])
    carried = [found for each in likely[:_CHOICES] if (found := _from_us(table).get(each.occupation.soc))]
    nearest = [occupations[at] for at in (-scores).argsort()]
    return [Candidate(each) for each in dict.fromkeys([nearest[0], *carried, *nearest])]


def _guess(title: str, best: Candidate) -> TitleMatch:
    """Take the likeliest more readily if the lists or O*NET agree, and less for one word, which trades share."""
    if (listed := find_occupation(title)).occupation == best.occupation and best.chance >= _SURE_IF_LISTED:
        return listed
    is_filed = best.is_only_home and not Role.of(title).bosses  # a manager or a helper is found in many trades
    of_several_words = _SURE_IF_FILED if is_filed else _SURE
    needed = of_several_words if " " in title.strip() else _SURE_OF_ONE_WORD
    return TitleMatch(best.occupation, note=_GUESSED) if best.chance >= needed else TitleMatch()


def _carried_over(match: TitleMatch, table: Table) -> TitleMatch:
    found = _from_us(table).get(match.occupation.soc) if match.occupation else None
    return TitleMatch(found, note=match.note) if found else TitleMatch()


@cache
def _from_us(table: Table) -> dict[str, Occupation]:
    listed = load(__file__, "titles_abroad.yaml")[table.code]["from_us"]
    return {soc: occupations_of(table)[code] for code, socs in listed.items() for soc in socs.split()}


@cache
def _known(table: Table) -> dict[Words, TitleMatch]:
    """Give a country's official titles, their parts where only one occupation has them, and the listed ones."""
    words, occupations = title_index().words, occupations_of(table)
    owners: dict[Words, set[Occupation]] = defaultdict(set)
    for code, occupation in occupations.items():
        for part in parts(occupation.title) if len(code) == _CODE else ():
            owners[words(part)].add(occupation)
    known = {name: found.pop() for name, found in owners.items() if len(found) == 1}
    known |= {words(each.title): each for each in sorted(occupations.values(), key=lambda each: len(each.soc))}
    for code, listed in load(__file__, "titles_abroad.yaml")[table.code]["titles"].items():
        known |= dict.fromkeys(map(words, listed.split(",")), occupations[code])
    return {name: TitleMatch(occupation) for name, occupation in known.items()}
