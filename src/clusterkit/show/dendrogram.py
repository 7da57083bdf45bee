"""The dendrogram: its layout, and its drawing as text."""

from ..basics.exact import plain
from ..basics.layout import FEW, WIDTH, Block, width
from ..basics.notation import Notation
from ..runs.agglomerative import AgglomerativeRun


def in_order(run: AgglomerativeRun) -> list[int]:
    """Return the nodes from one side to the other: each merge stands between its two halves."""
    count, children = run.items.count, run.children()
    order, stack = [], [(2 * count - 2, False)]
    while stack:
        node, opened = stack.pop()
        if node < count or opened:
            order.append(node)
        else:
            left, right = children[node - count]
            stack += [(right, False), (node, True), (left, False)]
    return order


def heights_of(run: AgglomerativeRun, decimals: int | None) -> tuple[list[float], list[str]]:
    """Return each merge's height as a number and in print."""
    heights = [join.height for join in run.decisions]
    return list(map(plain, heights)), list(map(Notation(heights, decimals).decimal, heights))


def text_dendrogram(run: AgglomerativeRun, decimals: int | None = None) -> Block:
    """Return the tree on its side, with each merge's height just before its joint."""
    count, (heights, printed) = run.items.count, heights_of(run, decimals)
    labels = run.items.labels
    margin = max(map(width, labels)) + 1
    start = max(map(len, printed), default=0) + 2
    room = max(12, min(6 * count, WIDTH - 8 - margin - start))
    row_of = {node: row for row, node in enumerate(in_order(run))}
    column_of = [0] * count
    grid = [[" "] * (start + room + 2 * min(count, FEW)) for _ in row_of]
    for node, (children, height) in enumerate(zip(run.children(), heights), count):
        column = start + round(room * height / (heights[-1] or 1))
        for child in children:  # to scale, but in a small tree a higher joint must look higher
            if child >= count:
                step = 2 * (count <= FEW and height > heights[child - count])
                column = max(column, column_of[child] + step)
        column_of.append(column)
        for row in range(row_of[children[0]], row_of[children[1]]):
            grid[row][column] = "|" if grid[row][column] == " " else "+"
        for child in children:
            first = column_of[child] + (child >= count)
            grid[row_of[child]][first:column] = "-" * (column - first)
            grid[row_of[child]][column] = "+"
        joint = f"{printed[node - count]} +"
        grid[row_of[node]][column + 1 - len(joint) : column + 1] = joint
    names = [labels[node] + " " if node < count else "" for node in row_of]
    lines = (
        name + row[0] * (margin - width(name)) + "".join(row) for name, row in zip(names, grid)
    )
    return tuple(line.rstrip() for line in lines)
