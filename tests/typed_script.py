"""A right script, in which a type checker must find no error. .ci/run gives it to two of them."""

from clusterkit import (
    Dataset,
    DistanceMatrix,
    agglomerative,
    blobs,
    kmeans,
    nearest_neighbour,
    scatter,
)

line = kmeans([5, 7, 10, 12], seeds=[3, 13])
assert round(line.centroids[0], 2) + line.seeds[0] + line.epochs[0].old_centroids[1] == 22
plane = kmeans({"A": (0, 0), "B": (2, 0), "C": (4, 0)}, seeds=["A", "C"])
x, y = plane.centroids[0]
assert plane.ties[0].chosen + 1 == plane.check("{A, B}, {C}").trace.epochs[0].number
assert round(blobs([0], 1)[0], -2) == 0

near = nearest_neighbour([1, 9, 3], 2)
assert [round(step.distance) + step.nearest for step in near.steps[1:]] == [9, 3]

tree = agglomerative(DistanceMatrix([[1, 1], [2]], labels="ABC"), "complete", level_step=0.5)
left, right = tree.ties[0].chosen
assert tree.check(merges=tree.merges)
assert DistanceMatrix.from_points([(0, 0), (3, 4)], lambda p, q: abs(p[0] - q[0])).rows[0][1] == 3

table = Dataset(["name", "size"], [["oak", 1], ["elm", 2], ["ash", 9]])
assert table.rows[0][0].upper() == "OAK"
for clustering in kmeans(table, 2), agglomerative(table).cut(2), nearest_neighbour(table, 3):
    assert len(table.with_clusters(clustering)) == 3
    assert scatter(table, clustering).svg
