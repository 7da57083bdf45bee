"""Nearest-neighbour clustering: each item in turn joins its nearest earlier item, or starts anew.

A *step* places one item. The *threshold* t is the furthest that it will go to join a cluster.

Conventions: a distance of exactly t joins; and clusters never merge, so the items' order matters.

>>> from .distances import euclidean
>>> [step.cluster for step in steps([[1], [3], [9], [5]], 2, euclidean, Ties())]
[0, 0, 1, 0]
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from .distances import Number
from .ties import Ties

Item = TypeVar("Item")  # whatever `distance` can measure: a point, or a position in a matrix


class Step(NamedTuple):
    """An item's cluster, its nearest earlier item, and whether it joined that item."""

    cluster: int
    nearest: int
    joined: bool


def steps(
    items: Sequence[Item], threshold: Number, distance: Callable[[Item, Item], Number], ties: Ties
) -> Iterator[Step]:
    """Yield each item's step."""
    assignment = [0]  # the first item starts the first cluster
    k = 1
    yield Step(cluster=0, nearest=0, joined=False)  # it has only itself to be near to
    for number, item in enumerate(items[1:], 2):
        distances = [distance(item, earlier) for earlier in items[: number - 1]]
        nearest = ties.smallest(distances)
        joins = distances[nearest[0]] <= ties.reach(threshold)
        if joins:
            # Equally near items are a tie only if they are in different clusters.
            options = sorted({assignment[other] for other in nearest})
            cluster = ties.pick(options, place=(number,))
            nearest = [other for other in nearest if assignment[other] == cluster]
        else:
            cluster = k
            k += 1
        assignment.append(cluster)
        yield Step(cluster, nearest[0], joins)
