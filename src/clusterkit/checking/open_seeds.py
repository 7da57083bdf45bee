"""Marking k-means when the question gave only k, so that the seeds are the student's to choose.

Any k clusters that are *stable*, with every item nearest to its own cluster's mean, are right:
k-means would end on them if it started from those means.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from ..runs.clusters import own_means
from ..runs.kmeans import KMeansRun, Start
from ..working.kmeans import KMeansWorking
from .budget import work_of_a_run, work_of_an_epoch
from .judging import Fault, Marking, explained, searched
from .kmeans_answer import NO_MISS, Answer
from .kmeans_faults import fault, wrong_count
from .kmeans_search import choices_in, is_stable
from .rounded_centroids import RoundingSearch


def check_other_seeds(run: KMeansRun, answer: Answer, own_fault: Fault) -> Marking:
    """Mark clusters, or all k centroids, that this run does not give."""
    if not answer.groups:
        nearest = searched(partial(_nearest_stable_run, run, answer), own_fault)
    elif len(answer.groups) != answer.k:
        return Marking(False, f"Wrong. {wrong_count(answer)}", run)
    else:
        nearest = _from_own_means(run, answer.assignment)
    found = fault(answer, nearest)
    if found:
        verdict = "Wrong"
        if not answer.has_clusters_of(nearest.last):
            verdict = "Wrong from any seeds"
            found = Fault(f"Measured from your own clusters' means, {found.reason}")
        reason = explained(run, lambda slip: not fault(answer, slip), found, answer.budget)
        return Marking(False, f"{verdict}. {reason}", nearest)
    sses = [nearest.last.sse(), run.last.sse()]
    theirs, ours = map(KMeansWorking(run).sse_notation(*sses).worked, sses)
    return Marking(
        True,
        f"Right: other seeds reach it (print .trace), with SSE {theirs}; this run's is {ours}.",
        nearest,
    )


def _from_own_means(run: KMeansRun, assignment: Sequence[int]) -> KMeansRun:
    """Run one epoch from some clusters' means, breaking ties their way. Stable ones stay put."""
    seeds = own_means(run.items, assignment)
    question = run.question._replace(start=Start(seeds), max_epochs=1)
    epoch = question.epoch_zero().followed_by(assignment, seeds)
    return question.run(choices_in(epoch))


def _nearest_stable_run(run: KMeansRun, answer: Answer) -> KMeansRun:
    """Look for stable clusters that have the answer's centroids."""
    nearest = run
    for assignment in _assignments_to_centroids(run, answer):
        answer.budget.spend(work_of_an_epoch(run.items, answer.k))
        if len(set(assignment)) == answer.k and is_stable(run.items, assignment):
            answer.budget.spend(work_of_a_run(run))
            candidate = _from_own_means(run, assignment)
            nearest = min(nearest, candidate, key=lambda each: answer.miss(each.last))
            if answer.miss(nearest.last) == NO_MISS:
                break
    return nearest


def _assignments_to_centroids(run: KMeansRun, answer: Answer) -> Iterator[Sequence[int]]:
    """Yield where k-means goes from the answer's centroids, and then each way of staying there."""
    points = run.items
    typed = [centroid.in_precision_of(points) for centroid in answer.centroids]
    answer.budget.spend(work_of_a_run(run))
    yield run.question._replace(start=Start(typed)).run().last.assignment
    # Rounding can hide a tie, or tip a near one.
    answer.budget.spend(work_of_an_epoch(points, answer.k))
    yield from RoundingSearch(points, answer.centroids, answer.budget).assignments()
