"""Marking the clusters of nearest-neighbour clustering."""

from functools import partial

from ..algorithms.ties import Choices
from ..items.groups import assignment_from, miscount
from ..pasting.clusters import read_clusters
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..working.nearest_neighbour import NearestNeighbourWorking
from .budget import Budget, work_of_a_run
from .judging import Fault, Marking, judge, miscounted


def check(run: NearestNeighbourRun, clusters: object) -> Marking:
    """Mark the final clusters."""
    groups = [cluster.group for cluster in read_clusters(run.items, clusters)]
    problem = miscount(run.items, groups)
    if problem:
        return miscounted(run, problem)
    # Number the answer's clusters as a run would, in order of first member.
    numbers: dict[int, int] = {}
    answer = [
        numbers.setdefault(group, len(numbers)) for group in assignment_from(run.items, groups)
    ]
    budget = Budget()
    return judge(run, partial(fault, answer), partial(_following, run, answer, budget), budget)


def fault(answer: list[int], run: NearestNeighbourRun) -> Fault | None:
    """Explain the first item that the answer places differently."""
    label = run.items.label
    for item, step in enumerate(run.steps):
        if step.cluster != answer[item]:
            fate = f"belongs with {label(step.nearest)} in" if step.joined else "starts"
            _, smallest = NearestNeighbourWorking(run).compared(item, [step.nearest])
            place = f"{label(item)} {fate} K{step.cluster + 1}"
            return Fault(f"{place}: its smallest distance is {smallest}.")
    return None


def _following(run: NearestNeighbourRun, answer: list[int], budget: Budget) -> NearestNeighbourRun:
    """Follow the answer at each tie. That is safe, as no tie changes which items start clusters."""
    first = next(item for item, step in enumerate(run.steps) if step.cluster != answer[item])
    if (first + 1,) not in run.ties.choices:  # no other run gets any further
        return run
    budget.spend(work_of_a_run(run))
    choices: Choices = {}
    for item, step in enumerate(run.steps):
        options = {step.cluster}
        if step.joined:
            options = {answer[other] for other in run.ties.smallest(run.distances(item))}
        if answer[item] not in options:
            break
        if len(options) > 1:
            choices[(item + 1,)] = answer[item]
    return run.question.run(choices)
