"""Searching for the clusters whose means round to an answer's centroids.

Each true centroid lies in a *box* around the rounded one, so an item between two boxes has both as
*options*. We place such doubtful items depth first. Each placing bounds the means that the clusters
can still reach, which shrinks the boxes, and smaller boxes leave fewer items in doubt.

This is in floats, with room for their noise, so the caller must still test what it is given.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import fsum, inf
from typing import NamedTuple

from ..items.points import Points
from ..items.precision import TIE_SHARE
from .budget import AXES_OF_OVERHEAD, Budget
from .centroids import GivenCentroid
from .kmeans_search import Options, nearest_clusters

FloatPoint = tuple[float, ...]

WORK_OF_A_COORDINATE = 0.2  # to take one item's into one cluster's box
ITEMS_OF_OVERHEAD = 20  # a box with no items costs as much as this many do
WORK_OF_A_BOX = 0.8  # to measure from an item to a box, for each axis


class Span(NamedTuple):
    """The values that a centroid may have on one axis."""

    low: float
    high: float

    def nearest(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def furthest(self, value: float) -> float:
        return self.low if value - self.low > self.high - value else self.high


Box = list[Span]


class RoundingSearch:
    """Goes through the `assignments` that may be stable and have some rounded centroids."""

    def __init__(self, points: Points, centroids: Sequence[GivenCentroid], budget: Budget) -> None:
        self.points = points
        self.centroids = centroids
        self.budget = budget
        self.floats: list[FloatPoint] = [tuple(map(float, point)) for point in points.points]
        self.distance = points.metric.for_floats or points.metric.function
        self.ties = points.precision.ties()
        sizes = [max(map(abs, column)) for column in zip(*self.floats)]
        self.noise = [points.precision.noise + 2 * TIE_SHARE * size for size in sizes]  # by axis
        work_of_an_item = WORK_OF_A_COORDINATE * len(centroids) * (len(sizes) + 1)
        self.work_of_all_boxes = work_of_an_item * (points.count + ITEMS_OF_OVERHEAD)
        self.rounding_boxes = list(map(self.rounding_box, centroids))

    def rounding_box(self, centroid: GivenCentroid) -> Box:
        """Return the points that a centroid would be right for."""
        box = []
        for number, noise in zip(centroid.numbers, self.noise):
            middle = float(number.value)
            box.append(Span(middle - number.leeway - noise, middle + number.leeway + noise))
        return box

    def assignments(self) -> Iterator[list[int]]:
        """Yield each assignment that is left when no item is in doubt."""
        waiting = [iter([self.first_options()])]  # the ways still to try, at each depth
        while waiting:
            way = next(waiting[-1], None)
            if way is None:
                waiting.pop()
                continue
            options = self.narrowed(way)
            if options is None:  # a dead end
                continue
            if all(len(clusters) == 1 for clusters in options):
                yield [cluster for (cluster,) in options]
            else:
                waiting.append(self.ways_to_place(options))

    def first_options(self) -> Options:
        """Unless the centroids are exact, an item may go anywhere. We try the nearest first."""
        typed = [centroid.in_precision_of(self.points) for centroid in self.centroids]
        if not any(number.leeway for centroid in self.centroids for number in centroid.numbers):
            return nearest_clusters(self.points, typed)
        options = []
        for item in range(self.points.count):
            distances = self.points.distances(item, typed)
            options.append(sorted(range(len(typed)), key=distances.__getitem__))
        return options

    def ways_to_place(self, options: Options) -> Iterator[Options]:
        """Place the first doubtful item and its equals. Only how many go each way counts."""
        first = next(item for item, clusters in enumerate(options) if len(clusters) > 1)
        point = self.points.points[first]
        equals = [item for item, other in enumerate(self.points.points) if other == point]
        for clusters in combinations_with_replacement(options[first], len(equals)):
            placed = options.copy()
            for item, cluster in zip(equals, clusters):
                placed[item] = [cluster]
            yield placed

    def narrowed(self, options: Options) -> Options | None:
        """Shrink the boxes and the options in turn. Return None if either runs out."""
        while True:
            self.budget.spend(self.work_of_all_boxes)
            boxes = [self.box(cluster, options) for cluster in range(len(self.centroids))]
            if any(low > high for box in boxes for low, high in box):
                return None
            if not self.points.metric.grows_with_each_gap:  # then a box says nothing of distances
                return options
            fewer = [
                self.may_be_nearest(point, clusters, boxes) if len(clusters) > 1 else clusters
                for point, clusters in zip(self.floats, options)
            ]
            if fewer == options:
                return options
            options = fewer

    def box(self, cluster: int, options: Options) -> Box:
        """Return the means that a cluster can reach, and that round to its centroid."""
        members = []
        doubtful = []
        for point, clusters in zip(self.floats, options):
            if clusters == [cluster]:
                members.append(point)
            elif cluster in clusters:
                doubtful.append(point)
        box = []
        for axis, (low, high) in enumerate(self.rounding_boxes[cluster]):
            reach = _reachable_means([p[axis] for p in members], [p[axis] for p in doubtful])
            noise = self.noise[axis]
            box.append(Span(max(low, reach.low - noise), min(high, reach.high + noise)))
        return box

    def may_be_nearest(self, point: FloatPoint, clusters: list[int], boxes: list[Box]) -> list[int]:
        """Drop each cluster whose whole box is further from a point than another's whole box."""
        self.budget.spend(WORK_OF_A_BOX * len(clusters) * (len(point) + AXES_OF_OVERHEAD))
        least = []
        most = []
        for cluster in clusters:
            least.append(self.distance(point, list(map(Span.nearest, boxes[cluster], point))))
            most.append(self.distance(point, list(map(Span.furthest, boxes[cluster], point))))
        limit = self.ties.reach(min(most))
        return [cluster for cluster, distance in zip(clusters, least) if distance <= limit]


def _reachable_means(sure: list[float], optional: list[float]) -> Span:
    """Return the lowest and highest mean of the `sure` values with any of the `optional` ones."""
    lowest = _lowest_mean(sure, optional)
    highest = -_lowest_mean([-value for value in sure], [-value for value in optional])
    return Span(lowest, highest)


def _lowest_mean(sure: list[float], optional: list[float]) -> float:
    """Take the smallest values for as long as they lower the mean. With none, it is infinite."""
    total = fsum(sure)
    count = len(sure)
    for value in sorted(optional):
        if count and value >= total / count:
            break
        total += value
        count += 1
    return total / count if count else inf
