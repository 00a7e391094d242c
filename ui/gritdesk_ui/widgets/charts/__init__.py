"""Charts of chances."""
