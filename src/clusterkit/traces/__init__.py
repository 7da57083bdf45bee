"""The three public calls, and the read-only records that they return."""
