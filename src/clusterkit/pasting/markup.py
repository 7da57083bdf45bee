"""Taking off what comes along with pasted text: bullets, dollar signs, rules and headings."""

import re
from reprlib import repr as quoted

from ..tables.cells import NUMBERED_TITLE

MOST_CHARACTERS = 100_000_000
NO_NAMES = "(?!)"  # a pattern that matches nothing

HEADING_WORDS = (
    "the|my|new|final|updated|resulting|is|are|will|be|answer|ans|solution|result|data|points|items"
    "|groups|clusters|clustering|centroids|centres|centers|means|seeds|merges"
)
EXPONENT = r"(?:[-+−]?\.?\d|\([-+*/. \d]+\))"  # 2, -.5 or (1/2)
POWER = rf"(?<=[\d.)])\*\*{EXPONENT}|(?<=[\d.)] )\*\* {EXPONENT}"  # the ** of 2**3 or 2 ** 3
MARKUP = [
    r"[\ufeff\u200b$]|```\w*|\\(?=[{}])",  # Markdown's and LaTeX's marks
    rf"(?=\*)(?!{POWER})\*\*",  # Markdown's bold
    r"^ *(?:##|#>|[•▪◦]|[a-z]\) )",  # R's prompts, bullets, and "a) "
    r"^ *[*-] (?!NA\b|NaN\b|sqrt)(?=[^\W\d]|[({\[])",  # "- A", but not a matrix's "- 4"
    r"^(?=.*(?:--|==|:-|-:|\|-\|))[-|:+= ]*$",  # a table's rules
    NUMBERED_TITLE,
    rf"(?i:\A\s*(?:(?:{HEADING_WORDS})\b *)+(?:[:=\n]|(?=[(\[{{])))",  # "Final clusters:"
    r"\.\s*\Z|(?<=[)\]}])\.(?!\S)",  # a full stop
]
# "1. ", "2) " or "(3) ", but not the first of NumPy's "1. 5."
LINE_NUMBER = r"(?m)^ *\(?(\d{1,9})(?:\)|\.(?! +[-\d]+\.(?!\d))) +(?=\S)"
NUMBER_IN_LINE = r"[ ,;](?:\({0}\)|{0}\.) "  # the (2) of "(1) 5, (2) 7"
R_LABEL = r"\[(\d+),\]|\[,(\d+)\]"  # [1,] and [,1] in a matrix
R_POSITION = r"(?m)\n?^ *\[\d+\] +(?=-?\d)"  # [1] before each line of a vector
NUMPY_ARRAY = r"\b(?:np\.|numpy\.)?array\((\[[^()]*\])(?:, *dtype=\w+)?\)"
FILE_NAME = r"(?i)[^\n]*\.(csv|tsv|arff|txt|data|xlsx?)"


def without_markup(text: str, names: str = NO_NAMES) -> str:
    """Return text without its markup. What matches the pattern `names` is left whole."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError("the text is over the limit of 100,000,000 characters")
    text = re.sub(r"\r\n?", "\n", text.strip(" "))
    text = re.sub(r"[^\S\t\n ]", " ", text)
    for pattern in MARKUP:
        if names == NO_NAMES:
            text = re.sub(pattern, "", text, flags=re.MULTILINE)  # which is much quicker
        else:  # a name is replaced by itself, and the markup by nothing
            text = re.sub(f"(?P<name>{names})|{pattern}", r"\g<name>", text, flags=re.MULTILINE)
    return re.sub(NUMPY_ARRAY, r"\1", text).strip(" \n")


def without_line_numbers(text: str) -> str:
    """Take off "1.", "2)" or "(3)" at the start of lines, if they count from 1."""
    numbers = list(map(int, re.findall(LINE_NUMBER, text)))
    following = len(numbers) + 1
    if numbers != list(range(1, following)):
        return text
    if numbers and re.search(NUMBER_IN_LINE.format(following), text):
        raise ValueError("the numbering goes on inside a line; leave it out, or give each a line")
    return re.sub(LINE_NUMBER, "", text)


def data_without_markup(text: str) -> str:
    """Like `without_markup`, for data that R may have printed."""
    if re.fullmatch(FILE_NAME, text):
        raise ValueError(f"{quoted(text)} is a file's name; files need read_csv or read_arff")
    text = without_line_numbers(without_markup(text))
    text = re.sub(R_LABEL, r"\1\2", text)
    return re.sub(R_POSITION, " ", text)
