"""Reading and writing Weka's ARFF format."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..items.numbers import read_with_gaps
from ..printing.words import abridged
from .doubts import with_doubts
from .table import MOST_CELLS, Column, Table, limit_cells

TOKEN = re.compile(
    r"""(   [^ \t\n,{}%'"]+ | [{}]           # a word or a brace,
          | '[^'\\]*(?:\\.[^'\\]*)*'         # or quoted text, which keeps its quotes
          | "[^"\\]*(?:\\.[^"\\]*)*"
        )
        | %.*          # a comment
        | (['"]).*     # an unclosed quote takes its line: trying each later one would be quadratic
    """,
    re.VERBOSE,
)
ESCAPE = re.compile(r"\\([0-3][0-7]{2}|u001E|.)")
ESCAPED = {
    "n": "\n",
    "r": "\r",
    "t": "\t",
    "a": "\a",
    "b": "\b",
    "f": "\f",
    "v": "\v",
    "u001E": "\x1e",
}
TO_ESCAPE = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t", "'": r"\'", "\\": r"\\"})
NEEDS_NO_QUOTES = r"(?a)[\w.+-]+"
DATA_ROW = r"\n[ \t,]*[^\s,%@]"
WEIGHT_OF_ONE = r"\{ 1\.?0* \}"
QUOTES = "'\""


class Line(NamedTuple):
    number: int
    tokens: list[str]


def parse_arff(text: str) -> Table:
    """Read the text of a file."""
    lines = _lines(text)
    header = _header(lines)
    width = len(header.columns)
    if text.count("\n") * width > MOST_CELLS:  # then count the rows, so as to refuse quickly
        rows = islice(re.finditer(DATA_ROW, text), MOST_CELLS // width + 1)
        limit_cells(width * sum(1 for _ in rows))
    omitted = list(map(_omitted, header.columns))
    cells: list[str | None] = []
    line_numbers = []
    for line in lines:
        cells += _row(line, omitted)
        line_numbers.append(line.number)
    columns = [
        _filled(column, cells[at::width], line_numbers) for at, column in enumerate(header.columns)
    ]
    return with_doubts(header._replace(columns=columns))


def _lines(text: str) -> Iterator[Line]:
    for number, line in enumerate(text.split("\n"), 1):
        found = TOKEN.findall(line)
        if found and found[-1][1]:
            raise ValueError(f"line {number} has a quote that is never closed; close it")
        tokens = [token for token, _ in found if token]
        if tokens:
            yield Line(number, tokens)


def _header(lines: Iterator[Line]) -> Table:
    """Read as far as @data, and return the table with no rows."""
    relation = "data"
    columns: dict[str, Column] = {}
    for number, (keyword, *words) in lines:
        keyword = keyword.lower()
        if keyword == "@data" and columns and not words:
            return Table(list(columns.values()), relation=relation)
        if keyword == "@relation":
            relation = " ".join(map(_unquoted, words))
            continue
        if keyword != "@attribute" or len(words) < 2:
            raise ValueError(f"line {number} is not '@attribute name type'; for CSV, use read_csv")
        column = _attribute(words, number)
        if column.name in columns:
            raise ValueError(f"line {number} repeats the attribute {column.name!r}; rename it")
        columns[column.name] = column
    raise ValueError("the file has no '@data' line; put one before the rows")


def _attribute(words: list[str], number: int) -> Column:
    name, declared, *rest = map(_unquoted, words)
    if words[1] == "{" and words[-1] == "}":
        return Column(name, "nominal", (), list(dict.fromkeys(rest[:-1])))
    kind = re.split(r"[(\[]", declared)[0].lower()  # a range may follow
    if kind in ("numeric", "real", "integer"):
        return Column(name, "numeric", ())
    if kind in ("string", "date"):
        return Column(name, kind, (), rest[:1] if kind == "date" else ())
    raise ValueError(f"line {number} has the type {declared!r}; use numeric, string, date or {{a}}")


def _unquoted(token: str) -> str:
    return ESCAPE.sub(_unescaped, token[1:-1]) if token[0] in QUOTES else token


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code, 8)) if len(code) == 3 else ESCAPED.get(code, code)


def _omitted(column: Column) -> str | None:
    """A sparse row means 0, the first label or no text by leaving a column out."""
    if column.kind == "nominal":
        return next(iter(column.declared), None)
    return "0" if column.is_numeric else ""


def _row(line: Line, omitted: list[str | None]) -> list[str | None]:
    number, tokens = line
    if tokens[-1] == "}" and _ends_in_a_weight_of_one(tokens):
        tokens = tokens[:-3]
    if tokens[0] == "{" and tokens[-1] == "}":
        return _sparse_row(number, tokens[1:-1], omitted)
    if len(tokens) != len(omitted) or "{" in tokens or "}" in tokens:
        raise ValueError(
            f"line {number} does not have {len(omitted)} values;"
            " write ? if one is missing, 1.5 for 1,5, quotes round spaces, and no weights"
        )
    return list(map(_cell, tokens))


def _ends_in_a_weight_of_one(tokens: list[str]) -> bool:
    ending = " ".join(tokens[-3:])
    return len(tokens) > 3 and bool(re.fullmatch(WEIGHT_OF_ONE, ending))


def _sparse_row(number: int, tokens: list[str], omitted: list[str | None]) -> list[str | None]:
    """Read what is between the braces: each column's position, and then its value."""
    pairs = zip(tokens[::2], tokens[1::2])
    given = {int(position): _cell(value) for position, value in pairs if position.isdecimal()}
    if 2 * len(given) != len(tokens) or max(given, default=0) >= len(omitted):
        raise ValueError(f"line {number} is not a good sparse row, as in {{0 5, 2 yes}}")
    return [given.get(position, cell) for position, cell in enumerate(omitted)]


def _cell(token: str) -> str | None:
    return None if token == "?" else _unquoted(token)


def _filled(column: Column, cells: list[str | None], line_numbers: list[int]) -> Column:
    def where(row: int) -> str:
        return f"line {line_numbers[row]}, column {column.name!r},"

    if column.is_numeric:
        cells = [None if cell == "NaN" else cell for cell in cells]
        return column._replace(cells=read_with_gaps(cells, where))
    if column.kind == "nominal":
        allowed = {None, *column.declared}
        for row, cell in enumerate(cells):
            if cell not in allowed:
                raise ValueError(
                    f"{where(row)} has {cell!r}, not one of {abridged(column.declared)}"
                )
    return column._replace(cells=cells)


def arff_text(table: Table) -> str:
    """Return the text of a file."""
    lines = [f"@relation {_written(table.relation)}", ""]
    lines += [f"@attribute {_written(column.name)} {_type(column)}" for column in table.columns]
    lines += ["", "@data"]
    written = [map(_written, column.plain()) for column in table.columns]
    lines += map(",".join, zip(*written))
    return "\n".join(lines) + "\n"


def _type(column: Column) -> str:
    declared = list(map(_written, column.declared))
    if column.kind == "nominal":
        return "{" + ",".join(declared) + "}"
    if column.kind == "date" and "" in column.cells:  # which Weka refuses
        return "string"
    return " ".join([column.kind, *declared])


def _written(cell: float | str | None) -> str:
    if cell is None:
        return "?"
    if isinstance(cell, str):
        return cell if re.fullmatch(NEEDS_NO_QUOTES, cell) else f"'{cell.translate(TO_ESCAPE)}'"
    if 0 < abs(cell) < 1e-100:
        raise ValueError(f"{cell} is below 1e-100, so it would not read back; drop its column")
    return repr(cell if abs(cell) < 1e99 else float(cell))  # a longer int would not read back
