"""Clustering that shows its working: k-means, nearest neighbour and agglomerative.

Each algorithm returns a trace. Print it for the worked answer, read its fields as plain data, or
have it mark your own answer:

>>> from clusterkit import kmeans
>>> trace = kmeans([5, 7, 10, 12], seeds=[3, 13], max_epochs=1)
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
>>> trace.clusters, trace.assignment, trace.centroids
([[5, 7], [10, 12]], [0, 0, 1, 1], [6, 11])
>>> trace.check("{5, 7, 10}, {12}")
Wrong. 10 belongs with 12 in K2: it is 3 from c2 and 7 from c1.

What is here
------------
kmeans, nearest_neighbour, agglomerative    the algorithms
DistanceMatrix                              data given as distances; .parse reads pasted text
Dataset, read_arff                          tables with named columns, and Weka's files
blobs, scatter                              made-up points, and an SVG picture of points

The other names are the types of what these return.

Data
----
[5, 7, 10] or [(2, 10), (2, 5)]     items are named by value; so are an array's or frame's rows
{"A1": (2, 10), "A2": (2, 5)}       by key
"A1=(2,10), A2=(2,5)" or "{5, 7}"   text from the sheet, named in the same ways
DistanceMatrix                      by label (not for k-means)
Dataset                             by row number, from 0

Equal points are separate items. Rows that look like a distance matrix are refused as points,
unless you give `metric`.

Numbers
-------
A number is an int, float, Fraction, Decimal, NumPy scalar, or text such as "11/3". A float means
the decimal that you typed, and decisions are exact, so 0.4 - 0.1 ties with 0.3. (The one exception:
average link compares irrational means to at least 30 digits.) A threshold or height is inclusive,
and forgives float noise of 1e-15 of its size. Fields hold an int where the exact value is whole,
and otherwise the nearest float.

Checking an answer
------------------
Write clusters as lists or sets of names, a dict of those, text such as "K1={A, B}, K2={C}", or one
integer per item. Their order does not matter. A number is right if it is the true one rounded at
the last digit that you typed, counting at least two significant digits, and within 0.05: for 11/3,
3.67 and 3.7 are right, but 3.6 and 4 are not.

An answer that any way of breaking the ties reaches is right, and the verdict's `.trace` is that
run. If there are too many ways to try in a couple of seconds, `check` raises RuntimeError rather
than guess.
"""

from .reading.dataset import Dataset, read_arff, read_csv
from .reading.matrix import DistanceMatrix
from .reading.seeds import blobs
from .traces.agglomerative import AgglomerativeTrace, Cut, Dendrogram, Level, Merge, agglomerative
from .traces.base import Clustering, Picture, Tie, Trace, Verdict, scatter
from .traces.kmeans import Epoch, KMeansTrace, kmeans
from .traces.nearest_neighbour import NearestNeighbourTrace, Step, nearest_neighbour

__all__ = ["agglomerative", "kmeans", "nearest_neighbour"]
__all__ += ["Dataset", "DistanceMatrix", "blobs", "read_arff", "read_csv", "scatter"]
# The types of what those return:
__all__ += ["AgglomerativeTrace", "KMeansTrace", "NearestNeighbourTrace", "Tie", "Trace", "Verdict"]
__all__ += ["Clustering", "Cut", "Dendrogram", "Epoch", "Level", "Merge", "Picture", "Step"]
