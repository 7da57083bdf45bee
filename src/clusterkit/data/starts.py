"""Where k-means starts: from seeds, from a partition, or from a draw."""

from collections.abc import Sequence
from fractions import Fraction
from reprlib import repr as quoted
from typing import Any, NamedTuple

from ..basics.arguments import is_collection, option, whole_number
from ..basics.coordinates import coordinates, read_point
from ..basics.exact import Point, plain
from ..basics.layout import abridged
from ..basics.numerals import as_typed, is_number
from ..distances.centroids import Centroids
from ..distances.items import members_of
from ..distances.points import Points
from .draws import draw_gaussian, draw_items
from .partitions import assignment_from, miscount, read_groups, split_names
from .pasted_points import point_list, unwrapped


class Start(NamedTuple):
    """The seeds; the `assignment` whose means they are, if any; and how they were `drawn`."""

    seeds: Centroids
    assignment: Sequence[int] | None = None
    drawn: str | None = None


def read_start(
    points: Points, k: Any, seeds: Any, initial_clusters: Any, init: str, random_state: int
) -> Start:
    """Read the arguments of `kmeans` that say where to start."""
    init = option(init, "init", ("points", "gaussian"))
    random_state = whole_number(random_state, "random_state", least=None)
    if is_collection(k):
        raise TypeError(
            f"k is the number of clusters; to start from these, write seeds={quoted(k)}"
        )
    k = None if k is None else whole_number(k, "k")
    if seeds is None and initial_clusters is None:
        return _drawn(points, k, init, random_state)
    if (seeds is not None and initial_clusters is not None) or init != "points":
        raise ValueError("give only one start: seeds, initial_clusters or init='gaussian'")
    what = "initial_clusters" if seeds is None else "seeds"
    start = _partition(points, initial_clusters) if seeds is None else Start(_seeds(points, seeds))
    if k not in (None, len(start.seeds)):
        raise ValueError(f"k is {k}, but {what} has {len(start.seeds)}; leave k out")
    first: dict[Point, int] = {}
    for number, seed in enumerate(start.seeds, 1):
        if first.setdefault(seed, number) != number:
            raise ValueError(
                f"{what} puts c{first[seed]} and c{number} both at {points.plain_point(seed)}; "
                "start every cluster at a different place"
            )
    return start


def _drawn(points: Points, k: int | None, init: str, random_state: int) -> Start:
    if k is None:
        raise ValueError("k-means needs a start; give k, seeds=[...] or initial_clusters=[...]")
    if init == "gaussian":
        seeds = draw_gaussian(points, k, random_state)
        return Start(seeds, drawn=f"Seeds drawn from normals, with random_state={random_state}")
    items = draw_items(points, k, random_state)
    drawn = f"Seeds drawn from the items, with random_state={random_state}"
    return Start(tuple(map(points.point, items)), drawn=f"{drawn}: {abridged(items, points.label)}")


def _partition(points: Points, clusters: Any) -> Start:
    groups, _ = read_groups(points, clusters, "initial_clusters")
    if fault := miscount(points, groups):
        raise ValueError(f"initial_clusters {fault}; put every item in exactly one cluster")
    if not all(groups):
        raise ValueError("initial_clusters has an empty cluster, which has no mean; leave it out")
    assignment = assignment_from(points, groups)
    return Start(tuple(map(points.mean, members_of(assignment, len(groups)))), assignment)


def _seeds(points: Points, seeds: Any) -> Centroids:
    if isinstance(seeds, str):
        names = split_names(unwrapped(seeds))
        named = not points.by_value and any(points.find(name) is not None for name in names)
        seeds = names if named else seeds
    given = point_list(seeds, "seeds")
    if not given:
        raise ValueError("seeds is empty; give one seed for each cluster")
    items = [None if points.by_value else points.find(seed) for seed in given]
    by_name = [None if item is None else points.point(item) for item in items]
    by_place = [_place(points, seed, item is not None) for seed, item in zip(given, items)]
    if all(by_place) and not all(by_name):
        by_name = by_place
    if all(by_place) or not all(by_name):  # else only the reading as names works throughout
        for seed, named_point, place in zip(given, by_name, by_place):
            if named_point and place and named_point != place:
                raise ValueError(
                    f"seeds has {seed!r}, which may be an item's name or a coordinate; write "
                    f"[{plain(named_point[0])}] for that item, or [{seed}] for the coordinate"
                )
    return tuple(filter(None, (point or place for point, place in zip(by_name, by_place))))


def _place(points: Points, seed: Any, is_name: bool) -> Point | None:
    """Read a seed as coordinates. If that fails, it had better be a name."""
    values = coordinates(seed, "seeds")
    try:
        point = read_point(values if is_collection(seed) else seed, "seeds", len(points.axes))
    except (ValueError, TypeError):
        if is_name:
            return None
        if isinstance(seed, str) and values == [seed] and not is_number(seed):
            points.item(seed, "seeds")  # refuses it as an unknown name
        raise
    long = [isinstance(x, float) and len(as_typed(x).as_tuple().digits) >= 13 for x in values]
    if not any(long):
        return point
    if (item := points.item_at(point)) is not None:  # a seed equal to an item is that item
        return points.point(item)
    return tuple(_fraction_meant(x) if is_long else x for x, is_long in zip(point, long))


def _fraction_meant(typed: Fraction) -> Fraction:
    """Python has made 3.6666666666666665 of 11/3 before we see it, so undo that."""
    simple = typed.limit_denominator(1000)
    return simple if float(simple) == float(typed) else typed
