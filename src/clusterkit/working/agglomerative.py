"""The working of agglomerative clustering."""

from functools import cached_property
from itertools import chain
from math import comb

from ..algorithms.agglomerative import Cluster, Merge
from ..algorithms.distances import Number
from ..algorithms.ties import Place
from ..items.matrix import Matrix
from ..items.points import Points
from ..printing.layout import Block, Outline, columns
from ..printing.notation import Notation
from ..printing.words import abridged, counted
from ..runs.agglomerative import AgglomerativeRun
from ..runs.clusters import centroid_of
from .base import Working
from .dendrogram import text_dendrogram
from .kmeans import PointWriter
from .matrix import upper_triangle

MERGES_IN_SUMMARY = 10
MOST_LISTED = 8  # a tie's options, or the clusters in a summary's triple
MOST_CROSS_PAIRS = 12  # that average link lists, in place of its formula


class AgglomerativeWorking(Working):
    """Writes out each level: what merges and why, the triple, and the new matrix."""

    algorithm = "Agglomerative"
    run: AgglomerativeRun

    def question(self) -> str:
        return self.run.question.linkage.title()

    def distance_count(self) -> int:
        return comb(self.items.count + 1, 3)  # the pairs in each table, added up

    def has_exact_forms(self) -> bool:
        linkage = self.run.question.linkage
        if not (super().has_exact_forms() and linkage.keeps_fractions):
            return False
        return linkage.keeps_roots or not self._has_roots()

    def _has_roots(self) -> bool:
        if self.items.roots or not self.items.precision.in_fractions:
            return self.items.roots
        bottoms = (number.as_integer_ratio()[1] for number in chain(*self.items.numbers))
        return max(bottoms) > 10**30  # a root that was typed into a matrix has 50 digits

    def every_step(self) -> Outline:
        levels = chain.from_iterable(map(self.level, range(len(self.run.levels))))
        return [*levels, "Dendrogram:", [self.dendrogram()]]

    def summary(self) -> Outline:
        count = self.items.count
        merges = self.run.merges[-MERGES_IN_SUMMARY:]
        heights = [merge.height for merge in merges]
        notation = Notation(heights, self.decimals, self.items.precision.distance_noise())
        rows = [["merge", "height", "sizes joined", "clusters left"]]
        for number, merge in enumerate(merges, count - len(merges)):
            sizes = f"{len(merge.left)} + {len(merge.right)}"
            height = notation.decimal(merge.height)
            rows.append([str(number), height, sizes, str(count - number)])
        title = f"The last {MERGES_IN_SUMMARY} of {count - 1:,} merges:"
        return [title, [columns(rows, right=True)]]

    def level(self, number: int) -> Outline:
        """Return one level's part."""
        merges = self.run.levels[number].merges
        height, *near = self._heights_of_level(number)
        notation = self.notation(height, *near)
        limit = notation.brief(height, as_root=False)
        body: Outline = [self.triple(limit, merges.stop)]
        if number == 0:
            title = "every item starts alone"
            if merges:
                title += f"; then {counted(len(merges), 'merge')} at d = 0"
            if not self.is_summary:
                body.append(upper_triangle(self.matrix(0), self.places))
            body += self._several(merges)
        elif not merges:
            coming = notation.worked(self.run.heights[merges.stop])
            title = f"no merge, as the smallest d = {coming} > {limit}"
        elif len(merges) == 1:
            merge = self.run.merges[merges.start]
            title = f"merge {self._both(merge)}, as d = {notation.worked(merge.height)}"
            if self.run.level_step:
                title += f" <= {limit}"
            body += self._update(merges.start)
        else:
            title = f"{len(merges)} merges, at d <= {limit}"
            body += self._several(merges)
        return [f"Level {number}: {title}", body]

    def merge(self, done: int) -> Outline:
        """Return the part for the merge that follows `done` others."""
        merge = self.run.merges[done]
        number = done + 1
        near = self._heights_around(range(done, number))
        height = self.notation(*near).worked(merge.height)
        title = f"Merge {number}: {self._both(merge)}, as d = {height}"
        return [title, self._update(done)]

    def tie(self, place: Place) -> str:
        (number,) = place
        merge = self.run.merges[number - 1]
        pairs = self.run.tied_pairs(number - 1)
        equal = [self.between(*pair) for pair in pairs[:MOST_LISTED]]
        if len(pairs) > MOST_LISTED:
            equal.append("...")
        equal.append(self.notation(merge.height).brief(merge.height))
        return f"Tie at merge {number}: {' = '.join(equal)}; {self._both(merge)} are chosen."

    def tie_options(self, place: Place) -> list[object]:
        named = self.items.named
        return [(named(left), named(right)) for left, right in self.run.tied_pairs(place[0] - 1)]

    def tie_choice(self, place: Place) -> object:
        merge = self.run.merges[place[0] - 1]
        return self.items.named(merge.left), self.items.named(merge.right)

    def between(self, left: Cluster, right: Cluster) -> str:
        """Return "d({A, B}, {C})"."""
        return f"d({self.braced(left)}, {self.braced(right)})"

    def triple(self, height: str, done: int) -> str:
        """Return "(1, 3, {A, B}, {C}, {D})"."""
        clusters = self.run.clusters(done)
        k = len(clusters)
        most = MOST_LISTED if self.is_summary else k
        return f"({height}, {k}, {abridged(clusters, self.braced, most)})"

    def matrix(self, done: int) -> Matrix:
        """Return the distances between the clusters after some merges, named like "A+B"."""
        names = []
        labels = []
        for members in self.run.clusters(done):
            parts = [self.items.labels[item] for item in members]
            own_name = self.items.names[members[0]]
            names.append("+".join(parts) if len(parts) > 1 else own_name)
            labels.append(_heading(parts))
        matrix = Matrix(names, self.run.table(done), source=self.items)
        matrix.labels = labels
        if done:
            matrix.places = self.places
        return matrix

    def heights(self) -> list[str]:
        """Print each merge's height as a decimal."""
        return list(map(self.notation(*self.run.heights).decimal, self.run.heights))

    def dendrogram(self) -> Block:
        """Return the tree as text."""
        return text_dendrogram(self.run, self.heights())

    def _heights_of_level(self, number: int) -> list[Number]:
        """Return a level's height, and then the heights that it must not print as."""
        height, merges = self.run.levels[number]
        near = self._heights_around(merges)
        asked_step = self.run.question.level_step
        if asked_step is None:
            return [height, *near]
        tied = asked_step.times(number).tied_among(near, self.ties)  # which must print alike
        if merges and self.places is not None:  # or its triple could be taken for the last level's
            near.append(asked_step.times(number - 1).value)
        return [tied[0] if tied else height, *near]

    def _heights_around(self, merges: range) -> list[Number]:
        """Return the heights of some merges, and of the one before and the one after."""
        return self.run.heights[max(merges.start - 1, 0) : merges.stop + 1]

    def _both(self, merge: Merge) -> str:
        return f"{self.braced(merge.left)} and {self.braced(merge.right)}"

    def _several(self, merges: range) -> Outline:
        """Return a part for each merge or, in a summary, for the first few."""
        shown = merges[:MERGES_IN_SUMMARY] if self.is_summary else merges
        lines = list(chain.from_iterable(map(self.merge, shown)))
        if len(shown) < len(merges):
            lines.append(".merges has the rest.")
        return lines

    def _update(self, done: int) -> Outline:
        """Return the next merge's tie, the new cluster's distances, and the new matrix."""
        place = (done + 1,)
        is_tied = place in self.ties.choices
        if self.is_summary:
            return ["This was one of several tied pairs: see .ties."] if is_tied else []
        lines: Outline = [self.tie(place)] if is_tied else []
        if self._centroid_writer:
            lines += self._by_centroids(self._centroid_writer, done)
        else:
            lines += self._by_formula(done)
        after = self.matrix(done + 1)
        if after.count > 1:
            lines.append(upper_triangle(after, self.places))
        return lines

    @cached_property
    def _centroid_writer(self) -> PointWriter | None:
        """What prints the centroids, if the working has any."""
        if not (self.run.question.linkage.is_between_centroids and isinstance(self.items, Points)):
            return None
        # Its distances are roots of fractions, but its centroids are as exact as in k-means.
        return PointWriter(self.items, self.places_for(super().has_exact_forms()))

    def _by_centroids(self, writer: PointWriter, done: int) -> list[str]:
        """Return the next merge's centroid, and the distance from that to each other one."""
        a, _ = self.run.merges[done].rows
        clusters = self.run.clusters(done + 1)
        merged = clusters[a]
        centroids = [centroid_of(writer.items, members) for members in clusters]
        notation = writer.notation(chain(*centroids))
        worked = writer.worked(centroids[a], notation)
        lines = [f"centroid of {self.braced(merged)} = {writer.sums(merged)} = {worked}"]
        printed = [writer.brief(centroid, notation) for centroid in centroids]
        distances = self.run.table(done + 1)[a]
        results = map(self.notation(*distances).worked, distances)
        for other, centroid, result in zip(clusters, printed, results):
            if other is not merged:
                pair = self.between(merged, other)
                lines.append(f"{pair} = d({printed[a]}, {centroid}) = {result}")
        return lines

    def _by_formula(self, done: int) -> list[str]:
        """Return the distance from the next merge's cluster to each other, from the old table."""
        merge = self.run.merges[done]
        a, b = merge.rows
        before = self.run.table(done)
        old_rows = before[:b] + before[b + 1 :]  # which now line up with the new clusters
        clusters = self.run.clusters(done + 1)
        lines = []
        for other, old, new in zip(clusters, old_rows, self.run.table(done + 1)[a]):
            if other is not clusters[a]:
                formula = self._formula(merge, other, old[a], old[b], new)
                lines.append(f"{self.between(clusters[a], other)} = {formula}")
        return lines

    def _formula(
        self, merge: Merge, other: Cluster, to_a: Number, to_b: Number, new: Number
    ) -> str:
        """Show how the `other` cluster's distances to the two merged ones give its `new` one."""
        a = len(merge.left)
        b = len(merge.right)
        c = len(other)
        linkage = self.run.question.linkage
        if linkage.is_mean_of_pairs and (a + b) * c <= MOST_CROSS_PAIRS:
            members = sorted(merge.left + merge.right)
            cross = [self.items.between(this, that) for this in members for that in other]
            notation = self.notation(new, *cross)
            return f"mean({', '.join(map(notation.brief, cross))}) = {notation.worked(new)}"
        notation = self.notation(new, to_a, to_b)
        sizes = {"a": a, "b": b, "c": c, "ab": a + b, "abc": a + b + c}
        old = {"to_a": notation.brief(to_a), "to_b": notation.brief(to_b)}
        terms = linkage.formula.format(h=notation.decimal(merge.height), **sizes, **old)
        return f"{terms} = {notation.worked(new)}"


def _heading(members: list[str]) -> str:
    """Return "A+B+C" or, if that is too wide to head a column, "A+...+C" or "A+..."."""
    first = members[0]
    forms = ["+".join(members), f"{first}+...+{members[-1]}", f"{first}+..."]
    room = 14 if len(members) > 2 else 24
    fitting = [form for form in forms if len(form) <= room]
    return fitting[0] if fitting else min(forms, key=len)
