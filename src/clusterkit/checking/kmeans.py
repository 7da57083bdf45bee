"""Marking the clusters, centroids and SSE of a k-means epoch."""

from functools import partial
from typing import cast

from ..items.arguments import whole_number
from ..items.groups import miscount
from ..runs.kmeans import KMeansRun
from .judging import Marking, judge, miscounted
from .kmeans_answer import Answer
from .kmeans_faults import fault
from .kmeans_search import nearest_run
from .open_seeds import check_other_seeds


def check(
    run: KMeansRun, clusters: object, centroids: object, sse: object, epoch: int | None
) -> Marking:
    """Mark whatever is given against one epoch, by default the last."""
    if epoch is not None:
        epoch = whole_number(epoch, "epoch")
    answer = Answer(run.question, clusters, centroids, sse, epoch)
    problem = "" if clusters is None else miscount(run.items, answer.groups)
    if problem:
        return miscounted(run, problem)
    marking = _marked(run, answer)
    if not marking.right and _may_be_mispaired(run, answer, cast("KMeansRun", marking.run)):
        raise ValueError(
            "each centroid is right for some cluster, but the labels do not say for sure which;"
            " give the clusters labelled K1, K2, ..., and their centroids labelled c1, c2, ..."
        )
    return marking


def _may_be_mispaired(run: KMeansRun, answer: Answer, nearest: KMeansRun) -> bool:
    """Say whether the centroids may be wrong only because of how we paired them with clusters."""
    epoch = answer.marked_epoch(nearest)
    if not epoch or not answer.has_clusters_of(epoch) or answer.is_surely_paired():
        return False
    return bool(answer.wrong_centroids(epoch)) and _marked(run, answer.unpaired()).right


def _marked(run: KMeansRun, answer: Answer) -> Marking:
    """Mark an answer against this run, its other ties and, if they are open, other seeds."""
    if answer.seeds_are_open and _needs_other_seeds(run, answer):
        own_fault = fault(answer, run)
        if own_fault:
            return check_other_seeds(run, answer, own_fault)
    scope = _scope(run, answer)
    search = partial(nearest_run, run, answer)
    marking = judge(run, partial(fault, answer), search, answer.budget, scope)
    if not answer.marked_epoch(cast("KMeansRun", marking.run)):
        raise ValueError(f"epoch is {answer.epoch}, but the run ends with epoch {len(run.epochs)}")
    if answer.seeds_are_open and not marking.right and _depends_on_seeds(answer):
        raise ValueError(
            "that is not this run's, but with k alone other seeds may reach it;"
            " give the clusters too, or give kmeans the question's seeds"
        )
    return marking


def _needs_other_seeds(run: KMeansRun, answer: Answer) -> bool:
    """Say whether the answer is whole enough to start from, and has left this run's clusters."""
    if answer.groups:
        return not answer.has_clusters_of(run.last)
    return len(answer.centroids) == answer.k


def _depends_on_seeds(answer: Answer) -> bool:
    """An SSE alone, or only some centroids by label, cannot be marked without the seeds."""
    has_wrong_count = answer.centroids and not answer.pairings
    return not (answer.groups or has_wrong_count)


def _scope(run: KMeansRun, answer: Answer) -> str:
    """Say which epoch, and how many of the centroids, are marked."""
    scope = " for the last epoch" if len(run.epochs) > 1 else ""
    if answer.epoch:
        scope = f" for epoch {answer.epoch}"
    if 0 < len(answer.centroids) < answer.k and answer.pairings:
        scope += f" (checked {len(answer.centroids)} of the {answer.k} centroids)"
    return scope
