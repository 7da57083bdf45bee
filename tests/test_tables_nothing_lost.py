"""No row, column or thousand is lost on the way in, and each refusal's advice works."""

import ast
import csv
import io
import re
import sqlite3

import pandas as pd
import pytest

import clusterkit as ck


def both_readers(text):
    return pd.read_csv(io.StringIO(text)), list(csv.DictReader(io.StringIO(text)))


def refusal(data, **options):
    with pytest.raises(ValueError) as error:
        ck.kmeans(data, 1, **options)
    return str(error.value)


def offers(message):
    return list(map(ast.literal_eval, re.findall(r"columns=(\[.*?\])", message)))


@pytest.mark.parametrize(
    ("first", "mean"),
    [
        ("1.5,2.5", (3.375, 4.625)),
        ("1,2", (3.25, 4.5)),
        ("-4, 8", (2, 6)),
        ("0,0", (3, 4)),
        ("0.0,1.0", (3, 4.25)),
        ("1.5,1.5", (3.375, 4.375)),
        ("1.0e+00,2.0e+00", (3.25, 4.5)),
    ],
)
@pytest.mark.parametrize("names", [[""] * 4, ["A,", "B,", "C,", "D,"]])
def test_a_first_row_that_was_taken_for_the_header(first, mean, names, tmp_path):
    text = "\n".join(name + row for name, row in zip(names, [first, "7,2", "1,9", "4,5"]))
    for data in both_readers(text):
        message = refusal(data)
        assert message.count("may be the first row") == 1
        (columns,) = offers(message)
        assert len(ck.kmeans(data, 1, columns=columns).assignment) == 3
    (path := tmp_path / "bare.csv").write_text(text)
    for data in ck.read_csv(path, header=False), pd.read_csv(path, header=None):
        assert ck.kmeans(data, 1).centroids == [mean]


def test_a_lost_first_row_is_named_before_any_offer_that_would_lose_it():
    for data in both_readers("5.1,3.5,oak\n4.9,3,oak\n6,2,elm\n7,3,elm"):
        assert refusal(data).startswith("the headings (5.1, 3.5, oak) may be the first row")
    commas = pd.read_csv(io.StringIO("1,5;2,5\n3,5;4\n6;7"), sep=";", decimal=",")
    assert "may be the first row" in refusal(commas)


@pytest.mark.parametrize("header", ["land,2019,2020,2021", "0,1,2,3", "shop,1,2,3", "a,10,20,mass"])
def test_numbers_that_are_headings(header):
    rows = ["4,2,7", "9,5,1", "3,8,6", "1,1,9", "7,3,2"]
    firsts = "95831" if header[0] == "0" else "PQRST"
    text = "\n".join([header, *map(",".join, zip(firsts, rows))])
    for data in both_readers(text):
        assert len(ck.kmeans(data, 1).assignment) == 5


def test_a_header_that_the_user_gave_is_not_doubted(tmp_path):
    (path := tmp_path / "ages.csv").write_text("18,25\n1,9\n3,5")
    frame = pd.DataFrame([[1, 9], [3, 5]], columns=[18, 25])
    for data in ck.read_csv(path, header=True), frame:
        assert ck.kmeans(data, 1).centroids == [(2, 7)]


def test_a_matrix_may_have_any_numerals_as_its_labels():
    frame = pd.read_csv(io.StringIO(",7,8,9\n7,0,1,4\n8,1,0,2\n9,4,2,0"), index_col=0)
    assert ck.agglomerative(ck.DistanceMatrix(frame)).heights == [1, 2]
    assert "DistanceMatrix" in refusal(frame)


def as_text_and_file(text, folder):
    (path := folder / "table.csv").write_text(text)
    return text, ck.read_csv(path)


@pytest.mark.parametrize("header", ["age;income\n", "# age income\n", ""])
def test_between_semicolons_a_point_may_mark_thousands(header, tmp_path):
    text = header + "25;49.000\n65;900\n30;2.000"
    for data in as_text_and_file(text, tmp_path):
        message = refusal(data)
        assert "the point in 49.000 may mark thousands; if so, take the points out" in message
        (columns,) = offers(message)
        assert ck.kmeans(data, 1, columns=columns).centroids == [(40, 317)]
    for data in as_text_and_file(text.replace(".", ""), tmp_path):
        assert ck.kmeans(data, 1).centroids == [(40, 17300)]


@pytest.mark.parametrize(
    "text",
    [
        "a;b\n25;1.250\n65;0.125",
        "a;b\n2.5;1.250\n65;3.750",
        "a;b\n2,5;1,250\n65;3,750",
        "a,b\n25,1.250\n65,3.750",
        "a\tb\n25\t1.250\n65\t3.750",
    ],
)
def test_points_that_are_shown_to_be_decimal(text, tmp_path):
    for data in as_text_and_file(text, tmp_path):
        assert ck.kmeans(data, 1).centroids[0][1] < 3


def test_no_other_step_or_doubt_hides_the_thousands(tmp_path):
    text = "rent;pay;class\n1.000;49.000;1\n2.000;49.000;0\n3.000;900;1\n?;?;0"
    _, table = as_text_and_file(text, tmp_path)
    assert "is missing" in refusal(table)
    whole = table.drop_missing()
    for data in whole, whole.normalised(), whole.drop("rent", "class"):
        assert refusal(data).count("may mark thousands") == 1
    assert "'class' is headed like" in refusal(whole)
    assert "thousands" not in refusal(whole.drop("rent", "pay"))
    assert "may mark thousands" in refusal("land;2019;2020\nUK;49.000;900\nFR;52.000;700")


def test_a_matrix_between_semicolons_has_no_thousands(tmp_path):
    text, table = as_text_and_file("0;1.414;2.236\n1.414;0;3\n2.236;3;0", tmp_path)
    assert ck.DistanceMatrix(table).rows[0] == ck.DistanceMatrix(text).rows[0] == [0, 1.414, 2.236]
    assert "thousands" not in refusal(table)


def selected(fields):
    """Return the rows of a join, whose two tables each have an id and a score."""
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    rows = database.execute(
        "with a(id, score) as (values (7, 50), (9, 52)), b(id, score) as (values (7, 10), (9, 30))"
        f" select {fields} from a join b on a.id = b.id"
    ).fetchall()
    database.close()
    return rows


def test_a_field_that_comes_twice_is_refused_unless_its_values_agree():
    assert "the field 'score' twice" in refusal(selected("*"))
    for fields in "a.id, b.id, a.score, b.score as other", "a.score as x1, b.score as X1":
        assert ck.kmeans(selected(fields), 1).centroids == [(51, 20)]
    frame = pd.DataFrame([[1, 2], [3, 5]], columns=["score", "score"])
    assert "the field 'score' twice" in refusal([row for _, row in frame.iterrows()])
    gaps = [pd.Series([x, x, y], ["a", "a", "b"]) for x, y in [(float("nan"), 1), (5, 3)]]
    assert ck.kmeans(gaps, 1, columns=["b"]).centroids == [(2,)]
