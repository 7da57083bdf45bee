"""`scatter`: a picture of any points, in any clusters."""

from collections.abc import Iterable

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Point
from ..items.arguments import MOST_POINTS, column_position, listed
from ..printing.words import counted, label
from ..runs.clusters import centroid_of, members_of
from .clustering import Clustering
from .inputs import Data, read_labelled, read_points
from .kmeans import AfterEpoch
from .picture import Picture


def scatter(
    data: Data,
    clustering: Clustering | str | Iterable[object] | None = None,
    *,
    centroids: str | Iterable[object] | None = None,
    x: int | str | None = None,
    y: int | str | None = None,
) -> Picture:
    """Draw points on the columns `x` and `y`, given by position or name: by default the first two.

    `clustering` colours the points. It is a trace or a part of one; or your own labels, as one for
    each item or as a column's name. `centroids` are drawn as stars. For k-means they default to the
    clusters' means in `data`, so clusters found on normalised data can be shown in the original
    units.

    >>> scatter([(0, 0), (1, 0), (5, 5)], centroids=[(0.5, 0), (5, 5)])
    <Picture: 3 items>
    >>> scatter([1, 2, 3], ["odd", "even", "odd"])
    <Picture: 3 items in 2 clusters>
    """
    from ..pictures.scatter import svg_scatter
    from ..tables.columns import names_items
    from ..tables.dataset import Dataset

    if isinstance(data, Dataset):  # columns that are not drawn need not be numeric
        names, columns = data.columns, data._columns
        x, y = (None if at is None else names[column_position(names, at)] for at in (x, y))
        if isinstance(clustering, str):
            clustering = columns[column_position(names, clustering)].plain()
        unfit = {c.name for c in columns if c.kind != "numeric" or None in c.cells}
        data = data.drop(*unfit.difference({x, y, *names[: names_items(columns)]}))
    points = read_points(data, "euclidean", MOST_POINTS)
    legend = {} if clustering is None else _legend(clustering, points.count)
    stars: list[Point] = []
    if centroids is not None:
        given = read_labelled(points, centroids, "centroids")
        stars = [points.read_point(centroid.point, "centroids") for centroid in given]
    elif isinstance(clustering, AfterEpoch):
        stars = [centroid_of(points, members) for members in legend.values()]
    title = counted(points.count, "item")
    if legend:
        title += f" in {counted(len(legend), 'cluster')}"
    return Picture(title, svg_scatter(points, title, x or 0, 1 if y is None else y, legend, stars))


def _legend(clustering: object, count: int) -> dict[str, Cluster]:
    """Return each cluster's name and its items."""
    if isinstance(clustering, Clustering):
        if len(clustering.assignment) != count:
            raise ValueError(
                f"clustering must be a trace, epoch, level or cut of these {count} items"
            )
        clusters = members_of(clustering.assignment, len(clustering.clusters))
        return {f"K{n}": members for n, members in enumerate(clusters, 1)}
    labels = listed(clustering, "clustering")
    if len(labels) != count:
        raise ValueError(f"clustering has {len(labels)} labels for {count} items")
    legend: dict[str, Cluster] = {}
    for item, name in enumerate(labels):
        legend.setdefault("?" if name is None else label(name), []).append(item)
    return legend
