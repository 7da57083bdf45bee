"""Each mistake is refused, in words that are enough to mend the call."""

import itertools
import math
from types import SimpleNamespace

import pandas as pd
import pytest

from clusterkit import (
    Dataset,
    DistanceMatrix,
    agglomerative,
    blobs,
    kmeans,
    nearest_neighbour,
    scatter,
)

POINTS = {"A": (0, 0), "B": (1, 0), "C": (5, 5)}
SQUARE = [[0, 1, 4], [1, 0, 2], [4, 2, 0]]
MATRIX = DistanceMatrix(SQUARE)
MEANS, TREE = kmeans(POINTS, seeds=["A", "C"]), agglomerative(MATRIX)
TABLE = Dataset(["x", "X2", "x2", "kind"], [[1, 2, 3, "a"], [None, 2, 3, "b"]])

MISTAKES = {
    "first argument": lambda: kmeans(2, POINTS),
    "must be a whole number": lambda: kmeans(POINTS, "2"),
    "must be at least 1": lambda: kmeans(POINTS, 0),
    "max_epochs must be a whole": lambda: kmeans(POINTS, 2, max_epochs=True),
    "write seeds=": lambda: kmeans(POINTS, ["A", "B"]),
    "needs a start": lambda: kmeans(POINTS),
    "only one start": lambda: kmeans(POINTS, seeds=["A"], init="gaussian"),
    "that many seeds": lambda: kmeans(POINTS, 3, seeds=["A", "B"]),
    "at most 2, one for each distinct": lambda: kmeans([4, 4, 9, 9], 3),
    "at most 1, one for each distinct": lambda: kmeans([4, 4], 2, init="gaussian"),
    "give 2 coordinates": lambda: kmeans(POINTS, seeds=[(1, 2, 3)]),
    "'D', which is not an item; the items are A, B, C": lambda: kmeans(POINTS, seeds=["D"]),
    "both at (0, 0)": lambda: kmeans(POINTS, seeds=["A", (0, 0)]),
    "k-means needs a start:": lambda: kmeans(POINTS, seeds=[]),
    "name or a coordinate": lambda: kmeans({1: 5, 2: 7}, seeds=[1, 2]),
    "initial_clusters leaves out C": lambda: kmeans(POINTS, initial_clusters="{A}, {B}"),
    "empty cluster": lambda: kmeans(POINTS, initial_clusters="{A, B, C}, {}"),
    "'euclidean', 'manhattan'": lambda: kmeans(POINTS, 2, metric="nonsense"),
    "'first' or 'last'": lambda: kmeans(POINTS, 2, tie_break=0),
    "'complete', 'average'": lambda: agglomerative(POINTS, "compleet"),
    "give k-means or scatter the points": lambda: kmeans(MATRIX, 2),
    "leave metric and columns out": lambda: agglomerative(MATRIX, metric="euclidean"),
    "threshold is -1": lambda: nearest_neighbour(POINTS, -1),
    "threshold has '[3]'": lambda: nearest_neighbour(POINTS, [3]),
    "level_step must be more than 0": lambda: agglomerative(POINTS, level_step=0),
    "files need read_csv or read_arff": lambda: kmeans("glass.arff", 2),
    "DistanceMatrix([[1, 4], [2]]": lambda: agglomerative("d(A,B)=1, d(A,C)=4, d(B,C)=2"),
    "is a file's name": lambda: DistanceMatrix.parse("cities.csv"),
    "starting points, write seeds=) must be 'points'": lambda: kmeans(POINTS, 2, init=[(0, 0)]),
    "not as True and False": lambda: kmeans(POINTS, 2, columns=[False, True]),
    "height is -1": lambda: TREE.check("ABC", height=-1),
    "has no columns": lambda: kmeans(pd.DataFrame(index=[1]), 1),
    "each once": lambda: kmeans(POINTS, 2, columns=["x", 0]),
    "columns must be a list": lambda: kmeans(POINTS, 2, columns="x"),
    "is a set": lambda: agglomerative({1, 2}),
    "is empty": lambda: agglomerative(""),
    "item Q has 'nan'": lambda: agglomerative({"P": 1, "Q": math.nan}),
    "data[1] has 'None'": lambda: agglomerative([1, None]),
    "'1/0', which is not": lambda: agglomerative(["1/0"]),
    "'1_0e1', which is not a number": lambda: agglomerative(["1_0e1"]),
    "item Q has length 1": lambda: agglomerative({"P": (1, 2), "Q": (3,)}),
    "data[0] has 'P'": lambda: agglomerative([("P", 1, 2)]),
    "the name 1 twice": lambda: agglomerative({1: 0, "1": 5}),
    "the same table or rows to DistanceMatrix(...)": lambda: agglomerative(SQUARE),
    "look like a matrix": lambda: kmeans("(0,1,4), (0,0,2), (0,0,0)", 2),
    "or similarities": lambda: agglomerative([[1, 0.2, 0], [0.2, 1 - 1e-16, 0], [0, 0, 1]]),
    "d(A, B) is 1 but d(B, A) is 2": lambda: DistanceMatrix([[0, 1], [2, 0]]),
    "is 1.00001": lambda: DistanceMatrix([[0, 1], [1.00001, 0]]),
    "is 2e-20": lambda: DistanceMatrix([[0, 1e-20], [2e-20, 0]]),
    "d(A, C) is 4 but d(C, A) is 0": lambda: DistanceMatrix([*SQUARE[:2], [0, 2, 0]]),
    "the diagonal has 3": lambda: DistanceMatrix([[0, 1], [1, 3]]),
    "cannot be negative": lambda: DistanceMatrix([[-1]]),
    "from_similarities": lambda: DistanceMatrix([[1], [0.5, 1], [0.2, 0.3, 1]]),
    "with the labels A, B;": lambda: DistanceMatrix(SQUARE, ["A", "B"]),
    "leave labels out": lambda: DistanceMatrix({"A": [0]}, ["B"]),
    "through squareform) must be a list": lambda: DistanceMatrix([1, 4, 2]),
    "pass its .toarray()": lambda: kmeans(SimpleNamespace(ndim=2, toarray=list), 2),
    "two labels": lambda: MATRIX["A"],
    "either k or height": lambda: TREE.cut(2, height=1),
    "write height=": lambda: TREE.cut(1.5),
    "from 1 to 3": lambda: TREE.cut(4),
    "at most 30": lambda: TREE.text(decimals=31),
    "give clusters, centroids= or sse=": lambda: MEANS.check(),
    "ends with epoch 2": lambda: MEANS.check(sse=1, epoch=3),
    "centroids cannot pair up": lambda: MEANS.check({"AB", "C"}, centroids=MEANS.centroids),
    "'9', which is not an item": lambda: kmeans([1, 2, 3], 1).check("{1, 9}"),
    "'x', which is not an item": lambda: kmeans([1, 2], 1).check("{1, x}"),
    "no answer to check": lambda: TREE.check(height=1),
    "0 integers": lambda: TREE.check([]),
    "2 integers for 3 items": lambda: TREE.check([0, 1]),
    "the cluster that forms": lambda: TREE.check(merges=[("A", 1)]),
    "missing in row 1": lambda: kmeans(TABLE.drop("kind"), 1, columns=["x"]),
    "columns=['X2', 'x2']": lambda: kmeans(TABLE.drop("x"), 1),
    "4 is not one of the columns": lambda: TABLE.drop(4),
    "'Ab' is not one of": lambda: Dataset(["ab", "AB"], []).drop("Ab"),
    "every column": lambda: TABLE.drop(0, 1, 2, -1),
    "of these 2 items": lambda: TABLE.with_clusters(MEANS),
    "dendrogram()": lambda: TREE.cut(2).plot(),
    "the columns, x, y": lambda: MEANS.plot(y="z"),
    "0 or more": lambda: blobs([0], 5, spread=-1),
    "1e100": lambda: agglomerative([1, "1e999999999"]),
    "outside 1e-100": lambda: agglomerative([1, 9e-101]),
    "to 1e100": lambda: agglomerative([10**500]),
    "100 characters": lambda: agglomerative(["0." + "1" * 99]),
    "needs metric='euclidean'": lambda: agglomerative(POINTS, "ward", metric="manhattan"),
    "the metric's result is -1": lambda: agglomerative(POINTS, metric=lambda p, q: -1.0),
    "the metric's result has 'nan'": lambda: agglomerative(POINTS, metric=lambda p, q: math.nan),
    "row of data": lambda: Dataset(["3.1", "4"], [["2", "1"]]),
    "the columns' names": lambda: Dataset([], []),
    "2 labels for 3 items": lambda: scatter(POINTS, [0, 1]),
    "each must be different": lambda: MEANS.check(centroids={"c1": (0, 0), "m1": (5, 5)}),
    "is 20,000 items": lambda: nearest_neighbour("1, " * 10**6, 1),
    "3,000 items": lambda: agglomerative(itertools.count()),
    "limit here is 3,000": lambda: DistanceMatrix.parse("0\n" * 3002),
    "20,000 items": lambda: nearest_neighbour(range(20_001), 1),
    "1,000,000 items": lambda: kmeans(range(1_000_001), 2),
    "10,000 levels": lambda: agglomerative([0, 10_000], level_step=1),
    "limit is 1,000,000": lambda: agglomerative(range(182)).text(full=True),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_mistake(words):
    with pytest.raises((ValueError, TypeError)) as refusal:
        MISTAKES[words]()
    assert words in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_what_is_only_just_allowed():
    assert len(agglomerative(SQUARE, metric="euclidean").merges) == 2
    assert len(agglomerative([[5, 1, 2], [1, 5, 4], [2, 4, 5]]).merges) == 2
    assert agglomerative([[1] * 3] * 3).heights == [0, 0]
    assert len(agglomerative([[0, 1, 2], [3, 0, 4], [5, 6, 0]]).merges) == 2
    assert len(DistanceMatrix([[1], [0.5, 1], [0.2, 0.3, 1]], "ABCD")) == 4
    assert len(agglomerative([0, 9999], level_step=1).levels) == 10_000
    assert agglomerative(["0." + "1" * 98, 1e100, -1e-100]).heights == [1 / 9, 1e100]
