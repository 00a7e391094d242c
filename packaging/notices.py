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
from host import IS_DEBIAN, comes_from_system, debian_package_of
from project import HERE, ROOT, VERSION

Section = tuple[str, str]  # a title and its text

_TEXTS = HERE / "licences"
_QT = ("pyside6-essentials", "shiboken6")  # their wheels hold no licence text


def notices(modules: Iterable[str], binaries: Iterable[Path]) -> str:
    sections = [
        (f"GritDesk {VERSION}", _read(ROOT / "LICENSE")),
        _python(),
        *_packages(modules),
        _package(distribution("pyinstaller")),  # its bootloader is the executable
        *_qt(),
        *_system_libraries(binaries),
    ]
    index = "".join(f"  {title}\n" for title, _ in sections)
    rule = "=" * 78
    texts = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)
    return f"The licences of GritDesk and of what comes with it:\n\n{index}{texts}"


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python() -> Section:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            return f"Python {platform.python_version()}", _read(path)
    raise SystemExit("This Python has no LICENSE.txt, so it cannot be bundled")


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
    if sys.platform == "linux":
        yield "ICU, which comes with Qt", _read(_TEXTS / "ICU.txt")


def _system_libraries(binaries: Iterable[Path]) -> Iterator[Section]:
    if not IS_DEBIAN:
        return
    for library in sorted(each for each in binaries if comes_from_system(each) and "python" not in each.name):
        if not (package := debian_package_of(library)):
            raise SystemExit(f"{library} belongs to no package, so its licence is unknown")
        yield library.name, _read(Path("/usr/share/doc", package, "copyright"))
