"""One column of a `Dataset`."""

from collections.abc import Callable, Sequence
from math import gcd
from reprlib import repr as quoted
from typing import Any, NamedTuple

from ..basics.arguments import whole_number
from ..basics.exact import plain_ratio
from ..basics.layout import abridged, counted
from ..basics.numerals import is_number, scaled

MOST_CELLS = 20_000_000


class Column(NamedTuple):
    """A column's cells, None where missing. Numbers are held exactly, as ``cell / scale``."""

    name: str
    kind: str  # "numeric", "nominal", "string" or "date"
    cells: Sequence[Any]
    scale: int = 1
    declared: Sequence[str] = ()  # a nominal column's labels, or a date's format

    def plain(self, rows: int | None = None) -> Sequence[Any]:
        """Return the first `rows` cells as users see them."""
        if self.scale == 1:
            return self.cells[:rows]
        return [cell and plain_ratio(cell, self.scale) for cell in self.cells[:rows]]

    def normalised(self) -> "Column":
        """Map a numeric column onto 0..1."""
        present = {cell for cell in self.cells if cell is not None}
        if self.kind != "numeric" or not present:
            return self
        low = min(present)
        unit = gcd(*(cell - low for cell in present)) or 1
        cells = [None if cell is None else (cell - low) // unit for cell in self.cells]
        return self._replace(cells=cells, scale=(max(present) - low) // unit or 1)

    def obstacle(self) -> str | None:
        """Say why the column cannot be used as a coordinate, if it cannot."""
        if self.kind != "numeric":
            words = ((row, c) for row, c in enumerate(self.cells) if c and not is_number(c))
            examples = (f" (row {row} has {quoted(word)})" for row, word in words)
            return f"column {self.name!r} is {self.kind}, not numeric{next(examples, '')}"
        if None in self.cells:
            return f"column {self.name!r} has a missing value in row {self.cells.index(None)}"
        return None


def limit_cells(count: int) -> None:
    """Refuse a table that is too large."""
    if count > MOST_CELLS:
        raise ValueError(f"the table is over the limit of {MOST_CELLS:,} cells; use fewer rows")


def numeric_column(name: str, cells: Sequence[Any], where: Callable[[int], str]) -> Column:
    """Read cells that are numbers or None. `where` names a row in errors."""
    if None not in cells:
        return Column(name, "numeric", *scaled(cells, where))
    values, scale = scaled([0 if cell is None else cell for cell in cells], where)
    return Column(name, "numeric", [None if c is None else v for c, v in zip(cells, values)], scale)


def guessed_column(name: str, given: Sequence[Any]) -> Column:
    """Read cells of unknown kind: numeric if all that are not blank are numbers, else nominal."""
    cells = [(cell.strip() or None) if isinstance(cell, str) else _or_none(cell) for cell in given]
    if all(is_number(cell) for cell in cells if isinstance(cell, str)):
        return numeric_column(name, cells, lambda row: f"row {row} of column {name!r}")
    cells = [None if cell is None else str(cell) for cell in cells]
    return Column(name, "nominal", cells, declared=list(dict.fromkeys(filter(None, cells))))


def _or_none(cell: Any) -> Any:
    """NaN is how NumPy and pandas write a missing value."""
    return None if isinstance(cell, float) and cell != cell else cell


def column_position(names: Sequence[str], column: Any, what: str) -> int:
    """Find a column by position or by name, in any case where that is unambiguous."""
    if isinstance(column, str):
        matches = [i for i, name in enumerate(names) if name == column] or [
            i for i, name in enumerate(names) if name.casefold() == column.casefold()
        ]
    else:
        position = whole_number(column, f"{what} must be a name, or else it", least=None)
        matches = [position % len(names)] if -len(names) <= position < len(names) else []
    if len(matches) != 1:
        raise ValueError(
            f"{what} is {column!r}, which matches {counted(len(matches), 'column')}; use a "
            f"position from 0 to {len(names) - 1}, or one of {abridged(names, most=20)}"
        )
    return matches[0]
