"""k-means: move k centroids until each is the mean of the points nearest to it.

*Seeds* are the starting centroids. An *epoch* assigns every point to its nearest centroid and then
moves each centroid to its cluster's mean. An *assignment* is each point's cluster, from 0.

Conventions: nothing is reassigned after the move; an emptied cluster keeps its centroid; and the
last epoch, which changes nothing, is counted.

>>> from .distances import euclidean
>>> for epoch in epochs([[5], [7], [10], [12]], [[3], [8]], euclidean, Ties()):
...     print(*epoch)
[0, 1, 1, 1] [(5.0,), (9.666666666666666,)]
[0, 0, 1, 1] [(6.0,), (11.0,)]
[0, 0, 1, 1] [(6.0,), (11.0,)]
"""

from collections.abc import Iterator, Sequence
from itertools import count

from .distances import Metric, Point, total
from .ties import Ties


def epochs(
    points: Sequence[Point], centroids: Sequence[Point], distance: Metric, ties: Ties
) -> Iterator[tuple[list[int], Sequence[Point]]]:
    """Yield each epoch's assignment and new centroids."""
    seen = [centroids]
    for epoch in count(1):
        assignment = []
        for item, point in enumerate(points):
            distances = [distance(point, centroid) for centroid in centroids]
            nearest = ties.smallest(distances)
            assignment.append(ties.pick(nearest, place=(epoch, item)))
        centroids = means(points, assignment, centroids)
        yield assignment, centroids
        # The lecture stops when nothing moves. Under Manhattan distance the centroids can instead
        # go round in a cycle for ever, so we stop at any centroids that we have seen before.
        if any(ties.same(centroids, earlier) for earlier in seen):
            return
        seen.append(centroids)


def means(points: Sequence[Point], assignment: Sequence[int], old: Sequence[Point]) -> list[Point]:
    """Return each cluster's mean or, if it is empty, its `old` centroid."""
    clusters: list[list[Point]] = [[] for _ in old]
    for point, cluster in zip(points, assignment):
        clusters[cluster].append(point)
    return [mean(cluster) if cluster else centroid for cluster, centroid in zip(clusters, old)]


def mean(points: Sequence[Point]) -> Point:
    """Return the point whose every coordinate is the average of that coordinate."""
    return tuple(total(column) / len(points) for column in zip(*points))
