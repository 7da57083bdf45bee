"""Where k-means starts: from seeds, from a partition, or from a draw.

Draws are the same on every platform, and never touch the global `random` state.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import cos, floor, log, log10, sqrt, tau
from typing import Any

from ..algorithms.distances import Number, Point
from ..algorithms.kmeans import mean
from ..api.points import read_items
from .items import Items
from .values import MOST_POINTS, is_number, limit_items, listed, meant, read_length, whole_number


def labelled_points(points: Items, given: Any, what: str) -> list[tuple[Any, Any]]:
    """Return each of some seeds or centroids, still unread, after its label or ""."""
    if not isinstance(given, str):
        keyed = isinstance(given, dict)
        return list(given.items()) if keyed else [("", point) for point in listed(given, what)]
    from ..pasting.text import entries, undressed, unwrapped

    text = re.sub(r"K\d+ is empty, so (c\d+) stays at", r"\1 =", undressed(given))
    one_point = len(points.axes) > 1 and re.fullmatch(r"[^(),]*\([^()]*\)", text)
    return entries(text if one_point else unwrapped(text))


def label_number(name: Any) -> int | None:
    """Return the 2 of a label such as c2, K2 or "cluster 2"."""
    if re.search(r"(?i)\b(epoch|iteration|step|level|height|merge|round) ?\d", str(name)):
        raise ValueError(f"{name!r} cannot be read there; leave it out, and pass epoch= or height=")
    end = str(name)[-30:].translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789"))
    return int(match[1]) if (match := re.search(r"(\d+)\W*$", end)) else None


def read_seeds(points: Items, seeds: Any) -> list[Point]:
    """Read seeds that are items' names or coordinates. Labels such as c2 give their order."""
    pairs = labelled_points(points, seeds, "seeds")
    if any(name and (points.by_value or points.find(name) is None) for name, _ in pairs):
        pairs.sort(key=lambda pair: label_number(pair[0]) or 0)
    numbers = len(points.axes) == 1 and all(is_number(str(seed)) for _, seed in pairs)
    items = [None if points.by_value else points.find(seed) for _, seed in pairs]
    start = []
    for item, (_, seed) in zip(items, pairs):
        if not numbers and (item is not None or str(seed).replace(" ", "").isidentifier()):
            start.append(points.points[points.item(seed, "seeds")])
        else:
            start.append(tuple(map(points.number, points.read_point(seed, "seeds"))))
    if numbers and None not in items and start != [points.points[item] for item in items]:
        raise ValueError("each seed may be a name or a coordinate; write coordinates as [[1], [2]]")
    return start


def draw_items(points: Items, k: int, random_state: int) -> list[int]:
    """Pick `k` items at different places, as Weka's SimpleKMeans does with ``java.util.Random``."""
    state, order, picked = random_state ^ 0x5DEECE66D, list(range(points.count)), dict[Point, int]()
    while order and len(picked) < k:
        state = (state * 0x5DEECE66D + 0xB) % 2**48
        bits, bound = state >> 17, len(order)
        at = bits % bound if bound & (bound - 1) else bound * bits >> 31
        if bits - bits % bound + bound <= 2**31:  # else Java draws again, to stay fair
            order[at], order[-1] = order[-1], order[at]
            picked.setdefault(points.points[order[-1]], order.pop())
    if len(picked) < k:
        raise ValueError(f"k is {k}; use at most {len(picked)}, one for each distinct point")
    return list(picked.values())


def draw_gaussian(points: Items, k: int, random_state: int) -> list[Point]:
    """Draw `k` different points from normals with each column's mean and standard deviation."""
    centre, normals, seeds = mean(points.points), _normals(random_state), dict[Point, None]()
    squares = mean([[(x - middle) ** 2 for x, middle in zip(p, centre)] for p in points.points])

    def draw(middle: Number, spread: float) -> Number:
        places = len(str(k)) + 1 - floor(log10(spread))  # enough to leave room for k
        return round(Fraction(middle) + Fraction(spread) * next(normals), places)

    while len(seeds) < k:
        drawn = (draw(x, sqrt(square)) if square else x for x, square in zip(centre, squares))
        seeds[tuple(map(points.number, drawn))] = None
    return list(seeds)


def blobs(centres: Any, size: int, *, spread: float = 1, random_state: int = 10) -> list[Any]:
    """Return `size` points around each of `centres` in turn, as a list.

    Each coordinate is normal, with standard deviation `spread`. The same `random_state` always
    gives the same points.

    >>> points = blobs([(0, 0), (50, 50)], 2)
    >>> [(round(x, -1), round(y, -1)) == (50, 50) for x, y in points]
    [False, False, True, True]
    """
    middles = read_items(centres, "euclidean", MOST_POINTS)
    deviation = read_length(spread, "spread")
    limit_items(middles.count * whole_number(size, "size"), MOST_POINTS)
    normals = _normals(whole_number(random_state, "random_state", None))
    starts = (start for point in middles.points for start in [list(map(meant, point))] * size)
    return [middles.plain_point([x + deviation * next(normals) for x in start]) for start in starts]


def _normals(random_state: int) -> Iterator[Fraction]:
    """Yield standard normals. Rounding to six decimals hides platforms' differences in `log`."""
    from random import Random

    uniform = Random(random_state).random  # the one method whose results Python promises to keep
    while True:
        yield Fraction(round(10**6 * sqrt(-2 * log(1 - uniform())) * cos(tau * uniform())), 10**6)
