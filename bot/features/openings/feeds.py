"""Each board system's JSON or XML, read into openings."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from lxml import etree

from bot.core.wording import as_name
from bot.features.openings import fields
from bot.features.openings.fields import Range, Row, address, at, day, line, lines, many, number, pay_range
from bot.features.openings.links import job_link, opening_id
from bot.features.openings.markup import preformatted
from bot.features.openings.opening import Board, Closed, Listing, Opening, System, Unfetched

_SEARCHED_FOR_NAME = 8000  # characters


def read_list(board: Board, body: bytes) -> Listing:
    """Read a board's list, or one page of Workday's. Raise Unfetched if it is not one."""
    data = _personio_feed(body) if board.system == "personio" else fields.parsed(body)
    rows = data if board.system == "lever" else at(data, "jobPostings" if board.system == "workday" else "jobs")
    if board.system == "workable" and (name := line(at(data, "name"))):
        board = board.model_copy(update={"name": name})
    openings, unread = fields.read_rows(rows, partial(_READERS[board.system], board))
    hidden = {opening_id(board, str(at(row, "id"))) for row in rows if at(row, "isListed") is False}
    if not board.name or (openings and board.system == "greenhouse"):
        board = board.model_copy(update={"name": openings[0].employer if openings else _spelled_out(board, "")})
    listed = merged(each for each in openings if each.id not in hidden)
    beyond = max(0, int(number(at(data, "total") or at(data, "meta", "total"))) - len(rows))
    return Listing(
        board=board,
        openings=listed,
        unlisted=tuple(each for each in openings if each.id in hidden),
        total=len(listed) + unread + beyond,
        complete=not (unread or beyond),
    )


def read_job(board: Board, job: str, body: bytes) -> Opening:
    """Read one job, or raise Closed if it says that it is no longer posted."""
    data = fields.parsed(body)
    if at(data, "jobPostingInfo", "posted") is False:
        raise Closed
    read = partial(_workday_job, board, job) if board.system == "workday" else partial(_READERS[board.system], board)
    return fields.read_rows([data], read)[0][0]


def merged(openings: Iterable[Opening]) -> tuple[Opening, ...]:
    """Give each job once: some boards repeat a job for each of its places."""
    jobs: dict[str, Opening] = {}
    for each in openings:
        first = jobs.get(each.id)
        jobs[each.id] = first.model_copy(update={"places": lines([*first.places, *each.places])}) if first else each
    return tuple(jobs.values())


def _opening(board: Board, job: Any, title: Any, employer: Any = "", pay: Range | None = None, **rest: Any) -> Opening:
    if not isinstance(job, str | int) or job == "":
        raise ValueError("a job needs an id")
    low, top = pay or Range()
    if not (rest.get("work_mode") or rest.get("not_remote")):
        rest["work_mode"] = fields.placed_mode(rest["places"])
    rest["not_remote"] = rest.get("not_remote") or rest.get("work_mode") in ("hybrid", "on-site")
    return Opening(
        id=opening_id(board, str(job)),
        source=board.system,
        link=job_link(board, str(job)),
        title=line(title),
        employer=line(employer) or board.name or _spelled_out(board, rest.get("markup", "")),
        board=board,
        pay=low,
        pay_top=top,
        **rest,
    )


def _spelled_out(board: Board, markup: str) -> str:
    """Give a slug as the description writes it, where nothing else names the employer."""
    slug = board.slug.partition("/")[0]
    letters = "[ .-]?".join(filter(str.isalnum, slug))
    written = (found[0] for found in re.finditer(rf"\b{letters}\b", markup[:_SEARCHED_FOR_NAME], re.I))
    return next((each for each in written if each[:1].isupper()), as_name(slug.replace("-", " ")))


def _greenhouse(board: Board, row: Row) -> Opening:
    if ".eu.greenhouse.io/" in line(row.get("absolute_url")):
        board = board.model_copy(update={"region": "eu"})
    ranges = [each for each in many(row.get("pay_input_ranges")) if isinstance(each, dict)]
    return _opening(
        board,
        row["id"],
        row["title"],
        row.get("company_name"),
        _greenhouse_pay(ranges),
        pay_label="; ".join(lines(each.get("title") for each in ranges)),
        places=lines(str(at(row, "location", "name") or "").replace(";", "|").split("|")),
        work_mode=next(filter(None, (fields.work_mode(at(each, "value")) for each in many(row.get("metadata")))), None),
        posted=day(row.get("first_published")),
        closes=day(row.get("application_deadline")),
        markup=row.get("content") or "",
    )


def _greenhouse_pay(ranges: Sequence[Row]) -> Range:
    """Span its ranges, if they are in one currency. Greenhouse gives no period."""
    currencies = lines(each.get("currency_type") for each in ranges)
    if len(currencies) != 1:
        return Range()
    low = min(number(each.get("min_cents")) for each in ranges) / 100
    top = max(number(each.get("max_cents")) for each in ranges) / 100
    return pay_range(low, top, currencies[0], fields.evident_period((low, top), currencies[0]))


def _lever(board: Board, row: Row) -> Opening:
    def part(name: str) -> str:
        return str(row.get(name) or preformatted(row.get(f"{name}Plain") or ""))

    pay = row.get("salaryRange")
    lists = [_section(at(each, "text"), at(each, "content")) for each in many(row.get("lists"))]
    return _opening(
        board,
        row["id"],
        row["text"],
        pay=pay_range(at(pay, "min"), at(pay, "max"), at(pay, "currency"), fields.period(at(pay, "interval"))),
        places=lines([at(row, "categories", "location"), *many(at(row, "categories", "allLocations"))]),
        country=line(row.get("country")),
        work_mode=fields.work_mode(row.get("workplaceType")),
        posted=day(row.get("createdAt")),
        markup="<br>".join(filter(None, (part("description"), *lists, part("salaryDescription"), part("additional")))),
    )


def _ashby(board: Board, row: Row) -> Opening:
    components = many(at(row, "compensation", "summaryComponents"))
    pay: Row = next((each for each in components if at(each, "compensationType") == "Salary"), {})
    per = fields.period(pay.get("interval"))
    return _opening(
        board,
        row["id"],
        row["title"],
        pay=pay_range(pay.get("minValue"), pay.get("maxValue"), pay.get("currencyCode"), per),
        places=lines(at(each, "location") for each in (row, *many(row.get("secondaryLocations")))),
        country=line(at(row, "address", "postalAddress", "addressCountry")),
        work_mode=fields.work_mode(row.get("workplaceType")),  # `isRemote` is true of hybrid jobs too
        not_remote=row.get("isRemote") is False and not row.get("workplaceType"),
        posted=day(row.get("publishedAt")),
        markup=row.get("descriptionHtml") or preformatted(row.get("descriptionPlain") or ""),
    )


def _workable(board: Board, row: Row) -> Opening:
    places = [address(at(each, "city"), at(each, "region"), at(each, "country")) for each in many(row.get("locations"))]
    return _opening(
        board,
        row["shortcode"],
        row["title"],
        places=lines(places or [address(row.get("city"), row.get("state"), row.get("country"))]),
        country=line(row.get("country")),
        work_mode="remote" if row.get("telecommuting") is True else None,
        not_remote=row.get("telecommuting") is False,
        posted=day(row.get("published_on")),
        markup=row.get("description") or "",
    )


def _personio_feed(body: bytes) -> Row:
    try:
        feed = etree.fromstring(body, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.LxmlError:
        raise Unfetched("unreadable") from None
    if feed.tag != "workzag-jobs":
        raise Unfetched("unreadable")
    return {"jobs": [_personio_row(position) for position in feed.iterchildren("position")]}


def _personio_row(position: Any) -> Row:
    parts = [{each.tag: each.text for each in part} for part in position.iter("jobDescription")]
    return {each.tag: each.text for each in position} | {
        "offices": [office.text for office in position.iter("office")],
        "markup": "".join(_section(part.get("name"), part.get("value")) for part in parts),
    }


def _personio(board: Board, row: Row) -> Opening:
    return _opening(
        board,
        line(row["id"]),
        row["name"],
        row.get("subcompany"),
        places=lines(row["offices"]),
        posted=day(row.get("createdAt")),
        markup=row["markup"],
    )


def _workday(board: Board, row: Row) -> Opening:
    place = line(row.get("locationsText"))
    words = place.split()
    is_count = len(words) == 2 and any(word.isdigit() and len(word) < 4 for word in words)  # "3 Locations"
    return _opening(
        board,
        row["externalPath"].removeprefix("/job/"),
        row["title"],
        places=() if is_count else lines([place]),
        work_mode=fields.work_mode(row.get("remoteType")),
    )


def _workday_job(board: Board, job: str, data: Row) -> Opening:
    row = data["jobPostingInfo"]
    return _opening(
        board,
        job,
        row["title"],
        at(data, "hiringOrganization", "name"),
        places=lines([row.get("location"), *many(row.get("additionalLocations"))]),
        country=line(at(row, "jobRequisitionLocation", "country", "alpha2Code") or at(row, "country", "descriptor")),
        work_mode=fields.work_mode(row.get("remoteType")),
        posted=day(row.get("startDate")),
        closes=day(row.get("endDate")),
        markup=row.get("jobDescription") or "",
    )


def _section(heading: Any, markup: Any) -> str:
    return f"<h3>{html.escape(line(heading))}</h3><div>{markup or ''}</div>"


_READERS: dict[System, Callable[[Board, Row], Opening]] = {
    "greenhouse": _greenhouse,
    "lever": _lever,
    "ashby": _ashby,
    "workable": _workable,
    "personio": _personio,
    "workday": _workday,
}
