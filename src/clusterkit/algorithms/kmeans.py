"""k-means: move k centroids until each is the mean of the items nearest to it.

*Seeds* are the starting centroids. An *epoch* assigns every item to its nearest centroid and then
moves each centroid to its cluster's mean. Nothing is reassigned afterwards.

Conventions: a tie goes to the first (or last) tied cluster; an emptied cluster keeps its centroid;
and the last epoch, which changes nothing, is counted.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from ..basics.arguments import MOST_POINTS, whole_number
from ..data.reading import read_points
from ..data.starts import read_start
from ..distances.centroids import Centroids, Space
from ..runs.kmeans import KMeansRun, Question
from ..runs.run import TieBreak
from ..traces.kmeans import KMeansTrace


def _epochs(question: Question, choose: TieBreak) -> Iterator[tuple[Sequence[int], Centroids]]:
    points, start, max_epochs = question
    centroids = start.seeds
    seen = {centroids}
    for epoch in count(1):
        assignment = choose.each(epoch, points.nearest(centroids))
        centroids = points.means(assignment, centroids)
        yield assignment, centroids
        # Centroids seen before have either stayed in place or, under Manhattan distance, cycled.
        if centroids in seen or epoch == max_epochs:
            return
        seen.add(centroids)


def kmeans(
    data: Any,
    k: int | None = None,
    *,
    seeds: Iterable[Any] | None = None,
    initial_clusters: Iterable[Any] | None = None,
    init: str = "points",
    random_state: int = 10,
    max_epochs: int | None = None,
    metric: str | None = None,
    tie_break: str = "first",
) -> KMeansTrace:
    """Run k-means on up to 1,000,000 points, and return the trace of every epoch.

    >>> trace = kmeans([5, 7, 10, 12], seeds=[3, 13])
    >>> trace.clusters, trace.centroids, trace.sse, len(trace.epochs)
    ([[5, 7], [10, 12]], [6, 11], 4, 2)

    `data` is points in any form that ``help(clusterkit)`` lists. Give one start:

    - `seeds`: coordinates or item names, all at different places. A computed seed such as ``11/3``
      means that fraction, if its denominator is at most 1,000.
    - `initial_clusters`: a partition, written as for ``check``. Its means are the seeds.
    - `k` alone, to draw seeds with `random_state`. ``init="points"`` picks the rows that Weka
      picks; ``init="gaussian"`` draws from each column's mean and standard deviation.

    The run stops when no centroid moves, when earlier centroids come back, or after `max_epochs`.
    `metric` is "euclidean" (the default) or "manhattan"; centroids are means under both.
    `tie_break` sends a tied item to the "first" or "last" of its nearest clusters.
    """
    choose = TieBreak(tie_break)
    max_epochs = None if max_epochs is None else whole_number(max_epochs, "max_epochs")
    points = Space(read_points(data, metric, MOST_POINTS))
    start = read_start(points, k, seeds, initial_clusters, init, random_state)
    return KMeansTrace(KMeansRun(_epochs, Question(points, start, max_epochs), choose))
