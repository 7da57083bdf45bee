"""When a number in an answer, which may have been rounded, is right.

given          is right within
3.67           less than 0.01   two decimals and three digits may be cut short by hand
0.03           0.005            half of its last digit
"0.7"          0.05             likewise, as text would show a trailing zero
0.7            0.005            as a float, it may have been typed as 0.70
3.7, 4, 143    0.05             two significant digits, and at least one decimal
3.6666667      about 1e-6       as a float32 leaves it
0, 11/3, √18   nothing          these are not rounded
"""

from array import array
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ..algorithms.distances import Number
from ..items.numbers import RESULT_POWER, TO_ASCII, is_number, read_length, read_number
from ..items.precision import TIE_SHARE, meant
from ..pasting.centroids import number_in_text

HAIR = 1e-6  # of a digit: settles on which side a gap of exactly half a digit, or one, falls
FLOAT32_DIGITS = 7
FLOAT32_ERROR = 1e-6
CLOSE = 0.01  # a wrong number within this share of the truth is told that it is close


class Given(NamedTuple):
    """A number as it was given, and how far from it the truth may be."""

    text: str
    value: Fraction
    digits: int  # the significant ones, or 0 if it is not taken as rounded
    rounding: float  # how far rounding would leave it
    leeway: float  # how far it may be and still be right

    def gap(self, truth: Number) -> float:
        return abs(float(truth - self.value))

    def fits(self, truth: Number, noise: Number = 0) -> bool:
        """Say whether it is right."""
        return self.gap(truth) <= max(self.leeway, noise)

    def is_rounding_of(self, truth: Number) -> bool:
        return self.gap(truth) <= self.rounding

    def is_close(self, truth: Number) -> bool:
        return self.gap(truth) <= CLOSE * abs(float(truth))


def read_given(given: object, where: str) -> Given:
    """Read a number, or text that ends in one."""
    is_text = isinstance(given, str)
    text = str(given)
    if is_text and not is_number(text):
        text = number_in_text(text)
    text = text.strip().rstrip(".…")
    read = read_number if is_number(text) else read_length
    value = meant(read(text if is_text else given, where, RESULT_POWER))
    least = TIE_SHARE * abs(float(value))
    if not value or not is_number(text) or "/" in text:
        return Given(text, value, 0, least, least)
    typed = Decimal(text.translate(TO_ASCII))
    digits = len(typed.as_tuple().digits)
    places = digits - 1 - typed.adjusted()
    unit = _unit(typed, places, is_text)
    rounding = max((0.5 + HAIR) * unit, least)
    if digits >= FLOAT32_DIGITS and value.denominator > 1:
        rounding = max(rounding, _float_error(float(value), unit))
    by_hand = (1 - HAIR) * unit if places >= 2 and digits >= 3 else 0
    return Given(text, value, digits, rounding, max(rounding, by_hand))


def _unit(typed: Decimal, places: int, is_text: bool) -> float:
    """Return the value, such as 0.01, of the place that a number is taken to be rounded at."""
    if places >= 2 or (places == 1 and is_text):
        return 10.0**-places
    return min(10.0 ** (typed.adjusted() - 1), 0.1)


def _float_error(number: float, unit: float) -> float:
    """Return how far out a number of seven digits or more may be."""
    size = abs(number)
    nearest_float32 = array("f", [number])[0]
    if abs(nearest_float32 - number) <= unit / 2:
        return FLOAT32_ERROR * max(size, 1)  # a float32's error grows with its size
    return FLOAT32_ERROR * min(size, 1)  # but 1000000000.25 has all its digits right
