"""An answer to an agglomerative question, as claims about its merges and about one cut."""

from collections import Counter
from collections.abc import Sequence
from numbers import Integral

from ..items.arguments import is_collection, listed, whole_number
from ..items.groups import GivenCluster, Group, elements, miscount, refuse_lost_repeats
from ..items.items import Items, NotAnItemError
from ..items.numbers import is_length
from ..pasting.clusters import nested_clusters, read_cluster
from ..pasting.merges import Joining, Triple, merges_in_text, triple_in_text
from ..printing.words import counted
from ..runs.agglomerative import AgglomerativeQuestion
from .claims import Claim, CutClaim, MergeClaim, MergeTripleClaim, TripleClaim
from .numbers import read_given


def read_merges(items: Items, merges: object) -> list[Triple | Joining]:
    """Read text, or a list of which each is text, a tuple or a `Merge`."""
    _refuse_triple_as_tuple(items, merges)
    found: list[Triple | Joining] = []
    for merge in [merges] if isinstance(merges, str) else elements(merges, "merges"):
        if isinstance(merge, str):
            found += merges_in_text(items, merge)
            continue
        if hasattr(merge, "left") and hasattr(merge, "right") and hasattr(merge, "height"):
            merge = merge.left, merge.right, merge.height
        parts = listed(merge, "a merge") if is_collection(merge) else []
        _refuse_triple_as_tuple(items, parts)
        if len(parts) not in (2, 3):
            raise ValueError(f"merges has {merge!r}; give the cluster that forms, as in ('AB', 1)")
        height = parts.pop()
        found.append(Joining([read_cluster(items, part) for part in parts], height))
    return found


def _refuse_triple_as_tuple(items: Items, given: object) -> None:
    """Show (1, 2, {"A", "B"}, {"C"}) as text, which is how we read a triple."""
    if not isinstance(given, tuple | list) or len(given) < 3:
        return
    height, k, *clusters = given
    # The height comes last, as it may be a `Merge`, whose text is its whole working.
    if not (isinstance(k, Integral) and is_collection(clusters[0]) and is_length(str(height))):
        return
    inside = elements(clusters[0], "a cluster")
    if len(clusters) == 1 and len(inside) == k:  # the clusters are in a list of their own
        clusters = inside
    if len(clusters) != k:
        return
    groups = sorted(read_cluster(items, cluster).group for cluster in clusters)
    if miscount(items, groups):
        return
    braced = ["{" + ", ".join(map(items.label, group)) + "}" for group in groups]
    text = f"({height}, {k}, {', '.join(braced)})"
    raise ValueError(f"write a triple as text, as in {text!r}") from None


def refuse_other_forms(items: Items, merges: list[Triple | Joining]) -> None:
    """Refuse merges that are not right as they stand, but may be in a form that we do not mark."""
    joinings = [merge for merge in merges if isinstance(merge, Joining)]
    for merge in joinings:
        members = Counter(merge.whole())
        short = [item for item, copies in members.items() if copies < items.copies[item]]
        refuse_lost_repeats(items, merge.parts, missing=short)
    if len(joinings) == len(merges):
        _refuse_edges(items, {merge.whole() for merge in joinings})


def _refuse_edges(items: Items, wholes: set[Group]) -> None:
    """Single link is often written as the pair of items that causes each merge."""
    if any(len(whole) != 2 for whole in wholes):
        return
    pairs_with = Counter(item for whole in wholes for item in set(whole))
    shared = [item for item in sorted(pairs_with) if pairs_with[item] > 1]
    if shared:
        names = [items.label(item) for item in range(min(items.count, 3))]
        example = f"{{{', '.join(names[:2])}}} at 1, {{{', '.join(names)}}} at 2"
        raise ValueError(
            f"every merge is a pair, and {items.label(shared[0])} is in two of them, as in single"
            f" link's edges; give the whole cluster that each merge forms, as in {example!r}"
        )


def stated_groups(merges: list[Triple | Joining]) -> Counter[Group]:
    """Return the groups that are said to form, each at a height of its own."""
    return Counter(merge.whole() for merge in merges if isinstance(merge, Joining))


def merge_claims(question: AgglomerativeQuestion, merges: list[Triple | Joining]) -> list[Claim]:
    """Return what some merges and triples claim."""
    stated = stated_groups(merges)
    are_levels = _are_on_levels(question, [each for each in merges if isinstance(each, Triple)])
    claims: list[Claim] = []
    for merge in merges:
        if isinstance(merge, Triple):
            claims += _inner_claims(question.items, merge.clusters)
            claims.append(_triple_claim(question.items, merge, MergeTripleClaim, are_levels))
        else:
            claims += _inner_claims(question.items, merge.parts)
            claims += _joining_claims(question.items, merge, stated)
    return claims


def _joining_claims(items: Items, merge: Joining, stated: Counter[Group]) -> list[Claim]:
    """The whole forms at its height. Its halves must have formed too, if that is not `stated`."""
    height = read_given(merge.height, "a height")
    halves = [part.group for part in merge.parts if part.group not in stated]
    whole = merge.whole()
    if len(whole) < 2:
        raise ValueError("a merge has only one item; give the cluster that forms, as in ('AB', 1)")
    formed = [MergeClaim(items, [half], None) for half in halves if len(half) > 1]
    return [*formed, MergeClaim(items, [whole], height)]


def cut_claims(
    question: AgglomerativeQuestion, clusters: object, height: object, k: int | None
) -> tuple[list[Claim], CutClaim]:
    """Return what some clusters, or a triple, claim; and the claim that says which cut that is."""
    items = question.items
    triple = triple_in_text(items, clusters) if isinstance(clusters, str) else None
    try:
        given = triple.clusters if triple else nested_clusters(items, clusters)
    except NotAnItemError:  # only now, as (1, 2, {8, 9}) may be three clusters of numbers
        _refuse_triple_as_tuple(items, clusters)
        raise
    cut = _cut_claim(items, given, height, k)
    claims = [*_inner_claims(items, given), cut]
    if not triple:
        return claims, cut
    level = _triple_claim(items, triple, TripleClaim, _are_on_levels(question, [triple]))
    return [*claims, level], (cut if cut.height else level)


def _inner_claims(items: Items, clusters: Sequence[GivenCluster]) -> list[Claim]:
    """Inner brackets, as in ((A, B), C), must also have formed."""
    return [MergeClaim(items, [group], None) for cluster in clusters for group in cluster.inner]


def _are_on_levels(question: AgglomerativeQuestion, triples: list[Triple]) -> bool:
    """If every height is a multiple of `level_step`, they are thresholds, and are not rounded."""
    step = question.level_step
    heights = (read_given(triple.height, "a height").value for triple in triples)
    return step is not None and all(height % step.value == 0 for height in heights)


def _triple_claim(
    items: Items, triple: Triple, kind: type[TripleClaim], is_exact: bool
) -> TripleClaim:
    height = read_given(triple.height, "a height")
    groups = [cluster.group for cluster in triple.clusters]
    return kind(items, groups, height.exact() if is_exact else height, triple.k)


def _cut_claim(
    items: Items, clusters: list[GivenCluster], height: object, k: int | None
) -> CutClaim:
    """Take the clusters with the `height` and `k` that the question gave, if any."""
    groups = [cluster.group for cluster in clusters if cluster.group]
    k = len(groups) if k is None else whole_number(k, "k")
    threshold = None if height is None else read_given(height, "height")
    if threshold and threshold.value < 0:
        raise ValueError(f"height is {height}, but it cannot be negative; use 0 or more")
    return CutClaim(items, groups, threshold, k)


def claim_miscount(claim: Claim) -> str:
    """Say what makes a claim wrong whatever the run, or nothing."""
    problem = miscount(claim.items, claim.groups, whole=isinstance(claim, CutClaim))
    if not problem and isinstance(claim, CutClaim) and claim.k != len(claim.groups):
        return f"has {counted(len(claim.groups), 'cluster')}, not {claim.k}"
    return problem
