"""Marking the clusters, centroids and SSE of a k-means epoch."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, product
from typing import Any

from ..basics.arguments import whole_number
from ..basics.coordinates import coordinates, read_point
from ..basics.layout import counted
from ..basics.notation import Notation, worked
from ..basics.numerals import RESULT_POWER
from ..data.partitions import Group, assignment_from, group_of, read_groups
from ..data.pasted_points import point_list
from ..distances.centroids import Centroids
from ..distances.items import members_of
from ..runs.kmeans import KMeansRun
from ..show.kmeans import KMeansWorking
from .judge import Budget, Finding, Given, judge, miscounted, read_given
from .kmeans_search import final_epochs


def check(working: KMeansWorking, clusters: Any, centroids: Any, sse: Any, epoch: Any) -> Finding:
    """Mark whatever is given against one epoch, by default the last."""
    run = working.run
    if clusters is None and centroids is None and sse is None:
        raise ValueError("there is no answer to check; give clusters, centroids= or sse=")
    if epoch is not None and whole_number(epoch, "epoch") > run.last and not run.ties:
        raise ValueError(f"epoch is {epoch}, but the run ends with epoch {run.last}; leave it out")
    answer = Answer(run, clusters, centroids, sse, epoch)
    if clusters is not None and (finding := miscounted(run, answer.groups)):
        return finding
    scope = f" for epoch {epoch}" if epoch else " for the last epoch" if run.last > 1 else ""
    return judge(working, answer.difference, answer.closest, scope, answer.hint)


class Answer:
    """What was given, and how it compares with an epoch."""

    def __init__(self, run: KMeansRun, clusters: Any, centroids: Any, sse: Any, epoch: Any) -> None:
        self.run, self.points, self.epoch = run, run.points, epoch
        self.sse = None if sse is None else read_given(sse, "sse")
        self.centroids = None if centroids is None else self._read_centroids(centroids)
        self.groups: list[Group] = []
        self.partners: list[Group] = []  # each centroid's group, unless they are in seed order
        if clusters is not None:
            groups, numbered = read_groups(run.items, clusters, "clusters")
            self.groups = [group for group in groups if group]
            if self.centroids and isinstance(clusters, set | frozenset):
                raise TypeError("clusters is a set, so centroids cannot pair up; write a [list]")
            for candidates in groups, self.groups:  # empty clusters may go without centroids
                if not numbered and len(candidates) == len(self.centroids or ()):
                    self.partners = candidates

    def _read_centroids(self, centroids: Any) -> list[list[Given]]:
        points = [coordinates(point, "centroids") for point in point_list(centroids, "centroids")]
        for point in points:
            read_point(point, "centroids", len(self.points.axes), RESULT_POWER)
        return [[read_given(x, "centroids") for x in point] for point in points]

    def fault(
        self, assignment: Sequence[int], centroids: Centroids
    ) -> str | tuple[int, int] | None:
        """Name the first wrong part. For a centroid, give its position and its cluster."""
        clusters = members_of(assignment, len(centroids))
        truth = [group_of(self.points, members) for members in clusters]
        if self.groups and sorted(self.groups) != sorted(filter(None, truth)):
            return "clusters"
        if self.centroids is not None and len(self.centroids) != len(self.partners or centroids):
            return "count"
        fitting = []
        for position, given in enumerate(self.centroids or ()):
            options = [position]
            if self.partners:  # several clusters may be alike, if only by being empty
                options = [c for c, group in enumerate(truth) if group == self.partners[position]]
            fitting.append([c for c in options if all(map(Given.fits, given, centroids[c]))])
            if not any(len(set(pairing)) == len(pairing) for pairing in product(*fitting)):
                spare = [c for c in options if c not in fitting[-1]]
                return (position, spare[0]) if spare else "count"
        if self.sse and not self.sse.fits(self.points.sse(list(map(len, clusters)), centroids)):
            return "sse"
        return None

    def difference(self, working: KMeansWorking) -> str | None:
        """Explain the first wrong part."""
        run, epoch = working.run, self.epoch or working.run.last
        if epoch > run.last:
            return f"The run ends with epoch {run.last}."
        fault = self.fault(*run.decisions[epoch - 1])
        if isinstance(fault, tuple) and self.centroids:
            position, cluster = fault
            members = members_of(run.assignment(epoch), run.k)[cluster]
            given = self.points.written(x.text for x in self.centroids[position])
            order = "" if self.partners else " (taking the centroids in the seeds' order)"
            return f"{working.centroid(epoch, cluster, members)}, not {given}{order}."
        if fault == "sse" and self.sse:
            return f"SSE = {worked(run.sse(epoch))}, not {self.sse.text}."
        if fault == "count":
            return f"There should be one centroid for each cluster, and k = {run.k}."
        if len(self.groups) > run.k:
            return f"The answer has {counted(len(self.groups), 'cluster')}, but k = {run.k}."
        return self._misplaced(run, epoch) if fault else None

    def hint(self) -> str:
        """Point to another epoch that the answer fits."""
        fitting = (n for n, epoch in enumerate(self.run.decisions, 1) if not self.fault(*epoch))
        return next((f", but it fits epoch {n}: pass epoch={n}" for n in fitting), "")

    def closest(self, budget: Budget) -> KMeansRun:
        """Return a run that fits the answer or, failing that, fits its clusters."""
        opposite = self.run.again({}, "last" if self.run.rule == "first" else "first")
        if self.difference(KMeansWorking(opposite)) is None:
            return opposite
        owners = assignment_from(self.points, self.groups) if self.groups else None
        partly = None
        for plan, assignment, centroids in final_epochs(self.run, self.epoch, owners, budget):
            fault = self.fault(assignment, centroids)
            if fault is None:
                return self.run.again(plan)
            if owners and fault != "clusters" and not partly:
                partly = self.run.again(plan)
        return partly or self.run

    def _misplaced(self, run: KMeansRun, epoch: int) -> str:
        """Explain a stray item, taking each group for the cluster that it is most like."""
        truth, given = run.assignment(epoch), assignment_from(self.points, self.groups)
        meant: dict[int, int] = {}
        overlaps = [pair for pair, _ in Counter(zip(given, truth)).most_common()]
        for group, cluster in chain(overlaps, product(range(len(self.groups)), range(run.k))):
            if group not in meant and cluster not in meant.values():
                meant[group] = cluster
        strays = [item for item, group in enumerate(given) if meant[group] != truth[item]]
        untied = (i for i in strays if meant[given[i]] not in run.tie_options((epoch, i)))
        item, label = next(untied, strays[0]), self.points.label
        right, wrong, distances = truth[item], meant[given[item]], run.ruler(epoch).distances(item)
        mates = [i for i, cluster in enumerate(truth) if cluster == right == meant[given[i]]]
        mate = f" with {label(min(mates, key=partial(self.points.key, item)))}" if mates else ""
        near, far = map(Notation(distances).brief, [distances[right], distances[wrong]])
        caveat = ", a tie, but no run ends with it the other way" if near == far else ""
        return (
            f"{label(item)} belongs{mate} in K{right + 1}: it is {near} from c{right + 1} and "
            f"{far} from c{wrong + 1}{caveat}."
        )
