"""Items that have coordinates, and the metric that measures between them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from reprlib import repr as quoted
from typing import Any, NamedTuple, TypeAlias

from ..algorithms.distances import Metric, Number, NumberRows, Point, distance_table
from ..printing.notation import short_form
from .arguments import Name, is_collection, listed
from .items import Items
from .metrics import ABSOLUTE, EUCLIDEAN, MetricRow
from .numbers import read_length, read_number
from .precision import (
    FLOAT_NOISE,
    InexactTies,
    intended_fraction,
    is_computed,
    numbers_and_precision,
    plain,
)

# A point as users are handed it: a number or a tuple of them, like their data. Only they know
# which, and a type checker would refuse either use of a union.
PlainPoint: TypeAlias = Any


class Coordinates(NamedTuple):
    """Points as they were read: a column of numbers for each of the `axes`."""

    axes: Sequence[str]
    columns: NumberRows
    names: Sequence[Name] | None  # None if they are named by value
    bare: bool  # whether they were given as 5, and not as (5,)
    named_by: str = ""
    frame_index: Sequence[object] = ()
    headings: Sequence[str] = ()  # of all the data's columns, unless we made them up


class Points(Items):
    """Points under a `metric`."""

    def __init__(
        self, given: Coordinates, metric: MetricRow = EUCLIDEAN, is_noisy: bool = False
    ) -> None:
        self.given = given
        self.axes = given.axes
        self.named_by = given.named_by
        self.frame_index = given.frame_index
        self.by_value = given.names is None
        self.count = len(given.columns[0])
        self.numbers, precision = numbers_and_precision(
            given.columns, self.count, noise_from=given.columns
        )
        self.points: list[Point] = list(zip(*self.numbers))
        self.metric = ABSOLUTE if metric.is_absolute_on_a_line and len(self.axes) == 1 else metric
        self.measure = self.metric.title
        self.roots = self.metric.is_root
        self.distance: Metric = metric.function if metric.ties else self._inexact_distance
        if metric.for_floats and not precision.in_fractions:
            self.distance = metric.for_floats
        is_noisy = is_noisy or precision.is_noisy or not metric.ties
        self.precision = precision._replace(is_noisy=is_noisy, kind=metric.ties or InexactTies)

    def _inexact_distance(self, p: Point, q: Point) -> Number:
        """Call a metric such as the user's. It is given floats, as NumPy's ints would overflow."""
        distance = self.metric.function(tuple(map(float, p)), tuple(map(float, q)))
        # 1 - cosine may miss 0 by a hair, on either side.
        if isinstance(distance, float) and -FLOAT_NOISE <= distance < 1e300:
            return self.precision.number(float(distance) if distance > FLOAT_NOISE else 0)
        return self.precision.number(read_length(distance, "the metric's result"))

    def with_noise_of(self, seeds: Sequence[Point]) -> "Points":
        """Return these points, but noisy if any seed is a computed float such as math.pi."""
        if self.precision.is_noisy or not any(map(is_computed, chain(*seeds))):
            return self
        return Points(self.given, self.metric, is_noisy=True)

    def between(self, a: int, b: int) -> Number:
        return self.distance(self.points[a], self.points[b])

    def table(self) -> NumberRows:
        return distance_table(self.points, self.distance)

    def distances(self, item: int, centroids: Iterable[Point]) -> list[Number]:
        """Return an item's distance to each of some centroids."""
        point = self.points[item]
        return [self.distance(point, centroid) for centroid in centroids]

    @cached_property
    def names(self) -> Sequence[Name]:  # type: ignore[override]
        """Every item's name."""
        return self.given.names or list(map(self.plain_point, zip(*self.given.columns)))

    def label(self, item: int) -> str:
        if self.by_value:
            return self.written(map(_as_typed, self.points[item]))
        return super().label(item)

    def find(self, name: object) -> int | None:
        """Like `Items.find`; but a name that is a point may be written in any way."""
        item = super().find(name)
        if item is None and self.by_value:
            with suppress(ValueError):
                return super().find(self.plain_point(self.read_point(name, "a name")))
        return item

    def read_point(self, value: object, where: str) -> Point:
        """Read a point, which must have as many coordinates as the data."""
        point = tuple(read_number(number, where) for number in coordinates(value))
        if len(point) != len(self.axes):
            raise ValueError(f"{where} has {quoted(value)}; give {len(self.axes)} coordinates each")
        return point

    def plain_point(self, point: Point) -> PlainPoint:
        """Return a point as users are handed it: a number or a tuple, like the data."""
        return plain(point[0]) if self.given.bare else tuple(map(plain, point))

    def written(self, numbers: Iterable[str]) -> str:
        """Put printed coordinates together: "5" or "(2, 10)"."""
        joined = ", ".join(numbers)
        return f"({joined})" if len(self.axes) > 1 else joined


def coordinates(point: object) -> list[object]:
    """Return the coordinates, still unread, of a point such as 5 or (2, 10)."""
    return listed(point, "a point") if is_collection(point) else [point]


def _as_typed(number: Number) -> str:
    exact = intended_fraction(number)
    return short_form(exact.numerator, exact.denominator) or repr(plain(exact))
