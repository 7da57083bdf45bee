"""Random draws that are the same on every platform and never touch the global `random` state."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from math import cos, log, sqrt, tau
from typing import Any

from ..basics.arguments import MOST_POINTS, limit_items, whole_number
from ..basics.exact import Point, plain_ratio
from ..basics.layout import counted
from ..basics.numerals import over_one_scale, read_number
from ..distances.centroids import Centroids
from ..distances.points import Points
from .pasted_points import point_list
from .reading import read_points

_GRAIN = 1_000_000  # normal draws are rounded to six decimals


class JavaRandom:
    """The generator that ``java.util.Random`` documents, and so the one that Weka uses."""

    def __init__(self, seed: int) -> None:
        self._state = seed ^ 0x5DEECE66D

    def below(self, bound: int) -> int:
        """Return what Java's ``nextInt(bound)`` does."""
        while True:
            self._state = (self._state * 0x5DEECE66D + 0xB) % 2**48
            bits = self._state >> 17
            if bound & (bound - 1) == 0:
                return bound * bits >> 31
            if bits - bits % bound + bound <= 2**31:  # else small results would be favoured
                return bits % bound


def draw_items(points: Points, k: int, random_state: int) -> list[int]:
    """Pick `k` items at different places, just as Weka's SimpleKMeans does."""
    generator, order = JavaRandom(random_state), list(range(points.count))
    picked: dict[tuple[int, ...], int] = {}
    for last in reversed(range(points.count)):
        at = generator.below(last + 1)
        picked.setdefault(points.whole_point(order[at]), order[at])
        order[at], order[last] = order[last], order[at]
        if len(picked) == k:
            return list(picked.values())
    raise ValueError(
        f"k is {k}, but the data has only {counted(len(picked), 'distinct point')}; "
        f"use a k of at most {len(picked)}"
    )


def draw_gaussian(points: Points, k: int, random_state: int) -> Centroids:
    """Draw `k` different points from normals with each column's mean and standard deviation."""
    draw_items(points, k, random_state)  # to refuse a k that the data cannot fill
    centre, normals = points.mean(range(points.count)), _normals(random_state)
    spreads = [
        sqrt(Fraction(sum(x * x for x in values), points.count * scale**2) - middle**2)
        for (_, values, scale), middle in zip(points.axes, centre)
    ]

    def draw(middle: Fraction, spread: float) -> Fraction:
        if not spread:
            return middle
        places = len(str(k)) + 1 - Decimal(spread).adjusted()  # enough to leave room for k
        return round(middle + Fraction(spread) * next(normals) / _GRAIN, places)

    seeds: dict[Point, None] = {}
    while len(seeds) < k:
        seeds[tuple(map(draw, centre, spreads))] = None
    return tuple(seeds)


def blobs(
    centres: Iterable[Any], size: int, *, spread: float = 1, random_state: int = 10
) -> list[Any]:
    """Return `size` points around each of `centres` in turn, as a list.

    Each coordinate is normal, with standard deviation `spread`. The same `random_state` always
    gives the same points.

    >>> points = blobs([(0, 0), (50, 50)], 2)
    >>> [(round(x, -1), round(y, -1)) == (50, 50) for x, y in points]
    [False, False, True, True]
    """
    middles = read_points(point_list(centres, "centres"), "euclidean", MOST_POINTS)
    limit_items(middles.count * whole_number(size, "size"), MOST_POINTS)
    deviation = read_number(spread, "spread")
    if deviation < 0:
        raise ValueError(f"spread is a standard deviation, so it must be 0 or more, not {spread}")
    normals = _normals(whole_number(random_state, "random_state", least=None))
    points = []
    for centre in map(middles.point, range(middles.count)):
        (step, *origin), scale = over_one_scale([deviation / _GRAIN, *centre])
        for _ in range(size):
            points.append(tuple([plain_ratio(x + step * next(normals), scale) for x in origin]))
    return [x for (x,) in points] if middles.bare else points


def _normals(random_state: int) -> Iterator[int]:
    """Yield standard normals times `_GRAIN`. Rounding hides platforms' differences in `log`."""
    from random import Random

    uniform = Random(random_state).random  # the one method whose results Python promises to keep
    while True:
        yield round(_GRAIN * sqrt(-2 * log(1 - uniform())) * cos(tau * uniform()))
