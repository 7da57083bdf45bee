"""Measure the speed targets as ratios within one run: python tests/benchmark.py

It needs the `dev` and `bench` extras, takes some minutes, and is not collected by pytest. The
target for scikit-learn assumes pandas, which it imports if it can. Peak memory is read with the
`resource` module, which Windows lacks.
"""

import compileall
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from math import dist, inf, isqrt
from pathlib import Path

import clusterkit as ck

EIGHT = [(2, 10), (2, 5), (8, 4), (5, 8), (7, 5), (6, 4), (1, 2), (4, 9)]
HOMEWORK = {
    "clusterkit": """
from clusterkit import agglomerative, kmeans
print(kmeans(points, seeds=seeds), agglomerative(points, "complete"))
""",
    "SciPy": """
import numpy as np
from scipy.cluster import hierarchy, vq
points = np.array(points, float)
print(vq.kmeans2(points, np.array(seeds, float)), hierarchy.linkage(points, "complete"))
""",
    "scikit-learn": """
from sklearn.cluster import AgglomerativeClustering, KMeans
print(KMeans(3, init=seeds, n_init=1).fit(points).labels_)
print(AgglomerativeClustering(linkage="complete").fit(points).children_)
""",
}
ARFF_OURS = """
from clusterkit import agglomerative, kmeans, read_arff
data = read_arff(path).normalised()
print(kmeans(data, 2), agglomerative(data, "complete"))
"""
ARFF_SCIPY = """
import numpy as np
from scipy.cluster import hierarchy, vq
from scipy.io import arff
data = np.array(arff.loadarff(path)[0].tolist())
data = (data - data.min(0)) / np.ptp(data, axis=0)
print(vq.kmeans2(data, data[:2]), hierarchy.linkage(data, "complete"))
"""
MEMORY = """
import random, resource, sys, clusterkit
clusterkit.agglomerative([(random.random(), random.random()) for _ in range(2000)])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e6 if sys.platform == "darwin" else 1e3))
"""


def cloud(count, dimensions=2):
    """Five overlapping clumps of full-length floats."""
    draw = random.Random(count)
    centres = [[draw.uniform(0, 6) for _ in range(dimensions)] for _ in range(5)]
    return [tuple(draw.gauss(x, 1) for x in draw.choice(centres)) for _ in range(count)]


def rounded(points, places):
    return [tuple(round(x, places) for x in point) for point in points]


def bare_kmeans(points, centroids):
    while True:
        clusters = [[] for _ in centroids]
        for point in points:
            distances = [dist(point, centroid) for centroid in centroids]
            clusters[distances.index(min(distances))].append(point)
        moved = [tuple(sum(axis) / len(c) for axis in zip(*c)) for c in clusters]
        if moved == centroids:
            return centroids
        centroids = moved


def bare_nearest_neighbour(points, t):
    clusters = [0]
    for item, point in enumerate(points[1:], 1):
        distances = [dist(point, other) for other in points[:item]]
        least = min(distances)
        clusters.append(clusters[distances.index(least)] if least <= t else item)


def bare_linkage(points, linkage):
    """The quadratic nearest-neighbour-chain algorithm."""
    table = [[dist(p, q) for q in points] for p in points]
    for i, row in enumerate(table):
        row[i] = inf
    sizes, chain = dict.fromkeys(range(len(points)), 1), []
    while len(sizes) > 1:
        chain = chain or [next(iter(sizes))]
        a = chain[-1]
        b = table[a].index(min(table[a]))
        if b not in chain[-2:]:
            chain.append(b)
            continue
        del chain[-2:]
        m, n = sizes[a], sizes.pop(b)
        sizes[a] += n
        for c in sizes:
            x, y = table[a][c], table[b][c]
            new = max(x, y) if linkage == "complete" else (m * x + n * y) / (m + n)
            table[a][c] = table[c][a] = new
            table[c][b] = inf


def python(code):
    return subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout


def printed(algorithm, *arguments):
    return lambda: str(algorithm(*arguments))


def kmeans_fields(points, seeds):
    trace = ck.kmeans(points, seeds=seeds)
    return trace.assignment, trace.centroids


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def compare(name, target, first, second, repeats=3, per=1):
    """Print the ratio of the best times, taken in turn so that drift hits both alike."""
    a, b = map(min, zip(*[(seconds(first), seconds(second)) for _ in range(repeats)]))
    print(f"{name:58} {a / b / per:6.1f}  {target:7} {a * 1e3:7.0f} ms {b * 1e3:7.0f} ms")
    return a / b


def whole_processes():
    compileall.compile_dir(Path(ck.__file__).parent, quiet=1)  # as pip has done for the peers
    given = f"points = {EIGHT}; seeds = {EIGHT[::3]}"
    ours = partial(python, given + HOMEWORK["clusterkit"])
    for peer, target in ("SciPy", ">= 6"), ("scikit-learn", "~ 20"):
        compare(
            f"homework: {peer} / ours", target, partial(python, given + HOMEWORK[peer]), ours, 25
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample.arff")
        ck.Dataset([*"abcdefghi"], rounded(cloud(214, 9), 2)).save(path)
        jobs = [partial(python, f"path = {str(path)!r}{code}") for code in (ARFF_SCIPY, ARFF_OURS)]
        compare("ARFF, 214 by 9: SciPy / ours", ">= 4", *jobs, 9)


def bare_loops():
    for count, dimensions, k in (600, 2, 3), (20_000, 8, 5):
        points = cloud(count, dimensions)
        jobs = [partial(job, points, points[:k]) for job in (kmeans_fields, bare_kmeans)]
        compare(f"k-means, {count:,} by {dimensions}: ours / bare", "<= 3", *jobs, 5)
    apart = [tuple(x + 50 * (i % 5) for x in point) for i, point in enumerate(points)]
    jobs = [partial(job, apart, apart[:5]) for job in (kmeans_fields, bare_kmeans)]
    compare("the same, over in two epochs", "", *jobs)
    for dimensions in 2, 8:
        points, size = cloud(2000, dimensions), f"2,000 by {dimensions}: ours / bare"
        for linkage, target in ("complete", "<= 2"), ("average", ""):
            jobs = [partial(job, points, linkage) for job in (ck.agglomerative, bare_linkage)]
            compare(f"{linkage} link, {size}", target, *jobs)
        jobs = [partial(job, points, 1) for job in (ck.nearest_neighbour, bare_nearest_neighbour)]
        compare(f"nearest neighbour, {size}", "", *jobs)


def wide_data_and_fields():
    table = ck.Dataset([f"c{n}" for n in range(40)], cloud(400, 40)).normalised()
    bare = partial(bare_linkage, [tuple(map(float, row)) for row in table.rows], "complete")
    ours = partial(ck.agglomerative, table, "complete"), partial(ck.nearest_neighbour, table, 1)
    compare("400 by 40: complete link / bare", "<= 2", ours[0], bare, 5)
    compare("400 by 40: nearest neighbour / bare complete link", "<= 1", ours[1], bare, 5)
    traces, run = [ck.kmeans(table, 5) for _ in range(5)], partial(ck.kmeans, table, 5)

    def distances():
        return [epoch.distances for epoch in traces.pop().epochs]

    compare("400 by 40: every epoch's distances / the run", "<= 2", distances, run, 5)
    run = partial(ck.agglomerative, cloud(600), "complete")
    trees = [run() for _ in range(3)]

    def matrices():
        tree = trees.pop()
        return [tree.cut(k).matrix.rows for k in range(1, 11)]

    compare("600 by 2: ten cuts' matrices / the run", "<= 10", matrices, run)


def thirty_items():
    """The largest exact size: run, print, and mark a wrong answer, which tries every slip."""
    points, wrong = rounded(cloud(30), 2), [n % 3 for n in range(30)]

    def homework(linkage):
        tree = ck.agglomerative(points, linkage)
        return str(tree), tree.check(wrong)

    for linkage in "single", "complete", "average", "weighted", "centroid", "ward":
        best = min(seconds(partial(homework, linkage)) for _ in range(3))
        print(f"30 items, {linkage} link, printed and checked: {best * 1e3:.0f} ms")


def ties_and_growth():
    tied = {"grid": [divmod(i, 30) for i in range(900)], "equal": [(1, 1)] * 900}
    for linkage in "single", "complete", "average":
        for name, points in tied.items():
            jobs = [printed(ck.agglomerative, data, linkage) for data in (points, cloud(900))]
            compare(f"{linkage} link, 900 points: {name} / random", "<= 3", *jobs)
    large, small = cloud(20_000), cloud(2000)
    epochs = len(ck.kmeans(large, 3).epochs) / len(ck.kmeans(small, 3).epochs)
    jobs = [printed(ck.kmeans, data, 3) for data in (large, small)]
    compare("k-means, per epoch: 20,000 / 2,000", "<= 15", *jobs, per=epochs)
    # Memory caches slow the bare loops too, so growth is held against theirs.
    for algorithm, bare, option in (
        (ck.nearest_neighbour, bare_nearest_neighbour, 1),
        (ck.agglomerative, bare_linkage, "complete"),
    ):
        sizes = small, cloud(200)
        growth = compare(
            f"{bare.__name__}: 2,000 / 200", "", *(partial(bare, data, option) for data in sizes)
        )
        jobs = [printed(algorithm, data, option) for data in sizes]
        compare(
            f"{algorithm.__name__}: 2,000 / 200, over the bare loop's", "<= 1.5", *jobs, per=growth
        )


def hard_questions(count):
    """Yield the questions, each with an answer, on which `check` was found to be slowest."""
    names = [f"P{n}" for n in range(count)]
    on_an_axis = [(0, 0, 0, n * n) for n in range(count)]
    around_it = [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0)]
    for name, metric in ("Euclidean", None), ("own metric", dist):
        run = partial(ck.kmeans, on_an_axis, seeds=around_it, metric=metric)
        yield f"three tied seeds, {name}, a wrong SSE", run, lambda _: {"sse": 1}
    run = partial(ck.kmeans, [(0, n) for n in range(count)], seeds=[(1, 0), (-1, 0)], max_epochs=1)
    yield "two tied seeds, a wrong SSE", run, lambda _: {"sse": 1}
    grid = dict(zip(names, [divmod(n, isqrt(count)) for n in range(count)]))
    shuffled = dict(random.Random(1).sample(list(grid.items()), count))
    other = ck.nearest_neighbour(shuffled, 1, tie_break="last").assignment
    run = partial(ck.nearest_neighbour, shuffled, 1)
    yield "nearest neighbour, one item astray", run, lambda _: {"clusters": [*other[:-1], count]}
    run = partial(ck.agglomerative, grid, "weighted")
    yield "a grid, a wrong height", run, lambda _: {"merges": [(names, 999)]}
    if count <= 300:
        all_but_one = ck.DistanceMatrix([[1] * n for n in range(count - 1, 1, -1)] + [[2]], names)
        run = partial(ck.agglomerative, all_but_one, "weighted")
        yield "all but one pair tied, a wrong height", run, lambda _: {"merges": [(names, 3)]}
    run = partial(ck.agglomerative, [n * n for n in range(count)])
    yield "every merge of a chain", run, lambda trace: {"merges": trace.merges}


def slowest_checks():
    for count in 10, 30, 300, 3000:
        timings = []
        for name, run, answer in hard_questions(count):
            start = time.perf_counter()
            trace = run()
            ran = time.perf_counter() - start
            with suppress(RuntimeError):
                trace.check(**answer(trace))
            timings.append((time.perf_counter() - start - ran, ran, name))
        checked, ran, name = max(timings)
        target = "<= 5 s" if count < 3000 else "<= twice the run"
        print(
            f"slowest check, {count:,} items: {checked:.1f} s ({target}); run {ran:.2f} s; {name}"
        )


def compiled_libraries():
    from scipy.cluster.hierarchy import linkage
    from sklearn.cluster import KMeans

    jobs = [partial(job, cloud(2000), "complete") for job in (ck.agglomerative, linkage)]
    compare("complete link, 2,000 by 2: ours / SciPy", "", *jobs)
    points = cloud(20_000, 8)
    theirs = partial(KMeans(5, init=points[:5], n_init=1, tol=0).fit, points)
    ours = partial(kmeans_fields, points, points[:5])
    compare("k-means, 20,000 by 8: ours / scikit-learn", "", ours, theirs)


if __name__ == "__main__":
    # First, because a child process starts with its parent's peak.
    print(f"peak memory, single link on 2,000 points: {float(python(MEMORY)):.0f} MB (<= 300)")
    whole_processes()
    bare_loops()
    wide_data_and_fields()
    thirty_items()
    ties_and_growth()
    slowest_checks()
    compiled_libraries()
