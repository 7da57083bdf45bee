"""The dendrogram: one layout, drawn as text and as SVG."""

from ..data.exact import plain
from ..data.layout import FEW, WIDTH, counted, shortened, width
from ..data.notation import Notation
from ..runs.agglomerative import AgglomerativeRun
from .svg import Canvas, Scale, left_margin, text_width


def _in_order(run: AgglomerativeRun) -> list[int]:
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


def _heights(run: AgglomerativeRun, decimals: int | None) -> tuple[list[float], list[str]]:
    """Return each merge's height as a number and in print."""
    heights = [join.height for join in run.decisions]
    return list(map(plain, heights)), list(map(Notation(heights, decimals).decimal, heights))


def text_dendrogram(run: AgglomerativeRun, decimals: int | None = None) -> list[str]:
    """Return the tree on its side, with each merge's height just before its joint."""
    count, (heights, printed) = run.items.count, _heights(run, decimals)
    labels = run.items.labels
    margin = max(map(width, labels)) + 1
    start = max(map(len, printed), default=0) + 2
    room = max(12, min(6 * count, WIDTH - 8 - margin - start))
    row_of = {node: row for row, node in enumerate(_in_order(run))}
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
    names = [labels[node] if node < count else "" for node in row_of]
    return [(n + " " * (margin - width(n)) + "".join(row)).rstrip() for n, row in zip(names, grid)]


def svg_dendrogram(run: AgglomerativeRun) -> str:
    """Return the tree upright, beside a height axis."""
    count, (heights, printed) = run.items.count, _heights(run, None)
    leaves = [node for node in _in_order(run) if node < count]
    labels = [shortened(run.items.label(leaf), 32) for leaf in leaves]
    top, bottom = 50, 370
    scale = Scale(0, 1.06 * (max(heights, default=0) or 1), bottom, top)
    left, gap = left_margin(scale), min(960, max(420, 56 * count)) / count
    right = left + gap * count
    canvas = Canvas(f"{run.question.linkage.capitalize()} link, {counted(count, 'item')}")
    canvas.y_axis(scale, left, right, "merge height (distance)", (top + bottom) / 2)
    canvas.path(f"M{left:.1f} {top}V{bottom}")
    at = {leaf: (left + gap * (slot + 0.5), float(bottom)) for slot, leaf in enumerate(leaves)}
    for node, (children, height) in enumerate(zip(run.children(), heights), count):
        (x1, y1), (x2, y2), y = at[children[0]], at[children[1]], scale(height)
        at[node] = (x1 + x2) / 2, y
        names = [run.items.label(child) for child in children if child < count]
        tip = ": ".join(filter(None, [", ".join(names), printed[node - count]]))
        steps = f"M{x1:.1f} {y1:.1f}V{y:.1f}H{x2:.1f}V{y2:.1f}"
        canvas.path(steps, "#0072b2", weight=round(min(2, max(0.6, gap / 5)), 1), tip=tip)
        if count <= 16 and text_width(printed[node - count], 11) < gap - 4:
            canvas.text(at[node][0] + 4, y - 8, printed[node - count], "start", 11)
    size, below = min(13, gap - 1), 0.0
    if size >= 7:
        longest = max(text_width(text, size) for text in labels)
        upright = longest <= gap - 4
        below = size if upright else longest
        for leaf, text in zip(leaves, labels):
            anchor, drop, turn = ("middle", 14, 0) if upright else ("end", 8, 90)
            canvas.text(at[leaf][0], bottom + drop, text, anchor, size, turn)
    caption = "items" if below else "items (too many to name here; print the dendrogram for names)"
    canvas.text((left + right) / 2, bottom + below + 28, caption, size=14)
    return canvas.finish(right + 20, bottom + below + 46)
