"""Which cluster each of an answer's centroids is meant for, and which of them are wrong.

A *pairing* gives each centroid an *owner*: one of the answer's groups, the index of one of the
run's clusters, or None for any. An answer may allow several pairings, and is right if one fits.

    clusters              centroids            owners
    K2={C}, K1={A, B}     c1=.., c2=..         {A, B} and {C}, by label
    {C}, {A, B}           c1=.., c2=..         {C} and {A, B}, or else the run's clusters 0 and 1
    {C}, {A, B}           two, unlabelled      {C} and {A, B}
    [2, 2, 1]             a frame's rows 1, 2  {C} and {A, B}, by number
    none                  c2=..                the run's cluster 1
    none                  two, unlabelled      any and any
    none                  a frame's rows 1, 2  any and any
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..algorithms.distances import Point
from ..items.arguments import is_collection
from ..items.groups import GivenCluster, Group, group_of
from ..items.numbers import is_number
from ..items.points import Points, coordinates
from ..items.seeds import label_number, labelled_points, names_an_item, positions_by_label
from ..pasting.centroids import points_in_text
from ..printing.words import abridged, counted
from ..runs.kmeans import EpochRecord, KMeansQuestion
from .budget import Budget
from .numbers import Given, read_given

Owner = Group | int | None
Pairing = Sequence[Owner]

WORK_OF_A_FIT = 5  # to hold one coordinate against one centroid's


class GivenCentroid(NamedTuple):
    """One centroid of an answer."""

    label: str
    numbers: list[Given]
    is_row_number: bool  # whether its label is from an index of numbers

    def point(self) -> Point:
        return [number.value for number in self.numbers]

    def in_precision_of(self, points: Points) -> Point:
        """Return it in fractions or in floats, as some points are."""
        return tuple(map(points.precision.number, self.point()))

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
    elif is_collection(centroids):
        given = labelled_points(points, centroids, "centroids")
    else:
        raise ValueError(f"centroids must be text or a list, not {centroids!r}")
    found = []
    for label, point, is_row_number in given:
        numbers = [read_given(number, "centroids") for number in coordinates(point)]
        if len(numbers) != len(points.axes):
            raise ValueError(
                f"give each centroid {counted(len(points.axes), 'coordinate')}, as the items have"
            )
        found.append(GivenCentroid(label, numbers, is_row_number))
    return found


def number_or_word(label: str) -> int | str:
    """Return what pairs c2 with K2, and "Centroid A" with "cluster a"."""
    number = label_number(label)
    return label.casefold().rpartition(" ")[2] if number is None else number


def pairings(
    centroids: list[GivenCentroid],
    clusters: list[GivenCluster],
    question: KMeansQuestion,
    seeds_are_open: bool,
) -> list[Pairing]:
    """Return each pairing that the answer allows: none, if it has too many centroids or too few."""
    k = question.k
    labels = [centroid.label for centroid in centroids]
    are_row_numbers = any(centroid.is_row_number for centroid in centroids)
    only_number_the_rows = are_row_numbers and not clusters and len(centroids) == k
    if not any(labels) or only_number_the_rows:
        return _in_order(len(labels), clusters, k)
    own_labels = [cluster.label for cluster in clusters]
    if all(map(is_number, labels)):
        own_labels = [cluster.number or cluster.label for cluster in clusters]
    owners = _owners_by_label(labels, own_labels, question.items)
    if owners:
        return [[clusters[owner].group for owner in owners]]
    by_seed = positions_by_label(labels, k, question.items)
    if not by_seed:
        raise ValueError(
            f"cannot use the labels {abridged(labels)}; each must be different, and no item's name;"
            " write c1, c2, ... in the seeds' order, or the clusters' own labels, or none"
        )
    return _numbered(by_seed, clusters, seeds_are_open)


def _owners_by_label(labels: list[str], own_labels: list[str], points: Points) -> list[int]:
    """Return the cluster whose own label each one matches; or none, unless each matches its own."""
    if any(names_an_item(label, points) for label in labels):
        return []
    for tag_of in str.casefold, number_or_word:
        tags = list(map(tag_of, labels))
        own_tags = list(map(tag_of, own_labels))
        are_different = len(set(tags)) == len(tags)
        if are_different and all(own_tags.count(tag) == 1 for tag in tags):
            return list(map(own_tags.index, tags))
    return []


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
    if count == k and clusters[0].number:  # then the centroids may be in the run's order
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


def is_surely_paired(centroids: list[GivenCentroid], clusters: list[GivenCluster]) -> bool:
    """Say whether the answer can mean no pairing but those that we try."""
    labels = [centroid.label for centroid in centroids]
    own_labels = [cluster.label for cluster in clusters]
    if not any(labels):
        return True
    # A bare number may be a row's number, or another program's label. And if some labels start
    # at 0, then c1 may be the first or the second.
    if any(map(is_number, labels)) or 0 in map(label_number, labels + own_labels):
        return False
    if not clusters or all(own_labels):
        return True
    is_assignment = any(cluster.number for cluster in clusters)
    return not is_assignment and bool(_one_each(clusters, len(centroids)))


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
