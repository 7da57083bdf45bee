"""What an answer claims about a tree: that a group forms, or that some groups are a cut.

Either way, no merge may cross the edge of one of its groups until the claim falls *due*. Then it
holds or it fails. Until then it is *pending*.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number
from ..items.groups import Group, group_of
from ..items.items import Items
from ..items.precision import Threshold
from .numbers import Given


class Stage(NamedTuple):
    """A run between two merges."""

    clusters: Collection[Cluster]
    coming: Number  # the next merge's height, or infinity
    newest: Group = ()  # what the last merge formed,
    height: Number = 0  # its height,
    peak: Number = 0  # and the greatest height so far


class Claim(ABC):
    """Some groups, and perhaps a height."""

    def __init__(self, items: Items, groups: Sequence[Group], height: Given | None) -> None:
        self.items = items
        self.ties = items.precision.ties()
        self.groups = sorted(filter(None, groups))
        self.height = height
        self.side_of = {name: side for side, group in enumerate(self.groups) for name in group}
        self.parted = set()  # the names of equal points that it puts on different sides
        for group in self.groups:
            copies = Counter(group)
            self.parted |= {name for name in copies if copies[name] < items.copies[name]}

    def allows(self, left: Cluster, right: Cluster) -> bool:
        """Say whether two clusters, neither of which crosses an edge, may be on the same side."""
        a = self.items.namesakes[left[0]]
        b = self.items.namesakes[right[0]]
        return self.side_of.get(a) == self.side_of.get(b) or a in self.parted or b in self.parted

    @abstractmethod
    def is_due(self, stage: Stage) -> bool: ...

    @abstractmethod
    def holds(self, stage: Stage) -> bool: ...


class MergeClaim(Claim):
    """That one group forms, at its height if it has one."""

    def is_due(self, stage: Stage) -> bool:
        return stage.newest == self.groups[0]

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
        return height <= self.ties.reach(Threshold(self.height.value, was_float=True).limit())

    def stands_for(self, height: Number) -> bool:
        """Say whether its height may be a merge's, rounded. A short one is the question's own."""
        given = self.height
        return given is not None and given.digits >= 3 and given.is_rounding_of(height)


class TripleClaim(CutClaim):
    """A cut whose height is part of the answer, and so may be rounded like any number."""

    def stands_for(self, height: Number) -> bool:
        return self.height is not None and self.height.fits(height, self.ties.noise)


class MergeTripleClaim(TripleClaim):
    """A triple in a list of merges, which may stand between two merges of one height."""

    def is_level(self, stage: Stage) -> bool:
        return self.stands_for(stage.height) or super().is_level(stage)


def settle(claims: Sequence[Claim], stage: Stage) -> tuple[list[Claim], list[Claim]]:
    """Return the claims that are still pending, and those that have just failed."""
    due = [claim for claim in claims if claim.is_due(stage)]
    # Equal points can form one group twice, so each merge with a height takes a merge of its own.
    with_heights = [claim for claim in due if isinstance(claim, MergeClaim) and claim.height]
    for repeat in with_heights[1:]:
        due.remove(repeat)
    pending = [claim for claim in claims if claim not in due]
    return pending, [claim for claim in due if not claim.holds(stage)]
