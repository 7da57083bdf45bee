import os

import pytest
from hypothesis import HealthCheck, settings

import clusterkit as ck

# To hunt for faults, set HUNT=20: that many times the examples, newly drawn each time.
HUNT = int(os.environ.get("HUNT", 0))
settings.register_profile(
    "project",
    derandomize=not HUNT,
    database=None,
    deadline=None,
    max_examples=120 * (HUNT or 1),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("project")


@pytest.fixture
def eight():
    """The eight points of the tutorial's two-dimensional exercise."""
    points = [(2, 10), (2, 5), (8, 4), (5, 8), (7, 5), (6, 4), (1, 2), (4, 9)]
    return {f"A{number}": point for number, point in enumerate(points, 1)}


@pytest.fixture
def abcd():
    return ck.DistanceMatrix([[0, 1, 4, 5], [1, 0, 2, 6], [4, 2, 0, 3], [5, 6, 3, 0]])
