"""Items that have coordinates. Each column is held exactly, as integers over one scale."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from math import lcm
from operator import add, sub
from typing import Any, NamedTuple

from ..basics.coordinates import read_point
from ..basics.exact import Point, plain, plain_ratio
from ..basics.notation import in_full
from .items import Items
from .packed import PackedColumns


class Axis(NamedTuple):
    """One coordinate of every point: item i is at ``values[i] / scale``."""

    name: str
    values: Sequence[int]
    scale: int


class Points(Items):
    """Points under a metric. Without `names` they are named by value.

    `bare` says that they were given as numbers (5) and not as tuples ((5,)).
    """

    keeps_roots = True

    def __init__(
        self, axes: Sequence[Axis], metric: str, names: Sequence[Any] | None, bare: bool = False
    ) -> None:
        self.axes, self.metric, self.bare = axes, metric, bare
        self.count = len(axes[0].values)
        self.scale = lcm(*(axis.scale for axis in axes))
        self.weights = [self.scale // axis.scale for axis in axes]
        self.squared = metric == "euclidean" and len(axes) > 1
        self.measure = f"{metric.title() if len(axes) > 1 else 'absolute'} distance"
        self.by_value = names is None
        if names is not None:
            self.names = names

    def point(self, item: int) -> Point:
        """Return an item's coordinates."""
        return tuple(Fraction(axis.values[item], axis.scale) for axis in self.axes)

    def whole_point(self, item: int) -> tuple[int, ...]:
        """Return an item's coordinates times `scale`."""
        return tuple([axis.values[item] * w for axis, w in zip(self.axes, self.weights)])

    def item_at(self, point: Point) -> int | None:
        """Return the first item whose plain coordinates are those of `point`."""
        first, wanted = round(point[0] * self.axes[0].scale), self.plain_point(point)
        slack = (abs(first) >> 50) + 1  # more than a float's rounding
        low, high = first - slack, first + slack
        near = [item for item, x in enumerate(self.axes[0].values) if low <= x <= high]
        return next((item for item in near if self.plain_point(self.point(item)) == wanted), None)

    def mean(self, members: Sequence[int]) -> Point:
        """Return the mean of some items."""
        return tuple(
            Fraction(sum([values[item] for item in members]), scale * len(members))
            for _, values, scale in self.axes
        )

    def plain_point(self, point: Point) -> Any:
        """Return a point as a record hands it out: a number or a tuple, like the data."""
        return plain(point[0]) if self.bare else tuple(map(plain, point))

    def written(self, coordinates: Iterable[str]) -> str:
        """Put printed coordinates together: "5" or "(2, 10)"."""
        return ("({})" if len(self.axes) > 1 else "{}").format(", ".join(coordinates))

    @cached_property
    def plain_rows(self) -> list[tuple[Any, ...]]:
        """Every item's coordinates, as plain numbers."""
        return list(zip(*(map(plain_ratio, axis.values, repeat(axis.scale)) for axis in self.axes)))

    @cached_property
    def names(self) -> Sequence[Any]:  # type: ignore[override]
        return [row[0] for row in self.plain_rows] if self.bare else self.plain_rows

    def label(self, item: int) -> str:
        if not self.by_value:
            return super().label(item)
        return self.written(map(in_full, self.point(item)))

    def _find_printed(self, name: Any) -> int | None:
        if not self.by_value:
            return super()._find_printed(name)
        with suppress(ValueError, TypeError):
            point = read_point(name, "a name", len(self.axes))
            return self._by_name.get(self.plain_point(point))
        return None

    def key_between(self, p: Sequence[int], q: Sequence[int]) -> int:
        """Return the key between two points with integer coordinates."""
        gaps = map(sub, p, q)
        return sum([gap * gap for gap in gaps] if self.squared else map(abs, gaps))

    def key(self, a: int, b: int) -> int:
        return self.key_between(self.whole_point(a), self.whole_point(b))

    def keys_before(self, item: int) -> list[int]:
        return self._keys(item, 0, item)

    def keys_after(self, item: int) -> list[int]:
        return self._keys(item, item + 1, self.count)

    def _keys(self, item: int, start: int, stop: int) -> list[int]:
        if self.squared:
            return self._packed.squares(item, start, stop)
        gaps = (map(abs, map(sub, c[start:stop], repeat(c[item]))) for c in self._whole_columns)
        keys = list(next(gaps))
        for more in gaps:
            keys = list(map(add, keys, more))
        return keys

    @cached_property
    def _packed(self) -> PackedColumns:
        return PackedColumns([axis.values for axis in self.axes], self.weights)

    @cached_property
    def _whole_columns(self) -> list[list[int]]:
        return [[x * weight for x in axis.values] for axis, weight in zip(self.axes, self.weights)]
