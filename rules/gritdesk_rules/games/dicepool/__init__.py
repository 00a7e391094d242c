"""Grit System (dice pool): a pool of d6 that exhaustion shrinks."""
