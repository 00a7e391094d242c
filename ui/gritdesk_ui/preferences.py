"""Import `gritdesk.preferences` instead."""

from gritdesk.preferences import read, write

__all__ = ["read", "write"]
