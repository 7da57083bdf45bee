"""Which columns of a table are the coordinates: those that the user chose, or all but the names.

A refusal about columns spells out a ``columns=[...]`` for each *reading* of the table.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import cast

from ..algorithms.distances import Number
from ..items.numbers import is_number
from ..items.points import Coordinates
from ..items.rows import LIKE_DISTANCES, Reading, ways_out
from ..printing.words import abridged, label
from .doubts import (
    LIKE_A_MATRIX,
    LIKE_ROW_NUMBERS,
    data_columns,
    is_distinct,
    may_lack_first_row,
    naming_column,
)
from .table import (
    MISSING,
    Column,
    Table,
    ambiguous_comma,
    has_comma,
    read_column,
    without_thousands_marks,
)

MOST_DOUBTS = 3  # that a message goes through; with more, it offers all of them or none
ON_ITS_SIDE = "the table may be on its side, with an item in each column; write one to a row, or"
LIKE_A_FIRST_ROW = (
    "may be the first row, taken for a header; if so, read the file with no header, by our"
    " read_csv(path, header=False) or pandas' read_csv(path, header=None); if they are headings,"
)


def table_coordinates(table: Table, chosen: Sequence[object] | None) -> Coordinates:
    """Return the `chosen` columns as points. With none chosen, refuse any doubt."""
    if chosen is None:
        _refuse_doubts(table)
        return as_coordinates(table, data_columns(table), naming_column(table))
    if _are_rows(table, chosen):
        table = _turned(table)
    positions = table.positions(chosen)
    if not positions or len(set(positions)) < len(positions):
        raise ValueError(f"columns must list some of {abridged(table.headings)}, each once")
    naming = table.row_names
    if 0 not in positions and is_distinct(table.leftmost):
        naming = table.leftmost
    return as_coordinates(table, [table.columns[position] for position in positions], naming)


def as_coordinates(table: Table, columns: list[Column], naming: Column | None) -> Coordinates:
    """Return some columns as points, which the `naming` column names."""
    axes = [label(column.name) for column in columns]
    numbers = [_numbers(table, column) for column in columns]
    bare = table.bare and len(columns) == 1
    row_numbers = range(table.row_count) if table.numbers_rows else None
    headings = table.headings if table.has_header else ()
    given = Coordinates(
        axes, numbers, row_numbers, bare, frame_index=table.frame_index, headings=headings
    )
    if naming is None:
        return given
    names = naming._replace(cells=naming.unscaled or naming.cells).plain()
    named_by = label(naming.name or "the first column") if naming.is_numeric else ""
    return given._replace(names=names, named_by=named_by)


def readings(table: Table) -> list[Reading]:
    """Return the numeric columns without those in doubt, and then with each choice of those.

    For a table that may be on its side, the rows' names are a reading too. A stray or missing cell
    is refused here: no reading that keeps it would run, and it is no reason to drop a measurement.
    """
    columns = data_columns(table)
    _refuse_bad_cells(table, columns)
    usable = [column for column in columns if column.is_complete]
    doubtful = [column.name for column in usable if column.doubt]
    sizes = range(len(doubtful) + 1) if len(doubtful) <= MOST_DOUBTS else (0, len(doubtful))
    found = []
    for size in sizes:
        for kept in combinations(doubtful, size):
            names = [each.name for each in usable if not each.doubt or each.name in kept]
            found.append(Reading(names, table.row_count))
    if usable == columns and _may_be_on_its_side(table):
        names = list(map(str, table.leftmost.plain()))
        if _are_rows(table, names):
            found.append(Reading(names, len(columns)))
    return [reading for reading in found if reading.columns]


def _refuse_bad_cells(table: Table, columns: list[Column]) -> None:
    """Name any column of row numbers too, as it will not look like one once rows are left out."""
    counters = [column for column in columns if column.doubt == LIKE_ROW_NUMBERS]
    try:
        for column in columns:
            if column.has_strays or (column.is_numeric and not column.doubt):
                _numbers(table, column)
    except ValueError as error:
        if not counters:
            raise
        raise ValueError(
            f"{error}; also, column {counters[0].name!r} {LIKE_ROW_NUMBERS}:"
            " if it is no coordinate, drop it, or list the others in columns="
        ) from None


def _may_be_on_its_side(table: Table) -> bool:
    """Say whether a few rows have so many coordinates that those may be the items."""
    width = len(data_columns(table))
    return table.row_count <= 3 <= width and width > table.row_count


def _refuse_doubts(table: Table) -> None:
    columns = data_columns(table)
    faults = [_fault(table, column) for column in columns if column.doubt or not column.is_numeric]
    doubt = on_thousands(columns)
    if any(column.doubt == LIKE_A_MATRIX for column in columns):
        doubt = f"{LIKE_DISTANCES} "
    elif may_lack_first_row(table):
        doubt += f"the headings ({abridged(table.headings)}) {LIKE_A_FIRST_ROW} "
    elif faults:
        doubt += ", and ".join(faults[:MOST_DOUBTS]) + "; "
    elif _may_be_on_its_side(table):
        doubt += f"{ON_ITS_SIDE} "
    if doubt:
        raise ValueError(doubt + ways_out(readings(table)))


def on_thousands(columns: list[Column]) -> str:
    """Return the start of a message, if the points in some columns may mark thousands."""
    pointed = [column for column in columns if column.is_numeric and column.thousands_example]
    if not pointed:
        return ""
    names = abridged([column.name for column in pointed], repr)
    return (
        f"in {names}, the point in {pointed[0].thousands_example} may mark thousands;"
        " if so, take the points out; if not, columns= reads them as decimals; "
    )


def _fault(table: Table, column: Column) -> str:
    """Say why a column is not taken as a coordinate."""
    if column.doubt == LIKE_ROW_NUMBERS and not column.is_complete:
        gap = column.cells.index(None)
        return f"column {column.name!r} {column.doubt}, and is missing in row {gap}"
    may_be_names = column is table.columns[0]
    first_rows: dict[object, int] = {}
    for row, name in enumerate(column.plain() if may_be_names else ()):
        if name is None:
            return f"column {column.name!r} has no name in row {row}"
        if first_rows.setdefault(name, row) != row:
            return (
                f"column {column.name!r} has {name!r} twice, in rows {first_rows[name]} and {row}"
            )
    if column.is_numeric:
        return f"column {column.name!r} {column.doubt}"
    return _not_numeric(column)


def _not_numeric(column: Column) -> str:
    """Point to the first cell that is not a number."""
    texts = list(map(str, column.cells))  # a missing one is "None"
    odd = [
        row
        for row, text in enumerate(texts)
        if text not in MISSING and ("/" in text or not is_number(text))
    ]
    if not odd:
        return f"column {column.name!r} is {column.kind}, not numeric"
    text = texts[odd[0]]
    fault = f"column {column.name!r} is not numeric (row {odd[0]} has {text!r})"
    if not column.has_strays:
        return fault
    joined = without_thousands_marks(text)
    if joined:
        return f"{fault}; write every number with nothing between its thousands, as in {joined}"
    if has_comma(text):
        return f"{fault}; {ambiguous_comma(text)}"
    units = "delete that row if it holds units, or else " if odd == [0] else ""
    return f"{fault}; {units}correct the cell, or write ? if it is missing"


def _numbers(table: Table, column: Column) -> list[Number]:
    """Return a column's numbers, refusing a word or a gap."""
    if not column.is_numeric:
        raise ValueError(_not_numeric(column))
    gaps = [row for row, cell in enumerate(column.cells) if cell is None]
    if gaps:
        can_drop_rows = table.numbers_rows or table.frame_index  # a Dataset, or pandas' frame
        how = " (by a Dataset's drop_missing or a frame's dropna)" if can_drop_rows else ""
        raise ValueError(
            f"column {column.name!r} is missing in row {abridged(gaps)}; fill it in,"
            f" or leave out such rows{how}"
        )
    return cast("list[Number]", list(column.cells))


def _are_rows(table: Table, chosen: Sequence[object]) -> bool:
    """Say whether the chosen names are those of rows, as in a table on its side."""
    headings = {heading.casefold() for heading in table.headings}
    if not all(isinstance(name, str) and name.casefold() not in headings for name in chosen):
        return False
    naming = naming_column(table)
    return naming is not None and set(chosen) <= set(map(str, naming.plain()))


def _turned(table: Table) -> Table:
    """Return the table with its named rows as columns."""
    old = data_columns(table)
    names = table.leftmost.plain()
    rows = zip(*(column.cells for column in old))
    columns = [read_column(str(name), row) for name, row in zip(names, rows)]
    headings = Column("", "nominal", [column.name for column in old])
    return Table(columns, row_names=headings if table.has_header else None)
