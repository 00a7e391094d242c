"""What each choice of a build gains, for what the player wants to be good at."""
