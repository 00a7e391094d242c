"""The modules and data that go into the bundle, and the modules that stay out."""

import ast
import sys
from pathlib import Path

from distributions import development_modules
from gritdesk_ui.fonts import FILES as FONT_FILES
from project import ROOT

RESOURCES = ROOT / "resources" / "gritdesk_resources"
PACKAGES = (ROOT / "gritdesk", ROOT / "rules" / "gritdesk_rules", ROOT / "ui" / "gritdesk_ui", RESOURCES)
HELP = [ROOT / "docs" / name for name in ("manual", "reference", "rules")]
LANGUAGES = [path.parts[-3] for path in sorted(RESOURCES.glob("locale/*/LC_MESSAGES/gritdesk.mo"))]

_SOURCES = (".py", ".pyc", ".typed", ".po", ".pot")
_UNUSED = (
    # With no OpenSSL, hashlib uses Python's own hashes.
    *("ssl", "_ssl", "_hashlib", "_uuid"),
    "multiprocessing",  # PyInstaller would load it at every start
    *("tkinter", "_tkinter", "curses", "readline", "unittest", "doctest", "pdb", "pydoc", "pydoc_data", "xmlrpc"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtQml"),
    *("PIL._imagingtk", "PIL._imagingft", "PIL.ImageTk", "PIL.ImageQt"),
)
# A camera's JPEG may be an MPO, and Pillow's JPEG reader hands those over.
_PICTURE_FORMATS = ("Jpeg", "Mpo", "Png", "WebP", "Gif", "Bmp", "Tiff", "Avif")


def own_modules() -> dict[str, Path]:
    """All of them, since games are found by name at run time."""
    return {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for package in PACKAGES
        for path in sorted(package.rglob("*.py"))
        if path.name != "__main__.py"
    }


def data_files() -> list[tuple[str, str]]:
    """Each file with its folder in the bundle."""
    resources = (path for path in sorted(RESOURCES.rglob("*")) if path.is_file() and path.suffix not in _SOURCES)
    return [
        *((str(path), str(path.parent.relative_to(RESOURCES.parent))) for path in resources),
        *((str(path), f"{RESOURCES.name}/docs/{path.name}") for path in HELP),
        *((str(path), "/".join(path.parts[-3:-1])) for path in FONT_FILES),
    ]


def excluded_modules() -> list[str]:
    import PIL

    plugins = {f"PIL.{path.stem}" for path in Path(PIL.__file__).parent.glob("*ImagePlugin.py")}
    plugins -= {f"PIL.{name}ImagePlugin" for name in _PICTURE_FORMATS}
    excluded = sorted({*_UNUSED, *plugins, *development_modules()})
    _refuse_imports_of(excluded)
    if sys.platform == "linux":
        excluded.append("ctypes")  # PyInstaller would load it at every start, and only Windows needs it
    return excluded


def _refuse_imports_of(excluded: list[str]) -> None:
    """A lazy import of an excluded module would fail only when a user reached it."""
    for path in own_modules().values():
        for name in _imports(path):
            if any(f"{name}.".startswith(f"{each}.") for each in excluded):
                raise SystemExit(f"{path} imports {name}, which packaging/contents.py leaves out of the bundle")


def _imports(path: Path) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names += (f"{node.module}.{alias.name}" for alias in node.names)
    return names
