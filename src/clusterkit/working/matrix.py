"""A distance matrix as text."""

from itertools import chain

from ..items.matrix import Matrix
from ..printing.layout import Block, columns
from ..printing.notation import Notation


def upper_triangle(matrix: Matrix, places: int | None) -> Block:
    """Print the labels, the diagonal and the distances above it."""
    upper = [row[item + 1 :] for item, row in enumerate(matrix.numbers)]
    notation = Notation(chain(*upper), places, matrix.precision.distance_noise(), matrix.roots)
    rows = [["", *matrix.labels]]
    for item, distances in enumerate(upper):
        blanks = [""] * item
        rows.append([matrix.labels[item], *blanks, "0", *map(notation.brief, distances)])
    return columns(rows, right=True)
