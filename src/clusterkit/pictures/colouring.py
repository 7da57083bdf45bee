"""Which colour each item and each star has, when users give their own labels and centroids."""

from collections.abc import Sequence
from math import dist, inf
from numbers import Real
from typing import NamedTuple

from ..algorithms.agglomerative import Cluster
from ..items.arguments import MOST_POINTS, key_label, listed
from ..items.groups import assignment_from, index_of_names, miscount
from ..items.numbers import is_number, read_numbers
from ..items.points import Points
from ..items.seeds import Labelled, positions_by_label
from ..items.shapes import is_numbering
from ..printing.words import abridged, label, shortened
from ..runs.clusters import centroid_of
from .scatter import Star


class Colouring(NamedTuple):
    """Clusters by name, in the order of their colours."""

    legend: dict[str, Cluster]
    colours: dict[str, int]  # for each cluster's label, in the order that centroids come in
    order_is_sure: bool = True  # not for text, where "10" < "2", and a category has its own order


def in_given_order(legend: dict[str, Cluster]) -> Colouring:
    """Colour a trace's clusters, whose centroids come as they do."""
    return Colouring(legend, {name: colour for colour, name in enumerate(legend)})


def by_labels(points: Points, clustering: object, were_text: bool = False) -> Colouring:
    """Colour by a label for each item. Centroids come sorted, as from scikit-learn or `groupby`."""
    legend: dict[str, Cluster] = {}
    labels = _in_items_order(points, clustering)
    for item, given in enumerate(labels):
        legend.setdefault("?" if given is None else label(given), []).append(item)
    firsts = [labels[members[0]] for members in legend.values()]
    clusters = [(given, colour) for colour, given in enumerate(firsts) if not _is_missing(given)]
    clusters.sort(key=lambda cluster: _sorting_key(cluster[0]))
    colours = {key_label(given): colour for given, colour in clusters}
    are_numbers = all(isinstance(given, Real) for given, _ in clusters)
    return Colouring(legend, colours, order_is_sure=are_numbers and not were_text)


def _is_missing(given: object) -> bool:
    """These are the labels that `groupby` leaves out. Text such as "?" is a label like any."""
    return given is None or str(given) in ("nan", "<NA>")


def _sorting_key(given: object) -> tuple[float, str]:
    """Numbers go by size, and then come words."""
    return (float(given), "") if isinstance(given, Real) else (inf, str(given))


def _in_items_order(points: Points, clustering: object) -> list[object]:
    """Return a label for each item in turn. A pandas series may go by its index."""
    if hasattr(clustering, "columns"):
        raise TypeError("clustering is a table; give its one column of labels, as in frame['kind']")
    labels = listed(clustering, "clustering")
    groups = [(points.item(name, "the series"),) for name in index_of_names(points, clustering)]
    if not groups:
        if len(labels) != points.count:
            raise ValueError(f"clustering has {len(labels)} labels for {points.count} items")
        return labels
    problem = miscount(points, groups)
    if problem:
        raise ValueError(f"the series' index {problem}; give one label for each item")
    return [labels[position] for position in assignment_from(points, groups)]


def given_stars(points: Points, centroids: list[Labelled], colouring: Colouring) -> list[Star]:
    """Return the user's centroids, each in its own cluster's colour."""
    labels = [centroid.label for centroid in centroids]
    if colouring.colours:
        own_colours = _clusters_colours(points, labels, colouring.colours)
    else:
        labels = ["" if centroid.is_row_number else centroid.label for centroid in centroids]
        any_k = MOST_POINTS  # as there are no clusters to limit the labels' numbers
        own_colours = positions_by_label(labels, any_k, points) or range(len(labels))
    stars = []
    for number, (centroid, name, colour) in enumerate(zip(centroids, labels, own_colours), 1):
        caption = shortened(label(name)) if name else f"c{number}"
        stars.append(Star(points.read_point(centroid.point, "centroids"), colour, caption))
    is_a_guess = not any(labels) and not colouring.order_is_sure
    if is_a_guess and not _are_nearest_own_means(points, stars, colouring):
        return [star._replace(cluster=None) for star in stars]
    return stars


def _are_nearest_own_means(points: Points, stars: list[Star], colouring: Colouring) -> bool:
    """Say whether each star is nearest to the mean of the cluster whose colour it has."""
    clusters = list(colouring.legend.values())
    means = {colour: centroid_of(points, clusters[colour]) for colour in colouring.colours.values()}
    for star in stars:
        distances = {colour: dist(star.point, mean) for colour, mean in means.items()}
        if star.cluster is None or distances[star.cluster] > min(distances.values()):
            return False
    return True


def _clusters_colours(
    points: Points, labels: list[str], colours: dict[str, int]
) -> Sequence[int | None]:
    """Match centroids to clusters: by the clusters' own labels, by number, or else in order."""
    in_order = list(colours.values())
    if not any(labels):
        return in_order if len(labels) == len(in_order) else [None] * len(labels)
    if set(labels) <= set(colours):
        return [colours[name] for name in labels]
    clusters = positions_by_label(labels, len(in_order), points)
    if not clusters or _may_count_another_way(labels, list(colours)):
        raise ValueError(
            f"cannot use the centroids' labels {abridged(labels)}; give each its cluster's own"
            f" label ({abridged(list(colours))}), and leave out any whose cluster has no items;"
            " or give a list with no labels"
        )
    return [in_order[cluster] for cluster in clusters]


def _may_count_another_way(labels: list[str], own_labels: list[str]) -> bool:
    """Of only some centroids, 2 may count from 0 or 1, and c2 may be for a cluster called 2."""
    if len(labels) == len(own_labels):
        return False
    own_numbers = read_numbers([name for name in own_labels if is_number(name)])
    return any(map(is_number, labels)) or not is_numbering(own_numbers)
