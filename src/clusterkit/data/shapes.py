"""Reading rows of distances, in any of the shapes that people write, into one upper triangle."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, product
from reprlib import repr as quoted
from string import ascii_uppercase
from typing import Any

from ..basics.arguments import (
    MOST_IN_MATRIX,
    distinct_names,
    frame_columns,
    is_collection,
    limit_items,
    listed,
)
from ..basics.exact import Exact, plain, square
from ..basics.layout import abridged, label
from ..basics.numerals import DATA_POWER, read_length, scaled
from ..distances.items import Triangle, triangle_of, upper_rows

Rows = list[list[Any]]


def read_triangle(rows: Any, labels: Any) -> Triangle:
    """Read the arguments of ``DistanceMatrix``."""
    if isinstance(rows, str):
        raise TypeError("rows is text; read it with DistanceMatrix.parse(text)")
    if isinstance(rows, Mapping):
        if labels is not None:
            raise ValueError("the dict's keys already label the rows; leave labels out")
        labels, rows = _from_dict(rows)
    elif labels is None and (header := frame_columns(rows)):
        labels = None if header == list(range(len(header))) else header  # 0, 1, ... is no labels
    if isinstance(labels, str):  # "ABCD" or "A, B, C, D"
        words = labels.replace(",", " ").split()
        labels = words if len(words) > 1 else list(labels)
    rows = listed(rows, "rows")
    limit_items(len(rows), MOST_IN_MATRIX)
    if not all(map(is_collection, rows)):
        raise TypeError("rows must be a list of lists, such as [[0, 1, 4], [0, 2], [0]]")
    names = None if labels is None else distinct_names(listed(labels, "labels"), "labels")
    cells = _square([listed(row, "a row") for row in rows], names)
    limit_items(len(cells), MOST_IN_MATRIX)
    if names is None:
        spellings = (word for n in (1, 2, 3) for word in product(ascii_uppercase, repeat=n))
        names = ["".join(word) for word in islice(spellings, len(cells))]
    if len(names) != len(cells):
        raise ValueError(
            f"there are {len(names)} labels ({abridged(names)}) for {len(cells)} items; "
            "give one label for each item"
        )
    return _read_cells(_upper_half(cells, names), names)


def has_zero_diagonal(triangle: Rows) -> bool:
    """Say whether the long edge of a ragged triangle could be its diagonal."""
    return all(map(_is_zero_or_unused, _edge(triangle)))


def _edge(triangle: Rows) -> list[Any]:
    return [row[0 if len(triangle[0]) > len(triangle[-1]) else -1] for row in triangle]


def _is_zero_or_unused(cell: Any) -> bool:
    """Say whether a cell could stand on the diagonal."""
    return cell in (None, 0, "0") or _roughly(cell) == 0


def refuse_similarities(diagonal: Sequence[Any], rows: Rows) -> None:
    """Refuse a diagonal of ones, with nothing larger beside it."""
    if all(abs(_roughly(cell) - 1) < 1e-12 for cell in diagonal) and not any(
        _roughly(cell) > 1 + 1e-12 for row in rows for cell in row
    ):
        raise ValueError(
            "the diagonal is all ones, so these look like similarities; subtract each from 1 to "
            "get distances (or, for a triangle with no diagonal, give labels for every item)"
        )


def _roughly(cell: Any) -> float:
    """Return a cell's value, or NaN, which compares with nothing, if it has none."""
    with suppress(ValueError, TypeError):
        return plain(read_length(cell, "a cell"))
    return float("nan")


def _from_dict(rows: Mapping[Any, Any]) -> tuple[list[Any], list[Any]]:
    if not rows or not all(isinstance(row, Mapping) for row in rows.values()):
        return list(rows), list(rows.values())
    names = list(dict.fromkeys(chain(rows, *rows.values())))
    limit_items(len(names), MOST_IN_MATRIX)
    return names, [[rows.get(a, {}).get(b) for b in names] for a in names]


def _square(rows: Rows, names: list[Any] | None) -> Rows:
    """Fill a triangle out to a square, with None in the unused cells."""
    lengths, size = [len(row) for row in rows], len(rows)
    upper = lengths[0] > lengths[-1]
    rising = lengths[::-1] if upper else lengths
    if rising == [*range(1, size + 1)]:
        if names is None and size >= 3:
            refuse_similarities(_edge(rows), rows)
        has_diagonal = len(names) == size if names else has_zero_diagonal(rows)
        if not has_diagonal:
            rows = [*rows, []] if upper else [[], *rows]
    elif rising != [*range(size)] and set(lengths) != {size}:
        raise ValueError(
            f"the rows have {abridged(lengths, most=30)} entries, which is neither a square nor a "
            "triangle; look for a missing or extra entry (for points, use from_points)"
        )
    gaps = [[None] * (len(rows) - len(row)) for row in rows]
    return [gap + row if upper else row + gap for gap, row in zip(gaps, rows)]


def _upper_half(cells: Rows, names: list[Any]) -> list[Any]:
    """Return the cell for each pair, in reading order, having checked the rest against them."""
    diagonal = [row[i] for i, row in enumerate(cells)]
    refuse_similarities(diagonal, cells)
    for name, cell in zip(names, diagonal):
        if not _is_zero_or_unused(cell):
            raise ValueError(
                f"{_cell(name, name)} is {quoted(cell)}, but the diagonal must be 0; if there is "
                "no diagonal, the labels must name every item"
            )
    upper = [cell for i, row in enumerate(cells) for cell in row[i + 1 :]]
    lower = [cell for i, column in enumerate(zip(*cells)) for cell in column[i + 1 :]]
    if upper == lower or all(cell is None for cell in lower):
        return upper
    for half, other in (upper, lower), (lower, upper):
        if all(map(_is_zero_or_unused, other)) and None not in half:
            return half
    for (a, b), above, below in zip(combinations(names, 2), upper, lower):
        if above != below and above is not None and below is not None:
            x, y = square(_length(above, a, b)), square(_length(below, b, a))
            if abs(x - y) * 10**12 > 2 * max(x, y):
                raise ValueError(
                    f"{_cell(a, b)} is {above} but {_cell(b, a)} is {below}; "
                    "make the two equal, or give only one half of the matrix"
                )
    return [below if above is None else above for above, below in zip(upper, lower)]


def _read_cells(cells: list[Any], names: list[Any]) -> Triangle:
    with suppress(ValueError, TypeError):  # roots and mistakes both need a look at each cell
        keys, scale = scaled(cells, str)
        if min(keys, default=0) >= 0:
            return Triangle(names, upper_rows(keys, len(names)), scale, squared=False)
    pairs = combinations(names, 2)
    return triangle_of(names, [_length(cell, a, b) for cell, (a, b) in zip(cells, pairs)])


def _length(cell: Any, a: Any, b: Any) -> Exact:
    return read_length(cell, _cell(a, b), DATA_POWER)


def _cell(a: Any, b: Any) -> str:
    return f"d({label(a)}, {label(b)})"
