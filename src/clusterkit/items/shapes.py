"""Reading a distance matrix in any of the shapes that people write.

We list the *labellings* that the labels allow, which say what item each row and each column is, and
the *shapes*, which say what cells are written. We take the first pair that accounts for every cell
and has the right diagonal. If there is none, or it looks like a damaged matrix, we refuse.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, product
from math import isclose
from operator import ge, gt, le, lt, ne
from typing import NamedTuple

from ..algorithms.distances import Number, NumberRows
from ..printing.words import abridged
from .arguments import MOST_IN_MATRIX, Name, counts_from_zero, distinct_names, limit_items, listed
from .matrix import Matrix
from .numbers import DATA_POWER, read_length, read_with_gaps
from .precision import intended_fraction, plain

Cells = list[list[Number | None]]  # None is a cell that is not used
# A shape says whether the cell in an item's row and another's column is written.
Shape = Callable[[int, int], bool]
SHAPES: list[Shape] = [
    lambda row, column: True,  # a square
    le,  # row <= column: an upper triangle
    ge,  # a lower triangle
    lt,  # an upper triangle with no diagonal
    gt,  # a lower triangle with no diagonal
    ne,  # a square with no diagonal
]
# How far float32 or scikit-learn may leave a cell out: as a share of its size, or else outright.
FLOAT32_NOISE = 1e-6
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Written(NamedTuple):
    """A matrix as it was written: its cells, and any labels above them and at their left."""

    rows: Sequence[Sequence[object]]
    top: Sequence[Name] = ()
    left: Sequence[Name] = ()
    pasted: bool = False  # from text, which can lose a column on the way


class Labelling(NamedTuple):
    """The items' names, and the item that each written row, and each column, is about."""

    names: list[Name]
    down: Sequence[int]
    across: Sequence[int]

    def square(self, rows: Cells, shape: Shape) -> Cells | None:
        """Put the cells in their places, or return None if they do not have this shape."""
        square: Cells = [[None] * len(self.names) for _ in self.names]
        for item, cells in zip(self.down, rows):
            others = [other for other in self.across if shape(item, other)]
            if len(others) != len(cells):
                return None
            for other, cell in zip(others, cells):
                square[item][other] = cell
        return square


def written_rows(rows: object, labels: list[Name] | None) -> Written:
    """Take a list of rows, a dict of rows or a dict of dicts."""
    if isinstance(rows, Mapping):
        if labels is not None:
            raise ValueError("the dict's keys already label the rows; leave labels out")
        by_label = rows
        labels = list(by_label)
        rows = list(by_label.values())
        if all(isinstance(row, Mapping) for row in rows):
            labels = list(dict.fromkeys(chain(labels, *rows)))
            rows = [map(by_label.get(name, {}).get, labels) for name in labels]
    cells = []
    for row in listed(rows, "rows", MOST_IN_MATRIX):
        given = listed(row, "each row (pass a pdist through squareform)", MOST_IN_MATRIX)
        cells.append([None if cell != cell else cell for cell in given])  # only NaN is not itself
    return Written(cells, labels or ())


def read_matrix(written: Written, diagonal: int = 0) -> Matrix:
    """Read distances or, if the `diagonal` should be 1, similarities."""
    limit_items(len(written.rows), MOST_IN_MATRIX)
    rows = [_read_row(row, number) for number, row in enumerate(written.rows, 1)]
    largest = float(max(filter(None, chain(*rows)), default=0))
    noise = min(FLOAT32_NOISE, abs(largest) / 1000)  # so that tiny distances are not all noise
    if diagonal == 1:
        _refuse_similarity_over_one(largest, noise)
    fault = _fits_no_shape(written)
    for labelling, shape in product(_labellings(written), SHAPES):
        square = labelling.square(rows, shape)
        if square is None:
            continue
        on_diagonal = [cell for item, row in enumerate(square) if (cell := row[item]) is not None]
        # Rows B, C by columns A, B have no place for a diagonal.
        leaves_out_diagonal = set(labelling.down) != set(labelling.across)
        if leaves_out_diagonal and on_diagonal:
            continue
        unexpected = [cell for cell in on_diagonal if not isclose(cell, diagonal, abs_tol=noise)]
        if unexpected:
            fault = f"the diagonal has {plain(max(unexpected))} where {diagonal} should be"
            continue
        if shape is not ne:
            _clear_unused_half(square)
        table = _distances(square, labelling.names, noise, are_similarities=diagonal == 1)
        if on_diagonal or not _is_likely_misread(table, written):
            return Matrix(labelling.names, table)
        fault = "these may be similarities, lack a column, or have numerals on one side only"
    raise ValueError(
        f"{fault}; write the diagonal and label both sides, or use from_points or from_similarities"
    )


def _refuse_similarity_over_one(largest: float, noise: float) -> None:
    if largest > 1 + noise:
        raise ValueError(
            f"a cell is {plain(largest)}, but a similarity is at most 1; divide them by the top of"
            " their scale, such as 10 or 100; or, if they are distances, use DistanceMatrix(...)"
        )


def _read_row(row: Sequence[object], number: int) -> list[Number | None]:
    where = f"row {number} of the matrix"
    with suppress(ValueError):  # roots and mistakes both need a look at each cell
        return read_with_gaps(row)
    return [None if cell is None else read_length(cell, where, DATA_POWER) for cell in row]


def _fits_no_shape(written: Written) -> str:
    lengths = abridged([len(row) for row in written.rows], most=30)
    fault = f"rows of {lengths} entries fit no square or triangle"
    labels = list(dict.fromkeys([*written.top, *written.left]))
    return f"{fault} with the labels {abridged(labels)}" if labels else fault


def _labellings(written: Written) -> Iterator[Labelling]:
    size = len(written.rows)
    top = distinct_names(written.top, "the matrix")
    left = distinct_names(written.left, "the matrix")
    if top and left:
        yield from _labellings_of_both_sides(top, left)
        return
    names = top or left or _letters(size + 1)
    first = range(size)
    if len(top or left) in (0, size):
        yield Labelling(names[:size], first, first)
    if not left and len(names) == size + 1:  # a triangle with no diagonal has one row fewer
        last = range(1, size + 1)
        yield Labelling(names, down=last, across=first)
        yield Labelling(names, down=first, across=last)


def _labellings_of_both_sides(top: list[Name], left: list[Name]) -> Iterator[Labelling]:
    """With labels on both sides, the only doubt is a *corner*, like the City of "City A B C"."""
    candidates = [top] if top[0] in left else [top[1:], top]
    for above in candidates:
        # A lower triangle with no diagonal has its first item above, and not at the left.
        in_order = above + left if above and above[0] not in left else left + above
        names = list(dict.fromkeys(in_order))
        if len(names) <= min(len(above), len(left)) + 1:  # each side may lack one item
            yield Labelling(names, list(map(names.index, left)), list(map(names.index, above)))


def _letters(count: int) -> list[Name]:
    """Return A, B, ..., Z, AA, AB, ..."""
    spellings = chain(LETTERS, product(LETTERS, repeat=2), product(LETTERS, repeat=3))
    return ["".join(letters) for letters in islice(spellings, count)]


def _clear_unused_half(square: Cells) -> None:
    """If one half is complete and the other is all zeros, the zeros are only padding."""
    upper = [cell for a, row in enumerate(square) for cell in row[a + 1 :]]
    lower = [cell for a, row in enumerate(square) for cell in row[:a]]
    if None not in lower and not any(upper):
        square[:] = map(list, zip(*square))  # so that the padding is below
    elif None in upper or any(lower):
        return
    for a, row in enumerate(square):
        row[:a] = [None] * a


def _distances(
    square: Cells, names: list[Name], noise: float, are_similarities: bool
) -> NumberRows:
    """Return the full table. Each distance must be given, and where it is given twice, alike."""
    table: NumberRows = [[0.0] * len(names) for _ in names]

    def between(a: int, b: int) -> str:
        return f"d({names[a]}, {names[b]})"

    for a, b in combinations(range(len(names)), 2):
        mirrored = square[b][a]
        cell = mirrored if square[a][b] is None else square[a][b]
        if cell is None:
            raise ValueError(f"{between(a, b)} is missing; fill it in")
        if mirrored is not None and not isclose(
            cell, mirrored, rel_tol=FLOAT32_NOISE, abs_tol=noise
        ):
            raise ValueError(
                f"{between(a, b)} is {plain(cell)} but {between(b, a)} is {plain(mirrored)};"
                " is a cell or a row amiss?"
            )
        distance = 1 - intended_fraction(cell) if are_similarities else cell
        if distance < -noise:
            raise ValueError(f"{between(a, b)} is {plain(distance)}, but cannot be negative")
        table[a][b] = table[b][a] = distance if distance > 0 else 0.0
    return table


def _is_likely_misread(table: NumberRows, written: Written) -> bool:
    """Say whether what was taken for a triangle with no diagonal is likely to be something else."""
    edge = [row[above] for above, row in enumerate(table[1:])]  # what would be its diagonal
    like_similarities = len(edge) > 2 and set(edge) == {1} and max(map(max, table)) == 1
    if not written.pasted:
        return like_similarities and not (written.top or written.left)
    mostly_zeros = len(edge) > 1 and 2 * edge.count(0) > len(edge)
    first_column = table[0][1:]
    like_labels = len(edge) > 1 and not written.left and is_numbering(first_column)
    return like_similarities or mostly_zeros or like_labels


def is_numbering(numbers: Sequence[object]) -> bool:
    """Say whether some numbers go 1, 2, 3, ... or 0, 1, 2, ..."""
    counts_from_one = list(numbers) == list(range(1, len(numbers) + 1))
    return counts_from_one or counts_from_zero(numbers)
