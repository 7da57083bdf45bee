"""What the working of all three algorithms has in common."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from ..printing.layout import FEW, Block, Outline, columns, counted, rendered
from ..printing.notation import Notation


class Working:
    """Writes a trace out. Unless `full`, more than a few items get only a summary."""

    in_full: Callable[[], Outline]  # every step
    overview: Callable[[], Outline]  # about a screen

    def __init__(self, trace: Any, decimals: int | None = None, full: bool = False) -> None:
        self.trace, self.items = trace, trace._items
        self.steps, self.ties, self.count = trace._steps, trace._ties, trace._items.count
        self.decimals, self.full, self.summary = decimals, full, self.count > FEW and not full
        # A summary names too few items to prepare every label.
        self.label = self.items.label if self.summary else self.items.labels.__getitem__

    def text(self) -> str:
        """Return the whole working."""
        if self.full and self.trace._distance_count > 1_000_000:
            raise ValueError("the limit is 1,000,000 distances; read the epochs, steps or levels")
        size, measure = counted(self.count, "item") + self.items.named_by, self.items.measure
        heading = f"{self.trace._algorithm} {size}, {self.question()}, {measure}"
        if not self.summary:
            return rendered([heading, *self.in_full()])
        ties = self.ties.choices and f"{counted(len(self.ties.choices), 'tie')}: see .ties."
        footer = "This is a summary: .text(full=True) has every step."
        return rendered([heading, *self.overview(), ties, footer])

    @cached_property
    def places(self) -> int | None:
        """The run's decimal places, or None if it shows fractions and roots."""
        no_forms = self.averages_roots() or (self.full and not self.items.exact)
        own = self.items.places or (2 if no_forms else None)
        return own if self.decimals is None else self.decimals

    def question(self) -> str:
        """Say what was asked."""
        return str(self.trace._outcome())

    def averages_roots(self) -> bool:
        """Say whether the run makes numbers that have no short exact form."""
        return False

    def notation(self, *numbers: Any, power: int = 0) -> Notation:
        """Return a notation for distances or, by their `power`, for coordinates or squares."""
        ties = self.items.ties(power=power) if power else self.ties
        return Notation(numbers, self.places, ties, self.items.roots and not power)

    def braced(self, members: Sequence[int]) -> str:
        """Print a cluster as "{A, B}", cut short in a summary."""
        shown = members[:3] if self.summary and len(members) > 6 else members
        more = f" and {len(members) - 3:,} more" if len(shown) < len(members) else ""
        return "{" + ", ".join(map(self.label, shown)) + more + "}"

    def clusters(self, clusters: list[list[int]]) -> Outline:
        """Return "K1 = {A, B}" for each cluster or, in a summary, for the first few."""
        shown = clusters[:12] if self.summary else clusters
        more = f"and {len(clusters) - 12:,} more clusters" if shown != clusters else ""
        return [*(f"K{n} = {self.braced(members)}" for n, members in enumerate(shown, 1)), more]


def matrix_lines(items: Any, places: int | None) -> Block:
    """Print the upper triangle."""
    upper = [row[a + 1 :] for a, row in enumerate(items.numbers)]
    brief = Notation((x for row in upper for x in row), places, items.ties(), items.roots).brief
    rows = [[items.labels[a], *[""] * a, "0", *map(brief, row)] for a, row in enumerate(upper)]
    return columns([["", *items.labels], *rows], right=True)
