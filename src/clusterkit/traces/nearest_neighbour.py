"""The records of nearest-neighbour clustering."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from ..basics.exact import Plain, plain
from ..basics.layout import counted, rendered
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..show.nearest_neighbour import NearestNeighbourWorking
from .base import Clustering, Trace, Verdict


class Step(Clustering):
    """The placing of one item. Its clusters cover the items so far.

    >>> from clusterkit import nearest_neighbour
    >>> step = nearest_neighbour([1, 9, 3], 2).steps[2]
    >>> step.item, step.distances, step.nearest, step.distance, step.joined
    (3, [2, 6], 1, 2, True)
    """

    _run: NearestNeighbourRun

    def __init__(self, run: NearestNeighbourRun, item: int) -> None:
        self._run, self._item, self._placing = run, item, run.decisions[item]

    @property
    def number(self) -> int:
        """Which step this is, from 1."""
        return self._item + 1

    @property
    def item(self) -> Any:
        """The item's name."""
        return self._run.items.names[self._item]

    @cached_property
    def distances(self) -> list[Plain]:
        """Its distance to each earlier item."""
        return self._run.items.plain(self._run.items.keys_before(self._item))

    @property
    def nearest(self) -> Any:
        """The nearest earlier item, or None for the first item."""
        nearest = self._placing.nearest
        return None if nearest is None else self._run.items.names[nearest]

    @property
    def distance(self) -> Plain | None:
        """The distance to `nearest`, or None for the first item."""
        nearest = self._placing.nearest
        return None if nearest is None else plain(self._run.items.distance(self._item, nearest))

    @property
    def joined(self) -> bool:
        """Whether it joined a cluster rather than starting one."""
        return self._placing.joined

    def __str__(self) -> str:
        return rendered(NearestNeighbourWorking(self._run).step(self._item))

    def _partition(self) -> tuple[Sequence[int], int]:
        return self._run.partition(self.number)

    def _describe(self) -> str:
        return f"{self.number} of {self._run.items.count}"


class NearestNeighbourTrace(Trace):
    """What `nearest_neighbour` returns.

    >>> from clusterkit import nearest_neighbour
    >>> nearest_neighbour([1, 9, 3], 2)
    <NearestNeighbourTrace: 3 items, 2 clusters>
    """

    _run: NearestNeighbourRun
    _algorithm, _Working = "Nearest neighbour", NearestNeighbourWorking

    @cached_property
    def steps(self) -> list[Step]:
        """One step for each item, in input order."""
        return [Step(self._run, item) for item in range(self._run.items.count)]

    def check(self, clusters: Iterable[Any]) -> "Verdict[NearestNeighbourTrace]":
        """Mark the final clusters. ``help(clusterkit)`` says how they may be written.

        >>> from clusterkit import nearest_neighbour
        >>> nearest_neighbour([1, 9, 3], 2).check([[1, 3], [9]])
        Right.
        """
        from ..checking.nearest_neighbour import check

        return Verdict(self, *check(NearestNeighbourWorking(self._run), clusters))

    def _partition(self) -> tuple[Sequence[int], int]:
        return self._run.partition(self._run.items.count)

    def _describe(self) -> str:
        items, k = self._run.items.count, self._partition()[1]
        return f"{counted(items, 'item')}, {counted(k, 'cluster')}"
