"""What may leave the library for other people."""
