"""Which cluster each of an answer's centroids is meant for, and which of them are wrong.

A *pairing* gives each centroid an *owner*: one of the answer's groups, the index of one of the
run's clusters, or None for any. An answer may allow several pairings, and is right if one fits.

    clusters              centroids            owners
    K2={C}, K1={A, B}     c1=.., c2=..         {A, B} and {C}, by label
    {C}, {A, B}           c1=.., c2=..         {C} and {A, B}, or else the run's clusters 0 and 1
    {C}, {A, B}           two, unlabelled      {C} and {A, B}
    none                  c2=..                the run's cluster 1
    none                  two, unlabelled      any and any
"""

from collections.abc import Sequence
from string import digits
from typing import NamedTuple

from ..algorithms.distances import Point
from ..items.arguments import counts_from_zero, is_collection, listed
from ..items.groups import GivenCluster, Group, group_of
from ..items.points import Points, coordinates
from ..items.seeds import Labelled, label_number, labelled_points
from ..pasting.centroids import points_in_text
from ..printing.words import abridged, counted
from ..runs.kmeans import EpochRecord, KMeansQuestion
from .budget import Budget
from .numbers import Given, read_given

Pairing = Sequence[Group | int | None]

WORK_OF_A_FIT = 5  # to hold one coordinate against one centroid's


class GivenCentroid(NamedTuple):
    """One centroid of an answer."""

    label: str
    numbers: list[Given]

    def point(self) -> Point:
        return [number.value for number in self.numbers]

    def fits(self, truth: Point, noise: float, budget: Budget) -> bool:
        for number, true in zip(self.numbers, truth):
            budget.spend(WORK_OF_A_FIT)
            if not number.fits(true, noise):
                return False
        return True


class Unmatched(NamedTuple):
    """A wrong centroid, and the clusters that it may have been meant for."""

    centroid: GivenCentroid
    spare: set[int]


def read_centroids(points: Points, centroids: object) -> list[GivenCentroid]:
    """Read centroids as text, a list or a dict."""
    if isinstance(centroids, str):
        given = points_in_text(points, centroids)
    elif hasattr(centroids, "iloc"):  # a series or a frame
        index = list(centroids.index)  # type: ignore[attr-defined]
        labels = [""] * len(index) if counts_from_zero(index) else map(str, index)
        given = list(map(Labelled, labels, listed(centroids, "centroids")))
    elif is_collection(centroids):
        given = labelled_points(centroids, "centroids")
    else:
        raise ValueError(f"centroids must be text or a list, not {centroids!r}")
    found = []
    for label, point in given:
        numbers = [read_given(number, "centroids") for number in coordinates(point)]
        if len(numbers) != len(points.axes):
            raise ValueError(
                f"give each centroid {counted(len(points.axes), 'coordinate')}, as the items have"
            )
        found.append(GivenCentroid(label, numbers))
    return found


def number_or_word(label: str) -> int | str:
    """Return what pairs c2 with K2, and "Centroid A" with "cluster a"."""
    number = label_number(label)
    return label.casefold().rpartition(" ")[2] if number is None else number


def pairings(
    labels: list[str], clusters: list[GivenCluster], question: KMeansQuestion, seeds_are_open: bool
) -> list[Pairing]:
    """Return each pairing that the answer allows: none, if it has too many centroids or too few."""
    k = question.k
    if not any(labels):
        return _in_order(len(labels), clusters, k)
    tags = list(map(number_or_word, labels))
    own_tags = [number_or_word(cluster.label) for cluster in clusters]
    are_clusters_own = all(own_tags.count(tag) == 1 for tag in tags)
    numbering = range(k) if 0 in tags else range(1, k + 1)
    can_be_used = len(set(tags)) == len(tags) and (are_clusters_own or set(tags) <= set(numbering))
    if not can_be_used or any(_names_an_item(label, question.items) for label in labels):
        raise ValueError(
            f"cannot use the labels {abridged(labels)}; each must be different, and no item's name;"
            " write c1, c2, ... in the seeds' order, or the clusters' own labels, or none"
        )
    if are_clusters_own:
        return [[clusters[own_tags.index(tag)].group for tag in tags]]
    by_seed = list(map(numbering.index, tags))  # type: ignore[arg-type]
    return _numbered(by_seed, clusters, seeds_are_open)


def _names_an_item(label: str, points: Points) -> bool:
    """Say whether a label is a word that names an item. Our own c1 must match its case too."""
    if points.by_value or label.isdecimal():
        return False
    if label.rstrip(digits) == "c":
        return label in points.names
    return points.find(label) is not None


def _numbered(
    by_seed: list[int], clusters: list[GivenCluster], seeds_are_open: bool
) -> list[Pairing]:
    """c2 is the run's second centroid, or that of the answer's second cluster."""
    groups = _one_each(_by_label(clusters), len(by_seed))
    if groups:
        group_for = dict(zip(sorted(by_seed), groups))
        return [list(map(group_for.get, by_seed)), by_seed]
    if seeds_are_open:  # then the run's order means nothing
        return [[None] * len(by_seed)]
    return [by_seed]


def _in_order(count: int, clusters: list[GivenCluster], k: int) -> list[Pairing]:
    """Unlabelled centroids go with the clusters beside them. Alone, all k are due, in any order."""
    as_written = _one_each(clusters, count)
    if not as_written:
        return [[None] * k] if count == k else []
    found: list[Pairing] = [as_written, _one_each(_by_label(clusters), count)]
    if count == k and clusters[0].is_numbered:  # then the centroids may be in the run's order
        found.append(range(k))
    return found


def _by_label(clusters: list[GivenCluster]) -> list[GivenCluster]:
    return sorted(clusters, key=lambda cluster: label_number(cluster.label) or 0)


def _one_each(clusters: list[GivenCluster], count: int) -> list[Group]:
    """Return a group for each of `count` centroids, or else none. Empty ones may go without."""
    groups = [cluster.group for cluster in clusters]
    if len(groups) != count:
        groups = list(filter(None, groups))
    return groups if len(groups) == count else []


def unmatched(
    centroids: list[GivenCentroid], pairing: Pairing, epoch: EpochRecord, budget: Budget
) -> list[Unmatched]:
    """Return the centroids that are wrong under a pairing. No two may stand for one cluster."""
    groups = [group_of(epoch.items, members) for members in epoch.clusters()]
    taken: dict[int, list[int]] = {}  # for each cluster, all those that its centroid fits
    noise = epoch.items.precision.noise
    wrong = []
    for centroid, owner in zip(centroids, pairing):
        options = [index for index, group in enumerate(groups) if owner in (None, index, group)]
        fitting = [each for each in options if centroid.fits(epoch.centroids[each], noise, budget)]
        if not _take_one(fitting, taken, set(), budget):
            wrong.append((centroid, options))
    return [Unmatched(centroid, set(options) - set(taken)) for centroid, options in wrong]


def _take_one(
    fitting: list[int], taken: dict[int, list[int]], tried: set[int], budget: Budget
) -> bool:
    """Take a cluster that a centroid fits, if need be by moving an earlier centroid on."""
    budget.spend(len(fitting))
    for cluster in sorted(fitting, key=lambda each: each in taken):  # the free ones first
        if cluster not in tried:
            tried.add(cluster)
            if cluster not in taken or _take_one(taken[cluster], taken, tried, budget):
                taken[cluster] = fitting
                return True
    return False
