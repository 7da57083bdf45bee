"""Random seeds and points. Draws are the same on every platform, and leave `random` alone."""

from collections.abc import Iterator
from fractions import Fraction
from math import cos, floor, log, log10, sqrt, tau
from random import Random

from ..algorithms.distances import Number, Point
from ..algorithms.kmeans import mean
from .points import Points

MOST_REPEATS = 100  # draws in a row that give no new seed


class JavaRandom:
    """``java.util.Random``, which Weka draws its seeds with."""

    MULTIPLIER = 0x5DEECE66D

    def __init__(self, random_state: int) -> None:
        self.state = random_state ^ self.MULTIPLIER

    def below(self, bound: int) -> int:
        """Return what Java's ``nextInt(bound)`` would."""
        while True:
            self.state = (self.state * self.MULTIPLIER + 11) % 2**48
            bits = self.state // 2**17  # the top 31 of the 48
            if bound.bit_count() == 1:  # a power of two
                return bound * bits // 2**31
            if bits < 2**31 - 2**31 % bound:  # else draw again, to stay fair
                return bits % bound


def draw_items(points: Points, k: int, random_state: int) -> list[int]:
    """Pick `k` items at different places, as Weka's SimpleKMeans does."""
    random = JavaRandom(random_state)
    left = list(range(points.count))
    picked: dict[Point, int] = {}
    while left and len(picked) < k:
        at = random.below(len(left))
        item = left[at]
        left[at] = left[-1]  # the last one fills the gap
        left.pop()
        picked.setdefault(points.points[item], item)
    if len(picked) < k:
        raise ValueError(f"k is {k}; use at most {len(picked)}, one for each distinct point")
    return list(picked.values())


def draw_gaussian(points: Points, k: int, random_state: int) -> list[Point]:
    """Draw `k` different points from normals with each column's mean and standard deviation."""
    centre = mean(points.points)
    squares = [[(x - middle) ** 2 for x, middle in zip(point, centre)] for point in points.points]
    spreads = [sqrt(variance) for variance in mean(squares)]
    normal = normals(random_state)

    def draw(middle: Number, spread: float) -> Number:
        if not spread:
            return middle
        places = len(str(k)) + 1 - floor(log10(spread))  # enough to leave room for k
        drawn = Fraction(middle) + Fraction(spread) * next(normal)
        return points.precision.number(round(drawn, places))

    seeds: dict[Point, None] = {}  # a set that keeps its order
    repeats = 0
    while len(seeds) < k:
        seed = tuple(map(draw, centre, spreads))
        repeats = repeats + 1 if seed in seeds else 0
        if repeats > MOST_REPEATS:
            raise ValueError(
                f"the points differ too little for init='gaussian' to draw {k} different seeds;"
                " leave init out, or use a smaller k"
            )
        seeds[seed] = None
    return list(seeds)


def normals(random_state: int) -> Iterator[Fraction]:
    """Yield standard normals, by the Box-Muller method."""
    uniform = Random(random_state).random  # the one method whose results Python promises to keep
    while True:
        radius = sqrt(-2 * log(1 - uniform()))
        millionths = 10**6 * radius * cos(tau * uniform())
        yield Fraction(round(millionths), 10**6)  # rounding hides platforms' differences in `log`
