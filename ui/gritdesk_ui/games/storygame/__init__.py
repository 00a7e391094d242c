"""The pages of STORYGAME."""
