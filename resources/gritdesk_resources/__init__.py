"""Themes, art and bundled packs."""

from pathlib import Path

FOLDER = Path(__file__).parent


def manual_page(game: str) -> str:
    """A build copies docs/rules in here; a checkout reads it where it lies."""
    folders = (FOLDER / "manual", FOLDER.parent.parent / "docs" / "rules")
    return next(folder for folder in folders if folder.is_dir()).joinpath(f"{game}.md").read_text("utf-8")
