"""Cards to pick from."""
