"""In every documented form, a trace's own result is Right, and with any one slip it is not.

A *form* writes a result as the arguments of `check`. It passes each name, number and key through a
`Pen`, which can be told to slip on one of them.
"""

import random
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from conftest import HUNT
from inputs import LINKAGES, METRICS, said

import clusterkit as ck


class Pen:
    """Writes what it is given, but for its `slip`-th stroke, which it makes untrue."""

    def __init__(self, names, seed, slip=None):
        self.names, self.slip, self.strokes = names, slip, 0
        self.style, self.error = random.Random(seed), random.Random(f"{seed} {slip}")

    def write(self, truth, others):
        """Write the truth, or one of the `others`. With none of those, it cannot slip."""
        self.strokes += bool(others)
        return self.error.choice(others) if others and self.strokes == self.slip else truth

    def name(self, name):
        return self.write(name, [other for other in self.names if other != name])

    def members(self, cluster):
        return list(map(self.name, cluster))

    def braced(self, cluster, brackets="{}"):
        return brackets[0] + ", ".join(map(str, self.members(cluster))) + brackets[1]

    def count(self, count):
        return self.write(count, [count + 1, count - 1])

    def number(self, number):
        slip = 0.37 + abs(number) / 10_000  # more than any rounding, even a float32's
        return self.write(number, [number + slip, number - slip, number + 27 * slip])

    def typed(self, number):
        """Write a number as a student might: rounded, in full or in bold."""
        form = self.style.choice(["{:.2f}", "{:.3f}", "{!r}", "**{:.2f}**", "{:.6e}"])
        written = self.number(number)
        return form.format(written) if abs(written) > 0.01 else repr(written)  # 0.00 means 0

    def height_of_level(self, level, tree):
        """Any height up to the next level that has a merge is true of a level."""
        others = [other.height for other in tree.levels if other.k != level.k]
        return self.write(level.height, others)

    def keys(self, keys):
        """Two keys can only be swapped, as a dict would drop one that came twice."""
        return self.write(keys, [[keys[1], keys[0], *keys[2:]]] if keys[1:] else [])

    def assignment(self, assignment):
        return [self.write(n, sorted(set(assignment) - {n})) for n in assignment]

    def point(self, point):
        return tuple(map(self.number, point)) if isinstance(point, tuple) else self.number(point)

    def typed_point(self, point):
        if isinstance(point, tuple):
            return f"({', '.join(map(self.typed, point))})"
        return self.typed(point)


class SimilarityPen(Pen):
    def number(self, number):
        return super().number(round(1 - number, 9))


def numbered(form, things, between=", "):
    return between.join(form.format(n, thing) for n, thing in enumerate(things, 1))


def bare(pen, cluster):
    return ", ".join(map(str, pen.members(cluster)))


def as_list(point):
    return list(point) if isinstance(point, tuple) else point


def by_cluster(pen, r):
    return [pen.members(cluster) for cluster in r.clusters]


def braces(pen, r):
    return list(map(pen.braced, r.clusters))


# Each takes a pen and a result. They suit all three algorithms.
CLUSTERS = {
    "lists": by_cluster,
    "sets": lambda pen, r: list(map(set, by_cluster(pen, r))),
    "a set of sets": lambda pen, r: set(map(frozenset, by_cluster(pen, r))),
    "a dict of lists": lambda pen, r: dict(enumerate(by_cluster(pen, r))),
    "a dict by word": lambda pen, r: dict(zip(["low", "mid", "top", *"uvw"], by_cluster(pen, r))),
    "a series of lists": lambda pen, r: pd.Series(dict(enumerate(by_cluster(pen, r), 1))),
    "a list of texts": braces,
    "numbers": lambda pen, r: pen.assignment(r.assignment),
    "an array": lambda pen, r: np.array(pen.assignment(r.assignment), float) + 1,
    "a series": lambda pen, r: pd.Series(pen.assignment(r.assignment)),
    "numbers by name": lambda pen, r: dict(
        zip(pen.members(pen.names), pen.assignment(r.assignment))
    ),
    "a series by name": lambda pen, r: pd.Series(
        pen.assignment(r.assignment), index=pd.Index(pen.members(pen.names), tupleize_cols=False)
    )[::-1],
    "braces": lambda pen, r: ", ".join(braces(pen, r)),
    "nested braces": lambda pen, r: "{" + ", ".join(braces(pen, r)) + "}",
    "Python's print": lambda pen, r: str(by_cluster(pen, r)),
    "labels": lambda pen, r: "Final clusters: " + numbered("K{} = {}", braces(pen, r)),
    "bullets": lambda pen, r: numbered("- **Cluster {}**: {}", braces(pen, r), "\n"),
    "parts": lambda pen, r: numbered("({}) {}", braces(pen, r)),
    "semicolons": lambda pen, r: "; ".join(bare(pen, cluster) for cluster in r.clusters),
    "pipes": lambda pen, r: " | ".join(bare(pen, cluster) for cluster in r.clusters),
    "lines": lambda pen, r: "\n".join(bare(pen, cluster) for cluster in r.clusters),
}


def points(pen, r):
    return list(map(pen.point, r.centroids))


def typed_points(pen, r):
    return list(map(pen.typed_point, r.centroids))


def labels(pen, r, letter):
    return pen.keys([f"{letter}{n}" for n in range(1, len(r.centroids) + 1)])


def labelled(keys, things):
    return ", ".join(f"{key} = {thing}" for key, thing in zip(keys, things))


def frame(pen, r, start):
    index = pen.keys(list(range(start, start + len(r.centroids))))
    return pd.DataFrame(list(map(as_list, points(pen, r))), index=index)


K_MEANS = {
    "centroids": lambda pen, r: {"centroids": points(pen, r)[::-1]},
    "float32": lambda pen, r: {
        "centroids": np.array(points(pen, r), "float32"),
        "sse": np.float32(pen.number(r.sse)),
    },
    "typed centroids": lambda pen, r: {"centroids": ", ".join(typed_points(pen, r))},
    "c1, c2": lambda pen, r: {"centroids": labelled(labels(pen, r, "c"), typed_points(pen, r))},
    "m1, m2": lambda pen, r: {"centroids": dict(zip(labels(pen, r, "m"), points(pen, r)))},
    "one centroid": lambda pen, r: {
        "centroids": {pen.write("c2", ["c1", "c9"]): pen.point(r.centroids[1])}
    },
    "in order": lambda pen, r: {
        "clusters": by_cluster(pen, r)[::-1],
        "centroids": pen.keys(points(pen, r))[::-1],
    },
    "K1 and c1": lambda pen, r: {
        "clusters": labelled(labels(pen, r, "K"), braces(pen, r)),
        "centroids": labelled(labels(pen, r, "c"), typed_points(pen, r)),
    },
    "own keys": lambda pen, r: {
        "clusters": dict(zip(pen.keys([*"uvw"][: len(r.clusters)]), by_cluster(pen, r))),
        "centroids": dict(zip("uvw", points(pen, r))),
    },
    "numbers and a frame": lambda pen, r: {
        "clusters": [n + 1 for n in pen.assignment(r.assignment)],
        "centroids": frame(pen, r, start=1),
    },
    "an SSE": lambda pen, r: {"sse": pen.number(r.sse)},
    "a typed SSE": lambda pen, r: {"sse": f"SSE = 1**2 + 2 = {pen.typed(r.sse)}"},
}


def triple(pen, height, state, form="({}, {}, {})"):
    return form.format(height, pen.count(state.k), ", ".join(braces(pen, state)))


def merges(form):
    return lambda pen, tree: {"merges": [form(pen, merge) for merge in tree.merges]}


def typed_merges(form, between=", "):
    return lambda pen, tree: {"merges": between.join(form(pen, merge) for merge in tree.merges)}


def level(form):
    return lambda pen, tree: form(pen, pen.style.choice(tree.levels), tree)


def some_levels(pen, tree):
    """Write a table under `level_step`, with some of its idle levels left out."""
    kept = [each for each in tree.levels if each.merges or pen.style.random() < 0.5]
    return {"merges": [triple(pen, pen.height_of_level(each, tree), each) for each in kept]}


def in_brackets(pen, tree):
    written = {(name,): str(pen.name(name)) for name in pen.names}
    for merge in tree.merges:
        halves = written[tuple(merge.left)], written[tuple(merge.right)]
        whole = sorted(merge.left + merge.right, key=pen.names.index)
        written[tuple(whole)] = "({}, {})".format(*halves)
    return {"clusters": written[tuple(pen.names)]}


TREES = {
    "wholes": merges(lambda pen, m: (pen.members(m.left + m.right), pen.number(m.height))),
    "halves": merges(
        lambda pen, m: (set(pen.members(m.left)), pen.braced(m.right), pen.typed(m.height))
    ),
    "at": typed_merges(lambda pen, m: f"{pen.braced(m.left + m.right)} at {pen.typed(m.height)}"),
    "plus": typed_merges(
        lambda pen, m: f"{pen.braced(m.left)} + {pen.braced(m.right)}: {pen.typed(m.height)}", "\n"
    ),
    "and": typed_merges(
        lambda pen, m: (
            f"{pen.braced(m.left)} and {pen.braced(m.right)} at d = {pen.typed(m.height)}"
        )
    ),
    "triples": typed_merges(lambda pen, m: triple(pen, pen.typed(m.height), m)),
    "named triples": merges(
        lambda pen, m: triple(pen, pen.typed(m.height), m, "<d={}, k={}, K={{{}}}>")
    ),
    "every level": lambda pen, tree: {
        "merges": [triple(pen, pen.height_of_level(each, tree), each) for each in tree.levels]
    },
    "a level": level(
        lambda pen, each, tree: {
            "clusters": by_cluster(pen, each),
            "height": pen.height_of_level(each, tree),
            "k": pen.count(each.k),
        }
    ),
    "a lone triple": level(
        lambda pen, each, tree: {"clusters": triple(pen, pen.height_of_level(each, tree), each)}
    ),
    "brackets": in_brackets,
}


def exercises(form, run):
    """Yield some traces with no ties, so that an answer with a slip is untrue, and their names."""
    draw = random.Random(form)
    for _ in range(6 * (HUNT or 1)):
        while True:
            unit, width = draw.choice([1, 1, 0.1, 2500]), draw.randint(1, 2)
            rows = [[round(unit * draw.randint(-5, 30), 1) for _ in range(width)] for _ in range(5)]
            data = [tuple(row) if width > 1 else row[0] for row in rows]
            names = draw.choice(
                [data, [*"ABCDE"], ["P1", "p 2", "P3", "P10", "Zoë"], [11, 12, 13, 14, 15]]
            )
            if len(set(data)) == 5:
                trace = run(draw, data if names is data else dict(zip(names, data)), data, unit)
                if trace and not trace.ties:
                    break
        yield trace, names


def k_means(draw, data, points, unit):
    seeds = [as_list(point) if isinstance(point, tuple) else [point] for point in points]
    trace = ck.kmeans(data, seeds=seeds[: draw.randint(2, 3)], metric=draw.choice(METRICS))
    return all(trace.clusters) and trace


def nearest(draw, data, points, unit):
    trace = ck.nearest_neighbour(data, 6 * unit)
    return 1 < len(trace.clusters) < 5 and trace


def tree(draw, data, points, unit):
    step = draw.choice([None, 4 * unit])
    trace = ck.agglomerative(data, draw.choice(LINKAGES), level_step=step)
    return all(a + 0.02 < b for a, b in pairwise(trace.heights)) and trace


def assert_only_the_truth_is_right(trace, names, write, kind=Pen):
    seed = str(trace)
    pen = kind(names, seed)
    answer = write(pen)
    assert said(trace, **answer).startswith("Right"), answer
    assert pen.strokes
    for stroke in range(1, pen.strokes + 1):
        answer = write(kind(names, seed, slip=stroke))
        assert not said(trace, **answer).startswith("Right"), answer


@pytest.mark.parametrize("form", CLUSTERS)
def test_clusters(form):
    def run(draw, *data):
        return draw.choice([k_means, nearest, tree])(draw, *data)

    for trace, names in exercises(form, run):
        is_tree = isinstance(trace, ck.AgglomerativeTrace)
        result, asked = (trace.cut(3), {"k": 3}) if is_tree else (trace, {})
        assert_only_the_truth_is_right(
            trace, names, lambda pen, r=result, a=asked: {"clusters": CLUSTERS[form](pen, r), **a}
        )


@pytest.mark.parametrize("form", K_MEANS)
def test_centroids_and_the_sse(form):
    for trace, names in exercises(form, k_means):
        for result, asked in (trace, {}), (trace.epochs[0], {"epoch": 1}):
            assert_only_the_truth_is_right(
                trace, names, lambda pen, r=result, a=asked: K_MEANS[form](pen, r) | a
            )


@pytest.mark.parametrize("form", TREES)
def test_levels_and_merges(form):
    for trace, names in exercises(form, tree):
        assert_only_the_truth_is_right(trace, names, lambda pen, t=trace: TREES[form](pen, t))


def stepped_tree(draw, data, points, unit):
    return ck.agglomerative(data, draw.choice(LINKAGES), level_step=2 * unit)


def test_a_table_with_some_idle_levels_left_out():
    for trace, names in exercises("some levels", stepped_tree):
        assert_only_the_truth_is_right(trace, names, lambda pen, t=trace: some_levels(pen, t))


def table_of(states):
    """Write a triple for each height, and the cut that is said to be there."""
    pen = Pen([], seed=0)
    return [triple(pen, height, states[height]) for height in states]


def test_a_merge_that_is_listed_a_step_late():
    for trace, _ in exercises("late", stepped_tree):
        step = trace.levels[1].height
        busy = {each.height: each for each in trace.levels if each.merges or not each.height}
        assert trace.check(merges=table_of(busy))
        for height in list(busy)[1:]:
            late = round(height + step, 9)
            if late not in busy:
                moved = {late if at == height else at: busy[at] for at in busy}
                assert not said(trace, merges=table_of(moved)).startswith("Right"), moved


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("step", [None, 1])
def test_one_of_two_tied_merges_that_is_put_off_to_the_next_level(linkage, step):
    draw = random.Random(linkage)
    for _ in range(6 * (HUNT or 1)):
        gap = draw.randint(1, 3)
        left, right, far = draw.sample([0, 9, 19, 40], 3)
        data = dict(zip("ABCDE", [left, left + gap, right, right + gap, far]))
        trace = ck.agglomerative(data, linkage, level_step=step)
        every = {each.height: each for each in trace.levels}
        busy = {height: each for height, each in every.items() if each.merges}
        for states in every, busy:
            assert trace.check(merges=table_of(states))
            put_off = states | {gap: trace.merges[0]}
            assert not trace.check(merges=table_of(put_off))
            assert not trace.check(merges=table_of(put_off | {gap + 1: trace.merges[1]}))


@pytest.mark.parametrize("form", ["wholes", "halves", "at", "plus", "triples"])
def test_merges_as_similarities(form):
    def run(draw, *_):
        upper = [[draw.randint(2, 97) / 100 for _ in range(n)] for n in (4, 3, 2, 1)]
        matrix = ck.DistanceMatrix.from_similarities(upper, "ABCDE")
        return tree(draw, matrix, None, 0.05)

    for trace, _ in exercises(form, run):
        assert_only_the_truth_is_right(
            trace, trace.matrix.labels, lambda pen, t=trace: TREES[form](pen, t), SimilarityPen
        )
