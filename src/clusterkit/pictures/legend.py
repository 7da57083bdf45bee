"""The legend at the right of a scatter picture."""

from ..algorithms.agglomerative import Cluster
from ..printing.words import shortened
from .markers import MARKER_SIZE, marker, star
from .svg import INK, Spot, text, text_width

GAP = 40  # from the frame to the middle of a symbol
DROP = 10
WORD_GAP = 14
ROW_HEIGHT = 22
STAR_SIZE = 9
MARGIN = 10
MOST_CLUSTERS = 14


class Legend:
    """Rows of a symbol and its words, which go down from the frame's top right `corner`."""

    def __init__(self, corner: Spot) -> None:
        self.next_row = corner.moved(GAP, DROP)
        self.right = corner.x
        self.parts: list[str] = []

    def add_clusters(self, clusters: dict[str, Cluster]) -> None:
        shown = list(clusters)[:MOST_CLUSTERS]
        for index, name in enumerate(shown):
            size = len(clusters[name])
            self.add_marker(f"{shortened(name)} ({size:,})", index)
        hidden = len(clusters) - len(shown)
        if hidden:
            self.add_marker(f"and {hidden:,} more")

    def add_marker(self, words: str, cluster: int | None = None) -> None:
        self._add(marker(self.next_row, cluster, MARKER_SIZE), words)

    def add_star(self, words: str, fill: str) -> None:
        self._add(star(self.next_row, STAR_SIZE, INK, fill), words)

    def _add(self, symbol: str, words: str) -> None:
        start = self.next_row.moved(right=WORD_GAP)
        self.parts += [symbol, text(start, words, "start")]
        self.right = max(self.right, start.x + text_width(words) + MARGIN)
        self.next_row = self.next_row.moved(down=ROW_HEIGHT)
