"""`agglomerative`, and its trace."""

from collections.abc import Iterable
from functools import cached_property

from ..algorithms.agglomerative import Cluster
from ..items.arguments import MOST_IN_MATRIX, named_row, whole_number
from ..items.numbers import Length, read_threshold
from ..items.precision import plain
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeQuestion, AgglomerativeRun
from ..runs.linkages import LINKAGES
from .cuts import Cut, Dendrogram, Level, Merge
from .inputs import Columns, Data, MetricChoice, read_items, read_tie_break
from .matrix import DistanceMatrix
from .trace import Trace, Verdict

MOST_LEVELS = 10_000


def agglomerative(
    data: Data,
    linkage: str = "single",
    *,
    columns: Columns = None,
    metric: MetricChoice = None,
    tie_break: str = "first",
    level_step: Length | None = None,
) -> "AgglomerativeTrace":
    """Merge up to 3,000 items into one cluster, and return the trace of every merge and level.

    >>> trace = agglomerative([1, 2, 5, 9], "complete")
    >>> trace.heights, trace.cut(2).clusters
    ([1, 4, 8], [[1, 2, 5], [9]])

    `data` is a `DistanceMatrix`, or points; ``help(clusterkit)`` lists their forms, and explains
    `columns` and `metric`. `tie_break` merges the "first" or "last" of tied pairs. `linkage` is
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
    row = named_row(linkage, "linkage", LINKAGES)
    items = read_items(data, metric, columns, MOST_IN_MATRIX)
    step = None if level_step is None else read_threshold(level_step, "level_step")
    question = AgglomerativeQuestion(items, row, read_tie_break(tie_break), step)
    if not question.linkage_suits_metric():
        raise ValueError(f"{row.title()} needs metric='euclidean'; or use another linkage")
    run = question.run()
    if step is not None:
        highest_level = step.times(MOST_LEVELS - 1).limit()
        if not highest_level or run.done_at(highest_level) < len(run.merges):
            raise ValueError("level_step must be more than 0, and make at most 10,000 levels")
    return AgglomerativeTrace(run)


class AgglomerativeTrace(Trace):
    """What `agglomerative` returns. Its own `clusters` is the final, single cluster; see `cut`.

    >>> trace = agglomerative([1, 2, 5])
    >>> trace.heights, [level.k for level in trace.levels]
    ([1, 3], [3, 2, 2, 1])
    """

    def __init__(self, run: AgglomerativeRun) -> None:
        self._run: AgglomerativeRun = run
        self._title = f"{counted(run.items.count, 'item')}, {run.question.linkage.title()}"

    @cached_property
    def heights(self) -> list[float]:
        """Each merge's height."""
        return list(map(plain, self._run.heights))

    @cached_property
    def matrix(self) -> DistanceMatrix:
        """The distances between the items, before any merge."""
        return Cut(self._run, 0).matrix

    @cached_property
    def merges(self) -> list[Merge]:
        """Every merge, in order."""
        return self._merges.copy()

    @cached_property
    def levels(self) -> list[Level]:
        """Every level from height 0 up, idle ones included."""
        return [Level(self._run, number, self._merges) for number in range(len(self._run.levels))]

    def cut(self, k: int | None = None, *, height: Length | None = None) -> Cut:
        """Return the state with exactly `k` clusters, or before the first merge above `height`.

        >>> trace = agglomerative([1, 2, 5, 9])
        >>> trace.cut(3).clusters, trace.cut(height=3).clusters
        ([[1, 2], [5], [9]], [[1, 2, 5], [9]])
        """
        if (k is None) == (height is None):
            raise ValueError("give cut either k or height, as in cut(2) or cut(height=1.5)")
        if height is not None:
            threshold = read_threshold(height, "height")
            return Cut(self._run, self._run.done_at(threshold.limit()), threshold.value)
        k = whole_number(k, "k (for a distance, write height=)")
        count = self._items.count
        if k > count:
            raise ValueError(f"k is {k}, but there are {count} items; use a k from 1 to {count}")
        return Cut(self._run, count - k)

    def dendrogram(self) -> Dendrogram:
        """Return the tree, to print as text, show in a notebook or save as SVG.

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

        >>> agglomerative([1, 2, 5]).linkage_matrix()
        [[0.0, 1.0, 1.0, 2.0], [2.0, 3.0, 3.0, 3.0]]
        """
        rows = []
        for nodes, merge in zip(self._run.children(), self._run.merges):
            row = [*sorted(nodes), merge.height, len(merge.left) + len(merge.right)]
            rows.append(list(map(float, row)))  # SciPy rejects ints
        return rows

    def check(
        self,
        clusters: str | Iterable[object] | None = None,
        *,
        height: Length | None = None,
        merges: str | Iterable[object] | None = None,
        k: int | None = None,
    ) -> "Verdict[AgglomerativeTrace]":
        """Mark `clusters` as the cut with that many clusters or, with `height`, as that level.

        `k` fixes the cut that was asked for. `clusters` may also be a triple, such as
        "(1, 2, {A, B}, {C})". `merges` says, in any order, which clusters form at which heights;
        some may be left out. Each is (cluster, height), (left, right, height) or a `Merge`; or they
        are one text, of triples or like "{A, B} at 1, {C, D}: 3". Triples there must be at their
        merges' own heights, or be the levels of a rising threshold, and may not pass over a tied
        merge. After ``from_similarities``, the heights in `merges` may all be similarities, but
        `height` is a distance.
        ``help(clusterkit)`` says how to write clusters.

        >>> trace = agglomerative({"A": 1, "B": 2, "C": 5}, "complete")
        >>> trace.check("{A, B}, {C}", height=3)
        Right at height 3.
        >>> trace.check(merges=[("{A, B}", 1), ("{A, B, C}", 3)])
        Wrong. Single link gives this answer. {A, B, C} forms at 4, not 3.
        """
        from ..checking.agglomerative import check

        return self._verdict(*check(self._run, clusters, height, merges, k))

    @cached_property
    def _merges(self) -> list[Merge]:
        """The levels' own copy, which an edit to `merges` does not reach."""
        return [Merge(self._run, number) for number in range(1, self._items.count)]

    def _members(self) -> list[Cluster]:
        return [list(range(self._items.count))]
