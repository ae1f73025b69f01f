"""What openings register."""

from bot.core.features import Feature, Round
from bot.core.reading import Readers
from bot.features.openings import alerting, finding, sweep, watching
from bot.features.openings.boards import Boards
from bot.features.openings.search import Search


def feature(boards: Boards, search: Search, readers: Readers, *, is_on: bool) -> Feature:
    """Give the feature. With the web off, its commands say so, and no board is checked."""
    return Feature(
        commands=(
            finding.openings.using(boards, search, readers),
            watching.watch.using(boards, readers),
            finding.not_for_me,
            alerting.take_report,
        ),
        round=Round(alerting.ROUND, lambda visits: sweep.Sweep(boards, readers).run(visits)) if is_on else None,
        notices=watching.offer,
        settles=alerting.keep_booked,
    )
