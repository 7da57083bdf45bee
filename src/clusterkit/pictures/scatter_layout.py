"""Where things go in a scatter picture: its area, and the captions beside its points."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..algorithms.distances import Point
from .axes import Scale
from .svg import Spot, text_width

TOP = 44
WIDTH = 520
HEIGHT = 400
HEIGHT_FOR_A_LINE = 140
PADDING = 1.2  # an axis spans this many times its values' range
FINEST = 1e-12  # and at least this share of their size, or floats could not place its ticks
MOST_WASTE = 2.5  # the axes share one scale unless that would shrink one by more than this

CAPTION_SIZE = 12
CAPTION_HEIGHT = 14
CAPTION_RISE = 21  # from a spot to the middle of a caption above or below it
CAPTION_GAP = 14  # from a spot to the near end of a caption beside it
CLEARANCE = 4  # between two captions
MARKER_WIDTH = 12


class PlotArea(NamedTuple):
    """The columns that are drawn, and their scales. Points on a line have no `y_column`."""

    x_column: int
    y_column: int | None
    across: Scale
    up: Scale

    def spot(self, point: Point) -> Spot:
        x = self.across.pixel(point[self.x_column])
        if self.y_column is None:
            return Spot(x, self.up.middle())
        return Spot(x, self.up.pixel(point[self.y_column]))


class Extent(NamedTuple):
    """The values that an axis shows."""

    middle: float
    span: float

    def scale(self, start: float, end: float) -> Scale:
        half = self.span / 2
        return Scale(self.middle - half, self.middle + half, start, end)


def area_for(points: Sequence[Point], x: int, y: int | None) -> PlotArea:
    """Fit the axes to some points: on one scale if we can, so that near looks near."""
    xs = _extent(points, x)
    ys = Extent(0, PADDING)
    height = HEIGHT_FOR_A_LINE
    if y is not None:
        ys = _extent(points, y)
        height = HEIGHT
        finer, coarser = sorted([xs.span / WIDTH, ys.span / HEIGHT])
        if coarser < MOST_WASTE * finer:
            xs = Extent(xs.middle, coarser * WIDTH)
            ys = Extent(ys.middle, coarser * HEIGHT)
    up = ys.scale(TOP + height, TOP)
    left = up.margin()
    return PlotArea(x, y, xs.scale(left, left + WIDTH), up)


def _extent(points: Sequence[Point], axis: int) -> Extent:
    values = [float(point[axis]) for point in points]
    low = min(values)
    high = max(values)
    if low == high:
        return Extent(low, PADDING * (abs(low) or 1))
    span = max(high - low, FINEST * abs(high))
    return Extent((low + high) / 2, PADDING * span)


class Box(NamedTuple):
    """The room that a caption or a marker takes."""

    middle: Spot
    width: float

    def overlap(self, other: "Box") -> float:
        """Return the area that two boxes share."""
        apart_x = abs(self.middle.x - other.middle.x)
        apart_y = abs(self.middle.y - other.middle.y)
        reach = CLEARANCE + (self.width + other.width) / 2
        return max(reach - apart_x, 0) * max(CAPTION_HEIGHT - apart_y, 0)


def caption_boxes(captions: Sequence[tuple[Spot, str]], area: PlotArea) -> list[Box]:
    """Put each caption above, right of, left of or below its spot: wherever it covers least."""
    taken = [Box(spot, MARKER_WIDTH) for spot, _ in captions]
    for spot, words in captions:
        places = _places(spot, text_width(words, CAPTION_SIZE), area.across)
        taken.append(min(places, key=lambda box: sum(map(box.overlap, taken))))
    return taken[len(captions) :]


def _places(spot: Spot, width: float, across: Scale) -> Iterable[Box]:
    half = width / 2
    above = spot.moved(down=-CAPTION_RISE)
    right = spot.moved(right=CAPTION_GAP + half)
    left = spot.moved(right=-CAPTION_GAP - half)
    below = spot.moved(down=CAPTION_RISE)
    for x, y in above, right, left, below:
        x = max(x, across.start + half)  # never outside the area
        x = min(x, across.end - half)
        yield Box(Spot(x, y), width)
