"""Plain rows as a table: as records, as a dict of columns, or to choose some columns."""

from collections.abc import Sequence

from ..items.arguments import counts_from_zero, distinct_names, heading_of
from ..items.points import Coordinates
from ..items.rows import PlainRows, Reading, has_x_and_y, ways_out
from ..printing.words import abridged
from .coordinates import readings, table_coordinates
from .doubts import with_doubts
from .table import Column, Table, read_column, refuse_totals, with_headings_apart


def chosen_coordinates(rows: PlainRows, chosen: Sequence[object] | None) -> Coordinates:
    """Return the `chosen` columns. A dict's lists are the columns if its keys are chosen.

    With none chosen, the rows are such lists, and are refused.
    """
    if chosen is None:
        raise ValueError(_columns_or_points(rows))
    keys = {str(name).casefold() for name in rows.names}
    words = {column.casefold() for column in chosen if isinstance(column, str)}
    chooses_keys = words & keys or set(chosen) <= set(rows.names)
    if rows.may_be_columns and chooses_keys:
        return table_coordinates(as_columns(rows), chosen)
    columns = list(map(read_column, rows.axes(), zip(*rows.cells)))
    table = Table(columns, bool(rows.fields), row_names=_row_names(rows), bare=rows.bare)
    return table_coordinates(with_headings_apart(table), chosen)


def records_table(rows: PlainRows) -> Table:
    """Read records as a frame of them is read."""
    headings = distinct_names(map(heading_of, rows.fields), "the data")
    by_column = zip(headings, zip(*rows.cells))
    columns = [read_column(heading, cells, has_fractions=False) for heading, cells in by_column]
    names = _row_names(rows)
    refuse_totals([names] if names else columns)
    has_header = not counts_from_zero(rows.fields)
    return with_doubts(Table(columns, has_header, own_labels=rows.fields, row_names=names))


def _row_names(rows: PlainRows) -> Column | None:
    return Column("", "nominal", rows.names, list(map(str, rows.names))) if rows.names else None


def _columns_or_points(rows: PlainRows) -> str:
    """Say that some named rows may be either, and how to ask for each."""
    table = as_columns(rows)
    offers = readings(table)
    if all(column.is_complete for column in table.columns):
        offers.append(Reading(range(table.row_count), len(table.columns)))
    doubt = f"{abridged(table.headings)} may be columns or points; {ways_out(offers)}"
    return doubt if has_x_and_y(rows.names) else f"{doubt}; or write each point as a tuple"


def as_columns(rows: PlainRows) -> Table:
    """Read a dict's lists as columns."""
    columns = list(map(read_column, map(str, rows.names), rows.cells))
    refuse_totals(columns)
    return with_doubts(Table(columns, own_labels=rows.names))
