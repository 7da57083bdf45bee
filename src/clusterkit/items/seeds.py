"""Reading seeds and centroids, which may have labels such as c2."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..algorithms.distances import Point
from .arguments import key_label, listed
from .numbers import is_number
from .points import Points

LAST_NUMBER = r"(\d+)\W*$"
SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
STAGE = r"(?i)\b(epoch|iteration|step|level|height|merge|round) ?\d"


class Labelled(NamedTuple):
    """A seed or centroid, still unread, after its label or ""."""

    label: str
    point: object


def labelled_points(given: object, what: str) -> list[Labelled]:
    """Read a list of seeds or centroids, or a dict of them."""
    if isinstance(given, Mapping):
        return [Labelled(key_label(label), point) for label, point in given.items()]
    return [Labelled("", point) for point in listed(given, what)]


def label_number(label: str) -> int | None:
    """Return the 2 of a label such as c2, K₂ or "cluster 2"."""
    if re.search(STAGE, label):
        raise ValueError(
            f"{label!r} cannot be read there; leave it out, and pass epoch= or height="
        )
    match = re.search(LAST_NUMBER, label[-30:].translate(SUBSCRIPTS))
    return int(match[1]) if match else None


def read_seeds(points: Points, seeds: list[Labelled]) -> list[Point]:
    """Read seeds that are items' names or coordinates. Labels such as c2 give their order."""
    numbers = [label_number(seed.label) if seed.label else None for seed in seeds]
    if None not in numbers and any(_named_item(points, seed.label) is None for seed in seeds):
        seeds = sorted(seeds, key=lambda seed: label_number(seed.label) or 0)
    given = [seed.point for seed in seeds]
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
