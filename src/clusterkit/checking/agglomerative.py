"""Marking a cut, a level, a triple, or the merges of a tree: turning an answer into claims."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import cast

from ..items.arguments import is_collection, listed, whole_number
from ..items.groups import GivenCluster, Group, elements, group_of, miscount
from ..items.items import Items
from ..pasting.clusters import nested_clusters, read_cluster
from ..pasting.merges import Joining, Triple, merges_in_text, triple_in_text
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeRun
from ..working.agglomerative import AgglomerativeWorking
from .budget import Budget
from .claims import (
    Claim,
    CutClaim,
    MergeClaim,
    MergeTripleClaim,
    TripleClaim,
    with_heights,
)
from .judging import Marking, judge, miscounted
from .numbers import Given, read_given
from .tree_faults import fault, first_broken
from .tree_search import nearest_run


def check(
    run: AgglomerativeRun, clusters: object, height: object, merges: object, k: int | None
) -> Marking:
    """Mark the clusters of a cut or level, the merges of a tree, or both."""
    given = [] if merges is None else _read_merges(run.items, merges)
    if clusters is None and (height is not None or k is not None or (run.merges and not given)):
        raise ValueError(
            "there is no answer to check; give merges=, or clusters with any height or k"
        )
    claims: list[Claim] = []
    stated_groups = Counter(merge.whole() for merge in given if isinstance(merge, Joining))
    for merge in given:
        claims += _merge_claims(run, merge, stated_groups)
    scope = ""
    if clusters is not None:
        about_the_cut, scope = _read_cut(run, clusters, height, k)
        claims += about_the_cut
    for claim in claims:
        problem = _miscount(claim)
        if problem:
            return miscounted(run, problem)
    checked = (stated_groups | _formed_at_levels(run, given)).total()
    if given and checked < len(run.merges):
        scope += f" (checked {checked} of the {len(run.merges)} merges)"
    budget = Budget()
    marking = _marked_either_way(run, claims, budget, scope)
    if not marking.right:
        _refuse_two_merges_as_one(run, given, budget)
    return marking


def _marked_either_way(
    run: AgglomerativeRun, claims: list[Claim], budget: Budget, scope: str = ""
) -> Marking:
    """Mark heights as distances and then, if the matrix came from similarities, as those."""
    marking = _marked(run, claims, budget, scope)
    if marking.right or not run.items.were_similarities:
        return marking
    as_distances = with_heights(claims, Given.from_similarity)
    other = _marked(run, as_distances, budget, f"{scope}, with the heights as similarities")
    # Only `merges=` may be similarities. A triple that is given as the clusters is the last claim.
    if other.right and type(claims[-1]) is TripleClaim:
        raise ValueError("the triple's height may be a similarity, s; if it is, write 1 - s")
    return other if other.right else marking


def _marked(run: AgglomerativeRun, claims: list[Claim], budget: Budget, scope: str) -> Marking:
    """Mark some claims, but refuse to pass a triple whose height may be a threshold instead."""
    search = partial(nearest_run, run, claims, budget)
    marking = judge(run, partial(fault, claims), search, budget, scope)
    triples = [claim for claim in claims if isinstance(claim, TripleClaim)]
    nearest = cast("AgglomerativeRun", marking.run)
    if marking.right and first_broken(with_heights(triples, _exact_if_like_a_threshold), nearest):
        raise ValueError(
            "a triple's height of one digit may be rounded, or may be the sheet's threshold;"
            " give more digits"
        )
    return marking


def _refuse_two_merges_as_one(
    run: AgglomerativeRun, given: list[Triple | Joining], budget: Budget
) -> None:
    """We read "AB and CD at 1" as one merge. Refuse it if it would be right as two."""
    for merge in given:
        if isinstance(merge, Joining) and merge.may_be_two:
            height = read_given(merge.height, "a height")
            two: list[Claim] = [MergeClaim(run.items, [part.group], height) for part in merge.parts]
            if _marked_either_way(run, two, budget).right:
                raise ValueError(
                    "two clusters with 'and' between them may be one merge or two;"
                    " write + for one, or else give each its own height"
                )


def _formed_at_levels(run: AgglomerativeRun, given: list[Triple | Joining]) -> Counter[Group]:
    """Return the groups that some triples vouch for: those that form at their levels."""
    last_merges = {len(run.merges) - each.k for each in given if isinstance(each, Triple)}
    formed: Counter[Group] = Counter()
    for _, positions in run.levels:
        last = max(last_merges.intersection(positions), default=-1)
        for merge in run.merges[positions.start : last + 1]:
            formed[group_of(run.items, merge.left + merge.right)] += 1
    return formed


def _exact_if_like_a_threshold(height: Given) -> Given:
    """Take a height as exact if it has one digit and at most one decimal, as 0.1 and 2 have."""
    return height.exact() if height.digits == 1 and height.half_digit > 0.01 else height


def _read_cut(
    run: AgglomerativeRun, clusters: object, height: object, k: int | None
) -> tuple[list[Claim], str]:
    """Return what some clusters, or a triple, claim; and the words for which cut that is."""
    triple = triple_in_text(run.items, clusters) if isinstance(clusters, str) else None
    given = triple.clusters if triple else nested_clusters(run.items, clusters)
    cut = _cut_claim(run.items, given, height, k)
    claims = [*_inner_claims(run.items, given), cut]
    if not triple:
        return claims, _scope(run, cut)
    level = _triple_claim(run, triple, TripleClaim)
    return [*claims, level], _scope(run, cut if cut.height else level)


def _read_merges(items: Items, merges: object) -> list[Triple | Joining]:
    """Read text, or a list of which each is text, a tuple or a `Merge`."""
    found: list[Triple | Joining] = []
    for merge in [merges] if isinstance(merges, str) else elements(merges, "merges"):
        if isinstance(merge, str):
            found += merges_in_text(items, merge)
            continue
        if hasattr(merge, "left") and hasattr(merge, "right") and hasattr(merge, "height"):
            merge = merge.left, merge.right, merge.height
        parts = listed(merge, "a merge") if is_collection(merge) else []
        if len(parts) not in (2, 3):
            raise ValueError(f"merges has {merge!r}; give the cluster that forms, as in ('AB', 1)")
        height = parts.pop()
        found.append(Joining([read_cluster(items, part) for part in parts], height))
    return found


def _merge_claims(
    run: AgglomerativeRun, merge: Triple | Joining, stated_groups: Counter[Group]
) -> list[Claim]:
    items = run.items
    if isinstance(merge, Triple):
        return [*_inner_claims(items, merge.clusters), _triple_claim(run, merge, MergeTripleClaim)]
    height = read_given(merge.height, "a height")
    halves = [part.group for part in merge.parts if part.group not in stated_groups]
    whole = merge.whole()
    if len(whole) < 2:
        raise ValueError("a merge has only one item; give the cluster that forms, as in ('AB', 1)")
    formed = [MergeClaim(items, [half], None) for half in halves if len(half) > 1]
    return [*_inner_claims(items, merge.parts), *formed, MergeClaim(items, [whole], height)]


def _inner_claims(items: Items, clusters: Sequence[GivenCluster]) -> list[Claim]:
    """Inner brackets, as in ((A, B), C), must also have formed."""
    return [MergeClaim(items, [group], None) for cluster in clusters for group in cluster.inner]


def _triple_claim(run: AgglomerativeRun, triple: Triple, kind: type[TripleClaim]) -> TripleClaim:
    height = read_given(triple.height, "a height")
    step = run.question.level_step
    if step and height.value % step.value == 0:  # then it is that level's threshold
        height = height.exact()
    return kind(run.items, [cluster.group for cluster in triple.clusters], height, triple.k)


def _cut_claim(
    items: Items, clusters: list[GivenCluster], height: object, k: int | None
) -> CutClaim:
    """Take the clusters with the `height` and `k` that the question gave, if any."""
    groups = [cluster.group for cluster in clusters if cluster.group]
    k = len(groups) if k is None else whole_number(k, "k")
    threshold = None if height is None else read_given(height, "height")
    if threshold and threshold.value < 0:
        raise ValueError(f"height is {height}, but it cannot be negative; use 0 or more")
    return CutClaim(items, groups, threshold, k)


def _miscount(claim: Claim) -> str:
    """Say what makes a claim wrong whatever the run, or nothing."""
    problem = miscount(claim.items, claim.groups, whole=isinstance(claim, CutClaim))
    if not problem and isinstance(claim, CutClaim) and claim.k != len(claim.groups):
        return f"has {counted(len(claim.groups), 'cluster')}, not {claim.k}"
    return problem


def _scope(run: AgglomerativeRun, cut: CutClaim) -> str:
    """Say which cut or level is marked, and which merge a rounded height stands for."""
    if not cut.height:
        return f" for the cut into {counted(cut.k, 'cluster')}"
    scope = f" at height {cut.height.text}"
    done = run.items.count - cut.k
    peak = run.peaks[done] if 0 <= done < len(run.peaks) else 0
    if cut.stands_for(peak) and not cut.reaches(peak):
        exact = AgglomerativeWorking(run).notation(peak, cut.height.value).worked(peak)
        scope += f", taken as merge {done} at {exact}"
    return scope
