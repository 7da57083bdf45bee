"""When a number in an answer, which may have been rounded, is right.

The rule is stated in examples/rules.md.
"""

from array import array
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ..algorithms.distances import Number
from ..items.numbers import RESULT_POWER, TO_ASCII, is_number, read_length, read_number
from ..items.precision import TIE_SHARE, intended_fraction
from ..pasting.centroids import number_in_text

HAIR = 1e-6  # of a digit: settles on which side a gap of exactly half a digit, or one, falls
FLOAT32_DIGITS = 7
FLOAT32_PRINTED_DIGITS = range(6, 10)  # as in 1e+10 and 5.1234565e+09
FLOAT32_ERROR = 1e-6
CLOSE = 0.01  # a wrong number within this share of the truth is told that it is close


class Given(NamedTuple):
    """A number as it was given, and how far from it the truth may be."""

    text: str
    value: Fraction
    half_digit: float = 0  # half of its last digit, however few digits it has
    digits: int = 0  # the significant ones, or 0 if it is not taken as rounded
    rounding: float = 0  # the most that rounding, to enough digits, would have moved it
    leeway: float = 0  # how far out is right: that, or a whole digit if it may be cut short
    is_similarity: bool = False  # if so, `value` is the distance, 1 minus what `text` says

    def gap(self, truth: Number) -> float:
        return abs(float(truth - self.value))

    def fits(self, truth: Number, noise: Number = 0) -> bool:
        """Say whether it is right."""
        return self.gap(truth) <= max(self.leeway, noise, TIE_SHARE * abs(float(truth)))

    def exact(self) -> "Given":
        """Return it as a number that was not rounded."""
        return Given(self.text, self.value, is_similarity=self.is_similarity)

    def from_similarity(self) -> "Given":
        return self._replace(value=1 - self.value, is_similarity=True)


def on_rounding(numbers: Sequence[Given], truths: Sequence[Number]) -> str:
    """Return a sentence on how rounding would explain some wrong numbers, if it would."""
    wrong = [(given, truth) for given, truth in zip(numbers, truths) if not given.fits(truth)]
    if all(given.gap(truth) <= given.half_digit for given, truth in wrong):
        return " That is rounded too far: give more digits."
    if all(given.gap(truth) <= CLOSE * abs(float(truth)) for given, truth in wrong):
        return " That is close: early rounding does this."
    return ""


def read_given(given: object, where: str) -> Given:
    """Read a number, or text that ends in one."""
    is_text = isinstance(given, str)
    text = str(given)
    if is_text and not is_number(text):
        text = number_in_text(text)
    text = text.strip().rstrip(".…")
    read = read_number if is_number(text) else read_length
    number = read(text if is_text else given, where, RESULT_POWER)
    if not is_number(text) or "/" in text:
        return Given(text, intended_fraction(number))
    return _as_rounded(text, number, is_text)


def _as_rounded(text: str, number: Number, is_text: bool) -> Given:
    """Work out from a decimal's digits how far from it the truth may be."""
    value = intended_fraction(number)
    typed = Decimal(text.translate(TO_ASCII))
    digits = len(typed.as_tuple().digits)
    places = digits - 1 - min(typed.adjusted(), RESULT_POWER)  # only a zero, 0e999, is past it
    # A whole float may have been typed with no decimals, though it prints as 4.0.
    half_digit = 0.5 if value % 1 == 0 and not is_text else (0.5 + HAIR) * 10.0**-places
    if not value:  # 0 is right only for 0
        return Given(text, value, half_digit)
    unit = _unit(typed, places, is_text)
    rounding = (0.5 + HAIR) * unit
    if digits >= FLOAT32_DIGITS and value.denominator > 1:
        rounding = max(rounding, _float_error(float(value), unit))
    elif isinstance(number, float) and places <= 1 and _is_whole_float32(number):
        rounding = FLOAT32_ERROR * abs(number)
    by_hand = (1 - HAIR) * unit if places >= 2 and digits >= 3 else 0
    return Given(text, value, half_digit, digits, rounding, max(rounding, by_hand))


def _unit(typed: Decimal, places: int, is_text: bool) -> float:
    """Return the value, such as 0.01, of the place that a number is taken to be rounded at."""
    if places >= 2 or (places == 1 and is_text):
        return 10.0**-places
    return min(10.0 ** (typed.adjusted() - 1), 0.1)


def _float_error(number: float, unit: float) -> float:
    """Return how far out a number of seven digits or more may be."""
    size = abs(number)
    if abs(_nearest_float32(number) - number) <= unit / 2:
        return FLOAT32_ERROR * max(size, 1)  # a float32's error grows with its size
    return FLOAT32_ERROR * min(size, 1)  # but 1000000000.25 has all its digits right


def _is_whole_float32(number: float) -> bool:
    """Say whether a whole float has seven digits or more, and is a float32 or how one prints."""
    if abs(number) < 10 ** (FLOAT32_DIGITS - 1) or not number.is_integer():
        return False
    nearest = _nearest_float32(number)
    printed = [float(f"{nearest:.{digits}g}") for digits in FLOAT32_PRINTED_DIGITS]
    return number == nearest or number in printed


def _nearest_float32(number: float) -> float:
    return array("f", [number])[0]
