"""The table of linkages: all that the package knows of each, besides its function."""

from collections.abc import Sequence
from typing import NamedTuple

from ..algorithms import agglomerative as loop


class Convention(NamedTuple):
    """A height that some books give in place of ours: ours to a `power`, over a `divisor`."""

    words: str  # which end the sentence "Your heights are ..."
    power: int = 1
    divisor: int = 1


HALVES = Convention("half the true ones, as some sheets draw them", divisor=2)
SQUARES = Convention("the squares of the true ones, as some books give them", power=2)
RISES_IN_SSE = Convention("the rises in SSE, as some books give them", power=2, divisor=2)


class LinkageRow(NamedTuple):
    """A linkage's names, its printed form, and what is true of it. Each default is the safe one.

    In the `formula`, {to_a} and {to_b} are the other cluster's distances to the two that merge;
    {a}, {b} and {c} are the three sizes; {ab} and {abc} are their sums; and {h} is the height.
    """

    function: loop.Linkage
    name: str  # as it prints before "link"
    formula: str
    other_names: Sequence[str] = ()
    takes_any_metric: bool = False  # if not, it needs Euclidean distance
    keeps_fractions: bool = False  # it takes no root, so fractions stay fractions
    keeps_roots: bool = False  # it only picks a distance, so sqrt(18) stays sqrt(18)
    is_mean_of_pairs: bool = False  # so the working may list those in place of the formula
    is_between_centroids: bool = False  # so on points the working shows those, not the formula
    is_usual_slip: bool = False  # `check` tries it on a wrong answer
    conventions: Sequence[Convention] = (HALVES,)  # `check` names one that fits wrong heights
    # These allow shortcuts in the search over ties.
    never_falls: bool = False  # no merge is below the one before
    forgets_order: bool = False  # the clusters fix the table, however they came about
    ties_never_clash: bool = False  # no tied merge can spoil another

    def title(self) -> str:
        return f"{self.name} link"


LINKAGES = [
    LinkageRow(
        loop.single,
        "single",
        "min({to_a}, {to_b})",
        other_names=["min"],
        takes_any_metric=True,
        keeps_fractions=True,
        keeps_roots=True,
        is_usual_slip=True,
        never_falls=True,
        forgets_order=True,
        ties_never_clash=True,
    ),
    LinkageRow(
        loop.complete,
        "complete",
        "max({to_a}, {to_b})",
        other_names=["max"],
        takes_any_metric=True,
        keeps_fractions=True,
        keeps_roots=True,
        is_usual_slip=True,
        never_falls=True,
        forgets_order=True,
    ),
    LinkageRow(
        loop.average,
        "average",
        "({a} * {to_a} + {b} * {to_b})/{ab}",
        other_names=["upgma"],
        takes_any_metric=True,
        keeps_fractions=True,
        is_mean_of_pairs=True,
        is_usual_slip=True,
        never_falls=True,
        forgets_order=True,
    ),
    LinkageRow(
        loop.weighted,
        "weighted",
        "({to_a} + {to_b})/2",
        other_names=["wpgma"],
        takes_any_metric=True,
        keeps_fractions=True,
        is_usual_slip=True,
        never_falls=True,
    ),
    LinkageRow(
        loop.centroid,
        "centroid",
        "sqrt(({a} * {to_a}^2 + {b} * {to_b}^2)/{ab} - {a} * {b} * {h}^2/{ab}^2)",
        is_between_centroids=True,
        is_usual_slip=True,
        conventions=[HALVES, SQUARES],
    ),
    LinkageRow(
        loop.ward,
        "Ward",
        "sqrt((({a} + {c}) * {to_a}^2 + ({b} + {c}) * {to_b}^2 - {c} * {h}^2)/{abc})",
        is_usual_slip=True,
        conventions=[HALVES, SQUARES, RISES_IN_SSE],
        never_falls=True,
        forgets_order=True,
    ),
]
