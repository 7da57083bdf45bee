"""The columns of a table: what each holds, which one names the items, and what is in doubt."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..items.arguments import (
    distinct_names,
    limit_items,
    listed,
)
from ..items.numbers import (
    is_number,
    read_numbers,
)
from ..items.points import Coordinates
from ..items.precision import plain
from ..items.rows import looks_like_distances
from ..printing.words import abridged, counted, label

MOST_CELLS = 20_000_000
MISSING = {"", "?", "NA", "NaN", "nan", "<NA>"}
_THINGS = "point|observation|obs|instance|index|item|object|row|case|sample|subject|record"
ID_HEADING = rf"(?i:|#|(.*[\W_])?id\W?|({_THINGS})\.?[ _]?(code )?(number|no\.?|#)?)"
ID_HEADING += r"|.*[a-z]I[Dd]|(S\. ?)?[Nn]o\.?|Unnamed: 0"
AS_POINTS = "; or, if these really are points as they stand, add metric='euclidean'"
AS_DISTANCES = "the rows look like a matrix of distances or similarities; use DistanceMatrix(rows)"
AS_DISTANCES += f", DistanceMatrix.parse(text) or DistanceMatrix.from_similarities{AS_POINTS}"


class Column(NamedTuple):
    """A column's cells, None where missing."""

    name: str
    kind: str  # "numeric", "nominal", "string" or "date"
    cells: Sequence[Any]
    declared: Sequence[str] = ()  # a nominal column's labels, or a date's format
    doubt: str = ""  # why, as it was read, it may be no coordinate

    def plain(self) -> Sequence[Any]:
        """Return the cells as users see them."""
        return [x if x is None or isinstance(x, str) else plain(x) for x in self.cells]


def limit_cells(count: int) -> None:
    """Refuse a table that is too large."""
    if count > MOST_CELLS:
        raise ValueError(f"the table is over the limit of {MOST_CELLS:,} cells; use fewer rows")


def numeric_column(name: str, cells: Sequence[Any], where: Callable[[int], str]) -> Column:
    """Read cells that are numbers or None. `where` names a row in errors."""
    filler = "0" if str in set(map(type, cells)) else 0  # cells of one kind are quicker to read
    numbers = read_numbers([filler if cell is None else cell for cell in cells], where)
    return Column(name, "numeric", [None if c is None else x for c, x in zip(cells, numbers)])


def guessed_column(name: str, given: Sequence[Any]) -> Column:
    """Read cells of unknown kind: numeric if all that are not missing are numbers, else nominal."""
    with suppress(ValueError):
        return Column(name, "numeric", read_numbers(given, str))
    texts = ["" if str(cell) in ("None", "nan") else str(cell).strip() for cell in given]
    if all(text in MISSING or is_number(text) for text in set(texts)):
        cells = [None if text in MISSING else text for text in texts]
        return numeric_column(name, cells, lambda row: f"row {row} of column {name!r}")
    texts = [cell.strip() if isinstance(cell, str) else text for cell, text in zip(given, texts)]
    labels = list(dict.fromkeys(filter(None, texts)))
    return Column(name, "nominal", [text or None for text in texts], labels)


def is_blank(cells: Sequence[Any]) -> bool:
    """Say whether some cells hold only empty text."""
    return all(isinstance(cell, str) and not cell.strip() for cell in cells)


def read_columns(names: list[str], rows: list[list[Any]], typed: bool = True) -> list[Column]:
    """Read rows under their headings, which were `typed` or else are ours."""
    for number, row in enumerate(rows):
        if len(row) != len(names) and (len(row) < len(names) or not is_blank(row[len(names) :])):
            advice = f"give one for each of {abridged(names)} (or use DistanceMatrix.parse)"
            raise ValueError(f"row {number} has {counted(len(row), 'cell')}; {advice}")
    given = zip(names, zip(*rows) if rows else [()] * len(names))
    columns = [guessed_column(name, cells) for name, cells in given if name or not is_blank(cells)]
    if "" in distinct_names([column.name for column in columns], "the header")[1:]:
        raise ValueError("a column after the first has values but no name; give it one")
    if len(rows) > 2 and re.search(r"(?i)\b(total|sum|mean|average)s?\b", str(rows[-1])):
        numeric = [c.cells for c in columns if c.kind == "numeric" and c.cells[-1]]
        times = [sum(filter(None, cells[:-1])) / cells[-1] for cells in numeric]
        if times and any(all(abs(x / n - 1) <= 0.01 for x in times) for n in (1, len(rows) - 1)):
            raise ValueError("the last row is the total or mean of the others; leave it out")
    return judged(columns, typed)


def names_items(columns: Sequence[Column]) -> bool:
    """Say whether the first column names the items, and so is no coordinate."""
    _, kind, cells, _, doubt = columns[0]
    if doubt or len(columns) < 2 or (kind == "numeric" and not _is_id(columns[0])):
        return False
    digits = kind != "numeric" and sum(bool(re.match(r"\W*\d", cell or "")) for cell in cells)
    return 2 * digits < len(cells) == len(set(cells) - {None})


def _is_id(column: Column) -> bool:
    heading = re.fullmatch(ID_HEADING, column.name[-99:])
    return bool(heading) and not any(cell % 1 for cell in column.cells if cell)


def judged(columns: list[Column], typed: bool = True) -> list[Column]:
    """Note the doubts now, so that normalising or dropping rows cannot hide them."""
    first, named, doubts = columns[0], names_items(columns), {}
    numeric = {c.name: c for c in columns[named:] if c.kind == "numeric" and len(columns) > 1}
    axes = typed and all(re.fullmatch(r"(?i)[xyz][_.]?\d*", name) for name in numeric)
    for name, column in numeric.items():
        if _is_id(column) or (column is first and not axes and counts(first.cells, least=4)):
            advice = f"leave it out, as with .drop({name!r}){AS_POINTS}"
            doubts[name] = f"column {name!r} looks like an ID or a row number; {advice}"
    same_labels = named and len(numeric.keys() & first.cells) >= max(2, len(numeric) - 1)
    near_square = len(numeric) > 2 < len(first.cells) and abs(len(numeric) - len(first.cells)) < 2
    # Look from both corners, as a matrix may have numerals before it or totals after it.
    corners = ([column.cells[::way] for column in numeric.values()][::way] for way in (1, -1))
    if same_labels or (near_square and any(map(looks_like_distances, corners))):
        doubts = dict.fromkeys(numeric, AS_DISTANCES)
    return [column._replace(doubt=doubts.get(column.name, column.doubt)) for column in columns]


def counts(numbers: Sequence[Any], least: int) -> bool:
    """Say whether there are at least so many numbers, and they go 1, 2, 3 or 0, 1, 2."""
    steps = (all(x == n for n, x in enumerate(numbers, start)) for start in (0, 1))
    return len(numbers) >= least and any(steps)


def table_points(columns: list[Column], sure: bool, names: Any, bare: bool = False) -> Coordinates:
    """Return a table's rows as points, with these `names` unless its first column has some."""
    first, named = columns[0], names_items(columns)
    columns = columns[named:]
    for name, kind, cells, _, doubt in sorted(columns, key=lambda column: not column.doubt):
        if doubt and not sure:
            raise ValueError(doubt)
        if kind != "numeric":
            words = (f"row {n} has {x!r}" for n, x in enumerate(cells) if x and not is_number(x))
            advice = f"correct it, or leave it out with .drop({name!r})"
            raise ValueError(f"column {name!r} is not numeric ({next(words, kind)}); {advice}")
        if gaps := [row for row, cell in enumerate(cells) if cell is None]:
            advice = "fill it in, or leave out such rows with Dataset.drop_missing()"
            raise ValueError(f"column {name!r} is missing in row {abridged(gaps)}; {advice}")
    numbers, axes = [list(c.cells) for c in columns], [label(c.name) for c in columns]
    by = label(first.name or "the first column") if named and first.kind == "numeric" else ""
    return Coordinates(
        axes, numbers, first.plain() if named else names, bare and len(axes) == 1, by
    )


def frame_points(frame: Any, sure: bool, most: int) -> Coordinates:
    """Return the rows of a pandas frame or series, named by its index if that is names."""
    limit_items(frame.size and len(frame), most)
    given = frame.items() if frame.ndim > 1 else [("x", frame)]
    columns = [guessed_column(x if type(x) is str else f"x{x}", listed(c, "it")) for x, c in given]
    index = guessed_column(str(frame.index.name or "-"), listed(frame.index, "the index"))
    columns = [index, *columns] if names_items([index, *columns]) else columns
    return table_points(judged(columns), sure, None, frame.ndim == 1)
