"""Text for users: translation, and small pieces of wording."""
