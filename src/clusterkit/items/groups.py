"""Clusters as users give them: as collections of names, or as one number for each item.

Equal points share a name, so a name stands for the first item that has it, and a *group* is a
sorted tuple of those items, with repeats.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from numbers import Real
from reprlib import repr as quoted
from typing import Any, NamedTuple

from ..printing.words import abridged
from .arguments import counts_from_zero, index_of, is_collection, key_label, keys_of, listed
from .items import Items
from .numbers import NUMBER

Group = tuple[int, ...]

AS_NUMBERS = "give cluster numbers as a list of one integer for each item, as in [1, 1, 2]"
MAY_BE_OUT_OF_ORDER = (
    "the series may not be in the items' order; if it is, give list(series);"
    " or, to go by its index, give series.loc[frame.index]"
)
NUMBER_ON_ITS_OWN = rf"(?<![\w.]){NUMBER}"  # the 3.5 of "mean 3.5", but not the 2 of K2


class GivenCluster(NamedTuple):
    """One cluster of an answer."""

    group: Group
    label: str = ""
    inner: Sequence[Group] = ()  # those in brackets inside it, as in ((A, B), C)
    number: str = ""  # its members' cluster number, if it was given by that
    holds_no_repeats: bool = False  # as a set cannot, and nor can a dict's keys


def group_of(items: Items, members: Iterable[int]) -> Group:
    """Return the group for some items."""
    namesakes = items.namesakes
    return tuple(sorted([namesakes[item] for item in members]))


def elements(collection: object, what: str) -> list[object]:
    """List a part of an answer. A set is sorted, so that messages are always the same."""
    if isinstance(collection, set | frozenset):
        return sorted(collection, key=str)
    if isinstance(collection, Mapping) or not is_collection(collection):
        raise ValueError(f"{what} must be text or a list, not {quoted(collection)}")
    return listed(collection, what)


def named_cluster(items: Items, cluster: object) -> GivenCluster:
    """Read a collection of names, or one name."""
    names = elements(cluster, "a cluster") if is_collection(cluster) else [cluster]
    group = group_of(items, [items.item(name, "a cluster") for name in names])
    return GivenCluster(group, holds_no_repeats=isinstance(cluster, set | frozenset))


def listed_clusters(
    items: Items,
    clusters: object,
    read_one: Callable[[Items, object], GivenCluster] = named_cluster,
) -> list[GivenCluster]:
    """Read a list, set or dict of clusters; or a list, dict or series of cluster numbers."""
    is_dict = isinstance(clusters, Mapping)
    values = clusters.values() if isinstance(clusters, Mapping) else clusters
    given = elements(values, "clusters")
    if all(isinstance(each, Real) and each % 1 == 0 for each in given):
        names = keys_of(clusters) if is_dict else index_of_names(items, clusters)
        found = _numbered_clusters(items, names, given)
        return _without_repeats(found) if is_dict else found
    found = [read_one(items, cluster) for cluster in given]
    if isinstance(clusters, set | frozenset):
        found = _without_repeats(found)
    groups = [cluster.group for cluster in found]
    are_single = len(groups) == items.count and set(map(len, groups)) == {1}
    if are_single and miscount(items, groups):  # as ["1", "1", "2"] is, if 1 and 2 are items
        raise ValueError(f"the answer may be a cluster number for each item; {AS_NUMBERS}")
    keys = keys_of(clusters)
    if keys:
        return [cluster._replace(label=key_label(key)) for cluster, key in zip(found, keys)]
    return found


def refuse_centroids_as_labels(clusters: Sequence[GivenCluster], k: int) -> None:
    """A label may number its cluster. Any other number in it may be the centroid."""
    most = max(k, len(clusters))
    for cluster in clusters:
        numbers = re.findall(NUMBER_ON_ITS_OWN, cluster.label)
        is_point = len(numbers) > 1 or (numbers and cluster.label.startswith("("))
        only_numbers_it = all(number.isdecimal() and int(number) <= most for number in numbers)
        if is_point or not only_numbers_it:
            raise ValueError(
                f"the key or label {cluster.label} may be a centroid;"
                " give the clusters as a list, or label them K1, K2, ..."
            )


def _without_repeats(clusters: list[GivenCluster]) -> list[GivenCluster]:
    return [cluster._replace(holds_no_repeats=True) for cluster in clusters]


def index_of_names(items: Items, series: Any) -> list[object]:
    """Return a series' index if it names the items, or nothing if the series goes by position.

    Refuse one that may do either.
    """
    index = index_of(series)
    if not index:
        return []
    if index == items.frame_index:
        # After set_index("id").sort_index(), IDs may look like pandas' own index, but have a name.
        may_be_sorted_ids = series.index.name and counts_from_zero(index)
        if not may_be_sorted_ids:
            return []
    elif set(index) == set(items.frame_index) and not _are_the_names(items, items.frame_index):
        raise ValueError(MAY_BE_OUT_OF_ORDER)
    if not all(isinstance(key, int) for key in index):
        return index
    return _integers_if_names(items, index)


def _are_the_names(items: Items, keys: Sequence[object]) -> bool:
    return not items.by_value and list(map(items.find, keys)) == items.namesakes


def _integers_if_names(items: Items, index: list[Any]) -> list[object]:
    """Like `index_of_names`, for integers. Those that only number the rows must be in order."""
    are_all_items = None not in map(items.find, index)
    if counts_from_zero(index):  # pandas' own
        if are_all_items and not items.by_value and not _are_the_names(items, index):
            raise ValueError(MAY_BE_OUT_OF_ORDER)  # the items are 0, 1, 2, ... in another order
        return []
    if are_all_items:
        return index
    frame_has_other_index = items.frame_index and not counts_from_zero(items.frame_index)
    if frame_has_other_index or index != sorted(index):
        raise ValueError(MAY_BE_OUT_OF_ORDER)
    return []


def _numbered_clusters(
    items: Items, names: list[object], numbers: list[object]
) -> list[GivenCluster]:
    """Read each item's cluster number. Without `names`, they are in the items' order."""
    if not names and len(numbers) != items.count:
        raise ValueError(f"there are {len(numbers)} integers for {items.count} items; {AS_NUMBERS}")
    numbered = [items.item(name, "a cluster") for name in names] or range(items.count)
    members: dict[object, list[int]] = {number: [] for number in sorted(numbers)}  # type: ignore[type-var]
    for item, number in zip(numbered, numbers):
        members[number].append(item)
    return [GivenCluster(group_of(items, members[n]), number=key_label(n)) for n in members]


def left_out(items: Items, groups: Iterable[Group]) -> list[int]:
    """Return the items that appear too seldom."""
    return sorted(items.copies - Counter(chain(*groups)))


def refuse_lost_repeats(items: Items, clusters: Sequence[GivenCluster], missing: list[int]) -> None:
    """Refuse clusters if each `missing` item is the repeat of one that is in a set."""
    in_sets = {item for cluster in clusters if cluster.holds_no_repeats for item in cluster.group}
    if missing and in_sets.issuperset(missing):
        name = items.label(missing[0])
        raise ValueError(
            f"the data has {name} more than once, which a set or a dict's keys cannot show;"
            f" write lists, with every repeat, as in [{name}, {name}]"
        )


def miscount(items: Items, groups: Sequence[Group], whole: bool = True) -> str:
    """Name the items that appear too often or, if the groups should be `whole`, too seldom."""
    given = Counter(chain(*groups))
    repeated = sorted(item for item in given if given[item] > items.copies[item])
    missing = left_out(items, groups) if whole else []
    faults = []
    if missing:
        faults.append(f"leaves out {abridged(missing, items.label)}")
    if repeated:
        faults.append(f"repeats {abridged(repeated, items.label)}")
    return " and ".join(faults)


def assignment_from(items: Items, groups: Sequence[Group]) -> list[int]:
    """Return each item's group, for groups that cover the items. Equal points go in order."""
    groups_of: dict[int, list[int]] = {name: [] for name in items.copies}
    for index, group in enumerate(groups):
        for name in group:
            groups_of[name].append(index)
    in_turn = {name: iter(indices) for name, indices in groups_of.items()}
    return [next(in_turn[name]) for name in items.namesakes]
