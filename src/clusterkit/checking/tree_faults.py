"""Why an agglomerative run does not bear out some claims."""

from itertools import combinations, takewhile
from typing import NamedTuple

from ..algorithms.agglomerative import Cluster
from ..algorithms.distances import Number
from ..items.groups import group_of
from ..items.precision import FEW
from ..runs.agglomerative import AgglomerativeRun
from ..working.agglomerative import AgglomerativeWorking
from .claims import Broken, Claim, CutClaim, first_broken
from .conventions import convention_of
from .judging import Fault
from .numbers import Given, on_rounding


class Rival(NamedTuple):
    """The closest two clusters that a claim would join."""

    distance: Number
    left: Cluster
    right: Cluster


def fault(claims: list[Claim], run: AgglomerativeRun) -> Fault | None:
    """Explain the first claim that a run breaks."""
    broken = first_broken(claims, run)
    if not broken:
        return None
    found = _explained(broken, claims, run)
    convention = convention_of(claims, run)
    return Fault(f"{found.reason} Your heights are {convention.words}.") if convention else found


def _explained(broken: Broken, claims: list[Claim], run: AgglomerativeRun) -> Fault:
    claim, done, fell_due = broken
    working = AgglomerativeWorking(run)
    if isinstance(claim, CutClaim):
        return _merged_too_much(working, claim, done) or Fault(_instead(working, claim, done))
    name = working.braced(claim.groups[0])
    if fell_due and claim.height:
        return _wrong_height(working, name, run.heights[done - 1], claim.height)
    formed = [group_of(run.items, merge.left + merge.right) for merge in run.merges[:done]]
    if claim.groups[0] in formed:
        return Fault(f"{name} is listed more often than it forms.")
    # Where there are ties, it might form if the rest of the answer did not have to.
    with_the_rest = " along with the rest" if run.ties.choices and len(claims) > 1 else ""
    return Fault(f"{name} never forms{with_the_rest}: {_instead(working, claim, done)}")


def _wrong_height(working: AgglomerativeWorking, name: str, height: Number, given: Given) -> Fault:
    """Explain a cluster that forms at another height than the one `given`."""
    truth = working.notation(height).worked(height)
    if given.is_similarity:
        truth = f"similarity {working.notation(1 - height).worked(1 - height)} (d = {truth})"
    return Fault(f"{name} forms at {truth}, not {given.text}.", on_rounding([given], [height]))


def _merged_too_much(working: AgglomerativeWorking, claim: CutClaim, done: int) -> Fault | None:
    """Explain a level that has more merged in it than its height allows, if that is its fault."""
    run = working.run
    made = takewhile(lambda peak: claim.reaches(peak) or claim.stands_for(peak), run.peaks[1:])
    level = len(list(made))
    broke_earlier = done < level
    claimed_merges = run.items.count - claim.k
    if not claim.height or broke_earlier or claimed_merges <= level:
        return None
    merge = run.merges[level]
    distance, left, right = _rival(run, claim, level) or (merge.height, merge.left, merge.right)
    worked = working.notation(distance, claim.height.value).worked(distance)
    limit = f"1 - {claim.height.text}" if claim.height.is_similarity else claim.height.text
    too_far = f"{working.between(left, right)} = {worked} > {limit}"
    remark = on_rounding([claim.height.exact()], [distance])  # a threshold needs no more digits
    return Fault(f"Nothing more has merged by then: {too_far}.", remark)


def _instead(working: AgglomerativeWorking, claim: Claim, done: int) -> str:
    """Describe the merge that breaks a claim, beside the closest pair that the claim allows."""
    run = working.run
    done = min(done, len(run.merges) - 1)
    _, left, right, height = run.merges[done]
    rival = _rival(run, claim, done)
    worked = working.notation(height, rival.distance if rival else height).worked
    joins = f"{working.braced(left)} joins {working.braced(right)}"
    sentence = f"{joins} in merge {done + 1}, at d = {worked(height)}"
    if rival:
        sentence += f", while {working.between(rival.left, rival.right)} = {worked(rival.distance)}"
    return sentence + "."


def _rival(run: AgglomerativeRun, claim: Claim, done: int) -> Rival | None:
    if run.items.count > FEW:  # its table would take as long as the run did
        return None
    clusters = run.clusters(done)
    table = run.table(done)
    names = run.items.namesakes
    claimed = [row for row, each in enumerate(clusters) if names[each[0]] in claim.group_index]
    pairs = [Rival(table[a][b], clusters[a], clusters[b]) for a, b in combinations(claimed, 2)]
    return min((pair for pair in pairs if claim.allows(pair.left, pair.right)), default=None)
