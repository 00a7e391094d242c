"""The pages of the dice-pool game."""
