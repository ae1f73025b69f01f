"""Days and hours are told from amounts."""

import pytest

from bot.core.calendar_names import without_dates
from bot.core.quotes import digit_runs


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("on the 1st, last day fri 19 march at 9am", set()),
        ("from March 25, or 30 Apr", set()),
        ("they offered 25 in March", {25}),
        ("in March 25k, in May 25,500 and £30 April", {25, 500, 30}),
        ("30 at the other place", {30}),
    ],
)
def test_only_plain_dates_are_blanked(text, left):
    assert digit_runs(without_dates(text)) == left


@pytest.mark.parametrize(
    ("text", "language", "left"),
    [
        ("el 5 de marzo", "es", set()),
        ("am 5. März", "de", set()),
        ("5 en marzo", "es", {5}),
        ("最終日は3月5日", "ja", set()),
    ],
)
def test_a_day_is_told_from_an_amount_in_their_language(text, language, left):
    assert digit_runs(without_dates(text, language)) == left
