"""How answers are read, how numbers are marked, and what verdicts say."""

import re
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs import LINKAGE_ROWS, grids, methods, metrics

import clusterkit as ck
from clusterkit.checking.budget import Budget

SPACED = [0, 10, 21, 33, 46, 60, 75, 91]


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
        {"A": 1, "B": 1, "C": 2, "D": 2},
        "ab, cd",
        "A, B | C, D",
        "The clusters are: K₂ -> {C; D} and K₁ -> {A; B}",
        "(1) A, B\n(2) C, D",
        "- Cluster 1 {A, B}\n- Cluster 2 {C, D}",
        "(3, 2, {A, B}, {C, D})",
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
        ("11/3", [3.67, 3.7, 3.66, "11/3", 11 / 3, Fraction(11, 3)], [3.6, 4, "3.70", "37/10"]),
        ("-11/3", [-3.67, "−3.7"], [3.67, -3.6]),
        (0.275, [0.27, 0.28], [0.3, 0.26, 0]),
        ("1/30", [0.03, 0.033, 0.0334], [0.04, 0.034, 0]),
        (3.67, [3.67], [3.66, 3.68]),
        (0, [0, "0.00"], [1e-9]),
        (1e-9, [1e-9], [0]),
        (143.04, [143, 143.0], [140, 143.1]),
        (143.3, [143.3], [143]),
        (0.3, [0.1 + 0.2, 0.3000001], [0.30001]),
        (0.707, ["0.7", 0.71], [0.7, "0.8", "0.70000"]),
        ("1300/3", [433.33334, 433.3333435058594], [433.334999]),
        (1234568, [1234568], [1234567]),
        (
            5123456789,
            [5123457024.0, 5.123457e9, "5.1234565e+09"],
            [5123457024, 5123457025.0, 5.1235e9],
        ),
        (2000001, [2e6], [2000000, "2000000", 2000004.0]),
        (999999.4, [999999.4], [999999.0]),
        (1000000000.25, [1000000000.25], [1000000000.75]),
    ],
)
def test_rounding(truth, right, wrong):
    trace = ck.kmeans([truth], 1)
    assert [x for x in right + wrong if trace.check(centroids=[x])] == right


def test_roots_as_heights():
    trace = ck.agglomerative("A(0,0), B(3,3)")
    for height in "sqrt(18)", "3√2", 4.24, 18**0.5:
        assert trace.check(merges=[("A", "B", height)])
    assert not trace.check(merges=[("A", "B", "sqrt(17.99)")])
    assert trace.check(merges=trace.merges)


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
        ({"sse": 12}, "SSE = 12.5, not 12: K1 has 12.5, K2 has 0."),
        ({"centroids": [2.5]}, "There should be one centroid for each cluster."),
        ({"centroids": "c1 = 10, c2 = 2.5"}, "c1 = (0 + 5)/2 = 2.5, not 10."),
        ({"sse": 12.4}, "That is close: early rounding does this."),
        ({"clusters": [0, 1, 2]}, "The answer has 3 clusters, but k = 2."),
        ({"clusters": [0, 0, 0]}, "10 belongs in K2: it is 0 from c2 = 10 and 7.5 from c1 = 2.5."),
        ({"clusters": [0, 1, 1], "centroids": [0, 7]}, "c2 = (5 + 10)/2 = 7.5, not 7"),
    ):
        verdict = trace.check(**answer)
        assert not verdict
        assert reason in str(verdict)


def test_a_reason_follows_the_answers_own_ties():
    verdict = ck.agglomerative([0, 1, 2, 9, 11], "complete").check(
        "{0}, {1, 2}, {9}, {11}", height=2
    )
    assert not verdict
    assert "{0} joins {1, 2} in merge 2, at d = 2" in str(verdict)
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
        assert not verdict
        assert reason in str(verdict)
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


@pytest.fixture
def small_budget(monkeypatch):
    """Give up at a fortieth of the usual work, so that the tests stay quick."""
    monkeypatch.setattr(Budget, "left", Budget.left / 40)


@pytest.mark.parametrize(
    ("trace", "answer"),
    [
        (ck.kmeans([(0, 2**y) for y in range(40)], seeds=[(-1, 0), (1, 0)]), {"sse": 1}),
        (ck.kmeans([(0, 0)] * 8000, seeds=[(1, 0), (0, 1), (-1, 0)]), {"sse": 9}),
        (ck.kmeans([1, 1.001, 1.002, 1.003] * 2, 4), {"centroids": ["1.00"] * 4, "sse": 3}),
        (
            ck.agglomerative(ck.DistanceMatrix([[1] * n for n in range(9, 1, -1)] + [[2]]), "max"),
            {"merges": "ABCDEFGHIJ at 3"},
        ),
        (ck.nearest_neighbour([0, 4, 2, *range(9, 999)], 2), {"clusters": [0, 1, 1, *range(990)]}),
    ],
)
def test_a_search_that_cannot_finish_does_not_guess(small_budget, trace, answer):
    with pytest.raises(RuntimeError, match=r"may be right or wrong\. It differs from this run: "):
        trace.check(**answer)


def test_a_verdict_does_not_wait_for_a_slip_that_costs_too_much(small_budget):
    for width, says_the_slip in (1, True), (400, False):
        tree = ck.agglomerative({name: (x,) * width for name, x in zip("ABCDEFGH", SPACED)})
        verdict = tree.check("ABCD, EFGH")
        assert not verdict
        assert ("gives this answer" in str(verdict)) is says_the_slip


@pytest.mark.parametrize("zero", ["0", "0e309", "0.0e999", "0e-999", "0e99999999"])
def test_zero_is_zero_whatever_its_exponent(zero):
    assert ck.kmeans([1, 10], seeds=[1, 10]).check(sse=zero)
    assert not ck.kmeans([1, 2, 10], seeds=[1, 10]).check(sse=zero)


def test_centroids_that_all_round_alike_are_matched_one_to_one():
    points = [1 + n / 10000 for n in range(24)]
    trace = ck.kmeans(points, seeds=points)
    assert trace.check(centroids=["1.00"] * 24)
    assert trace.check(centroids=["1.00"] * 23 + ["1.0000"])  # the first must give up its place
    assert not trace.check(centroids=["1.00"] * 22 + ["1.0000"] * 2)


@pytest.mark.parametrize(
    "text",
    [
        "A is not with C",
        "AB CD",
        "{AB, CD}",
        "A, B, C, D",
        "A, B and C, D",
        "Level 3: {A, B}, {C, D}",
        "d = 1: {A, B}, {C, D}",
        "K1: A, B K2: C, D",
        "K1 = {A, B}, K1 = {C, D}",
        "{A, B}, {C, D} or {A}, {B, C, D}",
    ],
)
def test_what_cannot_all_be_checked_is_refused(abcd, text):
    with pytest.raises(ValueError):
        ck.agglomerative(abcd, "complete").check(text)


def test_names_with_punctuation_and_names_that_differ_by_case():
    trace = ck.agglomerative({"New York": 0, "a, b": 1, "St. Ives": 9, "x": 20, "X": 40})
    assert trace.check("{new york, a, b}, {St. Ives}, {x}, {X}")
    assert trace.check("{New York, a, b, St. Ives, x}, {X}")
    assert not trace.check("{New York, a, b, St. Ives, X}, {x}")


@pytest.mark.parametrize(
    ("clusters", "centroids", "right"),
    [
        (None, "11, 6", True),
        (None, "c2 = (10 + 12)/2 = 11", True),
        (None, "c0 = 6, c1 = 11", True),
        (None, "c₂ = 6, c₁ = 11", False),
        ("K2 = {10, 12}, K1 = {5, 7}", "c1 = 6, c2 = 11", True),
        ("K2 = {10, 12}, K1 = {5, 7}", "c1 = 11, c2 = 6", False),
        ("K1 = {10, 12}, K2 = {5, 7}", "c1 = 11, c2 = 6", True),
        ("{10, 12}, {5, 7}", [11, 6], True),
        ("{10, 12}, {5, 7}", [6, 11], False),
        ({"low": [5, 7], "high": [10, 12]}, {"high": 11, "low": 6}, True),
        ([0, 0, 1, 1], [11, 6], False),
        ([1, 1, 0, 0], [6, 11], True),
        ("{5, 7}, {10, 12}", "c2 = 11", True),
    ],
)
def test_labels_pair_centroids_with_clusters(clusters, centroids, right):
    trace = ck.kmeans([5, 7, 10, 12], seeds=[3, 13])
    assert bool(trace.check(clusters, centroids=centroids)) is right


def test_merges_as_text_and_their_halves(abcd):
    tree = ck.agglomerative(abcd, "complete")
    assert tree.check(merges="AB at 1, {C} + {D}: 3 and {A, B, C, D} at 6")
    assert tree.check(merges="(1, 3, {A,B}, {C}, {D}) (3, 2, {A,B}, {C,D})")
    assert "{A, B, C} never forms" in str(tree.check(merges=[("ABC", "D", 6)]))
    assert "has 1 cluster, not 2" in str(tree.check("ABCD", k=2))
    one_by_one = "(1, 3, {0, 1}, {5}, {6}), (1, 2, {0, 1}, {5, 6})"
    assert ck.agglomerative([0, 1, 5, 6]).check(merges=one_by_one)


def test_a_rounded_height_names_its_merge():
    tree = ck.agglomerative("A(0,0), B(1,1), C(5,5)")
    assert "taken as merge 1 at sqrt(2)" in str(tree.check("{A, B}, {C}", height=1.41))
    assert not tree.check("{A, B}, {C}", height=1.4)
    assert tree.check("(1.4, 2, {A, B}, {C})")


def joined(text):
    """Return the working with its wrapped lines joined up again."""
    return re.sub(r"\n {6,}(?![ cK]\d| )", " ", text)


@given(grids(7), methods, st.sampled_from([None, 2]), st.booleans())
def test_whatever_is_printed_is_accepted(grid, method, decimals, by_value):
    data = grid[0] if by_value else dict(zip("ABCDEFG", grid[0]))
    tree = ck.agglomerative(data, method[0], metric=method[1])
    triples = re.findall(r"(?ms)^Level .*?^  (\(.*?\}\))$", tree.text(decimals=decimals))
    assert len(triples) == len(tree.levels)
    assert all(map(tree.check, triples))
    assert tree.check(merges="\n".join(triples))
    assert tree.check(str(tree.cut(1)))
    means = ck.kmeans(data, seeds=grid[1], metric=method[1])
    last = joined(means.text(decimals=decimals)).split("\n  item")[-1]
    clusters = "\n".join(re.findall(r"K\d = \{.*\}", last))
    centroids = "\n".join(re.findall(r"(?:c\d = |K\d is empty).*", last))
    assert means.check(clusters, centroids=centroids, sse=re.findall("SSE = .*", last)[0])


@given(grids(5), methods, st.sampled_from([None, 1, 2]), st.sampled_from([None, 1, 0.5, 0.4]))
def test_a_printed_triple_is_never_wrong(grid, method, decimals, share):
    step = share and round(share * float(grid[2]), 3)
    tree = ck.agglomerative(grid[0], method[0], metric=method[1], level_step=step)
    for triple in re.findall(r"(?ms)^Level .*?^  (\(.*?\}\))$", tree.text(decimals=decimals))[:12]:
        try:
            assert tree.check(triple)
        except ValueError as refusal:
            assert decimals == 1
            assert "give more digits" in str(refusal)


@given(grids(7), methods, methods, metrics)
def test_every_cause_is_true(grid, asked, used, metric):
    """Where a verdict names another linkage, metric or epoch, that run gives the answer."""
    data = dict(zip("ABCDEFG", grid[0]))

    def causes(verdict):
        named = re.search(r"\. ([^.]*) gives this answer", str(verdict))
        return re.split(", | or ", named[1]) if named else []

    answer = ck.agglomerative(data, used[0], metric=used[1]).merges
    verdict = ck.agglomerative(data, asked[0], metric=asked[1]).check(merges=answer)
    for cause in causes(verdict):
        linkage, measure = (cause, asked[1]) if "link" in cause else (asked[0], cause)
        assert ck.agglomerative(data, linkage, metric=measure).check(merges=answer)
    is_tried = asked[1] == used[1] and LINKAGE_ROWS[used[0]].is_usual_slip
    assert verdict or causes(verdict) or not is_tried

    answer = ck.kmeans(data, seeds=grid[1], metric=metric).epochs[0].clusters
    trace = ck.kmeans(data, seeds=grid[1], metric=asked[1])
    verdict = trace.check(answer)
    assert all(ck.kmeans(data, seeds=grid[1], metric=m).check(answer) for m in causes(verdict))
    for epoch in re.findall(r"pass epoch=(\d+)", str(verdict)):
        assert trace.check(answer, epoch=int(epoch))


def test_the_blame_falls_on_a_misplaced_item():
    trace = ck.kmeans([2, 4, 10, 12, 3, 20, 30, 11, 25], seeds=[3, 4])
    assert "4 belongs with 3 in K1" in str(trace.check("{2, 3}, {4, 10, 12, 20, 30, 11, 25}"))
    assert "the run goes on" in str(ck.kmeans([3, 8, 4], seeds=[5, 1]).check([1, 0, 0]))


def test_open_seeds():
    data, other = [6, 12, 18, 24, 30, 42, 48], [[6, 12, 18, 24, 30], [42, 48]]
    verdict = ck.kmeans(data, 2).check(other, sse=378)
    assert verdict
    assert "SSE 378; this run's is 432" in str(verdict)
    assert ck.kmeans(data, 2).check(centroids="c1 = 45, c2 = 18")
    assert "SSE = 378, not 300" in str(ck.kmeans(data, 2).check(other, sse=300))
    assert "from any seeds" in str(ck.kmeans(data, 2).check([[6], data[1:]]))
    assert not ck.kmeans(data, 2, random_state=10).check(other)


@pytest.mark.parametrize("linkage", ["single", "complete", "average", "weighted", "ward"])
def test_above_thirty_items(linkage):
    data = {f"P{n}": (n * n % 23 / 10, n % 7 / 10) for n in range(45)}
    tree, other = (ck.agglomerative(data, linkage, tie_break=rule) for rule in ("first", "last"))
    assert tree.check(merges=other.merges)
    assert tree.check(other.cut(20).clusters)
    assert not tree.check([n % 2 for n in range(45)])


def test_many_equal_points_at_a_tie():
    trace = ck.kmeans([0, 5, 10] * 20, seeds=[0, 10], max_epochs=1)
    assert trace.check(centroids=[1, "275/35"])
    assert not trace.check(centroids=[1, 9])


@pytest.mark.parametrize("fixed", [{"max_epochs": 9}, {"random_state": 10}])
def test_seeds_are_open_only_if_the_question_gave_k_alone(fixed):
    data, other = [6, 12, 18, 24, 30, 42, 48], [[6, 12, 18, 24, 30], [42, 48]]
    assert ck.kmeans(data, 2).check(other)
    assert not ck.kmeans(data, 2, **fixed).check(other)
    assert not ck.kmeans(data, 2).check(other, epoch=1)


def test_many_wide_centroids_are_matched_within_the_budget(small_budget):
    points = [(n, *[1] * 60) for n in range(40)]
    trace = ck.kmeans(points, seeds=points[:32])
    assert trace.check(centroids=trace.centroids)


def test_only_a_number_that_a_float32_prints_as_has_a_float32s_error():
    trace = ck.kmeans([1000, 1000.001], seeds=[0])
    assert trace.check(centroids=[1000.00006])  # the float32 after 1000
    assert not trace.check(centroids=[1000.00001])


def test_a_wrong_cut_is_held_against_the_closest_pair_that_it_would_join():
    verdict = ck.agglomerative({"A": 0, "B": 3, "C": 10, "D": 11}).check("{A, B, C}, {D}")
    assert str(verdict).endswith("{C} joins {D} in merge 1, at d = 1, while d({A}, {B}) = 3.")


def test_no_float32_prints_a_whole_number_with_two_decimals():
    trace = ck.kmeans([1_000_002], seeds=[0])
    assert trace.check(centroids="1000003.0")
    assert not trace.check(centroids="1000003.00")


def test_labels_that_only_count_or_letter_the_clusters_are_no_centroids():
    trace = ck.kmeans([2, 4, 10, 12], 2)
    assert trace.check({"(a)": [2, 4], "(b)": [10, 12]})
    verdict = trace.check("Cluster 1: {2}, Cluster 2: {4}, Cluster 3: {10, 12}")
    assert str(verdict) == "Wrong. The answer has 3 clusters, but k = 2."


def test_a_link_is_no_cause_under_a_metric_that_it_cannot_take():
    data = {"A": (0, 0), "B": (1, 1), "C": (5, 3)}
    matrix = ck.DistanceMatrix.from_points(data, "manhattan")
    answer = ck.agglomerative(matrix, "ward").merges
    assert "Ward link gives" in str(ck.agglomerative(matrix).check(merges=answer))
    assert "gives" not in str(ck.agglomerative(data, metric="manhattan").check(merges=answer))


def test_a_link_is_tried_only_if_its_row_says_that_it_is_a_usual_slip(abcd, monkeypatch):
    tree, answer = ck.agglomerative(abcd, "complete"), "ABC at 2"
    assert "Single link gives" in str(tree.check(merges=answer))
    unusual = LINKAGE_ROWS["single"]._replace(is_usual_slip=False)
    monkeypatch.setattr("clusterkit.checking.judging.LINKAGES", [unusual])
    assert "gives" not in str(tree.check(merges=answer))
