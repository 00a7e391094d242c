"""Sheets and logs as text."""
