"""What a list of triples claims, beyond each triple's being true at its height.

First, a level is *whole*: if AB and CD both merge at 1, the list may not go on from a triple at 1
that has only AB.

Second, the list says when the merges happen. If the last merge is at 5, then (8, 1, {A, B, C, D})
is true too, but it may be another tree's. So the list must also hold in one *sense*:

    own heights   (1.41, ...), (3.61, ...)        each is its merge's height, or the greatest so far
    a full table  (2, ...), (3, ...), (4, ...)    evenly spaced levels, and some repeat the clusters
    steps         (2, ...), (4, ...), (7, ...)    each is the first level that has its merge

An *idle* triple has no merge to be on time for: nothing has merged in it, or it repeats the
clusters of a smaller distance. In one run k fixes the clusters, so we see a repeat by its k.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import floor
from typing import cast

from ..items.precision import Threshold
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeRun
from ..working.agglomerative import AgglomerativeWorking
from .claims import Broken, Claim, MergeClaim, MergeTripleClaim, Stage, TripleClaim, first_broken
from .numbers import Given


class WholeLevelClaim(MergeTripleClaim):
    """A triple that may stop short of its level only if a later one in its list has the rest."""

    def __init__(self, triple: TripleClaim, listed: Sequence[TripleClaim], repeats: bool) -> None:
        super().__init__(triple.items, triple.groups, triple.height, triple.k)
        self.listed = listed
        self.repeats = repeats  # whether the list repeats clusters, and so is of levels

    def is_level(self, stage: Stage) -> bool:
        if not super().is_level(stage):
            return False
        return not self.stops_short(stage) or self.is_carried_on(stage)

    def stops_short(self, stage: Stage) -> bool:
        """Say whether the next merge ties with this triple's last or, among levels, is lower."""
        if self.repeats and stage.coming < stage.height:
            return True
        return self.ties.are_tied(stage.height, stage.coming)

    def is_carried_on(self, stage: Stage) -> bool:
        """Say whether a triple with fewer clusters is at the same height, or has fallen below."""
        later = (triple for triple in self.listed if triple.k < self.k)
        height = stage.height
        return any(triple.stands_for(height) or _distance(triple) < height for triple in later)


class OwnHeightClaim(TripleClaim):
    """That a true triple is at the height of its last merge or, where heights fall, its highest."""

    def is_level(self, stage: Stage) -> bool:
        return self.stands_for(stage.height) or self.stands_for(stage.peak)


class StepClaim(TripleClaim):
    """That a true triple is at the first multiple of a `step` that reaches its merges."""

    def __init__(self, triple: TripleClaim, step: Threshold) -> None:
        super().__init__(triple.items, triple.groups, triple.height, triple.k)
        self.step = step

    def is_level(self, stage: Stage) -> bool:
        steps = floor(Fraction(stage.peak) / self.step.value)
        if self.ties.reach(self.step.times(steps).limit()) < stage.peak:
            steps += 1
        return self.stands_for(self.step.times(steps).value)


def with_whole_levels(claims: list[Claim]) -> list[Claim]:
    """Return some claims, with each listed triple held to every merge at its height."""
    has_other_merges = any(isinstance(claim, MergeClaim) and claim.height for claim in claims)
    if has_other_merges:  # which may be the rest of a level
        return claims
    triples = _listed(claims)
    repeats = _repeats_clusters(triples)
    whole: dict[Claim, Claim] = {}
    for triple in filter(_has_merged, triples):
        is_last = triple.k == triples[-1].k
        if repeats or not is_last:  # a list of merges may stop anywhere
            whole[triple] = WholeLevelClaim(triple, triples, repeats)
    return [whole.get(claim, claim) for claim in claims]


def senses(claims: list[Claim], level_step: Threshold | None) -> Iterator[list[Claim]]:
    """Yield what else is claimed, in each sense that a list of triples may have."""
    triples = _listed(claims)
    not_idle = _not_idle(triples)
    yield at_own_heights(not_idle)
    gaps = _gaps(triples)
    are_even = len(gaps) > 1 and len(set(gaps)) == 1
    repeats = _repeats_clusters(triples)
    step = level_step
    if not step and (are_even or repeats):
        step = Threshold(min(gaps))
    if are_even and repeats:
        yield _as_levels(triples)
    elif step:
        yield [*_as_levels(triples), *(StepClaim(triple, step) for triple in not_idle)]


def at_own_heights(triples: Sequence[TripleClaim]) -> list[Claim]:
    """Claim that each triple is at its merge's own height."""
    return [_recast(triple, OwnHeightClaim) for triple in triples]


def holds_in_some_sense(claims: list[Claim], run: AgglomerativeRun) -> bool:
    """Say whether the listed triples hold in at least one sense. With none listed, they do."""
    return any(not first_broken(sense, run) for sense in senses(claims, run.question.level_step))


def needs_more_digits(claims: Sequence[Claim], run: AgglomerativeRun) -> bool:
    """Say whether some true triple is so only if its height of one digit is rounded."""
    triples = [claim for claim in claims if isinstance(claim, TripleClaim)]
    exact = [triple.with_height(_exact_if_like_a_threshold) for triple in triples]
    return first_broken(exact, run) is not None


def _exact_if_like_a_threshold(height: Given) -> Given:
    """Take a height as exact if it has one digit and at most one decimal, as 0.1 and 2 have."""
    return height.exact() if height.digits == 1 and height.half_digit > 0.01 else height


def _listed(claims: Sequence[Claim]) -> list[TripleClaim]:
    """Return the triples of `merges=` in a run's order: most clusters first, and then lowest."""
    triples: list[TripleClaim] = [claim for claim in claims if isinstance(claim, MergeTripleClaim)]
    return sorted(triples, key=lambda triple: (-triple.k, _distance(triple)))


def _distance(triple: TripleClaim) -> Fraction:
    return cast("Given", triple.height).value


def _has_merged(triple: TripleClaim) -> bool:
    return triple.k < triple.items.count


def _not_idle(triples: Sequence[TripleClaim]) -> list[TripleClaim]:
    """Return the first triple with each number of clusters, once something has merged."""
    first: dict[int, TripleClaim] = {}
    for triple in filter(_has_merged, triples):
        first.setdefault(triple.k, triple)
    return list(first.values())


def _repeats_clusters(triples: Sequence[TripleClaim]) -> bool:
    """Say whether the same clusters appear at two heights."""
    levels = {(triple.k, _distance(triple)) for triple in triples}
    return len(levels) > len({triple.k for triple in triples})


def _gaps(triples: Sequence[TripleClaim]) -> list[Fraction]:
    """Return the gap from each different height to the next."""
    heights = sorted(set(map(_distance, triples)))
    return [higher - lower for lower, higher in pairwise(heights)]


def _as_levels(triples: Sequence[TripleClaim]) -> list[Claim]:
    """Claim that the last triple at each height is the level there, as it must be alone."""
    last = {_distance(triple): triple for triple in filter(_has_merged, triples)}
    return [_recast(triple, TripleClaim) for triple in last.values()]


def _recast(triple: TripleClaim, kind: type[TripleClaim]) -> TripleClaim:
    return kind(triple.items, triple.groups, triple.height, triple.k)


def why_refused(claims: Sequence[Claim], run: AgglomerativeRun) -> str:
    """Return the message for triples that hold in no sense. It names the first that is late."""
    triples = _listed(claims)
    done = cast("Broken", first_broken(at_own_heights(_not_idle(triples)), run)).done
    working = AgglomerativeWorking(run)
    height = working.heights()[done - 1]
    if any(triple.height and triple.height.is_similarity for triple in triples):
        similarity = 1 - run.heights[done - 1]
        height = working.notation(similarity).decimal(similarity)
    return (
        "each triple is true at its height, but that does not say when the merges happen:"
        f" the level with {counted(run.items.count - done, 'cluster')} starts at {height};"
        f" give each triple its merge's own height, as in {working.triple(height, done)!r};"
        " or, if the sheet raises a threshold in steps, pass that level_step to agglomerative"
    )
