"""Every row of the table of metrics, and the user's own metric."""

import math
import pickle
import random
from itertools import product

import naive
import numpy as np
import pytest
from inputs import METRIC_ROWS, unwrapped, value_of

import clusterkit as ck

every_row = pytest.mark.parametrize("row", METRIC_ROWS.values(), ids=METRIC_ROWS)


def ages_and_incomes(count, seed):
    draw = random.Random(seed)
    return [(draw.randint(18, 70), 1000 * draw.randint(20, 150)) for _ in range(count)]


@pytest.mark.parametrize("name", naive.SQUARED_METRICS)
@pytest.mark.parametrize("count", [5, 31])
@pytest.mark.parametrize("axes", [1, 2, 5])
def test_a_row_measures_as_its_naive_version_does(name, count, axes):
    draw = random.Random(axes)
    points = [tuple(draw.randint(1, 99) / 10 for _ in range(axes)) for _ in range(count)]
    exact = list(map(naive.exact, points))
    for p, row in zip(exact, ck.DistanceMatrix.from_points(points, name).rows):
        assert row == pytest.approx([math.sqrt(naive.squared(p, q, name)) for q in exact])


@every_row
def test_a_row_decides_as_its_function_does_when_the_user_passes_it(row):
    for seed, count in enumerate([4] * 20 + [12, 40]):
        points = ages_and_incomes(count, seed)
        ours, theirs = (ck.agglomerative(points, metric=each) for each in (row.name, row.function))
        assert [merge.right for merge in ours.merges] == [merge.right for merge in theirs.merges]
        assert ours.heights == pytest.approx(theirs.heights, rel=1e-12)
        assert len(ours.ties) == len(theirs.ties)


@every_row
@pytest.mark.parametrize("count", [5, 31])
def test_a_row_runs_prints_and_pickles_under_each_of_its_names(row, count):
    points = ages_and_incomes(count, seed=1)
    for algorithm, option in (ck.kmeans, 2), (ck.nearest_neighbour, 1), (ck.agglomerative, "max"):
        trace = algorithm(points, option, metric=row.name)
        assert row.title in str(trace).split("\n")[0]
        assert str(pickle.loads(pickle.dumps(trace))) == str(trace)
        assert all(str(algorithm(points, option, metric=x)) == str(trace) for x in row.other_names)


@every_row
@pytest.mark.parametrize("points", [[(3, -4, 1), (-2, 7, 5), (6, 1, -8), (1, 2, 2)], [3, -2, 7]])
def test_a_rows_printed_formula_works_out_to_the_distance(row, points):
    trace = ck.kmeans(points, seeds=points[:2], metric=row.name, max_epochs=1)
    lines = [line for line in unwrapped(trace.text(full=True)) if line.startswith("  d(")]
    distances = [distance for each in trace.epochs[0].distances for distance in each]
    for line, distance in zip(lines, distances if row.formula else [], strict=True):
        _, formula, *results = line.split(" = ")
        assert value_of(formula) == pytest.approx(distance, abs=1e-12)
        assert [value_of(x) for x in results] == pytest.approx([distance] * len(results), abs=0.005)


@every_row
def test_what_a_row_says_of_its_metric_is_so(row):
    draw = random.Random(3)
    for _ in range(20):
        p, q = (tuple(draw.uniform(1, 9) for _ in range(3)) for _ in range(2))
        distance = row.function(p, q)
        assert not row.for_floats or row.for_floats(p, q) == pytest.approx(distance)
        assert not row.is_euclidean or distance == pytest.approx(math.dist(p, q))
        assert not row.is_absolute_on_a_line or row.function(p[:1], q[:1]) == abs(p[0] - q[0])
        assert not row.is_zero_only_if_equal or row.function(p, [2 * x for x in p]) > 1e-9
        wider = (q[0] + math.copysign(draw.uniform(0, 9), q[0] - p[0]), *q[1:])
        assert not row.grows_with_each_gap or row.function(p, wider) >= distance
        assert not row.is_usual_slip or row.function((0, 0), (0, 0)) == 0
        points = [(draw.randint(1, 9), draw.randint(1, 9)) for _ in range(9)]
        sses = [epoch.sse for epoch in ck.kmeans(points, 3, metric=row.name).epochs]
        assert not row.never_cycles or sses == sorted(sses, reverse=True)


@every_row
def test_check_agrees_with_brute_force_on_a_rows_own_distances(row):
    draw = random.Random(4)
    for _ in range(4):
        points = {name: (draw.randint(1, 3), draw.randint(1, 3)) for name in "ABCDE"}
        tree = ck.agglomerative(points, "complete", metric=row.name)
        rows = [[round(distance, 9) for distance in each] for each in tree.matrix.rows]
        runs = naive.agglomerative(range(5), "complete", rows, "any")
        cuts = [run[2]["clusters"] for run in runs]
        for answer in product([0], *[[0, 1]] * 4):
            clusters = [[item for item in range(5) if answer[item] == n] for n in (0, 1)]
            assert bool(tree.check(answer, k=2)) == (clusters in cuts)


def cosine(p, q):
    return 1 - sum(a * b for a, b in zip(p, q)) / (math.hypot(*p) * math.hypot(*q))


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


def test_the_sheets_words_and_a_users_metric(eight):
    def biggest_gap(p, q):
        assert type(p[0]) is float
        return max(abs(a - b) for a, b in zip(p, q))

    for word, name in ("MIN", "single"), ("Complete-linkage", "complete"), ("WPGMA", "weighted"):
        assert str(ck.agglomerative(eight, word)) == str(ck.agglomerative(eight, name))
    for word, name in ("L1", "manhattan"), ("sqeuclidean", "squared"), (biggest_gap, "chebyshev"):
        for data in eight, [(n * n % 17, n % 7) for n in range(40)]:
            ours, theirs = (ck.agglomerative(data, metric=metric) for metric in (word, name))
            assert (ours.heights, len(ours.ties)) == (theirs.heights, len(theirs.ties))
    assert "distances by biggest_gap" in str(ck.nearest_neighbour(eight, 1, metric=biggest_gap))
