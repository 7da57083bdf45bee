"""The records of k-means."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from ..basics.exact import Plain, Point, plain
from ..basics.layout import counted, rendered
from ..basics.numerals import Length
from ..runs.kmeans import KMeansRun
from ..show.kmeans import KMeansWorking
from .base import Clustering, Trace, Verdict


class _AfterEpoch(Clustering):
    """The state after one epoch. A trace is the state after its last."""

    _run: KMeansRun
    _epoch: int

    @cached_property
    def centroids(self) -> list[Any]:
        """Each cluster's mean: a number if the items are bare numbers, and otherwise a tuple."""
        return self._centroids_after(self._epoch)

    @cached_property
    def sse(self) -> Plain:
        """The sum of squared Euclidean distances from the items to `centroids`."""
        return plain(self._run.sse(self._epoch))

    def _centroids_after(self, epoch: int) -> list[Any]:
        return list(map(self._run.points.plain_point, self._run.centroids(epoch)))

    def _partition(self) -> tuple[Sequence[int], int]:
        return self._run.assignment(self._epoch), self._run.k

    def _stars(self) -> list[Sequence[Point]]:
        return [self._run.centroids(self._epoch)]


class Epoch(_AfterEpoch):
    """One round of k-means: assign every item, then move every centroid.

    >>> from clusterkit import kmeans
    >>> epoch = kmeans([1, 4, 9], seeds=[0, 5]).epochs[0]
    >>> epoch.old_centroids, epoch.distances, epoch.centroids
    ([0, 5], [[1, 4], [4, 1], [9, 4]], [1, 6.5])
    """

    def __init__(self, run: KMeansRun, number: int) -> None:
        self._run, self._epoch = run, number

    @property
    def number(self) -> int:
        """Which epoch this is, from 1."""
        return self._epoch

    @cached_property
    def old_centroids(self) -> list[Any]:
        """The centroids that it began with."""
        return self._centroids_after(self._epoch - 1)

    @cached_property
    def distances(self) -> list[list[Plain]]:
        """For each item, its distance to each of `old_centroids`."""
        return list(map(self._run.ruler(self._epoch).plain, range(self._run.items.count)))

    @cached_property
    def moved(self) -> list[Any]:
        """The items that changed cluster: all of them, in the first epoch from seeds."""
        return self._named(self._run.moved(self._epoch))

    def __str__(self) -> str:
        return rendered(KMeansWorking(self._run).epoch(self._epoch))

    def _describe(self) -> str:
        return f"{self._epoch} of {self._run.last}"

    def _stars(self) -> list[Sequence[Point]]:
        return [*super()._stars(), self._run.centroids(self._epoch - 1)]


class KMeansTrace(_AfterEpoch, Trace):
    """What `kmeans` returns. Its clusters, centroids and SSE are those of its last epoch.

    >>> from clusterkit import kmeans
    >>> trace = kmeans([1, 4, 9], seeds=[0, 5])
    >>> trace.seeds, trace.centroids, trace.converged, trace.epochs
    ([0, 5], [1, 6.5], True, [<Epoch: 1 of 2>, <Epoch: 2 of 2>])
    """

    _algorithm, _Working = "k-means", KMeansWorking

    def __init__(self, run: KMeansRun) -> None:
        self._run, self._epoch = run, run.last

    @cached_property
    def seeds(self) -> list[Any]:
        """The starting centroids."""
        return self._centroids_after(0)

    @cached_property
    def epochs(self) -> list[Epoch]:
        """Every epoch, including a last one that changes nothing."""
        return [Epoch(self._run, number) for number in range(1, self._epoch + 1)]

    @property
    def converged(self) -> bool:
        """Whether the last epoch left every centroid in place."""
        return self._run.repeated_epoch() == self._epoch - 1

    def check(
        self,
        clusters: Iterable[Any] | None = None,
        *,
        centroids: Iterable[Any] | None = None,
        sse: Length | None = None,
        epoch: int | None = None,
    ) -> "Verdict[KMeansTrace]":
        """Mark an answer for one `epoch` (from 1; by default the last).

        `centroids` pair up with the `clusters` given; alone, or beside one integer per item, they
        are in the seeds' order. ``help(clusterkit)`` says how clusters and numbers may be written.

        >>> from clusterkit import kmeans
        >>> trace = kmeans([1, 2, 8, 20], seeds=[0, 30])
        >>> trace.check("{1, 2, 8}, {20}", centroids=[3.67, 20])
        Right for the last epoch.
        >>> trace.check([[1, 2, 8], [20]], centroids=[3.6, 20], epoch=1)
        Wrong for epoch 1. c1 = (1 + 2 + 8)/3 = 11/3 = 3.67, not 3.6.
        """
        from ..checking.kmeans import check

        return Verdict(self, *check(KMeansWorking(self._run), clusters, centroids, sse, epoch))

    def _describe(self) -> str:
        items, epochs = counted(self._run.items.count, "item"), counted(self._epoch, "epoch")
        return f"{items}, k = {self._run.k}, {epochs}"
