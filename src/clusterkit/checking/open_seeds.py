"""Marking k-means when the question gave only k, so that the seeds are the student's to choose.

Any k clusters that are *stable*, with every item nearest to its own cluster's mean, are right:
k-means would end on them if it started from those means.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ..algorithms.distances import Number, Point
from ..algorithms.ties import Ties
from ..items.points import Points
from ..runs.clusters import centroid_of, cluster_of_each, own_means
from ..runs.kmeans import KMeansRun, Start
from ..working.kmeans import KMeansWorking
from .centroids import GivenCentroid
from .judging import ALWAYS_DECIDED, Budget, Fault, Marking, explained, searched
from .kmeans_answer import NO_MISS, Answer
from .kmeans_faults import fault, misplaced, wrong_count
from .kmeans_search import (
    choices_in,
    every_way,
    is_stable,
    nearest_clusters,
    work_of_a_pass,
)


def check_other_seeds(run: KMeansRun, answer: Answer, own_fault: Fault) -> Marking[KMeansRun]:
    """Mark clusters, or all k centroids, that this run does not give."""
    if not answer.groups:
        nearest = searched(run, partial(_nearest_stable_run, run, answer), own_fault)
    elif len(answer.groups) != answer.k:
        return Marking(False, f"Wrong. {wrong_count(answer)}", run)
    elif is_stable(run.items, answer.assignment):
        nearest = _staying_at(run, answer.assignment)
    else:
        restarted = _from_seeds(run, own_means(run.items, answer.assignment))
        stray = misplaced(restarted, restarted.epochs[0], answer.assignment)
        found = Fault(f"Measured from your own clusters' means, {stray}")
        reason = explained(run, partial(fault, answer), found)
        return Marking(False, f"Wrong from any seeds. {reason}", restarted)
    nearest_fault = fault(answer, nearest)
    if nearest_fault:
        reason = explained(run, partial(fault, answer), nearest_fault)
        return Marking(False, f"Wrong. {reason}", nearest)
    sses = [nearest.last.sse(), run.last.sse()]
    theirs, ours = map(KMeansWorking(run).sse_notation(*sses).worked, sses)
    reached = f"other seeds reach it (print .trace), with SSE {theirs}; this run's is {ours}"
    return Marking(True, f"Right: {reached}.", nearest)


def _from_seeds(run: KMeansRun, seeds: Sequence[Point]) -> KMeansRun:
    return run.question._replace(start=Start(seeds)).run()


def _staying_at(run: KMeansRun, assignment: Sequence[int]) -> KMeansRun:
    """Return the run that starts from stable clusters' means, and breaks its ties their way."""
    seeds = own_means(run.items, assignment)
    question = run.question._replace(start=Start(seeds))
    epoch = question.epoch_zero().followed_by(assignment, seeds)
    return question.run(choices_in(epoch))


def _nearest_stable_run(run: KMeansRun, answer: Answer, budget: Budget) -> KMeansRun:
    """Look for stable clusters that have the answer's centroids."""
    nearest = run
    for assignment in _assignments_to_centroids(run, answer):
        budget.spend(work_of_a_pass(run.items) * answer.k)
        if len(set(assignment)) == answer.k and is_stable(run.items, assignment):
            candidate = _staying_at(run, assignment)
            nearest = min(nearest, candidate, key=lambda each: answer.miss(each.last))
            if answer.miss(nearest.last) == NO_MISS:
                break
    return nearest


def _assignments_to_centroids(run: KMeansRun, answer: Answer) -> Iterator[Sequence[int]]:
    """Yield where k-means goes from the answer's centroids, and then each way of staying there."""
    points = run.items
    typed = [tuple(map(points.precision.number, each.point())) for each in answer.centroids]
    yield _from_seeds(run, typed).last.assignment
    if points.count <= ALWAYS_DECIDED:
        yield from _unrounded(answer)
    else:
        yield from every_way(points, nearest_clusters(points, typed))


class Candidate(NamedTuple):
    """A cluster whose mean fits a centroid, and each item's distance from that mean."""

    members: set[int]
    distances: list[Number]

    def keeps_members_from(self, other: "Candidate", ties: Ties) -> bool:
        """Say whether none of its members is nearer to another's mean."""
        return all(
            self.distances[item] <= ties.reach(other.distances[item]) for item in self.members
        )


def _unrounded(answer: Answer) -> Iterator[list[int]]:
    """Rounding a centroid can hide a tie, so build stable clusters whose true means fit."""
    points = answer.points
    ties = points.precision.ties()
    means = _every_mean(points)
    candidates = [_candidates(points, means, given) for given in answer.centroids]

    def go_together(one: Candidate, other: Candidate) -> bool:
        are_apart = one.members.isdisjoint(other.members)
        return (
            are_apart
            and one.keeps_members_from(other, ties)
            and other.keeps_members_from(one, ties)
        )

    def completions(
        chosen: list[Candidate], rest: list[list[Candidate]]
    ) -> Iterator[list[Candidate]]:
        if not rest:
            yield chosen
            return
        for one in rest[0]:
            still_possible = [
                [other for other in each if go_together(one, other)] for each in rest[1:]
            ]
            yield from completions([*chosen, one], still_possible)

    for clusters in completions([], candidates):
        home = cluster_of_each(cluster.members for cluster in clusters)
        if len(home) == points.count:
            yield [home[item] for item in range(points.count)]


def _every_mean(points: Points) -> dict[tuple[int, ...], Point]:
    """Return the mean of every set of items."""
    means = {}
    for size in range(1, points.count + 1):
        for members in combinations(range(points.count), size):
            means[members] = centroid_of(points, list(members))
    return means


def _candidates(
    points: Points, means: dict[tuple[int, ...], Point], given: GivenCentroid
) -> list[Candidate]:
    found = []
    for members, mean in means.items():
        if given.fits(mean, points):
            distances = [points.distance(point, mean) for point in points.points]
            found.append(Candidate(set(members), distances))
    return found
