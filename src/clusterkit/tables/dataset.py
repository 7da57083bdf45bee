"""`Dataset`: a table with named columns, as Weka has, and the two calls that read one."""

import re
from collections.abc import Iterable, Sequence
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol, TypeVar

from ..algorithms.distances import Number
from ..items.arguments import column_position, counts_from_zero, is_collection, listed
from ..items.numbers import is_number
from ..items.precision import FEW, intended_fraction
from ..printing.layout import blocks
from ..printing.notation import Notation
from ..printing.record import Frozen, Record
from ..printing.words import counted, label, shortened
from .arff import arff_text, parse_arff
from .doubts import naming_column, with_doubts
from .files import FilePath, read_text, write_whole
from .header import file_table
from .table import MOST_CELLS, Cell, Column, Table, is_blank, limit_cells, read_columns

ARFF_KEYWORD = r"(?im)^@attribute\s"
PREVIEW_ROWS = 5
PREVIEW_COLUMNS = 20
Exact = TypeVar("Exact", Fraction, Decimal)


class Clustered(Protocol):
    """A trace, or a part of one. We ask for its run's clusters, as its fields can be edited."""

    def _members(self) -> list[list[int]]: ...


class Dataset(Record):
    """A read-only table of up to 20,000,000 cells.

    Blank rows are skipped. A column is numeric if all its cells are numbers or are missing: None,
    NaN, blank, "?" or "NA".

    >>> table = Dataset(["city", "rain"], [["Oslo", "76.3"], [], ["Rome", ""]])
    >>> table.columns, table.rows, len(table)
    (['city', 'rain'], [['Oslo', 76.3], ['Rome', None]], 2)
    >>> print(table)
    Dataset: 2 rows, 2 columns
    row  city  rain
    0    Oslo  76.3
    1    Rome     ?

    As data, the first column names the items if it is distinct words, or IDs under a heading such
    as ID, No. or Customer. Otherwise the items are the row numbers, from 0. ``help(clusterkit)``
    says how to choose `columns`.
    """

    def __init__(self, columns: Iterable[object] | Table, rows: Iterable[Iterable[object]] = ()):
        table = columns if isinstance(columns, Table) else _given_table(columns, rows)
        self._table = table._replace(numbers_rows=True)
        self._title = f"{counted(len(self), 'row')}, {counted(len(table.columns), 'column')}"

    @property
    def columns(self) -> list[str]:
        """The columns' names."""
        return self._table.headings

    @cached_property
    def rows(self) -> list[list[Any]]:  # only the user knows which columns hold numbers
        """Each row's numbers and strings, with None for a missing value. They cannot be edited."""
        by_column = [column.plain() for column in self._table.columns]
        return Frozen(map(Frozen, zip(*by_column)))

    def drop(self, *columns: str | int) -> "Dataset":
        """Return the table without some columns, given by name (in any case) or position.

        >>> Dataset(["x", "y", "Type"], [[1, 2, "a"]]).drop("type", 0).columns
        ['y']
        """
        gone = {column_position(self.columns, column) for column in columns}
        kept = [column for at, column in enumerate(self._table.columns) if at not in gone]
        if not kept:
            raise ValueError("that would drop every column; keep at least one")
        return self._with(kept)

    def drop_missing(self) -> "Dataset":
        """Return the table without the rows that lack a number. A missing word loses no row.

        >>> Dataset(["x", "y"], [[1, "?"], [2, 3]]).drop_missing().rows
        [[2, 3]]
        """
        gaps: set[int] = set()
        for column in self._table.columns:
            if column.is_numeric:
                gaps.update(row for row, cell in enumerate(column.cells) if cell is None)

        def kept(cells: Sequence[Cell]) -> list[Cell]:
            return [cell for row, cell in enumerate(cells) if row not in gaps]

        old = self._table.columns
        return self._with(
            [each._replace(cells=kept(each.cells), unscaled=kept(each.unscaled)) for each in old]
        )

    def normalised(self) -> "Dataset":
        """Return the table with each numeric column mapped onto 0..1, and a constant one onto 0.

        A column that names the items is left alone.

        >>> Dataset(["x", "y"], [[10, 7], [20, 7], [50, 7]]).normalised().rows
        [[0, 0], [0.25, 0], [1, 0]]
        """
        naming = naming_column(self._table)
        old = self._table.columns
        return self._with([column if column is naming else _normalised(column) for column in old])

    def with_clusters(self, clustering: Clustered) -> "Dataset":
        """Return the table with ``Instance_number`` in front and ``Cluster`` behind, as Weka does.

        >>> from clusterkit import nearest_neighbour
        >>> table = Dataset(["x"], [[5], [9]])
        >>> table.with_clusters(nearest_neighbour(table, 1)).rows
        [[0, 5, 'cluster0'], [1, 9, 'cluster1']]
        """
        clusters = clustering._members() if hasattr(clustering, "_members") else []  # noqa: SLF001
        labels = [f"cluster{index}" for index in range(len(clusters))]
        label_of = {row: name for name, rows in zip(labels, clusters) for row in rows}
        if len(label_of) != len(self):
            raise ValueError(
                f"clustering must be a trace, epoch, level or cut of these {len(self)} items"
            )
        front = Column("Instance_number", "numeric", range(len(self)))
        back = Column("Cluster", "nominal", [label_of[row] for row in range(len(self))], labels)
        for name in front.name, back.name:
            if name in self.columns:
                raise ValueError(f"the table already has {name!r}; use .drop({name!r})")
        columns = [front, *self._table.columns, back]
        return Dataset(with_doubts(self._table._replace(columns=columns)))

    def save(self, path: FilePath) -> None:
        """Write an ``.arff`` file, in UTF-8, for Weka. A failed save leaves an old file whole.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     Dataset(["x"], [[0.5]]).save(f"{folder}/half.arff")
        ...     read_arff(f"{folder}/half.arff").rows
        [[0.5]]
        """
        write_whole(path, arff_text(self._table), ".arff")

    def __len__(self) -> int:
        return self._table.row_count

    def __str__(self) -> str:
        shown = [["row", *map(str, range(len(self))[:PREVIEW_ROWS])]]
        for column in self._table.columns[:PREVIEW_COLUMNS]:
            shown.append(list(map(_preview, [column.name, *column.cells[:PREVIEW_ROWS]])))
        heading = f"Dataset: {self._title}"
        if len(self) > PREVIEW_ROWS or len(self.columns) > PREVIEW_COLUMNS:
            heading += "; it starts"
        return "\n".join([heading, *blocks(list(zip(*shown)), right=True, from_left=True)])

    def _with(self, columns: list[Column]) -> "Dataset":
        return Dataset(self._table._replace(columns=columns))


def read_csv(path: FilePath, *, header: bool | None = None, encoding: str = "utf-8-sig") -> Dataset:
    """Read a table of up to 100 MB and 1,000,000 rows from a text file.

    Cells are split by tabs, pipes, semicolons, commas or spaces, and where that is not commas a
    number may have a decimal comma. A title, blank rows and "# " comments are skipped. The first
    row is the header if it has words above the numbers; if it could be either, say which with
    `header`. Failing that, a comment with a word for each column names them, or else they are x1,
    x2, ... If a first row of numbers and the line above it could each be the header, the file is
    refused unless ``header=False``. A cell such as 120/80, or "41,000" between commas, is text.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "rain.csv")
    ...     _ = path.write_text("city;rain\\nOslo;76,3\\nRome;80")
    ...     read_csv(path).rows
    [['Oslo', 76.3], ['Rome', 80]]
    """
    if header is not None and not isinstance(header, bool):
        raise TypeError(f"header must be True or False, not {header!r}")
    text = read_text(path, encoding)
    if re.search(ARFF_KEYWORD, text):
        raise ValueError(f"{path} is an ARFF file; use read_arff")
    return Dataset(file_table(text, header))


def read_arff(path: FilePath, *, encoding: str = "utf-8-sig") -> Dataset:
    """Read one of Weka's ARFF files, dense or sparse, of up to 100 MB and 20,000,000 cells.

    Nominal values, strings and dates are kept as text, and ``?`` or a numeric ``NaN`` becomes None.
    Relational attributes, weighted rows, undeclared labels and rows of the wrong length are refused
    by line.

    >>> import pathlib, tempfile
    >>> lines = ["@relation r", "@attribute x numeric", "@attribute c {a, b}", "@data", "1.5, b"]
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "tiny.arff")
    ...     _ = path.write_text("\\n".join(lines))
    ...     read_arff(path).rows
    [[1.5, 'b']]
    """
    return Dataset(parse_arff(read_text(path, encoding)))


def _given_table(columns: object, rows: object) -> Table:
    """Read the arguments of `Dataset`."""
    header = listed(columns, "columns")
    if is_blank(header) or any(map(is_collection, header)):
        raise ValueError("columns must list the columns' names, as in Dataset(['x'], rows)")
    names = [str(name).strip("\ufeff").strip() for name in header]
    given = listed(rows, "rows", MOST_CELLS // len(names))
    limit_cells(len(given) * len(names))
    cells = (row if type(row) is list else listed(row, "each row") for row in given)
    table = Table(read_columns(names, [row for row in cells if not is_blank(row)]))
    if is_number(names[0]) and table.columns[0].is_numeric and not counts_from_zero(header):
        raise ValueError("the header looks like a row of data; give names, or use read_csv")
    return with_doubts(table)


def _normalised(column: Column) -> Column:
    """Scale the numbers as they were typed, so that only the result is rounded, if anything."""
    values = {number for number in column.numbers() if number is not None}
    if not column.is_numeric or not values:
        return column
    are_many_floats = len(column.cells) > FEW and set(map(type, values)) == {float}
    scale = _scaled_to_floats if are_many_floats else _scaled_exactly
    scaled: dict[Cell, Number] = dict(zip(values, scale(values)))
    return column._replace(
        cells=list(map(scaled.get, column.cells)), unscaled=column.unscaled or column.cells
    )


def _scaled_exactly(values: Iterable[Number]) -> Iterable[Number]:
    return _scaled(list(map(intended_fraction, values)))


def _scaled_to_floats(values: Iterable[Number]) -> Iterable[Number]:
    """Work in decimals, which are exact enough for a float and far quicker than fractions."""
    exact = [Decimal(repr(value)) for value in values]
    with localcontext(Context(prec=40)):
        return list(map(float, _scaled(exact)))


def _scaled(values: list[Exact]) -> Iterable[Exact]:
    """Map the smallest value onto 0, and the largest onto 1."""
    low = min(values)
    span = max(values) - low or 1
    return ((value - low) / span for value in values)


def _preview(cell: Cell) -> str:
    if cell is None:
        return "?"
    if isinstance(cell, str):
        return shortened(label(cell))
    return Notation([intended_fraction(cell)]).decimal(intended_fraction(cell))
