"""A small SVG canvas with labelled axes, for the scatter and the dendrogram."""

import re
from decimal import Decimal
from html import escape
from math import ceil, floor, log10

from ..basics.layout import width

INK, FAINT, WHITE = "#222222", "#e4e4e4", "#ffffff"


def text_width(text: str, size: float = 13) -> float:
    """Guess generously how wide text will be; the reader's font is unknown."""
    return size * (0.56 * width(text) + 0.2 * len(re.findall("(?=[MW])|[A-Zmw@]", text)))


def _escaped(text: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "?", text), quote=False)  # XML forbids those two


class Scale:
    """Maps the values from `low` to `high` onto pixels, and has round ticks among them."""

    def __init__(self, low: float, high: float, start: float, end: float) -> None:
        self._low, self._span, self.start, self.end = low, high - low, start, end
        long_labels = max(abs(low), abs(high)) > min(1000 * self._span, 1e6) or self._span < 1e-3
        rough = self._span / (4 if long_labels else 8)
        unit = Decimal(10) ** floor(log10(rough))
        step = next((unit * m for m in (1, 2, 5) if unit * m >= rough), unit * 10)
        first, last = ceil(Decimal(low) / step), floor(Decimal(high) / step)
        ticks = [(n * step).normalize() for n in range(first, last + 1)]
        style = "f" if 1e-6 <= step <= 1e9 else "e"
        self.ticks = [(self(float(tick)), f"{tick:{style}}" if tick else "0") for tick in ticks]
        self.margin = 44 + max(text_width(value) for _, value in self.ticks)  # as a y axis

    def __call__(self, value: float) -> float:
        return self.start + (value - self._low) / self._span * (self.end - self.start)


class Canvas:
    """Collects elements on an opaque background."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def path(
        self, steps: str, stroke: str = INK, fill: str = "none", weight: float = 1, tip: str = ""
    ) -> None:
        """Draw a path. `tip` is shown when the pointer rests on it."""
        style = f'stroke="{stroke}" fill="{fill}" stroke-width="{weight:.2g}"'
        tip = f"<title>{_escaped(tip)}</title>" if tip else ""
        self._parts.append(f'<path d="{steps}" {style}>{tip}</path>')

    def text(
        self, x: float, y: float, text: str, anchor: str = "middle", size: float = 13, turn: int = 0
    ) -> None:
        """Write text, vertically centred on y and turned anticlockwise by `turn` degrees."""
        self._parts.append(
            f'<text transform="translate({x:.1f} {y:.1f}) rotate({-turn})" y="{0.35 * size:.1f}" '
            f'text-anchor="{anchor}" font-size="{size:g}">{_escaped(text)}</text>'
        )

    def y_axis(self, scale: Scale, right: float, name: str) -> None:
        """Draw grid lines across, their values at the left, and the axis's name."""
        for y, value in scale.ticks:
            self.path(f"M{scale.margin:.1f} {y:.1f}H{right:.1f}", FAINT)
            self.text(scale.margin - 8, y, value, "end")
        self.path(f"M{scale.margin:.1f} {scale.start}V{scale.end}")
        self.text(18, (scale.start + scale.end) / 2, name, size=14, turn=90)

    def finish(self, title: str, wide: float, high: float) -> str:
        """Return the whole document."""
        wide, high = ceil(wide), ceil(high)
        self.text(wide / 2, 22, title, size=16)
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" role="img" '
            f'viewBox="0 0 {wide} {high}" font-family="Arial, Helvetica, sans-serif" fill="{INK}">'
        )
        background = f'<rect width="{wide}" height="{high}" fill="{WHITE}"/>'
        return "\n".join([opening, background, *self._parts, "</svg>\n"])
