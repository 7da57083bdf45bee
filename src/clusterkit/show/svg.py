"""A small SVG canvas with labelled axes, for the scatter and the dendrogram."""

import re
from decimal import Decimal
from math import ceil, floor, log10

from ..data.layout import width

INK, FAINT = "#222222", "#e4e4e4"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def text_width(text: str, size: float = 13) -> float:
    """Guess generously how wide text will be; the reader's font is unknown."""
    return size * (
        0.6 * width(text)
        + 0.15 * sum(c.isupper() for c in text)
        + 0.25 * sum(c in "MWmw@" for c in text)
    )


def escaped(text: str) -> str:
    """Make text safe to stand inside an element."""
    return re.sub("[\ufffe\uffff]", "?", text).translate(_ESCAPES)


class Scale:
    """Maps the values from `low` to `high` onto pixels, and has round ticks among them."""

    def __init__(self, low: float, high: float, start: float, end: float) -> None:
        self._low, self._span, self._start, self._length = low, high - low, start, end - start
        longest = len(f"{max(abs(low), abs(high)) / self._span:.0f}")
        rough = self._span / (8 if longest < 4 else 4)  # long labels need more room
        unit = Decimal(10) ** floor(log10(rough))
        step = next(unit * m for m in (1, 2, 5, 10) if unit * m >= rough)
        ticks = [
            n * step for n in range(ceil(Decimal(low) / step), floor(Decimal(high) / step) + 1)
        ]
        style = "f" if 1e-6 <= step <= 1e9 else "e"
        self.ticks = [
            (self(float(tick)), f"{tick.normalize():{style}}" if tick else "0") for tick in ticks
        ]

    def __call__(self, value: float) -> float:
        return self._start + (value - self._low) / self._span * self._length


class Canvas:
    """Collects elements on an opaque background, under a title."""

    def __init__(self, title: str) -> None:
        self._title, self._parts = title, list[str]()

    def path(
        self, steps: str, stroke: str = INK, fill: str = "none", weight: float = 1, tip: str = ""
    ) -> None:
        """Draw a path. `tip` is shown when the pointer rests on it."""
        tip = f"<title>{escaped(tip)}</title>" if tip else ""
        self._parts.append(
            f'<path d="{steps}" stroke="{stroke}" fill="{fill}" stroke-width="{weight}">{tip}</path>'
        )

    def text(
        self, x: float, y: float, text: str, anchor: str = "middle", size: float = 13, turn: int = 0
    ) -> None:
        """Write text, vertically centred on y and turned anticlockwise by `turn` degrees."""
        self._parts.append(
            f'<text transform="translate({x:.1f} {y:.1f}) rotate({-turn})" y="{0.35 * size:.1f}" '
            f'text-anchor="{anchor}" font-size="{size:g}">{escaped(text)}</text>'
        )

    def y_axis(self, scale: Scale, left: float, right: float, name: str, middle: float) -> None:
        """Draw grid lines across, their values at the left, and the axis's name."""
        for y, value in scale.ticks:
            self.path(f"M{left:.1f} {y:.1f}H{right:.1f}", FAINT)
            self.text(left - 8, y, value, "end")
        self.text(18, middle, name, size=14, turn=90)

    def finish(self, wide: float, high: float) -> str:
        """Return the whole document."""
        wide, high = ceil(max(wide, text_width(self._title, 16) + 20)), ceil(high)
        self.text(wide / 2, 22, self._title, size=16)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" role="img" '
                f'viewBox="0 0 {wide} {high}" font-family="Arial, Helvetica, sans-serif" fill="{INK}">',
                f'<rect width="{wide}" height="{high}" fill="#ffffff"/>',
                *self._parts,
                "</svg>\n",
            ]
        )


def left_margin(scale: Scale) -> float:
    """Return the room that a y axis's name and values need."""
    return 44 + max(text_width(value) for _, value in scale.ticks)
