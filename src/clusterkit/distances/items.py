"""The things being clustered: their names, and the distances between them.

Inside the package an *item* is a position in the input, so equal points stay separate. Its *name*
is what users see, and its *label* is the name as it prints.

Distances are compared as integer *keys*. A distance is key/scale or, where roots are involved,
sqrt(key)/scale, with one scale for all the items. So comparing keys is both exact and quick.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice, repeat
from math import isqrt
from operator import itemgetter
from reprlib import repr as quoted
from typing import Any

from ..basics.exact import Exact, Plain, Root, plain_ratio, plain_root, reach, simplest, square
from ..basics.layout import abridged, label
from ..basics.numerals import over_one_scale


class Items(ABC):
    """Named items with a distance between each two."""

    count: int
    names: Sequence[Any]
    scale: int
    squared: bool  # whether keys stand for squared distances
    keeps_roots = False  # whether sqrt(25) stays so, or becomes 5
    measure = "distances from a matrix"

    @abstractmethod
    def key(self, a: int, b: int) -> int:
        """Return the key between two items."""

    @abstractmethod
    def keys_before(self, item: int) -> list[int]:
        """Return the key from `item` to each earlier item."""

    @abstractmethod
    def keys_after(self, item: int) -> list[int]:
        """Return the key from `item` to each later item."""

    def nearest_before(self, item: int) -> tuple[int, list[int]]:
        """Return the smallest key from `item` to an earlier item, and the items at that key."""
        keys = self.keys_before(item)
        least = min(keys)
        unique = keys.count(least) == 1
        return least, [keys.index(least)] if unique else positions_within(keys, least)

    def distance(self, a: int, b: int) -> Exact:
        """Return the distance between two items."""
        return self.exact(self.key(a, b))

    def exact(self, key: int, stretch: int = 1) -> Exact:
        """Return the distance that a key stands for, on a scale `stretch` times the items' own."""
        scale = self.scale * stretch
        if not self.squared:
            return Fraction(key, scale)
        root = Root(Fraction(key, scale**2))
        return root if self.keeps_roots else simplest(root)

    def plain(self, keys: Iterable[int], stretch: int = 1) -> list[Plain]:
        """Like `exact`, for several keys, and as plain numbers."""
        scale = self.scale * stretch
        if self.squared:
            return list(map(plain_root, keys, repeat(scale**2)))
        return list(map(plain_ratio, keys, repeat(scale)))

    def largest_key_within(self, threshold: Exact) -> int:
        """Return the largest key whose distance is <= `threshold`."""
        key = int(reach(threshold) * self.scale**2)
        return key if self.squared else isqrt(key)

    def label(self, item: int) -> str:
        """Return an item's name as it prints."""
        return label(self.names[item])

    @cached_property
    def labels(self) -> Sequence[str]:
        """Every item's label."""
        return list(map(self.label, range(self.count)))

    @cached_property
    def namesakes(self) -> list[int]:
        """For each item, the first item with the same name. Only equal points share one."""
        return [self._by_name[name] for name in self.names]

    def find(self, name: Any) -> int | None:
        """Return the first item with this name, or else with this printed form."""
        name = tuple(name) if isinstance(name, list) else name
        if isinstance(name, Hashable) and (item := self._by_name.get(name)) is not None:
            return item
        return self._find_printed(name)

    def item(self, name: Any, where: str) -> int:
        """Like `find`, but refuse an unknown name."""
        if (item := self.find(name)) is None:
            raise ValueError(
                f"{where} has {quoted(name)}, which is not an item; "
                f"the items are {abridged(range(self.count), self.label)}"
            )
        return item

    def _find_printed(self, name: Any) -> int | None:
        text = label(name)
        return self._by_label.get(text, self._by_label.get(text.replace(" ", "")))

    @cached_property
    def _by_name(self) -> dict[Any, int]:
        return _first_positions(self.names)

    @cached_property
    def _by_label(self) -> dict[str, int]:
        unspaced = [text.replace(" ", "") for text in self.labels]
        return _first_positions(unspaced) | _first_positions(self.labels)


def positions_within(keys: Sequence[int], most: int) -> list[int]:
    """Return the positions of the keys that are <= `most`."""
    return [position for position, key in enumerate(keys) if key <= most]


def _first_positions(values: Sequence[Any]) -> dict[Any, int]:
    return dict(zip(reversed(values), reversed(range(len(values)))))


def members_of(assignment: Sequence[int], k: int) -> list[list[int]]:
    """Return the items of each of `k` clusters."""
    clusters: list[list[int]] = [[] for _ in range(k)]
    for item, cluster in enumerate(assignment):
        clusters[cluster].append(item)
    return clusters


class Triangle(Items):
    """Items whose keys are stored: ``upper[a]`` runs from item a to each later item.

    Every row ends at the last item, so ``upper[a][b - count]`` is the key between a and b.
    """

    def __init__(self, names: Sequence[Any], upper: list[list[int]], scale: int, squared: bool):
        self.count, self.names = len(names), names
        self.upper, self.scale, self.squared = upper, scale, squared

    def key(self, a: int, b: int) -> int:
        return 0 if a == b else self.upper[min(a, b)][max(a, b) - self.count]

    def keys_before(self, item: int) -> list[int]:
        return list(map(itemgetter(item - self.count), self.upper[:item]))

    def keys_after(self, item: int) -> list[int]:
        return self.upper[item].copy()

    def plain_after(self, item: int) -> list[Plain]:
        """Return the distance from `item` to each later item, as plain numbers."""
        return self.plain(self.upper[item])

    def as_data(self) -> Items:
        """Return these items in a form that can be clustered."""
        return self


def triangle_of(names: Sequence[Any], distances: Sequence[Exact]) -> Triangle:
    """Store the distances of an upper triangle, given row by row without its diagonal."""
    rational = [distance for distance in distances if not isinstance(distance, Root)]
    if len(rational) == len(distances):
        keys, scale = over_one_scale(rational)
        return Triangle(names, upper_rows(keys, len(names)), scale, squared=False)
    squares, scale = over_one_scale([square(distance) for distance in distances])
    keys = [key * scale for key in squares]
    return Triangle(names, upper_rows(keys, len(names)), scale, squared=True)


def upper_rows(keys: Iterable[int], count: int) -> list[list[int]]:
    """Cut a flat upper triangle into its rows, the last of them empty."""
    remaining = iter(keys)
    return [list(islice(remaining, length)) for length in reversed(range(count))]
