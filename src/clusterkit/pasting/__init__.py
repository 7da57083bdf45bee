"""Typed and pasted text.

Text first loses its `markup`. Pasted `data` and `matrices` that are in rows go to `tables/`. All
else goes through one `grammar`, and each other file reads one thing from its tree. There, every
token is used or is quoted in a refusal.
"""
