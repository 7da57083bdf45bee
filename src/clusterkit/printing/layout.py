"""Laying text out in lists, columns and lines that paste into a doctest."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any
from unicodedata import category, east_asian_width

WIDTH = 79
FEW = 30  # more items than this are summarised, and worked in floats
Block = tuple[str, ...]  # aligned lines, which must not be wrapped
Outline = list["str | Block | Outline"]  # a list inside a list is indented


def label(name: object) -> str:
    """Return a user's name for something as it prints: as given, but visible and on one line."""
    text, unprintable = str(name), ("Cc", "Cs", "Zl", "Zp")
    shown = (repr(c)[1:-1] if category(c) in unprintable else c for c in text)
    return repr(text) if not text.strip() else text if text.isprintable() else "".join(shown)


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
    ends = [*map(show, things[:2]), "...", show(things[-1])] if len(things) > most else None
    return ", ".join(ends or map(show, things))


def members_of(assignment: Sequence[int], k: int) -> list[list[int]]:
    """Return the items of each of `k` clusters."""
    clusters: list[list[int]] = [[] for _ in range(k)]
    for item, cluster in enumerate(assignment):
        clusters[cluster].append(item)
    return clusters


def columns(rows: Sequence[Sequence[str]], right: bool = False) -> Block:
    """Align rows of cells. With `right`, all columns but the first are right-aligned."""
    widths = [max(map(width, column)) for column in zip(*rows)]

    def padded(cell: str, position: int) -> str:
        gap = " " * (widths[position] - width(cell))
        return gap + cell if right and position else cell + gap

    return tuple("  ".join(map(padded, row, range(len(row)))).rstrip() for row in rows)


def blocks(rows: Sequence[Sequence[str]], right: bool = False, way: int = -1) -> Block:
    """Align a table, continuing it below, with its first column again, where it is too wide.

    Blocks fill from the right, so that the last column is never alone; or, if `way` is 1, the left.
    """
    first, *others = zip(*rows)
    groups, room = list[list[Block]](), 0
    for column in others[::way]:
        if (needed := 2 + max(map(width, column))) > room:
            groups.append([])
            room = WIDTH - 2 - max(map(width, first))
        groups[-1].append(column)
        room -= needed
    tables = [columns([*zip(first, *group[::way])], right) for group in groups[::way]]
    return tuple(line for table in tables for line in table)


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
        if not (breaks := [at for at in breaks if room // 3 <= at <= room]):
            break
        cut = min(breaks, key=lambda at: (depths[at], window[at - 1] not in ",;:", -at))
        lines.append(indent + window[:cut].rstrip())
        start, indent = start + cut + 1, "    "
    return [*lines, (indent + text[start:]).rstrip()]
