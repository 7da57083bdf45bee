"""Pasted text gives the same data as lists would, or a refusal; never something else."""

from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import clusterkit as ck

parse = ck.DistanceMatrix.parse
SQUARE = [[0, 1, 4], [1, 0, 2], [4, 2, 0]]
KEEPS = {"square": lambda a, b: True, "upper": lambda a, b: a <= b, "lower": lambda a, b: a >= b}


@settings(max_examples=5 * settings().max_examples)
@given(
    st.integers(3, 6),
    st.sampled_from(list(KEEPS)),
    st.sampled_from(["0", "0.00", "unused", "left out"]),
    st.sampled_from([" ", "   ", "\t", ",", ", ", ";", " | "]),
    st.sampled_from(["both", "corner", "above", "left", "neither"]),
    st.sampled_from(["", "-", None]),
    st.randoms(use_true_random=True),
)
def test_every_layout_parses_back(size, shape, diagonal, gap, sides, unused, draw):
    names = draw.sample(["A", "p2", "NA", "Zoë", "x_1", "e", "Oslo"], size)
    entries = ["2", "7", "12", "0.5", "1/3", "sqrt(18)", "√2", "1e3"]
    upper = [[draw.choice(entries) for _ in range(size - 1 - a)] for a in range(size - 1)]
    expected = ck.DistanceMatrix(upper, None if sides == "neither" else names)
    rows, across = range(size), range(size)
    if diagonal == "left out" and shape != "square" and sides != "left":
        rows, across = (rows[:-1], rows[1:]) if shape == "upper" else (rows[1:], rows[:-1])

    def cell(a, b):
        if a == b:
            return {"unused": unused or "-", "left out": unused}.get(diagonal, diagonal)
        return upper[min(a, b)][abs(a - b) - 1] if KEEPS[shape](a, b) else unused

    left = sides in ("both", "corner", "left")
    grid = [[names[a]] * left + [cell(a, b) for b in across] for a in rows]
    if sides in ("both", "corner"):
        grid.insert(0, ["Item" if sides == "corner" else "", *(names[b] for b in across)])
    elif sides == "above":
        grid.insert(0, names)
    lines = [gap.join(c for c in row if c is not None) for row in grid]
    if gap == " | ":
        lines = [f"| {line} |" for line in lines]
        lines.insert(1, "|---" * len(grid[0]) + "|")
    assert parse(draw.choice(["\n", "\r\n", "\n\n"]).join(lines)) == expected


@given(
    st.lists(
        st.sampled_from(["A", "New York", "Item 1", "1", "0", "2.5", "a, b", "x|y", "東京", "NA"]),
        min_size=2,
        unique=True,
    ),
    st.randoms(use_true_random=True),
)
def test_a_printed_matrix_parses_back(names, draw):
    matrix = ck.DistanceMatrix.from_points(
        {name: (draw.randrange(4), draw.randrange(4)) for name in names}, "euclidean"
    )
    assert parse(str(matrix)) == matrix


@given(
    st.sampled_from(list(KEEPS)),
    st.sampled_from(["both", "neither"]),
    st.sampled_from([" ", "\t", ","]),
    st.sampled_from(["cell", "row", "column"]),
    st.randoms(use_true_random=True),
)
def test_a_damaged_matrix_is_refused_or_is_what_remains(shape, sides, gap, lost, draw):
    upper = [draw.sample(range(10 * n + 10, 10 * n + 20), n) for n in (4, 3, 2, 1)]
    whole = ck.DistanceMatrix(upper)
    row, column = draw.choice([(a, b) for a in range(5) for b in range(5) if KEEPS[shape](a, b)])
    assume((lost, row, column) != ("cell", 0, 0))  # which leaves a matrix with numerals as labels
    rows = [a for a in range(5) if (lost, a) != ("row", row)]
    across = [b for b in range(5) if (lost, b) != ("column", column)]

    def cells(a):
        kept = (b for b in across if KEEPS[shape](a, b) and (lost, a, b) != ("cell", row, column))
        return ["ABCDE"[a]] * (sides == "both") + [str(whole.rows[a][b]) for b in kept]

    header = [["", *("ABCDE"[b] for b in across)]] * (sides == "both")
    with suppress(ValueError):
        found = parse("\n".join(map(gap.join, header + list(map(cells, rows)))))
        remains = [[[whole.rows[a][b] for b in kept] for a in kept] for kept in (rows, across)]
        assert found.rows in [whole.rows, *remains]


def test_similarities():
    expected = ck.DistanceMatrix([[0.05, 0.9], [1.3]], "PQR")
    rows = [[1, 0.95, 0.1], [0.95, 1, -0.3], [0.1, -0.3, 1]]
    assert ck.DistanceMatrix.from_similarities(rows, "PQR") == expected
    assert ck.DistanceMatrix.from_similarities("P 1\nQ .95 1\nR .1 -.3 1") == expected
    assert ck.DistanceMatrix.from_similarities([[1, 0.99999], [1]]).rows[0] == [0, 0.00001]
    with pytest.raises(ValueError, match="diagonal has 0 where 1"):
        ck.DistanceMatrix.from_similarities([[0, 0.5], [0.5, 0]])


pieces = [*"0123,;|\t\n\n  -.()[]{}=:/AB√\"'%", "sqrt(", "e9", " and ", "---", "\x00", "NA"]
pieces += [" at ", "K1", "(1)", "->", "+", "<", ">", "&", "clusters", "²", "٣", "_", "# "]


@settings(max_examples=5 * settings().max_examples)
@given(st.text() | st.lists(st.sampled_from(pieces), max_size=30).map("".join))
def test_any_text_gives_a_result_or_a_refusal(text):
    trace, means = ck.agglomerative({"A": 0, "B": 1, "0": 5}), ck.kmeans([0, 1, 2], 2)
    for read, kind in (
        (parse, ck.DistanceMatrix),
        (ck.agglomerative, ck.Trace),
        (trace.check, ck.Verdict),
        (lambda text: trace.check(merges=text), ck.Verdict),
        (lambda text: means.check(text, centroids=text), ck.Verdict),
        (lambda text: means.check(centroids=text), ck.Verdict),
        (lambda text: means.check(sse=text), ck.Verdict),
        (lambda text: ck.kmeans({"A": 0, "B": 1}, seeds=text), ck.Trace),
    ):
        with suppress(ValueError):
            assert isinstance(read(text), kind)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("     [,1] [,2] [,3]\n[1,]    0    1    4\n[2,]    1    0    2\n[3,] 4 2 0", "123"),
        ('"","A","B","C"\n"A",0,1,4\n"B",1,0,2\n"C",4,2,0', "ABC"),
        ("   0  1  2\n0  0  1  4\n1  1  0  2\n2  4  2  0", "012"),
        ("id 7 8 9\n7 0\n8 1 0\n9 4 2 0", "789"),
        ("A 0\nB 1, 0\nC 4, 2, 0", "ABC"),
        ("A: 0, 1, 4\nB: 0, 2\nC: 0", "ABC"),
        ("\ufeffA B C\nB 1\nC 4 2", "ABC"),
        ("A B C\nA 1 4\nB 2", "ABC"),
        ("  A NA\nNA 1\nC 4 2", ["A", "NA", "C"]),
        ("1\n4,2", "ABC"),
        ("[[], [1], [4, 2]]", "ABC"),
        ("  A B C\nA NA NA NA\nB 1 NA NA\nC 4 2 NA", "ABC"),
        ("  C A B\nA 4 0 1\nB 2 1 0\nC 0 4 2", "ABC"),
        ("| |**A**|**B**|**C**|\n|:-:|:-:|:-:|:-:|\n|**A**|0|1|4|\n|**B**||0|2|\n|C|||0|", "ABC"),
        (
            "City  Le Mans  Nice  Aix\nLe Mans  0  1  4\nNice  0  2\nAix  0",
            ["Le Mans", "Nice", "Aix"],
        ),
        ("##   1 2\n## 2 1\n## 3 4 2", "123"),
        ("Distances\nA;0;1,0;4\nB;1,0;0;2\nC;4;2;0", "ABC"),
        ("D =\n\n [0 1 4; 1 0 2; 4 2 0]", "ABC"),
        (repr(np.array(SQUARE, dtype="float32")), "ABC"),
        ("0 √1 2√4\n0 sqrt( 4 )\n0", "ABC"),
    ],
)
def test_matrices_from_elsewhere(text, labels):
    assert parse(text) == ck.DistanceMatrix(SQUARE, list(labels))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("ABCD\nA0145\nB026\nC03\nD0", "no distances"),
        ("A B C\nA 0 1 4\nB 1 0\nC 4 2 0", "entries"),
        ("0 1 4\n1 0 2", "entries"),
        ("1 0\n2 5 0\n3 4 2 0", "entries"),
        ("    1\n2 548", "numerals"),
        ("1\n2 1\n3 4 2\n4 5 6 3", "numerals"),
        ("\t1\t2\t3\n1\t\t7\t2\n2\t7\t\t5\n3\t2\t5\t", "numerals"),
        ("1 2 3 4\n0 1 4 5\n0 0 2 6\n0 0 0 3\n0 0 0 0", "amiss"),
        ("A\t\t1\t4\nB\t1\t\t\nC\t\t\t", "missing"),
        ("Item A B C\nA 1\nB .5 1\nC .2 .3 1", "similarities"),
        ("A B C D\nA 0 1 4\nB 0 2\nC 0", "lack a column"),
        ("A B C\nA 0 1 4\nB 1 0 2\nC 4 2 0\nTotal 5 3 6", "labels A, B, C, Total"),
        ("A B C\nA 0 1 4\n1 0 2\nC 4 2 0", "'A'"),
        ("A B C\nA 0 1 4\nB 1 0 2\nc 4 2 0", "labels A, B, C, c"),
        ("A A\nA 0 1\nA 1 0", "twice"),
        ("B 1\nC 4 2\nD 5 6 3", "diagonal"),
        (pd.DataFrame(1 - np.eye(6)).to_string(line_width=20), "wrapped into blocks"),
        ("  A B\nB 1\nC 4 2\nD 5 6\n  C\nB\nC\nD 3", "wrapped into blocks"),
    ],
)
def test_text_that_is_no_matrix(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("5, 7, 7 and −2.", [5, 7, 7, -2]),
        ("5,7,10", [5, 7, 10]),
        ("95,100,105", [95, 100, 105]),
        ("5, 7,\n10, 12", [5, 7, 10, 12]),
        ("[1] 5 7\n[3] 10 12", [5, 7, 10, 12]),
        ("[2 10; 2 5; 8 4]", [(2, 10), (2, 5), (8, 4)]),
        ("x = [2, 2, 8], y = [10, 5, 4]", [(2, 10), (2, 5), (8, 4)]),
        ("```text\n2 10\n2 5\n```", [(2, 10), (2, 5)]),
        ("1. 2 10\n2. 2 5", [(2, 10), (2, 5)]),
        ("• $A = (1, 2)$\n• $B = (3, 4)$", {"A": (1, 2), "B": (3, 4)}),
        ("| | x | y |\n|-|--|--|\n| A | 1 | 2 |\n| B | 3 | 4 |", {"A": (1, 2), "B": (3, 4)}),
        ("Item 1  2  3\nItem 2  5  6", {"Item 1": (2, 3), "Item 2": (5, 6)}),
        ("A 2, 10\nB 2, 5", {"A": (2, 10), "B": (2, 5)}),
        ("  A B C\nA 0 1 4\nB 1 0 2\nC 4 2 0", ck.DistanceMatrix(SQUARE)),
        ("5\n7\n", [5, 7]),
        (
            "| Point | At |\n|-|-|\n| A | (1, 1) |\n| New York | (2, 1) |",
            {"A": (1, 1), "New York": (2, 1)},
        ),
        ("(1) 5\n(2) 7", [5, 7]),
        ("4. 2 10\n9. 2 5\n6. 7 7", [(4, 2, 10), (9, 2, 5), (6, 7, 7)]),
        ("NY=1, LA=4, SF=5", {"NY": 1, "LA": 4, "SF": 5}),
        ("1 (2, 10)\n2 (2, 5)", {"1": (2, 10), "2": (2, 5)}),
        ("Question 1, 2\nQuestion 2, 5", {"Question 1": 2, "Question 2": 5}),
        ("D = {2, 4, 10}", [2, 4, 10]),
        ("[[1, 2], [3, 4]]", [(1, 2), (3, 4)]),
        ("((1,2),(3,4))", [(1, 2), (3, 4)]),
        ("X = (1, 2)", [1, 2]),
        ("(1 2); (3 4)", [(1, 2), (3, 4)]),
        ("(1,2) and (3,4)", [(1, 2), (3, 4)]),
        ("A=5, B = 7, and C: 1e1", {"A": 5, "B": 7, "C": 10}),
        ("A1 (2,10)\r\nA2\t(2,\u00a05)", {"A1": (2, 10), "A2": (2, 5)}),
        ("Point 1 = (1, 4), Point 2 = (1, 3)", {"Point 1": (1, 4), "Point 2": (1, 3)}),
        ("1: (1, 4); 2: (1, 3)", {"1": (1, 4), "2": (1, 3)}),
        ("{'New York': [1, 2], 'Zoë': [3, 4]}", {"New York": (1, 2), "Zoë": (3, 4)}),
    ],
)
def test_points_as_text(text, data):
    ours, theirs = ck.agglomerative(text), ck.agglomerative(data)
    assert (ours.clusters, str(ours)) == (theirs.clusters, str(theirs))


@pytest.mark.parametrize(
    "text",
    [
        "1,5 2,5 4",
        "1,500, 2,500",
        "1 000, 2 000",
        "(1,5; 2,5) (1; 2)",
        "5 - 3",
        "5, 7 +",
        "5, 7, ..., 20",
        "1-3, 5",
        "A=(1,2), (3,4)",
        "1. (1,2) 2. (3,4)",
        "2 10, 2 5",
        "1,0,1,4\n2,1,0,2\n3,4,2,0",
        "1,2,3,4\n0,1,4,5\n1,0,2,6\n4,2,0,3\n5,6,3,0",
        "1,5; 2,5",
        "1 1/2, 3",
        "A 2,10\nB 2,5",
        "x 1 2 8\ny 10 5 4",
        "height = [1, 2, 8, 9], weight = [1, 2, 8, 7]",
        "0 1 4\n1 0 2\n4 3 0",
        "0\n1 0\n4 2 0",
        "(1,,2), (3,,4)",
        "A1 A2 A3",
        "Cluster the points A=(1,2), B=(3,4)",
        "A=(1,2) with seeds B=(3,4)",
        "glass.arff",
        "(1) 5, (2) 7, (3) 10, (4) 12",
        "(0) 5, (1) 7",
        "(1) 5  (3) 10\n(2) 7  (4) 12",
        "1. 5 2. 7 3. 10",
    ],
)
def test_text_that_is_not_clearly_points(text):
    with pytest.raises(ValueError):
        ck.agglomerative(text)


def test_arrays_and_frames():
    rows = [(0.1, 1), (0.4, 1), (0.7, 1)]
    frame = pd.DataFrame(rows, columns=["width", "n"])
    narrow = np.array(rows, dtype="float32")
    expected = ck.kmeans(rows, seeds=rows[::2])
    for data in np.array(rows), narrow, list(narrow), frame, frame.astype({"width": "float32"}):
        trace = ck.kmeans(data, np.int64(2), seeds=np.array(rows)[::2])
        assert str(trace) == str(expected)
        assert repr(trace.clusters) == repr(expected.clusters)
    assert "width" in ck.scatter(frame, x="WIDTH").svg
    assert expected.check(np.array([4, 4, 2]), centroids=np.array(expected.centroids))
    assert ck.agglomerative(frame["width"]).heights == [0.3, 0.3]
    assert repr(ck.agglomerative({np.int64(3): np.float32(0.1)}).clusters) == "[[3]]"


def test_matrices_from_arrays_frames_and_dicts():
    expected = ck.DistanceMatrix(SQUARE)
    for rows in (
        np.array(SQUARE),
        np.tril(SQUARE),
        pd.DataFrame(SQUARE),
        pd.DataFrame(SQUARE, index=list("ABC"), columns=list("ABC")),
        {"A": {"B": 1, "C": 4}, "B": {"C": 2}},
        {"A": [], "B": [1], "C": [4, 2]},
        [[0, 1, None], [None, 0, 2], [4, 2, 0]],
        [[0, 1, 4], [1 + 1e-15, 0, 2], [4, 2, 0]],
        map(iter, SQUARE),
    ):
        assert ck.DistanceMatrix(rows) == expected
    assert ck.DistanceMatrix(SQUARE, "ABC") == ck.DistanceMatrix(SQUARE, "A, B, C") == expected
    assert expected != ck.DistanceMatrix(SQUARE, "XYZ")
    assert expected != SQUARE
    assert ck.DistanceMatrix([[0], [3, 0]], "PQR").rows == [[0, 0, 3], [0, 0, 0], [3, 0, 0]]
    assert ck.DistanceMatrix([[0] * 28] * 28).labels[24:] == ["Y", "Z", "AA", "AB"]


@pytest.mark.parametrize(
    "data",
    [
        "AB=1, AC=4, BC=2",
        "P1P2 1\nP1P3 4\nP2P3 2",
        {"A_B": 1, "A_C": 4, "B_C": 2},
        {"Oslo to Rome": 1, "Oslo to Bern": 4, "Rome to Bern": 2},
        "d12 = 1, d13 = 4, d23 = 2",
        {"Oslo - New York": 1, "Oslo - Rome": 4, "New York - Rome": 2},
        {(a, b): 3 * (a != b) for a in "ABCD" for b in "ABCD"},
        pd.Series({("A", "B"): 1, ("A", "C"): 4, ("B", "C"): 2}),
    ],
)
def test_the_distances_between_pairs_are_not_points(data):
    with pytest.raises(ValueError, match="DistanceMatrix"):
        ck.agglomerative(data, metric="euclidean")


def test_only_some_pairs_or_pairs_with_coordinates_are_points():
    for data in "AB=1, AC=4, BD=2", "AB=(1, 2), AC=(4, 0), BC=(2, 2)", {"A1": 1, "A2": 4, "B1": 2}:
        assert len(ck.agglomerative(data).merges) == 2


@pytest.mark.parametrize("rows", [[[8, 2], [4]], [[10, 8, 2], [10, 4], [10]], "A B\nA 1 8\nB 8 1"])
def test_similarities_over_one_are_refused_as_similarities(rows):
    with pytest.raises(ValueError, match=r"is (8|10), but a similarity is at most 1; divide"):
        ck.DistanceMatrix.from_similarities(rows)


def test_a_first_column_that_counts_is_doubted_only_if_it_may_be_labels():
    assert ck.DistanceMatrix.parse("1").rows == [[0, 1], [1, 0]]
    assert ck.DistanceMatrix.parse("A B\nB 1\nC 2 5").rows[0] == [0, 1, 2]
    assert ck.DistanceMatrix.parse("3\n2 5").rows[0] == [0, 3, 2]
    with pytest.raises(ValueError, match="numerals on one side only"):
        ck.DistanceMatrix.parse("1\n2 5")


def test_a_bracket_may_touch_a_bracket_but_not_a_number():
    assert ck.kmeans("(1,2)(3,4)", 1).clusters == [[(1, 2), (3, 4)]]
    assert ck.kmeans([2, 3], seeds="2, (3)").seeds == [2, 3]
    with pytest.raises(ValueError, match="cannot read"):
        ck.kmeans([2, 3], seeds="2(3)")
