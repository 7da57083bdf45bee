"""`check` says right exactly when some way of breaking the ties reaches the answer."""

from collections import Counter
from fractions import Fraction
from itertools import chain

import naive
from hypothesis import given
from hypothesis import strategies as st
from inputs import grids, linkages, metrics, rules

import clusterkit as ck

randoms = st.randoms(use_true_random=True)


def data_and_names(points, draw):
    """Name the points by value, so that duplicates share a name, or by letter."""
    letters = "ABCDEFGH"[: len(points)]
    return draw.choice([(points, points), (dict(zip(letters, points)), letters)])


def grouped(names, assignment):
    groups = [sorted(n for n, c in zip(names, assignment) if c == i) for i in set(assignment)]
    return sorted(groups)


def perhaps_spoilt(assignment, draw):
    assignment = list(assignment)
    if draw.random() < 0.5:
        assignment[draw.randrange(len(assignment))] = draw.randrange(max(assignment) + 2)
    return assignment


@given(grids(6), metrics, rules, st.sampled_from([None, 1, 2]), randoms)
def test_kmeans(grid, metric, rule, max_epochs, draw):
    points, seeds = grid[0], [naive.exact(seed) for seed in grid[1]]
    data, names = data_and_names(points, draw)
    trace = ck.kmeans(data, seeds=seeds, metric=metric, tie_break=rule, max_epochs=max_epochs)
    runs = list(naive.kmeans(list(map(naive.exact, points)), seeds, metric, max_epochs, "any"))
    for _ in range(8):
        number = draw.choice([None, draw.randint(1, len(draw.choice(runs)))])
        epochs = [run[(number or 0) - 1] for run in runs if len(run) >= (number or 0)]
        model, other = draw.choice(draw.choice(runs)), draw.choice(epochs)
        clusters = grouped(names, perhaps_spoilt(model["assignment"], draw))
        verdict = trace.check(clusters, epoch=number)
        fitting = [e for e in epochs if grouped(names, e["assignment"]) == clusters]
        assert bool(verdict) == bool(fitting)
        if verdict:
            assert grouped(names, verdict.trace.epochs[(number or 0) - 1].assignment) == clusters
        sse = f"{other['sse'].numerator}/{other['sse'].denominator}"
        both = trace.check(clusters, sse=sse, epoch=number)
        assert bool(both) == any(e["sse"] == other["sse"] for e in fitting)
        if points[0][0] < 1e8:  # near 1e9, float noise would forgive small differences
            centroids = [[f"{x.numerator}/{x.denominator}" for x in c] for c in model["centroids"]]
            verdict = trace.check(centroids=centroids, epoch=number)
            assert bool(verdict) == any(e["centroids"] == model["centroids"] for e in epochs)


@given(grids(8), metrics, rules, randoms)
def test_nearest_neighbour(grid, metric, rule, draw):
    points, _, step = grid
    data, names = data_and_names(points, draw)
    trace = ck.nearest_neighbour(data, step, metric=metric, tie_break=rule)
    runs = naive.nearest_neighbour(list(map(naive.exact, points)), Fraction(step), metric, "any")
    assignments = [[step["cluster"] for step in run] for run in runs]
    for _ in range(8):
        assignment = perhaps_spoilt(draw.choice(assignments), draw)
        clusters = grouped(names, assignment)
        verdict = trace.check(draw.choice([clusters, assignment]))
        assert bool(verdict) == any(grouped(names, a) == clusters for a in assignments)
        assert not verdict or grouped(names, verdict.trace.assignment) == clusters


@given(grids(6), linkages, metrics, rules, randoms)
def test_agglomerative(grid, linkage, metric, rule, draw):
    points = grid[0]
    data, names = data_and_names(points, draw)
    trace = ck.agglomerative(data, linkage, metric=metric, tie_break=rule)
    runs = list(naive.agglomerative(list(map(naive.exact, points)), linkage, metric, "any"))
    agrees_on_trees(trace, runs, names, draw)


@given(st.integers(4, 6), linkages, rules, randoms)
def test_agglomerative_on_matrices(size, linkage, rule, draw):
    """Unlike a grid, a matrix often has three items that are all equally far apart."""
    upper = [[draw.choice([1, 1, 2, 3, 5]) for _ in range(n)] for n in range(size - 1, 0, -1)]
    matrix = ck.DistanceMatrix(upper, [*"ABCDEF"[:size]])
    runs = list(naive.agglomerative(range(size), linkage, matrix.rows, "any"))
    agrees_on_trees(ck.agglomerative(matrix, linkage, tie_break=rule), runs, matrix.labels, draw)


def agrees_on_trees(trace, runs, names, draw):
    def state(run, done):
        clusters = run[done - 1]["clusters"] if done else [[i] for i in range(len(names))]
        return [next(c for c, m in enumerate(clusters) if i in m) for i in range(len(names))]

    def formed(run):
        return [(tuple(sorted(names[i] for i in chain(*m["pair"]))), m["height"]) for m in run]

    def holds(run, clusters, height, claims):
        if Counter(claims) - Counter(formed(run)):
            return False
        if clusters is None:
            return True
        by_height = height is not None and sum(merge["height"] <= height for merge in run)
        done = len(names) - len(clusters) if height is None else by_height
        return grouped(names, state(run, done)) == clusters

    for _ in range(10):
        run = draw.choice(runs)
        pool = formed(run) + formed(draw.choice(runs))
        claims = draw.sample(pool, draw.randint(0, min(3, len(pool))))
        spoilt = perhaps_spoilt(state(run, draw.randrange(len(names))), draw)
        clusters = None if claims and draw.random() < 0.5 else grouped(names, spoilt)
        height = draw.choice([None, draw.choice(pool)[1]]) if clusters and pool else None
        merges = [(list(group), f"{float(h):.15e}") for group, h in claims]
        verdict = trace.check(clusters, height=height, merges=merges or None)
        assert bool(verdict) == any(holds(r, clusters, height, claims) for r in runs)
        assert (
            verdict.trace.check(clusters, height=height, merges=merges or None).trace
            is (verdict.trace)
            or not verdict
        )
        assert "None" not in str(verdict)
