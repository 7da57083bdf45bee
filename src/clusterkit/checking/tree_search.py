"""Searching the orders of tied merges for the run that bears out some claims.

We go depth first through the *states*, each a run so far, and make only merges that every pending
claim allows. That alone would take far too long, so there are three shortcuts: `any_order_will_do`,
`has_been_here` and `only_neighbours`. The linkage's and metric's rows say when each is safe.
"""

from collections.abc import Hashable
from itertools import chain
from math import inf
from typing import NamedTuple

from ..algorithms.agglomerative import Cluster, Pair, closest_pairs, join
from ..algorithms.distances import NumberRows
from ..algorithms.ties import Choices
from ..items.groups import group_of
from ..items.points import Points
from ..runs.agglomerative import AgglomerativeRun
from .budget import Budget, work_of_a_run
from .claims import Claim, Stage, pending_and_failed

WORK_OF_A_STATE = 40  # whatever its size
WORK_OF_KEEPING = 0.04  # one cell of its table; this is set by its memory, not its time
WORK_OF_A_LOOK_IN_FRACTIONS = 0.8  # at one cell
WORK_OF_A_LOOK_IN_FLOATS = 0.028
LOOKS_FOR_A_NEW_CELL = 10
LOOKS_FOR_A_NEW_ROOT = 60
WORK_OF_A_TIED_PAIR = 2
WORK_OF_ASKING_A_CLAIM = 0.5  # whether it allows that pair


class PartialRun(NamedTuple):
    """A run so far."""

    table: NumberRows
    clusters: list[Cluster]
    stage: Stage
    closest: list[Pair]
    pending: list[Claim]
    failed: list[Claim]
    choices: Choices


def nearest_run(run: AgglomerativeRun, claims: list[Claim], budget: Budget) -> AgglomerativeRun:
    """Return the run that bears out the claims or, failing that, goes furthest with them."""
    if not run.ties.choices:
        return run
    budget.spend(work_of_a_run(run))  # for the first table, and for the run that we return
    search = MergeSearch(run, claims, budget)
    furthest = state = search.start(claims)
    waiting: list[tuple[PartialRun, Pair]] = []
    while state.pending or state.failed:
        if len(state.clusters) < len(furthest.clusters):
            furthest = state
        waiting += [(state, pair) for pair in reversed(search.merges_to_try(state))]
        if not waiting:
            return run.question.run(furthest.choices)
        state = search.after(*waiting.pop())
    return run.question.run(state.choices)


class MergeSearch:
    """Makes the states, and says which merges are worth trying in each."""

    def __init__(self, run: AgglomerativeRun, claims: list[Claim], budget: Budget) -> None:
        self.items = run.items
        self.ties = run.ties
        self.linkage = run.question.linkage
        self.budget = budget
        self.parts_equal_points = any(claim.parted for claim in claims)
        self.visited: set[Hashable] = set()
        self.work_of_a_look = WORK_OF_A_LOOK_IN_FLOATS
        if run.items.precision.in_fractions:
            self.work_of_a_look = WORK_OF_A_LOOK_IN_FRACTIONS

    def start(self, claims: list[Claim]) -> PartialRun:
        clusters = [[item] for item in range(self.items.count)]
        return self.partial_run(self.items.table(), clusters, Stage(clusters, inf), claims, {})

    def after(self, state: PartialRun, pair: Pair) -> PartialRun:
        """Return the state after one more merge."""
        size = len(state.table)
        new_cell = LOOKS_FOR_A_NEW_CELL if self.linkage.keeps_fractions else LOOKS_FOR_A_NEW_ROOT
        self.budget.spend(WORK_OF_A_STATE + size * (size + new_cell) * self.work_of_a_look)
        a, b = pair
        table = [row.copy() for row in state.table]
        clusters = state.clusters.copy()
        height = table[a][b]
        join(table, clusters, a, b, self.linkage.function)
        newest = group_of(self.items, clusters[a])
        stage = Stage(clusters, inf, newest, height, max(height, state.stage.peak))
        choices = state.choices
        if len(state.closest) > 1:
            number = self.items.count - len(clusters)
            choices = choices | {(number,): pair}
        return self.partial_run(table, clusters, stage, state.pending, choices)

    def partial_run(
        self,
        table: NumberRows,
        clusters: list[Cluster],
        stage: Stage,
        claims: list[Claim],
        choices: Choices,
    ) -> PartialRun:
        """Find the next merge's height, and then see which claims fall due."""
        closest = closest_pairs(table, range(len(table)), self.ties)
        work_of_each = WORK_OF_A_TIED_PAIR + WORK_OF_ASKING_A_CLAIM * len(claims)
        self.budget.spend(work_of_each * len(closest))
        stage = stage._replace(coming=min((table[a][b] for a, b in closest), default=inf))
        pending, failed = pending_and_failed(claims, stage)
        return PartialRun(table, clusters, stage, closest, pending, failed, choices)

    def merges_to_try(self, state: PartialRun) -> list[Pair]:
        if state.failed:
            return []
        allowed = (pair for pair in state.closest if _is_allowed(pair, state))
        first = next(allowed, None)
        if first is None:
            return []
        if len(state.closest) == 1 or self.any_order_will_do(state):
            return [first]
        self.budget.spend(len(state.table) ** 2 * WORK_OF_KEEPING)
        if self.has_been_here(state):
            return []
        return self.only_neighbours([first, *allowed], state)

    def any_order_will_do(self, state: PartialRun) -> bool:
        """Say whether no tied merge can spoil another, so that we need try only one.

        That is so under single link, which keeps the smaller distance; when every distance that is
        left is the same; and among equal points, as long as the answer keeps them together.
        """
        is_at_zero = not state.stage.coming
        if is_at_zero and self.parts_equal_points:
            return False
        size = len(state.clusters)
        all_tie = len(state.closest) == size * (size - 1) // 2
        if self.linkage.ties_never_clash or (all_tie and self.linkage.never_falls):
            return True
        return (
            is_at_zero
            and isinstance(self.items, Points)
            and self.items.metric.is_zero_only_if_equal
        )

    def has_been_here(self, state: PartialRun) -> bool:
        """Say whether we have tried what can follow: the same table and claims lead one way."""
        groups = [group_of(self.items, members) for members in state.clusters]
        if self.linkage.forgets_order:
            key: Hashable = (*state.pending, *sorted(groups))
        else:
            numbers = map(float, chain([state.stage.peak], *state.table))
            key = (*state.pending, *groups, *numbers)
        is_old = key in self.visited
        self.visited.add(key)
        return is_old

    def only_neighbours(self, allowed: list[Pair], state: PartialRun) -> list[Pair]:
        """Keep the merges near the first allowed pair, and so try far ones in only one order.

        Say AB, BC and XY tie. A or B must merge at this height, so one of AB and BC will be made.
        Making XY before it or after it gives the same clusters, so XY can wait. That fails if
        heights can fall, or if the answer parts equal points.
        """
        if not self.linkage.never_falls or (self.parts_equal_points and not state.stage.coming):
            return allowed
        first = set(allowed[0])
        near = {row for pair in state.closest if first.intersection(pair) for row in pair}
        return [pair for pair in allowed if near.issuperset(pair)]


def _is_allowed(pair: Pair, state: PartialRun) -> bool:
    left, right = (state.clusters[row] for row in pair)
    return all(claim.allows(left, right) for claim in state.pending)
