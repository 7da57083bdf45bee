"""Every row of the table of metrics, and the user's own metric."""

import math
import random

import numpy as np
import pytest

import clusterkit as ck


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
    for word, name in ("L1", "manhattan"), ("l2", "euclidean"), (biggest_gap, "chebyshev"):
        for data in eight, [(n * n % 17, n % 7) for n in range(40)]:
            ours, theirs = (ck.agglomerative(data, metric=metric) for metric in (word, name))
            assert (ours.heights, len(ours.ties)) == (theirs.heights, len(theirs.ties))
    assert "distances by biggest_gap" in str(ck.nearest_neighbour(eight, 1, metric=biggest_gap))
