"""Agglomerative clustering: start with every item alone, and merge the two closest clusters.

The *linkage* is the distance between two clusters: the smallest ("single"), largest ("complete")
or mean ("average") distance over their cross pairs. A merge's *height* is that distance, and a
*level* is the state after all merges at or below some height.

Conventions: clusters are ordered by first member, and of tied pairs the first (or last) in the
upper triangle, read row by row, is merged. Zero is a distance like any other.
"""

from collections.abc import Iterator
from typing import Any

from ..basics.arguments import MOST_IN_MATRIX, option
from ..basics.numerals import Length, read_step
from ..data.matrix import read_items
from ..distances.linkage import LINKAGES, start_table
from ..runs.agglomerative import AgglomerativeRun, Join, Question
from ..runs.run import TieBreak
from ..traces.agglomerative import AgglomerativeTrace


def _merges(question: Question, choose: TieBreak) -> Iterator[Join]:
    table = start_table(question.items, question.linkage)
    for number in range(1, question.items.count):
        a, b = choose((number,), table.closest())
        yield Join((a, b), table.members[a], table.members[b], height=table.distance(a, b))
        table.merge(a, b)


def agglomerative(
    data: Any,
    linkage: str = "single",
    *,
    metric: str | None = None,
    tie_break: str = "first",
    level_step: Length | None = None,
) -> AgglomerativeTrace:
    """Merge up to 3,000 items into one cluster, and return the trace of every merge and level.

    >>> trace = agglomerative([1, 2, 5, 9], "complete")
    >>> trace.heights, trace.cut(2).clusters
    ([1, 4, 8], [[1, 2, 5], [9]])

    `data` is a `DistanceMatrix`, or points in any form that ``help(clusterkit)`` lists, with
    `metric` "euclidean" (the default) or "manhattan". `linkage` is "single", "complete" or
    "average". `tie_break` merges the "first" or "last" of tied pairs.

    Levels start at 0 and rise by `level_step`, to at most 10,000 levels. Without it they rise by 1
    if every height is whole and at most 20, and otherwise there is one at each distinct height.
    """
    choose, linkage = TieBreak(tie_break), option(linkage, "linkage", LINKAGES)
    step = None if level_step is None else read_step(level_step)
    question = Question(read_items(data, metric, MOST_IN_MATRIX), linkage, step)
    return AgglomerativeTrace(AgglomerativeRun(_merges, question, choose))
