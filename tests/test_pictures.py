"""Pictures are well formed, and put things where they belong."""

import re
from functools import partial
from xml.etree import ElementTree

import pandas as pd
import pytest
from inputs import axis_names

import clusterkit as ck

SVG = "{http://www.w3.org/2000/svg}"


def texts(picture):
    """Return where each piece of text is, having checked that it is inside the picture."""
    root = ElementTree.fromstring(picture._repr_svg_())
    places = {}
    for text in root.iter(SVG + "text"):
        x, y = map(float, re.findall(r"-?[\d.]+", text.get("transform"))[:2])
        assert 0 < x < int(root.get("width"))
        assert 0 < y < int(root.get("height"))
        places[text.text] = x, y
    return places


def centres(picture, corners):
    """Return the centre of each coloured polygon with so many corners, legend aside."""
    found = []
    for path in ElementTree.fromstring(picture.svg).iter(SVG + "path"):
        numbers = list(map(float, re.findall(r"-?[\d.]+", path.get("d"))))
        if len(numbers) == 2 * corners and path.get("fill") != "#ffffff":
            found.append((sum(numbers[::2]) / corners, sum(numbers[1::2]) / corners))
    return found[:-1]


def test_items_and_stars_sit_at_their_ticks():
    picture = ck.kmeans({"P": (10, 1), "Q": (30, 5)}, 1).plot()
    at = texts(picture)
    expected = [(at["10"][0], at["1"][1]), (at["30"][0], at["5"][1]), (at["20"][0], at["3"][1])]
    for found, wanted in zip(centres(picture, 12) + centres(picture, 10), expected, strict=True):
        assert found == pytest.approx(wanted, abs=0.2)


def test_joints_sit_at_their_heights(abcd):
    picture = ck.agglomerative(abcd, "single").dendrogram()
    joints = [float(y) for y in re.findall(r'([\d.]+)" stroke[^>]*><title', picture.svg)]
    ticks = texts(picture)
    assert joints[1] - joints[0] == pytest.approx(ticks["1.5"][1] - ticks["0.5"][1], abs=0.2)
    assert sorted("DCBA", key=ticks.get) == list("ABCD")


def test_labels_stay_text():
    trace = ck.agglomerative({"<b>&": (0, 0), "</svg>": (1, 0), "Zoë\x00\uffff": (5, 5)})
    for picture in trace.dendrogram(), trace.cut(2).plot():
        assert {"<b>&", "</svg>", "Zoë\\x00?"} <= set(texts(picture))


@pytest.mark.parametrize(
    "data",
    [[4], [0, 0], [(1e9, 1e-9), (1e9 + 0.1, 2e-9)], [(1e100, 0), (-1e100, 1e-100)], [(1, 1)] * 30],
)
def test_awkward_data(data):
    for picture in ck.scatter(data), ck.kmeans(data, 1).epochs[0].plot():
        assert "x" in texts(picture)
    assert "items" in texts(ck.agglomerative(data).dendrogram())


def test_crowded_names_go_to_different_sides():
    names = {f"item {n}": (n / 1000, 0) for n in range(4)} | {"near": (-9, -9), "far": (9, 9)}
    at = texts(ck.scatter(names))
    assert len({(round(at[name][0] / 9), round(at[name][1])) for name in names}) == 6


def test_a_cut_above_the_tree_says_its_height(abcd):
    assert "at 10, above the top of this axis" in texts(
        ck.agglomerative(abcd).cut(height=10).dendrogram()
    )


def test_any_table_can_be_coloured_by_a_column_and_has_no_doubts():
    frame = pd.DataFrame({"week": [1, 2, 3], "kind": list("xyx"), "b": [4, 1, 1]})
    for table in frame, frame.to_csv(index=False):
        assert {"x (2)", "y (1)", "week", "b"} <= set(texts(ck.scatter(table, "kind")))
    assert "items (3)" in texts(ck.scatter("0 1\n5 6\n7 9"))


def test_legends(eight):
    assert "old centroid" in texts(ck.kmeans(eight, seeds=["A1", "A4"]).epochs[0].plot())
    assert "to come (5)" in texts(ck.nearest_neighbour(eight, 4).steps[2].plot())
    assert "and 26 more" in texts(ck.nearest_neighbour(range(40), 0).plot())
    assert "7 x2" in texts(ck.scatter([7, 7, 9]))


def test_clusters_of_normalised_data_in_the_original_units():
    table = ck.Dataset(["kind", "a", "b"], [["p", 10, 1], ["q", 30, 5]])
    picture = ck.scatter(table, ck.kmeans(table.drop("kind").normalised(), 1), x="A", y=2)
    at = texts(picture)
    assert centres(picture, 10) == [pytest.approx((at["20"][0], at["3"][1]), abs=0.2)]
    assert {"a", "b"} <= set(at)


def test_a_cut_has_its_line_and_its_scatter_colours(eight):
    cut = ck.agglomerative(eight, "complete").cut(height=6)
    at, svg = texts(cut.dendrogram()), cut.dendrogram().svg
    assert at["cut"][1] == at["6"][1]
    assert str(cut.dendrogram()).endswith(str(cut))
    legend = re.findall(r'fill="(#\w+)"[^\n]*\n[^\n]*>K\d', cut.plot().svg)
    stems = [
        re.search(rf'M{at[c[0]][0]} 370.0 \S+ \S+ stroke="(#\w+)', svg)[1] for c in cut.clusters
    ]
    assert stems == legend
    assert len(set(stems)) == 3


def test_a_falling_height_is_drawn_below_the_one_before():
    at = texts(ck.agglomerative("A(0, 0), B(10.5, 0), C(5, 9.5)", "centroid").dendrogram())
    assert at["9.503"][1] > at["10.5"][1]


def test_stars_and_the_users_own_labels(eight):
    assert {"c1", "c2", "c3"} <= set(texts(ck.kmeans(eight, 3).plot()))
    assert {"odd (2)", "even (1)"} <= set(texts(ck.scatter([1, 2, 3], ["odd", "even", "odd"])))
    table = ck.Dataset(["name", "a", "b", "kind"], [["p", 10, 1, "oak"], ["q", 30, 5, None]])
    assert {"p", "a", "b", "oak (1)", "? (1)"} <= set(texts(ck.scatter(table, "Kind")))


def test_saving_takes_only_its_own_suffix(tmp_path):
    (notebook := tmp_path / "homework.ipynb").write_text("mine")
    with pytest.raises(ValueError, match=r"\.svg"):
        ck.scatter([1, 2]).save(notebook)
    ck.scatter([1, 2]).save(tmp_path / "line.SVG")
    assert notebook.read_text() == "mine"
    assert "<svg" in (tmp_path / "line.SVG").read_text()


def test_a_series_colours_by_its_index():
    frame = pd.DataFrame({"a": [1, 2, 8, 9, 1.5], "b": [2, 1, 8, 9, 1], "k": [0, 0, 1, 1, 0]})
    named = frame.set_axis(list("PQRST"))
    assert ck.scatter(named, named["k"].sort_values()).svg == ck.scatter(named, "k").svg
    line = {"P": 1, "Q": 2, "R": 9}
    by_name = pd.Series({"R": "far", "P": "near", "Q": "near"})
    assert ck.scatter(line, by_name).svg == ck.scatter(line, ["near", "near", "far"]).svg
    assert ck.scatter([1, 2, 9], pd.Series([0, 0, 1])).svg == ck.scatter([1, 2, 9], [0, 0, 1]).svg
    shuffled = frame.sort_values("b")
    assert ck.scatter(shuffled, shuffled["k"]).svg == ck.scatter(shuffled, "k").svg
    assert ck.scatter(shuffled, list(shuffled["k"])).svg == ck.scatter(shuffled, "k").svg
    for data, series in (
        (shuffled, frame["k"]),
        (shuffled.reset_index(drop=True), shuffled["k"]),
        ({2: 1, 0: 2, 1: 9}, pd.Series([0, 0, 1])),
    ):
        with pytest.raises(ValueError, match="may not be in the items' order"):
            ck.scatter(data, series)
    with pytest.raises(ValueError, match="index leaves out Q"):
        ck.scatter(line, by_name[:2])


def fills(picture, corners):
    """Return the colour of each star (10 corners) in turn, legend aside."""
    paths = ElementTree.fromstring(picture.svg).iter(SVG + "path")
    shapes = [path for path in paths if len(path.get("d").split()) == 2 * corners]
    return [path.get("fill") for path in shapes if path.get("fill") != "#ffffff"][:-1]


def star_colours(picture):
    """Return the name in the legend of each star's colour, or None for grey."""
    legend = dict(re.findall(r'fill="(#\w+)"[^\n]*\n[^\n]*>([^<]*) \(\d+\)<', picture.svg))
    return [legend.get(fill) for fill in fills(picture, 10)]


SPOTS = [(1, 1), (2, 1), (8, 9), (9, 9), (9, 1)]
MIDDLES = [(8.5, 9), (9, 1), (1.5, 1)]


@pytest.mark.parametrize(
    ("labels", "centroids", "clusters"),
    [
        ([2, 2, 0, 0, 1], MIDDLES, ["0", "1", "2"]),
        ([10, 10, -1, -1, 9], MIDDLES, ["-1", "9", "10"]),
        ([*"zzxxy"], MIDDLES, ["x", "y", "z"]),
        ([3, 3, 1, 1, float("nan")], MIDDLES[::2], ["1", "3"]),
        ([2, 2, 0, 0, 0], MIDDLES, [None] * 3),
        ([*"aabbc"], dict(zip("bca", MIDDLES)), ["b", "c", "a"]),
        ([2.0, 2.0, 5.0, 5.0, 1.0], pd.DataFrame(MIDDLES, index=[5, 1, 2]), ["5.0", "1.0", "2.0"]),
        ([2, 2, 0, 0, 1], "m3 = (1.5, 1), m1 = (8.5, 9)", ["2", "0"]),
        (ck.kmeans(SPOTS, seeds=MIDDLES), MIDDLES, ["K1", "K2", "K3"]),
        (ck.kmeans(SPOTS, seeds=MIDDLES), {"c3": (1.5, 1), "c1": (8.5, 9)}, ["K3", "K1"]),
    ],
)
def test_a_star_has_its_own_clusters_colour(labels, centroids, clusters):
    assert star_colours(ck.scatter(SPOTS, labels, centroids=centroids)) == clusters


def test_a_centroids_label_is_used_or_refused():
    named = dict(zip(["P1", "P2", "P3", "P4", "P5"], SPOTS))
    for keys in ["low", "high"], ["c1", "c9"], ["P2", "P1"]:
        centroids = dict(zip(keys, MIDDLES))
        assert set(keys) <= set(texts(ck.scatter(SPOTS, centroids=centroids)))
        with pytest.raises(ValueError, match="cannot use the centroids' labels"):
            ck.scatter(named, [0, 0, 1, 1, 1], centroids=centroids)
    in_order, turned = "c1 = (1, 1), c2 = (9, 9)", "c2 = (9, 9), c1 = (1, 1)"
    first, second = fills(ck.scatter(SPOTS, centroids=in_order), 10)
    assert fills(ck.scatter(SPOTS, centroids=turned), 10) == [second, first]
    assert fills(ck.scatter(SPOTS, centroids=pd.DataFrame(SPOTS).iloc[[3, 0]]), 10) == [
        first,
        second,
    ]


def test_an_axis_that_is_not_given_is_neither_the_other_nor_the_colours():
    columns = {"kind": [0, 0, 1, 1], "age": [19, 35, 20, 41], "income": [15, 16, 70, 74]}
    frame = pd.DataFrame(columns)
    trace = ck.kmeans(frame, 2, columns=["age", "income"])
    for picture, across, up in (
        (ck.scatter(columns), "kind", "age"),
        (ck.scatter(columns, "kind"), "age", "income"),
        (ck.scatter(frame, frame["kind"]), "age", "income"),
        (ck.scatter(frame, frame["kind"] + 1), "kind", "age"),
        (ck.scatter(frame, "kind", x="income"), "income", "age"),
        (ck.scatter(frame, "kind", y="kind"), "age", "kind"),
        (ck.scatter(frame, y="kind"), "age", "kind"),
        (trace.plot(y="age"), "income", "age"),
        (trace.plot(x=1), "income", "age"),
        (ck.scatter({"x": (1, 2, 9), "y": (4, 4, 7)}), "x", "y"),
    ):
        assert axis_names(picture) == [up, across]
    assert axis_names(ck.scatter(frame[["kind", "age"]], "kind")) == ["age"]
    assert axis_names(ck.scatter(frame[["age"]], y="age")) == ["age"]


def test_a_short_dict_is_columns_once_a_key_is_named():
    columns = {"x": [1, 2, 9], "y": [4, 5, 1], "kind": [0, 0, 1]}
    frame = pd.DataFrame(columns)
    assert ck.scatter(columns, x="y").svg == ck.scatter(frame, x="y").svg
    assert ck.scatter(columns, "kind").svg == ck.scatter(frame, "kind").svg


def test_a_trace_does_not_colour_rows_that_were_sorted_since():
    frame = pd.DataFrame(SPOTS, columns=["a", "b"])
    named = dict(zip("ABCDE", SPOTS))
    for data, turned in (
        (frame / 10, frame[::-1]),
        (SPOTS, SPOTS[::-1]),
        (named, dict(reversed(named.items()))),
    ):
        with pytest.raises(ValueError, match="in another order"):
            ck.scatter(turned, ck.kmeans(data, 2))


@pytest.mark.parametrize(
    ("ends", "ticks"),
    [
        ([0, 7], ["0", "2", "4", "6"]),
        ([2000, 2007], ["2000", "2002", "2004", "2006"]),
        ([10_000, 10_007], ["10000", "10005"]),
        ([0, 7_000_000], ["0", "5000000"]),
        ([0, 0.0007], ["0", "0.0005"]),
    ],
)
def test_long_values_get_fewer_ticks(ends, ticks):
    crowd = ends * 16  # whose items have no captions
    assert [text for text in texts(ck.scatter(crowd)) if re.fullmatch(r"[\d.]+", text)] == ticks


@pytest.mark.parametrize(
    ("labels", "centroids"),
    [
        (ck.kmeans(SPOTS, seeds=MIDDLES), pd.DataFrame(MIDDLES[1:], index=[1, 2])),
        ([-1, -1, 0, 0, 1], {"c0": (8.5, 9), "c1": (9, 1)}),
        ([3, 3, 2, 2, 2], {"c2": (8, 8)}),
    ],
)
def test_some_centroids_whose_numbers_may_count_in_two_ways_are_refused(labels, centroids):
    with pytest.raises(ValueError, match="cannot use the centroids' labels"):
        ck.scatter(SPOTS, labels, centroids=centroids)


def test_the_index_that_groupby_gives_colours_stars_though_it_counts_from_zero():
    frame, labels = pd.DataFrame(SPOTS), [0, 0, 1, 1, -1]
    means = frame.groupby(labels).mean().drop(-1)
    assert star_colours(ck.scatter(frame, labels, centroids=means)) == ["0", "1"]


def test_rows_are_seen_to_be_sorted_though_they_have_a_new_column_and_a_new_index():
    frame = pd.DataFrame(SPOTS, columns=["age", "pay"])
    trace = ck.kmeans(frame, seeds=MIDDLES)
    labelled = frame.assign(kind=trace.assignment)
    assert ck.scatter(labelled, trace)
    with pytest.raises(ValueError, match="in another order"):
        ck.scatter(labelled.sort_values("kind", ignore_index=True), trace)


def test_colours_may_be_the_column_z_but_not_a_whole_frame():
    columns = {"x": [1, 2, 3, 9], "y": [4, 5, 7, 1], "z": [0, 0, 1, 1]}
    frame = pd.DataFrame(columns)
    assert ck.scatter(columns, "z").svg == ck.scatter(frame, "z").svg
    with pytest.raises(TypeError, match="give its one column"):
        ck.scatter(frame, frame[["z"]])


@pytest.mark.parametrize("names", [["low", "mid", "high"], ["9", "10", "11"], None])
def test_stars_in_a_categorys_order_are_grey_unless_they_have_labels(names):
    frame = pd.DataFrame({"u": [3, 4, 7, 8, 11, 12], "v": [0, 1, 0, 1, 0, 1]})
    bands = pd.cut(frame.u, [2, 5, 10, 15], labels=names)
    means = frame.groupby(bands, observed=True).mean()
    assert star_colours(ck.scatter(frame, bands, centroids=means.to_numpy())) == [None] * 3
    assert star_colours(ck.scatter(frame, bands, centroids=means)) == list(map(str, means.index))


def test_digits_as_text_are_coloured_only_by_stars_that_sit_at_their_means():
    numbers = [n for n in range(12) for _ in "ab"]
    frame = pd.DataFrame({"u": range(24), "v": [0, 1] * 12, "kind": list(map(str, numbers))})
    by_text = frame.groupby("kind").mean()
    by_size = by_text.sort_values("u")
    for data, clustering, right, wrong in (
        (frame, "kind", by_size, by_text),
        (frame[["u", "v"]], frame["kind"], by_text, by_size),
    ):
        draw = partial(ck.scatter, data, clustering)
        assert fills(draw(centroids=right.to_numpy()), 10) == fills(draw(centroids=right), 10)
        assert set(fills(draw(centroids=wrong.to_numpy()), 10)) == {"#8a8a8a"}


def test_stars_beside_numbers_keep_their_colours_wherever_they_are():
    table = ck.Dataset(["u", "v", "kind"], [[*spot, kind] for spot, kind in zip(SPOTS, "00112")])
    for data, labels in (SPOTS, [0, 0, 1, 1, 2]), (table, "kind"):
        assert star_colours(ck.scatter(data, labels, centroids=MIDDLES)) == ["0", "1", "2"]


@pytest.mark.parametrize("linkage", ["single", "average", "centroid"])
def test_the_cuts_line_runs_through_no_height(eight, linkage):
    tree = ck.agglomerative(eight, linkage)
    cuts = [tree.cut(k) for k in range(1, 9)] + [tree.cut(height=n / 8) for n in range(50)]
    for cut in cuts + tree.levels:
        picture = cut.dendrogram()
        rows = re.findall(r'translate\(\S+ (\S+)\).*font-size="11">[^a]', picture.svg)
        assert len(rows) == len(re.findall('font-size="11"', tree.dendrogram().svg))
        assert all(abs(float(y) - texts(picture)["cut"][1]) > 7.8 for y in rows)
