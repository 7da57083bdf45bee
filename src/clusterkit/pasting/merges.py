"""The parts of a tree in typed text: triples, and merges such as "{A, B} at 1"."""

import re
from itertools import chain
from typing import NamedTuple

from ..items.groups import GivenCluster, Group
from ..items.items import Items
from ..items.numbers import is_length
from .centroids import result
from .clusters import clusters_in, how_to_write, one_cluster, parse_answer, refuse_left_out
from .grammar import JOINS, SEPARATORS, SIGNS_OR_AT, Unreadable, Value, advice, numbered, split

# What names a number, as in (d = 1, k = 3, ...), "at d = 1" and "at distance 1".
NAME_OF_NUMBER = r"(?:(?<=[(<])|(?<= at ))d ?= ?|(?<=,) ?k ?= ?(?=\d+,)|(?<= at )distance "
AS_A_TREE = "without heights, give the tree in nested brackets, as in check('((A, B), C)')"


class Triple(NamedTuple):
    """A level, as in (1, 3, {A, B}, {C}, {D})."""

    height: str
    k: int
    clusters: list[GivenCluster]


class Joining(NamedTuple):
    """The cluster that forms at a height, or its two halves."""

    parts: list[GivenCluster]
    height: object
    may_be_two: bool = False  # as "AB and CD at 1" may be two merges

    def whole(self) -> Group:
        return tuple(sorted(chain(*[part.group for part in self.parts])))


def triple_in_text(items: Items, text: str) -> Triple | None:
    """Read a triple, if that is what the text is."""
    with advice(how_to_write(items)):
        values = parse_answer(items, re.sub(NAME_OF_NUMBER, "", text))
        return _triple(items, values[0]) if len(values) == 1 else None


def merges_in_text(items: Items, text: str) -> list[Triple | Joining]:
    """Read merges and triples."""
    first_two = ", ".join(map(items.label, range(min(items.count, 2))))
    with advice(f"write each merge as in '{{{first_two}}} at 1', with commas between"):
        values = parse_answer(items, re.sub(NAME_OF_NUMBER, "", text))
        entries = numbered(values)
        parts = [entry.values for entry in entries] or [values]
        return [merge for part in parts for merge in _merges(items, part)]


def _merges(items: Items, values: list[Value]) -> list[Triple | Joining]:
    found: list[Triple | Joining] = []
    waiting: list[Value] = []  # a first half, as the A of "A and B at 1"
    for part in split(values, SEPARATORS):
        if any(value.follows(SIGNS_OR_AT) for value in part[1:]):
            found.append(_joining(items, waiting + part))
            waiting = []
            continue
        for value in part:
            triple = None if waiting else _triple(items, value)
            if triple:
                found.append(triple)
            else:
                waiting.append(value)
    if waiting:
        raise Unreadable(*waiting, why=f", which has no height ({AS_A_TREE})")
    return found


def _joining(items: Items, values: list[Value]) -> Joining:
    """Read "{A, B} at 1", "AB + C: 2" or "A + B + C = 2"."""
    at = next(
        position for position, value in enumerate(values) if position and value.follows(SIGNS_OR_AT)
    )
    named = values[:at]
    gaps = {value.gap.strip() for value in named[1:]}
    are_joined = gaps <= {"+"} or gaps == {"&"}  # "A + B and C + D" may be two merges
    if not are_joined or named[0].follows(JOINS):
        raise Unreadable(*values, why=" as one merge")
    halves = [[value] for value in named] if len(named) == 2 else [named]
    parts = [one_cluster(items, half) for half in halves]
    are_two_clusters = len(parts) == 2 and all(len(part.group) > 1 for part in parts)
    may_be_two = "&" in gaps and are_two_clusters
    return Joining(parts, result(values[at:]).text, may_be_two)


def _triple(items: Items, value: Value) -> Triple | None:
    """A triple is a height, a count, and then clusters that do not start with a bare number."""
    if value.inside is None or len(value.inside) < 3 or value.text[0] not in "(<":
        return None
    height, count, *rest = value.inside
    if not is_length(height.text) or not count.text.isdecimal() or is_length(rest[0].text):
        return None
    if count.gap.strip() != "," or rest[0].gap.strip() != ",":
        raise Unreadable(value)
    clusters = clusters_in(items, rest)
    refuse_left_out(items, clusters, [height.text, count.text])
    return Triple(height.text, int(count.text), clusters)
