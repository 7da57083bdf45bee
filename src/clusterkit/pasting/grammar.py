"""The one grammar of bracketed and listed text.

    list  = { gap | entry }
    gap   = a space, a line break, an arrow, or one of , ; | & + = : and at
    entry = [label] value
    label = words and a sign | an integer and a sign | words before a bracket | (1), (2), ...
    value = word | number | bracketed list

`parse` gives the values, each with the gap before it, and `labelled` finds the labels among them.

>>> for label, values in labelled(parse("K1 = {A, B} and K2: C, D")):
...     print(label, [value.text for value in values])
K1 ['{A, B}']
K2 ['C', 'D']
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from ..items.arguments import MOST_POINTS, limit_items
from ..items.items import NotAnItemError
from ..items.numbers import NUMBER, ROOT, is_length, is_number
from ..items.seeds import label_number
from ..items.shapes import is_numbering
from ..printing.words import shortened
from .markup import NO_NAMES

# In a gap, each mark is one character: "and" is &, "at" is @, and an arrow is =.
MARKS = {"and": "&", "at": "@", "at height": "@"}
ARROW = r"[-=]>|[→≈]"
SIGNS = "=:"
BREAKS = ";|\n"
SEPARATORS = ",&" + BREAKS
SIGNS_OR_AT = SIGNS + "@"
JOINS = SIGNS_OR_AT + "+"  # which tie a value to the one before

WORD_END = r"(?:[][(){}<>\s,;|&+=:→≈]|->|\Z)"
TOKEN = rf"""
    (?P<gap> (?:{ARROW}|[\s,;|&+=:])+ | (?:and|at\ height|at)(?={WORD_END}) )
  | (?P<open> [(\[{{<] )
  | (?P<close> [)\]}}>] )
  | (?P<quoted> '[^']*' | "[^"]*" ) (?={WORD_END})
  | (?P<word> (?-x:{ROOT}|{NUMBER})(?={WORD_END}) | (?:(?!{WORD_END}).)+ )
"""
CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}
DEEPEST = 100  # brackets inside brackets
NUMBER_AT_END = r"[ _]?[\d₀-₉]+\W*$"
ONE_NUMBER = r"-?\d+[, ]0\d\d|-?\d+ \d+/\d+"  # 1,000 or 1 000 or 1 1/2


class Value(NamedTuple):
    """A word, a number or a bracketed list, as it was typed."""

    gap: str  # what stands before it
    text: str
    inside: "list[Value] | None" = None

    def typed(self) -> str:
        """Return it after its gap, for a message."""
        return self.gap.replace("&", "and").replace("@", "at") + self.text

    def follows(self, marks: str) -> bool:
        """Say whether any of some marks is in its gap."""
        return any(mark in self.gap for mark in marks)


class Entry(NamedTuple):
    """A label, or "", and the values from there to the next label."""

    label: str
    values: list[Value]


class Unreadable(ValueError):
    """Some text that does not fit. Whoever asked for it says what would, by `advice`."""

    def __init__(self, *pieces: str | Value, why: str = "") -> None:
        text = "".join(f"{piece} " if isinstance(piece, str) else piece.typed() for piece in pieces)
        text = " ".join(text.split()).lstrip(SEPARATORS + " ")
        super().__init__(f"cannot read {shortened(text, 60)!r}{why}")


@contextmanager
def advice(how: str) -> Iterator[None]:
    """Add to any refusal in the block how the text may be written."""
    try:
        yield
    except (Unreadable, NotAnItemError) as error:
        raise ValueError(f"{error}; {how}") from None


def parse(text: str, names: str = NO_NAMES) -> list[Value]:
    """Return the values in some text. What matches the pattern `names` is one word."""
    tokens = re.finditer(f"(?P<name>(?-x:{names}))|{TOKEN}", text, re.VERBOSE)
    values, closing = _list(tokens, depth=0)
    if closing:
        raise Unreadable(_around(closing), why=", which closes no bracket")
    return values


def _list(tokens: Iterator[re.Match[str]], depth: int) -> tuple[list[Value], re.Match[str] | None]:
    """Read as far as a closing bracket, or the end. Return the values, and that bracket."""
    values: list[Value] = []
    gap = ""
    closing = None
    for token in tokens:
        if token["close"]:
            closing = token
            break
        if token["gap"]:
            gap += MARKS.get(token[0]) or re.sub(ARROW, "=", token[0])
            continue
        if depth:
            gap = gap.replace("\n", " ")  # inside brackets, a line only wraps
        values.append(_value(gap, token, tokens, depth))
        limit_items(len(values) // 3 + 1, MOST_POINTS)  # an item may come with a label or two
        gap = ""
    if set(gap) & set(JOINS):
        raise Unreadable(*values[-1:], Value(gap, ""), why=", as nothing follows it")
    return values, closing


def _value(gap: str, token: re.Match[str], tokens: Iterator[re.Match[str]], depth: int) -> Value:
    if token["quoted"]:
        return Value(gap, token[0][1:-1])
    if not token["open"]:
        return Value(gap, token[0])
    if depth == DEEPEST:
        raise Unreadable(_around(token), why=", which has too many brackets")
    inside, closing = _list(tokens, depth + 1)
    if not closing or closing[0] != CLOSING[token[0]]:
        raise Unreadable(_around(token), why=", whose bracket is not closed")
    return Value(gap, token.string[token.start() : closing.end()], inside)


def _around(token: re.Match[str]) -> str:
    """Return a token with a little of the text at each side."""
    return token.string[max(token.start() - 10, 0) : token.end() + 20]


def labelled(values: list[Value]) -> list[Entry]:
    """Split values at their labels."""
    entries = numbered(values)
    if entries:
        return entries
    entries = [Entry("", [])]
    for value in values:
        before = entries[-1].values
        length = _label_length(before, value)
        if length:
            entries.append(Entry(" ".join(word.text for word in before[-length:]), []))
            del before[-length:]
        entries[-1].values.append(value)
    return [entry for entry in entries if entry.label or entry.values]


def _label_length(before: list[Value], value: Value) -> int:
    """Return how many of the values `before` one are its label."""
    has_sign = value.follows(SIGNS)
    is_bracket = value.inside is not None and not value.follows(SEPARATORS + JOINS)
    if not before or not (has_sign or is_bracket):
        return 0
    last = before[-1]
    is_free_integer = last.text.isdecimal() and not last.follows(JOINS)
    if not (_is_free_word(last) or is_free_integer):
        return 0
    length = 1 + _words_before_last(before)
    if length > 1 or _is_free_word(last):
        return length
    # An integer is a label in "1: {A} 2: {B}", but not in "2 * 3 = 6" or "7 {A}".
    starts_an_entry = len(before) == 1 or last.follows(SEPARATORS) or before[-2].inside is not None
    return 1 if has_sign and starts_an_entry else 0


def _words_before_last(values: list[Value]) -> int:
    """Count the words that lead up to the last value, as "Point" does in "A = 5, Point 1"."""
    count = 0
    for later, earlier in pairwise(reversed(values)):
        if later.follows(SEPARATORS) or not _is_free_word(earlier):
            break
        count += 1
    return count


def _is_free_word(value: Value) -> bool:
    """Say whether a value is a word that is not tied to the one before, as the A1 of m = A1 is."""
    return value.text[:1].isalpha() and not is_length(value.text) and not value.follows(JOINS)


def numbered(values: list[Value]) -> list[Entry]:
    """Return the entries of "(1) ..., (2) ...", or none if that is not what the values are."""
    entries: list[Entry] = []
    for value in values:
        number = str(len(entries) + 1)
        if value.text == f"({number})":
            entries.append(Entry(number, []))
        elif entries:
            entries[-1].values.append(value)
        else:
            return []
    are_labels = all(each.values and not each.values[0].follows(SEPARATORS) for each in entries)
    return entries if are_labels and len(entries) > 1 else []


def check_labels(entries: list[Entry]) -> None:
    """Refuse labels unless every entry has one, and they are all of one kind."""
    labels = [entry.label for entry in entries]
    if "" in labels:
        raise Unreadable(*entries[0].values, why=", which has no label where others have")
    if not _are_of_one_kind(labels):
        raise Unreadable(", ".join(labels), why=" as labels like K1, K2")
    for label, values in entries:
        if label_number(label) is None and not (values and values[0].follows(SIGNS)):
            raise Unreadable(label, why=" as a label, as it has no number or sign")


def _are_of_one_kind(labels: list[str]) -> bool:
    """They must be like "left, right", like "K1, K2" or like "1, 2"."""
    numbers = {number for number in map(label_number, labels) if number is not None}
    words = {re.sub(NUMBER_AT_END, "", label).casefold() for label in labels}
    if any(re.search(r"\d", word) for word in words):
        return False
    if not numbers:
        (opening, *others) = {label.rpartition(" ")[0] for label in words}  # as in "cluster a"
        return len(words) == len(labels) and not others and " " not in opening
    if len(numbers) < len(labels) or len(words) > 1:
        return False
    return words != {""} or is_numbering(sorted(numbers))


def split(values: list[Value], marks: str) -> list[list[Value]]:
    """Split values at some marks. A line that starts with = or + goes on from the last."""
    parts: list[list[Value]] = []
    for value in values:
        goes_on = value.gap.strip() in ("=", "+")
        if not parts or (value.follows(marks) and not goes_on):
            parts.append([])
        parts[-1].append(value)
    return parts


def plain_list(values: list[Value]) -> list[Value]:
    """Return values that are only listed, with no sign or empty place between them."""
    for before, value in pairwise(values):
        gap = value.gap
        if value.follows(SEPARATORS):
            gap = gap.removesuffix("+")  # as in "-2, +3"
        touches_a_bracket = not value.gap and None in (before.inside, value.inside)  # as in 2(3)
        if set(gap) & set(JOINS) or gap.count(",") > 1 or touches_a_bracket:
            raise Unreadable(before.text + value.typed())
    _refuse_mixed_separators(values)
    return values


def _refuse_mixed_separators(values: list[Value]) -> None:
    """Numbers must all be separated alike, as "1,5; 2,5" could be two things."""
    separators = set()
    for before, value in pairwise(values):
        gap = value.gap.removesuffix("+")
        fits_any_list = ",\n" in gap or ("&" in gap and value is values[-1])
        if fits_any_list or not (is_number(before.text) and is_number(value.text)):
            continue
        separators.add("tight comma" if gap == "," else gap.strip(" \t"))
        typed = before.text + value.typed()
        if len(separators) > 1 or re.fullmatch(ONE_NUMBER, typed):
            raise Unreadable(typed, why=" in only one way")


def point(value: Value) -> str | list[str]:
    """Return a bare value's text, or the coordinates in a bracket, still unread."""
    if value.inside is None:
        return value.text
    return [each.text for each in plain_list(value.inside)]
