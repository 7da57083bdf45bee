"""Every k-means run that some way of breaking the ties gives."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from operator import add

from ..distances.centroids import Centroids, Space
from ..distances.items import members_of
from ..runs.kmeans import KMeansRun
from ..runs.run import Place, Plan
from .judge import Budget

Options = Sequence[Sequence[int]]  # each item's nearest centroids


def final_epochs(
    run: KMeansRun, wanted: int | None, answer: list[int] | None, budget: Budget
) -> Iterator[tuple[Plan, list[int], Centroids]]:
    """Yield the plan, assignment and centroids of each run's `wanted` epoch, by default its last.

    With an `answer`, which gives each item's group, epochs that cannot match it may be skipped.
    """
    points, start, max_epochs = run.question
    must_converge = not wanted and not max_epochs and points.metric == "euclidean"
    if answer and must_converge and not _is_stable(points, answer):
        return
    cost = 60 + run.k * len(points.axes) * 8 + points.count * (0.6 + 0.1 * len(points.axes))
    stack: list[tuple[tuple[Centroids, ...], dict[Place, int]]] = [((start.seeds,), {})]
    visited = set()
    while stack:
        history, plan = stack.pop()
        epoch, options = len(history), list(points.nearest(history[-1]))
        budget.spend(cost * (1 + run.k / 4))
        tied = [item for item, nearest in enumerate(options) if len(nearest) > 1]
        ends_here = epoch in (wanted, max_epochs)
        ways = _matching(options, answer, budget) if answer and tied else iter(())
        if not (answer and tied and ends_here):
            ways = chain(ways, _distinct(points, options, tied, budget))
        for assignment in ways:
            budget.spend(cost)
            centroids = points.means(assignment, history[-1])
            choices = plan | {(epoch, item): assignment[item] for item in tied}
            stops = ends_here or centroids in history
            if stops and wanted in (None, epoch):
                yield choices, assignment, centroids
            # Only Manhattan distance can cycle, so only there does the route to a state matter.
            state = epoch, centroids, frozenset(history if points.metric == "manhattan" else ())
            if not stops and state not in visited:
                visited.add(state)
                stack.append(((*history, centroids), choices))


def _is_stable(points: Space, answer: list[int]) -> bool:
    """Say whether every item is nearest to its own group's mean, as it is when a run converges."""
    means = tuple(map(points.mean, members_of(answer, max(answer) + 1)))
    return all(group in nearest for group, nearest in zip(answer, points.nearest(means)))


def _matching(options: Options, answer: list[int], budget: Budget) -> Iterator[list[int]]:
    """Yield the assignments that group the items just as the answer does."""
    groups = members_of(answer, max(answer) + 1)
    homes = [sorted(set.intersection(*(set(options[item]) for item in g))) for g in groups]
    for home in product(*homes):
        budget.spend(1)
        if len(set(home)) == len(home):
            yield [home[group] for group in answer]


def _distinct(
    points: Space, options: Options, tied: list[int], budget: Budget
) -> Iterator[list[int]]:
    """Yield one assignment for each different way that the tied items can add to the clusters."""
    nothing = (0,) * (len(points.axes) + 1)
    k = max(map(max, options)) + 1
    ways: dict[tuple[tuple[int, ...], ...], tuple[int, ...]] = {(nothing,) * k: ()}
    for item in tied:
        budget.spend(len(ways) * len(options[item]) * (2 + len(tied) / 100))
        share = (1, *points.whole_point(item))  # towards a cluster's size and its sums
        ways = {
            (*totals[:c], tuple(map(add, totals[c], share)), *totals[c + 1 :]): (*picks, c)
            for totals, picks in ways.items()
            for c in options[item]
        }
    for picks in ways.values():
        picked = dict(zip(tied, picks))
        yield [picked.get(item, nearest[0]) for item, nearest in enumerate(options)]
