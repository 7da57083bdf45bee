"""The dendrogram as SVG."""

from typing import Any

from ..printing.words import shortened
from .svg import COLOURS, GREY, Scale, document, path, text, text_width, y_axis


def svg_dendrogram(working: Any, title: str, done: Any, line: Any) -> str:
    """Return the tree upright, beside a height axis, with the line of a `cut` if there is one."""
    trace, count, bottom, top = working.run, working.items.count, 370, working.run.peaks[-1]
    cut = done is not None
    homes = {item: n for n, members in enumerate(trace.clusters(done)) for item in members}
    leaves, top = [node for node in trace.nodes_in_order() if node < count], top or 1
    scale, gap = Scale(0, 1.08 * top, bottom, 50), min(960, max(420, 56 * count)) / count
    right, weight = scale.margin + gap * count, min(2, max(0.7, gap / 5))
    parts = y_axis(scale, right, "merge height (distance)")
    at = {leaf: (scale.margin + gap * (slot + 0.5), scale(0)) for slot, leaf in enumerate(leaves)}
    colours = [
        COLOURS[n % len(COLOURS)]
        for n in (map(homes.__getitem__, range(count)) if cut else [0] * count)
    ]
    for index, (pair, value) in enumerate(zip(trace.children(), working.heights())):
        (x1, y1), (x2, y2), y = at[pair[0]], at[pair[1]], scale(trace.heights[index])
        at[count + index] = (x1 + x2) / 2, y
        colours.append(GREY if cut and index >= done else colours[pair[0]])
        tip = ", ".join([*(working.label(n) for n in pair if n < count), f"height {value}"])
        parts.append(path(f"M{x1:.1f} {y:.1f}H{x2:.1f}", colours[-1], size=weight, tip=tip))
        for x, low, child in (x1, y1, pair[0]), (x2, y2, pair[1]):
            parts.append(path(f"M{x:.1f} {low:.1f}V{y:.1f}", colours[child], size=weight))
        if text_width(value, 11) < gap - 20:
            parts.append(text((x1 + x2) / 2 + 4, y - 8, value, "start", 11))
    if cut:
        middle = sum([*trace.peaks, 1.1 * top][done : done + 2]) / 2
        y = scale(min(middle if line is None else line, 1.05 * top))
        dashes = "".join(f"M{x} {y:.1f}h7" for x in range(int(scale.margin), int(right), 12))
        parts += [path(dashes, size=1.5), text(right + 6, y, "cut", "start")]
    size = min(13, int(gap - 1))
    labels = {leaf: shortened(working.label(leaf), 32) for leaf in leaves if size >= 7}
    longest = max((text_width(name, size) for name in labels.values()), default=0)
    upright = longest < gap - 4
    below, side, drop, turn = (size, "middle", 14, 0) if upright else (longest, "end", 8, 90)
    parts += [text(at[n][0], bottom + drop, name, side, size, turn) for n, name in labels.items()]
    caption = "items" if labels else "items (too many to name here; print the dendrogram for names)"
    parts.append(text((scale.margin + right) / 2, bottom + below + 28, caption, size=14))
    title = f"{trace.question.linkage.capitalize()} link, {title}"
    return document(title, parts, right + 40, bottom + below + 46)
