"""Marking nearest-neighbour clusters.

No search is needed. Which items start clusters does not depend on how ties are broken, so one run
that follows the answer at every tie reaches it if any run does.
"""

from typing import Any

from ..data.exact import as_compared
from ..data.notation import Notation
from ..data.partitions import assignment_from, read_groups
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..show.nearest_neighbour import NearestNeighbourWorking
from .judge import Finding, judge, miscounted


def check(run: NearestNeighbourRun, clusters: Any) -> Finding:
    """Mark the final clusters."""
    groups, _ = read_groups(run.items, clusters, "clusters")
    if finding := miscounted(run, groups):
        return finding
    order: dict[int, int] = {}
    answer = [order.setdefault(group, len(order)) for group in assignment_from(run.items, groups)]
    plan = {(step,): cluster for step, cluster in enumerate(answer, 1)}
    return judge(
        NearestNeighbourWorking(run), lambda r: _difference(r, answer), lambda _: run.again(plan)
    )


def _difference(run: NearestNeighbourRun, answer: list[int]) -> str | None:
    for item, (cluster, nearest, joined) in enumerate(run.decisions):
        if nearest is not None and cluster != answer[item]:
            name, other = run.items.label(item), run.items.label(nearest)
            distance = run.items.distance(item, nearest)
            t = as_compared(run.question.threshold, distance)
            notation = Notation([distance, t])
            fate = f"belongs with {other} in" if joined else "starts"
            return (
                f"{name} {fate} K{cluster + 1}: its nearest earlier item is {other}, at "
                f"{notation.worked(distance)} {'<=' if joined else '>'} {notation.brief(t)}."
            )
    return None
