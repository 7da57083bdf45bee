"""Checks that many arguments share: lists, whole numbers, option words and limits."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from reprlib import repr as quoted
from typing import Any

from .layout import label, listing

MOST_POINTS = 1_000_000
MOST_IN_MATRIX = 3_000


def is_collection(value: object) -> bool:
    """Say whether `value` holds other things. Text does not count."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def frame_columns(value: Any) -> list[Any] | None:
    """Return the column names of a pandas frame, or None for anything else."""
    return list(value.columns) if hasattr(value, "columns") and hasattr(value, "iloc") else None


def listed(value: Any, what: str, most: int = MOST_POINTS) -> list[Any]:
    """Copy an ordered iterable into a list. An array or a frame gives its rows.

    An iterator is read to one past `most`, so that the caller can refuse an endless one.
    """
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, set | frozenset):
        raise TypeError(f"{what} is a set, which has lost order and repeats; write a [list]")
    if frame_columns(value) is not None:
        return list(zip(*(listed(column, what) for _, column in value.items())))
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "dtype"):
        # Widening a float32 would turn 0.1 into 0.10000000149; its text is still "0.1".
        narrow = value.dtype.kind == "f" and value.dtype.itemsize != 8
        value = (value.astype(str) if narrow else value).tolist()
    if not is_collection(value) or isinstance(value, Mapping):
        raise TypeError(f"{what} must be a list, not {quoted(value)}")
    return list(islice(value, most + 1))


def whole_number(value: Any, what: str, least: int | None = 1) -> int:
    """Return `value` as an int, if it is one and is at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number such as 2, not {quoted(value)}")
    if least is not None and int(value) < least:
        raise ValueError(f"{what} must be at least {least}, not {value}")
    return int(value)


def option(value: Any, what: str, words: Sequence[str]) -> str:
    """Return the one of `words` that `value` spells, in any case."""
    if isinstance(value, str) and value.strip().lower() in words:
        return value.strip().lower()
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{what} must be {listing(map(repr, words), 'or')}, not {quoted(value)}")


def distinct_names(names: Iterable[Any], what: str) -> list[Any]:
    """Return a user's names as plain Python values, refusing two that print alike."""
    names = [name.item() if hasattr(name, "dtype") else name for name in names]
    seen: set[Any] = set()
    for name in names:
        if not isinstance(name, Hashable):
            raise TypeError(f"{what} has {quoted(name)} as a name; use a string")
        if name in seen or label(name) in seen:
            raise ValueError(f"{what} has the name {label(name)} twice; make each name different")
        seen |= {name, label(name)}
    return names


def limit_items(count: int, most: int) -> None:
    """Refuse no items, or more than `most`."""
    if not count:
        raise ValueError("the data is empty; give at least one item, as in [5, 7, 10, 12]")
    if count > most:
        raise ValueError(
            f"the data has more than {most:,} items, which is the limit here; "
            "for larger data use SciPy or scikit-learn"
        )
