"""The working of k-means."""

from collections.abc import Sequence
from functools import cached_property

from ..data.centroids import mean, members_of
from ..data.exact import Exact
from ..data.layout import (
    WIDTH,
    blocks,
    columns,
    counted,
    indented,
    label,
    listing,
    shortened,
    width,
)
from ..data.notation import Notation, equation
from ..runs.kmeans import KMeansRun
from ..runs.run import Place
from .working import Working, all_wrapped


class KMeansWorking(Working[KMeansRun]):
    def heading(self) -> str:
        items = counted(self.items.count, "item")
        return f"k-means: {items}, k = {self.run.k}, {self.items.measure}"

    def distance_count(self) -> int:
        return self.items.count * self.run.k * self.run.last

    def steps(self) -> list[str]:
        lines = self._drawn()
        if self.run.assignment(0):
            lines += ["Start: the means of the given clusters", *indented(self._means(0))]
        for number in range(1, self.run.last + 1):
            lines += self.epoch(number)
        return lines + self._stop()

    def overview(self) -> list[str]:
        last = self.run.last
        shown = [*range(1, last + 1)] if last <= 15 else [*range(1, 8), *range(last - 6, last + 1)]
        sses = list(map(self.run.sse, shown))
        notation = self._decimals(*sses)
        rows = [
            [str(epoch), str(len(self.run.moved(epoch))), notation.decimal(sse)]
            for epoch, sse in zip(shown, sses)
        ]
        if len(shown) < last:
            rows.insert(7, ["...", "", ""])
        epochs = columns([["epoch", "moved", "SSE"], *rows], right=True)
        return [*self._drawn(), *indented(epochs), *self._stop(), *self._outcome(last)]

    def epoch(self, number: int) -> list[str]:
        """Return one epoch's part."""
        if self.summary:
            moved = counted(len(self.run.moved(number)), "item")
            return [f"Epoch {number}: {moved} moved", *indented(self._outcome(number))]
        brief = self._centroid_notation(number).brief
        old = [self.run.points.written(map(brief, c)) for c in self.run.centroids(number - 1)]
        start = ", ".join(f"c{cluster} = {point}" for cluster, point in enumerate(old, 1))
        places = [(number, item) for item in range(self.items.count)]
        ties = all_wrapped(self.tie(place) for place in places if place in self.run.ties)
        sse = f"SSE = {self.worked(self.run.sse(number))}"
        body = [*self._distances(number), *ties, *self._means(number), sse]
        return [*all_wrapped([f"Epoch {number}: {start}"]), *indented(body)]

    def tie(self, place: Place) -> str:
        (epoch, item), chosen = place, self.run.ties[place]
        distances = self.run.ruler(epoch).distances(item)
        options = listing(f"c{cluster + 1}" for cluster in self.run.tie_options(place))
        return (
            f"Tie in epoch {epoch}: {self.items.label(item)} is equally near {options}, at "
            f"{self.notation(*distances).brief(distances[chosen])}; it goes to K{chosen + 1}."
        )

    def _drawn(self) -> list[str]:
        drawn = self.run.question.start.drawn
        return all_wrapped([f"Seeds drawn with {drawn}"] if drawn else [])

    def _stop(self) -> list[str]:
        last, repeated = self.run.last, self.run.repeated_epoch()
        if repeated == last - 1:
            return [f"Converged: no centroid moved in epoch {last}."]
        if repeated is None:
            return [f"Stopped after {counted(last, 'epoch')}, as asked."]
        return [f"Stopped in a cycle: epoch {last + 1} would repeat epoch {repeated + 1}."]

    def _distances(self, epoch: int) -> list[str]:
        """Return the table of distances, with each substitution first if the text is full."""
        ruler, before = self.run.ruler(epoch), self.run.assignment(epoch - 1)
        brief = self._centroid_notation(epoch).brief
        centroids = [
            [_term(brief(x)) for x in c] for c in self.run.centroids(epoch - 1) if self.full
        ]
        rows = [["item", *(f"to c{n}" for n in range(1, self.run.k + 1)), "cluster"]]
        substitutions = []
        for item, cluster in enumerate(self.run.assignment(epoch)):
            distances, name = ruler.distances(item), self.items.label(item)
            cells = list(map(self.notation(*distances).worked, distances))
            for number, (centroid, cell) in enumerate(zip(centroids, cells), 1):
                substitutions.append(
                    f"d({name}, c{number}) = {self._formula(item, centroid)} = {cell}"
                )
            marked = [c + " *" * (d == distances[cluster]) for c, d in zip(cells, distances)]
            was = f" (was K{before[item] + 1})" if before and before[item] != cluster else ""
            rows.append([name, *marked, f"K{cluster + 1}{was}"])
        return all_wrapped(substitutions) + blocks(rows)

    def _formula(self, item: int, centroid: Sequence[str]) -> str:
        gaps = [f"{x} - {c}" for x, c in zip(self._coordinates[item], centroid)]
        if self.items.squared:
            return f"sqrt({' + '.join(f'({gap})^2' for gap in gaps)})"
        return " + ".join(f"|{gap}|" for gap in gaps)

    def _means(self, epoch: int) -> list[str]:
        """Return each cluster beside, or else above, the sum that gives its centroid."""
        clusters = members_of(self.run.assignment(epoch), self.run.k)
        notation, written = self._centroid_notation(epoch), self.run.points.written
        rows = []
        for number, (members, centroid) in enumerate(zip(clusters, self.run.centroids(epoch)), 1):
            forms = [written(map(form, centroid)) for form in (notation.brief, notation.decimal)]
            if len(members) > 1:
                axes = zip(*(self._coordinates[item] for item in members))
                sums = (" + ".join([first, *map(_term, rest)]) for first, *rest in axes)
                forms.insert(0, written(f"({total})/{len(members)}" for total in sums))
            value = (
                f"= {equation(*forms)}" if members else f"stays at {forms[0]}: K{number} is empty"
            )
            rows.append([f"K{number} = {self.braced(members)}", f"c{number} {value}"])
        if max(map(width, beside := columns(rows))) <= WIDTH - 2:
            return beside
        return [line for a, b in rows for line in all_wrapped([a]) + indented(all_wrapped([b]))]

    def _outcome(self, epoch: int) -> list[str]:
        """Return sizes and centroids by column name, as Weka shows them, and the SSE."""
        points, centroids = self.run.points, self.run.centroids(epoch)[:12]
        sizes = [str(size or "empty") for size in self.run.sizes(epoch)[:12]]
        rows = [["centroids", "all data", *(f"K{n + 1}" for n in range(len(centroids)))]]
        rows.append(["(size)", str(points.count), *sizes])
        for axis, *values in zip(points.axes[:20], mean(points, range(points.count)), *centroids):
            rows.append(
                [shortened(label(axis.name)), *map(self._decimals(*values).decimal, values)]
            )
        cut = ["(.centroids has the rest)"] * (self.run.k > 12 or len(points.axes) > 20)
        sse = self.run.sse(epoch)
        return [
            *indented(blocks(rows, right=True) + cut),
            f"SSE = {self._decimals(sse).decimal(sse)}",
        ]

    def _decimals(self, *numbers: Exact) -> Notation:
        return Notation(numbers, 4 if self.decimals is None else self.decimals)

    def _centroid_notation(self, epoch: int) -> Notation:
        """A centroid that moves, however little, must be seen to move."""
        both = self.run.centroids(max(epoch - 1, 0)) + self.run.centroids(epoch)
        return self.notation(*(x for centroid in both for x in centroid))

    @cached_property
    def _coordinates(self) -> list[list[str]]:
        points = list(map(self.run.points.point, range(self.items.count)))
        notations = [self.notation(*column) for column in zip(*points)]
        return [[notation.brief(x) for notation, x in zip(notations, point)] for point in points]


def _term(number: str) -> str:
    return f"({number})" if number.startswith("-") else number
