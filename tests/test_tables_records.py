"""Records, frames and series: their fields, headings and indexes are used, or refused."""

import csv
import io
from collections import namedtuple
from dataclasses import dataclass, make_dataclass
from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
from inputs import records

import clusterkit as ck

Point = namedtuple("Point", "x y")
POINTS = [(1, 1), (2, 1), (8, 9), (9, 7)]
PEOPLE = [(7, 19, 15), (3, 35, 16), (5, 20, 70), (9, 41, 74)]


@pytest.mark.parametrize("kind", records(["x"], [[1]]))
def test_records_are_read_as_a_frame_is(kind):
    for fields in ["id", "age", "income"], ["size", "age", "income"]:
        expected = str(ck.agglomerative(pd.DataFrame(PEOPLE, columns=fields)))
        assert str(ck.agglomerative(records(fields, PEOPLE)[kind])) == expected
    with pytest.raises(ValueError, match=r"'label' is headed like.*columns=\['age', 'income'\]"):
        ck.kmeans(records(["label", "age", "income"], PEOPLE)[kind], 2)


@pytest.mark.parametrize("kind", records(["x"], [[1]]))
def test_records_of_x_and_y_are_plain_points(kind):
    assert str(ck.kmeans(records("xy", POINTS)[kind], 2)) == str(ck.kmeans(POINTS, 2))
    assert ck.kmeans(records("xy", POINTS)[kind], 1, columns=["y"]).centroids == [(4.5,)]


@pytest.mark.parametrize("kind", records(["x"], [[1]]))
def test_records_label_a_matrix(kind):
    square = [(0, 1, 4), (1, 0, 2), (4, 2, 0)]
    assert ck.DistanceMatrix(records("PQR", square)[kind]) == ck.DistanceMatrix(square, "PQR")


def test_records_as_scripts_really_hold_them():
    @dataclass
    class Plant:
        count: ClassVar[int] = 0
        name: str
        height: float

    assert ck.kmeans([Plant("oak", 9), Plant("elm", 7)], 1).clusters == [["oak", "elm"]]
    saved_by_excel = io.StringIO("\ufeffID, a, b\n4,1,2\n9,3,6\n")
    assert ck.kmeans(csv.DictReader(saved_by_excel), 1).centroids == [(2, 4)]
    assert ck.kmeans([{"a": 1, "b": 10}, {"b": 20, "a": 3}], 1).centroids == [(2, 15)]
    assert ck.kmeans([(1, 2), Point(3, 4)], 1).centroids == [(2, 3)]
    assert ck.kmeans([{2019: 1, 2020: 2}, {2019: 3, 2020: 4}], 1, columns=[2020]).sse == 2
    narrow = np.array([(0.1, 0.2), (0.3, 0.4)], [("a", "f4"), ("b", "f4")])
    assert ck.kmeans(narrow, 1).centroids == ck.kmeans(list(narrow), 1).centroids == [(0.2, 0.3)]
    Row = make_dataclass("Row", ["size", "x", "y"])
    named = ck.kmeans({"A": Row(7, 1, 2), "B": Row(9, 3, 6)}, 1, columns=["x", "y"])
    assert (named.clusters, named.centroids) == ([["A", "B"]], [(2, 4)])
    assert ck.kmeans({"A": {"x": 1, "y": 2}, "B": {"y": 6, "x": 3}}, 1).centroids == [(2, 4)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([{"a": 1, "b": 2}, {"a": 3, "c": 4}], "the fields a, b, and another has a, c"),
        ([Point(1, 2), (3, 4, 5)], "has length 3"),
        (list(zip("ABCD", POINTS)), r"dict\(\.\.\.\)"),
        (list(enumerate(POINTS)), r"dict\("),
        ([("New York", 5), ("Oslo", 7)], r"dict\("),
        ([("?", 5), (2, 7)], "has '\\?'"),
        ([("x", "y"), ("1", "2")], "has 'x'"),
        ({"age": {0: 19, 1: 35}, "income": {0: 15, 1: 16}}, "a dict of dicts"),
        ([{"name": "A", "a": 1}, {"name": "B", "a": 2}, {"name": "Total", "a": 3}], "a total"),
    ],
)
def test_records_that_are_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        ck.kmeans(data, 1)


def test_long_tuples_under_x_and_y_are_a_doubt():
    xs, ys = zip(*POINTS)
    for data in {"x": xs, "y": ys}, {"Y": ys, "X": xs}, {"size": xs, "x": xs, "y": ys}:
        with pytest.raises(ValueError, match=r"may be columns or points; .* for \d items$"):
            ck.kmeans(data, 1)
        assert ck.kmeans(data, 1, columns=["x", "y"]).centroids == [(5, 4.5)]
    assert ck.kmeans({"x": (1, 2), "y": (3, 4)}, 1).clusters == [["x", "y"]]
    assert ck.kmeans({"P": xs, "Q": ys}, 1).clusters == [["P", "Q"]]
