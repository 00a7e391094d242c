"""Dice: where they come from, expressions, keep and drop, and exact odds."""
