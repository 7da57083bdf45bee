"""Where k-means starts: from seeds, from some clusters, or from a draw."""

from collections import Counter

from ..items.arguments import option, whole_number
from ..items.draws import draw_gaussian, draw_items
from ..items.groups import assignment_from, listed_clusters, miscount, refuse_centroids_as_labels
from ..items.points import Points
from ..items.seeds import Labelled, labelled_points, order_by_label, read_seeds
from ..runs.clusters import own_means
from ..runs.kmeans import Start

WEKAS_RANDOM_STATE = 10


def read_start(
    points: Points,
    k: int | None,
    seeds: object,
    clusters: object,
    init: str,
    random_state: int | None,
) -> Start:
    """Read the arguments of `kmeans` that say where to start."""
    state = WEKAS_RANDOM_STATE
    if random_state is not None:
        state = whole_number(random_state, "random_state", least=None)
    init = option(init, "init (for starting points, write seeds=)", ("points", "gaussian"))
    if [seeds is not None, clusters is not None, init == "gaussian"].count(True) > 1:
        raise ValueError("give only one start: seeds, initial_clusters or init='gaussian'")
    start = Start([])
    if seeds is not None:
        start = Start(read_seeds(points, read_labelled(points, _unheaded(seeds), "seeds")))
    elif clusters is not None:
        start = _from_clusters(points, _unheaded(clusters))
    elif k is not None:
        start = _drawn(points, k, init, state)
    _check_start(points, start, k)
    return start


def read_labelled(points: Points, given: object, what: str) -> list[Labelled]:
    """Read seeds or centroids, as a list, a dict or text."""
    if not isinstance(given, str):
        return labelled_points(points, given, what)
    from ..pasting.centroids import points_in_text

    return points_in_text(points, given)


def _unheaded(given: object) -> object:
    """A start may be headed "Initial centroids:", though an answer may not."""
    if isinstance(given, str):
        return given.lstrip().removeprefix("Initial ").removeprefix("initial ")
    return given


def _from_clusters(points: Points, clusters: object) -> Start:
    if isinstance(clusters, list | tuple) and str not in map(type, clusters):
        given = listed_clusters(points, clusters)
    else:  # they may hold text
        from ..pasting.clusters import read_clusters

        given = read_clusters(points, clusters)
    refuse_centroids_as_labels(given, k=len(given))
    order = order_by_label([cluster.label for cluster in given], points)
    groups = [given[position].group for position in order]
    problem = miscount(points, groups) if all(groups) else "has an empty cluster"
    if problem:
        raise ValueError(f"initial_clusters {problem}; put every item in exactly one cluster")
    assignment = assignment_from(points, groups)
    return Start(own_means(points, assignment), assignment)


def _drawn(points: Points, k: int, init: str, state: int) -> Start:
    items = draw_items(points, k, state)  # which also refuses a k that the data cannot fill
    if init == "gaussian":
        return Start(draw_gaussian(points, k, state), random_state=state)
    return Start([points.points[item] for item in items], random_state=state, drawn_items=items)


def _check_start(points: Points, start: Start, k: int | None) -> None:
    if not start.seeds:
        raise ValueError("k-means needs a start: k, seeds or initial_clusters")
    if k not in (None, len(start.seeds)):
        raise ValueError(f"k is {k}, so give that many seeds or initial_clusters, or leave k out")
    for seed, copies in Counter(start.seeds).items():
        if copies > 1:
            raise ValueError(f"two seeds are both at {points.plain_point(seed)}; move one of them")
