"""What everything that users are handed has in common."""

from typing import Any


class Record:
    """Read-only, with a one-line ``repr``; shown as it prints in a notebook."""

    _title: str  # the few words that go in the repr; it is set last, and seals the record

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._title}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_") and hasattr(self, "_title"):
            raise AttributeError(f"a {type(self).__name__} is read-only; keep a copy of .{name}")
        super().__setattr__(name, value)


class Frozen(list[Any]):
    """A list that refuses an edit which would otherwise be shown and then ignored."""

    def _refuse(self, *_: Any, **__: Any) -> Any:
        raise TypeError("these rows are read-only; edit a copy, [list(row) for row in rows]")

    __setitem__ = __delitem__ = __iadd__ = __imul__ = sort = reverse = _refuse
    append = extend = insert = pop = remove = clear = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)
