"""Printing numbers as a tutorial sheet does: 6, 1.5, 11/3, sqrt(18)."""

from collections.abc import Iterable
from fractions import Fraction
from math import isqrt

from .exact import Exact, Root, plain, simplest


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
        values = {simplest(number) for number in set(numbers)} | {Fraction(0)}
        self._exact_forms = decimals is None
        # Two significant digits is the least that `check` accepts, so never suggest fewer.
        inexact = [value for value in values if not _is_decimal(value, 6)]
        least = 10 if self._exact_forms else 0
        if decimals is None:
            decimals = 2 if all(map(_short_form, inexact)) else 4
        while any(abs(_rounded(value, decimals)) < least for value in inexact) or (
            len({_rounded(value, decimals) for value in values}) < len(values)
        ):
            decimals += 1
        self._places = decimals

    def brief(self, number: Exact) -> str:
        """Return one form of the number, such as ``11/3``."""
        return (self._exact_forms and _short_form(number)) or self.decimal(number)

    def decimal(self, number: Exact) -> str:
        """Return the number as a decimal, such as ``3.67``. Only a rounded one ends in 0."""
        value = simplest(number)
        for places in (self._places, 6 if self._exact_forms else 0):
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
    return _short_form(number) or repr(plain(number))


def equation(*forms: str) -> str:
    """Join the forms of one value with equals signs, skipping any that adds nothing."""
    return " = ".join(dict.fromkeys(forms))


def _short_form(number: Exact) -> str | None:
    if isinstance(number, Root):
        inside = _short_form(number.square)
        if inside and number.square:
            return f"sqrt({inside})"
        value = simplest(number)
        return None if isinstance(value, Root) else _short_form(value)
    if _is_decimal(number, 6):
        return _unpadded(number, 6)
    return str(number) if number.denominator <= 1000 else None


def _is_decimal(number: Exact, places: int) -> bool:
    return not isinstance(number, Root) and pow(10, places, number.denominator) == 0


def _rounded(number: Exact, places: int) -> int:
    """Return number * 10**places to the nearest integer; a half goes away from zero."""
    unit: int = 10**places
    if isinstance(number, Root):
        top, bottom = number.square.as_integer_ratio()
        return (isqrt(4 * top * unit * unit // bottom) + 1) // 2
    top, bottom = number.as_integer_ratio()
    size = (2 * abs(top) * unit // bottom + 1) // 2
    return -size if top < 0 else size


def _fixed(number: Exact, places: int) -> str:
    units = _rounded(number, places)
    whole, part = divmod(abs(units), 10**places)
    return ("-" if units < 0 else "") + (f"{whole}.{part:0{places}}" if places else str(whole))


def _unpadded(number: Exact, places: int) -> str:
    return _fixed(number, places + 1).rstrip("0").rstrip(".")
