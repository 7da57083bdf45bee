"""Pictures as users hold them, and `scatter`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from ..basics.arguments import MOST_POINTS
from ..basics.coordinates import read_point
from ..basics.exact import Point
from ..basics.files import Path, write_whole
from ..basics.layout import FEW, counted
from ..basics.record import Clustered, Record, assignment_of
from ..data.columns import column_position
from ..data.dataset import Dataset
from ..data.pasted_points import point_list
from ..data.reading import read_points
from ..distances.items import members_of
from ..distances.points import Points


class Picture(Record):
    """An SVG picture. It shows inline in Jupyter, and saves to a file that any browser opens.

    >>> picture = scatter([(0, 0), (3, 4)])
    >>> picture, picture.svg[:4]
    (<Picture: 2 items>, '<svg')
    """

    def __init__(self, title: str, svg: str) -> None:
        self._title, self._svg = title, svg

    @cached_property
    def svg(self) -> str:
        """The text of the SVG file."""
        return self._svg

    def save(self, path: Path) -> None:
        """Write the picture to an ``.svg`` file. A failed save leaves an old file whole.

        >>> import os, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     scatter([1, 2]).save(f"{folder}/line.svg")
        ...     os.listdir(folder)
        ['line.svg']
        """
        write_whole(path, self.svg, ".svg")

    def _repr_svg_(self) -> str:
        return self.svg

    def _describe(self) -> str:
        return self._title


def plot(
    points: Points,
    title: str,
    partition: tuple[Sequence[int], int],
    axes: tuple[Any, Any],
    stars: Iterable[Point | None] = (),
    old_stars: Iterable[Point] = (),
) -> Picture:
    """Draw points on two of their axes, or on a line if they have only one."""
    from ..show.scatter import Scene, svg_scatter

    names = [axis.name for axis in points.axes]
    across, flat = column_position(names, axes[0], "x"), len(names) == 1
    up = 0 if flat and axes[1] == 1 else column_position(names, axes[1], "y")

    def spot(point: Sequence[Any]) -> complex:
        return complex(point[across], 0 if flat else point[up])

    new, old = ({c: spot(p) for c, p in enumerate(group) if p} for group in (stars, old_stars))
    titles = [names[across]] if flat else [names[across], names[up]]
    labels = points.labels if points.count <= FEW else ()
    scene = Scene(title, titles, list(map(spot, points.plain_rows)), labels, *partition, new, old)
    return Picture(title, svg_scatter(scene))


def scatter(
    data: Any,
    clustering: Clustered | None = None,
    *,
    centroids: Iterable[Any] | None = None,
    x: int | str = 0,
    y: int | str = 1,
) -> Picture:
    """Draw points on the columns `x` and `y`, given by position or name.

    A `clustering` colours the points, and `centroids` are drawn as stars. For k-means they default
    to the clusters' means in `data`, so clusters found on normalised data can be shown in the
    original units.

    >>> scatter([(0, 0), (1, 0), (5, 5)], centroids=[(0.5, 0), (5, 5)])
    <Picture: 3 items>
    """
    if isinstance(data, Dataset):  # columns that are not drawn need not be numeric
        names = data._names()
        x = names[column_position(names, x, "x")]
        y = names[column_position(names, y, "y")] if len(names) > 1 else y
        data = data.drop(*(c.name for c in data._columns if c.name not in (x, y) and c.obstacle()))
    points = read_points(data, "euclidean", MOST_POINTS)
    assignment, k = ((), 0) if clustering is None else assignment_of(clustering, points.count)
    stars: list[Point | None] = []
    if centroids is not None:
        given = point_list(centroids, "centroids")
        stars = [read_point(point, "centroids", len(points.axes)) for point in given]
    elif hasattr(clustering, "centroids"):
        stars = [points.mean(members) if members else None for members in members_of(assignment, k)]
    title = counted(points.count, "item") + (f" in {counted(k, 'cluster')}" if k else "")
    return plot(points, title, (assignment, k), (x, y), stars)
