"""The scatter picture: items as markers, centroids as stars, and their moves as arrows.

A *spot* is a position in the plane, as a complex number x + yj, so that it adds and turns easily.
"""

from cmath import rect
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from math import radians
from typing import NamedTuple

from ..basics.layout import shortened
from .svg import FAINT, INK, WHITE, Canvas, Scale, text_width

Box = tuple[complex, complex]  # the centre, and the step from there to a corner
# Okabe and Ito's colour-blind-safe palette. Seven colours and six shapes pair up in 42 ways.
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#444444"]
_GREY, _YELLOW = "#8a8a8a", "#f0e442"


def _shape(first_angle: float, *radii: float) -> list[complex]:
    """Return a polygon's corners, which are evenly spaced around the origin."""
    return [rect(r, -radians(first_angle + 360 * n / len(radii))) for n, r in enumerate(radii)]


_SHAPES = [_shape(0, *[1] * 12), _shape(45, *[1.25] * 4), _shape(90, *[1.4] * 3)]
_SHAPES += [_shape(0, *[1.3] * 4), _shape(270, *[1.4] * 3), _shape(45, *[1.5, 0.55] * 4)]
_STAR = _shape(90, *[1, 0.42] * 5)


class Scene(NamedTuple):
    """What to draw. Items past the end of `assignment` are in no cluster."""

    title: str
    axis_names: Sequence[str]  # only one, for data on a line
    spots: Sequence[complex]
    labels: Sequence[str]  # none, if there are too many
    assignment: Sequence[int]
    k: int
    stars: dict[int, complex]
    old_stars: dict[int, complex]


def svg_scatter(scene: Scene) -> str:
    """Return the picture."""
    canvas, flat = Canvas(), len(scene.axis_names) == 1
    across, up = _axes(canvas, scene, flat)

    def placed(spot: complex, lane: int = 0) -> complex:
        """On a line, stars get lanes of their own below the items, so that they hide none."""
        return complex(across(spot.real), up(spot.imag) + (lane if flat else 0))

    spots, stars = list(map(placed, scene.spots)), [placed(s, 24) for s in scene.stars.values()]
    few = bool(scene.labels)
    for spot, cluster in zip_longest(spots, scene.assignment) if not few else ():
        _marker(canvas, spot, cluster, 3.4)
    for cluster, spot in scene.stars.items():
        end, colour = placed(spot, 24), _colour(cluster) if scene.k else _YELLOW
        if scene.old_stars.get(cluster, spot) != spot:
            start = placed(scene.old_stars[cluster], 54)
            stars += [start, (start + end) / 2]  # names keep clear of these
            canvas.path(_polygon(start, _STAR, 13), colour, weight=1.5)
            _arrow(canvas, start, end)
        canvas.path(_polygon(end, _STAR, 14), WHITE, WHITE, 5)  # a halo, to stand out in a crowd
        canvas.path(_polygon(end, _STAR, 14), INK, colour, 1.3)
    for spot, cluster in zip_longest(spots, scene.assignment) if few else ():  # above the stars
        _marker(canvas, spot, cluster, 5)
    half = complex(across.end - across.start, up.start - up.end) / 2
    named = Counter(zip(spots, scene.labels))
    _name_spots(canvas, named, stars, frame=(complex(across.start, up.end) + half, half))
    corner = _legend(canvas, scene, complex(across.end + 26, up.end + 10))
    return canvas.finish(scene.title, corner.real + 10, max(up.start + 56, corner.imag))


def _axes(canvas: Canvas, scene: Scene, flat: bool) -> tuple[Scale, Scale]:
    """Draw the axes: on one scale, so that near looks near, unless that wastes too much room."""
    top, wide, high = 44, 520, 140 if flat else 400
    spots = [*scene.spots, *scene.stars.values(), *scene.old_stars.values()]
    ends = [(min(axis), max(axis)) for axis in ([s.real for s in spots], [s.imag for s in spots])]
    spans = [1.2 * (max(b - a, abs(b) * 1e-12) if b > a else abs(b) or 1) for a, b in ends]
    finer, coarser = sorted([spans[0] / wide, spans[1] / high])
    if not flat and coarser < 2.5 * finer:
        spans = [coarser * wide, coarser * high]
    xs, ys = (((a + b - span) / 2, (a + b + span) / 2) for (a, b), span in zip(ends, spans))
    up = Scale(*ys, top + high, top)
    across = Scale(*xs, up.margin, up.margin + wide)
    for x, value in across.ticks:
        canvas.path(f"M{x:.1f} {top}V{up.start}", FAINT)
        canvas.text(x, up.start + 14, value)
    canvas.text(up.margin + wide / 2, up.start + 38, shortened(scene.axis_names[0], 50), size=14)
    if not flat:
        canvas.y_axis(up, across.end, shortened(scene.axis_names[1], 40))
    canvas.path(f"M{across.start:.1f} {up(0) if flat else up.start:.1f}h{wide}")
    return across, up


def _colour(cluster: int) -> str:
    return _COLOURS[cluster % len(_COLOURS)]


def _polygon(centre: complex, corners: Sequence[complex], size: complex) -> str:
    spots = (centre + size * corner for corner in corners)
    return f"M{' '.join([f'{spot.real:.1f} {spot.imag:.1f}' for spot in spots])}Z"


def _marker(canvas: Canvas, spot: complex, cluster: int | None, size: float) -> None:
    outline = _polygon(spot, _SHAPES[(cluster or 0) % len(_SHAPES)], size)
    canvas.path(outline, WHITE, _GREY if cluster is None else _colour(cluster), size / 6)


def _arrow(canvas: Canvas, start: complex, end: complex) -> None:
    """Draw an arrow that stops short of the star at its end."""
    if (length := abs(start - end)) > 24:
        outline = [length, 23, 23 + 4j, 14, 23 - 4j, 23]
        canvas.path(_polygon(end, outline, (start - end) / length), INK, INK, 1.2)


def _name_spots(
    canvas: Canvas, captions: Counter[tuple[complex, str]], stars: Sequence[complex], frame: Box
) -> None:
    """Write each name where it covers least. Equal names at one spot share a caption."""
    taken = [(spot, 7 + 7j) for spot, _ in captions] + [(star, 13 + 13j) for star in stars]

    def cost(box: Box) -> float:
        outside = _overlap(box, box) - _overlap(box, frame)
        return round(3 * outside + sum(_overlap(box, other) for other in taken))

    for (spot, name), copies in captions.items():
        caption = shortened(name, 28) + (f" x{copies}" if copies > 1 else "")
        w = text_width(caption, 12) / 2
        near = [-15j, w + 9, -w - 9, 15j, w + 16, -w - 16, -21j, 21j]
        far = [complex(x, y) for y in (-15, 15, -29, 29, -43, 43, -57, 57) for x in (0, w, -w)]
        taken.append(min(((spot + step, w + 2 + 7j) for step in near + far), key=cost))
        step = taken[-1][0] - spot
        if abs(step.imag) > 25:
            canvas.path(_polygon(spot, [0, 1j], step.imag * (1 - 7 / abs(step.imag))), _GREY)
        anchor, edge = (
            ("start", -w) if step.real > 0 else ("end", w) if step.real else ("middle", 0)
        )
        canvas.text(spot.real + step.real + edge, spot.imag + step.imag, caption, anchor, 12)


def _overlap(one: Box, two: Box) -> float:
    (a, size_a), (b, size_b) = one, two
    wide = min((a + size_a).real, (b + size_b).real) - max((a - size_a).real, (b - size_b).real)
    high = min((a + size_a).imag, (b + size_b).imag) - max((a - size_a).imag, (b - size_b).imag)
    return max(0, wide) * max(0, high)


def _legend(canvas: Canvas, scene: Scene, start: complex) -> complex:
    """Draw the legend from `start` down, and return its far corner."""
    sizes, texts = Counter(scene.assignment), list[str]()

    def next_row(text: str) -> complex:
        spot = start + 22j * len(texts)
        canvas.text(spot.real + 14, spot.imag, text, "start")
        texts.append(text)
        return spot

    for cluster in range(min(scene.k, 14)):
        _marker(canvas, next_row(f"K{cluster + 1} ({sizes[cluster]:,})"), cluster, 5)
    if scene.k > 14:
        next_row(f"and {scene.k - 14:,} more")
    if loose := len(scene.spots) - len(scene.assignment):
        _marker(canvas, next_row(f"{'to come' if scene.k else 'items'} ({loose:,})"), None, 5)
    if scene.stars:
        canvas.path(_polygon(next_row("centroid"), _STAR, 9), INK, _GREY if scene.k else _YELLOW)
    if scene.old_stars and scene.old_stars != scene.stars:
        canvas.path(_polygon(next_row("old centroid"), _STAR, 9))
    return start + complex(14 + max(map(text_width, texts)), 22 * len(texts))
