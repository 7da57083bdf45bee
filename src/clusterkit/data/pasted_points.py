"""Reading points as a sheet writes them: "A1=(2,10), A2(2, 5).", "(2,10) and (2,5)", "{5, 7}"."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from ..basics.arguments import distinct_names, listed
from ..basics.coordinates import BRACKETED, refuse_ambiguous_commas
from ..basics.numerals import NUMBER

_WORD = r"[^][(){},;=:\s]{1,80}"
_ITEM = rf"""(?x)
    (?: ( '[^']{{1,80}}' | "[^"]{{1,80}}"                    # a name in quotes,
        | (?:[A-Z]\w{{0,80}}[ ]){{1,3}}(?=[A-Z0-9]){_WORD}   # or like New York,
        | {_WORD} ) \s*[=:]\s*                               # or any word, before = or :
      | ( (?=[^\W\d]){_WORD} ) (?:(?=[(\[{{])|\s+)           # or a word that starts with a letter
    )?
    (?: ({BRACKETED}) (?:\.(?=\s))? | ((?-x:{NUMBER})) (?=$|[\s,;&]) )
    (?: [\s,;&] | \band\b )*
"""


def without_invisibles(text: str) -> str:
    """Drop the byte-order marks and zero-width spaces that pasting brings along."""
    return re.sub("[\ufeff\u200b]", "", text)


def unwrapped(text: str) -> str:
    """Drop a final full stop, and brackets around the whole of a list, as in "D = {5, 7}."."""
    text = without_invisibles(text).strip().removesuffix(".")
    match = re.fullmatch(r"(?:\w+ *[=:]\s*)?(\{.*\}|\[.*\]|\(\s*[({].*\))", text, re.DOTALL)
    if match and min(accumulate((c in "([{") - (c in ")]}") for c in match[1][:-1])) > 0:
        return match[1][1:-1].strip()
    return text


def parse_points(text: str) -> list[str] | dict[str, str]:
    """Return the list or dict that `text` spells, with each point still as text.

    >>> parse_points("A=(1,2) and B(3, 4).")
    {'A': '(1,2)', 'B': '(3, 4)'}
    """
    text, item = unwrapped(text), re.compile(_ITEM)
    names, values, at = [], [], 0
    while at < len(text):
        match = item.match(text, at)
        if not match:
            raise ValueError(
                f"cannot read the text from {text[at : at + 30]!r}; write items as in 'A=(2, 10), "
                "B=(2, 5)' or '5, 7' (a matrix needs DistanceMatrix.parse, and a file read_arff)"
            )
        names.append((match[1] or match[2] or "").strip("'\""))
        values.append(match[3] or match[4])
        at = match.end()
    if not any(names):
        if not re.search(BRACKETED, text):
            _refuse_table(text)
            refuse_ambiguous_commas(text)
        return values
    if not all(names):
        raise ValueError(
            f"the text names some items but not {values[names.index('')]}; name all or none, as in "
            "'A=(1, 2), B=(3, 4)' (a matrix needs DistanceMatrix.parse)"
        )
    return dict(zip(distinct_names(names, "the text"), values))


def point_list(value: Any, what: str) -> list[Any]:
    """Return some points, still unread, from a list, a dict or text. Any names are dropped."""
    value = parse_points(value) if isinstance(value, str) else value
    return listed(value.values() if isinstance(value, Mapping) else value, what)


def _refuse_table(text: str) -> None:
    counts = [len(re.findall(NUMBER, line)) for line in text.splitlines() if line.strip()]
    if len(counts) > 1 and max(counts) > 1:
        raise ValueError(
            "the text has several lines of numbers, which may be points or distances; bracket each "
            "point, as in '(2, 10)', put single numbers on one line, or use DistanceMatrix.parse"
        )
