"""The arithmetic of k-means: which centroids are nearest, means, and the SSE. All of it exact."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property
from itertools import repeat
from math import dist, fsum, lcm
from operator import mul, sub

from ..basics.exact import Exact, Plain, Point
from ..basics.numerals import over_one_scale
from .items import members_of, positions_within
from .points import Points

Centroids = tuple[Point, ...]


class Ruler:
    """Measures from the items to some centroids, with keys that all share one scale."""

    def __init__(self, points: Points, centroids: Centroids) -> None:
        self._points = points
        self._stretch = lcm(*((x * points.scale).denominator for c in centroids for x in c))
        scale = points.scale * self._stretch
        self._targets = [[int(x * scale) for x in centroid] for centroid in centroids]

    def keys(self, point: Sequence[int]) -> list[int]:
        """Return the key to each centroid from one of `Points.whole_point`."""
        stretched = [x * self._stretch for x in point]
        return [self._points.key_between(stretched, target) for target in self._targets]

    def nearest(self, point: Sequence[int]) -> Sequence[int]:
        """Return the nearest centroid to such a point, or all that tie."""
        keys = self.keys(point)
        return positions_within(keys, min(keys))

    def distances(self, item: int) -> list[Exact]:
        """Return the distance from an item to each centroid."""
        keys = self.keys(self._points.whole_point(item))
        return [self._points.exact(key, self._stretch) for key in keys]

    def plain(self, item: int) -> list[Plain]:
        """Return the same distances as plain numbers."""
        return self._points.plain(self.keys(self._points.whole_point(item)), self._stretch)


class Space(Points):
    """Points, with the two steps of k-means."""

    def __init__(self, points: Points) -> None:
        names = None if points.by_value else points.names
        super().__init__(points.axes, points.metric, names, points.bare)
        # Floats measured from the data's own corner stay accurate however far that is from 0.
        lows = [min(axis.values) for axis in points.axes]
        floats = [[(x - low) / a.scale for x in a.values] for a, low in zip(points.axes, lows)]
        self._corner = [Fraction(low, axis.scale) for axis, low in zip(points.axes, lows)]
        self._floats = list(zip(*floats))
        self._extent = sum(map(max, floats))

    def nearest(self, centroids: Centroids) -> Iterator[Sequence[int]]:
        """Yield, for each item, its nearest centroid or all that tie.

        Floats settle the clear cases. Rounding a coordinate, a difference or a sum changes it by at
        most 2**-53 of itself, so a float distance d is within (dimensions + 5) * 2**-53 *
        (d + 2 * extent) of the truth. If the runner-up is not ahead by well over twice that, exact
        integers decide.
        """
        alone = [(cluster,) for cluster in range(len(centroids))]
        exactly = cache(Ruler(self, centroids).nearest)
        error = (len(self._corner) + 5) * 2.0**-50
        ratio, margin = 1 + error, 2 * error * self._extent
        measure = dist if self.squared or len(self._corner) == 1 else _manhattan
        targets = [tuple(map(float, map(sub, centroid, self._corner))) for centroid in centroids]
        columns = [map(measure, self._floats, repeat(target)) for target in targets]
        for item, row in enumerate(zip(*columns, repeat(float("inf")))):
            order = sorted(row)
            if order[1] > order[0] * ratio + margin:
                yield alone[row.index(order[0])]
            else:
                yield exactly(self.whole_point(item))

    def means(self, assignment: Sequence[int], centroids: Centroids) -> Centroids:
        """Return each cluster's mean. An empty cluster keeps its old centroid."""
        clusters = members_of(assignment, len(centroids))
        return tuple(self.mean(c) if c else old for c, old in zip(clusters, centroids))

    def sse(self, sizes: Sequence[int], means: Centroids) -> Fraction:
        """Return the sum of squared Euclidean distances from the items to their clusters' means."""
        total = self._sum_of_squares
        for size, centroid in zip(sizes, means):
            tops, bottom = over_one_scale(centroid)
            total -= Fraction(size * sum(map(mul, tops, tops)), bottom**2)
        return total

    @cached_property
    def _sum_of_squares(self) -> Fraction:
        sums = (Fraction(sum(map(mul, a.values, a.values)), a.scale**2) for a in self.axes)
        return sum(sums, Fraction(0))


def _manhattan(p: Sequence[float], q: Sequence[float]) -> float:
    return fsum(map(abs, map(sub, p, q)))
