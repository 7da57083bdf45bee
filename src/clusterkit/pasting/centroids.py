"""Numbers in typed text: seeds, centroids, an SSE or a height.

In an equation such as "c1 = (5 + 7)/2 = 6", the working before the last = is passed over.
"""

import re
from itertools import pairwise

from ..items.numbers import is_length
from ..items.points import Points
from ..items.seeds import Labelled, refuse_axes_as_labels
from .clusters import parse_answer
from .grammar import (
    SEPARATORS,
    Unreadable,
    Value,
    advice,
    check_labels,
    labelled,
    parse,
    plain_list,
    point,
    split,
)
from .markup import without_markup

OUR_LABEL = r"c\d+"  # which is a centroid's, even if the data has such headings
STAYS_AT = r"K\d+ is empty, so (c\d+) stays at"  # as the working prints an emptied cluster


def points_in_text(points: Points, text: str) -> list[Labelled]:
    """Read seeds or centroids. Each is a name or coordinates, and all have labels or none."""
    example = points.label(0) if points.by_value else points.written(["2"] * len(points.axes))
    with advice(f"write each as in 'c1 = {example}, c2 = ...'"):
        values = parse_answer(points, re.sub(STAYS_AT, r"\1 =", text))
        if len(values) == 1 and not _is_one_point(points, values[0]):
            values = values[0].inside or values
        entries = labelled(values)
        if not any(entry.label for entry in entries):
            return [Labelled("", point(value)) for value in plain_list(_results(values))]
        if any(points.by_value or points.find(entry.label) is None for entry in entries):
            check_labels(entries)
        labels = [entry.label for entry in entries]
        if not all(re.fullmatch(OUR_LABEL, label) for label in labels):
            refuse_axes_as_labels(points, labels)
        return [Labelled(entry.label, _labelled_point(points, entry.values)) for entry in entries]


def _labelled_point(points: Points, values: list[Value]) -> object:
    """Read the point after a label. It may be an item and its coordinates, as in "A1 = (2, 10)"."""
    item = points.find(values[0].text) if len(values) == 2 and not points.by_value else None
    if item is not None and values[1].inside:
        given = points.read_point(point(values[1]), "a point")
        if tuple(map(points.precision.number, given)) == points.points[item]:
            return point(values[1])
    return point(result(values))


def _is_one_point(points: Points, value: Value) -> bool:
    return len(points.axes) > 1 and all(is_length(each.text) for each in value.inside or ())


def number_in_text(text: str) -> str:
    """Return the one number in text such as "SSE = 43/3 = 14.33"."""
    with advice("give one number, as in '14.33' or '43/3 = 14.33'"):
        entries = labelled(parse(without_markup(text)))
        if len(entries) != 1 or re.search(r"\d", entries[0].label):
            raise Unreadable(text)
        return result(entries[0].values).text


def result(values: list[Value]) -> Value:
    """Return the only value, or the result of the only equation."""
    results = _results(values)
    if len(results) != 1:
        raise Unreadable(*values, why=" as one value")
    return results[0]


def _results(values: list[Value]) -> list[Value]:
    """Return the values, with each equation's result in its place."""
    results = []
    for part in split(values, SEPARATORS):
        if any(value.follows("=") for value in part[1:]):
            if not _is_one_equation(part):
                raise Unreadable(*part, why=" as one equation")
            results.append(part[-1]._replace(gap=part[0].gap))
        else:
            results += part
    return results


def _is_one_equation(values: list[Value]) -> bool:
    """It must end in one value, and its working must not hide another answer or label."""
    for value, following in pairwise(values):
        is_label = _is_names(value) and following.follows("=")
        if is_label or following.follows(":@") or _lack_an_operator(value, following):
            return False
    return values[-1].follows("=")


def _is_names(value: Value) -> bool:
    """Say whether a value is like c2, (A, B) or {5, 7}, none of which is working."""
    words = [value] if value.inside is None else value.inside
    return value.text.startswith("{") or all(word.text.isidentifier() for word in words)


def _lack_an_operator(value: Value, following: Value) -> bool:
    """Say whether two terms only stand side by side, as in "6 22/2" but not in "mean(5, 7)"."""
    ends_a_term = value.text.rstrip(".")[-1:].isalnum() or value.inside is not None
    starts_a_term = is_length(following.text) or following.inside is not None
    are_apart = following.gap.isspace() or (not following.gap and value.inside is not None)
    return ends_a_term and starts_a_term and are_apart
