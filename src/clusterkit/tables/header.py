"""Finding the title and the header in rows of cells."""

import re
from itertools import pairwise

from ..algorithms.distances import Number
from ..items.numbers import is_number, read_number, read_numbers
from ..items.shapes import is_numbering
from ..printing.words import abridged
from .cells import SAMPLE, Rows, Split, has_number, is_word, split_rows, trimmed
from .doubts import NOT_MEASURED_HEADING, YEARS, thousands_by_column, with_doubts
from .table import Table, read_columns

HEADING_OF_NAMES = f"(?i:name|feature|attribute)|{NOT_MEASURED_HEADING}"
FIRST_ITEM = r"(?i)a|[a-z]_?0*[01]"  # A, P1, x0
LAST_OPENING_COMMENT = r"(?:\s*# (.*)\n)+"


def table_rows(split: Split) -> Rows:
    """Return a table's header, if it has one, and its items."""
    by_spaces = " " in split.separator
    rows = _with_corner(without_title(split.rows, by_spaces))
    width = len(rows[0])
    if by_spaces and width > len(rows[-1]) and any(map(is_word, rows[0][1:])):
        raise ValueError(
            f"the first row ({abridged(rows[0])}) has more words than the last has cells;"
            " join the words of a heading or name, as in Roll_No, or use tabs;"
            " or delete a title; or, for distances, use DistanceMatrix.parse"
        )
    if split.separator != "\t":
        return rows
    # In columns that were lined up by eye, a row that is too long has two tabs for one.
    return [list(filter(None, row)) if any(row[width:]) else row for row in rows]


def without_title(rows: Rows, by_spaces: bool) -> Rows:
    """Skip the titles above a table of numbers."""
    if not has_number(rows[-1]):
        return rows
    width = len(rows[-1])
    start = 0
    while _is_title(rows[start : start + 2], width, by_spaces):
        start += 1
    return rows[start:]


def _is_title(two_rows: Rows, width: int, by_spaces: bool) -> bool:
    """A title is one cell, ends in a colon, stands above the header, or fits no columns."""
    if has_number(two_rows[0]) or not two_rows[0][0]:
        return False
    row, below = two_rows
    words = trimmed(row)
    if len(words) == 1 and not words[0].endswith(":"):
        heads_one_column = len(below) == 1 and not is_word(below[0])
        # "Oslo,," above "Rome,1,2" is an item with its numbers missing.
        may_be_an_item = len(row) == len(below) and is_word(below[0]) and has_number(below)
        return not (heads_one_column or may_be_an_item)
    below_is_header = not has_number(below) and sum(map(is_word, below)) > 1
    # If the two are as long, this row may be the header, and the next its units.
    is_above_header = below_is_header and len(words) != len(below)
    # But "ID Height (cm)" is a header, and without it we would cluster the IDs.
    over_numbers = words[1:] if is_word(below[0]) else words
    may_head_ids = any(map(_is_heading_of_names, over_numbers))
    fits_no_columns = by_spaces and len(words) not in (width, width - 1) and not may_head_ids
    return words[-1].endswith(":") or is_above_header or fits_no_columns


def _with_corner(rows: Rows) -> Rows:
    """A header may be one cell short, as R and pandas put no heading over the names."""
    first, *body = rows
    is_short = len(first) == len(rows[-1]) - 1
    if not is_short or _is_heading_of_names(first[0]) or not _are_names(first):
        return rows
    names = [row[0] for row in body[:SAMPLE]]
    if _are_names(names):
        return [["", *first], *body]
    # Over other whole numbers it may be a title instead. `doubts` asks about a column so headed.
    if all(map(str.isdecimal, names)):
        return [["number", *first], *body]
    return rows


def _are_names(cells: list[str]) -> bool:
    """Say whether cells are words, or numerals that count."""
    if all(cell.isdecimal() for cell in cells):
        return is_numbering([read_number(cell, "the table") for cell in cells])
    return not has_number(cells)


def _is_heading_of_names(cell: str) -> bool:
    return bool(cell and re.fullmatch(HEADING_OF_NAMES, cell))


def has_header(rows: Rows) -> bool:
    """A header has words over the numbers, or a blank corner over names."""
    tops = [top for top, _ in _over_numbers(rows)] or rows[0]
    return _has_blank_corner(rows) or any(map(is_word, tops))


def may_be_header(rows: Rows) -> bool:
    """A row is in doubt if it mixes words and numbers, or if its numbers look like headings."""
    pairs = [(top, below) for top, below in _over_numbers(rows) if is_number(top)]
    if not pairs or len(rows[0]) == 1 or _has_blank_corner(rows):
        return False
    corner = rows[0][0]
    if has_header(rows) or _is_heading_of_names(corner):
        return True
    tops = [float(read_number(top, "the first row")) for top, _ in pairs]
    below = [float(largest) for _, largest in pairs]
    if _are_years(tops, below):
        return True
    if re.fullmatch(FIRST_ITEM, corner):
        return False
    are_a_scale = is_word(corner) and (_rise_evenly(tops) or _are_far_larger(tops, below))
    return _are_positions(tops) or are_a_scale


def _are_positions(tops: list[float]) -> bool:
    """0, 1 is what pandas writes. An item may well start 1, 2, 3."""
    return is_numbering(tops) and len(tops) >= (4 if tops[0] else 2)


def _are_years(tops: list[float], below: list[float]) -> bool:
    return all(top in YEARS for top in tops) and not any(1800 < cell < 2200 for cell in below)


def _rise_evenly(tops: list[float]) -> bool:
    """As in "Gene, 0, 5, 10"."""
    steps = {round(after - before, 9) for before, after in pairwise(tops)}
    return len(tops) > 2 and len(steps) == 1 and min(steps) > 0


def _are_far_larger(tops: list[float], below: list[float]) -> bool:
    """As in "run, 400, 410" above "A, 1, 2"."""
    return len(tops) > 1 and all(top > 10 * cell > 0 for top, cell in zip(tops, below))


def _has_blank_corner(rows: Rows) -> bool:
    corner, *below = (row[0] for row in rows[:SAMPLE])
    return not corner and _are_names(below)


def _over_numbers(rows: Rows) -> list[tuple[str, Number]]:
    """For each column that is mostly numbers, return its top cell and its largest number."""
    pairs = []
    for top, *below in zip(*rows[:SAMPLE]):
        numbers = list(filter(is_number, below))
        if numbers and 2 * len(numbers) >= len(below):
            pairs.append((top, max(read_numbers(numbers))))
    return pairs


def file_table(text: str, header: bool | None) -> Table:
    """Read a file, whose headings may be in a comment just above its rows, as NumPy writes them."""
    split = split_rows(text)
    rows = table_rows(split)
    comment = re.match(LAST_OPENING_COMMENT, text)
    words = re.findall(r"[^\s,;]+", comment[1]) if comment else []
    has_word_per_column = len(words) == len(rows[0])
    is_in_doubt = header is not False and may_be_header(rows)
    # A comment or a title may be what the user takes for the header.
    has_line_above = comment or len(rows) < len(split.rows)
    is_header_only_by_request = header and not is_in_doubt and not has_header(rows)
    first_row = f"the first row ({abridged(rows[0])})"
    if (is_in_doubt and has_word_per_column) or (is_header_only_by_request and has_line_above):
        raise ValueError(
            f"either {first_row} or the line above it may be the header;"
            " delete that line or, if the row is an item, say header=False"
        )
    if header is None:
        if is_in_doubt:
            raise ValueError(
                f"{first_row} may be a header or an item; say header=True or header=False"
            )
        header = has_header(rows)
    could_be_headings = len(set(words)) == len(words) and not has_number(words)
    if not header and has_word_per_column and could_be_headings:
        return text_table(
            [words, *rows], header=True, has_fractions=False, separator=split.separator
        )
    return text_table(rows, header, has_fractions=False, separator=split.separator)


def text_table(rows: Rows, header: bool, has_fractions: bool, separator: str = "") -> Table:
    """Read rows of cells, the first of which may be the `header`."""
    if header:
        names, *rows = rows
    else:
        names = [f"x{position + 1}" for position in range(len(rows[0]))]
    columns = read_columns(names, rows, has_fractions)
    if separator == ";":  # which is usual in countries that write 49000 as 49.000
        examples = thousands_by_column(names, rows)
        columns = [each._replace(thousands_example=examples.get(each.name, "")) for each in columns]
    return with_doubts(Table(columns, header))
