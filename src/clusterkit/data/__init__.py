"""Reading what users give, and the exact arithmetic on it."""
