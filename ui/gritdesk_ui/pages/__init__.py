"""Tabs that are the same in every game."""
