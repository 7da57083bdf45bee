"""Turning whatever is given as data into `Items`. Only this file asks what kind of data it is."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Union

from ..items.arguments import limit_items, option
from ..items.items import Items
from ..items.matrix import Matrix
from ..items.points import Coordinates, Points, UsersMetric
from ..items.rows import LIKE_DISTANCES, looks_like_distances, read_rows
from ..items.seeds import Labelled, labelled_points
from ..printing.record import Record

if TYPE_CHECKING:
    from ..tables.dataset import Dataset


class HoldsMatrix(Record):
    """The base of `DistanceMatrix`, which is defined later as it uses this file."""

    _matrix: Matrix

    @property
    def contents(self) -> Matrix:
        """The distances as the algorithms read them. This is for the package's own use."""
        return self._matrix


Data = Union[str, Iterable[object], HoldsMatrix, "Dataset"]
MetricChoice = str | UsersMetric | None


def read_items(data: Any, metric: MetricChoice, most: int) -> Items:
    """Read up to `most` items: points under a metric, or a matrix."""
    sure = metric is not None
    if isinstance(data, str):
        from ..pasting.text import parse_data

        data = parse_data(data, sure, most)
    elif hasattr(data, "iloc"):
        from ..tables.columns import frame_points

        data = frame_points(data, sure, most)
    elif hasattr(data, "with_clusters"):
        from ..tables.columns import table_points

        limit_items(len(data), most)
        data = table_points(data._columns, sure, range(len(data)))
    if isinstance(data, HoldsMatrix):
        data = data.contents
    if isinstance(data, Matrix):
        limit_items(data.count, most)
        if sure:
            raise ValueError("a DistanceMatrix already holds the distances; leave metric out")
        return data
    if not isinstance(data, Coordinates):
        data = read_rows(data, most).coordinates()
        is_square = len(data.columns) == len(data.columns[0]) > 2
        if not sure and is_square and looks_like_distances(data.columns):
            raise ValueError(f"{LIKE_DISTANCES} add metric='euclidean'")
    limit_items(len(data.columns[0]), most)
    return Points(data, "euclidean" if metric is None else metric)


def read_points(data: object, metric: MetricChoice, most: int) -> Points:
    """Like `read_items`, but refuse a matrix."""
    items = data.contents if isinstance(data, HoldsMatrix) else read_items(data, metric, most)
    if not isinstance(items, Points):
        raise TypeError("a DistanceMatrix has no coordinates; give k-means or scatter the points")
    return items


def read_labelled(points: Points, given: object, what: str) -> list[Labelled]:
    """Read seeds or centroids, as a list, a dict or text."""
    if isinstance(given, str):
        from ..pasting.text import points_in_text

        return points_in_text(points, given)
    return labelled_points(given, what)


def read_tie_break(rule: object) -> str:
    """Read the rule for who wins a tie."""
    return option(rule, "tie_break", ("first", "last"))
