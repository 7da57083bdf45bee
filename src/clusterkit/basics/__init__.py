"""Exact numbers, how they are read and printed, and other things that every layer uses."""
