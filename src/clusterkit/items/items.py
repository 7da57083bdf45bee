"""The things being clustered: their names, their distances, and how exact those are.

An *item* is a position in the input, so equal points stay separate. Its *name* is what users see,
and its *label* is the name as it prints.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from reprlib import repr as quoted
from typing import Any

from ..algorithms.distances import METRICS, Number, Point, Table, distance_table, sqrt
from ..algorithms.ties import Ties
from ..printing.layout import FEW, abridged, label
from ..printing.notation import short_form
from .values import HUGE, coordinates, is_computed, meant, option, plain, read_length, read_number


class SquaredTies(Ties):
    """For squared distances, whose noise grows with their root."""

    def reach(self, distance: Number) -> Number:
        return max(distance, super().reach(sqrt(distance)) ** 2)


class Items:
    """Points, whose `numbers` are a column for each of their `axes`; or else a table of distances.

    Without `names`, points are named by value. `bare` ones were given as 5, and not as (5,).
    """

    metric = named_by = ""  # the metric has no name if it is the user's own
    measure = "distances from a matrix"
    roots = False  # whether a distance of 5 prints as sqrt(25)

    def __init__(self, names: Any, numbers: Table, axes: Sequence[str] = (), bare: bool = False):
        self.axes, self.bare, self.count, self.by_value = axes, bare, len(numbers[0]), not names
        self._names, self._given = names, numbers
        # Here, once, the numbers become fractions or floats.
        whole = (x for row in numbers if int in set(map(type, row)) for x in row if type(x) is int)
        self.exact = self.count <= FEW or any(abs(x) > HUGE for x in whole)
        self.number: Any = meant if self.exact else float
        self.numbers: Table = [list(map(self.number, row)) for row in numbers]
        self.is_noisy = not self.exact or any(map(is_computed, chain(*self.numbers)))
        self.noise = 1e-15 * math.fsum(map(_magnitude, self.numbers if axes else self.numbers[:1]))
        self.points: Any = list(zip(*self.numbers)) if axes else range(self.count)
        self.distance: Any = self.between

    def measured_by(self, metric: Any) -> "Items":
        """Return these points under a metric: its name, or the user's function."""
        name = "" if callable(metric) else option(metric, "metric", METRICS)
        points = object.__new__(Items)
        vars(points).update(vars(self), metric=name, is_noisy=self.is_noisy or not name)
        points.roots, word = name == "euclidean" and len(self.axes) > 1, name.title()
        word = "squared Euclidean" if name == "squared" else word if self.axes[1:] else "absolute"
        own = f"distances by {getattr(metric, '__name__', 'your function')}"
        points.measure = f"{word} distance" if name else own
        # In floats `math.dist` is the same formula as `euclidean`, and much quicker.
        metrics = METRICS if self.exact else METRICS | {"euclidean": math.dist}
        points.distance = metrics[name] if name else partial(self._own_distance, metric)
        return points

    def _own_distance(self, metric: Any, p: Point, q: Point) -> Any:
        distance = metric(tuple(map(plain, p)), tuple(map(plain, q)))
        if type(distance) is not float or not 0 <= distance < 1e300:
            distance = read_length(distance, "the metric's result")
        return self.number(distance)

    def between(self, a: int, b: int) -> Any:
        """Return the distance between two items."""
        return self.distance(self.points[a], self.points[b]) if self.axes else self.numbers[a][b]

    def distances(self, item: int, others: Any) -> list[Any]:
        """Return an item's distance to each of some points."""
        return list(map(partial(self.distance, self.points[item]), others))

    def table(self) -> Table:
        """Return a new table of the distances."""
        return distance_table(self.points, self.distance)

    def matrix(self, names: Any, labels: list[str], table: Table, places: int | None) -> "Items":
        """Return items for a table that was worked out from these, and so is as exact as they."""
        items = Items(names, [[0]])
        kept = {k: getattr(self, k) for k in ("exact", "number", "is_noisy", "noise", "metric")}
        vars(items).update(kept, roots=self.roots, places=places, labels=labels, numbers=table)
        items.count, items.points = len(table), range(len(table))
        return items

    def ties(self, rule: str = "first", given: Iterable[Number] = (), power: int = 0) -> Ties:
        """Return what counts as a tie here, beside some `given` seeds or a threshold.

        That is between the metric's distances or, with a `power`, between lengths or squares.
        """
        rule = option(rule, "tie_break", ("first", "last"))
        if not self.is_noisy and not any(map(is_computed, given)):
            return Ties(rule)
        squared = power == 2 if power else self.metric == "squared"
        return (SquaredTies if squared else Ties)(rule, 1e-14, self.noise)

    @cached_property
    def places(self) -> int | None:
        """The decimal places of the working, or None if it shows fractions and roots."""
        numbers: set[Any] = set(chain(*self.numbers))
        if self.exact and any(10**25 % x.denominator for x in numbers):
            return None
        used = next((n for n in range(4) if all(round(x, n) == x for x in numbers)), 4)
        return used + 2 if used or max(map(abs, numbers)) > 10**9 else None

    def read_point(self, value: Any, where: str) -> Point:
        """Read a point, which must have as many coordinates as the data."""
        point = tuple(read_number(x, where) for x in coordinates(value, where))
        if len(point) != len(self.axes):
            raise ValueError(f"{where} has {quoted(value)}; give {len(self.axes)} coordinates each")
        return point

    def plain_point(self, point: Point) -> Any:
        """Return a point as a record hands it out: a number or a tuple, like the data."""
        return plain(point[0]) if self.bare else tuple(map(plain, point))

    def written(self, numbers: Iterable[str]) -> str:
        """Put printed coordinates together: "5" or "(2, 10)"."""
        return ("({})" if len(self.axes) > 1 else "{}").format(", ".join(numbers))

    @cached_property
    def names(self) -> Any:
        """Every item's name."""
        return self._names or list(map(self.plain_point, zip(*self._given)))

    def named(self, members: Iterable[int]) -> list[Any]:
        """Return some items' names."""
        return list(map(self.names.__getitem__, members))

    def label(self, item: int) -> str:
        """Return an item's name as it prints."""
        if not self.by_value:
            return label(self.names[item])
        exact = map(meant, self.points[item])
        return self.written(short_form(x.numerator, x.denominator) or repr(plain(x)) for x in exact)

    @cached_property
    def labels(self) -> list[str]:
        """Every item's label."""
        return list(map(self.label, range(self.count)))

    @cached_property
    def _first_named(self) -> dict[Any, int]:
        """The first item with each name. Only equal points share one."""
        return dict(zip(reversed(self.names), reversed(range(self.count))))

    @cached_property
    def namesakes(self) -> list[int]:
        """For each item, the first item with the same name."""
        return [self._first_named[name] for name in self.names]

    def find(self, name: Any) -> int | None:
        """Return the first item with this name, or else with this label, spaces and case aside."""
        if self.by_value and not (isinstance(name, Hashable) and name in self._first_named):
            with suppress(ValueError):
                name = self.plain_point(self.read_point(name, "a name"))
        if isinstance(name, Hashable) and name in self._first_named:
            return self._first_named[name]
        return self._labelled.get(label(name), self._labelled.get(_loosely(label(name))))

    def item(self, name: Any, where: str) -> int:
        """Like `find`, but refuse an unknown name."""
        if (item := self.find(name)) is None:
            items = f"the items are {abridged(range(self.count), self.label)}"
            raise ValueError(f"{where} has {quoted(name)}, which is not an item; {items}")
        return item

    @cached_property
    def _labelled(self) -> dict[str, int]:
        exact = {text: item for item, text in enumerate(self.labels)}
        alike = Counter(map(_loosely, exact))
        return {_loosely(t): item for t, item in exact.items() if alike[_loosely(t)] == 1} | exact


def _loosely(text: str) -> str:
    return text.replace(" ", "").casefold()


def _magnitude(column: list[Number]) -> Number:
    """Return a column's largest size, wild values aside: one must not make all the others tie."""
    sizes: list[Any] = sorted(filter(None, map(abs, column))) or [1e-100]
    wild = 1000 * sizes[(len(sizes) - 1) // 2]
    return next(size for size in reversed(sizes) if size <= wild)  # type: ignore[no-any-return]
