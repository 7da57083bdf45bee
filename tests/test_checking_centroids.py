"""Centroids that are right for another cluster than ours, or for the start."""

import random

import pandas as pd
import pytest
from inputs import said

import clusterkit as ck

DATA = [1, 3, 10, 12, 20, 24]
TRACE = ck.kmeans(DATA, seeds=[1, 10, 20])  # whose centroids are 2, 11 and 22
GROUPS = "{1, 3}, {10, 12}, {20, 24}"
LABELLED = "K1 = {1, 3}, K2 = {10, 12}, K3 = {20, 24}"
IN_DOUBT = "Refused: each centroid is right for some cluster"


@pytest.mark.parametrize(
    ("clusters", "centroids", "verdict"),
    [
        (TRACE.assignment, {1: 2, 2: 11}, IN_DOUBT),
        (TRACE.assignment, "(1) 2, (2) 11", IN_DOUBT),
        (TRACE.assignment, "c1 = 11, c2 = 2, c3 = 22", IN_DOUBT),
        (TRACE.assignment, pd.Series([2, 11, 22], index=[2, 0, 1]), IN_DOUBT),
        (None, {0: 11, 1: 22, 2: 2}, IN_DOUBT),
        (None, {2: 2}, IN_DOUBT),
        (None, "c0 = 11", IN_DOUBT),
        (dict(enumerate(TRACE.clusters)), {"c1": 2}, IN_DOUBT),
        ("{10, 12}, {20, 24}, {1, 3}", "c1 = 11", IN_DOUBT),
        (TRACE.assignment, {1: 11, 2: 22}, "Right"),
        (TRACE.assignment, {0: 11, 1: 22, 2: 3}, "Wrong"),
        (TRACE.assignment, {1: 2, 2: 2}, "Wrong"),
        (TRACE.assignment, [11, 2, 22], "Wrong"),
        ([0, 1, 1, 1, 2, 2], {1: 2, 2: 11}, "Wrong"),
        (LABELLED, "c1 = 11", "Wrong"),
        (GROUPS, "c1 = 11, c2 = 2, c3 = 22", "Wrong"),
        (None, "c1 = 11", "Wrong"),
    ],
)
def test_a_centroid_of_another_cluster_is_wrong_only_if_the_pairing_is_sure(
    clusters, centroids, verdict
):
    assert said(TRACE, clusters, centroids=centroids).startswith(verdict)


def test_the_form_that_the_refusal_asks_for_is_marked():
    refusal = said(TRACE, TRACE.assignment, centroids={1: 2, 2: 11})
    assert "K1, K2, ..., and their centroids labelled c1, c2" in refusal
    assert TRACE.check(LABELLED, centroids={"c1": 2, "c2": 11})


def test_a_pairing_is_doubted_after_the_search_over_ties():
    tied = ck.kmeans([0, 5, 10], seeds=[0, 10])  # 2.5 and 10, or else 0 and 7.5
    assert tied.check(centroids={0: 0, 1: 7.5})
    assert said(tied, centroids={0: 7.5, 1: 0}).startswith(IN_DOUBT)
    assert not tied.check(centroids={0: 7.5, 1: 2.5})


def test_a_pairing_is_doubted_under_other_seeds_too():
    trace = ck.kmeans([6, 12, 18, 24, 30, 42, 48], 2)
    assert trace.check([0, 0, 0, 0, 0, 1, 1], centroids={0: 18, 1: 45})
    assert said(trace, [0, 0, 0, 0, 0, 1, 1], centroids={1: 18}).startswith(IN_DOUBT)


def test_beside_a_doubtful_pairing_only_a_true_fault_is_blamed():
    assert "= 11, not 12." in said(TRACE, TRACE.assignment, centroids={1: 2, 2: 12})
    assert "= 11, not 2." in said(TRACE, LABELLED, centroids={"c2": 2, "c3": 12})
    assert "SSE = 12, not 9" in said(TRACE, centroids={0: 2, 1: 11}, sse=9)
    assert said(TRACE, centroids={0: 11, 1: 2}, sse=9).startswith(IN_DOUBT)


def test_true_centroids_are_never_wrong_under_any_numbers():
    draw = random.Random(1)
    for _ in range(200):
        numbers = draw.sample(range(4), 3)
        clusters = draw.choice([None, [numbers[cluster] for cluster in TRACE.assignment]])
        given = draw.sample(TRACE.centroids, draw.randint(1, 3))
        centroids = dict(zip(draw.sample(range(4), 3), given))
        assert not said(TRACE, clusters, centroids=centroids).startswith("Wrong")


@pytest.mark.parametrize("start", [{"initial_clusters": "{1, 8}, {2, 9}"}, {"seeds": [4.5, 5.5]}])
@pytest.mark.parametrize("epoch", [None, 1])
def test_the_centroids_of_the_start_are_told_so(start, epoch):
    trace = ck.kmeans([1, 2, 8, 9], **start)
    assert trace.seeds == [4.5, 5.5]
    for clusters in None, "{1, 8}, {2, 9}", "{1, 2}, {8, 9}":
        for centroids in "4.5, 5.5", [5.5, 4.5], "c2 = 5.5":
            verdict = said(trace, clusters, centroids=centroids, epoch=epoch)
            assert verdict.startswith("Wrong")
            assert verdict.endswith("the run starts from: see .seeds.")
    for centroids in "4.5, 6.5", "4.5, 4.5", [4.5]:
        assert "seeds" not in said(trace, centroids=centroids, epoch=epoch)


def test_seeds_are_not_named_if_they_were_drawn_or_have_not_moved():
    drawn = ck.kmeans([1, 2, 8, 9], 2, random_state=1)
    assert "seeds" not in said(drawn, centroids=drawn.seeds)
    still = ck.kmeans([1, 3, 8, 10], seeds=[2, 9])
    assert "seeds" not in said(still, centroids=[2, 9], sse=7)
    assert "seeds" not in said(still, "{1}, {3, 8, 10}", centroids=[2, 9])


def test_a_centroid_that_rounds_to_its_seed_is_told_of_both():
    verdict = said(ck.kmeans([1, 2, 8], seeds=[4]), centroids=[4])
    assert "rounded too far" in verdict
    assert "see .seeds" in verdict


def test_a_centroid_too_many_is_wrong_under_any_pairing():
    clusters = {0: [1, 3], 1: [10, 12], 2: []}
    verdict = said(ck.kmeans(DATA[:4], seeds=[1, 10]), clusters, centroids={0: 11, 1: 2, 2: 5})
    assert verdict.endswith("There should be one centroid for each cluster.")
