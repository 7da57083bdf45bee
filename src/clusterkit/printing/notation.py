"""Printing numbers as a tutorial sheet does: 6, 1.5, 11/3, sqrt(18)."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from ..algorithms.ties import Ties

_SURE = Context(prec=42)  # the digits of a root, or of a root of roots, that are surely right
_ROOMY = Context(prec=999, rounding=ROUND_HALF_UP)
_EXACT = Ties()


class Notation:
    """Prints numbers that a reader will compare, so that only tied ones look alike.

    A number prints as a fraction or a root while that is short, and is otherwise rounded half up.
    With `places`, every number prints as a decimal. With `roots`, 5 prints as sqrt(25).

    >>> third, root = Fraction(1, 3), Fraction(_ROOMY.sqrt(18))
    >>> Notation([third, root]).worked(root)
    'sqrt(18) = 4.24'
    >>> Notation([third, Fraction(333, 1000)], places=2).brief(third)
    '0.3333'
    """

    def __init__(self, numbers: Any, places: Any = None, ties: Ties = _EXACT, roots: bool = False):
        self._with_forms, self._ties, self._roots = places is None, ties, roots
        pairs = [(self._value(number), number) for number in (0, *numbers)]
        if places is None:
            inexact = [(value, number) for value, number in pairs if _rounded(value, 6) != value]
            places = 2 if all(any(self._forms(number)) for _, number in inexact) else 4
            # `check` counts at least two significant digits, so never suggest fewer.
            while any(_rounded(value, places).adjusted() < 1 - places for value, _ in inexact):
                places += 1
        steps = pairwise(sorted(value for value, _ in pairs))
        apart = [(a, b) for a, b in steps if float(_SURE.subtract(b, a)) > self._slack(b)]
        while any(_rounded(a, places) == _rounded(b, places) for a, b in apart):
            places += 1
        self._places = places

    def brief(self, number: Any, root: bool | None = None) -> str:
        """Return one form of the number, such as ``11/3``. `root` overrides `roots`."""
        forms = self._forms(number) if self._with_forms else ()
        way = -1 if (self._roots if root is None else root) else 1
        return next(filter(None, forms[::way]), "") or self.decimal(number)

    def decimal(self, number: Any) -> str:
        """Return the number as a decimal, such as ``3.67``. Only a rounded one ends in 0."""
        value = self._value(number)
        if _rounded(value, max(self._places, 6 if self._with_forms else 0)) == value:
            return f"{_SURE.normalize(value):f}"
        return f"{_rounded(value, self._places):f}"

    def worked(self, number: Any) -> str:
        """Return the exact form beside its value, such as ``11/3 = 3.67``."""
        return equation(self.brief(number), self.decimal(number))

    def _slack(self, number: Any) -> float:
        """Return how far out the number may be."""
        size = abs(float(number))
        return max(float(self._ties.reach(size)) - size if self._ties.noise else 0.0, size * 1e-40)

    def _value(self, number: Any) -> Decimal:
        """Return the number without its noise: 0.3 for 0.30000000000000004."""
        if self._ties.noise and (slack := self._slack(near := float(number))):
            short = round(near, -2 - Decimal(slack).adjusted())
            return Decimal(repr(short + 0.0 if abs(short - near) <= slack else near))
        return _SURE.divide(*number.as_integer_ratio())

    def _forms(self, number: Any) -> tuple[str, str]:
        noise = self._slack(number) if isinstance(number, float) else 0
        return _ratio_and_root(*number.as_integer_ratio(), noise)


def equation(*forms: str) -> str:
    """Join the forms of one value with equals signs, skipping any that adds nothing."""
    return " = ".join(dict.fromkeys(forms))


def short_form(top: int, bottom: int, slack: float = 0) -> str:
    """Return top/bottom as a decimal of up to six places or a simple fraction; or else ""."""
    millionths = (2 * top * 10**6 + bottom) // (2 * bottom)
    if abs(top * 10**6 - millionths * bottom) / bottom <= slack * 1e6:
        return f"{_ROOMY.divide(millionths, 10**6):f}"
    near = Fraction(top, bottom).limit_denominator(1000 if slack else bottom)
    gap = abs(top * near.denominator - near.numerator * bottom) / bottom
    return str(near) if near.denominator <= 1000 and gap <= slack * near.denominator else ""


@lru_cache(2048)  # each level prints most of the last one's matrix again
def _ratio_and_root(top: int, bottom: int, noise: float) -> tuple[str, str]:
    """We know sqrt(18) when we see it, because its square agrees with 18, noise permitting."""
    slack = 2 * top / bottom * (noise or top / bottom * 1e-40)
    square = short_form(top**2, bottom**2, slack) if top > 0 and slack < 1e-7 else ""
    return short_form(top, bottom, noise), square and f"sqrt({square})"


def _rounded(value: Decimal, places: int) -> Decimal:
    return _ROOMY.quantize(value, Decimal(f"1e-{places}"))
