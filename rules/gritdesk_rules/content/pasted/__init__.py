"""Entries from text that was copied out of a book."""
