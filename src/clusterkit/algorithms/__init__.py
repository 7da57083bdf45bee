"""The three algorithms, on plain lists. Start reading here.

kmeans.py, nearest_neighbour.py, agglomerative.py    one loop each
distances.py                                         the metrics
ties.py                                              what counts as a tie, and who wins it

These are the loops that run, for data of any size, though above 30 items the quicker `math.dist`
stands in for `euclidean`. They take fractions or floats alike, and import nothing from the rest of
the package, so you can copy this folder and change it.
"""
