"""Checking what users pass: lists, counts, option words, names and columns."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral, Real
from reprlib import repr as quoted
from typing import Any, Protocol, TypeAlias, TypeGuard, TypeVar

from ..printing.words import abridged, listing

Name: TypeAlias = Any  # whatever the user called an item: a word, a number, a point

MOST_POINTS = 1_000_000
MOST_IN_MATRIX = 3_000
# What a sheet adds to an option word, as in "Ward's linkage" or "Manhattan distance".
PADDING = r"[\s_-]|'s|link(age)?|distance|group"


class HasNames(Protocol):
    """A row of the table of metrics, or of linkages."""

    @property
    def name(self) -> str: ...

    @property
    def other_names(self) -> Sequence[str]: ...


Row = TypeVar("Row", bound=HasNames)


def is_collection(value: object) -> TypeGuard[Iterable[object]]:
    """Say whether `value` holds other things. Text does not count."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def counts_from_zero(labels: Sequence[object]) -> bool:
    """Say whether some labels are 0, 1, 2, ..., as pandas makes them if it is given none."""
    return list(labels) == list(range(len(labels)))


def listed(value: object, what: str, most: int = MOST_POINTS) -> list[object]:
    """Copy an ordered iterable, or an array's or frame's rows, as far as one past `most`."""
    if isinstance(value, set | frozenset):
        raise TypeError(f"{what} is a set, which has lost order and repeats; write a [list]")
    if hasattr(value, "toarray"):
        raise TypeError(f"{what} is a sparse matrix; pass its .toarray()")
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if getattr(value, "ndim", 0):
        return _from_array(value, most)
    if isinstance(value, Mapping) or not is_collection(value):
        raise TypeError(f"{what} must be a list, not {quoted(value)}")
    return list(islice(value, most + 1))


def _from_array(array: Any, most: int) -> list[object]:
    """Turn a NumPy array, whose type we cannot import, into plain Python values."""
    array = array[: most + 1]
    if array.dtype.kind == "f" and array.dtype.itemsize != 8:
        # Widening a float32 would turn 0.1 into 0.10000000149; its text is still "0.1".
        array = array.astype(str).astype(float)
    if array.dtype.kind in "mM":  # dates and durations, which would come out as nanoseconds
        array = array.astype(str)
    return list(array.tolist())


def keys_of(given: object) -> list[object]:
    """Return a dict's keys, or the index of a series or frame unless it is pandas' own."""
    if isinstance(given, Mapping):
        return list(given)
    index = index_of(given)
    return [] if counts_from_zero(index) else index


def index_of(given: Any) -> list[object]:
    """Return the index of a pandas series or frame. Anything else has none."""
    return listed(given.index, "the index") if hasattr(given, "iloc") else []


def index_unless_range(given: Any) -> list[object]:
    """Like `index_of`, but a range from 0 is none. The 0, 1, 2 that `groupby` gives is no range."""
    index = index_of(given)
    is_range = bool(index) and hasattr(given.index, "step")
    return [] if is_range and counts_from_zero(index) else index


def key_label(key: object) -> str:
    """Return a key as text. The keys 2 and 2.0 are the same, and so are 1 and True."""
    is_whole = isinstance(key, Real) and key % 1 == 0
    return str(int(key)) if is_whole else str(key)  # type: ignore[call-overload]


def whole_number(value: object, what: str, least: int | None = 1) -> int:
    """Return `value` as an int, if it is one and is at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number such as 2, not {quoted(value)}")
    if least is not None and int(value) < least:
        raise ValueError(f"{what} must be at least {least}, not {value}")
    return int(value)


def option(
    value: object, what: str, words: Collection[str], synonyms: Mapping[str, str] = {}
) -> str:
    """Return the one of `words` that `value` means, as "Single link" and "MIN" mean "single"."""
    word = str(value).lower()
    if word not in words:
        word = re.sub(PADDING, "", word)
        word = synonyms.get(word, word)
    if word not in words:
        raise ValueError(f"{what} must be {listing(map(repr, words), 'or')}, not {quoted(value)}")
    return word


def named_row(value: object, what: str, table: Sequence[Row]) -> Row:
    """Return the row that has `value` as its name, or as one of its other names."""
    by_name = {row.name.lower(): row for row in table}
    synonyms = {other: name for name in by_name for other in by_name[name].other_names}
    return by_name[option(value, what, by_name, synonyms)]


def distinct_names(given: Iterable[Name], what: str) -> list[Name]:
    """Return a user's names as plain Python values, refusing two that print alike."""
    names = [name.item() if hasattr(name, "dtype") else name for name in given]
    for name, copies in Counter(map(str, names)).items():
        if copies > 1:
            raise ValueError(f"{what} has the name {name} twice; make each name different")
    return names


def heading_of(field: object) -> str:
    """Return a record's field as a heading, which is text: the field 2019 is headed x2019."""
    return field.lstrip("\ufeff").strip() if isinstance(field, str) else f"x{field}"


def limit_items(count: int, most: int, spare: int = 0) -> None:
    """Refuse no items, or more than `most`. A count of lines may have some `spare` for headers."""
    if not count:
        raise ValueError("the data is empty; give at least one item, as in [5, 7, 10, 12]")
    if count > most + spare:
        raise ValueError(f"the limit here is {most:,} items; for more, use SciPy or scikit-learn")


def refuse_values_as_axes(x: object, y: object) -> None:
    """Other libraries plot ``x=frame["age"]``, but we take the data first, and then names."""
    for axis, given in ("x", x), ("y", y):
        if not isinstance(given, Hashable):
            raise TypeError(
                f"{axis} must be a column's name or position, as in {axis}='age' or {axis}=0,"
                " and not its values"
            )


def column_position(names: Sequence[str], column: object) -> int:
    """Find a column by position or by name, in any case where that is unambiguous."""
    if isinstance(column, bool):
        raise TypeError("give columns by name or position, not as True and False")
    if isinstance(column, Integral) and -len(names) <= int(column) < len(names):
        return int(column) % len(names)
    if column in names:
        return names.index(column)
    folded = [name.casefold() for name in names]
    wanted = str(column).casefold()
    if folded.count(wanted) != 1:
        raise ValueError(f"{column!r} is not one of the columns, {abridged(names, most=20)}")
    return folded.index(wanted)
