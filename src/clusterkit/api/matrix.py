"""`DistanceMatrix`: data given as distances."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from ..items.arguments import MOST_IN_MATRIX, Name, listed
from ..items.matrix import Matrix
from ..items.precision import plain
from ..items.rows import first_fields, listed_rows, read_rows
from ..items.shapes import Written, read_matrix, written_rows
from ..printing.record import Frozen
from ..printing.words import abridged, counted
from ..working.matrix import upper_triangle
from .inputs import Columns, Data, HoldsMatrix, MetricChoice, read_points

Labels = str | Iterable[Name] | None


class DistanceMatrix(HoldsMatrix):
    """The distances between labelled items, for `nearest_neighbour` and `agglomerative`.

    `rows` is a full square, a square with one half zero or None, or an upper or lower triangle with
    or without its diagonal; as a list, a dict of rows, records, a frame or a `Dataset`. The number
    of `labels` says whether a triangle has its diagonal. Without labels, a diagonal is all zero and
    the items are A, B, C, ...

    >>> matrix = DistanceMatrix([[1, 4], [2]])
    >>> print(matrix)
       A  B  C
    A  0  1  4
    B     0  2
    C        0
    >>> matrix["C", "A"], matrix.labels, matrix.rows
    (4, ['A', 'B', 'C'], [[0, 1, 4], [1, 0, 2], [4, 2, 0]])

    The two halves must agree to a millionth, but the triangle inequality need not hold. For
    similarities, use `from_similarities`.
    """

    def __init__(self, rows: Data | Matrix, labels: Labels = None) -> None:
        self._matrix = rows if isinstance(rows, Matrix) else _read(rows, labels, diagonal=0)
        self._title = f"{counted(len(self), 'item')}: {abridged(self._matrix.labels)}"

    @classmethod
    def parse(cls, text: str) -> "DistanceMatrix":
        """Read a matrix pasted from a PDF, a spreadsheet, Markdown, pandas, NumPy, R or Octave.

        Cells are parted by spaces, tabs, commas, semicolons or pipes. Each is like 0.5, 1/3 or
        sqrt(18), and an unused one is "-" or blank. Labels stand above, at the left, both or
        neither; numerals are labels only if they stand in both places.

        >>> DistanceMatrix.parse('''
        ...       Oslo  Rome
        ... Rome  2.5
        ... Bern  7/2   sqrt(16)
        ... ''').rows
        [[0, 2.5, 3.5], [2.5, 0, 4], [3.5, 4, 0]]
        """
        return cls(text)

    @classmethod
    def from_similarities(cls, rows_or_text: Data, labels: Labels = None) -> "DistanceMatrix":
        """Return the distances 1 - s, for similarities as rows or as text. Their diagonal is 1.

        >>> DistanceMatrix.from_similarities([[1, 0.7], [0.7, 1]]).rows
        [[0, 0.3], [0.3, 0]]
        """
        matrix = _read(rows_or_text, labels, diagonal=1)
        matrix.were_similarities = True
        return cls(matrix)

    @classmethod
    def from_points(
        cls, data: Data, metric: MetricChoice = None, *, columns: Columns = None
    ) -> "DistanceMatrix":
        """Work out the distance between each two points, with `metric` and `columns` as usual.

        >>> print(DistanceMatrix.from_points("P(0, 0), Q(1, 1), R(3, 4)"))
           P        Q         R
        P  0  sqrt(2)  sqrt(25)
        Q           0  sqrt(13)
        R                     0
        """
        points = read_points(data, metric, columns, MOST_IN_MATRIX)
        matrix = Matrix(list(points.names), points.table(), source=points)
        matrix.labels = points.labels
        matrix.frame_index = points.frame_index
        return cls(matrix)

    @property
    def labels(self) -> list[Name]:
        """The items' names, in order."""
        return list(self._matrix.names)

    @cached_property
    def rows(self) -> list[list[float]]:
        """The full square. It cannot be edited."""
        return Frozen(Frozen(map(plain, row)) for row in self._matrix.numbers)

    def __getitem__(self, pair: tuple[Name, Name]) -> float:
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise TypeError("index a matrix with two labels, as in matrix['A', 'B'], or use .rows")
        a, b = (self._matrix.item(name, "the index") for name in pair)
        return plain(self._matrix.between(a, b))

    def __len__(self) -> int:
        return self._matrix.count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DistanceMatrix):
            return False
        return self._matrix.labels == other._matrix.labels and self.rows == other.rows

    def __str__(self) -> str:
        return "\n".join(upper_triangle(self._matrix, self._matrix.places))


def _read(rows: object, labels: Labels, diagonal: int) -> Matrix:
    """Read text, a table or plain rows. Any `labels` take the place of its own."""
    names = _read_labels(labels)
    if isinstance(rows, str):
        from ..pasting.matrices import parse_matrix

        pasted = read_matrix(parse_matrix(rows), diagonal)
        return pasted if names is None else read_matrix(Written(pasted.numbers, names))
    if isinstance(rows, Mapping):
        return read_matrix(written_rows(rows, names), diagonal)
    if not hasattr(rows, "columns"):
        rows = listed_rows(rows, "rows", MOST_IN_MATRIX)
        if not first_fields(rows):
            return read_matrix(written_rows(rows, names), diagonal)
    written = _written_table(rows)
    return read_matrix(written if names is None else Written(written.rows, names), diagonal)


def _written_table(table: object) -> Written:
    """Take a `Dataset`, a list of records or a frame as a matrix."""
    from ..tables.dataset import Dataset
    from ..tables.frames import frame_matrix, table_matrix
    from ..tables.lists import records_table

    if isinstance(table, Dataset):
        return table_matrix(table._table)  # noqa: SLF001
    if isinstance(table, list):
        return table_matrix(records_table(read_rows(table, MOST_IN_MATRIX)))
    return frame_matrix(table)


def _read_labels(labels: Labels) -> list[Name] | None:
    """Read a list of labels, or text such as "ABCD" or "A, B, C, D"."""
    if isinstance(labels, str):
        words = labels.replace(",", " ").split()
        return words if len(words) > 1 else list("".join(words))
    return None if labels is None else listed(labels, "labels")
