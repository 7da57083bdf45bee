"""Marking nearest-neighbour clusters.

No search is needed. Which items start clusters does not depend on how ties are broken, so one run
that follows the answer at every tie reaches it if any run does.
"""

from functools import partial
from typing import Any

from ..data.partitions import assignment_from, read_groups
from ..runs.run import Plan
from ..show.nearest_neighbour import NearestNeighbourWorking
from .judge import Finding, judge, miscounted


def check(working: NearestNeighbourWorking, clusters: Any) -> Finding:
    """Mark the final clusters."""
    run = working.run
    groups, _ = read_groups(run.items, clusters, "clusters")
    if finding := miscounted(run, groups):
        return finding
    order: dict[int, int] = {}
    answer = [order.setdefault(group, len(order)) for group in assignment_from(run.items, groups)]
    plan: Plan = {(step,): cluster for step, cluster in enumerate(answer, 1)}
    return judge(working, partial(_difference, answer), lambda _: run.again(plan))


def _difference(answer: list[int], working: NearestNeighbourWorking) -> str | None:
    label = working.items.label
    for item, (cluster, nearest, joined) in enumerate(working.run.decisions):
        if nearest is not None and cluster != answer[item]:
            fate = f"belongs with {label(nearest)} in" if joined else "starts"
            _, smallest = working.compared(item, nearest, with_all=False)
            return f"{label(item)} {fate} K{cluster + 1}: its smallest distance is {smallest}."
    return None
