"""k-means on three blobs of random points: python examples/blobs.py

Three pictures are written into a new folder, clusterkit-blobs-*, in the current one. In a notebook,
leave out `.save(...)` and each shows inline.
"""

from math import dist
from pathlib import Path
from tempfile import mkdtemp

from clusterkit import blobs, kmeans, scatter

centres = [(1, 1), (5, 5), (8, 1)]
points = blobs(centres, 200)
# A few starts in a hundred end in a poor local optimum, so this one is fixed.
trace = kmeans(points, 3, init="gaussian", random_state=10)
print(trace)

for centre in centres:
    x, y = min(trace.centroids, key=lambda centroid: dist(centroid, centre))
    print(f"true centre {centre}, found ({x:.2f}, {y:.2f})")

folder = Path(mkdtemp(prefix="clusterkit-blobs-", dir="."))
scatter(points).save(folder / "1-points.svg")
scatter(points, centroids=trace.seeds).save(folder / "2-start.svg")
trace.plot().save(folder / "3-result.svg")
print(f"The pictures are in {folder.name}")
