"""Names, counts and lists as they appear in a sentence."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar
from unicodedata import category, east_asian_width

Thing = TypeVar("Thing")
UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # Unicode's controls, surrogates and line breaks
NO_WIDTH = ("Mn", "Me", "Cf")  # its accents and invisible marks


def label(name: object) -> str:
    """Return a user's name for something as it prints: as given, but visible and on one line."""
    text = str(name)
    if not text.strip():
        return repr(text)
    if text.isprintable():
        return text
    return "".join(map(_visible, text))


def _visible(character: str) -> str:
    if category(character) in UNPRINTABLE:
        return repr(character).strip("'")
    return character


def width(text: str) -> int:
    """Return how many columns `text` fills: an accent takes none and a Chinese character two."""
    if text.isascii():
        return len(text)
    shown = [character for character in text if category(character) not in NO_WIDTH]
    return len(shown) + sum(east_asian_width(character) in "WF" for character in shown)


def shortened(text: str, most: int = 24) -> str:
    """Cut the middle out of long text: similar names most often differ at an end."""
    if len(text) <= most:
        return text
    return f"{text[: most - 9]}...{text[-6:]}"


def counted(number: int, noun: str) -> str:
    """Return "1 epoch" or "4 epochs"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    """Return "A", "A and B" or "A, B and C"."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def abridged(things: Sequence[Thing], show: Callable[[Thing], str] = label, most: int = 8) -> str:
    """Return "A1, A2, A3", or "A1, A2, ..., A9" if there are more than `most`."""
    if len(things) <= most:
        return ", ".join(map(show, things))
    return f"{show(things[0])}, {show(things[1])}, ..., {show(things[-1])}"


def equation(*forms: str) -> str:
    """Join the forms of one value with equals signs, skipping any that adds nothing."""
    return " = ".join(dict.fromkeys(forms))
