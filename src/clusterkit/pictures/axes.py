"""Mapping values onto pixels, and drawing the axes that show how."""

from decimal import Decimal
from math import ceil, floor, log10
from typing import NamedTuple

from ..algorithms.distances import Number
from .svg import AXIS_NAME_SIZE, FAINT, Spot, line, text, text_width

Y_NAME_X = 18  # where the y axis's name stands
Y_NAME_ROOM = 44  # what it takes, with the gaps, beside the ticks' values
Y_VALUE_GAP = 8
X_VALUE_DROP = 14
X_NAME_DROP = 38


class Scale(NamedTuple):
    """Maps the values from `low` to `high` onto the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def pixel(self, value: Number) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)

    def middle(self) -> float:
        return (self.start + self.end) / 2

    def ticks(self) -> dict[str, float]:
        """Return some round values, each with its pixel."""
        step = self._step()
        first = ceil(Decimal(self.low) / step)
        last = floor(Decimal(self.high) / step)
        values = [float(count * step) for count in range(first, last + 1)]
        return {f"{value:.15g}": self.pixel(value) for value in values}

    def _step(self) -> Decimal:
        """Return 1, 2 or 5 times a power of ten: up to 8 steps, or 4 between long values."""
        span = self.high - self.low
        size = max(abs(self.low), abs(self.high))
        are_long = size > min(1000 * span, 1e6) or span < 0.001
        least = span / (4 if are_long else 8)
        power = Decimal(10) ** floor(log10(least))
        for times in 1, 2, 5:
            if times * power >= least:
                return times * power
        return 10 * power

    def margin(self) -> float:
        """Return the room that it needs at its left, as a y axis."""
        return Y_NAME_ROOM + max(map(text_width, self.ticks()))


def y_axis(up: Scale, right: float, name: str) -> list[str]:
    """Draw grid lines across, their values at the left, and the axis's name."""
    left = up.margin()
    parts = []
    for value, y in up.ticks().items():
        start = Spot(left, y)
        parts.append(line(start, Spot(right, y), FAINT))
        parts.append(text(start.moved(right=-Y_VALUE_GAP), value, "end"))
    parts.append(line(Spot(left, up.start), Spot(left, up.end)))
    parts.append(text(Spot(Y_NAME_X, up.middle()), name, size=AXIS_NAME_SIZE, turn=90))
    return parts


def x_axis(across: Scale, up: Scale, line_y: float, name: str) -> list[str]:
    """Draw grid lines upwards, their values below, the axis's name, and its line."""
    parts = []
    for value, x in across.ticks().items():
        foot = Spot(x, up.start)
        parts.append(line(foot, Spot(x, up.end), FAINT))
        parts.append(text(foot.moved(down=X_VALUE_DROP), value))
    below = Spot(across.middle(), up.start + X_NAME_DROP)
    parts.append(text(below, name, size=AXIS_NAME_SIZE))
    parts.append(line(Spot(across.start, line_y), Spot(across.end, line_y)))
    return parts
