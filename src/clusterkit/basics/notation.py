"""Printing numbers as a tutorial sheet does: 6, 1.5, 11/3, sqrt(18)."""

from collections.abc import Iterable
from fractions import Fraction
from math import isqrt

from .exact import Exact, Root, plain, simplest

# A number as (top, bottom, whether it is the root of top/bottom): integers are far quicker here.
Parts = tuple[int, int, bool]


class Notation:
    """Prints numbers that a reader will compare, so that different ones never look alike.

    A number prints in its exact form while that is short, and is otherwise rounded half up.
    With `decimals`, every number prints as a decimal.

    >>> third, root = Fraction(1, 3), Root(Fraction(18))
    >>> Notation([third, root]).worked(root)
    'sqrt(18) = 4.24'
    >>> Notation([third, Fraction(333, 1000)], decimals=2).brief(third)
    '0.3333'
    """

    def __init__(self, numbers: Iterable[Exact], decimals: int | None = None) -> None:
        self._exact_forms = decimals is None
        values = {_parts(simplest(number)) for number in numbers} | {(0, 1, False)}
        inexact = [value for value in values if not _is_decimal(value, 6)]
        if decimals is None:
            decimals = 2 if all(map(_short_form, inexact)) else 4
            # `check` counts at least two significant digits, so never suggest fewer.
            while any(abs(_rounded(value, decimals)) < 10 for value in inexact):
                decimals += 1
        while len({_rounded(value, decimals) for value in values}) < len(values):
            decimals += 1
        self._places = decimals

    def brief(self, number: Exact) -> str:
        """Return one form of the number, such as ``11/3``."""
        short = _short_form(_parts(number)) or _short_form(_parts(simplest(number)))
        return short if short and self._exact_forms else self.decimal(number)

    def decimal(self, number: Exact) -> str:
        """Return the number as a decimal, such as ``3.67``. Only a rounded one ends in 0."""
        value, places = _parts(simplest(number)), max(self._places, 6 if self._exact_forms else 0)
        if _is_decimal(value, places):
            return _unpadded(value, places)
        return _fixed(value, self._places)

    def worked(self, number: Exact) -> str:
        """Return the exact form beside its value, such as ``11/3 = 3.67``."""
        return equation(self.brief(number), self.decimal(number))


def worked(number: Exact, decimals: int | None = None) -> str:
    """Print a number that is compared with no other."""
    return Notation([number], decimals).worked(number)


def in_full(number: Fraction) -> str:
    """Print a number that names an item, and so must not be rounded."""
    return _short_form(_parts(number)) or repr(plain(number))


def equation(*forms: str) -> str:
    """Join the forms of one value with equals signs, skipping any that adds nothing."""
    return " = ".join(dict.fromkeys(forms))


def _parts(number: Exact) -> Parts:
    top, bottom = (number.square if isinstance(number, Root) else number).as_integer_ratio()
    return top, bottom, isinstance(number, Root) and top > 0


def _short_form(value: Parts) -> str | None:
    top, bottom, root = value
    if root:
        inside = _short_form((top, bottom, False))
        return inside and f"sqrt({inside})"
    if _is_decimal(value, 6):
        return _unpadded(value, 6)
    return f"{top}/{bottom}" if bottom <= 1000 else None


def _is_decimal(value: Parts, places: int) -> bool:
    _, bottom, root = value
    return not root and pow(10, places, bottom) == 0


def _rounded(value: Parts, places: int) -> int:
    """Return value * 10**places to the nearest integer; a half goes away from zero."""
    top, bottom, root = value
    unit: int = 2 * 10**places  # count in halves
    halves = isqrt(top * unit * unit // bottom) if root else abs(top) * unit // bottom
    return (halves + 1) // 2 * (-1 if top < 0 else 1)


def _fixed(value: Parts, places: int) -> str:
    units = _rounded(value, places)
    whole, part = divmod(abs(units), 10**places)
    return ("-" if units < 0 else "") + (f"{whole}.{part:0{places}}" if places else str(whole))


def _unpadded(value: Parts, places: int) -> str:
    return _fixed(value, places + 1).rstrip("0").rstrip(".")
