"""The facts of a nearest-neighbour run. Item i is placed at step i + 1."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..basics.exact import Exact
from ..distances.items import Items
from .run import Place, Run


class Question(NamedTuple):
    items: Items
    threshold: Exact


class Placing(NamedTuple):
    """Where an item went, and the earlier item that decided it."""

    cluster: int
    nearest: int | None
    joined: bool


class NearestNeighbourRun(Run[Question, Placing]):
    """Each item's placing."""

    @cached_property
    def assignment(self) -> Sequence[int]:
        return [placing.cluster for placing in self.decisions]

    def partition(self, steps: int) -> tuple[Sequence[int], int]:
        """Return the assignment after some steps, and the number of clusters by then."""
        return self.assignment[:steps], max(self.assignment[:steps]) + 1

    def tie_options(self, place: Place) -> Sequence[int]:
        _, nearest = self.items.nearest_before(place[0] - 1)
        return sorted({self.assignment[item] for item in nearest})
