"""What users call, and the read-only views of a run that they are handed."""
