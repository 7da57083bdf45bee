"""The Weka exercise, without Weka: python examples/weka_exercise.py [FILE.arff]

The exercise uses glass.arff, which is in the `data` folder of a Weka installation (Debian's package
has it in /usr/share/doc/weka/examples). Without a file, this runs on 48 made-up glass beads.
Everything is written into a new folder, clusterkit-weka-*, in the current one.
"""

import sys
from pathlib import Path
from tempfile import mkdtemp

from clusterkit import agglomerative, kmeans, read_arff


def main(path):
    table = read_arff(path)
    print(table)

    print(f"\nRemove the class, {table.columns[-1]}; normalise; and run k-means with k = 2")
    data = table.drop(-1).normalised()
    trace = kmeans(data, 2)
    print(trace)

    folder = Path(mkdtemp(prefix="clusterkit-weka-", dir="."))
    for position in range(1, len(data.columns)):
        trace.plot(x=0, y=position).save(folder / f"column-{position}.svg")
    data.with_clusters(trace).save(folder / "clustered.arff")

    print("\nOther values of k")
    for k in range(2, 8):
        other = kmeans(data, k)
        print(f"  k = {k}: SSE {other.sse:.4f} after {len(other.epochs)} epochs")

    print("\nHierarchical clustering, cut into two")
    for linkage in "single", "complete", "average":
        tree = agglomerative(data, linkage)
        print(f"  {linkage} link: sizes {[len(cluster) for cluster in tree.cut(2).clusters]}")
        tree.dendrogram().save(folder / f"{linkage}-link.svg")

    print(f"\nThe pictures and clustered.arff are in {folder.name}")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(
            "No file was given, so this uses made-up data. Weka has glass.arff in its data folder."
        )
    try:
        main(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).with_name("made-up-beads.arff"))
    except (OSError, ValueError) as error:
        sys.exit(f"Stopped: {error}")
