"""Building and advancing a character."""
