"""What is exact and what is noise: the rules for numbers, with their reasons.

Every decision should be the one that a pencil makes, so:

1. A float *means* the decimal that was typed: 0.1 is one tenth.
2. A few items are worked in fractions, which are exact. More are worked in floats, for speed.
3. Floats have *noise*, and so has anything that Python worked out in floats before we saw it.
   Distances that differ only by noise are a tie.
4. Users are handed *plain* numbers: an int if it is whole, and otherwise the nearest float. That
   float may be a hair under the distance that it stands for, so as a threshold it reaches further.
"""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from ..algorithms.distances import Number, NumberRows, sqrt
from ..algorithms.ties import Choices, Ties
from ..printing.notation import Noise

FEW = 30  # up to this many items are worked in fractions, and printed in full
HUGE = 10**13  # past this, noise would blur whole numbers, so such ints are worked in fractions too
# How far out a float of about 1 may be. A column's noise is this times its size.
FLOAT_NOISE = 1e-15
ROUNDING_SHARE = 1e-14  # of a result: how far out our own arithmetic in floats may put it
# Noisy distances tie within this share. It is wider, as we cannot see what a user's own numbers
# were worked out from: 170.5 - 170.2 has the noise of 170, though it is only 0.3.
TIE_SHARE = 1e-12


class SquaredTies(Ties):
    """For squared distances, whose noise grows with their root."""

    def reach(self, distance: Number) -> Number:
        return max(distance, super().reach(sqrt(distance)) ** 2)


class InexactTies(Ties):
    """For a metric such as the user's. It need not be in the data's units, so nor is its noise.

    A cosine distance has the noise of 1, whether it is between ages or incomes.
    """

    def reach(self, distance: Number) -> Number:
        return distance + distance * self.share + FLOAT_NOISE


class Precision(NamedTuple):
    """How exact some items' numbers are."""

    in_fractions: bool
    is_noisy: bool
    noise: float  # how far out a point may be
    kind: type[Ties] = Ties  # how that bears on distances

    def number(self, given: Number) -> Number:
        """Return a number in the form that the algorithms work with."""
        return intended_fraction(given) if self.in_fractions else float(given)

    def ties(self, rule: str = "first", choices: Choices | None = None) -> Ties:
        """Return what counts as a tie between distances, with any `choices` made in advance."""
        ties = self.kind(rule, TIE_SHARE, self.noise) if self.is_noisy else Ties(rule)
        ties.choices.update(choices or {})
        return ties

    def distance_noise(self) -> Noise | None:
        """Return the noise to leave out of a printed distance."""
        if not self.is_noisy:
            return None
        return Noise(self.kind(share=ROUNDING_SHARE, noise=self.noise).reach, self.ties().reach)

    def point_noise(self, kind: type[Ties] = Ties) -> Noise | None:
        """Return the noise to leave out of a printed coordinate or, by `SquaredTies`, an SSE."""
        reach = kind(share=ROUNDING_SHARE, noise=self.noise).reach
        return Noise(reach, reach) if self.is_noisy else None


def numbers_and_precision(
    given: NumberRows, count: int, noise_from: NumberRows
) -> tuple[NumberRows, Precision]:
    """Turn the numbers of `count` items into fractions or floats, and say how exact they are.

    Their noise is the sum of that of each list in `noise_from`.
    """
    in_fractions = count <= FEW or any(map(_has_huge_int, given))
    convert = intended_fraction if in_fractions else float
    numbers: NumberRows = [list(map(convert, row)) for row in given]
    is_noisy = not in_fractions or any(map(is_computed, chain(*numbers)))
    noise = FLOAT_NOISE * math.fsum(map(_size, noise_from))
    return numbers, Precision(in_fractions, is_noisy, noise)


def _has_huge_int(numbers: Sequence[Number]) -> bool:
    if int not in set(map(type, numbers)):  # which is quick to see
        return False
    return any(type(number) is int and abs(number) > HUGE for number in numbers)


def _size(column: Iterable[Number]) -> float:
    """Return a column's largest size, wild values aside: one must not make all the others tie."""
    sizes = sorted(abs(float(number)) for number in column if number)
    if not sizes:
        return 1e-100
    wild = 1000 * sizes[(len(sizes) - 1) // 2]
    return next(size for size in reversed(sizes) if size <= wild)


class Threshold(NamedTuple):
    """A distance that others are held against."""

    value: Fraction
    is_root: bool = False  # whether it was written like sqrt(18)
    may_be_rounded: bool = False  # as any float may be, however few its digits

    def limit(self) -> Fraction:
        """Return the largest distance that it stands for.

        A float that we handed out can look typed: sqrt(106) is 10.295630140987, with 14 digits.
        """
        is_whole = self.value.denominator == 1
        if not is_whole and (self.may_be_rounded or is_computed(self.value)):
            return self.value * (1 + intended_fraction(TIE_SHARE))
        return self.value

    def times(self, count: int) -> "Threshold":
        """Return the height that so many steps of this size reach."""
        return Threshold(self.value * count, may_be_rounded=self.limit() > self.value)

    def tied_among(self, distances: Iterable[Number], ties: Ties) -> list[Number]:
        """Return the distances that are equal to it, noise aside."""
        high = ties.reach(self.limit())
        low = self.value - (high - self.value)
        return [distance for distance in distances if low <= distance <= high]


def intended_fraction(number: Number) -> Fraction:
    """Return the fraction that a number stands for: the decimal that was typed, as a rule.

    Python works out 11/3 and 1 - 0.7 before we see them, so undo its rounding.

    >>> intended_fraction(0.1), intended_fraction(11 / 3), intended_fraction(1 - 0.7)
    (Fraction(1, 10), Fraction(11, 3), Fraction(3, 10))
    """
    if not isinstance(number, float):
        return Fraction(number)
    typed = Fraction(Decimal(repr(number)))
    if not is_computed(number):
        return typed
    # 1 - 0.95 has the noise of 1, not of 0.05; but a tiny number is not all noise.
    size = abs(number)
    noise = min(FLOAT_NOISE * max(size, 1), TIE_SHARE * size)
    short = f"{number:.9g}"
    if abs(float(short) - number) <= noise:
        return Fraction(short)
    simple = typed.limit_denominator(1000)
    return simple if float(simple) == number else typed


def is_computed(number: Number) -> bool:
    """Say whether a number is a float, or was one, with more digits than anyone types."""
    nearest = float(number)
    if nearest.is_integer() or nearest == float(f"{nearest:.14g}"):
        return False
    return number in (nearest, Fraction(repr(nearest)))  # so not 11/3, which no float spells


def plain(number: Number) -> float:
    """Return an int if the number is whole, and otherwise the nearest float."""
    if isinstance(number, float):
        if number % 1:
            return number
        # By 1e23 we mean 1 and 23 zeros, which no float is.
        return int(number if abs(number) < HUGE else intended_fraction(number))
    whole = round(number)
    if number == whole:
        return whole
    # A root of roots, as in Ward's linkage, can miss a whole number in its last few digits.
    just_misses = float(number) == whole and abs(number - whole) * 10**40 < abs(whole) < HUGE
    return whole if just_misses else float(number)
