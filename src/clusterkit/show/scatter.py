"""The scatter picture: items as markers, centroids as stars, and their moves as arrows."""

from collections import Counter
from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

from ..data.layout import FEW, shortened
from .svg import FAINT, INK, Canvas, Scale, left_margin, text_width

Spot = tuple[float, float]
# Okabe and Ito's colour-blind-safe palette. Seven colours and six shapes pair up in 42 ways.
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#555555"]
# A shape is a polygon: its corners, the angle of the first, and its radii in turn.
_SHAPES = [
    (12, 0, [1]),
    (4, 45, [1.25]),
    (3, 90, [1.4]),
    (4, 0, [1.3]),
    (3, 270, [1.4]),
    (8, 45, [1.5, 0.55]),
]
_STAR = (10, 90, [1, 0.42])


class Scene(NamedTuple):
    """What to draw. Items past the end of `assignment` are in no cluster."""

    title: str
    axis_names: Sequence[str]  # one name for data on a line
    spots: Sequence[Spot]
    labels: Sequence[str]  # empty, if there are too many
    assignment: Sequence[int]
    k: int
    stars: dict[int, Spot]
    old_stars: dict[int, Spot]


def svg_scatter(scene: Scene) -> str:
    """Return the picture."""
    canvas, flat = Canvas(scene.title), len(scene.axis_names) == 1
    top, bottom, wide = 44, 184 if flat else 444, 520
    everything = [*scene.spots, *scene.stars.values(), *scene.old_stars.values()]
    (x_low, x_high), (y_low, y_high) = _ranges(everything, wide, bottom - top, flat)
    up = Scale(y_low, y_high, bottom, top)
    left = 40 if flat else left_margin(up)
    right = left + wide
    across = Scale(x_low, x_high, left, right)
    for x, value in across.ticks:
        canvas.path(f"M{x:.1f} {top}V{bottom}", FAINT)
        canvas.text(x, bottom + 14, value)
    canvas.text(left + wide / 2, bottom + 38, shortened(scene.axis_names[0], 50), size=14)
    if flat:
        canvas.path(f"M{left} {up(0):.1f}H{right}", "#999999")
    else:
        canvas.y_axis(up, left, right, shortened(scene.axis_names[1], 40), (top + bottom) / 2)
    canvas.path(f"M{left:.1f} {top}H{right:.1f}V{bottom}H{left:.1f}Z")

    spots = [(across(x), up(y)) for x, y in scene.spots]
    # On a line, stars get lanes of their own below the items, so that they hide none.
    stars, old_stars = (
        {cluster: (across(x), up(y) + drop * flat) for cluster, (x, y) in group.items()}
        for group, drop in ((scene.stars, 24), (scene.old_stars, 54))
    )
    size = 5.5 if len(spots) <= FEW else 3.4
    for item, spot in enumerate(spots):
        _marker(
            canvas, spot, scene.assignment[item] if item < len(scene.assignment) else None, size
        )
    for cluster, spot in old_stars.items():
        if scene.stars[cluster] != scene.old_stars[cluster]:
            canvas.path(_polygon(spot, _STAR, 12), _colour(cluster), weight=1.5)
            _arrow(canvas, spot, stars[cluster])
    for cluster, spot in stars.items():
        canvas.path(_polygon(spot, _STAR, 13), INK, _colour(cluster) if scene.k else "#f0e442")
    for item, spot in enumerate(spots if scene.labels else ()):
        if any(dist(spot, star) < 11 for star in stars.values()):  # do not let a star hide it
            _marker(
                canvas, spot, scene.assignment[item] if item < len(scene.assignment) else None, 4
            )
    _name_spots(canvas, spots, scene.labels, [*stars.values(), *old_stars.values()], (left, right))
    legend_right, legend_bottom = _legend(canvas, scene, right + 26, top + 10)
    return canvas.finish(legend_right + 10, max(bottom + 56, legend_bottom))


def _ranges(spots: Sequence[Spot], wide: int, high: int, flat: bool) -> list[tuple[float, float]]:
    """Return each axis's limits: on one scale, so that near looks near, unless that wastes room."""
    ends = [(min(values), max(values)) for values in zip(*spots)]
    spans = [
        1.2 * (max(high - low, abs(high) * 1e-12) if high > low else abs(high) or 1)
        for low, high in ends
    ]
    per_pixel = [spans[0] / wide, spans[1] / high]
    if not flat and max(per_pixel) < 2.5 * min(per_pixel):
        spans = [max(per_pixel) * wide, max(per_pixel) * high]
    return [((a + b - span) / 2, (a + b + span) / 2) for (a, b), span in zip(ends, spans)]


def _colour(cluster: int) -> str:
    return _COLOURS[cluster % len(_COLOURS)]


def _polygon(centre: Spot, shape: tuple[int, int, Sequence[float]], size: float) -> str:
    corners, first, radii = shape
    points = []
    for corner in range(corners):
        angle, radius = pi * (first / 180 + 2 * corner / corners), size * radii[corner % len(radii)]
        points.append(
            f"{centre[0] + radius * cos(angle):.1f} {centre[1] - radius * sin(angle):.1f}"
        )
    return f"M{' '.join(points)}Z"


def _marker(canvas: Canvas, spot: Spot, cluster: int | None, size: float) -> None:
    shape = _SHAPES[(cluster or 0) % len(_SHAPES)]
    fill = "#8a8a8a" if cluster is None else _colour(cluster)
    canvas.path(_polygon(spot, shape, size), "#ffffff", fill, 0.5)


def _arrow(canvas: Canvas, start: Spot, end: Spot) -> None:
    """Draw an arrow that stops short of the star at its end."""
    angle = atan2(start[1] - end[1], start[0] - end[0])

    def back(length: float, turn: float = 0) -> str:
        return (
            f"{end[0] + length * cos(angle + turn):.1f} {end[1] + length * sin(angle + turn):.1f}"
        )

    if dist(start, end) > 21:
        shaft = f"M{back(dist(start, end))}L{back(12)}"
        canvas.path(f"{shaft}L{back(21, 0.18)}L{back(21, -0.18)}L{back(12)}", INK, INK, 1.2)


def _name_spots(
    canvas: Canvas, spots: Sequence[Spot], labels: Sequence[str], stars: list[Spot], sides: Spot
) -> None:
    """Write each name where it covers least. Items at one place share a caption."""
    names: dict[Spot, list[str]] = {}
    for (x, y), text in zip(spots, labels):
        names.setdefault((round(x), round(y)), []).append(text)
    taken = [(x, y, 7.0, 7.0) for x, y in names] + [(x, y, 12.0, 12.0) for x, y in stars]

    def covered(box: tuple[float, float, float, float]) -> float:
        x, y, w, h = box  # the centre, and half the width and height
        outside = max(0, sides[0] - x + w) + max(0, x + w - sides[1])
        return 20 * outside + sum(
            max(0, w + w2 - abs(x - x2)) * max(0, h + h2 - abs(y - y2)) for x2, y2, w2, h2 in taken
        )

    for (x, y), texts in names.items():
        repeats = (text + f" x{n}" * (n > 1) for text, n in Counter(texts).items())
        caption = shortened(", ".join(repeats), 28)
        w = text_width(caption, 12) / 2
        near = [(0, -15), (w + 8, 0), (-w - 8, 0), (0, 15), (w + 14, 0), (-w - 14, 0), (0, -21)]
        far = [(dx, dy) for dy in (-15, 15, -29, 29, -43, 43) for dx in (0, w, -w)]
        box = min(((x + dx, y + dy, w, 7.0) for dx, dy in near + far), key=covered)
        taken.append(box)
        if abs(box[1] - y) > 25:
            canvas.path(f"M{x} {y}V{box[1] + (7 if box[1] < y else -7)}", "#999999", weight=0.6)
        canvas.text(box[0], box[1], caption, size=12)


def _legend(canvas: Canvas, scene: Scene, x: float, y: float) -> Spot:
    """Draw the legend from (x, y) down, and return its far corner."""
    sizes = Counter(scene.assignment)
    entries: dict[str, int | None] = {
        f"K{c + 1} ({sizes[c]:,})": c for c in range(min(scene.k, 14))
    }
    if loose := len(scene.spots) - len(scene.assignment):
        entries[f"{'not yet placed' if scene.k else 'items'} ({loose:,})"] = None
    for row, cluster in enumerate(entries.values()):
        _marker(canvas, (x, y + 22 * row), cluster, 5.5)
    texts = [*entries, *[f"and {scene.k - 14:,} more"] * (scene.k > 14)]
    for text, group in ("centroid", scene.stars), ("old centroid", scene.old_stars):
        if group:
            fill = "none" if group is scene.old_stars else "#8a8a8a" if scene.k else "#f0e442"
            canvas.path(_polygon((x, y + 22 * len(texts)), _STAR, 9), INK, fill)
            texts.append(text)
    for row, text in enumerate(texts):
        canvas.text(x + 14, y + 22 * row, text, "start")
    return x + 14 + max(map(text_width, texts)), y + 22 * len(texts)
