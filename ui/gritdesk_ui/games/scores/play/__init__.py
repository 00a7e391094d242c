"""This game's part of the Play sheet."""
