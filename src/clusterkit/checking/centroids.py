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
from typing import NamedTuple

from ..algorithms.distances import Point, squared
from ..items.arguments import is_collection, listed
from ..items.groups import GivenCluster, Group, group_of
from ..items.points import Points, coordinates
from ..items.seeds import Labelled, label_number, labelled_points
from ..pasting.centroids import points_in_text
from ..printing.words import counted
from ..runs.kmeans import EpochRecord
from .numbers import Given, read_given

Owner = Group | int | None
Pairing = Sequence[Owner]


class GivenCentroid(NamedTuple):
    """One centroid of an answer. Its `key` pairs it with a cluster's label."""

    key: int | str
    numbers: list[Given]

    def point(self) -> Point:
        return [number.value for number in self.numbers]

    def fits(self, truth: Point, points: Points) -> bool:
        noise = points.precision.noise
        return all(number.fits(true, noise) for number, true in zip(self.numbers, truth))


class Unmatched(NamedTuple):
    """A wrong centroid, and the cluster that it was most likely meant for, if one is left."""

    centroid: GivenCentroid
    cluster: int | None


def read_centroids(points: Points, centroids: object) -> list[GivenCentroid]:
    """Read centroids as text, a list or a dict."""
    if isinstance(centroids, str):
        given = points_in_text(points, centroids)
    elif hasattr(centroids, "iloc") and hasattr(centroids, "index"):  # a series or a frame
        labels = [label if isinstance(label, str) else "" for label in centroids.index]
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
        found.append(GivenCentroid(_key(label), numbers))
    return found


def _key(label: str) -> int | str:
    """Return what pairs c2 with K2, and "Centroid A" with "cluster a"."""
    number = label_number(label)
    return label.casefold().rpartition(" ")[2] if number is None else number


def pairings(
    centroids: list[GivenCentroid], clusters: list[GivenCluster], k: int, seeds_are_open: bool
) -> list[Pairing]:
    """Return the ways to read whose the centroids are. There is none if the count is wrong."""
    keys = [centroid.key for centroid in centroids]
    numbers = [key for key in keys if isinstance(key, int)]
    if numbers and len(set(numbers)) < len(keys):
        raise ValueError("centroids must each have a different label, or else have none")
    by_key = {_key(cluster.label): cluster.group for cluster in clusters if cluster.label}
    if by_key and len(by_key.keys() & keys) == len(keys):
        return [[by_key[key] for key in keys]]
    if by_key and not numbers and any(keys):
        raise ValueError("the centroids' labels are not the clusters'; label both as 1, 2, ...")
    if numbers:
        return _numbered(numbers, clusters, k, seeds_are_open)
    return _in_order(len(keys), clusters, k)


def _numbered(
    numbers: list[int], clusters: list[GivenCluster], k: int, seeds_are_open: bool
) -> list[Pairing]:
    """c2 is the run's second centroid, or that of the answer's second cluster."""
    first = min(*numbers, 1)  # labels may count from 0
    by_seed = [number - first for number in numbers]
    if max(by_seed) >= k:
        return []
    groups = _one_each(_by_label(clusters), len(numbers))
    if groups:
        ranks = [sorted(numbers).index(number) for number in numbers]
        return [[groups[rank] for rank in ranks], by_seed]
    if seeds_are_open:  # then the run's order means nothing
        return [[None] * len(numbers)]
    return [by_seed]


def _in_order(count: int, clusters: list[GivenCluster], k: int) -> list[Pairing]:
    """Unnumbered centroids go with the clusters beside them; alone, k may come in any order."""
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
    centroids: list[GivenCentroid], pairing: Pairing, epoch: EpochRecord
) -> list[Unmatched]:
    """Return the centroids that are wrong under a pairing.

    No two may stand for one cluster, so we keep every way to match those so far, one to one.
    """
    groups = [group_of(epoch.items, members) for members in epoch.clusters()]
    ways = {frozenset[int]()}  # each is the set of clusters that it has used
    wrong = []
    for centroid, owner in zip(centroids, pairing):
        options = [index for index, group in enumerate(groups) if owner in (None, index, group)]
        fitting = [index for index in options if centroid.fits(epoch.centroids[index], epoch.items)]
        longer = {way | {index} for way in ways for index in fitting if index not in way}
        if longer:
            ways = longer
        else:
            wrong.append((centroid, options))
    taken = min(ways, key=sorted)
    return [_meant_for(centroid, set(options) - taken, epoch) for centroid, options in wrong]


def _meant_for(centroid: GivenCentroid, spare: set[int], epoch: EpochRecord) -> Unmatched:
    gaps = {index: squared(centroid.point(), epoch.centroids[index]) for index in sorted(spare)}
    return Unmatched(centroid, min(gaps, key=lambda index: gaps[index], default=None))
