"""Exact numbers, and the plain ``int`` or ``float`` that a record hands out for one.

An *exact* number is a ``Fraction`` or a ``Root`` of one. A *plain* number is an ``int`` where the
exact value is whole, and otherwise the float nearest to it.
"""

from fractions import Fraction
from math import isqrt
from typing import NamedTuple


class Root(NamedTuple):
    """The square root of `square`, left unsimplified as on a tutorial sheet."""

    square: Fraction


Exact = Fraction | Root
Plain = int | float
Point = tuple[Fraction, ...]


def square(number: Exact) -> Fraction:
    """Return the square with the number's sign, so that squares order as the numbers do."""
    return number.square if isinstance(number, Root) else number * abs(number)


def simplest(number: Exact) -> Exact:
    """Turn a root that comes out evenly, such as sqrt(25), into a fraction."""
    if isinstance(number, Root):
        top, bottom = number.square.as_integer_ratio()
        if isqrt(top) ** 2 == top and isqrt(bottom) ** 2 == bottom:
            return Fraction(isqrt(top), isqrt(bottom))
    return number


def reach(threshold: Exact) -> Fraction:
    """Return the largest squared distance that is <= `threshold`, forgiving float noise."""
    return square(threshold) * Fraction(10**15 + 1, 10**15) ** 2


def as_compared(threshold: Exact, distance: Exact) -> Exact:
    """Return `distance` if only float noise parts it from `threshold`, so that they print alike."""
    near = square(distance) <= reach(threshold) and square(threshold) <= reach(distance)
    return distance if near and square(distance) != square(threshold) else threshold


def plain(number: Exact) -> Plain:
    """Return the plain form of an exact number."""
    if isinstance(number, Root):
        return plain_root(*number.square.as_integer_ratio())
    return plain_ratio(*number.as_integer_ratio())


def plain_ratio(top: int, bottom: int) -> Plain:
    """Return the plain form of top/bottom."""
    return top / bottom if top % bottom else top // bottom


def plain_root(top: int, bottom: int) -> Plain:
    """Return the plain form of sqrt(top/bottom). ``math.sqrt`` would round twice."""
    shift = max(0, 64 - (top.bit_length() - bottom.bit_length()) // 2)
    shifted, remainder = divmod(top << 2 * shift, bottom)
    root = isqrt(shifted)
    if remainder or root * root != shifted:
        # An odd last bit, far below a float's, stands for all the digits that were cut off.
        return (root | 1) / (1 << shift)
    return plain_ratio(root, 1 << shift)
