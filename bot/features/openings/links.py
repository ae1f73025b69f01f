"""Boards' addresses. Each request is built from a fixed host and checked segments, never taken from a page."""

import re
from typing import NamedTuple
from urllib.parse import quote

from yarl import URL

from bot.features.openings.addresses import cleaned
from bot.features.openings.opening import Board, System, Unfetched

_SLUG = r"(?P<slug>\w[\w .&+'()-]{0,99})"
_TENANT = r"(?P<slug>[a-z\d][a-z\d_-]{0,62})"
_UUID = r"(?P<job>[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})"
_SEGMENT = r"(?!\.\.?(?:/|$)|apply(?:/|$))[^/]+"
_GREENHOUSE = r"(?:job-)?boards(?:\.(?P<region>eu))?\.greenhouse\.io"
_PATTERNS: dict[System, str] = {
    "greenhouse": rf"{_GREENHOUSE}/(?!embed(?:/|$)){_SLUG}(?:/jobs(?:/(?P<job>\d+)(?:/.*)?)?)?",
    "lever": rf"jobs(?:\.(?P<region>eu))?\.lever\.co/{_SLUG}(?:/{_UUID}(?:/.*)?)?",
    "ashby": rf"jobs\.ashbyhq\.com/{_SLUG}(?:/embed|/{_UUID}(?:/.*)?)?",
    "workable": rf"apply\.workable\.com/(?!(?:j|api)(?:/|$)){_SLUG}(?:/j/(?P<job>[a-z\d]+)(?:/.*)?)?",
    "personio": rf"{_TENANT}\.jobs\.personio\.(?:de|com)(?:/xml|/job/(?P<job>\d+)(?:/.*)?)?",
    "workday": (
        rf"{_TENANT}\.(?P<region>wd\d+)\.myworkdayjobs\.com(?:/[a-z]{{2}}(?:-[a-z]{{2}})?)?"
        r"/(?!(?:wday|job|details|(?-i:[a-z]{2}-[A-Z]{2}))(?:/|$))(?P<site>[\w-]+)"
        rf"(?:/jobs|/(?:job|details)/(?P<job>{_SEGMENT}(?:/{_SEGMENT})?)(?:/apply(?:/.*)?)?)?"
    ),
}
_LINKS = {system: re.compile(pattern, re.I) for system, pattern in _PATTERNS.items()}
_GREENHOUSE_EMBED = re.compile(rf"({_GREENHOUSE})/embed/job_(?:app|board)(?:/js)?")
_JOB_PARAMETERS: dict[System, tuple[str, re.Pattern[str]]] = {
    "greenhouse": ("gh_jid", re.compile(r"[0-9]{1,20}")),
    "ashby": ("ashby_jid", re.compile(_UUID)),
}
_PAGES: dict[System, str] = {
    "greenhouse": "https://job-boards{region}.greenhouse.io/{slug}",
    "lever": "https://jobs{region}.lever.co/{slug}",
    "ashby": "https://jobs.ashbyhq.com/{slug}",
    "workable": "https://apply.workable.com/{slug}",
    "personio": "https://{slug}.jobs.personio.de",
    "workday": "https://{tenant}{region}.myworkdayjobs.com/{site}",
}
_LISTS: dict[System, str] = {
    "greenhouse": "https://boards-api.greenhouse.io/v1/boards/{slug}/jobs?content=true&pay_transparency=true",
    "lever": "https://api{region}.lever.co/v0/postings/{slug}?mode=json",
    "ashby": "https://api.ashbyhq.com/posting-api/job-board/{slug}?includeCompensation=true",
    "workable": "https://apply.workable.com/api/v1/widget/accounts/{slug}?details=true",
    "personio": "https://{slug}.jobs.personio.de/xml?language=en",
    "workday": "https://{tenant}{region}.myworkdayjobs.com/wday/cxs/{slug}/jobs",
}
_JOBS: dict[System, str] = {
    "greenhouse": "https://boards-api.greenhouse.io/v1/boards/{slug}/jobs/{job}?pay_transparency=true",
    "lever": "https://api{region}.lever.co/v0/postings/{slug}/{job}",
    "workday": "https://{tenant}{region}.myworkdayjobs.com/wday/cxs/{slug}/job/{job}",
}


class Target(NamedTuple):
    """What a link points at: a board, or one job on it."""

    board: Board
    job: str = ""


def recognise(link: str) -> Target | None:
    """Tell the board, and the job if there is one, from the link alone."""
    try:
        url = cleaned(link)
    except Unfetched:
        return None
    where = f"{url.raw_host}{url.path}".rstrip("/")
    if embed := _GREENHOUSE_EMBED.fullmatch(where):
        job = url.query.get("token")
        where = f"{embed[1]}/{url.query.get('for', '')}" + (f"/jobs/{job}" if job else "")
    for system, pattern in _LINKS.items():
        if match := pattern.fullmatch(where):
            parts = match.groupdict("")
            slug = "/".join(filter(None, (parts["slug"], parts.get("site"))))
            board = Board(system=system, slug=slug, region=parts.get("region", ""))
            return Target(board, parts["job"] or embedded_job(url, system))
    return None


def embedded_job(url: URL, system: System) -> str:
    """Give the job that a page of an employer's own site asks its embedded board to show."""
    if system not in _JOB_PARAMETERS:
        return ""
    name, pattern = _JOB_PARAMETERS[system]
    return job if pattern.fullmatch(job := url.query.get(name, "")) else ""


def opening_id(board: Board, job: str) -> str:
    """Give an id that outlasts edits. Workday's paths hold a place and a title before the requisition's number."""
    if board.system == "workday":
        job = job.rpartition("/")[2].split("_", 1)[-1]
    return f"{board.key}:{job.lower()}"


def board_link(board: Board) -> str:
    """Give the board's page for people, which `recognise` reads back."""
    return _filled(_PAGES[board.system], board)


def job_link(board: Board, job: str) -> str:
    """Give a job's page for people, which `recognise` reads back."""
    between = {"greenhouse": "/jobs/", "workable": "/j/", "personio": "/job/", "workday": "/job/"}
    return board_link(board) + between.get(board.system, "/") + quote(job)


def list_api(board: Board) -> str:
    """Give the address of a board's list."""
    return _filled(_LISTS[board.system], board)


def job_api(board: Board, job: str) -> str | None:
    """Give the address of one job's data, or None if it is only to be had from the list."""
    return _filled(_JOBS[board.system], board, job) if board.system in _JOBS else None


def _filled(address: str, board: Board, job: str = "") -> str:
    slug, region = quote(board.slug), f".{board.region}" if board.region else ""
    tenant, _, site = slug.partition("/")
    return address.format(slug=slug, region=region, tenant=tenant, site=site, job=quote(job))
