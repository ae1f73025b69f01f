"""The results, as Markdown."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """One figure, of which less is better. A row with no target is there to explain another."""

    measure: str
    value: float
    unit: str = ""
    target: float | None = None
    textbook: str = ""
    detail: str = ""

    def cells(self) -> list[str]:
        """Give the measure, the coach, the textbook, the target and the result."""
        coach = amount(self.value, self.unit) + (f" ({self.detail})" if self.detail else "")
        if self.target is None:
            return [self.measure, coach, self.textbook, "", ""]
        over = self.value - self.target
        share = f" ({over / self.target:.0%})" if self.target else ""
        result = f"**missed** by {amount(over, self.unit)}{share}" if over > 0 else "met"
        return [self.measure, coach, self.textbook, amount(self.target, self.unit), result]


def amount(value: float, unit: str = "") -> str:
    """Write a figure to three digits."""
    return f"{float(f'{value:.3g}'):,g} {unit}".strip()


def markdown(rows: Iterable[Row]) -> str:
    """Write the table."""
    lines = [["Measure", "Coach", "Textbook", "Target, at most", "Result"], ["---"] * 5, *(row.cells() for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
