"""The dendrogram as SVG."""

from ..basics.layout import counted, shortened
from ..runs.agglomerative import AgglomerativeRun
from .dendrogram import heights_of, in_order
from .svg import Canvas, Scale, text_width


def svg_dendrogram(run: AgglomerativeRun) -> str:
    """Return the tree upright, beside a height axis."""
    count, (heights, printed), children = run.items.count, heights_of(run, None), run.children()
    leaves = [node for node in in_order(run) if node < count]
    canvas, bottom = Canvas(), 370.0
    scale = Scale(0, 1.06 * (max(heights, default=0) or 1), bottom, 50)
    gap = min(960, max(420, 56 * count)) / count
    right = scale.margin + gap * count
    canvas.y_axis(scale, right, "merge height (distance)")
    at = {leaf: (scale.margin + gap * (slot + 0.5), bottom) for slot, leaf in enumerate(leaves)}
    for node, (pair, height, value) in enumerate(zip(children, heights, printed), count):
        (x1, y1), (x2, y2), y = at[pair[0]], at[pair[1]], scale(height)
        at[node] = (x1 + x2) / 2, y
        tip = ", ".join([*(run.items.label(n) for n in pair if n < count), f"height {value}"])
        steps = f"M{x1:.1f} {y1:.1f}V{y:.1f}H{x2:.1f}V{y2:.1f}"
        canvas.path(steps, "#0072b2", weight=min(2, max(0.7, gap / 5)), tip=tip)
    parent_y = {child: at[node][1] for node, pair in enumerate(children, count) for child in pair}
    for node, value in enumerate(printed, count):
        x, y = at[node]
        if text_width(value, 11) < gap - 30 and y - parent_y.get(node, 0) > 16:  # there is room
            canvas.text(x + 4, y - 8, value, "start", 11)

    labels = [shortened(run.items.label(leaf), 32) for leaf in leaves]
    size, below = min(13, gap - 1), 0.0
    if size >= 7:
        longest = max(text_width(text, size) for text in labels)
        upright = longest <= gap - 4
        below = size if upright else longest
        anchor, drop, turn = ("middle", 14, 0) if upright else ("end", 8, 90)
        for leaf, text in zip(leaves, labels):
            canvas.text(at[leaf][0], bottom + drop, text, anchor, size, turn)
    caption = "items" if below else "items (too many to name here; print the dendrogram for names)"
    canvas.text((scale.margin + right) / 2, bottom + below + 28, caption, size=14)
    title = f"{run.question.linkage.capitalize()} link, {counted(count, 'item')}"
    return canvas.finish(title, right + 20, bottom + below + 46)
