"""How controls reach actions, and how changes reach controls."""
