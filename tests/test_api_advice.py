"""Following a refusal's advice gives the right result."""

import ast
import re

import pandas as pd
import pytest
from inputs import axis_names, said

import clusterkit as ck

MALL = pd.DataFrame(
    {
        "age": [19, 35, 20, 41, 50, 23],
        "income": [15, 16, 70, 74, 30, 80],
        "score": [39, 81, 6, 77, 40, 10],
    }
)
TWO = ["income", "score"]
TRACE = ck.kmeans(MALL, 2, columns=TWO)


def refusal(call, *arguments, **options):
    with pytest.raises((ValueError, TypeError)) as error:
        call(*arguments, **options)
    return str(error.value)


def shapes(picture):
    return re.findall(r'<path d="[^"]*Z"[^>]*>', picture.svg)


@pytest.mark.parametrize(("x", "y"), [TWO, TWO[::-1]])
def test_centroids_of_two_columns_out_of_three(x, y):
    table = ck.Dataset(list(MALL), MALL.to_numpy())
    options = {"clustering": TRACE, "centroids": TRACE.centroids, "x": x, "y": y}
    for data in MALL, table:
        message = refusal(ck.scatter, data, **options)
        assert "the data has 3: age, income, score" in message
        assert "for centroids that are (income, score)" in message
        of_frame, of_table = re.search(r"draw (frame.*) or a Dataset's (.*)", message).groups()
        for narrower in eval(of_frame, {"frame": MALL}), eval(f"t{of_table}", {"t": table}):
            assert shapes(ck.scatter(narrower, **options)) == shapes(TRACE.plot(x, y))


def test_the_columns_to_draw_are_named_only_if_the_call_names_them():
    assert "by selecting them" in refusal(ck.scatter, MALL, centroids=TRACE.centroids)
    assert "'A', which is not a number" in refusal(ck.scatter, MALL, centroids=["A", "C"])
    numbered = MALL.set_axis([0, 1, 2], axis=1)
    assert "frame[[1, 2]]" in refusal(ck.scatter, numbered, centroids=TRACE.centroids, x=1, y=2)


def test_the_columns_to_draw_include_the_colours():
    frame = MALL.assign(kind=TRACE.assignment)
    options = {"clustering": "kind", "centroids": TRACE.centroids, "x": "income", "y": "score"}
    assert "frame[['income', 'score', 'kind']]" in refusal(ck.scatter, frame, **options)
    assert len(shapes(ck.scatter(frame[[*TWO, "kind"]], **options))) == len(shapes(TRACE.plot()))


def test_a_trace_that_seems_to_be_in_another_order():
    by_age = MALL.sort_values("age")
    of_a_copy = ck.kmeans(pd.DataFrame(by_age.to_numpy() / 10, columns=list(MALL)), 2)
    message = refusal(ck.scatter, by_age, of_a_copy)
    assert "only the index differs, pass trace.assignment" in message
    truth = ck.kmeans(by_age, 2).assignment
    assert ck.scatter(by_age, of_a_copy.assignment).svg == ck.scatter(by_age, truth).svg
    assert "sorted since, draw them in the old order" in refusal(ck.scatter, by_age, TRACE)
    assert shapes(ck.scatter(by_age.sort_index(), TRACE, x=1, y=2)) == shapes(TRACE.plot())


def test_a_column_in_place_of_its_name():
    for draw in lambda **axes: ck.scatter(MALL, **axes), ck.kmeans(MALL, 2).plot:
        for values in MALL["age"], MALL["age"].to_numpy(), list(MALL["age"]):
            assert "name or position, as in x='age'" in refusal(draw, x=values)
            assert "y must be" in refusal(draw, y=values)
        assert axis_names(draw(x="age", y="score")) == ["score", "age"]


@pytest.mark.parametrize("columns", [None, TWO])
def test_the_pairs_that_iterrows_gives(columns):
    message = refusal(ck.kmeans, MALL.iterrows(), 2, columns=columns)
    assert "pass the frame itself, or a list of the records alone" in message
    expected = ck.kmeans(MALL[columns or list(MALL)].to_numpy(), 2).centroids
    for data in MALL, [row for _, row in MALL.iterrows()]:
        assert ck.kmeans(data, 2, columns=columns).centroids == expected


def test_named_points_of_x_and_y_are_still_sent_to_dict():
    pairs = [("A", {"x": 1, "y": 1}), ("B", {"x": 9, "y": 9})]
    assert "dict(...)" in refusal(ck.kmeans, pairs, 1)
    assert ck.kmeans(dict(pairs), 1).clusters == [["A", "B"]]


def test_only_a_table_that_has_a_method_for_missing_cells_is_sent_to_it():
    rows = [(1, 2), (None, 9), (3, 6)]
    dicts = [{"a": a, "b": b} for a, b in rows]
    for data in dicts, "a,b\n1,2\n?,9\n3,6":
        assert refusal(ck.kmeans, data, 1).endswith("row 1; fill it in, or leave out such rows")
    assert ck.kmeans(dicts[::2], 1).centroids == [(2, 4)]
    frame, table = pd.DataFrame(rows, columns=["a", "b"]), ck.Dataset(["a", "b"], rows)
    for data, method in (frame, "dropna"), (table, "drop_missing"):
        assert method in refusal(ck.kmeans, data, 1)
        assert ck.kmeans(getattr(data, method)(), 1).centroids == [(2, 4)]


@pytest.mark.parametrize(
    "triple",
    [
        (1, 2, [{"A", "B"}, {"C"}]),
        (1, 2, {"A", "B"}, {"C"}),
        [1.0, 2, [["C"], ["B", "A"]]],
        (1, 2, ["AB", "C"]),
        (5, 1, [{"A", "B", "C"}]),
        (5, 1, {"A", "B", "C"}),
    ],
)
def test_a_triple_as_a_tuple_is_shown_as_text(triple):
    tree = ck.agglomerative("A(0,0), B(1,0), C(6,0)")
    for answer in {"merges": [triple]}, {"merges": triple}, {"clusters": triple}:
        text = ast.literal_eval(re.search("as text, as in (.*)", said(tree, **answer))[1])
        assert tree.check(**dict.fromkeys(answer, text))


def test_numbered_items_are_not_taken_for_a_triple():
    tree = ck.agglomerative([1, 5, 20, 21])
    assert tree.check((1, 5, {20, 21}))
    assert "7, which is not an item" in said(tree, (1, 7, {20, 21}))
    assert "as text" not in said(tree, merges=[(4, 2, [20, 21])])
    assert tree.check(merges=[(20, 21, 1), (1, 5, 4)])


def test_more_stars_than_there_are_clusters_with_items():
    trace = ck.kmeans([1, 2, 9], seeds=[1, 50, 9])
    stars = dict(zip(["c1", "c2", "c3"], trace.centroids))
    message = refusal(ck.scatter, [1, 2, 9], trace.assignment, centroids=stars)
    assert "own label (0, 2), and leave out any whose cluster has no items" in message
    by_label = ck.scatter([1, 2, 9], trace.assignment, centroids={2: 9, 0: 1.5})
    in_order = ck.scatter([1, 2, 9], trace.assignment, centroids=[1.5, 9])
    assert sorted(shapes(by_label)) == sorted(shapes(in_order))
    assert "c3" in ck.scatter([1, 2, 9], trace.assignment, centroids=trace.centroids).svg
