"""Nearest-neighbour clustering: each item in turn joins its nearest earlier item, or starts anew.

A *step* places one item. The *threshold* t is the furthest that it will go to join a cluster.

Conventions: a distance of exactly t joins; clusters never merge, so the order of the items matters;
and an item that could join several clusters joins the first (or last) of them.
"""

from collections.abc import Iterator
from typing import Any

from ..basics.numerals import Length, read_length
from ..data.matrix import read_items
from ..runs.nearest_neighbour import NearestNeighbourRun, Placing, Question
from ..runs.run import TieBreak
from ..traces.nearest_neighbour import NearestNeighbourTrace

MOST_ITEMS = 20_000


def _steps(question: Question, choose: TieBreak) -> Iterator[Placing]:
    items, threshold = question
    t = items.largest_key_within(threshold)  # a key is a distance, as an exact integer
    cluster_of, k = [0], 1
    yield Placing(cluster=0, nearest=None, joined=False)
    for item in range(1, items.count):
        smallest, nearest = items.nearest_before(item)
        if smallest <= t:
            cluster = choose((item + 1,), sorted({cluster_of[other] for other in nearest}))
            nearest = [other for other in nearest if cluster_of[other] == cluster]
        else:
            cluster, k = k, k + 1
        cluster_of.append(cluster)
        yield Placing(cluster, nearest[0], joined=smallest <= t)


def nearest_neighbour(
    data: Any, threshold: Length, *, metric: str | None = None, tie_break: str = "first"
) -> NearestNeighbourTrace:
    """Cluster up to 20,000 items in one pass, and return the trace of every step.

    An item joins the cluster of its nearest earlier item if that distance is <= `threshold`.
    Otherwise it starts a new cluster.

    >>> trace = nearest_neighbour([1, 3, 9, 5], threshold=2)
    >>> trace.clusters, [step.distance for step in trace.steps]
    ([[1, 3, 5], [9]], [None, 2, 6, 2])

    `data` is a `DistanceMatrix`, or points in any form that ``help(clusterkit)`` lists, with
    `metric` "euclidean" (the default) or "manhattan". `tie_break` sends an item that could join
    several clusters to the "first" or "last" of them.
    """
    choose = TieBreak(tie_break)
    question = Question(read_items(data, metric, MOST_ITEMS), read_length(threshold, "threshold"))
    return NearestNeighbourTrace(NearestNeighbourRun(_steps, question, choose))
