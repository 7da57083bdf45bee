"""What can be said of any clusters: their members, their centroids and their SSE."""

from collections.abc import Iterable, Sequence

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number, Point, squared
from ..algorithms.kmeans import mean
from ..items.points import Points


def members_of(assignment: Sequence[int], k: int) -> list[Cluster]:
    """Return the items in each of `k` clusters."""
    clusters: list[Cluster] = [[] for _ in range(k)]
    for item, cluster in enumerate(assignment):
        clusters[cluster].append(item)
    return clusters


def cluster_of_each(clusters: Iterable[Iterable[int]]) -> dict[int, int]:
    """Return the index of each item's cluster."""
    return {item: index for index, members in enumerate(clusters) for item in members}


def centroid_of(items: Points, members: Cluster) -> Point:
    """Return the mean of some items."""
    return mean([items.points[item] for item in members])


def own_means(items: Points, assignment: Sequence[int]) -> list[Point]:
    """Return the means of some clusters, none of which is empty."""
    return [centroid_of(items, members) for members in members_of(assignment, max(assignment) + 1)]


def sse_by_cluster(
    items: Points, clusters: list[Cluster], centroids: Sequence[Point]
) -> list[Number]:
    """Return each cluster's share of the SSE."""
    return [_sse(items, members, centroid) for members, centroid in zip(clusters, centroids)]


def _sse(items: Points, members: Cluster, centroid: Point) -> Number:
    """Return the sum of the squared distances from some items to their centroid."""
    if not members:
        return items.precision.number(0)
    # All their coordinates as one long point give the same sum as item by item, and sooner.
    coordinates: list[Number] = []
    middles: list[Number] = []
    for column, middle in zip(items.numbers, centroid):
        coordinates += [column[item] for item in members]
        middles += [middle] * len(members)
    return squared(coordinates, middles)
