"""Views of one state of an agglomerative run: a cut, a merge, a level, and the dendrogram."""

from functools import cached_property

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number
from ..items.arguments import Name
from ..items.precision import plain
from ..printing.layout import Outline, rendered
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeRun
from ..working.agglomerative import AgglomerativeWorking
from .clustering import Clustering
from .matrix import DistanceMatrix
from .picture import Picture


class Cut(Clustering):
    """The clusters after some number of merges.

    >>> from clusterkit import agglomerative
    >>> print(agglomerative([1, 2, 9]).cut(2))
    K1 = {1, 2}
    K2 = {9}
    """

    def __init__(self, run: AgglomerativeRun, done: int, height: Number | None = None) -> None:
        self._run: AgglomerativeRun = run
        self._done = done
        self._height = height  # if it was asked for by height
        self._title = f"into {counted(self.k, 'cluster')}"

    @property
    def k(self) -> int:
        """The number of clusters."""
        return self._items.count - self._done

    @cached_property
    def matrix(self) -> DistanceMatrix:
        """The distances between these clusters."""
        return DistanceMatrix(AgglomerativeWorking(self._run).matrix(self._done))

    def dendrogram(self) -> "Dendrogram":
        """Return the tree with this cut's line, and each cluster in its colour in `plot`.

        >>> from clusterkit import agglomerative
        >>> agglomerative([1, 2, 9]).cut(2).dendrogram()
        <Dendrogram: 3 items, cut into 2 clusters>
        """
        return Dendrogram(self._run, self._done, self._height)

    def __str__(self) -> str:
        return rendered(list(AgglomerativeWorking(self._run).clusters(self._members())))

    def _members(self) -> list[Cluster]:
        return self._run.clusters(self._done)


class Merge(Cut):
    """The joining of two clusters, and the state after it.

    >>> from clusterkit import agglomerative
    >>> merge = agglomerative([1, 2, 9]).merges[1]
    >>> merge.number, merge.left, merge.right, merge.height
    (2, [1, 2], [9], 7)
    """

    def __init__(self, run: AgglomerativeRun, number: int) -> None:
        super().__init__(run, number)
        self._merge = run.merges[number - 1]
        self._title = f"{number} at height {self.height:g}"

    @property
    def number(self) -> int:
        """Which merge it is, from 1."""
        return self._done

    @cached_property
    def left(self) -> list[Name]:
        """The cluster with the earlier first member."""
        return self._items.named(self._merge.left)

    @cached_property
    def right(self) -> list[Name]:
        """The other cluster."""
        return self._items.named(self._merge.right)

    @property
    def height(self) -> float:
        """The distance between the two."""
        return plain(self._merge.height)

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._run).merge(self._done - 1))


class Level(Cut):
    """The state at a height.

    >>> from clusterkit import agglomerative
    >>> print(agglomerative([1, 2, 5]).levels[2])
    Level 2: no merge, as the smallest d = 3 > 2
      (2, 2, {1, 2}, {5})
    """

    def __init__(self, run: AgglomerativeRun, number: int, all_merges: list[Merge]) -> None:
        height, merges = run.levels[number]
        super().__init__(run, merges.stop, height)
        self._number = number
        self._merges = all_merges[merges.start : merges.stop]
        self._title = f"{number} at height {self.height:g}, k = {self.k}"

    @property
    def height(self) -> float:
        """The threshold."""
        return plain(self._run.levels[self._number].height)

    @property
    def merges(self) -> list[Merge]:
        """The merges since the level before: none, if it is idle."""
        return self._merges

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._run).level(self._number))


class Dendrogram(Picture):
    """The tree of merges: a `Picture` that also prints as text.

    >>> from clusterkit import agglomerative
    >>> agglomerative([1, 2, 5]).dendrogram()
    <Dendrogram: 3 items>
    """

    def __init__(
        self, run: AgglomerativeRun, done: int | None = None, height: Number | None = None
    ) -> None:
        self._working = AgglomerativeWorking(run)
        self._done = done  # the number of merges below the cut, if there is one
        self._height = height
        self._title = counted(run.items.count, "item")
        if done is not None:
            self._title += f", cut into {counted(run.items.count - done, 'cluster')}"

    @cached_property
    def svg(self) -> str:
        """The text of the SVG file, drawn only if it is asked for."""
        from ..pictures.dendrogram import svg_dendrogram

        return svg_dendrogram(self._working, self._title, self._done, self._height)

    def __str__(self) -> str:
        working = self._working
        outline: Outline = [working.dendrogram()]
        if self._done is not None:
            outline += working.clusters(working.run.clusters(self._done))
        return rendered(outline)
