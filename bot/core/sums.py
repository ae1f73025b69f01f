"""A model's working, done again by code. It vouches for a figure that nobody said, if it is made of ones that were."""

import ast
import math
import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from bot.core.figures import Figure, figures_in
from bot.core.number_words import fractions_in, in_words
from bot.core.quotes import digit_runs
from bot.core.style import Style

_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_LONGEST = 200  # characters
_MOST_SUMS = _MOST_OPERANDS = 8
_LARGE = 1000
_LAKH, _IN_LAKHS = 100_000, ("IN", "PK", "BD", "NP")
_UNITS = (2, 4, 5, 7, 12, 24, 30, 52, 60, 100)  # the parts of a week, a year or an hour, which words only imply


@dataclass(frozen=True)
class Sum:
    """A result, and the runs of digits in the message that went into it."""

    result: float
    uses: frozenset[float]
    is_count: bool  # it took a unit, such as a week's days, so it vouches for no amount of money

    def comes_to(self, value: float) -> bool:
        """Tell whether a value is the result, give or take rounding and its sign."""
        return abs(abs(value) - abs(self.result)) < (1 if abs(self.result) >= _LARGE else 0.011)


def evaluate(expression: str) -> tuple[float, list[float]]:
    """Give an expression's result and its operands. Raise ValueError unless it is plain arithmetic."""
    with suppress(SyntaxError, ArithmeticError):
        if len(expression) <= _LONGEST:
            node = _parsed(expression)
            return _value(node), [_value(each) for each in ast.walk(node) if isinstance(each, ast.Constant)]
    raise ValueError(expression)


def verified(expressions: Iterable[str], text: str, earlier: str, on_record: str, style: Style) -> Iterator[Sum]:
    """Give the sums that work a message's figures, each once, into those on record or in their `earlier` words.

    With no figure from the message, a sum may only copy one on record, or count one on or back from it.
    """
    language, scales = style.language, (_LARGE, _LAKH) if style.country in _IN_LAKHS else (_LARGE,)
    written, known = list(figures_in(text, language)), list(figures_in(f"{on_record}\n{earlier}", language))
    for expression in [each.partition("=")[0] for each in expressions][:_MOST_SUMS]:
        with suppress(ValueError, ArithmeticError):
            result, operands = evaluate(expression)
            working = _Working(text, earlier, language, scales, list(written), list(known))
            if len(operands) <= _MOST_OPERANDS and working.bears_out(_parsed(expression)):
                uses = digit_runs(" ".join(each.digits for each in working.used))
                yield Sum(result, frozenset(uses), bool(working.counts))
                if not working.counts:  # a later sum may go on from it
                    known.append(Figure(frozenset([result]), "money"))


@dataclass
class _Working:
    """One sum being traced back. Each figure leaves `written` or `known` as it is used."""

    text: str
    earlier: str
    language: str
    scales: tuple[int, ...]  # what a bare figure may be short for: "on 108", "12.5 fixed"
    written: list[Figure]
    known: list[Figure]
    used: list[Figure] = field(default_factory=list)  # from the message
    counts: list[float] = field(default_factory=list)  # the units, and a 1 for each small number on record
    recalled: int = 0  # how many figures come from before this message
    has_money: bool = False
    is_short: bool = False  # one of those was taken as short for an amount

    def bears_out(self, node: ast.expr) -> bool:
        if not self._parts_hold(node) or (self.is_short and (self.recalled > 1 or not (self.used or self.counts))):
            return False
        if self.counts and (self.has_money or len(self.counts) > 2 or len(set(self.counts) - {1}) > 1):
            return False
        return bool(self.used) or isinstance(node, ast.Constant) or set(self.counts) == {1}

    def _holds(self, node: ast.expr) -> bool:
        """A part may stand for one figure as a whole: "1+10/100" is their 10%."""
        return self._is_said(_value(node)) or self._parts_hold(node)

    def _parts_hold(self, node: ast.expr) -> bool:
        match node:
            case ast.UnaryOp(_, operand):
                return self._holds(operand)
            case ast.BinOp(ast.BinOp(first, ast.Mult(), top), ast.Div(), bottom) if self._is_said(
                _value(top) / _value(bottom)
            ):
                return self._holds(first)
            case ast.BinOp(left, _, right):
                return self._holds(left) and self._holds(right)
        if self._is_known(value := _value(node)):
            self.recalled += 1
            return True
        self.counts.append(value)
        return value == 1 or value in _UNITS

    def _is_said(self, value: float) -> bool:
        if figure := next((each for each in self.written if _stands_for(value, each, self.scales)), None):
            self.written.remove(figure)
        elif (figure := self._in_words(value)) is None or figure in self.used:
            return False
        self.used.append(figure)
        self.has_money |= figure.kind in ("money", "percent") or value >= _LARGE
        return True

    def _in_words(self, value: float) -> Figure | None:
        for part in fractions_in(self.text):
            if any(math.isclose(value, each, rel_tol=0.01) for each in (part, 1 / part, 1 + part, abs(1 - part))):
                return Figure(frozenset([part]), "name")
        ways = (round(each, 6) for each in (value, value * 100, abs(value - 1) * 100, value / _LARGE))
        found = next((each for each in ways if in_words(each, self.text, self.language)), None)
        return Figure(frozenset([found]), "name") if found else None

    def _is_known(self, value: float) -> bool:
        figure = next((each for each in self.known if value in each.values and each.kind != "name"), None)
        if figure:
            self.known.remove(figure)
        if (figure and figure.kind in ("money", "percent")) or (
            value >= _LARGE and (figure or in_words(value, self.earlier, self.language))
        ):
            self.has_money = True
        elif self._was_put_shortly(value):
            self.is_short = True
        elif figure:
            self.counts.append(1)
        else:
            return False
        return True

    def _was_put_shortly(self, value: float) -> bool:
        bare = {n for each in figures_in(self.earlier, self.language) if each.kind == "number" for n in each.values}
        bare |= {each + 0.5 for each in bare} if 0.5 in fractions_in(self.earlier) else set()
        return value >= 10 and any(value / scale in bare for scale in (1, *self.scales))


def _stands_for(value: float, figure: Figure, scales: Iterable[int]) -> bool:
    """A percentage of 30 is 0.3, 1.3 or 0.7. A bare 30 may be that too, or 30,000."""
    ways, is_small = [value], min(figure.values) < _LARGE
    ways += [value * 100, abs(value - 1) * 100] if is_small and figure.kind in ("percent", "number") else []
    ways += [value / scale for scale in scales] if is_small and figure.kind != "percent" else []
    return any(math.isclose(each, way) for each in figure.values for way in ways)


def _parsed(expression: str) -> ast.expr:
    return ast.parse(expression.strip(), mode="eval").body


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as number) if math.isfinite(number):
            return float(number)
        case ast.UnaryOp(op=ast.USub()):
            return -_value(node.operand)
        case ast.BinOp() if operation := _OPERATIONS.get(type(node.op)):
            if math.isfinite(result := operation(_value(node.left), _value(node.right))):
                return float(result)
    raise ValueError
