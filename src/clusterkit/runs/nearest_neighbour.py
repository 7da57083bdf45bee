"""A nearest-neighbour question, and the record of its steps."""

from typing import NamedTuple

from ..algorithms import nearest_neighbour as loop
from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number
from ..algorithms.ties import Choices, Ties
from ..items.items import Items
from ..items.points import Points
from ..items.precision import Threshold
from .clusters import members_of


class NearestNeighbourQuestion(NamedTuple):
    """What was asked."""

    items: Items
    threshold: Threshold
    tie_break: str

    def run(self, choices: Choices | None = None) -> "NearestNeighbourRun":
        """Place every item, taking any `choices` at their ties."""
        items = self.items
        ties = items.precision.ties(self.tie_break, choices)
        limit = items.precision.number(self.threshold.limit())
        if isinstance(items, Points):
            steps = loop.steps(items.points, limit, items.distance, ties)
        else:
            steps = loop.steps(range(items.count), limit, items.between, ties)
        return NearestNeighbourRun(self, ties, list(steps))


class NearestNeighbourRun(NamedTuple):
    """What happened. Item i is placed by `steps[i]`, and its tie's place is (i + 1,)."""

    question: NearestNeighbourQuestion
    ties: Ties
    steps: list[loop.Step]

    @property
    def items(self) -> Items:
        return self.question.items

    def clusters(self, placed: int | None = None) -> list[Cluster]:
        """Return the clusters once some items are `placed`: by default, all of them."""
        assignment = [step.cluster for step in self.steps[:placed]]
        return members_of(assignment, max(assignment) + 1)

    def distances(self, item: int) -> list[Number]:
        """Return an item's distance to each earlier one."""
        between = self.items.between
        return [between(item, earlier) for earlier in range(item)]

    def tied_clusters(self, item: int) -> dict[int, int]:
        """Return the clusters that were nearest to an item, each with its nearest member."""
        nearest: dict[int, int] = {}
        for other in self.ties.smallest(self.distances(item)):
            nearest.setdefault(self.steps[other].cluster, other)
        return dict(sorted(nearest.items()))
