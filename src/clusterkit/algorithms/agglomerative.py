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

from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import NamedTuple

from .distances import Number, NumberRows, sqrt
from .ties import Ties

Cluster = list[int]
Pair = tuple[int, int]
Linkage = Callable[[Number, Number, int, int, Number, int], Number]


class Merge(NamedTuple):
    """Two clusters that were joined, and the `rows` of the table that they had."""

    rows: Pair
    left: Cluster
    right: Cluster
    height: Number


def merges(table: NumberRows, linkage: Linkage, ties: Ties) -> Iterator[Merge]:
    """Yield each merge. The table shrinks as we go."""
    clusters = [[item] for item in range(len(table))]
    minima = RowMinima(table)  # only for speed: searching every row gives the same merges
    for number in range(1, len(table)):
        pairs = closest_pairs(table, minima.rows_to_search(ties), ties)
        a, b = ties.pick(pairs, place=(number,))
        yield Merge((a, b), clusters[a], clusters[b], table[a][b])
        join(table, clusters, a, b, linkage)
        minima.update(a, b)


def closest_pairs(table: NumberRows, rows: Iterable[int], ties: Ties) -> list[Pair]:
    """Return the pair at the smallest distance in some rows, and any that tie with it."""
    smallest = {a: row_minimum(table, a) for a in rows}
    limit = ties.reach(min(smallest.values()))
    pairs = []
    for a in smallest:
        if smallest[a] <= limit:
            row = table[a]
            pairs += [(a, b) for b in range(a + 1, len(row)) if row[b] <= limit]
    return pairs


def row_minimum(table: NumberRows, a: int) -> Number:
    """Return the smallest distance in row a of the upper triangle."""
    return min(table[a][a + 1 :], default=inf)


def join(table: NumberRows, clusters: list[Cluster], a: int, b: int, linkage: Linkage) -> None:
    """Put two clusters together in row and column a, and delete row and column b."""
    size_a = len(clusters[a])
    size_b = len(clusters[b])
    height = table[a][b]
    new_row = []
    for to_a, to_b, other in zip(table[a], table[b], clusters):
        new_row.append(linkage(to_a, to_b, size_a, size_b, height, len(other)))
    new_row[a] = 0
    for row, distance in zip(table, new_row):
        row[a] = distance
        del row[b]
    del new_row[b]
    table[a] = new_row
    clusters[a] = sorted(clusters[a] + clusters[b])
    del table[b], clusters[b]


# A linkage gives the distance from the merged cluster to another one. It is told that cluster's
# distances to a and to b, the sizes of a and b, the merge's height, and the other cluster's size.
# `*_` takes those that it does not need.


def single(to_a: Number, to_b: Number, *_: Number) -> Number:
    """MIN: the distance between the closest two members."""
    return min(to_a, to_b)


def complete(to_a: Number, to_b: Number, *_: Number) -> Number:
    """MAX: the distance between the furthest two members."""
    return max(to_a, to_b)


def average(to_a: Number, to_b: Number, size_a: int, size_b: int, *_: Number) -> Number:
    """UPGMA: the mean distance over all cross pairs."""
    return (size_a * to_a + size_b * to_b) / (size_a + size_b)


def weighted(to_a: Number, to_b: Number, *_: Number) -> Number:
    """WPGMA: the mean of the two rows, whatever their sizes."""
    return (to_a + to_b) / 2


def centroid(
    to_a: Number, to_b: Number, size_a: int, size_b: int, height: Number, *_: Number
) -> Number:
    """The Euclidean distance between the clusters' means."""
    size = size_a + size_b
    mean_square = (size_a * to_a**2 + size_b * to_b**2) / size
    return sqrt(mean_square - size_a * size_b * height**2 / size**2)


def ward(
    to_a: Number, to_b: Number, size_a: int, size_b: int, height: Number, size_other: int
) -> Number:
    """The root of twice the rise in SSE that merging would cause."""
    from_a = (size_a + size_other) * to_a**2
    from_b = (size_b + size_other) * to_b**2
    return sqrt((from_a + from_b - size_other * height**2) / (size_a + size_b + size_other))


class RowMinima:
    """A speed-up, which you can skip: it says which few rows of the table are worth searching.

    Searching the whole table for each merge takes n^3 steps in all, so we remember each row's
    minimum. A merge may leave that too low, but never too high, so we look again before using it.
    """

    def __init__(self, table: NumberRows) -> None:
        self.table = table
        self.minima = [row_minimum(table, a) for a in range(len(table))]

    def rows_to_search(self, ties: Ties) -> list[int]:
        """Return the row with the smallest distance, and the first and last that tie with it."""
        while True:
            smallest = min(self.minima)
            best = self.minima.index(smallest)
            if self.look_again(best) == smallest:
                break
        limit = ties.reach(smallest)
        rows = [a for a, minimum in enumerate(self.minima) if minimum <= limit]
        first = next(a for a in rows if self.look_again(a) <= limit)
        last = next(a for a in reversed(rows) if self.look_again(a) <= limit)
        return sorted({first, best, last})

    def look_again(self, a: int) -> Number:
        """Bring one row's minimum up to date, and return it."""
        self.minima[a] = row_minimum(self.table, a)
        return self.minima[a]

    def update(self, a: int, b: int) -> None:
        """Take note that rows a and b have been joined."""
        del self.minima[b]
        self.look_again(a)
        for row, distance in enumerate(self.table[a][:a]):  # column a is new in the rows above
            if distance < self.minima[row]:
                self.minima[row] = distance
