"""Searching the ties of k-means for the run that is nearest to an answer.

A *path* is a run so far: its epochs, from epoch zero. What can follow a path depends only on its
last centroids, its *state*, so we go on from each state once, however many paths reach it.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations_with_replacement, product
from math import comb, inf

from ..algorithms.distances import Point
from ..algorithms.kmeans import means
from ..algorithms.ties import Choices
from ..items.points import Points
from ..items.precision import FEW
from ..runs.clusters import members_of, own_means
from ..runs.kmeans import EpochRecord, KMeansRun
from .budget import Budget, OutOfBudgetError, work_of_a_pass, work_of_an_epoch
from .kmeans_answer import NO_MISS, Answer, Miss

Path = list[EpochRecord]
State = tuple[Point, ...]
Options = list[list[int]]  # for each item, the clusters that it may go to

SHARE_FOR_A_REASON = 0.2  # of the budget, once the verdict is known; this is chosen, not measured


def nearest_run(run: KMeansRun, answer: Answer) -> KMeansRun:
    """Return the run that gives the answer or, failing that, comes nearest to it."""
    if not run.ties.choices and (run.converged() or run.items.metric.never_cycles):
        return run
    is_surely_wrong = _is_surely_wrong(run, answer)
    if is_surely_wrong and run.items.count > FEW:
        return run
    search = EpochSearch(run, answer)
    if is_surely_wrong:  # it may have been done by hand, so look for a better reason
        answer.budget.left *= SHARE_FOR_A_REASON
        with suppress(OutOfBudgetError):
            search.consider_every_ending()
    else:
        search.consider_every_ending()
    return search.run_along(search.nearest) if search.nearest else run


def _is_surely_wrong(run: KMeansRun, answer: Answer) -> bool:
    """Say whether we can see, without a search, that no way of breaking ties gives the answer.

    A run that cannot cycle, and is not stopped early, ends on clusters that are stable.
    """
    if len(answer.groups) > answer.k:
        return True
    converges = run.items.metric.never_cycles and not (run.question.max_epochs or answer.epoch)
    return converges and bool(answer.groups) and not is_stable(run.items, answer.assignment)


def is_stable(points: Points, assignment: Sequence[int]) -> bool:
    """Say whether every item is nearest to its own cluster's mean."""
    options = nearest_clusters(points, own_means(points, assignment))
    return all(cluster in nearest for cluster, nearest in zip(assignment, options))


def nearest_clusters(points: Points, centroids: Sequence[Point]) -> Options:
    """Return each item's nearest cluster, and any that tie with it."""
    ties = points.precision.ties()
    return [ties.smallest(points.distances(item, centroids)) for item in range(points.count)]


def choices_in(epoch: EpochRecord) -> Choices:
    """Return the choices at ties that give an epoch's assignment."""
    options = nearest_clusters(epoch.items, epoch.old_centroids)
    choices: Choices = {}
    for item, cluster in enumerate(epoch.assignment):
        if len(options[item]) > 1 and cluster in options[item]:
            choices[epoch.number, item] = cluster
    return choices


def every_way(points: Points, options: Options, budget: Budget) -> Iterator[list[int]]:
    """Yield the assignments that ties allow. Of equal points, only how many go each way counts."""
    alike: dict[Point, list[int]] = {}
    for item, nearest in enumerate(options):
        if len(nearest) > 1:
            alike.setdefault(points.points[item], []).append(item)
    shares = []
    for items in alike.values():
        tied = options[items[0]]
        count = comb(len(items) + len(tied) - 1, len(items))
        budget.spend(count * len(items))  # as `product` lists them all before it starts
        shares.append(combinations_with_replacement(tied, len(items)))
    for picks in product(*shares):
        assignment = [nearest[0] for nearest in options]
        for items, clusters in zip(alike.values(), picks):
            for item, cluster in zip(items, clusters):
                assignment[item] = cluster
        yield assignment


class EpochSearch:
    """Goes through the ways that a run can end, and keeps the `nearest` to the answer."""

    def __init__(self, run: KMeansRun, answer: Answer) -> None:
        self.question = run.question
        self.points = run.items
        self.ties = run.ties
        self.answer = answer
        self.budget = answer.budget
        self.last_number = min(answer.epoch or inf, run.question.max_epochs or inf)
        self.start = [run.question.epoch_zero()]
        self.shortest: dict[State, Path] = {tuple(run.question.start.seeds): self.start}
        self.nearest: Path = []  # until one is nearer than the run itself
        epoch = answer.marked_epoch(run)
        self.miss = answer.miss(epoch) if epoch else Miss(items=run.items.count + 1)

    def consider_every_ending(self) -> None:
        for path in self.endings():
            miss = self.answer.miss(path[-1])
            if miss < self.miss:
                self.nearest = path
                self.miss = miss
            if miss == NO_MISS:
                return

    def endings(self) -> Iterator[Path]:
        """Yield the paths that end with the epoch that is being marked."""
        if self.answer.epoch:
            yield from self.reaching(self.answer.epoch)
            return
        may_end_elsewhere = not self.points.metric.never_cycles or self.question.max_epochs
        promising = []  # the states that promising epochs lead to
        for path in self.explore(self.start):
            epoch = path[-1]
            if self.is_last(epoch):
                yield path
            elif may_end_elsewhere and self.is_promising(epoch):
                promising.append(tuple(epoch.centroids))
        # By another path, such an epoch may be the last after all.
        for state in dict.fromkeys(promising):
            yield from self.cycles_through(state)
        if promising and self.last_number <= len(self.shortest):
            yield from self.reaching(self.last_number)

    def is_promising(self, epoch: EpochRecord) -> bool:
        """Say whether an epoch has the answer's clusters, and would be the nearest yet."""
        if not self.answer.has_clusters_of(epoch):
            return False
        self.budget.spend(work_of_a_pass(self.points))
        return self.answer.miss(epoch) < self.miss

    def reaching(self, number: float) -> Iterator[Path]:
        """Yield the paths that have so many epochs."""
        paths = self.explore(self.start, by_number=True)
        return (path for path in paths if path[-1].number == number)

    def cycles_through(self, state: State) -> Iterator[Path]:
        """Yield the paths that reach a state and come back to it. A run may stop there."""
        paths = self.explore(self.shortest[state])
        return (path for path in paths if self.ties.same(path[-1].centroids, state))

    def explore(self, start: Path, by_number: bool = False) -> Iterator[Path]:
        """Yield the paths that go on from one, shortest first.

        With `by_number`, we go on from a state once for each epoch in which it can be reached.
        """
        waiting = deque([start])
        seen = set()
        while waiting:
            path = waiting.popleft()
            for epoch in self.next_epochs(path[-1]):
                longer = [*path, epoch]
                state = tuple(epoch.centroids)
                self.shortest.setdefault(state, longer)
                yield longer
                key = state, epoch.number if by_number else 0
                # If it has passed more states than there are, it has cycled, and a run would stop.
                has_cycled = by_number and epoch.number >= len(self.shortest)
                if key not in seen and not has_cycled and not self.is_last(epoch):
                    seen.add(key)
                    waiting.append(longer)

    def is_last(self, epoch: EpochRecord) -> bool:
        """Say whether a run stops, or is stopped, after an epoch."""
        return epoch.number == self.last_number or epoch.moved_no_centroid(self.ties)

    def next_epochs(self, epoch: EpochRecord) -> Iterator[EpochRecord]:
        """Yield the epochs that may follow one: first those that are most like the answer."""
        self.budget.spend(work_of_an_epoch(self.points, self.question.k))
        options = nearest_clusters(self.points, epoch.centroids)
        assignments = every_way(self.points, options, self.budget)
        # In the last epoch, only an assignment that keeps each group whole can fit.
        if self.answer.groups and epoch.number + 1 == self.last_number:
            assignments = self.keeping_groups(options)
        elif self.answer.groups and any(len(nearest) > 1 for nearest in options):
            assignments = chain(self.keeping_groups(options), assignments)
        for assignment in assignments:
            self.budget.spend(work_of_a_pass(self.points))
            centroids = means(self.points.points, assignment, epoch.centroids)
            yield epoch.followed_by(assignment, centroids)

    def keeping_groups(self, options: Options) -> Iterator[list[int]]:
        """Yield the assignments that keep each of the answer's groups as whole as they can."""
        favourites = []
        for members in members_of(self.answer.assignment, len(self.answer.groups)):
            votes = Counter(cluster for item in members for cluster in options[item])
            most = max(votes.values())
            favourites.append([cluster for cluster in votes if votes[cluster] == most])
        for cluster_of in product(*favourites):
            wanted = [cluster_of[group] for group in self.answer.assignment]
            yield [
                cluster if cluster in nearest else nearest[0]
                for cluster, nearest in zip(wanted, options)
            ]

    def run_along(self, path: Path) -> KMeansRun:
        """Run k-means with a path's choices.

        It stops at a repeated state. If the path goes on from there, we keep the path's epochs.
        """
        epochs = path[1:]
        choices: Choices = {}
        for epoch in epochs:
            choices |= choices_in(epoch)
        run = self.question.run(choices)
        return run if len(run.epochs) >= len(epochs) else run._replace(epochs=epochs)
