"""Reading seeds and centroids, which may have labels such as c2, and headings of their own."""

import re
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import NamedTuple

from ..algorithms.distances import Point
from ..printing.words import abridged
from ..printing.words import label as printed
from .arguments import Name, column_position, heading_of, index_unless_range, key_label
from .numbers import is_number
from .points import Points
from .rows import cells_of, fields_of, first_fields, has_x_and_y, listed_rows

LAST_NUMBER = r"(\d+)\W*$"
SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
STAGE = r"(?i)\b(epoch|iteration|step|level|height|merge|round) ?\d"


class Labelled(NamedTuple):
    """A seed or centroid, still unread, after its label or ""."""

    label: str
    point: object
    is_row_number: bool = False  # whether the label is from a frame's or series' index of numbers


def labelled_points(points: Points, given: object, what: str) -> list[Labelled]:
    """Read a list, a dict or a frame of seeds or centroids."""
    if isinstance(given, Mapping):
        keys = list(given)
        rows = listed_rows(given.values(), what)
        are_row_numbers = False
    else:
        keys = index_unless_range(given)
        rows = listed_rows(given, what)
        are_row_numbers = bool(keys) and all(isinstance(key, Real) for key in keys)
    labels = list(map(key_label, keys)) or [""] * len(rows)
    refuse_axes_as_labels(points, labels)
    rows = _in_the_datas_order(points, rows, what)
    return [Labelled(label, row, are_row_numbers) for label, row in zip(labels, rows)]


def refuse_axes_as_labels(points: Points, labels: Sequence[str]) -> None:
    """Under the keys x and y, or the data's own headings, two lists may be columns."""
    axes = {axis.casefold() for axis in points.axes}
    are_headings = axes <= {label.casefold() for label in labels} or has_x_and_y(labels)
    if are_headings and len(axes) > 1:
        raise ValueError(
            f"{abridged(labels)} may label the points, or head their columns;"
            " write c1, c2, ... or no labels, with one point after another"
        )


def _in_the_datas_order(points: Points, rows: list[object], what: str) -> list[object]:
    """Turn each record into its coordinates: by heading or, if the data has none, by position."""
    fields = first_fields(rows)
    if not fields:
        return rows
    positions = _positions_of_axes(points, fields, what)
    arranged = []
    for row in rows:
        if fields_of(row):
            cells = cells_of(row, fields)
            row = [cells[position] for position in positions]
        arranged.append(row)
    return arranged


def _positions_of_axes(points: Points, fields: Sequence[Name], what: str) -> Sequence[int]:
    """Find the data's coordinates among some fields.

    Seeds may be the data's own rows, and so have its other columns. In centroids, such a column
    may say whose they are.
    """
    if not points.given.headings:
        return range(len(fields))
    theirs = [printed(heading_of(field)) for field in fields]
    allowed = points.given.headings if what == "seeds" else points.axes
    ours = [printed(heading_of(heading)) for heading in allowed]
    try:
        for heading in theirs:
            column_position(ours, heading)
        return [column_position(theirs, heading_of(axis)) for axis in points.axes]
    except ValueError:
        raise ValueError(
            f"{what} has the headings {abridged(theirs)}, but the data's coordinates are"
            f" {abridged(points.axes)}; use only those headings, with any labels in the index,"
            " or give plain tuples in that order"
        ) from None


def label_number(label: str) -> int | None:
    """Return the 2 of a label such as c2, K₂ or "cluster 2". There is none in -2 or 1.2."""
    if re.search(STAGE, label):
        raise ValueError(
            f"{label!r} cannot be read there; leave it out, and pass epoch= or height="
        )
    if is_number(label) and not label.isdecimal():
        return None
    match = re.search(LAST_NUMBER, label[-30:].translate(SUBSCRIPTS))
    return int(match[1]) if match else None


def positions_by_label(labels: Sequence[str], k: int, points: Points) -> list[int]:
    """Return [1, 0] for labels such as c2, c1; or none, unless each numbers one of `k` clusters."""
    numbers = [number for number in map(label_number, labels) if number is not None]
    if len(set(numbers)) < len(labels) or any(names_an_item(label, points) for label in labels):
        return []
    first = 0 if 0 in numbers else 1
    clusters = [number - first for number in numbers]
    return clusters if all(cluster < k for cluster in clusters) else []


def names_an_item(label: str, points: Points) -> bool:
    """Say whether a label is a word that names an item. Our own c1 must match its case too."""
    if points.by_value or label.isdecimal():
        return False
    if label.rstrip("0123456789") == "c":
        return label in points.names
    return points.find(label) is not None


def order_by_label(labels: Sequence[str], points: Points) -> Sequence[int]:
    """Return the positions of a start's parts: in the order of labels such as c2, or as given."""
    positions = range(len(labels))
    are_numbered_items = all(
        each.isdecimal() and _named_item(points, each) is not None for each in labels
    )
    if not all(labels) or are_numbered_items:
        return positions
    clusters = positions_by_label(labels, len(labels), points)
    return sorted(positions, key=clusters.__getitem__) if clusters else positions


def read_seeds(points: Points, seeds: list[Labelled]) -> list[Point]:
    """Read seeds that are items' names or coordinates. Labels such as c2 give their order."""
    labels = ["" if seed.is_row_number else seed.label for seed in seeds]
    given = [seeds[position].point for position in order_by_label(labels, points)]
    if len(points.axes) > 1 or not all(is_number(str(seed)) for seed in given):
        return [_name_or_point(points, seed) for seed in given]
    # On a line, bare numbers are coordinates, unless they may all be names too.
    start = [_point(points, seed) for seed in given]
    items = [_named_item(points, seed) for seed in given]
    as_names = [points.points[item] for item in items if item is not None]
    if len(as_names) == len(start) and as_names != start:
        raise ValueError("each seed may be a name or a coordinate; write coordinates as [[1], [2]]")
    return start


def _named_item(points: Points, name: object) -> int | None:
    return None if points.by_value else points.find(name)


def _name_or_point(points: Points, seed: object) -> Point:
    is_word = str(seed).replace(" ", "").isidentifier()
    if is_word or _named_item(points, seed) is not None:
        return points.points[points.item(seed, "seeds")]
    return _point(points, seed)


def _point(points: Points, seed: object) -> Point:
    return tuple(map(points.precision.number, points.read_point(seed, "seeds")))
