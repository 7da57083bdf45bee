"""Seeds, as they are given and as they are drawn."""

import math
import random
import statistics

import pytest

import clusterkit as ck


def test_seeds(eight):
    assert ck.kmeans(eight, seeds=["A1", (3, 3)]).seeds == [(2, 10), (3, 3)]
    assert ck.kmeans(eight, seeds="c1=(2,10), c2=(3,3)").seeds == [(2, 10), (3, 3)]
    assert ck.kmeans(eight, seeds="m2 = a1, m1 = (3, 3)").seeds == [(3, 3), (2, 10)]
    assert ck.kmeans([1, 2, 9], seeds={"c1": 1, "far": 9}).seeds == [1, 9]
    assert ck.kmeans({1: 5, 2: 7}, seeds=[1, 9]).seeds == [1, 9]  # 9 is no name
    assert ck.kmeans({1: 5, "B": 7}, seeds=[1, "B"]).seeds == [5, 7]  # B is no coordinate
    assert ck.kmeans({1: 5, 2: 7}, seeds=[[1], [2]]).seeds == [1, 2]
    assert ck.kmeans([0, 1, 2], seeds=[2 / 3, 4 / 3], max_epochs=1).ties
    assert not ck.kmeans([0, 1, 2], seeds=[0.666666666667, 4 / 3], max_epochs=1).ties
    assert ck.kmeans([0, 1, 2], seeds=[1 - math.pi, 1 + math.pi], max_epochs=1).ties
    assert ck.kmeans([1 / 3, 9], seeds=[1 / 3]).epochs[0].distances[0] == [0]


def test_a_start_as_a_sheet_writes_it(eight):
    assert ck.kmeans(eight, seeds="Initial centroids: c1=A1(2,10), c2=A4=(5,8)").seeds == [
        (2, 10),
        (5, 8),
    ]


def test_what_java_drew():
    assert ck.kmeans(range(16), 4, random_state=1).seeds == [11, 13, 1, 9]
    assert ck.kmeans(range(100), 4, random_state=-7).seeds == [62, 60, 98, 44]


def test_normal_draws():
    before = random.getstate()
    values = ck.blobs([50], 2000, spread=3)
    assert statistics.mean(values) == pytest.approx(50, abs=0.2)
    assert statistics.stdev(values) == pytest.approx(3, abs=0.2)
    assert values != ck.blobs([50], 2000, spread=3, random_state=11)
    seeds = ck.kmeans([(x, 7) for x in values[:300]], 100, init="gaussian", max_epochs=1).seeds
    xs, ys = zip(*seeds)
    assert len(set(xs)) == 100
    assert set(ys) == {7}
    assert (statistics.mean(xs), statistics.stdev(xs)) == pytest.approx((50, 3), abs=0.7)
    assert ck.blobs([(1, 1)], 1) == [(-0.173934, 1.35781)]  # the same on every platform
    assert random.getstate() == before


def test_a_draw_that_cannot_give_enough_seeds_is_refused():
    points = [0.3] * 200 + [0.1 + 0.2]
    with pytest.raises(ValueError, match="differ too little"):
        ck.kmeans(points, 2, init="gaussian")
    assert len(ck.kmeans(points, 2).seeds) == 2
