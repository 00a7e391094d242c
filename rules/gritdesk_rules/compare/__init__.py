"""Comparing two versions of a document, and merging them three ways."""
