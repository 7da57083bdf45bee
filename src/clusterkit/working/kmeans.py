"""The working of k-means."""

from functools import cached_property
from typing import Any

from ..algorithms.kmeans import mean
from ..printing.layout import (
    WIDTH,
    Outline,
    abridged,
    blocks,
    columns,
    counted,
    listing,
    shortened,
    width,
)
from ..printing.notation import Notation, equation
from .base import Working

_FORMULAE = {  # for each metric: a term, what joins the terms, and what goes round them
    "euclidean": ("({})^2", " + ", "sqrt({})"),
    "squared": ("({})^2", " + ", "{}"),
    "manhattan": ("|{}|", " + ", "{}"),
    "chebyshev": ("|{}|", ", ", "max({})"),
}


class KMeansWorking(Working):
    """`steps` has each epoch's assignment and centroids, after those of the start."""

    def question(self) -> str:
        return f"k = {len(self.steps[0][1])}"

    def in_full(self) -> Outline:
        lines = [line for number in range(1, len(self.steps)) for line in self.epoch(number)]
        return [*self._start(), *lines, self._stop()]

    def overview(self) -> Outline:
        last = self.trace._epoch
        sses = {n: self.trace._sse(n) for n in range(1, last + 1) if n <= 8 or n > last - 8}
        decimal = self._decimals(*sses.values(), power=2)
        rows = [[str(n), str(len(self.trace._moved(n))), decimal(sse)] for n, sse in sses.items()]
        rows[8:8] = [["...", "", ""]] if len(sses) < last else []
        epochs = columns([["epoch", "moved", "SSE"], *rows], right=True)
        return [*self._start(), [epochs], self._stop(), self._outcome(last)]

    def epoch(self, number: int) -> Outline:
        """Return one epoch's part."""
        (before, _), (after, _) = self.steps[number - 1 : number + 1]
        moved, old = self.trace._moved(number), self.old_centroids(number)
        if self.summary:
            return [f"Epoch {number}: {counted(len(moved), 'item')} moved", self._outcome(number)]
        start = ", ".join(f"c{n} = {self.items.written(point)}" for n, point in enumerate(old, 1))
        moves = (f"{self.label(i)} from K{before[i] + 1} to K{after[i] + 1}" for i in moved)
        body = self._distances(number, old)
        body += [self.tie(place) for place in self.ties.choices if place[0] == number]
        body += [f"Moved: {', '.join(moves)}" if before and moved else "", *self._means(number)]
        sse = self.notation(value := self.trace._sse(number), power=2).worked(value)
        return [f"Epoch {number}: {start}", [*body, f"SSE = {sse}"]]

    def tie(self, place: tuple[int, int]) -> str:
        """Return a sentence with a tie's options and choice."""
        (epoch, item), chosen, at = place, self.ties.choices[place], self.trace._distances(*place)
        options = listing(f"c{cluster + 1}" for cluster in self.ties.smallest(at))
        near = f"equally near {options}, at {self.notation(*at).brief(at[chosen])}"
        return f"Tie in epoch {epoch}: {self.label(item)} is {near}; it goes to K{chosen + 1}."

    def old_centroids(self, epoch: int) -> list[list[str]]:
        """Print the coordinates of the centroids that an epoch began with."""
        brief = self._centroid_notation(epoch).brief
        return [list(map(brief, centroid)) for centroid in self.steps[epoch - 1][1]]

    def centroids(self, epoch: int) -> list[list[str]]:
        """Return "K1 = {5, 7}" and "c1 = (5 + 7)/2 = 6" for each cluster."""
        notation, written, rows = self._centroid_notation(epoch), self.items.written, []
        for n, members in enumerate(self.trace._members(epoch), 1):
            point = self.steps[epoch][1][n - 1]
            forms = [written(map(form, point)) for form in (notation.brief, notation.decimal)]
            if len(members) > 1 and not self.summary:
                axes = zip(*(self._coordinates[item] for item in members))
                sums = (" + ".join([first, *map(_term, rest)]) for first, *rest in axes)
                forms.insert(0, written(f"({terms})/{len(members)}" for terms in sums))
            empty = "" if members else f"K{n} is empty, so c{n} stays at {forms[0]}"
            rows.append([f"K{n} = {self.braced(members)}", empty or f"c{n} = {equation(*forms)}"])
        return rows

    def _start(self) -> Outline:
        if self.steps[0][0] and not self.summary:
            return ["Start: the means of the given clusters", self._means(0)]
        state, drawn = self.trace._drawn or (None, [])
        line = f"Seeds drawn from {'the items' if drawn else 'normals'}, with random_state={state}"
        line += f": {abridged(drawn, self.label)}" if drawn else ""
        return [] if state is None else [line]

    def _stop(self) -> str:
        last, (*earlier, (_, final)) = self.trace._epoch, self.steps
        if self.trace.converged:
            return f"Converged: no centroid moved in epoch {last}."
        for number, (_, centroids) in enumerate(earlier, 1):
            if self.ties.same(final, centroids):
                return f"Stopped in a cycle: epoch {last + 1} would repeat epoch {number}."
        return f"Stopped after {counted(last, 'epoch')}, as asked."

    def _distances(self, epoch: int, centroids: list[list[str]]) -> Outline:
        """Return the table of distances, with each substitution first if the text is full."""
        rows, lines = [["item", *(f"to c{n + 1}" for n in range(len(centroids))), "cluster"]], []
        metric = "manhattan" if self.items.measure == "absolute distance" else self.items.metric
        for item, cluster in enumerate(self.steps[epoch][0]):
            distances, name = self.trace._distances(epoch, item), self.label(item)
            cells = list(map(self.notation(*distances).worked, distances))
            for n, centroid in enumerate(centroids if self.full and metric else []):
                term, joint, whole = _FORMULAE[metric]
                gaps = (f"{x} - {_term(c)}" for x, c in zip(self._coordinates[item], centroid))
                formula = whole.format(joint.join(map(term.format, gaps)))
                lines.append(f"d({name}, c{n + 1}) = {formula} = {cells[n]}")
            for nearest in self.ties.smallest(distances):
                cells[nearest] += " *"
            rows.append([name, *cells, f"K{cluster + 1}"])
        return [*lines, blocks(rows)]

    def _means(self, epoch: int) -> Outline:
        """Return each cluster beside, or else above, the sum that gives its centroid."""
        beside = columns(rows := self.centroids(epoch))
        above = [line for cluster, centroid in rows for line in Outline([cluster, [centroid]])]
        return [beside] if max(map(width, beside)) <= WIDTH - 2 else above

    def _outcome(self, epoch: int) -> Outline:
        """Return sizes and centroids by column name, as Weka shows them, and the SSE."""
        axes, centroids, sse = self.items.axes, self.steps[epoch][1], self.trace._sse(epoch)
        sizes = [str(len(members) or "empty") for members in self.trace._members(epoch)[:12]]
        heads = ["centroids", "all data", *(f"K{n + 1}" for n in range(len(sizes)))]
        rows = [heads, ["(size)", str(self.count), *sizes]]
        for axis, *values in zip(axes[:20], mean(self.items.points), *centroids[:12]):
            rows.append([shortened(axis), *map(self._decimals(*values, power=1), values)])
        cut = ".centroids has the rest." if centroids[12:] or axes[20:] else ""
        return [blocks(rows, right=True), cut, f"SSE = {self._decimals(sse, power=2)(sse)}"]

    def _decimals(self, *numbers: Any, power: int) -> Any:
        places = 4 if self.decimals is None else self.decimals
        return Notation(numbers, places, self.items.ties(power=power)).decimal

    def _centroid_notation(self, epoch: int) -> Notation:
        """A centroid that moves, however little, must be seen to move."""
        both = self.steps[max(epoch - 1, 0)][1] + self.steps[epoch][1]
        return self.notation(*(x for centroid in both for x in centroid), power=1)

    @cached_property
    def _coordinates(self) -> list[tuple[str, ...]]:
        return list(zip(*(map(self.notation(*xs, power=1).brief, xs) for xs in self.items.numbers)))


def _term(number: str) -> str:
    return f"({number})" if number.startswith("-") else number
