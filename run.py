#!/usr/bin/env python3
"""Set GritDesk up on first use, then run it.

python3 run.py [ARGS...]                 open the app, or run one of its commands
python3 run.py test [ARGS...]            run the tests, with no display
python3 run.py test --windows [ARGS...]  the same with Windows' Python, on Debian under Wine
python3 run.py test --lowest [ARGS...]   the same with the lowest versions that pyproject.toml allows
python3 run.py build [--windows]         make the installer in dist/
python3 run.py bench [NAME...]           run the benchmarks
"""

from __future__ import annotations  # so that an older Python gets as far as being told

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "gritdesk-ready"
INSTALLER = "uv==0.13.15"

# What the locked Qt wheels need.
GLIBC_FOR_QT = {"x86_64": "2.34", "aarch64": "2.39"}
MACOS_FOR_QT = "14.0"

# What Qt's wheels link to but do not ship, and the Debian package of each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}


def tell(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr)


def succeeds(*command: str | Path, **environment: str) -> bool:
    # Set-up talks on standard error, so that the output of `run.py show --json` stays JSON.
    return subprocess.call(command, stdout=sys.stderr, env={**os.environ, **environment}) == 0


def apt_install(packages: list[str]) -> bool:
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return False
    tell(f"installing {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def provide_qt_libraries() -> bool:
    missing = [name for name in QT_LIBRARIES if not loads(name)] if sys.platform == "linux" else []
    if not missing or apt_install([QT_LIBRARIES[name] for name in missing]):
        return True
    tell(f"Qt needs these system libraries; install them with your package manager: {', '.join(missing)}")
    return False


def provide_venv() -> None:
    if PYTHON.exists() and succeeds(PYTHON, "-c", "import pip"):
        return
    create = (sys.executable, "-m", "venv", "--clear", str(VENV))
    debian_venv = f"python3.{sys.version_info.minor}-venv"
    if not (succeeds(*create) or (apt_install([debian_venv]) and succeeds(*create))):
        sys.exit(f"run.py: could not create {VENV}; install Python's venv module")


def is_older(version: str, than: str) -> bool:
    return [int(part) for part in version.split(".") if part.isdigit()] < [int(part) for part in than.split(".")]


def why_qt_cannot_run() -> str:
    """Nothing, if Qt has a wheel for this system."""
    import platform

    machine = platform.machine()
    if sys.maxsize < 2**32:
        return "Qt needs a 64-bit Python, and this one has 32 bits"
    if sys.platform == "win32":
        return ""
    if sys.platform == "darwin":
        version = platform.mac_ver()[0]
        too_old = is_older(version, MACOS_FOR_QT)
        return f"Qt needs macOS {MACOS_FOR_QT} or later, and this system has {version}" if too_old else ""
    if sys.platform != "linux" or machine not in GLIBC_FOR_QT:
        return f"Qt has no wheel for {sys.platform} on {machine}"
    library, version = platform.libc_ver()
    if library != "glibc":
        return "Qt needs a Linux with glibc, and this one has another C library"
    too_old = is_older(version, GLIBC_FOR_QT[machine])
    return f"Qt needs glibc {GLIBC_FOR_QT[machine]} or later, and this system has {version}" if too_old else ""


def provide_dependencies() -> None:
    tell("installing the locked dependencies into .venv")
    sync = ("-m", "uv", "sync", "--frozen", "--inexact", "--compile-bytecode", "--quiet")
    if not (
        succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", INSTALLER)
        and succeeds(
            PYTHON,
            *sync,
            "--project",
            ROOT,
            "--python",
            PYTHON,
            UV_PROJECT_ENVIRONMENT=str(VENV),
            VIRTUAL_ENV="",
        )
    ):
        cause = why_qt_cannot_run() or "see the error above. The first run needs a network"
        sys.exit(f"run.py: could not install the dependencies: {cause}.")


def name_checkout_in_ascii() -> None:
    """Python 3.11 reads a .pth file in Windows' old code page, and so loses a checkout under a name like Jürgen."""
    for listing in VENV.glob("Lib/site-packages/*gritdesk*.pth"):
        folders = [listing.parent / line for line in listing.read_text("utf-8").splitlines()]
        listing.write_text("".join(os.path.relpath(folder, listing.parent) + "\n" for folder in folders))


def set_up() -> None:
    inputs = b"".join((ROOT / name).read_bytes() for name in ("uv.lock", "pyproject.toml", "run.py"))
    wanted = hashlib.sha256(inputs + os.fsencode(ROOT)).hexdigest()
    if not (PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted):
        provide_venv()
        provide_dependencies()
        name_checkout_in_ascii()
        succeeds(PYTHON, "-m", "compileall", "-q", *(ROOT / name for name in ("gritdesk", "rules", "ui")))
        STAMP.write_text(wanted)
    libraries_found = VENV / "gritdesk-qt-libraries"
    if not (libraries_found.exists() and libraries_found.read_text() == wanted) and provide_qt_libraries():
        libraries_found.write_text(wanted)


def python_arguments(words: list[str]) -> list[str] | None:
    """For a developer's task, and None for the app itself."""
    if words[:2] == ["test", "--windows"]:
        under_wine = [] if os.name == "nt" else ["packaging/wine.py"]
        return [*under_wine, "-m", "pytest", *words[2:]]
    if words[:2] == ["test", "--lowest"]:
        return ["packaging/lowest.py", *words[2:]]
    tasks = {"test": ["-m", "pytest"], "build": ["packaging/build.py"], "bench": ["-m", "benchmarks"]}
    return [*tasks[words[0]], *words[1:]] if words and words[0] in tasks else None


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is the one that an older Python may start
        sys.exit("run.py: GritDesk needs Python 3.11 or later")
    set_up()
    if words[:1] == ["test"]:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if arguments := python_arguments(words):
        return subprocess.call([PYTHON, *arguments], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "gritdesk", *words]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
