"""The printed working, beyond the exercises that the guides pin."""

import re
from itertools import accumulate

import pytest
from inputs import assert_pastes_into_doctest

import clusterkit as ck
from clusterkit.working import base


def test_negatives_an_empty_cluster_and_manhattan_substitutions():
    trace = ck.kmeans([(1, 0), (-2, 0)], seeds=[(-2, 0), (50, 1)], metric="manhattan", max_epochs=1)
    text = trace.text(full=True)
    assert "d((1, 0), c1) = |1 - (-2)| + |0 - 0| = 3" in text
    assert "c1 = ((1 + (-2))/2, (0 + 0)/2) = (-0.5, 0)" in text
    assert "K2 is empty, so c2 stays at (50, 1)" in text


def test_decimal_data_has_one_number_of_places():
    data = "P1(0.40,0.53) P2(0.22,0.38) P3(0.35,0.32) P4(0.26,0.19) P5(0.08,0.41) P6(0.45,0.30)"
    means = ck.kmeans(data, seeds="P1, P2")
    for trace in means, ck.agglomerative(data, "average"), ck.nearest_neighbour(data, 0.2):
        assert not re.search(r"sqrt|\d/\d|\.\d{5}", str(trace))
    assert "c1 = (0.4, 0.3833), c2 = (0.1867, 0.3267)" in str(means)
    assert "d = 0.3" in str(ck.agglomerative([0, 1 - 0.7]))


def test_fractions_in_the_data_stay_fractions():
    assert "c1 = (1/3 + 1)/2 = 2/3 = 0.67" in str(ck.kmeans([1 / 3, 1], 1))


@pytest.mark.parametrize(
    ("linkage", "formula"),
    [
        ("weighted", "(4 + 3)/2 = 3.5"),
        ("centroid", "sqrt((1 * 4^2 + 1 * 3^2)/2 - 1 * 1 * 1^2/2^2) = 3.5"),
        ("ward", "sqrt(((1 + 1) * 4^2 + (1 + 1) * 3^2 - 1 * 1^2)/3) = 4.04"),
    ],
)
def test_each_linkage_shows_its_formula(linkage, formula):
    assert formula in str(ck.agglomerative(ck.DistanceMatrix.from_points([0, 1, 4]), linkage))
    assert (formula in str(ck.agglomerative([0, 1, 4], linkage))) == (linkage != "centroid")


@pytest.mark.parametrize(
    ("metric", "formula"),
    [("chebyshev", "max(|3 - 0|, |4 - 0|) = 4"), ("squared", "(3 - 0)^2 + (4 - 0)^2 = 25")],
)
def test_each_metric_shows_its_formula(metric, formula):
    assert formula in ck.kmeans([(3, 4)], seeds=[(0, 0)], metric=metric).text(full=True)


def test_float_noise_is_not_printed():
    line = [round(2000 + n / 100, 2) for n in range(40)]
    assert re.search(r"39 +0\.01 ", str(ck.agglomerative(line)))


def test_ties_are_said_at_their_step():
    step = ck.nearest_neighbour([0, 4, 2], 2, tie_break="last").steps[2]
    assert "Tie at step 3: 2 is equally near 0 in K1 and 4 in K2, at 2; it joins K2." in str(step)
    merge = ck.agglomerative([1, 2, 3]).merges[0]
    assert "d({1}, {2}) = d({2}, {3}) = 1; {1} and {2} are chosen." in str(merge)
    assert " = ... = 0; " in str(ck.agglomerative([7] * 6).ties[0])


def test_average_link_shows_cross_pairs_until_they_are_many():
    text = str(ck.agglomerative([0, 1, 3, 7, 100, 102, 107, 115], "average"))
    assert "d({0, 1, 3}, {7}) = mean(7, 6, 4) = 17/3 = 5.67" in text
    assert "= (3 * 100.25 + 1 * 112.25)/4 = 103.25" in text


def test_large_data_gets_a_summary():
    points = [n * n for n in range(31)]
    means, near = ck.kmeans(points, seeds=[0, 1, 4, 9, 16]), ck.nearest_neighbour(points * 2, 9)
    tree = ck.agglomerative(points * 2)
    for trace in means, near, tree:
        assert str(trace).endswith(".text(full=True) has every step.")
        assert trace.text(full=True).count("\n") > 120
    parts = means.epochs[1], near.steps[-1], tree.levels[0], tree.levels[3], tree.cut(20)
    for record in means, near, tree, *parts:
        assert_pastes_into_doctest(str(record))
        assert str(record).count("\n") < 35
    assert "K1 = {0, 1, 4 and 9 more}" in str(near)
    assert "30 ties: see .ties." in str(tree)
    assert "\n  ...\n" in str(ck.kmeans(range(200), seeds=[0, 1, 2, 3]))


def test_a_long_chain_needs_no_recursion():
    dendrogram = ck.agglomerative([n * n for n in range(1100)]).dendrogram()
    assert len(str(dendrogram).split("\n")) == 2199
    assert dendrogram.svg.count("<title>") == 1099


def test_a_noisy_square_is_not_printed_as_a_root():
    points = [(n * 123_457, n * n * 7_919) for n in range(31)]
    assert not re.search(r"sqrt\(\d+\.", "".join(map(str, ck.agglomerative(points).levels)))


def test_a_large_sse_has_no_false_digits():
    points = [(n * 7919 % 100003, n * n * 104729 % 99991) for n in range(31)]
    trace = ck.kmeans(points, seeds=points[:1])  # its SSE is 58852090105.4193548...
    assert "SSE = 58852090105.4194\n" in str(trace)
    assert "SSE = 58852090105.4194, not 1" in str(trace.check(sse=1))


def test_an_idle_level_keeps_the_decimals_that_were_asked_for():
    text = ck.agglomerative({"A": 0, "B": 0.9}, level_step=0.02).text(decimals=1)
    assert "Level 6: no merge, as the smallest d = 0.9 > 0.1\n" in text


def test_the_limit_on_the_full_text_counts_every_epoch(monkeypatch):
    trace = ck.kmeans([0, 2, 3, 10], seeds=[0, 3])
    distances = 4 * 2 * len(trace.epochs)
    monkeypatch.setattr(base, "MOST_DISTANCES", distances)
    assert trace.text(full=True).count("d(") == distances
    monkeypatch.setattr(base, "MOST_DISTANCES", distances - 1)
    with pytest.raises(ValueError, match="the limit is"):
        trace.text(full=True)


def test_a_merge_gets_more_digits_only_to_tell_it_from_its_neighbours():
    tree = ck.agglomerative([0, 1.001, 2.003, 5.26, 12.52])
    assert re.findall(r"as d = (\S+)", tree.text(decimals=1)) == ["1.001", "1.002", "3.3", "7.3"]


def test_a_higher_joint_is_drawn_further_along_however_near_it_is():
    assert str(ck.agglomerative({"A": 0, "B": 100, "C": 201}).dendrogram()).split("\n") == [
        "A -----------------------+",
        "                     100 +-+",
        "B -----------------------+ |",
        "                       101 +",
        "C -------------------------+",
    ]


def test_joints_are_pushed_apart_up_to_thirty_items_and_drawn_to_scale_above():
    for count, columns in (30, 29), (31, 1):
        line = list(accumulate(range(10_000, 10_000 + count)))  # a chain of nearly equal heights
        rows = str(ck.agglomerative(line).dendrogram()).split("\n")
        assert len({len(row) for row in rows[::2]}) == columns


def test_only_a_summary_leaves_clusters_out():
    few, many = (str(ck.agglomerative(range(count)).cut(20)).splitlines() for count in (30, 31))
    assert len(few) == 20
    assert many[12:] == ["and 8 more clusters"]
