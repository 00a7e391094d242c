"""Advice on a build, for what the player wants to be good at."""
