"""No part of a typed answer is dropped, and a verdict's reason is true of the answer."""

import random
import re
from contextlib import suppress
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs import grids, metrics

import clusterkit as ck

SEVEN = [6, 12, 18, 24, 30, 42, 48]
LINE = ck.agglomerative({"A": 0, "B": 1, "C": 5, "D": 8})
MEANS = ck.kmeans([5, 7, 10, 12], seeds=[3, 13])
PLANE = ck.kmeans({"A": (0, 0), "B": (1, 3), "C": (8, 9)}, seeds=["A", "C"])
TURNED = ck.kmeans({"P1": 0, "P2": 8, "P3": 9}, seeds="P2, P1")
NUMBERED = ck.kmeans({1: 0, 2: 1, 3: 8, 4: 9}, seeds=[0, 9])
TWO_PAIRS = ck.agglomerative({"A": 0, "B": 1, "C": 5, "D": 6, "E": 20})
CLOSE = ck.agglomerative({"A": 0, "B": 0.14, "C": 0.9})
ALIKE = ck.agglomerative(ck.DistanceMatrix.from_similarities([[0.9, 0.2, 0.1], [0.3, 0.2], [0.9]]))
RIGHT_ANSWERS = [
    (MEANS, "clusters", "{5, 7}, {10, 12}"),
    (MEANS, "clusters", "Final clusters: K1 = {5, 7} and K2 = {10, 12}"),
    (MEANS, "clusters", "Cluster 1: 5, 7; Cluster 2: 10, 12"),
    (MEANS, "clusters", "(1) {5, 7}, (2) {10, 12}"),
    (MEANS, "clusters", "1. 5 7\n2. 10 12"),
    (MEANS, "clusters", "{0: [5, 7], 1: [10, 12]}"),
    (MEANS, "clusters", "low = [5, 7], high = [10, 12]"),
    (MEANS, "centroids", "c1 = 6, c2 = 11"),
    (MEANS, "centroids", "[6, 11]"),
    (MEANS, "centroids", "(1) 6, (2) 11"),
    (MEANS, "sse", "SSE = 4"),
    (PLANE, "centroids", "m1(0.5, 1.5) m2(8, 9)"),
    (PLANE, "clusters", "A, B | C"),
    (LINE, "clusters", "AB, C, D"),
    (LINE, "clusters", "(d=3, k=2, K={{A, B}, {C, D}})"),
    (PLANE, "centroids", "array([[0.5, 1.5], [8., 9.]])"),
    (PLANE, "centroids", "c1 = (0.5, 1.5), c2 = C = (8, 9)"),
    (LINE, "clusters", "(A,B), C, D"),
    (LINE, "clusters", "(3, 2, {A, B}, {C, D})"),
    (LINE, "clusters", "<3, 2, {{A, B}, {C, D}}>"),
    (LINE, "merges", "{A, B} at 1, C + D: 3; ((A,B),(C,D)) at height 4"),
    (LINE, "merges", "{A, B} at d = 1, CD at distance 3"),
    (LINE, "merges", "(1) A and B -> 1 (2) CD = 3"),
    (LINE, "merges", "(1, 3, {A, B}, {C}, {D}) (3, 2, {A, B}, {C, D})"),
]


@pytest.mark.parametrize(("trace", "part", "text"), RIGHT_ANSWERS)
def test_a_stray_number_at_any_gap_is_not_passed_over(trace, part, text):
    assert trace.check(**{part: text})
    gaps = [0, *(token.end() for token in re.finditer(r"->|[\w.]+|\S", text))]
    strays, forms = ["2", "7", "99", "0.5", "-3"], [" {} ", ", {}, ", " {}: ", "\n{}\n"]
    for gap, stray, form in product(gaps, strays, forms):
        with suppress(ValueError):
            spoilt = text[:gap] + form.format(stray) + text[gap:]
            assert not trace.check(**{part: spoilt}), spoilt


@pytest.mark.parametrize(
    ("trace", "answer", "quoted"),
    [
        (LINE, {"clusters": "(A,B) C D", "height": 1}, r"\(A,B\) C"),
        (LINE, {"clusters": "A: (B, C, D)"}, "'A', which is also an item"),
        (LINE, {"clusters": "d=1: {A, B, C, D}"}, "1"),
        (LINE, {"merges": "AC = AB = 1"}, "AB"),
        (LINE, {"merges": "AB=7 CD=3"}, "7 CD=3"),
        (LINE, {"merges": {"AB": 1}}, "text or a list"),
        (LINE, {"clusters": "(a) {A, B}\n(b) {C, D}"}, "part of the question"),
        (LINE, {"clusters": "not {A, B}, maybe {C, D}"}, "'not' as a label"),
        (LINE, {"clusters": "At first: {A, B}, then: {C, D}"}, "At first"),
        (LINE, {"clusters": "A, B\tC, D"}, "only one way"),
        (LINE, {"clusters": "[A, C\nB, D]"}, "one cluster"),
        (MEANS, {"centroids": "6,5 and 11,5"}, "only one way"),
        (MEANS, {"centroids": "{5, 7} = 11, {10, 12} = 6"}, "one equation"),
        (MEANS, {"clusters": "a: 5, 7; b: 10, 12", "centroids": "p = 6, q = 11"}, "labels"),
        (MEANS, {"centroids": "c1 = 6, c3 = 11"}, "write c1, c2"),
        (MEANS, {"centroids": "low = 6, high = 11"}, "write c1, c2"),
        (PLANE, {"centroids": "AC = (0.5, 1.5), B = (8, 9)"}, "write c1, c2"),
        (PLANE, {"centroids": {"x": [0.5, 8], "y": [1.5, 9]}}, "write c1, c2"),
        (TURNED, {"centroids": "P2: 8.5, P1: 0"}, "write c1, c2"),
        (TURNED, {"centroids": "p1 = 8.5, p2 = 0"}, "write c1, c2"),
        (TWO_PAIRS, {"merges": "AB and CD at 1, ABCD at 4"}, "one merge or two"),
        (TWO_PAIRS, {"merges": "AB and CD at 1, AB and CD at 4"}, "one merge or two"),
        (TWO_PAIRS, {"merges": "A+B and C+D at 1"}, "as one merge"),
        (ALIKE, {"merges": "AB and CD at 0.9"}, "one merge or two"),
        (ALIKE, {"clusters": "(0.1, 1, {A, B, C, D})"}, "may be a similarity"),
        (
            MEANS,
            {"clusters": {"low half": [5, 7], "top half": [10, 12]}, "centroids": {"half": 11}},
            "write c1, c2",
        ),
        (NUMBERED, {"clusters": [(1, 1), (2, 1), (3, 2), (4, 2)]}, "cluster numbers"),
        (NUMBERED, {"clusters": "1 1\n2 1\n3 2\n4 2"}, "cluster numbers"),
        (NUMBERED, {"clusters": "| 1 | 1, 2 |\n| 2 | 3, 4 |"}, "cluster numbers"),
        (NUMBERED, {"clusters": "1,\n2\n3, 4"}, "only one way"),
        (MEANS, {"centroids": "1. 6 2. 11"}, "numbering"),
        (LINE, {"clusters": "So it would be AB, CD"}, "'So', which is not an item.*in braces"),
        (LINE, {"merges": "AB, CD"}, "nested brackets"),
        (CLOSE, {"clusters": "(0.1, 2, {A, B}, {C})"}, "may be the sheet's threshold"),
        (CLOSE, {"merges": "(0.1, 2, {A, B}, {C})"}, "may be the sheet's threshold"),
        (MEANS, {"clusters": pd.Series([1, 0, 0, 1], index=[3, 0, 1, 2])}, "order"),
        (LINE, {"merges": "{A, B} at 1, {C, D}"}, "no height"),
        (LINE, {"merges": "{A, B}, {C, D} at 3"}, "one merge"),
        (LINE, {"clusters": "(" * 100_000}, "too many brackets"),
        (MEANS, {"clusters": "2 clusters: {5, 7}, {10, 12}"}, "2"),
        (MEANS, {"clusters": "After the first epoch: {5, 7}, {10, 12}"}, "first epoch"),
        (MEANS, {"clusters": "Step 1: [1,1,2,2]"}, "Step 1"),
        (MEANS, {"clusters": "[1,1,2,2]"}, "as a list"),
        (MEANS, {"clusters": "{{5, 7}, {10, {12, 5}}}"}, "brackets inside"),
        (MEANS, {"sse": "SSE = 4, k = 2"}, "one number"),
        (MEANS, {"centroids": "6 22/2 = 11"}, "one equation"),
        (MEANS, {"centroids": "c1 = c2 = 6"}, "one equation"),
        (ck.kmeans([1, 1, 2, 2], 2), {"clusters": "[1,1,2,2]"}, "as a list"),
        (ck.kmeans([1, 2, 9], 2), {"clusters": ["1", "1", "2"]}, "as a list"),
        (ck.kmeans(SEVEN, 2), {"sse": 378}, "other seeds"),
        (ck.kmeans([0, 5, 10], seeds=[0, 10]), {"sse": 12.5, "epoch": 3}, "ends with epoch 2"),
    ],
)
def test_what_is_in_doubt_is_refused_and_quoted(trace, answer, quoted):
    with pytest.raises(ValueError, match=quoted):
        trace.check(**answer)


@pytest.mark.parametrize("blank", [float("nan"), pd.NA, "", " ", 3])
def test_a_blank_cell_is_a_value_error(blank):
    for trace, part in (
        (MEANS, "clusters"),
        (MEANS, "centroids"),
        (LINE, "clusters"),
        (LINE, "merges"),
    ):
        with pytest.raises(ValueError):
            trace.check(**{part: blank})


def test_inner_brackets_must_also_have_formed():
    assert LINE.check("(((A,B),(C,D)))")
    assert not LINE.check("((((A,B),C),D))")
    assert "{A, B, C} never forms" in str(LINE.check(merges="(((A,B),C),D) at 4"))


def test_names_that_the_grammar_has_a_use_for():
    trace = ck.agglomerative({"and": 0, "the": 1, "$5": 10, "Inc.": 11, "AT": 30})
    assert trace.check("the, and\nAT\n$5, Inc.")
    assert trace.check(merges="{and, the} at 1")


def test_a_series_is_marked_by_name():
    trace = ck.kmeans({"A": 1, "B": 2, "C": 9, "D": 10}, seeds=["A", "C"])
    assert trace.check(pd.Series({"A": 0, "C": 1, "B": 0, "D": 1}))
    assert not trace.check(pd.Series({"A": 0, "C": 0, "B": 1, "D": 1}))
    assert trace.check(pd.Series([0.0, 0.0, 1.0, 1.0], index=[3, 4, 7, 9]))
    assert trace.check(pd.Series({0: ["A", "B"], 1: ["C", "D"]}))
    assert MEANS.check(pd.Series({5: 0, 10: 1, 7: 0, 12: 1}))


def test_what_float32_leaves(eight):
    trace = ck.kmeans(eight, seeds=["A1", "A4", "A7"])
    narrow = np.array(trace.centroids, "float32") + np.float32(4e-7)
    assert trace.check(centroids=narrow, sse=np.float32(trace.sse))
    assert trace.check(centroids=narrow.tolist())


def test_with_k_alone():
    assert not ck.kmeans([1, 2, 9, 10], 2).check(centroids=[5.5, 1000])
    assert "has 1 cluster, but k = 2" in str(ck.kmeans(SEVEN, 2).check([SEVEN]))
    assert "SSE = 378, not 300" in str(ck.kmeans(SEVEN, 2).check(centroids=[18, 45], sse=300))
    assert "= 45, not 44" in str(ck.kmeans(SEVEN, 2).check(centroids=[18, 44]))
    assert "epoch=" not in str(ck.kmeans(SEVEN, 2).check("{6, 12}, {18, 24, 30, 42, 48}"))
    assert ck.kmeans(SEVEN, 2).check(sse=432)
    assert ck.kmeans(SEVEN * 2, 2).check(centroids=[18, 45])
    assert not ck.kmeans(SEVEN * 2, 2).check(centroids=[18, 44])
    # 3 is as near to 4/3 as to 14/3, but nearer to 4.66 than to 1.33.
    assert ck.kmeans([0, 1, 3, 4, 4.5, 5.5], 2).check(centroids=[1.33, 4.66])


def test_labels_pair_centroids_whatever_their_order():
    clusters = "Cluster A: 5, 7; Cluster B: 10, 12"
    assert MEANS.check(clusters, centroids="Centroid B = 11, Centroid A = 6")
    assert not MEANS.check(clusters, centroids="Centroid B = 6, Centroid A = 11")
    assert MEANS.check("K1 = {5, 7}, K2 = {10, 12}", centroids=pd.Series({"K2": 11, "K1": 6}))
    verdict = MEANS.check("K1 = {10, 12}, K2 = {5, 7}", centroids="c1 = 11, c2 = 5")
    assert "Your centroid 2 is this run's c1" in str(verdict)


@pytest.mark.parametrize(
    ("trace", "answer", "said", "unsaid"),
    [
        (MEANS, {"centroids": "c1 = 11, c2 = 6"}, "in the wrong order", "close"),
        (ck.kmeans([9000, 9100, 9300], 1), {"centroids": [9133.0]}, "more digits", "early"),
        (ck.kmeans([-1, 0.01, 1], 1), {"centroids": ["0.00"]}, "more digits", "early"),
        (ck.kmeans([(0, 2), (1, 2), (0, 2)], 1), {"centroids": [(0.3, 2)]}, "more digits", "early"),
        (ck.kmeans([1, 2, 8], 1), {"centroids": [3.6]}, "not 3.6", "digits"),
        (CLOSE, {"merges": [("AB", 0.1)]}, "more digits", "early"),
        (CLOSE, {"clusters": "AB, C", "height": 0.1}, "0.14 > 0.1", "digits"),
        (NUMBERED, {"clusters": "{1, 2, 3}, {2, 3, 4}"}, "repeats 2, 3", "numbers"),
        (TWO_PAIRS, {"merges": "AB + CD at 1"}, "forms at 4", "two"),
        (TWO_PAIRS, {"merges": "AB and CD at 3"}, "forms at 4", "two"),
        (MEANS, {"centroids": [7, 6]}, "= 11, not 7", "order"),
        (LINE, {"merges": "AB at 0.5, CD at 1.5"}, "half the true ones", "close"),
        (
            ck.agglomerative("A(0,0), B(1,1), C(5,5)"),
            {"clusters": "(1.41, 2, {A, C}, {B})"},
            "{A} joins {B}",
            "Nothing",
        ),
        (
            ck.agglomerative([0, 1, 101, 500], "complete"),
            {"merges": [([0, 1, 101], 100)]},
            "Single link",
            "rounding",
        ),
        (
            ck.kmeans([0, 2, 3, 10], seeds=[0, 3]),
            {"clusters": [0, 1, 1, 1]},
            "fits epoch 1, but the run goes on",
            "close",
        ),
    ],
)
def test_reasons(trace, answer, said, unsaid):
    verdict = trace.check(**answer)
    assert not verdict
    assert said in str(verdict)
    assert unsaid not in str(verdict)


@given(grids(8), metrics, st.randoms(use_true_random=True))
def test_after_a_tie_taken_the_other_way_the_blame_is_for_one_item(grid, metric, draw):
    """The answer is one item from a right one, so moving the blamed item must make it right."""
    data = dict(zip("ABCDEFGH", grid[0]))
    trace, other = (
        ck.kmeans(data, seeds=grid[1], metric=metric, max_epochs=2, tie_break=rule)
        for rule in ("first", "last")
    )
    answer = list(other.assignment)
    answer[draw.randrange(len(answer))] = draw.choice(answer)
    blamed = re.search(r"(\w) belongs", str(trace.check(answer)))
    if blamed:
        item = list(data).index(blamed[1])
        assert any(trace.check([*answer[:item], home, *answer[item + 1 :]]) for home in range(4))


def test_hand_exercises_full_of_ties_get_a_verdict():
    data = dict(zip("ABCDEFG", [(1, 0), (2, 2), (0, 3), (1, 2), (1, 1), (1, 1), (3, 3)]))
    assert ck.kmeans(data, seeds=[(3, 3), (3, 1), (3, 2)], metric="chebyshev").check("BCDEFG, A")
    draw = random.Random(7)
    for max_epochs in [None, 100] * 8:
        points = [(draw.randrange(4), draw.randrange(4)) for _ in range(10)]
        seeds = draw.sample(sorted(set(points)), 3)
        trace = ck.kmeans(points, seeds=seeds, metric="chebyshev", max_epochs=max_epochs)
        assert not trace.check(sse=999)
    equidistant = ck.DistanceMatrix([[1] * n for n in range(9, 0, -1)], "ABCDEFGHIJ")
    for linkage in "complete", "weighted", "ward":
        assert not ck.agglomerative(equidistant, linkage).check(merges="ABCDEFGHIJ at 2")


def test_a_run_may_stop_anywhere_on_its_cycle():
    points = [(0, 0, 0, -1)] * 5 + [(0, 0, 0, 1)] * 5 + [(4, 0, 0, 0), (0, 4, 0, 0), (0, 0, 4, 0)]
    trace = ck.kmeans(points, seeds=[(0, 0, 0, -1), (0, 0, 0, 2)], metric="manhattan")
    verdict = trace.check(trace.epochs[-2].clusters)
    assert verdict
    assert "Stopped in a cycle" in str(verdict.trace)
    assert verdict.trace.clusters == trace.epochs[-2].clusters != trace.clusters


def test_a_triple_on_a_level_is_exact():
    tree = ck.agglomerative({"A": 0, "B": 0.14, "C": 0.9}, level_step=0.1)
    assert not tree.check("(0.1, 2, {A, B}, {C})")
    assert tree.check("(0.1, 3, {A}, {B}, {C})")
    assert tree.check("(0.14, 2, {A, B}, {C})")


def test_a_level_with_a_merge_never_prints_as_the_level_before():
    tree = ck.agglomerative({"A": 0, "B": 0.12, "C": 0.9}, level_step=0.02)
    assert "(0.12, 2, {A, B}, {C})" in tree.text(decimals=1)


def test_heights_may_be_similarities_if_the_matrix_was():
    tree = ck.agglomerative(ck.DistanceMatrix.from_similarities("A 1\nB .9 1\nC .2 .4 1", "ABC"))
    for merges in "AB at 0.9, ABC at 0.4", "(0.9, 2, {A, B}, {C}) (0.4, 1, {A, B, C})":
        assert str(tree.check(merges=merges)) == "Right, with the heights as similarities."
    assert str(tree.check(merges="AB at 0.1, ABC at 0.6")) == "Right."
    assert not tree.check(merges="AB at 0.9, ABC at 0.6")


@pytest.mark.parametrize(
    ("merges", "checked"),
    [
        ("(0, 5, {A}, {B}, {C}, {D}, {E})", 0),
        ("(1, 4, {A, B}, {C}, {D}, {E})", 1),
        ("(1, 3, {A, B}, {C, D}, {E}), (2, 3, {A, B}, {C, D}, {E}), AB at 1", 2),
        ("(4, 2, {A, B, C, D}, {E}), AB at 1", 2),
        ("(1, 3, {A, B}, {C, D}, {E}), (4, 2, {A, B, C, D}, {E})", 3),
        ("{A, B} and {C, D} at 4", 1),
    ],
)
def test_what_was_checked_is_counted_in_merges(merges, checked):
    assert str(TWO_PAIRS.check(merges=merges)) == f"Right (checked {checked} of the 4 merges)."


def test_our_own_labels_are_not_taken_for_items():
    trace = ck.kmeans({"C1": 0, "C2": 8, "C3": 9}, seeds="C2, C1")
    assert trace.check(centroids="c1 = 8.5, c2 = 0")
    assert NUMBERED.check(centroids="(1) 0.5, (2) 8.5")
    assert NUMBERED.check([0, 0, 1, 1], centroids=pd.Series({1: 8.5, 0: 0.5}))
    assert NUMBERED.check(centroids=pd.Series({2: 8.5}))
    assert NUMBERED.check(centroids=pd.Series({0.0: 8.5, 1.0: 0.5}))
    with pytest.raises(ValueError, match="the labels do not say for sure"):
        NUMBERED.check({2: [1, 2], 1: [3, 4]}, centroids=pd.Series({1: 0.5, 2: 8.5}))


def test_every_level_covers_every_merge():
    tree = ck.agglomerative({"A": 0, "B": 1, "C": 2})
    assert str(tree.check(merges="(0, 3, {A}, {B}, {C}), (1, 1, {A, B, C})")) == "Right."


@pytest.mark.parametrize("power", ["4**0", "4 ** 0", "4**.0", "4.**0", "4**-0", "4**(0)", "(4)**0"])
def test_a_power_is_not_taken_for_bold(power):
    for read in (
        lambda: ck.kmeans([0, 2, 4, 6, 8], 1).check(sse=power),
        lambda: MEANS.check(centroids=power),
        lambda: LINE.check(merges=f"AB at {power}"),
        lambda: ck.kmeans(f"{power} 5 7", 1),
        lambda: ck.kmeans([1, 2, 3], seeds=power),
        lambda: ck.DistanceMatrix(f"0 {power}\n{power} 0"),
    ):
        with pytest.raises(ValueError):
            read()


def test_bold_and_the_powers_in_working_are_passed_over():
    assert MEANS.check("**K1** = {5, 7}, **K2** = {10, 12}", sse="**4**.")
    assert MEANS.check(sse="SSE = 1**2 + (7 - 6)**2 + 2 * 1 ** 2 = **4**")
    assert PLANE.check(centroids="**c1**(0.5, 1.5), **c2**(8, 9)")
    assert ck.kmeans("**1** **2** 3 **4**", 1).clusters == [[1, 2, 3, 4]]


REPEATS = ck.kmeans([1, 2, 2, 8, 9], seeds=[1, 8])
TWINS = ck.agglomerative([1, 1, 3, 9])
LEVELS = "{A},{B},{C},{D}\n{A,B},{C},{D}\n{A,B},{C,D}\n{A,B,C,D}"


@pytest.mark.parametrize(
    ("trace", "answer", "cause"),
    [
        (REPEATS, {"clusters": [{1, 2}, {8, 9}]}, r"as in \[2, 2\]"),
        (REPEATS, {"clusters": {"K1": frozenset([1, 2]), "K2": [8, 9]}}, "every repeat"),
        (REPEATS, {"clusters": {1: 0, 2: 0, 8: 1, 9: 1}}, "a dict's keys"),
        (TWINS, {"clusters": {(1,), (3,), (9,)}}, "every repeat"),
        (TWINS, {"merges": [({1, 3}, 2)]}, "every repeat"),
        (TWINS, {"merges": [({1, 3}, {9}, 6)]}, "every repeat"),
        (LINE, {"merges": "AB at 1, CD at 3, BC at 4"}, "B is in two .* '{A, B} at 1, {A, B, C}"),
        (LINE, {"merges": [("A", "B", 1), ("B", "C", 4)]}, "edges"),
        (TWINS, {"merges": [(1, 1, 0), (1, 3, 2), (3, 9, 6)]}, "edges"),
        (LINE, {"clusters": LEVELS}, "every item 4 times"),
        (REPEATS, {"clusters": [[1], [2, 2, 8, 9], [1, 2, 2], [8, 9]]}, "every item 2 times"),
    ],
)
def test_a_right_answer_in_a_form_that_is_not_marked_is_refused(trace, answer, cause):
    with pytest.raises(ValueError, match=cause):
        trace.check(**answer)


@pytest.mark.parametrize(
    ("trace", "answer", "is_right"),
    [
        (REPEATS, {"clusters": [[1, 2], [8, 9]]}, False),
        (REPEATS, {"clusters": [[1, 2], {8, 9}]}, False),
        (REPEATS, {"clusters": [{1}, {8, 9}]}, False),
        (REPEATS, {"clusters": [{1, 2}, {8}]}, False),
        (REPEATS, {"clusters": [[1, 2, 2], {8, 9}]}, True),
        (TWINS, {"merges": [({1}, {1}, 0)]}, True),
        (TWINS, {"merges": [([1, 3], 2)]}, False),
        (ck.agglomerative([1, 1, 1, 9]), {"merges": [({1}, {1}, 0)]}, True),
        (LINE, {"merges": "AB at 1, CD at 2"}, False),
        (LINE, {"merges": "AB at 1, BC at 3, ABCD at 4"}, False),
        (LINE, {"clusters": "{A, B}, {B, C, D}"}, False),
        (LINE, {"clusters": "{A, B, C, D}, {A, B, C, D}, {A}"}, False),
    ],
)
def test_plain_slips_that_look_like_those_forms_are_still_marked(trace, answer, is_right):
    assert bool(trace.check(**answer)) is is_right


@pytest.mark.parametrize(
    ("trace", "clusters"),
    [
        (MEANS, {3.5: [5, 7], 99: [10, 12]}),
        (MEANS, {6: [5, 7], 11: [10, 12]}),
        (MEANS, {-1: [5, 7], 1: [10, 12]}),
        (MEANS, {"6.0": [5, 7], "11.0": [10, 12]}),
        (MEANS, {(1,): [5, 7], (2,): [10, 12]}),
        (MEANS, pd.Series({3: [5, 7], 99: [10, 12]})),
        (MEANS, "Centroid 3: {5, 7}, Centroid 99: {10, 12}"),
        (MEANS, "{6.0: [5, 7], 11.0: [10, 12]}"),
        (MEANS, "K1 = {5, 7}, c1 = 6; K2 = {10, 12}, c2 = 11"),
        (MEANS, [([5, 7], 6), ([10, 12], 11)]),
        (PLANE, {(1, 1): ["A", "B"], (2, 2): ["C"]}),
        (PLANE, {"c1 = (0.5, 1.5)": "AB", "c2 = (8, 9)": "C"}),
    ],
)
def test_centroids_beside_the_clusters_are_sent_to_their_own_argument(trace, clusters):
    with pytest.raises(ValueError, match="centroids="):
        trace.check(clusters)


def test_keys_that_only_name_or_number_the_clusters_are_no_centroids():
    for keys in (0, 1), (2.0, 1.0), ("low", "high"), ("K7", "K9"), ("Cluster 2", "Cluster 1"):
        assert MEANS.check(dict(zip(keys, ([5, 7], [10, 12]))))
    assert LINE.check({4: "AB", 5: "CD"})
    assert not MEANS.check({2.0: [5, 7], 1.0: [10, 12]}, centroids="c1 = 6, c2 = 11")
    with pytest.raises(ValueError, match="may be a centroid"):
        ck.kmeans([5, 7, 10, 12], initial_clusters={3: [5, 7], 13: [10, 12]})


def test_only_two_clusters_with_and_between_them_may_be_two_merges():
    pairs = ck.agglomerative({"A": 0, "B": 1, "C": 5, "D": 6})
    with pytest.raises(ValueError, match="may be one merge or two"):
        pairs.check(merges="AB and CD at 1")
    assert not pairs.check(merges="AB + CD at 1")
    assert not pairs.check(merges="A and B and C and D at 4, AB at 2")


def test_numbers_that_are_just_the_items_are_doubted_only_as_python_prints_repeats():
    repeats = ck.agglomerative([1, 2, 2, 9])
    assert repeats.check("{1, 2, 2, 9}")
    assert ck.agglomerative([1, 2, 9]).check("[1, 2, 9]")
    for text in "[1, 2, 2, 9]", "{1, 1, 2, 2}":
        with pytest.raises(ValueError, match="may be items or cluster numbers"):
            repeats.check(text)
