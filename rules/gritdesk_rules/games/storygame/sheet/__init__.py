"""The printed sheet, and reading it back."""
