"""A model's working, done again by code. It vouches for a figure that nobody said, if it starts from ones that were."""

import ast
import math
import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from bot.core.number_words import in_numerals, is_about
from bot.core.quotes import digit_runs, numbers, spelled, written_numbers

_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_LONGEST = 200  # characters
_MOST_SUMS = _MOST_OPERANDS = 8
_SCALES = (1, 1e3, 1e4, 1e5, 1e6, 1e7)  # "85k", "35万", "9.5 lakh"
# The parts of a week, a year or an hour, and what "half" or "a third" stands for.
_UNITS = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7, 12, 14, 24, 26, 52, 60, 100)


@dataclass(frozen=True)
class Sum:
    """A result, and the runs of digits in the message that went into it."""

    result: float
    uses: frozenset[float]

    def comes_to(self, value: float) -> bool:
        """Tell whether a value is the result, give or take rounding and its sign."""
        return abs(abs(value) - abs(self.result)) < (1 if abs(self.result) >= 1000 else 0.011)


def evaluate(expression: str) -> tuple[float, list[float]]:
    """Give an expression's result and its operands. Raise ValueError unless it is plain arithmetic."""
    operands: list[float] = []
    with suppress(SyntaxError, ArithmeticError):
        if len(expression) <= _LONGEST:
            return _value(ast.parse(expression.strip(), mode="eval").body, operands), operands
    raise ValueError(expression)


def verified(expressions: Iterable[str], text: str, on_record: str, language: str) -> Iterator[Sum]:
    """Give the sums that start only from a message's figures, those on record, and units such as a week's days."""
    known = numbers(text) | numbers(on_record)
    for expression in list(expressions)[:_MOST_SUMS]:
        with suppress(ValueError):
            result, operands = evaluate(expression.partition("=")[0])
            given = {
                each
                for each in operands
                if _stands_for(each, known) or _is_spelled(each, f"{text}\n{on_record}", language)
            }
            is_known = given and given.union(_UNITS).issuperset(operands) and len(operands) <= _MOST_OPERANDS
            if is_known and not _is_made_up(result, operands, text, language):
                used = {n for values, _ in written_numbers(text) for n in values if _feeds(n, operands)}
                known.add(result)
                runs = {run for n in used for form in (f"{n:,}", f"{n:.2f}") for run in digit_runs(form)}
                yield Sum(result, frozenset(used | runs | {n for n in digit_runs(text) if n in operands}))


def _is_made_up(result: float, operands: list[float], text: str, language: str) -> bool:
    """Units can build any amount. With no figure in the message, one may only be copied, or be halfway between two."""
    large = [each for each in operands if each >= _SCALES[1]]
    if abs(result) < _SCALES[1] or result in operands or (len(large) == 2 and result == sum(large) / 2):
        return False
    return not any(_stands_for(each, numbers(text)) or _is_spelled(each, text, language) for each in operands)


def _feeds(number: float, operands: Iterable[float]) -> bool:
    return any(_stands_for(each, [number]) for each in operands)


def _stands_for(operand: float, written: Iterable[float]) -> bool:
    """A written 30 may be 30,000, or "30 and a half", or as a percentage 0.3, 1.3 or 0.7."""
    sizes = [operand / scale for scale in _SCALES]
    ways = [
        *sizes,
        *(int(each) for each in sizes if each > 1 and each % 0.25 == 0),
        operand * 100,
        abs(operand - 1) * 100,
    ]
    return any(math.isclose(number, way) for number in written for way in ways)


def _is_spelled(operand: float, text: str, language: str) -> bool:
    ways = [round(each, 6) for each in (*(operand / scale for scale in _SCALES), operand * 100, abs(operand - 1) * 100)]
    is_large = operand >= _SCALES[1] and is_about(operand, text, language)
    return is_large or any(
        spelled(way, text, language) or (way % 1 == 0 < way and in_numerals(way, text)) for way in ways
    )


def _value(node: ast.expr, operands: list[float]) -> float:
    match node:
        case ast.Constant(value=int() | float() as number) if math.isfinite(number):
            operands.append(number)
            return float(number)
        case ast.UnaryOp(op=ast.USub()):
            return -_value(node.operand, operands)
        case ast.BinOp() if operation := _OPERATIONS.get(type(node.op)):
            if math.isfinite(result := operation(_value(node.left, operands), _value(node.right, operands))):
                return float(result)
    raise ValueError
