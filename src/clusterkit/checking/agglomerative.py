"""Marking a cut, a level, a triple, or the merges of a tree."""

from collections import Counter
from functools import partial
from typing import cast

from ..items.groups import Group, group_of
from ..pasting.merges import Joining, Triple
from ..printing.notation import Notation
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeRun
from ..working.agglomerative import AgglomerativeWorking
from .budget import Budget
from .claims import (
    Claim,
    CutClaim,
    MergeClaim,
    stages,
    with_answers_heights,
)
from .conventions import convention_of
from .judging import Marking, judge, miscounted
from .numbers import Given, read_given
from .tree_answer import (
    claim_miscount,
    cut_claims,
    merge_claims,
    read_merges,
    refuse_other_forms,
    stated_groups,
)
from .tree_faults import fault
from .tree_search import nearest_run
from .triples import holds_in_some_sense, needs_more_digits, senses, why_refused, with_whole_levels


def check(
    run: AgglomerativeRun, clusters: object, height: object, merges: object, k: int | None
) -> Marking:
    """Mark the clusters of a cut or level, the merges of a tree, or both."""
    given = [] if merges is None else read_merges(run.items, merges)
    if clusters is None and (height is not None or k is not None or (run.merges and not given)):
        raise ValueError(
            "there is no answer to check; give merges=, or clusters with any height or k"
        )
    about_merges = merge_claims(run.question, given)
    about_cut: list[Claim] = []
    scope = ""
    if clusters is not None:
        about_cut, cut = cut_claims(run.question, clusters, height, k)
        scope = _which_cut(run, cut)
    for claim in about_merges + about_cut:
        problem = claim_miscount(claim)
        if problem:
            return miscounted(run, problem)
    if given:
        scope += _how_many_merges(run, given)
    budget = Budget()
    marking = _marked_in_either_unit(run, about_merges, about_cut, budget, scope)
    if not marking.right:
        refuse_other_forms(run.items, given)
        _refuse_cut_by_similarity(run, about_merges, about_cut, budget)
        _refuse_two_merges_as_one(run, given, budget)
    return marking


def _marked_in_either_unit(
    run: AgglomerativeRun,
    about_merges: list[Claim],
    about_cut: list[Claim],
    budget: Budget,
    scope: str = "",
) -> Marking:
    """Mark the merges' heights as distances and, if the matrix came from similarities, as those.

    Return a reading that is right. Otherwise raise any refusal, or else explain the reading that
    has more right heights.
    """
    readings = [(about_merges, scope)]
    if run.items.were_similarities and about_merges:
        as_similarities = with_answers_heights(about_merges, Given.from_similarity)
        readings.append((as_similarities, f"{scope}, with the heights as similarities"))
        if _right_heights(as_similarities, run) > _right_heights(about_merges, run):
            readings.reverse()
    wrong = []
    refusals = []
    for claims, words in readings:
        try:
            marking = _marked_unless_ambiguous(run, claims + about_cut, budget, words)
        except ValueError as refusal:
            refusals.append(refusal)
            continue
        if marking.right:
            return marking
        wrong.append(marking)
    if refusals:
        raise refusals[0]
    return wrong[0]


def _right_heights(claims: list[Claim], run: AgglomerativeRun) -> int:
    """Count the claims that have a height and hold, each on its own."""
    count = 0
    for stage in stages(run):
        count += sum(claim.holds(stage) for claim in claims if claim.height and claim.is_due(stage))
    return count


def _marked_unless_ambiguous(
    run: AgglomerativeRun, claims: list[Claim], budget: Budget, scope: str
) -> Marking:
    """Mark some claims, but refuse to pass triples whose heights may mean something else."""
    claims = with_whole_levels(claims)
    marking = _marked(run, claims, budget, scope)
    if not marking.right:
        return marking
    nearest = cast("AgglomerativeRun", marking.run)
    if needs_more_digits(claims, nearest):
        raise ValueError(
            "a triple's height of one digit may be rounded, or may be the sheet's threshold;"
            " give more digits"
        )
    if holds_in_some_sense(claims, nearest):
        return marking
    for sense in senses(claims, run.question.level_step):  # one may hold if ties go another way
        marking = _marked(run, claims + sense, budget, scope)
        if marking.right:
            return marking
    convention = convention_of(claims, nearest)
    cause = f"your heights are {convention.words}; " if convention else ""
    raise ValueError(cause + why_refused(claims, nearest))


def _marked(run: AgglomerativeRun, claims: list[Claim], budget: Budget, scope: str) -> Marking:
    search = partial(nearest_run, run, claims, budget)
    return judge(run, partial(fault, claims), search, budget, scope, partial(_is_ambiguous, claims))


def _is_ambiguous(claims: list[Claim], run: AgglomerativeRun) -> bool:
    return needs_more_digits(claims, run) or not holds_in_some_sense(claims, run)


def _refuse_cut_by_similarity(
    run: AgglomerativeRun, about_merges: list[Claim], about_cut: list[Claim], budget: Budget
) -> None:
    """A cut's height is a distance. Refuse it if the answer would be right with a similarity."""
    heights = [claim.height for claim in about_cut if claim.height]
    if not (run.items.were_similarities and heights):
        return
    by_similarity = [claim.with_height(Given.from_similarity) for claim in about_cut]
    if _marked_in_either_unit(run, about_merges, by_similarity, budget).right:
        given = heights[0]
        raise ValueError(
            f"the height {given.text} may be a similarity, but a cut's height is a distance;"
            f" if it is a similarity, s, give 1 - s in its place, as in height={_one_minus(given)}"
        )


def _one_minus(height: Given) -> str:
    other = 1 - height.value
    return Notation([other]).brief(other)


def _refuse_two_merges_as_one(
    run: AgglomerativeRun, given: list[Triple | Joining], budget: Budget
) -> None:
    """We read "AB and CD at 1" as one merge. Refuse it if it would be right as two."""
    for merge in given:
        if isinstance(merge, Joining) and merge.may_be_two:
            height = read_given(merge.height, "a height")
            two: list[Claim] = [MergeClaim(run.items, [part.group], height) for part in merge.parts]
            if _marked_in_either_unit(run, two, [], budget).right:
                raise ValueError(
                    "two clusters with 'and' between them may be one merge or two;"
                    " write + for one, or else give each its own height"
                )


def _how_many_merges(run: AgglomerativeRun, given: list[Triple | Joining]) -> str:
    """Say how many of the merges are marked, unless all are."""
    checked = (stated_groups(given) | _formed_at_levels(run, given)).total()
    if checked < len(run.merges):
        return f" (checked {checked} of the {len(run.merges)} merges)"
    return ""


def _formed_at_levels(run: AgglomerativeRun, given: list[Triple | Joining]) -> Counter[Group]:
    """Return the groups that some triples vouch for: those that form at their levels."""
    last_merges = {len(run.merges) - each.k for each in given if isinstance(each, Triple)}
    formed: Counter[Group] = Counter()
    for _, positions in run.levels:
        last = max(last_merges.intersection(positions), default=-1)
        for merge in run.merges[positions.start : last + 1]:
            formed[group_of(run.items, merge.left + merge.right)] += 1
    return formed


def _which_cut(run: AgglomerativeRun, cut: CutClaim) -> str:
    """Say which cut or level is marked, and which merge a rounded height stands for."""
    if not cut.height:
        return f" for the cut into {counted(cut.k, 'cluster')}"
    scope = f" at height {cut.height.text}"
    if run.items.were_similarities:
        scope = f" at distance {cut.height.text} (similarity {_one_minus(cut.height)})"
    done = run.items.count - cut.k
    peak = run.peaks[done] if 0 <= done < len(run.peaks) else 0
    if cut.stands_for(peak) and not cut.reaches(peak):
        exact = AgglomerativeWorking(run).notation(peak, cut.height.value).worked(peak)
        scope += f", taken as merge {done} at {exact}"
    return scope
