"""The working of k-means."""

from collections.abc import Sequence
from functools import cached_property

from ..basics import layout
from ..basics.exact import Exact
from ..basics.layout import Outline, counted
from ..basics.notation import Notation, equation, worked
from ..distances.items import members_of
from ..runs.kmeans import KMeansRun
from ..runs.run import Place
from .working import Working


class KMeansWorking(Working[KMeansRun]):
    def heading(self) -> str:
        items = counted(self.items.count, "item")
        return f"k-means: {items}, k = {self.run.k}, {self.items.measure}"

    def distance_count(self) -> int:
        return self.items.count * self.run.k * self.run.last

    def steps(self) -> Outline:
        lines = self._start()
        for number in range(1, self.run.last + 1):
            lines += self.epoch(number)
        return [*lines, self._stop()]

    def overview(self) -> Outline:
        last = self.run.last
        sses = {n: self.run.sse(n) for n in range(1, last + 1) if n <= 8 or n > last - 8}
        decimal = self._decimals(*sses.values()).decimal
        rows = [[str(n), str(len(self.run.moved(n))), decimal(sse)] for n, sse in sses.items()]
        if len(sses) < last:
            rows.insert(8, ["...", "", ""])
        epochs = layout.columns([["epoch", "moved", "SSE"], *rows], right=True)
        return [*self._start(), [epochs], self._stop(), self._outcome(last)]

    def epoch(self, number: int) -> Outline:
        """Return one epoch's part."""
        if self.summary:
            moved = counted(len(self.run.moved(number)), "item")
            return [f"Epoch {number}: {moved} moved", self._outcome(number)]
        brief, written = self._centroid_notation(number).brief, self.run.points.written
        old = [list(map(brief, centroid)) for centroid in self.run.centroids(number - 1)]
        start = ", ".join(f"c{n} = {written(centroid)}" for n, centroid in enumerate(old, 1))
        places = [(number, item) for item in range(self.items.count)]
        ties = [self.tie(place) for place in places if place in self.run.ties]
        sse = f"SSE = {worked(self.run.sse(number), self.decimals)}"
        body = [*self._distances(number, old), *ties, *self._moves(number), *self._means(number)]
        return [f"Epoch {number}: {start}", [*body, sse]]

    def tie(self, place: Place) -> str:
        (epoch, item), chosen = place, self.run.ties[place]
        distances = self.run.ruler(epoch).distances(item)
        options = layout.listing(f"c{cluster + 1}" for cluster in self.run.tie_options(place))
        return (
            f"Tie in epoch {epoch}: {self.items.label(item)} is equally near {options}, at "
            f"{self.notation(*distances).brief(distances[chosen])}; it goes to K{chosen + 1}."
        )

    def centroid(self, epoch: int, cluster: int, members: Sequence[int]) -> str:
        """Return "c1 = (5 + 7)/2 = 6"."""
        notation, written = self._centroid_notation(epoch), self.run.points.written
        point = self.run.centroids(epoch)[cluster]
        forms = [written(map(form, point)) for form in (notation.brief, notation.decimal)]
        if not members:
            return f"K{cluster + 1} is empty, so c{cluster + 1} stays at {forms[0]}"
        if len(members) > 1 and not self.summary:
            axes = zip(*(self._coordinates[item] for item in members))
            sums = (" + ".join([first, *map(_term, rest)]) for first, *rest in axes)
            forms.insert(0, written(f"({total})/{len(members)}" for total in sums))
        return f"c{cluster + 1} = {equation(*forms)}"

    def _start(self) -> Outline:
        if self.run.assignment(0) and not self.summary:
            return ["Start: the means of the given clusters", self._means(0)]
        drawn = self.run.question.start.drawn
        return [drawn] if drawn else []

    def _stop(self) -> str:
        last, repeated = self.run.last, self.run.repeated_epoch()
        if repeated == last - 1:
            return f"Converged: no centroid moved in epoch {last}."
        if repeated is None:
            return f"Stopped after {counted(last, 'epoch')}, as asked."
        return f"Stopped in a cycle: epoch {last + 1} would repeat epoch {repeated + 1}."

    def _distances(self, epoch: int, centroids: list[list[str]]) -> Outline:
        """Return the table of distances, with each substitution first if the text is full."""
        ruler, lines = self.run.ruler(epoch), Outline()
        rows = [["item", *(f"to c{n}" for n in range(1, self.run.k + 1)), "cluster"]]
        for item, cluster in enumerate(self.run.assignment(epoch)):
            distances, name = ruler.distances(item), self.items.label(item)
            cells = list(map(self.notation(*distances).worked, distances))
            if self.full:
                for n, (centroid, cell) in enumerate(zip(centroids, cells), 1):
                    lines.append(f"d({name}, c{n}) = {self._formula(item, centroid)} = {cell}")
            marked = [f"{c} *" if d == distances[cluster] else c for c, d in zip(cells, distances)]
            rows.append([name, *marked, f"K{cluster + 1}"])
        return [*lines, layout.blocks(rows)]

    def _formula(self, item: int, centroid: Sequence[str]) -> str:
        gaps = [f"{x} - {_term(c)}" for x, c in zip(self._coordinates[item], centroid)]
        if self.items.squared:
            return f"sqrt({' + '.join(f'({gap})^2' for gap in gaps)})"
        return " + ".join(f"|{gap}|" for gap in gaps)

    def _moves(self, epoch: int) -> list[str]:
        old, new = self.run.assignment(epoch - 1), self.run.assignment(epoch)
        moved = self.run.moved(epoch) if old else []
        moves = [f"{self.items.label(i)} from K{old[i] + 1} to K{new[i] + 1}" for i in moved]
        return [f"Moved: {', '.join(moves)}"] if moves else []

    def _means(self, epoch: int) -> Outline:
        """Return each cluster beside, or else above, the sum that gives its centroid."""
        rows = [
            [f"K{c + 1} = {self.braced(members)}", self.centroid(epoch, c, members)]
            for c, members in enumerate(members_of(self.run.assignment(epoch), self.run.k))
        ]
        if max(map(layout.width, beside := layout.columns(rows))) <= layout.WIDTH - 2:
            return [beside]
        return [line for cluster, centroid in rows for line in Outline([cluster, [centroid]])]

    def _outcome(self, epoch: int) -> Outline:
        """Return sizes and centroids by column name, as Weka shows them, and the SSE."""
        points, centroids = self.run.points, self.run.centroids(epoch)[:12]
        rows = [["centroids", "all data", *(f"K{n + 1}" for n in range(len(centroids)))]]
        rows += [["(size)", *(str(n or "empty") for n in [points.count, *self.run.sizes(epoch)])]]
        for axis, *values in zip(points.axes[:20], points.mean(range(points.count)), *centroids):
            rows.append(
                [layout.shortened(axis.name), *map(self._decimals(*values).decimal, values)]
            )
        cut = [".centroids has the rest."] if self.run.k > 12 or len(points.axes) > 20 else []
        sse = self.run.sse(epoch)
        return [layout.blocks(rows, right=True), *cut, f"SSE = {self._decimals(sse).decimal(sse)}"]

    def _decimals(self, *numbers: Exact) -> Notation:
        return Notation(numbers, 4 if self.decimals is None else self.decimals)

    def _centroid_notation(self, epoch: int) -> Notation:
        """A centroid that moves, however little, must be seen to move."""
        both = self.run.centroids(max(epoch - 1, 0)) + self.run.centroids(epoch)
        return self.notation(*(x for centroid in both for x in centroid))

    @cached_property
    def _coordinates(self) -> list[tuple[str, ...]]:
        axes = zip(*map(self.run.points.point, range(self.items.count)))
        return list(zip(*(map(self.notation(*axis).brief, axis) for axis in axes)))


def _term(number: str) -> str:
    return f"({number})" if number.startswith("-") else number
