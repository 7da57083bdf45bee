"""Marking, in outline: try this run, then the other ways to break its ties, then the usual slips.

Each algorithm has one `fault(run)`, which says why a run does not give the answer, or nothing.
"""

from typing import Any, NamedTuple

from ..algorithms.agglomerative import LINKAGES
from ..algorithms.distances import METRICS
from ..items.points import Points
from ..items.precision import FEW
from ..printing.words import listing
from ..working.agglomerative import AgglomerativeWorking
from ..working.kmeans import KMeansWorking
from ..working.nearest_neighbour import NearestNeighbourWorking
from .answers import assignment_from, miscount, read_groups


class Marking(NamedTuple):
    """Whether an answer is right, what to say, and the run that it is said of."""

    right: bool
    sentence: str
    run: Any


def working_of(run: Any) -> Any:
    """Return what writes a run out."""
    if hasattr(run, "epochs"):
        return KMeansWorking(run)
    return (NearestNeighbourWorking if hasattr(run, "steps") else AgglomerativeWorking)(run)


def judge(trace: Any, fault: Any, search: Any, scope: str = "", hints: Any = ()) -> Marking:
    """Mark an answer. `scope` says what was marked. A wrong verdict gives the first of `hints`.

    The `search` yields the work that it does, in rough microseconds, and each better set of tie
    choices. Bounding it by work makes the same call end the same way on every machine.
    """
    if not (reason := fault(trace)):
        return Marking(True, f"Right{scope}.", trace)
    budget, ours, best = 3e6, trace.ties.choices, trace.ties.choices
    for step in search if ours else ():
        best, budget = (step, budget) if isinstance(step, dict) else (best, budget - step)
        if budget < 0:
            doubt = "There are too many ways to break the ties to try them all, so the answer may"
            raise RuntimeError(f"{doubt} be right or wrong. It differs from this run: {reason}")
    other = trace if best.items() <= ours.items() else trace.question.run(best)
    if other is not trace and not (reason := fault(other)):
        tie = working_of(other).tie(next(at for at in best if ours.get(at) != best[at]))
        return Marking(
            True, f"Right{scope}, by breaking a tie another way (print .trace). {tie}", other
        )
    slips = [name for name, run in _slips(trace) if not fault(run)]
    cause = f"{listing(slips, 'or')} gives this answer. " if slips else ""
    however, hint = ", however the ties are broken" if ours else "", next(iter(hints), "")
    return Marking(
        False, f"Wrong{scope}{however}{hint}. {cause[:1].upper()}{cause[1:]}{reason}", other
    )


def _slips(trace: Any) -> Any:
    """Yield the run under each other linkage, and under each other metric."""
    items, question = trace.items, trace.question
    own = getattr(question, "linkage", "")
    others = [question._replace(linkage=name) for name in LINKAGES if own and name != own]
    slips = {f"{q.linkage} link".replace("ward", "Ward"): q for q in others}
    for name in METRICS if isinstance(items, Points) and items.count <= FEW else ():
        if (points := Points(items.given, name)).measure != items.measure:
            slips[points.measure] = question._replace(items=points)
    for name, slip in slips.items():
        if items.count <= FEW and (not own or slip.linkage_suits_metric()):
            yield name, slip.run()


def check_nearest_neighbour(trace: Any, clusters: Any) -> Marking:
    """Mark the final clusters."""
    items, order = trace.items, dict[int, int]()
    if odd := miscount(items, groups := [group for _, group in read_groups(items, clusters)]):
        return Marking(False, f"Wrong. The answer {odd}.", trace)
    answer = [order.setdefault(group, len(order)) for group in assignment_from(items, groups)]

    def fault(run: Any) -> str:
        for item, (cluster, nearest, joined) in enumerate(run.steps):
            if cluster != answer[item]:
                fate = f"belongs with {items.label(nearest)} in" if joined else "starts"
                smallest = (
                    f"its smallest distance is {working_of(run).compared(item, [nearest])[-1]}"
                )
                return f"{items.label(item)} {fate} K{cluster + 1}: {smallest}."
        return ""

    def search() -> Any:
        """Ties do not change which items start clusters, so just follow the answer at each."""
        choices = {}
        for item, (cluster, _, joined) in enumerate(trace.steps):
            nearest = trace.ties.smallest(trace.distances(item)) if joined else ()
            if answer[item] not in (options := {answer[other] for other in nearest} or {cluster}):
                break
            choices.update({(item + 1,): answer[item]} if len(options) > 1 else {})
        yield choices

    return judge(trace, fault, search())
