"""The facts of a k-means run. Epochs count from 1; epoch 0 is the start."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..data.starts import Start
from ..distances.centroids import Centroids, Ruler, Space
from .run import Place, Run


class Question(NamedTuple):
    points: Space
    start: Start
    max_epochs: int | None


class KMeansRun(Run[Question, tuple[Sequence[int], Centroids]]):
    """Each epoch's assignment and new centroids."""

    @property
    def points(self) -> Space:
        return self.question.points

    @property
    def k(self) -> int:
        return len(self.question.start.seeds)

    @property
    def last(self) -> int:
        return len(self.decisions)

    def assignment(self, epoch: int) -> Sequence[int]:
        """Return each item's cluster. A start from seeds has none."""
        return self.decisions[epoch - 1][0] if epoch else self.question.start.assignment or ()

    def centroids(self, epoch: int) -> Centroids:
        return self.decisions[epoch - 1][1] if epoch else self.question.start.seeds

    def ruler(self, epoch: int) -> Ruler:
        """Return what measures from the items to the centroids that the epoch began with."""
        return Ruler(self.points, self.centroids(epoch - 1))

    def moved(self, epoch: int) -> Sequence[int]:
        before, after = self.assignment(epoch - 1), self.assignment(epoch)
        if not before:
            return range(len(after))
        return [item for item, (old, new) in enumerate(zip(before, after)) if old != new]

    def sizes(self, epoch: int) -> list[int]:
        counts = Counter(self.assignment(epoch))
        return [counts[cluster] for cluster in range(self.k)]

    def sse(self, epoch: int) -> Fraction:
        return self.points.sse(self.sizes(epoch), self.centroids(epoch))

    def repeated_epoch(self) -> int | None:
        """Return the earlier epoch whose centroids the last one brought back, if any."""
        final = self.centroids(self.last)
        return next((epoch for epoch in range(self.last) if self.centroids(epoch) == final), None)

    def tie_options(self, place: Place) -> Sequence[int]:
        epoch, item = place
        return self.ruler(epoch).nearest(self.points.whole_point(item))
