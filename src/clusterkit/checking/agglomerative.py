"""Marking a cut, a level, or the merges of a tree."""

from collections import Counter
from collections.abc import Container, Sequence
from fractions import Fraction
from functools import partial
from heapq import nsmallest
from itertools import combinations
from reprlib import repr as quoted
from typing import Any

from ..data.arguments import is_collection, listed
from ..data.centroids import members_of
from ..data.exact import Exact, simplest
from ..data.linkage import Table
from ..data.notation import Notation, worked
from ..data.numerals import read_length
from ..data.partitions import Group, assignment_from, group_of, read_group, read_groups
from ..runs.agglomerative import AgglomerativeRun, Members
from ..show.agglomerative import AgglomerativeWorking
from .agglomerative_search import Answer, MergeSearch
from .judge import Finding, Given, judge, miscounted, read_given


def check(run: AgglomerativeRun, clusters: Any, height: Any, merges: Any) -> Finding:
    """Mark the clusters of a cut or level, the merges of a tree, or both."""
    items = run.items
    given = [] if merges is None else listed(merges, "merges")
    if clusters is None and (height is not None or merges is None or (run.decisions and not given)):
        raise ValueError(
            "there is no answer to check; give clusters (with height= for a level) or "
            "merges=[('{A, B}', 1), ...]"
        )
    claims = sorted((_read_claim(run, merge) for merge in given), key=lambda claim: claim[1].high)
    answer = Answer(range(items.count), items.count, None, claims)
    if clusters is not None:
        groups = [group for group in read_groups(items, clusters, "clusters")[0] if group]
        if finding := miscounted(run, groups):
            return finding
        level = None if height is None else read_length(height, "height")
        answer = Answer(assignment_from(items, groups), len(groups), level, claims)
    for group, _ in claims:
        if finding := miscounted(run, [group], whole=False):
            return finding
    scope = "" if height is None else f" at height {height}"
    if 0 < len(claims) < len(run.decisions):
        scope += f" for the {len(claims)} of {len(run.decisions)} merges given"
    return judge(
        AgglomerativeWorking(run),
        lambda r: _wrong_cut(answer, r) or _wrong_merge(answer, r),
        lambda budget: run.again(MergeSearch(run, answer, budget).best_plan()),
        scope,
    )


def _read_claim(run: AgglomerativeRun, merge: Any) -> tuple[Group, Given]:
    """Read (cluster, height), (left, right, height) or a `Merge`."""
    if hasattr(merge, "left"):
        merge = merge.left, merge.right, merge.height
    parts = listed(merge, "each merge") if is_collection(merge) else []
    group = sorted(item for part in parts[:-1] for item in read_group(run.items, part, "merges"))
    if len(parts) not in (2, 3) or len(group) < 2:
        raise ValueError(
            f"merges has {quoted(merge)}; give each as the cluster that forms and its height, "
            "as in [('{A, B}', 1), ('{A, B, C}', 2)]"
        )
    return tuple(group), read_given(parts[-1], "a merge's height")


def _wrong_cut(answer: Answer, run: AgglomerativeRun) -> str | None:
    count, braced = run.items.count, partial(run.items.braced, most=8)
    done = count - answer.k if answer.height is None else run.done_at(answer.height)
    ours, theirs = (
        sorted(group_of(run.items, c) for c in members_of(assignment, k))
        for assignment, k in ((run.assignment(done), count - done), (answer.assignment, answer.k))
    )
    if ours == theirs:
        return None
    if crossing := _crossing(run, answer.assignment, done):
        return f"{crossing[0].upper()}{crossing[1:]}."
    left, right, distance = _closest_inside(run.table(done), answer.assignment)[0]
    notation = Notation([distance, answer.height or distance])
    return (
        f"{braced(left)} and {braced(right)} are still apart: d = {notation.worked(distance)} > "
        f"{notation.brief(answer.height or Fraction(0))}."
    )


def _wrong_merge(answer: Answer, run: AgglomerativeRun) -> str | None:
    formed: dict[Group, list[Exact]] = {}
    for _, left, right, height in run.decisions if answer.claims else ():
        formed.setdefault(group_of(run.items, [*left, *right]), []).append(height)
    for group, given in answer.claims:
        name, heights = run.items.braced(group, 8), formed.get(group)
        if heights and given.fits(heights[0]):
            del heights[0]
        elif heights:
            return f"{name} forms at {worked(simplest(heights[0]))}, not {given.text}."
        elif heights is not None:
            return f"{name} is listed more often than it forms."
        else:
            rest = Counter(run.items.namesakes) - Counter(group)
            sides = assignment_from(run.items, [group, tuple(rest.elements())])
            return f"{name} never forms: {_crossing(run, sides, len(run.decisions), within=0)}."
    return None


def _crossing(
    run: AgglomerativeRun, sides: Sequence[int], done: int, within: int | None = None
) -> str | None:
    """Describe the first merge that joins two sides, and the best merge inside a side instead."""
    braced = partial(run.items.braced, most=8)
    for index, (_, left, right, height) in enumerate(run.decisions[:done]):
        joined = {sides[left[0]], sides[right[0]]}
        if len(joined) == 2:
            rivals = _closest_inside(
                run.table(index), sides, joined if within is None else {within}
            )
            notation = Notation([height, *(distance for _, _, distance in rivals)])
            return (
                f"merge {index + 1} joins {braced(left)} and {braced(right)}, at d = "
                + ", while ".join(
                    [notation.worked(height)]
                    + [f"d({braced(a)}, {braced(b)}) = {notation.worked(d)}" for a, b, d in rivals]
                )
            )
    return None


def _closest_inside(
    table: Table, sides: Sequence[int], among: Container[int] | None = None
) -> list[tuple[Members, Members, Exact]]:
    """Return the closest two clusters that are on the same side, if there are any."""
    rows: dict[int, list[int]] = {}
    for row, members in enumerate(table.members):
        if among is None or sides[members[0]] in among:
            rows.setdefault(sides[members[0]], []).append(row)
    pairs = (pair for side in rows.values() for pair in combinations(side, 2))
    closest = nsmallest(1, pairs, key=lambda pair: table.key(*pair))
    return [(table.members[a], table.members[b], table.distance(a, b)) for a, b in closest]
