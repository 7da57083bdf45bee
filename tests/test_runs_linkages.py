"""Every row of the table of linkages. The naive and brute-force tests go through them too."""

import pickle
import random
from fractions import Fraction

import pytest
from inputs import LINKAGE_ROWS, unwrapped, value_of

import clusterkit as ck

every_row = pytest.mark.parametrize("row", LINKAGE_ROWS.values(), ids=LINKAGE_ROWS)


def clumps(width):
    """Return points that make clusters of many sizes, so that no two sizes can be swapped."""
    draw = random.Random(width)
    centres = [0] * 5 + [40] * 3 + [90] * 2 + [200]
    points = [tuple(centre + draw.randint(0, 15) for _ in range(width)) for centre in centres]
    return dict(zip("ABCDEFGHIJK", points))


@every_row
@pytest.mark.parametrize(("width", "decimals"), [(1, None), (2, None), (2, 6)])
def test_a_rows_printed_formula_works_out_to_the_new_distance(row, width, decimals):
    points = clumps(width)
    data = ck.DistanceMatrix.from_points(points) if row.is_between_centroids else points
    tree = ck.agglomerative(data, row.name)
    lines = [line for line in unwrapped(tree.text(decimals=decimals)) if "d({" in line[:8]]
    distances = []
    for merge in tree.merges:
        at = merge.clusters.index(sorted(merge.left + merge.right))
        distances += [d for other, d in enumerate(merge.matrix.rows[at]) if other != at]
    error = 1e-5 if decimals else 0.02
    for line, distance in zip(lines, distances, strict=True):
        _, *forms = line.split(" = ")
        assert len(forms) > 1
        assert list(map(value_of, forms)) == pytest.approx([distance] * len(forms), abs=error)


@every_row
def test_a_row_runs_draws_and_pickles_under_each_of_its_names(row):
    tree = ck.agglomerative(clumps(2), row.name)
    assert f"{row.name} link" in repr(tree)
    assert f"{row.name.capitalize()} link" in tree.dendrogram().svg
    assert str(pickle.loads(pickle.dumps(tree))) == str(tree)
    for name in f"{row.name.upper()} linkage", *row.other_names:
        assert ck.agglomerative(clumps(2), name).heights == tree.heights


@every_row
def test_what_a_row_says_of_its_linkage_is_so(row):
    to_a, to_b, height = map(Fraction, (5, 7, 3))
    new = row.function(to_a, to_b, 2, 3, height, 4)
    assert not row.keeps_fractions or new.denominator < 1000
    assert not row.keeps_roots or new in (to_a, to_b)
    assert not row.never_falls or row.function(height, height, 2, 3, height, 4) >= height
    if not row.takes_any_metric:
        with pytest.raises(ValueError, match="needs metric='euclidean'"):
            ck.agglomerative(clumps(2), row.name, metric="manhattan")
