"""Marking in outline: try this run, then other ways to break its ties, then the usual slips."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..items.metrics import METRICS
from ..items.points import Points
from ..items.precision import FEW
from ..printing.words import listing
from ..runs.agglomerative import AgglomerativeRun
from ..runs.kmeans import KMeansRun
from ..runs.linkages import LINKAGES
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..working.any_run import working_of
from ..working.base import AnyRun
from .budget import Budget, OutOfBudgetError, work_of_a_run

Run = TypeVar("Run", KMeansRun, NearestNeighbourRun, AgglomerativeRun)


class Marking(NamedTuple):
    """Whether an answer is right, what to say, and the run that it is said of."""

    right: bool
    sentence: str
    run: AnyRun


class Fault(NamedTuple):
    """Why a run does not give the answer."""

    reason: str
    on_rounding: str = ""  # a sentence, if rounding would explain it
    hint: str = ""  # on another part of the run that does give it


def searched(search: Callable[[], Run], fault: Fault) -> Run:
    """Return the run that a search finds nearest to the answer. Rather than guess, raise."""
    try:
        return search()
    except OutOfBudgetError as error:
        raise RuntimeError(f"{error} It differs from this run: {fault.reason}") from None


def judge(
    run: Run,
    find_fault: Callable[[Run], Fault | None],
    search: Callable[[], Run],
    budget: Budget,
    scope: str = "",
    would_refuse: Callable[[Run], bool] = lambda run: False,
) -> Marking:
    """Mark an answer. `scope` says what was marked, as in " for epoch 1".

    Another linkage or metric is named as the cause only if the answer would be Right under it:
    that is, it has no fault there, and is not one that the caller `would_refuse`.
    """
    own_fault = find_fault(run)
    if not own_fault:
        return Marking(True, f"Right{scope}.", run)
    nearest = _right_by_other_rule(run, find_fault, budget) or searched(search, own_fault)
    nearest_fault = own_fault if nearest is run else find_fault(nearest)
    if not nearest_fault:
        return Marking(True, f"Right{scope}, {_difference(run, nearest)}", nearest)
    if run.ties.choices:
        scope += ", however the ties are broken"
    scope += own_fault.hint or nearest_fault.hint

    def is_right(slip: Run) -> bool:
        return not find_fault(slip) and not would_refuse(slip)

    reason = explained(run, is_right, nearest_fault, budget)
    return Marking(False, f"Wrong{scope}. {reason}", nearest)


def _right_by_other_rule(
    run: Run, find_fault: Callable[[Run], Fault | None], budget: Budget
) -> Run | None:
    """Return the run that takes "last" for "first", or the reverse, if it gives the answer."""
    if not run.ties.choices or work_of_a_run(run) > budget.left:
        return None
    budget.spend(work_of_a_run(run))
    other = run.question._replace(tie_break="last" if run.ties.rule == "first" else "first").run()
    return None if find_fault(other) else other


def miscounted(run: Run, problem: str) -> Marking:
    """Mark an answer that no run could give, such as one that "leaves out A"."""
    return Marking(False, f"Wrong. The answer {problem}.", run)


def explained(run: Run, is_right: Callable[[Run], bool], found: Fault, budget: Budget) -> str:
    """Give a fault's reason, with the slip that would explain it, if we can afford to look."""
    slips = []
    with suppress(OutOfBudgetError):
        for name, slip in _slips(run):
            budget.spend(work_of_a_run(run))
            if is_right(slip()):
                slips.append(name)
    if not slips:
        return found.reason + found.on_rounding
    cause = listing(slips, "or")
    return f"{cause[0].upper()}{cause[1:]} gives this answer. {found.reason}"


def _difference(run: Run, other: Run) -> str:
    """Say how another run of the same question comes to differ."""
    for place, choice in sorted(other.ties.choices.items()):
        if run.ties.choices.get(place, choice) != choice:
            return f"by breaking a tie another way (print .trace). {working_of(other).tie(place)}"
    return "as the run goes round a cycle, and may stop anywhere on it (print .trace)."


def _slips(run: Run) -> Iterator[tuple[str, Callable[[], Run]]]:
    """Yield the name of each other linkage and metric, and a call that makes the run under it."""
    if run.items.count > FEW:
        return
    if isinstance(run, AgglomerativeRun):
        for linkage in LINKAGES:
            question = run.question._replace(linkage=linkage)
            is_another = linkage.is_usual_slip and linkage != run.question.linkage
            if is_another and question.linkage_suits_metric():
                yield linkage.title(), question.run
        if not run.question.linkage.takes_any_metric:
            return
    if isinstance(run.items, Points):
        for points in _under_other_metrics(run.items):
            yield points.measure, run.question._replace(items=points).run


def _under_other_metrics(points: Points) -> Iterator[Points]:
    tried = [points.metric]  # on a line, several are the same
    for metric in METRICS:
        other = Points(points.given, metric)
        if metric.is_usual_slip and other.metric not in tried:
            tried.append(other.metric)
            yield other
