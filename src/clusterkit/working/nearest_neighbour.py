"""The working of nearest-neighbour clustering."""

from ..printing.layout import FEW, Outline, counted, listing
from ..printing.notation import Notation
from .base import Working


class NearestNeighbourWorking(Working):
    """Item i is placed at step i + 1."""

    def question(self) -> str:
        t, places = self.trace._threshold, self.decimals if self.summary else self.places
        return f"t = {Notation([t], places, roots=self.trace._is_root).worked(t)}"

    def in_full(self) -> Outline:
        return [line for item in range(self.count) for line in self.step(item)] + self.overview()

    def overview(self) -> Outline:
        clusters = self.trace._members()
        return [f"Result: {counted(len(clusters), 'cluster')}", self.clusters(clusters)]

    def step(self, item: int) -> Outline:
        """Return the part that places one item."""
        (cluster, _, joined), name = self.steps[item], self.label(item)
        members = [other for other in range(item + 1) if self.steps[other][0] == cluster]
        fate = f"{name} {'joins' if joined else 'starts'} K{cluster + 1} = {self.braced(members)}"
        if not item:
            return [f"Step 1: {fate}"]
        *terms, smallest = self.compared(item, with_all=item <= FEW or self.full)
        smallest = f"smallest: {smallest}" if item > 1 else smallest
        tie = self.tie((item + 1,)) if (item + 1,) in self.ties.choices else ""
        ending = [smallest, tie, fate] if tie else [f"{smallest}, so {fate}"]
        return [f"Step {item + 1}: {name}", [", ".join(terms) if terms[1:] else "", *ending]]

    def compared(self, item: int, with_all: bool) -> list[str]:
        """Return "d(C, A) = 4" for each earlier item, then "d(C, B) = 2 <= 3" for the nearest."""
        (_, nearest, joined), t, name = self.steps[item], self.trace._threshold, self.label(item)
        to = {o: self.items.between(item, o) for o in (range(item) if with_all else [nearest])}
        t = to[nearest] if joined and t <= self.ties.reach(to[nearest]) else t  # a tie prints alike
        notation = self.notation(t, *to.values())
        terms = {o: f"d({name}, {self.label(o)}) = {notation.worked(d)}" for o, d in to.items()}
        limit = f"{'<=' if joined else '>'} {notation.brief(t, root=self.trace._is_root)}"
        return [*terms.values(), f"{terms[nearest]} {limit}"]

    def tie(self, place: tuple[int]) -> str:
        """Return a sentence with a tie's options and choice."""
        item, (cluster, nearest, _) = place[0] - 1, self.steps[place[0] - 1]
        options = (f"{self.label(o)} in K{c + 1}" for c, o in self.trace._options(place).items())
        distance = self.items.between(item, nearest)
        near = f"equally near {listing(options)}, at {self.notation(distance).brief(distance)}"
        return f"Tie at step {item + 1}: {self.label(item)} is {near}; it joins K{cluster + 1}."
