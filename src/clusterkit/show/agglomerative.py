"""The working of agglomerative clustering."""

from itertools import islice

from ..basics.exact import Exact, as_compared, simplest
from ..basics.layout import Outline, abridged, columns, counted
from ..data.matrix import matrix_lines
from ..distances.items import members_of
from ..runs.agglomerative import AgglomerativeRun, Join, Members
from ..runs.run import Place
from .dendrogram import text_dendrogram
from .working import Working


class AgglomerativeWorking(Working[AgglomerativeRun]):
    def heading(self) -> str:
        items, linkage = counted(self.items.count, "item"), self.run.question.linkage
        return f"Agglomerative: {items}, {linkage} link, {self.items.measure}"

    def distance_count(self) -> int:
        return (self.items.count**3 - self.items.count) // 6

    def steps(self) -> Outline:
        lines = [line for number in range(len(self.run.levels)) for line in self.level(number)]
        return [*lines, "Dendrogram:", [text_dendrogram(self.run, self.decimals)]]

    def overview(self) -> Outline:
        last = list(enumerate(self.run.decisions, 1))[-10:]
        decimal = self.notation(*(join.height for _, join in last)).decimal
        rows = [["merge", "height", "sizes joined", "clusters left"]]
        for number, (_, left, right, height) in last:
            sizes, k = f"{len(left)} + {len(right)}", self.items.count - number
            rows.append([str(number), decimal(height), sizes, str(k)])
        return [f"The last 10 of {len(self.run.decisions):,} merges:", [columns(rows, right=True)]]

    def level(self, number: int) -> Outline:
        """Return one level's part: what merges and why, the triple, and the updates."""
        joins, (height, merges, stepped) = self.run.decisions, self.run.levels[number]
        near = [join.height for join in joins[max(merges.start - 1, 0) : merges.stop + 1]]
        height = as_compared(height, joins[merges[-1]].height) if merges else height
        notation, k = self.notation(height, *near), self.items.count - merges.stop
        limit = notation.brief(simplest(height))
        clusters = members_of(self.run.assignment(merges.stop), k)
        triple = f"({limit}, {k}, {abridged(clusters, self.braced, 8 if self.summary else k)})"
        body: Outline = [triple]
        if number == 0:
            title = "every item starts alone"
            title += f"; then {counted(len(merges), 'merge')} at d = 0" if merges else ""
            body += [] if self.summary else [matrix_lines(self.run.table(0), self.decimals)]
        elif len(merges) == 1:
            _, left, right, distance = joins[merges[0]]
            reason = notation.worked(distance) + (f" <= {limit}" if stepped else "")
            title = f"merge {self._both(left, right)}, as d = {reason}"
            return [f"Level {number}: {title}", body + self._update(merges[0])]
        elif merges:
            title = f"{len(merges)} merges, at d <= {limit}"
        else:
            title = f"no merge, as the smallest d = {notation.worked(near[-1])} > {limit}"
        shown = merges[:10] if self.summary else merges
        body += [line for index in shown for line in self.merge(index)]
        body += [".merges has the rest."] if shown != merges else []
        return [f"Level {number}: {title}", body]

    def merge(self, index: int) -> Outline:
        """Return one merge's part."""
        _, left, right, height = self.run.decisions[index]
        near = [join.height for join in self.run.decisions[max(index - 1, 0) : index + 2]]
        reason = f"as d = {self.notation(*near).worked(height)}"
        return [f"Merge {index + 1}: {self._both(left, right)}, {reason}", self._update(index)]

    def tie(self, place: Place) -> str:
        _, left, right, height = self.run.decisions[place[0] - 1]
        options = [self.between(*pair) for pair in islice(self.run.tie_options(place), 9)]
        equal = [*options[:8], *["..."] * len(options[8:]), self.notation(height).brief(height)]
        return (
            f"Tie at merge {place[0]}: {' = '.join(equal)}; {self._both(left, right)} are chosen."
        )

    def between(self, left: Members, right: Members) -> str:
        """Return "d({A, B}, {C})"."""
        return f"d({self.braced(left)}, {self.braced(right)})"

    def _both(self, left: Members, right: Members) -> str:
        return f"{self.braced(left)} and {self.braced(right)}"

    def _update(self, index: int) -> Outline:
        """Return a merge's tie, the new cluster's distance to each other, and the new matrix."""
        join, tied = self.run.decisions[index], (index + 1,) in self.run.ties
        if self.summary:
            return ["This was one of several tied pairs: see .ties."] if tied else []
        lines: Outline = [self.tie((index + 1,))] if tied else []
        table = self.run.table(index)
        others = [row for row in range(table.count) if row not in join.rows]
        olds = [[table.distance(row, other) for row in join.rows] for other in others]
        table, a = self.run.table(index + 1), join.rows[0]
        for row, old in zip((row for row in range(table.count) if row != a), olds):
            formula = self._formula(join, table.members[row], old, table.distance(a, row))
            lines.append(f"{self.between(table.members[a], table.members[row])} = {formula}")
        return [*lines, matrix_lines(table, self.decimals)] if others else lines

    def _formula(self, join: Join, other: Members, old: list[Exact], new: Exact) -> str:
        """Show how the two `old` distances to another cluster give the `new` one."""
        merged = sorted([*join.left, *join.right])
        name = {"single": "min", "complete": "max", "average": "mean"}[self.run.question.linkage]
        weighted = name == "mean" and len(merged) * len(other) > 12  # too many cross pairs to list
        if name == "mean" and not weighted:
            old = [self.items.distance(x, y) for x in merged for y in other]
        notation = self.notation(new, *old)
        terms, value = list(map(notation.brief, old)), notation.worked(new)
        if weighted:
            total = f"{len(join.left)} * {terms[0]} + {len(join.right)} * {terms[1]}"
            return f"({total})/{len(merged)} = {value}"
        return f"{name}({', '.join(terms)}) = {value}"
