"""Marking a cut, a level, or the merges of a tree."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from reprlib import repr as quoted
from typing import Any

from ..basics.arguments import is_collection, listed
from ..basics.exact import Exact, simplest
from ..basics.notation import Notation, worked
from ..basics.numerals import read_length
from ..data.partitions import Group, assignment_from, group_of, read_group, read_groups
from ..distances.items import Items, members_of
from ..show.agglomerative import AgglomerativeWorking
from .agglomerative_search import Answer, MergeSearch
from .judge import Finding, Given, judge, miscounted, read_given


def check(working: AgglomerativeWorking, clusters: Any, height: Any, merges: Any) -> Finding:
    """Mark the clusters of a cut or level, the merges of a tree, or both."""
    run, items = working.run, working.items
    given = [] if merges is None else listed(merges, "merges")
    if clusters is None and (height is not None or merges is None or (run.decisions and not given)):
        raise ValueError(
            "there is no answer to check; give clusters (with height= for a level) or "
            "merges=[('{A, B}', 1), ...]"
        )
    claims = sorted((_read_claim(items, merge) for merge in given), key=lambda c: c[1].high)
    answer = Answer(range(items.count), items.count, None, claims)
    if clusters is not None:
        level = None if height is None else read_length(height, "height")
        groups = [group for group in read_groups(items, clusters, "clusters")[0] if group]
        if finding := miscounted(run, groups):
            return finding
        answer = Answer(assignment_from(items, groups), len(groups), level, claims)
    for group, _ in claims:
        if finding := miscounted(run, [group], whole=False):
            return finding
    scope = "" if height is None else f" at height {height}"
    if 0 < len(claims) < len(run.decisions):
        scope += f" (checked {len(claims)} of the {len(run.decisions)} merges)"
    return judge(
        working,
        lambda other: _wrong_cut(answer, other) or _wrong_merge(answer, other),
        lambda budget: run.again(MergeSearch(run, answer, budget).best_plan()),
        scope,
    )


def _read_claim(items: Items, merge: Any) -> tuple[Group, Given]:
    """Read (cluster, height), (left, right, height) or a `Merge`."""
    if hasattr(merge, "left"):
        merge = merge.left, merge.right, merge.height
    parts = listed(merge, "each merge") if is_collection(merge) else []
    group = sorted(item for part in parts[:-1] for item in read_group(items, part, "merges"))
    if len(parts) not in (2, 3) or len(group) < 2:
        raise ValueError(
            f"merges has {quoted(merge)}; give each as the cluster that forms and its height, "
            "as in [('{A, B}', 1), ('{A, B, C}', 2)]"
        )
    return tuple(group), read_given(parts[-1], "a merge's height")


def _wrong_cut(answer: Answer, working: AgglomerativeWorking) -> str | None:
    run, count = working.run, working.items.count
    done = count - answer.k if answer.height is None else run.done_at(answer.height)
    ours, theirs = (
        sorted(group_of(run.items, members) for members in members_of(*partition))
        for partition in ((run.assignment(done), count - done), (answer.assignment, answer.k))
    )
    if ours == theirs:
        return None
    crossing = _crossing(working, answer.assignment, done)
    if crossing or answer.height is None:
        return crossing
    limit, pair = _beside(working, answer.height, done, answer.assignment)
    return f"Nothing more has merged by then: {pair} > {limit}."


def _wrong_merge(answer: Answer, working: AgglomerativeWorking) -> str | None:
    items, joins = working.items, working.run.decisions
    formed: dict[Group, list[Exact]] = {}
    for _, left, right, height in joins if answer.claims else ():
        formed.setdefault(group_of(items, [*left, *right]), []).append(height)
    for group, given in answer.claims:
        name, heights = working.braced(group), formed.get(group)
        if heights is None:
            rest = Counter(items.namesakes) - Counter(group)
            inside = assignment_from(items, [group, tuple(rest.elements())])
            sides = [item + 1 if side else 0 for item, side in enumerate(inside)]
            return f"{name} never forms: {_crossing(working, sides, len(joins), {0})}"
        if not heights:
            return f"{name} is listed more often than it forms."
        if not given.fits(height := heights.pop()):
            return f"{name} forms at {worked(simplest(height))}, not {given.text}."
    return None


def _crossing(
    working: AgglomerativeWorking, sides: Sequence[int], done: int, watched: set[int] | None = None
) -> str | None:
    """Describe the first of `done` merges that joins two sides, one of them `watched`."""
    for index, (_, left, right, height) in enumerate(working.run.decisions[:done]):
        joined = {sides[left[0]], sides[right[0]]}
        if len(joined) == 2 and joined & (watched or joined):
            value, rival = _beside(working, height, index, sides)
            joining = f"{working.braced(left)} joins {working.braced(right)} in merge {index + 1}"
            return f"{joining}, at d = {value}{rival and ', while ' + rival}."
    return None


def _beside(
    working: AgglomerativeWorking, height: Exact, done: int, sides: Sequence[int]
) -> tuple[str, str]:
    """Print a height, and the closest pair that the answer could merge after `done` merges."""
    table = working.run.table(done)
    rows_by_side = members_of([sides[members[0]] for members in table.members], len(sides) + 1)
    pairs = (pair for rows in rows_by_side for pair in combinations(rows, 2))
    a, b = min(pairs, key=lambda pair: table.key(*pair), default=(0, 0))
    notation = Notation([height, distance := table.distance(a, b)])
    pair = working.between(table.members[a], table.members[b])
    return notation.worked(height), f"{pair} = {notation.worked(distance)}" if a != b else ""
