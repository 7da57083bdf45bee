"""Nearest-neighbour clustering: each item in turn joins its nearest earlier item, or starts anew.

A *step* places one item. The *threshold* t is the furthest that it will go to join a cluster.

Conventions: a distance of exactly t joins; and clusters never merge, so the items' order matters.

>>> from .distances import euclidean
>>> list(steps([[1], [3], [9], [5]], 2, euclidean, Ties()))
[(0, None, False), (0, 0, True), (1, 1, False), (0, 1, True)]
"""

from collections.abc import Iterator

from .distances import Metric, Number, Points
from .ties import Ties

Step = tuple[int, int | None, bool]


def steps(points: Points, threshold: Number, distance: Metric, ties: Ties) -> Iterator[Step]:
    """Yield each item's cluster, its nearest earlier item, and whether it joined that item."""
    assignment, k = [0], 1  # the first item starts the first cluster
    yield 0, None, False
    for item, point in enumerate(points[1:], 1):
        distances = [distance(point, earlier) for earlier in points[:item]]
        nearest = ties.smallest(distances)
        joins = distances[nearest[0]] <= ties.reach(threshold)
        if joins:
            # Equally near items are a tie only if they are in different clusters.
            options = sorted({assignment[other] for other in nearest})
            cluster = ties.pick(options, place=(item + 1,))
            nearest = [other for other in nearest if assignment[other] == cluster]
        else:
            cluster, k = k, k + 1
        assignment.append(cluster)
        yield cluster, nearest[0], joins
