"""Tutors pin the working in doctests, so it must stay as it was released, byte for byte."""

import clusterkit as ck

PLANE = "A(0, 0), B(1, 2), C(2, 1), D(6, 5), E(7, 3)"
CLUMPS = [(x, y) for x in (0, 1, 2, 3, 10, 11, 12, 30) for y in range(4)]


def test_the_summary_of_kmeans():
    assert (
        str(ck.kmeans(CLUMPS, seeds=[(0, 0), (3, 0)]))
        == """\
k-means: 32 items, k = 2, Euclidean distance
  epoch  moved        SSE
  1         32  2071.3333
  2          8       1151
  3          0       1151
Converged: no centroid moved in epoch 3.
  centroids  all data   K1     K2
  (size)           32   16     16
  x             8.625  1.5  15.75
  y               1.5  1.5    1.5
  SSE = 1151
This is a summary: .text(full=True) has every step."""
    )


def test_the_summary_of_nearest_neighbour():
    assert (
        str(ck.nearest_neighbour(CLUMPS, "sqrt(2)"))
        == """\
Nearest neighbour: 32 items, t = sqrt(2) = 1.41, Euclidean distance
Result: 3 clusters
  K1 = {(0, 0), (0, 1), (0, 2) and 13 more}
  K2 = {(10, 0), (10, 1), (10, 2) and 9 more}
  K3 = {(30, 0), (30, 1), (30, 2), (30, 3)}
This is a summary: .text(full=True) has every step."""
    )


def test_the_summary_of_agglomerative():
    assert (
        str(ck.agglomerative(CLUMPS, "complete"))
        == """\
Agglomerative: 32 items, complete link, Euclidean distance
The last 10 of 31 merges:
  merge  height  sizes joined  clusters left
  22       1.41         2 + 2             10
  23       2.24         4 + 2              9
  24       2.24         4 + 2              8
  25          3         2 + 2              7
  26       3.16         4 + 4              6
  27       3.16         4 + 4              5
  28       3.61         6 + 6              4
  29       4.24         8 + 8              3
  30      12.37       16 + 12              2
  31      30.15        28 + 4              1
23 ties: see .ties.
This is a summary: .text(full=True) has every step."""
    )


def test_an_epoch_with_moves():
    working = ck.kmeans(PLANE, seeds="A, B", metric="manhattan").epochs[1]
    assert (
        str(working)
        == """\
Epoch 2: c1 = (0, 0), c2 = (4, 2.75)
  item  to c1  to c2   cluster
  A     0 *    6.75    K1
  B     3 *    3.75    K1
  C     3 *    3.75    K1
  D     11     4.25 *  K2
  E     10     3.25 *  K2
  Moved: B from K2 to K1, C from K2 to K1
  K1 = {A, B, C}  c1 = ((0 + 1 + 2)/3, (0 + 2 + 1)/3) = (1, 1)
  K2 = {D, E}     c2 = ((6 + 7)/2, (5 + 3)/2) = (6.5, 4)
  SSE = 6.5"""
    )


def test_an_epoch_too_wide_for_one_table():
    working = ck.kmeans(
        "A(0, 0), B(11, 12), C(20, 1), D(6, 15), E(7, 3)", seeds="A, B, C, D"
    ).epochs[1]
    assert (
        str(working)
        == """\
Epoch 2: c1 = (3.5, 1.5), c2 = (11, 12), c3 = (20, 1), c4 = (6, 15)
  item  to c1
  A     sqrt(14.5) = 3.81 *
  B     sqrt(166.5) = 12.90
  C     sqrt(272.5) = 16.51
  D     sqrt(188.5) = 13.73
  E     sqrt(14.5) = 3.81 *
  item  to c2              to c3              to c4              cluster
  A     sqrt(265) = 16.28  sqrt(401) = 20.02  sqrt(261) = 16.16  K1
  B     0 *                sqrt(202) = 14.21  sqrt(34) = 5.83    K2
  C     sqrt(202) = 14.21  0 *                sqrt(392) = 19.80  K3
  D     sqrt(34) = 5.83    sqrt(392) = 19.80  0 *                K4
  E     sqrt(97) = 9.85    sqrt(173) = 13.15  sqrt(145) = 12.04  K1
  K1 = {A, E}  c1 = ((0 + 7)/2, (0 + 3)/2) = (3.5, 1.5)
  K2 = {B}     c2 = (11, 12)
  K3 = {C}     c3 = (20, 1)
  K4 = {D}     c4 = (6, 15)
  SSE = 29"""
    )


def test_substitutions_and_an_emptied_cluster():
    working = ck.kmeans([1, -2.5], seeds=[0, 9], max_epochs=1).text(full=True)
    assert (
        working
        == """\
k-means: 2 items, k = 2, absolute distance
Epoch 1: c1 = 0, c2 = 9
  d(1, c1) = |1 - 0| = 1
  d(1, c2) = |1 - 9| = 8
  d(-2.5, c1) = |-2.5 - 0| = 2.5
  d(-2.5, c2) = |-2.5 - 9| = 11.5
  item  to c1  to c2  cluster
  1     1 *    8      K1
  -2.5  2.5 *  11.5   K1
  K1 = {1, -2.5}  c1 = (1 + (-2.5))/2 = -0.75
  K2 = {}         K2 is empty, so c2 stays at 9
  SSE = 6.125
Stopped after 1 epoch, as asked."""
    )


def test_a_start_from_clusters_in_decimals():
    working = ck.kmeans([1, 2, 8, 9], initial_clusters=[1, 1, 1, 2], max_epochs=1).text(decimals=3)
    assert (
        working
        == """\
k-means: 4 items, k = 2, absolute distance
Start: the means of the given clusters
  K1 = {1, 2, 8}  c1 = (1 + 2 + 8)/3 = 3.667
  K2 = {9}        c2 = 9
Epoch 1: c1 = 3.667, c2 = 9
  item  to c1    to c2  cluster
  1     2.667 *  8      K1
  2     1.667 *  7      K1
  8     4.333    1 *    K2
  9     5.333    0 *    K2
  Moved: 8 from K1 to K2
  K1 = {1, 2}  c1 = (1 + 2)/2 = 1.5
  K2 = {8, 9}  c2 = (8 + 9)/2 = 8.5
  SSE = 1
Stopped after 1 epoch, as asked."""
    )


def test_nearest_neighbour_with_a_root_and_a_tie():
    working = ck.nearest_neighbour("A(0, 0), B(2, 2), C(1, 1), D(4, 1)", "sqrt(2)")
    assert (
        str(working)
        == """\
Nearest neighbour: 4 items, t = sqrt(2) = 1.41, Euclidean distance
Step 1: A starts K1 = {A}
Step 2: B
  d(B, A) = sqrt(8) = 2.83 > sqrt(2), so B starts K2 = {B}
Step 3: C
  d(C, A) = sqrt(2) = 1.41, d(C, B) = sqrt(2) = 1.41
  smallest: d(C, A) = sqrt(2) = 1.41 <= sqrt(2)
  Tie at step 3: C is equally near A in K1 and B in K2, at sqrt(2);
      it joins K1.
  C joins K1 = {A, C}
Step 4: D
  d(D, A) = sqrt(17) = 4.12, d(D, B) = sqrt(5) = 2.24, d(D, C) = sqrt(9) = 3
  smallest: d(D, B) = sqrt(5) = 2.24 > sqrt(2), so D starts K3 = {D}
Result: 3 clusters
  K1 = {A, C}
  K2 = {B}
  K3 = {D}"""
    )


def test_average_link_in_steps():
    working = ck.agglomerative({"A": 0, "B": 0.5, "C": 1.3, "D": 2.1}, "average", level_step=0.8)
    assert (
        str(working)
        == """\
Agglomerative: 4 items, average link, absolute distance
Level 0: every item starts alone
  (0, 4, {A}, {B}, {C}, {D})
     A    B    C    D
  A  0  0.5  1.3  2.1
  B       0  0.8  1.6
  C            0  0.8
  D                 0
Level 1: 2 merges, at d <= 0.8
  (0.8, 2, {A, B}, {C, D})
  Merge 1: {A} and {B}, as d = 0.5
    d({A, B}, {C}) = mean(1.3, 0.8) = 1.05
    d({A, B}, {D}) = mean(2.1, 1.6) = 1.85
         A+B     C     D
    A+B    0  1.05  1.85
    C            0   0.8
    D                  0
  Merge 2: {C} and {D}, as d = 0.8
    d({C, D}, {A, B}) = mean(1.3, 0.8, 2.1, 1.6) = 1.45
         A+B   C+D
    A+B    0  1.45
    C+D          0
Level 2: merge {A, B} and {C, D}, as d = 1.45 <= 1.6
  (1.6, 1, {A, B, C, D})
Dendrogram:
  A --------------+
              0.5 +---------------+
  B --------------+               |
                             1.45 +
  C -------------------+          |
                   0.8 +----------+
  D -------------------+"""
    )


def test_a_level_of_complete_link_on_roots():
    working = ck.agglomerative(PLANE, "complete").levels[1]
    assert (
        str(working)
        == """\
Level 1: merge {B} and {C}, as d = sqrt(2) = 1.41
  (sqrt(2), 4, {A}, {B, C}, {D}, {E})
  d({B, C}, {A}) = max(sqrt(5), sqrt(5)) = sqrt(5) = 2.24
  d({B, C}, {D}) = max(sqrt(34), sqrt(32)) = sqrt(34) = 5.83
  d({B, C}, {E}) = max(sqrt(37), sqrt(29)) = sqrt(37) = 6.08
       A      B+C         D         E
  A    0  sqrt(5)  sqrt(61)  sqrt(58)
  B+C           0  sqrt(34)  sqrt(37)
  D                       0   sqrt(5)
  E                                 0"""
    )


def test_a_level_with_long_names():
    working = ck.agglomerative(
        {"Reykjavik": 0, "Copenhagen": 1, "Amsterdam": 3, "Rome": 9}, "weighted"
    ).merges[1]
    assert (
        str(working)
        == """\
Merge 2: {Reykjavik, Copenhagen} and {Amsterdam}, as d = 2.5
  d({Reykjavik, Copenhagen, Amsterdam}, {Rome}) = (8.5 + 6)/2 = 7.25
                 Reykjavik+...  Rome
  Reykjavik+...              0  7.25
  Rome                             0"""
    )


def test_a_cut_dendrogram():
    working = ck.agglomerative(PLANE, "ward").cut(2).dendrogram()
    assert (
        str(working)
        == """\
A --------------+
           2.45 +---------------------+
B ----------+   |                     |
       1.41 +---+                     |
C ----------+                         |
                                 9.71 +
D -------------+                      |
          2.24 +----------------------+
E -------------+
K1 = {A, B, C}
K2 = {D, E}"""
    )
