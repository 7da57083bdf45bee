"""Laying text out in lists, columns and lines that paste into a doctest."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any, Union
from unicodedata import category, east_asian_width

WIDTH = 79
FEW = 30  # more items than this are summarised
Block = tuple[str, ...]  # aligned lines, which must not be wrapped
Outline = list[Union[str, Block, "Outline"]]  # a list inside a list is indented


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


def columns(rows: Sequence[Sequence[str]], right: bool = False) -> Block:
    """Align rows of cells. With `right`, all columns but the first are right-aligned."""
    widths = [max(map(width, column)) for column in zip(*rows)]

    def padded(cell: str, position: int) -> str:
        gap = " " * (widths[position] - width(cell))
        return gap + cell if right and position else cell + gap

    return tuple("  ".join(map(padded, row, range(len(row)))).rstrip() for row in rows)


def blocks(rows: Sequence[Sequence[str]], right: bool = False) -> Block:
    """Align a table, continuing it below, with its first column again, where it is too wide."""
    first, *others = zip(*rows)
    groups: list[list[Block]] = []
    room = 0
    for column in reversed(others):  # from the right, so that the last column is never left alone
        needed = 2 + max(map(width, column))
        if needed > room:
            groups.insert(0, [])
            room = WIDTH - 2 - max(map(width, first))
        groups[0].insert(0, column)
        room -= needed
    return tuple(line for group in groups for line in columns([*zip(first, *group)], right))


def rendered(outline: Outline, indent: str = "") -> str:
    """Return an outline as text, with its long sentences wrapped."""
    lines = []
    for part in filter(None, outline):
        if isinstance(part, list):
            lines.append(rendered(part, indent + "  "))
        else:
            rows = part if isinstance(part, tuple) else _wrapped(part, WIDTH - len(indent))
            lines += [indent + row for row in rows]
    return "\n".join(lines)


def _wrapped(text: str, limit: int) -> list[str]:
    """Break a long line after a comma or before a sign, inside as few brackets as possible."""
    lines, start, indent = [], 0, ""
    while len(text) - start > (room := limit - len(indent)):
        window = text[start : start + room + 3]
        depths = list(accumulate((c in "({") - (c in ")}") for c in window))
        breaks = [m.start() for m in re.finditer(r"(?<=[,;:]) | (?=[+=<>] |<= |and {)", window)]
        breaks = [at for at in breaks if room // 3 <= at <= room]
        if not breaks:
            break
        cut = min(breaks, key=lambda at: (depths[at], window[at - 1] not in ",;:", -at))
        lines.append(indent + window[:cut].rstrip())
        start, indent = start + cut + 1, "    "
    return [*lines, (indent + text[start:]).rstrip()]
