"""Noticing that an answer's heights are right by a book's convention, such as their squares."""

from ..runs.agglomerative import AgglomerativeRun
from ..runs.linkages import Convention
from .claims import Claim, CutClaim, TripleClaim, first_broken
from .triples import at_own_heights, needs_more_digits


def convention_of(claims: list[Claim], run: AgglomerativeRun) -> Convention | None:
    """Return the convention that gives every one of an answer's heights, if any."""
    if any(claim.height and claim.height.is_similarity for claim in claims):
        return None
    # A plain `CutClaim` has the question's height, not the answer's.
    own = [claim for claim in claims if type(claim) is not CutClaim]
    own += at_own_heights([claim for claim in own if isinstance(claim, TripleClaim)])
    if not first_broken(own, run):  # right heights need no excuse, though 1 is also its square
        return None
    for convention in run.question.linkage.conventions:
        in_the_book = _with_heights_of(convention, run)
        if not first_broken(own, in_the_book) and not needs_more_digits(own, in_the_book):
            return convention
    return None


def _with_heights_of(convention: Convention, run: AgglomerativeRun) -> AgglomerativeRun:
    """Return the same tree, with the heights that a book would give it."""
    merges = []
    for merge in run.merges:
        height = merge.height**convention.power / convention.divisor
        merges.append(merge._replace(height=height))
    return AgglomerativeRun(run.question, run.ties, merges)
