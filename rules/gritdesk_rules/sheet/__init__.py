"""One description of a sheet, for every renderer."""
