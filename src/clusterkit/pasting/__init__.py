"""Typed and pasted text: one grammar, and the points, matrices and answers written in it."""
