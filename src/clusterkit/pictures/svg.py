"""The elements of an SVG picture, each as a string."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ..printing.words import width

INK = "#222222"
GREY = "#8a8a8a"
FAINT = "#e4e4e4"
WHITE = "#ffffff"
# Okabe and Ito's colour-blind-safe palette. K1 has the first colour in every picture, and so on.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#444444"]

TEXT_SIZE = 13
AXIS_NAME_SIZE = 14
TITLE_SIZE = 16
TITLE_Y = 22
BASELINE = 0.35  # how far below its middle a line of text sits, as a share of its size
LETTER_WIDTH = 0.56  # likewise as a share of the size,
CAPITAL_EXTRA = 0.2  # and what a capital adds
PAIR = "%.1f %.1f"
NOT_IN_XML = "[\ufffe\uffff]"


class Spot(NamedTuple):
    """A position in pixels, from the top left."""

    x: float
    y: float

    def moved(self, right: float = 0, down: float = 0) -> "Spot":
        return Spot(self.x + right, self.y + down)


def colour(cluster: int) -> str:
    return COLOURS[cluster % len(COLOURS)]


def text_width(words: str, size: float = TEXT_SIZE) -> float:
    """Guess generously how wide text will be; the reader's font is unknown."""
    broad = len(re.findall("[A-Zmw@]", words))
    broad += len(re.findall("[MW]", words))  # which are broader still
    return size * (LETTER_WIDTH * width(words) + CAPITAL_EXTRA * broad)


def line(start: Spot, end: Spot, stroke: str = INK, weight: float = 1, tip: str = "") -> str:
    """Draw a line. `tip` is shown when the pointer rests on it."""
    title = f"<title>{_escaped(tip)}</title>" if tip else ""
    steps = _steps([start, end])
    return f'<path d="{steps}" {_paint(stroke, weight)}>{title}</path>'


def dashed_line(start: Spot, end: Spot) -> str:
    return f'<path d="{_steps([start, end])}" {_paint(INK, weight=1.5)} stroke-dasharray="7 5"/>'


def polygon(corners: Iterable[tuple[float, float]], stroke: str, fill: str, weight: float) -> str:
    return f'<path d="{_steps(corners)}Z" {_paint(stroke, weight, fill)}/>'


def _steps(spots: Iterable[tuple[float, float]]) -> str:
    """Return SVG's words for going through some spots."""
    return "M" + " ".join([PAIR % spot for spot in spots])


def _paint(stroke: str, weight: float, fill: str = "none") -> str:
    return f'stroke="{stroke}" fill="{fill}" stroke-width="{weight:.2g}"'


def text(at: Spot, words: str, anchor: str = "middle", size: int = TEXT_SIZE, turn: int = 0) -> str:
    """Write text, vertically centred on a spot and turned anticlockwise by `turn` degrees."""
    transform = f"translate({PAIR % at}) rotate({-turn})"
    drop = round(BASELINE * size, 1)
    style = f'y="{drop}" text-anchor="{anchor}" font-size="{size}"'
    return f'<text transform="{transform}" {style}>{_escaped(words)}</text>'


def document(title: str, parts: list[str], corner: Spot) -> str:
    """Put the parts on an opaque background that reaches to a bottom right `corner`."""
    wide, high = map(round, corner)
    size = f'width="{wide}" height="{high}"'
    style = f'viewBox="0 0 {wide} {high}" font-family="Arial, sans-serif" fill="{INK}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} {style}>'
    background = f'<rect {size} fill="{WHITE}"/>'
    heading = text(Spot(wide / 2, TITLE_Y), title, size=TITLE_SIZE)
    return "\n".join([opening, background, *parts, heading, "</svg>\n"])


def _escaped(words: str) -> str:
    return escape(re.sub(NOT_IN_XML, "?", words), quote=False)
