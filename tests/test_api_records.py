"""What users are handed: read-only records that pickle, and that threads may share."""

import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import clusterkit as ck


def records(eight):
    means, near = ck.kmeans(eight, 3), ck.nearest_neighbour(eight, 4)
    tree = ck.agglomerative(eight, "average")
    parts = [means.epochs[0], near.steps[2], tree.merges[0], tree.levels[1], tree.cut(2)]
    others = [tree.ties[0], tree.matrix, tree.dendrogram(), means.plot(), means.check([0] * 8)]
    return [means, near, tree, *parts, *others, ck.Dataset(["x"], [[1]])]


def test_records_pickle_and_are_read_only(eight):
    class Printer(list):
        text = list.append

    for record in records(eight):
        assert str(pickle.loads(pickle.dumps(record))) == str(record)
        assert "\n" not in repr(record)
        record._repr_pretty_(printer := Printer(), False)
        assert printer == [str(record)]
        with pytest.raises(AttributeError, match="read-only"):
            record.clusters = []


def test_changing_the_input_or_a_field_changes_nothing_else(eight):
    points = [list(point) for point in eight.values()]
    trace = ck.agglomerative(points)
    expected = ck.agglomerative(eight.values())
    assert trace.assignment is trace.assignment
    for field in points[0], trace.clusters[0], trace.merges, trace.levels, trace.heights:
        field.clear()
    assert str(trace) == str(expected)


def test_rows_refuse_an_edit_that_would_be_ignored(abcd):
    for rows in abcd.rows, ck.Dataset(["x"], [[4], [2]]).rows:
        with pytest.raises(TypeError, match="edit a copy"):
            rows[0][0] = 9
        with pytest.raises(TypeError, match="edit a copy"):
            rows.pop()
        assert copy.deepcopy(rows) == rows == json.loads(json.dumps(rows))


def test_threads_may_share_a_trace():
    points = [(n * n % 23, n * 7 % 19) for n in range(14)]
    trace, expected = (ck.agglomerative(points, "average") for _ in range(2))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(str, [trace] * 12)) == {str(expected)}
        matrices = pool.map(lambda merge: merge.matrix, trace.merges[::-1])
        assert list(matrices)[::-1] == [merge.matrix for merge in expected.merges]


def test_a_table_and_a_picture_read_the_run_and_not_an_edited_field():
    trace, table = ck.kmeans([9, 1, 8, 2], seeds=[1, 9]), ck.Dataset(["x"], [[9], [1], [8], [2]])
    before = table.with_clusters(trace).rows, ck.scatter(table, trace).svg
    trace.assignment.sort()
    trace.assignment.pop()
    trace.clusters.clear()
    trace.centroids.reverse()
    assert (table.with_clusters(trace).rows, ck.scatter(table, trace).svg) == before
