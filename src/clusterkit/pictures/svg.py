"""The pieces of an SVG picture, each as a string, for the scatter and the dendrogram."""

import re
from decimal import Decimal
from html import escape
from math import ceil, floor, log10

from ..printing.words import width

INK, GREY, FAINT, WHITE = "#222222", "#8a8a8a", "#e4e4e4", "#ffffff"
# Okabe and Ito's colour-blind-safe palette. A cluster has the same colour in every picture.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#444444"]


def text_width(words: str, size: float = 13) -> float:
    """Guess generously how wide text will be; the reader's font is unknown."""
    return size * (0.56 * width(words) + 0.2 * len(re.findall("(?=[MW])|[A-Zmw@]", words)))


class Scale:
    """Maps the values from `low` to `high` onto pixels, and has round ticks among them."""

    def __init__(self, low: float, high: float, start: float, end: float) -> None:
        self._low, self._span, self.start, self.end = low, high - low, start, end
        long_labels = max(abs(low), abs(high)) > min(1000 * self._span, 1e6) or self._span < 1e-3
        rough = self._span / (4 if long_labels else 8)
        unit = Decimal(10) ** floor(log10(rough))
        step = next((unit * m for m in (1, 2, 5) if unit * m >= rough), unit * 10)
        numbers = range(ceil(Decimal(low) / step), floor(Decimal(high) / step) + 1)
        self.ticks = [(self(float(n * step)), f"{float(n * step):.15g}") for n in numbers]
        self.margin = 44 + max(text_width(value) for _, value in self.ticks)  # as a y axis

    def __call__(self, value: float) -> float:
        return self.start + (value - self._low) / self._span * (self.end - self.start)


def path(steps: str, stroke: str = INK, fill: str = "none", size: float = 1, tip: str = "") -> str:
    """Draw a path. `tip` is shown when the pointer rests on it."""
    style = f'stroke="{stroke}" fill="{fill}" stroke-width="{size:.2g}"'
    return f'<path d="{steps}" {style}>{tip and f"<title>{_escaped(tip)}</title>"}</path>'


def text(x: float, y: float, words: str, at: str = "middle", size: int = 13, turn: int = 0) -> str:
    """Write text, vertically centred on y and turned anticlockwise by `turn` degrees."""
    place = f'transform="translate({x:.1f} {y:.1f}) rotate({-turn})" y="{0.35 * size:.1f}"'
    return f'<text {place} text-anchor="{at}" font-size="{size}">{_escaped(words)}</text>'


def y_axis(scale: Scale, right: float, name: str) -> list[str]:
    """Draw grid lines across, their values at the left, and the axis's name."""
    parts = [path(f"M{scale.margin:.1f} {y:.1f}H{right:.1f}", FAINT) for y, _ in scale.ticks]
    parts += [text(scale.margin - 8, y, value, "end") for y, value in scale.ticks]
    parts += [path(f"M{scale.margin:.1f} {scale.start}V{scale.end}")]
    return [*parts, text(18, (scale.start + scale.end) / 2, name, size=14, turn=90)]


def document(title: str, parts: list[str], wide: float, high: float) -> str:
    """Put the pieces on an opaque background."""
    size = f'width="{wide:.0f}" height="{high:.0f}"'
    style = f'viewBox="0 0 {wide:.0f} {high:.0f}" font-family="Arial, sans-serif" fill="{INK}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} {style}>'
    background, heading = f'<rect {size} fill="{WHITE}"/>', text(wide / 2, 22, title, size=16)
    return "\n".join([opening, background, *parts, heading, "</svg>\n"])


def _escaped(words: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "?", words), quote=False)  # XML forbids those two
