"""How much work one call of `check` may do, so that it ends within a few seconds.

Work is counted in rough microseconds, before it is done. The clock would be simpler, but then a
verdict could differ from one machine to the next. Reading an answer, and holding it against its own
run, takes time in step with the answer's length, so of that only matching centroids is counted.

Each WORK_ constant, here and in the searches, is a rough fit to the time that its step takes on the
machine of examples/performance.md. `slowest_checks` in tests/benchmark.py shows if they still hold.
"""

from ..items.items import Items
from ..items.points import Points
from ..runs.agglomerative import AgglomerativeRun
from ..runs.kmeans import KMeansRun
from ..working.base import AnyRun

MOST_WORK = 4e6

# A distance costs this for each axis, and for `AXES_OF_OVERHEAD` more.
WORK_OF_AN_AXIS_IN_FRACTIONS = 4
WORK_OF_AN_AXIS_IN_FLOATS = 0.25
WORK_OF_AN_AXIS_IN_C = 0.03  # as `math.dist` is
AXES_OF_OVERHEAD = 2
WORK_OF_A_LOOKUP = 1  # for a distance in a matrix

# A pass costs this for each item's coordinates, and for `SUMS_OF_OVERHEAD` more.
WORK_OF_A_SUM_IN_FRACTIONS = 2
WORK_OF_A_SUM_IN_FLOATS = 0.2
SUMS_OF_OVERHEAD = 4
WORK_OF_ANY_PASS = 50

WORK_OF_MERGING = 0.5  # for each cell of the first table, over all the merges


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
        return WORK_OF_A_LOOKUP
    if items.precision.in_fractions:
        each: float = WORK_OF_AN_AXIS_IN_FRACTIONS
    else:
        each = WORK_OF_AN_AXIS_IN_C if items.metric.for_floats else WORK_OF_AN_AXIS_IN_FLOATS
    return each * (len(items.axes) + AXES_OF_OVERHEAD)


def work_of_a_pass(points: Points) -> float:
    """Return what it costs to average some clusters, and hold them against an answer."""
    each = WORK_OF_A_SUM_IN_FRACTIONS if points.precision.in_fractions else WORK_OF_A_SUM_IN_FLOATS
    return WORK_OF_ANY_PASS + each * points.count * (len(points.axes) + SUMS_OF_OVERHEAD)


def work_of_an_epoch(points: Points, k: int) -> float:
    return work_of_a_pass(points) + points.count * k * work_of_a_distance(points)


def work_of_a_run(run: AnyRun) -> float:
    """Return what it costs to make another run like this one."""
    if isinstance(run, KMeansRun):
        return len(run.epochs) * work_of_an_epoch(run.items, run.question.k)
    merging = WORK_OF_MERGING if isinstance(run, AgglomerativeRun) else 0
    return run.items.count**2 * (work_of_a_distance(run.items) + merging)
