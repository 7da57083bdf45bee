"""The scatter picture: items as markers, centroids as stars, and their moves as arrows.

A *spot* is a position in the plane, as a complex number x + yj, so that it adds and turns easily.
"""

from cmath import pi, rect
from collections import Counter
from typing import Any

from ..items.arguments import (
    column_position,
)
from ..items.precision import FEW
from ..printing.words import shortened
from .svg import COLOURS, FAINT, GREY, INK, WHITE, Scale, document, path, text, text_width, y_axis


def _shape(first_angle: float, *radii: float) -> list[complex]:
    """Return a polygon's corners, which are evenly spaced around the origin."""
    return [rect(r, -pi * (first_angle / 180 + 2 * n / len(radii))) for n, r in enumerate(radii)]


# Seven colours and six shapes pair up in 42 ways.
_SHAPES = [_shape(0, *[1] * 12), _shape(45, *[1.25] * 4), _shape(90, *[1.4] * 3)]
_SHAPES += [_shape(0, *[1.3] * 4), _shape(270, *[1.4] * 3), _shape(45, *[1.5, 0.55] * 4)]
_STAR = _shape(90, *[1, 0.42] * 5)


def svg_scatter(
    points: Any, title: str, x: Any, y: Any, legend: dict[str, Any], new: Any = (), old: Any = ()
) -> str:
    """Draw points on two axes, or on their only one, with `new` and `old` centroids."""
    names, flat, few = list(points.axes), len(points.axes) == 1, points.count <= FEW
    x, y = column_position(names, x), 0 if flat and y == 1 else column_position(names, y)
    drawn = [(p[x], 0 if flat else p[y]) for p in (*points.points, *new, *old) if p]
    across, up, parts = _axes(drawn, names[x], "" if flat else names[y])

    def placed(point: Any, lane: int = 0) -> complex:
        """On a line, stars get lanes of their own below the items, so that they hide none."""
        return complex(across(point[x]), up(0) + lane if flat else up(point[y]))

    spots, stars = list(map(placed, points.points)), []
    homes = {item: n for n, members in enumerate(legend.values()) for item in members}
    markers = [_marker(spot, homes.get(item), 5 if few else 3.4) for item, spot in enumerate(spots)]
    captions = Counter(zip(spots, points.labels) if few else ())
    for n, after, before in (each for each in zip(range(len(new)), new, old or new) if each[1]):
        start, end, colour = placed(before, 54), placed(after, 24), COLOURS[n % len(COLOURS)]
        if placed(before) != placed(after):
            stars.append(path(_polygon(start, _STAR, 13), colour, size=1.5))
            if (length := abs(start - end)) > 24:  # an arrow, which stops short of the new star
                arrow = [length, 23, 23 + 4j, 14, 23 - 4j, 23]
                stars.append(path(_polygon(end, arrow, (start - end) / length), INK, INK, 1.2))
        star = _polygon(end, _STAR, 14)  # with a halo, to stand out in a crowd
        stars += [path(star, WHITE, WHITE, 5), path(star, INK, colour, 1.3)]
        captions[end, f"c{n + 1}"] = 1
    parts += [*stars, *markers] if few else [*markers, *stars]
    rows = [(f"{shortened(name)} ({len(legend[name]):,})", n) for n, name in enumerate(legend)]
    key: list[Any] = rows[:14] + [(f"and {len(rows) - 14:,} more", None)] * (len(rows) > 14)
    loose = f"{'to come' if legend else 'items'} ({len(spots) - len(homes):,})"
    key += [(loose, None)] * (len(homes) < len(spots)) + [("centroid", GREY)] * bool(new)
    key += [("old centroid", "none")] * (bool(old) and old != new)
    for row, (name, look) in enumerate(key):
        spot = complex(across.end + 40, up.end + 10 + 22 * row)
        star = path(_polygon(spot, _STAR, 9), INK, look) if isinstance(look, str) else ""
        parts += [star or _marker(spot, look, 5), text(spot.real + 14, spot.imag, name, "start")]
    wide = across.end + 64 + max(text_width(name) for name, _ in key)
    return document(title, parts + _named(captions), wide, max(up.start + 56, spot.imag + 22))


def _axes(points: list[Any], x_name: str, y_name: str) -> tuple[Scale, Scale, list[str]]:
    """Draw the axes: on one scale, so that near looks near, unless that wastes too much room."""
    top, wide, high = 44, 520, 400 if y_name else 140
    ends = [(float(min(axis)), float(max(axis))) for axis in zip(*points)]
    spans = [1.2 * (max(b - a, abs(b) * 1e-12) if b > a else abs(b) or 1) for a, b in ends]
    finer, coarser = sorted([spans[0] / wide, spans[1] / high])
    spans = [coarser * wide, coarser * high] if y_name and coarser < 2.5 * finer else spans
    xs, ys = (((a + b - span) / 2, (a + b + span) / 2) for (a, b), span in zip(ends, spans))
    up = Scale(*ys, top + high, top)
    across = Scale(*xs, up.margin, up.margin + wide)
    parts = y_axis(up, across.end, shortened(y_name, 40)) if y_name else []
    for x, value in across.ticks:
        parts += [path(f"M{x:.1f} {top}V{up.start}", FAINT), text(x, up.start + 14, value)]
    parts.append(text(up.margin + wide / 2, up.start + 38, shortened(x_name, 50), size=14))
    parts.append(path(f"M{up.margin:.1f} {up.start if y_name else up(0):.1f}h{wide}"))
    return across, up, parts


def _polygon(centre: complex, corners: list[complex], size: complex) -> str:
    spots = (centre + size * corner for corner in corners)
    return f"M{' '.join([f'{spot.real:.1f} {spot.imag:.1f}' for spot in spots])}Z"


def _marker(spot: complex, cluster: int | None, size: float) -> str:
    colour = GREY if cluster is None else COLOURS[cluster % len(COLOURS)]
    return path(_polygon(spot, _SHAPES[(cluster or 0) % 6], size), WHITE, colour, size / 6)


def _named(captions: Counter[tuple[complex, str]]) -> list[str]:
    """Write each name where it covers least. Equal names at one spot share a caption."""
    taken, parts = [(spot, 8.0) for spot, _ in captions], []  # each box's centre and half width
    taken += [(complex(x, y), 200) for x in (-150, 800) for y in range(0, 500, 14)]  # the margins

    def covered(box: tuple[complex, float]) -> float:
        gaps = ((at - box[0], half + box[1]) for at, half in taken)
        return sum(max(0, room - abs(gap.real)) * max(0, 14 - abs(gap.imag)) for gap, room in gaps)

    for (spot, name), copies in list(captions.items())[: 2 * FEW]:
        caption = shortened(name, 28) + (f" x{copies}" if copies > 1 else "")
        w = text_width(caption, 12) / 2
        steps = [-21j, w + 14, -w - 14, 21j, *(y * 1j for y in (-35, -49, 35, -63, -77, -91))]
        taken.append(min(((spot + step, w + 2) for step in steps), key=covered))
        if abs(rise := ((at := taken[-1][0]) - spot).imag) > 25:  # far enough to need a line
            parts.append(path(_polygon(spot, [0, 1j], rise * (1 - 7 / abs(rise))), GREY))
        behind = path(_polygon(at, [-w - 6j, w - 6j, w + 6j, 6j - w], 1), WHITE, WHITE)
        parts += [behind, text(at.real, at.imag, caption, size=12)]
    return parts
