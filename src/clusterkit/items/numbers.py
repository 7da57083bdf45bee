"""Reading one number, or a column of them, as an int, a float or a fraction."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from reprlib import repr as quoted

from ..algorithms.distances import Number, sqrt
from .precision import HUGE, Threshold, intended_fraction

Length = float | Fraction | Decimal | str  # how users may give a threshold or a height

UNSIGNED = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+−]?[0-9]{1,9})?"  # 2, 2.5, .5, 1e-3
NUMBER = rf"[-+−–—‐‑]?{UNSIGNED}(?: ?/ ?(?=[0.]*[1-9]){UNSIGNED})?"  # -2.5, 11/3, but not 1/0
ROOT = rf"(?:({NUMBER})\*?)?(?:(?i:sqrt|√) ?\( ?({NUMBER}) ?\)|√ ?({UNSIGNED}))"  # sqrt(18), 3√2
UNUSUAL = r"[^-+.0-9eE,]|[eE].?\d{3}"  # what `float` may read in another way than we do
TO_ASCII = str.maketrans("−–—‐‑", "-----", " ")  # the dashes that PDFs have for a minus
ROW = "row {}".format  # the usual way to say where a number is
LONGEST = 100  # characters in a number
DATA_POWER = 100  # data is from 1e-100 to 1e100 in size,
RESULT_POWER = 300  # which leaves room for sums of squares


def is_number(text: str) -> bool:
    """Say whether `text` is written as a decimal or a fraction."""
    return text.isdecimal() or re.fullmatch(NUMBER, text.strip()) is not None


def is_length(text: str) -> bool:
    """Say whether `text` is written as a number or a root."""
    return is_number(text) or re.fullmatch(ROOT, text) is not None


def read_number(value: object, where: str, power: int = DATA_POWER) -> Number:
    """Read a number that is 0, or from 10**-power to 10**power in size."""
    text = str(int(value) if isinstance(value, bool) else value).strip()
    if not is_number(text):
        raise ValueError(f"{where} has {quoted(text)}, which is not a number like 2.5 or 11/3")
    parts = [Decimal(part) for part in text.translate(TO_ASCII).split("/")]
    too_long = isinstance(value, str) and len(text) > LONGEST
    if too_long or any(abs(part.adjusted()) > power for part in parts if part):
        raise ValueError(f"{where} is over 100 characters, or outside 1e-{power} to 1e{power}")
    if "/" in text:
        return Fraction(parts[0]) / Fraction(parts[1])
    if isinstance(value, Decimal):
        return Fraction(value)
    return float(parts[0]) if set(text) & set(".eE") else int(parts[0])


def read_numbers(values: Sequence[object], where: Callable[[int], str] = ROW) -> list[Number]:
    """Read many numbers: all at once, if they are ordinary. `where` names a position in errors."""
    with suppress(ValueError, OverflowError):
        if _suit_float(values):
            numbers = list(map(float, values))  # type: ignore[arg-type]
            if all(1e-100 <= abs(number) < HUGE for number in numbers if number):
                return list(numbers)
    return [read_number(value, where(position)) for position, value in enumerate(values)]


def read_with_gaps(
    cells: Sequence[object], where: Callable[[int], str] = ROW
) -> list[Number | None]:
    """Like `read_numbers`, but None stays None."""
    filler = "0" if str in set(map(type, cells)) else 0  # cells of one kind are quicker to read
    numbers = read_numbers([filler if cell is None else cell for cell in cells], where)
    return [None if cell is None else number for cell, number in zip(cells, numbers)]


def _suit_float(values: Sequence[object]) -> bool:
    """Say whether values are all ints and floats, or else all short text of the usual kind."""
    kinds = set(map(type, values))
    if kinds != {str}:
        return kinds <= {int, float}
    texts = list(map(str, values))
    return max(map(len, texts)) <= LONGEST and not re.search(UNUSUAL, ",".join(texts))


def read_length(value: object, where: str, power: int = RESULT_POWER) -> Fraction:
    """Read a number that cannot be negative and may be a root: "sqrt(18)", "√18" or "3√2"."""
    root = re.fullmatch(ROOT, str(value).strip())
    if root:
        before, in_brackets, bare = root.groups()
        factor = read_length(before or 1, where, power)
        square = read_length(in_brackets or bare, where, power)
        return Fraction(sqrt(factor**2 * square))
    length = intended_fraction(read_number(value, where, power))
    if length < 0:
        raise ValueError(f"{where} is {value}, but it cannot be negative; use 0 or more")
    return length


def read_threshold(value: object, where: str) -> Threshold:
    """Read a threshold, the height of a cut, or the step between levels."""
    is_root = isinstance(value, str) and not is_number(value)
    is_exact = isinstance(value, int | Fraction | Decimal | str)
    return Threshold(read_length(value, where), is_root, may_be_rounded=not is_exact)
