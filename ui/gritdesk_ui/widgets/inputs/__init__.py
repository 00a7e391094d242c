"""Buttons, fields and editors."""
