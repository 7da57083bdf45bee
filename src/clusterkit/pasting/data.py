"""Pasted data: a list of points, a table, or a labelled matrix."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..items.arguments import distinct_names, limit_items
from ..items.matrix import Matrix
from ..items.rows import LIKE_PAIRS, ways_out
from ..printing.words import abridged
from ..tables.cells import Rows, is_word
from ..tables.coordinates import on_thousands, readings
from ..tables.header import has_header, may_be_header, table_rows, text_table
from ..tables.table import Table
from .grammar import Entry, Unreadable, Value, advice, labelled, parse, plain_list, point
from .markup import data_without_markup
from .matrices import in_one_bracket, labelled_matrix, pasted_rows

Chosen = Sequence[object] | None  # the user's `columns`, which may settle a doubt
Listed = list[object] | dict[str, object]

END_OF_POINT = r"[\d.] *[)\]}]"
LIKE_A_LIST = rf"=|→|->|{END_OF_POINT}"
BRACKETED_ROOT = r"(?i)(sqrt|√) ?\([^()]*\)"  # whose bracket holds no point
ENDS_A_ROW = r"[^,]\n|,\Z"  # if every line but the last ends in a comma, they are one list
COMMAS_AND_SEMICOLONS = r"(-?\d+(,\d+)?(; *|$))+"  # "1,5; 2,5" may be numbers or points
PAIR_DISTANCE = r"\(\w+ *, *\w+\) *=(?! *[(\[])"  # d(A, B) = 1
TITLE = r"\A[^\d\n(\[{]*\n"
# "Point (x, y)" or "| Point | (x, y) |", as the first line
HEADER_OF_POINTS = r"[^\n(]*\( *[^\W\d]\w*(?: *[,;] *[^\W\d]\w*)* *\)[ |:]*(?=\n)"
# The name in a table's row, "1  (2, 10)" or "| A | (2, 10) |".
NAME_IN_ROW = r"(?m)^[ |]*(\d+(?=[ \t]+\()|\w[^|(\n]*(?=\| *\())"
PROSE = r" [a-z]{2}"  # "Point 1" and "New York" are names, but "with seeds B" is not


def parse_data(text: str, chosen: Chosen, most: int) -> Matrix | Table | Listed:
    """Return what some text holds. A list comes back as a list or dict, still unread."""
    text = data_without_markup(text)
    bracketed = in_one_bracket(text)
    inside = bracketed or text
    if _is_list(inside):
        _limit_list(inside, most)
        with advice("write only items, as in '1.5, 2500' or 'A=(1, 2), B=(3, 4)'"):
            return _listed(text)
    if "," in text and re.fullmatch(COMMAS_AND_SEMICOLONS, text):
        raise ValueError(
            f"{text!r} could be read in two ways; write '1.5; 2.5' or '(1, 5), (2, 5)'"
        )
    split = pasted_rows(inside, most)
    matrix = labelled_matrix(split.rows) if chosen is None else None
    if matrix:
        return matrix
    rows = table_rows(split)
    can_have_header = "\n" in text and not bracketed  # "[0 1; 2 3]" cannot
    is_in_doubt = can_have_header and may_be_header(rows)
    header = _header_by_choice(rows, split.separator, chosen) if is_in_doubt else has_header(rows)
    table = text_table(rows, header, has_fractions=True, separator=split.separator)
    return table._replace(bare=True)


def _is_list(text: str) -> bool:
    """A list has signs or bracketed numbers, or else is one row. A header may have anything."""
    body = text.partition("\n")[2] or text
    if re.search(LIKE_A_LIST, re.sub(BRACKETED_ROOT, "", body)):
        return True
    return ";" not in text and ("\n" not in text or not re.search(ENDS_A_ROW, text))


def _limit_list(text: str, most: int) -> None:
    """Parsing is slow, so refuse at once what has too many points, or else too many commas."""
    points = len(re.findall(END_OF_POINT, text))
    limit_items(points or text.strip(", ").count(",") + 1, most)


def _header_by_choice(rows: Rows, separator: str, chosen: Chosen) -> bool:
    """A first row that is in doubt is the header if it has the chosen names, or rows below do."""
    first, *body = rows
    if chosen and all(isinstance(name, str) for name in chosen):
        return set(chosen) <= set(first) or set(chosen) <= {row[0] for row in body}
    if chosen == [] and not any(map(is_word, first)):  # for a picture, numbers are a point
        return False
    offers = []
    thousands = ""
    for header in True, False:
        with suppress(ValueError):
            table = text_table(rows, header, has_fractions=True, separator=separator)
            offers += readings(table)
            thousands = thousands or on_thousands(table.columns)
    if chosen is None and not offers:
        return True  # the table has a fault whichever that row is, and its refusal will name it
    raise ValueError(
        f"{thousands}the first row ({abridged(first)}) may be a header or an item;"
        f" if it is an item, put a row of words above it; or {ways_out(offers)}"
    )


def _listed(text: str) -> Listed:
    if re.search(PAIR_DISTANCE, text):
        raise ValueError(LIKE_PAIRS)
    text = re.sub(TITLE, "", text)
    header = re.match(HEADER_OF_POINTS, text)
    if header:
        raise ValueError(f"{header[0]!r} looks like a header above the points; delete that line")
    text = re.sub(NAME_IN_ROW, r"\1:", text)
    entries = _without_outer_bracket(labelled(parse(text)))
    if not any(entry.label for entry in entries):
        values = [value for entry in entries for value in plain_list(entry.values)]
        if len({value.inside is None for value in values}) > 1:  # as in "(0) 5, (1) 7"
            raise Unreadable(*values, why=", as only some of it is in brackets")
        return list(map(_item, values))
    for label, values in entries:
        if not label or len(values) != 1 or re.search(PROSE, label):
            raise Unreadable(label, *values)
    names = distinct_names([entry.label for entry in entries], "the text")
    return {name: _item(entry.values[0]) for name, entry in zip(names, entries)}


def _without_outer_bracket(entries: list[Entry]) -> list[Entry]:
    """A bracket around everything is the list, as in "D = {5, 7}"."""
    if len(entries) == 1 and len(entries[0].values) == 1:
        inside = entries[0].values[0].inside
        if inside is not None:
            return labelled(inside)
    return entries


def _item(value: Value) -> object:
    """Round brackets make a point, and so a tuple."""
    coordinates = point(value)
    return tuple(coordinates) if value.text.startswith("(") else coordinates
