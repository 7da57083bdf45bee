"""Numbers and columns as text."""

import pytest

import clusterkit as ck


@pytest.mark.parametrize(
    ("value", "decimals", "printed"),
    [
        ("0.000001", None, "0.000001"),
        ("1/128", None, "1/128 = 0.0078"),
        ("1/999", None, "1/999 = 0.0010"),
        ("1000/1001", None, "0.9990"),
        ("0.0000001", None, "0.0000001"),
        ("sqrt(2/3)", None, "sqrt(2/3) = 0.82"),
        ("sqrt(0.00000001)", None, "0.0001"),
        ("0.125", 2, "0.13"),
        ("2.675", 2, "2.68"),
        ("2.5", 0, "3"),
        ("sqrt(0.015625)", 2, "0.13"),
        ("0.0004", 2, "0.0004"),
    ],
)
def test_numbers(value, decimals, printed):
    assert f" t = {printed}, " in ck.nearest_neighbour([0], value).text(decimals=decimals)


def test_numbers_that_a_step_compares_never_print_alike():
    text = ck.kmeans([(0, 0), (1000, 0)], seeds=[(1000, 1), (1000, -2)]).text(decimals=2)
    assert "1000.000 *  1000.002" in text


def test_a_wide_table_fills_its_first_block():
    lines = str(ck.Dataset([f"column {n}" for n in range(8)], [range(8)])).split("\n")
    assert (lines[1].count("column"), lines[3].count("column")) == (7, 1)


def test_labels_stay_on_one_line_and_in_their_columns():
    lines = str(ck.kmeans({"東京": 0, "Zoe\u0308": 1, "a\nb": 2, "": 3}, seeds=[0])).split("\n")
    assert lines[3:7] == [
        "  東京  0 *    K1",
        "  Zoe\u0308   1 *    K1",
        "  a\\nb  2 *    K1",
        "  ''    3 *    K1",
    ]
    names = {"Sydney": 0, "Newcastle": 1, "Wollongong": 2, "Perth": 9}
    assert str(ck.agglomerative(names).merges[1].matrix).split()[:2] == ["Sydney+...", "Perth"]


def test_long_lines_wrap_and_wide_tables_continue_below():
    points = [(n, n * n % 17) for n in range(30)]
    for trace in ck.kmeans(points, 7), ck.nearest_neighbour(points, 9):
        assert max(map(len, trace.text(full=True).split("\n"))) <= 79
        assert "summary" not in str(trace)
    epoch = str(ck.kmeans(points, 7).epochs[0])
    assert all(epoch.count(f"to c{n}") == 1 for n in range(1, 8))
    assert epoch.count("  item ") > 1
    assert "x" * 90 in str(ck.nearest_neighbour({"x" * 90: 0}, 1))
