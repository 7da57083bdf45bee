"""Reading points from a plain list, dict or array of rows.

A *record* is a row whose cells have names, its *fields*: a named tuple, a dataclass, a dict, or a
row of a frame or of a structured array.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, combinations
from math import comb, isclose
from typing import Any, NamedTuple

from ..algorithms.distances import Number
from ..printing.words import abridged, counted, listing
from .arguments import (
    MOST_POINTS,
    Name,
    counts_from_zero,
    distinct_names,
    is_collection,
    limit_items,
    listed,
)
from .numbers import is_number, read_numbers
from .points import Coordinates, coordinates

MOST_SPELT_OUT = 20  # columns in an offer, so that a message stays short
LIKE_DISTANCES = (
    "the rows look like a matrix of distances or similarities; pass the same table or rows to"
    " DistanceMatrix(...), or text to DistanceMatrix.parse(...), or similarities to"
    " DistanceMatrix.from_similarities(...); or, if they are points,"
)
LIKE_PAIRS = (
    "the data looks like the distances between pairs;"
    " give them as a triangle, as in DistanceMatrix([[1, 4], [2]], labels='ABC')"
)
PAIR = r"""(?x)
      (?:d_?)? (\D\d*) (\D\d*)                                  # AB, P1P2, dAB
    | d_? (\d) (\d)                                             # d12
    | (?:d\()? \W* (\w[\w\ ]{,30}?) (?:\ to\ |[\W_]+) (\w[\w\ ]*) \W*  # A-B, A to B, d(A, B)
"""


class PlainRows(NamedTuple):
    """Rows that are all as long as each other, with their cells still unread."""

    cells: Sequence[Sequence[object]]
    names: list[Name]  # or none
    bare: bool
    may_be_columns: bool = False  # as a dict's lists may, if they are longer than it has keys
    fields: Sequence[Name] = ()  # the user's own names for the columns, if there are any

    def where(self, row: int) -> str:
        """Name a row in a message."""
        return f"item {self.names[row]}" if self.names else f"data[{row}]"

    def axes(self) -> list[str]:
        """Name the columns."""
        count = len(self.cells[0])
        return list("xyz"[:count]) if count <= 3 else [f"x{n}" for n in range(count)]

    def coordinates(self) -> Coordinates:
        """Read every cell as a number."""
        if _are_names_and_points(self.cells):
            raise ValueError("the data is pairs of a name and a point; pass them through dict(...)")
        columns = [read_numbers(column, self.where) for column in zip(*self.cells)]
        return Coordinates(
            self.axes(), columns, self.names or None, self.bare, headings=self.fields
        )


def _are_names_and_points(rows: Sequence[Sequence[object]]) -> bool:
    """Say whether rows are like ("A", (2, 10)), (1, (2, 10)) or ("A", 5)."""
    if len(rows[0]) != 2:
        return False
    name, point = rows[0]
    if is_collection(point) or fields_of(point):
        return not is_collection(name)
    have_words = all(isinstance(first, str) and not is_number(first) for first, _ in rows)
    return have_words and is_number(str(point))


def read_rows(data: object, most: int) -> PlainRows:
    """Read up to `most` rows. A dict's keys name them, unless it holds the columns x and y."""
    names = []
    if isinstance(data, Mapping) and not hasattr(data, "toarray"):  # one sparse matrix is a dict
        names = distinct_names(data, "data")
        data = data.values()
    given = listed_rows(data, "data (the first argument)", most)
    limit_items(len(given), most)
    fields = first_fields(given)
    if fields:
        return _records(given, names, fields)
    cells = [row if type(row) is tuple else coordinates(row) for row in given]
    rows = PlainRows(cells, names, bare=not any(map(is_collection, given)))
    _refuse_uneven(rows)
    _refuse_named_records(cells[0])
    if not names or rows.bare:
        return rows
    are_long = len(cells[0]) > len(names)
    if isinstance(given[0], tuple):  # which is a point, unless the keys say otherwise
        return rows._replace(may_be_columns=are_long and has_x_and_y(names))
    # X and Y may well be two points, so capitals are columns only if they are long.
    if are_axes(names) and (are_long or "x" in names):
        return read_rows(zip(*cells), most)._replace(fields=names)
    return rows._replace(may_be_columns=are_long)


def _refuse_uneven(rows: PlainRows) -> None:
    length = len(rows.cells[0])
    for number, row in enumerate(rows.cells):
        if not row or len(row) != length:
            raise ValueError(
                f"{rows.where(number)} has length {len(row)};"
                " give each as many coordinates as the first (a triangle needs DistanceMatrix)"
            )


def _refuse_named_records(row: Sequence[object]) -> None:
    """Refuse a pair such as `iterrows` gives, unless its record is only a dict of x and y."""
    if len(row) != 2 or not hasattr(row[1], "keys"):
        return
    is_a_point = isinstance(row[1], Mapping) and are_axes(list(row[1]))
    if not is_a_point:
        raise ValueError(
            "the data is pairs of a name and a record, as iterrows() gives;"
            " pass the frame itself, or a list of the records alone"
        )


def _records(given: list[object], names: list[Name], fields: list[Name]) -> PlainRows:
    """Read rows that have some `fields`."""
    if names and hasattr(given[0], "keys") and not are_axes(fields):
        raise ValueError(
            "a dict of dicts or of series may hold rows, columns or distances;"
            " give a list of dicts, a frame or a DistanceMatrix"
        )
    rows = PlainRows([cells_of(row, fields) for row in given], names, bare=False, fields=fields)
    _refuse_uneven(rows)
    return rows


def listed_rows(given: Any, what: str, most: int = MOST_POINTS) -> list[object]:
    """Like `listed`, but the rows of a frame or a structured array keep their fields."""
    fields = _structured_fields(given)
    if hasattr(given, "to_numpy") and not counts_from_zero(getattr(given, "columns", ())):
        fields = distinct_names(given.columns, what)
    if not fields:
        return listed(given, what, most)
    columns = [listed(given[field], what, most) for field in fields]
    return [dict(zip(fields, row)) for row in zip(*columns)]


def _structured_fields(given: object) -> Sequence[Name]:
    """Return the fields of one of NumPy's structured arrays, or of its row. Others have none."""
    dtype = getattr(given, "dtype", None)
    return getattr(dtype, "names", None) or ()


def first_fields(rows: Sequence[object]) -> list[Name]:
    """Return the fields of the first record among some rows, if there is one."""
    one_of_each_type = dict(zip(map(type, rows), rows))  # as it is slow to ask every row
    if not any(map(fields_of, one_of_each_type.values())):
        return []
    return list(next(filter(None, map(fields_of, rows))))


def fields_of(row: Any) -> Mapping[Name, object] | None:
    """Return a record's cells by field, or None if the row is no record."""
    if isinstance(row, Mapping):
        return row
    if hasattr(row, "_fields"):  # a named tuple
        return _by_field(row._fields, row)
    if hasattr(row, "__dataclass_fields__"):
        import dataclasses  # which is slow to load, but whoever made the row has done that

        return {field.name: getattr(row, field.name) for field in dataclasses.fields(row)}
    if hasattr(row, "keys") and all(isinstance(key, str) for key in row.keys()):  # noqa: SIM118
        keys = list(row.keys())  # a frame's row, or a database's, which may look up x for X
        are_different = len(set(map(str.casefold, keys))) == len(keys)
        return dict(row) if are_different else _by_field(keys, row)
    names = _structured_fields(row)
    return dict(zip(names, row)) if names else None


def _by_field(fields: Sequence[str], cells: Sequence[object]) -> dict[Name, object]:
    """Name some cells. A field may come twice with one value, as the key of a join does."""
    record: dict[Name, object] = dict(zip(fields, cells))
    if len(record) < len(fields):
        for field, cell in zip(fields, cells):
            print_alike = str(cell) == str(record[field])  # as two NaNs do, which are not equal
            if not print_alike and cell != record[field]:
                raise ValueError(
                    f"a record has the field {field!r} twice, with different values;"
                    " give each a name of its own, as AS does in SQL"
                )
    return record


def cells_of(row: object, fields: Sequence[Name]) -> list[object]:
    """Return a record's cells in the order of some fields. Any other row goes by position."""
    record = fields_of(row)
    if record is None:
        return coordinates(row)
    if record.keys() != set(fields):
        raise ValueError(
            f"one record has the fields {abridged(fields)}, and another has"
            f" {abridged(list(record))}; give all of them the same"
        )
    return [record[field] for field in fields]


def has_x_and_y(names: Sequence[object]) -> bool:
    return {"x", "y"} <= {str(name).lower() for name in names}


def are_axes(names: Sequence[object]) -> bool:
    return [str(name).lower() for name in names] in (["x", "y"], ["x", "y", "z"])


class Reading(NamedTuple):
    """One way to read some data: the ``columns=`` that asks for it, and how many items it gives."""

    columns: Sequence[object]
    items: int


def ways_out(readings: Sequence[Reading]) -> str:
    """Spell out the ``columns=`` for each way to read some data."""
    if not readings:
        return "give columns of numbers"
    differ_in_items = len({reading.items for reading in readings}) > 1
    offers = []
    for columns, items in readings:
        offer = f"columns={list(columns)!r}"
        if len(columns) > MOST_SPELT_OUT:
            offer = f"a columns= that lists all {len(columns):,} of {abridged(columns, repr)}"
        offers.append(f"{offer} for {counted(items, 'item')}" if differ_in_items else offer)
    return f"say which are the coordinates, with {listing(offers, 'or')}"


def looks_like_distances(columns: Sequence[Sequence[Number | None]]) -> bool:
    """Spot a matrix by its diagonal, and by halves that agree, or of which one is empty."""
    size = min(len(columns), len(columns[0]))
    diagonal = {round(columns[n][n] or 0, 3) for n in range(size)}  # libraries leave noise there
    if diagonal not in ({0}, {1}):
        return False
    pairs = list(combinations(range(size), 2))
    upper = [columns[b][a] or 0 for a, b in pairs]
    lower = [columns[a][b] or 0 for a, b in pairs]
    if {*upper, *lower} == diagonal:  # equal points
        return False
    if not any(upper) or not any(lower):
        return True
    agree = [isclose(a, b, rel_tol=1e-5) for a, b in zip(upper, lower) if a or b]
    return agree.count(True) > agree.count(False)  # a few slips do not hide it


def are_all_pairs(names: Sequence[Name]) -> bool:
    """Say whether names are like AB, AC and BC: all the pairs of three or more things."""
    pairs = set()
    for name in names:
        match = re.fullmatch(PAIR, str(name))
        if not match:
            return False
        pairs.add(frozenset(filter(None, match.groups())))
    things = len(set(chain(*pairs)))
    return things >= 3 and sum(len(pair) == 2 for pair in pairs) == comb(things, 2)
