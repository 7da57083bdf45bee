"""The table of metrics: all that the package knows of each, besides its function."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..algorithms import distances
from ..algorithms.ties import Ties
from .arguments import named_row
from .numbers import Length
from .precision import SquaredTies

UsersMetric = Callable[[tuple[float, ...], tuple[float, ...]], Length]


class MetricRow(NamedTuple):
    """A metric's names, its printed form, and what is true of it. Each default is the safe one.

    Each of the `terms` is written for every axis, with the coordinates {p} and {q}. The `joint`
    goes between those, and the result goes into the next {} of the `formula`.
    """

    function: distances.Metric
    name: str
    title: str
    formula: str = ""
    terms: Sequence[str] = ()
    joint: str = " + "
    other_names: Sequence[str] = ()
    # For a metric that is exact on fractions, how the data's noise bears on it. Any other is given
    # floats, and has a noise of its own.
    ties: type[Ties] | None = None
    for_floats: distances.Metric | None = None  # the same formula, but quicker
    is_root: bool = False  # so a distance of 5 prints as sqrt(25)
    is_euclidean: bool = False  # as centroid and Ward link need
    is_absolute_on_a_line: bool = False  # in one dimension, it is |p - q|
    is_usual_slip: bool = False  # `check` tries it on a wrong answer, so it must never fail
    # These allow shortcuts in the search over ties.
    never_cycles: bool = False  # in k-means, every move lowers the SSE
    is_zero_only_if_equal: bool = False
    grows_with_each_gap: bool = False  # a wider |p - q| on any axis never makes it smaller


METRICS = [
    MetricRow(
        distances.euclidean,
        "euclidean",
        "Euclidean distance",
        "sqrt({})",
        ["({p} - {q})^2"],
        other_names=["l2"],
        ties=Ties,
        for_floats=math.dist,
        is_root=True,
        is_euclidean=True,
        is_absolute_on_a_line=True,
        is_usual_slip=True,
        never_cycles=True,
        is_zero_only_if_equal=True,
        grows_with_each_gap=True,
    ),
    MetricRow(
        distances.manhattan,
        "manhattan",
        "Manhattan distance",
        "{}",
        ["|{p} - {q}|"],
        other_names=["l1", "absolute", "cityblock"],
        ties=Ties,
        is_absolute_on_a_line=True,
        is_usual_slip=True,
        is_zero_only_if_equal=True,
        grows_with_each_gap=True,
    ),
    MetricRow(
        distances.chebyshev,
        "chebyshev",
        "Chebyshev distance",
        "max({})",
        ["|{p} - {q}|"],
        joint=", ",
        ties=Ties,
        is_absolute_on_a_line=True,
        is_usual_slip=True,
        is_zero_only_if_equal=True,
        grows_with_each_gap=True,
    ),
    MetricRow(
        distances.squared,
        "squared",
        "squared Euclidean distance",
        "{}",
        ["({p} - {q})^2"],
        other_names=["sqeuclidean", "squaredeuclidean"],
        ties=SquaredTies,
        is_usual_slip=True,
        never_cycles=True,
        is_zero_only_if_equal=True,
        grows_with_each_gap=True,
    ),
]
EUCLIDEAN = named_row("euclidean", "metric", METRICS)
ABSOLUTE = EUCLIDEAN._replace(
    title="absolute distance", formula="{}", terms=["|{p} - {q}|"], is_root=False
)


def read_metric(choice: str | UsersMetric | None) -> MetricRow:
    """Return the row for a metric's name, or make one for the user's function."""
    if callable(choice):
        name = getattr(choice, "__name__", "your function")
        return MetricRow(choice, name, f"distances by {name}")  # type: ignore[arg-type]
    return EUCLIDEAN if choice is None else named_row(choice, "metric", METRICS)
