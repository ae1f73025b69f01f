"""Score how job titles are matched to US occupations: python scripts/score_titles.py TITLES.csv [--model 100].

The file has the columns `title` and `soc_codes`. Its titles are taken out of O*NET's table for the trial, however they
are spelled. Basic mode is scored on two seeded halves, of which only the first is for tuning. With --model, the
configured model is scored instead, on a sample from the second half.
"""

import argparse
import asyncio
import csv
import random
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

from bot.agents.model import connect
from bot.agents.occupations import choose
from bot.config import Settings
from bot.features.catalog import Catalog
from bot.features.pay import local_titles
from bot.features.pay.candidates import Titles, shipped_rows
from bot.features.pay.tables import US
from bot.features.pay.title_index import TitleMatch, title_index
from bot.memory.embeddings import LocalEmbedder

SEED = 18
Row = dict[str, str]


def rows_without(rows: Sequence[Row]) -> list[list[str]]:
    """Give O*NET's titles, less these and whatever they give in brackets."""
    words = title_index().words
    forms = (each for row in rows for each in (row["title"], *re.split(r"[()]", row["title"])))
    plain = (re.sub(r"\(.*?\)", " ", row["title"]) for row in rows)
    held_out = {words(each) for each in (*forms, *plain)}
    return [row for row in shipped_rows() if words(row[1]) not in held_out]


def report(name: str, rows: Sequence[Row], matches: Sequence[TitleMatch]) -> None:
    """Count the right answers, the wrong ones and the questions."""
    pairs = list(zip(matches, (row["soc_codes"] for row in rows), strict=True))
    answers = [match.occupation.soc in codes for match, codes in pairs if match.occupation]
    near = [(match, codes) for match, codes in pairs if any(each.soc in codes for each in match.choices)]
    offered = sum(not match.occupation for match, _ in near)
    mendable = sum(match.occupation.soc not in codes for match, codes in near if match.occupation)
    right, wrong = sum(answers), answers.count(False)
    sys.stdout.write(
        f"{name}: {len(rows)} titles, {len(answers)} answered ({len(answers) / len(rows):.1%}), {right} right, "
        f"{wrong} wrong ({wrong / len(rows):.1%} of all, {wrong / max(len(answers), 1):.1%} of answers), "
        f"{mendable} with the right one offered too; "
        f"{len(rows) - len(answers)} asked about, {offered} with a right choice\n"
    )


async def by_model(rows: Sequence[Row], catalog: Catalog, at_once: int) -> list[TitleMatch]:
    """Have the model choose, as it does in a turn."""
    model, room = connect(Settings()) or sys.exit("No model is configured."), asyncio.Semaphore(at_once)

    async def one(row: Row) -> TitleMatch:
        async with room:
            return await choose(model, US, row["title"], catalog)

    return await asyncio.gather(*map(one, rows))


def main() -> None:
    """Run the trial."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("titles", type=Path)
    parser.add_argument("--model", type=int, metavar="TITLES", help="score the model on this many")
    parser.add_argument("--skip", type=int, default=0, metavar="TITLES", help="pass over those of earlier trials")
    parser.add_argument("--at-once", type=int, default=1, metavar="CALLS")
    options, catalog = parser.parse_args(), Catalog(LocalEmbedder())
    with options.titles.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    random.Random(SEED).shuffle(rows)
    first, second, index = rows[: len(rows) // 2], rows[len(rows) // 2 :], Titles(rows_without(rows))
    with patch.object(local_titles, "titles", lambda: index):
        if options.model:
            sample = second[options.skip :][: options.model]
            report("Model", sample, asyncio.run(by_model(sample, catalog, options.at_once)))
            return
        for name, half in (("Basic mode, tuning half", first), ("Basic mode, other half", second)):
            report(name, half, [local_titles.occupation_in(US, row["title"], catalog.embed) for row in half])


if __name__ == "__main__":
    main()
