"""Clustering that shows its working: k-means, nearest neighbour and agglomerative.

>>> from clusterkit import agglomerative, kmeans, nearest_neighbour
>>> trace = kmeans([5, 7, 10, 12], seeds=[3, 13], max_epochs=1)
>>> trace.clusters, trace.centroids
([[5, 7], [10, 12]], [6, 11])
>>> nearest_neighbour("A(0, 0), B(0, 1), C(5, 5)", threshold=2).clusters
[['A', 'B'], ['C']]
>>> tree = agglomerative({"A": 1, "B": 2, "C": 5}, "complete")
>>> tree.heights, tree.cut(2).clusters
([1, 4], [['A', 'B'], ['C']])

Each returns a trace. Print it for the worked answer, or have it mark your own:

>>> trace.check("{5, 7, 10}, {12}")
Wrong. 10 belongs with 12 in K2: it is 3 from c2 = 13 and 7 from c1 = 3.
>>> print(trace)
k-means: 4 items, k = 2, absolute distance
Epoch 1: c1 = 3, c2 = 13
  item  to c1  to c2  cluster
  5     2 *    8      K1
  7     4 *    6      K1
  10    7      3 *    K2
  12    9      1 *    K2
  K1 = {5, 7}    c1 = (5 + 7)/2 = 6
  K2 = {10, 12}  c2 = (10 + 12)/2 = 11
  SSE = 4
Stopped after 1 epoch, as asked.

What is here
------------
kmeans, nearest_neighbour, agglomerative    the algorithms; help(kmeans) has the options
DistanceMatrix                              data given as distances; .parse reads pasted text
Dataset, read_csv, read_arff                tables with named columns, and their files
blobs, scatter                              made-up points, and an SVG picture of points

The other names are the types of what these return. The loops are in ``clusterkit.algorithms``.

Data
----
[5, 7, 10] or [(2, 10), (2, 5)]     items are named by value; so are an array's rows
{"A1": (2, 10), "A2": (2, 5)}       by key
"A1=(2,10), A2=(2,5)" or "{5, 7}"   text from the sheet, named in the same ways
a pasted table, or a frame          by a column or index of names, or else by value
a list of records                   as a frame of them (named tuples, dataclasses or dicts)
Dataset                             by a column of names, or else by row number, from 0
DistanceMatrix                      by label (not for k-means); so is a pasted, labelled matrix

A table's other columns are the coordinates, unless `columns` lists some, by name or position. For
a dict of columns, or a table on its side, list the keys or the rows' names. If data could be read
in two ways, it is refused, with the `columns` for each.

>>> marks = "Student Mark Age\\n1 10 19\\n2 52 20\\n3 11 19"
>>> kmeans(marks, seeds=[10, 50], columns=["Mark"]).clusters
[[1, 3], [2]]

Metrics
-------
`metric` is "euclidean" (L2; the default), "manhattan" (L1, absolute, cityblock), "chebyshev",
"squared" (sqeuclidean), or your own function of two tuples of floats.

Numbers
-------
A number is an int, float, Fraction, Decimal, NumPy scalar, or text such as "11/3". A float means
the decimal that you typed, so 0.4 - 0.1 ties with 0.3. A threshold or height is inclusive.

Checking an answer
------------------
Write clusters as lists or sets of names, a dict of those, or text such as "K1={A, B}, K2={C}" or
"AB, C". Or give one whole number per item, in a list, a dict or a series. Order does not matter.
A number may be rounded. What cannot all be read raises ValueError.

An answer that any way of breaking the ties reaches is right, and the verdict's `.trace` is that
run. If there are too many ways to try in a few seconds, `check` raises RuntimeError, not a guess.

The exact rules for noise, doubts about data, a pandas series, rounding and lists of triples are in
the repository, in examples/rules.md.
"""

from typing import TYPE_CHECKING

from .api.agglomerative import AgglomerativeTrace, agglomerative
from .api.blobs import blobs
from .api.clustering import Clustering
from .api.cuts import Cut, Dendrogram, Level, Merge
from .api.kmeans import Epoch, KMeansTrace, kmeans
from .api.matrix import DistanceMatrix
from .api.nearest_neighbour import NearestNeighbourTrace, Step, nearest_neighbour
from .api.picture import Picture
from .api.scatter import scatter
from .api.trace import Tie, Trace, Verdict

__all__ = [
    "AgglomerativeTrace",
    "Clustering",
    "Cut",
    "Dataset",
    "Dendrogram",
    "DistanceMatrix",
    "Epoch",
    "KMeansTrace",
    "Level",
    "Merge",
    "NearestNeighbourTrace",
    "Picture",
    "Step",
    "Tie",
    "Trace",
    "Verdict",
    "agglomerative",
    "blobs",
    "kmeans",
    "nearest_neighbour",
    "read_arff",
    "read_csv",
    "scatter",
]

if TYPE_CHECKING:
    from .tables.dataset import Dataset, read_arff, read_csv
else:

    def __getattr__(name: str) -> object:
        """Load the public names of `tables/`, which is an extra, on first use."""
        if name not in __all__:
            raise AttributeError(f"module 'clusterkit' has no attribute {name!r}")
        from .tables import dataset

        return getattr(dataset, name)

    def __dir__() -> set[str]:
        return {*globals(), *__all__}
