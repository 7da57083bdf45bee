"""Generated inputs that are full of ties: small decimal grids, duplicates, points near 1e9."""

from decimal import Decimal

from hypothesis import strategies as st

METRICS = ["euclidean", "manhattan", "chebyshev", "squared"]
LINKAGES = ["single", "complete", "average", "weighted", "centroid", "ward"]
METHODS = [(a, b) for a in LINKAGES for b in METRICS if a in LINKAGES[:4] or b == "euclidean"]
metrics, linkages, methods = map(st.sampled_from, (METRICS, LINKAGES, METHODS))
rules = st.sampled_from(["first", "last"])


@st.composite
def grids(draw, most=9):
    """Return some points, some different seeds on the same grid, and the grid's step."""
    step = draw(st.sampled_from([Decimal(1), Decimal("0.1"), Decimal("0.07")]))
    origin = draw(st.sampled_from([0, -1, 10**9]))
    coordinate = st.integers(0, draw(st.integers(2, 5))).map(lambda n: float(origin + n * step))
    point = st.tuples(*[coordinate] * draw(st.integers(1, 3)))
    count = draw(st.sampled_from([most, most - 1, most - 2, most // 2, 1]))
    points = draw(st.lists(point, min_size=count, max_size=count))
    return points, draw(st.lists(point, min_size=1, max_size=3, unique=True)), step


def assert_pastes_into_doctest(text):
    assert text.isascii()
    assert "\t" not in text
    assert all(line.strip() and line == line.rstrip() for line in text.split("\n"))
