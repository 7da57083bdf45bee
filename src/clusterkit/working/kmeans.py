"""The working of k-means, and its way of writing a centroid."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number, Point
from ..algorithms.kmeans import mean
from ..algorithms.ties import Place, Ties
from ..items.points import Points
from ..items.precision import SquaredTies
from ..printing.layout import INDENT, WIDTH, Outline, blocks, columns
from ..printing.notation import Notation
from ..printing.words import abridged, counted, equation, listing, shortened, width
from ..runs.kmeans import EpochRecord, KMeansRun
from .base import CLUSTERS_IN_SUMMARY, Working

EPOCHS_AT_EACH_END = 8  # of a summary's table
AXES_IN_SUMMARY = 20


class PointWriter:
    """Prints coordinates to some decimal `places` or, with None, as fractions."""

    def __init__(self, items: Points, places: int | None) -> None:
        self.items = items
        self.places = places

    def notation(self, numbers: Iterable[Number], kind: type[Ties] = Ties) -> Notation:
        """Return a notation for some coordinates or, by `SquaredTies`, SSEs."""
        return Notation(numbers, self.places, self.items.precision.point_noise(kind))

    @cached_property
    def coordinates(self) -> list[tuple[str, ...]]:
        """Each item's printed coordinates."""
        printed = [map(self.notation(column).brief, column) for column in self.items.numbers]
        return list(zip(*printed))

    def brief(self, point: Point, notation: Notation) -> str:
        """Return "(11/3, 9)"."""
        return self.items.written(map(notation.brief, point))

    def worked(self, point: Point, notation: Notation) -> str:
        """Return "(11/3, 9) = (3.67, 9)"."""
        rounded = self.items.written(map(notation.decimal, point))
        return equation(self.brief(point, notation), rounded)

    def sums(self, members: Cluster) -> str:
        """Return "((2 + 1)/2, (5 + 2)/2)"."""
        means = []
        for first, *others in zip(*[self.coordinates[item] for item in members]):
            terms = " + ".join([first, *map(_after_a_sign, others)])
            means.append(f"({terms})/{len(members)}")
        return self.items.written(means)


class KMeansWorking(Working):
    """Writes out each epoch: the table of distances, the new centroids and the SSE."""

    algorithm = "k-means"
    run: KMeansRun
    items: Points

    def question(self) -> str:
        return f"k = {self.run.question.k}"

    def distance_count(self) -> int:
        return self.items.count * self.run.question.k * len(self.run.epochs)

    def every_step(self) -> Outline:
        epochs = chain.from_iterable(map(self.epoch, self.run.epochs))
        return [*self._start(), *epochs, self._stop()]

    def summary(self) -> Outline:
        epochs = self.run.epochs
        is_cut_short = len(epochs) > 2 * EPOCHS_AT_EACH_END
        if is_cut_short:
            epochs = epochs[:EPOCHS_AT_EACH_END] + epochs[-EPOCHS_AT_EACH_END:]
        sses = [epoch.sse() for epoch in epochs]
        rows = [["epoch", "moved", "SSE"]]
        for epoch, sse in zip(epochs, self._decimals(sses, SquaredTies)):
            rows.append([str(epoch.number), str(len(epoch.moved())), sse])
        if is_cut_short:
            rows.insert(-EPOCHS_AT_EACH_END, ["...", "", ""])
        outcome = self._outcome(self.run.last, sses[-1])
        return [*self._start(), [columns(rows, right=True)], self._stop(), outcome]

    def epoch(self, epoch: EpochRecord) -> Outline:
        """Return one epoch's part."""
        sse = epoch.sse()
        if self.is_summary:
            moved = counted(len(epoch.moved()), "item")
            return [f"Epoch {epoch.number}: {moved} moved", self._outcome(epoch, sse)]
        old = self.old_centroids(epoch)
        written = map(self.items.written, old)
        start = ", ".join(f"c{n} = {centroid}" for n, centroid in enumerate(written, 1))
        body = self._distances(epoch, old)
        body += [self.tie(place) for place in self.ties.choices if place[0] == epoch.number]
        body += [self._moves(epoch), *self._means(epoch)]
        body.append(f"SSE = {self.sse_notation(sse).worked(sse)}")
        return [f"Epoch {epoch.number}: {start}", body]

    def tie(self, place: Place) -> str:
        number, item = place
        chosen = self.ties.choices[place]
        distances = self.run.epochs[number - 1].distances(item)
        options = listing(f"c{cluster + 1}" for cluster in self.ties.smallest(distances))
        distance = self.notation(*distances).brief(distances[chosen])
        tied = f"{self.label(item)} is equally near {options}, at {distance}"
        return f"Tie in epoch {number}: {tied}; it goes to K{chosen + 1}."

    def tie_options(self, place: Place) -> list[int]:
        return self.run.tied_clusters(*place)

    def sse_notation(self, *sses: Number) -> Notation:
        """Return a notation for some sums of squares."""
        return self._writer.notation(sses, SquaredTies)

    def old_centroids(self, epoch: EpochRecord) -> list[list[str]]:
        """Print the coordinates of the centroids that an epoch began with."""
        brief = self._centroid_notation(epoch).brief
        return [list(map(brief, centroid)) for centroid in epoch.old_centroids]

    def new_centroids(self, epoch: EpochRecord) -> list[str]:
        """Return a line such as "c1 = (5 + 7)/2 = 6" for each cluster."""
        notation = self._centroid_notation(epoch)
        lines = []
        for n, (members, centroid) in enumerate(zip(epoch.clusters(), epoch.centroids), 1):
            worked = self._writer.worked(centroid, notation)
            if len(members) > 1 and not self.is_summary:
                worked = f"{self._writer.sums(members)} = {worked}"
            if members:
                lines.append(f"c{n} = {worked}")
            else:
                place = self._writer.brief(centroid, notation)
                lines.append(f"K{n} is empty, so c{n} stays at {place}")
        return lines

    def _start(self) -> Outline:
        start = self.run.question.start
        if start.assignment and not self.is_summary:
            means = self._means(self.run.question.epoch_zero())
            return ["Start: the means of the given clusters", means]
        if start.drawn_items:
            drawn = abridged(start.drawn_items, self.label)
            return [f"Seeds drawn from the items, with random_state={start.random_state}: {drawn}"]
        if start.random_state is not None:
            return [f"Seeds drawn from normals, with random_state={start.random_state}"]
        return []

    def _stop(self) -> str:
        last = self.run.last
        if self.run.converged():
            return f"Converged: no centroid moved in epoch {last.number}."
        for epoch in self.run.epochs:
            if self.ties.same(last.centroids, epoch.old_centroids):
                repeat = f"epoch {last.number + 1} would repeat epoch {epoch.number}"
                return f"Stopped in a cycle: {repeat}."
        return f"Stopped after {counted(last.number, 'epoch')}, as asked."

    def _distances(self, epoch: EpochRecord, centroids: list[list[str]]) -> Outline:
        """Return the table of distances, with each substitution first if the text is full."""
        substitutions: Outline = []
        headings = [f"to c{cluster + 1}" for cluster in range(len(centroids))]
        rows = [["item", *headings, "cluster"]]
        for item, cluster in enumerate(epoch.assignment):
            distances = epoch.distances(item)
            cells = list(map(self.notation(*distances).worked, distances))
            if self.full and self.items.metric.formula:
                substitutions += self._substitutions(item, centroids, cells)
            for nearest in self.ties.smallest(distances):
                cells[nearest] += " *"
            rows.append([self.label(item), *cells, f"K{cluster + 1}"])
        return [*substitutions, blocks(rows)]

    def _substitutions(self, item: int, centroids: list[list[str]], results: list[str]) -> Outline:
        """Return a line such as "d(A, c1) = |5 - 3| = 2" for each centroid."""
        metric = self.items.metric
        name = self.label(item)
        lines: Outline = []
        for n, (centroid, result) in enumerate(zip(centroids, results), 1):
            pairs = list(zip(self._writer.coordinates[item], map(_after_a_sign, centroid)))
            sums = [[term.format(p=p, q=q) for p, q in pairs] for term in metric.terms]
            worked = metric.formula.format(*map(metric.joint.join, sums))
            lines.append(f"d({name}, c{n}) = {worked} = {result}")
        return lines

    def _moves(self, epoch: EpochRecord) -> str:
        if not epoch.old_assignment:
            return ""
        moves = []
        for item in epoch.moved():
            old = epoch.old_assignment[item] + 1
            new = epoch.assignment[item] + 1
            moves.append(f"{self.label(item)} from K{old} to K{new}")
        return f"Moved: {', '.join(moves)}" if moves else ""

    def _means(self, epoch: EpochRecord) -> Outline:
        """Return each cluster beside, or else above, the sum that gives its centroid."""
        clusters = self.clusters(epoch.clusters())
        rows = list(zip(clusters, self.new_centroids(epoch)))
        beside = columns(rows)
        if max(map(width, beside)) <= WIDTH - len(INDENT):
            return [beside]
        above: Outline = []
        for cluster, centroid in rows:
            above += [cluster, [centroid]]
        return above

    def _outcome(self, epoch: EpochRecord, sse: Number) -> Outline:
        """Return sizes and centroids by column name, as Weka shows them, and the SSE."""
        clusters = epoch.clusters()[:CLUSTERS_IN_SUMMARY]
        centroids = epoch.centroids[:CLUSTERS_IN_SUMMARY]
        axes = self.items.axes[:AXES_IN_SUMMARY]
        headings = [f"K{cluster + 1}" for cluster in range(len(clusters))]
        sizes = [str(len(members) or "empty") for members in clusters]
        rows = [["centroids", "all data", *headings]]
        rows.append(["(size)", str(self.items.count), *sizes])
        for axis, *values in zip(axes, mean(self.items.points), *centroids):
            rows.append([shortened(axis), *self._decimals(values)])
        lines: Outline = [blocks(rows, right=True)]
        if centroids != epoch.centroids or axes != self.items.axes:
            lines.append(".centroids has the rest.")
        return [*lines, f"SSE = {self._decimals([sse], SquaredTies)[0]}"]

    def _decimals(self, numbers: Sequence[Number], kind: type[Ties] = Ties) -> list[str]:
        """Print coordinates or, by `SquaredTies`, SSEs, as a summary does."""
        places = 4 if self.decimals is None else self.decimals
        notation = Notation(numbers, places, self.items.precision.point_noise(kind))
        return list(map(notation.decimal, numbers))

    def _centroid_notation(self, epoch: EpochRecord) -> Notation:
        """A centroid that moves, however little, must be seen to move."""
        both = chain(*epoch.old_centroids, *epoch.centroids)
        return self._writer.notation(both)

    @cached_property
    def _writer(self) -> PointWriter:
        return PointWriter(self.items, self.places)


def _after_a_sign(number: str) -> str:
    return f"({number})" if number.startswith("-") else number
