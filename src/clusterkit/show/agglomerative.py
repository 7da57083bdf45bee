"""The working of agglomerative clustering."""

from collections.abc import Sequence
from itertools import islice

from ..data.centroids import members_of
from ..data.exact import as_compared, simplest
from ..data.layout import abridged, columns, counted, indented, listing
from ..data.matrix import matrix_lines
from ..data.notation import Notation
from ..runs.agglomerative import AgglomerativeRun, Members, Rung
from ..runs.run import Place
from .dendrogram import text_dendrogram
from .working import Working, all_wrapped


class AgglomerativeWorking(Working[AgglomerativeRun]):
    levels: Sequence[Rung] = ()

    def heading(self) -> str:
        items, linkage = counted(self.items.count, "item"), self.run.question.linkage
        return f"Agglomerative: {items}, {linkage} link, {self.items.measure}"

    def distance_count(self) -> int:
        return (self.items.count**3 - self.items.count) // 6

    def steps(self) -> list[str]:
        lines = [line for pair in enumerate(self.levels) for line in self.level(*pair)]
        return [*lines, "Dendrogram:", *indented(text_dendrogram(self.run, self.decimals))]

    def overview(self) -> list[str]:
        last = list(enumerate(self.run.decisions, 1))[-10:]
        notation = Notation([join.height for _, join in last], self.decimals)
        rows = [["merge", "height", "joins sizes", "clusters left"]]
        for number, (_, left, right, height) in last:
            sizes, k = f"{len(left)} + {len(right)}", self.items.count - number
            rows.append([str(number), notation.decimal(height), sizes, str(k)])
        heading = f"The last 10 of {len(self.run.decisions):,} merges:"
        return [heading, *indented(columns(rows, right=True))]

    def level(self, number: int, rung: Rung) -> list[str]:
        """Return one level's part: what merges and why, the triple, and the updates."""
        joins, merges = self.run.decisions, rung.merges
        near = [join.height for join in joins[max(merges.start - 1, 0) : merges.stop + 1]]
        height = as_compared(rung.height, joins[merges[-1]].height) if merges else rung.height
        notation = self.notation(height, *near)
        limit = notation.brief(simplest(height))
        body: list[str] = []
        if number == 0:
            title = "every item starts alone"
            body = [] if self.summary else matrix_lines(self.run.table(0), self.decimals)
            title += f"; then {counted(len(merges), 'merge')} at d = 0" if merges else ""
        elif not merges:
            title = f"no merge, as the smallest d = {notation.worked(near[-1])} > {limit}"
        elif len(merges) > 1:
            title = f"{len(merges)} merges, at d <= {limit}"
        else:
            title = self._reason(merges[0], notation) + f" <= {limit}" * rung.stepped
            body = self._update(merges[0])
        if number == 0 or len(merges) > 1:
            body += [
                line
                for index in merges[: 10 if self.summary else None]
                for line in self.merge(index)
            ]
            body += ["(.merges has the rest)"] * (self.summary and len(merges) > 10)
        k = self.items.count - merges.stop
        clusters = members_of(self.run.assignment(merges.stop), k)
        triple = f"({limit}, {k}, {abridged(clusters, self.braced, 8 if self.summary else k)})"
        return [*all_wrapped([f"Level {number}: {title}"]), *indented(all_wrapped([triple]) + body)]

    def merge(self, index: int) -> list[str]:
        """Return one merge's part."""
        near = self.run.decisions[max(index - 1, 0) : index + 2]
        reason = self._reason(index, self.notation(*(join.height for join in near)))
        title = f"Merge {index + 1}: {reason.removeprefix('merge ')}"
        return all_wrapped([title]) + indented(self._update(index))

    def tie(self, place: Place) -> str:
        _, left, right, height = self.run.decisions[place[0] - 1]
        options = [self._pair(*pair) for pair in islice(self.run.tie_options(place), 7)]
        options[6:] = ["more"] * len(options[6:])
        return (
            f"Tie at merge {place[0]}: d = {self.notation(height).brief(height)} for "
            f"{listing(options)}; {self._pair(left, right)} is chosen."
        )

    def _pair(self, left: Members, right: Members) -> str:
        return f"{self.braced(left)} with {self.braced(right)}"

    def _reason(self, index: int, notation: Notation) -> str:
        _, left, right, height = self.run.decisions[index]
        return (
            f"merge {self.braced(left)} and {self.braced(right)}, as d = {notation.worked(height)}"
        )

    def _update(self, index: int) -> list[str]:
        """Return a merge's tie, the new cluster's distance to each other, and the new matrix."""
        tied = (index + 1,) in self.run.ties
        if self.summary:
            return ["This was one of several tied pairs: see .ties."] * tied
        lines = [self.tie((index + 1,))] if tied else []
        (a, b), left, right, _ = self.run.decisions[index]
        table = self.run.table(index)
        others = [row for row in range(table.count) if row not in (a, b)]
        olds = [[table.distance(a, row), table.distance(b, row)] for row in others]
        table = self.run.table(index + 1)
        for row, old in zip((row for row in range(table.count) if row != a), olds):
            merged, other, new = table.members[a], table.members[row], table.distance(a, row)
            name = {"single": "min", "complete": "max", "average": "mean"}[table.linkage]
            if name == "mean" and len(merged) * len(other) <= 12:
                old = [self.items.distance(x, y) for x in merged for y in other]
            notation = self.notation(new, *old)
            formula = f"{name}({', '.join(map(notation.brief, old))})"
            if name == "mean" and len(merged) * len(other) > 12:  # too many cross pairs to list
                x, y = map(notation.brief, old)
                formula = f"({len(left)} * {x} + {len(right)} * {y})/{len(merged)}"
            pair = f"{self.braced(merged)}, {self.braced(other)}"
            lines.append(f"d({pair}) = {formula} = {notation.worked(new)}")
        return all_wrapped(lines) + (matrix_lines(table, self.decimals) if others else [])
