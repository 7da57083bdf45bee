"""Numbers that Python worked out: a trace's own fields, a user's metric, a computed matrix."""

import json
import math
from decimal import Decimal, localcontext
from fractions import Fraction

import naive
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs import LINKAGE_ROWS, methods

import clusterkit as ck


@st.composite
def clouds(draw):
    """Return points on either side of 30 items, whole or with decimals."""
    random = draw(st.randoms(use_true_random=True))
    count = random.choice([2, 3, 6, 6, 9, 9, 30, 31, 40])
    origin, step = random.choice([(0, 1), (0, 1), (0, 0.1), (2000, 0.01)])
    axes = range(random.randint(1, 3))
    return [
        tuple(round(origin + step * random.randint(0, 18), 2) for _ in axes) for _ in range(count)
    ]


@given(clouds(), methods)
def test_every_height_and_level_can_be_handed_back(points, method):
    linkage, metric = method
    tree = ck.agglomerative(points, linkage, metric=metric)
    assert tree.heights == sorted(tree.heights) or not LINKAGE_ROWS[linkage].never_falls
    for number, height in enumerate(tree.heights, 1):
        if height == max(tree.heights[:number]):
            assert tree.cut(height=height).k <= len(points) - number
    assert all(tree.cut(height=level.height).k == level.k for level in tree.levels)
    level = tree.levels[-2:][0]
    assert tree.check(level.clusters, height=level.height).trace is tree
    top = max(tree.heights)
    assert not top or len(ck.agglomerative(tree.matrix, linkage, level_step=top).levels) == 2


@given(clouds(), methods)
def test_every_distance_can_be_handed_back(points, method):
    steps = ck.nearest_neighbour(points, 0, metric=method[1]).steps
    for step in steps[1:10]:
        again = ck.nearest_neighbour(points, step.distance, metric=method[1])
        assert again.steps[step.number - 1].joined


def test_a_height_that_happens_to_have_few_digits():
    tree = ck.agglomerative([(0, 0), (5, 9)])
    assert tree.heights == [10.295630140987]
    assert tree.cut(height=10.295630140987).k == 1
    assert tree.cut(height="10.295630140987").k == tree.cut(height=10.2956301409).k == 2
    assert "<= sqrt(106)" in str(ck.nearest_neighbour([(0, 0), (5, 9)], tree.heights[0]))


def test_a_computed_level_step_prints_no_noise():
    text = str(ck.agglomerative([(0, 0), (1, 1), (3, 3)], level_step=math.sqrt(2)))
    assert "as d = sqrt(8) = 2.83 <= sqrt(8)" in text


def test_a_distance_that_ties_with_a_computed_threshold_prints_no_noise():
    step = ck.nearest_neighbour([(0, 0), (2, 1), (2, 2)], math.sqrt(8)).steps[2]
    assert "sqrt(8) = 2.8284, " in str(step)
    assert "<= 2.8284," in str(step)


def test_tied_merges_have_one_height():
    assert set(ck.agglomerative([n / 10 for n in range(1, 32)]).heights) == {0.1}


def test_a_computed_matrix_keeps_its_ties_and_loses_its_noise():
    line = [(36.5,), (36.8,), (37.1,)]
    matrix = ck.DistanceMatrix([[math.dist(p, q) for q in line] for p in line])
    assert ck.nearest_neighbour(matrix, 0.3).clusters == [["A", "B", "C"]]
    values = np.random.default_rng(0).normal(size=(12, 3))
    rows = 1 - np.corrcoef([*values, *(3 * values + 1)])  # each row is in step with another
    assert np.allclose(ck.DistanceMatrix(rows).rows, rows)
    assert np.allclose(ck.DistanceMatrix.from_similarities(1 - rows).rows, rows)
    assert ck.DistanceMatrix([[1e-20, 4e-20], [2e-20]]).rows[0] == [0, 1e-20, 4e-20]


def test_every_clustering_of_points_has_centroids_and_an_sse(eight, abcd):
    tree, near = ck.agglomerative(eight), ck.nearest_neighbour(eight, 3)
    for clustering in tree, tree.cut(3), tree.levels[1], tree.merges[4], near, near.steps[3]:
        clusters = [[eight[name] for name in cluster] for cluster in clustering.clusters]
        means = [tuple(Fraction(sum(xs), len(xs)) for xs in zip(*each)) for each in clusters]
        sse = sum(naive.squared(p, mean) for each, mean in zip(clusters, means) for p in each)
        assert clustering.centroids == [tuple(map(float, mean)) for mean in means]
        assert clustering.sse == float(sse)
    with pytest.raises(ValueError, match="no coordinates"):
        print(ck.agglomerative(abcd).cut(2).sse)


def test_a_matrix_may_have_the_noise_of_a_float32():
    values = np.random.default_rng(1).normal(size=(12, 5))
    alike = np.corrcoef(values, dtype="float32")
    assert set(np.diag(alike)) != {1}
    for matrix in ck.DistanceMatrix(1 - alike), ck.DistanceMatrix.from_similarities(alike):
        assert np.allclose(matrix.rows, 1 - alike, atol=1e-6)
    with pytest.raises(ValueError, match="look like a matrix"):
        ck.agglomerative(1 - alike)
    assert ck.DistanceMatrix([[0, 5000.001], [5000, 0]])["A", "B"] == 5000.001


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


def test_thresholds_are_inclusive_and_forgive_only_noise():
    points = [(0, 0), (0.1, 0.6)]
    for t, k in (math.sqrt(0.37), 1), ("sqrt(0.37)", 1), (0.60827625302, 2):
        assert len(ck.nearest_neighbour(points, t).clusters) == k
        assert ck.agglomerative(points).cut(height=t).k == k
    assert "<= 0.3" in str(ck.nearest_neighbour([0, 0.3], 0.7 - 0.4))


def test_one_wild_value_makes_nothing_tie():
    values = [n * n / 1000 for n in range(40)]
    assert ck.agglomerative([*values, 1e15]).heights[:-1] == ck.agglomerative(values).heights
