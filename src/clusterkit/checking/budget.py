"""How much work one call of `check` may do, so that it ends within a few seconds.

Work is counted in rough microseconds, before it is done. The clock would be simpler, but then a
verdict could differ from one machine to the next. Reading an answer, and holding it against its own
run, takes time in step with the answer's length, so of that only matching centroids is counted.
"""

from ..items.items import Items
from ..items.points import Points
from ..runs.agglomerative import AgglomerativeRun
from ..runs.kmeans import KMeansRun
from ..working.base import AnyRun

MOST_WORK = 4e6


class OutOfBudgetError(RuntimeError):
    """There is more to try than the budget allows."""


class Budget:
    """Starts full. The searches, the slips and the matching of centroids all spend from it."""

    left = MOST_WORK

    def spend(self, work: float) -> None:
        """Pay for what is about to be done, or raise if it costs too much."""
        if work > self.left:
            raise OutOfBudgetError(
                "There are too many ways to break the ties, or to match the centroids, to try them"
                " all, so the answer may be right or wrong."
            )
        self.left -= work


def work_of_a_distance(items: Items) -> float:
    """Return what it costs to measure one distance, and compare it with others."""
    if not isinstance(items, Points):
        return 1
    in_floats = 0.03 if items.metric.for_floats else 0.25
    each = 4 if items.precision.in_fractions else in_floats
    return each * (len(items.axes) + 2)


def work_of_a_pass(points: Points) -> float:
    """Return what it costs to average some clusters, and hold them against an answer."""
    each = 2 if points.precision.in_fractions else 0.2
    return 50 + each * points.count * (len(points.axes) + 4)


def work_of_an_epoch(points: Points, k: int) -> float:
    return work_of_a_pass(points) + points.count * k * work_of_a_distance(points)


def work_of_a_run(run: AnyRun) -> float:
    """Return what it costs to make another run like this one."""
    if isinstance(run, KMeansRun):
        return len(run.epochs) * work_of_an_epoch(run.items, run.question.k)
    merging = 0.5 if isinstance(run, AgglomerativeRun) else 0
    return run.items.count**2 * (work_of_a_distance(run.items) + merging)
