"""Numbers and steps as text."""
