"""The algorithms written slowly and plainly, with fractions and nothing from the package.

Each yields every run that `pick` allows: FIRST and LAST give one, and ANY gives them all.
"""

from decimal import Context, Decimal
from fractions import Fraction
from itertools import combinations, product

PICK = {"first": lambda options: options[:1], "last": lambda options: options[-1:], "any": list}
DIGITS = Context(prec=80)


def exact(point):
    return tuple(Fraction(str(x)) for x in point)


def squared(p, q, metric="euclidean"):
    if isinstance(metric, list):  # a distance matrix, whose "points" are positions
        return Fraction(metric[p][q]) ** 2
    if metric == "manhattan":
        return sum(abs(a - b) for a, b in zip(p, q)) ** 2
    return sum((a - b) ** 2 for a, b in zip(p, q))


def root(square):
    return Fraction(DIGITS.sqrt(DIGITS.divide(Decimal(square.numerator), square.denominator)))


def smallest(values):
    return [i for i, value in enumerate(values) if value == min(values)]


def kmeans(points, seeds, metric, max_epochs, pick, history=()):
    """A run is a list of epochs."""
    squares = [[squared(p, c, metric) for c in seeds] for p in points]
    options = [smallest(row) for row in squares]
    history = (*history, seeds)
    for assignment in product(*map(PICK[pick], options)):
        centroids = []
        for index, old in enumerate(seeds):
            mine = [p for p, cluster in zip(points, assignment) if cluster == index]
            centroids.append(tuple(sum(xs) / len(mine) for xs in zip(*mine)) if mine else old)
        epoch = {
            "squares": squares,
            "options": options,
            "assignment": list(assignment),
            "centroids": centroids,
            "sse": sum(squared(p, centroids[c]) for p, c in zip(points, assignment)),
        }
        if centroids in history or len(history) == max_epochs:
            yield [epoch]
        else:
            for rest in kmeans(points, centroids, metric, max_epochs, pick, history):
                yield [epoch, *rest]


def nearest_neighbour(points, t, metric, pick, steps=()):
    """A run is a tuple of steps."""
    if len(steps) == len(points):
        yield steps
        return
    squares = [squared(points[len(steps)], p, metric) for p in points[: len(steps)]]
    joined = bool(squares) and min(squares) <= t * t
    if joined:
        options = sorted({steps[i]["cluster"] for i in smallest(squares)})
    else:
        options = [len({step["cluster"] for step in steps})]
    for cluster in PICK[pick](options):
        step = {"squares": squares, "options": options, "cluster": cluster, "joined": joined}
        yield from nearest_neighbour(points, t, metric, pick, (*steps, step))


def between(points, a, b, linkage, metric):
    cross = [root(squared(points[i], points[j], metric)) for i in a for j in b]
    link = {"single": min, "complete": max, "average": lambda xs: sum(xs) / len(xs)}[linkage]
    return round(link(cross), 50)


def agglomerative(points, linkage, metric, pick, clusters=None):
    """A run is a list of merges."""
    clusters = clusters or [[i] for i in range(len(points))]
    if len(clusters) == 1:
        yield []
        return
    pairs = list(combinations(clusters, 2))
    heights = [between(points, a, b, linkage, metric) for a, b in pairs]
    options = [pairs[i] for i in smallest(heights)]
    for a, b in PICK[pick](options):
        after = sorted([c for c in clusters if c not in (a, b)] + [sorted(a + b)])
        merge = {"pair": (a, b), "options": options, "height": min(heights), "clusters": after}
        for rest in agglomerative(points, linkage, metric, pick, after):
            yield [merge, *rest]
