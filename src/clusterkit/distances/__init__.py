"""The arithmetic behind the three loops: exact distances, nearest centroids, closest pairs."""
