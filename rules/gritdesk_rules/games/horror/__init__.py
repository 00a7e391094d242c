"""Grit: Survival Horror: a state track for each character, and a pool that the party shares."""
