"""The *metrics*: ways to measure the distance between two points.

>>> p, q = (1, 2), (4, 6)
>>> euclidean(p, q), squared(p, q), manhattan(p, q), chebyshev(p, q)
(5.0, 25, 7, 4)
"""

import math
from collections.abc import Callable, Sequence
from decimal import Context
from fractions import Fraction
from typing import TYPE_CHECKING

Number = Fraction | float
Point = Sequence[Number]
Metric = Callable[[Point, Point], Number]
NumberRows = list[list[Number]]
FIFTY_DIGITS = Context(prec=50)


def euclidean(p: Point, q: Point) -> Number:
    """Return the length of the straight line from p to q."""
    return sqrt(squared(p, q))


def squared(p: Point, q: Point) -> Number:
    """Return the sum of the squared differences."""
    return total([(a - b) ** 2 for a, b in zip(p, q)])


def manhattan(p: Point, q: Point) -> Number:
    """Return the sum of the absolute differences."""
    return total([abs(a - b) for a, b in zip(p, q)])


def chebyshev(p: Point, q: Point) -> Number:
    """Return the largest absolute difference."""
    return max([abs(a - b) for a, b in zip(p, q)])


def distance_table(points: Sequence[Point], distance: Metric) -> NumberRows:
    """Return the distance between each two points, measuring each pair once."""
    table: NumberRows = []
    for a, point in enumerate(points):
        to_earlier = [row[a] for row in table]
        to_later = [distance(point, other) for other in points[a + 1 :]]
        table.append([*to_earlier, 0, *to_later])
    return table


def total(numbers: Sequence[Number]) -> Number:
    """Add numbers up. Floats need `fsum`, which rounds only once and alike in every Python."""
    return math.fsum(numbers) if isinstance(numbers[0], float) else sum(numbers)


def sqrt(square: Number) -> Number:
    """Return a square root. That of a fraction is exact if it can be, and else has 50 digits.

    >>> sqrt(Fraction(9, 4)), float(sqrt(Fraction(2)))
    (Fraction(3, 2), 1.4142135623730951)
    """
    if isinstance(square, float | int):
        return math.sqrt(square)
    top, bottom = square.as_integer_ratio()
    root = math.isqrt(top * bottom)  # sqrt(top / bottom) is sqrt(top * bottom) / bottom
    if root**2 == top * bottom:
        return Fraction(root, bottom)
    return Fraction(FIFTY_DIGITS.sqrt(FIFTY_DIGITS.divide(top, bottom)))


if TYPE_CHECKING:  # only for mypy, which cannot otherwise tell that abs gives a Number

    def abs(number: Number) -> Number: ...
