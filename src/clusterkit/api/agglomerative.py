"""`agglomerative`, and its records. A state is named by `done`, the number of merges so far."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any

from ..algorithms import agglomerative as loop
from ..algorithms.distances import Table
from ..items.values import MOST_IN_MATRIX, Length, option, plain, read_length, whole_number
from ..printing.layout import counted, rendered
from ..working.agglomerative import AgglomerativeWorking
from .base import Clustering, Picture, Trace, Verdict
from .matrix import DistanceMatrix
from .points import read_items


def agglomerative(
    data: Any,
    linkage: str = "single",
    *,
    metric: Any = None,
    tie_break: str = "first",
    level_step: Length | None = None,
) -> "AgglomerativeTrace":
    """Merge up to 3,000 items into one cluster, and return the trace of every merge and level.

    >>> trace = agglomerative([1, 2, 5, 9], "complete")
    >>> trace.heights, trace.cut(2).clusters
    ([1, 4, 8], [[1, 2, 5], [9]])

    `data` is a `DistanceMatrix`, or points in any form and under any `metric` that
    ``help(clusterkit)`` lists. `tie_break` merges the "first" or "last" of tied pairs. `linkage` is
    the distance between two clusters, as SciPy defines it:

    - "single" (MIN), "complete" (MAX), "average" (UPGMA): the smallest, largest or mean distance
      over their cross pairs;
    - "weighted" (WPGMA): the mean of the two merged rows;
    - "centroid": the distance between their means, which can fall from one merge to the next;
    - "ward": the root of twice the rise in SSE.

    The last two need Euclidean distance, and take a matrix to hold such distances.

    Levels start at 0 and rise by `level_step`, to at most 10,000 levels. Without it they rise by 1
    if every height is whole and at most 20, and otherwise there is one at each distinct height.
    """
    linkage = option(linkage, "linkage", loop.LINKAGES)
    items = read_items(data, metric, MOST_IN_MATRIX, or_matrix=True)
    if linkage in loop.NEED_EUCLIDEAN and items.axes and items.metric != "euclidean":
        raise ValueError(f"{linkage} link needs metric='euclidean'; or use another linkage")
    step = None if level_step is None else read_length(level_step, "level_step")
    trace = AgglomerativeTrace(_items=items, _rule=tie_break, _linkage=linkage, _step=step)
    if step == 0 or (step and trace._done_at(step * 9_999) < items.count - 1):
        raise ValueError("level_step must be more than 0, and make at most 10,000 levels")
    return trace


class Cut(Clustering):
    """The `k` clusters after some number of merges.

    >>> print(agglomerative([1, 2, 9]).cut(2))
    K1 = {1, 2}
    K2 = {9}
    """

    def __init__(self, trace: "AgglomerativeTrace", done: int, line: Any = None) -> None:
        self._trace, self._items, self._done, self._line = trace, trace._items, done, line
        self.k = self._items.count - done
        self._title = f"into {counted(self.k, 'cluster')}"

    @cached_property
    def matrix(self) -> DistanceMatrix:
        """The distances between these clusters."""
        return DistanceMatrix(AgglomerativeWorking(self._trace).matrix(self._done))

    def dendrogram(self) -> "Dendrogram":
        """Return the tree with this cut's line, and each cluster in its colour in `plot`.

        >>> agglomerative([1, 2, 9]).cut(2).dendrogram()
        <Dendrogram: 3 items, cut into 2 clusters>
        """
        return Dendrogram(self._trace, Cut(self._trace, self._done, self._line))

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._trace).clusters(self._members()))

    def _members(self) -> list[list[int]]:
        return self._trace._members(self._done)


class Merge(Cut):
    """The joining of two clusters at a `height`, and the state after it.

    Its `number` is from 1. `left` is the cluster with the earlier first member, `right` the other.

    >>> merge = agglomerative([1, 2, 9]).merges[1]
    >>> merge.number, merge.left, merge.right, merge.height
    (2, [1, 2], [9], 7)
    """

    def __init__(self, trace: "AgglomerativeTrace", done: int) -> None:
        self.left, self.right = map(trace._items.named, trace._steps[done - 1][1:3])
        self.number, self.height = done, plain(trace._heights[done - 1])
        super().__init__(trace, done)
        self._title = f"{done} at height {self.height:g}"

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._trace).merge(self._done - 1))


class Level(Cut):
    """The state at a `height`. `merges` are those since the level before: none, if it is idle.

    >>> print(agglomerative([1, 2, 5]).levels[2])
    Level 2: no merge, as the smallest d = 3 > 2
      (2, 2, {1, 2}, {5})
    """

    def __init__(self, trace: "AgglomerativeTrace", number: int) -> None:
        self._number, (height, own, _) = number, trace._levels[number]
        self.height, self.merges = plain(height), trace._merges[own.start : own.stop]
        super().__init__(trace, own.stop, height)
        self._title = f"{number} at height {self.height:g}, k = {self.k}"

    def __str__(self) -> str:
        return rendered(AgglomerativeWorking(self._trace).level(self._number))


class Dendrogram(Picture):
    """The tree of merges: a `Picture` that also prints as text.

    >>> agglomerative([1, 2, 5]).dendrogram()
    <Dendrogram: 3 items>
    """

    def __init__(self, trace: "AgglomerativeTrace", cut: Cut | None = None) -> None:
        self._working, self._cut = AgglomerativeWorking(trace), cut
        self._title = counted(trace._items.count, "item") + (f", cut {cut._title}" if cut else "")

    @cached_property
    def svg(self) -> str:  # type: ignore[override]
        """The text of the SVG file, drawn only if it is asked for."""
        from ..pictures.dendrogram import svg_dendrogram

        return svg_dendrogram(self._working, self._title, self._cut)

    def __str__(self) -> str:
        return rendered([self._working.dendrogram(), (str(self._cut),) if self._cut else ()])


class AgglomerativeTrace(Trace):
    """What `agglomerative` returns. Its own `clusters` is the final, single cluster; see `cut`.

    `heights` has each merge's height.

    >>> trace = agglomerative([1, 2, 5])
    >>> trace.heights, [level.k for level in trace.levels]
    ([1, 3], [3, 2, 2, 1])
    """

    _algorithm, _Working = "Agglomerative:", AgglomerativeWorking
    _latest: tuple[int, Table] | None = None
    heights: list[float]
    _linkage: str
    _heights: list[Any]
    _peaks: list[Any]  # the greatest height so far: under centroid link, heights can fall

    def _run(self) -> dict[str, Any]:
        steps = list(loop.merges(self._items.table(), loop.LINKAGES[self._linkage], self._ties))
        heights, n = [height for *_, height in steps], self._items.count
        fields = {"_steps": steps, "_heights": heights, "_peaks": list(accumulate(heights, max))}
        return fields | {"heights": [*map(plain, heights)], "_distance_count": (n**3 - n) // 6}

    @cached_property
    def matrix(self) -> DistanceMatrix:
        """The distances between the items, before any merge."""
        return Cut(self, 0).matrix

    @cached_property
    def merges(self) -> list[Merge]:
        """Every merge, in order."""
        return self._merges.copy()

    @cached_property
    def levels(self) -> list[Level]:
        """Every level from height 0 up, idle ones included."""
        return [Level(self, number) for number in range(len(self._levels))]

    def cut(self, k: int | None = None, *, height: Length | None = None) -> Cut:
        """Return the state with exactly `k` clusters, or before the first merge above `height`.

        >>> trace = agglomerative([1, 2, 5, 9])
        >>> trace.cut(3).clusters, trace.cut(height=3).clusters
        ([[1, 2], [5], [9]], [[1, 2, 5], [9]])
        """
        if (k is None) == (height is None):
            raise ValueError("give cut either k or height, as in cut(2) or cut(height=1.5)")
        if k is None:
            return Cut(self, self._done_at(line := read_length(height, "height")), line)
        if whole_number(k, "k (for a distance, write height=)") > (count := self._items.count):
            raise ValueError(f"k is {k}, but there are {count} items; use a k from 1 to {count}")
        return Cut(self, count - int(k))

    def dendrogram(self) -> Dendrogram:
        """Return the tree, to print as text, show in a notebook or save as SVG.

        >>> print(agglomerative({"A": 1, "B": 2, "C": 5}).dendrogram())
        A ---------+
                 1 +-----------+
        B ---------+           |
                             3 +
        C ---------------------+
        """
        return Dendrogram(self)

    def linkage_matrix(self) -> list[list[float]]:
        """Return SciPy's rows: two nodes, height and size. Merge i (from 0) makes node n + i.

        >>> agglomerative([1, 2, 5]).linkage_matrix()
        [[0.0, 1.0, 1.0, 2.0], [2.0, 3.0, 3.0, 3.0]]
        """
        pairs = zip(self._children(), self._steps)
        return [[*map(float, [*sorted(nodes), h, len(a + b)])] for nodes, (_, a, b, h) in pairs]

    def check(
        self, clusters: Any = None, *, height: Any = None, merges: Any = None, k: int | None = None
    ) -> Verdict:
        """Mark `clusters` as the cut with that many clusters or, with `height`, as that level.

        `k` fixes the cut that was asked for. `clusters` may also be a triple, such as
        "(1, 2, {A, B}, {C})". `merges` says, in any order, which clusters form at which heights;
        some may be left out. Each is (cluster, height), (left, right, height) or a `Merge`; or they
        are one text, of triples or like "{A, B} at 1, {C, D}: 3". ``help(clusterkit)`` says how
        clusters and numbers may be written.

        >>> trace = agglomerative({"A": 1, "B": 2, "C": 5}, "complete")
        >>> trace.check("{A, B}, {C}", height=3)
        Right at height 3.
        >>> trace.check(merges=[("{A, B}", 1), ("{A, B, C}", 3)])
        Wrong. Single link gives this answer. {A, B, C} forms at 4, not 3.
        """
        from ..checking.agglomerative import check

        return check(self, clusters, height, merges, k)

    def _outcome(self) -> str:
        return f"{self._linkage.replace('ward', 'Ward')} link"

    @cached_property
    def _merges(self) -> list[Merge]:
        return [Merge(self, done) for done in range(1, self._items.count)]

    def _members(self, done: int | None = None) -> list[list[int]]:
        clusters = {item: [item] for item in range(self._items.count)}
        for _, left, right, _ in self._steps[:done]:
            clusters[left[0]] += clusters.pop(right[0])
        return list(map(sorted, clusters.values()))

    def _table(self, done: int) -> Table:
        """Keeping every table would take n^3 space, so go on from a copy of the latest one."""
        start, table = self._latest or (0, self._items.table())
        if start != done:
            table = [*map(list, table)] if start < done else self._items.table()
            clusters = self._members(start := start if start < done else 0)
            for (a, b), *_ in self._steps[start:done]:
                loop.join(table, clusters, a, b, loop.LINKAGES[self._linkage])
        self._latest = done, table  # which no one changes, so threads may share it
        return table

    def _children(self) -> Iterator[loop.Pair]:
        """Yield each merge's two nodes. Items are nodes 0 to n - 1, and merge i is node n + i."""
        node_of = list(range(self._items.count))
        for node, (_, left, right, _) in enumerate(self._steps, self._items.count):
            yield node_of[left[0]], node_of[right[0]]
            node_of[left[0]] = node

    def _done_at(self, height: Any) -> int:
        """Return the number of merges before the first one above a height."""
        return bisect_right(self._peaks, self._items.ties(given=[height]).reach(height))

    @cached_property
    def _levels(self) -> list[tuple[Any, range, bool]]:
        """Each level's height, its own merges, and whether it is one step up from the last."""
        pairs = (sorted([height, round(height)]) for height in self._heights)
        whole = all(low <= 20 and high <= self._ties.reach(low) for low, high in pairs)
        step = self._question["_step"] or int(whole)
        levels: list[Any] = [(0, range(self._done_at(0)), True)]
        while (done := levels[-1][1].stop) < len(self._steps):
            height = step * len(levels) if step else self._heights[done]
            levels.append((height, range(done, self._done_at(height)), bool(step)))
        return levels

    def _tied(self, place: tuple[int]) -> Iterator[list[loop.Cluster]]:
        table, clusters = self._table(place[0] - 1), self._members(place[0] - 1)
        pairs = loop.closest_pairs(table, range(len(table)), self._items.ties())
        return ([clusters[a], clusters[b]] for a, b in pairs)

    def _options(self, place: tuple[int]) -> list[Any]:
        return [tuple(map(self._items.named, pair)) for pair in self._tied(place)]
