"""`Dataset`: a table with named columns, as Weka has."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from ..basics.arguments import distinct_names, is_collection, listed
from ..basics.files import Path, write_whole
from ..basics.layout import abridged, blocks, counted, label, shortened
from ..basics.notation import Notation
from ..basics.numerals import is_number
from ..basics.record import Clustered, Record, assignment_of
from ..distances.points import Axis
from .columns import MOST_CELLS, Column, column_position, guessed_column, limit_cells


class Dataset(Record):
    """A read-only table. As data for an algorithm, its items are its row numbers, from 0.

    It takes what ``csv.reader`` yields: blank rows are skipped, a blank cell is missing, and a
    column whose other cells are all numbers is numeric.

    >>> table = Dataset(["city", "rain"], [["Oslo", "76.3"], [], ["Rome", ""]])
    >>> table.columns, table.rows, len(table)
    (['city', 'rain'], [['Oslo', 76.3], ['Rome', None]], 2)
    >>> print(table)
    Dataset: 2 rows, 2 columns
    row  city  rain
    0    Oslo  76.3
    1    Rome     ?
    """

    _relation = "data"

    def __init__(self, columns: Iterable[Any], rows: Iterable[Iterable[Any]]) -> None:
        header = listed(columns, "columns")
        _require_header(header)
        names = [str(name).strip("\ufeff").strip() for name in header]
        given = listed(rows, "rows", MOST_CELLS // len(names))
        limit_cells(len(given) * len(names))
        table = [row for row in (listed(row, "each row") for row in given) if not _blank(row)]
        for number, row in enumerate(table):
            if len(row) < len(names) or not _blank(row[len(names) :]):
                raise ValueError(
                    f"row {number} has {counted(len(row), 'cell')}, but the columns are "
                    f"{abridged(names)}; give one cell for each, blank if it is missing"
                )
        cells = zip(*table) if table else [()] * len(names)
        kept = [(name, column) for name, column in zip(names, cells) if name or not _blank(column)]
        if not all(name for name, _ in kept):
            raise ValueError(f"column {names.index('')} has values but no name; give it one")
        distinct_names([name for name, _ in kept], "columns")
        self._columns = [guessed_column(name, column) for name, column in kept]
        if len(table) > 2:
            _refuse_totals(self._columns)

    @cached_property
    def columns(self) -> list[str]:
        """The columns' names."""
        return self._names()

    @cached_property
    def rows(self) -> list[list[Any]]:
        """Each row's numbers and strings, with None for a missing value."""
        return list(map(list, zip(*(column.plain() for column in self._columns))))

    def drop(self, *columns: str | int) -> "Dataset":
        """Return the table without some columns, given by name (in any case) or position.

        >>> Dataset(["x", "y", "Type"], [[1, 2, "a"]]).drop("type", 0).columns
        ['y']
        """
        gone = {column_position(self._names(), column, "a column to drop") for column in columns}
        if len(gone) == len(self._columns):
            raise ValueError("that would drop every column; keep at least one")
        return _table(self._relation, [c for i, c in enumerate(self._columns) if i not in gone])

    def normalised(self) -> "Dataset":
        """Return the table with each numeric column mapped onto 0..1, and a constant one onto 0.

        >>> Dataset(["x", "y"], [[10, 7], [20, 7], [50, 7]]).normalised().rows
        [[0, 0], [0.25, 0], [1, 0]]
        """
        return _table(self._relation, [column.normalised() for column in self._columns])

    def with_clusters(self, clustering: Clustered) -> "Dataset":
        """Return the table with ``Instance_number`` in front and ``Cluster`` behind, as Weka does.

        >>> from clusterkit import nearest_neighbour
        >>> table = Dataset(["x"], [[5], [9]])
        >>> table.with_clusters(nearest_neighbour(table, 1)).rows
        [[0, 5, 'cluster0'], [1, 9, 'cluster1']]
        """
        assignment, k = assignment_of(clustering, len(self))
        labels = [f"cluster{cluster}" for cluster in range(k)]
        front = Column("Instance_number", "numeric", range(len(self)))
        back = Column("Cluster", "nominal", [labels[c] for c in assignment], declared=labels)
        for name in front.name, back.name:
            if name in self._names():
                raise ValueError(f"the table already has a column {name!r}; use .drop({name!r})")
        return _table(self._relation, [front, *self._columns, back])

    def save(self, path: Path) -> None:
        """Write the table as UTF-8 ARFF, which Weka opens. A failed save leaves an old file whole.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     Dataset(["x"], [[0.5]]).save(f"{folder}/half.arff")
        ...     read_arff(f"{folder}/half.arff").rows
        [[0.5]]
        """
        from .arff import arff_text

        write_whole(path, arff_text(self._relation, self._columns), ".arff")

    def __len__(self) -> int:
        return len(self._columns[0].cells)

    def __str__(self) -> str:
        shown = [["row", *map(str, range(min(len(self), 5)))], *map(_preview, self._columns[:20])]
        part = "; it starts" if len(self) > 5 or len(self._columns) > 20 else ""
        lines = blocks(list(zip(*shown)), right=True)
        return "\n".join([f"Dataset: {self._describe()}{part}", *lines])

    def _describe(self) -> str:
        return f"{counted(len(self), 'row')}, {counted(len(self._columns), 'column')}"

    def _names(self) -> list[str]:
        return [column.name for column in self._columns]

    def _axes(self) -> list[Axis]:
        for column in self._columns:
            if obstacle := column.obstacle():
                raise ValueError(f"{obstacle}; leave it out with .drop({column.name!r})")
        return [Axis(label(column.name), column.cells, column.scale) for column in self._columns]


def read_arff(path: Path, *, encoding: str = "utf-8-sig") -> Dataset:
    """Read one of Weka's ARFF files, dense or sparse, of up to 100 MB and 20,000,000 cells.

    Nominal values, strings and dates are kept as text, and ``?`` becomes None. Relational
    attributes, weighted rows, undeclared labels and rows of the wrong length are refused by line.

    >>> import pathlib, tempfile
    >>> lines = ["@relation r", "@attribute x numeric", "@attribute c {a, b}", "@data", "1.5, b"]
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "tiny.arff")
    ...     _ = path.write_text("\\n".join(lines))
    ...     read_arff(path).rows
    [[1.5, 'b']]
    """
    from .arff import read_columns

    return _table(*read_columns(path, encoding))


def _table(relation: str, columns: list[Column]) -> Dataset:
    table = Dataset.__new__(Dataset)
    table._relation, table._columns = relation, columns
    return table


def _blank(cells: Iterable[Any]) -> bool:
    return all(isinstance(cell, str) and not cell.strip() for cell in cells)


def _require_header(header: Sequence[Any]) -> None:
    """Refuse a first CSV row that is not the names: a row of data, or a line that never split."""
    if _blank(header) or any(map(is_collection, header)):
        raise ValueError("columns must list the columns' names, as in Dataset(['x', 'y'], rows)")
    texts = [name.strip("\ufeff") for name in header if isinstance(name, str)]
    if len(header) == len(texts) == 1 and (mark := re.search(r"[;\t|]", texts[0])):
        raise ValueError(f"the header is one cell; use csv.reader(file, delimiter={mark[0]!r})")
    if all(map(is_number, texts)) and not _counting(texts):
        raise ValueError(
            f"the columns ({abridged(texts)}) look like a row of data; give names, as in "
            "Dataset(['x', 'y'], rows)"
        )


def _refuse_totals(columns: list[Column]) -> None:
    """Refuse a spreadsheet's last row of totals, which would be clustered as one more item."""
    sums = (c.cells[-1] == sum(filter(None, c.cells[:-1])) for c in columns if c.kind == "numeric")
    if any(re.search(r"(?i)\b(totals?|sum)\b", str(c.cells[-1])) for c in columns) and any(sums):
        raise ValueError("the last row is the total of the others; leave it out with rows[:-1]")


def _counting(texts: list[str]) -> bool:
    """Say whether the names run like 2019, 2020, 2021."""
    first = int(texts[0]) if len(texts) > 1 and texts[0].isdecimal() else 0
    return texts == [str(first + step) for step in range(len(texts))]


def _preview(column: Column) -> list[str]:
    def shown(cell: Any) -> str:
        if cell is None or isinstance(cell, str):
            return "?" if cell is None else shortened(label(cell))
        return Notation([value := Fraction(cell, column.scale)]).decimal(value)

    return [shortened(label(column.name)), *map(shown, column.cells[:5])]
