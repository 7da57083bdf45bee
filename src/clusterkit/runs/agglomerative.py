"""An agglomerative question, and the record of its merges and levels.

A state of the run is named by `done`, the number of merges so far. In the tree, *nodes* 0 to n - 1
are the items, and `merges[i]` makes node n + i.
"""

from bisect import bisect_right
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from ..algorithms import agglomerative as loop
from ..algorithms.agglomerative import Cluster, Pair
from ..algorithms.distances import Number, NumberRows
from ..algorithms.ties import Choices, Ties
from ..items.items import Items
from ..items.points import Points
from ..items.precision import Threshold
from .linkages import LinkageRow

MOST_UNIT_LEVELS = 20  # up to this height, whole heights get a level at every whole number


class AgglomerativeQuestion(NamedTuple):
    """What was asked."""

    items: Items
    linkage: LinkageRow
    tie_break: str
    level_step: Threshold | None

    def linkage_suits_metric(self) -> bool:
        """Say whether the question makes sense. A matrix is taken on trust."""
        if self.linkage.takes_any_metric or not isinstance(self.items, Points):
            return True
        return self.items.metric.is_euclidean

    def run(self, choices: Choices | None = None) -> "AgglomerativeRun":
        """Make every merge, taking any `choices` at their ties."""
        ties = self.items.precision.ties(self.tie_break, choices)
        merges: list[loop.Merge] = []
        for merge in loop.merges(self.items.table(), self.linkage.function, ties):
            if merges and ties.are_tied(merge.height, merges[-1].height):
                merge = merge._replace(height=merges[-1].height)  # or noise would part them
            merges.append(merge)
        return AgglomerativeRun(self, ties, merges)


class LevelRecord(NamedTuple):
    """A height, and the positions of the merges that were made since the level before."""

    height: Number
    merges: range


class AgglomerativeRun:
    """What happened. The place of a tie at `merges[i]` is (i + 1,)."""

    def __init__(self, question: AgglomerativeQuestion, ties: Ties, merges: list[loop.Merge]):
        self.question = question
        self.items = question.items
        self.ties = ties
        self.merges = merges
        self.heights = [merge.height for merge in merges]
        # The greatest height so far, for each `done`. Under centroid link, heights can fall.
        self.peaks: list[Number] = [0, *accumulate(self.heights, max)]
        self._latest: tuple[int, NumberRows] | None = None

    def clusters(self, done: int) -> list[Cluster]:
        """Return the clusters after some merges."""
        by_first_member = {item: [item] for item in range(self.items.count)}
        for merge in self.merges[:done]:
            by_first_member[merge.left[0]] += by_first_member.pop(merge.right[0])
        return [sorted(members) for members in by_first_member.values()]

    def table(self, done: int) -> NumberRows:
        """Return the distances between those clusters, which the caller must not change.

        Keeping every table would take n^3 space, so we go on from the latest one if we can.
        """
        latest = self._latest  # read once, as threads may share a run
        if latest and latest[0] <= done:
            start, table = latest
        else:
            start = 0
            table = self.items.table()
        if start < done:
            table = [row.copy() for row in table]
            clusters = self.clusters(start)
            for merge in self.merges[start:done]:
                loop.join(table, clusters, *merge.rows, self.question.linkage.function)
        self._latest = done, table
        return table

    def tied_pairs(self, done: int) -> list[tuple[Cluster, Cluster]]:
        """Return the pairs of clusters that were closest after some merges."""
        clusters = self.clusters(done)
        pairs = loop.closest_pairs(self.table(done), range(len(clusters)), self.ties)
        return [(clusters[a], clusters[b]) for a, b in pairs]

    def children(self) -> list[Pair]:
        """Return the two nodes that each merge joins."""
        node_of = list(range(self.items.count))  # for each cluster, by its first member
        pairs = []
        for node, merge in enumerate(self.merges, self.items.count):
            pairs.append((node_of[merge.left[0]], node_of[merge.right[0]]))
            node_of[merge.left[0]] = node
        return pairs

    def nodes_in_order(self) -> list[int]:
        """Return the nodes from one side to the other: each merge stands between its two halves."""
        orders = [[item] for item in range(self.items.count)]
        for node, merge in enumerate(self.merges, self.items.count):
            orders[merge.left[0]] += [node, *orders[merge.right[0]]]
        return orders[0]

    def done_at(self, height: Number) -> int:
        """Return the number of merges before the first one above a height."""
        return bisect_right(self.peaks, self.ties.reach(height)) - 1

    @cached_property
    def level_step(self) -> Threshold | None:
        """How far each level is above the last, or None if there is one at each height."""
        if self.question.level_step:
            return self.question.level_step
        for height in self.heights:
            whole = round(height)
            if whole > MOST_UNIT_LEVELS or not self.ties.are_tied(height, whole):
                return None
        return Threshold(Fraction(1))

    @cached_property
    def levels(self) -> list[LevelRecord]:
        """Every level, from height 0 until all is merged."""
        done = self.done_at(0)
        levels = [LevelRecord(0, range(done))]
        while done < len(self.merges):
            height = limit = self.heights[done]
            if self.level_step:
                threshold = self.level_step.times(len(levels))
                height = threshold.value
                limit = threshold.limit()
            merges = range(done, self.done_at(limit))
            levels.append(LevelRecord(height, merges))
            done = merges.stop
        return levels
