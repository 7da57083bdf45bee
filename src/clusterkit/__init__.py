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
a pasted table or a pandas frame    by a column or index of names, or else by value
Dataset                             by a column of names, or else by row number, from 0
DistanceMatrix                      by label (not for k-means); so is a pasted, labelled matrix

In text, each innermost bracket is a point; failing brackets, each line; on one line, each part
between semicolons. One bracket alone is a list of numbers, and "x = [...], y = [...]" are columns.
Equal points are separate items. Rows that look like distances, and a column that looks like row
numbers, are refused unless you give `metric`, which says that these are points as they stand.

Metrics
-------
`metric` is "euclidean" (L2; the default), "manhattan" (L1, absolute, cityblock), "chebyshev",
"squared" (Euclidean), or your own function of two tuples of numbers.

Numbers
-------
A number is an int, float, Fraction, Decimal, NumPy scalar, or text such as "11/3". A float means
the decimal that you typed, so 0.4 - 0.1 ties with 0.3, and a threshold or height is inclusive.

Up to 30 items the arithmetic is in fractions, and distances tie if they agree to 40 digits. Above
that it is in floats, unless an int is over 1e13. Distances then tie within float noise: 1e-14 of
their size, plus 1e-15 of the sum of each column's largest magnitude, wild values aside. Computed
floats, of 15 digits or more, and the results of your own metric, have that noise at any size.

Fields hold an int where the value is whole, and otherwise a float: up to 30 items, the nearest one.
The working shows roots and fractions for whole numbers. For data with decimals, and for linkages
that average roots, it shows two more places than the data has, up to six.

Checking an answer
------------------
Write clusters as lists or sets of names, a dict of those, text such as "K1={A, B}, K2={C}" or
"AB, C", or one integer per item, in a list or a dict. Their order does not matter.

A number is right if it is the true one rounded at the last digit that you typed, with two decimals,
or with two significant digits and within 0.05. With two decimals and three significant digits, it
may be less than one unit out. For 11/3, 3.67, 3.7 and 3.66 are right, but 3.6 and 4 are not.

An answer that any way of breaking the ties reaches is right, and the verdict's `.trace` is that
run. If there are too many ways to try in a few seconds, `check` raises RuntimeError rather than
guess.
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

_FROM_TABLES = ["Dataset", "read_arff", "read_csv"]

__all__ = ["agglomerative", "kmeans", "nearest_neighbour"]
__all__ += ["Dataset", "DistanceMatrix", "blobs", "read_arff", "read_csv", "scatter"]
# The types of what those return:
__all__ += ["AgglomerativeTrace", "KMeansTrace", "NearestNeighbourTrace", "Tie", "Trace", "Verdict"]
__all__ += ["Clustering", "Cut", "Dendrogram", "Epoch", "Level", "Merge", "Picture", "Step"]

if TYPE_CHECKING:
    from .tables.dataset import Dataset, read_arff, read_csv
else:

    def __getattr__(name: str) -> object:
        """Load `tables/` when it is first asked for."""
        if name not in _FROM_TABLES:
            raise AttributeError(f"module 'clusterkit' has no attribute {name!r}")
        from .tables import dataset

        return getattr(dataset, name)

    def __dir__() -> list[str]:
        return [*globals(), *_FROM_TABLES]
