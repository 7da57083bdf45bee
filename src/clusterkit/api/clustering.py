"""`Clustering`: what every trace, and every part of one, can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Point, total
from ..items.arguments import Name, refuse_values_as_axes
from ..items.items import Items
from ..items.points import PlainPoint, Points
from ..items.precision import plain
from ..printing.record import Record
from ..runs.clusters import centroid_of, cluster_of_each, sse_by_cluster
from ..working.base import AnyRun
from .picture import Picture


class NoCoordinatesError(ValueError, AttributeError):
    """Points' fields were asked of a matrix. As an `AttributeError`, it lets `hasattr` say no."""


class Clustering(Record, ABC):
    """Items in clusters. Every trace, epoch, step, merge, level and cut is one.

    K-means keeps its seeds' order; elsewhere clusters are ordered by first member.

    >>> from clusterkit import agglomerative
    >>> cut = agglomerative([9, 1, 8]).cut(2)
    >>> isinstance(cut, Clustering), cut.clusters, cut.assignment
    (True, [[9, 8], [1]], [0, 1, 0])
    >>> cut.centroids, cut.sse
    ([8.5, 1], 0.5)
    """

    _run: AnyRun
    _centroids: Sequence[Point] = ()  # in k-means, the centroids, which `plot` draws,
    _old_centroids: Sequence[Point] = ()  # and where they moved from

    @property
    def _items(self) -> Items:
        return self._run.items

    @abstractmethod
    def _members(self) -> list[Cluster]:
        """Return the items in each cluster."""

    @cached_property
    def clusters(self) -> list[list[Name]]:
        """The names in each cluster, in input order."""
        return [self._items.named(members) for members in self._members()]

    @cached_property
    def assignment(self) -> list[int]:
        """Each item's index in `clusters`, from 0."""
        cluster_of = cluster_of_each(self._members())
        return [cluster_of[item] for item in range(len(cluster_of))]

    @cached_property
    def centroids(self) -> list[PlainPoint]:
        """Each cluster's mean: a number if the items are bare numbers, and otherwise a tuple."""
        points = self._points("to average; cluster the points")
        return list(map(points.plain_point, self._means(points)))

    @cached_property
    def sse(self) -> float:
        """The sum of squared Euclidean distances from the items to `centroids`."""
        points = self._points("for an SSE; cluster the points")
        return plain(total(sse_by_cluster(points, self._members(), self._means(points))))

    def plot(self, x: int | str | None = None, y: int | str | None = None) -> Picture:
        """Draw the clusters on the columns `x` and `y`, given by position or name.

        An axis that is not given is the first column that is not the other axis.

        >>> from clusterkit import kmeans
        >>> kmeans([(0, 0), (1, 0), (5, 5)], 2).plot()
        <Picture: k-means: 3 items, k = 2, 2 epochs>
        """
        from ..pictures.scatter import Scatter, stars_in_order

        refuse_values_as_axes(x, y)
        points = self._points("to plot; draw its dendrogram()")
        stars = stars_in_order(self._centroids, self._old_centroids)
        scatter = Scatter(points, self._legend(), stars)
        title = self._heading()
        return Picture(title, scatter.svg(title, x, y))

    def _legend(self) -> dict[str, Cluster]:
        return {f"K{n}": members for n, members in enumerate(self._members(), 1)}

    def _means(self, points: Points) -> Sequence[Point]:
        return self._centroids or [centroid_of(points, members) for members in self._members()]

    def _heading(self) -> str:
        return f"{type(self).__name__} {self._title}"

    def _points(self, purpose: str) -> Points:
        if not isinstance(self._items, Points):
            raise NoCoordinatesError(f"a DistanceMatrix has no coordinates {purpose}")
        return self._items
