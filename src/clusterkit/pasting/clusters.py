"""Clusters in typed text.

Brackets, labels, ";", "|" or line breaks separate the clusters; failing those, commas do.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from ..items.groups import (
    AS_NUMBERS,
    GivenCluster,
    Group,
    group_of,
    left_out,
    listed_clusters,
    miscount,
    named_cluster,
    refuse_lost_repeats,
)
from ..items.items import Items
from ..items.numbers import is_number
from ..printing.words import abridged
from .grammar import (
    BREAKS,
    SIGNS,
    SIGNS_OR_AT,
    WORD_END,
    Entry,
    Unreadable,
    Value,
    advice,
    check_labels,
    labelled,
    parse,
    point,
    split,
)
from .markup import HEADING_WORDS, NO_NAMES, without_line_numbers, without_markup

FIRST_PARTS = ("(a)", "(i)", "(1)")
RUN_TOGETHER = r"\D\d*|\d+"  # the names in ABC, or in A1A2
NAME_START = r"(?<!\w)"
NAME_END = rf"(?=\.?{WORD_END})"
RESERVED = rf"(?i:.*\W.*|{HEADING_WORDS})|and|at"  # names that the grammar would take apart


def read_clusters(items: Items, clusters: object) -> list[GivenCluster]:
    """Read clusters in any form. None may be nested, as only a tree has such clusters."""
    found = nested_clusters(items, clusters)
    if any(cluster.inner for cluster in found):
        raise ValueError(f"a cluster has brackets inside it; {how_to_write(items)}")
    return found


def nested_clusters(items: Items, clusters: object) -> list[GivenCluster]:
    """Read clusters as text, or as a collection whose clusters may be text."""
    if isinstance(clusters, str):
        with advice(how_to_write(items)):
            found = clusters_in(items, parse_answer(items, clusters))
    else:
        found = listed_clusters(items, clusters, read_cluster)
    given = Counter(item for cluster in found for item in cluster.group)
    repeats = given - items.copies
    if repeats:
        _refuse_several_answers(items, given)
        _refuse_numbers_as_members(items, repeats, len(found))
    else:
        refuse_lost_repeats(items, found, missing=sorted(items.copies - given))
    return found


def _refuse_several_answers(items: Items, given: Counter[int]) -> None:
    """Every level of a tree, or every epoch, has each item once."""
    times = given.total() // items.count
    if times > 1 and all(given[item] == times * copies for item, copies in items.copies.items()):
        raise ValueError(
            f"the answer has every item {times} times, as several levels or epochs would;"
            f" check one at a time, and {how_to_write(items)}"
        )


def _refuse_numbers_as_members(items: Items, repeats: Counter[int], k: int) -> None:
    """In rows such as (item, cluster), the clusters' numbers are read as repeats of items."""
    repeated = list(map(items.label, repeats.elements()))
    numbers = set(map(str, range(k + 1)))
    if len(repeated) > 1 and numbers.issuperset(repeated):
        raise ValueError(f"{abridged(repeated)} may be items or cluster numbers; {AS_NUMBERS}")


def read_cluster(items: Items, cluster: object) -> GivenCluster:
    """Read one cluster: a collection of names, or text such as "{A, B}" or "AB"."""
    if not isinstance(cluster, str):
        return named_cluster(items, cluster)
    with advice(how_to_write(items)):
        return one_cluster(items, parse_answer(items, cluster))


def how_to_write(items: Items) -> str:
    """Show the form that works, on the user's own items."""
    *first, last = map(items.label, range(min(items.count, 3)))
    example = f"{{{', '.join(first)}}}, {{{last}}}" if first else f"{{{last}}}"
    return f"write each cluster in braces, as in {example!r}, and nothing else"


def parse_answer(items: Items, text: str) -> list[Value]:
    """Parse text in which an item's name is one word, whatever it holds."""
    odd = [] if items.by_value else [name for name in items.labels if re.fullmatch(RESERVED, name)]
    spellings = "|".join(map(re.escape, sorted(odd, key=len, reverse=True)))
    names = f"{NAME_START}(?i:{spellings}){NAME_END}" if odd else NO_NAMES
    text = without_markup(text, names)
    if not text.startswith("("):  # the grammar takes (1), (2), ... as labels
        text = without_line_numbers(text)
    return parse(text, names)


def clusters_in(items: Items, values: list[Value]) -> list[GivenCluster]:
    """Read all the clusters of an answer."""
    if len(values) == 1 and _holds_clusters(items, values[0]):
        values = values[0].inside or []
    elif len(values) == 1 and values[0].text.startswith("["):
        _refuse_cluster_numbers(items, values[0].inside or [], may_repeat=False)
    entries = labelled(values)
    if not any(entry.label for entry in entries):
        return _unlabelled(items, values)
    label, first = entries[0]
    if len(entries) == len(first) == 1 and _holds_clusters(items, first[0]):
        if not re.fullmatch("[A-Za-z]", label) or items.find(label) is not None:
            raise Unreadable(label, *first, why=" as one cluster or as several")
        return clusters_in(items, first)  # a letter names the list, as in K = {{A, B}, {C}}
    check_labels(entries)
    clusters = [_labelled(items, entry) for entry in entries]
    refuse_left_out(items, clusters, [entry.label for entry in entries])
    return clusters


def _holds_clusters(items: Items, value: Value) -> bool:
    """A bracket around everything is the list of clusters, unless it holds only names."""
    return any(_is_bracket(items, each) or each.follows(SIGNS) for each in value.inside or ())


def _is_bracket(items: Items, value: Value) -> bool:
    """Say whether a value is a bracketed cluster, and not an item named by value like (1, 2)."""
    if value.inside is None:
        return False
    names_are_points = items.by_value and items.label(0).startswith("(")
    is_point = names_are_points and value.inside and all(is_number(x.text) for x in value.inside)
    return not is_point


def _labelled(items: Items, entry: Entry) -> GivenCluster:
    first_word, _, rest = entry.label.partition(" ")
    is_prose = rest and items.find(first_word) is not None  # as in "A is not with B:"
    if is_prose or len(split(entry.values, BREAKS)) > 1:
        raise Unreadable(entry.label, *entry.values, why=" as a label and one cluster")
    return one_cluster(items, entry.values)._replace(label=entry.label)


def _unlabelled(items: Items, values: list[Value]) -> list[GivenCluster]:
    if not values or any(value.follows(SIGNS_OR_AT) for value in values):
        raise Unreadable(*values)
    if any(_is_bracket(items, value) for value in values):
        return _bracketed(items, values)
    parts = split(values, BREAKS)
    if len({part[0].follows(",") for part in parts[1:]}) > 1:  # some lines may only wrap
        raise Unreadable(*values, why=" as clusters in only one way")
    if len(parts) > 1:
        return [one_cluster(items, part) for part in parts]
    _refuse_cluster_numbers(items, values)
    clusters = [one_cluster(items, part) for part in split(values, ",")]
    # "A B C" and "A, B, C" may each be one cluster or three, and "and" or a tab may do either.
    sizes = [len(cluster.group) for cluster in clusters]
    has_loose_gap = any(value.follows("&\t") for value in values)
    if len(values) > 1 and (len(sizes) == 1 or max(sizes) == 1 or has_loose_gap):
        raise Unreadable(*values, why=" as clusters in only one way")
    return clusters


def _bracketed(items: Items, values: list[Value]) -> list[GivenCluster]:
    """Each bracket is a cluster. So is each bare word, which needs commas or else breaks."""
    marks = BREAKS if any(value.follows(BREAKS) for value in values[1:]) else ","
    for before, value in pairwise(values):
        has_bare = not (_is_bracket(items, before) and _is_bracket(items, value))
        if value.follows("+") or (has_bare and not value.follows(marks)):
            raise Unreadable(before, value, why=" as one cluster or as two")
    clusters = [one_cluster(items, [value]) for value in values]
    if values[0].text in FIRST_PARTS and miscount(items, [each.group for each in clusters]):
        raise Unreadable(values[0], why=", which may be an item or a part of the question")
    return clusters


def one_cluster(items: Items, values: list[Value]) -> GivenCluster:
    """Read one bracket, or else some bare names."""
    brackets = [value for value in values if _is_bracket(items, value)]
    if not brackets:
        return _members(items, values)
    if len(values) > 1:
        raise Unreadable(*values, why=" as one cluster")
    return _members(items, brackets[0].inside or [])


def _members(items: Items, values: list[Value]) -> GivenCluster:
    """Read names, and any clusters that are nested among them."""
    later = values[1:]
    separators = {value.gap.strip() for value in later if not value.follows("&+")}
    mixes_separators = len(separators) > 1  # as "[A, B; C]" does, which may be two clusters
    if mixes_separators or any(value.follows(SIGNS_OR_AT) for value in later):
        raise Unreadable(*values, why=" as one cluster")
    _refuse_cluster_numbers(items, values)
    members: list[int] = []
    inner: list[Group] = []
    for value in values:
        if _is_bracket(items, value):
            nested = one_cluster(items, [value])
            members += nested.group
            inner += [*nested.inner, nested.group]
        else:
            run_together = _spelt(items, value.text) if len(values) == 1 else []
            members += run_together or [items.item(point(value), "a cluster")]
    return GivenCluster(group_of(items, members), inner=[each for each in inner if len(each) > 1])


def _spelt(items: Items, word: str) -> list[int]:
    """Return the item that a word names, or else the items that it runs together, or none."""
    for names in [word], re.findall(RUN_TOGETHER, word):
        found = [item for item in map(items.find, names) if item is not None]
        if len(found) == len(names):
            return found
    return []


def _refuse_cluster_numbers(items: Items, values: list[Value], may_repeat: bool = True) -> None:
    """One integer for each item may be their clusters' numbers, unless it is just the items.

    Python prints such numbers as "[1, 1, 2]", so in that form repeats are a doubt even then.
    """
    words = [value.text for value in values]
    if len(words) != items.count or not all(map(str.isdecimal, words)):
        return
    found = [item for item in map(items.find, words) if item is not None]
    repeats = 1 < len(set(words)) < len(words)
    if left_out(items, [group_of(items, found)]) or (repeats and not may_repeat):
        raise ValueError(f"{abridged(words)} may be items or cluster numbers; {AS_NUMBERS}")


def refuse_left_out(items: Items, clusters: list[GivenCluster], others: Iterable[str]) -> None:
    """A label, height or count that is also a left-out item may have been meant as that item."""
    missing = set(left_out(items, [cluster.group for cluster in clusters]))
    for word in others:
        if missing.intersection(_spelt(items, word)):
            raise Unreadable(word, why=", which is also an item that the clusters leave out")
