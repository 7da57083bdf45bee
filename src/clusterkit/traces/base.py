"""What all traces share: clusterings, ties and verdicts."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from ..basics.arguments import whole_number
from ..basics.exact import Point
from ..basics.record import Clustered, Record
from ..distances.items import members_of
from ..distances.points import Points
from ..runs.run import Place, Run
from ..show.working import Working
from .pictures import Picture, plot

AnyTrace = TypeVar("AnyTrace", bound="Trace")


class Clustering(Clustered):
    """Items in clusters. Every trace, epoch, step, merge, level and cut is one.

    K-means keeps its seeds' order; elsewhere clusters are ordered by first member.

    >>> from clusterkit import agglomerative
    >>> cut = agglomerative([9, 1, 8]).cut(2)
    >>> isinstance(cut, Clustering), cut.clusters, cut.assignment
    (True, [[9, 8], [1]], [0, 1, 0])
    """

    _run: Run[Any, Any]

    @cached_property
    def clusters(self) -> list[list[Any]]:
        """The names in each cluster, in input order."""
        return [self._named(members) for members in members_of(*self._partition())]

    @cached_property
    def assignment(self) -> list[int]:
        """Each item's index in `clusters`, from 0."""
        return list(self._partition()[0])

    def plot(self, x: int | str = 0, y: int | str = 1) -> Picture:
        """Draw the clusters on the columns `x` and `y`, given by position or name.

        >>> from clusterkit import kmeans
        >>> kmeans([(0, 0), (1, 0), (5, 5)], 2).plot()
        <Picture: k-means: 3 items, k = 2, 2 epochs>
        """
        if not isinstance(points := self._run.items, Points):
            raise ValueError(
                "a DistanceMatrix has no coordinates to plot; cluster the points themselves, or "
                "draw agglomerative(matrix).dendrogram()"
            )
        return plot(points, self._title(), self._partition(), (x, y), *self._stars())

    def _title(self) -> str:
        return f"{type(self).__name__} {self._describe()}"

    def _stars(self) -> list[Sequence[Point]]:
        """Return the centroids to draw, and the old ones."""
        return []

    def _named(self, members: Iterable[int]) -> list[Any]:
        return list(map(self._run.items.names.__getitem__, members))


class Trace(Clustering):
    """A whole run. ``print`` gives its working or, above 30 items, a summary.

    >>> from clusterkit import agglomerative
    >>> trace = agglomerative([1, 2, 3])
    >>> isinstance(trace, Trace), trace.ties
    (True, [<Tie: step 1>])
    """

    _algorithm: str
    _Working: type[Working[Any]]  # what prints this kind of run

    def __init__(self, run: Run[Any, Any]) -> None:
        self._run = run

    @cached_property
    def ties(self) -> list["Tie"]:
        """One record for each tied item or merge."""
        return [Tie(self, place) for place in self._run.ties]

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
        if decimals is not None and whole_number(decimals, "decimals", least=0) > 30:
            raise ValueError(f"decimals must be at most 30, not {decimals}")
        return self._Working(self._run, decimals and int(decimals), full).text()

    def __str__(self) -> str:
        return self.text()

    def _title(self) -> str:
        return f"{self._algorithm}: {self._describe()}"

    def _tie_options(self, place: Place) -> list[Any]:
        return list(self._run.tie_options(place))

    def _tie_choice(self, place: Place) -> Any:
        return self._run.ties[place]


class Tie(Record):
    """Equally good options, and the one that was taken. It prints as a sentence.

    >>> from clusterkit import kmeans
    >>> tie = kmeans([0, 5, 10], seeds=[0, 10]).ties[0]
    >>> tie.step, tie.options, tie.chosen
    (1, [0, 1], 0)
    >>> print(tie)
    Tie in epoch 1: 5 is equally near c1 and c2, at 5; it goes to K1.
    """

    def __init__(self, trace: Trace, place: Place) -> None:
        self._trace, self._place = trace, place

    @property
    def step(self) -> int:
        """The number, from 1, of its epoch, step or merge."""
        return self._place[0]

    @cached_property
    def options(self) -> list[Any]:
        """The tied clusters' indices or, for a merge, the tied pairs of clusters."""
        return self._trace._tie_options(self._place)

    @cached_property
    def chosen(self) -> Any:
        """The option that was taken."""
        return self._trace._tie_choice(self._place)

    def __str__(self) -> str:
        return self._trace._Working(self._trace._run).tie(self._place)

    def _describe(self) -> str:
        return f"step {self.step}"


class Verdict(Record, Generic[AnyTrace]):
    """What ``check`` returns: true if the answer is right, and a sentence or two to print.

    >>> from clusterkit import nearest_neighbour
    >>> verdict = nearest_neighbour([1, 2, 9], 3).check("{1}, {2, 9}")
    >>> bool(verdict), verdict
    (False, Wrong. 2 belongs with 1 in K1: its smallest distance is d(2, 1) = 1 <= 3.)
    """

    def __init__(self, trace: AnyTrace, right: bool, sentence: str, run: Run[Any, Any]) -> None:
        self._right, self._sentence = right, sentence
        self._trace = trace if run is trace._run else type(trace)(run)

    @property
    def trace(self) -> AnyTrace:
        """The run that the verdict speaks of: the one checked, unless a tie had to go otherwise."""
        return self._trace

    def __bool__(self) -> bool:
        return self._right

    def __repr__(self) -> str:
        return self._describe()

    def _describe(self) -> str:
        return self._sentence
