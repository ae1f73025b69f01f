"""What an occupation pays in an area, from its country's official table."""

import lzma
import threading
import zlib
from dataclasses import dataclass
from itertools import accumulate, groupby

from cachetools import cached

from bot.core.datafiles import beside
from bot.features.pay.tables import US, Table, occupations_of, rows_of, table_of
from bot.features.pay.title_index import Occupation
from bot.features.profile.gazetteer import NATION, Area
from bot.features.profile.places import state_of

_HOURS = 2080
_TOP_CODE = 239_200
_PERCENTILES = ("p10", "p25", "median", "p75", "p90")


@dataclass(frozen=True)
class Wage:
    """Annual pay in the area's currency. A figure that is not published is None, never a stand-in.

    Actors and the like have only `hourly_median`. Teachers, pilots and the like have none, since their year is not
    2,080 hours. `top_coded` says that BLS withheld the figures for `asked_area` as being at or above $239,200.
    `occupation` is a wider group if the figures for `withheld` are not published.
    """

    occupation: Occupation
    area: Area
    asked_area: Area
    p10: int | None
    p25: int | None
    median: int | None
    p75: int | None
    p90: int | None
    hourly_median: float | None
    top_coded: bool = False
    withheld: Occupation | None = None

    @property
    def table(self) -> Table:
        """Where the figures are from."""
        return table_of(self.area)

    def written(self, annual: float, hourly: bool = False) -> str:
        """Write an annual amount in whole units of this currency, or as an hourly rate."""
        return self.table.sign + (f"{annual / _HOURS:,.2f}" if hourly else f"{annual:,.0f}")


@cached({}, condition=threading.Condition())  # so that a crowd unpacks it once
def _tables() -> dict[str, bytes]:
    """Hold each occupation's rows as packed text. Parsed, they would take twenty times the memory."""
    with lzma.open(beside(__file__, "wages.csv.xz")) as file:
        occupations = groupby(file, lambda line: line.partition(b",")[0])
        return {soc.decode(): zlib.compress(b"".join([b"\n", *rows]), 1) for soc, rows in occupations}


def _row(occupation: Occupation, area: Area) -> list[str]:
    packed = _tables().get(occupation.soc)
    table = zlib.decompress(packed) if packed else b""
    start = table.find(f"\n{occupation.soc},{area.code},".encode())
    return table[start : table.index(b"\n", start + 1)].decode().split(",")[2:] if start >= 0 else []


def find_wage(occupation: Occupation, area: Area) -> Wage | None:
    """Give the pay in an area, or else in its state, or else in the nation."""
    if table_of(area) is not US:
        return _national(occupation, table_of(area))
    top_coded = False
    for place in (area, state_of(area), NATION):
        if not place or not (row := _row(occupation, place)):
            continue
        *steps, note = row
        if note == "high":
            top_coded |= place == area
            continue
        figures: list[int | None] = [*accumulate(int(step) * 10 for step in steps if step)]
        p10, p25, median, p75, p90 = figures + [None] * (5 - len(figures))
        hourly = None if note == "annual" else round(median / _HOURS, 2) if median else float(note)
        return Wage(occupation, place, area, p10, p25, median, p75, p90, hourly, top_coded)
    return None


def _national(occupation: Occupation, table: Table) -> Wage | None:
    """Give the pay in an occupation, or else in the narrowest group that holds it."""
    for code in (occupation.soc[:size] for size in (4, 3, 2)):
        if (row := rows_of(table).get(code)) and (row["median"] or row["hourly"]):
            p10, p25, median, p75, p90 = (int(row.get(name) or 0) or None for name in _PERCENTILES)
            found, hourly = occupations_of(table)[code], float(row["hourly"] or 0) or None
            withheld = None if found == occupation else occupation
            return Wage(found, table.nation, table.nation, p10, p25, median, p75, p90, hourly, withheld=withheld)
    return None


def describe(wage: Wage, hourly: bool = False) -> str:
    """Put a wage in a few lines of Markdown. It is by the hour if asked, or if it must be, but only where it can be."""
    table, written = wage.table, wage.written
    title = f"{wage.occupation.title} in {'the ' if wage.area.name.startswith('United ') else ''}{wage.area.name}"
    notes = _stand_ins(wage)
    if wage.median is None:
        why = ", since this work is rarely full time all year" if table is US else ""
        rate = f"{title}: median **{table.sign}{wage.hourly_median:,.2f}** an hour"
        return "\n".join([rate, f"{table.publisher} gives no annual figure{why}.", *notes])
    beside_it = ""
    if hourly and wage.hourly_median is None:
        why = ", since this job doesn't follow a standard work year" if table is US else ""
        notes.append(f"{table.publisher} gives no hourly rate{why}.")
    elif hourly and table is not US:  # its hourly rate is measured, and is not a share of the year
        beside_it = f", or **{table.sign}{wage.hourly_median:,.2f}** an hour"
    hourly = hourly and has_hourly_range(wage)
    lines = [f"{title}: median **{written(wage.median, hourly)}** {'an hour' if hourly else 'a year'}{beside_it}"]
    if wage.p25 and wage.p75:
        lines.append(f"The middle half earn {written(wage.p25, hourly)} to {written(wage.p75, hourly)}.")
    elif wage.p25 and table is not US:
        lines.append(f"A quarter earn under {written(wage.p25)}.")
    if wage.p10:
        missing = "too high for BLS to publish" if table is US else "not published"
        top = written(wage.p90, hourly) if wage.p90 else missing
        lines.append(f"10th percentile: {written(wage.p10, hourly)}. 90th: {top}.")
    if wage.p10 and wage.p10 == wage.p25:
        notes.append("Many here are on the very same wage, so one large employer may be skewing these figures.")
    return "\n".join([*lines, " ".join(notes)]).strip()


def has_hourly_range(wage: Wage) -> bool:
    """Tell whether the annual figures can be given by the hour."""
    return wage.table is US and wage.hourly_median is not None


def _stand_ins(wage: Wage) -> list[str]:
    """Say where a wider area or group stands in for the one that was asked about."""
    if wage.withheld:
        gap = f"{wage.table.publisher} has no figures for {wage.withheld.title}"
        return [f"{gap}, so these are for the wider group, and may be well off."]
    if wage.area == wage.asked_area:
        return []
    why = f" (it marks pay there as {wage.written(_TOP_CODE)} or more)" if wage.top_coded else ""
    scope = "national" if wage.area == NATION else "statewide"
    return [f"BLS has no figures for this job in {wage.asked_area.name}{why}, so these are {scope}."]
