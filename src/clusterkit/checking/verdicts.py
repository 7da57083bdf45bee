"""Marking, in outline: try this run, then the other ways to break its ties, then the usual slips.

Each algorithm has one `fault(run)`, which says why a run does not give the answer, or nothing.
"""

from typing import Any

from ..algorithms.agglomerative import LINKAGES, NEED_EUCLIDEAN
from ..algorithms.distances import METRICS
from ..api.base import Verdict
from ..printing.layout import FEW, listing
from .answers import assignment_from, miscount, read_groups


def judge(trace: Any, fault: Any, search: Any, scope: str = "", hints: Any = ()) -> Verdict:
    """Mark an answer. `scope` says what was marked. A wrong verdict gives the first of `hints`.

    The `search` yields the work that it does, in rough microseconds, and each better set of tie
    choices. Bounding it by work makes the same call end the same way on every machine.
    """
    if not (reason := fault(trace)):
        return Verdict(f"Right{scope}.", trace)
    budget, ours, best = 3e6, trace._ties.choices, trace._ties.choices
    for step in search if ours else ():
        best, budget = (step, budget) if isinstance(step, dict) else (best, budget - step)
        if budget < 0:
            doubt = "There are too many ways to break the ties to try them all, so the answer may"
            raise RuntimeError(f"{doubt} be right or wrong. It differs from this run: {reason}")
    other = trace if best.items() <= ours.items() else trace._again(best)
    if other is not trace and not (reason := fault(other)):
        tie = other._Working(other).tie(next(at for at in best if ours.get(at) != best[at]))
        return Verdict(f"Right{scope}, by breaking a tie another way (print .trace). {tie}", other)
    slips = [name for name, run in _slips(trace) if not fault(run)]
    cause = f"{listing(slips, 'or')} gives this answer. " if slips else ""
    however, hint = ", however the ties are broken" if ours else "", next(iter(hints), "")
    return Verdict(f"Wrong{scope}{however}{hint}. {cause[:1].upper()}{cause[1:]}{reason}", other)


def _slips(trace: Any) -> Any:
    """Yield the run under each other linkage, and under each other metric."""
    items, own = trace._items, getattr(trace, "_linkage", "")
    barred = [own, *(NEED_EUCLIDEAN if items.axes and items.metric != "euclidean" else ())]
    for name in (name for name in LINKAGES if own and name not in barred and items.count <= FEW):
        yield (run := trace._again(_linkage=name))._outcome(), run
    others = map(items.measured_by, METRICS if items.axes and own not in NEED_EUCLIDEAN else ())
    for measure, points in {points.measure: points for points in others}.items():
        if measure != items.measure and items.count <= FEW:
            yield measure, trace._again(_items=points)


def check_nearest_neighbour(trace: Any, clusters: Any) -> Verdict:
    """Mark the final clusters."""
    items, order = trace._items, dict[int, int]()
    if odd := miscount(items, groups := [group for _, group in read_groups(items, clusters)]):
        return Verdict(f"Wrong. The answer {odd}.", trace)
    answer = [order.setdefault(group, len(order)) for group in assignment_from(items, groups)]

    def fault(run: Any) -> str:
        for item, (cluster, nearest, joined) in enumerate(run._steps):
            if cluster != answer[item]:
                fate = f"belongs with {items.label(nearest)} in" if joined else "starts"
                smallest = f"its smallest distance is {run._Working(run).compared(item, False)[-1]}"
                return f"{items.label(item)} {fate} K{cluster + 1}: {smallest}."
        return ""

    def search() -> Any:
        """Ties do not change which items start clusters, so just follow the answer at each."""
        choices = {}
        for item, (cluster, _, joined) in enumerate(trace._steps):
            nearest = trace._ties.smallest(trace._distances(item)) if joined else ()
            if answer[item] not in (options := {answer[other] for other in nearest} or {cluster}):
                break
            choices.update({(item + 1,): answer[item]} if len(options) > 1 else {})
        yield choices

    return judge(trace, fault, search())
