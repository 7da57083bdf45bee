"""Tutors pin the working in doctests, so it must stay as it was released, byte for byte."""

import random
from zlib import crc32

import pytest

import clusterkit as ck

CLUMPS = [(x, y) for x in (0, 1, 2, 3, 10, 11, 12, 30) for y in range(4)]


def test_the_summary_of_kmeans():
    assert (
        str(ck.kmeans(CLUMPS, seeds=[(0, 0), (3, 0)]))
        == """\
k-means: 32 items, k = 2, Euclidean distance
  epoch  moved        SSE
  1         32  2071.3333
  2          8       1151
  3          0       1151
Converged: no centroid moved in epoch 3.
  centroids  all data   K1     K2
  (size)           32   16     16
  x             8.625  1.5  15.75
  y               1.5  1.5    1.5
  SSE = 1151
This is a summary: .text(full=True) has every step."""
    )


def test_the_summary_of_nearest_neighbour():
    assert (
        str(ck.nearest_neighbour(CLUMPS, "sqrt(2)"))
        == """\
Nearest neighbour: 32 items, t = sqrt(2) = 1.41, Euclidean distance
Result: 3 clusters
  K1 = {(0, 0), (0, 1), (0, 2) and 13 more}
  K2 = {(10, 0), (10, 1), (10, 2) and 9 more}
  K3 = {(30, 0), (30, 1), (30, 2), (30, 3)}
This is a summary: .text(full=True) has every step."""
    )


def test_the_summary_of_agglomerative():
    assert (
        str(ck.agglomerative(CLUMPS, "complete"))
        == """\
Agglomerative: 32 items, complete link, Euclidean distance
The last 10 of 31 merges:
  merge  height  sizes joined  clusters left
  22       1.41         2 + 2             10
  23       2.24         4 + 2              9
  24       2.24         4 + 2              8
  25          3         2 + 2              7
  26       3.16         4 + 4              6
  27       3.16         4 + 4              5
  28       3.61         6 + 6              4
  29       4.24         8 + 8              3
  30      12.37       16 + 12              2
  31      30.15        28 + 4              1
23 ties: see .ties.
This is a summary: .text(full=True) has every step."""
    )


def drawn(kind, count):
    """Return points with ties among them, and a threshold that some distances equal."""
    draw = random.Random(f"{kind} {count}")
    width, unit = {"line": (1, 1), "plane": (2, 1), "decimal": (2, 0.1), "wide": (22, 1)}[kind]
    top = 2 if kind == "wide" else count
    points = [
        [round(unit * draw.randint(-top, top), 1) for _ in range(width)] for _ in range(count)
    ]
    names = [f"P{n}" if n % 5 else f"a long name {n}" for n in range(count)]
    return dict(zip(names, map(tuple, points))), 3 * unit


def every_text(trace, parts):
    texts = [str(trace), trace.text(decimals=3), *map(str, parts[:4] + parts[-3:] + trace.ties[:3])]
    return [*texts, trace.text(full=True)]


def kmeans_texts(data, threshold):
    count = len(data)
    for options in (
        {"k": 3},
        {"k": count // 2 - 2, "metric": "manhattan", "max_epochs": 2, "tie_break": "last"},
        {"k": 2, "init": "gaussian", "metric": "chebyshev"},
        {"initial_clusters": [n * n % 7 % 2 for n in range(count)], "metric": "squared"},
    ):
        trace = ck.kmeans(data, **options)
        yield from every_text(trace, trace.epochs)


def nearest_neighbour_texts(data, threshold):
    for t, metric in (threshold, "manhattan"), ("sqrt(5)", None), (threshold / 7, None):
        trace = ck.nearest_neighbour(data, t, metric=metric)
        yield from every_text(trace, trace.steps)


def agglomerative_texts(data, threshold):
    methods = [("single", None), ("average", threshold), ("weighted", None), ("centroid", None)]
    for linkage, step in methods if len(data) < 30 else methods[:2]:
        trace = ck.agglomerative(data, linkage, level_step=step)
        texts = [str(trace), trace.text(decimals=3), str(trace.cut(len(data) // 2).dendrogram())]
        yield from texts + list(map(str, trace.levels[:3] + trace.levels[-2:] + trace.ties[:3]))
    yield ck.agglomerative(data, "complete").text(full=True)


# The CRC of what version 3.0 printed. If one fails, compare the two versions' texts to see why.
RELEASED = {
    (kmeans_texts, "line", 9): 559294880,
    (kmeans_texts, "plane", 9): 833526335,
    (kmeans_texts, "decimal", 9): 3179668424,
    (kmeans_texts, "line", 33): 62917604,
    (kmeans_texts, "plane", 33): 4289082231,
    (kmeans_texts, "decimal", 33): 3551250942,
    (kmeans_texts, "wide", 31): 631182968,
    (nearest_neighbour_texts, "line", 9): 2270251167,
    (nearest_neighbour_texts, "plane", 9): 1200482331,
    (nearest_neighbour_texts, "decimal", 9): 1153261272,
    (nearest_neighbour_texts, "line", 33): 1398879406,
    (nearest_neighbour_texts, "plane", 33): 2244441955,
    (nearest_neighbour_texts, "decimal", 33): 3084896825,
    (agglomerative_texts, "line", 9): 1777334301,
    (agglomerative_texts, "plane", 9): 3208914031,
    (agglomerative_texts, "decimal", 9): 997324172,
    (agglomerative_texts, "line", 33): 720427590,
    (agglomerative_texts, "plane", 33): 2097959269,
    (agglomerative_texts, "decimal", 33): 992244792,
}


@pytest.mark.parametrize(("texts", "kind", "count"), RELEASED)
def test_the_working_is_as_it_was_released(texts, kind, count):
    assert crc32("\n".join(texts(*drawn(kind, count))).encode()) == RELEASED[texts, kind, count]
