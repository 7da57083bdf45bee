"""Why a run of k-means does not give an answer."""

from contextlib import suppress

from ..algorithms.distances import squared, total
from ..items.seeds import label_number
from ..printing.words import counted
from ..runs.kmeans import EpochRecord, KMeansRun
from ..working.kmeans import KMeansWorking
from .budget import OutOfBudgetError, work_of_a_pass
from .judging import Fault
from .kmeans_answer import NO_MISS, Answer
from .numbers import Given, on_rounding

ONE_FOR_EACH = "There should be one centroid for each cluster."
AT_THE_START = "Your centroids are those that the run starts from: see .seeds."


def fault(answer: Answer, run: KMeansRun) -> Fault | None:
    """Explain the first wrong part."""
    epoch = answer.marked_epoch(run)
    if not epoch:
        return Fault(f"The run ends with epoch {len(run.epochs)}.")
    if len(answer.groups) > answer.k:
        return Fault(wrong_count(answer))
    miss = answer.miss(epoch)
    if miss.items:
        found = Fault(misplaced(run, epoch, answer.claimed_clusters(epoch.assignment)))
    elif miss.centroids:
        found = _wrong_centroid(answer, run, epoch)
    elif miss.sse and answer.sse:
        found = _wrong_sse(answer.sse, run, epoch)
    else:
        return None
    hint = ""
    if not answer.seeds_are_open:
        with suppress(OutOfBudgetError):
            if _has_starting_centroids(answer, run, epoch):
                found = Fault(f"{found.reason}{found.on_rounding} {AT_THE_START}")
            hint = _other_epoch(answer, run, epoch.number)
    return Fault(found.reason, hint=hint) if hint else found


def wrong_count(answer: Answer) -> str:
    return f"The answer has {counted(len(answer.groups), 'cluster')}, but k = {answer.k}."


def misplaced(run: KMeansRun, epoch: EpochRecord, claimed: list[int]) -> str:
    """Explain an item that is not where it is `claimed` to be, preferring one that is not tied."""
    working = KMeansWorking(run)
    strays = [item for item, cluster in enumerate(claimed) if cluster != epoch.assignment[item]]
    untied = (item for item in strays if claimed[item] not in run.tied_clusters(epoch.number, item))
    item = next(untied, strays[0])
    right = epoch.assignment[item]
    distances = epoch.distances(item)
    brief = working.notation(*distances).brief
    old = list(map(run.items.written, working.old_centroids(epoch)))

    def distance_to(cluster: int) -> str:
        return f"{brief(distances[cluster])} from c{cluster + 1} = {old[cluster]}"

    both = f"{distance_to(right)} and {distance_to(claimed[item])}"
    name = working.label(item)
    if claimed[item] in run.ties.smallest(distances):
        return f"{name} is {both}, a tie; but if it is broken the answer's way, the run goes on."
    mates = [other for other in epoch.clusters()[right] if claimed[other] == right]
    if not mates:
        return f"{name} belongs in K{right + 1}: it is {both}."
    mate = min(mates, key=lambda other: run.items.between(item, other))
    return f"{name} belongs with {working.label(mate)} in K{right + 1}: it is {both}."


def _wrong_centroid(answer: Answer, run: KMeansRun, epoch: EpochRecord) -> Fault:
    if not answer.pairings:
        return Fault(ONE_FOR_EACH)
    wrong = answer.wrong_centroids(epoch)
    wrong_anyhow = answer.wrong_in_any_order(epoch)
    some_are_only_mispaired = 0 < len(wrong_anyhow) < len(wrong)
    if some_are_only_mispaired and not answer.is_surely_paired():
        wrong = wrong_anyhow  # so as not to blame one that may be right
    centroid, spare = wrong[0]
    if not spare:
        return Fault(ONE_FOR_EACH)
    cluster = min(sorted(spare), key=lambda each: squared(centroid.point(), epoch.centroids[each]))
    worked = KMeansWorking(run).new_centroids(epoch)[cluster]
    reason = f"{worked}, not {run.items.written(number.text for number in centroid.numbers)}."
    if len(answer.centroids) > 1 and not wrong_anyhow:
        return Fault(f"The centroids are right, but in the wrong order: {reason}")
    number = label_number(centroid.label)
    if answer.groups and number not in (None, cluster + 1):
        reason = f"Your centroid {number} is this run's c{cluster + 1}, and {reason}"
    return Fault(reason, on_rounding(centroid.numbers, epoch.centroids[cluster]))


def _wrong_sse(given: Given, run: KMeansRun, epoch: EpochRecord) -> Fault:
    shares = epoch.sse_by_cluster()
    sse = total(shares)
    worked = KMeansWorking(run).sse_notation(sse, *shares).worked
    each = ", ".join(f"K{n} has {worked(share)}" for n, share in enumerate(shares, 1))
    return Fault(f"SSE = {worked(sse)}, not {given.text}: {each}.", on_rounding([given], [sse]))


def _has_starting_centroids(answer: Answer, run: KMeansRun, epoch: EpochRecord) -> bool:
    """Say whether the answer's centroids are the seeds that were given, and not an epoch's."""
    were_drawn = run.question.start.random_state is not None
    if were_drawn or not answer.centroids or not answer.pairings:
        return False
    are_seeds = not answer.wrong_in_any_order(run.question.epoch_zero())
    return are_seeds and bool(answer.wrong_in_any_order(epoch))


def _other_epoch(answer: Answer, run: KMeansRun, marked: int) -> str:
    """Point to another epoch that gives the answer."""
    for epoch in run.epochs:
        answer.budget.spend(work_of_a_pass(run.items))
        if answer.has_clusters_of(epoch) and answer.miss(epoch) == NO_MISS:
            n = epoch.number
            if n > marked:
                return f", but it fits epoch {n}: pass epoch={n}"
            return (
                f". It fits epoch {n}, but the run goes on;"
                f" pass epoch={n} only if the question stops there"
            )
    return ""
