"""The pages of the score-dice game."""
