"""`Dataset`: a table with named columns, as Weka has, and the two calls that read one."""

from decimal import Context, Decimal, localcontext
from functools import cached_property
from typing import Any

from ..items.arguments import (
    column_position,
    is_collection,
    listed,
)
from ..items.numbers import (
    is_number,
)
from ..items.precision import FEW, meant
from ..printing.layout import blocks
from ..printing.notation import Notation
from ..printing.record import Frozen, Record
from ..printing.words import counted, label, shortened
from .columns import MOST_CELLS, Column, is_blank, judged, limit_cells, names_items, read_columns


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

    As data, the first column names the items if it is distinct words, or distinct whole numbers
    under a heading that is blank or like ID, CustomerID, No. or Point. Otherwise the items are the
    row numbers, from 0. Any other column that looks like an ID, or a first one that counts the
    rows, is refused until you drop it or give the algorithm a `metric`.
    """

    _columns: list[Column]
    _relation: str

    def __init__(self, columns: Any, rows: Any) -> None:
        header = listed(columns, "columns")
        names = [str(name).strip("\ufeff").strip() for name in header]
        if is_blank(header) or any(map(is_collection, header)):
            raise ValueError("columns must list the columns' names, as in Dataset(['x'], rows)")
        given = listed(rows, "rows", MOST_CELLS // len(names))
        limit_cells(len(given) * len(names))
        table = (row if type(row) is list else listed(row, "each row") for row in given)
        read = read_columns(names, [row for row in table if not is_blank(row)])
        if is_number(names[0]) and read[0].kind == "numeric" and header != [*range(len(header))]:
            raise ValueError("the header looks like a row of data; give names, or use read_csv")
        vars(self).update(vars(_table(read)))

    @property
    def columns(self) -> list[str]:
        """The columns' names."""
        return [column.name for column in self._columns]

    @cached_property
    def rows(self) -> list[list[Any]]:
        """Each row's numbers and strings, with None for a missing value. They cannot be edited."""
        return Frozen(map(Frozen, zip(*map(Column.plain, self._columns))))

    def drop(self, *columns: str | int) -> "Dataset":
        """Return the table without some columns, given by name (in any case) or position.

        >>> Dataset(["x", "y", "Type"], [[1, 2, "a"]]).drop("type", 0).columns
        ['y']
        """
        gone = {column_position(self.columns, column) for column in columns}
        if len(gone) == len(self._columns):
            raise ValueError("that would drop every column; keep at least one")
        return _table([c for n, c in enumerate(self._columns) if n not in gone], self._relation)

    def drop_missing(self) -> "Dataset":
        """Return the table without the rows that lack a number. A missing word loses no row.

        >>> Dataset(["x", "y"], [[1, "?"], [2, 3]]).drop_missing().rows
        [[2, 3]]
        """
        numeric = [column.cells for column in self._columns if column.kind == "numeric"]
        whole = [row[0] for row in zip(range(len(self)), *numeric) if None not in row]
        kept = [c._replace(cells=[c.cells[row] for row in whole]) for c in self._columns]
        return _table(kept, self._relation)

    def normalised(self) -> "Dataset":
        """Return the table with each numeric column mapped onto 0..1, and a constant one onto 0.

        A column that names the items is left alone.

        >>> Dataset(["x", "y"], [[10, 7], [20, 7], [50, 7]]).normalised().rows
        [[0, 0], [0.25, 0], [1, 0]]
        """
        columns, named = self._columns, names_items(self._columns)
        return _table([*columns[:named], *map(_normalised, columns[named:])], self._relation)

    def with_clusters(self, clustering: Any) -> "Dataset":
        """Return the table with ``Instance_number`` in front and ``Cluster`` behind, as Weka does.

        >>> from clusterkit import nearest_neighbour
        >>> table = Dataset(["x"], [[5], [9]])
        >>> table.with_clusters(nearest_neighbour(table, 1)).rows
        [[0, 5, 'cluster0'], [1, 9, 'cluster1']]
        """
        assignment, k = partition_of(clustering, len(self))
        if taken := sorted({"Instance_number", "Cluster"} & set(self.columns)):
            raise ValueError(f"the table already has {taken[0]!r}; use .drop({taken[0]!r})")
        labels = [f"cluster{cluster}" for cluster in range(k)]
        front = Column("Instance_number", "numeric", range(len(self)))
        back = Column("Cluster", "nominal", [labels[c] for c in assignment], labels)
        return _table(judged([front, *self._columns, back]), self._relation)

    def save(self, path: Any) -> None:
        """Write an ``.arff`` file, in UTF-8, for Weka. A failed save leaves an old file whole.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     Dataset(["x"], [[0.5]]).save(f"{folder}/half.arff")
        ...     read_arff(f"{folder}/half.arff").rows
        [[0.5]]
        """
        from .files import arff_text, write_whole

        write_whole(path, arff_text(self._relation, self._columns), ".arff")

    def __len__(self) -> int:
        return len(self._columns[0].cells)

    def __str__(self) -> str:
        shown = [["row", *map(str, range(min(len(self), 5)))]]
        shown += [list(map(_preview, [c.name, *c.cells[:5]])) for c in self._columns[:20]]
        part = "; it starts" if len(self) > 5 or len(self._columns) > 20 else ""
        return "\n".join(
            [f"Dataset: {self._title}{part}", *blocks([*zip(*shown)], True, from_left=True)]
        )


def read_csv(path: Any, *, header: bool | None = None, encoding: str = "utf-8-sig") -> Dataset:
    """Read a table of up to 100 MB and 1,000,000 rows from a text file.

    Cells are split by tabs, pipes, semicolons, commas or spaces, and where that is not commas a
    number may have a decimal comma. A title and blank rows are skipped. The first row is the header
    if it has words above the numbers; if it could be either, say which with `header`. Columns with
    no header are x1, x2, ...

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "rain.csv")
    ...     _ = path.write_text("city;rain\\nOslo;76,3\\nRome;80")
    ...     read_csv(path).rows
    [['Oslo', 76.3], ['Rome', 80]]
    """
    from ..pasting.text import split_rows, text_columns
    from .files import read_text

    if header is not None and not isinstance(header, bool):
        raise TypeError(f"header must be True or False, not {header!r}")
    return _table(text_columns(split_rows(read_text(path, encoding)), header, pasted=False))


def read_arff(path: Any, *, encoding: str = "utf-8-sig") -> Dataset:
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
    from .files import parse_arff, read_text

    return _table(*parse_arff(read_text(path, encoding)))


def partition_of(clustering: Any, count: int) -> tuple[list[int], int]:
    """Return each item's cluster, and k, from a `clustering` argument for `count` items."""
    if len(getattr(clustering, "assignment", ())) != count:
        raise ValueError(f"clustering must be a trace, epoch, level or cut of these {count} items")
    return clustering.assignment, len(clustering.clusters)


def _table(columns: list[Column], relation: str = "data") -> Dataset:
    table = Dataset.__new__(Dataset)
    size = f"{counted(len(columns[0].cells), 'row')}, {counted(len(columns), 'column')}"
    vars(table).update(_columns=columns, _relation=relation, _title=size)
    return table


def _normalised(column: Column) -> Column:
    """Scale the numbers as they were typed, so that only the result is rounded, if anything."""
    if column.kind != "numeric" or not (values := set(column.cells) - {None}):
        return column
    many = len(column.cells) > FEW and set(map(type, values)) == {float}
    exact: dict[Any, Any] = {x: Decimal(repr(x)) if many else meant(x) for x in values}
    with localcontext(Context(prec=40)):
        low, span = min(exact.values()), max(exact.values()) - min(exact.values()) or 1
        scaled = {x: (float if many else meant)((value - low) / span) for x, value in exact.items()}
    return column._replace(cells=list(map(scaled.get, column.cells)))


def _preview(cell: Any) -> str:
    if cell is None or isinstance(cell, str):
        return "?" if cell is None else shortened(label(cell))
    return Notation([meant(cell)]).decimal(meant(cell))
