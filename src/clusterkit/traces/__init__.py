"""The read-only records that users are handed: views of a run, as plain data."""
