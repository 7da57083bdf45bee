"""`nearest_neighbour`, and its trace and steps."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ..algorithms.agglomerative import Cluster
from ..items.arguments import Name
from ..items.numbers import Length, read_threshold
from ..items.precision import plain
from ..printing.layout import rendered
from ..printing.words import counted
from ..runs.nearest_neighbour import NearestNeighbourQuestion, NearestNeighbourRun
from ..working.nearest_neighbour import NearestNeighbourWorking
from .clustering import Clustering
from .inputs import Columns, Data, MetricChoice, read_items, read_tie_break
from .trace import Trace, Verdict

MOST_ITEMS = 20_000


def nearest_neighbour(
    data: Data,
    threshold: Length,
    *,
    columns: Columns = None,
    metric: MetricChoice = None,
    tie_break: str = "first",
) -> "NearestNeighbourTrace":
    """Cluster up to 20,000 items in one pass, and return the trace of every step.

    An item joins the cluster of its nearest earlier item if that distance is <= `threshold`.
    Otherwise it starts a new cluster.

    >>> trace = nearest_neighbour([1, 3, 9, 5], threshold=2)
    >>> trace.clusters, [step.distance for step in trace.steps]
    ([[1, 3, 5], [9]], [None, 2, 6, 2])

    `data` is a `DistanceMatrix`, or points; ``help(clusterkit)`` lists their forms, and explains
    `columns` and `metric`. `tie_break` sends an item that could join several clusters to the
    "first" or "last" of them.
    """
    question = NearestNeighbourQuestion(
        read_items(data, metric, columns, MOST_ITEMS),
        read_threshold(threshold, "threshold"),
        read_tie_break(tie_break),
    )
    return NearestNeighbourTrace(question.run())


class Step(Clustering):
    """The placing of one item. Its clusters cover the items so far.

    >>> step = nearest_neighbour([1, 9, 3], 2).steps[2]
    >>> step.item, step.distances, step.nearest, step.distance, step.joined
    (3, [2, 6], 1, 2, True)
    """

    def __init__(self, run: NearestNeighbourRun, item: int) -> None:
        self._run: NearestNeighbourRun = run
        self._item = item
        self._step = run.steps[item]
        self._title = f"{self.number} of {run.items.count}"

    @property
    def number(self) -> int:
        """Which step it is, from 1."""
        return self._item + 1

    @property
    def item(self) -> Name:
        """The item that it places."""
        return self._items.names[self._item]

    @property
    def nearest(self) -> Name:
        """The nearest earlier item, or None in the first step."""
        return self._items.names[self._step.nearest] if self._item else None

    @property
    def distance(self) -> float | Any:  # with None in its place, every use would need a test
        """The distance to `nearest`, or None in the first step."""
        return plain(self._items.between(self._item, self._step.nearest)) if self._item else None

    @cached_property
    def distances(self) -> list[float]:
        """The distance to each earlier item."""
        return list(map(plain, self._run.distances(self._item)))

    @property
    def joined(self) -> bool:
        """Whether the item joined a cluster, rather than starting one."""
        return self._step.joined

    def __str__(self) -> str:
        return rendered(NearestNeighbourWorking(self._run).step(self._item))

    def _members(self) -> list[Cluster]:
        return self._run.clusters(self.number)


class NearestNeighbourTrace(Trace):
    """What `nearest_neighbour` returns.

    >>> nearest_neighbour([1, 9, 3], 2)
    <NearestNeighbourTrace: 3 items, 2 clusters>
    """

    def __init__(self, run: NearestNeighbourRun) -> None:
        self._run: NearestNeighbourRun = run
        clusters = counted(len(run.clusters()), "cluster")
        self._title = f"{counted(run.items.count, 'item')}, {clusters}"

    @cached_property
    def steps(self) -> list[Step]:
        """One step for each item, in input order."""
        return [Step(self._run, item) for item in range(self._items.count)]

    def check(self, clusters: str | Iterable[object]) -> "Verdict[NearestNeighbourTrace]":
        """Mark the final clusters. ``help(clusterkit)`` says how they may be written.

        >>> nearest_neighbour([1, 9, 3], 2).check([[1, 3], [9]])
        Right.
        """
        from ..checking.nearest_neighbour import check

        return self._verdict(*check(self._run, clusters))

    def _members(self) -> list[Cluster]:
        return self._run.clusters()
