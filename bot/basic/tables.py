"""Tables and patterns, each loaded on first use. With a model, most are never needed."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from bot.core import datafiles


def lazy(source: str, flags: int = 0) -> Callable[[], re.Pattern[str]]:
    """Give a function that gives the pattern."""
    return cache(partial(re.compile, source, flags))


@cache
def table(name: str) -> dict[str, Any]:
    """Give one of the data files, which is shared and must not be changed."""
    return dict(datafiles.load(__file__, f"{name}.yaml"))
