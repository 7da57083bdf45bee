"""Marking an answer against a run, and against every other way of breaking its ties."""
