"""Marking an answer.

`judging` has the outline, and `numbers` says when a rounded number is right. Then each algorithm
has one `fault`, which says why a run does not give the answer, and a search over its ties.
"""
