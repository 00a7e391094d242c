"""Sheets on paper. Lengths here are in points, and colours never come from the theme."""
