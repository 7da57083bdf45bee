"""Tables that are already in Python: pandas and polars frames."""

from collections.abc import Sequence
from typing import Any

from ..items.arguments import (
    MOST_IN_MATRIX,
    Name,
    counts_from_zero,
    distinct_names,
    index_of,
    keys_of,
    limit_items,
    listed,
)
from ..items.shapes import Written
from .cells import unless_unused
from .doubts import data_columns, holds_names, naming_column, with_doubts
from .table import Column, Table, read_column, refuse_totals

DataFrame = Any  # anything with named columns; we cannot import the libraries that make them


def frame_table(frame: DataFrame, most: int) -> Table:
    """Read a frame, or a pandas series. An index that holds names is used."""
    limit_items(len(frame), most)
    if hasattr(frame, "columns"):
        headings = distinct_names(frame.columns, "the frame")
        columns = [_column(name, frame[name]) for name in headings]
        table = Table(columns, has_header=not counts_from_zero(headings), own_labels=headings)
    else:
        table = Table([_column("x", frame)], has_header=False, bare=True)
    if not table.columns:
        raise ValueError("the frame has no columns")
    if hasattr(frame, "index"):
        index = _column(str(frame.index.name or "index column"), frame.index)
        table = table._replace(
            row_names=index if holds_names(index) else None, frame_index=index_of(frame)
        )
    refuse_totals([table.row_names] if table.row_names else table.columns)
    return with_doubts(table)


def _column(name: object, series: object) -> Column:
    heading = name if isinstance(name, str) else f"x{name}"
    return read_column(heading, listed(series, "a column"), has_fractions=False)


def frame_matrix(frame: DataFrame) -> Written:
    """Take a frame as distances. Its index labels them, even if it is numbers."""
    return table_matrix(frame_table(frame, MOST_IN_MATRIX), keys_of(frame))


def table_matrix(table: Table, index: Sequence[Name] = ()) -> Written:
    """Take a table as distances, labelled by its header and its column of names."""
    columns = data_columns(table)
    naming = naming_column(table)
    left = naming.plain() if naming else index
    top = list(table.own_labels or table.headings)[-len(columns) :]
    # The heading "7" is the row named 7. Headings that name no row, like R's V1, are no labels.
    by_text = {str(name): name for name in left}
    if not table.has_header or (left and by_text.keys().isdisjoint(map(str, top))):
        top = []
    cells = [map(unless_unused, column.cells) for column in columns]
    return Written(list(zip(*cells)), [by_text.get(str(name), name) for name in top], left)
