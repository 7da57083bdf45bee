"""`nearest_neighbour`, and its records."""

from functools import cached_property
from typing import Any

from ..algorithms.nearest_neighbour import steps
from ..items.values import Length, is_number, plain, read_length
from ..printing.layout import counted, members_of, rendered
from ..working.nearest_neighbour import NearestNeighbourWorking
from .base import Clustering, Trace, Verdict
from .points import read_items


def nearest_neighbour(
    data: Any, threshold: Length, *, metric: Any = None, tie_break: str = "first"
) -> "NearestNeighbourTrace":
    """Cluster up to 20,000 items in one pass, and return the trace of every step.

    An item joins the cluster of its nearest earlier item if that distance is <= `threshold`.
    Otherwise it starts a new cluster.

    >>> trace = nearest_neighbour([1, 3, 9, 5], threshold=2)
    >>> trace.clusters, [step.distance for step in trace.steps]
    ([[1, 3, 5], [9]], [None, 2, 6, 2])

    `data` is a `DistanceMatrix`, or points in any form and under any `metric` that
    ``help(clusterkit)`` lists. `tie_break` sends an item that could join several clusters to the
    "first" or "last" of them.
    """
    items, t = read_items(data, metric, 20_000, or_matrix=True), read_length(threshold, "threshold")
    is_root = not is_number(str(threshold))
    return NearestNeighbourTrace(_items=items, _rule=tie_break, _given=[t], _is_root=is_root)


class Step(Clustering):
    """The placing of one `item`. Its `number` is from 1, and its clusters cover the items so far.

    `nearest` is the nearest earlier item, at `distance`; both are None for the first item. `joined`
    says whether it joined a cluster rather than starting one.

    >>> step = nearest_neighbour([1, 9, 3], 2).steps[2]
    >>> step.item, step.distances, step.nearest, step.distance, step.joined
    (3, [2, 6], 1, 2, True)
    """

    def __init__(self, trace: "NearestNeighbourTrace", item: int) -> None:
        self._trace, self._items, (_, other, self.joined) = trace, trace._items, trace._steps[item]
        self.number, self.item = item + 1, self._items.names[item]
        self.nearest = self._items.names[other] if item else None
        self.distance = plain(self._items.between(item, other)) if item else None
        self._title = f"{self.number} of {self._items.count}"

    @cached_property
    def distances(self) -> list[float]:
        """Its distance to each earlier item."""
        return list(map(plain, self._trace._distances(self.number - 1)))

    def __str__(self) -> str:
        return rendered(NearestNeighbourWorking(self._trace).step(self.number - 1))

    def _members(self) -> list[list[int]]:
        return self._trace._members(self.number)


class NearestNeighbourTrace(Trace):
    """What `nearest_neighbour` returns.

    >>> nearest_neighbour([1, 9, 3], 2)
    <NearestNeighbourTrace: 3 items, 2 clusters>
    """

    _algorithm, _Working = "Nearest neighbour:", NearestNeighbourWorking

    def _run(self) -> dict[str, Any]:
        items, (t,) = self._items, self._question["_given"]
        run = steps(items.points, items.number(t), items.distance, self._ties)
        return {"_steps": list(run), "_threshold": t, "_distance_count": sum(range(items.count))}

    @cached_property
    def steps(self) -> list[Step]:
        """One step for each item, in input order."""
        return [Step(self, item) for item in range(self._items.count)]

    def check(self, clusters: Any) -> Verdict:
        """Mark the final clusters. ``help(clusterkit)`` says how they may be written.

        >>> nearest_neighbour([1, 9, 3], 2).check([[1, 3], [9]])
        Right.
        """
        from ..checking.verdicts import check_nearest_neighbour

        return check_nearest_neighbour(self, clusters)

    def _outcome(self) -> str:
        return counted(len(self._members()), "cluster")

    def _members(self, count: int | None = None) -> list[list[int]]:
        assignment = [cluster for cluster, _, _ in self._steps[:count]]
        return members_of(assignment, max(assignment) + 1)

    def _distances(self, item: int) -> list[Any]:
        return self._items.distances(item, self._items.points[:item])

    def _options(self, place: tuple[int]) -> dict[int, int]:
        """Return the tied clusters, each with the first of its nearest items."""
        nearest = self._ties.smallest(self._distances(place[0] - 1))
        return dict(sorted({self._steps[other][0]: other for other in reversed(nearest)}.items()))
