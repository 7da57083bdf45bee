"""The one reader of text, for pasted points, pasted matrices, answers and files.

In order: strip the dressing; find the entries of a list, or the rows and cells of a table; find a
table's title and header, or a matrix's labels.
"""

import csv
import re
from itertools import accumulate, islice, pairwise
from reprlib import repr as quoted
from typing import Any

from ..items.arguments import (
    MOST_IN_MATRIX,
    MOST_POINTS,
    distinct_names,
    is_collection,
    limit_items,
    listed,
)
from ..items.numbers import (
    NUMBER,
    ROOT,
    is_number,
    read_numbers,
)
from ..items.seeds import Labelled
from ..items.shapes import Written, read_matrix
from ..printing.words import abridged
from ..tables.columns import (
    AS_POINTS,
    ID_HEADING,
    MISSING,
    counts,
    limit_cells,
    read_columns,
    table_points,
)

Rows = list[list[str]]
UNUSED = {*MISSING, "--", "---", *"-−–—"}  # what may stand in a cell with no number
_DRESSING = {  # what comes along with pasted text, and what to leave in its place
    r"[\ufeff\u200b$]|```\w*|\*\*|\\(?=[{}])": "",
    r"\r\n?": "\n",
    r"[^\S\t\n]": " ",
    r"(?m)^ *(?:##|#>|[•▪◦]|[*-] (?!NA\b|NaN\b|sqrt)(?=[^\W\d]|[({\[]))": "",
    r"(?m)^ *(?:[a-z]\)|\d+\)|\d+\.(?![^[\n]*(?:\]|\d\.(?!\S)))) +": "",  # numbering
    r"(?m)^ *(?:\(\w{1,3}\) +(?![(,;|&]|and\b)|\([a-z]\) +(?=\(-?\d))": "",
    r"(?m)^(?=.*(?:--|==|:-|-:|\|-\|))[-|:+= ]*$": "",  # a table's rules
    r"\A\s*(?:(?:Table|Exercise|Question) \d.*|\w{1,30} = *)\n": "",
    r"\[(\d+),\]|\[,(\d+)\]": r"\1\2",  # the labels of R's matrices, then of its vectors
    r"(?m)\n?^ *\[\d+\] +(?=-?\d)": " ",
    r"\b(?:np\.|numpy\.)?array\((\[[^()]*\])(?:, *dtype=\w+)?\)": r"\1",
    r"[-=]>|→|≈": "=",
}
# Between two entries: a separator, or the space after a bracket or before the next label.
_BREAK = r"[,;&|\n]|\band\b|(?<=[)\]}])\.? ?(?=[^ =:/*+.-])|(?<=\d) (?=[^\W\d]{1,20} ?\d* ?[=:(])"


def undressed(text: str, most: int = 10**9) -> str:
    """Strip the bullets, dollar signs, rules and prompts from text with up to `most` items."""
    # To refuse too many at once, count their brackets, or else lines, semicolons or numbers.
    marks = r"(?<!sqrt)[(\[] *[-+.]?\d", r"(?m)^[^\d\n]*\d", ";", r"(?<![\w./-])-?\d"
    found = (len(list(islice(re.finditer(mark, text), most + 20))) for mark in marks)
    limit_items(max(next((count for count in found if count > 1), 0) - 19, 1), most)
    for pattern, replacement in _DRESSING.items():
        text = re.sub(pattern, replacement, text)
    return text.strip(" \n").removesuffix(".")


def split_outside(text: str, pattern: str) -> list[str]:
    """Split text at a pattern, except inside brackets."""
    depths = accumulate((c in "([{") - (c in ")]}") for c in text)
    masked = "".join(c if depth <= (c in "([{") else "_" for c, depth in zip(text, depths))
    cuts = [0, *(at for match in re.finditer(pattern, masked) for at in match.span()), None]
    return [part for a, b in zip(cuts[::2], cuts[1::2]) if (part := text[a:b].strip())]


def unwrapped(text: str) -> str:
    """Drop the brackets around the whole of a list, as in "D = {5, 7}"."""
    match = re.fullmatch(r"(?s)(?:[^\W\d]{1,30} *[=:]\s*)?[(\[{](.*)[)\]}];?", text)
    depths = accumulate(1 if c in "([{" else -1 for c in re.findall(r"[][(){}]", text))
    return match[1].strip() if match and list(depths).count(0) == 1 else text


def entries(text: str) -> list[tuple[str, str]]:
    """Return each label, or "", and value. Working between the two is passed over.

    >>> entries("A(1, 2), c2 = (5 + 7)/2 = 6 and 8 9")
    [('A', '(1, 2)'), ('c2', '6'), ('', '8'), ('', '9')]
    """
    found = []
    text = re.sub(r"[ \t]+", " ", text if re.search(r"[][(){}=:]", text) else unambiguous(text))
    for part in split_outside(re.sub(r"\n ?(?=[=+] )", " ", text), _BREAK):
        *before, value = split_outside(part, r"[=:]|(?<=[\w'])(?<!sqrt) ?(?=[(\[{]_*.$)") or [""]
        labels = [name.strip("'\"") for name in before if re.fullmatch(r"[^][(){}/+]+", name)]
        name = next((name for name in labels if re.search(r"\d", name)), "".join(labels[-1:]))
        several = not name and all(re.fullmatch(r"[-+−.\w/]*\d", word) for word in value.split())
        found += [(name, each) for each in (value.split() if several else [value])]
    return found


def parse_data(text: str, sure: bool, most: int) -> Any:
    """Return the `Items` in a table or a matrix, or else the list or dict that the text spells."""
    inside = unwrapped(text := undressed(text, most))
    # If every line but the last ends in a comma, they are one long list.
    inside = inside if re.search(r"[^,]\n|,\Z", inside) else inside.replace("\n", " ")
    bracketed = re.search(r"(?<!sqrt)(?<!√)[(\[{]\s*[-+−.]?\d[^][(){}a-df-z%]*([)\]}]|$)", inside)
    if bracketed or "=" in inside or not re.search("[;\n]", inside):
        return _spelt_out(entries(re.sub(r"\A[^\d\n]*\n", "", inside)), sure)
    if inside == text and re.fullmatch(r"(-?\d+(,\d+)?(; *|$))+", text):
        unambiguous(text)
    cells, top, left = _peeled(rows := _rows(inside, most))
    if not sure and len(set(top) & set(left)) >= max(len(left) - 1, 2):
        return read_matrix(Written(cells, top, left, pasted=True))
    points = table_points(text_columns(rows, None, pasted=True), sure, None, bare=True)
    names = [] if sure or not points.names else [str(name).lower() for name in points.names[:4]]
    _refuse_columns(names, len(points.axes), plain=len(rows) == len(points.columns[0]))
    return points


def _spelt_out(found: list[tuple[str, str]], sure: bool) -> Any:
    """Read items that are bracketed, named with "=", or all on one line."""
    names, given = [name for name, _ in found], [value for _, value in found]
    if not any(names) and not re.search(r"\.(?i:csv|arff|txt|data)$", "".join(given[:1])):
        return given
    if odd := [pair for pair in found if not pair[0] or re.search(r" [a-z]{2}", pair[0])]:
        advice = "write only items, as in 'A=(1, 2), B=(3, 4)'; files need read_csv or read_arff"
        raise ValueError(f"cannot read {' '.join(odd[0]).strip()!r} in the text; {advice}")
    rows, is_round = [coordinates(x, "the text") for x in given[:4]], given[0][0] == "("
    axes = "".join(names) in ("xy", "xyz") and len(set(map(len, rows))) == 1 < len(rows[0])
    if axes and not is_round:
        return list(zip(*rows))
    _refuse_columns([] if sure else names, len(rows[0]), plain=not is_round)
    return dict(zip(distinct_names(names, "the text"), given))


def _refuse_columns(names: list[str], length: int, plain: bool) -> None:
    """Two or three long rows may be columns, if they are `plain` lists or are called x and y."""
    axes = "".join(names) in ("xy", "xyz")
    if 1 < len(names) < 4 and ((plain and length > 3) or (axes and length > len(names))):
        raise ValueError(f"{names} may be columns; if so, write x = [...], y = [...]{AS_POINTS}")


def parse_matrix(text: str, diagonal: int) -> Any:
    """Read a pasted matrix."""
    text = unwrapped(undressed(text, MOST_IN_MATRIX)).replace("( ", "(").replace(" )", ")")
    if text.startswith("["):  # each innermost bracket is a row
        text = re.sub(r"\[([^][]*)\][,\s]*", lambda row: " ".join(row[1].split()) + "\n", text)
    return read_matrix(Written(*_peeled(_rows(text, MOST_IN_MATRIX)), pasted=True), diagonal)


def _rows(text: str, most: int) -> Rows:
    """Return the cells of each line or, on one line, of each part between semicolons."""
    if "\n" not in text.strip() or not re.search(r"; *\S", text):
        text = text.replace(";", "\n")
    return split_rows(text, most)


def _is_entry(cell: str) -> bool:
    """Say whether a cell is a number or a root."""
    return re.fullmatch(f"{NUMBER}|{ROOT}", cell) is not None


def _is_word(cell: str) -> bool:
    """Say whether a cell is neither a number nor a gap."""
    return cell not in UNUSED and not _is_entry(cell)


def _trimmed(row: list[str]) -> list[str]:
    """Return a row without the blank cells at its end."""
    return row[: next((n for n in range(len(row), 0, -1) if row[n - 1]), 0)]


def split_rows(text: str, most: int = MOST_POINTS) -> Rows:
    """Return the cells of each line, less any title, blank rows and blank margins."""
    lines = [line[0] for line in islice(re.finditer(r"(?m)^[^\S\n]*\S.*\n?", text), most + 20)]
    limit_items(len(lines) - 19 if len(lines) > most else len(lines), most)  # exactly, later
    mark = _separator([re.sub('"[^"]*"', "_", line.strip(" \n")) for line in lines[:50]])
    if mark in ("  ", " "):
        lines, mark = [_tabbed(line.strip(), mark) for line in lines], "\t"
    limit_cells(sum(line.count(mark) + 1 for line in lines))
    try:
        cells = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
        rows = list(filter(any, (list(map(str.strip, row)) for row in cells)))
    except csv.Error as error:
        raise ValueError(f"cannot split the text into cells ({error}); check its quotes") from None
    limit_items(len(rows), most + 20)
    width = max(len(row if row[-1] else _trimmed(row)) for row in rows)
    margin = min(0 if row[0] else list(map(bool, row)).index(True) for row in rows)
    rows = [row[margin:width] for row in rows]
    if mark != "," and "," in text:  # in "A 2,10" the comma may well part two coordinates
        rows = _with_decimal_points(rows, unsure=width == 2 and mark == "\t" and mark not in text)
    while len(rows) > 1 and _is_title(rows[0], rows[1], rows[-1]):
        del rows[0]
    return rows


def _separator(lines: list[str]) -> str:
    """Return the first separator that half the lines have, and that leaves one number to a cell."""
    if re.split("  +", lines[0]) == [line.partition("  ")[0] for line in lines[1:]] and lines[2:]:
        return "  "  # as a matrix prints, whatever its labels hold
    commas = sum("," in line for line in lines)
    for mark in "\t", "|", ";", ",", "  ", " ":
        rows = [[cell.split() for cell in line.split(mark)] for line in lines if mark in line]
        crowded = any(cell[1:] and not any(map(_is_word, cell)) for row in rows for cell in row)
        # "A 1" and "B 4" are each a name and a number, where "Item 1" and "Item 2" are names.
        names = [row[0][0] for row in rows if row[0][1:] and _is_entry(row[0][-1])]
        swallowed = len(set(names)) == len(names) > (0 if mark == "  " else len(rows) * 0.9)
        fits = len(rows) >= commas if mark in "\t|;" else not (crowded or swallowed)
        if fits and 2 * len(rows) >= len(lines):
            return mark
    return "\t"


def _tabbed(line: str, gap: str) -> str:
    """Put tabs for the gaps. A header that was typed by hand may have narrower ones."""
    line = re.sub(r"[,:] +(?=[-\d.])", gap, line) if line[:1].isalpha() else line  # "B: 1, 0"
    cells = re.split(r"  +|\t", line) if gap == "  " in line else re.findall(r'"[^"]*"|\S+', line)
    return "\t".join(cells)


def _is_title(row: list[str], below: list[str], last: list[str]) -> bool:
    """A title stands alone on its row, ends in a colon, or stands above a row of headings."""
    if any(map(_is_entry, row)) or not row[0] or not any(map(_is_entry, last)):
        return False
    if len(_trimmed(row)) == 1:  # unless it heads one column such as 61,5, or labels a triangle
        stairs = last[2:] and _is_entry(gap := "".join(below[1:])) and gap.strip("0.")
        kept = len(row[0]) < 4 or (not any(below[2:]) and (stairs or "".join(below).isdigit()))
        return not kept and (len(below) > 1 or _is_word(below[0]))
    headings = sum(map(_is_word, below)) > 1 and not any(map(_is_entry, below))
    return _trimmed(row)[-1].endswith(":") or (headings and len(row) != len(below))


def _with_decimal_points(rows: Rows, unsure: bool) -> Rows:
    """Read 2,5 as 2.5, unless the commas could mark thousands."""
    cells = {cell for row in rows for cell in row if "," in cell or "." in cell}
    commas = {cell for cell in cells if re.fullmatch(r"[-−]?\d+,\d+([eE][-+]?\d+)?", cell)}
    thousands = all(re.fullmatch(r"\D?[1-9]\d{0,2},\d{3}", cell) for cell in commas)
    if commas and (unsure or thousands or any(map(is_number, cells))):
        raise ValueError(f"the comma in {min(commas)} is ambiguous; write 1800, or 1.8, or 1, 8")
    return [[cell.replace(",", ".") if cell in commas else cell for cell in row] for row in rows]


def text_columns(rows: Rows, header: bool | None, pasted: bool) -> list[Any]:
    """Read rows of cells as a table. If `header` is None, find out whether there is one."""
    first, named = rows[0], _are_names([row[0] for row in rows[1:50]])
    if named and 1 < len(first) == len(rows[-1]) - 1 and _are_names(first):
        first = ["", *first]  # R and pandas put no heading over the names
    if header is None:
        header = (named and not first[0]) or _has_header(first, rows[1:50], pasted)
    names = first if header else [f"x{n + 1}" for n in range(len(first))]
    # Columns that were lined up by eye may have two tabs between them.
    body = [[*filter(None, r)] if any(r[len(names) :]) and "" in r else r for r in rows[header:]]
    return read_columns(names, body, typed=header)


def _are_names(cells: list[str]) -> bool:
    return all(_is_word(cell) or cell in (str(n), str(n + 1)) for n, cell in enumerate(cells))


def _has_header(first: list[str], body: Rows, pasted: bool) -> bool:
    """A header has words over the columns of numbers. Refuse a row that could be either."""
    below = [[*map(float, read_numbers([*filter(is_number, c)], str))] for c in zip(*body)]
    over = [(top, column) for top, column in zip(first, below) if 2 * len(column) >= len(body)]
    words = any(_is_word(top) for top in [top for top, _ in over] or first)
    pairs = [(read_numbers([top], str)[0], column) for top, column in over if is_number(top)]
    years = all(x in range(1900, 2101) and not 1800 < column[0] < 2200 for x, column in pairs)
    dwarf = len(pairs) > 1 and all(x > 10 * max(map(abs, column)) > 0 for x, column in pairs)
    # A pasted table may well start 1, 2, 3, and has no `header` argument to say so.
    counting = counts([x for x, _ in pairs], least=4 if pasted else 2 if "0" in first else 3)
    heading = first[0] and re.fullmatch(f"(?i:name)|{ID_HEADING}", first[0][-99:])
    if pairs and first[1:] and (words or years or dwarf or counting or heading):
        way = "start with words, as in 'Point x y'" if pasted else "say header=True or header=False"
        raise ValueError(f"the first row ({abridged(first)}) may be a header or an item; {way}")
    return words


def _peeled(rows: Rows) -> tuple[list[list[Any]], list[str], list[str]]:
    """Return a matrix's cells, the labels above them, and the labels at their left."""
    top, left = list(filter(None, rows[0])), [row[0] for row in rows[1:]]
    words = any(map(_is_word, rows[0][1:])) and not any(map(_is_entry, top))
    numerals = not words and len(rows) <= MOST_IN_MATRIX + 1 and _are_labels(top, left, rows[1:])
    top, rows = (top, rows[1:]) if words or numerals else ([], rows)
    left = [row[0] for row in rows]
    left = left if numerals or (any(map(_is_word, left)) and not any(map(_is_entry, left))) else []
    rows = [row[bool(left) :] for row in rows]
    short = list(map(_trimmed, rows))
    stairs = {len(b) - len(a) for a, b in pairwise(short)} in ({1}, {-1})
    width = max(map(len, short), default=0) * any("" in row for row in (short if stairs else rows))
    cells = [row + [""] * (width - len(row)) for row in short]  # blank cells keep their places
    return [[None if cell in UNUSED else cell for cell in row] for row in cells], top, left


def _are_labels(top: list[str], left: list[str], body: Rows) -> bool:
    """Numerals are labels if they stand on both sides of a diagonal, or as R's dist has them."""
    size, counting = len(left), [str(n + 1) for n in range(len(left) + 1)]
    if (top[1:] if _is_word(top[0]) and len(top) > size else top) != left or size < 2:
        return size > 1 and (top, left) == (counting[:-1], counting[1:]) and len(body[0]) == 2
    filled = sorted(sum(map(_is_entry, row[1:])) for row in body)
    return filled in ([size] * size, [*range(1, size + 1)])


BRACKETED = r"\([^][(){}]*\)|\[[^][(){}]*\]|\{[^][(){}]*\}"


def coordinates(value: Any, where: str = "a point") -> list[Any]:
    """Return the coordinates, still unread, of a point such as 5, (2, 10) or "(2, 10)"."""
    if isinstance(value, str) and re.fullmatch(BRACKETED, value.strip()):
        inside = re.sub(r" ?/ ?", "/", " ".join(value.strip()[1:-1].split()))
        return re.split(r" ?[,;] ?| ", unambiguous(inside))
    return listed(value, where) if is_collection(value) else [value]


def unambiguous(text: str) -> str:
    """Refuse a line such as "1,5; 2,5", "1,000" or "2 10, 2 5", which could be two things."""
    gaps = [re.search(rf"\d{gap}-?\d", text) for gap in (",", " +", "(, +|; *)")]
    if gaps.count(None) < 2 or re.search(r"\d[, ]0\d\d(?!\d)|(?<![/\d])\d+ \d+/\d", text):
        ways = "write single numbers as in '1.5, 2500', and points as in '(1, 5), (2, 500)'"
        raise ValueError(f"the numbers in {quoted(text)} could be read in two ways; {ways}")
    return text


def points_in_text(points: Any, given: str) -> list[Labelled]:
    """Return each of some seeds or centroids, still unread, after its label or ""."""
    text = re.sub(r"K\d+ is empty, so (c\d+) stays at", r"\1 =", undressed(given))
    one_point = len(points.axes) > 1 and re.fullmatch(r"[^(),]*\([^()]*\)", text)
    return [Labelled(*entry) for entry in entries(text if one_point else unwrapped(text))]
