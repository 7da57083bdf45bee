"""Laying text out in lists, columns and lines that paste into a doctest."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any
from unicodedata import category, east_asian_width

WIDTH = 79
FEW = 30  # more items than this are summarised


def label(name: object) -> str:
    """Return a user's name for something as it prints: as given, but visible and on one line."""
    text = str(name)
    if not text.strip():
        return repr(text)
    if text.isprintable():
        return text
    unprintable = {"Cc", "Cs", "Zl", "Zp"}
    return "".join(repr(c)[1:-1] if category(c) in unprintable else c for c in text)


def width(text: str) -> int:
    """Return how many columns `text` fills: an accent takes none and a Chinese character two."""
    if text.isascii():
        return len(text)
    shown = [c for c in text if category(c) not in ("Mn", "Me", "Cf")]
    return len(shown) + sum(east_asian_width(c) in "WF" for c in shown)


def shortened(text: str, most: int = 24) -> str:
    """Cut the middle out of long text: similar names most often differ at an end."""
    return text if len(text) <= most else f"{text[: most - 9]}...{text[-6:]}"


def counted(number: int, noun: str) -> str:
    """Return "1 epoch" or "4 epochs"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(words: Iterable[str], last: str = "and") -> str:
    """Return "A", "A and B" or "A, B and C"."""
    *first, final = words
    return f"{', '.join(first)} {last} {final}" if first else final


def abridged(things: Sequence[Any], show: Callable[[Any], str] = label, most: int = 8) -> str:
    """Return "A1, A2, A3", or "A1, A2, ..., A9" if there are more than `most`."""
    if len(things) <= most:
        return ", ".join(map(show, things))
    return f"{show(things[0])}, {show(things[1])}, ..., {show(things[-1])}"


def columns(rows: Sequence[Sequence[str]], right: bool = False) -> list[str]:
    """Align rows of cells. With `right`, all columns but the first are right-aligned."""
    widths = [max(map(width, column)) for column in zip(*rows)]

    def padded(cell: str, position: int) -> str:
        gap = " " * (widths[position] - width(cell))
        return gap + cell if right and position else cell + gap

    return ["  ".join(map(padded, row, range(len(row)))).rstrip() for row in rows]


def blocks(rows: Sequence[Sequence[str]], right: bool = False) -> list[str]:
    """Align a table, continuing it below, with its first column again, where it is too wide."""
    first, *others = zip(*rows)
    room = WIDTH - 2 - max(map(width, first))
    groups: list[list[tuple[str, ...]]] = []
    used = 0
    for column in others:
        needed = 2 + max(map(width, column))
        if not groups or used + needed > room:
            groups.append([first])
            used = 0
        groups[-1].append(column)
        used += needed
    return [line for group in groups for line in columns(list(zip(*group)), right)]


def indented(lines: Iterable[str]) -> list[str]:
    """Move lines in by two spaces."""
    return ["  " + line for line in lines]


def wrapped(text: str, limit: int = WIDTH - 4) -> list[str]:
    """Break a long line after a comma or before a sign, inside as few brackets as possible."""
    lines, start, indent = [], 0, ""
    while len(text) - start > (room := limit - len(indent)):
        window = text[start : start + room + 3]
        depths = list(accumulate((c in "({") - (c in ")}") for c in window))
        breaks = [m.start() for m in re.finditer(r"(?<=[,;:]) | (?=[+=<>] |<= |and )", window)]
        breaks = [at for at in breaks if room // 3 <= at <= room]
        if not breaks:
            break
        cut = min(breaks, key=lambda at: (depths[at], window[at - 1] not in ",;:", -at))
        lines.append(indent + window[:cut].rstrip())
        start, indent = start + cut + 1, "    "
    return [*lines, (indent + text[start:]).rstrip()]
