"""`Picture`: what every call that draws returns."""

from os import PathLike

from ..printing.record import Record


class Picture(Record):
    """An SVG picture. It shows inline in Jupyter, and saves to a file.

    >>> from clusterkit import scatter
    >>> picture = scatter([(0, 0), (3, 4)])
    >>> picture, picture.svg[:4]
    (<Picture: 2 items>, '<svg')
    """

    def __init__(self, title: str, svg: str) -> None:
        self._title = title
        self._svg = svg

    @property
    def svg(self) -> str:
        """The text of the SVG file."""
        return self._svg

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture to an ``.svg`` file. A failed save leaves an old file whole.

        >>> import os, tempfile
        >>> from clusterkit import scatter
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     scatter([1, 2]).save(f"{folder}/line.svg")
        ...     os.listdir(folder)
        ['line.svg']
        """
        from ..tables.files import write_whole

        write_whole(path, self.svg, ".svg")

    def _repr_svg_(self) -> str:
        return self.svg
