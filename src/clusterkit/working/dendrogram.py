"""The dendrogram as text: the tree on its side, with a row for each item and each merge."""

from ..items.precision import FEW
from ..printing.layout import WIDTH, Block
from ..printing.words import width
from ..runs.agglomerative import AgglomerativeRun

COLUMNS_PER_ITEM = 6  # how wide the tree is drawn, if there is room
NARROWEST = 12
SPARE = 8  # columns that are kept for the indent, and for joints that are pushed along
LEAST_RISE = 2  # in a small tree, a higher joint is at least this many columns along


def text_dendrogram(run: AgglomerativeRun, heights: list[str]) -> Block:
    """Draw the tree, with each merge's printed height just before its joint."""
    labels = run.items.labels
    margin = max(map(width, labels)) + 1
    lines = []
    for node, row in _branches(run, heights, margin).items():
        name = labels[node] + " " if node < len(labels) else ""
        filler = row[0] * (margin - width(name))  # "-" after an item, and " " for a merge
        lines.append((name + filler + "".join(row)).rstrip())
    return tuple(lines)


def _branches(run: AgglomerativeRun, heights: list[str], margin: int) -> dict[int, list[str]]:
    """Return each node's row of characters, from the top down."""
    count = run.items.count
    longest = max(map(len, heights), default=0)
    column_of = _columns(run, margin, first=longest + len(" +"))
    nodes = run.nodes_in_order()
    blank = " " * (max(column_of) + 1)
    rows = {node: list(blank) for node in nodes}
    for node, children in enumerate(run.children(), count):
        column = column_of[node]
        top, bottom = map(nodes.index, children)
        for passed in nodes[top:bottom]:
            row = rows[passed]
            row[column] = "|" if row[column] == " " else "+"
        for child in children:
            start = 0 if child < count else column_of[child] + 1
            _write(rows[child], "-" * (column - start) + "+", ending_at=column)
        _write(rows[node], f"{heights[node - count]} +", ending_at=column)
    return rows


def _columns(run: AgglomerativeRun, margin: int, first: int) -> list[int]:
    """Return each node's column. Heights are to scale, with height 0 in the `first` column."""
    count = run.items.count
    room = min(COLUMNS_PER_ITEM * count, WIDTH - SPARE - margin - first)
    room = max(room, NARROWEST)
    heights = [float(height) for height in run.heights]
    top = max(heights, default=0) or 1
    column_of = [0] * count
    for children, height in zip(run.children(), heights):
        column = first + round(room * height / top)
        for child in children:
            is_higher = child >= count and height > run.ties.reach(heights[child - count])
            rise = LEAST_RISE if is_higher and count <= FEW else 0
            column = max(column, column_of[child] + rise)
        column_of.append(column)
    return column_of


def _write(row: list[str], text: str, ending_at: int) -> None:
    end = ending_at + 1
    row[end - len(text) : end] = text
