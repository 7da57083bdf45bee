"""Drawing the scatter picture: items as markers, centroids as stars, and their moves as arrows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Point
from ..items.arguments import column_position
from ..items.points import Points
from ..items.precision import FEW
from ..printing.words import shortened
from ..runs.clusters import cluster_of_each
from .axes import x_axis, y_axis
from .legend import Legend
from .markers import MARKER_SIZE, arrow, marker, star
from .scatter_layout import CAPTION_SIZE, PlotArea, area_for, caption_boxes
from .svg import GREY, INK, WHITE, Spot, colour, document, line, text

CROWDED_MARKER_SIZE = 3.4
STAR_SIZE = 14
STAR_LANE = 24  # on a line, stars go this far below the items, so that they hide none
OLD_STAR_LANE = 54
BELOW_FRAME = 56
MOST_CAPTIONS = 60


class Star(NamedTuple):
    """A centroid, which is drawn in the colour of a `cluster`, or else in grey."""

    point: Point
    cluster: int | None
    caption: str
    moved_from: Point = ()


def stars_in_order(centroids: Sequence[Point], old_centroids: Sequence[Point] = ()) -> list[Star]:
    """Return c1 for the first cluster, c2 for the second, and so on. An empty one has no mean."""
    stars = []
    for cluster, (centroid, old) in enumerate(zip(centroids, old_centroids or centroids)):
        if centroid:
            stars.append(Star(centroid, cluster, f"c{cluster + 1}", () if old == centroid else old))
    return stars


class Scatter:
    """Some points, in named clusters, with any centroids.

    The captions come from `captioned`: the same rows, with any column of colours left in.
    """

    def __init__(
        self,
        points: Points,
        clusters: dict[str, Cluster],
        stars: list[Star],
        captioned: Points | None = None,
    ) -> None:
        self.points = points
        self.captioned = captioned or points
        self.clusters = clusters
        self.stars = stars
        self.cluster_of = cluster_of_each(clusters.values())

    def svg(self, title: str, x: int | str | None, y: int | str | None) -> str:
        """Draw them on two columns, or on their only one."""
        area = self._area(x, y)
        spots = list(map(area.spot, self.points.points))
        stars, captions = self._stars(area)
        parts = self._axes(area)
        if self.points.count <= FEW:
            parts += stars + self._markers(spots, MARKER_SIZE)
            captions = _item_captions(spots, self.captioned.labels) + captions
        else:
            parts += self._markers(spots, CROWDED_MARKER_SIZE) + stars
        parts += _captions(captions[:MOST_CAPTIONS], area)
        legend = self._legend(area)
        bottom = max(legend.next_row.y, area.up.start + BELOW_FRAME)
        return document(title, parts + legend.parts, Spot(legend.right, bottom))

    def _area(self, x: int | str | None, y: int | str | None) -> PlotArea:
        drawn = [*self.points.points, *(each.point for each in self.stars)]
        drawn += [each.moved_from for each in self.stars if each.moved_from]
        return area_for(drawn, *_columns(self.points.axes, x, y))

    def _axes(self, area: PlotArea) -> list[str]:
        names = [shortened(axis, 40) for axis in self.points.axes]
        x, y, across, up = area
        if y is None:
            return x_axis(across, up, up.middle(), names[x])
        parts = y_axis(up, across.end, names[y])
        return parts + x_axis(across, up, up.start, names[x])

    def _markers(self, spots: list[Spot], size: float) -> list[str]:
        return [marker(spot, self.cluster_of.get(item), size) for item, spot in enumerate(spots)]

    def _stars(self, area: PlotArea) -> tuple[list[str], list[tuple[Spot, str]]]:
        """Draw each centroid and its move, and return their captions too."""
        parts = []
        captions = []
        for point, cluster, caption, moved_from in self.stars:
            start = area.spot(moved_from or point)
            end = area.spot(point)
            fill = GREY if cluster is None else colour(cluster)
            has_moved = start != end
            if area.y_column is None:
                start = start.moved(down=OLD_STAR_LANE)
                end = end.moved(down=STAR_LANE)
            if has_moved:
                parts.append(star(start, STAR_SIZE, fill, "none", weight=1.5))
                parts.append(arrow(start, end))
            parts.append(star(end, STAR_SIZE, WHITE, WHITE, weight=5))  # a halo, for a crowd
            parts.append(star(end, STAR_SIZE, INK, fill, weight=1.3))
            captions.append((end, caption))
        return parts, captions

    def _legend(self, area: PlotArea) -> Legend:
        legend = Legend(Spot(area.across.end, area.up.end))
        legend.add_clusters(self.clusters)
        loose = self.points.count - len(self.cluster_of)
        if loose:
            kind = "to come" if self.clusters else "items"
            legend.add_marker(f"{kind} ({loose:,})")
        if self.stars:
            legend.add_star("centroid", GREY)
        if any(each.moved_from for each in self.stars):
            legend.add_star("old centroid", "none")
        return legend


def _columns(
    axes: Sequence[str], x: int | str | None, y: int | str | None
) -> tuple[int, int | None]:
    """Find the columns across and up. One that is not given is the first that the other is not."""
    if len(axes) == 1 and y == 1:  # a line has no second column to draw
        y = None
    across = None if x is None else column_position(axes, x)
    up = None if y is None else column_position(axes, y)
    if len(axes) == 1:
        return 0, None
    if across is None:
        across = 1 if up == 0 else 0
    if up is None:
        up = 1 if across == 0 else 0
    return across, up


def _item_captions(spots: list[Spot], labels: list[str]) -> list[tuple[Spot, str]]:
    """Equal names at one spot share a caption."""
    captions = []
    for (spot, name), copies in Counter(zip(spots, labels)).items():
        words = shortened(name, 28)
        if copies > 1:
            words += f" x{copies}"
        captions.append((spot, words))
    return captions


def _captions(captions: list[tuple[Spot, str]], area: PlotArea) -> list[str]:
    """Write each caption on white, so that no line runs through it."""
    parts = []
    for (_, words), (middle, width) in zip(captions, caption_boxes(captions, area)):
        left = middle.moved(right=-width / 2)
        right = middle.moved(right=width / 2)
        parts.append(line(left, right, WHITE, weight=CAPTION_SIZE))
        parts.append(text(middle, words, size=CAPTION_SIZE))
    return parts
