"""Items that are known only by their distances."""

from ..algorithms.distances import Number, NumberRows
from .arguments import Name
from .items import Items
from .precision import numbers_and_precision


class Matrix(Items):
    """Named items, and the full square of their distances.

    If the square was worked out from some `source` items, it is as exact as they are, and prints as
    they do. Otherwise it is as the user gave it.
    """

    measure = "distances from a matrix"

    def __init__(self, names: list[Name], square: NumberRows, source: Items | None = None) -> None:
        self.names = names
        self.count = len(names)
        if source is None:
            self.numbers, self.precision = numbers_and_precision(
                square, self.count, noise_from=square[:1]
            )
        else:
            self.numbers = square
            self.precision = source.precision
            self.roots = source.roots
            self.places = source.places

    def between(self, a: int, b: int) -> Number:
        return self.numbers[a][b]

    def table(self) -> NumberRows:
        return [row.copy() for row in self.numbers]
