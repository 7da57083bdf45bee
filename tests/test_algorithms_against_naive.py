"""Every step of every algorithm equals the naive version's, on both sides of 30 items."""

import math
import random
from fractions import Fraction

import naive
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs import (
    LINKAGES,
    METHODS,
    METRICS,
    assert_pastes_into_doctest,
    grids,
    methods,
    metrics,
    rules,
)

import clusterkit as ck


def assert_same(ours, theirs, points):
    """Up to 30 items a field is the nearest float. Above, it is within the noise."""
    theirs = list(map(float, theirs))
    noise = 1e-13 * max(abs(x) for point in points for x in point) * (1 + max(theirs, default=0))
    assert list(ours) == (theirs if len(points) <= 30 else pytest.approx(theirs, abs=abs(noise)))


def same_kmeans(points, seeds, metric, rule, max_epochs=None):
    trace = ck.kmeans(points, seeds=seeds, metric=metric, tie_break=rule, max_epochs=max_epochs)
    exact, exact_seeds = list(map(naive.exact, points)), list(map(naive.exact, seeds))
    (epochs,) = naive.kmeans(exact, exact_seeds, metric, max_epochs, rule)
    assert [e.assignment for e in trace.epochs] == [e["assignment"] for e in epochs]
    for ours, theirs in zip(trace.epochs, epochs):
        for row, squares in zip(ours.distances, theirs["squares"], strict=True):
            assert_same(row, map(naive.root, squares), points)
        for centroid, expected in zip(ours.centroids, theirs["centroids"], strict=True):
            assert_same(centroid, expected, points)
        assert_same([float(ours.sse)], [theirs["sse"]], points)
    assert [(tie.step, tie.options, tie.chosen) for tie in trace.ties] == [
        (number, tied, chosen)
        for number, epoch in enumerate(epochs, 1)
        for tied, chosen in zip(epoch["options"], epoch["assignment"])
        if len(tied) > 1
    ]
    return trace


def same_nearest_neighbour(points, t, metric, rule):
    trace = ck.nearest_neighbour(points, float(t), metric=metric, tie_break=rule)
    (steps,) = naive.nearest_neighbour(list(map(naive.exact, points)), Fraction(t), metric, rule)
    assert trace.assignment == [step["cluster"] for step in steps]
    for ours, theirs in zip(trace.steps, steps):
        assert_same(ours.distances, map(naive.root, theirs["squares"]), points)
        assert_same([ours.distance or 0], [min(ours.distances, default=0)], points)
        assert ours.joined == theirs["joined"]
        assert not ours.joined or ours.nearest in ours.clusters[theirs["cluster"]]
    assert [(tie.step, tie.options, tie.chosen) for tie in trace.ties] == [
        (number, step["options"], step["cluster"])
        for number, step in enumerate(steps, 1)
        if len(step["options"]) > 1
    ]
    return trace


def same_agglomerative(points, linkage, metric, rule):
    trace = ck.agglomerative(dict(enumerate(points)), linkage, metric=metric, tie_break=rule)
    (merges,) = naive.agglomerative(list(map(naive.exact, points)), linkage, metric, rule)
    assert_same(trace.heights, [merge["height"] for merge in merges], points)
    for ours, theirs in zip(trace.merges, merges):
        assert ((ours.left, ours.right), ours.clusters) == (theirs["pair"], theirs["clusters"])
        upper = [x for n, row in enumerate(ours.matrix.rows) for x in row[n + 1 :]]
        assert_same(upper, theirs["upper"], points)
    assert [(tie.step, tie.options, tie.chosen) for tie in trace.ties] == [
        (number, merge["options"], merge["pair"])
        for number, merge in enumerate(merges, 1)
        if len(merge["options"]) > 1
    ]
    for level in trace.levels:
        above = [n for n, height in enumerate(trace.heights) if height > level.height + 1e-9]
        assert level.k == len(points) - min(above, default=len(merges))
    return trace


@given(grids(), metrics, rules, st.sampled_from([None, 1, 2]))
def test_kmeans(grid, metric, rule, max_epochs):
    trace = same_kmeans(grid[0], grid[1], metric, rule, max_epochs)
    assert_pastes_into_doctest(trace.text(full=True))
    assert trace.check(trace.clusters, centroids=trace.centroids, sse=trace.sse).trace is trace


@given(grids(), metrics, rules, st.integers(0, 3))
def test_nearest_neighbour(grid, metric, rule, reach):
    trace = same_nearest_neighbour(grid[0], reach * grid[2], metric, rule)
    assert_pastes_into_doctest(str(trace))


@given(grids(8), methods, rules)
def test_agglomerative(grid, method, rule):
    trace = same_agglomerative(grid[0], *method, rule)
    assert_pastes_into_doctest(str(trace))
    again = ck.agglomerative(trace.matrix, method[0], tie_break=rule)
    assert again.linkage_matrix() == trace.linkage_matrix()


def crowd(seed, count):
    """Return points on a small decimal grid, and a tie rule."""
    draw = random.Random(f"{seed} {count}")
    origin, width = draw.choice([0, -0.2, 2000]), draw.choice([1, 2, 2, 3])
    grid = [round(origin + n / 10, 1) for n in range(6)]
    points = [tuple(draw.choices(grid, k=width)) for _ in range(count)]
    return points, draw.choice(["first", "last"])


@pytest.mark.parametrize("count", [30, 31])
@pytest.mark.parametrize(("linkage", "metric"), METHODS)
def test_agglomerative_either_side_of_thirty(linkage, metric, count):
    points, rule = crowd(linkage + metric, count)
    assert same_agglomerative(points, linkage, metric, rule).ties


@pytest.mark.parametrize("count", [30, 31, 45, 60])
@pytest.mark.parametrize("metric", METRICS)
def test_the_other_two_either_side_of_thirty(metric, count):
    points, rule = crowd(metric, count)
    same_kmeans(points, sorted(set(points))[::2][:3], metric, rule)
    same_nearest_neighbour(points, "0.01" if metric == "squared" else "0.1", metric, rule)


@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_long_floats_of_very_different_sizes(metric):
    draw = random.Random(1)
    points = [tuple(draw.gauss(0, size) for size in (1e-6, 1, 3, 1e-30)) for _ in range(12)]
    assert same_kmeans(points, points[:3], metric, "first").converged
    for linkage in "single", "complete", "average":
        assert not same_agglomerative(points, linkage, metric, "first").ties


def test_differences_too_small_for_a_float_still_decide():
    big = 10**30
    assert ck.kmeans([0, big + 1, 2 * big], seeds=[0, 2 * big]).epochs[0].assignment == [0, 1, 1]
    for linkage in "single", "complete", "average":
        trace = ck.agglomerative([0, big + 1, 2 * big], linkage)
        assert trace.merges[0].left == [big + 1]
        assert not trace.ties
    microseconds = [17 * 10**14 + n for n in range(40)]
    assert len(ck.nearest_neighbour(microseconds, 0.5).clusters) == 40


@pytest.mark.parametrize("scale", [1e-30, 1, 1e30])
def test_the_noise_of_squared_distances_follows_their_scale(scale):
    line = [float(f"{2000 + n / 10}e{round(math.log10(scale))}") for n in [*range(39), 40]]
    assert len(ck.agglomerative(line, metric="squared").ties) == 37


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("gap", [1e-9, 0.1, 100.1, 10000.1])
def test_a_matrix_from_points_keeps_their_ties(metric, gap):
    line = [round(2000 + n * gap, 9) for n in range(40)]
    trace = ck.agglomerative(line, metric=metric)
    for data in ck.DistanceMatrix.from_points(line, metric), trace.matrix:
        assert len(ck.agglomerative(data).ties) == len(trace.ties) == 38


def test_a_tie_that_floats_would_break():
    trace = ck.kmeans([(0, 0), (0.1, 0.7)], seeds=[(0.2, 1.4), (0.6, 0.2), (0, 0)], max_epochs=1)
    assert [tie.options for tie in trace.ties] == [[0, 1, 2]]


def test_computed_floats_tie_within_their_noise():
    assert len(ck.agglomerative([n * math.pi for n in range(9)]).ties) == 7
    assert len(ck.agglomerative([(0.1,), (0.4,), (0.7,)], metric=math.dist).ties) == 1
    assert ck.DistanceMatrix([[1 - 0.7, 1 - 0.95], [1 / 3]]).rows[0] == [0, 0.3, 0.05]


def test_equal_means_of_different_roots_tie():
    # {A, B} is (sqrt(2) + sqrt(32))/2 from C, and (sqrt(8) + sqrt(18))/2 from D.
    matrix = ck.DistanceMatrix([[1, "sqrt(2)", "sqrt(8)"], ["sqrt(32)", "sqrt(18)"], [9]])
    trace = ck.agglomerative(matrix, "average")
    assert [tie.step for tie in trace.ties] == [2]
    assert "mean(1.41, 5.66) = 3.54" in str(trace)
    assert [tie.step for tie in ck.agglomerative(trace.merges[0].matrix).ties] == [1]


@pytest.mark.parametrize("copies", [1, 3])
def test_a_manhattan_cycle_stops(copies):
    points = [(0, 0, 0, -1)] * 5 + [(0, 0, 0, 1)] * 5 + [(4, 0, 0, 0), (0, 4, 0, 0), (0, 0, 4, 0)]
    trace = same_kmeans(points * copies, [(0, 0, 0, -1), (0, 0, 0, 2)], "manhattan", "first", 50)
    assert str(trace).count("Stopped in a cycle: epoch 4 would repeat epoch 2.") == 1
    assert not trace.converged


@pytest.mark.parametrize("linkage", LINKAGES)
def test_a_merge_may_lower_the_minimum_of_an_earlier_row(linkage):
    points = [(13, 8), (20, 13), (1, 0), (13, 17), (2, 8), (0, 0)]
    assert len(same_agglomerative(points, linkage, "euclidean", "first").merges) == 5


def test_centroids_that_move_only_by_noise_have_not_moved():
    points = [0.1, 0.2, 5.1, 5.2] * 9
    assert math.fsum([0.1, 0.2] * 9) / 18 != 0.15
    assert len(ck.kmeans(points, seeds=[0.15, 5.15]).epochs) == 1
