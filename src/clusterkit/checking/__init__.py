"""Marking an answer.

`judging` has the outline, `budget` limits its work, and `numbers` marks a rounded number. Then each
algorithm has one `fault`, which says why a run does not give the answer, and a search over ties.
"""
