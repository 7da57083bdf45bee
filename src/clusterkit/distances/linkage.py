"""The table of distances between clusters, which agglomerative clustering shrinks merge by merge.

Rows are ordered by first member. A *pair* is two rows (a, b) with a < b.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from decimal import Context
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import isqrt
from typing import Any

from ..basics.exact import Exact, Plain, Root, plain
from .items import Items, Triangle, positions_within, triangle_of

LINKAGES = ("single", "complete", "average")
Pair = tuple[int, int]


class Table(Triangle):
    """Distances between clusters under single or complete link. `members` has each row's items."""

    slack = 0  # keys this close are equal

    def __init__(self, items: Items, linkage: str = "single") -> None:
        self.items, self.linkage = items, linkage
        self.count, self.scale, self.squared = items.count, items.scale, items.squared
        self.keeps_roots = items.keeps_roots
        self.members: list[tuple[int, ...]] = [(item,) for item in range(items.count)]
        self.upper = [self._first_row(item) for item in range(items.count)]
        # A merge never brings clusters closer, so a row's old minimum stays a floor under it.
        self._floors = [min(row) for row in self.upper[:-1]]

    def closest(self) -> "ClosestPairs":
        """Return the pairs at the smallest distance."""
        while True:
            least = min(self._floors)
            if self._raise_floor(self._floors.index(least)) == least:
                return ClosestPairs(self, least + self.slack)

    def merge(self, a: int, b: int) -> None:
        """Replace rows a and b by one row, at a, for the two clusters together."""
        from_a, from_b = ([*self.keys_before(row), 0, *self.upper[row]] for row in (a, b))
        merged = self._linked(from_a, from_b, len(self.members[a]), len(self.members[b]))
        column_a, column_b = a - self.count, b - self.count
        for row, key in zip(self.upper[:a], merged):
            row[column_a] = key
        self.upper[a] = merged[a + 1 :]
        for row in self.upper[:b]:
            del row[column_b]
        self.members[a] = tuple(sorted(self.members[a] + self.members[b]))
        self._floors[a] = min(self.upper[a], default=0)
        self.count -= 1
        del self.upper[b], self.members[b], self._floors[min(b, self.count - 1)]

    def copy(self) -> "Table":
        """Return a table that later merges in this one leave alone."""
        twin = copy(self)
        twin.upper = [row.copy() for row in self.upper]
        twin.members, twin._floors = self.members.copy(), self._floors.copy()
        return twin

    @cached_property
    def names(self) -> Sequence[Any]:  # type: ignore[override]
        """The items' names, or "A+B" for a merged row. Read only once merging is over."""
        names, labels = self.items.names, self.items.labels
        return [
            names[c[0]] if len(c) == 1 else "+".join([labels[item] for item in c])
            for c in self.members
        ]

    def label(self, item: int) -> str:
        """Return a row's label, shortening a long merged one."""
        parts = [self.items.labels[member] for member in self.members[item][:8]]
        last = self.items.labels[self.members[item][-1]]
        forms = ["+".join(parts), f"{parts[0]}+...+{last}", f"{parts[0]}+..."]
        room = 14 if len(parts) > 2 else 24
        return next((form for form in forms if len(form) <= room), min(forms, key=len))

    def _first_row(self, item: int) -> list[int]:
        return self.items.keys_after(item)

    def _linked(self, from_a: list[int], from_b: list[int], size_a: int, size_b: int) -> list[int]:
        if self.linkage == "single":
            return [x if x < y else y for x, y in zip(from_a, from_b)]  # min, but quicker
        return [x if x > y else y for x, y in zip(from_a, from_b)]

    def _raise_floor(self, row: int) -> int:
        self._floors[row] = min(self.upper[row])
        return self._floors[row]

    def _pairs_within(
        self, key: int, order: Callable[[list[int]], Iterator[int]]
    ) -> Iterator[Pair]:
        for a in order(positions_within(self._floors, key)):
            if self._raise_floor(a) <= key:
                yield from ((a, a + 1 + b) for b in order(positions_within(self.upper[a], key)))


class ClosestPairs:
    """The tied pairs in reading order, found only as they are needed: there may be millions."""

    def __init__(self, table: Table, key: int) -> None:
        self._table, self._key = table, key

    def __iter__(self) -> Iterator[Pair]:
        return self._table._pairs_within(self._key, iter)

    def __reversed__(self) -> Iterator[Pair]:
        return self._table._pairs_within(self._key, reversed)


class AverageTable(Table):
    """Distances between clusters under average link.

    A mean of roots cannot be held exactly, so keys carry 120 extra bits. Each merge may lose one
    unit in the last of them, which `slack` covers. Rational means that differ do so by vastly more,
    so they are still compared exactly; irrational ones are compared to at least 30 digits.
    """

    slack = 4096
    _EXTRA_BITS = 120

    def __init__(self, items: Items, linkage: str) -> None:
        super().__init__(items, linkage)
        self.scale, self.squared = items.scale << self._EXTRA_BITS, False

    def distance(self, a: int, b: int) -> Exact:
        """Recover a mean: exactly if it is a fraction or a single root, else to 30 digits."""
        pairs = len(self.members[a]) * len(self.members[b])
        if pairs == 1:
            return self.items.distance(self.members[a][0], self.members[b][0])
        # The sum over the cross pairs is a whole number, the root of one, or neither.
        key, unit, divisor = self.key(a, b), 1 << self._EXTRA_BITS, pairs * self.items.scale
        low, high = key * pairs, (key + self.slack) * pairs
        if (whole := high // unit) * unit >= low:
            return Fraction(whole, divisor)
        if (whole := high**2 // unit**2) * unit**2 >= low**2 > high**2 - (unit**2 >> 20):
            return Root(Fraction(whole, divisor**2))
        return Fraction(Context(prec=30).divide(key, self.scale))

    def plain_after(self, item: int) -> list[Plain]:
        return [plain(self.distance(item, later)) for later in range(item + 1, self.count)]

    def as_data(self) -> Items:
        pairs = combinations(range(self.count), 2)
        return triangle_of(self.names, [self.distance(a, b) for a, b in pairs])

    def _first_row(self, item: int) -> list[int]:
        keys, bits = self.items.keys_after(item), self._EXTRA_BITS
        if self.items.squared:
            return [isqrt(key << 2 * bits) for key in keys]
        return [key << bits for key in keys]

    def _linked(self, from_a: list[int], from_b: list[int], size_a: int, size_b: int) -> list[int]:
        size = size_a + size_b
        return [(size_a * x + size_b * y) // size for x, y in zip(from_a, from_b)]


def start_table(items: Items, linkage: str) -> Table:
    """Return the table in which every item is its own cluster."""
    return AverageTable(items, linkage) if linkage == "average" else Table(items, linkage)
