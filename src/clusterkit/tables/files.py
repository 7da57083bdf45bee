"""Files: getting text in and out safely, and Weka's ARFF format."""

import os
import re
from itertools import islice
from typing import Any

from ..printing.words import abridged
from .columns import MOST_CELLS, Column, judged, limit_cells, numeric_column

_QUOTED = r"""'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*\""""
# A weight of 1 and a comment match, but are not kept. A quote that never closes takes the rest of
# its line, as trying each later quote in turn would be quadratic.
_TOKEN = re.compile(rf""", ?\{{1\.?0*\}}\s*$|([^ \t\n,{{}}%'"]+|[{{}}]|{_QUOTED})|%.*|(['"]).*""")
_ESCAPE = re.compile(r"\\(?:([0-3][0-7]{2})|(.))")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}
_TO_ESCAPE = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t", "'": r"\'", "\\": r"\\"})
_KINDS = {"real": "numeric", "integer": "numeric"} | {k: k for k in ("numeric", "string", "date")}


def read_text(path: Any, encoding: str) -> str:
    """Return a file's text."""
    if os.path.getsize(os.fspath(path)) > 100_000_000:
        raise ValueError(f"{path} is over the limit of 100 MB; use a sample of its rows")
    try:
        with open(path, encoding=encoding) as file:
            return file.read()
    except (UnicodeError, LookupError):
        raise ValueError(f"{path} is not {encoding}; try encoding='cp1252' or 'utf-16'") from None


def write_whole(path: Any, text: str, suffix: str) -> None:
    """Write beside `path`, then swap the new file in. `suffix` says what format `text` is in."""
    import tempfile

    target = os.path.realpath(path)
    if not target.lower().endswith(suffix):
        raise ValueError(f"save writes only {suffix} files; use a name that ends in {suffix}")
    data = text.encode()
    open(target, "ab").close()  # which fails, and names the file, if it may not be written
    with tempfile.TemporaryDirectory(dir=os.path.dirname(target)) as folder:
        with open(draft := os.path.join(folder, "new"), "wb") as file:
            file.write(data)
        os.chmod(draft, os.stat(target).st_mode)
        os.replace(draft, target)


def parse_arff(text: str) -> tuple[list[Column], str]:
    """Return a file's columns and its relation name."""
    lines, relation, header = _lines(text), "data", dict[str, Column]()
    for start, (keyword, *words) in lines:
        if keyword.lower() == "@data" and header and not words:
            break
        if keyword.lower() == "@relation":
            relation = " ".join(map(_unquoted, words))
        elif keyword.lower() != "@attribute" or len(words) < 2:
            raise ValueError(f"line {start} is not '@attribute name type'; for CSV, use read_csv")
        elif header.setdefault((new := _attribute(words, start)).name, new) is not new:
            raise ValueError(f"line {start} repeats the attribute {new.name!r}; rename it")
    else:
        raise ValueError("the file has no '@data' line; put one before the rows")
    width, cells = len(header), list[Any]()
    rows = re.finditer(r"\n[ \t,]*[^\s,%@]", text) if text.count("\n") * width > MOST_CELLS else ()
    limit_cells(width * sum(1 for _ in islice(rows, MOST_CELLS // width + 1)))
    # A sparse row means 0, the first label or no text by leaving a column out.
    firsts = ({"numeric": ["0"], "nominal": c.declared}.get(c.kind, [""]) for c in header.values())
    omitted, numbers = [next(iter(each), None) for each in firsts], []
    for number, tokens in lines:
        cells += _read_row(tokens, number, omitted)
        numbers.append(number)
    columns = [_filled(c, cells[n::width], numbers) for n, c in enumerate(header.values())]
    return judged(columns), relation


def _lines(text: str) -> Any:
    """Yield each line's number and its words, braces and quoted text, which keeps its quotes."""
    for number, line in enumerate(text.split("\n"), 1):
        if (found := _TOKEN.findall(line)) and found[-1][1]:
            raise ValueError(f"line {number} has a quote that is never closed; close it")
        if tokens := [token for token, _ in found if token]:
            yield number, tokens


def _unquoted(token: str) -> str:
    text = token[1:-1] if token[0] in "'\"" else token.replace("\\", "\\\\")
    return _ESCAPE.sub(lambda m: chr(int(m[1], 8)) if m[1] else _ESCAPED.get(m[2], m[2]), text)


def _attribute(words: list[str], number: int) -> Column:
    name, kind, *rest = map(_unquoted, words)
    if words[1] == "{" and words[-1] == "}":
        return Column(name, "nominal", (), list(dict.fromkeys(rest[:-1])))
    if not (known := _KINDS.get(re.split(r"[(\[]", kind)[0].lower())):  # a range may follow
        raise ValueError(f"line {number} has the type {kind!r}; use numeric, string, date or {{a}}")
    return Column(name, known, (), rest[:1] if known == "date" else [])


def _read_row(tokens: list[str], number: int, omitted: list[Any]) -> list[Any]:
    cells = [None if t == "?" else _unquoted(t) if t[0] in "'\"" else t for t in tokens]
    if tokens[0] == "{" and tokens[-1] == "}":
        given = {int(n): cell for n, cell in zip(tokens[1::2], cells[2::2]) if n.isdecimal()}
        if 2 * len(given) + 2 != len(tokens) or max(given, default=0) >= len(omitted):
            raise ValueError(f"line {number} is not a good sparse row, as in {{0 5, 2 yes}}")
        return list(map(given.get, range(len(omitted)), omitted))
    if len(cells) != len(omitted) or "{" in tokens or "}" in tokens:
        advice = "write ? if one is missing, 1.5 for 1,5, quotes round spaces, and no weights"
        raise ValueError(f"line {number} does not have {len(omitted)} values; {advice}")
    return cells


def _filled(column: Column, cells: list[Any], lines: list[int]) -> Column:
    def where(row: int) -> str:
        return f"line {lines[row]}, column {column.name!r},"

    if column.kind == "numeric":
        return numeric_column(column.name, [None if c == "NaN" else c for c in cells], where)
    if column.kind == "nominal" and (strays := set(cells) - {None, *column.declared}):
        row = next(row for row, cell in enumerate(cells) if cell in strays)
        raise ValueError(f"{where(row)} has {cells[row]!r}, not one of {abridged(column.declared)}")
    return column._replace(cells=cells)


def arff_text(relation: str, columns: list[Column]) -> str:
    """Return the file for some columns."""
    lines = [f"@relation {_written(relation)}", ""]
    for name, kind, cells, declared, _ in columns:
        words = list(map(_written, declared))
        kind = f"{{{','.join(words)}}}" if kind == "nominal" else " ".join([kind, *words])
        empty_date = kind.startswith("date") and "" in cells  # which Weka refuses
        lines.append(f"@attribute {_written(name)} {'string' if empty_date else kind}")
    rows = zip(*(map(_written, column.plain()) for column in columns))
    return "\n".join([*lines, "", "@data", *map(",".join, rows), ""])


def _written(cell: Any) -> str:
    if isinstance(cell, str):
        return cell if re.fullmatch(r"(?a)[\w.+-]+", cell) else f"'{cell.translate(_TO_ESCAPE)}'"
    if cell and abs(cell) < 1e-100:
        raise ValueError(f"{cell} is below 1e-100, so it would not read back; drop its column")
    return "?" if cell is None else repr(cell if abs(cell) < 1e99 else float(cell))
