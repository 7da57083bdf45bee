"""`scatter`: a picture of any points, in any clusters."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Point
from ..items.arguments import MOST_POINTS, column_position, listed
from ..items.groups import assignment_from, index_of_names, miscount
from ..items.matrix import Matrix
from ..items.points import Points
from ..items.rows import PlainRows
from ..printing.words import counted, label
from ..runs.clusters import centroid_of
from .clustering import Clustering
from .inputs import NEEDS_POINTS, Data, read_data
from .kmeans import AfterEpoch
from .picture import Picture
from .start import read_labelled

if TYPE_CHECKING:
    from ..tables.table import Table


def scatter(
    data: Data,
    clustering: Clustering | str | Iterable[object] | None = None,
    *,
    centroids: str | Iterable[object] | None = None,
    x: int | str | None = None,
    y: int | str | None = None,
) -> Picture:
    """Draw points on the columns `x` and `y`, given by position or name: by default the first two.

    A dict's lists are points, unless `x` and `y` name them as columns.

    `clustering` colours the points. It is a trace or a part of one; or your own labels, as one for
    each item or as a column's name. A pandas series goes by its index. `centroids` are drawn as
    stars. For k-means they default to the clusters' means in `data`, so clusters found on
    normalised data can be shown in the original units.

    >>> scatter([(0, 0), (1, 0), (5, 5)], centroids=[(0.5, 0), (5, 5)])
    <Picture: 3 items>
    >>> scatter([1, 2, 3], ["odd", "even", "odd"])
    <Picture: 3 items in 2 clusters>
    """
    from ..pictures.scatter import Scatter, stars_in_order

    given = _points_or_table(data, named=[axis for axis in (x, y) if isinstance(axis, str)])
    if isinstance(given, Points):
        points = given
    else:
        if isinstance(clustering, str):
            clustering = given.columns[column_position(given.headings, clustering)].plain()
        x, y = _headings(given, x, y)
        points = _drawable(given, wanted=[x, y])
    if hasattr(clustering, "iloc"):
        clustering = _in_items_order(clustering, points)
    legend = {} if clustering is None else _legend(clustering, points.count)
    stars: list[Point] = []
    if centroids is not None:
        labelled = read_labelled(points, centroids, "centroids")
        stars = [points.read_point(each.point, "centroids") for each in labelled]
    elif isinstance(clustering, AfterEpoch):
        stars = [centroid_of(points, members) for members in legend.values()]
    title = counted(points.count, "item")
    if legend:
        title += f" in {counted(len(legend), 'cluster')}"
    svg = Scatter(points, legend, stars_in_order(stars)).svg(title, x or 0, 1 if y is None else y)
    return Picture(title, svg)


def _points_or_table(data: object, named: list[str]) -> "Points | Table":
    """Read data with no doubts. A dict's long lists are columns if some axes are `named`."""
    rows = read_data(data, named, MOST_POINTS)
    if isinstance(rows, Matrix):
        raise TypeError(NEEDS_POINTS)
    if not isinstance(rows, PlainRows):
        return rows
    if named and rows.may_be_columns:
        from ..tables.lists import as_columns

        return as_columns(rows)
    return Points(rows.coordinates())


def _headings(table: "Table", *axes: int | str | None) -> list[str | None]:
    """Name columns. A position counts the column of names only in a `Dataset`, as `drop` does."""
    from ..tables.doubts import data_columns

    given = [axis for axis in axes if axis is not None]
    if not table.numbers_rows and not set(given) <= set(table.own_labels):
        table = table._replace(columns=data_columns(table))
    positions = iter(table.positions(given))
    return [None if axis is None else table.headings[next(positions)] for axis in axes]


def _drawable(table: "Table", wanted: list[str | None]) -> Points:
    """Return the columns that can be drawn, even in doubt. Refuse a `wanted` one that cannot."""
    from ..tables.coordinates import as_coordinates
    from ..tables.doubts import data_columns, naming_column

    columns = [each for each in data_columns(table) if each.is_complete or each.name in wanted]
    return Points(as_coordinates(table, columns or table.columns, naming_column(table)))


def _in_items_order(series: object, points: Points) -> list[object]:
    """Return a pandas series' labels, one for each item in turn."""
    labels = listed(series, "clustering")
    groups = [(points.item(name, "the series' index"),) for name in index_of_names(points, series)]
    if not groups:
        return labels
    problem = miscount(points, groups)
    if problem:
        raise ValueError(f"the series' index {problem}; give one label for each item")
    return [labels[position] for position in assignment_from(points, groups)]


def _legend(clustering: object, count: int) -> dict[str, Cluster]:
    """Return each cluster's name and its items."""
    if isinstance(clustering, Clustering):
        if len(clustering.assignment) != count:
            raise ValueError(
                f"clustering must be a trace, epoch, level or cut of these {count} items"
            )
        return clustering._legend()  # noqa: SLF001
    labels = listed(clustering, "clustering")
    if len(labels) != count:
        raise ValueError(f"clustering has {len(labels)} labels for {count} items")
    legend: dict[str, Cluster] = {}
    for item, name in enumerate(labels):
        legend.setdefault("?" if name is None else label(name), []).append(item)
    return legend
