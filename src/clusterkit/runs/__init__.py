"""What each algorithm decided, kept exactly, and the facts that follow from it."""
