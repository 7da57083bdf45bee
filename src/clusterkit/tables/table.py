"""A table as plain data, and how cells of unknown kind become its columns."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from ..algorithms.distances import Number
from ..items.arguments import column_position, distinct_names
from ..items.numbers import is_number, read_numbers, read_with_gaps
from ..items.precision import plain
from ..printing.words import abridged, counted

Cell = Number | str | None  # None is a missing value

MOST_CELLS = 20_000_000
MISSING = {"", "?", "NA", "NaN", "nan", "<NA>", "None"}
DECIMAL_COMMA = r"[-−]?\d+,\d+([eE][-+]?\d+)?"  # 2,5
# 41 000, 41'000.5 or 1.041.000,5: the whole part, with one mark between its thousands, and the rest
IN_THOUSANDS = r"([-−]?[1-9]\d{0,2}([\s'’.])\d{3}(?:\2\d{3})*)([.,]\d+)?"
# "Grand total" and "Mean value", but not "Mean Girls".
TOTAL = r"(?i:(\w+ |sub)?(total|sum|mean|average)s?)( [a-z(].*)?:?"


class Column(NamedTuple):
    """A column's name and cells."""

    name: str
    kind: str  # "numeric", "nominal", "string" or "date"
    cells: Sequence[Cell]
    declared: Sequence[str] = ()  # a nominal column's labels, or a date's format
    doubt: str = ""  # why, as it was read, it may be no coordinate
    has_strays: bool = False  # whether it is numeric but for a few cells, or marks among digits
    was_text: bool = False  # whether its numbers were given as text
    thousands_example: str = ""  # a cell such as 49.000, if its point may mark thousands
    unscaled: Sequence[Cell] = ()  # if it has been normalised, the cells that it had

    @property
    def is_numeric(self) -> bool:
        return self.kind == "numeric"

    @property
    def is_complete(self) -> bool:
        """Whether it has a number in every row."""
        return self.is_numeric and None not in self.cells

    def numbers(self) -> Sequence[Number | None]:
        """Return the cells of a numeric column."""
        return cast("Sequence[Number | None]", self.cells)

    def plain(self) -> list[float | str | None]:
        """Return the cells as users see them."""
        return [x if x is None or isinstance(x, str) else plain(x) for x in self.cells]


class Table(NamedTuple):
    """Columns of one length, and what their source says about the items in the rows."""

    columns: list[Column]
    has_header: bool = True  # if not, the columns' names are ours
    own_labels: Sequence[object] = ()  # a frame's or dict's names for them, which may be integers
    row_names: Column | None = None  # from a frame's index or a dict's keys
    frame_index: Sequence[object] = ()  # a pandas frame's, whether or not it names the rows
    numbers_rows: bool = False  # whether unnamed items go by row number, and not by value
    bare: bool = False  # whether one coordinate makes a number, and not a tuple
    relation: str = "data"  # its name in an ARFF file

    @property
    def headings(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def row_count(self) -> int:
        return len(self.columns[0].cells)

    @property
    def leftmost(self) -> Column:
        """The only column that may name the items."""
        return self.row_names or self.columns[0]

    def positions(self, chosen: Sequence[object]) -> list[int]:
        """Find some columns. Integers are positions, unless all of them are its own labels."""
        if all(column in self.own_labels and type(column) is not bool for column in chosen):
            return list(map(self.own_labels.index, chosen))
        return [column_position(self.headings, column) for column in chosen]


def with_headings_apart(table: Table) -> Table:
    """Change made-up headings such as x1 to column1 and so on, if an item has such a name."""
    names = table.leftmost.declared
    if table.has_header or set(table.headings).isdisjoint(map(str.casefold, names)):
        return table
    renamed = [column._replace(name=f"column{n}") for n, column in enumerate(table.columns, 1)]
    return table._replace(columns=renamed)


def limit_cells(count: int) -> None:
    """Refuse a table that is too large."""
    if count > MOST_CELLS:
        raise ValueError(f"the table is over the limit of {MOST_CELLS:,} cells; use fewer rows")


def is_blank(cells: Sequence[object]) -> bool:
    """Say whether some cells hold only empty text."""
    return all(isinstance(cell, str) and not cell.strip() for cell in cells)


def read_columns(
    names: list[str], rows: Sequence[Sequence[object]], has_fractions: bool = True
) -> list[Column]:
    """Read rows under their headings. A column that is blank throughout is left out."""
    width = len(names)
    for number, row in enumerate(rows):
        if len(row) != width and (len(row) < width or not is_blank(row[width:])):
            raise ValueError(
                f"row {number} has {counted(len(row), 'cell')};"
                f" give one for each of {abridged(names)} (or use DistanceMatrix.parse)"
            )
    by_column = zip(*rows) if rows else [()] * width
    columns = []
    for name, cells in zip(names, by_column):
        if name or not is_blank(cells):
            columns.append(read_column(name, cells, has_fractions))
    headings = distinct_names([column.name for column in columns], "the header")
    if "" in headings[1:]:
        raise ValueError("a column after the first has values but no name; give it one")
    refuse_totals(columns)
    return columns


def read_column(name: str, given: Sequence[object], has_fractions: bool = True) -> Column:
    """A column is numeric if every cell is a number or is missing. In a file, 120/80 is text."""
    was_text = str in set(map(type, given))
    has_slash = not has_fractions and "/" in "".join([cell for cell in given if type(cell) is str])
    if not has_slash:
        with suppress(ValueError):
            return Column(name, "numeric", read_numbers(given), was_text=was_text)
    texts = list(map(_text, given))
    present = [text for text in texts if text not in MISSING]
    numbers = [text for text in filter(is_number, present) if has_fractions or "/" not in text]
    if numbers == present:
        cells = [None if text in MISSING else text for text in texts]
        read = read_with_gaps(cells, lambda row: f"row {row} of column {name!r}")
        return Column(name, "numeric", read, was_text=was_text)
    labels = list(dict.fromkeys(filter(None, texts)))
    words = [text or None for text in texts]  # among words, NA may be Namibia
    nearly_numbers = len(numbers) + sum(map(_has_parted_digits, present))
    return Column(name, "nominal", words, labels, has_strays=2 * nearly_numbers >= len(present))


def _has_parted_digits(text: str) -> bool:
    return has_comma(text) or (not is_number(text) and has_thousands_marks(text))


def has_thousands_marks(text: str) -> bool:
    return re.fullmatch(IN_THOUSANDS, text) is not None


def without_thousands_marks(text: str) -> str:
    """Return 41000.5 for text such as "41 000,5" or "41.000,5", and otherwise nothing."""
    match = re.fullmatch(IN_THOUSANDS, text)
    if not match:
        return ""
    whole, mark, rest = match.groups(default="")
    return whole.replace(mark, "") + rest.replace(",", ".")


def has_comma(text: str) -> bool:
    """Say whether text is a number but for its commas."""
    return "," in text and is_number(text.replace(",", ""))


def ambiguous_comma(number: str) -> str:
    """Say that 1,800 may be 1800, 1.800 or two numbers."""
    forms = "it as digits and a decimal point"
    if re.fullmatch(DECIMAL_COMMA, number):
        forms = f"{number.replace(',', '')} or {number.replace(',', '.')}"
    return f"the comma in {number} is ambiguous; write {forms}, or give each number a column"


def _text(cell: object) -> str:
    """Return a cell as text, which is empty for None and for a float's NaN."""
    text = str(cell).strip()
    return "" if text in ("None", "nan") and not isinstance(cell, str) else text


def refuse_totals(columns: list[Column]) -> None:
    """A row named total, sum, mean or average is no item. Its name may follow a blank ID.

    A word that repeats is a category, as in good, average and poor.
    """
    first = columns[0].cells
    for column in columns[:2]:
        for name in filter(re.compile(TOTAL).fullmatch, column.declared):
            row = column.cells.index(name)
            if first[row] in (name, None) and column.cells.count(name) == 1:
                raise ValueError(
                    f"row {row}, {name!r}, looks like a total or a mean;"
                    " leave it out or, if it is an item, rename it"
                )
