"""Reading clusters however they are written: for an answer to check, or a start for k-means.

Equal points share a name, so a name stands for the first item that has it (`Items.namesakes`),
and a *group* is a sorted tuple of those, with repeats.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from reprlib import repr as quoted
from typing import Any

from ..basics.arguments import is_collection, listed
from ..basics.layout import abridged
from ..distances.items import Items, members_of
from .pasted_points import unwrapped, without_invisibles

Group = tuple[int, ...]
_EXAMPLE = "write them as in [['A', 'B'], ['C']] or '{A, B}, {C}', or give one integer per item"


def group_of(items: Items, members: Iterable[int]) -> Group:
    """Return the group for some items."""
    return tuple(sorted([items.namesakes[item] for item in members]))


def read_groups(items: Items, clusters: Any, what: str) -> tuple[list[Group], bool]:
    """Return the groups, and whether they were given as one integer per item."""
    if isinstance(clusters, str):
        return [read_group(items, text, what) for text in _split_clusters(clusters, what)], False
    keyed = isinstance(clusters, Mapping)
    given = _elements(clusters.values() if keyed else clusters, what)
    if not given:
        raise ValueError(f"{what} is empty; {_EXAMPLE}")
    if keyed or not all(isinstance(cluster, Integral) for cluster in given):
        return [read_group(items, cluster, what) for cluster in given], False
    if len(given) != items.count:
        raise ValueError(f"{what} has {len(given)} integers for {items.count} items; {_EXAMPLE}")
    index = {number: position for position, number in enumerate(sorted(set(given)))}
    return [group_of(items, c) for c in members_of([index[n] for n in given], len(index))], True


def read_group(items: Items, cluster: Any, what: str) -> Group:
    """Read one cluster: a collection of names, or text such as "{A, B}"."""
    if isinstance(cluster, str):
        found = _items_in_text(items, cluster, what)
    elif is_collection(cluster):
        found = [items.item(name, what) for name in _elements(cluster, what)]
    else:
        raise TypeError(f"{what} has {cluster!r} where a cluster should be; {_EXAMPLE}")
    return group_of(items, found)


def miscount(items: Items, groups: Sequence[Group], whole: bool = True) -> str | None:
    """Name the items that appear too often or, if the groups should be `whole`, too seldom."""
    have, given = Counter(items.namesakes), Counter(item for group in groups for item in group)
    faults = {"leaves out": have - given if whole else None, "repeats": given - have}
    said = [f"{verb} {abridged(sorted(odd), items.label)}" for verb, odd in faults.items() if odd]
    return " and ".join(said) or None


def assignment_from(items: Items, groups: Sequence[Group]) -> list[int]:
    """Return each item's group, for groups that cover the items. Equal points go in order."""
    homes: dict[int, list[int]] = {}
    for index, group in reversed(list(enumerate(groups))):
        for first in group:
            homes.setdefault(first, []).append(index)
    return [homes[first].pop() for first in items.namesakes]


def split_names(text: str) -> list[str]:
    """Split "A, (2, 10) and B" at the commas and "and"s that are outside brackets."""
    pieces = re.findall(r"(?:\([^()]*\)|\[[^][]*\]|[^,;\n])+", re.sub(r"\sand\s", ",", text))
    return [piece.strip() for piece in pieces if piece.strip()]


def _elements(collection: Any, what: str) -> list[Any]:
    if isinstance(collection, set | frozenset):  # order does not matter here, but messages' does
        return sorted(collection, key=str)
    return listed(collection, what)


def _split_clusters(text: str, what: str) -> list[str]:
    """Split "K1={A, B}, K2={C}" into its bracketed parts."""
    text = without_invisibles(text).strip().removesuffix(".")
    if re.match(r"\{\s*\{|\[\s*[\[{]|\(\s*\{", text):  # brackets around all the clusters
        text = unwrapped(text)
    brackets = r"\{[^{}]*\}" if "{" in text else r"\[[^][]*\]" if "[" in text else r"\([^()]*\)"
    parts = re.split(f"({brackets})", text)
    between = r"(?:[\s,;&]|and\b)*(?:\w[\w ]{0,20}[=:]\s*|[^\W\d]{1,10} ?\d+ ?)?"
    left_over = parts[-1].strip(" ,;") or not all(re.fullmatch(between, p) for p in parts[::2])
    if left_over or len(parts) == 1:
        raise ValueError(f"cannot read {what} from {quoted(text)}; {_EXAMPLE}")
    return parts[1::2]


def _items_in_text(items: Items, text: str, what: str) -> list[int]:
    if (whole := items.find(text := text.strip())) is not None:
        return [whole]
    inside = text[1:-1].strip() if text[:1] + text[-1:] in ("{}", "[]", "()") else text
    found = []
    for piece in split_names(inside):
        # A name; or names in quotes, with spaces or + between, or run together as in "ABC".
        spaced = [word.strip("'\"") for word in re.findall(r"\([^()]*\)|[^\s+]+", piece)]
        readings = [piece], [piece.strip("'\"")], spaced, list(piece) if piece.isalpha() else []
        known = (names for names in readings if names and None not in map(items.find, names))
        found += [items.item(name, what) for name in next(known, [piece])]
    return found
