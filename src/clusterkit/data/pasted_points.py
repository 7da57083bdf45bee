"""Reading points as a sheet writes them: "A1=(2,10), A2(2, 5).", "(2,10) and (2,5)", "{5, 7}"."""

import re
from collections.abc import Mapping
from itertools import accumulate
from reprlib import repr as quoted
from typing import Any

from .arguments import is_collection, listed
from .exact import Point
from .items import distinct_names
from .layout import counted
from .numerals import DATA_POWER, NUMBER, read_number

_GAP = r"(?:[\s,;&]|\band\b)"
_BRACKETED = r"\([^][(){}]*\)|\[[^][(){}]*\]|\{[^][(){}]*\}"
_WORD = r"[^][(){},;=:\s]{1,80}"
# Before = or :, a name is quoted, one word, or capitalised words such as New York. Without either,
# it is one word that starts with a letter.
_NAME = (
    rf"""('[^']{{1,80}}'|"[^"]{{1,80}}"|(?:[A-Z]\w{{0,80}} ){{1,3}}(?=[A-Z0-9]){_WORD}|{_WORD})\s*[=:]\s*"""
    rf"|((?=[^\W\d]){_WORD})(?:(?=[(\[{{])|\s+)"
)


def without_invisibles(text: str) -> str:
    """Drop the byte-order marks and zero-width spaces that pasting brings along."""
    return re.sub("[\ufeff\u200b]", "", text)


def unwrapped(text: str) -> str:
    """Drop a final full stop, and brackets around the whole of a list, as in "D = {5, 7}."."""
    text = without_invisibles(text).strip().removesuffix(".")
    match = re.fullmatch(r"(?:\w+ *[=:]\s*)?(\{.*\}|\[.*\]|\(\s*\(.*\))", text, re.DOTALL)
    if match:
        depths = accumulate((c in "([{") - (c in ")]}") for c in match[1][:-1])
        if min(depths) > 0 and match[1].count("(") == match[1].count(")"):
            return match[1][1:-1].strip()
    return text


def parse_points(text: str) -> list[Any] | dict[str, Any]:
    """Return the list or dict that `text` spells, with the numbers still as text.

    >>> parse_points("A=(1,2) and B(3, 4).")
    {'A': ['1', '2'], 'B': ['3', '4']}
    """
    text = unwrapped(text)
    number, bracketed = rf"{NUMBER}(?=$|[\s,;&])", rf"(?:{_BRACKETED})(?:\.(?=\s))?"
    item = re.compile(rf"(?:{_NAME})?({bracketed}|{number})")
    gaps = re.compile(_GAP + "*")
    names, values, at = [], [], 0
    while (at := _skip(gaps, text, at)) < len(text):
        match = item.match(text, at)
        if not match:
            raise _unreadable(text[at:])
        name, value, at = match[1] or match[2], match[3], match.end()
        names.append(name and name.strip().strip("'\""))
        values.append(_numbers_in(value.rstrip(".")) if value[0] in "([{" else value)
    if not any(names):
        if not any(isinstance(value, list) for value in values):
            _refuse_table(text)
            _refuse_ambiguous_commas(text)
        return values
    if unnamed := [value for name, value in zip(names, values) if not name]:
        raise ValueError(
            f"the text names some items but not {quoted(unnamed[0])}; name all or "
            "none, as in 'A=(1, 2), B=(3, 4)', and read a matrix with DistanceMatrix.parse"
        )
    return dict(zip(distinct_names(names, "the text"), values))


def coordinates(value: Any, where: str) -> list[Any]:
    """Return the coordinates of one point, unread: given as 5, (2, 10) or "(2, 10)"."""
    if isinstance(value, str) and re.fullmatch(_BRACKETED, value.strip()):
        return _numbers_in(value.strip())
    return listed(value, where) if is_collection(value) else [value]


def point_list(value: Any, where: str) -> list[Any]:
    """Return each of several points as a list of unread coordinates. Any names are dropped."""
    if isinstance(value, str):
        value = parse_points(value)
    points = listed(value.values() if isinstance(value, Mapping) else value, where)
    return [coordinates(point, where) for point in points]


def read_point(value: Any, where: str, dimensions: int, power: int = DATA_POWER) -> Point:
    """Read one point, which must have as many coordinates as the data."""
    point = tuple(read_number(x, where, power) for x in coordinates(value, where))
    if len(point) != dimensions:
        raise ValueError(
            f"{where} has {quoted(value)}, with {counted(len(point), 'coordinate')}, but the data "
            f"has {dimensions}; give a list of points with {dimensions} each"
        )
    return point


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _numbers_in(bracketed: str) -> list[str]:
    inside = re.sub(r" ?/ ?", "/", bracketed[1:-1].strip())
    _refuse_ambiguous_commas(inside)
    return re.split(r"\s*[,;]\s*|\s+", inside)


def _unreadable(rest: str) -> ValueError:
    return ValueError(
        f"cannot read the text from {rest[:30]!r}; write items as in 'A=(2, 10), B=(2, 5)' or "
        "'5, 7, 10' (a matrix needs DistanceMatrix.parse, and a file needs read_arff)"
    )


def _refuse_table(text: str) -> None:
    counts = [len(re.findall(NUMBER, line)) for line in text.splitlines() if line.strip()]
    if len(counts) > 1 and max(counts) > 1:
        raise ValueError(
            "the text has several lines of numbers, which may be points or distances; bracket each "
            "point, as in '(2, 10)', put single numbers on one line, or use DistanceMatrix.parse"
        )


def _refuse_ambiguous_commas(text: str) -> None:
    """Refuse "1,5 2,5" and "1,500, 2,500", where some commas may be inside the numbers."""
    pieces = [piece.strip(",") for piece in re.split(r"[\s;]+", text)]
    tight = [piece for piece in pieces if "," in piece]
    one_number = r"\D?(?:\d+,\d+|\d{1,3}(?:,\d{3})+(?:\.\d+)?)"
    padded = re.search(r"\d[,\s]0\d\d(?!\d)", text)  # as in 1,000 or 1 000
    if padded or (len(pieces) > 1 and tight and all(re.fullmatch(one_number, p) for p in tight)):
        raise ValueError(
            f"{padded[0] if padded else tight[0]!r} in the text may be one number or two; write "
            "decimals as 1.5 and thousands as 1500, and put a comma and a space between numbers"
        )
