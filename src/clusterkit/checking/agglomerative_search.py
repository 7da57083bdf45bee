"""Searching the orders of tied merges for one that gives an answer."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..basics.exact import Exact, reach, square
from ..data.partitions import Group, group_of
from ..distances.linkage import Pair, Table, start_table
from ..runs.agglomerative import AgglomerativeRun
from ..runs.run import Plan
from .judge import Budget, Given


class Answer(NamedTuple):
    """A level or cut, as each item's cluster out of k; and clusters that form, lowest first."""

    assignment: Sequence[int]
    k: int
    height: Exact | None
    claims: list[tuple[Group, Given]]


class MergeSearch:
    """A depth-first search that makes only merges that fit the answer.

    The claims still to be met are a set of bits, `pending`. Until a claimed cluster forms, no merge
    may cross its edge; and until there are k clusters, none may cross an edge of the cut.
    """

    def __init__(self, run: AgglomerativeRun, answer: Answer, budget: Budget) -> None:
        self.run, self.answer, self.budget = run, answer, budget
        namesakes = run.items.namesakes
        copies, inside = Counter(namesakes), Counter[int]()
        self.loose = 0  # claims that take only some of a point's copies, and so have no fixed edge
        for bit, (group, _) in enumerate(answer.claims):
            if all(copies[name] == n for name, n in Counter(group).items()):
                inside.update(dict.fromkeys(group, 1 << bit))
            else:
                self.loose |= 1 << bit
        self.inside = [inside[name] for name in namesakes]
        self.kinds = list(zip(namesakes, answer.assignment))

    def best_plan(self) -> Plan:
        """Return a plan that gives the answer or, if none does, one that follows it furthest."""
        start = start_table(self.run.items, self.run.question.linkage)
        stack: list[tuple[Table, int, tuple[Pair, ...], bool]]
        stack = [(start, (1 << len(self.answer.claims)) - 1, (), False)]
        visited, best = set[object](), tuple[Pair, ...]()
        while stack:
            table, pending, route, shared = stack.pop()
            if shared:
                self.budget.spend(30 + table.count**2 / 100)
                table = table.copy()
            if route:
                pending = self._merge(table, route[-1], pending)
            if visited:  # the first way down costs no more than the run itself did
                self.budget.spend(70 + 2 * table.count + len(self.kinds) / 2)
            best = max(best, route, key=len)
            if not self._on_course(table, pending):
                continue
            if not pending and table.count <= self.answer.k:
                best = route
                break
            pairs = self._worth_trying(table, pending)
            if len(pairs) > 1:
                clusters = (tuple(sorted([self.kinds[item] for item in c])) for c in table.members)
                if (state := (pending, *sorted(clusters))) in visited:
                    continue
                visited.add(state)
            stack += [(table, pending, (*route, pair), len(pairs) > 1) for pair in reversed(pairs)]
        return {(number,): pair for number, pair in enumerate(best, 1)}

    def _merge(self, table: Table, pair: Pair, pending: int) -> int:
        """Make a merge, and strike off the claim that it meets, if any."""
        height = table.distance(*pair)
        table.merge(*pair)
        formed = group_of(self.run.items, table.members[pair[0]]) if pending else ()
        for bit, (group, given) in enumerate(self.answer.claims):
            if group == formed and pending >> bit & 1 and given.fits(height):
                return pending ^ 1 << bit
        return pending

    def _on_course(self, table: Table, pending: int) -> bool:
        """Say whether the next merge's height suits the level and the lowest pending claim."""
        if table.count == 1:
            return not pending
        coming = square(table.distance(*next(iter(table.closest()))))
        lowest = (pending & -pending).bit_length() - 1
        if pending and coming > self.answer.claims[lowest][1].high:
            return False
        if self.answer.height is None or table.count < self.answer.k:
            return True
        return (coming <= reach(self.answer.height)) == (table.count > self.answer.k)

    def _worth_trying(self, table: Table, pending: int) -> list[Pair]:
        """Return tied pairs such that, if any merge can lead to the answer, one of these can."""
        cut = self.answer.assignment if table.count > self.answer.k else [0] * len(self.kinds)
        side = [(cut[c[0]], self.inside[c[0]] & pending) for c in table.members]
        fitting = ((a, b) for a, b in table.closest() if side[a] == side[b])
        first = next(fitting, None)
        if first is None:
            return []
        ends = {self.kinds[table.members[row][0]][0] for row in first}
        twins = len(ends) == 1 and table.key(*first) == 0
        # Under single link, or among equal points, a merge never spoils another.
        if (table.linkage == "single" or twins) and not pending & self.loose:
            return [first]
        # One of the first pair must merge at this height, with a tied neighbour or a union of such
        # neighbours. Merges anywhere else can wait for that.
        tied = list(table.closest())
        self.budget.spend(len(tied) * (1 + table.count / 40))
        near = {row for a, b in tied if a in first or b in first for row in (a, b)}
        return [(a, b) for a, b in tied if a in near and b in near and side[a] == side[b]]
