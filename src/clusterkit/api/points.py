"""Turning whatever is given as data into `Items`."""

from collections.abc import Mapping
from typing import Any

from ..items.items import Items
from ..items.values import (
    coordinates,
    distinct_names,
    is_collection,
    limit_items,
    listed,
    read_numbers,
)
from ..tables.columns import AS_DISTANCES, frame_points, looks_like_distances, table_points


def read_items(data: Any, metric: Any, most: int, or_matrix: bool = False) -> Items:
    """Read up to `most` items. A `metric` says that they are points, whatever they look like."""
    sure = metric is not None
    if isinstance(data, str):
        from ..pasting.text import parse_data

        data = parse_data(data, sure, most)
    elif hasattr(data, "iloc"):
        data = frame_points(data, sure, most)
    elif hasattr(data, "with_clusters"):
        limit_items(len(data), most)
        data = table_points(data._columns, sure, range(len(data)))
    data = getattr(data, "_distances", data)
    items = data if isinstance(data, Items) else _read_rows(data, sure, most)
    limit_items(items.count, most)
    if not items.axes and not or_matrix:
        raise TypeError("a DistanceMatrix has no coordinates; give k-means or scatter the points")
    if not items.axes and sure:
        raise ValueError("a DistanceMatrix already holds the distances; leave metric out")
    return items.measured_by(metric if sure else "euclidean") if items.axes else items


def _read_rows(data: Any, sure: bool, most: int) -> Items:
    names = distinct_names(data, "data") if isinstance(data, Mapping) else None
    given = listed(data if names is None else data.values(), "data (the first argument)", most)
    limit_items(len(given), most)

    where = (lambda item: f"item {names[item]}") if names else "data[{}]".format
    rows = [row if type(row) is tuple else coordinates(row, "a point") for row in given]
    if odd := [item for item, row in enumerate(rows) if len(row) != len(rows[0]) or not row]:
        advice = "give each as many coordinates as the first (a triangle needs DistanceMatrix)"
        raise ValueError(f"{where(odd[0])} has length {len(rows[odd[0]])}; {advice}")
    columns = [read_numbers(column, where) for column in zip(*rows)]
    if not sure and len(columns) == len(rows) > 2 and looks_like_distances(columns):
        raise ValueError(AS_DISTANCES)
    axes = "xyz"[: len(columns)] if len(columns) <= 3 else [f"x{n}" for n in range(len(columns))]
    return Items(names, columns, axes, len(axes) == 1 and not any(map(is_collection, given)))
