"""The dendrogram as SVG: the tree upright, beside a height axis."""

from math import inf

from ..algorithms.distances import Number
from ..printing.words import shortened
from ..runs.agglomerative import AgglomerativeRun
from ..runs.clusters import cluster_of_each
from ..working.agglomerative import AgglomerativeWorking
from .axes import Scale, y_axis
from .svg import (
    AXIS_NAME_SIZE,
    GREY,
    TEXT_SIZE,
    Spot,
    colour,
    dashed_line,
    document,
    line,
    text,
    text_width,
)

TOP = 50
BOTTOM = 370
HEADROOM = 1.08  # the axis goes up to this many times the highest merge
ROOM_FOR_AN_ITEM = 56  # as long as the tree's width stays between these:
NARROWEST = 420
WIDEST = 960
RIGHT_MARGIN = 40
WORD_GAP = 6  # between a word and the line that it belongs to
HEIGHT_SIZE = 11
HEIGHT_RISE = 8
HEIGHT_DROP = 9
HEIGHT_CLEARANCE = 20  # a height is written only if this much of an item's room is left over
SMALLEST_NAME = 7
UPRIGHT_NAME_DROP = 14
TURNED_NAME_DROP = 8
CAPTION_DROP = 28
BOTTOM_MARGIN = 18


class TreeLayout:
    """Where each node of the tree goes."""

    def __init__(self, run: AgglomerativeRun) -> None:
        count = run.items.count
        highest = float(run.peaks[-1] or 1)
        self.up = Scale(0, HEADROOM * highest, BOTTOM, TOP)
        wide = min(max(ROOM_FOR_AN_ITEM * count, NARROWEST), WIDEST)
        self.left = self.up.margin()
        self.right = self.left + wide
        self.room = wide / count  # for each item
        leaves = [node for node in run.nodes_in_order() if node < count]
        self.spots: dict[int, Spot] = {}
        for slot, item in enumerate(leaves):
            x = self.left + self.room * (slot + 0.5)
            self.spots[item] = Spot(x, BOTTOM)
        for (a, b), height in zip(run.children(), run.heights):
            middle = (self.spots[a].x + self.spots[b].x) / 2
            self.spots[len(self.spots)] = Spot(middle, self.up.pixel(height))


def svg_dendrogram(
    working: AgglomerativeWorking, title: str, done: int | None, height: Number | None
) -> str:
    """Draw the tree. If it is cut, `done` merges are below the line.

    The line is at `height`, or else midway between two merges.
    """
    layout = TreeLayout(working.run)
    parts = y_axis(layout.up, layout.right, "merge height (distance)")
    if done is not None and height is None:
        peaks = [*working.run.peaks, layout.up.high]
        height = (peaks[done] + peaks[done + 1]) / 2
    cut_y = inf if height is None else max(layout.up.pixel(height), TOP)
    parts += _branches(working, layout, _colours(working.run, done), cut_y)
    if height is not None:
        parts += _cut_line(working, layout, height, cut_y)
    names, bottom = _names(working, layout)
    corner = Spot(layout.right + RIGHT_MARGIN, bottom)
    return document(f"{working.question().capitalize()}, {title}", parts + names, corner)


def _colours(run: AgglomerativeRun, done: int | None) -> list[str]:
    """Return each node's colour: its cluster's below the cut, and grey above."""
    if done is None:
        done = len(run.merges)
    cluster_of = cluster_of_each(run.clusters(done))
    colours = [colour(cluster_of[item]) for item in range(run.items.count)]
    for position, merge in enumerate(run.merges):
        colours.append(colours[merge.left[0]] if position < done else GREY)
    return colours


def _branches(
    working: AgglomerativeWorking, layout: TreeLayout, colours: list[str], cut_y: float
) -> list[str]:
    """Draw each merge as a bar with a stem down to each half, and its height if there is room."""
    count = working.items.count
    weight = min(max(layout.room / 5, 0.7), 2)
    merges = zip(working.run.children(), working.heights())
    parts = []
    for node, (children, height) in enumerate(merges, count):
        joint = layout.spots[node]
        left, right = (Spot(layout.spots[child].x, joint.y) for child in children)
        names = [working.label(child) for child in children if child < count]
        tip = ", ".join([*names, f"height {height}"])
        parts.append(line(left, right, colours[node], weight, tip))
        for child, end in zip(children, [left, right]):
            parts.append(line(layout.spots[child], end, colours[child], weight))
        if text_width(height, HEIGHT_SIZE) + HEIGHT_CLEARANCE < layout.room:
            parts.append(_height_label(height, joint, cut_y))
    return parts


def _height_label(height: str, joint: Spot, cut_y: float) -> str:
    """Write a height above its bar; or below, if the cut's line would run through it."""
    if joint.y - 2 * HEIGHT_RISE < cut_y < joint.y:
        return text(joint.moved(down=HEIGHT_DROP), height, size=HEIGHT_SIZE)
    return text(joint.moved(WORD_GAP, -HEIGHT_RISE), height, "start", HEIGHT_SIZE)


def _cut_line(
    working: AgglomerativeWorking, layout: TreeLayout, height: Number, y: float
) -> list[str]:
    """Draw the cut, and say so if its height is off the axis."""
    end = Spot(layout.right, y)
    parts = [dashed_line(Spot(layout.left, y), end)]
    parts.append(text(end.moved(right=WORD_GAP), "cut", "start"))
    if height > layout.up.high:
        note = f"at {working.notation(height).decimal(height)}, above the top of this axis"
        parts.append(text(end.moved(down=-HEIGHT_RISE), note, "end", HEIGHT_SIZE))
    return parts


def _names(working: AgglomerativeWorking, layout: TreeLayout) -> tuple[list[str], float]:
    """Write the items' names, turned if they are long, and return the picture's bottom too."""
    size = min(TEXT_SIZE, int(layout.room - 1))
    fit = size >= SMALLEST_NAME
    names = [shortened(name, 32) for name in working.items.labels] if fit else []
    longest = max((text_width(name, size) for name in names), default=0)
    are_upright = longest < layout.room - 4
    parts = []
    for item, name in enumerate(names):
        foot = layout.spots[item]
        if are_upright:
            parts.append(text(foot.moved(down=UPRIGHT_NAME_DROP), name, size=size))
        else:
            parts.append(text(foot.moved(down=TURNED_NAME_DROP), name, "end", size, turn=90))
    y = BOTTOM + (size if are_upright else longest) + CAPTION_DROP
    caption = "items" if fit else "items (too many to name here; print the dendrogram for names)"
    middle = (layout.left + layout.right) / 2
    parts.append(text(Spot(middle, y), caption, size=AXIS_NAME_SIZE))
    return parts, y + BOTTOM_MARGIN
