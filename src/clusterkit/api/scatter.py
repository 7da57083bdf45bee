"""`scatter`: a picture of any points, in any clusters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..algorithms.agglomerative import Cluster
from ..items.arguments import (
    MOST_POINTS,
    column_position,
    is_collection,
    listed,
    refuse_values_as_axes,
)
from ..items.items import Items
from ..items.matrix import Matrix
from ..items.points import Points, coordinates
from ..items.precision import FEW
from ..items.rows import PlainRows
from ..items.seeds import Labelled
from ..printing.words import abridged, counted
from ..runs.clusters import centroid_of
from .clustering import Clustering
from .inputs import NEEDS_POINTS, Data, read_data
from .kmeans import AfterEpoch
from .picture import Picture
from .start import read_labelled

if TYPE_CHECKING:
    from ..pictures.colouring import Colouring
    from ..tables.table import Column, Table


def scatter(
    data: Data,
    clustering: Clustering | str | Iterable[object] | None = None,
    *,
    centroids: str | Iterable[object] | None = None,
    x: int | str | None = None,
    y: int | str | None = None,
) -> Picture:
    """Draw points on the columns `x` and `y`, given by position or name.

    An axis that is not given is the first column that is neither the other axis nor the colours. A
    dict's lists are its columns, if they are longer than it has keys or if you name one.

    `clustering` colours the points. It is a trace or a part of one; or your own labels, as one for
    each item or as a column's name. A pandas series is read as ``check`` reads one.

    `centroids` are drawn as stars, each in its cluster's colour. They go by their labels, which
    must be the clusters' own or like c1, c2, ... Without labels they go with the clusters' labels
    in sorted order, as scikit-learn gives them. Then they are grey unless there is one to a cluster
    and, if the clusters' labels are text, each is nearest to its own cluster's mean. With no
    `clustering`, any labels will do, and each star has its own colour. For k-means they default to
    the clusters' means in `data`, so clusters found on normalised data can be shown in the
    original units.

    >>> scatter([(0, 0), (1, 0), (5, 5)], centroids=[(0.5, 0), (5, 5)])
    <Picture: 3 items>
    >>> scatter([1, 2, 3], ["odd", "even", "odd"])
    <Picture: 3 items in 2 clusters>
    """
    from ..pictures.colouring import given_stars
    from ..pictures.scatter import Scatter, stars_in_order

    refuse_values_as_axes(x, y)
    given = _points_or_table(data, [x, y], clustering)
    if isinstance(given, Points):
        points = captioned = given
    else:
        colour_column = _column_of_colours(given, clustering)
        x, y = _headings(given, x, y)
        points = captioned = _drawable(given, [x, y], but_for=colour_column)
        if colour_column and points.count <= FEW:  # a crowd has no captions
            captioned = _drawable(given, [x, y])
    colouring = _colouring(clustering, points, given)
    legend = colouring.legend
    stars = []
    if centroids is not None:
        labelled = read_labelled(points, centroids, "centroids")
        if not isinstance(given, Points):
            _refuse_fewer_coordinates(labelled, points.axes, given, [x, y])
        stars = given_stars(points, labelled, colouring)
    elif isinstance(clustering, AfterEpoch):
        stars = stars_in_order([centroid_of(points, members) for members in legend.values()])
    title = counted(points.count, "item")
    if legend:
        title += f" in {counted(len(legend), 'cluster')}"
    return Picture(title, Scatter(points, legend, stars, captioned).svg(title, x, y))


def _points_or_table(data: object, axes: Sequence[object], clustering: object) -> "Points | Table":
    """Read data with no doubts. Names may settle a text's header, or that a dict is columns."""
    named_axes = [axis for axis in axes if isinstance(axis, str)]
    read = read_data(data, named_axes, MOST_POINTS)
    if isinstance(read, Matrix):
        raise TypeError(NEEDS_POINTS)
    if not isinstance(read, PlainRows):
        return read
    named = [*named_axes, clustering] if isinstance(clustering, str) else named_axes
    names_a_key = not read.bare and any(name in read.names for name in named)
    if read.may_be_columns or names_a_key:
        from ..tables.lists import as_columns

        return as_columns(read)
    if read.fields and isinstance(clustering, str):  # z may be the colours of x and y
        from ..tables.lists import records_table

        return records_table(read)
    return Points(read.coordinates())


def _column_of_colours(table: "Table", clustering: object) -> "Column | None":
    """Return the column that the clustering names or, as ``frame["kind"]``, that it is."""
    if isinstance(clustering, str):
        return table.columns[column_position(table.headings, clustering)]
    name = getattr(clustering, "name", None)
    if name not in table.own_labels:
        return None
    column = table.columns[table.own_labels.index(name)]
    is_the_same = Counter(column.plain()) == Counter(listed(clustering, "clustering"))
    return column if is_the_same else None


def _headings(table: "Table", *axes: int | str | None) -> list[str | None]:
    """Name columns. A position counts the column of names only in a `Dataset`, as `drop` does."""
    from ..tables.doubts import data_columns

    given = [axis for axis in axes if axis is not None]
    if not table.numbers_rows and not set(given) <= set(table.own_labels):
        table = table._replace(columns=data_columns(table))
    positions = iter(table.positions(given))
    return [None if axis is None else table.headings[next(positions)] for axis in axes]


def _drawable(table: "Table", wanted: list[str | None], but_for: "Column | None" = None) -> Points:
    """Return the columns that can be drawn, even in doubt. Refuse a `wanted` one that cannot."""
    from ..tables.coordinates import as_coordinates
    from ..tables.doubts import data_columns, naming_column

    columns = [
        column
        for column in data_columns(table)
        if column.name in wanted or (column.is_complete and column is not but_for)
    ]
    return Points(as_coordinates(table, columns or table.columns, naming_column(table)))


def _colouring(clustering: object, points: Points, data: "Points | Table") -> "Colouring":
    """Colour by a trace's clusters, by a column that is named, or by a label for each item."""
    from ..pictures.colouring import by_labels, in_given_order

    if clustering is None or isinstance(clustering, Clustering):
        return in_given_order(_legend(clustering, points))
    if isinstance(data, Points) or not isinstance(clustering, str):
        return by_labels(points, clustering)
    column = data.columns[column_position(data.headings, clustering)]
    # We read "7" as a number, but in a frame or in records it is still text to the user.
    is_frame_or_records = bool(data.own_labels)
    return by_labels(points, column.plain(), were_text=column.was_text and is_frame_or_records)


def _refuse_fewer_coordinates(
    centroids: list[Labelled], axes: Sequence[str], table: "Table", drawn: Sequence[object]
) -> None:
    """Centroids often have only the columns that were clustered, so show how to draw just those."""
    first = centroids[0].point if centroids else None
    width = len(coordinates(first))
    if not is_collection(first) or width >= len(axes):
        return
    advice = (
        f"a centroid has {counted(width, 'coordinate')}, but the data has {len(axes)}:"
        f" {abridged(axes)}; give each centroid all {len(axes)}, or draw only the columns that"
        " were clustered, in the centroids' order"
    )
    named = [axis for axis in axes if axis in drawn]
    if len(named) != width:  # then we cannot tell which those are
        raise ValueError(f"{advice}, by selecting them from a frame, or by a Dataset's drop")
    others = [axis for axis in axes if axis not in named]
    own_labels = zip(table.headings, table.own_labels or table.headings)
    kept = [own for heading, own in own_labels if heading not in others]
    dropped = ", ".join(map(repr, others))
    raise ValueError(
        f"{advice}, and give x and y by name; for centroids that are ({', '.join(named)}),"
        f" draw frame[{kept}] or a Dataset's .drop({dropped})"
    )


def _legend(clustering: Clustering | None, points: Points) -> dict[str, Cluster]:
    """Return a trace's clusters by name, if it is of the points that are drawn."""
    if clustering is None:
        return {}
    legend = clustering._legend()  # noqa: SLF001
    if sum(map(len, legend.values())) != points.count:
        raise ValueError(
            f"clustering must be a trace, epoch, level or cut of these {points.count} items"
        )
    _refuse_another_order(clustering._items, points)  # noqa: SLF001
    return legend


def _refuse_another_order(clustered: Items, drawn: Points) -> None:
    """A trace's clusters go by position, so its items must not have been sorted since."""
    pairs = [(clustered.frame_index, drawn.frame_index), (clustered.names, drawn.names)]
    if isinstance(clustered, Points):
        then = dict(zip(clustered.axes, clustered.numbers))
        pairs += [(then[axis], now) for axis, now in zip(drawn.axes, drawn.numbers) if axis in then]
    if any(_is_shuffled(*pair) for pair in pairs):
        raise ValueError(
            "the data seems to be in another order than when it was clustered; if its rows were"
            " sorted since, draw them in the old order; but if they are in the same order, and"
            " only the index differs, pass trace.assignment in place of the trace"
        )


def _is_shuffled(these: Sequence[object], those: Sequence[object]) -> bool:
    return list(these) != list(those) and Counter(these) == Counter(those)
