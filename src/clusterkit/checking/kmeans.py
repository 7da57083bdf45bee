"""Marking the clusters, centroids and SSE of a k-means epoch."""

from collections import Counter
from itertools import chain, combinations_with_replacement, product
from typing import Any

from ..algorithms.distances import Point, squared, total
from ..algorithms.kmeans import means
from ..items.arguments import (
    whole_number,
)
from ..items.seeds import label_number, labelled_points
from ..pasting.text import (
    coordinates,
    points_in_text,
)
from ..runs.clusters import members_of
from ..runs.kmeans import Start
from ..working.kmeans import KMeansWorking
from .answers import Given, assignment_from, group_of, miscount, read_groups
from .verdicts import Marking, judge

_ONE_EACH = "There should be one centroid for each cluster."


def check(trace: Any, clusters: Any, centroids: Any, sse: Any, epoch: Any) -> Marking:
    """Mark whatever is given against one epoch, by default the last."""
    if (
        epoch is not None
        and whole_number(epoch, "epoch") > len(trace.epochs)
        and not trace.ties.choices
    ):
        raise ValueError(f"epoch is {epoch}, but the run ends with epoch {len(trace.epochs)}")
    answer, points = Answer(trace, clusters, centroids, sse, epoch), trace.items
    if clusters is not None and (odd := miscount(points, answer.groups)):
        return Marking(False, f"Wrong. The answer {odd}.", trace)
    part = (
        trace.question.seeds_are_open and not epoch and answer.wrong_part(trace, *trace.last[-2:])
    )
    if not part or (answer.groups and part != "clusters"):
        return answer.verdict(trace)
    # The seeds are open. If any reach the answer, then its own means do.
    if len(seeds := answer.seeds()) != answer.k:
        return answer.verdict(trace, "" if answer.groups else " from these seeds")
    restarted = trace.question._replace(items=points.beside(seeds), start=Start(seeds)).run()
    if answer.groups and not answer.is_stable(restarted):
        reason = f"Measured from your own clusters' means, {answer.fault(restarted, epoch=1)}"
        return answer.verdict(trace, " from any seeds", reason)
    if not (verdict := answer.verdict(restarted)).right:
        return verdict if answer.groups else answer.verdict(trace)
    sses = verdict.run.last.sse(), trace.last.sse()
    theirs, ours = map(KMeansWorking(trace).sse_notation(*sses).worked, sses)
    reached = f"other seeds reach it (print .trace), with SSE {theirs}; this run's is {ours}"
    return Marking(True, f"Right: {reached}.", verdict.run)


class Answer:
    """What was given, and how it compares with an epoch."""

    def __init__(self, trace: Any, clusters: Any, centroids: Any, sse: Any, epoch: Any) -> None:
        self.points, self.k, self.epoch = trace.items, trace.question.k, epoch
        self.sse = None if sse is None else Given(sse, "sse")
        groups = [] if clusters is None else read_groups(self.points, clusters)
        self.groups = sorted(group for _, group in groups if group)
        self.owners = assignment_from(self.points, self.groups)
        given = (
            []
            if centroids is None
            else points_in_text(self.points, centroids)
            if isinstance(centroids, str)
            else labelled_points(centroids, "centroids")
        )
        self.centroids = [[Given(x, "centroids") for x in coordinates(p, "it")] for _, p in given]
        if not (groups or given or self.sse) or (centroids is not None and not given):
            raise ValueError("there is no answer to check; give clusters, centroids= or sse=")
        if any(len(point) != len(self.points.axes) for point in self.centroids):
            raise ValueError(f"give each centroid {len(self.points.axes)} coordinates, in brackets")
        if given and isinstance(clusters, set | frozenset):
            raise TypeError("clusters is a set, so centroids cannot pair up; write a [list]")
        self.pairings = self._pairings(
            [_key(name) for name, _ in given], groups, trace.question.seeds_are_open
        )

    def _pairings(self, keys: list[Any], groups: list[Any], is_open: bool) -> list[list[Any]]:
        """Return whose the centroids may be: each a group's, the nth cluster's, or None for any."""
        named = {_key(name): group for name, group in groups if name not in ("", None)}
        numbers = [key for key in keys if isinstance(key, int)]
        if numbers and len(set(numbers)) < len(keys):
            raise ValueError("centroids must each have a different label, or else have none")
        if named and len(named) == len(groups) and len(named.keys() & keys) == len(keys):
            return [[named[key] for key in keys]]
        if numbers and max(numbers) - (0 not in numbers) >= self.k:
            return []
        in_order = [group for _, group in sorted(groups, key=lambda g: str(_key(g[0])).zfill(9))]
        orders = [in_order] if numbers else [[group for _, group in groups], in_order]
        ranks = list(map(sorted(numbers).index, numbers)) or range(len(keys))
        orders += [list(filter(None, orders[0]))]  # an empty cluster may go without its centroid
        pairings = [[order[rank] for rank in ranks] for order in orders if len(order) == len(keys)]
        by_seed = [number - (0 not in numbers) for number in numbers] or list(range(self.k))
        if not pairings and (is_open and not self.epoch if numbers else len(keys) == self.k):
            return [[None] * len(keys)]
        numbered = len(keys) == self.k and any(name is None for name, _ in groups)
        return [*pairings, by_seed] if numbers or numbered else pairings

    def seeds(self) -> list[Point]:
        """Return the means of the answer's clusters, or else its centroids."""
        if self.groups:
            return means(self.points.points, self.owners, [()] * len(self.groups))
        return [
            tuple(self.points.precision.number(x.value) for x in point) for point in self.centroids
        ]

    def verdict(self, trace: Any, scope: str = "", reason: str = "") -> Marking:
        """Mark the answer against a run and the other ways to break its ties.

        A `reason` that holds however they are broken takes the place of the run's own.
        """
        last = " for the last epoch" if len(trace.epochs) > 1 else ""
        scope = scope or (f" for epoch {self.epoch}" if self.epoch else last)
        if 0 < len(self.centroids) < self.k and self.pairings:
            scope += f" (checked {len(self.centroids)} of the {self.k} centroids)"
        fitting = (at.number for at in trace.epochs if not self.wrong_part(trace, *at[-2:]))
        hints = (f", but it fits epoch {n}: pass epoch={n}" for n in fitting)
        fault = (lambda run: self.fault(run) and reason) if reason else self.fault
        return judge(trace, fault, () if reason else self._search(trace), scope, hints)

    def is_stable(self, trace: Any) -> bool:
        """Say whether every item is nearest to its own group's mean, as when a run converges."""
        return all(map(list.__contains__, self._nearest(trace, self.seeds()), self.owners))

    def _nearest(self, trace: Any, centroids: list[Point]) -> list[list[int]]:
        rows = (self.points.distances(item, centroids) for item in range(self.points.count))
        return list(map(trace.ties.smallest, rows))

    def wrong_part(self, trace: Any, assignment: list[int], centroids: list[Point]) -> Any:
        """Name the first wrong part. For a centroid, give it with the cluster it was meant for."""
        truth = [group_of(self.points, members) for members in members_of(assignment, self.k)]
        if self.groups and self.groups != sorted(filter(None, truth)):
            return "clusters"
        faults = [self._wrong_centroid(trace, whose, truth, centroids) for whose in self.pairings]
        if self.centroids and all(faults):
            return faults[0] if faults else _ONE_EACH
        noise = trace.ties.noise**2 * len(assignment)
        return self.sse and not self.sse.fits(
            trace.last.followed_by(assignment, centroids).sse(), noise
        )

    def _wrong_centroid(self, trace: Any, whose: list[Any], truth: Any, centroids: Any) -> Any:
        used, noise = {frozenset[int]()}, [trace.ties.noise] * len(centroids[0])
        for owner, given in zip(whose, self.centroids):
            options = [c for c, group in enumerate(truth) if owner in (None, c, group)]
            fitting = [c for c in options if all(map(Given.fits, given, centroids[c], noise))]
            spare = [c for c in options if c not in min(used, key=sorted)]
            # `used` has every set of clusters that the centroids so far can stand for.
            if not (used := {each | {c} for each in used for c in fitting if c not in each}):
                gaps = {c: squared([x.value for x in given], centroids[c]) for c in spare}
                return (given, min(gaps, key=gaps.__getitem__)) if gaps else _ONE_EACH
        return None

    def fault(self, trace: Any, epoch: int | None = None) -> str:
        """Explain the first wrong part."""
        working, epoch = KMeansWorking(trace), epoch or self.epoch or len(trace.epochs)
        if epoch > len(trace.epochs):
            return f"The run ends with epoch {len(trace.epochs)}."
        if len(self.groups) > self.k:
            return f"The answer has {len(self.groups)} clusters, but k = {self.k}."
        if isinstance(part := self.wrong_part(trace, *trace.epochs[epoch - 1][-2:]), tuple):
            (given, c), written = part, self.points.written(x.text for x in part[0])
            excuse = min(map(Given.excuse, given, trace.epochs[epoch - 1].centroids[c]))
            return f"{working.new_centroids(trace.epochs[epoch - 1])[c]}, not {written}.{excuse}"
        if part is True and self.sse:
            sse = total(shares := trace.epochs[epoch - 1].sse_by_cluster())
            worked = working.sse_notation(sse, *shares).worked
            each = ", ".join(f"K{n} has {worked(share)}" for n, share in enumerate(shares, 1))
            return f"SSE = {worked(sse)}, not {self.sse.text}: {each}.{self.sse.excuse(sse)}"
        return self._misplaced(working, epoch) if part == "clusters" else part or ""

    def _misplaced(self, working: KMeansWorking, epoch: int) -> str:
        """Explain a stray item, taking each group for the cluster that it is most like."""
        trace, given, truth = working.run, self.owners, working.run.epochs[epoch - 1].assignment
        shared, sizes, meant = Counter(zip(given, truth)), Counter(truth), dict[int, int]()
        likeness = {(g, c): n / len(self.groups[g]) + n / sizes[c] for (g, c), n in shared.items()}
        likest = sorted(likeness, key=likeness.__getitem__, reverse=True)
        for group, cluster in chain(likest, product(range(len(self.groups)), range(self.k))):
            if group not in meant and cluster not in meant.values():
                meant[group] = cluster
        strays = [item for item, group in enumerate(given) if meant[group] != truth[item]]
        untied = [i for i in strays if meant[given[i]] not in trace.tied_clusters(epoch, i)]
        item, old = (
            (untied or strays)[0],
            [*map(self.points.written, working.old_centroids(trace.epochs[epoch - 1]))],
        )
        distances, both = trace.epochs[epoch - 1].distances(item), (truth[item], meant[given[item]])
        brief, name = working.notation(*distances).brief, working.label(item)
        far = " and ".join(f"{brief(distances[c])} from c{c + 1} = {old[c]}" for c in both)
        if not untied:
            return f"{name} is {far}, a tie; but if it is broken the answer's way, the run goes on."
        mates = [i for i, cluster in enumerate(truth) if cluster == both[0] == meant[given[i]]]
        mates.sort(key=lambda mate: self.points.between(item, mate))
        mate = f" with {working.label(mates[0])}" if mates else ""
        return f"{name} belongs{mate} in K{both[0] + 1}: it is {far}."

    def _search(self, trace: Any) -> Any:
        """Search the ties for a run that fits the answer or, failing that, fits its clusters."""
        points, ties = self.points.points, trace.ties
        # Other metrics can end in a cycle, on clusters that are not stable.
        converges = self.points.metric in ("euclidean", "squared") and not trace.question.max_epochs
        if converges and not self.epoch and self.groups and not self.is_stable(trace):
            return
        opposite = trace.question._replace(
            tie_break="last" if ties.rule == "first" else "first"
        ).run()
        # Each state is every epoch's centroids so far, with the choices that lead there.
        stack: dict[Any, Any] = (
            {(tuple(trace.question.start.seeds),): {}} if self.fault(opposite) else {}
        )
        yield 0 if stack else opposite.ties.choices
        cost = (
            len(points) * (len(points[0]) + 4) * (2 if self.points.precision.in_fractions else 0.2)
        )
        while stack:
            seen, plan = stack.popitem()
            epoch, options = len(seen), self._nearest(trace, seen[-1])
            ends = epoch in (self.epoch, trace.question.max_epochs)
            yield cost * self.k
            for assignment in self._ways(options, ends):
                yield cost + 50
                centroids = means(points, assignment, seen[-1])
                choices = plan | {(epoch, i): c for i, c in enumerate(assignment) if options[i][1:]}
                if not ends and not any(ties.same(centroids, earlier) for earlier in seen):
                    stack.setdefault((*seen, tuple(centroids)), choices)
                elif self.epoch in (None, epoch):
                    part = self.wrong_part(trace, assignment, centroids)
                    yield choices if not part or (self.groups and part != "clusters") else cost
                    if not part:
                        return

    def _ways(self, options: list[list[int]], ends: bool) -> Any:
        """Yield the assignments that the ties allow. If the run `ends`, groups must stay whole."""
        groups = members_of(self.owners, len(self.groups))
        homes = (sorted(set.intersection(*(set(options[item]) for item in g))) for g in groups)
        yield from ([home[g] for g in self.owners] for home in product(*homes) if groups)
        alike: dict[Point, list[int]] = {}  # it matters only how many equal points go each way
        for item, point in enumerate(self.points.points):
            alike.setdefault(point, []).append(item)
        shares = [combinations_with_replacement(options[c[0]], len(c)) for c in alike.values()]
        for picks in () if ends and groups else product(*shares):
            yield [cluster for _, cluster in sorted(zip(chain(*alike.values()), chain(*picks)))]


def _key(label: Any) -> int | str:
    """Return what pairs c2 with K2, and "left" with "Left"."""
    return str(label).casefold() if (number := label_number(str(label))) is None else number
