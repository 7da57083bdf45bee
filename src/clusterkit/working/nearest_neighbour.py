"""The working of nearest-neighbour clustering."""

from collections.abc import Iterable
from itertools import chain

from ..algorithms.ties import Place
from ..items.precision import FEW
from ..printing.layout import Outline
from ..printing.notation import Notation
from ..printing.words import counted, listing
from ..runs.nearest_neighbour import NearestNeighbourRun
from .base import Working


class NearestNeighbourWorking(Working):
    """Writes out each step: an item's distances, the smallest, and where the item goes."""

    algorithm = "Nearest neighbour"
    run: NearestNeighbourRun

    def question(self) -> str:
        places = self.decimals if self.is_summary else self.places
        t, is_root, _ = self.run.question.threshold
        return f"t = {Notation([t], places, roots=is_root).worked(t)}"

    def distance_count(self) -> int:
        return sum(range(self.items.count))

    def every_step(self) -> Outline:
        steps = chain.from_iterable(map(self.step, range(self.items.count)))
        return [*steps, *self.summary()]

    def summary(self) -> Outline:
        clusters = self.run.clusters()
        return [f"Result: {counted(len(clusters), 'cluster')}", list(self.clusters(clusters))]

    def step(self, item: int) -> Outline:
        """Return the part that places one item."""
        step = self.run.steps[item]
        number = item + 1
        name = self.label(item)
        members = self.run.clusters(number)[step.cluster]
        verb = "joins" if step.joined else "starts"
        fate = f"{name} {verb} {self.cluster(step.cluster, members)}"
        if number == 1:
            return [f"Step 1: {fate}"]
        shown = range(item) if item <= FEW or self.full else [step.nearest]
        terms, smallest = self.compared(item, shown)
        if item > 1:
            smallest = f"smallest: {smallest}"
        body: Outline = [", ".join(terms)] if len(terms) > 1 else []
        if (number,) in self.ties.choices:
            body += [smallest, self.tie((number,)), fate]
        else:
            body.append(f"{smallest}, so {fate}")
        return [f"Step {number}: {name}", body]

    def compared(self, item: int, others: Iterable[int]) -> tuple[list[str], str]:
        """Return "d(C, A) = 4" for some earlier items, and "d(C, B) = 2 <= 3" for the nearest."""
        step = self.run.steps[item]
        distances = {other: self.items.between(item, other) for other in others}
        # What ties with t must print as it does, and not with digits enough to tell them apart.
        threshold = self.run.question.threshold
        tied = threshold.tied_among(distances.values(), self.ties)
        untied = [distance for distance in distances.values() if distance not in tied]
        t = distances[step.nearest] if distances[step.nearest] in tied else threshold.value
        notation = self.notation(t, *untied)
        name = self.label(item)
        terms = {}
        for other, distance in distances.items():
            pair = f"d({name}, {self.label(other)})"
            terms[other] = f"{pair} = {notation.worked(distance)}"
        sign = "<=" if step.joined else ">"
        limit = notation.brief(t, as_root=threshold.is_root)
        smallest = f"{terms[step.nearest]} {sign} {limit}"
        return list(terms.values()), smallest

    def tie(self, place: Place) -> str:
        (number,) = place
        item = number - 1
        step = self.run.steps[item]
        nearest = self.run.tied_clusters(item)
        options = [f"{self.label(nearest[cluster])} in K{cluster + 1}" for cluster in nearest]
        distance = self.items.between(item, step.nearest)
        printed = self.notation(distance).brief(distance)
        tied = f"{self.label(item)} is equally near {listing(options)}, at {printed}"
        return f"Tie at step {number}: {tied}; it joins K{step.cluster + 1}."

    def tie_options(self, place: Place) -> Iterable[int]:
        return self.run.tied_clusters(item=place[0] - 1)
