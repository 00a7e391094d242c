"""Making and advancing a character, in any game."""
