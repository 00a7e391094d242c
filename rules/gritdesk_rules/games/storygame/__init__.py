"""STORYGAME: the players roll all the d20s, Plot Armor soaks close calls, and Grit buys re-rolls."""
