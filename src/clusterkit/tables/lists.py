"""Plain rows as a table: to choose some of their columns, or as a dict of columns."""

from collections.abc import Sequence

from ..items.points import Coordinates
from ..items.rows import PlainRows, Reading, ways_out
from ..printing.words import abridged
from .coordinates import readings, table_coordinates
from .doubts import with_doubts
from .table import Column, Table, read_column, refuse_totals, with_headings_apart


def chosen_coordinates(rows: PlainRows, chosen: Sequence[object] | None) -> Coordinates:
    """Return the `chosen` columns. A dict's lists are the columns if its keys are chosen.

    With none chosen, the rows are such lists, and are refused.
    """
    if chosen is None:
        raise ValueError(f"{columns_or_points(rows)}; or write each point as a tuple")
    keys = list(map(str, rows.names))
    chooses_keys = set(chosen) & set(keys) or set(chosen) <= set(rows.names)
    if rows.may_be_columns and chooses_keys:
        return table_coordinates(as_columns(rows), chosen)
    columns = list(map(read_column, rows.axes(), zip(*rows.cells)))
    names = Column("", "nominal", rows.names, keys) if rows.names else None
    table = Table(columns, has_header=False, row_names=names, bare=rows.bare)
    return table_coordinates(with_headings_apart(table), chosen)


def columns_or_points(rows: PlainRows) -> str:
    """Say that some named rows may be either, and how to ask for each."""
    table = as_columns(rows)
    offers = readings(table)
    if all(column.is_complete for column in table.columns):
        offers.append(Reading(range(table.row_count), len(table.columns)))
    return f"{abridged(table.headings)} may be columns or points; {ways_out(offers)}"


def as_columns(rows: PlainRows) -> Table:
    """Read a dict's lists as columns."""
    columns = list(map(read_column, map(str, rows.names), rows.cells))
    refuse_totals(columns)
    return with_doubts(Table(columns, own_labels=rows.names))
