"""Trim the wage tables and job titles to what the package ships: python scripts/trim_wages.py SOURCE_FOLDER."""

import argparse
import csv
import gzip
import lzma
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from bot.features.pay.candidates import SURVEYED, TYPICAL
from bot.features.pay.title_index import title_index
from bot.memory.embeddings import LocalEmbedder

FEATURES = Path(__file__).parent.parent / "bot" / "features"
PERCENTILES = ("p10", "p25", "median", "p75", "p90")
# BLS's own names for these would read badly, or be taken for a city.
NAMES = {"National": "United States", "New York": "New York State", "Washington": "Washington State"}
FROM_WORKERS = "02"  # among O*NET's sources of a title
# BLS publishes one row for each of these groups of O*NET's codes.
MERGED = {
    "13-1020": "13-1021 13-1022 13-1023",
    "13-2020": "13-2022 13-2023",
    "21-1018": "21-1011 21-1014",
    "25-2052": "25-2055 25-2056",
    "25-9045": "25-9042 25-9043 25-9049",
    "29-2010": "29-2011 29-2012",
    "31-1120": "31-1121 31-1122",
    "39-7010": "39-7011 39-7012",
    "47-4090": "47-4091 47-4099",
    "51-2028": "51-2022 51-2023",
    "51-2090": "51-2092 51-2099",
    "53-1047": "53-1042 53-1043 53-1044 53-1049",
}

Row = dict[str, str]


def _read(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _write(file: IO[str], header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def _packed(path: Path) -> IO[str]:
    """A small dictionary costs little in size here, and keeps down the memory needed to read the file."""
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 20, "pb": 0}]
    return lzma.open(path, "wt", encoding="utf-8", filters=filters)


def _wage(row: Row) -> list[str] | None:
    """Keep a row that says something. An hourly rate that follows from the annual one is not stored."""
    if not row["median"]:
        if row["wage_footnote"] == "5":
            return [row["area"], *[""] * 5, "high"]
        return [row["area"], *[""] * 5, row["h_median"]] if row["h_median"] else None
    tens = [0, *(int(row[name]) // 10 for name in PERCENTILES if row[name])]
    steps = [str(high - low) for low, high in pairwise(tens)]  # the table is held in memory, so keep it short
    return [row["area"], *steps, *[""] * (5 - len(steps)), "" if row["h_median"] else "annual"]


def trim_us(source: Path, target: Path, places: Path) -> None:
    """Write the areas, the detailed occupations and their wages."""
    areas = [
        (row["area"], row["type"], row["state_fips"], NAMES.get(row["name"], row["name"]))
        for row in _read(source / "oews_areas.csv")
    ]
    _write((places / "areas.csv").open("w", encoding="utf-8"), ("code", "kind", "state_fips", "name"), areas)

    rows = _read(source / "oews_may2025.csv.gz")
    jobs = {row["soc"]: row["employment"] for row in rows if row["area"] == "0000000"}
    titles = {row["soc"]: row["title"] for row in _read(source / "oews_occupations.csv") if row["display_level"] == "3"}
    occupations = [(soc, jobs[soc], title) for soc, title in titles.items()]
    _write((target / "occupations.csv").open("w", encoding="utf-8"), ("soc", "jobs", "title"), occupations)

    rows.sort(key=lambda row: (row["soc"], row["area"]))
    wages = [[row["soc"], *wage] for row in rows if row["soc"] in titles and (wage := _wage(row))]
    _write(_packed(target / "wages.csv.xz"), ("soc", "area", *PERCENTILES, "note"), wages)


def _codes(target: Path) -> dict[str, str]:
    """Give BLS's code for the first seven characters of each of O*NET's."""
    codes = {row["soc"]: row["soc"] for row in _read(target / "occupations.csv")}
    return codes | {part: whole for whole, parts in MERGED.items() for part in parts.split()}


def _plain(title: str) -> str:
    return " ".join(re.sub(r"\(.*?\)", " ", title).split())


def _unit(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    return vector / np.float32(np.linalg.norm(vector) or 1)


def trim_meanings(source: Path, target: Path) -> None:
    """Write a MiniLM vector for each of O*NET's occupations, from its name, its description and its other titles.

    Titles that workers reported are left out, as the matching is scored on them.
    """
    codes, embed, words = _codes(target), LocalEmbedder(), title_index().words
    reported = [row["reported_title"] for row in _read(source / "onet" / "reported_titles.csv")]
    left_out = {words(each) for title in reported for each in (_plain(title), *re.split(r"[()]", title))}
    others = defaultdict(list)
    for row in _read(source / "onet" / "alternate_titles.csv"):
        if words(_plain(row["alternate_title"])) not in left_out:
            others[row["onet_soc"]].append(row["alternate_title"])
    rows = [row for row in _read(source / "onet" / "occupations.csv") if row["onet_soc"][:7] in codes]
    vectors = []
    for row in rows:
        texts = [row["title"], f"{row['title']}. {row['description']}"], others[row["onet_soc"]]
        vector = np.sum([_unit(embed(each).sum(axis=0)) for each in texts if each], axis=0)
        vectors.append(np.round(63 * vector / abs(vector).max()))
    socs = [codes[row["onet_soc"][:7]] for row in rows]
    np.savez_compressed(target / "meanings.npz", socs=socs, vectors=np.array(vectors, np.int8))


def trim_titles(source: Path, target: Path) -> None:
    """Write O*NET's titles under BLS's codes. Its own names, and the titles that workers reported most, are typical."""
    codes, folder = _codes(target), source / "onet"

    def titles(rows: Iterable[Row], *columns: str) -> set[tuple[str, str]]:
        rows = [row for row in rows if row["onet_soc"][:7] in codes]
        return {(codes[row["onet_soc"][:7]], _plain(row[each])) for row in rows for each in columns if row[each]}

    others = _read(folder / "alternate_titles.csv")
    surveyed = [row for row in others if FROM_WORKERS in row["sources"].split(",")]
    uses = dict.fromkeys(titles(others, "alternate_title", "short_title"), "")
    uses |= dict.fromkeys(titles(surveyed, "alternate_title", "short_title"), SURVEYED)
    uses |= dict.fromkeys(titles(_read(folder / "occupations.csv"), "title"), TYPICAL)
    uses |= dict.fromkeys(titles(_read(folder / "reported_titles.csv"), "reported_title"), TYPICAL)
    _write(
        _packed(target / "onet_titles.csv.xz"), ("soc", "title", "use"), sorted((*each, uses[each]) for each in uses)
    )


def trim_uk(source: Path, target: Path) -> None:
    """Write full-time pay by the year and the hour, for occupations and the groups that hold them."""
    rows = [row for row in _read(source / "wages_uk" / "wages.csv") if row["employees"] == "full-time"]
    hourly = {row["soc2020"]: row["median"] for row in rows if row["per"] == "hour"}
    wages = [
        (row["soc2020"], row["title"], *(row[name] for name in PERCENTILES), hourly[row["soc2020"]])
        for row in rows
        if row["per"] == "year"
    ]
    _write((target / "wages_gb.csv").open("w", encoding="utf-8"), ("soc", "title", *PERCENTILES, "hourly"), wages)


def trim_australia(source: Path, target: Path) -> None:
    """Write the weekly median as a year of 52 weeks, and the hourly one."""
    wages = [
        (row["anzsco"], row["title"], str(52 * int(row["median_full_time_week"])), row["median_full_time_hour"])
        for row in _read(source / "wages_australia" / "wages.csv")
    ]
    _write((target / "wages_au.csv").open("w", encoding="utf-8"), ("soc", "title", "median", "hourly"), wages)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="holds the oews_* files, onet/, wages_uk/ and wages_australia/")
    folder, data = parser.parse_args().source, FEATURES / "pay" / "data"
    trim_us(folder, data, FEATURES / "profile" / "data")
    trim_titles(folder, data)
    trim_meanings(folder, data)
    trim_uk(folder, data)
    trim_australia(folder, data)
