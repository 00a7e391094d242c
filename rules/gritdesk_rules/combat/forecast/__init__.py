"""How a prepared fight is likely to go."""
