"""An answer to a k-means question, and how far it is from an epoch."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from itertools import product
from operator import ne
from typing import NamedTuple

from ..items.groups import GivenCluster, assignment_from, group_of, refuse_centroids_as_labels
from ..pasting.clusters import read_clusters
from ..runs.kmeans import EpochRecord, KMeansQuestion, KMeansRun
from .budget import Budget
from .centroids import Unmatched, is_surely_paired, pairings, read_centroids, unmatched
from .numbers import read_given


class Miss(NamedTuple):
    """What is wrong with an answer. A part counts only if those before it are right.

    Of two misses, the smaller tuple is the nearer.
    """

    items: int = 0
    centroids: int = 0
    sse: bool = False


NO_MISS = Miss()


class Answer:
    """The clusters, centroids and SSE that were given, for one `epoch` or else the last."""

    def __init__(
        self,
        question: KMeansQuestion,
        clusters: object,
        centroids: object,
        sse: object,
        epoch: int | None,
    ) -> None:
        self.points = question.items
        self.k = question.k
        self.epoch = epoch
        self.budget = Budget()
        self.seeds_are_open = question.seeds_are_open and not epoch
        given = [] if clusters is None else _read_clusters(question, clusters)
        self.clusters = given
        self.groups = sorted(cluster.group for cluster in given if cluster.group)
        self.centroids = [] if centroids is None else read_centroids(self.points, centroids)
        self.sse = None if sse is None else read_given(sse, "sse")
        if not self.centroids and (centroids is not None or not (given or self.sse)):
            raise ValueError("there is no answer to check; give clusters, centroids= or sse=")
        if self.centroids and isinstance(clusters, set | frozenset):
            raise TypeError("clusters is a set, so centroids cannot pair up; write a [list]")
        self.pairings = pairings(self.centroids, given, question, self.seeds_are_open)

    @cached_property
    def assignment(self) -> list[int]:
        """Each item's index in `groups`."""
        return assignment_from(self.points, self.groups)

    def marked_epoch(self, run: KMeansRun) -> EpochRecord | None:
        """Return the epoch that the answer is about, unless the run ends before it."""
        number = self.epoch or len(run.epochs)
        return run.epochs[number - 1] if number <= len(run.epochs) else None

    def miss(self, epoch: EpochRecord) -> Miss:
        """Measure the first part of the answer that an epoch does not give."""
        if not self.has_clusters_of(epoch):
            claimed = self.claimed_clusters(epoch.assignment)
            return Miss(items=sum(map(ne, claimed, epoch.assignment)))
        wrong = self.wrong_centroids(epoch)
        if wrong:
            return Miss(centroids=len(wrong))
        noise = self.points.precision.noise**2 * self.points.count
        return Miss(sse=self.sse is not None and not self.sse.fits(epoch.sse(), noise))

    def has_clusters_of(self, epoch: EpochRecord) -> bool:
        """Say whether its clusters, if it has any, are an epoch's."""
        if not self.groups:
            return True
        groups = [group_of(self.points, members) for members in epoch.clusters() if members]
        return self.groups == sorted(groups)

    def wrong_centroids(self, epoch: EpochRecord) -> list[Unmatched]:
        """Return the wrong centroids, under the pairing that has fewest."""
        unpaired = [Unmatched(centroid, set()) for centroid in self.centroids]
        by_pairing = [unmatched(self.centroids, each, epoch, self.budget) for each in self.pairings]
        return min(by_pairing, key=len, default=unpaired)

    def wrong_in_any_order(self, epoch: EpochRecord) -> list[Unmatched]:
        """Return the centroids that are wrong whichever clusters they are meant for."""
        return unmatched(self.centroids, [None] * len(self.centroids), epoch, self.budget)

    def is_surely_paired(self) -> bool:
        return is_surely_paired(self.centroids, self.clusters)

    def unpaired(self) -> "Answer":
        """Return its clusters and centroids alone, with each centroid free to be any cluster's."""
        loose = copy(self)
        loose.pairings = [[None] * len(self.centroids)]
        loose.sse = None
        return loose

    def claimed_clusters(self, truth: Sequence[int]) -> list[int]:
        """Match each group to the true cluster that is most like it; return each item's match."""
        shared = Counter(zip(self.assignment, truth))
        sizes = Counter(truth)

        def likeness(pair: tuple[int, int]) -> float:
            group, cluster = pair
            return shared[pair] / len(self.groups[group]) + shared[pair] / sizes[cluster]

        cluster_of: dict[int, int] = {}
        any_pair = product(range(len(self.groups)), range(self.k))
        for group, cluster in [*sorted(shared, key=likeness, reverse=True), *any_pair]:
            if group not in cluster_of and cluster not in cluster_of.values():
                cluster_of[group] = cluster
        no_cluster = self.k  # for the groups that are left over, if there are more than k
        return [cluster_of.get(group, no_cluster) for group in self.assignment]


def _read_clusters(question: KMeansQuestion, clusters: object) -> list[GivenCluster]:
    """Read clusters. What cannot be read is often their centroids, so say where those go."""
    try:
        given = read_clusters(question.items, clusters)
        refuse_centroids_as_labels(given, question.k)
    except ValueError as error:
        raise ValueError(f"{error}; give any centroids separately, in centroids=") from None
    return given
