"""Reading one point: 5, (2, 10) or "(2, 10)"."""

import re
from reprlib import repr as quoted
from typing import Any

from .arguments import is_collection, listed
from .exact import Point
from .layout import counted
from .numerals import DATA_POWER, read_number

BRACKETED = r"\([^][(){}]*\)|\[[^][(){}]*\]|\{[^][(){}]*\}"


def coordinates(value: Any, where: str) -> list[Any]:
    """Return a point's coordinates, still unread."""
    if isinstance(value, str) and re.fullmatch(BRACKETED, value.strip()):
        inside = re.sub(r" ?/ ?", "/", value.strip()[1:-1].strip())
        refuse_ambiguous_commas(inside)
        return re.split(r"\s*[,;]\s*|\s+", inside)
    return listed(value, where) if is_collection(value) else [value]


def read_point(value: Any, where: str, dimensions: int, power: int = DATA_POWER) -> Point:
    """Read a point, which must have as many coordinates as the data."""
    point = tuple(read_number(x, where, power) for x in coordinates(value, where))
    if len(point) != dimensions:
        raise ValueError(
            f"{where} has {quoted(value)}, with {counted(len(point), 'coordinate')}, but the data "
            f"has {dimensions}; give a list of points with {dimensions} each"
        )
    return point


def refuse_ambiguous_commas(text: str) -> None:
    """Refuse "1,5 2,5" and "1,500, 2,500", where some commas may be inside the numbers."""
    pieces = [piece.strip(",") for piece in re.split(r"[\s;]+", text)]
    tight = [piece for piece in pieces if "," in piece and len(pieces) > 1]
    one_number = r"\D?(?:\d+,\d+|\d{1,3}(?:,\d{3})+(?:\.\d+)?)"
    suspects = re.findall(r"\d[,\s]0\d\d(?!\d)", text)  # as in 1,000 or 1 000
    if all(re.fullmatch(one_number, piece) for piece in tight):
        suspects = tight + suspects
    if suspects:
        raise ValueError(
            f"{suspects[0]!r} in the text may be one number or two; write decimals as 1.5 and "
            "thousands as 1500, and put a comma and a space between numbers"
        )
