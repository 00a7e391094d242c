"""The games. Pure rules: no Qt, files, clock or global random. Nothing here is public."""
