"""The three algorithms, a short file each. Start reading here."""
