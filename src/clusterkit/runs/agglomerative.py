"""The facts of an agglomerative run. A state is named by `done`, the number of merges so far."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..basics.exact import Exact, reach, simplest, square
from ..distances.items import Items
from ..distances.linkage import Pair, Table, start_table
from .run import Place, Run

Members = Sequence[int]
MOST_LEVELS = 10_000
_SHEET_SQUARES = {height**2 for height in range(21)}


class Question(NamedTuple):
    items: Items
    linkage: str
    level_step: Fraction | None


class Join(NamedTuple):
    """One merge: the table's two rows, their items, and the distance between them."""

    rows: Pair
    left: Members
    right: Members
    height: Exact


class Rung(NamedTuple):
    """One level: its height, its own merges, and whether it is a step up or a merge's height."""

    height: Exact
    merges: range
    stepped: bool


class AgglomerativeRun(Run[Question, Join]):
    """Each merge. Tables would take n cubed space, so they are made again when they are wanted."""

    _table: Table | None = None

    def table(self, done: int) -> Table:
        """Return the table after `done` merges. The next call changes it: copy it to keep it."""
        rows = self.items.count - done
        table, self._table = self._table, None  # so that an interrupted merge is not kept
        if table is None or table.count < rows:
            table = start_table(self.items, self.question.linkage)
        for join in self.decisions[self.items.count - table.count : done]:
            table.merge(*join.rows)
        self._table = table
        return table

    def assignment(self, done: int) -> list[int]:
        """Return each item's cluster after `done` merges."""
        joined_to = {join.right[0]: join.left[0] for join in self.decisions[:done]}
        assignment: list[int] = []
        new_cluster = iter(range(self.items.count))
        for item in range(self.items.count):
            assignment.append(
                assignment[joined_to[item]] if item in joined_to else next(new_cluster)
            )
        return assignment

    def done_at(self, height: Exact) -> int:
        """Return the number of merges at or below a height."""
        return bisect_right(self._squared_heights, reach(height))

    @cached_property
    def levels(self) -> list[Rung]:
        """The levels: `level_step` apart, or 1 apart as on a sheet, or at each distinct height."""
        step = self.question.level_step
        if step is None and all(height in _SHEET_SQUARES for height in self._squared_heights):
            step = Fraction(1)
        levels = [Rung(Fraction(0), range(self.done_at(Fraction(0))), stepped=True)]
        while (done := levels[-1].merges.stop) < len(self.decisions):
            if len(levels) == MOST_LEVELS:
                raise ValueError(
                    f"level_step makes more than {MOST_LEVELS:,} levels, which is the limit; "
                    "use a larger step, or leave it out"
                )
            height = step * len(levels) if step else simplest(self.decisions[done].height)
            levels.append(Rung(height, range(done, self.done_at(height)), stepped=bool(step)))
        return levels

    def tie_options(self, place: Place) -> Iterator[tuple[Members, Members]]:
        table = self.table(place[0] - 1)
        return ((table.members[a], table.members[b]) for a, b in table.closest())

    def children(self) -> list[Pair]:
        """Return each merge's two nodes. Items are nodes 0 to n - 1, and merge i is node n + i."""
        node_of = list(range(self.items.count))
        children = []
        for node, join in enumerate(self.decisions, self.items.count):
            children.append((node_of[join.left[0]], node_of[join.right[0]]))
            node_of[join.left[0]] = node
        return children

    @cached_property
    def _squared_heights(self) -> list[Fraction]:
        return [square(join.height) for join in self.decisions]
