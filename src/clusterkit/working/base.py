"""What the working of all three algorithms has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number
from ..algorithms.ties import Place
from ..items.precision import FEW
from ..printing.layout import Outline, rendered
from ..printing.notation import Notation
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeRun
from ..runs.kmeans import KMeansRun
from ..runs.nearest_neighbour import NearestNeighbourRun

AnyRun = KMeansRun | NearestNeighbourRun | AgglomerativeRun

MOST_DISTANCES = 1_000_000  # in the full text
CLUSTERS_IN_SUMMARY = 12


class Working(ABC):
    """Writes a run out. Unless `full`, more than a few items get only a summary."""

    algorithm: str

    def __init__(self, run: AnyRun, decimals: int | None = None, full: bool = False) -> None:
        self.run = run
        self.items = run.items
        self.ties = run.ties
        self.decimals = decimals
        self.full = full
        self.is_summary = run.items.count > FEW and not full

    @abstractmethod
    def question(self) -> str:
        """Say what was asked, as in "k = 2"."""

    @abstractmethod
    def every_step(self) -> Outline:
        """Return the working of a few items."""

    @abstractmethod
    def summary(self) -> Outline:
        """Return about a screen on the working of many."""

    @abstractmethod
    def tie(self, place: Place) -> str:
        """Return a sentence with a tie's options and choice."""

    @abstractmethod
    def tie_options(self, place: Place) -> Iterable[object]:
        """Return a tie's options, as users are handed them."""

    def tie_choice(self, place: Place) -> object:
        """Return the one of those that was taken."""
        return self.ties.choices[place]

    @abstractmethod
    def distance_count(self) -> int:
        """Return about how many distances `every_step` shows."""

    def text(self) -> str:
        """Return the whole working."""
        if self.full and self.distance_count() > MOST_DISTANCES:
            raise ValueError("the limit is 1,000,000 distances; read the epochs, steps or levels")
        size = counted(self.items.count, "item")
        if self.items.named_by:
            size += f" named by {self.items.named_by}"
        heading = f"{self.algorithm}: {size}, {self.question()}, {self.items.measure}"
        if not self.is_summary:
            return rendered([heading, *self.every_step()])
        outline = [heading, *self.summary()]
        if self.ties.choices:
            outline.append(f"{counted(len(self.ties.choices), 'tie')}: see .ties.")
        return rendered([*outline, "This is a summary: .text(full=True) has every step."])

    @cached_property
    def places(self) -> int | None:
        """The run's decimal places, or None if it shows fractions and roots."""
        return self.places_for(self.has_exact_forms())

    def places_for(self, has_exact_forms: bool) -> int | None:
        """Return the `places` for numbers that have exact forms, or that do not."""
        if self.decimals is not None:
            return self.decimals
        return self.items.places or (None if has_exact_forms else 2)

    def has_exact_forms(self) -> bool:
        """Say whether whole numbers in the data would give short fractions and roots.

        In floats they must be guessed, which is too slow and too unsure for every step of a run.
        """
        return self.items.precision.in_fractions or not self.full

    def notation(self, *distances: Number) -> Notation:
        """Return a notation for some distances that a reader will compare."""
        noise = self.items.precision.distance_noise()
        return Notation(distances, self.places, noise, self.items.roots)

    def label(self, item: int) -> str:
        """Return an item's label. A summary names too few items to prepare them all."""
        return self.items.label(item) if self.is_summary else self.items.labels[item]

    def braced(self, members: Sequence[int]) -> str:
        """Print a cluster as "{A, B}", cut short in a summary."""
        if self.is_summary and len(members) > 6:
            first = ", ".join(map(self.label, members[:3]))
            return f"{{{first} and {len(members) - 3:,} more}}"
        return "{" + ", ".join(map(self.label, members)) + "}"

    def cluster(self, index: int, members: Cluster) -> str:
        """Return "K1 = {A, B}" for the cluster with index 0."""
        return f"K{index + 1} = {self.braced(members)}"

    def clusters(self, clusters: list[Cluster]) -> Sequence[str]:
        """Return a line for each cluster or, in a summary, for the first few."""
        shown = clusters[:CLUSTERS_IN_SUMMARY] if self.is_summary else clusters
        lines = [self.cluster(index, members) for index, members in enumerate(shown)]
        hidden = len(clusters) - len(shown)
        if hidden:
            lines.append(f"and {hidden:,} more clusters")
        return lines
