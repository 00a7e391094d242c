"""Reading a filled form back into its document."""
