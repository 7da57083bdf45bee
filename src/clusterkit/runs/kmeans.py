"""A k-means question, and the record of its epochs."""

from collections.abc import Sequence
from typing import NamedTuple

from ..algorithms import kmeans as loop
from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number, Point, total
from ..algorithms.ties import Choices, Ties
from ..items.points import Points
from .clusters import members_of, sse_by_cluster


class Start(NamedTuple):
    """The seeds, and where they came from."""

    seeds: Sequence[Point]
    assignment: Sequence[int] = ()  # the clusters that they are the means of, if those were given
    random_state: int | None = None  # if they were drawn
    drawn_items: Sequence[int] = ()  # if they were drawn from the items


class EpochRecord(NamedTuple):
    """The assignment and the centroids, before and after one epoch. Its `number` is from 1."""

    items: Points
    number: int
    old_assignment: Sequence[int]
    old_centroids: Sequence[Point]
    assignment: Sequence[int]
    centroids: Sequence[Point]

    def followed_by(self, assignment: Sequence[int], centroids: Sequence[Point]) -> "EpochRecord":
        """Return the next epoch."""
        number = self.number + 1
        return EpochRecord(
            self.items, number, self.assignment, self.centroids, assignment, centroids
        )

    def clusters(self) -> list[Cluster]:
        return members_of(self.assignment, len(self.centroids))

    def distances(self, item: int) -> list[Number]:
        """Return an item's distance to each of the old centroids."""
        return self.items.distances(item, self.old_centroids)

    def moved(self) -> list[int]:
        """Return the items that changed cluster: all of them, if they had none."""
        old = self.old_assignment
        return [item for item, new in enumerate(self.assignment) if not old or old[item] != new]

    def moved_no_centroid(self, ties: Ties) -> bool:
        return ties.same(self.centroids, self.old_centroids)

    def sse_by_cluster(self) -> list[Number]:
        return sse_by_cluster(self.items, self.clusters(), self.centroids)

    def sse(self) -> Number:
        return total(self.sse_by_cluster())


class KMeansQuestion(NamedTuple):
    """What was asked. The seeds are open if the question gave only k."""

    items: Points
    start: Start
    tie_break: str
    max_epochs: int | None
    seeds_are_open: bool

    @property
    def k(self) -> int:
        return len(self.start.seeds)

    def epoch_zero(self) -> EpochRecord:
        """Return the start, as though an epoch had led to it."""
        seeds = self.start.seeds
        return EpochRecord(self.items, 0, (), seeds, self.start.assignment, seeds)

    def run(self, choices: Choices | None = None) -> "KMeansRun":
        """Run k-means, taking any `choices` at their ties."""
        items = self.items
        seeds = self.start.seeds
        ties = items.precision.ties(self.tie_break, choices)
        compact = bytes if self.k <= 256 else list  # a large run has hundreds of assignments
        epoch = self.epoch_zero()
        epochs = []
        for assignment, centroids in loop.epochs(items.points, seeds, items.distance, ties):
            epoch = epoch.followed_by(compact(assignment), centroids)
            epochs.append(epoch)
            if epoch.number == self.max_epochs:
                break
        return KMeansRun(self, ties, epochs)


class KMeansRun(NamedTuple):
    """What happened. A tie's place is (epoch, item)."""

    question: KMeansQuestion
    ties: Ties
    epochs: list[EpochRecord]

    @property
    def items(self) -> Points:
        return self.question.items

    @property
    def last(self) -> EpochRecord:
        return self.epochs[-1]

    def converged(self) -> bool:
        """Say whether the last epoch moved no centroid."""
        return self.last.moved_no_centroid(self.ties)

    def tied_clusters(self, number: int, item: int) -> list[int]:
        """Return the clusters whose centroids were nearest to an item in an epoch."""
        return self.ties.smallest(self.epochs[number - 1].distances(item))
