"""Reading a distance matrix pasted from a PDF, a spreadsheet, R or Markdown.

The text is split into a *grid* of cells, the labels above (`top`) and at the left (`left`) are
peeled off, and each entry is put in its place. Where the text can be taken in more than one way,
the *readings* are tried from the likeliest, and each has to make a whole, valid matrix.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import TypeVar

from ..basics.arguments import MOST_IN_MATRIX, distinct_names, limit_items
from ..basics.layout import abridged
from ..basics.numerals import MINUS_SIGNS, NUMBER, ROOT
from ..distances.items import Triangle
from .pasted_points import without_invisibles
from .shapes import Rows, has_zero_diagonal, read_triangle, refuse_similarities

Grid = list[list[str]]
Reading = TypeVar("Reading")
_DASHES = {"", "-", "--", "---", *MINUS_SIGNS}
_UNUSED = _DASHES | {"NA", "NaN"}
_LAYOUT = (
    "give one row to a line, with spaces, tabs or commas between the cells; numerals are labels "
    "only both above and at the left of a matrix with its diagonal"
)


def parse_matrix(text: str) -> Triangle:
    """Read pasted text, or say why it is no matrix."""
    if not isinstance(text, str):
        raise TypeError("parse reads text; for lists of numbers use DistanceMatrix(rows)")
    lines = [line for line in without_invisibles(text).splitlines() if line.strip()]
    lines = [line for line in lines if not _is_rule(line)]
    if not any(re.search("[0-9]", line) for line in lines):
        raise ValueError(f"the text has no distances; {_LAYOUT}")
    limit_items(len(lines) - 1 or 1, MOST_IN_MATRIX)  # at once; the exact count comes later
    return _first_that_works(_read_grid, _grids(lines))


def _first_that_works(read: Callable[[Reading], Triangle], readings: Iterable[Reading]) -> Triangle:
    errors = []
    for reading in readings:
        try:
            return read(reading)
        except ValueError as error:
            errors.append(error)
    raise errors[0]


def _is_rule(line: str) -> bool:
    """Spot Markdown's |---|:-:| and the like."""
    return not line.strip("|:+-= \t") and any(s in line for s in ("---", "==", ":", "|-|", "|--|"))


def _is_entry(cell: str) -> bool:
    return re.fullmatch(rf"{NUMBER}|{ROOT}", cell) is not None


def _is_word(cell: str) -> bool:
    return cell not in _DASHES and not _is_entry(cell)


def _grids(lines: list[str]) -> Iterator[Grid]:
    """Yield the ways to split the lines into cells."""
    aligned = [re.split(" {2,}", line.rstrip()) for line in lines]  # labels may hold single spaces
    if aligned[0] == ["", *(row[0] for row in aligned[1:])]:  # just as a matrix prints
        yield aligned
    text = re.sub(r"\[(\d+),\]|\[,(\d+)\]", r"\1\2", "\n".join(lines))  # R's [1,] and [,1]
    for loose, tight in ("( ", "("), (" )", ")"), ("√ ", "√"), ("**", ""):
        text = text.replace(loose, tight)
    tidy = re.sub(r":(?![^\s,;|])", "", text).split("\n")
    if mark := next((mark for mark in "|\t;," if mark in text), None):
        with suppress(csv.Error):
            rows = csv.reader(tidy, delimiter=mark, skipinitialspace=True)
            yield (grid := [list(map(str.strip, row)) for row in rows])
            if not any(re.search(r"[\s,;]", "".join(row)) for row in grid):
                tidy = []  # the mark is the only separator, so blank cells must keep their places
    if tidy:
        yield [re.sub(r'[|"]|[,;](?!\S)', " ", line).split() for line in tidy]
    yield [list(filter(None, row)) for row in aligned]


def _read_grid(grid: Grid) -> Triangle:
    grid = [row for row in grid if any(row)]
    if not any(_is_entry(cell) for row in grid for cell in row):
        raise ValueError(f"no cell of the text is a number; {_LAYOUT}")
    margin = min(_leading(row, "") for row in grid)
    first, *body = grid = [row[margin:] for row in grid]
    if _labels_agree(first, body):
        left = [row[0] for row in body]
        return _labelled(left, [row[1:] for row in body], left)
    top = [cell for cell in first if cell not in _DASHES]
    if any(map(_is_entry, first)) or not any(map(_is_word, first[1:])):
        top, body = [], grid
    limit_items(len(body), MOST_IN_MATRIX)
    left = [row[0] for row in body]
    if not any(map(_is_word, left)):
        return _part_labelled(body, top or None)
    _require_words(left)
    rows = [row[1:] for row in body]
    if not top:
        return _part_labelled(rows, left)
    tops = [top]
    if _is_word(first[0]) and top[0] not in left and len(top) == len(left) + 1:
        # The first word is a corner, or the one item that has no row. A full grid settles it.
        full = len(rows) > 1 and all(len(row) == len(first) for row in body)
        tops = [top[1:]] if full else [top[1:], top]
        if len(rows) >= 3:
            refuse_similarities([row[-1] if row else None for row in rows], rows)
    return _first_that_works(partial(_labelled, left, rows), tops)


def _labels_agree(first: list[str], body: Grid) -> bool:
    """Say whether the same labels, which may be numerals, stand above and at the left."""
    top, left, size = [cell for cell in first if cell], [row[0] for row in body], len(body)
    if top != left and not (top[1:] == left and _is_word(top[0]) and all(map(_is_entry, left))):
        return False
    if any(map(_is_word, left)):
        return True
    filled = sorted(sum(map(bool, row[1:])) for row in body)
    if body and filled in ([size] * size, [*range(1, size + 1)]):
        return size > 1 or not first[0]
    if size >= 3 and left == [str(n) for n in range(1, size + 1)]:
        raise ValueError(f"{abridged(left)} may be labels or distances; write 0 on the diagonal")
    return False


def _require_words(left: list[str]) -> None:
    """Refuse left labels that may be distances, or may have swallowed one, as in "B 1, 0"."""
    distinct = len({name.partition(" ")[0] for name in left}) == len(left)
    for name in left:
        if not _is_word(name) or (distinct and not all(map(_is_word, name.split()))):
            raise ValueError(f"the row that starts {name!r} has no clear label; {_LAYOUT}")


def _labelled(left: list[str], rows: Grid, top: list[str]) -> Triangle:
    """Read a matrix with labels on both sides: together they name the items."""
    for names in top, left:
        distinct_names(names, "the text")
    # Only without a diagonal can each side have a label that the other lacks; else it is a typo.
    extras = len(set(top) - set(left)), len(set(left) - set(top))
    entries = sum(cell not in _UNUSED for row in rows for cell in row) if min(extras) else 0
    if max(extras) > 1 or entries > len(top) * (len(top) + 1) // 2:
        raise ValueError(
            f"the labels above ({abridged(top)}) differ from those at the left ({abridged(left)}); "
            "make them the same, with tabs or commas between any that contain spaces"
        )
    if len(rows) == 1 and top[0] == left[0]:
        rows = [[""] * (len(top) - len(rows[0])) + rows[0]]
    placed = _placed(rows, len(top), square=top == left)
    if top == left:
        return read_triangle(placed, left)
    cells = {name: dict(zip(top, row)) for name, row in zip(left, placed)}
    names = left + top if top[0] in left else top + left
    return read_triangle({name: cells.get(name, {}) for name in names}, None)


def _part_labelled(rows: Grid, names: list[str] | None) -> Triangle:
    """Read a matrix with labels on one side at most, so that its shape has to say the rest."""
    size = len(rows)
    width = max(size, *(len(row) - _leading(row[::-1], "") for row in rows))
    placed = _placed(rows, width, square=width == size)
    trimmed = [row[_leading(row, None) : len(row) - _leading(row[::-1], None)] for row in placed]
    used = [row for row in trimmed if row]
    if names and len(names) - 1 == len(used) > 1 and has_zero_diagonal(used):
        raise ValueError(f"{names[0]!r} may be an item or a heading; label every row and column")
    unused_diagonal = width == size and any(row[i] is None for i, row in enumerate(placed))
    return read_triangle(placed if unused_diagonal else trimmed, names)


def _placed(rows: Grid, width: int, square: bool) -> Rows:
    """Put each entry in its column. Unused cells become None."""
    keeps_blanks = any("" in row for row in rows)
    rows = [row[: len(row) - _leading(row[::-1], "")] for row in rows]
    lengths = [len(row) for row in rows]
    steps = {b - a for a, b in pairwise(lengths)}
    if steps == {-1} and lengths[-1] <= 2:  # an upper triangle
        rows = [[""] * (width - len(row)) + row for row in rows]
    elif square and set(lengths) == {width - 1}:  # a blank diagonal
        rows = [[*row[:i], "", *row[i:]] for i, row in enumerate(rows)]
    elif not (keeps_blanks or set(lengths) == {width} or (steps <= {1} and lengths[0] <= 1)):
        width = -1
    if max(lengths) > width:
        raise ValueError(
            f"the rows have {abridged(lengths, most=30)} entries, which fits neither a square nor "
            f"a triangle; {_LAYOUT}"
        )
    return [
        [None if c in _UNUSED else c for c in row] + [None] * (width - len(row)) for row in rows
    ]


def _leading(cells: Rows | list[str], blank: str | None) -> int:
    """Count the blank cells at the start of a row."""
    return next((i for i, cell in enumerate(cells) if cell != blank), len(cells))
