"""Marking in outline: try this run, then other ways to break its ties, then the usual slips."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Generic, NamedTuple, TypeVar

from ..algorithms.ties import Choices
from ..items.metrics import METRICS
from ..items.points import Points
from ..items.precision import FEW
from ..printing.words import listing
from ..runs.agglomerative import AgglomerativeRun
from ..runs.kmeans import KMeansRun
from ..runs.linkages import LINKAGES
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..working.agglomerative import AgglomerativeWorking
from ..working.base import Working
from ..working.kmeans import KMeansWorking
from ..working.nearest_neighbour import NearestNeighbourWorking

Run = TypeVar("Run", KMeansRun, NearestNeighbourRun, AgglomerativeRun)

ALWAYS_DECIDED = 10  # with up to this many items, a search is never given up
MOST_WORK = 3e6  # in rough microseconds


class Marking(Generic[Run]):
    """Whether an answer is right, what to say, and the run that it is said of."""

    def __init__(self, right: bool, sentence: str, run: Run) -> None:
        self.right = right
        self.sentence = sentence
        self.run: Run = run


class Fault(NamedTuple):
    """Why a run does not give the answer."""

    reason: str
    is_close: bool = False  # whether early rounding would explain it
    hint: str = ""  # on another part of the run that does give it


class OutOfBudgetError(Exception):
    """A search has done as much work as it may."""


class Budget:
    """Limits a search by its work, not by the clock, so that it ends alike on every machine."""

    def __init__(self, work: float) -> None:
        self.left = work

    def spend(self, work: float) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfBudgetError


def searched(run: Run, search: Callable[[Budget], Run], fault: Fault) -> Run:
    """Return the run that a search finds nearest to the answer. Rather than guess, raise."""
    try:
        return search(Budget(inf if run.items.count <= ALWAYS_DECIDED else MOST_WORK))
    except OutOfBudgetError:
        raise RuntimeError(
            "There are too many ways to break the ties to try them all, so the answer may be right"
            f" or wrong. It differs from this run: {fault.reason}"
        ) from None


def judge(
    run: Run,
    find_fault: Callable[[Run], Fault | None],
    search: Callable[[Budget], Run],
    scope: str = "",
) -> Marking[Run]:
    """Mark an answer. `scope` says what was marked, as in " for epoch 1"."""
    own_fault = find_fault(run)
    if not own_fault:
        return Marking(True, f"Right{scope}.", run)
    nearest = searched(run, search, own_fault)
    nearest_fault = own_fault if nearest is run else find_fault(nearest)
    if not nearest_fault:
        return Marking(True, f"Right{scope}, {_difference(run, nearest)}", nearest)
    if run.ties.choices:
        scope += ", however the ties are broken"
    scope += own_fault.hint or nearest_fault.hint
    return Marking(False, f"Wrong{scope}. {explained(run, find_fault, nearest_fault)}", nearest)


def miscounted(run: Run, problem: str) -> Marking[Run]:
    """Mark an answer that no run could give, such as one that "leaves out A"."""
    return Marking(False, f"Wrong. The answer {problem}.", run)


def explained(run: Run, find_fault: Callable[[Run], Fault | None], found: Fault) -> str:
    """Give a fault's reason, with the slip that would explain it."""
    slips = [name for name, slip in _slips(run) if not find_fault(slip)]
    if slips:
        cause = listing(slips, "or")
        return f"{cause[0].upper()}{cause[1:]} gives this answer. {found.reason}"
    if found.is_close:
        return f"{found.reason} That is close: early rounding does this."
    return found.reason


def rerun(run: Run, choices: Choices) -> Run:
    """Return the run that makes some choices, which may be this one."""
    if choices.items() <= run.ties.choices.items():
        return run
    return run.question.run(choices)


def _difference(run: Run, other: Run) -> str:
    """Say how another run of the same question comes to differ."""
    for place, choice in sorted(other.ties.choices.items()):
        if run.ties.choices.get(place, choice) != choice:
            return f"by breaking a tie another way (print .trace). {_working(other).tie(place)}"
    return "as the run goes round a cycle, and may stop anywhere on it (print .trace)."


def _working(run: Run) -> Working:
    if isinstance(run, KMeansRun):
        return KMeansWorking(run)
    if isinstance(run, NearestNeighbourRun):
        return NearestNeighbourWorking(run)
    return AgglomerativeWorking(run)


def _slips(run: Run) -> Iterator[tuple[str, Run]]:
    """Yield the run under each other linkage, and under each other metric, after its name."""
    if run.items.count > FEW:
        return
    if isinstance(run, AgglomerativeRun):
        for linkage in LINKAGES:
            question = run.question._replace(linkage=linkage)
            is_another = linkage.is_usual_slip and linkage != run.question.linkage
            if is_another and question.linkage_suits_metric():
                yield linkage.title(), question.run()
        if not run.question.linkage.takes_any_metric:
            return
    if isinstance(run.items, Points):
        for points in _under_other_metrics(run.items):
            yield points.measure, run.question._replace(items=points).run()


def _under_other_metrics(points: Points) -> Iterator[Points]:
    tried = [points.metric]  # on a line, several are the same
    for metric in METRICS:
        other = Points(points.given, metric)
        if metric.is_usual_slip and other.metric not in tried:
            tried.append(other.metric)
            yield other
