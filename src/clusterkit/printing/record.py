"""What everything that users are handed has in common: how it shows, and that it is read-only."""

from typing import NoReturn, Protocol, TypeVar

Element = TypeVar("Element")


class Printer(Protocol):
    """What a notebook hands to an object that it is about to show."""

    def text(self, words: str, /) -> None: ...


class Record:
    """Has fields that cannot be set and a one-line ``repr``. A notebook shows it as it prints."""

    _title: str  # the few words that go in the repr

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._title}>"

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(str(self))

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"a {type(self).__name__} is read-only; keep a copy of .{name}")
        super().__setattr__(name, value)


class Frozen(list[Element]):
    """A list that refuses an edit which would otherwise be shown and then ignored."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("these rows are read-only; edit a copy, [list(row) for row in rows]")

    __setitem__ = __delitem__ = __iadd__ = __imul__ = sort = reverse = _refuse
    append = extend = insert = pop = remove = clear = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        """Copy and pickle as an ordinary list."""
        return list, (list(self),)
