"""`check` says right exactly when some way of breaking the ties reaches the answer."""

import math
import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, chain, combinations, islice, permutations, product, takewhile

import naive
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from inputs import METRICS, grids, linkages, methods, metrics, rules, said

import clusterkit as ck
from clusterkit.checking import judging

randoms = st.randoms(use_true_random=True)


@pytest.fixture(autouse=True)
def no_slips(monkeypatch):
    """Slips only add to a verdict's words, and trying them would be most of these tests' time."""
    monkeypatch.setattr(judging, "_slips", lambda run: [])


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


@given(grids(6), metrics, rules, st.sampled_from([None, 1, 2, 3]), randoms)
def test_kmeans(grid, metric, rule, max_epochs, draw):
    points, seeds = list(map(naive.exact, grid[0])), list(map(naive.exact, grid[1]))
    data, names = data_and_names(grid[0], draw)
    trace = ck.kmeans(data, seeds=seeds, metric=metric, tie_break=rule, max_epochs=max_epochs)
    runs = list(islice(naive.kmeans(points, seeds, metric, max_epochs, "any"), 2001))
    assume(len(runs) <= 2000)

    def agrees(verdict, fits, number):
        if any(fits(run[(number or 0) - 1]) for run in runs if len(run) >= (number or 0)):
            return bool(verdict)
        return not verdict or any(map(fits, naive.cycling(runs, seeds)))

    def has(clusters, sse=None):
        return lambda e: grouped(names, e["assignment"]) == clusters and sse in (None, e["sse"])

    for _ in range(8):
        number = draw.choice([None, draw.randint(1, len(draw.choice(runs)))])
        model, other = draw.choice(draw.choice(runs)), draw.choice(draw.choice(runs))
        clusters = grouped(names, perhaps_spoilt(model["assignment"], draw))
        verdict = trace.check(clusters, epoch=number)
        assert agrees(verdict, has(clusters), number)
        if verdict:
            assert grouped(names, verdict.trace.epochs[(number or 0) - 1].assignment) == clusters
            assert str(verdict.trace)
        sse = f"{other['sse'].numerator}/{other['sse'].denominator}"
        both = trace.check(clusters, sse=sse, epoch=number)
        assert agrees(both, has(clusters, other["sse"]), number)
        centroids = [[f"{x.numerator}/{x.denominator}" for x in c] for c in model["centroids"]]
        wanted = sorted(model["centroids"])
        verdict = trace.check(centroids=centroids, epoch=number)
        assert agrees(verdict, lambda e, wanted=wanted: sorted(e["centroids"]) == wanted, number)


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


@given(grids(6), methods, rules, randoms)
def test_agglomerative(grid, method, rule, draw):
    points, (linkage, metric) = grid[0], method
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
        below = takewhile(lambda merge: merge["height"] <= height, run)
        by_height = height is not None and len(list(below))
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
        answer = {"height": height, "merges": merges or None}
        is_right = any(holds(r, clusters, height, claims) for r in runs)
        pairs = [set(group) for group in dict(claims) if len(group) == 2]
        are_edges = len(pairs) == len(dict(claims)) and any(
            a & b for a, b in combinations(pairs, 2)
        )
        if are_edges and not is_right:
            assert not said(trace, clusters, **answer).startswith("Right")
            continue
        verdict = trace.check(clusters, **answer)
        assert bool(verdict) == is_right
        assert not verdict or verdict.trace.check(clusters, **answer).trace is verdict.trace
        assert "None" not in str(verdict)


def test_ties_within_a_manhattan_cycle():
    """A run that ends in a cycle ends on clusters that are not stable, and they are still right."""
    points = [(0, 0, 0, -1)] * 5 + [(0, 0, 0, 1)] * 5 + [(4, 0, 0, 0), (0, 4, 0, 0), (0, 0, 4, 0)]
    seeds = [(0, 0, 0, -1), (0, 0, 0, 1)]
    trace = ck.kmeans(points, seeds=seeds, metric="manhattan")
    runs = naive.kmeans(list(map(naive.exact, points)), seeds, "manhattan", None, "any")
    verdicts = [trace.check(run[-1]["assignment"]) for run in runs]
    assert all(verdicts)
    assert any(v.trace is not trace and not v.trace.converged for v in verdicts)


@given(grids(7), metrics, randoms)
def test_open_seeds(grid, metric, draw):
    """With k alone, two clusters are right if every item is nearest to its own cluster's mean."""
    points = list(map(naive.exact, dict.fromkeys(grid[0])))
    assignment = [0, 1, *(draw.randrange(2) for _ in points[2:])]
    if len(points) < 2:
        return
    groups = [[p for p, c in zip(points, assignment) if c == n] for n in (0, 1)]
    means = [tuple(sum(xs) / len(group) for xs in zip(*group)) for group in groups]
    squares = [[naive.squared(p, mean, metric) for mean in means] for p in points]
    stable = all(row[cluster] == min(row) for row, cluster in zip(squares, assignment))
    verdict = ck.kmeans(points, 2, metric=metric).check(assignment)
    own = ck.kmeans(points, 2, metric=metric).assignment  # which may have ended in a cycle
    assert bool(verdict) == (stable or grouped(points, own) == grouped(points, assignment))
    assert not verdict or grouped(points, verdict.trace.assignment) == grouped(points, assignment)
    if stable:
        rounded = [[f"{float(x):.{draw.choice([2, 5])}f}" for x in mean] for mean in means]
        assert ck.kmeans(points, 2, metric=metric).check(centroids=rounded)


@given(
    grids(6),
    methods,
    st.sampled_from(["1", "0.5", "0.1", "0.05"]),
    st.sampled_from(["count", "higher", "lower", "item", "nothing"]),
    randoms,
)
def test_a_triple_with_one_part_changed(grid, method, step, change, draw):
    """A height on a level is exact, however near a merge's height is to it."""
    step, points = Decimal(step), grid[0]
    unit = step * draw.choice([1, Decimal("0.7"), Decimal("1.02")])
    points = [[unit * round((x - points[0][0]) / float(grid[2])) for x in p] for p in points]
    names = "ABCDEF"[: len(points)]
    data = {name: tuple(point) for name, point in zip(names, points)}
    trace = ck.agglomerative(data, method[0], metric=method[1], level_step=float(step))
    number = draw.choice([n for n, level in enumerate(trace.levels) if level.merges or not n])
    level = trace.levels[number]
    assignment = perhaps_spoilt(level.assignment, draw) if change == "item" else level.assignment
    height = step * max(number + (change == "higher") - (change == "lower"), 0)
    k, clusters = level.k + (change == "count"), grouped(names, assignment)
    braced = ", ".join("{" + ", ".join(cluster) + "}" for cluster in clusters)

    def reaches(run):
        peaks = accumulate((merge["height"] for merge in run), max)
        states = [[[i] for i in range(len(names))], *(merge["clusters"] for merge in run)]
        state = states[sum(peak <= height for peak in peaks)]
        return clusters == [[names[i] for i in cluster] for cluster in state]

    runs = naive.agglomerative(list(map(naive.exact, points)), *method, "any")
    right = k == len(clusters) and any(map(reaches, runs))
    assert bool(trace.check(f"({height}, {k}, {braced})")) == right


@given(grids(7), metrics, st.sampled_from(["c", "m", "P"]), randoms)
def test_centroids_with_their_labels_swapped(grid, metric, letter, draw):
    """The seeds are items in any order. c2 is the second of them; P2 is an item, so is refused."""
    data = {f"P{n}": naive.exact(point) for n, point in enumerate(grid[0], 1)}
    by_point = {point: name for name, point in data.items()}
    seeds = draw.sample(list(by_point), min(len(grid[1]), len(by_point)))
    trace = ck.kmeans(data, seeds=[by_point[seed] for seed in seeds], metric=metric, max_epochs=1)
    runs = [run[0]["centroids"] for run in naive.kmeans([*data.values()], seeds, metric, 1, "any")]
    centroids = draw.sample(runs[0], len(seeds))
    exact = [", ".join(f"{x.numerator}/{x.denominator}" for x in c) for c in centroids]
    labelled = [f"{letter}{n} = ({text})" for n, text in enumerate(exact, 1)]
    answer = ", ".join(draw.sample(labelled, len(seeds)))
    if letter == "P":
        with pytest.raises(ValueError, match="write c1"):
            trace.check(centroids=answer)
    else:
        assert bool(trace.check(centroids=answer)) == (centroids in runs)


def far_scaled(p, q):
    """A user's Euclidean distance, in units that say nothing of the rounding."""
    return 1000 * math.dist(p, q)


@pytest.mark.parametrize("metric", [*METRICS, far_scaled])
def test_rounded_centroids_with_k_alone(metric):
    """They are right if they are those of any stable clusters, though rounding tips many items."""
    draw = random.Random(str(getattr(metric, "__name__", metric)))
    defined = "euclidean" if callable(metric) else metric
    for _ in range(12):
        k, width = draw.randint(2, 3), draw.randint(1, 2)
        points = [tuple(Fraction(draw.randint(10, 15), 10) for _ in range(width)) for _ in range(6)]
        if len(set(points)) < k:
            continue
        trace = ck.kmeans(points, k, metric=metric)
        every, stable = [], [list(map(naive.exact, trace.centroids))]
        for assignment in product([0], *[range(k)] * 5):
            groups = [[p for p, c in zip(points, assignment) if c == n] for n in range(k)]
            if all(groups):
                means = [tuple(sum(xs) / len(group) for xs in zip(*group)) for group in groups]
                squares = [[naive.squared(p, mean, defined) for mean in means] for p in points]
                every.append(means)
                if all(row[c] == min(row) for row, c in zip(squares, assignment)):
                    stable.append(means)
        for means in stable[:4] + draw.sample(every, 4):
            answer = [[f"{float(x):.1f}" for x in mean] for mean in means]
            typed = list(map(Fraction, chain(*answer)))
            orders = [chain(*order) for each in stable for order in permutations(each)]
            gaps = [max(abs(a - b) for a, b in zip(typed, order)) for order in orders]
            assert bool(trace.check(centroids=answer)) == (min(gaps) <= Fraction(1, 20))


def test_rounded_centroids_of_overlapping_clumps_get_a_verdict():
    draw = random.Random(5)
    middles = (5, 3.4, 1.5, 1.2), (5.9, 2.8, 4.3, 2.3), (6.6, 3, 5.6, 3)
    points = [[round(draw.gauss(x, 0.5), 1) for x in middle] for middle in middles * 50]
    trace = ck.kmeans(points, 3)
    for state in range(4):
        centroids = ck.kmeans(points, 3, random_state=state).centroids
        rounded = [[f"{x:.1f}" for x in centroid] for centroid in centroids]
        assert trace.check(centroids=rounded)
        rounded[0][0] = f"{centroids[0][0] + 0.4:.1f}"
        assert not trace.check(centroids=rounded)
