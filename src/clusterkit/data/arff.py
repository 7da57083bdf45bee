"""Weka's ARFF format, read into columns and written from them."""

import os
import re
from collections.abc import Iterator, Sequence
from reprlib import repr as quoted

from ..basics.files import Path
from ..basics.layout import abridged, counted
from .columns import Column, limit_cells, numeric_column

MOST_BYTES = 100_000_000
_TOKEN = r"""'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|%.*|[{}'"]|[^ \t,{}%'"]+"""
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}
_TO_ESCAPE = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t", "'": r"\'", "\\": r"\\"})
_KINDS = {"real": "numeric", "integer": "numeric"} | {k: k for k in ("numeric", "string", "date")}
Cell = str | None


def read_columns(path: Path, encoding: str) -> tuple[str, list[Column]]:
    """Return a file's relation name and its columns."""
    if os.path.getsize(path) > MOST_BYTES:
        raise ValueError(f"{os.fspath(path)} is over the limit of 100 MB; use a sample of its rows")
    try:
        with open(path, encoding=encoding) as file:
            text = file.read()
    except UnicodeError:
        raise ValueError(
            f"{os.fspath(path)} is not {encoding} text; say what it is, as in "
            "read_arff(path, encoding='cp1252') or encoding='utf-16'"
        ) from None
    stripped = enumerate((line.strip(" \t") for line in text.split("\n")), 1)
    lines = ((number, line) for number, line in stripped if line and line[0] != "%")
    relation, header = _read_header(lines)
    data = [(number, line) for number, line in lines if line.strip(", \t")]
    limit_cells(len(data) * len(header))
    omitted = [_omitted(column) for column in header]
    rows = [_read_row(line, number, omitted) for number, line in data]
    numbers = [number for number, _ in data]
    cells = zip(*rows) if rows else [()] * len(header)
    return relation, [_filled(column, values, numbers) for column, values in zip(header, cells)]


def arff_text(relation: str, columns: Sequence[Column]) -> str:
    """Return the file for some columns."""
    lines = [f"@relation {_quoted(relation)}", ""]
    lines += [f"@attribute {_quoted(column.name)} {_declaration(column)}" for column in columns]
    cells = [map(_numeral if c.kind == "numeric" else _quoted, c.plain()) for c in columns]
    return "\n".join([*lines, "", "@data", *map(",".join, zip(*cells)), ""])


def _tokens(line: str, number: int) -> list[str]:
    """Split a line into words, braces and quoted text, which keeps its quotes."""
    tokens = re.findall(_TOKEN, line)
    if "'" in tokens or '"' in tokens:
        raise ValueError(f"line {number} has a quote that is never closed; close it, or write \\'")
    return tokens[:-1] if tokens and tokens[-1][0] == "%" else tokens


def _unquoted(token: str) -> str:
    def unescaped(match: re.Match[str]) -> str:
        return chr(int(match[1], 8)) if match[1] else _ESCAPED.get(match[2], match[2])

    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(?:([0-3][0-7]{2})|(.))", unescaped, token[1:-1])


def _read_header(lines: Iterator[tuple[int, str]]) -> tuple[str, list[Column]]:
    relation, columns = "data", dict[str, Column]()
    for number, line in lines:
        keyword, *words = _tokens(line, number) or [""]
        if keyword.lower() == "@relation":
            relation = " ".join(map(_unquoted, words))
        elif keyword.lower() == "@attribute" and len(words) >= 2:
            column = _read_attribute(words, number)
            if columns.setdefault(column.name, column) is not column:
                raise ValueError(f"line {number} repeats the attribute {column.name!r}; rename it")
        elif keyword.lower() == "@data" and columns and not words:
            return relation, list(columns.values())
        else:
            raise ValueError(
                f"line {number} is {quoted(line)}; an ARFF file has '@attribute name type' lines, "
                "then '@data' alone (for CSV, give the rows of csv.reader to Dataset)"
            )
    raise ValueError("the file has no '@data' line; put one between the attributes and the rows")


def _read_attribute(words: list[str], number: int) -> Column:
    name, kind, *rest = words
    if kind == "{" and rest[-1:] == ["}"]:
        labels = dict.fromkeys(map(_unquoted, rest[:-1]))
        return Column(_unquoted(name), "nominal", (), declared=list(labels))
    known = _KINDS.get(re.split(r"[(\[]", kind)[0].lower())  # a range may follow
    if not known:
        raise ValueError(
            f"line {number} has the type {kind!r}, which cannot be read; use numeric, string, date "
            "or {a, b}, and quote a name that has spaces"
        )
    date_format = list(map(_unquoted, rest[:1])) if known == "date" else []
    return Column(_unquoted(name), known, (), declared=date_format)


def _omitted(column: Column) -> Cell:
    """Return what a sparse row means by leaving the column out."""
    if column.kind == "nominal":
        return next(iter(column.declared), None)
    return "0" if column.kind == "numeric" else ""


def _read_row(line: str, number: int, omitted: list[Cell]) -> list[Cell]:
    tokens = _tokens(line, number)
    if len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}":
        if not re.fullmatch(r"1(\.0*)?", tokens[-2]):
            raise ValueError(
                f"line {number} has the weight {tokens[-2]}; remove it: all rows count once"
            )
        del tokens[-3:]
    cells = [None if t == "?" else _unquoted(t) if t[0] in "'\"" else t for t in tokens]
    if tokens[:1] == ["{"] and tokens[-1] == "}":
        return _filled_in(tokens[1:-1:2], cells[2:-1:2], number, omitted)
    if len(cells) != len(omitted) or "{" in tokens or "}" in tokens:
        raise ValueError(
            f"line {number} has {counted(len(cells), 'value')} for "
            f"{counted(len(omitted), 'attribute')}; write ? for a missing value, write decimals "
            "with a point, and quote text that has spaces, commas or braces"
        )
    return cells


def _filled_in(
    indices: list[str], cells: list[Cell], number: int, omitted: list[Cell]
) -> list[Cell]:
    places = {int(index) for index in indices if index.isdecimal() and len(index) < 10}
    if not len(places) == len(indices) == len(cells) or max(places, default=0) >= len(omitted):
        raise ValueError(
            f"line {number} is not a good sparse row; write {{index value, ...}} with different "
            f"indices from 0 to {len(omitted) - 1}"
        )
    row = omitted.copy()
    for index, cell in zip(indices, cells):
        row[int(index)] = cell
    return row


def _filled(column: Column, cells: Sequence[Cell], numbers: list[int]) -> Column:
    def where(row: int) -> str:
        return f"line {numbers[row]}, column {column.name!r},"

    if column.kind == "numeric":
        return numeric_column(column.name, cells, where)
    if column.kind == "nominal" and (strays := set(cells) - {None, *column.declared}):
        row = next(row for row, cell in enumerate(cells) if cell in strays)
        raise ValueError(
            f"{where(row)} has {cells[row]!r}, which is not among its labels "
            f"({abridged(column.declared)}); correct it, or declare it in the @attribute line"
        )
    return column._replace(cells=cells)


def _declaration(column: Column) -> str:
    if column.kind == "nominal":
        return "{" + ",".join(map(_quoted, column.declared)) + "}"
    if column.kind == "date" and "" in column.cells:
        return "string"  # Weka refuses an empty date
    return " ".join([column.kind, *map(_quoted, column.declared)])


def _numeral(number: float | None) -> str:
    if number and abs(number) < 1e-100:
        raise ValueError(f"{number} is below 1e-100, so it would not read back; drop its column")
    text = "?" if number is None else repr(number)
    # Only a whole number near 1e100 can be too long to read back, and it is mostly zeros.
    return text if len(text) <= 100 else f"{text.rstrip('0')}e{len(text) - len(text.rstrip('0'))}"


def _quoted(text: Cell) -> str:
    if text is None:
        return "?"
    return text if re.fullmatch(r"[\w.+-]+", text, re.ASCII) else f"'{text.translate(_TO_ESCAPE)}'"
