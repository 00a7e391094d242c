"""Rolls, harm and encounters."""
