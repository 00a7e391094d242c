"""Shared controls and painted trackers. They hold no rules."""
