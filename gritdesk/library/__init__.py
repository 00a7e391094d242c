"""The library: one SQLite database, with its history."""
