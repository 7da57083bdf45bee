"""`kmeans`, and its trace and epochs."""

from collections.abc import Iterable
from functools import cached_property

from ..algorithms.agglomerative import Cluster
from ..items.arguments import MOST_POINTS, Name, whole_number
from ..items.numbers import Length
from ..items.points import PlainPoint, Points
from ..items.precision import plain
from ..printing.layout import rendered
from ..printing.words import counted
from ..runs.kmeans import EpochRecord, KMeansQuestion, KMeansRun
from ..working.kmeans import KMeansWorking
from .clustering import Clustering
from .inputs import Columns, Data, MetricChoice, read_points, read_tie_break
from .start import read_start
from .trace import Trace, Verdict


def kmeans(
    data: Data,
    k: int | None = None,
    *,
    seeds: str | Iterable[object] | None = None,
    initial_clusters: str | Iterable[object] | None = None,
    init: str = "points",
    random_state: int | None = None,
    max_epochs: int | None = None,
    columns: Columns = None,
    metric: MetricChoice = None,
    tie_break: str = "first",
) -> "KMeansTrace":
    """Run k-means on up to 1,000,000 points, and return the trace of every epoch.

    >>> trace = kmeans([5, 7, 10, 12], seeds=[3, 13])
    >>> trace.clusters, trace.centroids, trace.sse, len(trace.epochs)
    ([[5, 7], [10, 12]], [6, 11], 4, 2)

    `data` is points in any form that ``help(clusterkit)`` lists, and `columns` may say which of
    its columns are the coordinates. Give one start:

    - `seeds`: coordinates or item names, all at different places, in order unless they have labels
      such as c2. Records or a frame go by their headings, if the data has headings too. A computed
      seed such as ``11/3`` means that fraction.
    - `initial_clusters`: a partition, written as for ``check``. Its means are the seeds.
    - `k` alone, to draw seeds with `random_state` (None means 10). ``init="points"`` picks the rows
      that Weka picks, but for Weka's run the data must be ``.normalised()`` too.
      ``init="gaussian"`` draws from each column's mean and standard deviation.

    The run stops when no centroid moves, when earlier centroids come back, or after `max_epochs`.
    `metric` is as ``help(clusterkit)`` lists, by default "euclidean"; centroids are always means.
    `tie_break` sends a tied item to the "first" or "last" of its nearest clusters.
    """
    points = read_points(data, metric, columns, MOST_POINTS)
    if k is not None:
        k = whole_number(k, "k (for starting points, write seeds=)")
    if max_epochs is not None:
        max_epochs = whole_number(max_epochs, "max_epochs")
    start = read_start(points, k, seeds, initial_clusters, init, random_state)
    were_drawn = start.random_state is not None
    are_open = were_drawn and random_state is None and max_epochs is None
    rule = read_tie_break(tie_break)
    question = KMeansQuestion(points.with_noise_of(start.seeds), start, rule, max_epochs, are_open)
    return KMeansTrace(question.run())


class AfterEpoch(Clustering):
    """The state after one epoch. A trace is the state after its last."""

    _items: Points

    def __init__(self, run: KMeansRun, epoch: EpochRecord) -> None:
        self._run: KMeansRun = run
        self._epoch = epoch
        self._centroids = epoch.centroids

    def _members(self) -> list[Cluster]:
        return self._epoch.clusters()


class Epoch(AfterEpoch):
    """One round of k-means: assign every item, then move every centroid.

    >>> epoch = kmeans([1, 4, 9], seeds=[0, 5]).epochs[0]
    >>> epoch.old_centroids, epoch.distances, epoch.centroids
    ([0, 5], [[1, 4], [4, 1], [9, 4]], [1, 6.5])
    """

    def __init__(self, run: KMeansRun, epoch: EpochRecord) -> None:
        super().__init__(run, epoch)
        self._old_centroids = epoch.old_centroids
        self._title = f"{epoch.number} of {len(run.epochs)}"

    @property
    def number(self) -> int:
        """Which epoch it is, from 1."""
        return self._epoch.number

    @cached_property
    def old_centroids(self) -> list[PlainPoint]:
        """The centroids that it began with."""
        return list(map(self._items.plain_point, self._epoch.old_centroids))

    @cached_property
    def distances(self) -> list[list[float]]:
        """For each item, its distance to each of `old_centroids`."""
        rows = map(self._epoch.distances, range(self._items.count))
        return [list(map(plain, row)) for row in rows]

    @cached_property
    def moved(self) -> list[Name]:
        """The items that changed cluster: all of them, in the first epoch from seeds."""
        return self._items.named(self._epoch.moved())

    def __str__(self) -> str:
        return rendered(KMeansWorking(self._run).epoch(self._epoch))


class KMeansTrace(AfterEpoch, Trace):
    """What `kmeans` returns. Its clusters, centroids and SSE are those of its last epoch.

    >>> trace = kmeans([1, 4, 9], seeds=[0, 5])
    >>> trace.seeds, trace.centroids, trace.converged, trace.epochs
    ([0, 5], [1, 6.5], True, [<Epoch: 1 of 2>, <Epoch: 2 of 2>])
    """

    def __init__(self, run: KMeansRun) -> None:
        super().__init__(run, run.last)
        items = counted(run.items.count, "item")
        self._title = f"{items}, k = {run.question.k}, {counted(len(run.epochs), 'epoch')}"

    @cached_property
    def seeds(self) -> list[PlainPoint]:
        """The starting centroids."""
        return list(map(self._items.plain_point, self._run.question.start.seeds))

    @property
    def converged(self) -> bool:
        """Whether the last epoch moved no centroid."""
        return self._run.converged()

    @cached_property
    def epochs(self) -> list[Epoch]:
        """Every epoch, including a last one that changes nothing."""
        return [Epoch(self._run, epoch) for epoch in self._run.epochs]

    def check(
        self,
        clusters: str | Iterable[object] | None = None,
        *,
        centroids: str | Iterable[object] | None = None,
        sse: Length | None = None,
        epoch: int | None = None,
    ) -> "Verdict[KMeansTrace]":
        """Mark an answer for one `epoch` (from 1; by default the last).

        `centroids` pair up with the `clusters` given, by label if both have labels. Alone, c2 means
        the second centroid, and unlabelled ones may come in any order. Any other label, such as a
        seed's name, is refused. A frame of centroids goes by its headings, and its index pairs it
        with any cluster numbers. Centroids that are right for other clusters are refused if their
        labels leave the pairing in doubt. ``help(clusterkit)`` says how clusters may be written.

        If the question gave only `k`, with no `random_state`, `max_epochs` or `epoch`, then any k
        clusters that have items, and that k-means would leave unchanged, are right. An SSE alone
        that is not this run's is then refused, since other seeds may reach it.

        >>> trace = kmeans([1, 2, 8, 20], seeds=[0, 30])
        >>> trace.check("{1, 2, 8}, {20}", centroids=[3.67, 20])
        Right for the last epoch.
        >>> trace.check([[1, 2, 8], [20]], centroids=[3.6, 20], epoch=1)
        Wrong for epoch 1. c1 = (1 + 2 + 8)/3 = 11/3 = 3.67, not 3.6.
        """
        from ..checking.kmeans import check

        return self._verdict(*check(self._run, clusters, centroids, sse, epoch))
