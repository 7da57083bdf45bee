"""Which column names the items, and which columns may be no coordinate.

Doubts are noted as a table is read, so that normalising it or dropping rows cannot hide them.
"""

import re
from itertools import pairwise

from ..items.numbers import UNSIGNED
from ..items.precision import FEW
from ..items.rows import looks_like_distances
from .cells import Rows
from .table import Column, Table, has_thousands_marks, with_headings_apart

THINGS = "point|observation|obs|instance|index|item|object|row|case|subject|record"
ID_HEADING = rf"""(?x:
    (?i: | \# | (s\.\ ?)?no\.? | unnamed:\ 0         # blank, #, No., S. No
       | (.*[\W_])?u?id\W?                           # ID, customer_id, ID#, UID
       | ({THINGS})\.?[\ _]?(number|no\.?|\#)?       # Point, Instance_number
    ) | .*[a-z]I[Dd]                                 # CustomerID, but not paid
)"""
# These usually head a column of IDs, but may head a count.
MEMBERS = "student|customer|patient|sample|employee|person|individual|participant|client|user"
MEMBER_HEADING = rf"(?i:{MEMBERS})\W*"
LABELS = "no|number|code|sample|class|cluster|clust|segment|group|label|target"
LABEL_HEADING = rf"""(?x:
    (?i: (.*[\W_])? ({LABELS}) s?\W?                 # Roll No, class
       | .{{4,}} (?<!pa|ac|\ a) id                   # custid, but not Amount Paid
    ) | .*[a-z] (No|Number|Code|Class|Label)         # RollNo, ZipCode
)"""
NOT_MEASURED_HEADING = f"{ID_HEADING}|{MEMBER_HEADING}|{LABEL_HEADING}"
TITLE = f"(?i)({MEMBERS})( (data|dataset|set|points|locations))+"  # Sample data
AXIS_HEADING = r"(?i)[xyz][_.]?\d*"  # x, Y, x1, X.2
NUMBER_WITH_POINT = r"[-−]?\d*\.\d+([eE][-+]?\d+)?"  # 2.5, 49.000
YEARS = range(1900, 2101)
# 1.5, -3 or 1.0e+00; pandas renames a second 1.5 as 1.5.1, and polars as 1.5_duplicated_0
NUMBER_HEADING = rf"[-+−]?{UNSIGNED}(\.\d+|_duplicated_\d+)?"

LIKE_AN_ID = "is headed like an ID or a label"
LIKE_ROW_NUMBERS = "rises by 1, like row numbers"
LIKE_SORTED_IDS = "has whole numbers that only rise, like IDs"
LIKE_A_MATRIX = "is one of a matrix of distances"


def naming_column(table: Table) -> Column | None:
    """Return the rows' own names; or else the first of several columns, if it `holds_names`."""
    if table.row_names:
        return table.row_names
    first, *others = table.columns
    return first if others and holds_names(first) else None


def holds_names(column: Column) -> bool:
    """Names are distinct text, or distinct whole IDs. Text such as $4 or 2024-01-31 is no name."""
    if column.doubt or not is_distinct(column):
        return False
    if column.is_numeric:
        if _is_whole_and_headed(MEMBER_HEADING, column):  # these are IDs only if they rise
            return sorted(column.cells) == list(column.cells)  # type: ignore[type-var]
        return _is_whole_and_headed(ID_HEADING, column)
    like_numbers = list(filter(re.compile(r"\W*\d").match, map(str, column.cells)))
    return 2 * len(like_numbers) < len(column.cells)


def is_distinct(column: Column) -> bool:
    return len(set(column.cells) - {None}) == len(column.cells)


def data_columns(table: Table) -> list[Column]:
    """Return every column but the one that names the items."""
    naming = naming_column(table)
    return [column for column in table.columns if column is not naming]


def may_lack_first_row(table: Table) -> bool:
    """Say whether another reader, such as pandas, may have taken a row of numbers as the header."""
    names = [column.name.strip() for column in table.columns if column.is_numeric]
    are_numbers = all(re.fullmatch(NUMBER_HEADING, name.replace(",", ".")) for name in names)
    if not (table.own_labels and names and are_numbers):
        return False
    counting = [str(number) for number in range(len(names) + 1)]
    from_zero = len(names) >= 2 and names == counting[:-1]
    from_one = len(names) >= 3 and names == counting[1:]
    are_years = set(names) <= set(map(str, YEARS))
    return not (from_zero or from_one or are_years)


def thousands_by_column(names: list[str], rows: Rows) -> dict[str, str]:
    """Find each column's first number like 49.000.

    Find none at all if any number, such as 2.5, shows that points are decimal.
    """
    examples: dict[str, str] = {}
    for name, cells in zip(names, zip(*rows)):
        for cell in filter(re.compile(NUMBER_WITH_POINT).fullmatch, cells):
            if not has_thousands_marks(cell):
                return {}
            examples.setdefault(name, cell)
    return examples


def with_doubts(table: Table) -> Table:
    """Return the table with a note on each column that is in doubt."""
    if len(table.columns) == 1:
        return table
    table = with_headings_apart(table)
    # "Sample data" may be a title and not two headings, so then doubt the first column too.
    may_be_title = re.fullmatch(TITLE, " ".join(table.headings))
    columns = table.columns if may_be_title else data_columns(table)
    numeric = [column for column in columns if column.is_numeric]
    doubts = {}
    if len(numeric) > 1 and numeric[0] is table.leftmost and _is_like_sorted_ids(table):
        doubts[table.leftmost.name] = LIKE_SORTED_IDS
    for column in _counters(table, numeric):
        doubts[column.name] = LIKE_ROW_NUMBERS
    for column in numeric:
        if _is_whole_and_headed(NOT_MEASURED_HEADING, column):
            doubts[column.name] = LIKE_AN_ID
    if _is_like_a_matrix(table, numeric):
        doubts = {column.name: LIKE_A_MATRIX for column in numeric}
    noted = [each._replace(doubt=doubts.get(each.name, each.doubt)) for each in table.columns]
    return table._replace(columns=noted)


def _is_whole_and_headed(heading: str, column: Column) -> bool:
    if not re.fullmatch(heading, column.name):
        return False
    return not any(number % 1 for number in column.numbers() if number)


def _counters(table: Table, numeric: list[Column]) -> list[Column]:
    """Any of several columns may count the rows, unless the headings are like x and y.

    With no header, only the first column may.
    """
    are_axes = table.has_header and all(re.fullmatch(AXIS_HEADING, each.name) for each in numeric)
    if len(numeric) < 2 or are_axes:
        return []
    candidates = numeric if table.has_header else table.columns[:1]
    return [column for column in candidates if column.is_numeric and _rises_by_one(column)]


def _rises_by_one(column: Column) -> bool:
    """Say whether a column counts the rows. A row with no number may or may not be counted."""
    filled = ((row, cell) for row, cell in enumerate(column.numbers()) if cell is not None)
    steps = 0
    for (row, number), (next_row, following) in pairwise(filled):
        if number % 1 or following % 1 or not 1 <= following - number <= next_row - row:
            return False
        steps += 1
    return steps >= 2


def _is_like_sorted_ids(table: Table) -> bool:
    """A few whole measurements may well rise from row to row, but seldom so many."""
    first = table.leftmost
    if table.row_count <= FEW or (table.has_header and re.fullmatch(AXIS_HEADING, first.name)):
        return False
    numbers = [number for number in first.numbers() if number is not None]
    rise = all(number < following for number, following in pairwise(numbers))
    return rise and not any(number % 1 for number in numbers)


def _is_like_a_matrix(table: Table, numeric: list[Column]) -> bool:
    """A matrix has its items' names as its headings, or is nearly square and like distances."""
    names = table.leftmost.cells
    shared = {column.name for column in numeric}.intersection(names)
    if len(shared) >= max(2, len(numeric) - 1):
        return True
    shorter, longer = sorted([len(numeric), len(names)])
    if shorter < 3 or longer > shorter + 1:
        return False
    # Look from both corners, as a matrix may have numerals before it or totals after it.
    columns = [column.numbers() for column in numeric]
    turned_round = [numbers[::-1] for numbers in reversed(columns)]
    return looks_like_distances(columns) or looks_like_distances(turned_round)
