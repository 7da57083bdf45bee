"""The conventions, and the records as plain data."""

import copy
import json
import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal, localcontext
from fractions import Fraction

import pytest

import clusterkit as ck


def test_fields_are_ints_where_whole():
    trace = ck.kmeans([5.0, Fraction(7), Decimal("10.0"), "12"], seeds=iter([3, 13]))
    assert repr((trace.clusters, trace.centroids, trace.sse)) == "([[5, 7], [10, 12]], [6, 11], 4)"
    assert repr(ck.agglomerative([(0, 0), (3, 4), (3.5, 4)], "Average").heights[0]) == "0.5"
    assert ck.agglomerative([(0, 0), (0.1, 0.6)]).heights == [0.608276253029822]
    assert ck.agglomerative([1e-100, 3e-100, 1e100]).heights == [2e-100, 1e100]
    assert [epoch.number for epoch in trace.epochs] == [1, 2]
    json.dumps([[e.clusters, e.centroids, e.distances, e.moved] for e in trace.epochs])


def test_the_users_decimal_context_changes_nothing(eight):
    expected = ck.agglomerative(eight, "average").heights
    with localcontext() as context:
        context.prec = 3
        assert ck.agglomerative(eight, "average").heights == expected
        assert ck.agglomerative([1.23456e-7, Decimal("1.23457e-7")]).heights == [1e-12]


def test_seeds(eight):
    assert ck.kmeans(eight, seeds=["A1", (3, 3)]).seeds == [(2, 10), (3, 3)]
    assert ck.kmeans(eight, seeds="c1=(2,10), c2=(3,3)").seeds == [(2, 10), (3, 3)]
    assert ck.kmeans(eight, seeds="m2 = a1, m1 = (3, 3)").seeds == [(3, 3), (2, 10)]
    assert ck.kmeans([1, 2, 9], seeds={"c1": 1, "far": 9}).seeds == [1, 9]
    assert ck.kmeans({1: 5, 2: 7}, seeds=[1, 9]).seeds == [1, 9]  # 9 is no name
    assert ck.kmeans({1: 5, "B": 7}, seeds=[1, "B"]).seeds == [5, 7]  # B is no coordinate
    assert ck.kmeans({1: 5, 2: 7}, seeds=[[1], [2]]).seeds == [1, 2]
    assert ck.kmeans([0, 1, 2], seeds=[2 / 3, 4 / 3], max_epochs=1).ties
    assert not ck.kmeans([0, 1, 2], seeds=[0.666666666667, 4 / 3], max_epochs=1).ties
    assert ck.kmeans([0, 1, 2], seeds=[1 - math.pi, 1 + math.pi], max_epochs=1).ties
    assert ck.kmeans([1 / 3, 9], seeds=[1 / 3]).epochs[0].distances[0] == [0]


def test_thresholds_are_inclusive_and_forgive_only_noise():
    points = [(0, 0), (0.1, 0.6)]
    for t, k in (math.sqrt(0.37), 1), ("sqrt(0.37)", 1), (0.60827625302, 2):
        assert len(ck.nearest_neighbour(points, t).clusters) == k
        assert ck.agglomerative(points).cut(height=t).k == k
    assert "<= 0.3" in str(ck.nearest_neighbour([0, 0.3], 0.7 - 0.4))


@pytest.mark.parametrize(
    ("data", "step", "heights"),
    [
        ([0, 20], None, list(range(21))),
        ([0, 21], None, [0, 21]),
        ([0, 0, 1.5, 3, 7], None, [0, 1.5, 4]),
        ([0, 1], "2/5", [0, 0.4, 0.8, 1.2]),
        ([4], None, [0]),
    ],
)
def test_levels(data, step, heights):
    trace = ck.agglomerative(data, level_step=step)
    assert [level.height for level in trace.levels] == heights
    assert [merge for level in trace.levels for merge in level.merges] == trace.merges


def test_matrices_in_any_order(abcd):
    trace = ck.agglomerative(abcd, "complete")
    matrices = [merge.matrix for merge in reversed(trace.merges)]
    assert [m.labels for m in matrices] == [["A+B+C+D"], ["A+B", "C+D"], ["A+B", "C", "D"]]
    assert matrices[2]["A+B", "D"] == 6 and trace.matrix == abcd


def test_a_matrix_of_means_can_be_clustered_again():
    matrix = ck.agglomerative([0, 1, 3, 9], "average").merges[1].matrix
    assert ck.agglomerative(matrix).heights == [23 / 3]


def test_many_clusters():
    trace = ck.kmeans(range(300), seeds=range(300))
    assert trace.assignment == list(range(300)) and str(trace).count("\n") < 25


def records(eight):
    means, near = ck.kmeans(eight, 3), ck.nearest_neighbour(eight, 4)
    tree = ck.agglomerative(eight, "average")
    parts = [means.epochs[0], near.steps[2], tree.merges[0], tree.levels[1], tree.cut(2)]
    others = [tree.ties[0], tree.matrix, tree.dendrogram(), means.plot(), means.check([0] * 8)]
    return [means, near, tree, *parts, *others, ck.Dataset(["x"], [[1]])]


def test_records_pickle_and_are_read_only(eight):
    class Printer(list):
        text = list.append

    for record in records(eight):
        assert str(pickle.loads(pickle.dumps(record))) == str(record)
        assert "\n" not in repr(record)
        record._repr_pretty_(printer := Printer(), False)
        assert printer == [str(record)]
        with pytest.raises(AttributeError, match="read-only"):
            record.clusters = []


def test_changing_the_input_or_a_field_changes_nothing_else(eight):
    points = [list(point) for point in eight.values()]
    trace = ck.agglomerative(points)
    expected = ck.agglomerative(eight.values())
    assert trace.assignment is trace.assignment
    for field in points[0], trace.clusters[0], trace.merges, trace.levels, trace.heights:
        field.clear()
    assert str(trace) == str(expected)


def test_rows_refuse_an_edit_that_would_be_ignored(abcd):
    for rows in abcd.rows, ck.Dataset(["x"], [[4], [2]]).rows:
        with pytest.raises(TypeError, match="edit a copy"):
            rows[0][0] = 9
        with pytest.raises(TypeError, match="edit a copy"):
            rows.pop()
        assert copy.deepcopy(rows) == rows == json.loads(json.dumps(rows))


def test_threads_may_share_a_trace():
    points = [(n * n % 23, n * 7 % 19) for n in range(14)]
    trace, expected = (ck.agglomerative(points, "average") for _ in range(2))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(str, [trace] * 12)) == {str(expected)}
        matrices = pool.map(lambda merge: merge.matrix, trace.merges[::-1])
        assert list(matrices)[::-1] == [merge.matrix for merge in expected.merges]


def test_the_sheets_words_and_a_users_metric(eight):
    def biggest_gap(p, q):
        assert type(p[0]) is float
        return max(abs(a - b) for a, b in zip(p, q))

    for word, name in ("MIN", "single"), ("Complete-linkage", "complete"), ("WPGMA", "weighted"):
        assert str(ck.agglomerative(eight, word)) == str(ck.agglomerative(eight, name))
    for word, name in ("L1", "manhattan"), ("l2", "euclidean"), (biggest_gap, "chebyshev"):
        for data in eight, [(n * n % 17, n % 7) for n in range(40)]:
            ours, theirs = (ck.agglomerative(data, metric=metric) for metric in (word, name))
            assert (ours.heights, len(ours.ties)) == (theirs.heights, len(theirs.ties))
    assert "distances by biggest_gap" in str(ck.nearest_neighbour(eight, 1, metric=biggest_gap))


def test_centroid_heights_can_fall():
    trace = ck.agglomerative({"A": (0, 0), "B": (10, 0), "C": (5, 9)}, "centroid")
    assert repr(trace.heights) == "[10, 9]"
    assert [trace.cut(height=height).k for height in (9.5, 10)] == [3, 1]


def test_one_wild_value_makes_nothing_tie():
    values = [n * n / 1000 for n in range(40)]
    assert ck.agglomerative([*values, 1e15]).heights[:-1] == ck.agglomerative(values).heights
