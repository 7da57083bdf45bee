"""What everything that users are handed has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any


class Record(ABC):
    """Read-only, with a one-line ``repr``; shown as it prints in a notebook."""

    @abstractmethod
    def _describe(self) -> str:
        """Return the few words that go in the ``repr``."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._describe()}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            self.__delattr__(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(
            f"a {type(self).__name__} is read-only; keep a copy of .{name} instead"
        )


class Clustered(Record):
    """A record that puts items into clusters."""

    @abstractmethod
    def _partition(self) -> tuple[Sequence[int], int]:
        """Return each item's cluster, and the number of clusters, empty ones included."""


def assignment_of(clustering: object, count: int) -> tuple[Sequence[int], int]:
    """Return the partition in a user's `clustering` argument, which must cover `count` items."""
    if not isinstance(clustering, Clustered):
        raise TypeError(
            f"clustering must be a trace, or an epoch, level or cut of one, not a "
            f"{type(clustering).__name__}; pass, say, kmeans(data, 2) itself"
        )
    assignment, k = clustering._partition()
    if len(assignment) != count:
        raise ValueError(
            f"the clustering has {len(assignment)} items but the data has {count}; "
            "give a clustering of this data"
        )
    return assignment, k
