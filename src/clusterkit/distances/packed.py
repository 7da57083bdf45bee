"""Exact squared distances from one point to thousands of others, at the speed of floats.

Python multiplies and adds huge integers far faster than it loops. So each column of coordinates is
*packed* into one integer, a fixed-width slot per point, as 7, 12, 5 might be packed into 005012007.
Arithmetic on that integer then works on every slot at once, and

    |p - q|^2 = |p|^2 + |q|^2 - 2 p.q

gives the squared distance from p to every q with one multiplication per column.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from struct import Struct
from typing import Literal

_LITTLE: Iterable[Literal["little"]] = repeat("little")


class PackedColumns:
    """Points whose coordinates are ``column[i] * weight``, all of them integers.

    >>> PackedColumns([[0, 3, 1], [0, 4, 1]], [1, 1]).squares(0, 1, 3)
    [25, 2]
    """

    def __init__(self, columns: Sequence[Sequence[int]], weights: Sequence[int]) -> None:
        # Measuring from each column's minimum keeps every slot small and non-negative.
        self._columns = [[x - low for x in c] for c, low in zip(columns, map(min, columns))]
        self._norms = [
            sum((x * weight) ** 2 for x, weight in zip(row, weights)) for row in zip(*self._columns)
        ]
        self._slot_bytes = (2 * max(self._norms)).bit_length() // 8 + 1
        self._packed = [self._pack(c) * weight**2 for c, weight in zip(self._columns, weights)]
        self._packed_norms = self._pack(self._norms)
        self._packed_ones = self._pack([1] * len(self._norms))

    def squares(self, point: int, start: int, stop: int) -> list[int]:
        """Return the squared distance from `point` to each point in ``range(start, stop)``."""
        size, count = self._slot_bytes, stop - start
        mask = (1 << 8 * size * stop) - 1

        def slots(packed: int) -> int:
            return (packed & mask) >> 8 * size * start

        dots = sum(c[point] * slots(packed) for c, packed in zip(self._columns, self._packed))
        total = self._norms[point] * slots(self._packed_ones) + slots(self._packed_norms) - 2 * dots
        pieces = Struct(f"{size}s" * count).unpack(total.to_bytes(size * count, "little"))
        return list(map(int.from_bytes, pieces, _LITTLE))

    def _pack(self, numbers: Iterable[int]) -> int:
        pieces = (number.to_bytes(self._slot_bytes, "little") for number in numbers)
        return int.from_bytes(b"".join(pieces), "little")
