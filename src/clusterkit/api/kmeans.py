"""`kmeans`, and its records. Inside, epochs count from 1, and epoch 0 is the start."""

from functools import cached_property
from itertools import chain, islice, pairwise
from typing import Any

from ..algorithms.distances import Number, Point, squared, total
from ..algorithms.kmeans import epochs, means
from ..items.seeds import draw_gaussian, draw_items, read_seeds
from ..items.values import MOST_POINTS, option, plain, whole_number
from ..printing.layout import counted, members_of, rendered
from ..working.kmeans import KMeansWorking
from .base import Clustering, Trace, Verdict
from .points import read_items


def kmeans(
    data: Any,
    k: int | None = None,
    *,
    seeds: Any = None,
    initial_clusters: Any = None,
    init: str = "points",
    random_state: int | None = None,
    max_epochs: int | None = None,
    metric: Any = None,
    tie_break: str = "first",
) -> "KMeansTrace":
    """Run k-means on up to 1,000,000 points, and return the trace of every epoch.

    >>> trace = kmeans([5, 7, 10, 12], seeds=[3, 13])
    >>> trace.clusters, trace.centroids, trace.sse, len(trace.epochs)
    ([[5, 7], [10, 12]], [6, 11], 4, 2)

    `data` is points in any form that ``help(clusterkit)`` lists. Give one start:

    - `seeds`: coordinates or item names, all at different places, in order unless they have labels
      such as c2. A computed seed such as ``11/3`` means that fraction.
    - `initial_clusters`: a partition, written as for ``check``. Its means are the seeds.
    - `k` alone, to draw seeds with `random_state` (None means 10). ``init="points"`` picks the rows
      that Weka picks, but for Weka's run the data must be ``.normalised()`` too.
      ``init="gaussian"`` draws from each column's mean and standard deviation.

    The run stops when no centroid moves, when earlier centroids come back, or after `max_epochs`.
    `metric` is as ``help(clusterkit)`` lists, by default "euclidean"; centroids are always means.
    `tie_break` sends a tied item to the "first" or "last" of its nearest clusters.
    """
    points, drawn, assignment = read_items(data, metric, MOST_POINTS), None, []
    k = None if k is None else whole_number(k, "k (for starting points, write seeds=)")
    last = None if max_epochs is None else whole_number(max_epochs, "max_epochs")
    state = 10 if random_state is None else whole_number(random_state, "random_state", None)
    gaussian = option(init, "init", ("points", "gaussian")) == "gaussian"
    if (starts := (seeds is not None) + (initial_clusters is not None)) + gaussian > 1:
        raise ValueError("give only one start: seeds, initial_clusters or init='gaussian'")
    if initial_clusters is not None:
        from ..checking.answers import read_partition

        assignment = read_partition(points, initial_clusters)
        start = means(points.points, assignment, [()] * (max(assignment) + 1))
    elif seeds is not None or k is None:
        start = read_seeds(points, [] if seeds is None else seeds)
    else:
        items = draw_items(points, k, state)  # which also refuses a k that the data cannot fill
        start = draw_gaussian(points, k, state) if gaussian else [points.points[i] for i in items]
        drawn = state, [] if gaussian else items
    if not start or k not in (None, len(start)):
        raise ValueError("k-means needs a start: k, or that many seeds or initial_clusters")
    if twice := [a for a, b in pairwise(sorted(map(tuple, start))) if a == b]:
        raise ValueError(f"two seeds are both at {points.plain_point(twice[0])}; move one of them")
    is_open = not starts and random_state is None and last is None
    asked = {"_start": (assignment, start), "_drawn": drawn, "_max_epochs": last, "_open": is_open}
    return KMeansTrace(_items=points, _rule=tie_break, _given=[*chain(*start)], **asked)


class _AfterEpoch(Clustering):
    """The state after one epoch. A trace is the state after its last."""

    _epoch: int

    @cached_property
    def centroids(self) -> list[Any]:
        """Each cluster's mean: a number if the items are bare numbers, and otherwise a tuple."""
        return list(map(self._items.plain_point, self._steps[self._epoch][1]))

    @cached_property
    def sse(self) -> float:
        """The sum of squared Euclidean distances from the items to `centroids`."""
        return plain(self._sse(self._epoch))

    def _members(self, epoch: int | None = None) -> list[list[int]]:
        assignment, centroids = self._steps[self._epoch if epoch is None else epoch]
        return members_of(assignment, len(centroids))

    def _sse(self, epoch: int) -> Number:
        return total(self._shares(*self._steps[epoch]))

    def _shares(self, assignment: list[int], centroids: list[Point]) -> list[Number]:
        """Return each cluster's share of the SSE, taking all its coordinates as one long point."""
        points, clusters = self._items.points, members_of(assignment, len(centroids))
        long = ([*chain(*map(points.__getitem__, members))] for members in clusters)
        return [squared(p or c, [*c] * (len(m) or 1)) for p, c, m in zip(long, centroids, clusters)]

    def _distances(self, epoch: int, item: int) -> list[Number]:
        return self._items.distances(item, self._steps[epoch - 1][1])

    def _moved(self, epoch: int) -> list[int]:
        before, after = self._steps[epoch - 1][0], self._steps[epoch][0]
        return [item for item, new in enumerate(after) if not before or before[item] != new]


class Epoch(_AfterEpoch):
    """One round of k-means: assign every item, then move every centroid.

    `number` says which it is, from 1, and `old_centroids` are those that it began with.

    >>> epoch = kmeans([1, 4, 9], seeds=[0, 5]).epochs[0]
    >>> epoch.old_centroids, epoch.distances, epoch.centroids
    ([0, 5], [[1, 4], [4, 1], [9, 4]], [1, 6.5])
    """

    def __init__(self, trace: "KMeansTrace", number: int) -> None:
        self._trace, self._items, self._steps = trace, trace._items, trace._steps
        self._stars = trace._steps[number][1], trace._steps[number - 1][1]
        self.old_centroids = list(map(self._items.plain_point, self._stars[1]))
        self.number, self._epoch, self._title = number, number, f"{number} of {trace._epoch}"

    @cached_property
    def distances(self) -> list[list[float]]:
        """For each item, its distance to each of `old_centroids`."""
        items = range(self._items.count)
        return [list(map(plain, self._distances(self._epoch, item))) for item in items]

    @cached_property
    def moved(self) -> list[Any]:
        """The items that changed cluster: all of them, in the first epoch from seeds."""
        return self._items.named(self._moved(self._epoch))

    def __str__(self) -> str:
        return rendered(KMeansWorking(self._trace).epoch(self._epoch))


class KMeansTrace(_AfterEpoch, Trace):
    """What `kmeans` returns. Its clusters, centroids and SSE are those of its last epoch.

    `seeds` are the starting centroids, and `converged` says whether the last epoch moved none.

    >>> trace = kmeans([1, 4, 9], seeds=[0, 5])
    >>> trace.seeds, trace.centroids, trace.converged, trace.epochs
    ([0, 5], [1, 6.5], True, [<Epoch: 1 of 2>, <Epoch: 2 of 2>])
    """

    seeds: list[Any]
    converged: bool
    _algorithm, _Working = "k-means:", KMeansWorking

    def _run(self) -> dict[str, Any]:
        start, most, points = self._question["_start"], self._question["_max_epochs"], self._items
        run = islice(epochs(points.points, start[1], points.distance, self._ties), most)
        keep = bytes if len(start[1]) <= 256 else list  # a large run has hundreds of assignments
        steps = [start, *((keep(assignment), centroids) for assignment, centroids in run)]
        seeds, (_, final) = list(map(points.plain_point, start[1])), steps[-1]
        fields = {"seeds": seeds, "converged": self._ties.same(final, steps[-2][1])}
        fields |= {"_steps": steps, "_epoch": len(steps) - 1, "_stars": (final,)}
        return fields | {"_distance_count": points.count * len(seeds) * (len(steps) - 1)}

    @cached_property
    def epochs(self) -> list[Epoch]:
        """Every epoch, including a last one that changes nothing."""
        return [Epoch(self, number) for number in range(1, self._epoch + 1)]

    def check(
        self, clusters: Any = None, *, centroids: Any = None, sse: Any = None, epoch: Any = None
    ) -> Verdict:
        """Mark an answer for one `epoch` (from 1; by default the last).

        `centroids` pair up with the `clusters` given, by label if both have labels. Alone, c2 means
        the second centroid, and unlabelled ones may come in any order. ``help(clusterkit)`` says
        how clusters and numbers may be written.

        If the question gave only `k`, with no `random_state`, `max_epochs` or `epoch`, then any k
        clusters that k-means would leave unchanged are right.

        >>> trace = kmeans([1, 2, 8, 20], seeds=[0, 30])
        >>> trace.check("{1, 2, 8}, {20}", centroids=[3.67, 20])
        Right for the last epoch.
        >>> trace.check([[1, 2, 8], [20]], centroids=[3.6, 20], epoch=1)
        Wrong for epoch 1. c1 = (1 + 2 + 8)/3 = 11/3 = 3.67, not 3.6.
        """
        from ..checking.kmeans import check

        return check(self, clusters, centroids, sse, epoch)

    def _outcome(self) -> str:
        return f"k = {len(self._steps[0][1])}, {counted(self._epoch, 'epoch')}"

    def _options(self, place: tuple[int, int]) -> list[int]:
        return self._ties.smallest(self._distances(*place))
