"""The scene that an action runs in, its log, and the actions that all games share."""
