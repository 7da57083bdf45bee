"""Reading points from a plain list, dict or array of rows."""

from collections.abc import Mapping, Sequence, Sized
from itertools import combinations
from math import isclose
from typing import NamedTuple

from ..algorithms.distances import Number
from ..printing.words import abridged, counted, listing
from .arguments import Name, distinct_names, is_collection, limit_items, listed
from .numbers import read_numbers
from .points import Coordinates, coordinates

MOST_SPELT_OUT = 20  # columns in an offer, so that a message stays short
LIKE_DISTANCES = (
    "the rows look like a matrix of distances or similarities; use DistanceMatrix(rows),"
    " DistanceMatrix.parse(text) or DistanceMatrix.from_similarities; or, if they are points,"
)


class PlainRows(NamedTuple):
    """Rows that are all as long as each other, with their cells still unread."""

    cells: Sequence[Sequence[object]]
    names: list[Name] | None
    bare: bool
    may_be_columns: bool  # as a dict's lists may, if they are longer than it has keys

    def where(self, row: int) -> str:
        """Name a row in a message."""
        return f"item {self.names[row]}" if self.names else f"data[{row}]"

    def axes(self) -> list[str]:
        """Name the columns."""
        count = len(self.cells[0])
        return list("xyz"[:count]) if count <= 3 else [f"x{n}" for n in range(count)]

    def coordinates(self) -> Coordinates:
        """Read every cell as a number."""
        columns = [read_numbers(column, self.where) for column in zip(*self.cells)]
        return Coordinates(self.axes(), columns, self.names, self.bare)


def read_rows(data: object, most: int) -> PlainRows:
    """Read up to `most` rows. A dict's keys name them, unless it holds the columns x and y."""
    names = None
    if isinstance(data, Mapping) and _holds_columns(data):
        data = zip(*read_rows(data.values(), most=3).cells)
    elif isinstance(data, Mapping):
        names = distinct_names(data, "data")
        data = data.values()
    given = listed(data, "data (the first argument)", most)
    limit_items(len(given), most)
    cells = [row if type(row) is tuple else coordinates(row) for row in given]
    length = len(cells[0])
    bare = length == 1 and not any(map(is_collection, given))
    may_be_columns = bool(names) and length > len(cells) and not isinstance(given[0], tuple)
    rows = PlainRows(cells, names, bare, may_be_columns)
    for number, row in enumerate(cells):
        if not row or len(row) != length:
            advice = "give each as many coordinates as the first (a triangle needs DistanceMatrix)"
            raise ValueError(f"{rows.where(number)} has length {len(row)}; {advice}")
    return rows


def _holds_columns(data: Mapping[object, object]) -> bool:
    """Say whether a dict is like {"x": [...], "y": [...]}.

    Tuples are points. So are lists under capitals, unless there are more numbers than keys.
    """
    names = list(data)
    first = next(iter(data.values()), None)
    if not are_axes(names) or not isinstance(first, Sized) or isinstance(first, str | tuple):
        return False
    return names[0] == "x" or len(first) > len(names)


def are_axes(names: Sequence[object]) -> bool:
    return [str(name).lower() for name in names] in (["x", "y"], ["x", "y", "z"])


class Reading(NamedTuple):
    """One way to read some data: the ``columns=`` that asks for it, and how many items it gives."""

    columns: Sequence[object]
    items: int


def ways_out(readings: Sequence[Reading]) -> str:
    """Spell out the ``columns=`` for each way to read some data."""
    if not readings:
        return "give columns of numbers"
    differ_in_items = len({reading.items for reading in readings}) > 1
    offers = []
    for columns, items in readings:
        offer = f"columns={list(columns)!r}"
        if len(columns) > MOST_SPELT_OUT:
            offer = f"a columns= that lists all {len(columns):,} of {abridged(columns, repr)}"
        offers.append(f"{offer} for {counted(items, 'item')}" if differ_in_items else offer)
    return f"say which are the coordinates, with {listing(offers, 'or')}"


def looks_like_distances(columns: Sequence[Sequence[Number | None]]) -> bool:
    """Spot a matrix by its diagonal, and by halves that agree, or of which one is empty."""
    size = min(len(columns), len(columns[0]))
    diagonal = {round(columns[n][n] or 0, 12) for n in range(size)}
    if diagonal not in ({0}, {1}):
        return False
    pairs = list(combinations(range(size), 2))
    upper = [columns[b][a] or 0 for a, b in pairs]
    lower = [columns[a][b] or 0 for a, b in pairs]
    if {*upper, *lower} == diagonal:  # equal points
        return False
    if not any(upper) or not any(lower):
        return True
    agree = [isclose(above, below) for above, below in zip(upper, lower) if above or below]
    return agree.count(True) > agree.count(False)  # a few slips do not hide it
