"""What all three traces share: their working, their ties and their verdicts."""

from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from ..algorithms.ties import Place
from ..items.arguments import whole_number
from ..printing.record import Record
from ..working.any_run import working_of
from ..working.base import AnyRun, Working
from .clustering import Clustering

MOST_DECIMALS = 30
# A cluster's index or, for a merge, two clusters. Only the user knows which, hence `Any`.
TieOption: TypeAlias = Any


class Trace(Clustering):
    """A whole run. ``print`` gives its working or, above 30 items, a summary.

    >>> from clusterkit import agglomerative
    >>> trace = agglomerative([1, 2, 3])
    >>> isinstance(trace, Trace), trace.ties
    (True, [<Tie: step 1>])
    """

    @cached_property
    def ties(self) -> list["Tie"]:
        """One record for each tied item or merge."""
        working = working_of(self._run)
        return [Tie(working, place) for place in sorted(working.ties.choices)]

    def text(self, *, decimals: int | None = None, full: bool = False) -> str:
        """Return the working.

        With `decimals`, numbers print as decimals, with more digits only to tell two apart. With
        `full`, every step is there however large the data (up to 1,000,000 distances), and in
        k-means every substitution too.

        >>> from clusterkit import nearest_neighbour
        >>> trace = nearest_neighbour("A(0, 0), B(1, 1)", 2)
        >>> print(trace.text(decimals=3).splitlines()[3])
          d(B, A) = 1.414 <= 2, so B joins K1 = {A, B}
        """
        if decimals is not None:
            decimals = whole_number(decimals, "decimals", least=0)
            if decimals > MOST_DECIMALS:
                raise ValueError(f"decimals must be at most {MOST_DECIMALS}, not {decimals}")
        return working_of(self._run, decimals, full).text()

    def __str__(self) -> str:
        return self.text()

    def _heading(self) -> str:
        return f"{working_of(self._run).algorithm}: {self._title}"

    def _verdict(
        self: "SomeTrace", right: bool, sentence: str, run: AnyRun
    ) -> "Verdict[SomeTrace]":
        trace = self if run is self._run else type(self)(run)  # type: ignore[call-arg]
        return Verdict(right, sentence, trace)


class Tie(Record):
    """Equally good options, and the one that was taken. It prints as a sentence.

    >>> from clusterkit import kmeans
    >>> tie = kmeans([0, 5, 10], seeds=[0, 10]).ties[0]
    >>> tie.step, tie.options, tie.chosen
    (1, [0, 1], 0)
    >>> print(tie)
    Tie in epoch 1: 5 is equally near c1 and c2, at 5; it goes to K1.
    """

    def __init__(self, working: Working, place: Place) -> None:
        self._working = working
        self._place = place
        self._title = f"step {self.step}"

    @property
    def step(self) -> int:
        """The number, from 1, of its epoch, step or merge."""
        return self._place[0]

    @cached_property
    def options(self) -> list[TieOption]:
        """The tied clusters' indices or, for a merge, the tied pairs of clusters."""
        return list(self._working.tie_options(self._place))

    @cached_property
    def chosen(self) -> TieOption:
        """The option that was taken."""
        return self._working.tie_choice(self._place)

    def __str__(self) -> str:
        return self._working.tie(self._place)


SomeTrace = TypeVar("SomeTrace", bound=Trace, covariant=True)


class Verdict(Record, Generic[SomeTrace]):
    """What ``check`` returns: true if the answer is right, and a sentence or two to print.

    >>> from clusterkit import nearest_neighbour
    >>> verdict = nearest_neighbour([1, 2, 9], 3).check("{1}, {2, 9}")
    >>> bool(verdict), verdict
    (False, Wrong. 2 belongs with 1 in K1: its smallest distance is d(2, 1) = 1 <= 3.)
    """

    def __init__(self, right: bool, sentence: str, trace: SomeTrace) -> None:
        self._right = right
        self._title = sentence
        self._trace = trace

    @property
    def trace(self) -> SomeTrace:
        """The run that it speaks of: the one checked, unless ties or seeds had to be different."""
        return self._trace

    def __bool__(self) -> bool:
        return self._right

    def __repr__(self) -> str:
        return self._title
