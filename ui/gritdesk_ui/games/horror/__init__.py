"""The pages of the horror game, and the parts that it adds to other games and to parties."""
