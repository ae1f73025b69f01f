"""Arithmetic for a specialist, so that a derived figure is as well backed as a quoted one."""

from bot.agents.checks import Sources
from bot.core.sums import evaluate

_FREE = 366  # numbers up to this are days, weeks, hours and factors, and need no source
_HOURS = 2080


def work_out(expression: str, sources: Sources) -> str:
    """Give a sum's result, and add it to the sources. One that starts from an unknown figure would launder it."""
    try:
        result, operands = evaluate(expression)
    except ValueError:
        return f"{expression[:200]}: use plain numbers, brackets and + - * / only"
    unknown = [each for each in operands if each > _FREE and each != _HOURS and not sources.has_number(each)]
    if unknown or not any(map(sources.has_number, operands)):
        return f"{expression}: refused, since it must start from figures that are on record"
    factors = [abs(each - 1) if each > 0.5 else each for each in operands if 0 < each < 2]  # 1.1 and 0.1 are both 10%
    size = abs(result)
    percents = [size, size * 100, abs(result - 1) * 100, *(each * 100 for each in factors)]
    sources.derive(round(size, 2), [round(each, 2) for each in percents])
    return f"{expression} = {round(result, 4):,}"
