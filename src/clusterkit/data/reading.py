"""Turning a list, dict, array, frame, text or `Dataset` into `Points`."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import isclose
from reprlib import repr as quoted
from typing import Any

from ..basics.arguments import (
    distinct_names,
    frame_columns,
    is_collection,
    limit_items,
    listed,
    option,
)
from ..basics.coordinates import coordinates
from ..basics.layout import counted, label
from ..basics.numerals import scaled
from ..basics.record import Record
from ..distances.points import Axis, Points
from .dataset import Dataset
from .pasted_points import parse_points

METRICS = ("euclidean", "manhattan")


def read_points(data: Any, metric: str | None, most: int) -> Points:
    """Read up to `most` points. Without a `metric`, refuse rows that look like distances."""
    chosen = "euclidean" if metric is None else option(metric, "metric", METRICS)
    if isinstance(data, Dataset):
        limit_items(len(data), most)
        points = Points(data._axes(), chosen, range(len(data)))
    elif isinstance(data, Record):
        raise TypeError(
            f"the data is a {type(data).__name__}, which has no coordinates; give k-means or "
            "scatter the points (a DistanceMatrix suits agglomerative and its dendrogram)"
        )
    else:
        points = _read_rows(parse_points(data) if isinstance(data, str) else data, chosen, most)
    if metric is None and _looks_like_matrix(points):
        raise ValueError(
            "the rows look like a matrix of distances or similarities; for distances use "
            "DistanceMatrix(rows), and if they really are points add metric='euclidean'"
        )
    return points


def _read_rows(data: Any, metric: str, most: int) -> Points:
    named = isinstance(data, Mapping)
    given = listed(data.values() if named else data, "data (the first argument)", most)
    limit_items(len(given), most)
    names = distinct_names(data, "data") if named else None

    def where(item: int) -> str:
        return f"item {label(names[item])}" if names else f"data[{item}]"

    kinds = set(map(type, given))
    columns: Sequence[Sequence[Any]]
    if kinds <= {int, float}:
        columns, bare = [given], True
    else:
        rows = given
        if not kinds <= {tuple, list}:
            rows = [coordinates(value, where(item)) for item, value in enumerate(given)]
        if len(set(map(len, rows))) > 1 or not rows[0]:
            odd = next(i for i, row in enumerate(rows) if len(row) != len(rows[0]) or not row)
            size = counted(len(rows[odd]), "coordinate")
            raise ValueError(
                f"{where(odd)} is {quoted(given[odd])}, with {size}; give every point the same "
                f"number, here {len(rows[0]) or 'at least 1'} (a triangle needs DistanceMatrix)"
            )
        columns = list(zip(*rows))
        bare = len(columns) == 1 and not any(map(is_collection, given))
    titles = list(map(label, frame_columns(data) or _titles(len(columns))))
    try:
        axes = [Axis(title, *scaled(column, where)) for title, column in zip(titles, columns)]
    except ValueError as error:
        ways = "names go in a dict, as in {'A': (1, 2)}, and distances in a DistanceMatrix"
        raise ValueError(f"{error} ({ways})") from None
    return Points(axes, metric, names, bare)


def _titles(dimensions: int) -> Sequence[str]:
    return "xyz" if dimensions <= 3 else [f"x{n}" for n in range(dimensions)]


def _looks_like_matrix(points: Points) -> bool:
    if not 3 <= points.count == len(points.axes):
        return False
    rows = points.plain_rows
    diagonal = [row[i] for i, row in enumerate(rows)]
    if not any(all(isclose(x, value, abs_tol=1e-12) for x in diagonal) for value in (0, 1)):
        return False
    upper, lower = zip(*((rows[a][b], rows[b][a]) for a, b in combinations(range(len(rows)), 2)))
    alike = not any(upper) or not any(lower) or all(map(isclose, upper, lower))
    return alike and len({*upper, *lower, *diagonal}) > 1
