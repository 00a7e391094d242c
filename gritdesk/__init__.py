"""The application without Qt. No Python name is public: see docs/command-line.md for what is."""

__version__ = "0.3.0"
