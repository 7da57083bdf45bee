"""`DistanceMatrix`: data given as distances, in any of the shapes that people write."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import chain, combinations, islice, product
from math import isclose
from operator import ge, gt, le, lt, ne
from typing import Any

from ..items.items import Items
from ..items.values import (
    MOST_IN_MATRIX,
    distinct_names,
    limit_items,
    listed,
    meant,
    plain,
    read_length,
)
from ..printing.layout import abridged, counted
from ..printing.record import Frozen, Record
from ..tables.columns import counts, numeric_column
from ..working.base import matrix_lines
from .points import read_items

_SHAPES = (lambda row, column: True), le, ge, lt, gt, ne  # each says which cells are written
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class DistanceMatrix(Record):
    """The distances between labelled items, for `nearest_neighbour` and `agglomerative`.

    `rows` is a full square, a square with one half zero or None, or an upper or lower triangle with
    or without its diagonal; as a list, a dict of rows or a pandas frame. The number of `labels`
    says whether a triangle has its diagonal. Without labels, a diagonal is all zero and the items
    are A, B, C, ...

    >>> matrix = DistanceMatrix([[1, 4], [2]])
    >>> print(matrix)
       A  B  C
    A  0  1  4
    B     0  2
    C        0
    >>> matrix["C", "A"], matrix.labels, matrix.rows
    (4, ['A', 'B', 'C'], [[0, 1, 4], [1, 0, 2], [4, 2, 0]])

    The two halves must agree, but the triangle inequality need not hold. For similarities, use
    `from_similarities`.
    """

    def __init__(self, rows: Any, labels: Iterable[Any] | None = None) -> None:
        self._distances = rows if isinstance(rows, Items) else _read(rows, labels, 0)
        self._title = f"{counted(len(self), 'item')}: {abridged(self._distances.labels)}"

    @classmethod
    def parse(cls, text: str) -> "DistanceMatrix":
        """Read a matrix pasted from a PDF, a spreadsheet, Markdown, pandas, NumPy, R or Octave.

        Any are split by spaces, tabs, commas, semicolons or pipes, and an unused one is "-" or
        blank. Labels stand above, at the left, both or neither; numerals are labels only if they
        stand in both places. An entry is like 0.5, 1/3 or sqrt(18).

        >>> DistanceMatrix.parse('''
        ...       Oslo  Rome
        ... Rome  2.5
        ... Bern  7/2   sqrt(16)
        ... ''').rows
        [[0, 2.5, 3.5], [2.5, 0, 4], [3.5, 4, 0]]
        """
        return cls(text)

    @classmethod
    def from_similarities(cls, rows_or_text: Any, labels: Any = None) -> "DistanceMatrix":
        """Return the distances 1 - s, for similarities as rows or as text. Their diagonal is 1.

        >>> DistanceMatrix.from_similarities([[1, 0.7], [0.7, 1]]).rows
        [[0, 0.3], [0.3, 0]]
        """
        return cls(_read(rows_or_text, labels, 1))

    @classmethod
    def from_points(cls, data: Any, metric: Any = None) -> "DistanceMatrix":
        """Work out the distance between each two points, by a `metric` as for the algorithms.

        >>> print(DistanceMatrix.from_points("P(0, 0), Q(1, 1), R(3, 4)"))
           P        Q         R
        P  0  sqrt(2)  sqrt(25)
        Q           0  sqrt(13)
        R                     0
        """
        points = read_items(data, metric, MOST_IN_MATRIX)
        return cls(points.matrix(points.names, points.labels, points.table(), points.places))

    @property
    def labels(self) -> list[Any]:
        """The items' names, in order."""
        return list(self._distances.names)

    @cached_property
    def rows(self) -> list[list[float]]:
        """The full square. It cannot be edited."""
        return Frozen(Frozen(map(plain, row)) for row in self._distances.numbers)

    def __getitem__(self, pair: tuple[Any, Any]) -> float:
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise TypeError("index a matrix with two labels, as in matrix['A', 'B'], or use .rows")
        return plain(self._distances.between(*(self._distances.item(n, "the index") for n in pair)))

    def __len__(self) -> int:
        return self._distances.count

    def __eq__(self, other: Any) -> bool:
        alike = type(other) is type(self) and self._distances.labels == other._distances.labels
        return alike and self.rows == other.rows

    def __str__(self) -> str:
        return "\n".join(matrix_lines(self._distances, self._distances.places))


def _read(rows: Any, labels: Any, diagonal: int) -> Items:
    if isinstance(rows, str):
        from ..pasting.text import parse_matrix

        items = parse_matrix(rows, diagonal)
        return items if labels is None else _read(items.numbers, labels, 0)
    if isinstance(labels, str):  # "ABCD" or "A, B, C, D"
        labels = words if len(words := labels.replace(",", " ").split()) > 1 else list(labels)
    if isinstance(rows, Mapping):
        if labels is not None:
            raise ValueError("the dict's keys already label the rows; leave labels out")
        labels, rows, given = list(rows), list(rows.values()), rows
        if all(isinstance(row, Mapping) for row in rows):
            labels = list(dict.fromkeys(chain(labels, *rows)))
            rows = (map(given.get(name, {}).get, labels) for name in labels)
    elif labels is None and hasattr(rows, "columns") and [*rows.columns] != [*range(len(rows))]:
        labels = list(rows.columns)
    rows = listed(rows, "rows", most := MOST_IN_MATRIX)
    cells = [[None if x != x else x for x in listed(row, "each row", most)] for row in rows]
    return read_matrix(cells, [] if labels is None else listed(labels, "labels"), [], diagonal)


def read_matrix(rows: Any, top: Any, left: Any, diagonal: int = 0, pasted: bool = False) -> Items:
    """Read rows, with None in their unused cells. Similarities have a `diagonal` of 1."""
    limit_items(len(rows), MOST_IN_MATRIX)
    rows = [_numbers(row, f"row {number} of the matrix") for number, row in enumerate(rows, 1)]
    fault = f"rows of {abridged([*map(len, rows)], most=30)} entries fit no square or triangle"
    fault += f" with the labels {abridged([*dict.fromkeys(top + left)])}" if top or left else ""
    for (names, down, across), shape in product(_readings(len(rows), top, left), _SHAPES):
        if any(len(row) != sum(shape(r, c) for c in across) for r, row in zip(down, rows)):
            continue
        at = {r: dict(zip([c for c in across if shape(r, c)], row)) for r, row in zip(down, rows)}
        square: Any = [[*map(at.get(r, {}).get, range(len(names)))] for r in range(len(names))]
        own = {meant(row[n]) for n, row in enumerate(square) if row[n] is not None}
        if own <= ({diagonal} if {*down} == {*across} else set()):
            table = _symmetric(square, names, diagonal, both_halves=shape is ne)
            if own or not _lacks_a_column(table, pasted, bool(left or (top and not pasted))):
                return Items(names, table)
            fault = "these may be similarities, lack a column, or have numerals on one side only"
        elif {*down} == {*across}:
            fault = f"the diagonal has {plain(max(own - {diagonal}))} where {diagonal} should be"
    advice = "write the diagonal and label both sides, or use from_points or from_similarities"
    raise ValueError(f"{fault}; {advice}")


def _numbers(row: list[Any], where: str) -> list[Any]:
    with suppress(ValueError):  # roots and mistakes both need a look at each cell
        return list(numeric_column("", row, str).cells)
    return [None if cell is None else read_length(cell, where, 100) for cell in row]


def _readings(size: int, top: Any, left: Any) -> Iterator[tuple[Any, Any, Any]]:
    """Yield the items that `size` rows may be about, and which of them are rows and columns."""
    top, left = distinct_names(top, "the matrix"), distinct_names(left, "the matrix")
    for above in ([top] if top[0] in left else [top[1:], top]) if top and left else ():
        names = list(dict.fromkeys(left + above if set(above[:1]) <= set(left) else above + left))
        if len(names) <= min(len(above), size) + 1:  # the first label above may be a corner
            yield names, list(map(names.index, left)), list(map(names.index, above))
    letters = map("".join, chain(*(product(_LETTERS, repeat=n) for n in (1, 2, 3))))
    names, every = top or left or list(islice(letters, size + 1)), range(size + 1)
    if not (top and left) and len(top or left) in (0, size):
        yield names[:size], every[:-1], every[:-1]
    if not left and len(names) == size + 1:  # a triangle with no diagonal has one row fewer
        yield from ((names, every[1:], every[:-1]), (names, every[:-1], every[1:]))


def _lacks_a_column(table: Any, pasted: bool, labelled: bool) -> bool:
    """Say whether what was taken for a triangle with no diagonal is likely to be something else."""
    edge = [row[n] for n, row in enumerate(table[1:])]
    ones = len(edge) > 2 and set(edge) == {1} == {max(map(max, table))} and (pasted or not labelled)
    zeros, numerals = 2 * edge.count(0) > len(edge) > 1, not labelled and counts(table[0][1:], 2)
    return ones or (pasted and (zeros or numerals))


def _symmetric(square: Any, names: list[Any], diagonal: int, both_halves: bool) -> Any:
    """Return the distances. The halves of the square must agree, unless one of them is unused."""
    upper = [cell for n, row in enumerate(square) for cell in row[n + 1 :]]
    lower = [cell for n, column in enumerate(zip(*square)) for cell in column[n + 1 :]]
    for half, other in (upper, lower), (lower, upper):
        if not both_halves and not any(other) and None not in half:
            upper = lower = half
    table: Any = [[0.0] * len(names) for _ in names]
    for (a, b), above, below in zip(combinations(range(len(names)), 2), upper, lower):
        cell = below if above is None else above
        if below is not None and not isclose(cell, below, rel_tol=1e-12):
            halves = f"{plain(cell)} but d({names[b]}, {names[a]}) is {plain(below)}"
            raise ValueError(f"d({names[a]}, {names[b]}) is {halves}; is a cell or a row amiss?")
        if cell is None or (cell := 1 - meant(cell) if diagonal else cell) < 0:
            fault = "missing" if cell is None else f"{plain(cell)}, but cannot be negative"
            raise ValueError(f"d({names[a]}, {names[b]}) is {fault}; correct it")
        table[a][b] = table[b][a] = cell
    return table
