"""Agglomerative clustering: start with every item alone, and merge the two closest clusters.

The *table* holds the distance between each two clusters. A *merge* replaces rows a and b by one
row, which the *linkage* works out from those two. The merge's *height* is the distance from a to b.

Conventions: clusters are ordered by first member, and tied pairs as the table's upper triangle is
read, row by row. Zero is a distance like any other.

>>> table = [[0, 1, 4, 5], [1, 0, 2, 6], [4, 2, 0, 3], [5, 6, 3, 0]]
>>> for rows, left, right, height in merges(table, complete, Ties()):
...     print(left, right, height)
[0] [1] 1
[2] [3] 3
[0, 1] [2, 3] 6
"""

from collections.abc import Callable, Iterator
from itertools import islice
from math import inf

from .distances import Metric, Number, Points, sqrt
from .ties import Ties

Table = list[list[Number]]
Cluster = list[int]
Pair = tuple[int, int]
Merge = tuple[Pair, Cluster, Cluster, Number]
Linkage = Callable[..., Number]


def merges(table: Table, linkage: Linkage, ties: Ties) -> Iterator[Merge]:
    """Yield each merge's two rows, their clusters and its height. The table shrinks as we go."""
    clusters = [[item] for item in range(len(table))]
    minima = [row_minimum(table, a) for a in range(len(table))]  # for speed: see closest_pairs
    for number in range(1, len(table)):
        closest = islice(closest_pairs(table, minima, ties), 2)  # two are enough to show a tie
        a, b = ties.pick(sorted(closest), place=(number,))
        yield (a, b), clusters[a], clusters[b], table[a][b]
        merge(table, minima, clusters, a, b, linkage)


def merge(
    table: Table, minima: list[Number], clusters: list[Cluster], a: int, b: int, linkage: Linkage
) -> None:
    """Put the two clusters together in row and column a, and delete row and column b."""
    size_a, size_b, height = len(clusters[a]), len(clusters[b]), table[a][b]
    others = zip(table[a], table[b], map(len, clusters))
    new_row = [linkage(to_a, to_b, size_a, size_b, height, size) for to_a, to_b, size in others]
    new_row[a] = 0
    table[a], clusters[a] = new_row, sorted(clusters[a] + clusters[b])
    for row, distance in zip(table, new_row.copy()):  # a copy, as the new row loses column b too
        row[a] = distance
        del row[b]
    del table[b], clusters[b], minima[b]
    # The new column may hold an earlier row's minimum.
    minima[:a] = [new if new < old else old for new, old in zip(new_row, minima[:a])]
    minima[a] = row_minimum(table, a)


# A linkage gives the distance from the merged cluster to another one. It is told that cluster's
# distances to a and to b, the sizes of a and b, the merge's height, and the other cluster's size.


def single(to_a: Number, to_b: Number, *_: Number) -> Number:
    """MIN: the distance between the closest two members."""
    return min(to_a, to_b)


def complete(to_a: Number, to_b: Number, *_: Number) -> Number:
    """MAX: the distance between the furthest two members."""
    return max(to_a, to_b)


def average(to_a: Number, to_b: Number, a: int, b: int, *_: Number) -> Number:
    """UPGMA: the mean distance over all cross pairs."""
    return (a * to_a + b * to_b) / (a + b)


def weighted(to_a: Number, to_b: Number, *_: Number) -> Number:
    """WPGMA: the mean of the two rows, whatever their sizes."""
    return (to_a + to_b) / 2


def centroid(to_a: Number, to_b: Number, a: int, b: int, height: Number, _: int) -> Number:
    """The Euclidean distance between the clusters' means."""
    return sqrt((a * to_a**2 + b * to_b**2) / (a + b) - a * b * height**2 / (a + b) ** 2)


def ward(to_a: Number, to_b: Number, a: int, b: int, height: Number, c: int) -> Number:
    """The root of twice the rise in SSE that merging would cause."""
    return sqrt(((a + c) * to_a**2 + (b + c) * to_b**2 - c * height**2) / (a + b + c))


_ALL: list[Linkage] = [single, complete, average, weighted, centroid, ward]
LINKAGES = {linkage.__name__: linkage for linkage in _ALL}
NEED_EUCLIDEAN = ("centroid", "ward")


def distance_table(points: Points, distance: Metric) -> Table:
    """Return the first table, measuring each pair once."""
    table: Table = []
    for a, point in enumerate(points):
        later = [distance(point, other) for other in points[a + 1 :]]
        table.append([*[row[a] for row in table], 0, *later])
    return table


# The lecture searches the whole table for each merge, which takes n^3 steps in all. We remember
# each row's minimum instead. A merge may leave that too low, so we look again before relying on it.


def closest_pairs(table: Table, minima: list[Number], ties: Ties) -> Iterator[Pair]:
    """Yield the pairs at the smallest distance, one by one, as there may be a million."""
    while minima[a := minima.index(min(minima))] < (smallest := row_minimum(table, a)):
        minima[a] = smallest
    limit = ties.reach(smallest)
    way = 1 if ties.rule == "first" else -1  # start from the end that wins a tie
    for a in range(len(table))[::way]:
        if minima[a] <= limit:
            minima[a] = row_minimum(table, a)
            yield from ((a, b) for b in range(a + 1, len(table))[::way] if table[a][b] <= limit)


def row_minimum(table: Table, a: int) -> Number:
    """Return the smallest distance in row a of the upper triangle."""
    return min(table[a][a + 1 :], default=inf)
