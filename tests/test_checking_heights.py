"""What the heights in an answer mean: when the merges happen, and distance or similarity."""

import random
import re
from itertools import accumulate, pairwise

import naive
import pytest
from inputs import LINKAGES, said

import clusterkit as ck

LINE = "A(0,0), B(1,0), C(6,0), D(8,0)"  # single link merges at 1, 2 and 5
ROOTS = "A(0,0), B(1,1), C(5,5), D(7,8)"  # at 1.41, 3.61 and 5.66


def triple(height, clusters):
    braced = ", ".join("{" + ", ".join(cluster) + "}" for cluster in clusters)
    return f"({height}, {len(clusters)}, {braced})"


def levels(tree, heights):
    return ", ".join(triple(height, tree.cut(height=height).clusters) for height in heights)


@pytest.mark.parametrize(
    ("data", "step", "heights", "verdict"),
    [
        (LINE, None, [1, 2, 5], "Right"),
        (LINE, None, [5, 2], "Right"),
        (LINE, None, [0, 1, 2, 3, 5], "Right"),
        (LINE, None, range(9), "Right"),
        (LINE, None, [1, 2, 8], "Refused"),
        (LINE, None, [0.5, 1, 2, 5], "Right"),
        (LINE, None, [0, 0.5, 1, 2, 8], "Refused"),
        (LINE, None, [1, 2, 3, 4, 8], "Refused"),
        (LINE, None, [1, 2, 5, 8], "Right"),
        (LINE, None, [3, 4], "Refused"),
        (LINE, 1, [0.5, 2.5, 4.5, 6.5], "Right"),
        (ROOTS, None, [0, 1, 2, 4, 6], "Right"),
        (ROOTS, None, [0, 1, 2, 4, 7], "Refused"),
        (ROOTS, 1, [2, 3, 6], "Right"),
        (ROOTS, 1, [3, 4, 6], "Refused"),
        (LINE, None, [8], "Refused"),
        (LINE, 1, [1, 2, 6], "Refused"),
        (LINE, 1, [1, 2, 5.5], "Refused"),
        (LINE, 4, [0, 4, 8], "Right"),
        (ROOTS, 1, [2, 4, 6], "Right"),
        (ROOTS, 1, [6], "Right"),
        (ROOTS, None, [0, 2, 4, 6], "Right"),
        (ROOTS, None, [2, 4], "Refused"),
        (ROOTS, None, [3, 5, 7], "Refused"),
        (ROOTS, 0.5, [2, 4, 6], "Refused"),
        (ROOTS, 1, [1.42, 4, 6], "Refused"),
        ({"A": 0.1, "B": 0.4, "C": 0.85}, 0.1, [0.3, 0.5], "Right"),
    ],
)
def test_true_triples_must_also_say_when_the_merges_happen(data, step, heights, verdict):
    tree = ck.agglomerative(data, level_step=step)
    assert said(tree, merges=levels(tree, heights)).startswith(verdict)


def test_the_refusal_names_the_merges_own_height_in_a_triple_that_is_right():
    tree = ck.agglomerative(ROOTS)
    refusal = said(tree, merges=levels(tree, [8]))
    assert "starts at 5.66" in refusal
    assert "level_step" in refusal
    assert tree.check(merges=re.search("as in '(.*)'", refusal)[1])
    assert tree.check(levels(tree, [8]))


def test_level_step_alone_mends_thresholds_that_are_given_only_where_something_merges():
    data = "A(0,0), B(1,1), C(5,4)"  # at 1.41 and 5
    merges = levels(ck.agglomerative(data), [0, 2, 5])
    assert said(ck.agglomerative(data), merges=merges).endswith("level_step to agglomerative")
    assert ck.agglomerative(data, level_step=1).check(merges=merges)


PAIRS = {"A": 0, "B": 1, "C": 4, "D": 5}  # AB and CD both merge at 1
APART, HALF, WHOLE, ALL = "A B C D", "AB C D", "AB CD", "ABCD"


@pytest.mark.parametrize(
    ("linkage", "written", "verdict"),
    [
        ("single", [(1, HALF), (1, WHOLE), (3, ALL)], "Right"),
        ("single", [(1, HALF), (1, WHOLE), (2, WHOLE), (3, ALL)], "Right"),
        ("single", [(0, APART), (1, HALF)], "Right"),
        ("single", [(1, HALF), (1, HALF)], "Right"),
        ("single", [(1, HALF), (3, ALL)], "Wrong"),
        ("single", [(1, "A B CD"), (3, ALL)], "Wrong"),
        ("single", [(1, HALF), (2, WHOLE), (3, ALL)], "Wrong"),
        ("single", [(0, APART), (0.5, APART), (1, HALF)], "Wrong"),
        ("single", [(1, HALF), (1, WHOLE), (4, ALL)], "Refused"),
        ("ward", [(1, HALF), (1, WHOLE), *[(d, WHOLE) for d in range(2, 6)], (6, ALL)], "Right"),
        ("ward", [(1, HALF), (1, WHOLE), (2, WHOLE), (6, ALL)], "Right"),
    ],
)
def test_a_level_holds_all_its_merges_in_any_order_of_writing(linkage, written, verdict):
    tree = ck.agglomerative(PAIRS, linkage)
    merges = [triple(height, clusters.split()) for height, clusters in written]
    assert said(tree, merges=merges).startswith(verdict)
    assert said(tree, merges=merges[::-1]).startswith(verdict)


def test_a_forgotten_merge_is_named_as_it_is_when_the_triple_is_alone():
    tree, half = ck.agglomerative(PAIRS), triple(1, HALF.split())
    for verdict in tree.check(half), tree.check(merges=[half, triple(3, [ALL])]):
        assert str(verdict).endswith("{C} joins {D} in merge 2, at d = 1.")
    assert tree.check(merges=[half, "CD at 1", triple(3, [ALL])])
    assert not tree.check(merges=[half, "(3, 1, ((A, B), (C, D)))"])


def test_the_rest_of_a_level_may_be_written_in_another_way():
    roots = ck.agglomerative("A(0,0), B(1,1), C(2,2), D(9,9)")
    assert roots.check(merges="(sqrt(2), 3, {A,B}, {C}, {D}), (1.41, 2, {A,B,C}, {D})")
    alike = ck.DistanceMatrix.from_similarities([[1, 0.9, 0.2, 0.1], [1, 0.4, 0.3], [1, 0.9], [1]])
    half, whole, top = triple(0.9, HALF.split()), triple(0.9, WHOLE.split()), triple(0.4, [ALL])
    assert ck.agglomerative(alike).check(merges=[half, whole, top])
    assert not ck.agglomerative(alike).check(merges=[half, top])


def test_a_list_may_start_with_equal_points_apart():
    tree = ck.agglomerative("A=0, B=0, C=2.5")
    assert tree.check(merges=[triple(0, "ABC"), levels(tree, [2.5])])
    assert tree.check(merges=[triple(0, "ABC"), levels(tree, [1, 2, 3])])


def test_a_table_may_not_leave_out_a_merge_that_falls_below_its_level():
    tree = ck.agglomerative("A(0,0), B(8,0), C(4,7)", "centroid")  # at 8, and then at 7
    idle = [triple(6, "ABC"), triple(7, "ABC")]
    first, second = triple(8, ["AB", "C"]), triple(7, ["ABC"])
    assert not tree.check(merges=[*idle, first])
    assert not tree.check(merges=[*idle, first, triple(9, ["ABC"])])
    assert tree.check(merges=[*idle, first, second])
    assert tree.check(merges=[first])


def test_a_merges_own_height_may_be_that_of_another_way_to_break_a_tie():
    tree = ck.agglomerative([0, 5, 7, 3], "average")
    for rule in "first", "last":
        top = ck.agglomerative([0, 5, 7, 3], "average", tie_break=rule).heights[-1]
        assert tree.check(merges=f"({top}, 1, {{0, 5, 7, 3}})").trace.heights[-1] == top


@pytest.mark.parametrize("linkage", LINKAGES)
def test_another_linkages_triples_are_right_only_if_some_run_has_those_heights(linkage):
    draw = random.Random(linkage)
    for _ in range(25):
        points = [(draw.randint(0, 9), draw.randint(0, 9)) for _ in range(draw.randint(4, 5))]
        data = dict(zip("ABCDE", points))
        theirs = ck.agglomerative(data, draw.choice(LINKAGES)).merges
        gaps = {round(b.height - a.height, 9) for a, b in pairwise(theirs)}
        if len(gaps - {0}) == 1:  # they may be the steps of a threshold
            continue
        answer = [triple(f"{merge.height:.9f}", merge.clusters) for merge in theirs]

        def agrees(run, theirs=theirs):
            peaks = accumulate((merge["height"] for merge in run), max)
            return all(
                [["ABCDE"[item] for item in each] for each in merge["clusters"]] == their.clusters
                and pytest.approx(their.height) in (float(merge["height"]), float(peak))
                for merge, peak, their in zip(run, peaks, theirs)
            )

        runs = naive.agglomerative(list(map(naive.exact, points)), linkage, "euclidean", "any")
        verdict = said(ck.agglomerative(data, linkage), merges=answer)
        assert verdict.startswith("Right") == any(map(agrees, runs)), (data, answer)


ALIKE = ck.agglomerative(ck.DistanceMatrix.from_similarities([[1, 0.9, 0.2], [1, 0.4], [1]]))


@pytest.mark.parametrize(
    ("answer", "start"),
    [
        ({"clusters": "ABC", "height": 0.7}, "Right at distance 0.7 (similarity 0.3)."),
        ({"clusters": "AB, C", "height": 0.7}, "Refused: the height 0.7 may be a similarity"),
        ({"clusters": "AB, C", "height": 0.7, "merges": "AB at 0.9"}, "Refused"),
        ({"clusters": "AC, B", "height": 0.7}, "Wrong at distance 0.7 (similarity 0.3)."),
        ({"clusters": "AB, C", "height": 0.3, "merges": "AB at 0.9, ABC at 0.4"}, "Right"),
        ({"merges": "(0.9, 2, {A, B}, {C})"}, "Right (checked 1 of the 2 merges), with the"),
        ({"merges": "(0.9, 2, {A, B}, {C}), (0.2, 1, {A, B, C})"}, "Refused"),
        ({"merges": "(0.4, 1, {A, B, C})"}, "Right"),
    ],
)
def test_a_similarity_is_not_silently_a_distance(answer, start):
    assert said(ALIKE, **answer).startswith(start)


def test_a_height_that_is_refused_as_a_similarity_is_offered_as_a_distance():
    offered = re.search("height=(.*)", said(ALIKE, "AB, C", height=0.7))[1]
    assert offered == "0.3"
    assert ALIKE.check("AB, C", height=offered)


@pytest.mark.parametrize(
    ("merges", "reason"),
    [
        ("AB at 0.9, ABC at 0.3", "{A, B, C} forms at similarity 0.4 (d = 0.6), not 0.3."),
        ("AB at 0.8, ABC at 0.4", "{A, B} forms at similarity 0.9 (d = 0.1), not 0.8."),
        ("AB at 0.1, ABC at 0.7", "{A, B, C} forms at 0.6, not 0.7."),
        ("(0.9, 2, {A, B}, {C}), (0.5, 1, {A, B, C})", "d({A, B}, {C}) = 0.6 > 1 - 0.5."),
    ],
)
def test_one_slip_is_blamed_in_the_answers_own_units(merges, reason):
    verdict = ALIKE.check(merges=merges)
    assert not verdict
    assert str(verdict).endswith(reason)


def test_one_rounded_height_that_falls_on_a_level_is_not_its_threshold():
    tree = ck.agglomerative({"A": 0, "B": 1.204, "C": 3}, level_step=0.4)
    assert tree.check(merges="(1.20, 2, {A, B}, {C}), (1.80, 1, {A, B, C})")
    assert not tree.check(merges="(1.20, 2, {A, B}, {C}), (2.00, 1, {A, B, C})")


def test_the_advice_on_similarities_is_right_when_it_is_followed():
    tree = ck.agglomerative(ck.DistanceMatrix.from_similarities([[1, 2 / 3, 0.6], [1, 0.6], [1]]))
    assert said(tree, "{A, B}, {C}", height="2/3").endswith("as in height=1/3")
    assert tree.check("{A, B}, {C}", height=1 / 3)
    first = "(0.667, 2, {A, B}, {C})"
    assert "as in '(0.6, 1, {A, B, C})'" in said(tree, merges=[first, "(0.25, 1, {A, B, C})"])
    assert tree.check(merges=[first, "(0.6, 1, {A, B, C})"])


def test_a_link_is_not_named_if_it_would_refuse_the_triples(abcd):
    tree = ck.agglomerative(abcd, "average")
    form = "(1, 3, {A,B}, {C}, {D}), (%s, 2, {A,B,C}, {D}), (%s, 1, {A,B,C,D})"
    assert "Single link gives this answer" in said(tree, merges=form % (2, 3))
    assert "gives this answer" not in said(tree, merges=form % (2.5, 3.25))
    small = ck.agglomerative(ck.DistanceMatrix([[0.01, 0.14], [0.9]]), "complete")
    assert "Single link gives this answer" in said(small, "(0.14, 1, {A, B, C})")
    assert "gives this answer" not in said(small, "(0.1, 1, {A, B, C})")


@pytest.mark.parametrize("linkage", LINKAGES)
def test_triples_are_right_under_any_link_or_metric_that_is_named(linkage):
    draw = random.Random(linkage)
    named = 0
    for _ in range(25):
        data = {name: (draw.randint(0, 9), draw.randint(0, 9)) for name in "ABCDE"}
        theirs = ck.agglomerative(data, draw.choice(LINKAGES)).merges
        late = draw.choice([0, 0.25])
        answer = [triple(f"{merge.height + late:.2f}", merge.clusters) for merge in theirs]
        verdict = said(ck.agglomerative(data, linkage), merges=answer)
        for causes in re.findall(r"\. ([^.]*) gives this answer", verdict):
            for cause in re.split(", | or ", causes):
                link, metric = (cause, None) if "link" in cause else (linkage, cause)
                assert ck.agglomerative(data, link, metric=metric).check(merges=answer)
                named += 1
    assert named


BOOKS = {
    "half the true ones": (lambda height: height / 2, LINKAGES),
    "the squares": (lambda height: height**2, ["centroid", "ward"]),
    "the rises in SSE": (lambda height: height**2 / 2, ["ward"]),
}


@pytest.mark.parametrize("words", BOOKS)
@pytest.mark.parametrize("linkage", LINKAGES)
def test_a_books_convention_is_named_if_every_height_fits_it(words, linkage):
    tree = ck.agglomerative("A(0,0), B(2,1), C(9,2), D(12,5), E(3,14)", linkage)
    in_the_book, linkages = BOOKS[words]
    for slip in 0, 0.1:
        heights = [round(in_the_book(height), 2) for height in tree.heights]
        heights[-1] += slip
        wholes = [(merge.left + merge.right, h) for merge, h in zip(tree.merges, heights)]
        triples = [triple(f"{h:.2f}", merge.clusters) for merge, h in zip(tree.merges, heights)]
        for merges in wholes, [triple(0, "ABCDE"), *triples]:
            verdict = said(tree, merges=merges)
            assert not verdict.startswith("Right")
            assert (f"heights are {words}" in verdict) == (linkage in linkages and not slip)


def test_the_rise_in_sse_is_named_in_place_of_rounding():
    tree = ck.agglomerative("A(0,0), B(1,1), C(5,5)", "ward")
    rise = tree.cut(2).sse
    assert said(tree, merges=[("AB", rise)]).endswith("rises in SSE, as some books give them.")


def test_squares_that_are_each_true_as_a_level_are_refused_with_their_cause():
    tree = ck.agglomerative("A=0, B=2, C=10", "ward")
    refusal = said(tree, merges="(4, 2, {A, B}, {C}), (108, 1, {A, B, C})")
    assert refusal.startswith("Refused: your heights are the squares")


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        ("A=0, B=2, C=10", {"merges": "(3, 3, {A}, {B}, {C})"}),
        ("A=0, B=2, C=10", {"clusters": "AB, C", "height": 64}),
        ("A=0, B=1, C=10", {"clusters": "A, BC", "merges": "AB at 1"}),
        ("A=0, B=0.26, C=10", {"clusters": "(0.1, 2, {A, B}, {C})"}),
        (ck.DistanceMatrix.from_similarities([[1, 0.8], [1]]), {"merges": "AB at 0.9"}),
    ],
)
def test_no_convention_is_named_for_heights_that_only_seem_to_fit_it(data, answer):
    verdict = said(ck.agglomerative(data, "centroid"), **answer)
    assert verdict.startswith("Wrong")
    assert "Your heights" not in verdict
