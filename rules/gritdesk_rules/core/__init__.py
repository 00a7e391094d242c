"""What every game stands on: documents, dice, rule tables, the scene of an action, sheet blocks."""
