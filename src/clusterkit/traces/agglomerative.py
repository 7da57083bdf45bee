"""The records of agglomerative clustering."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from ..basics.arguments import whole_number
from ..basics.exact import Plain, plain
from ..basics.layout import counted, rendered
from ..basics.numerals import Length, read_length
from ..data.matrix import DistanceMatrix, matrix_of
from ..distances.linkage import Table
from ..runs.agglomerative import AgglomerativeRun
from ..runs.run import Place
from ..show.agglomerative import AgglomerativeWorking
from ..show.dendrogram import text_dendrogram
from .base import Clustering, Trace, Verdict
from .pictures import Picture


class Cut(Clustering):
    """The clusters after some number of merges.

    >>> from clusterkit import agglomerative
    >>> print(agglomerative([1, 2, 9]).cut(2))
    K1 = {1, 2}
    K2 = {9}
    """

    _run: AgglomerativeRun

    def __init__(self, run: AgglomerativeRun, done: int) -> None:
        self._run, self._done = run, done

    @property
    def k(self) -> int:
        """The number of clusters."""
        return self._run.items.count - self._done

    @cached_property
    def matrix(self) -> DistanceMatrix:
        """The distances between these clusters."""
        return matrix_of(self._run.table(self._done).copy())

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._run).clusters(*self._partition()))

    def _partition(self) -> tuple[Sequence[int], int]:
        return self._run.assignment(self._done), self.k

    def _describe(self) -> str:
        return f"into {counted(self.k, 'cluster')}"


class Merge(Cut):
    """The joining of two clusters, and the state after it.

    >>> from clusterkit import agglomerative
    >>> merge = agglomerative([1, 2, 9]).merges[1]
    >>> merge.number, merge.left, merge.right, merge.height
    (2, [1, 2], [9], 7)
    """

    @property
    def number(self) -> int:
        """Which merge this is, from 1."""
        return self._done

    @cached_property
    def left(self) -> list[Any]:
        """The cluster with the earlier first member."""
        return self._named(self._run.decisions[self._done - 1].left)

    @cached_property
    def right(self) -> list[Any]:
        """The other cluster."""
        return self._named(self._run.decisions[self._done - 1].right)

    @property
    def height(self) -> Plain:
        """The distance between the two."""
        return plain(self._run.decisions[self._done - 1].height)

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._run).merge(self._done - 1))

    def _describe(self) -> str:
        return f"{self.number} at height {self.height:g}"


class Level(Cut):
    """The state after all merges at or below a height.

    >>> from clusterkit import agglomerative
    >>> print(agglomerative([1, 2, 5]).levels[2])
    Level 2: no merge, as the smallest d = 3 > 2
      (2, 2, {1, 2}, {5})
    """

    def __init__(self, trace: "AgglomerativeTrace", number: int) -> None:
        self._trace, self._number, self._rung = trace, number, trace._run.levels[number]
        super().__init__(trace._run, self._rung.merges.stop)

    @property
    def height(self) -> Plain:
        """The level's threshold."""
        return plain(self._rung.height)

    @cached_property
    def merges(self) -> list[Merge]:
        """The merges since the level before: none, if this one is idle."""
        return [self._trace._merges[index] for index in self._rung.merges]

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._run).level(self._number))

    def _describe(self) -> str:
        return f"{self._number} at height {self.height:g}, k = {self.k}"


class Dendrogram(Picture):
    """The tree of merges: a `Picture` that also prints as text.

    >>> from clusterkit import agglomerative
    >>> agglomerative([1, 2, 5]).dendrogram()
    <Dendrogram: 3 items>
    """

    def __init__(self, run: AgglomerativeRun) -> None:
        self._run, self._title = run, counted(run.items.count, "item")

    @cached_property
    def svg(self) -> str:
        """The text of the SVG file, drawn only if it is asked for."""
        from ..show.dendrogram_svg import svg_dendrogram

        return svg_dendrogram(self._run)

    def __str__(self) -> str:
        return "\n".join(text_dendrogram(self._run))


class AgglomerativeTrace(Trace):
    """What `agglomerative` returns. Its own `clusters` is the final, single cluster; see `cut`.

    >>> from clusterkit import agglomerative
    >>> trace = agglomerative([1, 2, 5])
    >>> trace.heights, [level.k for level in trace.levels]
    ([1, 3], [3, 2, 2, 1])
    """

    _run: AgglomerativeRun
    _algorithm, _Working = "Agglomerative", AgglomerativeWorking

    def __init__(self, run: AgglomerativeRun) -> None:
        self._run = run
        self._merges = [Merge(run, done) for done in range(1, run.items.count)]
        self._level_count = len(run.levels)  # now, so that too many levels are refused at once

    @cached_property
    def matrix(self) -> DistanceMatrix:
        """The distances between the items, before any merge."""
        return matrix_of(Table(self._run.items))

    @cached_property
    def merges(self) -> list[Merge]:
        """Every merge, in order."""
        return self._merges.copy()

    @cached_property
    def levels(self) -> list[Level]:
        """Every level from height 0 up, idle ones included."""
        return [Level(self, number) for number in range(self._level_count)]

    @cached_property
    def heights(self) -> list[Plain]:
        """Each merge's height."""
        return [merge.height for merge in self._merges]

    def cut(self, k: int | None = None, *, height: Length | None = None) -> Cut:
        """Return the state with exactly `k` clusters, or after all merges at or below `height`.

        >>> from clusterkit import agglomerative
        >>> trace = agglomerative([1, 2, 5, 9])
        >>> trace.cut(3).clusters, trace.cut(height=3).clusters
        ([[1, 2], [5], [9]], [[1, 2, 5], [9]])
        """
        count = self._run.items.count
        if (k is None) == (height is None):
            raise ValueError("give cut either k or height, as in cut(2) or cut(height=1.5)")
        if k is None:
            return Cut(self._run, self._run.done_at(read_length(height, "height")))
        if whole_number(k, "k (for a distance, write height=)") > count:
            raise ValueError(f"k is {k}, but there are {count} items; use a k from 1 to {count}")
        return Cut(self._run, count - int(k))

    def dendrogram(self) -> Dendrogram:
        """Return the tree, to print as text, show in a notebook or save as SVG.

        >>> from clusterkit import agglomerative
        >>> print(agglomerative({"A": 1, "B": 2, "C": 5}).dendrogram())
        A ---------+
                 1 +-----------+
        B ---------+           |
                             3 +
        C ---------------------+
        """
        return Dendrogram(self._run)

    def linkage_matrix(self) -> list[list[float]]:
        """Return SciPy's rows: two nodes, height and size. Merge i (from 0) makes node n + i.

        >>> from clusterkit import agglomerative
        >>> agglomerative([1, 2, 5]).linkage_matrix()
        [[0.0, 1.0, 1.0, 2.0], [2.0, 3.0, 3.0, 3.0]]
        """
        return [
            list(map(float, [*sorted(nodes), plain(height), len(left) + len(right)]))
            for nodes, (_, left, right, height) in zip(self._run.children(), self._run.decisions)
        ]

    def check(
        self,
        clusters: Iterable[Any] | None = None,
        *,
        height: Length | None = None,
        merges: Iterable[Any] | None = None,
    ) -> "Verdict[AgglomerativeTrace]":
        """Mark `clusters` as the cut with that many clusters or, with `height`, as that level.

        `merges` says, in any order, which clusters form at which heights; some may be left out.
        ``help(clusterkit)`` says how clusters and numbers may be written.

        >>> from clusterkit import agglomerative
        >>> trace = agglomerative({"A": 1, "B": 2, "C": 5}, "complete")
        >>> trace.check("{A, B}, {C}", height=3)
        Right at height 3.
        >>> trace.check(merges=[("{A, B}", 1), ("{A, B, C}", 3)])
        Wrong. {A, B, C} forms at 4, not 3.
        """
        from ..checking.agglomerative import check

        return Verdict(self, *check(AgglomerativeWorking(self._run), clusters, height, merges))

    def _partition(self) -> tuple[Sequence[int], int]:
        return [0] * self._run.items.count, 1

    def _tie_options(self, place: Place) -> list[Any]:
        return [(self._named(a), self._named(b)) for a, b in self._run.tie_options(place)]

    def _tie_choice(self, place: Place) -> Any:
        _, left, right, _ = self._run.decisions[place[0] - 1]
        return self._named(left), self._named(right)

    def _describe(self) -> str:
        return f"{counted(self._run.items.count, 'item')}, {self._run.question.linkage} link"
