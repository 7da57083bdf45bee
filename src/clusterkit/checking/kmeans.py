"""Marking the clusters, centroids and SSE of a k-means epoch."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, product
from typing import Any, NamedTuple

from ..data.arguments import whole_number
from ..data.centroids import Centroids, Space, members_of
from ..data.layout import counted
from ..data.notation import Notation, equation, worked
from ..data.numerals import RESULT_POWER
from ..data.partitions import Group, assignment_from, group_of, read_groups
from ..data.pasted_points import point_list, read_point
from ..runs.kmeans import KMeansRun
from ..show.kmeans import KMeansWorking
from .judge import Budget, Finding, Given, judge, miscounted, read_given
from .kmeans_search import final_epochs


class Answer(NamedTuple):
    """What was given. If there are `partners`, each is the group that a centroid is for."""

    epoch: int | None
    groups: list[Group]
    centroids: list[list[Given]] | None = None
    partners: list[Group] | None = None
    sse: Given | None = None


def check(run: KMeansRun, clusters: Any, centroids: Any, sse: Any, epoch: Any) -> Finding:
    """Mark whatever is given against one epoch, by default the last."""
    answer = _read_answer(run, clusters, centroids, sse, epoch)
    if answer.groups and (finding := miscounted(run, answer.groups)):
        return finding

    def hint() -> str:
        for number in range(1, run.last + 1):
            if not _wrong_part(answer, run.points, *run.decisions[number - 1]):
                return f", but it fits epoch {number}: pass epoch={number}"
        return ""

    scope = f" for epoch {epoch}" if epoch else " for the last epoch" * (run.last > 1)
    closest = partial(_closest, answer, run)
    return judge(KMeansWorking(run), partial(_difference, answer), closest, scope, hint)


def _closest(answer: Answer, run: KMeansRun, budget: Budget) -> KMeansRun:
    """Return a run that fits the answer or, failing that, fits its clusters."""
    opposite = run.again({}, "last" if run.rule == "first" else "first")
    if _difference(answer, opposite) is None:
        return opposite
    owners = assignment_from(run.items, answer.groups) if answer.groups else None
    partly = None
    for plan, assignment, centroids in final_epochs(run, answer.epoch, owners, budget):
        part = _wrong_part(answer, run.points, assignment, centroids)
        if part is None:
            return run.again(plan)
        if owners and part != "clusters":
            partly = partly or plan
    return run.again(partly) if partly else run


def _read_answer(run: KMeansRun, clusters: Any, centroids: Any, sse: Any, epoch: Any) -> Answer:
    if clusters is None and centroids is None and sse is None:
        raise ValueError("there is no answer to check; give clusters, centroids= or sse=")
    if epoch is not None and whole_number(epoch, "epoch") > run.last and not run.ties:
        raise ValueError(
            f"epoch is {epoch}, but the run has {counted(run.last, 'epoch')}; leave it out"
        )
    groups, numbered = (
        ([], True) if clusters is None else read_groups(run.items, clusters, "clusters")
    )
    filled = [group for group in groups if group] or groups
    answer = Answer(epoch, filled, sse=None if sse is None else read_given(sse, "sse"))
    if centroids is None:
        return answer
    if isinstance(clusters, set | frozenset):
        raise TypeError("clusters is a set, so centroids cannot pair up with it; write a [list]")
    points = point_list(centroids, "centroids")
    for point in points:
        read_point(point, "centroids", len(run.points.axes), RESULT_POWER)
    partners = (
        None if numbered else next((g for g in (groups, filled) if len(g) == len(points)), None)
    )
    given = [[read_given(x, "centroids") for x in point] for point in points]
    return answer._replace(centroids=given, partners=partners)


def _wrong_part(
    answer: Answer, points: Space, assignment: Sequence[int], centroids: Centroids
) -> str | None:
    """Name the first part of the answer that does not describe this epoch."""
    clusters = members_of(assignment, len(centroids))
    truth = [group_of(points, members) for members in clusters]
    if answer.groups and sorted(answer.groups) != sorted(filter(None, truth)):
        return "clusters"
    if answer.centroids is not None:
        if not answer.partners and len(answer.centroids) != len(centroids):
            return "count"
        fitting = [
            [c for c in _candidates(answer, i, truth) if all(map(Given.fits, given, centroids[c]))]
            for i, given in enumerate(answer.centroids)
        ]
        if not any(len(set(pairing)) == len(pairing) for pairing in product(*fitting)):
            return "centroids"
    if answer.sse and not answer.sse.fits(points.sse(list(map(len, clusters)), centroids)):
        return "sse"
    return None


def _candidates(answer: Answer, position: int, truth: list[Group]) -> list[int]:
    """Return the clusters that the answer's centroid at this position could be for."""
    if not answer.partners:
        return [position]
    return [cluster for cluster, group in enumerate(truth) if group == answer.partners[position]]


def _difference(answer: Answer, run: KMeansRun) -> str | None:
    epoch = answer.epoch or run.last
    if epoch > run.last:
        return f"The run stops after {counted(run.last, 'epoch')}."
    part = _wrong_part(answer, run.points, *run.decisions[epoch - 1])
    if part == "sse" and answer.sse:
        return f"The SSE is {worked(run.sse(epoch))}, not {answer.sse.text}."
    if part == "count" or len(answer.groups) > run.k:
        things = (
            (answer.centroids or [], "centroid") if part == "count" else (answer.groups, "cluster")
        )
        return f"The answer has {counted(len(things[0]), things[1])}, but k = {run.k}."
    return part and (_misplaced if part == "clusters" else _miscalculated)(answer, run, epoch)


def _misplaced(answer: Answer, run: KMeansRun, epoch: int) -> str:
    """Explain an item in the wrong cluster, taking each group for the cluster it is most like."""
    truth, given = run.assignment(epoch), assignment_from(run.items, answer.groups)
    meant: dict[int, int] = {}
    overlaps = [pair for pair, _ in Counter(zip(given, truth)).most_common()]
    for group, cluster in chain(overlaps, product(range(len(answer.groups)), range(run.k))):
        if group not in meant and cluster not in meant.values():
            meant[group] = cluster
    strays = [item for item, group in enumerate(given) if meant[group] != truth[item]]
    ruler = run.ruler(epoch)
    untied = (i for i in strays if meant[given[i]] not in run.tie_options((epoch, i)))
    item = next(untied, strays[0])
    right, wrong, distances = truth[item], meant[given[item]], ruler.distances(item)
    mates = [i for i, cluster in enumerate(truth) if cluster == right == meant[given[i]]]
    company = (
        f" with {run.items.label(min(mates, key=partial(run.items.key, item)))}" if mates else ""
    )
    brief = Notation(distances).brief
    caveat = ", and with that tie broken your way the run would not end there"
    return (
        f"{run.items.label(item)} belongs{company} in K{right + 1}: it is {brief(distances[right])} "
        f"from c{right + 1} and {brief(distances[wrong])} from c{wrong + 1}"
        f"{caveat * (distances[right] == distances[wrong] and not answer.epoch)}."
    )


def _miscalculated(answer: Answer, run: KMeansRun, epoch: int) -> str:
    clusters, written = members_of(run.assignment(epoch), run.k), run.points.written
    truth, centroids = [group_of(run.items, c) for c in clusters], run.centroids(epoch)
    for position, given in enumerate(answer.centroids or ()):
        options = _candidates(answer, position, truth)
        if options and not any(all(map(Given.fits, given, centroids[c])) for c in options):
            c = options[0]
            notation = Notation(centroids[c])
            value = equation(
                *(written(map(f, centroids[c])) for f in (notation.brief, notation.decimal))
            )
            source = (
                f"the mean of {run.items.braced(clusters[c], 8)}"
                if clusters[c]
                else "of an empty cluster"
            )
            return f"c{c + 1}, {source}, is {value}, not {written(x.text for x in given)}."
    return "The answer has more centroids for empty clusters than the run has."
