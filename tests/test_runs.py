"""What is worked out from a run's record: levels, cuts and matrices."""

import gc
import weakref

import pytest

import clusterkit as ck


@pytest.mark.parametrize(
    ("data", "step", "heights"),
    [
        ([0, 20], None, list(range(21))),
        ([0, 21], None, [0, 21]),
        ([0, 0, 1.5, 3, 7], None, [0, 1.5, 4]),
        ([0, 1], "2/5", [0, 0.4, 0.8, 1.2]),
        ([4], None, [0]),
    ],
)
def test_levels(data, step, heights):
    trace = ck.agglomerative(data, level_step=step)
    assert [level.height for level in trace.levels] == heights
    assert [merge for level in trace.levels for merge in level.merges] == trace.merges


def test_matrices_in_any_order(abcd):
    trace = ck.agglomerative(abcd, "complete")
    matrices = [merge.matrix for merge in reversed(trace.merges)]
    assert [m.labels for m in matrices] == [["A+B+C+D"], ["A+B", "C+D"], ["A+B", "C", "D"]]
    assert matrices[2]["A+B", "D"] == 6
    assert trace.matrix == abcd


def test_a_matrix_of_means_can_be_clustered_again():
    matrix = ck.agglomerative([0, 1, 3, 9], "average").merges[1].matrix
    assert ck.agglomerative(matrix).heights == [23 / 3]


def test_many_clusters():
    trace = ck.kmeans(range(300), seeds=range(300))
    assert trace.assignment == list(range(300))
    assert str(trace).count("\n") < 25


def test_centroid_heights_can_fall():
    trace = ck.agglomerative({"A": (0, 0), "B": (10, 0), "C": (5, 9)}, "centroid")
    assert repr(trace.heights) == "[10, 9]"
    assert [trace.cut(height=height).k for height in (9.5, 10)] == [3, 1]


def test_a_cut_by_height_stops_at_the_first_merge_above_it_though_later_ones_fall():
    trace = ck.agglomerative([(0, 0, 0), (10, 0, 0), (5, 9, 0), (5, 3, 8.5)], "centroid")
    assert trace.heights == [10, 9, 8.5]
    assert [trace.cut(height=height).k for height in (8.5, 9, 9.5, 10)] == [4, 4, 4, 1]


def test_nothing_keeps_a_discarded_run_alive():
    trace = ck.kmeans([1, 2, 9], 2)
    str(trace)
    items = weakref.ref(trace._run.items)
    del trace
    gc.collect()
    assert items() is None
