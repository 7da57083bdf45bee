"""The working of nearest-neighbour clustering."""

from ..basics.exact import as_compared
from ..basics.layout import FEW, Outline, counted, listing
from ..basics.notation import worked
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..runs.run import Place
from .working import Working


class NearestNeighbourWorking(Working[NearestNeighbourRun]):
    def heading(self) -> str:
        items, t = counted(self.items.count, "item"), self.run.question.threshold
        return f"Nearest neighbour: {items}, t = {worked(t, self.decimals)}, {self.items.measure}"

    def distance_count(self) -> int:
        return self.items.count * (self.items.count - 1) // 2

    def steps(self) -> Outline:
        lines = [line for item in range(self.items.count) for line in self.step(item)]
        return lines + self.overview()

    def overview(self) -> Outline:
        assignment, k = self.run.partition(self.items.count)
        return [f"Result: {counted(k, 'cluster')}", self.clusters(assignment, k)]

    def step(self, item: int) -> Outline:
        """Return the part that places one item."""
        (cluster, nearest, joined), name = self.run.decisions[item], self.items.label(item)
        members = [other for other in range(item + 1) if self.run.assignment[other] == cluster]
        fate = f"{name} {'joins' if joined else 'starts'} K{cluster + 1} = {self.braced(members)}"
        if nearest is None:
            return [f"Step 1: {fate}"]
        terms, smallest = self.compared(item, nearest, item <= FEW or self.full)
        lines: Outline = [", ".join(terms)] if len(terms) > 1 else []
        smallest = f"smallest: {smallest}" if item > 1 else smallest
        if (item + 1,) in self.run.ties:
            return [f"Step {item + 1}: {name}", [*lines, smallest, self.tie((item + 1,)), fate]]
        return [f"Step {item + 1}: {name}", [*lines, f"{smallest}, so {fate}"]]

    def compared(self, item: int, nearest: int, with_all: bool) -> tuple[list[str], str]:
        """Return "d(C, A) = 4" for each earlier item, and "d(C, B) = 2 <= 3" for the nearest."""
        label, others = self.items.label, range(item) if with_all else [nearest]
        distances = {other: self.items.distance(item, other) for other in others}
        t = as_compared(self.run.question.threshold, distances[nearest])
        notation = self.notation(t, *distances.values())
        terms = [f"d({label(item)}, {label(o)}) = {notation.worked(distances[o])}" for o in others]
        sign = "<=" if self.run.decisions[item].joined else ">"
        return terms, f"{terms[others.index(nearest)]} {sign} {notation.brief(t)}"

    def tie(self, place: Place) -> str:
        item, assignment = place[0] - 1, self.run.assignment
        key, nearest = self.items.nearest_before(item)
        first_in = {assignment[other]: other for other in reversed(nearest)}
        options = listing(f"{self.items.label(first_in[c])} in K{c + 1}" for c in sorted(first_in))
        distance = self.items.exact(key)
        return (
            f"Tie at step {item + 1}: {self.items.label(item)} is equally near {options}, at "
            f"{self.notation(distance).brief(distance)}; it joins K{assignment[item] + 1}."
        )
