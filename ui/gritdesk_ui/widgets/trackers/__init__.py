"""Painted trackers: boxes, bars and meters."""
