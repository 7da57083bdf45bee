"""Marking a cut, a level, a triple, or the merges of a tree.

Each is a *claim* that some groups form, which means that no merge crosses their edges until then.
"""

import re
from collections import Counter
from itertools import chain, combinations, islice
from math import inf
from typing import Any

from ..algorithms.agglomerative import LINKAGES, closest_pairs, join
from ..items.arguments import (
    is_collection,
    listed,
    whole_number,
)
from ..items.precision import Threshold
from ..pasting.text import (
    split_outside,
)
from ..printing.words import counted
from ..working.agglomerative import AgglomerativeWorking
from . import answers
from .answers import Given, Group, group_of, read_groups
from .verdicts import Marking, judge

_TRIPLE = r"(?s)[(<] ?([^,{}@]{1,99}),\s*(?:k ?= ?)?([1-9]\d{0,8}),\s*((?:[{\[]|[^\W\d]).*)[)>]"
_BETWEEN = r"[,;\n]|(?<=\)) ?(?=\()|(?<=\d) and (?=[({])"  # two merges


class Claim:
    """That one group forms at a height; or, if there is a count `k`, that the groups are a cut."""

    def __init__(self, items: Any, groups: list[Group], height: Any = None, k: Any = None):
        self.items, self.groups, self.k = items, sorted(filter(None, groups)), k
        self.sides = {name: side for side, group in enumerate(self.groups) for name in group}
        self.height = None if height is None else Given(height, "a height")
        # Whether a level's height may stand for a merge's that rounds to it, and whether a triple
        # may stand between two merges of one height:
        self.rounded, self.midway = True, False
        level = self.height.value if self.height and k else None
        self.limit: Any = level and items.precision.ties().reach(Threshold(level).limit())

    def allows(self, left: list[int], right: list[int]) -> bool:
        """Say whether two clusters are on the same side of every edge."""
        names = self.items.namesakes
        return self.sides.get(names[left[0]]) == self.sides.get(names[right[0]])

    def holds(self, height: Any, peak: Any, coming: Any, ties: Any) -> bool:
        """Say whether its height is right, after a merge at `height` and before one `coming`."""
        if self.height is None or (self.limit is not None and peak <= self.limit < coming):
            return True
        if self.limit is None or self.midway:
            return self.height.fits(height, ties.noise)
        return self.rounded and self.height.fits(peak) and coming > ties.reach(peak)


def check(trace: Any, clusters: Any, height: Any, merges: Any, k: Any) -> Marking:
    """Mark the clusters of a cut or level, the merges of a tree, or both."""
    items, steps = trace.items, len(trace.merges)
    if isinstance(merges, str):
        merges = split_outside(answers.protected(items, merges), _BETWEEN)
    merges = [] if merges is None else listed(merges, "merges")
    if clusters is None and (height is not None or k is not None or (steps and not merges)):
        raise ValueError("there is no answer to check; give clusters or merges=[('{A, B}', 1)]")
    claims = [claim for each in merges for claim in _read_merge(items, each)]
    scope = f" (checked {len(merges)} of the {steps} merges)" if 0 < len(merges) < steps else ""
    if clusters is not None:
        triple = _triple(items, answers.protected(items, clusters) if type(clusters) is str else "")
        groups = triple[0].groups if triple else [g for _, g in read_groups(items, clusters)]
        count = sum(map(bool, groups)) if k is None else whole_number(k, "k")
        claims += [*triple, cut := Claim(items, groups, height, count)]
        cut.rounded = bool(cut.height and cut.height.digits >= 3)
        scope = _scope(trace, cut if cut.height else [*triple, cut][0]) + scope
    for claim in claims:
        odd = answers.miscount(items, claim.groups, whole=claim.k is not None)
        if odd or claim.k not in (None, len(claim.groups)):
            size = f"has {counted(len(claim.groups), 'cluster')}, not {claim.k}"
            return Marking(False, f"Wrong. The answer {odd or size}.", trace)
    return judge(trace, lambda run: _fault(run, claims), _search(trace, claims), scope)


def _scope(trace: Any, cut: Claim) -> str:
    """Say which cut or level is marked, and which merge a rounded height stands for."""
    if not cut.height:
        return f" for the cut into {counted(cut.k, 'cluster')}"
    peak = trace.peaks[done := max(trace.items.count - (cut.k or 1), 0)]
    exact = AgglomerativeWorking(trace).notation(peak, cut.height.value).worked(peak)
    taken = cut.rounded and peak > cut.limit and cut.height.fits(peak)
    return f" at height {cut.height.text}" + f", taken as merge {done} at {exact}" * bool(taken)


def _triple(items: Any, text: str) -> list[Claim]:
    """Read "(1, 3, {A, B}, {C}, {D})", if that is what the text is."""
    if not (match := re.fullmatch(_TRIPLE, text)):
        return []
    groups = [group for _, group in answers.groups_in_text(items, match[3])]
    return [Claim(items, groups, match[1], int(match[2]))]


def _read_merge(items: Any, given: Any) -> list[Claim]:
    """Read (cluster, height), (left, right, height), a `Merge`, a triple or "{A, B} at 1"."""
    if isinstance(given, str):
        for triple in _triple(items, given):
            triple.midway = True
            return [triple]
        *names, height = re.split(r" at (?:height )?|:|(?<=[)\]}]) ?(?:[+=]|and) ?", given)
        halves = [answers.names_in_text(items, name) for name in names]
    else:
        given = (given.left, given.right, given.height) if hasattr(given, "left") else given
        *names, height = (listed(given, "a merge") if is_collection(given) else []) or [None]
        halves = [answers.read_group(items, name) for name in names]
    if len(whole := tuple(sorted(chain(*halves)))) < 2 or halves[2:] or height is None:
        raise ValueError(f"merges has {given!r}; give the cluster that forms, as in ('AB', 1)")
    implied = [Claim(items, [half]) for half in halves if 1 < len(half) < len(whole)]
    return [*implied, Claim(items, [whole], height)]


def _settle(trace: Any, claims: list[Claim], clusters: Any, made: Any, coming: Any) -> Any:
    """Return the claims that are still pending and those that have just failed.

    `made` is the last merge's group and height, and the greatest height so far.
    """
    (group, height, peak), items = made, trace.items
    due = [c for c in claims if (c.k == len(clusters) if c.k else c.groups[0] == group)]
    for twin in [claim for claim in due if claim.height and not claim.k][1:]:
        due.remove(twin)  # equal points can form one group twice, but a merge counts once
    failed = [c for c in due if c.k and c.groups != sorted(group_of(items, m) for m in clusters)]
    failed += [c for c in due if not c.holds(height, peak, coming, trace.ties)]
    return [claim for claim in claims if claim not in due], failed


def _fault(trace: Any, claims: list[Claim]) -> str:
    """Follow a run until it breaks a claim, and say how."""
    working, clusters = AgglomerativeWorking(trace), {i: [i] for i in range(trace.items.count)}
    made: list[Any] = [((), 0, 0)]
    for done, (_, left, right, coming) in enumerate([*trace.merges, (None, [], [], inf)]):
        claims, failed = _settle(trace, claims, clusters.values(), made[-1], coming)
        crossed = [claim for claim in claims if not left or not claim.allows(left, right)]
        if claim := next(iter(failed + crossed), None):
            name, given = working.braced(claim.groups[0]), claim.height
            if failed and not claim.k:
                value = working.notation(height := made[-1][1]).worked(height)
                return f"{name} forms at {value}, not {given.text}.{given.excuse(height)}"
            if not claim.k and claim.groups[0] in (group for group, _, _ in made):
                return f"{name} is listed more often than it forms."
            return ("" if claim.k else f"{name} never forms: ") + _instead(working, claim, done)
        if left and claims:
            clusters[left[0]] = left + clusters.pop(right[0])
            made.append((group_of(trace.items, left + right), coming, trace.peaks[done + 1]))
    return ""


def _instead(working: AgglomerativeWorking, claim: Claim, done: int) -> str:
    """Describe the merge that breaks a claim, beside the closest pair that the claim allows."""
    trace, names, given = working.run, working.items.namesakes, claim.height
    level = working.items.count if claim.limit is None else trace.done_at(claim.limit)
    stops_short = given and level <= done and level < working.items.count - (claim.k or 0)
    done = level if stops_short else min(done, working.items.count - 2)
    table, (_, a, b, height) = trace.table(done), trace.merges[done]
    rows = [(row, c) for row, c in enumerate(trace.clusters(done)) if names[c[0]] in claim.sides]
    pairs = [(table[m][n], x, y) for (m, x), (n, y) in combinations(rows, 2) if claim.allows(x, y)]
    distance, *pair = min(pairs, default=(height, a, b))
    worked = working.notation(distance, given.value if given and stops_short else height).worked
    rival = f"{working.between(*pair)} = {worked(distance)}"
    if given and stops_short:
        return f"Nothing more has merged by then: {rival} > {given.text}.{given.excuse(distance)}"
    joining = f"{working.braced(a)} joins {working.braced(b)} in merge {done + 1}"
    return f"{joining}, at d = {worked(height)}{f', while {rival}' if pairs else ''}."


def _search(trace: Any, claims: list[Claim]) -> Any:
    """Go depth first through the orders of tied merges that cross no edge of a pending claim."""
    items, ties, linkage, table = (
        trace.items,
        trace.ties,
        trace.question.linkage,
        trace.items.table(),
    )
    copies, visited, best = Counter(items.namesakes), set(), 0
    splits = any(copies[x] > n for c in claims for g in c.groups for x, n in Counter(g).items())
    unit = (60 if linkage in ("centroid", "ward") else 15) if items.precision.in_fractions else 0.5
    start = table, trace.clusters(0)
    stack: list[Any] = [(start, claims, [((), 0, 0)], {}, None)]
    while stack:
        (table, clusters), pending, made, choices, pair = stack.pop()
        if pair:
            table, clusters = [*map(list, table)], clusters.copy()
            (a, b), height = pair, table[pair[0]][pair[1]]
            join(table, clusters, a, b, LINKAGES[linkage])
            made = [*made, (group_of(items, clusters[a]), height, max(height, made[-1][2]))]
        closest = closest_pairs(table, range(len(table)), ties) if table[1:] else []
        coming = min((table[a][b] for a, b in closest), default=inf)
        pending, failed = _settle(trace, pending, clusters, made[-1], coming)
        if not pending and not failed:
            yield choices
            return
        yield choices if len(made) > best else 50 + len(table) * (unit + len(table) / 200)
        best = max(best, len(made))
        tied = [] if failed else closest
        fitting = (p for p in tied if all(c.allows(*(clusters[x] for x in p)) for c in pending))
        pairs = list(islice(fitting, 1))
        # Under single link, or among equal points, one merge never spoils another.
        harmless = (
            linkage == "single"
            if coming
            else isinstance(getattr(items, "metric", None), str) and not splits
        )
        if pairs and closest[1:] and not harmless:
            # One of the first pair must merge at this height, with a tied neighbour or a union of
            # such neighbours. Merges anywhere else can wait for that, unless heights can fall
            # or the answer parts equal points.
            every = closest
            any_order = linkage == "centroid" or (splits and not coming)
            near = {*chain(*(p for p in every if any_order or {*p} & {*pairs[0]}))}
            how = frozenset(made) if linkage in ("weighted", "centroid") else None
            state = how, *pending, *sorted(group_of(items, members) for members in clusters)
            pairs = [] if state in visited else [p for p in [*pairs, *fitting] if {*p} <= near]
            visited.add(state)
            yield len(every) * unit / 3
        for pair in reversed(pairs):
            choice = {(len(made),): pair} if closest[1:] else {}
            stack.append(((table, clusters), pending, made, choices | choice, pair))
