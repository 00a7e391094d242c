"""What packs hold, and how it changes a character."""
