"""A pasted matrix: finding its labels and its cells."""

import re
from itertools import pairwise

from ..items.arguments import MOST_IN_MATRIX, limit_items
from ..items.matrix import Matrix
from ..items.numbers import is_length
from ..items.shapes import Written, read_matrix
from ..tables.cells import (
    SPARE_LINES,
    Rows,
    Split,
    has_number,
    is_word,
    split_rows,
    trimmed,
    unless_unused,
)
from ..tables.header import without_title
from .grammar import advice, parse, point
from .markup import data_without_markup

ASSIGNMENT = r"\A\w+ *=\s*"  # the "D =" before a matrix
ONE_BRACKET = r"(?:\w+ *[=:]\s*)?[(\[{]((?:[^][(){}]|(?<=sqrt)\([^()]*\))*)[)\]}];?"


def parse_matrix(text: str) -> Written:
    """Return the cells and labels of a matrix in text."""
    text = re.sub(ASSIGNMENT, "", data_without_markup(text))
    text = (in_one_bracket(text) or text).replace("( ", "(").replace(" )", ")")
    if text.startswith("["):
        rows = _bracketed_rows(text)
    else:
        rows = _untitled(pasted_rows(text, MOST_IN_MATRIX).rows)
    if not any(map(has_number, rows)):
        raise ValueError("the text has no distances; paste the matrix itself")
    return _peeled(rows, *_labels(rows))


def labelled_matrix(rows: Rows) -> Matrix | None:
    """Return the matrix in some rows, if they have the same labels above and at the left."""
    if len(rows) > MOST_IN_MATRIX + SPARE_LINES:
        return None
    rows = _untitled(rows)
    top, left = _labels(rows)
    if len(set(top) & set(left)) < max(len(left) - 1, 2):
        return None
    return read_matrix(_peeled(rows, top, left))


def in_one_bracket(text: str) -> str:
    """Return the inside of "[2 10; 2 5]", or "" if the text is not one bracket with no others."""
    match = re.fullmatch(ONE_BRACKET, text)
    return match[1].strip() if match else ""


def pasted_rows(text: str, most: int) -> Split:
    """Semicolons separate the rows if there is one line, or if they only end lines."""
    if "\n" not in text or not re.search(r"; *\S", text):
        text = text.replace(";", "\n")
    split = split_rows(text, most)
    _refuse_blocks(split.rows)
    return split


def _refuse_blocks(rows: Rows) -> None:
    """R and pandas wrap a wide table: below it come more headings, and then its labels again."""
    labels = [row[0] for row in rows]
    size = labels.index(labels[-1])  # the rows in a block, below its headings
    repeats = 2 < size < len(rows) - 1 and labels[1 : size + 1] == labels[-size:]
    if repeats and len(rows[-size - 1]) == len(rows[-1]) - 1:
        raise ValueError(
            "the table was wrapped into blocks;"
            " print it wider, by pandas' to_string() or after R's options(width = 999)"
        )


def _bracketed_rows(text: str) -> Rows:
    """Read "[[0, 1], [1, 0]]", with or without its outer bracket."""
    with advice("write each row in its own bracket"):
        values = parse(text)
        if len(values) == 1:
            values = values[0].inside or []
        rows = [[row.text] if row.inside is None else list(point(row)) for row in values]
    return list(filter(None, rows))  # a triangle with no diagonal may have an empty row


def _untitled(rows: Rows) -> Rows:
    """Skip a title. But one word above "B 1" is the first label of a triangle with no diagonal."""
    second = trimmed(rows[1]) if len(rows) > 1 else []
    is_label_and_distance = len(second) == 2 and not re.fullmatch("[0.]+", second[1])
    return rows if is_label_and_distance else without_title(rows, by_spaces=False)


def _labels(rows: Rows) -> tuple[list[str], list[str]]:
    """Return the labels above and at the left. Words are labels; numerals need to be on both."""
    first, *body = rows
    top = list(filter(None, first))
    left = [row[0] for row in body]
    if not _are_headings(first, left):
        if _numerals_are_labels(top, left, body):
            return top, left
        top = []
        left = [first[0], *left]
    are_words = any(map(is_word, left)) and not has_number(left)
    return top, (left if are_words else [])


def _are_headings(first: list[str], left: list[str]) -> bool:
    """Headings are words. In "A NA", NA is a label if either of the two is also at the left."""
    if has_number(first):
        return False
    is_repeated_below = any(map(is_word, first)) and not set(filter(None, first)).isdisjoint(left)
    return any(map(is_word, first[1:])) or is_repeated_below


def _numerals_are_labels(top: list[str], left: list[str], body: Rows) -> bool:
    """They must be the same above and at the left, or else be as R prints a `dist`.

      1 2
    2 7
    3 4 5
    """
    size = len(left)
    if size < 2:
        return False
    if len(top) > size and is_word(top[0]):
        top = top[1:]  # a corner
    if top != left:
        counting = [str(number) for number in range(1, size + 2)]
        return top == counting[:-1] and left == counting[1:] and len(body[0]) == 2
    lengths = sorted(sum(map(is_length, row[1:])) for row in body)
    return lengths in ([size] * size, list(range(1, size + 1)))  # a square, or a triangle


def _peeled(rows: Rows, top: list[str], left: list[str]) -> Written:
    """Take the labels off the cells."""
    if top:
        rows = rows[1:]
    limit_items(len(rows), MOST_IN_MATRIX)
    if left:
        rows = [row[1:] for row in rows]
    cells = [list(map(unless_unused, row)) for row in _evened(rows)]
    return Written(cells, top, left, pasted=True)


def _evened(rows: Rows) -> Rows:
    """Drop the blank cells at the rows' ends. But if blanks hold places, make the rows even."""
    short = list(map(trimmed, rows))
    steps = {len(below) - len(above) for above, below in pairwise(short)}
    is_triangle = steps in ({1}, {-1})  # whose rows a spreadsheet pads with blanks
    has_inner_blank = any("" in row for row in short)
    has_end_blank = short != rows
    if not has_inner_blank and (is_triangle or not has_end_blank):
        return short
    width = max(map(len, short))
    return [row + [""] * (width - len(row)) for row in short]
