"""What all traces share: clusterings, their pictures, ties and verdicts."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from ..algorithms.ties import Place, Ties
from ..items.items import Items
from ..items.values import whole_number
from ..printing.layout import counted
from ..printing.record import Record


class Picture(Record):
    """An SVG picture, whose text is `svg`. It shows inline in Jupyter, and saves to a file.

    >>> picture = scatter([(0, 0), (3, 4)])
    >>> picture, picture.svg[:4]
    (<Picture: 2 items>, '<svg')
    """

    def __init__(self, title: str, svg: str) -> None:
        self.svg, self._title = svg, title

    def save(self, path: Any) -> None:
        """Write the picture to an ``.svg`` file. A failed save leaves an old file whole.

        >>> import os, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     scatter([1, 2]).save(f"{folder}/line.svg")
        ...     os.listdir(folder)
        ['line.svg']
        """
        from ..tables.files import write_whole

        write_whole(path, self.svg, ".svg")

    def _repr_svg_(self) -> str:
        return self.svg


class Clustering(Record):
    """Items in clusters. Every trace, epoch, step, merge, level and cut is one.

    K-means keeps its seeds' order; elsewhere clusters are ordered by first member.

    >>> from clusterkit import agglomerative
    >>> cut = agglomerative([9, 1, 8]).cut(2)
    >>> isinstance(cut, Clustering), cut.clusters, cut.assignment
    (True, [[9, 8], [1]], [0, 1, 0])
    """

    _items: Items
    _steps: list[Any]  # in a trace, the tuples that the loop yielded
    _members: Callable[[], list[list[int]]]  # returns the items in each cluster
    _stars: tuple[Any, ...] = ()  # the centroids to draw, and the old ones

    @cached_property
    def clusters(self) -> list[list[Any]]:
        """The names in each cluster, in input order."""
        return list(map(self._items.named, self._members()))

    @cached_property
    def assignment(self) -> list[int]:
        """Each item's index in `clusters`, from 0."""
        home = {item: n for n, members in enumerate(self._members()) for item in members}
        return [home[item] for item in range(len(home))]

    def plot(self, x: int | str = 0, y: int | str = 1) -> Picture:
        """Draw the clusters on the columns `x` and `y`, given by position or name.

        >>> from clusterkit import kmeans
        >>> kmeans([(0, 0), (1, 0), (5, 5)], 2).plot()
        <Picture: k-means: 3 items, k = 2, 2 epochs>
        """
        from ..pictures.scatter import svg_scatter

        if not self._items.axes:
            raise ValueError("a DistanceMatrix has no coordinates to plot; draw its dendrogram()")
        title = f"{getattr(self, '_algorithm', type(self).__name__)} {self._title}"
        legend = {f"K{n}": members for n, members in enumerate(self._members(), 1)}
        return Picture(title, svg_scatter(self._items, title, x, y, legend, *self._stars))


class Trace(Clustering):
    """A whole run. ``print`` gives its working or, above 30 items, a summary.

    >>> from clusterkit import agglomerative
    >>> trace = agglomerative([1, 2, 3])
    >>> isinstance(trace, Trace), trace.ties
    (True, [<Tie: step 1>])
    """

    _Working: Any  # the class that prints this kind of run
    _run: Callable[[], dict[str, Any]]  # runs the loop, and returns the attributes that follow
    _outcome: Callable[[], str]  # a few words on the run
    _question: dict[str, Any]  # the attributes that say what was asked
    _ties: Ties

    def __init__(self, choices: Any = (), **question: Any) -> None:
        ties = question["_items"].ties(question["_rule"], question.get("_given", ()))
        ties.choices.update(choices)
        vars(self).update(question, _question=question, _ties=ties)
        vars(self).update(self._run())

    @property
    def _title(self) -> str:  # type: ignore[override]
        return f"{counted(self._items.count, 'item')}, {self._outcome()}"

    def _again(self, choices: Any = (), **changes: Any) -> Any:
        """Run the same loop with the ties broken another way, or on a slightly changed question."""
        return type(self)(choices, **self._question | changes)

    @cached_property
    def ties(self) -> list["Tie"]:
        """One record for each tied item or merge."""
        return [Tie(self, place) for place in self._ties.choices]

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
        return str(self._Working(self, decimals and int(decimals), full).text())

    def __str__(self) -> str:
        return self.text()


class Tie(Record):
    """Equally good options, and the one that was taken. It prints as a sentence.

    `step` is the number, from 1, of its epoch, step or merge.

    >>> from clusterkit import kmeans
    >>> tie = kmeans([0, 5, 10], seeds=[0, 10]).ties[0]
    >>> tie.step, tie.options, tie.chosen
    (1, [0, 1], 0)
    >>> print(tie)
    Tie in epoch 1: 5 is equally near c1 and c2, at 5; it goes to K1.
    """

    def __init__(self, trace: Any, place: Place) -> None:
        self._trace, self._place, self.step = trace, place, place[0]
        self._title = f"step {self.step}"

    @cached_property
    def options(self) -> list[Any]:
        """The tied clusters' indices or, for a merge, the tied pairs of clusters."""
        return list(self._trace._options(self._place))

    @cached_property
    def chosen(self) -> Any:
        """The option that was taken."""
        if merges := getattr(self._trace, "_merges", None):
            return merges[self.step - 1].left, merges[self.step - 1].right
        return self._trace._ties.choices[self._place]

    def __str__(self) -> str:
        return str(self._trace._Working(self._trace).tie(self._place))


class Verdict(Record):
    """What ``check`` returns: true if the answer is right, and a sentence or two to print.

    `trace` is the run that it speaks of: the one checked, unless ties or seeds had to be different.

    >>> from clusterkit import nearest_neighbour
    >>> verdict = nearest_neighbour([1, 2, 9], 3).check("{1}, {2, 9}")
    >>> bool(verdict), verdict
    (False, Wrong. 2 belongs with 1 in K1: its smallest distance is d(2, 1) = 1 <= 3.)
    """

    def __init__(self, sentence: str, trace: Any) -> None:
        self.trace, self._title = trace, sentence

    def __bool__(self) -> bool:
        return self._title.startswith("Right")

    def __repr__(self) -> str:
        return self._title


def scatter(
    data: Any, clustering: Any = None, *, centroids: Any = None, x: Any = None, y: Any = None
) -> Picture:
    """Draw points on the columns `x` and `y`, given by position or name: by default the first two.

    `clustering` colours the points. It is a trace or a part of one; or your own labels, as one for
    each item or as a column's name. `centroids` are drawn as stars. For k-means they default to the
    clusters' means in `data`, so clusters found on normalised data can be shown in the original
    units.

    >>> scatter([(0, 0), (1, 0), (5, 5)], centroids=[(0.5, 0), (5, 5)])
    <Picture: 3 items>
    >>> scatter([1, 2, 3], ["odd", "even", "odd"])
    <Picture: 3 items in 2 clusters>
    """
    from ..pictures.scatter import users_scatter

    return Picture(*users_scatter(data, clustering, centroids, x, y))
