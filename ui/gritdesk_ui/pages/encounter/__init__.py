"""The Encounter tab."""
