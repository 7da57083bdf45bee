"""A run as text: the worked answer, in the notation of a tutorial sheet."""
