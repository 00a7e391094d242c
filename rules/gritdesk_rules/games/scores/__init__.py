"""Grit System (Stillfleet): a die for each score, and GRT to burn on boosts and powers."""
