"""Writing the entries of a pack."""
