"""The one reader of text, for pasted points, pasted matrices, answers and files.

In order: strip the dressing; find the entries of a list, or the rows and cells of a table; find a
table's title and header, or a matrix's labels.
"""

import re
from itertools import accumulate, islice
from reprlib import repr as quoted
from typing import Any

from ..items.arguments import is_collection, limit_items, listed
from ..items.seeds import Labelled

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
