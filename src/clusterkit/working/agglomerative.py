"""The working of agglomerative clustering, and its dendrogram as text."""

from itertools import islice
from typing import Any

from ..algorithms.agglomerative import NEED_EUCLIDEAN, Cluster
from ..printing.layout import FEW, WIDTH, Block, Outline, abridged, columns, counted, width
from ..printing.notation import Notation
from .base import Working, matrix_lines

_FORMULAE = {  # for each linkage, from the two old distances, the clusters' sizes and the height
    "single": "min({}, {})",
    "complete": "max({}, {})",
    "average": "({a} * {} + {b} * {})/{ab}",
    "weighted": "({} + {})/2",
    "centroid": "sqrt(({a} * {}^2 + {b} * {}^2)/{ab} - {a} * {b} * {h}^2/{ab}^2)",
    "ward": "sqrt((({a} + {c}) * {}^2 + ({b} + {c}) * {}^2 - {c} * {h}^2)/{abc})",
}


class AgglomerativeWorking(Working):
    """Merges are indexed from 0. Nodes 0 to n - 1 are the items, and merge i makes node n + i."""

    def averages_roots(self) -> bool:
        numbers = (x for row in self.items.numbers if self.items.exact for x in row)
        roots = self.items.roots or any(x.denominator > 10**30 for x in numbers)
        return self.trace._linkage in (*NEED_EUCLIDEAN, *(("average", "weighted") if roots else ()))

    def in_full(self) -> Outline:
        lines = [line for number in range(len(self.trace._levels)) for line in self.level(number)]
        return [*lines, "Dendrogram:", [self.dendrogram()]]

    def overview(self) -> Outline:
        decimal = Notation(self.trace._heights[-10:], self.decimals, self.ties).decimal
        rows = [["merge", "height", "sizes joined", "clusters left"]]
        for n, (_, a, b, height) in enumerate(self.steps[-10:], self.count - 10):
            rows.append([str(n), decimal(height), f"{len(a)} + {len(b)}", str(self.count - n)])
        return [f"The last 10 of {self.count - 1:,} merges:", [columns(rows, right=True)]]

    def level(self, number: int) -> Outline:
        """Return one level's part: what merges and why, the triple, and the updates."""
        height, merges, stepped = self.trace._levels[number]
        near = self.trace._heights[max(merges.start - 1, 0) : merges.stop + 1]
        notation, clusters = self.notation(height, *near), self.trace._members(merges.stop)
        limit, most = notation.brief(height, root=False), 8 if self.summary else len(clusters)
        body: Outline = [f"({limit}, {len(clusters)}, {abridged(clusters, self.braced, most)})"]
        if number == 0:
            title = "every item starts alone"
            title += f"; then {counted(len(merges), 'merge')} at d = 0" if merges else ""
            body += [] if self.summary else [matrix_lines(self.matrix(0), self.places)]
        elif len(merges) == 1:
            reason = notation.worked(self.steps[merges[0]][3]) + (f" <= {limit}" if stepped else "")
            title = f"merge {self._both(merges[0])}, as d = {reason}"
            return [f"Level {number}: {title}", body + self._update(merges[0])]
        else:
            idle = f"no merge, as the smallest d = {notation.worked(near[-1])} > {limit}"
            title = f"{len(merges)} merges, at d <= {limit}" if merges else idle
        shown = merges[:10] if self.summary else merges
        body += [line for index in shown for line in self.merge(index)]
        return [f"Level {number}: {title}", [*body, ".merges has the rest." * (shown != merges)]]

    def merge(self, index: int) -> Outline:
        """Return one merge's part."""
        heights = self.trace._heights
        height = self.notation(*heights[max(index - 1, 0) : index + 2]).worked(heights[index])
        return [f"Merge {index + 1}: {self._both(index)}, as d = {height}", self._update(index)]

    def tie(self, place: tuple[int]) -> str:
        """Return a sentence with a tie's options and choice."""
        height, chosen = self.steps[place[0] - 1][3], self._both(place[0] - 1)
        options = [self.between(*pair) for pair in islice(self.trace._tied(place), 9)]
        equal = [*options[:8], *["..."] * len(options[8:]), self.notation(height).brief(height)]
        return f"Tie at merge {place[0]}: {' = '.join(equal)}; {chosen} are chosen."

    def between(self, left: Cluster, right: Cluster) -> str:
        """Return "d({A, B}, {C})"."""
        return f"d({self.braced(left)}, {self.braced(right)})"

    def matrix(self, done: int) -> Any:
        """Return the clusters as items, named like "A+B". A long name is shortened in print."""
        names, labels = [], []
        for members in self.trace._members(done):
            parts = [self.items.labels[item] for item in members]
            forms = ["+".join(parts), f"{parts[0]}+...+{parts[-1]}", f"{parts[0]}+..."]
            fitting = (form for form in forms if len(form) <= (14 if len(parts) > 2 else 24))
            names.append(forms[0] if parts[1:] else self.items.names[members[0]])
            labels.append(next(fitting, min(forms, key=len)))
        places = self.places if done else self.items.places
        return self.items.matrix(names, labels, self.trace._table(done), places)

    def in_order(self) -> list[int]:
        """Return the nodes from one side to the other: each merge stands between its two halves."""
        orders = [[item] for item in range(self.count)]
        for node, (_, left, right, _) in enumerate(self.steps, self.count):
            orders[left[0]] += [node, *orders[right[0]]]
        return orders[0]

    def heights(self) -> list[str]:
        """Print each merge's height."""
        return list(map(self.notation(*self.trace._heights).decimal, self.trace._heights))

    def dendrogram(self) -> Block:
        """Return the tree on its side, with each merge's height just before its joint."""
        count, labels, printed = self.count, self.items.labels, self.heights()
        heights = list(map(float, self.trace._heights))
        margin, start = max(map(width, labels)) + 1, max(map(len, printed), default=0) + 2
        room, top = max(12, min(6 * count, WIDTH - 8 - margin - start)), max(heights, default=0)
        row_of, column_of = {node: row for row, node in enumerate(self.in_order())}, [0] * count
        grid = [[" "] * (start + room + 2 * min(count, FEW)) for _ in row_of]
        for node, (children, height) in enumerate(zip(self.trace._children(), heights), count):
            column = start + round(room * height / (top or 1))
            # That is to scale, but in a small tree a higher joint must look higher.
            for child in (child for child in children if child >= count):
                higher = height > self.ties.reach(heights[child - count])
                column = max(column, column_of[child] + 2 * (count <= FEW and higher))
            column_of.append(column)
            for row in range(row_of[children[0]], row_of[children[1]]):
                grid[row][column] = "|" if grid[row][column] == " " else "+"
            for child in children:
                first = column_of[child] + (child >= count)
                grid[row_of[child]][first:column] = "-" * (column - first)
                grid[row_of[child]][column] = "+"
            joint = f"{printed[node - count]} +"
            grid[row_of[node]][column + 1 - len(joint) : column + 1] = joint
        names = [labels[node] + " " if node < count else "" for node in row_of]
        lines = (n + row[0] * (margin - width(n)) + "".join(row) for n, row in zip(names, grid))
        return tuple(line.rstrip() for line in lines)

    def _both(self, index: int) -> str:
        return " and ".join(map(self.braced, self.steps[index][1:3]))

    def _update(self, index: int) -> Outline:
        """Return a merge's tie, the new cluster's distance to each other, and the new matrix."""
        tied, ((a, b), *_) = (index + 1,) in self.ties.choices, self.steps[index]
        if self.summary:
            return ["This was one of several tied pairs: see .ties."] if tied else []
        lines: Outline = [self.tie((index + 1,))] if tied else []
        old, after = self.trace._table(index), self.matrix(index + 1)
        clusters = self.trace._members(index + 1)
        for other, row, new in zip(clusters, old[:b] + old[b + 1 :], after.numbers[a]):
            if other is not clusters[a]:
                formula = self._formula(index, other, [row[a], row[b]], new)
                lines.append(f"{self.between(clusters[a], other)} = {formula}")
        return [*lines, matrix_lines(after, self.places)] if len(clusters) > 1 else lines

    def _formula(self, index: int, other: Cluster, old: list[Any], new: Any) -> str:
        """Show how the two `old` distances to another cluster give the `new` one."""
        _, left, right, height = self.steps[index]
        a, b, c, formula = len(left), len(right), len(other), _FORMULAE[self.trace._linkage]
        if self.trace._linkage == "average" and (a + b) * c <= 12:  # few enough pairs to list
            old = [self.items.between(x, y) for x in sorted(left + right) for y in other]
            formula = f"mean({', '.join(['{}'] * len(old))})"
        notation, sizes = self.notation(new, *old), {"a": a, "b": b, "ab": a + b, "abc": a + b + c}
        terms = formula.format(*map(notation.brief, old), h=notation.decimal(height), c=c, **sizes)
        return f"{terms} = {notation.worked(new)}"
