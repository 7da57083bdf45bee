"""What an answer claims about a tree: that a group forms, or that some groups are a cut.

A claim is *pending* until it falls *due*: its group forms, or there are as many clusters as its cut
has. Then it holds or it fails. While it is pending, no merge may mix two of its groups, or one of
them with an outsider. A *triple*, as in (1, 3, {A, B}, {C}, {D}), claims a cut and its height.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from math import inf
from typing import NamedTuple

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number
from ..items.groups import Group, group_of
from ..items.items import Items
from ..items.precision import Threshold
from ..runs.agglomerative import AgglomerativeRun
from ..runs.clusters import cluster_of_each
from .numbers import Given


class Stage(NamedTuple):
    """A run between two merges."""

    clusters: Collection[Cluster]
    coming: Number  # the next merge's height, or infinity
    newest: Group = ()  # what the last merge formed,
    height: Number = 0  # its height,
    peak: Number = 0  # and the greatest height so far


def stages(run: AgglomerativeRun) -> Iterator[Stage]:
    """Yield a run's first stage, and the one after each merge. Each holds until the next."""
    clusters = {item: [item] for item in range(run.items.count)}  # by first member
    heights = [*run.heights, inf]
    yield Stage(clusters.values(), coming=heights[0])
    for done, merge in enumerate(run.merges, 1):
        members = merge.left + clusters.pop(merge.right[0])
        clusters[merge.left[0]] = members
        newest = group_of(run.items, members)
        yield Stage(clusters.values(), heights[done], newest, merge.height, run.peaks[done])


class Claim(ABC):
    """Some groups, and perhaps a height."""

    def __init__(self, items: Items, groups: Sequence[Group], height: Given | None) -> None:
        self.items = items
        self.ties = items.precision.ties()
        self.groups = sorted(filter(None, groups))
        self.height = height
        self.group_index = cluster_of_each(self.groups)
        self.parted = set()  # equal points that it does not keep together
        for group in self.groups:
            copies = Counter(group)
            self.parted |= {item for item in copies if copies[item] < items.copies[item]}

    def allows(self, left: Cluster, right: Cluster) -> bool:
        """Say whether two clusters may merge. Neither is mixed, so first members tell."""
        a = self.items.namesakes[left[0]]
        b = self.items.namesakes[right[0]]
        return (
            self.group_index.get(a) == self.group_index.get(b)
            or a in self.parted
            or b in self.parted
        )

    def with_height(self, convert: Callable[[Given], Given]) -> "Claim":
        """Return it with its height, if it has one, read in another way."""
        converted = copy(self)
        if self.height:
            converted.height = convert(self.height)
        return converted

    @abstractmethod
    def is_due(self, stage: Stage) -> bool: ...

    @abstractmethod
    def holds(self, stage: Stage) -> bool: ...


class MergeClaim(Claim):
    """That one group forms, at its height if it has one."""

    def is_due(self, stage: Stage) -> bool:
        (group,) = self.groups
        return len(group) == len(stage.newest) and group == stage.newest  # sizes are quicker

    def holds(self, stage: Stage) -> bool:
        return not self.height or self.height.fits(stage.height, self.ties.noise)


class CutClaim(Claim):
    """That the groups are the cut into `k` clusters, and the level at its height if it has one."""

    def __init__(self, items: Items, groups: Sequence[Group], height: Given | None, k: int) -> None:
        super().__init__(items, groups, height)
        self.k = k

    def is_due(self, stage: Stage) -> bool:
        return len(stage.clusters) == self.k

    def holds(self, stage: Stage) -> bool:
        groups = sorted(group_of(self.items, members) for members in stage.clusters)
        return groups == self.groups and (not self.height or self.is_level(stage))

    def is_level(self, stage: Stage) -> bool:
        """Say whether every merge up to its height has been made, and no other."""
        if self.reaches(stage.peak) and not self.reaches(stage.coming):
            return True
        return self.stands_for(stage.peak) and stage.coming > self.ties.reach(stage.peak)

    def reaches(self, height: Number) -> bool:
        """Say whether a merge is within its height, taken as a threshold."""
        if not self.height:
            return False
        return height <= self.ties.reach(Threshold(self.height.value, may_be_rounded=True).limit())

    def stands_for(self, height: Number) -> bool:
        """Say whether its height may be a merge's, rounded.

        With under three digits it is taken as the question's exact threshold, so it may not.
        """
        given = self.height
        return given is not None and given.digits >= 3 and given.gap(height) <= given.rounding


class TripleClaim(CutClaim):
    """A cut whose height is part of the answer, and so may be rounded like any number."""

    def stands_for(self, height: Number) -> bool:
        return self.height is not None and self.height.fits(height, self.ties.noise)


class MergeTripleClaim(TripleClaim):
    """A triple in a list of merges, which may stand between two merges of one height."""

    def is_level(self, stage: Stage) -> bool:
        return self.stands_for(stage.height) or super().is_level(stage)


def pending_and_failed(claims: Sequence[Claim], stage: Stage) -> tuple[list[Claim], list[Claim]]:
    """Return the claims that are still pending, and those that have just failed."""
    due = [claim for claim in claims if claim.is_due(stage)]
    # Equal points can form one group twice, so each merge with a height takes a merge of its own.
    merges = [claim for claim in due if isinstance(claim, MergeClaim) and claim.height]
    decided = set(due).difference(merges[1:])
    pending = [claim for claim in claims if claim not in decided]
    return pending, [claim for claim in due if claim in decided and not claim.holds(stage)]


class Broken(NamedTuple):
    """The first claim that a run breaks, after `done` merges."""

    claim: Claim
    done: int
    fell_due: bool  # if not, the next merge is one that it does not allow


def first_broken(claims: list[Claim], run: AgglomerativeRun) -> Broken | None:
    """Follow a run until it breaks a claim, or none is pending."""
    for done, stage in enumerate(stages(run)):
        claims, failed = pending_and_failed(claims, stage)
        if failed:
            return Broken(failed[0], done, fell_due=True)
        if not claims or done == len(run.merges):
            break
        merge = run.merges[done]
        for claim in claims:
            if not claim.allows(merge.left, merge.right):
                return Broken(claim, done, fell_due=False)
    return Broken(claims[0], len(run.merges), fell_due=False) if claims else None


def with_answers_heights(claims: Sequence[Claim], convert: Callable[[Given], Given]) -> list[Claim]:
    """Return some claims with the answer's own heights, but not `height=`, read in another way."""
    # A triple is a kind of `CutClaim`, so `isinstance` would skip those too.
    return [claim if type(claim) is CutClaim else claim.with_height(convert) for claim in claims]
