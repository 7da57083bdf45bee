"""Records, frames and series: their fields, headings and indexes are used, or refused."""

import csv
import io
from collections import namedtuple
from dataclasses import dataclass, make_dataclass
from functools import partial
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


FRAME = pd.DataFrame({"age": [19, 35, 20, 41, 22], "income": [15, 16, 70, 74, 12]})
KINDS = pd.Series([0, 0, 1, 1, 0])
DAYS = pd.date_range("2020-01-01", periods=5)
SEEDS = [(25, 14), (37, 78)]


def by_income(frame):
    return frame.sort_values("income")


def with_ids(ids):
    return FRAME.assign(ID=ids)[["ID", *FRAME]]


@pytest.mark.parametrize(
    ("frame", "series", "is_read"),
    [
        (by_income(FRAME), KINDS[by_income(FRAME).index], True),
        (FRAME.drop(1), KINDS.drop(1), True),
        (by_income(FRAME.drop(1)), pd.Series([0, 0, 1, 1]), True),
        (FRAME.set_axis(DAYS), KINDS.set_axis(DAYS), True),
        (FRAME.set_axis([0, 1, 0, 1, 2]), KINDS.set_axis([0, 1, 0, 1, 2]), True),
        (by_income(FRAME.set_axis([*"PQRST"])), KINDS.set_axis([*"PQRST"]), True),
        (with_ids([4, 2, 0, 1, 3]), KINDS, True),
        (with_ids([4, 2, 0, 1, 3]).set_index("ID"), KINDS.set_axis([4, 2, 0, 1, 3])[::-1], True),
        (with_ids([9, 2, 7, 1, 3]), KINDS.set_axis([9, 2, 7, 1, 3]).sort_index(), True),
        (with_ids([4, 2, 0, 1, 3]), pd.Series([1, 1, 0, 0, 0]).rename_axis("ID"), False),
        (by_income(FRAME), KINDS, False),
        (FRAME, KINDS[::-1], False),
        (by_income(FRAME.drop(1)), KINDS.drop(1), False),
        (FRAME.drop(1), KINDS.drop(2), False),
        (by_income(FRAME.set_axis(DAYS)), KINDS.set_axis(DAYS), False),
        (by_income(with_ids([1, 0, 2, 4, 3])), KINDS, False),
    ],
)
def test_check_and_scatter_read_a_series_alike(frame, series, is_read):
    trace = ck.kmeans(frame, seeds=SEEDS)
    tree = ck.agglomerative(ck.DistanceMatrix.from_points(frame))
    if is_read:
        assert trace.check(series)
        assert tree.check(series)
        assert ck.scatter(frame, series).svg == ck.scatter(frame, trace.assignment).svg
        return
    for read in trace.check, tree.check, partial(ck.scatter, frame):
        with pytest.raises(ValueError, match="may not be in the items' order"):
            read(series)


@pytest.mark.parametrize("kind", records(["x"], [[1]]))
def test_seeds_may_be_the_datas_own_records(kind):
    for fields, columns in (["id", "age", "income"], None), (["a", "b", "c"], ["c", "b"]):
        rows = records(fields, PEOPLE)[kind]
        expected = [(19, 15), (35, 16)] if columns is None else [(15, 19), (16, 35)]
        for seeds in rows[:2], [rows[0], rows[1]], {"c2": rows[1], "c1": rows[0]}:
            assert ck.kmeans(rows, seeds=seeds, columns=columns).seeds == expected


def test_seeds_and_centroids_go_by_their_headings():
    turned = FRAME.iloc[[3, 0]][["income", "age"]]
    for data in FRAME, FRAME.to_csv(index=False), FRAME.to_dict("records"):
        assert ck.kmeans(data, seeds=turned).seeds == [(41, 74), (19, 15)]
        trace = ck.kmeans(data, seeds=SEEDS)
        assert trace.check(centroids=FRAME.groupby(KINDS).mean()[["income", "age"]])
        for seeds in turned.rename(columns={"age": "size"}), turned.assign(size=1), [Point(1, 2)]:
            with pytest.raises(ValueError, match="the data's coordinates are age, income"):
                ck.kmeans(data, seeds=seeds)
    assert ck.kmeans(FRAME.to_numpy(), seeds=turned).seeds == [(74, 41), (15, 19)]
    assert ck.kmeans(POINTS, seeds=[{"y": 1, "x": 2}, {"x": 3, "y": 4}]).seeds == [(1, 2), (4, 3)]
    assert ck.kmeans(list(map(Point._make, POINTS)), seeds=[{"y": 1, "x": 2}]).seeds == [(2, 1)]
    assert ck.kmeans(FRAME["age"], seeds=FRAME[["age"]][:2]).seeds == [19, 35]


def test_seeds_as_columns_are_not_taken_for_labelled_points():
    for data, seeds in (
        (FRAME, {"age": [19, 41], "income": [15, 74]}),
        (POINTS, {"x": (1, 8), "y": (1, 9)}),
        (POINTS, "x = [1, 8], y = [1, 9]"),
    ):
        with pytest.raises(ValueError, match="or head their columns"):
            ck.kmeans(data, seeds=seeds)
    assert ck.kmeans("c1 c2\n1 2\n5 9", seeds="c1 = (1, 2), c2 = (5, 9)").seeds == [(1, 2), (5, 9)]


def test_labels_order_a_start_if_they_number_its_clusters():
    data = {"C1": 1, "C2": 2, "C3": 9}
    for seeds in (
        "c2 = 9, c1 = 1",
        pd.Series({"c2": 9, "c1": 1}),
        pd.Series({1: 1, 0: 9}),
        {"C2": 1, "C1": 9},
        {"A7": 1, "A4": 9},
    ):
        assert ck.kmeans(data, seeds=seeds).seeds == [1, 9]
    for clusters in "K2 = {C3}, K1 = {C1, C2}", {2: ["C3"], 1: ["C1", "C2"]}, "C1, C2; C3":
        assert ck.kmeans(data, initial_clusters=clusters).seeds == [1.5, 9]


@pytest.mark.parametrize(
    "numbers", [KINDS, 1 - KINDS, KINDS + 1, 2.0 - KINDS, 7 * KINDS - 1, KINDS == 0]
)
def test_the_centroids_index_binds_them_only_to_cluster_numbers_beside_them(numbers):
    trace, means = ck.kmeans(FRAME, seeds=SEEDS), FRAME.groupby(numbers).mean()
    swapped = means.set_axis(means.index[::-1])
    assert trace.check(centroids=means)
    assert trace.check(centroids=swapped)
    assert trace.check(numbers, centroids=means)
    assert trace.check(numbers, centroids=means[::-1])
    assert trace.check(numbers, centroids=means.iloc[1:])
    assert trace.check(numbers, centroids=means.iloc[:1])
    for frame in means.iloc[:1], means.iloc[1:]:
        assert trace.check(numbers, centroids=dict(zip(frame.index, frame.to_numpy())))
    assert not trace.check(numbers, centroids=means + 1)
    by_key = dict(zip(swapped.index, swapped.to_numpy()))
    for centroids in swapped, swapped.sort_index(), by_key:
        with pytest.raises(ValueError, match="the labels do not say for sure"):
            trace.check(numbers, centroids=centroids)


@pytest.mark.parametrize(
    ("heading", "count", "outcome"),
    [
        ("plot", 31, "doubt"),
        (0, 31, "doubt"),
        ("plot", 30, "coordinate"),
        ("X1", 31, "coordinate"),
        ("UID", 5, "names"),
        ("user_uid", 31, "names"),
        ("Individual", 5, "names"),
    ],
)
def test_a_first_column_of_whole_numbers_that_rise_with_gaps(heading, count, outcome):
    rows = [(n * n + 50, n * 7 % 10, n * 3 % 7) for n in range(count)]
    frame = pd.DataFrame(rows, columns=[heading, 1, 2])
    if outcome == "doubt":
        with pytest.raises(ValueError, match="only rise, like IDs"):
            ck.kmeans(frame, 1)
    else:
        assert len(ck.kmeans(frame, 1).centroids[0]) == (2 if outcome == "names" else 3)
    if outcome != "names":
        for other in rows, frame[::-1], frame / 7, frame[[1, heading, 2]], frame.clip(upper=800):
            assert len(ck.kmeans(other, 1).centroids[0]) == 3


def test_a_column_of_cluster_numbers_among_the_centroids_is_refused():
    data = FRAME.assign(kind=KINDS)
    trace = ck.kmeans(data, seeds=SEEDS, columns=["age", "income"])
    means = data.groupby("kind", as_index=False).mean()[::-1]
    for call in partial(trace.check, KINDS), partial(ck.scatter, data, "kind"):
        with pytest.raises(ValueError, match="with any labels in the index"):
            call(centroids=means)
        assert call(centroids=means.set_index("kind"))


def test_centroids_go_by_labels_that_end_in_the_same_word():
    trace, kinds = ck.kmeans(FRAME, seeds=SEEDS), ["low income", "high income"]
    clusters = dict(zip(kinds, trace.clusters))
    assert trace.check(clusters, centroids=dict(zip(kinds[::-1], trace.centroids[::-1])))
    assert not trace.check(clusters, centroids=dict(zip(kinds[::-1], trace.centroids)))


def test_seeds_that_may_be_columns_are_refused_in_an_index_too_but_not_on_a_line():
    for seeds in FRAME[:2].T, {"x": [19, 41], "y": [15, 74]}:
        with pytest.raises(ValueError, match="may label the points, or head their columns"):
            ck.kmeans(FRAME, seeds=seeds)
    assert ck.kmeans([1, 2, 9], seeds={"x": 1, "y": 9}).seeds == [1, 9]
