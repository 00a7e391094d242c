"""The application without Qt. No Python name is public: docs/reference/command-line.md says what is."""

__version__ = "0.3.0"
