"""Sending whatever is given as data to the reader for its kind: text, a table or plain rows."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from ..items.arguments import limit_items, listed, option
from ..items.items import Items
from ..items.matrix import Matrix
from ..items.metrics import UsersMetric, read_metric
from ..items.points import Coordinates, Points
from ..items.rows import (
    LIKE_DISTANCES,
    LIKE_PAIRS,
    PlainRows,
    Reading,
    are_all_pairs,
    are_axes,
    looks_like_distances,
    read_rows,
    ways_out,
)
from ..printing.record import Record

if TYPE_CHECKING:
    from ..tables.table import Table

NEEDS_POINTS = "a DistanceMatrix has no coordinates; give k-means or scatter the points"


class HoldsMatrix(Record):
    """The base of `DistanceMatrix`, which is defined later as it uses this file."""

    _matrix: Matrix


class HasColumns(Protocol):
    """A `Dataset`, or a frame."""

    @property
    def columns(self) -> Iterable[object]: ...


Data = str | Iterable[object] | HasColumns | HoldsMatrix
MetricChoice = str | UsersMetric | None
Columns = Iterable[str | int] | None


def read_points(data: object, metric: MetricChoice, columns: Columns, most: int) -> Points:
    """Like `read_items`, but refuse a matrix."""
    items = read_items(data, metric, columns, most)
    if not isinstance(items, Points):
        raise TypeError(NEEDS_POINTS)
    return items


def read_items(data: object, metric: MetricChoice, columns: Columns, most: int) -> Items:
    """Read up to `most` items: points under a metric, or a matrix."""
    chosen = None if columns is None else listed(columns, "columns")
    read = read_data(data, chosen, most)
    if isinstance(read, Matrix):
        if metric is not None or chosen is not None:
            raise ValueError("a matrix already holds the distances; leave metric and columns out")
        return read
    if isinstance(read, PlainRows):
        given = _from_rows(read, chosen, metric, is_text=isinstance(data, str))
    else:
        from ..tables.coordinates import table_coordinates

        given = table_coordinates(read, chosen)
    limit_items(len(given.columns[0]), most)
    if len(given.axes) == 1 and are_all_pairs(given.names or ()):
        raise ValueError(LIKE_PAIRS)
    return Points(given, read_metric(metric))


def _from_rows(
    rows: PlainRows, chosen: Sequence[object] | None, metric: MetricChoice, is_text: bool
) -> Coordinates:
    """Read plain rows as points, unless they may be columns or distances."""
    if chosen is not None or rows.may_be_columns:
        from ..tables.lists import chosen_coordinates

        return chosen_coordinates(rows, chosen)
    given = rows.coordinates()
    size = len(given.axes)
    if size == len(rows.cells) > 2 and looks_like_distances(given.columns):
        if is_text:
            raise ValueError(f"{LIKE_DISTANCES} {ways_out([Reading(range(size), size)])}")
        if metric is None:
            raise ValueError(f"{LIKE_DISTANCES} add metric='euclidean'")
    return given


def read_data(
    data: object, chosen: Sequence[object] | None, most: int
) -> "Matrix | Table | PlainRows":
    """Read whatever holds the data, without yet asking which columns are the coordinates."""
    if isinstance(data, str):
        from ..pasting.data import parse_data

        data = parse_data(data, chosen, most)
    if isinstance(data, HoldsMatrix):
        return data._matrix  # noqa: SLF001
    if isinstance(data, Matrix):
        return data
    if hasattr(data, "columns") or hasattr(data, "iloc"):  # the second is a pandas series
        return _as_table(data, most)
    rows = read_rows(data, most)
    if rows.fields and not are_axes(rows.fields):
        from ..tables.lists import records_table

        return records_table(rows)
    return rows


def _as_table(data: object, most: int) -> "Table":
    """Return a `Dataset`, a frame or a pasted table as a table."""
    from ..tables.dataset import Dataset
    from ..tables.table import Table

    if isinstance(data, Dataset):
        data = data._table  # noqa: SLF001
    if isinstance(data, Table):
        limit_items(data.row_count, most)
        return data
    from ..tables.frames import frame_table

    return frame_table(data, most)


def read_tie_break(rule: object) -> str:
    """Read the rule for who wins a tie."""
    return option(rule, "tie_break", ("first", "last"))
