"""Reading numbers as they were typed: 0.1 is one tenth, and "11/3" is eleven thirds."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import lcm
from numbers import Rational, Real
from reprlib import repr as quoted
from typing import Any

from .exact import Exact, Root, square

MINUS_SIGNS = "−–—‐‑"
_UNSIGNED = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?"
NUMBER = rf"[-+{MINUS_SIGNS}]?{_UNSIGNED}(?: ?/ ?{_UNSIGNED})?"
ROOT = rf"(?:({NUMBER})\*?)?(?:(?i:sqrt|√) ?\( ?({NUMBER}) ?\)|√ ?({_UNSIGNED}))"
_TO_ASCII = str.maketrans(dict.fromkeys(MINUS_SIGNS, "-") | {" ": ""})

Length = float | Fraction | Decimal | str  # how users may give a threshold or a height
DATA_POWER = 100  # data lies within 1e-100 to 1e100
RESULT_POWER = 300  # thresholds and answers may be as large as a sum of its squares


def is_number(text: str) -> bool:
    """Say whether `text` is written as a decimal or a fraction."""
    return re.fullmatch(NUMBER, text.strip()) is not None


def as_typed(value: Any) -> Decimal:
    """Return a decimal number with the digits that it was written with."""
    return Decimal(str(value).strip().translate(_TO_ASCII))


def read_number(value: Any, where: str, power: int = DATA_POWER) -> Fraction:
    """Read one number, of a size from 10**-power to 10**power. `where` names it in errors."""
    if value is None or (isinstance(value, str) and not value.strip()):
        raise ValueError(f"{where} has a missing value; write a number there")
    if isinstance(value, Rational):
        number: Fraction | None = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Real | Decimal | str):
        number = _read_text(value, where)
    else:
        raise TypeError(f"{where} has {quoted(value)}, which is not a number; write one, like 2.5")
    if number is None or (number and not _in_range(*number.as_integer_ratio(), 10**power)):
        raise ValueError(
            f"{where} has a number out of range; a number's size must be 0 or from 1e-{power} to "
            f"1e{power}, so rescale it"
        )
    return number


def _in_range(top: int, bottom: int, most: int) -> bool:
    return bottom <= abs(top) * most and abs(top) <= bottom * most


def _read_text(value: Any, where: str) -> Fraction | None:
    """Return None for an exponent so large that writing the number out would never end."""
    text = str(value).strip()
    if isinstance(value, str) and len(text) > 100:
        raise ValueError(f"{where} has {quoted(text)}; a number may have at most 100 characters")
    if not is_number(text):
        raise ValueError(
            f"{where} has {quoted(text)}, which is not a number; write one, like 2.5 or 11/3"
        )
    if re.search(r"[eE]\D?0*[1-9]\d{3}", text):
        return None
    top, _, bottom = text.partition("/")
    if bottom and not as_typed(bottom):
        raise ValueError(f"{where} has {text!r}, which divides by zero; correct the fraction")
    number = Fraction(as_typed(top))
    return number / Fraction(as_typed(bottom)) if bottom else number


def read_length(value: Any, where: str, power: int = RESULT_POWER) -> Exact:
    """Read a number that cannot be negative and may be a root: "sqrt(18)", "√18" or "3√2"."""
    length: Exact
    if isinstance(value, str) and (match := re.fullmatch(ROOT, value.strip())):
        factor = read_number(match[1] or 1, where)
        length = Root(square(factor) * read_number(match[2] or match[3], where))
    else:
        length = read_number(value, where, power)
    if square(length) < 0:
        raise ValueError(f"{where} is {value}, but a distance cannot be negative; use 0 or more")
    return length


def read_step(value: Any) -> Fraction:
    """Read the gap between levels."""
    step = read_number(value, "level_step", RESULT_POWER)
    if step <= 0:
        raise ValueError(f"level_step must be more than 0, not {value}")
    return step


def scaled(values: Sequence[Any], where: Callable[[int], str]) -> tuple[list[int], int]:
    """Read many numbers as integers over one scale. `where` names a position in errors.

    >>> scaled([0.1, "2.25", 3], str)
    ([10, 225, 300], 100)
    """
    kinds = set(map(type, values))
    if kinds <= {int, float} and (result := _scaled_short(values)):
        return result
    if kinds <= {int, float, str} and (result := _scaled_text(values)):
        return result
    return over_one_scale([read_number(value, where(i)) for i, value in enumerate(values)])


def over_one_scale(numbers: Sequence[Fraction]) -> tuple[list[int], int]:
    """Return the numerators of `numbers` over their lowest common denominator, and that."""
    scale = lcm(*{number.denominator for number in numbers})
    return [number.numerator * (scale // number.denominator) for number in numbers], scale


def _scaled_short(values: Sequence[float]) -> tuple[list[int], int] | None:
    """Scale by multiplying, if every number has at most 15 digits and no more than 9 decimals.

    Only one such decimal rounds to any float, so dividing back proves that it is the one typed.
    """
    with suppress(ValueError, OverflowError):  # NaN and infinity get their message later
        for places in range(10):
            scale = 10**places
            if all(round(x * scale) / scale == x for x in values[:50]):
                whole = [round(x * scale) for x in values]
                if [n / scale for n in whole] == list(values):
                    return (whole, scale) if max(map(abs, whole), default=0) < 10**15 else None
    return None


def _scaled_text(values: Sequence[Any]) -> tuple[list[int], int] | None:
    """Scale ordinary decimals by moving the point, or return None if any needs a closer look."""
    with suppress(ValueError, OverflowError):
        texts = list(map(str, values))
        joined = "".join(texts)
        list(map(float, values))  # only to prove that each is well formed
        # Up to 50 characters and an exponent up to 50 cannot be out of range.
        if max(map(len, texts)) > 50 or re.search(r"[^-+.0-9e]", joined):
            return None
        if "e" in joined:
            if any(abs(int(text.partition("e")[2])) > 50 for text in texts if "e" in text):
                return None
            texts = [f"{Decimal(text):f}" if "e" in text else text for text in texts]
        places = [len(text.partition(".")[2]) for text in texts]
        most = max(places)
        padding = [10 ** (most - n) for n in range(most + 1)]
        return [int(text.replace(".", "")) * padding[n] for text, n in zip(texts, places)], 10**most
    return None
