"""What tests share: the rows of the two tables, and generated inputs that are full of ties."""

import csv
import io
import math
import re
from collections import namedtuple
from dataclasses import make_dataclass
from decimal import Decimal

import naive
import numpy as np
import pandas as pd
from hypothesis import strategies as st

from clusterkit.items import metrics as metric_table
from clusterkit.runs import linkages as linkage_table

METRIC_ROWS = {row.name: row for row in metric_table.METRICS}
LINKAGE_ROWS = {row.name.lower(): row for row in linkage_table.LINKAGES}
METRICS = [name for name, row in METRIC_ROWS.items() if row.ties]  # those that work in fractions
LINKAGES = list(LINKAGE_ROWS)
METHODS = [
    (linkage, metric)
    for linkage in LINKAGES
    for metric in METRICS
    if LINKAGE_ROWS[linkage].takes_any_metric or METRIC_ROWS[metric].is_euclidean
]
metrics, linkages, methods = map(st.sampled_from, (METRICS, LINKAGES, METHODS))
rules = st.sampled_from(["first", "last"])

for name, row in (METRIC_ROWS | LINKAGE_ROWS).items():
    if name not in [*naive.SQUARED_METRICS, *naive.LINKAGES]:
        naive.BORROWED[name] = row.function


@st.composite
def grids(draw, most=9):
    """Return some points, some different seeds on the same grid, and the grid's step.

    The grids are small and decimal, with duplicates, and some are near 1e9.
    """
    step = draw(st.sampled_from([Decimal(1), Decimal("0.1"), Decimal("0.07")]))
    origin = draw(st.sampled_from([0, -1, 10**9]))
    coordinate = st.integers(0, draw(st.integers(2, 5))).map(lambda n: float(origin + n * step))
    point = st.tuples(*[coordinate] * draw(st.integers(1, 3)))
    count = draw(st.sampled_from([most, most - 1, most - 2, most // 2, 1]))
    points = draw(st.lists(point, min_size=count, max_size=count))
    return points, draw(st.lists(point, min_size=1, max_size=3, unique=True)), step


def records(fields, rows):
    """Return some rows as each kind of record that a script may hold."""
    text = "\n".join(",".join(map(str, row)) for row in [fields, *rows])
    frame = pd.DataFrame(rows, columns=list(fields))
    named_tuple, data_class = namedtuple("Row", list(fields)), make_dataclass("Row", fields)
    array = np.genfromtxt(
        io.StringIO(text), delimiter=",", names=True, dtype=None, encoding="utf-8"
    )
    return {
        "named tuples": [named_tuple(*row) for row in rows],
        "dataclasses": [data_class(*row) for row in rows],
        "dicts": [dict(zip(fields, row)) for row in rows],
        "DictReader": list(csv.DictReader(io.StringIO(text))),
        "structured array": array,
        "itertuples": list(frame.itertuples(index=False)),
        "iterrows": [row for _, row in frame.iterrows()],
    }


def axis_names(picture):
    """Return the name of a scatter's axis up, if it has one, and then of the one across."""
    return re.findall(r'font-size="14">([^<]*)<', picture.svg)


def said(trace, *answer, **parts):
    """Return a verdict's sentence, or "Refused: ..."."""
    try:
        return str(trace.check(*answer, **parts))
    except ValueError as error:
        return f"Refused: {error}"


def assert_pastes_into_doctest(text):
    assert text.isascii()
    assert "\t" not in text
    assert all(line.strip() and line == line.rstrip() for line in text.split("\n"))


def unwrapped(text):
    """Return the lines of some working, with each wrapped sentence joined up again."""
    return re.sub(r"\n {6,}(?=[-+=\d({|s])", " ", text).split("\n")


def value_of(formula):
    """Work out a printed formula, such as "sqrt(|-2 - 1|^2 + 4)"."""
    python = re.sub(r"\|([^|]*)\|", r"abs(\1)", formula).replace("^", "**")
    words = {"sqrt": math.sqrt, "mean": lambda *xs: sum(xs) / len(xs), "max": lambda *xs: max(xs)}
    return eval(python, words)
