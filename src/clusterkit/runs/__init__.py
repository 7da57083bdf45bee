"""The facts: for each algorithm, a typed question and the typed record of running it.

`question.run()` calls the loop in `algorithms/` and keeps what it yields. The working, the marking
and the pictures are all views of that record.
"""
