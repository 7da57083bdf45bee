"""Whether a list of triples says when the merges happen.

Each triple may be true at its height, and the list still be another tree's: if the last merge is at
5, then (8, 1, {A, B, C, D}) is true too. So the whole list must also hold in one *sense*:

    own heights  (1.41, ...), (3.61, ...)        each is its merge's height, or the greatest so far
    a table      (2, ...), (3, ...), (4, ...)    each is a level, and some level has no merge
    steps        (2, ...), (4, ...), (6, ...)    each is the first level that has its merge
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import floor
from typing import cast

from ..items.precision import Threshold
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeRun
from ..working.agglomerative import AgglomerativeWorking
from .claims import Broken, Claim, MergeTripleClaim, Stage, TripleClaim, first_broken
from .numbers import Given


class OwnHeightClaim(TripleClaim):
    """A triple at the height of its last merge or, where heights fall, of its highest."""

    def is_level(self, stage: Stage) -> bool:
        if self.stands_for(stage.height):
            return True
        return self.stands_for(stage.peak) and super().is_level(stage)


class StepClaim(TripleClaim):
    """A triple at the first multiple of a `step` that reaches its merges."""

    def __init__(self, triple: TripleClaim, step: Threshold) -> None:
        super().__init__(triple.items, triple.groups, triple.height, triple.k)
        self.step = step

    def is_level(self, stage: Stage) -> bool:
        steps = floor(stage.peak / self.step.value)
        if self.ties.reach(self.step.times(steps).limit()) < stage.peak:
            steps += 1
        return self.stands_for(self.step.times(steps).value) and super().is_level(stage)


def needs_more_digits(claims: Sequence[Claim], run: AgglomerativeRun) -> bool:
    """Say whether some true triple is so only if its height of one digit is rounded."""
    triples = [claim for claim in claims if isinstance(claim, TripleClaim)]
    exact = [triple.with_height(_exact_if_like_a_threshold) for triple in triples]
    return first_broken(exact, run) is not None


def _exact_if_like_a_threshold(height: Given) -> Given:
    """Take a height as exact if it has one digit and at most one decimal, as 0.1 and 2 have."""
    return height.exact() if height.digits == 1 and height.half_digit > 0.01 else height


def senses(claims: Sequence[Claim], level_step: Threshold | None) -> Iterator[list[Claim]]:
    """Yield the claims once for each sense that their triples may have."""
    triples = [claim for claim in claims if isinstance(claim, MergeTripleClaim)]
    others = [claim for claim in claims if not isinstance(claim, MergeTripleClaim)]
    yield [*others, *(_recast(triple, OwnHeightClaim) for triple in triples)]
    if _has_an_idle_level(triples):
        yield [*others, *(_recast(triple, TripleClaim) for triple in triples)]
    step = level_step or _even_gap(triples)
    if step:
        yield [*others, *(StepClaim(triple, step) for triple in triples)]


def _recast(triple: TripleClaim, kind: type[TripleClaim]) -> TripleClaim:
    return kind(triple.items, triple.groups, triple.height, triple.k)


def _has_an_idle_level(triples: Sequence[TripleClaim]) -> bool:
    """Say whether the same clusters appear at two heights. In one run, k fixes the clusters."""
    levels = {(triple.k, triple.height.value) for triple in triples if triple.height}
    return len(levels) > len({triple.k for triple in triples})


def _even_gap(triples: Sequence[TripleClaim]) -> Threshold | None:
    """Return the gap between three or more heights, if they are evenly spaced."""
    heights = sorted({triple.height.value for triple in triples if triple.height})
    gaps = {higher - lower for lower, higher in pairwise(heights)}
    return Threshold(gaps.pop()) if len(heights) >= 3 and len(gaps) == 1 else None


def why_refused(claims: Sequence[Claim], run: AgglomerativeRun) -> str:
    """Return the message for triples that hold in no sense. It names the first that is late."""
    triples = [claim for claim in claims if isinstance(claim, MergeTripleClaim)]
    own_heights: list[Claim] = [_recast(triple, OwnHeightClaim) for triple in triples]
    done = cast("Broken", first_broken(own_heights, run)).done
    working = AgglomerativeWorking(run)
    height = ["0", *working.heights()][done]
    if any(triple.height and triple.height.is_similarity for triple in triples):
        similarity = 1 - run.heights[done - 1] if done else 1
        height = working.notation(similarity).decimal(similarity)
    return (
        "each triple is true at its height, but that does not say when the merges happen:"
        f" the level with {counted(run.items.count - done, 'cluster')} starts at {height};"
        f" give each triple its merge's own height, as in {working.triple(height, done)!r};"
        " or, if the sheet raises a threshold in steps,"
        " pass level_step to agglomerative and give every level"
    )
