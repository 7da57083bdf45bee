"""Numbers that Python worked out: a trace's own fields, a user's metric, a computed matrix."""

import math
import random
from fractions import Fraction

import naive
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs import methods

import clusterkit as ck


def cosine(p, q):
    return 1 - sum(a * b for a, b in zip(p, q)) / (math.hypot(*p) * math.hypot(*q))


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
    assert linkage == "centroid" or tree.heights == sorted(tree.heights)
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
    assert tree.heights == [10.295630140987] and tree.cut(height=10.295630140987).k == 1
    assert tree.cut(height="10.295630140987").k == tree.cut(height=10.2956301409).k == 2
    assert "<= sqrt(106)" in str(ck.nearest_neighbour([(0, 0), (5, 9)], tree.heights[0]))


def test_a_computed_level_step_prints_no_noise():
    text = str(ck.agglomerative([(0, 0), (1, 1), (3, 3)], level_step=math.sqrt(2)))
    assert "as d = sqrt(8) = 2.83 <= sqrt(8)" in text


def test_a_distance_that_ties_with_a_computed_threshold_prints_no_noise():
    step = ck.nearest_neighbour([(0, 0), (2, 1), (2, 2)], math.sqrt(8)).steps[2]
    assert "sqrt(8) = 2.8284, " in str(step) and "<= 2.8284," in str(step)


def test_tied_merges_have_one_height():
    assert set(ck.agglomerative([n / 10 for n in range(1, 32)]).heights) == {0.1}


def test_cosine_distance_is_not_refused_for_its_noise():
    draw = random.Random(1)
    for _ in range(50):
        points = [(draw.randint(1, 9), draw.randint(1, 9)) for _ in range(6)]
        assert min(map(min, ck.kmeans(points, 2, metric=cosine).epochs[0].distances)) == 0


def test_cosine_distance_has_none_of_the_datas_noise():
    draw = random.Random(2)
    for _ in range(50):
        points = [(draw.randint(18, 70), 1000 * draw.randint(20, 150)) for _ in range(4)]
        pairs = [(p, q) for n, p in enumerate(points) for q in points[:n]]
        p, q = min(pairs, key=lambda pair: abs(math.atan2(*pair[0]) - math.atan2(*pair[1])))
        first = ck.agglomerative(points, metric=cosine).merges[0]
        assert sorted(first.left + first.right) == sorted([p, q])


def test_a_metric_is_given_floats_that_numpy_cannot_overflow():
    def by_numpy(p, q):
        return 1 - np.dot(p, q) / np.sqrt(np.dot(p, p) * np.dot(q, q))

    points = [(80000, 20000), (30000, 70000)]
    assert ck.agglomerative(points, metric=by_numpy).heights == [pytest.approx(cosine(*points))]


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
