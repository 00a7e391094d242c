"""Themes, art, bundled packs and the manual."""

from pathlib import Path

FOLDER = Path(__file__).parent


def docs_folder() -> Path:
    """A build copies docs/manual, docs/rules and docs/reference in here. A checkout reads them where they lie."""
    bundled = FOLDER / "docs"
    return bundled if bundled.is_dir() else FOLDER.parent.parent / "docs"
