"""The working of nearest-neighbour clustering."""

from ..data.exact import as_compared
from ..data.layout import FEW, counted, indented, listing
from ..runs.nearest_neighbour import NearestNeighbourRun
from ..runs.run import Place
from .working import Working, all_wrapped, cluster_lines


class NearestNeighbourWorking(Working[NearestNeighbourRun]):
    def heading(self) -> str:
        items, t = counted(self.items.count, "item"), self.worked(self.run.question.threshold)
        return f"Nearest neighbour: {items}, t = {t}, {self.items.measure}"

    def distance_count(self) -> int:
        return self.items.count * (self.items.count - 1) // 2

    def steps(self) -> list[str]:
        return [
            line for item in range(self.items.count) for line in self.step(item)
        ] + self.overview()

    def overview(self) -> list[str]:
        k = max(self.run.assignment) + 1
        clusters = cluster_lines(self.items, self.run.assignment, k, self.summary)
        return [f"Result: {counted(k, 'cluster')}", *indented(clusters)]

    def step(self, item: int) -> list[str]:
        """Return the part that places one item."""
        (cluster, nearest, joined), name = self.run.decisions[item], self.items.label(item)
        if nearest is None:
            return all_wrapped([f"Step 1: {name} starts K1 = {self.braced([item])}"])
        listed = range(item) if item <= FEW or self.full else [nearest]
        distances = {other: self.items.distance(item, other) for other in listed}
        smallest = distances[nearest]
        t = as_compared(self.run.question.threshold, smallest)
        notation = self.notation(t, *distances.values())
        terms = {
            o: f"d({name}, {self.items.label(o)}) = {notation.worked(d)}"
            for o, d in distances.items()
        }
        members = [other for other in range(item + 1) if self.run.assignment[other] == cluster]
        outcome = (
            f"{name} {'joins' if joined else 'starts'} K{cluster + 1} = {self.braced(members)}"
        )
        lines = [", ".join(terms.values())] if len(terms) > 1 else []
        comparison = f"{terms[nearest]} {'<=' if joined else '>'} {notation.brief(t)}"
        if (item + 1,) in self.run.ties:
            lines += [f"smallest: {comparison}", self.tie((item + 1,)), outcome]
        else:
            lines += [f"{'smallest: ' * (item > 1)}{comparison}, so {outcome}"]
        return [f"Step {item + 1}: {name}", *indented(all_wrapped(lines))]

    def tie(self, place: Place) -> str:
        item, assignment = place[0] - 1, self.run.assignment
        key, nearest = self.items.nearest_before(item)
        first_in = {assignment[other]: other for other in reversed(nearest)}
        options = listing(f"{self.items.label(first_in[c])} in K{c + 1}" for c in sorted(first_in))
        return (
            f"Tie at step {item + 1}: {self.items.label(item)} is equally near {options}, at "
            f"{self.notation(d := self.items.exact(key)).brief(d)}; it joins K{assignment[item] + 1}."
        )
