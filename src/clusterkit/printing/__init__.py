"""Numbers and columns as text. Nothing here knows about clustering."""
