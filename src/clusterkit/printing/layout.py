"""Laying text out in columns and lines that paste into a doctest.

An *outline* lists what to print. A string in it is a sentence, which is wrapped if it is long; a
tuple is a *block* of aligned lines; and a list is an outline of its own, indented. Whatever is
empty is left out.

>>> print(rendered(["Sizes:", [columns([["K1", "9"], ["K2", "12"]], right=True)], ""]))
Sizes:
  K1   9
  K2  12
"""

import re
from collections.abc import Sequence

from .words import width

WIDTH = 79
INDENT = "  "
GAP = "  "  # between two columns
BREAK = r"(?<=[,;:]) | (?=[+=<>] |<= |and {)"  # a space after a comma, or before a sign

Block = tuple[str, ...]
Outline = list["str | Block | Outline"]
Grid = Sequence[Sequence[str]]  # cells, by row or by column


def columns(rows: Grid, right: bool = False) -> Block:
    """Align rows of cells. With `right`, all columns but the first are right-aligned."""
    widths = [max(map(width, column)) for column in zip(*rows)]
    lines = []
    for row in rows:
        cells: list[str] = []
        for cell, wanted in zip(row, widths):
            padding = " " * (wanted - width(cell))
            is_first = not cells
            cells.append(padding + cell if right and not is_first else cell + padding)
        lines.append(GAP.join(cells).rstrip())
    return tuple(lines)


def blocks(rows: Grid, right: bool = False, from_left: bool = False) -> Block:
    """Align a table, continuing it below, with its first column again, where it is too wide.

    Unless `from_left`, the blocks fill from the right, so that the last column is never alone.
    """
    first, *others = zip(*rows)
    room = WIDTH - len(INDENT) - max(map(width, first))
    if from_left:
        groups = _side_by_side(others, room)
    else:
        backwards = _side_by_side(others[::-1], room)
        groups = [group[::-1] for group in reversed(backwards)]
    lines: Block = ()
    for group in groups:
        lines += columns(list(zip(first, *group)), right)
    return lines


def _side_by_side(all_columns: Grid, room: int) -> Sequence[Grid]:
    """Deal columns into groups that each fit the room."""
    groups: list[list[Sequence[str]]] = []
    spare = 0
    for column in all_columns:
        needed = len(GAP) + max(map(width, column))
        if needed > spare:
            groups.append([])
            spare = room
        groups[-1].append(column)
        spare -= needed
    return groups


def rendered(outline: Outline, indent: str = "") -> str:
    """Return an outline as text."""
    lines = []
    for part in filter(None, outline):
        if isinstance(part, list):
            lines.append(rendered(part, indent + INDENT))
        elif isinstance(part, tuple):
            lines += [indent + line for line in part]
        else:
            lines += _wrapped(part, indent)
    return "\n".join(lines)


def _wrapped(sentence: str, indent: str) -> list[str]:
    """Break a sentence into lines, with all but the first indented further."""
    lines = []
    margin = indent
    start = 0
    while len(margin) + len(sentence) - start > WIDTH:
        room = WIDTH - len(margin)
        rest = sentence[start : start + room + 3]  # enough to see a sign just past the edge
        end = _best_break(rest, room)
        if end is None:
            break
        lines.append(margin + rest[:end].rstrip())
        start += end + 1
        margin = indent + 2 * INDENT
    return [*lines, margin + sentence[start:].rstrip()]


def _best_break(text: str, room: int) -> int | None:
    """Find the space that is inside fewest brackets; of those, prefer a comma's, then the last."""

    def cost(at: int) -> tuple[int, bool, int]:
        before = text[:at]
        depth = before.count("(") + before.count("{") - before.count(")") - before.count("}")
        return depth, before[-1] not in ",;:", -at

    spaces = [match.start() for match in re.finditer(BREAK, text)]
    fitting = [at for at in spaces if room // 3 <= at <= room]
    return min(fitting, key=cost, default=None)
