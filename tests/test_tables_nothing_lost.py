"""No row, column or thousand is lost on the way in, and each refusal's advice works."""

import ast
import csv
import io
import re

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
