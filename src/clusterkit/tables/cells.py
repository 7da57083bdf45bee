"""Splitting the text of a table into rows of cells."""

import csv
import re
from itertools import chain, islice
from typing import NamedTuple

from ..items.arguments import MOST_POINTS, limit_items
from ..items.numbers import is_length, is_number
from .table import (
    DECIMAL_COMMA,
    MISSING,
    ambiguous_comma,
    has_thousands_marks,
    limit_cells,
    without_thousands_marks,
)

Rows = list[list[str]]

UNUSED = {*MISSING, "--", "---", *"-−–—"}  # what may stand in a cell that has no number
SEPARATORS = ("\t", "|", ";", ",", "  ", " ")
SAMPLE = 50  # lines are enough to tell the separator and the header
SPARE_LINES = 20  # for titles and the header, beyond the limit on items

QUOTED = r'(?:^|(?<=[\s,;|"]))"[^"]*"'  # from a quote that opens a cell to the next, across lines
LINE = rf"""(?mx) ^(?:
      \#\ (?![\s|,;]) .*                     # a comment, but not the heading in "# | x | y"
    | (?P<row> (?:{QUOTED} | [^"\n]+ | ")+ )  # a stray quote, as in 5" nail, is only text
)"""
# "Table 1: the data", unless the next line starts alike, as a list of questions would.
NUMBERED_TITLE = r"\A\s*(?P<kind>Table|Exercise|Question) \d.*\n(?!\s*(?P=kind))"
BETWEEN_SPACES = r'"[^"]*"|\S+'
MARK_BEFORE_NUMBER = r"[,:] +(?=[-\d.])"  # as in "A: 2, 10"
THOUSANDS_COMMA = r"\D?[1-9]\d{0,2},\d{3}"  # 1,800
THOUSANDS_SPACE = r"(?<![\d.,])\d{1,3} 0\d\d(?!\d)"  # 40 000


class Split(NamedTuple):
    """Rows of cells, and what was between them."""

    rows: Rows
    separator: str


def split_rows(text: str, most: int = MOST_POINTS) -> Split:
    """Return the cells of each line, less comments, blank rows and blank margins."""
    lines = _lines(re.sub(NUMBERED_TITLE, "", text), most)
    separator = _separator(lines[:SAMPLE])
    by_spaces = " " in separator
    if by_spaces:
        _refuse_thousands(lines)
        lines = [_with_tabs(line.strip(), separator) for line in lines]
    rows = _without_margins(_cells(lines, "\t" if by_spaces else separator))
    if separator == ",":
        _refuse_one_column_with_commas(lines)
    elif "," in text:
        rows = _with_decimal_points(rows, may_be_pairs=by_spaces and len(rows[-1]) == 2)
    if _is_from_r(lines, rows):
        rows[0].insert(0, "")
    return Split(rows, separator)


def _is_from_r(lines: list[str], rows: Rows) -> bool:
    """R's write.table quotes its headings and its names, and has no heading over the names."""
    if len(rows) < 2 or not all(line.startswith('"') for line in lines[:2]):
        return False
    header, first_item = rows[:2]
    return len(header) == len(first_item) - 1 and has_number(first_item)


def is_word(cell: str) -> bool:
    """Say whether a cell is neither a number nor a gap."""
    return cell not in UNUSED and not is_length(cell)


def unless_unused(cell: object) -> object:
    """Return a matrix's cell, or None if it is not used."""
    return None if cell in UNUSED else cell


def has_number(cells: list[str]) -> bool:
    return any(map(is_length, cells))


def trimmed(row: list[str]) -> list[str]:
    """Return a row without the blank cells at its end."""
    end = len(row)
    while end and not row[end - 1]:
        end -= 1
    return row[:end]


def _lines(text: str, most: int) -> list[str]:
    """Blank lines and comments are skipped."""
    found = (match["row"] for match in re.finditer(LINE, text))
    filled = (line for line in found if line and not line.isspace())
    lines = list(islice(filled, most + SPARE_LINES + 1))
    limit_items(len(lines), most, SPARE_LINES)
    return lines


def _separator(sample: list[str]) -> str:
    """The separator is the first that half the lines have, and that separates the numbers."""
    lines = [re.sub(QUOTED, "_", line).strip(" ") for line in sample]
    left = [line.partition("  ")[0] for line in lines[1:]]
    if len(left) > 1 and left == re.split("  +", lines[0]):
        return "  "  # the rows' labels are the headings: this is a matrix as we print one
    common = [mark for mark in SEPARATORS if 2 * sum(mark in line for line in lines) >= len(lines)]
    good = [mark for mark in common if _separates_numbers(lines, mark)]
    return [*good, *common, "\t"][0]  # a single column has none, and any will do


def _separates_numbers(lines: list[str], mark: str) -> bool:
    """Say whether a separator leaves numbers in cells of their own."""
    rows = [line.split(mark) for line in lines if mark in line]
    cells = [cell.split() for cell in chain(*rows)]  # each as its words
    numeric = [words for words in cells if words and all(map(_is_figure, words))]
    if not numeric:
        return False
    if mark in "\t|;":  # which are seldom in a cell, unless it is a list in a file of commas
        return len(rows) == len(lines) or not all("," in line for line in lines)
    several = [" ".join(words) for words in numeric if len(words) > 1]
    has_comma_header = mark == "," and mark in lines[0] and not has_number(rows[0])
    # Under such a header 41 000 is one cell, and will be refused as that.
    are_thousands = has_comma_header and all(map(has_thousands_marks, several))
    is_crowded = bool(several) and not are_thousands
    if mark == "  " and not has_number(rows[0]):  # a heading such as Feature 1 is no item's name
        del rows[0]
    first_cells = [row[0].split() for row in rows]
    return not is_crowded and not _joins_name_and_number(first_cells, mark)


def _is_figure(word: str) -> bool:
    return is_length(word.replace(",", "."))


def _joins_name_and_number(first_cells: list[list[str]], mark: str) -> bool:
    """ "A 1" and "B 4" are each a name and a number, where "Item 1" and "Item 2" are names."""
    several = [words for words in first_cells if len(words) > 1]
    if mark == "," and several != first_cells:  # then a lone "A 1" is just a name
        return False
    names = [words[0] for words in several if is_length(words[-1])]
    return 0 < len(names) == len(set(names))


def _with_tabs(line: str, spaces: str) -> str:
    """Put tabs between the cells. A header that was typed by hand may have narrower gaps."""
    if line[0].isalpha() or re.match(r"\d+:", line):
        line = re.sub(MARK_BEFORE_NUMBER, spaces, line)
    if spaces == "  " and spaces in line:
        return re.sub("  +", "\t", line)
    return "\t".join(re.findall(BETWEEN_SPACES, line))


def _cells(lines: list[str], separator: str) -> Rows:
    limit_cells(sum(line.count(separator) + 1 for line in lines))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = [list(map(str.strip, row)) for row in reader]
    except csv.Error as error:
        raise ValueError(f"cannot split the text into cells ({error}); check its quotes") from None
    return [row for row in rows if any(row)]


def _without_margins(rows: Rows) -> Rows:
    """Drop the blank columns at each side, as a Markdown table has."""
    limit_items(len(rows), MOST_POINTS, SPARE_LINES)
    end = max(len(trimmed(row)) for row in rows)
    start = 0
    while not any(row[start] for row in rows):
        start += 1
    return [row[start:end] for row in rows]


def _with_decimal_points(rows: Rows, may_be_pairs: bool) -> Rows:
    """Where the separator is no comma, a comma is a decimal point; but not in 1,800 or A 2,10."""
    marked = {cell for row in rows for cell in row if "," in cell or "." in cell}
    commas = {cell for cell in marked if re.fullmatch(DECIMAL_COMMA, cell)}
    may_be_thousands = all(re.fullmatch(THOUSANDS_COMMA, cell) for cell in commas)
    points = sorted(filter(is_number, marked))
    in_thousands = next(filter(has_thousands_marks, points), "")
    if commas and in_thousands:
        raise ValueError(
            f"beside {min(commas)}, the point in {in_thousands} is ambiguous; write every number"
            f" with nothing between its thousands, as in {without_thousands_marks(in_thousands)},"
            " and with one kind of decimal mark"
        )
    if commas and (may_be_pairs or may_be_thousands or points):
        raise ValueError(ambiguous_comma(min(commas)))
    return [[cell.replace(",", ".") if cell in commas else cell for cell in row] for row in rows]


def _refuse_one_column_with_commas(lines: list[str]) -> None:
    """Under one heading, 61,5 may be one number or two."""
    heading, *body = map(str.strip, lines[:SAMPLE])
    is_one_heading = is_word(heading) and "," not in heading and not heading.endswith(":")
    if is_one_heading and body and all(re.fullmatch(DECIMAL_COMMA, line) for line in body):
        raise ValueError(f"under {heading!r}, {ambiguous_comma(body[0])}")


def _refuse_thousands(lines: list[str]) -> None:
    match = re.search(THOUSANDS_SPACE, "\n".join(lines))
    if match:
        raise ValueError(f"{match[0]!r} may be one number or two; if one, take its space out")
