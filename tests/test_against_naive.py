"""Every step of every algorithm equals the naive version's."""

import random
from fractions import Fraction

import naive
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs import assert_pastes_into_doctest, grids, linkages, metrics, rules

import clusterkit as ck
from clusterkit.basics.numerals import scaled


def roots(squares):
    return [float(naive.root(square)) for square in squares]


def same_kmeans(points, seeds, metric, rule, max_epochs=None):
    options = {"metric": metric, "tie_break": rule, "max_epochs": max_epochs}
    exact_seeds = [naive.exact(seed) for seed in seeds]
    trace = ck.kmeans(points, seeds=exact_seeds, **options)
    exact = [naive.exact(point) for point in points]
    (epochs,) = naive.kmeans(exact, exact_seeds, metric, max_epochs, rule)
    assert len(trace.epochs) == len(epochs)
    for ours, theirs in zip(trace.epochs, epochs):
        assert ours.assignment == theirs["assignment"]
        assert ours.distances == [roots(row) for row in theirs["squares"]]
        assert ours.centroids == [tuple(map(float, c)) for c in theirs["centroids"]]
        assert float(ours.sse) == float(theirs["sse"])
    assert [(tie.step, tie.options, tie.chosen) for tie in trace.ties] == [
        (number, tied, chosen)
        for number, epoch in enumerate(epochs, 1)
        for tied, chosen in zip(epoch["options"], epoch["assignment"])
        if len(tied) > 1
    ]
    return trace


def same_agglomerative(points, linkage, metric, rule):
    trace = ck.agglomerative(dict(enumerate(points)), linkage, metric=metric, tie_break=rule)
    exact = [naive.exact(point) for point in points]
    (merges,) = naive.agglomerative(exact, linkage, metric, rule)
    assert trace.heights == [float(merge["height"]) for merge in merges]
    for ours, theirs in zip(trace.merges, merges):
        clusters = theirs["clusters"]
        assert ((ours.left, ours.right), ours.clusters) == (theirs["pair"], clusters)
        assert ours.matrix.rows == [
            [float(naive.between(exact, a, b, linkage, metric)) * (a != b) for b in clusters]
            for a in clusters
        ]
    assert [(tie.step, tie.options, tie.chosen) for tie in trace.ties] == [
        (number, merge["options"], merge["pair"])
        for number, merge in enumerate(merges, 1)
        if len(merge["options"]) > 1
    ]
    for level in trace.levels:
        assert level.k == len(points) - sum(height <= level.height for height in trace.heights)
    return trace


@given(grids(), metrics, rules, st.sampled_from([None, 1, 2]))
def test_kmeans(grid, metric, rule, max_epochs):
    trace = same_kmeans(grid[0], grid[1], metric, rule, max_epochs)
    assert_pastes_into_doctest(trace.text(full=True))
    assert trace.check(trace.clusters, centroids=trace.centroids, sse=trace.sse).trace is trace


@given(grids(), metrics, rules, st.integers(0, 3))
def test_nearest_neighbour(grid, metric, rule, reach):
    points, _, step = grid
    trace = ck.nearest_neighbour(points, float(reach * step), metric=metric, tie_break=rule)
    exact = [naive.exact(point) for point in points]
    (steps,) = naive.nearest_neighbour(exact, Fraction(reach * step), metric, rule)
    assert trace.assignment == [step["cluster"] for step in steps]
    for ours, theirs in zip(trace.steps, steps):
        assert (ours.distances, ours.joined) == (roots(theirs["squares"]), theirs["joined"])
        assert ours.distance == min(ours.distances, default=None)
        assert not ours.joined or ours.nearest in ours.clusters[theirs["cluster"]]
    assert [(tie.step, tie.options, tie.chosen) for tie in trace.ties] == [
        (number, step["options"], step["cluster"])
        for number, step in enumerate(steps, 1)
        if len(step["options"]) > 1
    ]
    assert_pastes_into_doctest(str(trace))


@given(grids(8), linkages, metrics, rules)
def test_agglomerative(grid, linkage, metric, rule):
    trace = same_agglomerative(grid[0], linkage, metric, rule)
    assert_pastes_into_doctest(str(trace))
    again = ck.agglomerative(trace.matrix, linkage, tie_break=rule)
    assert again.linkage_matrix() == trace.linkage_matrix()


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
        assert trace.merges[0].left == [big + 1] and not trace.ties


def test_a_tie_that_floats_would_break():
    trace = ck.kmeans([(0, 0), (0.1, 0.7)], seeds=[(0.2, 1.4), (0.6, 0.2), (0, 0)], max_epochs=1)
    assert [tie.options for tie in trace.ties] == [[0, 1, 2]]


def test_equal_means_of_different_roots_tie():
    # {A, B} is (sqrt(2) + sqrt(32))/2 from C, and (sqrt(8) + sqrt(18))/2 from D.
    matrix = ck.DistanceMatrix([[1, "sqrt(2)", "sqrt(8)"], ["sqrt(32)", "sqrt(18)"], [9]])
    trace = ck.agglomerative(matrix, "average")
    assert [tie.step for tie in trace.ties] == [2] and "sqrt(12.5)" in str(trace)
    assert [tie.step for tie in ck.agglomerative(trace.merges[0].matrix).ties] == [1]


floats = st.floats(-1e20, 1e20).filter(lambda x: x == 0 or abs(x) > 1e-30)
short = st.builds(lambda n, p: n / 10**p, st.integers(-(10**16), 10**16), st.integers(0, 11))
whole = st.integers(-(2**70), 2**70)


@given(
    st.one_of(*(st.lists(kind) for kind in (floats, short, whole, short | whole))), st.booleans()
)
def test_the_quick_ways_of_reading_numbers_read_what_was_typed(values, as_text):
    values = [0] * 50 + values
    numerators, scale = scaled(list(map(str, values)) if as_text else values, str)
    assert [Fraction(n, scale) for n in numerators] == list(naive.exact(values))
