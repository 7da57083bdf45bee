"""In every container and through every call, a table gives the plain list's result or refuses."""

import random
import re
from contextlib import suppress

import pandas as pd
import pytest
from conftest import HUNT
from inputs import axis_names, records, said

import clusterkit as ck

COORDINATES = [["x", "y"], ["y", "x"], ["X", "Y", "Z"], ["x1", "x2"], ["x2", "x1", "x0"]]
COORDINATES += [["age", "income"], ["c1", "c2"], ["column2", "column1"], ["mass", "x"]]
NAMES = {
    "name": lambda row: f"P{row}",
    "id": lambda row: row * row % 101 + 101 * row,
    "UID": lambda row: 900 - 7 * row,
    "Individual": lambda row: 3 * row + row % 2,
    "row": lambda row: row,
}


def drawn_table(draw):
    """Return a frame with its coordinates, perhaps after names, and perhaps with a label."""
    count = draw.choice([6, 8, 33])  # with no more rows than keys, a dict's lists are points
    axes = draw.choice(COORDINATES)
    unit = draw.choice([1, 0.5])
    frame = pd.DataFrame({axis: [unit * n for n in draw.sample(range(99), count)] for axis in axes})
    if draw.random() < 0.4:
        frame.insert(draw.choice([0, len(axes)]), "label", [n % 2 for n in range(count)])
    if draw.random() < 0.6:
        heading = draw.choice(list(NAMES))
        frame.insert(0, heading, list(map(NAMES[heading], range(count))))
    return frame, axes


def containers(frame, draw, folder):
    """Yield the name of each container, and the frame's rows in it, in the same order."""
    headings, rows = list(frame), list(frame.itertuples(index=False, name=None))
    text = frame.to_csv(index=False, sep=draw.choice(",;\t "))
    (folder / "table.csv").write_text(text)
    yield "text", text
    yield "a file", ck.read_csv(folder / "table.csv")
    yield "a Dataset", ck.Dataset(headings, rows)
    yield from records(headings, rows).items()
    yield "itertuples with the index", list(frame.itertuples())
    yield "a dict of lists", frame.to_dict("list")
    yield "a dict of tuples", dict(zip(headings, zip(*rows)))
    yield "a frame", frame
    yield "a filtered frame", frame.set_axis(sorted(draw.sample(range(99), len(frame))))
    yield "a sorted frame", frame.set_axis(draw.sample(range(len(frame)), len(frame)))


def shapes(picture):
    """Return every marker and star, with its place and colour."""
    return re.findall(r'<path d="[^"]*Z"[^>]*>', picture.svg)


def results(data, frame, axes, **options):
    """Return a call for each result. With no `options`, every doubt is still there."""
    points = frame[axes]
    seeds = list(points[:2].itertuples(index=False, name=None))
    truth = ck.kmeans(points.to_numpy(), seeds=seeds)
    index = data.index if isinstance(data, pd.DataFrame) else frame.index
    series = pd.Series(truth.assignment, index=index) + 1
    means = points.groupby(list(series)).mean()
    is_plain = isinstance(data, list) and type(data[0]) is tuple
    turned = axes if is_plain else axes[::-1]  # a plain list has no headings to go by
    x, y = (1, 0) if is_plain else axes[1::-1]

    def k_means(seeds=seeds):
        return ck.kmeans(data, seeds=seeds, **options)

    return {
        "k-means": lambda: (k_means().assignment, k_means().centroids),
        "nearest neighbour": lambda: ck.nearest_neighbour(data, 20, **options).assignment,
        "agglomerative": lambda: ck.agglomerative(data, "average", **options).linkage_matrix(),
        "seeds by heading": lambda: k_means(points[turned][:2]).seeds,
        "seeds as records": lambda: k_means(points[turned][:2].to_dict("records")).seeds,
        "its own seeds": lambda: k_means(data[:2] if isinstance(data, list) else seeds).seeds,
        "a right answer": lambda: bool(k_means().check(series, centroids=means[turned][::-1])),
        "a wrong answer": lambda: bool(k_means().check(series, centroids=means[turned] + 1)),
        "swapped labels": lambda: said(
            k_means(), series, centroids=means[::-1].set_axis(means.index)
        ),
        "plot": lambda: shapes(k_means().plot(x=x)),
        "scatter": lambda: shapes(ck.scatter(data, truth.assignment, x=x, y=y)),
        "stars": lambda: shapes(ck.scatter(data, series, centroids=means, x=x, y=y)),
    }


@pytest.mark.parametrize("seed", range(10 * (HUNT or 1)))
def test_a_table_in_every_container(seed, tmp_path):
    draw = random.Random(seed)
    frame, axes = drawn_table(draw)
    plain = list(frame[axes].itertuples(index=False, name=None))
    expected = {call: result() for call, result in results(plain, frame, axes).items()}
    assert expected["a right answer"]
    assert not expected["a wrong answer"]
    assert "the labels do not say for sure" in expected["swapped labels"]
    has_x_and_y = {"x", "y"} <= set(map(str.lower, frame))
    for container, data in containers(frame, draw, tmp_path):
        are_points = container == "a dict of tuples" and not has_x_and_y
        if are_points:  # as they are documented to be, unless `columns` lists their keys
            assert (
                ck.kmeans(data, seeds=plain[:2], columns=axes).centroids == expected["k-means"][1]
            )
            continue
        chosen = results(data, frame, axes, columns=axes)
        if list(frame) != axes or container == "itertuples with the index":
            del chosen["stars"]  # scatter has no `columns`, so it may want more coordinates
        for call, result in chosen.items():
            assert result() == expected[call], (container, call)
        for call, result in results(data, frame, axes).items():
            with suppress(ValueError):
                assert result() == expected[call], (container, call)
        # Behind an Index, a column of IDs is only a doubt, which scatter draws.
        if "label" in frame and container != "itertuples with the index":
            with suppress(ValueError):
                assert axis_names(ck.scatter(data, "label")) == axes[1::-1], container
