"""What the working of all three algorithms has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from ..data.centroids import members_of
from ..data.exact import Exact
from ..data.items import Items
from ..data.layout import FEW, counted, wrapped
from ..data.notation import Notation
from ..runs.run import Place, Run

MOST_DISTANCES = 1_000_000
AnyRun = TypeVar("AnyRun", bound=Run[Any, Any])


class Working(ABC, Generic[AnyRun]):
    """Writes a run out as lines. Unless `full`, more than a few items get only a summary."""

    def __init__(self, run: AnyRun, decimals: int | None = None, full: bool = False) -> None:
        self.run, self.items, self.decimals, self.full = run, run.items, decimals, full
        self.summary = run.items.count > FEW and not full

    @abstractmethod
    def heading(self) -> str:
        """Say what was asked."""

    @abstractmethod
    def steps(self) -> list[str]:
        """Return every step."""

    @abstractmethod
    def overview(self) -> list[str]:
        """Return about a screen."""

    @abstractmethod
    def distance_count(self) -> int:
        """Return how many distances `steps` would print."""

    @abstractmethod
    def tie(self, place: Place) -> str:
        """Return a sentence with a tie's options and choice."""

    def text(self) -> str:
        """Return the whole working."""
        if self.full and self.distance_count() > MOST_DISTANCES:
            raise ValueError(
                f"the full working has {self.distance_count():,} distances, and the limit is "
                f"{MOST_DISTANCES:,}; print one epoch, step or level, or use fewer items"
            )
        if not self.summary:
            return "\n".join([*wrapped(self.heading()), *self.steps()])
        ties = [f"{counted(len(self.run.ties), 'tie')}: see .ties."] if self.run.ties else []
        footer = "This is a summary: .text(full=True) has every step."
        return "\n".join([*wrapped(self.heading()), *self.overview(), *ties, footer])

    def notation(self, *numbers: Exact) -> Notation:
        """Return a notation that tells these numbers apart."""
        return Notation(numbers, self.decimals)

    def worked(self, number: Exact) -> str:
        """Print a number that is compared with no other."""
        return self.notation(number).worked(number)

    def braced(self, members: Sequence[int]) -> str:
        """Print a cluster, cut short in a summary."""
        return self.items.braced(members, 6 if self.summary else len(members))


def cluster_lines(items: Items, assignment: Sequence[int], k: int, summary: bool) -> list[str]:
    """Return "K1 = {A, B}" for each cluster or, in a summary, the first few with their sizes."""
    lines = []
    for number, members in enumerate(members_of(assignment, k)[: 12 if summary else k], 1):
        size = f" ({counted(len(members), 'item')})" if summary else ""
        lines += wrapped(
            f"K{number} = {items.braced(members, 6 if summary else len(members))}{size}"
        )
    return lines + [f"and {k - 12:,} more clusters"] * (summary and k > 12)


def all_wrapped(lines: Iterable[str]) -> list[str]:
    """Wrap each of several lines."""
    return [part for line in lines for part in wrapped(line)]
