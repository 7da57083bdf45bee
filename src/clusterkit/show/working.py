"""What the working of all three algorithms has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from ..basics.exact import Exact
from ..basics.layout import FEW, Outline, counted, rendered
from ..basics.notation import Notation
from ..distances.items import members_of
from ..runs.run import Place, Run

MOST_DISTANCES = 1_000_000
AnyRun = TypeVar("AnyRun", bound=Run[Any, Any])


class Working(ABC, Generic[AnyRun]):
    """Writes a run out. Unless `full`, more than a few items get only a summary."""

    def __init__(self, run: AnyRun, decimals: int | None = None, full: bool = False) -> None:
        self.run, self.items, self.decimals, self.full = run, run.items, decimals, full
        self.summary = run.items.count > FEW and not full

    @abstractmethod
    def heading(self) -> str:
        """Say what was asked."""

    @abstractmethod
    def steps(self) -> Outline:
        """Return every step."""

    @abstractmethod
    def overview(self) -> Outline:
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
                f"{MOST_DISTANCES:,}; read the epochs, steps or levels instead, or use fewer items"
            )
        if not self.summary:
            return rendered([self.heading(), *self.steps()])
        ties = [f"{counted(len(self.run.ties), 'tie')}: see .ties."] if self.run.ties else []
        footer = "This is a summary: .text(full=True) has every step."
        return rendered([self.heading(), *self.overview(), *ties, footer])

    def notation(self, *numbers: Exact) -> Notation:
        """Return a notation that tells these numbers apart."""
        return Notation(numbers, self.decimals)

    def braced(self, members: Sequence[int]) -> str:
        """Print a cluster as "{A, B}", cut short in a summary."""
        shown = members[:3] if self.summary and len(members) > 6 else members
        more = f" and {len(members) - 3:,} more" if len(shown) < len(members) else ""
        return "{" + ", ".join(map(self.items.label, shown)) + more + "}"

    def clusters(self, assignment: Sequence[int], k: int) -> Outline:
        """Return "K1 = {A, B}" for each cluster or, in a summary, for the first few."""
        shown = members_of(assignment, k)[: 12 if self.summary else k]
        more = [f"and {k - len(shown):,} more clusters"] if len(shown) < k else []
        return [*(f"K{n} = {self.braced(members)}" for n, members in enumerate(shown, 1)), *more]
