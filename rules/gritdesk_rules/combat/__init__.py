"""Encounters: the roster, the order of turns, and prepared fights."""
