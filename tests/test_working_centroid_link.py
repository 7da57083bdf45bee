"""On points, centroid link is worked from the centroids, as it is by hand."""

import math
import random
import re
from statistics import fmean

import pytest
from conftest import HUNT
from inputs import assert_pastes_into_doctest, value_of

import clusterkit as ck

CENTROID = r"centroid of {(.*?)} = (.*)"
DISTANCE = r"d\({(.*?)}, {(.*?)}\) = d(\([-(\d].*\)) = (\S+)$"


def test_the_working_of_a_level():
    tree = ck.agglomerative("A(4,10), B(7,10), C(4,8), D(10,5)", "centroid")
    assert str(tree.levels[2]).split("\n") == [
        "Level 2: merge {A, C} and {B}, as d = 3.16",
        "  (3.16, 2, {A, B, C}, {D})",
        "  centroid of {A, B, C} = ((4 + 7 + 4)/3, (10 + 10 + 8)/3) = (5, 28/3)",
        "      = (5, 9.33)",
        "  d({A, B, C}, {D}) = d((5, 28/3), (10, 5)) = 6.62",
        "         A+B+C     D",
        "  A+B+C      0  6.62",
        "  D                0",
    ]
    assert "d({A, B, C}, {D}) = d((5, 9.333), (10, 5)) = 6.616" in tree.text(decimals=3)


def test_ward_link_on_points_keeps_its_formula():
    assert "centroid of" not in str(ck.agglomerative([0, 1, 4], "ward"))


def as_point(text):
    value = value_of(text)
    return value if isinstance(value, tuple) else (value,)


@pytest.mark.parametrize("seed", range(40 * (HUNT or 1)))
def test_each_centroid_is_a_mean_and_each_distance_is_between_two(seed):
    draw = random.Random(seed)
    count = 32 if seed % 20 == 0 else draw.randint(2, 8)
    axes, places = draw.choice([1, 2, 5]), draw.choice([0, 0, 1, 2])
    points = {
        f"P{n}": tuple(round(draw.uniform(-9, 9), places) for _ in range(axes))
        for n in range(count)
    }
    text = ck.agglomerative(points, "centroid").text(full=True)
    assert_pastes_into_doctest(text)
    unwrapped = re.sub(r"\n {6,}(?=[-+=\d({]|P\d+[,}])", " ", text)
    rounding = 0.51 * 10 ** -(places + 2)

    def mean_of(names):
        return [fmean(column) for column in zip(*map(points.get, names.split(", ")))]

    centroids = re.findall(CENTROID, unwrapped)
    assert len(centroids) == count - 1
    for names, forms in centroids:
        for form in forms.split(" = "):
            assert as_point(form) == pytest.approx(mean_of(names), abs=rounding)
    distances = re.findall(DISTANCE, unwrapped, re.MULTILINE)
    assert len(distances) == math.comb(count - 1, 2)
    for these, those, pair, distance in distances:
        p, q = (as_point(str(each)) for each in value_of(pair))
        assert p == pytest.approx(mean_of(these), abs=rounding)
        assert q == pytest.approx(mean_of(those), abs=rounding)
        assert float(distance) == pytest.approx(math.dist(p, q), abs=rounding * (1 + 2 * axes**0.5))
