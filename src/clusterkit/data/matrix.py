"""`DistanceMatrix`: data given as distances, and the matrices in the agglomerative working."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ..basics.arguments import MOST_IN_MATRIX
from ..basics.exact import Plain, plain
from ..basics.layout import Block, abridged, columns, counted
from ..basics.notation import Notation
from ..basics.record import Record
from ..distances.items import Items, Triangle
from ..distances.linkage import Table
from .reading import read_points
from .shapes import read_triangle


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

    The two halves must agree, but the triangle inequality need not hold. Similarities are refused.
    """

    _triangle: Triangle

    def __init__(self, rows: Iterable[Any], labels: Iterable[Any] | None = None) -> None:
        self._triangle = read_triangle(rows, labels)

    @classmethod
    def parse(cls, text: str) -> "DistanceMatrix":
        """Read a matrix pasted from a PDF, a spreadsheet, R or Markdown.

        Cells are split by spaces, tabs, commas, semicolons or pipes, and an unused one is "-" or
        blank. Labels stand above, at the left, both or neither; numerals are labels only if they
        stand in both places and the diagonal is there. An entry is like 0.5, 1/3 or sqrt(18).

        >>> DistanceMatrix.parse('''
        ...       Oslo  Rome
        ... Rome  2.5
        ... Bern  7/2   sqrt(16)
        ... ''').rows
        [[0, 2.5, 3.5], [2.5, 0, 4], [3.5, 4, 0]]
        """
        from .pasted_matrix import parse_matrix

        return matrix_of(parse_matrix(text))

    @classmethod
    def from_points(cls, data: Any, metric: str | None = None) -> "DistanceMatrix":
        """Work out the "euclidean" (the default) or "manhattan" distance between each two points.

        >>> print(DistanceMatrix.from_points("P(0, 0), Q(1, 1), R(3, 4)"))
           P        Q         R
        P  0  sqrt(2)  sqrt(25)
        Q           0  sqrt(13)
        R                     0
        """
        return matrix_of(Table(read_points(data, metric, MOST_IN_MATRIX)))

    @cached_property
    def labels(self) -> list[Any]:
        """The items' names, in order."""
        return list(self._triangle.names)

    @cached_property
    def rows(self) -> list[list[Plain]]:
        """The full square."""
        rows: list[list[Plain]] = []
        for item in range(len(self)):
            rows.append([row[item] for row in rows] + [0] + self._triangle.plain_after(item))
        return rows

    def __getitem__(self, pair: tuple[Any, Any]) -> Plain:
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise TypeError("index a matrix with two labels, as in matrix['A', 'B'], or use .rows")
        a, b = (self._triangle.item(name, "the index") for name in pair)
        return plain(self._triangle.distance(a, b))

    def __len__(self) -> int:
        return self._triangle.count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DistanceMatrix):
            return NotImplemented
        return self._triangle.labels == other._triangle.labels and self.rows == other.rows

    def __str__(self) -> str:
        return "\n".join(matrix_lines(self._triangle))

    def _describe(self) -> str:
        return f"{counted(len(self), 'item')}: {abridged(range(len(self)), self._triangle.label)}"


def matrix_of(triangle: Triangle) -> DistanceMatrix:
    """Wrap distances that are already read."""
    matrix = DistanceMatrix.__new__(DistanceMatrix)
    matrix._triangle = triangle
    return matrix


def matrix_lines(triangle: Triangle, decimals: int | None = None) -> Block:
    """Print the upper triangle."""
    size = triangle.count
    labels = [triangle.label(item) for item in range(size)]
    upper = [[triangle.distance(a, b) for b in range(a + 1, size)] for a in range(size)]
    brief = Notation((distance for row in upper for distance in row), decimals).brief
    rows = [[labels[a], *[""] * a, "0", *map(brief, row)] for a, row in enumerate(upper)]
    return columns([["", *labels], *rows], right=True)


def read_items(data: Any, metric: str | None, most: int) -> Items:
    """Read the data of an algorithm that needs only distances: a matrix, or points."""
    if not isinstance(data, DistanceMatrix):
        return read_points(data, metric, most)
    if metric is not None:
        raise ValueError("a DistanceMatrix already holds the distances; leave metric out")
    return data._triangle.as_data()
