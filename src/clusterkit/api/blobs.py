"""`blobs`: made-up points to cluster."""

from ..items.arguments import MOST_POINTS, limit_items, whole_number
from ..items.draws import normals
from ..items.numbers import read_length
from ..items.points import PlainPoint
from ..items.precision import intended_fraction
from .inputs import Data, read_points


def blobs(
    centres: Data, size: int, *, spread: float = 1, random_state: int = 10
) -> list[PlainPoint]:
    """Return `size` points around each of `centres` in turn, as a list.

    Each coordinate is normal, with standard deviation `spread`. The same `random_state` always
    gives the same points.

    >>> points = blobs([(0, 0), (50, 50)], 2)
    >>> [(round(x, -1), round(y, -1)) == (50, 50) for x, y in points]
    [False, False, True, True]
    """
    middles = read_points(centres, "euclidean", None, MOST_POINTS)
    deviation = read_length(spread, "spread")
    limit_items(middles.count * whole_number(size, "size"), MOST_POINTS)
    normal = normals(whole_number(random_state, "random_state", least=None))
    points = []
    for middle in middles.points:
        centre = list(map(intended_fraction, middle))
        for _ in range(size):
            points.append(middles.plain_point([x + deviation * next(normal) for x in centre]))
    return points
