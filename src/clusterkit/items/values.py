"""Single values on their way in: lists, option words, names, numbers and points.

Numbers are read as ints, floats or fractions. For a few items, `meant` then makes each the fraction
that was typed. A record hands out a *plain* number: an int if it is whole, else the nearest float.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral
from reprlib import repr as quoted
from typing import Any

from ..algorithms.distances import Number, sqrt
from ..printing.layout import abridged, listing

MOST_POINTS = 1_000_000
MOST_IN_MATRIX = 3_000
_SHEET_WORDS = {"min": "single", "max": "complete", "upgma": "average", "wpgma": "weighted"}
_SHEET_WORDS |= dict.fromkeys(["absolute", "l1", "cityblock"], "manhattan") | {"l2": "euclidean"}
_UNSIGNED = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+−]?[0-9]{1,9})?"
NUMBER = rf"[-+−–—‐‑]?{_UNSIGNED}(?: ?/ ?(?=[0.]*[1-9]){_UNSIGNED})?"
ROOT = rf"(?:({NUMBER})\*?)?(?:(?i:sqrt|√) ?\( ?({NUMBER}) ?\)|√ ?({_UNSIGNED}))"
BRACKETED = r"\([^][(){}]*\)|\[[^][(){}]*\]|\{[^][(){}]*\}"
TO_ASCII = str.maketrans("−–—‐‑", "-----", " ")
HUGE = 10**13  # past this, float noise is large enough to blur whole numbers
Length = float | Fraction | Decimal | str  # how users may give a threshold or a height


def is_collection(value: object) -> bool:
    """Say whether `value` holds other things. Text does not count."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def listed(value: Any, what: str, most: int = MOST_POINTS) -> list[Any]:
    """Copy an ordered iterable, or an array's or frame's rows, as far as one past `most`."""
    if isinstance(value, set | frozenset):
        raise TypeError(f"{what} is a set, which has lost order and repeats; write a [list]")
    value = value.to_numpy() if hasattr(value, "to_numpy") else value
    if getattr(value, "ndim", 0):
        # Widening a float32 would turn 0.1 into 0.10000000149; its text is still "0.1".
        value, narrow = value[: most + 1], value.dtype.kind == "f" and value.dtype.itemsize != 8
        value = (value.astype(str).astype(float) if narrow else value).tolist()
    if not is_collection(value) or isinstance(value, Mapping):
        raise TypeError(f"{what} must be a list, not {quoted(value)}")
    return list(islice(value, most + 1))


def whole_number(value: Any, what: str, least: int | None = 1) -> int:
    """Return `value` as an int, if it is one and is at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number such as 2, not {quoted(value)}")
    if least is not None and int(value) < least:
        raise ValueError(f"{what} must be at least {least}, not {value}")
    return int(value)


def option(value: Any, what: str, words: Collection[str]) -> str:
    """Return the one of `words` that `value` means, as "Single link" and "MIN" mean "single"."""
    extras = r"(?<=red).euclidean|[\s_-]|'s|link(age)?|distance|group"
    word = value if value in tuple(words) else re.sub(extras, "", str(value).lower())
    if (word := _SHEET_WORDS.get(word, word)) not in words:
        raise ValueError(f"{what} must be {listing(map(repr, words), 'or')}, not {quoted(value)}")
    return word


def distinct_names(names: Iterable[Any], what: str) -> list[Any]:
    """Return a user's names as plain Python values, refusing two that print alike."""
    names = [name.item() if hasattr(name, "dtype") else name for name in names]
    if twice := [name for name, count in Counter(map(str, names)).items() if count > 1]:
        raise ValueError(f"{what} has the name {twice[0]} twice; make each name different")
    return names


def limit_items(count: int, most: int) -> None:
    """Refuse no items, or more than `most`."""
    if not count:
        raise ValueError("the data is empty; give at least one item, as in [5, 7, 10, 12]")
    if count > most:
        raise ValueError(f"the limit here is {most:,} items; for more, use SciPy or scikit-learn")


def column_position(names: list[str], column: Any) -> int:
    """Find a column by position or by name, in any case where that is unambiguous."""
    alike = [n for n, name in enumerate(names) if name.casefold() == str(column).casefold()]
    if isinstance(column, Integral) and -len(names) <= int(column) < len(names):
        return int(column) % len(names)
    if column not in names and len(alike) != 1:
        raise ValueError(f"{column!r} is not one of the columns, {abridged(names, most=20)}")
    return names.index(column) if column in names else alike[0]


def is_number(text: str) -> bool:
    """Say whether `text` is written as a decimal or a fraction."""
    return re.fullmatch(NUMBER, text.strip()) is not None


def read_number(value: Any, where: str, power: int = 100) -> Number:
    """Read a number of a size from 10**-power to 10**power. Sums of squares need a power of 300."""
    text = str(int(value) if isinstance(value, bool) else value).strip()
    if not text.isdecimal() and not is_number(text):
        raise ValueError(f"{where} has {quoted(text)}, which is not a number like 2.5 or 11/3")
    top, *bottom = parts = list(map(Decimal, text.translate(TO_ASCII).split("/")))
    if (type(value) is str and text[100:]) or any(x and abs(x.adjusted()) > power for x in parts):
        raise ValueError(f"{where} is over 100 characters, or outside 1e-{power} to 1e{power}")
    if bottom or isinstance(value, Decimal):
        return Fraction(top) / Fraction(bottom[0] if bottom else 1)
    return float(top) if set(text) & set(".eE") else int(top)


def read_numbers(values: Sequence[Any], where: Callable[[int], str]) -> list[Number]:
    """Read many numbers: all at once, if they are ordinary. `where` names a position in errors."""
    kinds, odd = set(map(type, values)), r"[^-+.0-9eE,]|[eE].?\d{3}"
    short = kinds == {str} and max(map(len, values)) <= 100
    if kinds <= {int, float} or (short and not re.search(odd, ",".join(values))):
        with suppress(ValueError, OverflowError):
            numbers: list[Any] = list(map(float, values))
            if all(1e-100 <= size < HUGE for size in map(abs, numbers) if size):
                return numbers
    return [read_number(value, where(position)) for position, value in enumerate(values)]


def read_length(value: Any, where: str, power: int = 300) -> Fraction:
    """Read a number that cannot be negative and may be a root: "sqrt(18)", "√18" or "3√2"."""
    root = not is_number(str(value)) and re.fullmatch(ROOT, str(value).strip())
    parts = [root[1] or 1, root[2] or root[3]] if root else [value, 1]
    factor, square = (meant(read_number(part, where, power)) for part in parts)
    if min(factor, square) < 0:
        raise ValueError(f"{where} is {value}, but it cannot be negative; use 0 or more")
    return Fraction(sqrt(factor**2 * square))


def coordinates(value: Any, where: str) -> list[Any]:
    """Return the coordinates, still unread, of a point such as 5, (2, 10) or "(2, 10)"."""
    if isinstance(value, str) and re.fullmatch(BRACKETED, value.strip()):
        inside = re.sub(r" ?/ ?", "/", " ".join(value.strip()[1:-1].split()))
        return re.split(r" ?[,;] ?| ", unambiguous(inside))
    return listed(value, where) if is_collection(value) else [value]


def unambiguous(text: str) -> str:
    """Refuse a line such as "1,5; 2,5", "1,000" or "2 10, 2 5", which could be two things."""
    gaps = [re.search(rf"\d{gap}-?\d", text) for gap in (",", " +", "(, +|; *)")]
    if gaps.count(None) < 2 or re.search(r"\d[, ]0\d\d(?!\d)|(?<![/\d])\d+ \d+/\d", text):
        ways = "write single numbers as in '1.5, 2500', and points as in '(1, 5), (2, 500)'"
        raise ValueError(f"the numbers in {quoted(text)} could be read in two ways; {ways}")
    return text


def meant(number: Number) -> Fraction:
    """Return the fraction that a number stands for: the decimal that was typed, as a rule.

    Python works out 11/3 and 1 - 0.7 before we see them, so undo its rounding.

    >>> meant(0.1), meant(11 / 3), meant(1 - 0.7)
    (Fraction(1, 10), Fraction(11, 3), Fraction(3, 10))
    """
    typed = Fraction(Decimal(repr(number)) if isinstance(number, float) else number)
    if not isinstance(number, float) or not is_computed(number):
        return typed
    size, short, simple = abs(number), f"{number:.9g}", typed.limit_denominator(1000)
    if abs(float(short) - number) <= min(1e-15 * max(size, 1), 1e-12 * size):
        return Fraction(short)
    return simple if float(simple) == number else typed


def is_computed(number: Number) -> bool:
    """Say whether a number is a float, or was one, with more digits than anyone types."""
    long = (near := float(number)) % 1 != 0 and near != float(f"{near:.14g}")
    return long and number in (near, Fraction(repr(near)))


def plain(number: Number) -> float:
    """Return an int if the number is whole, and otherwise the nearest float."""
    if isinstance(number, float):
        return number if number % 1 else int(number if abs(number) < HUGE else meant(number))
    # A root of roots, as in Ward's linkage, can miss a whole number in its last few digits.
    missed = not float(number) % 1 and abs(number - round(number)) * 10**40 < abs(number) < HUGE
    return round(number) if missed or number.denominator == 1 else float(number)
