"""How answers are read, how numbers are marked, and what verdicts say."""

from fractions import Fraction
from itertools import product

import pytest

import clusterkit as ck


@pytest.mark.parametrize(
    "answer",
    [
        "{A, B}, {C, D}",
        "K1 = {B, A}\nK2 = {D and C}.",
        "Cluster 1: {A B}; Cluster 2: {'C', 'D'}",
        "{{A, B}, {C, D}, {}}",
        "[[A, B], [C, D]]",
        "(A,B) and (C,D)",
        ["AB", "C+D"],
        {frozenset("AB"), frozenset("CD")},
        {"left": {"A", "B"}, "right": ("C", "D")},
        (5, 5, -1, -1),
    ],
)
def test_clusters_however_written(abcd, answer):
    assert ck.agglomerative(abcd, "complete").check(answer)
    assert not ck.agglomerative(abcd, "single").check(answer)


def test_names_by_value():
    trace = ck.kmeans([(1, 2), (1, 2), ("1/3", 4), (9, 9)], seeds=[(0, 0), (9, 9)])
    assert trace.check("{(1,2), (1/3, 4), (1.0, 2)}, {(9 9)}")
    assert trace.check([[[9, 9]], [(1, 2), (1, 2), (Fraction(1, 3), 4)]])
    assert str(trace.check("{(1,2), (1/3, 4)}, {(9,9), (9,9)}")) == (
        "Wrong. The answer leaves out (1, 2) and repeats (9, 9)."
    )


@pytest.mark.parametrize(
    ("truth", "right", "wrong"),
    [
        ("11/3", [3.67, 3.7, "11/3", 11 / 3, Fraction(11, 3)], [3.6, 4, 3.66, "3.70", "37/10"]),
        ("-11/3", [-3.67, "−3.7"], [3.67, -3.6]),
        (0.275, [0.27, 0.28], [0.3, 0.26, 0]),
        (0, [0, "0.00"], [1e-9]),
        (1e-9, [1e-9], [0]),
        (143.04, [143, 143.0], [140, 143.1]),
        (143.3, [143.3], [143]),
        (0.3, [0.1 + 0.2], [0.3000000001]),
    ],
)
def test_rounding(truth, right, wrong):
    trace = ck.kmeans([truth], 1)
    assert [x for x in right + wrong if trace.check(centroids=[x])] == right


def test_roots_as_heights():
    trace = ck.agglomerative("A(0,0), B(3,3)")
    for height in "sqrt(18)", "3√2", 4.24, 18**0.5:
        assert trace.check(merges=[("A", "B", height)])
    assert not trace.check(merges=[("A", "B", "sqrt(17.99)")]) and trace.check(merges=trace.merges)


def test_centroids_of_empty_clusters():
    trace = ck.kmeans([1, 2, 6], seeds=[50, 2, 90])
    assert trace.check([[1, 2, 6]], centroids=[3])
    assert trace.check([[1, 2, 6], []], centroids=[3])
    assert trace.check([[1, 2, 6]], centroids=[50, 3, 90])
    assert trace.check([[], [], [1, 2, 6]], centroids=[90, 50, 3])
    assert not trace.check([[], [], [1, 2, 6]], centroids=[50, 50, 3])


def test_kmeans_reasons():
    trace = ck.kmeans([0, 5, 10], seeds=[0, 10])
    for answer, reason in (
        ({"sse": 12}, "SSE = 12.5, not 12."),
        ({"centroids": [2.5]}, "There should be one centroid for each cluster, and k = 2."),
        ({"centroids": [10, 2.5]}, "not 10 (taking the centroids in the seeds' order)."),
        ({"clusters": [0, 1, 2]}, "The answer has 3 clusters, but k = 2."),
        ({"clusters": [0, 0, 0]}, "10 belongs in K2: it is 0 from c2 and 7.5 from c1."),
        ({"clusters": [0, 0, 1], "epoch": 3}, "The run ends with epoch 2."),
        ({"clusters": [0, 1, 1], "centroids": [0, 7]}, "c2 = (5 + 10)/2 = 7.5, not 7"),
    ):
        verdict = trace.check(**answer)
        assert not verdict and reason in str(verdict)


def test_a_reason_follows_the_answers_own_ties():
    verdict = ck.agglomerative([0, 1, 2, 9, 11], "complete").check(
        "{0}, {1, 2}, {9}, {11}", height=2
    )
    assert not verdict and "{0} joins {1, 2} in merge 2, at d = 2" in str(verdict)
    assert verdict.trace.merges[0].right == [2]


def test_tree_reasons(abcd):
    trace = ck.agglomerative(abcd, "complete")
    for answer, reason in (
        ({"clusters": "{A, B}, {C, D}", "height": 2}, "d({C}, {D}) = 3 > 2."),
        ({"merges": [("{A, C}", 1)]}, "{A, C} never forms: {A} joins {B} in merge 1, at d = 1"),
        ({"merges": [("{A, B}", 1)] * 2}, "{A, B} is listed more often than it forms."),
        ({"merges": [("{A, A}", 1)]}, "The answer repeats A."),
        ({"clusters": "{A, B}"}, "The answer leaves out C, D."),
    ):
        verdict = trace.check(**answer)
        assert not verdict and reason in str(verdict)
    assert "leaves out C, D" in str(ck.nearest_neighbour(abcd, 1).check("{A, B}"))


@pytest.mark.parametrize("linkage", ["single", "complete", "average"])
@pytest.mark.parametrize("points", [[*range(12)], [*product(range(3), range(4))], [1] * 12])
def test_the_search_finishes_on_twelve_tied_points(points, linkage):
    trace = ck.agglomerative(points, linkage)
    assert not trace.check(merges=[(points, 99)])
    other = ck.agglomerative(points[5:] + points[:5], linkage, tie_break="last")
    assert trace.check(other.cut(4).clusters, merges=other.merges)


def test_a_claimed_merge_may_have_to_come_before_an_unrelated_tie():
    # The top is at 4.5 only if A joins {C, D} rather than B.
    matrix = ck.DistanceMatrix([[1, 1, 1, 2], [4, 4, 9], [1, 2], [2]])
    trace = ck.agglomerative(matrix, "average")
    assert trace.check(merges=[("{C, D}", 1), ("{A, B, C, D, E}", 4.5)])


def test_one_mixed_choice_among_many_ties():
    points = [(0, y) for y in range(60)]
    trace = ck.kmeans(points, seeds=[(-1, 0), (1, 0)], max_epochs=1)
    answer = [y % 3 % 2 for y in range(60)]
    assert trace.check(answer).trace.assignment == answer


def test_an_unstable_answer_is_wrong_however_many_the_ties():
    trace = ck.kmeans([(0, 2**y) for y in range(40)], seeds=[(-1, 0), (1, 0)])
    assert "however the ties are broken" in str(trace.check([y % 2 for y in range(40)]))


def test_a_search_that_cannot_finish_does_not_guess():
    trace = ck.kmeans([(0, 2**y) for y in range(40)], seeds=[(-1, 0), (1, 0)], max_epochs=1)
    with pytest.raises(RuntimeError, match="differs from this run: SSE = "):
        trace.check(sse=1)
