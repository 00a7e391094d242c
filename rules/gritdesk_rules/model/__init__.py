"""Stored documents, their validation and its error messages."""
