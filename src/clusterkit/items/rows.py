"""Reading points from a plain list, dict or array of rows."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, combinations
from math import comb, isclose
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
LIKE_PAIRS = (
    "the data looks like the distances between pairs;"
    " give them as a triangle, as in DistanceMatrix([[1, 4], [2]], labels='ABC')"
)
PAIR = r"""(?x)
      (?:d_?)? (\D\d*) (\D\d*)                                  # AB, P1P2, dAB
    | d_? (\d) (\d)                                             # d12
    | (?:d\()? \W* (\w[\w\ ]{,30}?) (?:\ to\ |[\W_]+) (\w[\w\ ]*) \W*  # A-B, A to B, d(A, B)
"""


class PlainRows(NamedTuple):
    """Rows that are all as long as each other, with their cells still unread."""

    cells: Sequence[Sequence[object]]
    names: list[Name]  # or none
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
        return Coordinates(self.axes(), columns, self.names or None, self.bare)


def read_rows(data: object, most: int) -> PlainRows:
    """Read up to `most` rows. A dict's keys name them, unless it holds the columns x and y."""
    names = []
    if isinstance(data, Mapping) and not hasattr(data, "toarray"):  # one sparse matrix is a dict
        names = distinct_names(data, "data")
        data = data.values()
    given = listed(data, "data (the first argument)", most)
    limit_items(len(given), most)
    cells = [row if type(row) is tuple else coordinates(row) for row in given]
    length = len(cells[0])
    bare = not any(map(is_collection, given))
    are_lists = bool(names) and not (bare or isinstance(given[0], tuple))
    rows = PlainRows(cells, names, bare, may_be_columns=are_lists and length > len(cells))
    for number, row in enumerate(cells):
        if not row or len(row) != length:
            raise ValueError(
                f"{rows.where(number)} has length {len(row)};"
                " give each as many coordinates as the first (a triangle needs DistanceMatrix)"
            )
    # X and Y may well be two points, so capitals are columns only if they are long.
    if are_lists and are_axes(names) and (rows.may_be_columns or "x" in names):
        return read_rows(zip(*cells), most)
    return rows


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
    diagonal = {round(columns[n][n] or 0, 3) for n in range(size)}  # libraries leave noise there
    if diagonal not in ({0}, {1}):
        return False
    pairs = list(combinations(range(size), 2))
    upper = [columns[b][a] or 0 for a, b in pairs]
    lower = [columns[a][b] or 0 for a, b in pairs]
    if {*upper, *lower} == diagonal:  # equal points
        return False
    if not any(upper) or not any(lower):
        return True
    agree = [isclose(a, b, rel_tol=1e-5) for a, b in zip(upper, lower) if a or b]
    return agree.count(True) > agree.count(False)  # a few slips do not hide it


def are_all_pairs(names: Sequence[Name]) -> bool:
    """Say whether names are like AB, AC and BC: all the pairs of three or more things."""
    pairs = set()
    for name in names:
        match = re.fullmatch(PAIR, str(name))
        if not match:
            return False
        pairs.add(frozenset(filter(None, match.groups())))
    things = len(set(chain(*pairs)))
    return things >= 3 and sum(len(pair) == 2 for pair in pairs) == comb(things, 2)
