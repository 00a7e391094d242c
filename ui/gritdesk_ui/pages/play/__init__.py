"""The parts of a character's own tabs that all games share."""
