"""Printing numbers as a tutorial sheet does: 6, 1.5, 11/3, sqrt(18).

A number has a *decimal*, which is rounded half up, and may have two *exact forms*: a short decimal
or fraction, and the root of one. Its *error* is how far out it may be, which is next to nothing for
a fraction. We take any form that is within the error, so 0.30000000000000004 can print as 0.3.
"""

from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..algorithms.distances import Number
from .words import equation

SURE = Context(prec=42)  # the digits of a root, or of a root of roots, that are surely right
SURE_SHARE = 1e-40  # so a fraction's error is at most this share of it
HALF_UP = Context(prec=999, rounding=ROUND_HALF_UP)
SHORT_PLACES = 6  # a short decimal has at most this many places,
SHORT_BOTTOM = 1000  # and a short fraction at most this denominator


class Noise(NamedTuple):
    """For numbers that have been floats: the largest that each may really be, or may tie with."""

    may_be: Callable[[float], Number]
    ties_with: Callable[[float], Number]


class Notation:
    """Prints some `numbers` that a reader will compare, so that only tied ones look alike.

    With `places`, there are no exact forms. With `roots`, 5 prints as sqrt(25).

    >>> third, root = Fraction(1, 3), Fraction(HALF_UP.sqrt(18))
    >>> Notation([third, root]).worked(root)
    'sqrt(18) = 4.24'
    >>> Notation([third, Fraction(333, 1000)], places=2).brief(third)
    '0.3333'
    """

    def __init__(
        self,
        numbers: Iterable[Number],
        places: int | None = None,
        noise: Noise | None = None,
        roots: bool = False,
    ) -> None:
        self.has_exact_forms = places is None
        self.noise = noise
        self.roots = roots
        by_value = {self._value(number): number for number in (0, *numbers)}
        self.places = self._usual_places(by_value) if places is None else places
        neighbours = pairwise(sorted(by_value))
        different = [pair for pair in neighbours if self._differ(*pair)]
        while any(
            _rounded(low, self.places) == _rounded(high, self.places) for low, high in different
        ):
            self.places += 1

    def brief(self, number: Number, as_root: bool | None = None) -> str:
        """Return one form of the number, such as ``11/3``. `as_root` overrides `roots`."""
        if not self.has_exact_forms:
            return self.decimal(number)
        short, root = self._exact_forms(number)
        prefers_root = self.roots if as_root is None else as_root
        if root and prefers_root:
            return root
        return short or root or self.decimal(number)

    def decimal(self, number: Number) -> str:
        """Return the decimal, such as ``3.67``. Only a rounded one has trailing zeros."""
        value = self._value(number)
        rounded = _rounded(value, self.places)
        if rounded == value or (self.has_exact_forms and _is_short(value)):
            return f"{SURE.normalize(value):f}"
        return f"{rounded:f}"

    def worked(self, number: Number) -> str:
        """Return the exact form beside its value, such as ``11/3 = 3.67``."""
        return equation(self.brief(number), self.decimal(number))

    def _usual_places(self, by_value: dict[Decimal, Number]) -> int:
        """Two places are enough beside an exact form; a decimal that stands alone gets four."""
        long = [value for value in by_value if not _is_short(value)]
        have_forms = all(any(self._exact_forms(by_value[value])) for value in long)
        places = 2 if have_forms else 4
        # `check` counts at least two significant digits, so never suggest fewer.
        while any(_significant_digits(value, places) < 2 for value in long):
            places += 1
        return places

    def _differ(self, low: Decimal, high: Decimal) -> bool:
        """Say whether two values are too far apart to tie."""
        gap = float(SURE.subtract(high, low))
        size = abs(float(high))
        if self.noise:
            return gap > self.noise.ties_with(size) - size
        return gap > size * SURE_SHARE

    def _error(self, number: float) -> float:
        size = abs(number)
        if self.noise:
            return float(self.noise.may_be(size)) - size
        return size * SURE_SHARE

    def _value(self, number: Number) -> Decimal:
        """Return the number without its noise."""
        if not self.noise:
            return SURE.divide(*number.as_integer_ratio())
        nearest = float(number)
        error = self._error(nearest)
        # With an error of 3e-15, we try 13 places. `adjusted` is the exponent, here -15.
        sure_places = -Decimal(error).adjusted() - 2
        short = round(nearest, sure_places) + 0.0  # adding 0.0 turns -0.0 into 0.0
        if abs(short - nearest) <= error:
            return Decimal(repr(short))
        return Decimal(f"{nearest:.15g}")  # the digits of a float that can be true

    def _exact_forms(self, number: Number) -> tuple[str, str]:
        error = self._error(number) if isinstance(number, float) else 0
        return _short_and_root(*number.as_integer_ratio(), error)


def short_form(top: int, bottom: int, error: float = 0) -> str:
    """Return top/bottom as a short decimal or fraction, or else "".

    >>> short_form(3, 2), short_form(11, 3), short_form(1, 1001)
    ('1.5', '11/3', '')
    """
    scale = 10**SHORT_PLACES
    millionths = (2 * top * scale + bottom) // (2 * bottom)  # top/bottom * scale, rounded
    if _gap(top, bottom, millionths, scale) <= error:
        return f"{HALF_UP.divide(millionths, scale):f}"
    near = Fraction(top, bottom)
    if error:
        near = near.limit_denominator(SHORT_BOTTOM)
    if near.denominator <= SHORT_BOTTOM and _gap(top, bottom, *near.as_integer_ratio()) <= error:
        return str(near)
    return ""


@lru_cache(2048)  # each level prints most of the last one's matrix again
def _short_and_root(top: int, bottom: int, error: float) -> tuple[str, str]:
    """We know sqrt(18) when we see it, because its square is 18 to within the error."""
    if error >= 5e-7:  # then every number is that near to a short decimal
        return "", ""
    short = short_form(top, bottom, error)
    size = top / bottom
    error_of_square = 2 * size * (error or size * SURE_SHARE)
    if top <= 0 or error_of_square >= 1e-7:  # then any square is that near to a short decimal
        return short, ""
    square = short_form(top**2, bottom**2, error_of_square)
    return short, f"sqrt({square})" if square else ""


def _gap(a: int, b: int, c: int, d: int) -> float:
    """Return how far a/b is from c/d."""
    return abs(a * d - c * b) / (b * d)


def _significant_digits(value: Decimal, places: int) -> int:
    return len(_rounded(value, places).as_tuple().digits)


def _is_short(value: Decimal) -> bool:
    return _rounded(value, SHORT_PLACES) == value


def _rounded(value: Decimal, places: int) -> Decimal:
    return HALF_UP.quantize(value, Decimal(f"1e-{places}"))
