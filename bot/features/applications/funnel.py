"""How far applications got, in counts, words and a picture."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.canvas import BLUE, GREEN, INK, MARGIN, MUTED, WIDTH, Canvas
from bot.core.wording import plural, series
from bot.features.applications.stages import STAGES
from bot.memory.records import Application

_FEWEST = 20  # a percentage of fewer than this says more about luck than about the search
_HEAD, _ROW, _FOOT, _BARS = 62, 38, 44, 108


@dataclass(frozen=True)
class Funnel:
    """The first five count all that got at least so far. The rest count where things stand now."""

    applied: int
    screening: int
    interviewing: int
    offer: int
    accepted: int
    rejected: int
    withdrawn: int
    declined: int
    open: int
    saved: int


def funnel(applications: Iterable[Application]) -> Funnel:
    """Count applications by stage. A later stage implies the earlier ones, and a saved job is not an application."""
    jobs = [(depth_of(job), job.steps[-1].stage) for job in applications]
    now = Counter(stage for depth, stage in jobs if depth)
    applied, screening, interviewing, offer, accepted = (sum(depth > at for depth, _ in jobs) for at in range(5))
    ended = now["rejected"], now["withdrawn"], now["declined"]
    still_open = applied - sum(ended) - now["accepted"]
    return Funnel(applied, screening, interviewing, offer, accepted, *ended, still_open, jobs.count((0, "saved")))


def describe_funnel(funnel: Funnel) -> str:
    """Put a funnel that has applications in a few lines of Markdown."""
    saved = f"{funnel.saved:,} {plural('saved job', funnel.saved)}"
    lines = [f"**{_total(funnel)}**"]
    # The first two are implied by later stages, and may have been skipped.
    lines += [
        f"- {label}{' or further' if at < 2 else ''}: {_figure(number, funnel)}"
        for at, (label, number) in enumerate(_stages(funnel)[1:])
    ]
    lines += ["", f"Right now: {series(_standing(funnel))}." + (f" Not counted: {saved}." if funnel.saved else "")]
    if funnel.applied < _FEWEST:
        lines.append("That's too few for percentages to mean much.")
    return "\n".join(lines)


def funnel_chart(funnel: Funnel) -> bytes:
    """Draw a bar for each stage, as a PNG."""
    stages = _stages(funnel)
    canvas = Canvas(_HEAD + _ROW * len(stages) + _FOOT)
    canvas.text(0, 24, _total(funnel), 18, INK)
    canvas.text(0, 45, "How many got at least this far", 13, MUTED)
    figures = [f"{funnel.applied:,}", *(_figure(number, funnel) for _, number in stages[1:])]
    room = WIDTH - MARGIN - _BARS - 8 - max(canvas.width(figure, 15) for figure in figures)
    for row, ((label, number), figure) in enumerate(zip(stages, figures, strict=True)):
        y = _HEAD + _ROW * (row + 0.5)
        end = _BARS + (max(room * number / funnel.applied, 3) if number else -8)
        canvas.text(0, y, label, 14, INK)
        if number:
            canvas.box(_BARS, y - 13, end, y + 13, GREEN if row > 2 else BLUE, min(4, int(end - _BARS) // 3))
        canvas.text(end + 8, y, figure, 15, INK if number else MUTED)
    canvas.text(0, _HEAD + _ROW * len(stages) + 18, canvas.fit(", ".join(_standing(funnel)), 12), 12, MUTED)
    return canvas.png()


def depth_of(job: Application) -> int:
    """Give how far an application ever got, as a stage's depth. One that was never sent has none."""
    stages = {step.stage for step in job.steps}
    return 0 if stages == {"saved", "withdrawn"} else max(STAGES[stage].depth for stage in stages)


def _total(funnel: Funnel) -> str:
    return f"{funnel.applied:,} {plural('application', funnel.applied)}"


def _stages(funnel: Funnel) -> list[tuple[str, int]]:
    labels = ("Applied", "Screening", "Interviews", "Offers", "Accepted")
    numbers = (funnel.applied, funnel.screening, funnel.interviewing, funnel.offer, funnel.accepted)
    return list(zip(labels, numbers, strict=True))


def _figure(number: int, funnel: Funnel) -> str:
    """Give a count, with its share of all applications where that means something."""
    if not number or funnel.applied < _FEWEST:
        return f"{number:,}"
    percent = min(round(100 * number / funnel.applied), 100 if number == funnel.applied else 99)
    return f"{number:,} ({percent or 'under 1'}%)"


def _standing(funnel: Funnel) -> list[str]:
    ended = {"rejected": funnel.rejected, "withdrawn": funnel.withdrawn, "declined": funnel.declined}
    return [f"{funnel.open:,} still open", *(f"{number:,} {name}" for name, number in ended.items() if number)]
