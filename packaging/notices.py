"""One text file with the licence of everything in the bundle."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from distributions import modules_by_owner, runtime_distributions
from host import IS_DEBIAN, debian_package_of
from project import HERE, ROOT, VERSION

Section = tuple[str, str]  # a title and its text

_TEXTS = HERE / "licences"
_QT = ("pyside6-essentials", "shiboken6")  # their wheels hold no licence text
# The libraries that come with a Python, and that python-third-party.txt covers.
_WITH_PYTHON = re.compile(r"(lib)?(python|bz2|expat|ffi|lzma|mpdec|sqlite3|z\b|zlib)", re.IGNORECASE)
_MICROSOFT = re.compile(r"(vcruntime|msvcp)140", re.IGNORECASE)


def notices(modules: Iterable[str], libraries: Iterable[Path]) -> str:
    """Stops the build at a shared library whose licence is unknown."""
    sections = [
        (f"GritDesk {VERSION}", _read(ROOT / "LICENSE")),
        *_python(),
        *_packages(modules),
        _package(distribution("pyinstaller")),  # its bootloader is the executable
        *_qt(),
        *(_windows() if sys.platform == "win32" else ()),
        *map(_system_library, _not_yet_covered(libraries)),
    ]
    index = "".join(f"  {title}\n" for title, _ in sections)
    rule = "=" * 78
    texts = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)
    return f"The licences of GritDesk and of what comes with it:\n\n{index}{texts}"


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python() -> Iterator[Section]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")
    found = [path for folder in folders for name in names if (path := Path(folder, name)).exists()]
    if not found:
        raise SystemExit("This Python has no LICENSE.txt, so it cannot be bundled")
    yield f"Python {platform.python_version()}", _read(found[0])
    yield "Third-party code in Python", _read(_TEXTS / "python-third-party.txt")


def _packages(modules: Iterable[str]) -> Iterator[Section]:
    owners = modules_by_owner()
    bundled = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    for name, installed in sorted(runtime_distributions().items()):
        if name in bundled and name not in _QT:
            yield _package(installed)


def _package(installed: Distribution) -> Section:
    files = [Path(each.locate()) for each in installed.files or () if each.parts[0].endswith(".dist-info")]
    texts = [_read(path) for path in files if re.match("LICEN[CS]E|COPYING|NOTICE|OFL", path.name.upper())]
    if not texts:
        raise SystemExit(f"{installed.name} comes with no licence text; add one in packaging/notices.py")
    texts += (_components(path) for path in files if path.name.endswith(".cyclonedx.json"))
    return f"{installed.name} {installed.version}", "\n\n".join(texts)


def _components(bill: Path) -> str:
    """The Rust crates compiled into a wheel, from its bill of materials."""
    lines = ["Compiled into this package:"]
    for each in json.loads(_read(bill)).get("components", ()):
        terms = ", ".join(one["expression"] for one in each.get("licenses", ()) if "expression" in one)
        lines.append(f"  {each['name']} {each['version']}: {terms}. {each.get('author', '')}".rstrip())
    return "\n".join(lines)


def _qt() -> Iterator[Section]:
    version = distribution(_QT[0]).version
    yield f"Qt, PySide6 and Shiboken6 {version}", _read(_TEXTS / "qt.txt").format(version=version)
    yield "GNU Lesser General Public License 3", _read(_TEXTS / "LGPL-3.0.txt")
    yield "GNU General Public License 3, to which the LGPL refers", _read(_TEXTS / "GPL-3.0.txt")
    yield "Third-party code in Qt", _read(_TEXTS / "qt-third-party.txt")
    if sys.platform == "linux":
        yield "ICU, which comes with Qt", _read(_TEXTS / "ICU.txt")


def _windows() -> Iterator[Section]:
    yield "Microsoft Visual C++ runtime", _read(_TEXTS / "microsoft-runtime.txt")
    yield "NSIS", _read(_TEXTS / "nsis.txt")


def _not_yet_covered(libraries: Iterable[Path]) -> list[Path]:
    wheels = runtime_distributions().values()
    in_wheels = {Path(file.locate()).name for installed in wheels for file in installed.files or ()}
    return sorted(
        library
        for library in libraries
        if not (library.name in in_wheels or _WITH_PYTHON.match(library.name) or _MICROSOFT.match(library.name))
    )


def _system_library(library: Path) -> Section:
    if not (IS_DEBIAN and (package := debian_package_of(library))):
        raise SystemExit(f"The licence of {library} is unknown; add it in packaging/notices.py, or leave the file out")
    return library.name, _read(Path("/usr/share/doc", package, "copyright"))
