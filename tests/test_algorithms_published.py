"""Answers that others have published, or that other programs gave."""

from pathlib import Path

import pytest

import clusterkit as ck

# Five bacteria, from Wikipedia's articles on single link, complete link, UPGMA and WPGMA.
BACTERIA = [[17, 21, 31, 23], [30, 34, 21], [28, 39], [43]]


@pytest.mark.parametrize(
    ("linkage", "heights"),
    [
        ("single", [17, 21, 21, 28]),
        ("complete", [17, 23, 28, 43]),
        ("average", [17, 22, 28, 33]),
        ("weighted", [17, 22, 28, 35]),
    ],
)
def test_five_bacteria(linkage, heights):
    assert ck.agglomerative(ck.DistanceMatrix(BACTERIA, "abcde"), linkage).heights == heights


def test_kmeans_from_a_partition():
    """James et al., An Introduction to Statistical Learning, exercise 10.3."""
    points = "1=(1,4), 2=(1,3), 3=(0,4), 4=(5,1), 5=(6,2), 6=(4,0)"
    for start in "{1, 2, 5}, {3, 4, 6}", [[1, 2, 5], [3, 4, 6]], [7, 7, 9, 9, 7, 9]:
        trace = ck.kmeans(points, 2, initial_clusters=start)
        assert trace.seeds == [(8 / 3, 3), (3, 5 / 3)]
        assert trace.epochs[0].moved == ["3", "5"]
        assert trace.centroids == [(2 / 3, 11 / 3), (5, 1)]
    assert "Start: the means of the given clusters\n  K1 = {1, 2, 5}  c1 = ((1 + 1" in str(trace)


@pytest.mark.parametrize(
    ("k", "epochs", "sse", "sizes"),
    [
        (2, 3, 6.3452305308818495, [16, 32]),
        (3, 4, 3.0744081561349095, [16, 16, 16]),
        (5, 3, 2.706531889825091, [16, 8, 3, 17, 4]),
    ],
)
def test_what_weka_gave(k, epochs, sse, sizes):
    """Weka 3.6.14: weka.clusterers.SimpleKMeans -N k, on the same file without its class."""
    beads = ck.read_arff(Path(__file__).parents[1] / "examples/made-up-beads.arff")
    trace = ck.kmeans(beads.drop("Type").normalised(), k)
    assert (len(trace.epochs), list(map(len, trace.clusters))) == (epochs, sizes)
    assert trace.sse == pytest.approx(sse, rel=1e-13)
