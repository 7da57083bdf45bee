"""The algorithms written slowly and plainly, with fractions and nothing from the package.

Each yields every run that `pick` allows: FIRST and LAST give one, and ANY gives them all.
"""

from decimal import Context, Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations, product

PICK = {"first": lambda options: options[:1], "last": lambda options: options[-1:], "any": list}
DIGITS = Context(prec=80)
# Each metric, as the square of its distance, which keeps a root exact.
SQUARED_METRICS = {
    "euclidean": lambda p, q: sum(gap**2 for gap in gaps(p, q)),
    "manhattan": lambda p, q: sum(gaps(p, q)) ** 2,
    "chebyshev": lambda p, q: max(gaps(p, q)) ** 2,
    "squared": lambda p, q: sum(gap**2 for gap in gaps(p, q)) ** 2,
}
LINKAGES = ["single", "complete", "average", "weighted", "centroid", "ward"]  # see `between`
# A metric or linkage that is not yet defined here borrows its own function. That tests all but it.
BORROWED = {}


def exact(point):
    return tuple(Fraction(str(x)) for x in point)


def gaps(p, q):
    return [abs(a - b) for a, b in zip(p, q)]


def squared(p, q, metric="euclidean"):
    """Return the square of the distance under a metric."""
    if isinstance(metric, list):  # a distance matrix, whose "points" are positions
        return Fraction(metric[p][q]) ** 2
    if metric in BORROWED:
        return Fraction(BORROWED[metric](p, q)) ** 2
    return SQUARED_METRICS[metric](p, q)


@cache
def root(square):
    return Fraction(DIGITS.sqrt(DIGITS.divide(Decimal(square.numerator), square.denominator)))


def smallest(values):
    least = min(values)
    return [i for i, value in enumerate(values) if value == least]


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


def cycling(runs, seeds):
    """Yield the epochs from which the centroids can come back. A run may stop at any of them."""
    moves = {}
    for run in runs:
        for before, epoch in zip([seeds, *(each["centroids"] for each in run)], run):
            moves.setdefault(tuple(before), {})[tuple(epoch["assignment"])] = epoch
    for start, epochs in moves.items():
        for epoch in epochs.values():
            reached = [tuple(epoch["centroids"])]
            for state in reached:
                following = {tuple(each["centroids"]) for each in moves.get(state, {}).values()}
                reached += following - set(reached)
            if start in reached:
                yield epoch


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
    """Each linkage from its definition, not from the merged rows. A cluster maps item to weight."""

    def squares(these, those):
        return [squared(points[i], points[j], metric) for i in these for j in those]

    cross = [root(square) for square in squares(a, b)]
    if len(cross) == 1:
        return round(cross[0], 50)
    if linkage in ("centroid", "ward"):
        within = [sum(squares(c, c)) / len(c) ** 2 for c in (a, b)]
        apart = sum(squares(a, b)) / len(cross) - sum(within) / 2  # the means' squared distance
        sizes = Fraction(2 * len(a) * len(b), len(a) + len(b)) if linkage == "ward" else 1
        return round(root(apart * sizes), 50)
    weighted = sum(d * x * y for d, (x, y) in zip(cross, product(a.values(), b.values())))
    links = {"single": min(cross), "complete": max(cross), "average": sum(cross) / len(cross)}
    return round(weighted if linkage == "weighted" else links[linkage], 50)


def agglomerative(points, linkage, metric, pick, clusters=None, known=None):
    """A run is a list of merges. Each merge halves its members' weights."""
    clusters, known = clusters or [{i: Fraction(1)} for i in range(len(points))], known or {}

    def distance(a, b, known=known):
        key = tuple(a.items()), tuple(b.items())
        if key not in known:
            known[key] = between(points, a, b, linkage, metric)
        return known[key]

    if len(clusters) == 1:
        yield []
        return
    pairs = list(combinations(clusters, 2))
    heights = [distance(a, b) for a, b in pairs]
    options = [pairs[i] for i in smallest([round(height, 35) for height in heights])]
    for a, b in PICK[pick](options):
        merged = {item: weight / 2 for item, weight in sorted((a | b).items())}
        after = sorted([c for c in clusters if c not in (a, b)] + [merged], key=min)
        later = known
        if linkage in BORROWED:
            later = known.copy()
            for c in after:
                if c is not merged:
                    rows = distance(a, c), distance(b, c)
                    new = BORROWED[linkage](*rows, len(a), len(b), min(heights), len(c))
                    keys = tuple(merged.items()), tuple(c.items())
                    later[keys] = later[keys[::-1]] = new
        merge = {
            "pair": (list(a), list(b)),
            "options": [(list(x), list(y)) for x, y in options],
            "height": round(min(heights), 35),
            "clusters": [list(cluster) for cluster in after],
            "upper": [distance(x, y, later) for x, y in combinations(after, 2)],
        }
        for rest in agglomerative(points, linkage, metric, pick, after, later):
            yield [merge, *rest]
